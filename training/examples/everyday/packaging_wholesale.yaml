files:
  Order Lines.xlsx:
    rows: 700
    columns:
      Order No: ints(5001, 5260).sort_values(ignore_index=True)
      Order Date: pd.Timestamp('2025-01-02') + pd.to_timedelta(df['Order No'] - 5001, 'D')
      Customer: (df['Order No'] ** 3 // 11 % 7).map(dict(enumerate(['Brill Foods', 'Oakum Ltd', 'Tessel Print', 'Varga Wines', 'Nook Books', 'Pemberly Tea', 'Halden Toys'])))
      Product: pick('Mailer box', 'Bubble wrap', 'Tape', 'Pallet film', 'Labels')
      Cases: ints(1, 60)
      Case Price: normal(24, 5, 2)
      Disc %: pick(0, 5, 10, 15)
      Case Cost: (df['Case Price'] * reals(0.55, 0.92)).round(2)
conversations:
- - ask: What's our total profit?
    sql: SELECT SUM(Cases * ("Case Price" * (1 - "Disc %" / 100) - "Case Cost")) FROM df
  - ask: split it by product
    sql: SELECT Product, SUM(Cases * ("Case Price" * (1 - "Disc %" / 100) - "Case Cost")) AS profit FROM df GROUP BY Product ORDER BY profit DESC
- - ask: gross margin % on tape
    sql: SELECT 100 * (1 - SUM(Cases * "Case Cost") / SUM(Cases * "Case Price" * (1 - "Disc %" / 100))) FROM df WHERE Product = 'Tape'
- - ask: How many orders have we had?
    sql: SELECT COUNT(DISTINCT "Order No") FROM df
- - ask: Average order value, net of discount
    sql: SELECT SUM(Cases * "Case Price" * (1 - "Disc %" / 100)) / COUNT(DISTINCT "Order No") FROM df
- - ask: Who is the most profitable account?
    sql: SELECT Customer FROM df GROUP BY Customer ORDER BY SUM(Cases * ("Case Price" * (1 - "Disc %" / 100) - "Case Cost")) DESC LIMIT 1
- - ask: Did we sell anything at a loss?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Case Price" * (1 - "Disc %" / 100) < "Case Cost"
  - ask: show me those lines
    sql: SELECT * FROM df WHERE "Case Price" * (1 - "Disc %" / 100) < "Case Cost"
- - ask: net sales by month
    sql: SELECT strftime("Order Date", '%Y-%m') AS month, SUM(Cases * "Case Price" * (1 - "Disc %" / 100)) AS net_sales FROM df GROUP BY 1 ORDER BY 1
- - ask: Which order numbers came to more than 250 cases altogether?
    slip: SELECT "Order No" FROM df WHERE SUM(Cases) > 250 GROUP BY "Order No"
    sql: SELECT "Order No" FROM df GROUP BY "Order No" HAVING SUM(Cases) > 250
- - ask: When did Nook Books last order from us?
    sql: SELECT MAX("Order Date") FROM df WHERE Customer = 'Nook Books'
- - ask: What was the cost of the goods we sold in Q2?
    sql: SELECT SUM(Cases * "Case Cost") FROM df WHERE quarter("Order Date") = 2
- - ask: Has every customer bought labels at some point?
    sql: SELECT COUNT(DISTINCT Customer) FILTER (Product = 'Labels') = COUNT(DISTINCT Customer) FROM df
- - ask: Which sales rep gives the biggest discounts?
    say: The order lines don't name a sales rep, so I can't tell. I can compare discounts by customer or product.
- - ask: volume-weighted average list price of a case of bubble wrap
    sql: SELECT SUM(Cases * "Case Price") / SUM(Cases) FROM df WHERE Product = 'Bubble wrap'
- - ask: What fraction of all cases went to Varga Wines?
    sql: SELECT SUM(Cases) FILTER (Customer = 'Varga Wines') / SUM(Cases) FROM df
  - ask: And to Oakum?
    sql: SELECT SUM(Cases) FILTER (Customer = 'Oakum Ltd') / SUM(Cases) FROM df
- - ask: does brill foods get more than 10% off on average
    sql: SELECT AVG("Disc %") > 10 FROM df WHERE Customer = 'Brill Foods'
- - ask: Give me the three highest case prices.
    sql: SELECT "Case Price" FROM df ORDER BY "Case Price" DESC LIMIT 3
- - ask: Is there an order with more than six lines on it?
    sql: SELECT COUNT(*) > 0 FROM (SELECT "Order No" FROM df GROUP BY "Order No" HAVING COUNT(*) > 6)
