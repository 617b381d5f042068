files:
  yarn.db/customer:
    rows: 500
    columns:
      id: serial()
      found_via: pick('Instagram', 'Craft fair', 'Search', 'Magazine', weights=[8, 4, 6, 1])
      country: pick('UK', 'Ireland', 'Norway', weights=[5, 2, 3])
  yarn.db/purchase:
    rows: 1400
    columns:
      id: serial(5001)
      customer_id: key('yarn.db/customer', 'id', 0.95)
      placed: dates('2024-01-01', '2025-12-31')
    then: |
      abroad = tables['yarn.db/customer'].query("country == 'Norway'").id
      df = df[~(df.customer_id.isin(abroad) & df.placed.between('2025-07-05', '2025-09-30'))]
  yarn.db/purchase_item:
    rows: 3600
    columns:
      purchase_id: np.resize(tables['yarn.db/purchase'].id, n)
      fibre: pick('Merino', 'Alpaca', 'Cotton', 'Mohair')
      skeins: ints(1, 5)
      price: df.fibre.map({'Merino':9.5, 'Alpaca':12, 'Cotton':4.5, 'Mohair':14})
conversations:
- - ask: Hiya! Q3 2025 felt really slow, can you work out what changed?
    python: |
      data = sql("""SELECT p.placed, c.country, c.found_via, i.fibre, i.skeins * i.price AS sales FROM purchase_item i JOIN purchase p ON p.id = i.purchase_id JOIN customer c ON c.id = p.customer_id""")
      print(explain_change(data, 'sales', 'placed', '2025Q3'))
    say: Sales to Norway almost stopped, falling from 3,246 in Q2 to 139. Total sales were down 30.1%, and Norway accounts for 89.1% of the drop.
- - ask: Where should I put my marketing energy?
    python: print(sql("""SELECT c.found_via, ROUND(SUM(i.skeins * i.price)) AS sales FROM purchase_item i JOIN purchase p ON p.id = i.purchase_id JOIN customer c ON c.id = p.customer_id GROUP BY c.found_via ORDER BY sales DESC"""))
    say: Instagram brings the most, with 45,598 in sales, followed by Search with 34,376. Magazine brings the least, 6,132.
  - ask: what's my return on ad spend
    say: The database shows how customers found you, but not what you spent on advertising. With the spend for each channel I could work it out.
- - ask: What's my average order worth?
    sql: SELECT SUM(skeins * price) / COUNT(DISTINCT purchase_id) FROM purchase_item
  - ask: How many people have ordered more than once?
    sql: SELECT COUNT(*) FROM (SELECT customer_id FROM purchase GROUP BY customer_id HAVING COUNT(*) > 1)
  - ask: and orders per customer?
    sql: SELECT COUNT(*) / COUNT(DISTINCT customer_id) FROM purchase
- - ask: How many skeins of merino am I likely to sell next quarter?
    python: |
      data = sql("""SELECT p.placed, i.skeins FROM purchase_item i JOIN purchase p ON p.id = i.purchase_id WHERE i.fibre = 'Merino'""")
      print(forecast(data, 'placed', 'skeins', 1, every='quarter'))
    say: About 307 skeins in the first quarter of 2026, with a wide range of 106 to 507.
- - ask: Tell me about my customer list
    python: print(profile(customer))
    say: It has 500 customers, with their country and how they found you. Most are in the UK (279), and Instagram brought the most (202). Nothing is missing or duplicated.
