files:
  harvest.xlsx/Pickers:
    rows: 20
    columns:
      badge: serial(70)
      picker: fake('name')
      gang: pick('Red', 'Blue', 'Green')
  harvest.xlsx/Varieties:
    columns:
      var_id: serial()
      variety: [Gala, Bramley, Cox, Conference, Comice, Victoria]
      fruit: [apple, apple, apple, pear, pear, plum]
      pay_per_bin: [19, 16.5, 21, 23, 24.5, 31]
  harvest.xlsx/Tally:
    rows: 520
    columns:
      day: dates('2025-08-04', '2025-10-31')
      picked_by: key('harvest.xlsx/Pickers', 'badge')
      crop: key('harvest.xlsx/Varieties', 'var_id', 1)
      bins: ints(1, 9)
      qc: pick('pass', 'bruised', weights=[9, 1])
conversations:
- - ask: Wages for each picker in October. We don't pay for bruised bins.
    sql: SELECT p.picker, SUM(t.bins * v.pay_per_bin) AS wages FROM tally t JOIN varieties v ON v.var_id = t.crop JOIN pickers p ON p.badge = t.picked_by WHERE month(t.day) = 10 AND t.qc <> 'bruised' GROUP BY p.picker ORDER BY wages DESC
  - ask: Alphabetical
    sql: SELECT p.picker, SUM(t.bins * v.pay_per_bin) AS wages FROM tally t JOIN varieties v ON v.var_id = t.crop JOIN pickers p ON p.badge = t.picked_by WHERE month(t.day) = 10 AND t.qc <> 'bruised' GROUP BY p.picker ORDER BY p.picker
  - ask: Save it for payroll, october_wages.csv
    python: answer.to_csv('october_wages.csv', index=False)
  - ask: And what does that come to altogether?
    sql: SELECT SUM(a.wages) AS total_wages FROM answer a
- - ask: stacked bar of bins per month by fruit
    python: |
      data = sql("""SELECT strftime(t.day, '%Y-%m') AS month, v.fruit, SUM(t.bins) AS bins FROM tally t JOIN varieties v ON v.var_id = t.crop GROUP BY month, v.fruit""")
      data.pivot(index='month', columns='fruit', values='bins').plot.bar(stacked=True, title='Bins by month and fruit', xlabel='Month', ylabel='Bins')
  - ask: put them next to each other
    python: |
      data = sql("""SELECT strftime(t.day, '%Y-%m') AS month, v.fruit, SUM(t.bins) AS bins FROM tally t JOIN varieties v ON v.var_id = t.crop GROUP BY month, v.fruit""")
      data.pivot(index='month', columns='fruit', values='bins').plot.bar(title='Bins by month and fruit', xlabel='Month', ylabel='Bins')
  - ask: by gang instead of fruit
    python: |
      data = sql("""SELECT strftime(t.day, '%Y-%m') AS month, p.gang, SUM(t.bins) AS bins FROM tally t JOIN pickers p ON p.badge = t.picked_by GROUP BY month, p.gang""")
      data.pivot(index='month', columns='gang', values='bins').plot.bar(title='Bins by month and gang', xlabel='Month', ylabel='Bins')
- - ask: anyone on the books who didnt pick at all
    sql: SELECT p.picker FROM pickers p LEFT JOIN tally t ON t.picked_by = p.badge WHERE t.picked_by IS NULL
  - ask: "for the ones that did: days worked and bins"
    sql: SELECT p.picker, COUNT(DISTINCT t.day) AS days, SUM(t.bins) AS bins FROM tally t JOIN pickers p ON p.badge = t.picked_by GROUP BY p.picker ORDER BY bins DESC
  - ask: scatter one against the other
    python: answer.plot.scatter(x='days', y='bins', title='Bins against days worked', xlabel='Days worked', ylabel='Bins')
  - ask: table of bins, variety x gang, passed only
    python: |
      data = sql("""SELECT v.variety, p.gang, SUM(t.bins) AS bins FROM tally t JOIN varieties v ON v.var_id = t.crop JOIN pickers p ON p.badge = t.picked_by WHERE t.qc = 'pass' GROUP BY v.variety, p.gang""")
      answer = data.pivot(index='variety', columns='gang', values='bins')
  - ask: csv of that
    python: answer.to_csv('bins_by_variety_and_gang.csv')
