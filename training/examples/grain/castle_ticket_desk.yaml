files:
  ticket_sales.csv:
    rows: 1200
    columns:
      Sold At: dates('2025-04-01', '2025-09-30') + pd.to_timedelta(ints(540, 1020), 'min')
      Gate: pick('North', 'South', 'Garden')
      Ticket Type: pick('Adult', 'Child', 'Student', 'Senior')
      Tickets: ints(1, 8)
      Paid: 'df.Tickets * df[''Ticket Type''].map({''Adult'': 16, ''Child'': 6, ''Student'': 9, ''Senior'': 11})'
conversations:
- - ask: On which day did we sell the most tickets?
    sql: SELECT CAST("Sold At" AS DATE) AS day FROM df GROUP BY day ORDER BY SUM(Tickets) DESC LIMIT 1
- - ask: Which weekday is the quietest for visitor numbers?
    sql: SELECT dayname("Sold At") AS weekday FROM df GROUP BY weekday ORDER BY SUM(Tickets) LIMIT 1
- - ask: how many child tickets did we sell
    sql: SELECT SUM(Tickets) FROM df WHERE "Ticket Type" = 'Child'
  - ask: how much did they bring in
    sql: SELECT SUM(Paid) FROM df WHERE "Ticket Type" = 'Child'
- - ask: What's the most anyone paid in one go?
    sql: SELECT MAX(Paid) FROM df
- - ask: What's the most we have taken in one day?
    sql: SELECT SUM(Paid) AS takings FROM df GROUP BY CAST("Sold At" AS DATE) ORDER BY takings DESC LIMIT 1
- - ask: Which hour of the day sees the most transactions?
    sql: SELECT hour("Sold At") AS hour FROM df GROUP BY hour ORDER BY COUNT(*) DESC LIMIT 1
- - ask: 学生チケットは何枚売れましたか？
    sql: SELECT SUM(Tickets) FROM df WHERE "Ticket Type" = 'Student'
- - ask: 学生チケットの購入は何回ありましたか？
    sql: SELECT COUNT(*) FROM df WHERE "Ticket Type" = 'Student'
- - ask: An welchem Eingang wurden im August die meisten Karten verkauft?
    sql: SELECT Gate FROM df WHERE month("Sold At") = 8 GROUP BY Gate ORDER BY SUM(Tickets) DESC LIMIT 1
- - ask: ¿Cuántas entradas vendemos al día, en promedio?
    sql: SELECT AVG(total) FROM (SELECT SUM(Tickets) AS total FROM df GROUP BY CAST("Sold At" AS DATE))
- - ask: ¿Cuántas entradas lleva cada compra, en promedio?
    sql: SELECT AVG(Tickets) FROM df
- - ask: Quel type de billet rapporte le moins à l'entrée sud ?
    sql: SELECT "Ticket Type" FROM df WHERE Gate = 'South' GROUP BY "Ticket Type" ORDER BY SUM(Paid) LIMIT 1
- - ask: Qual foi o melhor mês em receita no portão do jardim?
    sql: SELECT strftime("Sold At", '%Y-%m') AS month FROM df WHERE Gate = 'Garden' GROUP BY month ORDER BY SUM(Paid) DESC LIMIT 1
- - ask: takings month by month pls
    slip: SELECT DATE_FORMAT("Sold At", '%Y-%m'), TOTAL_OF(Paid) FROM df
    sql: SELECT strftime("Sold At", '%Y-%m') AS month, SUM(Paid) AS takings FROM df GROUP BY month ORDER BY month
- - ask: Сколько детских билетов продано в июле?
    slip: answer = df[df['Sold At'].str.startswith('2025-07') & (df['Ticket Type'] == 'Child')]['Tickets'].sum()
    sql: SELECT SUM(Tickets) FROM df WHERE "Ticket Type" = 'Child' AND month("Sold At") = 7
