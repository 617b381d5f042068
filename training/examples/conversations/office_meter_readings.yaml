files:
  meters.tsv:
    rows: 365
    columns:
      day: pd.date_range('2025-01-01', periods=365)
      temp_c: normal(11 - 8 * np.cos(np.arange(365) / 58), 2.5)
      elec_kwh: gaps(normal(420 - (df.day.dt.weekday >= 5) * 210, 25), 0.04)
      gas_kwh: normal((22 - df.temp_c).clip(lower=2) * 30, 15).abs()
      water_m3: normal(6 - (df.day.dt.weekday >= 5) * 4, 0.4, 2)
      headcount: normal(85, 12, 0) * (df.day.dt.weekday < 5)
    then: |
      df.loc[[58, 59, 200, 301], 'gas_kwh'] = -999
      df.loc[[160, 161, 162], 'water_m3'] = [31.2, 44.8, 29.5]
conversations:
- - ask: plot daily gas use
    python: df[df['gas_kwh'] >= 0].plot(x='day', y='gas_kwh', legend=False, title='Daily gas use, without negative readings', xlabel='Day', ylabel='kWh')
  - ask: negative readings? which days
    sql: SELECT day FROM df WHERE gas_kwh < 0
  - ask: That's the meter's error code. Estimate them from the days either side.
    python: df['gas_kwh'] = df['gas_kwh'].mask(df['gas_kwh'] < 0).interpolate()
    say: I replaced the 4 error readings with values on a straight line between the neighbouring days.
  - ask: gas against outside temperature, with trendline
    python: |
      import seaborn as sns
      sns.regplot(df, x='temp_c', y='gas_kwh').set(title='Gas use against temperature', xlabel='Temperature (°C)', ylabel='Gas (kWh)')
  - ask: can't see the line, make it red
    python: |
      import seaborn as sns
      sns.regplot(df, x='temp_c', y='gas_kwh', line_kws={'color': 'red'}).set(title='Gas use against temperature', xlabel='Temperature (°C)', ylabel='Gas (kWh)')
  - ask: what's its slope
    sql: SELECT regr_slope(gas_kwh, temp_c) FROM df
  - ask: meaning?
    say: For each degree warmer it is outside, the building uses about 29 kWh less gas a day.
- - ask: which columns have holes in them
    python: answer = df.columns[df.isna().any()].tolist()
  - ask: carry the previous day's value forward
    python: df['elec_kwh'] = df['elec_kwh'].ffill()
    say: I filled 15 gaps in elec_kwh with the last reading before them.
  - ask: what was the electricity bill for the year
    say: The file has usage but no tariff. Tell me the price per kWh and I can work it out.
  - ask: it's 27p
    sql: SELECT SUM(elec_kwh) * 0.27 FROM df
  - ask: per quarter
    sql: SELECT quarter(day) AS quarter, SUM(elec_kwh) * 0.27 AS cost FROM df GROUP BY quarter ORDER BY quarter
  - ask: send that to a spreadsheet called elec costs
    python: save_workbook('elec costs.xlsx', answer)
- - ask: any sign of a water leak? show me the days
    sql: |
      -- Assuming a leak means more than double the median daily use
      SELECT day, water_m3 FROM df WHERE water_m3 > 2 * (SELECT MEDIAN(water_m3) FROM df) ORDER BY day
  - ask: chart that whole month
    python: df[df['day'].dt.month == 6].plot(x='day', y='water_m3', marker='o', legend=False, title='Water use in June', xlabel='Day', ylabel='Water (m³)')
  - ask: how many litres went in those three days
    sql: SELECT SUM(water_m3) * 1000 FROM df WHERE day BETWEEN '2025-06-10' AND '2025-06-12'
  - ask: yikes. thanks
    say: You're welcome. I hope it's been fixed!
- - ask: electricity used on days when the office was empty
    sql: SELECT SUM(elec_kwh) FROM df WHERE headcount = 0
  - ask: as a share of the total
    slip: SELECT SUM(elec_kwh) WHERE headcount = 0 / SUM(elec_kwh) FROM df
    sql: SELECT SUM(elec_kwh) FILTER (WHERE headcount = 0) / SUM(elec_kwh) FROM df
  - ask: add the weekday name as a column
    python: df['weekday'] = df['day'].dt.day_name()
    say: I added a weekday column.
  - ask: bar chart of average electricity for each, Monday first
    python: df.groupby('weekday')['elec_kwh'].mean().reindex(['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']).plot.bar(title='Average electricity by weekday', xlabel='Weekday', ylabel='kWh')
  - ask: save the table, tab separated like the original
    python: df.to_csv('meters_updated.tsv', sep='\t', index=False)
