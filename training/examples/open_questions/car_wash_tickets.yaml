files:
  washes.parquet:
    rows: 5000
    columns:
      WashedAt: dates('2024-01-01', '2025-12-31') + pd.to_timedelta(pick(8, 9, 10, 11, 12, 13, 14, 15, 16, 17, weights=[1, 3, 6, 9, 7, 4, 3, 3, 4, 2]) * 60 + ints(0, 59), 'min')
      Bay: pick('Bay A', 'Bay B', 'Bay C', weights=[1, 1, 1])
      Programme: pick('Quick', 'Shine', 'Deluxe', weights=[5, 3, 2])
      Paid: df.Programme.map({'Quick':7, 'Shine':11, 'Deluxe':18})
    then: |
      df = df[chance(df.WashedAt.dt.dayofweek.map({0:0.4, 1:0.3, 2:0.4, 3:0.45, 4:0.6, 5:1, 6:0.8}))]
      df = df[~((df.Bay == 'Bay B') & df.WashedAt.between('2025-10-03', '2025-11-01'))]
conversations:
- - ask: Which days are we rushed off our feet?
    python: print(sql("""SELECT dayname(WashedAt) AS weekday, COUNT(*) AS washes FROM df GROUP BY weekday ORDER BY washes DESC"""))
    say: Saturday is the busiest, with 745 washes, followed by Sunday with 539. Tuesday is the quietest, with 219.
  - ask: and what time of day
    python: print(sql("""SELECT hour(WashedAt) AS hour, COUNT(*) AS washes FROM df GROUP BY hour ORDER BY washes DESC"""))
    say: Late morning. The hour from 11:00 has the most washes, 604, followed by the hour from 12:00 with 481.
  - ask: How long do people queue then?
    say: Each wash has one time only, with no time of arrival, so I can't work out the wait.
- - ask: what happend in october 25?? takings look low
    python: print(explain_change(df, 'Paid', 'WashedAt', '2025-10'))
    say: Bay B took almost nothing, falling from 298 in September to 18. The other bays made up most of that, so total takings fell only 6.5%, to 863.
- - ask: How many cars can we expect next month?
    python: |
      data = sql("""SELECT WashedAt, 1 AS washes FROM df""")
      print(forecast(data, 'WashedAt', 'washes', 1, every='month'))
    say: About 111 washes in January 2026, and probably between 84 and 139.
- - ask: Each programme's share of takings
    sql: SELECT Programme, ROUND(100.0 * SUM(Paid) / (SELECT SUM(Paid) FROM df), 1) AS share_pct FROM df GROUP BY Programme ORDER BY share_pct DESC
  - ask: By what percent did takings change from 2024 to 2025?
    sql: SELECT 100.0 * (SUM(Paid) FILTER (WHERE year(WashedAt) = 2025) / SUM(Paid) FILTER (WHERE year(WashedAt) = 2024) - 1) FROM df
- - ask: 这份数据讲的是什么？
    python: print(profile(df))
    say: 这是洗车记录，共 2809 条，时间从 2024-01-01 到 2025-12-31，包含工位、洗车项目和付款金额。最常见的项目是 Quick（1416 次），平均每次付款 10.36。
