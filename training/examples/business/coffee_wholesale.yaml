files:
  accounts.parquet:
    rows: 60
    columns:
      account_key: serial(1, 'acct-{}')
      trading_name: fake('last_name') + pick(' Cafe', ' & Co', ' House', ' Corner')
      segment: pick('cafe', 'restaurant', 'office', 'grocer', weights=[5, 2, 2, 1])
      rep: pick('Lena', 'Kofi', 'Wes', weights=[1, 1, 1])
      trade_discount: pick(0.05, 0.1, 0.15) + 0.08 * (df.rep == 'Wes')
    then: df['trade_discount'] = df.trade_discount.round(2)
  coffees.parquet:
    columns:
      coffee_key: [hb, es, dc, et, co]
      coffee: [House Blend, Espresso, Decaf, Ethiopia, Colombia]
      list_per_kg: [24, 26, 29, 38, 33]
  green_costs.parquet:
    rows: 10
    columns:
      coffee_key: np.tile(['hb', 'es', 'dc', 'et', 'co'], 2)
      year: np.repeat([2024, 2025], 5)
      cost_per_kg: [10.5, 11.5, 14, 17, 14.5, 14.8, 15.2, 15.5, 18.5, 16.5]
  shipments.parquet:
    rows: 1900
    columns:
      shipped: dates('2024-01-01', '2025-12-31')
      account_key: key('accounts.parquet', 'account_key', 1)
      coffee_key: pick('hb', 'es', 'dc', 'et', 'co', weights=[7, 6, 2, 1, 2])
      kg: ints(2, 18) + df.index // 450
      doc_type: pick('invoice', 'sample', weights=[24, 1])
    then: |
      number = df.account_key.str[5:].astype(int)
      df = df[~((number <= 6) & (df.shipped > '2025-06-15')) & ~((number >= 52) & (df.shipped < '2025-02-01'))]
      df.loc[df.doc_type == 'sample', 'kg'] = 1
conversations:
- - ask: Give me the state of the business in a couple of sentences.
    python: |
      lines = sql("""
          SELECT s.shipped, c.coffee, a.rep, s.kg, s.kg * c.list_per_kg * (1 - a.trade_discount) AS revenue, revenue - s.kg * g.cost_per_kg AS profit
          FROM shipments s JOIN accounts a USING (account_key) JOIN coffees c USING (coffee_key)
          JOIN green_costs g ON g.coffee_key = s.coffee_key AND g.year = year(s.shipped) WHERE s.doc_type = 'invoice'""")
      yearly = lines.groupby(lines['shipped'].dt.year)[['kg', 'revenue', 'profit']].sum()
      print(yearly.assign(margin_pct=100 * yearly['profit'] / yearly['revenue']).round(1))
    say: You're selling more but keeping less. Revenue rose from 197,164 to 252,422 in 2025, yet profit after bean costs fell from 94,172 to 85,171, as the margin dropped from 47.8% to 33.7%.
  - ask: What's eating it?
    python: |
      costs = green_costs.merge(coffees, on='coffee_key').pivot(index='coffee', columns='year', values='cost_per_kg')
      print(costs.assign(rise_pct=(100 * (costs[2025] / costs[2024] - 1)).round(1)))
    say: Bean costs. House Blend is up 41% a kilo and Espresso 32.2%, and the other coffees rose too, by up to 13.8%.
  - ask: What across-the-board price rise gets us back to the old margin?
    python: |
      old_margin = yearly.loc[2024, 'profit'] / yearly.loc[2024, 'revenue']
      cost = yearly.loc[2025, 'revenue'] - yearly.loc[2025, 'profit']
      rise = cost / (1 - old_margin) / yearly.loc[2025, 'revenue'] - 1
      print(f'{rise:.1%}')
    say: About 26.8%, if volumes and discounts stay as they were in 2025.
  - ask: Too steep. Show me the list with 12% on, to the nearest 50 cents.
    sql: SELECT coffee, list_per_kg, ROUND(list_per_kg * 1.12 * 2) / 2 AS new_price FROM coffees
  - ask: Will customers walk?
    say: The data can't tell me, since it has just one list price per coffee and so no past rise to learn from. Trying it on a few accounts first would show you.
  - ask: Chart sales and profit by quarter for the partners.
    python: |
      quarterly = lines.groupby(lines['shipped'].dt.to_period('Q'))[['revenue', 'profit']].sum()
      quarterly.plot.bar(title='Revenue and gross profit by quarter', xlabel='Quarter', ylabel='Amount')
  - ask: Make the profit a margin line on its own axis.
    python: |
      ax = quarterly['revenue'].plot.bar(title='Revenue and gross margin by quarter', xlabel='Quarter', ylabel='Revenue')
      right = ax.twinx()
      right.plot((100 * quarterly['profit'] / quarterly['revenue']).values, color='red', marker='o')
      right.set(ylabel='Gross margin (%)', ylim=(0, 100))
