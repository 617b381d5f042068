files:
  Fleet.csv:
    columns:
      REG: [KX21 ABF, LM19 TRD, PN22 HGV, RV17 OLD, SJ23 NEW]
      DEPOT: [Corby, Corby, Goole, Goole, Corby]
      MAKE: [Volvo, DAF, Scania, DAF, Volvo]
  Fills.csv:
    rows: 1300
    columns:
      FILL_DT: dates('2024-01-01', '2025-12-31')
      REG: pick(*tables['Fleet.csv'].REG, weights=[1, 1, 1, 1, 1])
      KM: ints(600, 900)
      LTRS: normal(df.KM * np.where(df.REG == 'RV17 OLD', 0.39, 0.3), 10, 0)
      PRICE_L: reals(1.38, 1.52)
    then: |
      extra = df[(df.REG == 'PN22 HGV') & df.FILL_DT.between('2025-09-01', '2025-09-28')]
      df = pd.concat([df, extra.assign(FILL_DT=extra.FILL_DT + pd.Timedelta(days=1), KM=extra.KM + 14), extra.assign(FILL_DT=extra.FILL_DT + pd.Timedelta(days=2), KM=extra.KM - 9)]).sort_values('FILL_DT', ignore_index=True)
      df.loc[[300, 710], 'PRICE_L'] = [14.5, 0.14]
conversations:
- - ask: Fuel bill shot up in Sept 2025. Explain.
    python: |
      data = sql("""SELECT f.FILL_DT, f.REG, v.DEPOT, f.LTRS * f.PRICE_L AS cost FROM fills f JOIN fleet v ON v.REG = f.REG""")
      print(explain_change(data, 'cost', 'FILL_DT', '2025-09'))
    say: It was one lorry, PN22 HGV, whose fuel went from 3,960 in August to 11,683. The others together cost less than before, so the whole bill rose by 3,174, or 15.6%.
  - ask: Who was driving it?
    say: Neither table names a driver. You would need to match the dates of the fills against your rota.
- - ask: Which lorry is the thirstiest? Thinking of replacing one.
    python: print(sql("""SELECT REG, ROUND(SUM(LTRS) / SUM(KM), 2) AS litres_per_km FROM fills GROUP BY REG ORDER BY litres_per_km DESC"""))
    say: RV17 OLD, at 0.39 litres per km. The other four all use 0.30.
- - ask: check the fills for typing mistakes
    python: print(profile(fills))
    say: Two prices per litre look mistyped, 14.5 and 0.14, where the usual price is 1.45. Nothing is missing, and there are no duplicate rows.
- - ask: How much diesel will Corby need next quarter?
    python: |
      data = sql("""SELECT f.FILL_DT, f.LTRS FROM fills f JOIN fleet v ON v.REG = f.REG WHERE v.DEPOT = 'Corby'""")
      print(forecast(data, 'FILL_DT', 'LTRS', 1, every='quarter'))
    say: About 20,700 litres in the first quarter of 2026, with a likely range of 14,800 to 26,500.
- - ask: Split of litres between depots, as percentages
    slip: SELECT DEPOT, ROUND(100.0 * SUM(LTRS) / (SELECT SUM(LTRS) FROM fills), 1) AS share_pct FROM fills GROUP BY DEPOT
    sql: SELECT v.DEPOT, ROUND(100.0 * SUM(f.LTRS) / (SELECT SUM(LTRS) FROM fills), 1) AS share_pct FROM fills f JOIN fleet v ON v.REG = f.REG GROUP BY v.DEPOT ORDER BY share_pct DESC
- - ask: Um wie viel Prozent haben sich die Kilometer von 2024 auf 2025 verändert?
    sql: SELECT 100.0 * (SUM(KM) FILTER (WHERE year(FILL_DT) = 2025) / SUM(KM) FILTER (WHERE year(FILL_DT) = 2024) - 1) FROM fills
