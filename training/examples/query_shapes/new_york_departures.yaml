files:
  departures.parquet:
    public: openintro/nycflights
    then: |
      df = df.head(900)
      df.insert(0, 'date', pd.to_datetime(df[['year', 'month', 'day']]))
      df = df[['date', 'carrier', 'tailnum', 'origin', 'dest', 'dep_delay', 'arr_delay', 'air_time', 'distance']]
conversations:
- - ask: Are all the flights from one and the same year?
    sql: SELECT COUNT(DISTINCT year(date)) = 1 FROM df
- - ask: Were all the flights in 2013?
    sql: SELECT bool_and(year(date) = 2013) FROM df
- - ask: Does any tail number occur twice or more?
    sql: SELECT COUNT(DISTINCT tailnum) < COUNT(tailnum) FROM df
- - ask: Did more flights arrive early than late?
    sql: SELECT COUNT(*) FILTER (arr_delay < 0) > COUNT(*) FILTER (arr_delay > 0) FROM df
- - ask: Ist die mittlere Abflugverspätung in EWR höher als in LGA?
    sql: SELECT AVG(dep_delay) FILTER (origin = 'EWR') > AVG(dep_delay) FILTER (origin = 'LGA') FROM df
- - ask: Which gets more flights, BOS or SFO?
    sql: SELECT dest FROM df WHERE dest IN ('BOS', 'SFO') GROUP BY dest ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many planes flew only once?
    sql: SELECT COUNT(*) FROM (SELECT tailnum FROM df GROUP BY tailnum HAVING COUNT(*) = 1)
- - ask: How many planes flew?
    sql: SELECT COUNT(DISTINCT tailnum) FROM df
- - ask: How many destinations were served over 20 times?
    sql: SELECT COUNT(*) FROM (SELECT dest FROM df GROUP BY dest HAVING COUNT(*) > 20)
- - ask: What fraction of flights are longer in distance than the mean?
    sql: SELECT COUNT(*) FILTER (distance > (SELECT AVG(distance) FROM df)) / COUNT(*) FROM df
- - ask: Which airline has the second most flights?
    sql: SELECT carrier FROM df GROUP BY carrier ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
- - ask: gap between the longest and shortest air time
    sql: SELECT MAX(air_time) - MIN(air_time) FROM df
- - ask: What is the date of the first flight in the table?
    sql: SELECT date FROM df LIMIT 1
- - ask: What is the date of the earliest flight in the table?
    sql: SELECT MIN(date) FROM df
- - ask: Reading from the top, what are the first 5 distinct carriers?
    sql: SELECT carrier FROM (SELECT carrier, row_number() OVER () AS n FROM df) GROUP BY carrier ORDER BY MIN(n) LIMIT 5
- - ask: In alphabetical order, what are the first 5 distinct carriers?
    sql: SELECT DISTINCT carrier FROM df ORDER BY carrier LIMIT 5
- - ask: How many flights went to LAX, BOS and SFO each?
    sql: SELECT COUNT(*) FROM df WHERE dest IN ('LAX', 'BOS', 'SFO') GROUP BY dest ORDER BY list_position(['LAX', 'BOS', 'SFO'], dest)
- - ask: How many flights went to LAX, BOS and SFO in all?
    sql: SELECT COUNT(*) FROM df WHERE dest IN ('LAX', 'BOS', 'SFO')
- - ask: Which carrier had the single worst arrival delay?
    sql: SELECT carrier FROM df ORDER BY arr_delay DESC LIMIT 1
- - ask: Which carrier ran up the most arrival delay in total?
    sql: SELECT carrier FROM df GROUP BY carrier ORDER BY SUM(arr_delay) DESC LIMIT 1
- - ask: 起飞延误最久的三个航班的目的地是哪里？
    sql: SELECT dest FROM df ORDER BY dep_delay DESC LIMIT 3
- - ask: Flight counts of the top 3 airlines
    sql: SELECT COUNT(*) FROM df GROUP BY carrier ORDER BY COUNT(*) DESC LIMIT 3
- - ask: On what day of the week was the longest departure delay?
    sql: SELECT dayname(date) FROM df ORDER BY dep_delay DESC LIMIT 1
- - ask: On what day of the week are departure delays longest on average?
    sql: SELECT dayname(date) FROM df GROUP BY dayname(date) ORDER BY AVG(dep_delay) DESC LIMIT 1
