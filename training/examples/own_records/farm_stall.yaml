files:
  stall.xlsx/Produce:
    columns:
      Item:
      - Eggs
      - Honey
      - Jam
      - Cider
      - Cheese
      Price (£):
      - 2.4
      - 6.5
      - 3.75
      - 4.2
      - 7.95
      In Stock:
      - 12
      - 30
      - 4
      - 50
      - 6
      Min Stock:
      - 20
      - 10
      - 8
      - 24
      - 5
  stall.xlsx/Sold:
    rows: 200
    columns:
      Date: dates('2025-01-04','2025-12-20')
      Item: key('stall.xlsx/Produce','Item',1)
      Qty: ints(1,9)
conversations:
- - ask: what were my takings
    sql: SELECT ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item
  - ask: and how many units is that
    sql: SELECT SUM(Qty) AS units FROM sold
  - ask: takings by quarter
    sql: SELECT quarter(s.Date) AS quarter, ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item GROUP BY quarter ORDER BY quarter
  - ask: what's running under its minimum?
    sql: SELECT Item, "In Stock", "Min Stock" FROM produce WHERE "In Stock" < "Min Stock"
  - ask: put the quarterly ones in a csv
    python: |
      data = sql("""SELECT quarter(s.Date) AS quarter, ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item GROUP BY quarter ORDER BY quarter""")
      data.to_csv('takings_by_quarter.csv', index=False)
- - ask: how much did the honey bring in
    sql: SELECT ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item WHERE s.Item = 'Honey'
  - ask: just saturdays
    sql: SELECT ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item WHERE s.Item = 'Honey' AND dayname(s.Date) = 'Saturday'
  - ask: chart what each thing took, all days
    python: |
      data = sql("""SELECT s.Item, ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item GROUP BY s.Item ORDER BY takings DESC""")
      data.plot.bar(x='Item', y='takings', title='Takings by item', ylabel='Takings (£)', legend=False)
  - ask: which customer buys most
    say: The sheets have no customer column, so I can't tell who bought what.
- - ask: whats my stock worth
    sql: SELECT ROUND(SUM("In Stock" * "Price (£)"), 2) AS stock_value FROM produce
  - ask: where is the minimum higher than what I've got
    sql: SELECT Item, "In Stock", "Min Stock" FROM produce WHERE "Min Stock" > "In Stock"
  - ask: sum up so far
    say: Your stock is worth £496.50. Eggs (12 against a minimum of 20) and jam (4 against 8) are running low.
  - ask: weeks where I took over 130 quid
    sql: SELECT date_trunc('week', s.Date) AS week, ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item GROUP BY week HAVING takings > 130 ORDER BY week
- - ask: how many units of cheese went
    sql: SELECT SUM(Qty) AS units FROM sold WHERE Item = 'Cheese'
  - ask: what's that worth
    sql: SELECT ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item WHERE s.Item = 'Cheese'
  - ask: month by month
    sql: SELECT strftime(s.Date, '%Y-%m') AS month, ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item WHERE s.Item = 'Cheese' GROUP BY month ORDER BY month
  - ask: what have I got more than the minimum of
    sql: SELECT Item, "In Stock", "Min Stock" FROM produce WHERE "In Stock" > "Min Stock"
  - ask: line chart of the cheese months
    python: |
      data = sql("""SELECT strftime(s.Date, '%Y-%m') AS month, ROUND(SUM(s.Qty * p."Price (£)"), 2) AS takings FROM sold s JOIN produce p ON p.Item = s.Item WHERE s.Item = 'Cheese' GROUP BY month ORDER BY month""")
      data.plot.line(x='month', y='takings', title='Cheese takings by month', ylabel='Takings (£)', legend=False)
