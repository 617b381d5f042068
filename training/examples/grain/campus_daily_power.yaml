files:
  power.csv:
    rows: 1460
    columns:
      Date: pd.Series(pd.date_range('2025-01-01', periods=365).repeat(4))
      Building: pd.Series(['Library', 'Gym', 'Canteen', 'Laboratory'] * 365)
      kWh: 'skewed(df.Building.map({''Library'': 210, ''Gym'': 180, ''Canteen'': 260, ''Laboratory'': 290}), 0)'
      Cost: (df.kWh * reals(0.2, 0.3)).round(2)
      Indoor Temp: normal(20 + (df.Building == 'Canteen'), 1.5)
conversations:
- - ask: Which building uses the most electricity?
    sql: SELECT Building FROM df GROUP BY Building ORDER BY SUM(kWh) DESC LIMIT 1
- - ask: Which building is kept warmest?
    sql: SELECT Building FROM df GROUP BY Building ORDER BY AVG("Indoor Temp") DESC LIMIT 1
- - ask: What was the most expensive month?
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(Cost) DESC LIMIT 1
- - ask: On which day did the campus use the most?
    sql: SELECT Date FROM df GROUP BY Date ORDER BY SUM(kWh) DESC LIMIT 1
- - ask: On which day did the gym use the most?
    sql: SELECT Date FROM df WHERE Building = 'Gym' ORDER BY kWh DESC LIMIT 1
- - ask: How much does the whole campus use per day on average?
    sql: SELECT AVG(total) FROM (SELECT SUM(kWh) AS total FROM df GROUP BY Date)
- - ask: How much does the library use per day on average?
    sql: SELECT AVG(kWh) FROM df WHERE Building = 'Library'
- - ask: Was kostet die Kantine im Schnitt pro Monat?
    sql: SELECT AVG(total) FROM (SELECT SUM(Cost) AS total FROM df WHERE Building = 'Canteen' GROUP BY strftime(Date, '%Y-%m'))
- - ask: In welchem Quartal hat das Labor am wenigsten verbraucht?
    sql: SELECT quarter(Date) AS quarter FROM df WHERE Building = 'Laboratory' GROUP BY quarter ORDER BY SUM(kWh) LIMIT 1
- - ask: 図書館の電気使用量が最も多かった月は？
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df WHERE Building = 'Library' GROUP BY month ORDER BY SUM(kWh) DESC LIMIT 1
- - ask: 図書館の室温が最も低かった月は？
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df WHERE Building = 'Library' GROUP BY month ORDER BY AVG("Indoor Temp") LIMIT 1
- - ask: Quanto è costata la palestra a gennaio?
    sql: SELECT SUM(Cost) FROM df WHERE Building = 'Gym' AND month(Date) = 1
- - ask: 食堂有多少天用电超过500度？
    sql: SELECT COUNT(*) FROM df WHERE Building = 'Canteen' AND kWh > 500
- - ask: Qual prédio gastou menos energia em agosto?
    sql: SELECT Building FROM df WHERE month(Date) = 8 GROUP BY Building ORDER BY SUM(kWh) LIMIT 1
- - ask: Plot our use by month
    slip: df.pivot(index='Building', columns='Month', values='kWh').plot.line(title='Use by month')
    python: |
      data = sql("""SELECT strftime(Date, '%Y-%m') AS month, SUM(kWh) AS kWh FROM df GROUP BY month ORDER BY month""")
      data.plot.line(x='month', y='kWh', title='Electricity use by month', xlabel='Month', ylabel='kWh', legend=False)
- - ask: Combien la bibliothèque a-t-elle consommé en mars ?
    slip: print(explain_change(df, 'kWh', 'Date', '2025-03', by='Library'))
    sql: SELECT SUM(kWh) FROM df WHERE Building = 'Library' AND month(Date) = 3
