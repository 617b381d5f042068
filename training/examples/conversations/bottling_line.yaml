files:
  shift_log.csv:
    rows: 540
    columns:
      dt: pd.date_range('2025-01-01', periods=180).repeat(3)
      shift: np.tile(['Early', 'Late', 'Night'], 180)
      line: pick('L1', 'L2', 'L3')
      flavour: pick('Lemon', 'Ginger', 'Cola', 'Tonic')
      down_min: skewed(22, 0) + ((df.line == 'L2') & (df.dt.dt.month == 4)) * 150
      btl_out: normal(12000 - df.down_min * 25, 350, 0)
      btl_rej: normal(110 + (df['shift'] == 'Night') * 45, 25, 0)
      stop_cause: pick('Changeover', 'Jam', 'Labeller', 'No caps', 'Cleaning')
conversations:
- - ask: total bottles by month
    sql: SELECT strftime(dt, '%Y-%m') AS month, SUM(btl_out) AS bottles FROM df GROUP BY month ORDER BY month
  - ask: graph please
    python: answer.plot(x='month', y='bottles', marker='o', legend=False, title='Bottles by month', xlabel='Month', ylabel='Bottles')
  - ask: what happened in April?
    python: print(explain_change(df, 'btl_out', 'dt', '2025-04'))
    say: Output fell by 134,758 bottles (12.8%) from March. Lines L3 and L2 fell most, by 186,585 and 162,473, so the remaining line made up part of the loss. Among flavours, Lemon dropped most.
  - ask: chart monthly downtime for each line
    python: df.pivot_table(index=df['dt'].dt.to_period('M'), columns='line', values='down_min', aggfunc='sum').plot(title='Downtime by month and line', xlabel='Month', ylabel='Minutes')
  - ask: in hours, and export as pdf
    python: |
      (df.pivot_table(index=df['dt'].dt.to_period('M'), columns='line', values='down_min', aggfunc='sum') / 60).plot(title='Downtime by month and line', xlabel='Month', ylabel='Hours')
      plt.savefig('downtime_by_line.pdf', bbox_inches='tight')
- - ask: >-
      New column: rejects as a percent of output
    python: df['rej_pct'] = 100 * df['btl_rej'] / df['btl_out']
    say: I added rej_pct, the rejected bottles as a percentage of output.
  - ask: is nights worse?
    python: print(compare_groups(df, 'rej_pct', 'shift'))
    say: Yes. Nights reject 1.39% of bottles on average, against about 1.02% on the early and late shifts, a gap far too large to be chance.
  - ask: show that as boxes
    python: |
      import seaborn as sns
      sns.boxplot(df, x='shift', y='rej_pct').set(title='Reject rate by shift', xlabel='Shift', ylabel='Rejects (%)')
  - ask: how do I read this chart
    say: The line inside each box is the median, and the box holds the middle half of the shifts. The whiskers show the usual range, and the dots beyond them are unusual shifts.
  - ask: give me the ten worst rows
    sql: SELECT * FROM df ORDER BY rej_pct DESC LIMIT 10
  - ask: to json
    python: answer.to_json('worst_shifts.json', orient='records', date_format='iso', indent=2)
- - ask: main reason for stoppages
    sql: |
      -- Assuming "main" means the most minutes lost
      SELECT stop_cause FROM df GROUP BY stop_cause ORDER BY SUM(down_min) DESC LIMIT 1
  - ask: second?
    sql: SELECT stop_cause FROM df GROUP BY stop_cause ORDER BY SUM(down_min) DESC LIMIT 1 OFFSET 1
  - ask: hours lost to jams on line 3
    slip: SELECT SUM(down_min) / 60 FROM df WHERE stop_cause = 'jam' AND line = 'L3'
    sql: SELECT SUM(down_min) / 60 FROM df WHERE stop_cause = 'Jam' AND line = 'L3'
  - ask: and what's that in money
    say: The log has no prices or costs. If you tell me what an hour of downtime costs, I can work it out.
  - ask: say 900 an hour
    sql: SELECT SUM(down_min) / 60 * 900 FROM df WHERE stop_cause = 'Jam' AND line = 'L3'
  - ask: ouch. ok thanks
    say: You're welcome.
- - run: |
      from scipy import stats
      fit = stats.linregress(df['down_min'], df['btl_out'])
      print(round(fit.slope, 1), round(fit.intercept), round(fit.rvalue, 2))
  - ask: what do those three numbers tell me
    say: Each minute of downtime costs about 25.9 bottles, and a shift with no downtime would make about 12,045. The last number, -0.94, is the correlation, which shows that output follows that line closely.
  - ask: use my fit to predict output with 90 minutes down
    python: answer = fit.intercept + fit.slope * 90
  - ask: draw the points with that line through them
    python: |
      df.plot.scatter(x='down_min', y='btl_out', title='Output against downtime', xlabel='Downtime (minutes)', ylabel='Bottles')
      plt.plot(df['down_min'], fit.intercept + fit.slope * df['down_min'], color='red')
  - ask: r squared?
    python: answer = fit.rvalue ** 2
