files:
  orders.json:
    rows: 60
    columns:
      id: serial(701)
      customer: "[{'name': name, 'area': area} for name, area in zip(fake('first_name'), pick('Docks', 'Hillside', 'Old Town'))]"
      items: "[[{'pizza': ['Margherita', 'Diavola', 'Funghi', 'Marinara'][k], 'qty': int(rng.integers(1, 4)), 'price': [9, 12, 11, 8][k]} for k in rng.choice(4, size, replace=False)] for size in ints(1, 3)]"
conversations:
- - ask: Which pizza do we sell the most of?
    sql: SELECT pizza FROM items GROUP BY pizza ORDER BY SUM(qty) DESC LIMIT 1
  - ask: revenue by neighbourhood
    sql: SELECT o."customer.area", SUM(i.qty * i.price) AS revenue FROM items i JOIN df o ON o.id = i.parent_id GROUP BY o."customer.area" ORDER BY revenue DESC
- - ask: how many orders went to Hillside
    slip: SELECT COUNT(*) FROM df WHERE district = 'Hillside'
    sql: SELECT COUNT(*) FROM df WHERE "customer.area" = 'Hillside'
- - ask: Flatten this into a CSV, one line per item with the customer's details on it
    python: |
      data = sql("""SELECT o.*, i.pizza, i.qty, i.price FROM items i JOIN df o ON o.id = i.parent_id""")
      data.to_csv('order_lines.csv', index=False)
- - ask: what's the average order worth?
    sql: SELECT SUM(qty * price) / COUNT(DISTINCT parent_id) FROM items
