files:
  toys.xlsx:
    columns:
      Toy:
      - Kite
      - Wooden Train
      - Teddy Bear
      - Yo-yo
      - Chess Set
      - Doll House
      - Skipping Rope
      - Jigsaw
      - Robot
      - Rag Doll
      - Football
      - Dominoes
      Category:
      - Outdoor
      - Vehicles
      - Dolls
      - Outdoor
      - Games
      - Dolls
      - Outdoor
      - Games
      - Vehicles
      - Dolls
      - Outdoor
      - Games
      Price: reals(4, 60)
      UnitsSold: ints(40, 900)
      Revenue: (df.Price * df.UnitsSold).round(2)
conversations:
- - ask: Which toy sold the most?
    sql: SELECT Toy FROM df ORDER BY UnitsSold DESC LIMIT 1
- - ask: Which category sold the most?
    sql: SELECT Category FROM df GROUP BY Category ORDER BY SUM(UnitsSold) DESC LIMIT 1
- - ask: Which category has the most toys in it?
    sql: SELECT Category FROM df GROUP BY Category ORDER BY COUNT(*) DESC LIMIT 1
- - ask: what toy makes us the least money
    sql: SELECT Toy FROM df ORDER BY Revenue LIMIT 1
- - ask: priciest category
    sql: SELECT Category FROM df GROUP BY Category ORDER BY AVG(Price) DESC LIMIT 1
- - ask: What category is the priciest toy in?
    sql: SELECT Category FROM df ORDER BY Price DESC LIMIT 1
- - ask: Wie viele Drachen wurden verkauft?
    sql: SELECT UnitsSold FROM df WHERE Toy = 'Kite'
- - ask: Welches Spielzeug bringt den meisten Umsatz?
    sql: SELECT Toy FROM df ORDER BY Revenue DESC LIMIT 1
- - ask: Quelle catégorie rapporte le moins ?
    sql: SELECT Category FROM df GROUP BY Category ORDER BY SUM(Revenue) LIMIT 1
- - ask: 游戏类一共卖了多少件？
    sql: SELECT SUM(UnitsSold) FROM df WHERE Category = 'Games'
- - ask: 游戏类有几种玩具？
    sql: SELECT COUNT(*) FROM df WHERE Category = 'Games'
- - ask: Какая игрушка для улицы продаётся лучше всех?
    sql: SELECT Toy FROM df WHERE Category = 'Outdoor' ORDER BY UnitsSold DESC LIMIT 1
- - ask: Quanto rendeu o ursinho de pelúcia?
    sql: SELECT Revenue FROM df WHERE Toy = 'Teddy Bear'
- - ask: top three toys by revenue
    slip: answer = df.top(3, by='Revenue')['Toy']
    sql: SELECT Toy FROM df ORDER BY Revenue DESC LIMIT 3
- - ask: ¿Cuánto cuesta el tren de madera?
    slip: answer = df.loc['Wooden Train', 'Price']
    sql: SELECT Price FROM df WHERE Toy = 'Wooden Train'
