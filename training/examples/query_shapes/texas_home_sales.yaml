files:
  market.csv:
    public: ggplot2/txhousing
    then: |
      df = df[df.year.between(2012, 2014)].drop(columns='date').rename(columns={'median': 'median_price'})
conversations:
- - ask: Are there gaps in the listings column?
    sql: SELECT COUNT(*) > 0 FROM df WHERE listings IS NULL
- - ask: Did Abilene sell more than 100 homes in every month?
    sql: SELECT bool_and(sales > 100) FROM df WHERE city = 'Abilene'
- - ask: Did Abilene sell more than 200 homes in any month?
    sql: SELECT COUNT(*) > 0 FROM df WHERE city = 'Abilene' AND sales > 200
- - ask: Were more homes sold in 2014 than in 2013?
    sql: SELECT SUM(sales) FILTER (year = 2014) > SUM(sales) FILTER (year = 2013) FROM df
- - ask: How many more homes were sold in Houston than in Dallas?
    sql: SELECT SUM(sales) FILTER (city = 'Houston') - SUM(sales) FILTER (city = 'Dallas') FROM df
- - ask: Wo wurden mehr Häuser verkauft, in Amarillo oder in Arlington?
    sql: SELECT city FROM df WHERE city IN ('Amarillo', 'Arlington') GROUP BY city ORDER BY SUM(sales) DESC LIMIT 1
- - ask: We bought our place in Austin in May 2013. What was the median price there at the time?
    sql: SELECT median_price FROM df WHERE city = 'Austin' AND year = 2013 AND month = 5
- - ask: How many cities had more than six months with over 1000 sales?
    sql: SELECT COUNT(*) FROM (SELECT city FROM df WHERE sales > 1000 GROUP BY city HAVING COUNT(*) > 6)
- - ask: Does every city have exactly 36 rows?
    sql: SELECT bool_and(n = 36) FROM (SELECT COUNT(*) AS n FROM df GROUP BY city)
- - ask: Which city's average monthly sales are nearest to 500?
    sql: SELECT city FROM df GROUP BY city ORDER BY abs(AVG(sales) - 500) LIMIT 1
- - ask: Which city is third by total volume?
    sql: SELECT city FROM df GROUP BY city ORDER BY SUM(volume) DESC LIMIT 1 OFFSET 2
- - ask: Highest ratio of sales to listings in any row?
    sql: SELECT MAX(sales / listings) FROM df
- - ask: How wide is the range of Austin's median prices?
    sql: SELECT MAX(median_price) - MIN(median_price) FROM df WHERE city = 'Austin'
- - ask: Which cities are in the first three rows? Keep repeats.
    sql: SELECT city FROM df LIMIT 3
- - ask: Which are the first three cities to appear? No repeats.
    sql: SELECT city FROM (SELECT city, row_number() OVER () AS n FROM df) GROUP BY city ORDER BY MIN(n) LIMIT 3
- - ask: Which city does the file end with?
    sql: SELECT city FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: 2014 home sales for each of Houston, Austin and Waco
    sql: SELECT SUM(sales) FROM df WHERE year = 2014 AND city IN ('Houston', 'Austin', 'Waco') GROUP BY city ORDER BY list_position(['Houston', 'Austin', 'Waco'], city)
- - ask: 2014 home sales for Houston, Austin and Waco added up
    sql: SELECT SUM(sales) FROM df WHERE year = 2014 AND city IN ('Houston', 'Austin', 'Waco')
- - ask: Name the top 3 cities by homes sold.
    sql: SELECT city FROM df GROUP BY city ORDER BY SUM(sales) DESC LIMIT 3
- - ask: What are the 3 largest city totals of homes sold?
    sql: SELECT SUM(sales) FROM df GROUP BY city ORDER BY SUM(sales) DESC LIMIT 3
- - ask: Quels sont les trois plus hauts chiffres de ventes mensuelles d'une ville ?
    sql: SELECT sales FROM df ORDER BY sales DESC LIMIT 3
- - ask: In which year was the highest median price recorded?
    sql: SELECT year FROM df ORDER BY median_price DESC LIMIT 1
- - ask: Which cities begin with San?
    sql: SELECT DISTINCT city FROM df WHERE city LIKE 'San%'
- - ask: How many different cities have a name of more than one word?
    sql: SELECT COUNT(DISTINCT city) FROM df WHERE len(string_split(city, ' ')) > 1
