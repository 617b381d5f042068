files:
  orders-2025.tsv:
    rows: 2600
    columns:
      order id: serial(1, 'N{:05}')
      time: dates('2025-03-01', '2025-08-31') + pd.to_timedelta(ints(1020, 1340), 'min')
      via: pick('Phone', 'Counter', 'Munchly', 'DashEats', weights=[3, 2, 3, 2]).mask(chance(df.index / 4800), 'Munchly')
      food total: normal(27, 7, 2).clip(8)
      voucher: pick(0, 3, 5, weights=[8, 1, 1])
      mins to door: normal(np.where(df.time.dt.dayofweek.isin([4, 5]), 47, 33), 8, 0).where(df.via != 'Counter')
      stars: gaps(normal(6.4 - df['mins to door'].fillna(28) * 0.06, 0.7, 0).clip(1, 5), 0.6)
      result: pick('ok', 'refunded', 'rejected', weights=[50, 2, 1])
  platforms.tsv:
    columns:
      via: [Phone, Counter, Munchly, DashEats]
      commission rate: [0, 0, 0.3, 0.14]
      fee per order: [0, 0, 0, 0.5]
conversations:
- - ask: We are busy as ever but there is less money in the bank. Why?
    python: |
      print(sql("""
          SELECT strftime(o.time, '%Y-%m') AS month, COUNT(*) AS orders, ROUND(SUM(o."food total" - o.voucher)) AS sales,
            ROUND(SUM((o."food total" - o.voucher) * p."commission rate" + p."fee per order")) AS app_fees,
            ROUND(100 * AVG((p."commission rate" > 0)::INT)) AS via_apps_pct
          FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.result = 'ok' GROUP BY month ORDER BY month"""))
    say: The apps are taking more. Sales were about the same in March and August, but app orders grew from 48% to 74% of the total, so fees rose from 1,218 to 2,124 a month.
  - ask: How much we keep from one order, each way of ordering?
    sql: |
      -- Assuming commission is charged on the total after vouchers
      SELECT o.via, ROUND(AVG((o."food total" - o.voucher) * (1 - p."commission rate") - p."fee per order"), 2) AS kept_per_order FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.result = 'ok' GROUP BY o.via ORDER BY kept_per_order DESC
  - ask: If a quarter of Munchly people phoned us instead, how much we save?
    sql: SELECT SUM((o."food total" - o.voucher) * p."commission rate" + p."fee per order") / 4 FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.result = 'ok' AND o.via = 'Munchly'
  - ask: That is for one month?
    say: No, it covers all six months, from March to August 2025.
  - ask: Make a picture how the orders moved, month by month
    python: |
      good = orders_2025[orders_2025['result'] == 'ok']
      mix = pd.crosstab(good['time'].dt.to_period('M'), good['via'])
      mix.plot.bar(stacked=True, title='Orders by channel', xlabel='Month', ylabel='Orders')
  - ask: In percent
    python: (100 * mix.div(mix.sum(axis=1), axis=0)).plot.bar(stacked=True, title='Share of orders by channel', xlabel='Month', ylabel='Orders (%)')
- - ask: whats behind the bad reviews
    python: |
      rated = orders_2025.assign(weekday=orders_2025['time'].dt.day_name())
      print(regress(rated, 'stars', ['mins to door', 'food total', 'via']))
    say: Slow delivery. Each extra minute costs about 0.05 of a star, and it is the only clear factor. Order size and how people ordered make no real difference.
  - ask: when are we slowest
    sql: SELECT dayname(time) AS weekday, ROUND(AVG("mins to door"), 1) AS avg_minutes FROM orders_2025 GROUP BY weekday ORDER BY avg_minutes DESC
  - ask: on those two nights what % take over 45 min
    sql: SELECT 100 * AVG(("mins to door" > 45)::INT) FROM orders_2025 WHERE dayname(time) IN ('Friday', 'Saturday')
  - ask: rest of week
    sql: SELECT 100 * AVG(("mins to door" > 45)::INT) FROM orders_2025 WHERE dayname(time) NOT IN ('Friday', 'Saturday')
  - ask: which driver is the slow one
    say: The orders don't say who delivered them, so I can't compare drivers.
