files:
  gate.csv:
    rows: 1096
    columns:
      Day: pd.date_range('2023-01-01', periods=1096)
      Weather: pick('Dry', 'Showers', 'Wet', weights=[5, 3, 2])
      Adults: normal((170 - 90 * np.cos((df.Day.dt.dayofyear - 25) / 58.1) + df.index * 0.04) * df.Weather.map({'Dry':1.1, 'Showers':1, 'Wet':0.8}), 12, 0)
      Children: normal(df.Adults * 0.4, 4, 0)
      ShopTakings: normal(df.Adults * 3.2, 25, 0)
    then: df.loc[df.Day.isin(pd.to_datetime(['2024-05-27', '2025-08-25'])), ['Adults', 'Children']] = [[880, 410], [960, 505]]
conversations:
- - ask: Give me the gist of this spreadsheet.
    python: print(profile(df))
    say: It has 1,096 days of visitor numbers from 2023 to 2025, with the weather and shop takings. An average day has 194 adults, 78 children and about 616 in the shop. Two days stand out, with 960 and 880 adults.
- - ask: How seasonal are visitor numbers?
    python: print(sql("""SELECT month(Day) AS month, ROUND(AVG(Adults + Children)) AS visitors_per_day FROM df GROUP BY month ORDER BY month"""))
    say: Very, with a peak in summer. August averages 399 visitors a day and July 388, against 139 in January.
  - ask: How many should we plan for in January and February?
    python: |
      data = sql("""SELECT Day, Adults + Children AS visitors FROM df""")
      print(forecast(data, 'Day', 'visitors', 2, every='month'))
    say: Plan for about 5,740 visitors in January (4,920 to 6,560) and 5,620 in February (4,810 to 6,440), allowing for the season.
- - ask: Were there any exceptional days for attendance?
    python: print(sql("""SELECT Day, Adults + Children AS visitors FROM df ORDER BY visitors DESC LIMIT 5"""))
    say: "Yes, two: 25 August 2025 with 1,465 visitors, and 27 May 2024 with 1,290. The next busiest day had 483."
- - ask: What proportion of our visitors come from abroad?
    say: Visitors are counted only as adults or children, with nothing on where they come from.
  - ask: The proportion who are children, then, in percent
    sql: SELECT 100.0 * SUM(Children) / SUM(Adults + Children) FROM df
  - ask: Shop spend per visitor for each year
    slip: SELECT year(Day) AS year, SUM(ShopTakings) / SUM(Visitors) FROM df GROUP BY year ORDER BY year
    sql: SELECT year(Day) AS year, ROUND(SUM(ShopTakings) / SUM(Adults + Children), 2) AS spend_per_visitor FROM df GROUP BY year ORDER BY year
- - ask: La boutique progresse-t-elle ?
    python: print(sql("""SELECT year(Day) AS annee, SUM(ShopTakings) AS recettes FROM df GROUP BY annee ORDER BY annee"""))
    say: Oui, chaque année. Ses recettes sont passées de 207 263 en 2023 à 223 328 en 2024, puis à 244 154 en 2025.
