files:
  runs.csv:
    public: Stat2Data/Marathon
    then: |
      df = df[['Date', 'Miles', 'ShoeBrand', 'TimeMin', 'PaceMin']]
conversations:
- - ask: Have I ever run a full marathon distance?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Miles >= 26.2
- - ask: Did I run further in 2006 than in 2005?
    sql: SELECT SUM(Miles) FILTER (year(Date) = 2006) > SUM(Miles) FILTER (year(Date) = 2005) FROM df
- - ask: Was my fastest-paced run shorter than 5 miles?
    sql: SELECT Miles < 5 FROM df ORDER BY PaceMin LIMIT 1
- - ask: any run under a 7 minute pace?
    sql: SELECT COUNT(*) > 0 FROM df WHERE PaceMin < 7
- - ask: Did I ever log two runs on one day?
    sql: SELECT COUNT(DISTINCT Date) < COUNT(*) FROM df
- - ask: Hours spent running in 2004
    sql: SELECT SUM(TimeMin) / 60 FROM df WHERE year(Date) = 2004
- - ask: How many miles have I put on the Adidas?
    sql: SELECT SUM(Miles) FROM df WHERE ShoeBrand = 'Addidas'
- - ask: for how many runs is the shoe left blank
    sql: SELECT COUNT(*) FROM df WHERE ShoeBrand IS NULL
- - ask: What's my overall average speed in mph?
    sql: SELECT SUM(Miles) / SUM(TimeMin) * 60 FROM df WHERE TimeMin IS NOT NULL
- - ask: What's the longest I went between runs, in days?
    sql: SELECT MAX(gap) FROM (SELECT date_diff('day', LAG(Date) OVER (ORDER BY Date), Date) AS gap FROM df)
- - ask: Which shoes have I worn most often?
    sql: SELECT ShoeBrand FROM df WHERE ShoeBrand IS NOT NULL GROUP BY ShoeBrand ORDER BY COUNT(*) DESC LIMIT 1
- - ask: When was my slowest pace?
    sql: SELECT Date FROM df ORDER BY PaceMin DESC LIMIT 1
- - ask: My biggest month for mileage ever
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(Miles) DESC LIMIT 1
- - ask: which weekday do I run least often
    sql: SELECT dayname(Date) FROM df GROUP BY dayname(Date) ORDER BY COUNT(*) LIMIT 1
- - ask: Distances of my last 5 runs
    sql: SELECT Miles FROM df ORDER BY Date DESC LIMIT 5
- - ask: What three distances do I run most frequently?
    sql: SELECT Miles FROM df GROUP BY Miles ORDER BY COUNT(*) DESC LIMIT 3
- - ask: My 4 best paces on runs of 10 miles or more
    sql: SELECT PaceMin FROM df WHERE Miles >= 10 ORDER BY PaceMin LIMIT 4
- - ask: Years in which I topped 1,400 miles
    sql: SELECT year(Date) AS year FROM df GROUP BY year HAVING SUM(Miles) > 1400 ORDER BY year
- - ask: yearly distance in kilometres
    sql: SELECT year(Date) AS year, SUM(Miles) * 1.609344 AS km FROM df GROUP BY year ORDER BY year
- - ask: What was my average heart rate?
    say: Your log has distance, time, pace and shoes, but no heart rate.
