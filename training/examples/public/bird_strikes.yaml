files:
  strikes.csv:
    public: openintro/birds
    then: |
      df = df.iloc[::6][['date', 'operator', 'atype', 'phase_of_flt', 'time_of_day', 'state', 'height', 'speed', 'effect', 'species', 'remarks']].rename(columns={'height': 'height_ft', 'speed': 'speed_kt'})
      df['date'] = pd.to_datetime(df['date'].str.split().str[0])
conversations:
- - ask: Were any strikes reported above 15,000 feet?
    sql: SELECT COUNT(*) > 0 FROM df WHERE height_ft > 15000
- - ask: Are there more strikes at dawn than at dusk?
    sql: SELECT COUNT(*) FILTER (time_of_day = 'Dawn') > COUNT(*) FILTER (time_of_day = 'Dusk') FROM df
- - ask: Has a gull ever caused an engine shutdown?
    sql: SELECT COUNT(*) > 0 FROM df WHERE species ILIKE '%gull%' AND effect = 'Engine Shut Down'
- - ask: Is Texas the state with the most reports?
    sql: SELECT state = 'TX' FROM df WHERE state IS NOT NULL GROUP BY state ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many of the comments mention a windshield?
    sql: SELECT COUNT(*) FROM df WHERE remarks ILIKE '%windshield%'
- - ask: Average length of a remark, in characters
    sql: SELECT AVG(length(remarks)) FROM df
- - ask: what percent of reports have no speed
    sql: SELECT 100 * AVG((speed_kt IS NULL)::INT) FROM df
- - ask: Strikes on American Airlines planes in 1995?
    slip: SELECT COUNT(*) FROM df WHERE operator = 'American Airlines' AND year(date) = 1995
    sql: SELECT COUNT(*) FROM df WHERE operator = 'AMERICAN AIRLINES' AND year(date) = 1995
- - ask: What was the fastest impact in km/h?
    sql: SELECT MAX(speed_kt) * 1.852 FROM df
- - ask: How many reports are missing both the height and the time of day?
    sql: SELECT COUNT(*) FROM df WHERE height_ft IS NULL AND time_of_day IS NULL
- - ask: Leaving out the unknowns, which species is hit most?
    sql: SELECT species FROM df WHERE species NOT ILIKE '%unknown%' GROUP BY species ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What's the most frequent recorded effect on the flight?
    sql: SELECT effect FROM df WHERE effect IS NOT NULL GROUP BY effect ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which operator filed the longest remark?
    sql: SELECT operator FROM df ORDER BY length(remarks) DESC LIMIT 1
- - ask: during which part of the flight do night strikes mostly happen
    sql: SELECT phase_of_flt FROM df WHERE time_of_day = 'Night' AND phase_of_flt IS NOT NULL GROUP BY phase_of_flt ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Top 4 states by number of strikes
    sql: SELECT state FROM df WHERE state IS NOT NULL GROUP BY state ORDER BY COUNT(*) DESC LIMIT 4
- - ask: List the six greatest heights at which a bird was hit.
    sql: SELECT height_ft FROM df ORDER BY height_ft DESC LIMIT 6
- - ask: What kinds of owl appear?
    sql: SELECT DISTINCT species FROM df WHERE species ILIKE '%owl%'
- - ask: How many strikes does each of the three most-hit aircraft types have? Just the counts.
    sql: SELECT COUNT(*) FROM df GROUP BY atype ORDER BY COUNT(*) DESC LIMIT 3
- - ask: strikes per year
    sql: SELECT year(date) AS year, COUNT(*) AS strikes FROM df GROUP BY year ORDER BY year
- - ask: What was the total repair bill?
    say: The reports have no column of repair costs, so I can't total them.
