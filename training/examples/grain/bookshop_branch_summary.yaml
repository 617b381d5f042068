files:
  branches.csv:
    columns:
      branch:
      - Ashby
      - Corfe
      - Denholm
      - Elgate
      - Farley
      - Glaston
      - Hexley
      - Ilford Cross
      - Kirkby
      - Lydden
      region:
      - North
      - South
      - North
      - East
      - South
      - East
      - North
      - South
      - East
      - North
      staff:
      - 4
      - 9
      - 6
      - 12
      - 3
      - 7
      - 5
      - 14
      - 8
      - 10
      books_sold: ints(9000, 60000)
      revenue: df.books_sold * ints(9, 17)
conversations:
- - ask: Which branch took the most money?
    sql: SELECT branch FROM df ORDER BY revenue DESC LIMIT 1
- - ask: Which region took the most money?
    sql: SELECT region FROM df GROUP BY region ORDER BY SUM(revenue) DESC LIMIT 1
- - ask: which shop sells the fewest books
    sql: SELECT branch FROM df ORDER BY books_sold LIMIT 1
- - ask: How many people work in the North?
    sql: SELECT SUM(staff) FROM df WHERE region = 'North'
- - ask: How many shops are in the North?
    sql: SELECT COUNT(*) FROM df WHERE region = 'North'
- - ask: average revenue per branch
    sql: SELECT AVG(revenue) FROM df
- - ask: average revenue per region
    sql: SELECT AVG(total) FROM (SELECT SUM(revenue) AS total FROM df GROUP BY region)
- - ask: Welche Filiale im Süden hat die meisten Mitarbeiter?
    sql: SELECT branch FROM df WHERE region = 'South' ORDER BY staff DESC LIMIT 1
- - ask: Welche Region hat die meisten Mitarbeiter?
    sql: SELECT region FROM df GROUP BY region ORDER BY SUM(staff) DESC LIMIT 1
- - ask: Quelle région compte le plus de magasins ?
    sql: SELECT region FROM df GROUP BY region ORDER BY COUNT(*) DESC LIMIT 1
- - ask: 东部哪家店的营业额最低？
    sql: SELECT branch FROM df WHERE region = 'East' ORDER BY revenue LIMIT 1
- - ask: Quanti libri ha venduto Corfe?
    sql: SELECT books_sold FROM df WHERE branch = 'Corfe'
- - ask: ¿Cuántos libros se vendieron en el este?
    sql: SELECT SUM(books_sold) FROM df WHERE region = 'East'
- - ask: What did Farley make?
    slip: print(profile(df, 'revenue', 'Farley'))
    sql: SELECT revenue FROM df WHERE branch = 'Farley'
- - ask: Quais lojas faturam acima da média?
    slip: answer = df.where_greater('revenue', df['revenue'].mean())['branch']
    sql: SELECT branch FROM df WHERE revenue > (SELECT AVG(revenue) FROM df)
