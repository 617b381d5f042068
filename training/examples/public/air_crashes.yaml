files:
  AirCrash.csv:
    public: vcdExtra/AirCrash
    then: |
      df = df.drop(columns='Year')
conversations:
- - ask: Has any single crash killed more than a thousand people?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Fatalities > 1000
- - ask: Was the deadliest one down to bad weather?
    sql: SELECT Cause = 'weather' FROM df ORDER BY Fatalities DESC LIMIT 1
- - ask: do more accidents happen on take-off than on landing
    sql: SELECT COUNT(*) FILTER (Phase = 'take-off') > COUNT(*) FILTER (Phase = 'landing') FROM df
- - ask: >-
      True or false: every crash listed cost at least one life.
    sql: SELECT bool_and(Fatalities >= 1) FROM df
- - ask: total death toll in 2001
    sql: SELECT SUM(Fatalities) FROM df WHERE year(date) = 2001
- - ask: For how many crashes was the reason never established?
    sql: SELECT COUNT(*) FROM df WHERE Cause = 'unknown'
- - ask: What's the second-highest number of people killed in one crash?
    sql: SELECT DISTINCT Fatalities FROM df ORDER BY Fatalities DESC LIMIT 1 OFFSET 1
- - ask: What percent of the crashes are blamed on people's mistakes?
    sql: SELECT 100 * AVG((Cause = 'human error')::INT) FROM df
- - ask: How many days lie between the first and last crash on record?
    sql: SELECT MAX(date) - MIN(date) FROM df
- - ask: Which year saw the most crashes?
    sql: SELECT year(date) FROM df GROUP BY year(date) ORDER BY COUNT(*) DESC LIMIT 1
- - ask: rarest cause?
    sql: SELECT Cause FROM df GROUP BY Cause ORDER BY COUNT(*) LIMIT 1
- - ask: In what stage of flight did the most recent accident occur?
    sql: SELECT Phase FROM df ORDER BY date DESC LIMIT 1
- - ask: When was the worst mechanical failure, going by lives lost?
    sql: SELECT date FROM df WHERE Cause = 'mechanical' ORDER BY Fatalities DESC LIMIT 1
- - ask: Give me the five biggest death tolls.
    sql: SELECT Fatalities FROM df ORDER BY Fatalities DESC LIMIT 5
- - ask: the 3 causes that claimed the most lives overall
    sql: SELECT Cause FROM df GROUP BY Cause ORDER BY SUM(Fatalities) DESC LIMIT 3
- - ask: Which years had fewer than 10 crashes?
    sql: SELECT year(date) AS year FROM df GROUP BY year HAVING COUNT(*) < 10 ORDER BY year
- - ask: What are the column names?
    sql: SELECT column_name FROM (DESCRIBE df)
- - ask: Average deaths per crash for each flight stage
    sql: SELECT Phase, AVG(Fatalities) AS avg_deaths FROM df GROUP BY Phase ORDER BY avg_deaths DESC
- - ask: Which airline has the worst record?
    say: The table has each crash's phase, cause, date and deaths, but not the airline, so I can't tell.
- - ask: Which calendar month has the worst record for number of crashes? Name it.
    sql: SELECT monthname(date) FROM df GROUP BY monthname(date) ORDER BY COUNT(*) DESC LIMIT 1
