files:
  shifts.csv:
    rows: 200
    columns:
      date: dates('2024-09-01','2025-08-30')
      zone: pick('Centre','Docks','Uni')
      rain_mm: reals(0,12,1)
      drops: ints(8,26)
      target drops: pick(15,18)
      pay per drop: pick(3.85,4.25)
      tips: np.round(np.abs(normal(6 + df.rain_mm, 3, 2)), 2)
conversations:
- - ask: what did i earn per quarter, not counting tips
    sql: SELECT year(date) AS year, quarter(date) AS quarter, ROUND(SUM(drops * "pay per drop"), 2) AS earned FROM df GROUP BY year, quarter ORDER BY year, quarter
  - ask: is rain related to my tips
    python: |
      print(regress(df, 'tips', ['rain_mm']))
    say: Yes. Your tips are significantly higher on shifts with more rain.
  - ask: lets see it, dots and a trend line
    python: |
      import seaborn as sns
      ax = sns.regplot(data=df, x='rain_mm', y='tips')
      ax.set_title('Tips and rainfall')
  - ask: download the quarter earnings
    python: |
      data = sql("""SELECT year(date) AS year, quarter(date) AS quarter, ROUND(SUM(drops * "pay per drop"), 2) AS earned FROM df GROUP BY year, quarter ORDER BY year, quarter""")
      data.to_csv('earnings_by_quarter.csv', index=False)
- - ask: how many shifts was I short of target
    sql: SELECT COUNT(*) AS shifts FROM df WHERE drops < "target drops"
  - ask: for each zone
    sql: SELECT zone, COUNT(*) AS shifts FROM df WHERE drops < "target drops" GROUP BY zone ORDER BY shifts DESC
  - ask: markdown table of total drops per week and zone, 70 or more only
    python: |
      data = sql("""SELECT strftime(date_trunc('week', date), '%Y-%m-%d') AS week, zone, SUM(drops) AS total_drops FROM df GROUP BY week, zone HAVING SUM(drops) >= 70 ORDER BY week, zone""")
      print(data.to_markdown(index=False))
    say: The table lists the weeks and zones with 70 or more drops.
  - ask: how much went on petrol
    say: The shifts have no fuel cost column, so I can't total petrol.
- - ask: what % of shifts did I beat the target
    sql: SELECT ROUND(100 * COUNT_IF(drops > "target drops") / COUNT(*), 1) AS pct FROM df
  - ask: shifts per weekday
    sql: SELECT dayname(date) AS weekday, COUNT(*) AS shifts FROM df GROUP BY weekday, isodow(date) ORDER BY isodow(date)
  - ask: and what I made on each, tips included
    sql: SELECT dayname(date) AS weekday, ROUND(SUM(drops * "pay per drop" + tips), 2) AS earned FROM df GROUP BY weekday, isodow(date) ORDER BY isodow(date)
  - ask: chart the shift counts
    python: |
      data = sql("""SELECT dayname(date) AS weekday, COUNT(*) AS shifts FROM df GROUP BY weekday, isodow(date) ORDER BY isodow(date)""")
      data.plot.bar(x='weekday', y='shifts', title='Shifts by weekday', ylabel='Shifts', legend=False)
