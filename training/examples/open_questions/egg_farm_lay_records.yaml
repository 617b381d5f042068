files:
  lay.csv:
    rows: 312
    columns:
      wk_start: np.repeat(pd.date_range('2024-01-01', periods=104, freq='7D'), 3)
      shed: np.tile(['Top', 'Brook', 'Orchard'], 104)
      hens: df.shed.map({'Top':1200, 'Brook':900, 'Orchard':1500}) - ints(0, 30)
      eggs: normal(df.hens * df.shed.map({'Top':6.1, 'Brook':5.1, 'Orchard':6}) * np.where((df.shed == 'Orchard') & df.wk_start.between('2025-02-01', '2025-02-28'), 0.45, 1), 110, 0)
      cracked: normal(df.eggs * (0.012 + df.index * 0.00005), 8, 0)
conversations:
- - ask: eggs were well down feb 2025, what went on
    python: print(explain_change(df, 'eggs', 'wk_start', '2025-02'))
    say: It was the Orchard shed, which fell from 35,825 eggs in January to 15,958. The total was down 24.3%, and Orchard accounts for 98.6% of the drop.
  - ask: was it the feed
    say: The records have hens, eggs and breakages, but nothing on feed, so I can't tell.
- - ask: best and worst shed?
    python: print(sql("""SELECT shed, ROUND(SUM(eggs) / SUM(hens), 2) AS eggs_per_hen_week FROM df GROUP BY shed ORDER BY eggs_per_hen_week DESC"""))
    say: Top is the best, at 6.10 eggs per hen a week, and Brook the worst, at 5.11. Orchard is between them, at 5.88.
- - ask: Are breakages getting worse?
    python: print(sql("""SELECT year(wk_start) AS year, ROUND(100.0 * SUM(cracked) / SUM(eggs), 1) AS cracked_pct FROM df GROUP BY year ORDER BY year"""))
    say: Yes. Cracked eggs rose from 1.6% of the total in 2024 to 2.4% in 2025.
- - ask: The packer wants to know how many uncracked eggs we'll have in each of the next 2 weeks
    python: |
      data = sql("""SELECT wk_start, eggs - cracked AS good_eggs FROM df""")
      print(forecast(data, 'wk_start', 'good_eggs', 2, every='week'))
    say: About 19,950 in each of the weeks from 29 December and 5 January. The likely range is 18,400 to 21,500 for the first, and 17,800 to 22,100 for the second.
- - ask: Zijn er weken waarin de leg per hen opvallend laag was?
    python: print(sql("""SELECT wk_start, shed, ROUND(eggs / hens, 1) AS per_hen FROM df ORDER BY per_hen LIMIT 6"""))
    say: Ja, de vier weken van februari 2025 in stal Orchard, met 2,5 tot 2,8 eieren per hen. Verder is het laagste cijfer 4,9.
- - ask: Orchard's share of the 2025 eggs
    sql: SELECT 100.0 * SUM(eggs) FILTER (WHERE shed = 'Orchard') / SUM(eggs) FROM df WHERE year(wk_start) = 2025
