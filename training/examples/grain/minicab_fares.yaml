files:
  fares.csv:
    rows: 1100
    columns:
      pickup_time: dates('2025-02-01', '2025-08-01', 'min')
      driver: pick('Omar', 'Bea', 'Stan', 'Lucia', 'Kofi')
      destination: pick('Airport', 'Hospital', 'Beach', 'University', 'Stadium')
      passengers: ints(1, 5)
      km: skewed(8, 1)
      fare: (3 + df.km * reals(1.4, 2.2)).round(2)
conversations:
- - ask: which driver earns the most
    sql: SELECT driver FROM df GROUP BY driver ORDER BY SUM(fare) DESC LIMIT 1
- - ask: which driver does the most trips
    sql: SELECT driver FROM df GROUP BY driver ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Who drove the furthest in June?
    sql: SELECT driver FROM df WHERE month(pickup_time) = 6 GROUP BY driver ORDER BY SUM(km) DESC LIMIT 1
- - ask: Who drove the longest trip in June?
    sql: SELECT driver FROM df WHERE month(pickup_time) = 6 ORDER BY km DESC LIMIT 1
- - ask: How many people did we take to the airport?
    sql: SELECT SUM(passengers) FROM df WHERE destination = 'Airport'
- - ask: Bea's best day?
    sql: SELECT CAST(pickup_time AS DATE) AS day FROM df WHERE driver = 'Bea' GROUP BY day ORDER BY SUM(fare) DESC LIMIT 1
  - ask: and her best fare, how much was it
    sql: SELECT MAX(fare) FROM df WHERE driver = 'Bea'
- - ask: ¿Cuántas personas llevamos a la playa en julio?
    sql: SELECT SUM(passengers) FROM df WHERE destination = 'Beach' AND month(pickup_time) = 7
- - ask: ¿Cuántas veces fuimos a la playa en julio?
    sql: SELECT COUNT(*) FROM df WHERE destination = 'Beach' AND month(pickup_time) = 7
- - ask: ¿Cuánto ganamos con los viajes a la playa en julio?
    sql: SELECT SUM(fare) FROM df WHERE destination = 'Beach' AND month(pickup_time) = 7
- - ask: Wie viele Fahrten haben wir durchschnittlich am Tag?
    sql: SELECT AVG(total) FROM (SELECT COUNT(*) AS total FROM df GROUP BY CAST(pickup_time AS DATE))
- - ask: 病院行きで一番稼いだ運転手は誰？
    sql: SELECT driver FROM df WHERE destination = 'Hospital' GROUP BY driver ORDER BY SUM(fare) DESC LIMIT 1
- - ask: В какой день недели выручка самая большая?
    sql: SELECT dayname(pickup_time) AS weekday FROM df GROUP BY weekday ORDER BY SUM(fare) DESC LIMIT 1
- - ask: Quelle destination est la plus chère en moyenne ?
    sql: SELECT destination FROM df GROUP BY destination ORDER BY AVG(fare) DESC LIMIT 1
- - ask: What hour of the day makes us the most money?
    slip: answer = df.groupby(df['pickup_time'].hour)['fare'].sum().idxmax()
    sql: SELECT hour(pickup_time) AS hour FROM df GROUP BY hour ORDER BY SUM(fare) DESC LIMIT 1
- - ask: Wie viel hat Kofi mit Fahrten zum Krankenhaus eingenommen?
    slip: print(compare_groups(df, 'fare', 'driver', 'Kofi', 'Hospital'))
    sql: SELECT SUM(fare) FROM df WHERE driver = 'Kofi' AND destination = 'Hospital'
