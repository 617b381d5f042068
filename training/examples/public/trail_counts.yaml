files:
  counts.csv:
    public: mosaicData/Riders
    then: |
      df = df[['date', 'day', 'hi', 'lo', 'precip', 'clouds', 'riders']].rename(columns={'hi': 'hi_F', 'lo': 'lo_F', 'precip': 'precip_in'})
      df['date'] = df['date'].str[:10]
conversations:
- - ask: Was it dry on the busiest day?
    sql: SELECT precip_in = 0 FROM df ORDER BY riders DESC LIMIT 1
- - ask: Did the temperature ever fall below freezing?
    sql: SELECT COUNT(*) > 0 FROM df WHERE lo_F < 32
- - ask: Are weekdays busier than weekends on average?
    sql: SELECT AVG(riders) FILTER (day NOT IN ('Saturday', 'Sunday')) > AVG(riders) FILTER (day IN ('Saturday', 'Sunday')) FROM df
- - ask: were there at least 200 riders every day
    sql: SELECT bool_and(riders >= 200) FROM df
- - ask: What was the hottest it got, in Celsius?
    sql: SELECT (MAX(hi_F) - 32) * 5 / 9 FROM df
- - ask: total rainfall in mm
    sql: SELECT SUM(precip_in) * 25.4 FROM df
- - ask: How many people rode on the wettest day?
    sql: SELECT riders FROM df ORDER BY precip_in DESC LIMIT 1
- - ask: How many days had a cloudless sky?
    sql: SELECT COUNT(*) FROM df WHERE clouds = 0
- - ask: Average swing between the daily high and low
    sql: SELECT AVG(hi_F - lo_F) FROM df
- - ask: When was the trail emptiest?
    sql: SELECT date FROM df ORDER BY riders LIMIT 1
- - ask: Which month has the best daily average of riders?
    sql: SELECT monthname(date) FROM df GROUP BY monthname(date) ORDER BY AVG(riders) DESC LIMIT 1
- - ask: what day of the week was the coldest night
    sql: SELECT day FROM df ORDER BY lo_F LIMIT 1
- - ask: Dates with more than 650 riders
    sql: SELECT date FROM df WHERE riders > 650 ORDER BY date
- - ask: Rider counts for the first 4 days of the survey
    sql: SELECT riders FROM df ORDER BY date LIMIT 4
- - ask: What were the highs on the three busiest days?
    sql: SELECT hi_F FROM df ORDER BY riders DESC LIMIT 3
- - ask: Which two weekdays draw the smallest crowds on average? Weekend days count too.
    sql: SELECT day FROM df GROUP BY day ORDER BY AVG(riders) LIMIT 2
- - ask: average riders, wet days vs dry
    sql: SELECT CASE WHEN precip_in > 0 THEN 'wet' ELSE 'dry' END AS weather, AVG(riders) AS avg_riders FROM df GROUP BY weather ORDER BY weather
- - ask: How windy was it on the quietest day?
    say: Wind wasn't recorded. The weather columns are temperature, precipitation and clouds.
