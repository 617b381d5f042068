files:
  statement.csv:
    rows: 520
    columns:
      Date: dates('2024-01-01', '2025-06-30')
      Payee: pick('Greenway Market', 'Volt Energy', 'CityRail', 'Streamly', 'Luigi Pizza', 'Corner Grocer', 'Arden Payroll', weights=[8, 1, 5, 1, 3, 5, 1])
      Category: >-
        df.Payee.map({'Greenway Market': 'Groceries', 'Corner Grocer': 'Groceries', 'Volt Energy': 'Bills', 'CityRail': 'Transport', 'Streamly': 'Bills', 'Luigi Pizza': 'Eating out', 'Arden Payroll': 'Salary'})
      Amount: (-skewed(38)).where(df.Category != 'Salary', normal(1250, 90, 2))
conversations:
- - ask: how much have i spent on food shopping
    sql: SELECT -SUM(Amount) FROM df WHERE Category = 'Groceries'
  - ask: and on restaurants
    sql: SELECT -SUM(Amount) FROM df WHERE Category = 'Eating out'
- - ask: Total money in during 2024?
    sql: SELECT SUM(Amount) FROM df WHERE Amount > 0 AND year(Date) = 2024
- - ask: Where does most of my money go? Just the category.
    sql: SELECT Category FROM df WHERE Amount < 0 GROUP BY Category ORDER BY SUM(Amount) LIMIT 1
- - ask: How big was my largest single payment out?
    sql: SELECT -MIN(Amount) FROM df
  - ask: who was it to?
    sql: SELECT Payee FROM df ORDER BY Amount LIMIT 1
- - ask: Show money in and money out for each month of 2025
    sql: SELECT strftime(Date, '%Y-%m') AS month, SUM(GREATEST(Amount, 0)) AS money_in, -SUM(LEAST(Amount, 0)) AS money_out FROM df WHERE year(Date) = 2025 GROUP BY 1 ORDER BY 1
- - ask: In which months did I spend more than came in?
    sql: SELECT strftime(Date, '%Y-%m') FROM df GROUP BY 1 HAVING SUM(Amount) < 0 ORDER BY 1
- - ask: What's my balance right now?
    say: The statement lists payments in and out but no opening or running balance, so I can't tell. I can give the net change over the period.
- - ask: Am I up overall across this statement?
    sql: SELECT SUM(Amount) > 0 FROM df
- - ask: running total of my net cash flow, month by month
    sql: SELECT strftime(Date, '%Y-%m') AS month, SUM(SUM(Amount)) OVER (ORDER BY month) AS running_total FROM df GROUP BY 1 ORDER BY 1
- - ask: avg monthly outgoings
    sql: SELECT -SUM(Amount) / COUNT(DISTINCT strftime(Date, '%Y-%m')) FROM df WHERE Amount < 0
- - ask: Did I get paid in March 2025?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Category = 'Salary' AND strftime(Date, '%Y-%m') = '2025-03'
- - ask: What percentage of my pay goes on getting around?
    sql: SELECT -100 * SUM(Amount) FILTER (Category = 'Transport') / SUM(Amount) FILTER (Category = 'Salary') FROM df
- - ask: How many times did I get pizza at the weekend
    sql: SELECT COUNT(*) FROM df WHERE Payee = 'Luigi Pizza' AND isodow(Date) >= 6
- - ask: what did I spend last month
    sql: |
      -- Assuming "last month" means the latest month on the statement
      SELECT -SUM(Amount) FROM df WHERE Amount < 0 AND strftime(Date, '%Y-%m') = '2025-06'
- - ask: Do I spend more at Corner Grocer than at Greenway?
    sql: SELECT -SUM(Amount) FILTER (Payee = 'Corner Grocer') > -SUM(Amount) FILTER (Payee = 'Greenway Market') FROM df
- - ask: List any payments out of more than 200 to Streamly
    sql: SELECT * FROM df WHERE Payee = 'Streamly' AND Amount < -200
    say: There are no payments of more than 200 to Streamly.
- - ask: Who do I pay bills to?
    sql: SELECT DISTINCT Payee FROM df WHERE Category = 'Bills'
- - ask: Has a train fare ever cost me over 250?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Payee = 'CityRail' AND Amount < -250
