files:
  export_orders.xlsx:
    rows: 700
    columns:
      Order Date: dates('2021-01-01', '2025-12-31')
      Country: pick('Germany', 'Japan', 'Brazil', 'Sweden', 'Egypt', 'Poland')
      Rep: pick('Vidal', 'Okoro', 'Lindqvist', 'Baptiste')
      Finish: pick('Matt', 'Glossy', 'Rustic')
      Pallets: ints(1, 24)
      Order Value: df.Pallets * ints(500, 1100)
conversations:
- - ask: What's our top market?
    sql: SELECT Country FROM df GROUP BY Country ORDER BY SUM("Order Value") DESC LIMIT 1
- - ask: Where did our top order go?
    sql: SELECT Country FROM df ORDER BY "Order Value" DESC LIMIT 1
- - ask: Which rep wrote the most orders in 2025?
    sql: SELECT Rep FROM df WHERE year("Order Date") = 2025 GROUP BY Rep ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which rep sold the most in 2025?
    sql: SELECT Rep FROM df WHERE year("Order Date") = 2025 GROUP BY Rep ORDER BY SUM("Order Value") DESC LIMIT 1
- - ask: Record year?
    sql: SELECT year("Order Date") AS year FROM df GROUP BY year ORDER BY SUM("Order Value") DESC LIMIT 1
- - ask: Across all years, which calendar month moves the most pallets?
    sql: SELECT monthname("Order Date") AS month FROM df GROUP BY month ORDER BY SUM(Pallets) DESC LIMIT 1
- - ask: In welchem Jahr gingen die meisten Paletten nach Schweden?
    sql: SELECT year("Order Date") AS year FROM df WHERE Country = 'Sweden' GROUP BY year ORDER BY SUM(Pallets) DESC LIMIT 1
- - ask: Quel commercial vend le plus en Allemagne ?
    sql: SELECT Rep FROM df WHERE Country = 'Germany' GROUP BY Rep ORDER BY SUM("Order Value") DESC LIMIT 1
- - ask: Qui a décroché la plus grosse commande en Allemagne ?
    sql: SELECT Rep FROM df WHERE Country = 'Germany' ORDER BY "Order Value" DESC LIMIT 1
- - ask: 巴西下了多少次订单？
    sql: SELECT COUNT(*) FROM df WHERE Country = 'Brazil'
  - ask: 买了多少托盘？
    sql: SELECT SUM(Pallets) FROM df WHERE Country = 'Brazil'
- - ask: Quanto vendemos por ano para o Egito, em média?
    sql: SELECT AVG(total) FROM (SELECT SUM("Order Value") AS total FROM df WHERE Country = 'Egypt' GROUP BY year("Order Date"))
- - ask: ¿Qué país compra menos palés con acabado brillante?
    sql: SELECT Country FROM df WHERE Finish = 'Glossy' GROUP BY Country ORDER BY SUM(Pallets) LIMIT 1
- - ask: How did Poland do in 2024, in money?
    slip: SELECT Poland FROM (PIVOT df ON Country USING SUM("Order Value") GROUP BY "Order Date") WHERE "Order Date" = 2024
    sql: SELECT SUM("Order Value") FROM df WHERE Country = 'Poland' AND year("Order Date") = 2024
- - ask: Bar chart of what each rep sold
    slip: data.plot.bar(x='Rep', y='Order Value', title='Sales by rep')
    python: |
      data = sql("""SELECT Rep, SUM("Order Value") AS sales FROM df GROUP BY Rep ORDER BY sales DESC""")
      data.plot.bar(x='Rep', y='sales', title='Sales by rep', xlabel='Rep', ylabel='Sales', legend=False)
- - ask: Какие три страны купили больше всего паллет?
    slip: answer = df.groupby('Country').nlargest(3, 'Pallets')
    sql: SELECT Country FROM df GROUP BY Country ORDER BY SUM(Pallets) DESC LIMIT 3
