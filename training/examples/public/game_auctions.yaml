files:
  auctions.csv:
    public: openintro/mariokart
    then: |
      df = df.rename(columns={'duration': 'days', 'ship_sp': 'ship_method'})
conversations:
- - ask: Did any auction get more than 25 bids?
    sql: SELECT COUNT(*) > 0 FROM df WHERE n_bids > 25
- - ask: Was the most expensive sale a new copy?
    sql: SELECT cond = 'new' FROM df ORDER BY total_pr DESC LIMIT 1
- - ask: Do new copies go for more than used ones, going by the median?
    sql: SELECT MEDIAN(total_pr) FILTER (cond = 'new') > MEDIAN(total_pr) FILTER (cond = 'used') FROM df
- - ask: does every listing have a title
    sql: SELECT bool_and(title IS NOT NULL) FROM df
- - ask: How many had free postage?
    sql: SELECT COUNT(*) FROM df WHERE ship_pr = 0
- - ask: What did the auction with the best-rated seller end up at?
    sql: SELECT total_pr FROM df ORDER BY seller_rate DESC LIMIT 1
- - ask: average price excluding shipping
    sql: SELECT AVG(total_pr - ship_pr) FROM df
- - ask: How many listings opened at under a dollar?
    sql: SELECT COUNT(*) FROM df WHERE start_pr < 1
- - ask: How many titles are written entirely in capitals?
    sql: SELECT COUNT(*) FROM df WHERE title = upper(title)
- - ask: What's the title of the priciest listing?
    sql: SELECT title FROM df ORDER BY total_pr DESC LIMIT 1
- - ask: Which delivery option costs the most on average?
    sql: SELECT ship_method FROM df GROUP BY ship_method ORDER BY AVG(ship_pr) DESC LIMIT 1
- - ask: ID of the auction that sold cheapest
    sql: SELECT id FROM df ORDER BY total_pr LIMIT 1
- - ask: What auction length is the most usual?
    sql: SELECT days FROM df GROUP BY days ORDER BY COUNT(*) DESC LIMIT 1
- - ask: three cheapest final prices for a new copy
    sql: SELECT total_pr FROM df WHERE cond = 'new' ORDER BY total_pr LIMIT 3
- - ask: How many wheels came with each of the 4 most expensive sales? List only.
    sql: SELECT wheels FROM df ORDER BY total_pr DESC LIMIT 4
- - ask: Which shipping methods were used fewer than 10 times?
    sql: SELECT ship_method FROM df GROUP BY ship_method HAVING COUNT(*) < 10
- - ask: The five highest bid counts, ignoring repeats
    sql: SELECT DISTINCT n_bids FROM df ORDER BY n_bids DESC LIMIT 5
- - ask: Median price by number of wheels included
    sql: SELECT wheels, MEDIAN(total_pr) AS median_price FROM df GROUP BY wheels ORDER BY wheels
- - ask: How much profit did the sellers make?
    say: The table has selling prices but not what the sellers paid, so I can't work out profit.
- - ask: How much did prices climb from the opening bid on average, leaving shipping out?
    sql: SELECT AVG(total_pr - ship_pr - start_pr) FROM df
