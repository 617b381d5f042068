files:
  statement.csv:
    rows: 380
    columns:
      Date: dates('2025-01-01', '2025-12-31')
      Description: pick('CARD FRESHMART 0231', 'CARD FRESHMART 0877', 'DD CITYPOWER', 'DD STREAMLY', 'CARD METRO RAIL', 'CARD PAGETURN BOOKS', 'ATM HIGH ST', 'TFR CLIENT PAYMENT', weights=[5, 3, 1, 1, 5, 2, 2, 2])
      Amount: (-skewed(28)).mask(df.Description == 'TFR CLIENT PAYMENT', skewed(320))
      Balance: (1500 + df.Amount.cumsum()).round(2)
conversations:
- - ask: where's my money going
    sql: SELECT Description, -SUM(Amount) AS spent FROM df WHERE Amount < 0 GROUP BY Description ORDER BY spent DESC
  - ask: Add a category. Freshmart is groceries, metro rail is travel, the DDs are bills, money in is income, everything else other
    python: |
      text = df['Description']
      df['Category'] = np.select([text.str.contains('FRESHMART'), text.str.contains('METRO RAIL'), text.str.startswith('DD '), df['Amount'] > 0], ['Groceries', 'Travel', 'Bills', 'Income'], 'Other')
    say: Each transaction now has a Category of Groceries, Travel, Bills, Income or Other.
  - ask: pie of the spending
    python: df[df['Amount'] < 0].groupby('Category')['Amount'].sum().abs().plot.pie(autopct='%1.0f%%', title='Spending by category', ylabel='')
  - ask: cash machine should be its own category
    python: df.loc[df['Description'].str.startswith('ATM'), 'Category'] = 'Cash'
    say: I moved 29 cash machine withdrawals to a Cash category.
  - ask: redraw
    python: df[df['Amount'] < 0].groupby('Category')['Amount'].sum().abs().plot.pie(autopct='%1.0f%%', title='Spending by category', ylabel='')
  - ask: >-
      For my accountant: an Excel with all transactions and a summary tab by category
    python: >-
      save_workbook('accounts_2025.xlsx', {'Transactions': df, 'Summary': df.groupby('Category')['Amount'].sum()})
- - ask: what did I end the year on
    python: answer = df['Balance'].iloc[-1]
  - ask: did I ever go overdrawn?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Balance < 0
  - ask: lowest it got
    sql: SELECT MIN(Balance) FROM df
  - ask: when
    sql: SELECT Date FROM df ORDER BY Balance LIMIT 1
  - ask: draw the balance over the year
    python: df.plot(x='Date', y='Balance', legend=False, title='Balance over the year', xlabel='Date', ylabel='Balance')
  - ask: what's my credit score
    say: A bank statement doesn't show a credit score, so I can't tell from this file.
- - ask: split amount into Money in and Money out, both positive
    python: |
      df['Money in'] = df['Amount'].clip(lower=0)
      df['Money out'] = df['Amount'].clip(upper=0).abs()
    say: I added Money in and Money out, with zero where one doesn't apply.
  - ask: monthly bars of the two
    python: df.groupby(df['Date'].dt.to_period('M'))[['Money in', 'Money out']].sum().plot.bar(title='Money in and out by month', xlabel='Month', ylabel='Amount')
  - ask: which months did I spend more than came in
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df GROUP BY month HAVING SUM(Amount) < 0 ORDER BY month
  - ask: the worst of them?
    sql: SELECT strftime(Date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(Amount) LIMIT 1
  - ask: ugh ok. thank you
    say: You're welcome.
- - ask: How much went to Streamly?
    slip: SELECT -SUM(Amount) FROM df WHERE Description = 'Streamly'
    sql: SELECT -SUM(Amount) FROM df WHERE Description = 'DD STREAMLY'
  - ask: second half of the year only
    sql: SELECT -SUM(Amount) FROM df WHERE Description = 'DD STREAMLY' AND month(Date) > 6
  - ask: any big purchases? list them
    sql: |
      -- Assuming "big" means more than triple the average card payment
      SELECT * FROM df WHERE Description LIKE 'CARD%' AND Amount < 3 * (SELECT AVG(Amount) FROM df WHERE Description LIKE 'CARD%') ORDER BY Amount
  - ask: no, just anything over 100 going out
    sql: SELECT * FROM df WHERE Amount < -100 ORDER BY Amount
  - ask: download
    python: answer.to_csv('large_payments.csv', index=False)
