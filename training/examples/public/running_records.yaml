files:
  records.csv:
    public: DAAG/worldRecords
    then: |
      df = df.rename(columns={'Distance': 'Dist_km', 'Time': 'Time_min'})
conversations:
- - ask: Were any of the records set before 1980?
    sql: SELECT COUNT(*) > 0 FROM df WHERE year(Date) < 1980
- - ask: Is the longest distance a road record?
    sql: SELECT roadORtrack = 'road' FROM df ORDER BY Dist_km DESC LIMIT 1
- - ask: Are there more track records than road ones?
    sql: SELECT COUNT(*) FILTER (roadORtrack = 'track') > COUNT(*) FILTER (roadORtrack = 'road') FROM df
- - ask: were all the records under 1 km set on a track
    sql: SELECT bool_and(roadORtrack = 'track') FROM df WHERE Dist_km < 1
- - ask: What's the 100 metres record in seconds?
    sql: SELECT Time_min * 60 FROM df WHERE Dist_km = 0.1
- - ask: How many records take longer than an hour?
    sql: SELECT COUNT(*) FROM df WHERE Time_min > 60
- - ask: Highest average speed of any record, km/h
    sql: SELECT MAX(Dist_km / Time_min * 60) FROM df
- - ask: Over what distance is the oldest record?
    sql: SELECT Dist_km FROM df ORDER BY Date LIMIT 1
- - ask: How many were set from 2000 onwards?
    sql: SELECT COUNT(*) FROM df WHERE year(Date) >= 2000
- - ask: Where was the newest record set?
    sql: SELECT Place FROM df ORDER BY Date DESC LIMIT 1
- - ask: when was the 10k track record run
    sql: SELECT Date FROM df WHERE Dist_km = 10 AND roadORtrack = 'track'
- - ask: Which surface has the longer median distance?
    sql: SELECT roadORtrack FROM df GROUP BY roadORtrack ORDER BY MEDIAN(Dist_km) DESC LIMIT 1
- - ask: Which distances have both a road and a track record?
    sql: SELECT Dist_km FROM df GROUP BY Dist_km HAVING COUNT(DISTINCT roadORtrack) = 2 ORDER BY Dist_km
- - ask: Places that hosted more than one record
    sql: SELECT Place FROM df GROUP BY Place HAVING COUNT(*) > 1
- - ask: the four shortest distances in metres
    sql: SELECT Dist_km * 1000 FROM df ORDER BY Dist_km LIMIT 4
- - ask: Number of records and earliest date for each surface
    sql: SELECT roadORtrack, COUNT(*) AS records, MIN(Date) AS earliest FROM df GROUP BY roadORtrack ORDER BY roadORtrack
- - ask: Who holds the marathon record?
    say: The table gives each record's distance, time, place and date, but not the runner's name.
