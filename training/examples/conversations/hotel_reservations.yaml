files:
  reservations.parquet:
    rows: 1400
    columns:
      res_id: serial(70001)
      check_in: dates('2024-01-01', '2025-12-28')
      nights: pick(1, 2, 3, 4, 7, weights=[5, 6, 3, 2, 1])
      room_type: pick('Single', 'Double', 'Family', 'Suite', weights=[3, 6, 2, 1])
      rate: normal(df.room_type.map({'Single':70,'Double':105,'Family':140,'Suite':230}) + df.check_in.dt.month.isin([7, 8]) * 25, 9, 2)
      channel: pick('Direct', 'Online agent', 'Corporate', 'Walk-in', weights=[4, 6, 2, 1])
      lead_days: skewed(20, 0) * (df.channel != 'Walk-in')
      cxl: chance(0.05 + (df.channel == 'Online agent') * 0.17, 1, 0) * (df.channel != 'Walk-in')
      guest_ctry: pick('GB', 'DE', 'NL', 'US', 'FR', 'JP')
conversations:
- - ask: room revenue for summer 2025
    sql: |
      -- Assuming "summer" means check-ins from June to August
      SELECT SUM(rate * nights) FROM df WHERE year(check_in) = 2025 AND month(check_in) BETWEEN 6 AND 8
  - ask: leave out the cancelled ones
    sql: SELECT SUM(rate * nights) FROM df WHERE year(check_in) = 2025 AND month(check_in) BETWEEN 6 AND 8 AND cxl = 0
  - ask: same period a year earlier
    sql: SELECT SUM(rate * nights) FROM df WHERE year(check_in) = 2024 AND month(check_in) BETWEEN 6 AND 8 AND cxl = 0
  - ask: percent change between the two?
    sql: SELECT 100 * (SUM(rate * nights) FILTER (WHERE year(check_in) = 2025) / SUM(rate * nights) FILTER (WHERE year(check_in) = 2024) - 1) FROM df WHERE month(check_in) BETWEEN 6 AND 8 AND cxl = 0
  - ask: draw both years Jan to Dec, a line each
    python: |
      data = sql('SELECT year(check_in) AS year, month(check_in) AS month, SUM(rate * nights) AS revenue FROM df WHERE cxl = 0 GROUP BY year, month')
      data.pivot(index='month', columns='year', values='revenue').plot(title='Room revenue by month', xlabel='Month', ylabel='Revenue')
  - ask: gridlines and dots please
    python: |
      data = sql('SELECT year(check_in) AS year, month(check_in) AS month, SUM(rate * nights) AS revenue FROM df WHERE cxl = 0 GROUP BY year, month')
      data.pivot(index='month', columns='year', values='revenue').plot(marker='o', grid=True, title='Room revenue by month', xlabel='Month', ylabel='Revenue')
- - ask: Where do cancellations come from most often, relative to bookings?
    sql: SELECT channel FROM df GROUP BY channel ORDER BY AVG(cxl) DESC LIMIT 1
  - ask: is it significantly worse than booking direct?
    python: print(compare_groups(df[df['channel'].isin(['Online agent', 'Direct'])], 'cxl', 'channel'))
    say: Yes. 21.2% of online agent bookings are cancelled, against 4.0% of direct ones, which is very unlikely to be chance (p < 0.001).
  - ask: what's a p value
    say: It is the chance of seeing a gap at least this large if the two channels really cancelled at the same rate. The smaller it is, the harder the gap is to put down to luck.
  - ask: and why do they cancel?
    say: The bookings show whether they were cancelled but not the reason, so I can't tell.
- - ask: delete the cancelled bookings
    python: df = df[df['cxl'] == 0]
    say: I deleted the cancelled bookings, which leaves 1,238.
  - ask: add a checkout date
    python: df['check_out'] = df['check_in'] + pd.to_timedelta(df['nights'], unit='D')
    say: I added check_out, which is the check-in date plus the nights.
  - ask: how many rooms were occupied on the night of 14 Feb 2025
    sql: SELECT COUNT(*) FROM df WHERE check_in <= '2025-02-14' AND check_out > '2025-02-14'
  - ask: New Year's Eve 2024?
    sql: SELECT COUNT(*) FROM df WHERE check_in <= '2024-12-31' AND check_out > '2024-12-31'
  - ask: convert the whole thing to Excel, I can't open parquet
    python: save_workbook('reservations.xlsx', df)
- - ask: nights booked by Dutch guests
    slip: SELECT SUM(nights) FROM df WHERE guest_ctry = 'nl'
    sql: SELECT SUM(nights) FROM df WHERE guest_ctry = 'NL'
  - ask: every nationality
    sql: SELECT guest_ctry, SUM(nights) AS nights FROM df GROUP BY guest_ctry ORDER BY nights DESC
  - ask: only the top three
    sql: SELECT guest_ctry, SUM(nights) AS nights FROM df GROUP BY guest_ctry ORDER BY nights DESC LIMIT 3
  - ask: quick chart
    python: answer.plot.bar(x='guest_ctry', y='nights', legend=False, title='Top three countries by nights booked', xlabel='Country', ylabel='Nights')
  - ask: call it "Our main markets", purple
    python: answer.plot.bar(x='guest_ctry', y='nights', color='purple', legend=False, title='Our main markets', xlabel='Country', ylabel='Nights')
  - ask: bye for now
    say: Goodbye!
