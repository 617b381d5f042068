files:
  store.db/customer:
    rows: 420
    columns:
      id: serial()
      display_name: fake('name')
      state: pick('OR', 'WA', 'CA', 'ID', 'NV')
      opted_in: chance(0.55, 1, 0)
  store.db/product:
    columns:
      id: serial()
      title: [Fig Jar, Cedar Jar, Sea Salt Tin, Vanilla Tin, Taper Pair, Gift Box, Wick Trimmer, Reed Diffuser]
      collection: [jars, jars, tins, tins, tapers, gifts, accessories, gifts]
      price_cents: [2800, 2800, 1400, 1400, 1800, 6500, 1200, 3400]
  store.db/purchase:
    rows: 900
    columns:
      id: serial(3001)
      created: pd.concat([dates('2024-01-01', '2025-12-31').sample(680, random_state=1), dates('2024-11-01', '2024-12-22').sample(80, random_state=1), dates('2025-11-01', '2025-12-22').sample(140, random_state=1)]).sort_values().values
      customer_id: (1 + rng.random(n) ** 0.6 * (20 + df.index * 0.44)).astype(int)
      source: pick('organic', 'etsy', 'email', 'paid_social', weights=[4, 3, 2, 2])
      promo_pct: pick(0, 10, 25, weights=[7, 2, 1])
      state: chance(np.where(df.source == 'paid_social', 0.17, 0.04), 'refunded', 'fulfilled').mask(chance(0.04), 'canceled')
  store.db/purchase_item:
    rows: 1500
    columns:
      purchase_id: np.sort(np.concatenate([tables['store.db/purchase'].id, ints(3001, 3900).head(600)]))
      product_id: pick(1, 2, 3, 4, 5, 6, 7, 8, weights=[6, 4, 6, 5, 3, 2, 1, 2])
      quantity: pick(1, 2, 3, weights=[7, 2, 1])
conversations:
- - ask: How much did I actually make in sales in 2025?
    sql: |
      -- Assuming sales are after promo discounts, without refunded or canceled orders, in dollars
      SELECT SUM(i.quantity * p.price_cents * (1 - o.promo_pct / 100)) / 100 FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id WHERE o.state = 'fulfilled' AND year(o.created) = 2025
  - ask: Is that good?
    python: |
      print(sql("""
          SELECT year(o.created) AS year, COUNT(DISTINCT o.id) AS orders, ROUND(SUM(i.quantity * p.price_cents * (1 - o.promo_pct / 100)) / 100) AS sales
          FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id
          WHERE o.state = 'fulfilled' GROUP BY year ORDER BY year""").assign(growth_pct=lambda t: (100 * t['sales'].pct_change()).round(1)))
    say: It's about flat. Sales slipped 2.3%, from $22,123 in 2024 to $21,605, although orders rose from 390 to 425, so the average order got smaller.
  - ask: Plot both years month by month, one on top of the other
    python: |
      monthly = sql("""
          SELECT year(o.created) AS year, month(o.created) AS month, SUM(i.quantity * p.price_cents * (1 - o.promo_pct / 100)) / 100 AS sales
          FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id
          WHERE o.state = 'fulfilled' GROUP BY ALL""").pivot(index='month', columns='year', values='sales')
      monthly.plot(marker='o', title='Monthly sales', xlabel='Month', ylabel='Sales ($)')
  - ask: Month names instead of numbers please
    python: |
      import calendar
      ax = monthly.plot(marker='o', title='Monthly sales', xlabel='Month', ylabel='Sales ($)')
      ax.set_xticks(monthly.index, [calendar.month_abbr[m] for m in monthly.index])
  - ask: What % of this year came from the last two months?
    python: answer = 100 * monthly.loc[[11, 12], 2025].sum() / monthly[2025].sum()
  - ask: And my profit?
    say: The store has selling prices but no costs for wax, jars, shipping or fees, so I can work out sales but not profit.
- - ask: how many ppl bought more than once
    sql: |
      -- Assuming only fulfilled orders count
      SELECT COUNT(*) FROM (SELECT customer_id FROM purchase WHERE state = 'fulfilled' GROUP BY customer_id HAVING COUNT(*) > 1)
  - ask: out of?
    sql: SELECT COUNT(DISTINCT customer_id) FROM purchase WHERE state = 'fulfilled'
  - ask: group them by the quarter they first bought, what % ordered again within 90 days
    sql: |
      -- Assuming customers count only once they have had the full 90 days
      WITH firsts AS (SELECT customer_id, MIN(created) AS first_order FROM purchase WHERE state = 'fulfilled' GROUP BY customer_id)
      SELECT year(first_order) || ' Q' || quarter(first_order) AS cohort, COUNT(*) AS customers,
        ROUND(100 * AVG(EXISTS (SELECT 1 FROM purchase o WHERE o.customer_id = f.customer_id AND o.state = 'fulfilled' AND o.created > f.first_order AND o.created <= f.first_order + INTERVAL 90 DAY)::INT), 1) AS again_pct
      FROM firsts f WHERE first_order <= (SELECT MAX(created) FROM purchase) - INTERVAL 90 DAY GROUP BY cohort ORDER BY cohort
  - ask: line chart
    python: answer.plot(x='cohort', y='again_pct', marker='o', legend=False, ylim=(0, 100), title='Customers who reorder within 90 days', xlabel='Quarter of first order', ylabel='Reordered (%)')
  - ask: typical gap between someones orders?
    sql: SELECT MEDIAN(gap) AS days FROM (SELECT date_diff('day', LAG(created) OVER (PARTITION BY customer_id ORDER BY created), created) AS gap FROM purchase WHERE state = 'fulfilled')
