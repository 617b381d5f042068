files:
  pump_log.parquet:
    rows: 1000
    columns:
      txn_dt: dates('2024-01-01', '2025-12-31')
      stn: pick('Motorway', 'Village', 'Bridge', 'Market')
      fuel: pick('Petrol', 'Diesel', 'Gas')
      litres: reals(8, 70, 1)
      price_per_l: 'normal(df.fuel.map({''Petrol'': 1.7, ''Diesel'': 1.6, ''Gas'': 1.0}) + 0.15 * (df.stn == ''Motorway''), 0.06, 2)'
      amt: (df.litres * df.price_per_l).round(2)
conversations:
- - ask: Which station sells the most diesel?
    sql: SELECT stn FROM df WHERE fuel = 'Diesel' GROUP BY stn ORDER BY SUM(litres) DESC LIMIT 1
- - ask: Which station is dearest for diesel?
    sql: SELECT stn FROM df WHERE fuel = 'Diesel' GROUP BY stn ORDER BY AVG(price_per_l) DESC LIMIT 1
- - ask: Which station had the largest diesel fill-up?
    sql: SELECT stn FROM df WHERE fuel = 'Diesel' ORDER BY litres DESC LIMIT 1
- - ask: In which month was petrol cheapest?
    sql: SELECT strftime(txn_dt, '%Y-%m') AS month FROM df WHERE fuel = 'Petrol' GROUP BY month ORDER BY AVG(price_per_l) LIMIT 1
- - ask: strongest quarter of 2024 for turnover
    sql: SELECT quarter(txn_dt) AS quarter FROM df WHERE year(txn_dt) = 2024 GROUP BY quarter ORDER BY SUM(amt) DESC LIMIT 1
- - ask: where do people fill up most often
    sql: SELECT stn FROM df GROUP BY stn ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Monthly takings at the Village station, on average?
    sql: SELECT AVG(total) FROM (SELECT SUM(amt) AS total FROM df WHERE stn = 'Village' GROUP BY strftime(txn_dt, '%Y-%m'))
- - ask: In welchem Monat wurde am meisten Benzin getankt?
    sql: SELECT strftime(txn_dt, '%Y-%m') AS month FROM df WHERE fuel = 'Petrol' GROUP BY month ORDER BY SUM(litres) DESC LIMIT 1
- - ask: Wo ist Benzin am günstigsten?
    sql: SELECT stn FROM df WHERE fuel = 'Petrol' GROUP BY stn ORDER BY AVG(price_per_l) LIMIT 1
- - ask: Quanti litri di gasolio abbiamo venduto in autostrada?
    sql: SELECT SUM(litres) FROM df WHERE fuel = 'Diesel' AND stn = 'Motorway'
- - ask: Quanti rifornimenti di gasolio ci sono stati in autostrada?
    sql: SELECT COUNT(*) FROM df WHERE fuel = 'Diesel' AND stn = 'Motorway'
- - ask: 哪一年的销售额更高？
    sql: SELECT year(txn_dt) AS year FROM df GROUP BY year ORDER BY SUM(amt) DESC LIMIT 1
- - ask: 金额最大的一笔加油是哪天？
    sql: SELECT txn_dt FROM df ORDER BY amt DESC LIMIT 1
- - ask: ¿Qué combustible deja más ingresos en la gasolinera del puente?
    sql: SELECT fuel FROM df WHERE stn = 'Bridge' GROUP BY fuel ORDER BY SUM(amt) DESC LIMIT 1
- - ask: How many litres did we sell in May 2025?
    slip: answer = df[df['txn_dt'].between(20250501, 20250531)]['litres'].sum()
    sql: SELECT SUM(litres) FROM df WHERE strftime(txn_dt, '%Y-%m') = '2025-05'
- - ask: Le prix moyen du gazole en 2024 ?
    slip: print(forecast(df, 'txn_dt', 'price_per_l', fuel='Diesel', year=2024))
    sql: SELECT AVG(price_per_l) FROM df WHERE fuel = 'Diesel' AND year(txn_dt) = 2024
