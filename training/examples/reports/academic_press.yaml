files:
  press.db/Titles:
    columns:
      TitleID: serial()
      Name: [Salt Roads, Tidal Physics, The Quiet Census, Logic Primer, River Law, Glass Empires, Cell Signals, Old Maps]
      Subject: [History, Science, Society, Science, Society, History, Science, History]
      ListPrice: [28, 54, 32, 24.5, 68, 35, 72, 45]
  press.db/Shops:
    rows: 12
    columns:
      ShopID: serial(40)
      Name: fake('last_name') + ' Books'
      Country: pick('UK', 'Ireland', 'Canada')
  press.db/Orders:
    rows: 260
    columns:
      OrderID: serial(1000)
      Buyer: key('press.db/Shops', 'ShopID')
      Placed: dates('2024-01-04', '2025-12-15')
      State: pick('Shipped', 'Returned', 'Draft', weights=[12, 1, 1])
  press.db/OrderLines:
    rows: 560
    columns:
      OrderRef: key('press.db/Orders', 'OrderID', 1)
      Book: key('press.db/Titles', 'TitleID')
      Copies: ints(1, 25)
conversations:
- - ask: List our three top titles by sales value, with the value.
    sql: SELECT t.Name, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book GROUP BY t.Name ORDER BY sales DESC LIMIT 3
  - ask: Count shipped orders only.
    sql: SELECT t.Name, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef WHERE o.State = 'Shipped' GROUP BY t.Name ORDER BY sales DESC LIMIT 3
  - ask: The same for Canada.
    sql: SELECT t.Name, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef JOIN shops s ON s.ShopID = o.Buyer WHERE o.State = 'Shipped' AND s.Country = 'Canada' GROUP BY t.Name ORDER BY sales DESC LIMIT 3
  - ask: Rank by copies instead.
    sql: SELECT t.Name, SUM(l.Copies) AS copies FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef JOIN shops s ON s.ShopID = o.Buyer WHERE o.State = 'Shipped' AND s.Country = 'Canada' GROUP BY t.Name ORDER BY copies DESC LIMIT 3
  - ask: Export it.
    python: answer.to_csv('top_titles_canada.csv', index=False)
- - ask: average order value
    sql: SELECT SUM(l.Copies * t.ListPrice) / COUNT(DISTINCT l.OrderRef) AS avg_order_value FROM orderlines l JOIN titles t ON t.TitleID = l.Book
  - ask: per country
    slip: SELECT s.Country, SUM(l.Copies * t.ListPrice) / COUNT(DISTINCT l.OrderRef) AS avg_order_value FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN shops s ON s.ShopID = l.Buyer GROUP BY s.Country ORDER BY avg_order_value DESC
    sql: SELECT s.Country, SUM(l.Copies * t.ListPrice) / COUNT(DISTINCT l.OrderRef) AS avg_order_value FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef JOIN shops s ON s.ShopID = o.Buyer GROUP BY s.Country ORDER BY avg_order_value DESC
  - ask: histogram of the order values
    python: |
      data = sql("""SELECT l.OrderRef, SUM(l.Copies * t.ListPrice) AS order_value FROM orderlines l JOIN titles t ON t.TitleID = l.Book GROUP BY l.OrderRef""")
      data['order_value'].plot.hist(bins=20, title='Order values', xlabel='Order value', ylabel='Orders')
- - ask: Pie of sales by subject
    python: |
      data = sql("""SELECT t.Subject, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book GROUP BY t.Subject""")
      data.set_index('Subject')['sales'].plot.pie(title='Sales by subject', ylabel='', autopct='%.0f%%')
  - ask: for 2025, and no drafts or returns
    python: |
      data = sql("""SELECT t.Subject, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef WHERE year(o.Placed) = 2025 AND o.State = 'Shipped' GROUP BY t.Subject""")
      data.set_index('Subject')['sales'].plot.pie(title='Sales by subject, 2025', ylabel='', autopct='%.0f%%')
  - ask: "Board pack in Excel with the same filter: sales by subject, by shop, by quarter, a sheet each"
    python: |
      by_subject = sql("""SELECT t.Subject, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef WHERE year(o.Placed) = 2025 AND o.State = 'Shipped' GROUP BY t.Subject ORDER BY sales DESC""")
      by_shop = sql("""SELECT s.Name, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef JOIN shops s ON s.ShopID = o.Buyer WHERE year(o.Placed) = 2025 AND o.State = 'Shipped' GROUP BY s.Name ORDER BY sales DESC""")
      by_quarter = sql("""SELECT quarter(o.Placed) AS quarter, SUM(l.Copies * t.ListPrice) AS sales FROM orderlines l JOIN titles t ON t.TitleID = l.Book JOIN orders o ON o.OrderID = l.OrderRef WHERE year(o.Placed) = 2025 AND o.State = 'Shipped' GROUP BY quarter ORDER BY quarter""")
      save_workbook('board_pack.xlsx', {'By subject': by_subject, 'By shop': by_shop, 'By quarter': by_quarter})
  - ask: Has any title never been ordered? Name it
    sql: SELECT t.Name FROM titles t LEFT JOIN orderlines l ON l.Book = t.TitleID WHERE l.Book IS NULL
