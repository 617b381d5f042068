files:
  runs.csv:
    rows: 240
    columns:
      Start: dates('2023-01-01', '2025-04-28').dt.normalize() + pd.to_timedelta(ints(360, 1200), 'min')
      Type: pick('Easy', 'Tempo', 'Long', 'Intervals', 'Race', weights=[8, 3, 3, 2, 1])
      Distance (m): >-
        normal(df.Type.map({'Easy': 7000, 'Tempo': 8500, 'Long': 18000, 'Intervals': 6500, 'Race': 11000}), 1500, 0)
      Moving Time (s): (df['Distance (m)'] * reals(0.27, 0.38, 4)).astype(int)
      Avg HR: gaps(normal(150, 11, 0))
      Elev Gain (m): skewed(60, 0)
      Shoes: pick('Blue Glide', 'Trail Fox', 'Featherlite')
conversations:
- - ask: How many km did I run in 2024?
    sql: SELECT SUM("Distance (m)") / 1000 FROM df WHERE year(Start) = 2024
  - ask: what's that in miles
    sql: SELECT SUM("Distance (m)") / 1609.344 FROM df WHERE year(Start) = 2024
- - ask: My overall pace in minutes per km
    sql: SELECT (SUM("Moving Time (s)") / 60) / (SUM("Distance (m)") / 1000) FROM df
  - ask: for each kind of run
    sql: SELECT Type, (SUM("Moving Time (s)") / 60) / (SUM("Distance (m)") / 1000) AS min_per_km FROM df GROUP BY Type ORDER BY min_per_km
- - ask: Have I ever run further than 21.1 km?
    sql: SELECT MAX("Distance (m)") / 1000 > 21.1 FROM df
- - ask: which trainers have done over 700 km
    sql: SELECT Shoes FROM df GROUP BY Shoes HAVING SUM("Distance (m)") / 1000 > 700
- - ask: When was my best race?
    sql: |
      -- Assuming "best" means the fastest pace
      SELECT Start FROM df WHERE Type = 'Race' ORDER BY "Moving Time (s)" / "Distance (m)" LIMIT 1
- - ask: hours on my feet per year
    sql: SELECT year(Start) AS year, SUM("Moving Time (s)") / 3600 AS hours FROM df GROUP BY 1 ORDER BY 1
- - ask: Do I run before noon more often than after?
    sql: SELECT AVG((hour(Start) < 12)::INT) > 0.5 FROM df
- - ask: What's the longest I've gone between runs, in days?
    sql: SELECT MAX(gap) FROM (SELECT date_diff('day', LAG(Start) OVER (ORDER BY Start), Start) AS gap FROM df)
- - ask: What's my cadence on easy runs?
    say: The log has no cadence or step counts, so I can't tell. It does have pace and heart rate for easy runs.
- - ask: Average pulse on interval sessions
    sql: SELECT AVG("Avg HR") FROM df WHERE Type = 'Intervals'
- - ask: Have I climbed the height of Everest (8849 m) in total yet?
    sql: SELECT SUM("Elev Gain (m)") >= 8849 FROM df
- - ask: Start date of my highest-mileage week
    sql: SELECT date_trunc('week', Start) FROM df GROUP BY 1 ORDER BY SUM("Distance (m)") DESC LIMIT 1
- - ask: Cumulative kilometres by month for 2025
    sql: SELECT strftime(Start, '%Y-%m') AS month, SUM(SUM("Distance (m)")) OVER (ORDER BY month) / 1000 AS cumulative_km FROM df WHERE year(Start) = 2025 GROUP BY 1 ORDER BY 1
- - ask: how many runs went over an hour
    sql: SELECT COUNT(*) FROM df WHERE "Moving Time (s)" > 3600
- - ask: My five longest distances in km?
    sql: SELECT "Distance (m)" / 1000 FROM df ORDER BY "Distance (m)" DESC LIMIT 5
- - ask: What did I wear on my most recent run?
    sql: SELECT Shoes FROM df ORDER BY Start DESC LIMIT 1
- - ask: Did I get out more times in Q1 2025 than in Q1 2024?
    sql: SELECT COUNT(*) FILTER (year(Start) = 2025) > COUNT(*) FILTER (year(Start) = 2024) FROM df WHERE quarter(Start) = 1
- - ask: How far did I run in 2020
    say: Your log starts in January 2023, so it has no runs from 2020.
