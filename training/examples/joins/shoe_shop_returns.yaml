files:
  styles.csv:
    columns:
      styleId: serial(11)
      styleName: [Ramble, Metro, Dune, Fjord, Pace, Clog, Brogue, Tempo]
      range: [boots, casual, sandals, boots, running, casual, formal, running]
      rrp: [129, 69, 45, 149, 95, 55, 119, 110]
      landedCost: [58, 24, 13, 81, 39, 22, 47, 52]
  shoppers.csv:
    rows: 90
    columns:
      email: fake('user_name') + serial().astype(str) + '@example.org'
      country: pick('NL', 'BE', 'DE', 'FR')
      newsletter: chance(0.4)
  purchases.csv:
    rows: 420
    columns:
      ref: serial(1, 'W{:04}')
      boughtOn: dates('2025-02-01', '2025-07-31')
      shopper: key('shoppers.csv', 'email')
      style: key('styles.csv', 'styleId', 1)
      pairs: pick(1, 2, 3, weights=[8, 2, 1])
      discount: pick(0, 0.1, 0.25, weights=[6, 2, 1])
  returns.csv:
    rows: 70
    columns:
      purchaseRef: tables['purchases.csv'].ref.sample(70, random_state=4).sort_values().reset_index(drop=True)
      reason: pick('too small', 'too big', 'faulty', 'changed mind')
      returnedOn: df.purchaseRef.map(tables['purchases.csv'].set_index('ref').boughtOn) + pd.to_timedelta(ints(2, 28), 'D')
conversations:
- - ask: What percentage of purchases get sent back?
    sql: SELECT 100 * AVG((ref IN (SELECT purchaseRef FROM returns))::INT) FROM purchases
  - ask: for each style
    sql: SELECT s.styleName, 100 * AVG((p.ref IN (SELECT purchaseRef FROM returns))::INT) AS returned_pct FROM purchases p JOIN styles s ON s.styleId = p.style GROUP BY s.styleName ORDER BY returned_pct DESC
- - ask: commonest reason for a return
    sql: SELECT reason FROM returns GROUP BY reason ORDER BY COUNT(*) DESC LIMIT 1
  - ask: what about for boots
    sql: SELECT r.reason FROM returns r JOIN purchases p ON p.ref = r.purchaseRef JOIN styles s ON s.styleId = p.style WHERE s.range = 'boots' GROUP BY r.reason ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Revenue after discounts, please.
    sql: SELECT SUM(p.pairs * s.rrp * (1 - p.discount)) FROM purchases p JOIN styles s ON s.styleId = p.style
  - ask: now take out whatever was returned
    sql: SELECT SUM(p.pairs * s.rrp * (1 - p.discount)) FROM purchases p JOIN styles s ON s.styleId = p.style WHERE p.ref NOT IN (SELECT purchaseRef FROM returns)
- - ask: Which shoe made us the most profit before returns?
    sql: SELECT s.styleName FROM purchases p JOIN styles s ON s.styleId = p.style GROUP BY s.styleName ORDER BY SUM(p.pairs * (s.rrp * (1 - p.discount) - s.landedCost)) DESC LIMIT 1
- - ask: What do we spend on return postage?
    say: The returns have a reason and a date but no postage cost, so I can't total it.
- - ask: How much did we give away in discounts?
    sql: SELECT SUM(p.pairs * s.rrp * p.discount) FROM purchases p JOIN styles s ON s.styleId = p.style
- - ask: How many newsletter subscribers have never bought anything?
    sql: SELECT COUNT(*) FROM shoppers WHERE newsletter AND email NOT IN (SELECT shopper FROM purchases)
- - ask: pairs sold to Germany
    sql: SELECT SUM(p.pairs) FROM purchases p JOIN shoppers c ON c.email = p.shopper WHERE c.country = 'DE'
- - ask: Who has returned things three times or more?
    sql: SELECT p.shopper FROM returns r JOIN purchases p ON p.ref = r.purchaseRef GROUP BY p.shopper HAVING COUNT(*) >= 3
- - ask: What's the longest anyone took to return something, in days?
    sql: SELECT MAX(date_diff('day', p.boughtOn, r.returnedOn)) FROM returns r JOIN purchases p ON p.ref = r.purchaseRef
- - ask: Which style has the best margin percentage at full price?
    sql: SELECT styleName FROM styles ORDER BY (rrp - landedCost) / rrp DESC LIMIT 1
- - ask: how many customers bought running shoes but no boots
    sql: SELECT COUNT(*) FROM (SELECT p.shopper FROM purchases p JOIN styles s ON s.styleId = p.style GROUP BY p.shopper HAVING bool_or(s.range = 'running') AND NOT bool_or(s.range = 'boots'))
- - ask: Has a Fjord ever come back faulty?
    sql: SELECT COUNT(*) > 0 FROM returns r JOIN purchases p ON p.ref = r.purchaseRef JOIN styles s ON s.styleId = p.style WHERE s.styleName = 'Fjord' AND r.reason = 'faulty'
- - ask: Returns by country
    sql: SELECT c.country, COUNT(*) AS returns FROM returns r JOIN purchases p ON p.ref = r.purchaseRef JOIN shoppers c ON c.email = p.shopper GROUP BY c.country ORDER BY returns DESC
- - ask: How many repeat buyers do we have?
    sql: SELECT COUNT(*) FROM (SELECT shopper FROM purchases GROUP BY shopper HAVING COUNT(*) > 1)
- - ask: what was bought on W0123
    sql: SELECT s.styleName FROM purchases p JOIN styles s ON s.styleId = p.style WHERE p.ref = 'W0123'
- - ask: In which month did sandals sell the most pairs?
    sql: SELECT strftime(p.boughtOn, '%Y-%m') AS month FROM purchases p JOIN styles s ON s.styleId = p.style WHERE s.range = 'sandals' GROUP BY month ORDER BY SUM(p.pairs) DESC LIMIT 1
- - ask: Count the shoppers who have bought from us and never sent anything back.
    sql: SELECT COUNT(DISTINCT shopper) FROM purchases WHERE shopper NOT IN (SELECT p.shopper FROM purchases p JOIN returns r ON r.purchaseRef = p.ref)
- - ask: How many returns were down to fit?
    sql: |
      -- Assuming "fit" means too small or too big
      SELECT COUNT(*) FROM returns WHERE reason IN ('too small', 'too big')
