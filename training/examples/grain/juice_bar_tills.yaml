files:
  tills.csv:
    rows: 900
    columns:
      date: dates('2025-01-01', '2025-12-31')
      branch: pick('Airport', 'Harbour', 'Old Town', 'Station')
      flavour: pick('Orange', 'Apple', 'Carrot', 'Strawberry', 'Pineapple')
      cups: ints(1, 9)
      amount: (df.cups * reals(3, 6)).round(2)
conversations:
- - ask: Which branch took the most money?
    sql: SELECT branch FROM df GROUP BY branch ORDER BY SUM(amount) DESC LIMIT 1
- - ask: Which branch had the biggest single sale?
    sql: SELECT branch FROM df ORDER BY amount DESC LIMIT 1
- - ask: which flavour do we sell most cups of
    sql: SELECT flavour FROM df GROUP BY flavour ORDER BY SUM(cups) DESC LIMIT 1
  - ask: and which is ordered most often
    sql: SELECT flavour FROM df GROUP BY flavour ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What was our best month?
    sql: SELECT strftime(date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(amount) DESC LIMIT 1
- - ask: How much do we take on an average day?
    sql: SELECT AVG(total) FROM (SELECT SUM(amount) AS total FROM df GROUP BY date)
- - ask: How much is an average sale?
    sql: SELECT AVG(amount) FROM df
- - ask: Welche Filiale hat den niedrigsten Umsatz?
    sql: SELECT branch FROM df GROUP BY branch ORDER BY SUM(amount) LIMIT 1
- - ask: Wie viele Becher Erdbeere wurden am Flughafen verkauft?
    sql: SELECT SUM(cups) FROM df WHERE flavour = 'Strawberry' AND branch = 'Airport'
- - ask: Wie oft wurde am Flughafen Erdbeere bestellt?
    sql: SELECT COUNT(*) FROM df WHERE flavour = 'Strawberry' AND branch = 'Airport'
- - ask: ¿Qué día de la semana se factura más en el puerto?
    sql: SELECT dayname(date) AS weekday FROM df WHERE branch = 'Harbour' GROUP BY weekday ORDER BY SUM(amount) DESC LIMIT 1
- - ask: Le jus d'ananas nous a rapporté combien ?
    sql: SELECT SUM(amount) FROM df WHERE flavour = 'Pineapple'
- - ask: 哪家分店的胡萝卜汁卖出的杯数最多？
    sql: SELECT branch FROM df WHERE flavour = 'Carrot' GROUP BY branch ORDER BY SUM(cups) DESC LIMIT 1
- - ask: 売上が一番多かった日はいつですか？
    sql: SELECT date FROM df GROUP BY date ORDER BY SUM(amount) DESC LIMIT 1
- - ask: Which branches took more than 5000?
    slip: SELECT DISTINCT branch FROM df WHERE SUM(amount) > 5000
    sql: SELECT branch FROM df GROUP BY branch HAVING SUM(amount) > 5000
- - ask: Quanto abbiamo incassato alla stazione a marzo?
    slip: print(explain_change(df, 'amount', 'date', '2025-03', 'branch', 'Station'))
    sql: SELECT SUM(amount) FROM df WHERE branch = 'Station' AND month(date) = 3