- - ask: August sales?
    sql: |
      -- Assuming sales are after vouchers, without refunded or rejected orders
      SELECT SUM("food total" - voucher) FROM orders_2025 WHERE result = 'ok' AND month(time) = 8
  - ask: Up or down on July?
    python: |
      sales = sql("""SELECT time, via, "food total" - voucher AS sales FROM orders_2025 WHERE result = 'ok'""")
      print(explain_change(sales, 'sales', 'time', '2025-08', by='via'))
    say: Down 4.9%, from 10,863 to 10,334. DashEats fell by 394 and phone orders by 332, while Munchly rose by 191.
  - ask: Guess next 4 weeks for me
    python: print(forecast(sales, 'time', 'sales', 4, every='week'))
    say: About 2,350 a week, staying flat through September. A single week could be anywhere from about 1,800 to 2,860.
  - ask: And Lunar New Year, how busy was it?
    say: The orders run from March to August 2025, so Lunar New Year isn't covered.
- - ask: How much should DashEats have paid us for June? I think they shorted us
    sql: |
      -- Assuming they pay for completed orders, after vouchers, commission and fees
      SELECT SUM((o."food total" - o.voucher) * (1 - p."commission rate") - p."fee per order") FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.via = 'DashEats' AND o.result = 'ok' AND month(o.time) = 6
  - ask: No, the vouchers are theirs, they don't come off us
    sql: SELECT SUM(o."food total" * (1 - p."commission rate") - p."fee per order") FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.via = 'DashEats' AND o.result = 'ok' AND month(o.time) = 6
  - ask: Give me every order with the working, in Excel, so I can argue
    python: |
      statement = sql("""
          SELECT o."order id", o.time, o."food total", ROUND(o."food total" * p."commission rate", 2) AS commission, p."fee per order",
            ROUND(o."food total" * (1 - p."commission rate") - p."fee per order", 2) AS due
          FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.via = 'DashEats' AND o.result = 'ok' AND month(o.time) = 6 ORDER BY o.time""")
      save_workbook('dasheats_june.xlsx', statement)
  - ask: Thank you!!
    say: You're welcome. Good luck with them!
- - ask: munchly is dropping us to 25%, update it
    python: platforms.loc[platforms['via'] == 'Munchly', 'commission rate'] = 0.25
    say: Munchly's commission rate is now 25%.
  - ask: what would their cut for august have been at that
    sql: |
      -- Assuming commission is charged on completed orders, after vouchers
      SELECT SUM((o."food total" - o.voucher) * p."commission rate") FROM orders_2025 o JOIN platforms p ON p.via = o.via WHERE o.via = 'Munchly' AND o.result = 'ok' AND month(o.time) = 8
  - ask: how much do i mark up the menu on there to get the same as a phone order, in %
    sql: SELECT 100 * (1 / (1 - "commission rate") - 1) FROM platforms WHERE via = 'Munchly'
  - ask: best selling dish?
    say: The orders show only a food total, not which dishes were in them.
- - ask: Money given back to customers, total
    sql: SELECT SUM("food total" - voucher) FROM orders_2025 WHERE result = 'refunded'
  - ask: Do people with a voucher order more food?
    python: print(compare_groups(orders_2025.assign(has_voucher=orders_2025['voucher'] > 0), 'food total', 'has_voucher'))
    say: No. They order 26.68 of food on average, against 26.79 without a voucher, which is no real difference (p = 0.755).
  - ask: Show me how big orders usually are
    python: orders_2025['food total'].plot.hist(bins=20, title='Order sizes', xlabel='Food total', ylabel='Orders')
  - ask: Mark 20 on it, that's where free delivery starts
    python: |
      ax = orders_2025['food total'].plot.hist(bins=20, title='Order sizes', xlabel='Food total', ylabel='Orders', label='Orders')
      ax.axvline(20, color='red', linestyle='--', label='Free delivery')
      ax.legend()
  - ask: What share is below the line?
    sql: SELECT 100 * AVG(("food total" < 20)::INT) FROM orders_2025
