files:
  tickets_caja.csv:
    rows: 3000
    columns:
      fecha_hora: dates('2025-01-01', '2025-12-31') + pd.to_timedelta(pick(7, 8, 9, 10, 11, 17, 18, 19, weights=[3, 7, 9, 5, 2, 3, 5, 2]) * 60 + ints(0, 59), 'min')
      local: pick('Centro', 'Estación', 'Playa', weights=[4, 3, 3])
      producto: pick('Churros', 'Porras', 'Chocolate', 'Horchata', weights=[8, 4, 6, 1])
      uds: ints(1, 4)
      precio: df.producto.map({'Churros':3.5, 'Porras':4, 'Chocolate':2.8, 'Horchata':2.5})
    then: df.loc[(df.local == 'Playa') & df.fecha_hora.dt.month.isin([7, 8]), 'uds'] += 4
conversations:
- - ask: ¿Por qué bajaron tanto las ventas en septiembre?
    python: |
      data = sql("""SELECT fecha_hora, local, producto, uds * precio AS ventas FROM df""")
      print(explain_change(data, 'ventas', 'fecha_hora', '2025-09'))
    say: Sobre todo por el local de Playa, que pasó de 1.589 en agosto a 619. Las ventas totales bajaron un 38,4 %, y Playa explica el 77,2 % de la caída.
- - ask: ¿A qué horas tenemos más jaleo?
    python: print(sql("""SELECT hour(fecha_hora) AS hora, COUNT(*) AS tickets FROM df GROUP BY hora ORDER BY tickets DESC"""))
    say: "Por la mañana: a las 9 hay 742 tickets y a las 8, 585. Por la tarde hay otro pico menor, a las 18, con 395."
  - ask: ticket medio
    sql: SELECT AVG(uds * precio) FROM df
- - ask: I want a shorter menu. What goes?
    python: print(sql("""SELECT producto, ROUND(SUM(uds * precio)) AS sales FROM df GROUP BY producto ORDER BY sales"""))
    say: Horchata. It sold only 938, against 6,504 for the next lowest, Porras, and 12,268 for Churros.
  - ask: What's our margin on it?
    say: The file has selling prices but no costs, so I can't work out a margin.
- - ask: Share of sales for each shop
    sql: SELECT local, ROUND(100.0 * SUM(uds * precio) / (SELECT SUM(uds * precio) FROM df), 1) AS share_pct FROM df GROUP BY local ORDER BY share_pct DESC
- - ask: Next month's sales at Centro, roughly?
    python: |
      data = sql("""SELECT fecha_hora, uds * precio AS sales FROM df WHERE local = 'Centro'""")
      print(forecast(data, 'fecha_hora', 'sales', 1, every='month'))
    say: Roughly 833 in January 2026, though anything from 468 to 1,197 is plausible.
