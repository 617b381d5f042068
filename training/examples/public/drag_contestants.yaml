files:
  queens.csv:
    public: dragracer/rpdr_contestants
conversations:
- - ask: Has anyone competed in more than one season?
    sql: SELECT COUNT(*) > 0 FROM (SELECT contestant FROM df GROUP BY contestant HAVING COUNT(DISTINCT season) > 1)
- - ask: Was every queen at least 21?
    sql: SELECT bool_and(age >= 21) FROM df
- - ask: anyone born on Christmas Day?
    sql: SELECT COUNT(*) > 0 FROM df WHERE month(dob) = 12 AND day(dob) = 25
- - ask: Is the oldest contestant from New York?
    sql: SELECT hometown ILIKE '%New York%' FROM df ORDER BY age DESC LIMIT 1
- - ask: How many different queens have taken part?
    sql: SELECT COUNT(DISTINCT contestant) FROM df
- - ask: How many entries come from somewhere in California?
    sql: SELECT COUNT(*) FROM df WHERE hometown ILIKE '%California%'
- - ask: Average age in season 5
    slip: SELECT AVG(age) FROM df WHERE season = 5
    sql: SELECT AVG(age) FROM df WHERE season = 'S05'
- - ask: how many distinct contestants were born in the 90s
    sql: SELECT COUNT(DISTINCT contestant) FROM df WHERE year(dob) BETWEEN 1990 AND 1999
- - ask: What's the length of the shortest stage name?
    sql: SELECT MIN(length(contestant)) FROM df
- - ask: Who has the most recent date of birth?
    sql: SELECT contestant FROM df ORDER BY dob DESC LIMIT 1
- - ask: whose birthday don't we have
    sql: SELECT contestant FROM df WHERE dob IS NULL
- - ask: After New York, New York, which hometown comes up most?
    sql: SELECT hometown FROM df WHERE hometown <> 'New York, New York' GROUP BY hometown ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which season had the widest age range?
    sql: SELECT season FROM df GROUP BY season ORDER BY MAX(age) - MIN(age) DESC LIMIT 1
- - ask: Which queens came back for another season?
    sql: SELECT contestant FROM df GROUP BY contestant HAVING COUNT(*) > 1
- - ask: Ages of the season 1 cast, oldest first
    sql: SELECT age FROM df WHERE season = 'S01' ORDER BY age DESC
- - ask: First three stage names alphabetically
    sql: SELECT DISTINCT contestant FROM df ORDER BY contestant LIMIT 3
- - ask: What are the two most common ages?
    sql: SELECT age FROM df GROUP BY age ORDER BY COUNT(*) DESC LIMIT 2
- - ask: cast size and median age for every season
    sql: SELECT season, COUNT(*) AS contestants, MEDIAN(age) AS median_age FROM df GROUP BY season ORDER BY season
- - ask: Who won season 6?
    say: The table lists each season's contestants with their ages and hometowns, but not who won.
- - ask: Who was the oldest in season 6?
    sql: SELECT contestant FROM df WHERE season = 'S06' ORDER BY age DESC LIMIT 1
