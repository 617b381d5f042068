files:
  trip.csv:
    public: modeldata/taxi
    then: |
      df = df.rename(columns={'distance': 'dist_mi', 'tip': 'tipped'})
conversations:
- - ask: Do at least nine in ten riders tip?
    sql: SELECT AVG((tipped = 'yes')::INT) >= 0.9 FROM df
- - ask: Did the longest ride get a tip?
    sql: SELECT tipped = 'yes' FROM df ORDER BY dist_mi DESC LIMIT 1
- - ask: Is Saturday busier than Monday?
    sql: SELECT COUNT(*) FILTER (dow = 'Sat') > COUNT(*) FILTER (dow = 'Mon') FROM df
- - ask: Are there trips in every hour of the day?
    sql: SELECT COUNT(DISTINCT hour) = 24 FROM df
- - ask: no trip was over 50 miles, was it? Say true if none was
    sql: SELECT bool_and(dist_mi <= 50) FROM df
- - ask: How many rides covered zero distance?
    sql: SELECT COUNT(*) FROM df WHERE dist_mi = 0
- - ask: Rides on Fridays from 6pm on
    sql: SELECT COUNT(*) FROM df WHERE dow = 'Fri' AND hour >= 18
- - ask: How many trips in February?
    slip: SELECT COUNT(*) FROM df WHERE month = 2
    sql: SELECT COUNT(*) FROM df WHERE month = 'Feb'
- - ask: How many were longer than 10 km?
    sql: SELECT COUNT(*) FROM df WHERE dist_mi * 1.609344 > 10
- - ask: How many more trips were there in April than in January?
    sql: SELECT COUNT(*) FILTER (month = 'Apr') - COUNT(*) FILTER (month = 'Jan') FROM df
- - ask: What's the peak hour?
    sql: SELECT hour FROM df GROUP BY hour ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which cab firm gets tipped least often, proportionally?
    sql: SELECT company FROM df GROUP BY company ORDER BY AVG((tipped = 'yes')::INT) LIMIT 1
- - ask: day with the longest rides on average
    sql: SELECT dow FROM df GROUP BY dow ORDER BY AVG(dist_mi) DESC LIMIT 1
- - ask: The 3 slowest hours by number of trips
    sql: SELECT hour FROM df GROUP BY hour ORDER BY COUNT(*) LIMIT 3
- - ask: Which companies have "taxi" in their name?
    sql: SELECT DISTINCT company FROM df WHERE company ILIKE '%taxi%'
- - ask: four longest distances without a tip
    sql: SELECT dist_mi FROM df WHERE tipped = 'no' ORDER BY dist_mi DESC LIMIT 4
- - ask: Tipping rate for local versus non-local trips, in percent
    sql: SELECT local, 100 * AVG((tipped = 'yes')::INT) AS percent_tipped FROM df GROUP BY local ORDER BY local
- - ask: How big is the average tip?
    say: The data says whether each trip was tipped, but not how much.
- - ask: How big is the average trip?
    sql: SELECT AVG(dist_mi) FROM df
