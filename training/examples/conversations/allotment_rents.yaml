files:
  allotment_plots.csv:
    rows: 60
    columns:
      plot_no: serial()
      holder: fake('name', 'en_GB').mask(chance(0.1))
      field: pick('North', 'Brook', 'Orchard')
      area_m2: pick(62, 125, 250)
      annual_rent: df.area_m2 * 0.4
      has_shed: chance(0.5)
  payments_2025.csv:
    rows: 70
    columns:
      plot_no: pick(*tables['allotment_plots.csv'].dropna().plot_no)
      paid_on: dates('2025-01-02', '2025-06-30')
      amount: (df.plot_no.map(tables['allotment_plots.csv'].set_index('plot_no').annual_rent) / df.groupby('plot_no').plot_no.transform('size').clip(lower=2)).round(2)
      how: pick('cash', 'transfer', 'standing order')
conversations:
- - ask: Who has paid nothing at all?
    sql: SELECT holder FROM allotment_plots WHERE holder IS NOT NULL AND plot_no NOT IN (SELECT plot_no FROM payments_2025)
  - ask: include part-payers, I want what each one still owes
    sql: SELECT a.holder, a.annual_rent - COALESCE(SUM(p.amount), 0) AS owed FROM allotment_plots a LEFT JOIN payments_2025 p ON p.plot_no = a.plot_no WHERE a.holder IS NOT NULL GROUP BY a.plot_no, a.holder, a.annual_rent HAVING owed > 0 ORDER BY owed DESC
  - ask: ignore anything under a pound
    python: answer = answer[answer['owed'] >= 1]
  - ask: arrears.csv
    python: answer.to_csv('arrears.csv', index=False)
  - ask: and the grand total of that
    python: answer = answer['owed'].sum()
  - ask: what was the COALESCE for
    say: A plot with no payments has no total at all. COALESCE turns that into zero, so its holder shows as owing the full rent.
- - ask: chart money received from each field
    slip: payments_2025.groupby('field')['amount'].sum().plot.bar(title='Money received by field', xlabel='Field', ylabel='Received')
    python: |
      data = sql('SELECT a.field, SUM(p.amount) AS received FROM payments_2025 p JOIN allotment_plots a ON a.plot_no = p.plot_no GROUP BY a.field')
      data.plot.bar(x='field', y='received', legend=False, title='Money received by field', xlabel='Field', ylabel='Received')
  - ask: put the rent due beside it
    python: |
      data = sql('SELECT a.field, SUM(p.amount) AS received FROM payments_2025 p JOIN allotment_plots a ON a.plot_no = p.plot_no GROUP BY a.field')
      data['due'] = data['field'].map(allotment_plots.dropna(subset='holder').groupby('field')['annual_rent'].sum())
      data.plot.bar(x='field', y=['received', 'due'], title='Rent received and due by field', xlabel='Field', ylabel='Amount')
  - ask: now a running total of payments over time
    python: payments_2025.groupby('paid_on')['amount'].sum().cumsum().plot(title='Running total of payments', xlabel='Date', ylabel='Received')
  - ask: shade under the line
    python: payments_2025.groupby('paid_on')['amount'].sum().cumsum().plot.area(alpha=0.5, title='Running total of payments', xlabel='Date', ylabel='Received')
  - ask: smashing, ta
    say: You're welcome!
- - ask: >-
      Add a payment: plot 12, 25 pounds cash, 3 July 2025
    python: payments_2025.loc[len(payments_2025)] = [12, pd.Timestamp('2025-07-03'), 25, 'cash']
    say: I added the payment, so there are now 71.
  - ask: oops it was 35
    python: payments_2025.loc[payments_2025.index[-1], 'amount'] = 35
    say: That payment is now 35.
  - ask: total cash taken?
    sql: SELECT SUM(amount) FROM payments_2025 WHERE how = 'cash'
  - ask: Look up the holder's name for every payment and add it
    python: payments_2025 = payments_2025.merge(allotment_plots[['plot_no', 'holder']], on='plot_no', how='left')
    say: Each payment now shows its plot's holder.
  - ask: >-
      treasurer wants one workbook: Plots, Payments
    python: >-
      save_workbook('allotments.xlsx', {'Plots': allotment_plots, 'Payments': payments_2025})
