files:
  pizzas.csv:
    public: gt/pizzaplace
    then: |
      df = df[df.id.str.endswith('07')].drop(columns='time').rename(columns={'id': 'order_id'})
conversations:
- - ask: Is order_id unique per row?
    sql: SELECT COUNT(DISTINCT order_id) = COUNT(order_id) FROM df
- - ask: Do all XL pizzas cost the same?
    sql: SELECT COUNT(DISTINCT price) = 1 FROM df WHERE size = 'XL'
- - ask: So there wasn't a single small pizza over 25 dollars, right?
    sql: SELECT COUNT(*) = 0 FROM df WHERE size = 'S' AND price > 25
- - ask: do veggie pizzas outsell chicken ones
    sql: SELECT COUNT(*) FILTER (type = 'veggie') > COUNT(*) FILTER (type = 'chicken') FROM df
- - ask: veggie or chicken, which sells more pizzas
    sql: SELECT type FROM df WHERE type IN ('veggie', 'chicken') GROUP BY type ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Were more pizzas sold in March than in October?
    sql: SELECT COUNT(*) FILTER (month(date) = 3) > COUNT(*) FILTER (month(date) = 10) FROM df
- - ask: I found my old receipt, number 2015-009207, but the total has faded. What did I pay?
    sql: SELECT SUM(price) FROM df WHERE order_id = '2015-009207'
- - ask: How many orders were for a single pizza?
    sql: SELECT COUNT(*) FROM (SELECT order_id FROM df GROUP BY order_id HAVING COUNT(*) = 1)
- - ask: Wie viele Bestellungen umfassen mehr als drei Pizzen?
    sql: SELECT COUNT(*) FROM (SELECT order_id FROM df GROUP BY order_id HAVING COUNT(*) > 3)
- - ask: Which orders had more than ten pizzas?
    sql: SELECT order_id FROM df GROUP BY order_id HAVING COUNT(*) > 10
- - ask: What price is nearest to 19?
    sql: SELECT price FROM df ORDER BY abs(price - 19) LIMIT 1
- - ask: Runner-up size by number sold?
    sql: SELECT size FROM df GROUP BY size ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
- - ask: Count the pizzas that cost less than the median.
    sql: SELECT COUNT(*) FROM df WHERE price < (SELECT MEDIAN(price) FROM df)
- - ask: The last three pizza names in the log
    sql: SELECT name FROM df OFFSET (SELECT COUNT(*) - 3 FROM df)
- - ask: The last three pizza names in the alphabet
    sql: SELECT DISTINCT name FROM df ORDER BY name DESC LIMIT 3
- - ask: List the sizes in order of first appearance.
    sql: SELECT size FROM (SELECT size, row_number() OVER () AS n FROM df) GROUP BY size ORDER BY MIN(n)
- - ask: Takings for small, medium and large, separately
    sql: SELECT SUM(price) FROM df WHERE size IN ('S', 'M', 'L') GROUP BY size ORDER BY list_position(['S', 'M', 'L'], size)
- - ask: Takings for small, medium and large as one figure
    sql: SELECT SUM(price) FROM df WHERE size IN ('S', 'M', 'L')
- - ask: Quali sono i 4 prezzi diversi più alti?
    sql: SELECT DISTINCT price FROM df ORDER BY price DESC LIMIT 4
- - ask: Prices of the 4 dearest pizzas sold, even if some are equal
    sql: SELECT price FROM df ORDER BY price DESC LIMIT 4
- - ask: Which price comes up most often?
    sql: SELECT price FROM df GROUP BY price ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How often does the most common price come up?
    sql: SELECT COUNT(*) FROM df GROUP BY price ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which month brought in the most money? Give its number.
    sql: SELECT month(date) FROM df GROUP BY month(date) ORDER BY SUM(price) DESC LIMIT 1
- - ask: How many pizzas were sold at weekends?
    sql: SELECT COUNT(*) FROM df WHERE dayname(date) IN ('Saturday', 'Sunday')
