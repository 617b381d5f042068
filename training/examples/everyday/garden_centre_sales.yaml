files:
  till_lines.csv:
    rows: 900
    columns:
      sold_on: dates('2023-01-01', '2024-12-31')
      branch: pick('Ashby', 'Kelso', 'Ludlow')
      item: pick('Compost', 'Rose bush', 'Hose reel', 'Seed tray', 'Bird feeder', 'Spade')
      qty: ints(1, 9)
      unit_price: >-
        df['item'].map({'Compost': 6.5, 'Rose bush': 14, 'Hose reel': 39, 'Seed tray': 2.25, 'Bird feeder': 11, 'Spade': 27.5})
      discount: pick(0, 0.05, 0.1, 0.25, weights=[6, 2, 2, 1])
      loyalty_card: chance(0.4)
conversations:
- - ask: What did we take in total, after discounts?
    sql: SELECT SUM(qty * unit_price * (1 - discount)) FROM df
  - ask: just 2024
    sql: SELECT SUM(qty * unit_price * (1 - discount)) FROM df WHERE year(sold_on) = 2024
- - ask: which shop brings in the most money
    sql: SELECT branch FROM df GROUP BY branch ORDER BY SUM(qty * unit_price * (1 - discount)) DESC LIMIT 1
- - ask: Revenue per quarter for 2023, please.
    sql: SELECT quarter(sold_on) AS quarter, SUM(qty * unit_price * (1 - discount)) AS revenue FROM df WHERE year(sold_on) = 2023 GROUP BY 1 ORDER BY 1
- - ask: How many spades have we shifted?
    sql: SELECT SUM(qty) FROM df WHERE item = 'Spade'
  - ask: How many of those were at full price?
    sql: SELECT SUM(qty) FROM df WHERE item = 'Spade' AND discount = 0
- - ask: How much money did we give away in markdowns?
    sql: SELECT SUM(qty * unit_price * discount) FROM df
- - ask: What's the profit on hose reels?
    say: The till lines have selling prices but not what the goods cost you, so I can't work out profit. I can give the revenue from hose reels instead.
- - ask: Were takings higher in 2024 than the year before?
    sql: SELECT SUM(qty * unit_price * (1 - discount)) FILTER (year(sold_on) = 2024) > SUM(qty * unit_price * (1 - discount)) FILTER (year(sold_on) = 2023) FROM df
- - ask: what percent of sales lines used a loyalty card
    sql: SELECT 100 * AVG(loyalty_card::INT) FROM df
- - ask: Our best product?
    sql: |
      -- Assuming "best" means most revenue after discounts
      SELECT item FROM df GROUP BY item ORDER BY SUM(qty * unit_price * (1 - discount)) DESC LIMIT 1
- - ask: Top two items by units in each branch
    sql: SELECT branch, item, SUM(qty) AS units FROM df GROUP BY branch, item QUALIFY RANK() OVER (PARTITION BY branch ORDER BY SUM(qty) DESC) <= 2 ORDER BY branch, units DESC
- - ask: Did Kelso ever knock more than 20% off compost?
    sql: SELECT COUNT(*) > 0 FROM df WHERE branch = 'Kelso' AND item = 'Compost' AND discount > 0.2
- - ask: turnover in the most recent month on file
    sql: SELECT SUM(qty * unit_price * (1 - discount)) FROM df GROUP BY strftime(sold_on, '%Y-%m') ORDER BY strftime(sold_on, '%Y-%m') DESC LIMIT 1
- - ask: On which day of the week do we sell the most units?
    sql: SELECT dayname(sold_on) FROM df GROUP BY 1 ORDER BY SUM(qty) DESC LIMIT 1
  - ask: and the fewest?
    sql: SELECT dayname(sold_on) FROM df GROUP BY 1 ORDER BY SUM(qty) LIMIT 1
- - ask: List the products priced under 12.
    sql: SELECT DISTINCT item FROM df WHERE unit_price < 12
- - ask: Is Ludlow the branch that sells the most bird feeders?
    sql: SELECT branch = 'Ludlow' FROM df WHERE item = 'Bird feeder' GROUP BY branch ORDER BY SUM(qty) DESC LIMIT 1
- - ask: What did a rose bush actually fetch on average per plant, once discounts are counted?
    sql: SELECT SUM(qty * unit_price * (1 - discount)) / SUM(qty) FROM df WHERE item = 'Rose bush'
- - ask: sales for spring 2021
    say: The sales run from January 2023 to December 2024, so there is nothing for 2021.
- - ask: any single line worth over 400?
    sql: SELECT COUNT(*) > 0 FROM df WHERE qty * unit_price * (1 - discount) > 400
