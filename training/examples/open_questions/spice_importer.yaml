files:
  products.csv:
    columns:
      sku: serial(1, 'SP{:02}')
      product: [Saffron, Cumin, Paprika, Cardamom, Sumac, Black pepper]
      list_price: [48, 9, 8, 26, 6, 14]
      unit_cost: [30, 5, 5, 17, 5.8, 8]
  order_lines.csv:
    rows: 2200
    columns:
      order_date: dates('2023-01-01', '2025-12-31')
      buyer: pick('Tiffin House', 'Deli Verde', 'Casa Mora', 'Bazaar Foods', 'Olive & Rye')
      sku: key('products.csv', 'sku', 1)
      packs: ints(4, 14) + 2 * (df.order_date.dt.year - 2023)
    then: df = df[~((df.sku == 'SP01') & df.order_date.between('2025-04-08', '2025-06-30'))]
conversations:
- - ask: Could you explain the fall in revenue in the second quarter of 2025?
    python: |
      data = sql("""SELECT o.order_date, o.buyer, p.product, o.packs * p.list_price AS revenue FROM order_lines o JOIN products p ON p.sku = o.sku""")
      print(explain_change(data, 'revenue', 'order_date', '2025Q2'))
    say: Saffron explains it. Revenue at list prices fell 16.1% from the first quarter, by 6,371, while Saffron alone dropped from 10,272 to 1,488.
- - ask: Which lines aren't earning their keep?
    python: print(sql("""SELECT p.product, ROUND(SUM(o.packs * (p.list_price - p.unit_cost))) AS profit FROM order_lines o JOIN products p ON p.sku = o.sku GROUP BY p.product ORDER BY profit"""))
    say: Sumac, which made only 633 in profit at list prices. The next lowest is Cumin with 11,440, and the best is Cardamom with 49,932.
  - ask: What profit are we looking at for the next two quarters?
    python: |
      data = sql("""SELECT o.order_date, o.packs * (p.list_price - p.unit_cost) AS profit FROM order_lines o JOIN products p ON p.sku = o.sku""")
      print(forecast(data, 'order_date', 'profit', 2, every='quarter'))
    say: About 14,600 in the first quarter of 2026 (11,800 to 17,400), and about 15,000 in the second (12,000 to 17,900).
- - ask: are we growing
    python: print(sql("""SELECT year(o.order_date) AS year, SUM(o.packs * p.list_price) AS revenue FROM order_lines o JOIN products p ON p.sku = o.sku GROUP BY year ORDER BY year"""))
    say: Yes. Revenue at list prices rose each year, from 120,141 in 2023 to 140,500 in 2024 and 154,617 in 2025.
  - ask: faster than our competitors?
    say: These files hold only your own products and orders. I would need competitors' or market figures to compare.
- - ask: Average revenue per buyer in 2025
    sql: SELECT SUM(o.packs * p.list_price) / COUNT(DISTINCT o.buyer) FROM order_lines o JOIN products p ON p.sku = o.sku WHERE year(o.order_date) = 2025
- - ask: Quelle part du chiffre d'affaires vient du safran, en % ?
    sql: SELECT 100.0 * SUM(o.packs * p.list_price) FILTER (WHERE p.product = 'Saffron') / SUM(o.packs * p.list_price) FROM order_lines o JOIN products p ON p.sku = o.sku
- - ask: Give the order lines a once-over, any problems?
    python: print(profile(order_lines))
    say: "Just one: 15 of the 2,189 rows are duplicates, which could be repeat orders or double entries. Nothing is missing, and packs stay between 4 and 18."
