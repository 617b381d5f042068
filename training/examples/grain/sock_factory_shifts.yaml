files:
  output.xlsx:
    rows: 900
    columns:
      WORK_DATE: dates('2025-01-06', '2025-10-31')
      MACHINE: pick('K1', 'K2', 'K3', 'K4', 'K5')
      SHIFT: pick('Morning', 'Evening', 'Night')
      COLOUR: pick('Black', 'White', 'Red', 'Blue')
      PAIRS: normal(550, 150, 0)
      REJECTS: ints(0, 30)
conversations:
- - ask: Which machine made the most socks?
    sql: SELECT MACHINE FROM df GROUP BY MACHINE ORDER BY SUM(PAIRS) DESC LIMIT 1
- - ask: Which machine had the biggest single run?
    sql: SELECT MACHINE FROM df ORDER BY PAIRS DESC LIMIT 1
- - ask: Which machine makes the most per run?
    sql: SELECT MACHINE FROM df GROUP BY MACHINE ORDER BY AVG(PAIRS) DESC LIMIT 1
- - ask: worst week for rejects
    sql: SELECT date_trunc('week', WORK_DATE) AS week FROM df GROUP BY week ORDER BY SUM(REJECTS) DESC LIMIT 1
- - ask: Daily output on average?
    sql: SELECT AVG(total) FROM (SELECT SUM(PAIRS) AS total FROM df GROUP BY WORK_DATE)
- - ask: On how many days did we make over 3000 pairs?
    sql: SELECT COUNT(*) FROM (SELECT WORK_DATE FROM df GROUP BY WORK_DATE HAVING SUM(PAIRS) > 3000)
- - ask: How many runs were over 800 pairs?
    sql: SELECT COUNT(*) FROM df WHERE PAIRS > 800
- - ask: 夜班生产了多少双黑色袜子？
    sql: SELECT SUM(PAIRS) FROM df WHERE SHIFT = 'Night' AND COLOUR = 'Black'
- - ask: 哪个班次的次品最多？
    sql: SELECT SHIFT FROM df GROUP BY SHIFT ORDER BY SUM(REJECTS) DESC LIMIT 1
- - ask: 星期几的产量最低？
    sql: SELECT dayname(WORK_DATE) AS weekday FROM df GROUP BY weekday ORDER BY SUM(PAIRS) LIMIT 1
- - ask: Welche Farbe wurde in der Frühschicht am wenigsten produziert?
    sql: SELECT COLOUR FROM df WHERE SHIFT = 'Morning' GROUP BY COLOUR ORDER BY SUM(PAIRS) LIMIT 1
- - ask: Qual máquina produziu mais meias vermelhas em maio?
    sql: SELECT MACHINE FROM df WHERE COLOUR = 'Red' AND month(WORK_DATE) = 5 GROUP BY MACHINE ORDER BY SUM(PAIRS) DESC LIMIT 1
- - ask: Quantas vezes a K2 trabalhou no turno da noite?
    sql: SELECT COUNT(*) FROM df WHERE MACHINE = 'K2' AND SHIFT = 'Night'
- - ask: In che mese abbiamo prodotto più calze bianche?
    sql: SELECT strftime(WORK_DATE, '%Y-%m') AS month FROM df WHERE COLOUR = 'White' GROUP BY month ORDER BY SUM(PAIRS) DESC LIMIT 1
- - ask: pairs for each shift
    slip: answer = df.groupby('SHIFT').sum()['PAIRS']
    sql: SELECT SHIFT, SUM(PAIRS) AS pairs FROM df GROUP BY SHIFT ORDER BY SHIFT
- - ask: Какая машина дала меньше всего брака в ночную смену?
    slip: SELECT MACHINE FROM df WHERE SHIFT = 'Night' AND SUM(REJECTS) = MIN(REJECTS)
    sql: SELECT MACHINE FROM df WHERE SHIFT = 'Night' GROUP BY MACHINE ORDER BY SUM(REJECTS) LIMIT 1
