files:
  quakes.csv:
    public: openintro/earthquakes
conversations:
- - ask: Was the strongest quake also the deadliest?
    sql: SELECT deaths = (SELECT MAX(deaths) FROM df) FROM df ORDER BY richter DESC LIMIT 1
- - ask: Did any quake under magnitude 6 kill over 10,000?
    sql: SELECT COUNT(*) > 0 FROM df WHERE richter < 6 AND deaths > 10000
- - ask: Has Iran lost more people than Turkey in total?
    sql: SELECT SUM(deaths) FILTER (region = 'Iran') > SUM(deaths) FILTER (region = 'Turkey') FROM df
- - ask: is there at least one earthquake for each of the twelve months
    sql: SELECT COUNT(DISTINCT month) = 12 FROM df
- - ask: How many reached magnitude 8 or more?
    sql: SELECT COUNT(*) FROM df WHERE richter >= 8
- - ask: What magnitude was the deadliest earthquake?
    sql: SELECT richter FROM df ORDER BY deaths DESC LIMIT 1
- - ask: Deaths during the 1970s
    sql: SELECT SUM(deaths) FROM df WHERE year BETWEEN 1970 AND 1979
- - ask: What percentage of all the deaths were in China?
    sql: SELECT 100 * SUM(deaths) FILTER (region = 'China') / SUM(deaths) FROM df
- - ask: How far is the mean death toll above the median?
    sql: SELECT AVG(deaths) - MEDIAN(deaths) FROM df
- - ask: Which country had the most powerful one?
    sql: SELECT region FROM df ORDER BY richter DESC LIMIT 1
- - ask: year of Japan's deadliest quake
    sql: SELECT year FROM df WHERE region = 'Japan' ORDER BY deaths DESC LIMIT 1
- - ask: In which month are they least frequent?
    sql: SELECT month FROM df GROUP BY month ORDER BY COUNT(*) LIMIT 1
- - ask: Which decade had the most quakes?
    sql: SELECT year // 10 * 10 AS decade FROM df GROUP BY decade ORDER BY COUNT(*) DESC LIMIT 1
- - ask: top 5 magnitudes
    sql: SELECT richter FROM df ORDER BY richter DESC LIMIT 5
- - ask: Death tolls of the three earliest Turkish earthquakes
    sql: SELECT deaths FROM df WHERE region = 'Turkey' ORDER BY year LIMIT 3
- - ask: Which countries were hit more than five times?
    sql: SELECT region FROM df GROUP BY region HAVING COUNT(*) > 5
- - ask: Years of the quakes with no death count
    sql: SELECT year FROM df WHERE deaths IS NULL
- - ask: Show me the rows for Chile.
    sql: SELECT * FROM df WHERE region = 'Chile'
- - ask: How deep was the strongest one?
    say: Depth isn't recorded here, only each quake's date, magnitude, place and deaths.