- - ask: who's gone quiet on us? nothing in the last 90 days
    sql: |
      -- Assuming the days count back from the latest shipment, and samples aren't orders
      SELECT a.trading_name, MAX(s.shipped) AS last_order FROM accounts a JOIN shipments s USING (account_key) WHERE s.doc_type = 'invoice' GROUP BY a.account_key, a.trading_name HAVING last_order < (SELECT MAX(shipped) FROM shipments) - INTERVAL 90 DAY ORDER BY last_order
  - ask: add who looks after them and what they were worth in 2024
    sql: SELECT a.trading_name, a.rep, MAX(s.shipped) AS last_order, ROUND(SUM(s.kg * c.list_per_kg * (1 - a.trade_discount)) FILTER (year(s.shipped) = 2024)) AS revenue_2024 FROM accounts a JOIN shipments s USING (account_key) JOIN coffees c USING (coffee_key) WHERE s.doc_type = 'invoice' GROUP BY a.account_key, a.trading_name, a.rep HAVING last_order < (SELECT MAX(shipped) FROM shipments) - INTERVAL 90 DAY ORDER BY revenue_2024 DESC
  - ask: a sheet per salesperson
    python: >-
      save_workbook('quiet_accounts.xlsx', {rep: rows for rep, rows in answer.groupby('rep')})
  - ask: how many new ones did we pick up in 2025 to make up for it
    sql: SELECT COUNT(*) FROM (SELECT account_key FROM shipments WHERE doc_type = 'invoice' GROUP BY account_key HAVING year(MIN(shipped)) = 2025)
  - ask: their share of the year's volume
    sql: SELECT 100 * SUM(kg) FILTER (account_key NOT IN (SELECT account_key FROM shipments WHERE doc_type = 'invoice' AND year(shipped) < 2025)) / SUM(kg) FROM shipments WHERE doc_type = 'invoice' AND year(shipped) = 2025
- - ask: Who's my best salesperson?
    sql: |
      -- Assuming "best" means the most revenue after discounts, without samples
      SELECT a.rep FROM shipments s JOIN accounts a USING (account_key) JOIN coffees c USING (coffee_key) WHERE s.doc_type = 'invoice' GROUP BY a.rep ORDER BY SUM(s.kg * c.list_per_kg * (1 - a.trade_discount)) DESC LIMIT 1
  - ask: I suspect one of them buys business with big discounts.
    python: print(compare_groups(accounts, 'trade_discount', 'rep'))
    say: >-
      Wes does give the biggest discounts: 18.7% on average, against 10% for Kofi and 9.2% for Lena. That gap is far beyond chance.
  - ask: Do bigger discounts at least get bigger orders?
    python: |
      orders = shipments[shipments['doc_type'] == 'invoice'].merge(accounts, on='account_key')
      sizes = orders.groupby('account_key').agg(discount=('trade_discount', 'first'), kg=('kg', 'mean'))
      from scipy import stats
      result = stats.pearsonr(sizes['discount'], sizes['kg'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.2f}')
    say: No. Accounts with bigger discounts don't order more per shipment. The link is slightly negative and could be chance (r = -0.17, p = 0.20).
  - ask: If I'd capped everyone at 15% last year, what would we have kept?
    sql: |
      -- Assuming "last year" is 2025, and the same amounts were sold
      SELECT SUM(s.kg * c.list_per_kg * (a.trade_discount - 0.15)) FROM shipments s JOIN accounts a USING (account_key) JOIN coffees c USING (coffee_key) WHERE s.doc_type = 'invoice' AND year(s.shipped) = 2025 AND a.trade_discount > 0.15
  - ask: Apply the cap.
    python: accounts['trade_discount'] = accounts['trade_discount'].clip(upper=0.15)
    say: No account now has a discount above 15%.
  - ask: How many are sitting right on it now?
    sql: SELECT COUNT(*) FROM accounts WHERE trade_discount = 0.15
- - ask: how much espresso do i need to roast next quarter
    python: |
      espresso = shipments.merge(coffees, on='coffee_key').query("coffee == 'Espresso'")
      print(forecast(espresso, 'shipped', 'kg', 1, every='quarter'))
    say: About 1,178 kg in the first quarter of 2026, and probably between 1,021 and 1,334.
  - ask: beans lose 16% in the roaster, so how much green
    python: answer = round(forecast(espresso, 'shipped', 'kg', 1, every='quarter')['forecast'].iloc[0] / (1 - 0.16))
  - ask: how much have we got in the warehouse
    say: The files show what was shipped but not what is in stock, so I can't tell.
- - ask: What did the freebies cost us?
    sql: |
      -- Assuming samples are valued at that year's bean cost
      SELECT SUM(s.kg * g.cost_per_kg) FROM shipments s JOIN green_costs g ON g.coffee_key = s.coffee_key AND g.year = year(s.shipped) WHERE s.doc_type = 'sample'
  - ask: Year-on-year growth in kilos sold, by type of customer
    sql: SELECT a.segment, ROUND(100 * (SUM(s.kg) FILTER (year(s.shipped) = 2025) / SUM(s.kg) FILTER (year(s.shipped) = 2024) - 1), 1) AS growth_pct FROM shipments s JOIN accounts a USING (account_key) WHERE s.doc_type = 'invoice' GROUP BY a.segment ORDER BY growth_pct DESC
  - ask: Only customers we had in both years
    sql: SELECT a.segment, ROUND(100 * (SUM(s.kg) FILTER (year(s.shipped) = 2025) / SUM(s.kg) FILTER (year(s.shipped) = 2024) - 1), 1) AS growth_pct FROM shipments s JOIN accounts a USING (account_key) WHERE s.doc_type = 'invoice' AND account_key IN (SELECT account_key FROM shipments WHERE doc_type = 'invoice' GROUP BY account_key HAVING COUNT(DISTINCT year(shipped)) = 2) GROUP BY a.segment ORDER BY growth_pct DESC
  - ask: Which cafes have never bought the Ethiopia?
    sql: SELECT trading_name FROM accounts WHERE segment = 'cafe' AND account_key NOT IN (SELECT s.account_key FROM shipments s JOIN coffees c USING (coffee_key) WHERE c.coffee = 'Ethiopia' AND s.doc_type = 'invoice')
