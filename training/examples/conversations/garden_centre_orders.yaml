files:
  products.csv:
    columns:
      sku: serial(1, 'G{:02}')
      product: [Lavender, Olive tree, Compost 40L, Trowel, Hose reel, Tulip bulbs, Bird feeder, Terracotta pot, Rose bush, Secateurs, Bark chips, Water butt]
      aisle: [Plants, Plants, Soil, Tools, Tools, Plants, Decor, Decor, Plants, Tools, Soil, Tools]
      buy_price: [2.4, 28, 3.1, 4.2, 21, 1.9, 5.5, 3.8, 7.2, 9.4, 3.6, 24]
      sell_price: [5.99, 59, 6.5, 8.99, 39, 4.5, 12.99, 9.5, 15.99, 17.5, 7, 42]
  orders.csv:
    rows: 300
    columns:
      order_no: serial(5001)
      placed: dates('2025-02-01', '2025-10-31')
      fulfilment: pick('Collect', 'Home delivery')
      status: pick('complete', 'refunded', weights=[12, 1])
  order_lines.csv:
    rows: 760
    columns:
      order_no: pd.concat([tables['orders.csv'].order_no, key('orders.csv', 'order_no')]).head(n).sort_values().values
      sku: key('products.csv', 'sku', 0.92)
      qty: ints(1, 6)
conversations:
- - ask: what's our top seller
    sql: |
      -- Assuming "top seller" means the most units sold
      SELECT p.product FROM order_lines l JOIN products p ON p.sku = l.sku GROUP BY p.product ORDER BY SUM(l.qty) DESC LIMIT 1
  - ask: I was thinking profit
    sql: SELECT p.product FROM order_lines l JOIN products p ON p.sku = l.sku GROUP BY p.product ORDER BY SUM(l.qty * (p.sell_price - p.buy_price)) DESC LIMIT 1
  - ask: full ranking with the amounts, no refunds
    sql: SELECT p.product, SUM(l.qty * (p.sell_price - p.buy_price)) AS profit FROM order_lines l JOIN products p ON p.sku = l.sku JOIN orders o ON o.order_no = l.order_no WHERE o.status <> 'refunded' GROUP BY p.product ORDER BY profit DESC
  - ask: add a running % of the total
    python: answer = answer.assign(running_pct=100 * answer['profit'].cumsum() / answer['profit'].sum())
  - ask: pareto chart of that
    python: |
      ax = answer.plot.bar(x='product', y='profit', legend=False, title='Profit by product', xlabel='Product', ylabel='Profit')
      right = ax.twinx()
      right.plot(answer['running_pct'], color='red', marker='o')
      right.set(ylabel='Running total (%)', ylim=(0, 105))
  - ask: table to excel
    python: save_workbook('profit_by_product.xlsx', answer)
- - ask: Average basket value?
    sql: SELECT SUM(l.qty * p.sell_price) / COUNT(DISTINCT l.order_no) FROM order_lines l JOIN products p ON p.sku = l.sku
  - ask: delivery vs pickup
    sql: SELECT o.fulfilment, SUM(l.qty * p.sell_price) / COUNT(DISTINCT o.order_no) AS avg_basket FROM orders o JOIN order_lines l ON l.order_no = o.order_no JOIN products p ON p.sku = l.sku GROUP BY o.fulfilment ORDER BY avg_basket DESC
  - ask: Put each order's value on the orders table
    python: |
      totals = sql('SELECT l.order_no, SUM(l.qty * p.sell_price) AS order_value FROM order_lines l JOIN products p ON p.sku = l.sku GROUP BY l.order_no')
      orders = orders.merge(totals, on='order_no', how='left')
    say: The orders table now has an order_value column.
  - ask: how many are over 200
    sql: SELECT COUNT(*) FROM orders WHERE order_value > 200
  - ask: histogram, in steps of 50
    python: orders['order_value'].plot.hist(bins=np.arange(0, orders['order_value'].max() + 50, 50), title='Order values', xlabel='Order value', ylabel='Orders')
- - ask: Pie chart of takings by aisle
    python: |
      data = sql('SELECT p.aisle, SUM(l.qty * p.sell_price) AS takings FROM order_lines l JOIN products p ON p.sku = l.sku GROUP BY p.aisle')
      data.set_index('aisle')['takings'].plot.pie(autopct='%1.0f%%', title='Takings by aisle', ylabel='')
  - ask: for May only
    python: |
      data = sql('SELECT p.aisle, SUM(l.qty * p.sell_price) AS takings FROM order_lines l JOIN products p ON p.sku = l.sku JOIN orders o ON o.order_no = l.order_no WHERE month(o.placed) = 5 GROUP BY p.aisle')
      data.set_index('aisle')['takings'].plot.pie(autopct='%1.0f%%', title='Takings by aisle in May', ylabel='')
  - ask: can I get the data from that chart as csv
    python: data.to_csv('may_takings_by_aisle.csv', index=False)
  - ask: how many olive trees are left in stock
    say: The files show what was sold but not stock levels, so I can't tell how many are left.
  - ask: how many did we sell then
    sql: SELECT SUM(l.qty) FROM order_lines l JOIN products p ON p.sku = l.sku WHERE p.product = 'Olive tree'
- - ask: Hello! First time using this.
    say: Welcome! Ask about your products and orders in your own words, and I'll work out the answer, draw a chart or save a file.
  - ask: ok, add a margin % to the price list
    python: products['margin_pct'] = 100 * (products['sell_price'] - products['buy_price']) / products['sell_price']
    say: I added margin_pct, which is the profit as a percentage of the selling price.
  - ask: which are under 50
    sql: SELECT product FROM products WHERE margin_pct < 50
  - ask: raise their price by 5%
    python: |
      low = products['margin_pct'] < 50
      products.loc[low, 'sell_price'] = (products.loc[low, 'sell_price'] * 1.05).round(2)
      products['margin_pct'] = 100 * (products['sell_price'] - products['buy_price']) / products['sell_price']
    say: I raised 4 prices by 5% and updated their margins.
  - ask: any still under?
    sql: SELECT COUNT(*) > 0 FROM products WHERE margin_pct < 50
  - ask: Customer version of the price list in markdown, so no costs or margins
    python: products[['product', 'aisle', 'sell_price']].to_markdown('price_list.md', index=False)
