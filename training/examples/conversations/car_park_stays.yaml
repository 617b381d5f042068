files:
  stays.parquet:
    rows: 390
    columns:
      ticketId: serial(70001)
      site: pick('Castle St', 'Station', 'Riverside')
      entryTime: dates('2025-09-01 06:00', '2025-09-30 20:00', 'min')
      exitTime: df.entryTime + pd.to_timedelta(skewed(np.where(df.site == 'Station', 260, 110), 0), unit='min')
      payMethod: pick('card', 'app', 'coins')
      feePence: (np.ceil((df.exitTime - df.entryTime).dt.total_seconds() / 3600) * 140).astype(int)
    then: |
      df.loc[[12, 90, 201, 350], 'exitTime'] = df.entryTime - pd.Timedelta(hours=1)
conversations:
- - ask: total takings in pounds
    sql: SELECT SUM(feePence) / 100 FROM df
  - ask: at the station
    sql: SELECT SUM(feePence) / 100 FROM df WHERE site = 'Station'
  - ask: how much of it was cash
    slip: SELECT SUM(feePence) / 100 FROM df WHERE site = 'Station' AND payMethod = 'Coins'
    sql: SELECT SUM(feePence) / 100 FROM df WHERE site = 'Station' AND payMethod = 'coins'
  - ask: same for the other two, separately
    sql: SELECT site, SUM(feePence) / 100 AS pounds FROM df WHERE site <> 'Station' AND payMethod = 'coins' GROUP BY site
  - ask: ta
    say: You're welcome.
- - ask: Graph arrivals by hour of the day
    python: df['entryTime'].dt.hour.value_counts().sort_index().plot.bar(title='Arrivals by hour', xlabel='Hour', ylabel='Arrivals')
  - ask: one line for each car park
    python: pd.crosstab(df['entryTime'].dt.hour, df['site']).plot(title='Arrivals by hour and car park', xlabel='Hour', ylabel='Arrivals')
  - ask: too tangled, give each its own panel
    python: pd.crosstab(df['entryTime'].dt.hour, df['site']).plot(subplots=True, sharey=True, title='Arrivals by hour and car park', xlabel='Hour', ylabel='Arrivals')
  - ask: I need that as a pdf
    python: |
      pd.crosstab(df['entryTime'].dt.hour, df['site']).plot(subplots=True, sharey=True, title='Arrivals by hour and car park', xlabel='Hour', ylabel='Arrivals')
      plt.savefig('arrivals_by_hour.pdf')
  - ask: and the numbers behind it in a spreadsheet
    python: save_workbook('arrivals_by_hour.xlsx', pd.crosstab(df['entryTime'].dt.hour.rename('hour'), df['site']))
  - ask: How many drivers were turned away when we were full?
    say: The file lists only cars that came in, so I can't tell how many were turned away.
