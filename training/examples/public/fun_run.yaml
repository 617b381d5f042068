files:
  results.csv:
    public: openintro/get_it_dunn_run
conversations:
- - ask: Did anyone finish the 5k in under 20 minutes?
    sql: SELECT COUNT(*) > 0 FROM df WHERE race = '5k' AND run_time_minutes < 20
- - ask: Was the fastest half marathon run by someone from Wisconsin?
    sql: SELECT state = 'WI' FROM df WHERE race = 'half-marathon' ORDER BY run_time_minutes LIMIT 1
- - ask: More women than men?
    sql: SELECT COUNT(*) FILTER (sex = 'F') > COUNT(*) FILTER (sex = 'M') FROM df
- - ask: Were all the half marathoners adults, where we know the age?
    sql: SELECT bool_and(age >= 18) FROM df WHERE race = 'half-marathon'
- - ask: How many finishers are from Menomonie, however it's capitalised?
    sql: SELECT COUNT(*) FROM df WHERE city ILIKE 'Menomonie'
- - ask: Slowest half marathon time, in hours
    sql: SELECT MAX(run_time_minutes) / 60 FROM df WHERE race = 'half-marathon'
- - ask: how old was the quickest woman in the 5k
    sql: SELECT age FROM df WHERE race = '5k' AND sex = 'F' ORDER BY run_time_minutes LIMIT 1
- - ask: How many 5k runners beat the 5k average?
    sql: SELECT COUNT(*) FROM df WHERE race = '5k' AND run_time_minutes < (SELECT AVG(run_time_minutes) FROM df WHERE race = '5k')
- - ask: Number of runners from a state other than Wisconsin
    sql: SELECT COUNT(*) FROM df WHERE state <> 'WI'
- - ask: What's the average pace in the 5k, in minutes per km?
    sql: SELECT AVG(run_time_minutes) / 5 FROM df WHERE race = '5k'
- - ask: Who came second in the 2018 5k?
    sql: SELECT first_name FROM df WHERE race = '5k' AND year(date) = 2018 ORDER BY run_time_minutes LIMIT 1 OFFSET 1
- - ask: Bib of the slowest finisher overall
    sql: SELECT bib_num FROM df ORDER BY run_time_minutes DESC LIMIT 1
- - ask: Which letter do surnames most often start with?
    sql: SELECT last_initial FROM df GROUP BY last_initial ORDER BY COUNT(*) DESC LIMIT 1
- - ask: what town is the fastest 5k runner from
    sql: SELECT city FROM df WHERE race = '5k' ORDER BY run_time_minutes LIMIT 1
- - ask: The three best half marathon times
    sql: SELECT run_time_minutes FROM df WHERE race = 'half-marathon' ORDER BY run_time_minutes LIMIT 3
- - ask: Which states are represented?
    sql: SELECT DISTINCT state FROM df WHERE state IS NOT NULL ORDER BY state
- - ask: Names of the runners who didn't give an age
    sql: SELECT first_name FROM df WHERE age IS NULL
- - ask: ages of the 5 oldest men
    sql: SELECT age FROM df WHERE sex = 'M' ORDER BY age DESC LIMIT 5
- - ask: Median time by race and sex
    sql: SELECT race, sex, MEDIAN(run_time_minutes) AS median_minutes FROM df GROUP BY race, sex ORDER BY race, sex
- - ask: How much did we raise in entry fees?
    say: The results hold no entry fees, so I can't work that out without the fee for each race.
- - ask: If every runner paid 25 dollars, how much did we take?
    sql: SELECT COUNT(*) * 25 FROM df
