files:
  spending.csv:
    rows: 650
    columns:
      spent_on: dates('2024-07-01', '2025-12-31')
      paid_by: pick('Jo', 'Nils', 'Amara', 'Theo')
      category: pick('Groceries', 'Cleaning', 'Repairs', 'Drinks', 'Furniture')
      shop: pick('Supermarket', 'Online', 'Corner shop')
      cost: skewed(22)
conversations:
- - ask: what do we spend the most on
    sql: SELECT category FROM df GROUP BY category ORDER BY SUM(cost) DESC LIMIT 1
- - ask: what was our biggest expense, the single one i mean
    sql: SELECT spent_on, category, cost FROM df ORDER BY cost DESC LIMIT 1
- - ask: who's paid the least so far
    sql: SELECT paid_by FROM df GROUP BY paid_by ORDER BY SUM(cost) LIMIT 1
- - ask: who goes to the corner shop most
    sql: SELECT paid_by FROM df WHERE shop = 'Corner shop' GROUP BY paid_by ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How much do groceries cost us a month?
    sql: SELECT AVG(total) FROM (SELECT SUM(cost) AS total FROM df WHERE category = 'Groceries' GROUP BY strftime(spent_on, '%Y-%m'))
- - ask: How much do groceries cost us each time?
    sql: SELECT AVG(cost) FROM df WHERE category = 'Groceries'
- - ask: three most expensive months
    sql: SELECT strftime(spent_on, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(cost) DESC LIMIT 3
- - ask: Wer hat am meisten für Getränke ausgegeben?
    sql: SELECT paid_by FROM df WHERE category = 'Drinks' GROUP BY paid_by ORDER BY SUM(cost) DESC LIMIT 1
- - ask: Wer hat die teuerste Reparatur bezahlt?
    sql: SELECT paid_by FROM df WHERE category = 'Repairs' ORDER BY cost DESC LIMIT 1
- - ask: In quale mese abbiamo speso di meno?
    sql: SELECT strftime(spent_on, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(cost) LIMIT 1
- - ask: Quante volte Theo è andato al supermercato?
    sql: SELECT COUNT(*) FROM df WHERE paid_by = 'Theo' AND shop = 'Supermarket'
- - ask: 2025年买家具花了多少钱？
    sql: SELECT SUM(cost) FROM df WHERE category = 'Furniture' AND year(spent_on) = 2025
- - ask: На что мы больше всего тратим в интернете?
    sql: SELECT category FROM df WHERE shop = 'Online' GROUP BY category ORDER BY SUM(cost) DESC LIMIT 1
- - ask: 食料品に一番お金を使う曜日は？
    sql: SELECT dayname(spent_on) AS weekday FROM df WHERE category = 'Groceries' GROUP BY weekday ORDER BY SUM(cost) DESC LIMIT 1
- - ask: grid of who paid how much in each shop
    slip: answer = df.pivot(index='paid_by', columns='shop', values='cost')
    python: |
      data = sql("""SELECT paid_by, shop, SUM(cost) AS cost FROM df GROUP BY paid_by, shop""")
      answer = data.pivot(index='paid_by', columns='shop', values='cost')
- - ask: Combien Amara a-t-elle dépensé en boissons ?
    slip: answer = amara[amara['category'] == 'Drinks']['cost'].sum()
    sql: SELECT SUM(cost) FROM df WHERE paid_by = 'Amara' AND category = 'Drinks'
