files:
  daily_traffic.csv:
    rows: 730
    columns:
      Date: pd.date_range('2024-01-01', periods=730)
      Sessions: normal(900 + np.arange(730) * 0.8 - (df.Date.dt.weekday >= 5) * 250, 90, 0)
      Orders: normal(df.Sessions * 0.028, 4, 0)
      Revenue: normal(df.Orders * 46, 90, 2)
      Ad Spend: normal(df.Sessions * 0.12, 20, 2)
      Bounce %: normal(44, 4)
conversations:
- - ask: monthly revenue as a line
    python: df.groupby(df['Date'].dt.to_period('M'))['Revenue'].sum().plot(title='Revenue by month', xlabel='Month', ylabel='Revenue')
  - ask: overlay what we spent on ads
    python: df.groupby(df['Date'].dt.to_period('M'))[['Revenue', 'Ad Spend']].sum().plot(title='Revenue and ad spend by month', xlabel='Month', ylabel='Amount')
  - ask: ads on their own axis
    python: |
      ax = df.groupby(df['Date'].dt.to_period('M'))[['Revenue', 'Ad Spend']].sum().plot(secondary_y='Ad Spend', title='Revenue and ad spend by month', xlabel='Month', ylabel='Revenue')
      ax.right_ax.set_ylabel('Ad spend')
  - ask: Which month was the peak?
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(Revenue) DESC LIMIT 1
  - ask: what should we expect for the next three
    python: print(forecast(df, 'Date', 'Revenue', 3))
    say: Expect about 55,300 in January, 56,200 in February and 57,200 in March, if the trend holds. January could plausibly fall anywhere from 50,300 to 60,400.
- - ask: conversion rate in 2025, in percent
    sql: SELECT 100 * SUM(Orders) / SUM(Sessions) FROM df WHERE year(Date) = 2025
  - ask: and last year?
    sql: SELECT 100 * SUM(Orders) / SUM(Sessions) FROM df WHERE year(Date) = 2024
  - ask: so did it improve
    say: No, it slipped slightly, from 2.82% in 2024 to 2.79% in 2025.
  - ask: mobile vs desktop?
    say: The figures are daily totals with no split by device, so I can't compare mobile and desktop.
  - ask: weekends vs weekdays then
    sql: SELECT CASE WHEN isodow(Date) > 5 THEN 'Weekend' ELSE 'Weekday' END AS day_type, 100 * SUM(Orders) / SUM(Sessions) AS conversion_pct FROM df GROUP BY day_type ORDER BY day_type
- - run: |
      weekly = df.resample('W', on='Date')[['Sessions', 'Orders']].sum().reset_index()
      weekly.tail(3)
  - ask: why's the last row so low
    say: That week is incomplete. The data stops on 30 December 2025, but the row stands for the whole week to 4 January.
  - ask: drop it from weekly
    python: weekly = weekly.iloc[:-1]
    say: I dropped the last, incomplete week from weekly.
  - ask: best week for orders?
    sql: SELECT Date FROM weekly ORDER BY Orders DESC LIMIT 1
  - ask: save my table to csv
    python: weekly.to_csv('weekly.csv', index=False)
- - ask: hey there
    say: Hello! Ask me anything about the daily traffic.
  - ask: add a 7 day moving average of visits
    python: df['Sessions 7d'] = df['Sessions'].rolling(7).mean()
    say: I added Sessions 7d. It is blank until a full week of days is available.
  - ask: plot it over the raw numbers
    python: df.plot(x='Date', y=['Sessions', 'Sessions 7d'], color=['lightgrey', 'navy'], title='Daily sessions and 7-day average', xlabel='Date', ylabel='Sessions')
  - ask: just 2025, wider
    python: df[df['Date'].dt.year == 2025].plot(x='Date', y=['Sessions', 'Sessions 7d'], color=['lightgrey', 'navy'], figsize=(14, 5), title='Daily sessions and 7-day average, 2025', xlabel='Date', ylabel='Sessions')
  - ask: average bounce rate that year
    slip: SELECT AVG(Bounce %) FROM df WHERE year(Date) = 2025
    sql: SELECT AVG("Bounce %") FROM df WHERE year(Date) = 2025
  - ask: on how many days was it over 50
    sql: SELECT COUNT(*) FROM df WHERE year(Date) = 2025 AND "Bounce %" > 50
  - ask: the three highest, with dates
    sql: SELECT Date, "Bounce %" FROM df WHERE year(Date) = 2025 ORDER BY "Bounce %" DESC LIMIT 3
