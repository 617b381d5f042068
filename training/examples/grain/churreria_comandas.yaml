files:
  comandas.csv:
    rows: 1000
    columns:
      fecha: dates('2025-01-01', '2025-12-31')
      local: pick('Centro', 'Mercado', 'Playa')
      producto: pick('churros', 'chocolate', 'café', 'zumo', 'tostada')
      unidades: ints(1, 10)
      importe: (df.unidades * reals(1.2, 3.4)).round(2)
conversations:
- - ask: ¿Qué local vende más, en euros?
    sql: SELECT local FROM df GROUP BY local ORDER BY SUM(importe) DESC LIMIT 1
- - ask: ¿En qué local se hizo la comanda más cara?
    sql: SELECT local FROM df ORDER BY importe DESC LIMIT 1
- - ask: cuantos cafés vendimos en febrero
    sql: SELECT SUM(unidades) FROM df WHERE producto = 'café' AND month(fecha) = 2
- - ask: ¿Cuál fue el peor trimestre?
    sql: SELECT quarter(fecha) AS quarter FROM df GROUP BY quarter ORDER BY SUM(importe) LIMIT 1
- - ask: ¿Qué producto se pide más veces?
    sql: SELECT producto FROM df GROUP BY producto ORDER BY COUNT(*) DESC LIMIT 1
- - ask: ¿Cuánta caja hacemos a la semana, de media?
    sql: SELECT AVG(total) FROM (SELECT SUM(importe) AS total FROM df GROUP BY date_trunc('week', fecha))
- - ask: How many juices did the beach shop sell?
    sql: SELECT SUM(unidades) FROM df WHERE producto = 'zumo' AND local = 'Playa'
- - ask: How much did the beach shop make on juice?
    sql: SELECT SUM(importe) FROM df WHERE producto = 'zumo' AND local = 'Playa'
- - ask: In which month do we shift the most coffee?
    sql: SELECT strftime(fecha, '%Y-%m') AS month FROM df WHERE producto = 'café' GROUP BY month ORDER BY SUM(unidades) DESC LIMIT 1
- - ask: slowest day of the week at the market, money wise
    sql: SELECT dayname(fecha) AS weekday FROM df WHERE local = 'Mercado' GROUP BY weekday ORDER BY SUM(importe) LIMIT 1
- - ask: What's our record for a day's takings, and when?
    sql: SELECT fecha, SUM(importe) AS takings FROM df GROUP BY fecha ORDER BY takings DESC LIMIT 1
- - ask: What's our record for a single order, and when?
    sql: SELECT fecha, importe FROM df ORDER BY importe DESC LIMIT 1
- - ask: Welches Produkt bringt am Strand am meisten ein?
    sql: SELECT producto FROM df WHERE local = 'Playa' GROUP BY producto ORDER BY SUM(importe) DESC LIMIT 1
- - ask: ¿En qué meses pasamos de 1100 euros?
    slip: SELECT DISTINCT month(fecha) FROM df WHERE fecha IN (SELECT fecha FROM df WHERE SUM(importe) > 1100)
    sql: SELECT strftime(fecha, '%Y-%m') AS month FROM df GROUP BY month HAVING SUM(importe) > 1100
- - ask: How much comes in at weekends?
    slip: answer = df[df['fecha'].dt.is_weekend]['importe'].sum()
    sql: SELECT SUM(importe) FROM df WHERE dayname(fecha) IN ('Saturday', 'Sunday')
