files:
  buyers.csv:
    rows: 30
    columns:
      buyer_id: serial(101)
      firm: fake('company', 'en_GB')
      county: pick('Kent', 'Surrey', 'Essex', 'Devon')
      trade: pick('landscaper', 'garden centre', 'council')
  plants.csv:
    columns:
      sku: serial(1, 'PL{:02}')
      plant: [Lavender, Box, Hosta, Yew, Foxglove, Salvia, Beech, Camellia, Fern]
      kind: [shrub, hedging, perennial, hedging, perennial, perennial, hedging, shrub, perennial]
      unit_price: [4.5, 8.2, 5.1, 14.0, 3.2, 4.1, 6.75, 18.5, 5.9]
  orders.csv:
    rows: 140
    columns:
      order_no: serial(5000)
      buyer_id: key('buyers.csv', 'buyer_id')
      placed: dates('2025-01-06', '2025-10-30')
      carriage: ints(10, 60)
  order_lines.csv:
    rows: 360
    columns:
      order_no: key('orders.csv', 'order_no', 1)
      sku: key('plants.csv', 'sku')
      qty: ints(5, 120)
    then: df = df.drop_duplicates(['order_no', 'sku']).sort_values('order_no')
conversations:
- - ask: What were our total plant sales?
    sql: SELECT SUM(l.qty * p.unit_price) FROM order_lines l JOIN plants p ON p.sku = l.sku
  - ask: just hedging
    sql: SELECT SUM(l.qty * p.unit_price) FROM order_lines l JOIN plants p ON p.sku = l.sku WHERE p.kind = 'hedging'
- - ask: which plant has nobody ordered
    sql: SELECT plant FROM plants WHERE sku NOT IN (SELECT sku FROM order_lines)
- - ask: How many of our customers are in Kent?
    sql: SELECT COUNT(*) FROM buyers WHERE county = 'Kent'
- - ask: Who has spent the most with us on plants?
    sql: SELECT b.firm FROM buyers b JOIN orders o ON o.buyer_id = b.buyer_id JOIN order_lines l ON l.order_no = o.order_no JOIN plants p ON p.sku = l.sku GROUP BY b.buyer_id, b.firm ORDER BY SUM(l.qty * p.unit_price) DESC LIMIT 1
- - ask: total delivery charges in March
    sql: SELECT SUM(carriage) FROM orders WHERE month(placed) = 3
- - ask: Number of orders per county
    sql: SELECT b.county, COUNT(*) AS orders FROM orders o JOIN buyers b ON b.buyer_id = o.buyer_id GROUP BY b.county ORDER BY orders DESC
  - ask: only landscapers please
    sql: SELECT b.county, COUNT(*) AS orders FROM orders o JOIN buyers b ON b.buyer_id = o.buyer_id WHERE b.trade = 'landscaper' GROUP BY b.county ORDER BY orders DESC
- - ask: How many orders had both lavender and salvia on them?
    sql: SELECT COUNT(*) FROM (SELECT l.order_no FROM order_lines l JOIN plants p ON p.sku = l.sku WHERE p.plant IN ('Lavender', 'Salvia') GROUP BY l.order_no HAVING COUNT(DISTINCT p.plant) = 2)
- - ask: how many hostas have we shifted
    sql: SELECT SUM(l.qty) FROM order_lines l JOIN plants p ON p.sku = l.sku WHERE p.plant = 'Hosta'
- - ask: What profit do we make on a yew?
    say: The files have each plant's selling price but not what it costs you, so I can't work out a profit.
- - ask: What's the average order worth, leaving out carriage?
    sql: SELECT SUM(l.qty * p.unit_price) / COUNT(DISTINCT l.order_no) FROM order_lines l JOIN plants p ON p.sku = l.sku
- - ask: List the firms that have yet to place an order.
    sql: SELECT firm FROM buyers WHERE buyer_id NOT IN (SELECT buyer_id FROM orders)
- - ask: dearest thing we grow?
    sql: SELECT plant FROM plants ORDER BY unit_price DESC LIMIT 1
- - ask: How much carriage did we charge on orders that included hedging?
    sql: SELECT SUM(carriage) FROM orders WHERE order_no IN (SELECT l.order_no FROM order_lines l JOIN plants p ON p.sku = l.sku WHERE p.kind = 'hedging')
- - ask: Has any council ordered from us since the start of September 2025?
    sql: SELECT COUNT(*) > 0 FROM orders o JOIN buyers b ON b.buyer_id = o.buyer_id WHERE b.trade = 'council' AND o.placed >= '2025-09-01'
- - ask: Monthly plant revenue
    sql: SELECT strftime(o.placed, '%Y-%m') AS month, SUM(l.qty * p.unit_price) AS revenue FROM orders o JOIN order_lines l ON l.order_no = o.order_no JOIN plants p ON p.sku = l.sku GROUP BY month ORDER BY month
- - ask: customers with 8 or more orders
    sql: SELECT b.firm FROM buyers b JOIN orders o ON o.buyer_id = b.buyer_id GROUP BY b.buyer_id, b.firm HAVING COUNT(*) >= 8
- - ask: What's our best plant?
    sql: |
      -- Assuming "best" means most revenue
      SELECT p.plant FROM order_lines l JOIN plants p ON p.sku = l.sku GROUP BY p.plant ORDER BY SUM(l.qty * p.unit_price) DESC LIMIT 1
  - ask: I meant by number sold
    sql: SELECT p.plant FROM order_lines l JOIN plants p ON p.sku = l.sku GROUP BY p.plant ORDER BY SUM(l.qty) DESC LIMIT 1
- - ask: How many different customers bought something in June?
    sql: SELECT COUNT(DISTINCT buyer_id) FROM orders WHERE month(placed) = 6
- - ask: Did Essex order more often than Devon?
    sql: SELECT COUNT(*) FILTER (b.county = 'Essex') > COUNT(*) FILTER (b.county = 'Devon') FROM orders o JOIN buyers b ON b.buyer_id = o.buyer_id