- - ask: I feel like I'm giving a lot of money back. Is it coming from somewhere in particular?
    python: |
      shipped = purchase[purchase['state'] != 'canceled']
      print(compare_groups(shipped.assign(refunded=shipped['state'] == 'refunded'), 'refunded', 'source'))
    say: Yes, paid social. 15.8% of those orders are refunded, against 5.4% or less from every other source, and that is very unlikely to be chance.
  - ask: Dollar amount for those?
    sql: SELECT SUM(i.quantity * p.price_cents * (1 - o.promo_pct / 100)) / 100 FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id WHERE o.state = 'refunded' AND o.source = 'paid_social'
  - ask: What were they unhappy about?
    say: No reason is stored with a refund, so I can't tell. Their emails or reviews would be the place to look.
- - ask: Top 5 customers
    sql: |
      -- Assuming "top" means the most spent on fulfilled orders, after discounts
      SELECT c.display_name FROM customer c JOIN purchase o ON o.customer_id = c.id JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id WHERE o.state = 'fulfilled' GROUP BY c.id, c.display_name ORDER BY SUM(i.quantity * p.price_cents * (1 - o.promo_pct / 100)) DESC LIMIT 5
  - ask: only ones I'm allowed to email, and make it 10
    sql: SELECT c.display_name FROM customer c JOIN purchase o ON o.customer_id = c.id JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id WHERE o.state = 'fulfilled' AND c.opted_in = 1 GROUP BY c.id, c.display_name ORDER BY SUM(i.quantity * p.price_cents * (1 - o.promo_pct / 100)) DESC LIMIT 10
  - ask: vip.csv
    python: answer.to_csv('vip.csv', index=False)
- - ask: Do coupons get people to put more in the cart?
    python: |
      carts = sql("""
          SELECT o.id, o.promo_pct > 0 AS coupon, SUM(i.quantity * p.price_cents) / 100 AS cart
          FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id
          WHERE o.state = 'fulfilled' GROUP BY o.id, o.promo_pct""")
      print(compare_groups(carts, 'cart', 'coupon'))
    say: No. Before the discount, a cart averages $56.38 with a coupon and $55.66 without, which is no real difference (p = 0.832).
  - ask: So how much have I given away on them?
    sql: SELECT SUM(i.quantity * p.price_cents * o.promo_pct / 100) / 100 FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id WHERE o.state = 'fulfilled'
  - ask: ouch
    say: It adds up. Coupons may still bring in orders you wouldn't otherwise get, so a month without them would be a useful test.
- - ask: which two things get bought together most
    sql: SELECT pa.title AS first, pb.title AS second FROM purchase_item a JOIN purchase_item b ON b.purchase_id = a.purchase_id AND a.product_id < b.product_id JOIN product pa ON pa.id = a.product_id JOIN product pb ON pb.id = b.product_id GROUP BY pa.title, pb.title ORDER BY COUNT(DISTINCT a.purchase_id) DESC LIMIT 1
  - ask: how many gift boxes went to california
    slip: SELECT SUM(i.quantity) FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id JOIN customer c ON c.id = o.customer_id WHERE p.title = 'Gift Box' AND state = 'CA'
    sql: |
      -- Assuming only fulfilled orders count
      SELECT SUM(i.quantity) FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id JOIN customer c ON c.id = o.customer_id WHERE p.title = 'Gift Box' AND c.state = 'CA' AND o.state = 'fulfilled'
  - ask: oregon?
    sql: SELECT SUM(i.quantity) FROM purchase o JOIN purchase_item i ON i.purchase_id = o.id JOIN product p ON p.id = i.product_id JOIN customer c ON c.id = o.customer_id WHERE p.title = 'Gift Box' AND c.state = 'OR' AND o.state = 'fulfilled'
- - ask: The cents thing confuses me, switch the prices to dollars
    python: product['price'] = product.pop('price_cents') / 100
    say: I replaced price_cents with price, in dollars.
  - ask: Put the tins up by $1.50
    python: product.loc[product['collection'] == 'tins', 'price'] += 1.50
    say: The tins now cost $1.50 more each.
  - ask: Show me the list
    sql: SELECT title, price FROM product ORDER BY title
  - ask: Wait, undo the tin thing
    python: product.loc[product['collection'] == 'tins', 'price'] -= 1.50
    say: The tins are back at their old price. Prices are still in dollars.
  - ask: Cheapest thing I sell?
    sql: SELECT title FROM product ORDER BY price LIMIT 1
