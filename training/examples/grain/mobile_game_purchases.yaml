files:
  iap.csv:
    rows: 1200
    columns:
      purchase_ts: dates('2025-01-01', '2025-10-01', 's')
      player: pick('zed99', 'mossy', 'KiraX', 'old_tom', 'pixelpia', 'n0va', 'Bolt')
      item: pick('Sword', 'Shield', 'Potion', 'Map', 'Key')
      device: pick('phone', 'tablet')
      qty: ints(1, 10)
      usd: (df.qty * reals(0.5, 4)).round(2)
conversations:
- - ask: whos the biggest spender
    sql: SELECT player FROM df GROUP BY player ORDER BY SUM(usd) DESC LIMIT 1
- - ask: who made the biggest purchase
    sql: SELECT player FROM df ORDER BY usd DESC LIMIT 1
- - ask: best selling item on tablets by units
    sql: SELECT item FROM df WHERE device = 'tablet' GROUP BY item ORDER BY SUM(qty) DESC LIMIT 1
- - ask: what day did we make the most
    sql: SELECT CAST(purchase_ts AS DATE) AS day FROM df GROUP BY day ORDER BY SUM(usd) DESC LIMIT 1
- - ask: avg spend per player
    sql: SELECT AVG(total) FROM (SELECT SUM(usd) AS total FROM df GROUP BY player)
- - ask: avg spend per purchase
    sql: SELECT AVG(usd) FROM df
- - ask: which month had the most purchases
    sql: SELECT strftime(purchase_ts, '%Y-%m') AS month FROM df GROUP BY month ORDER BY COUNT(*) DESC LIMIT 1
- - ask: 剣を一番多く買ったプレイヤーは？
    sql: SELECT player FROM df WHERE item = 'Sword' GROUP BY player ORDER BY SUM(qty) DESC LIMIT 1
- - ask: 1日あたりの平均売上は？
    sql: SELECT AVG(total) FROM (SELECT SUM(usd) AS total FROM df GROUP BY CAST(purchase_ts AS DATE))
- - ask: 手机端哪种道具收入最高？
    sql: SELECT item FROM df WHERE device = 'phone' GROUP BY item ORDER BY SUM(usd) DESC LIMIT 1
- - ask: Сколько щитов купили в марте?
    sql: SELECT SUM(qty) FROM df WHERE item = 'Shield' AND month(purchase_ts) = 3
- - ask: Сколько раз покупали щиты в марте?
    sql: SELECT COUNT(*) FROM df WHERE item = 'Shield' AND month(purchase_ts) = 3
- - ask: Qual è stata la settimana con l'incasso più alto?
    sql: SELECT date_trunc('week', purchase_ts) AS week FROM df GROUP BY week ORDER BY SUM(usd) DESC LIMIT 1
- - ask: Wer hat am wenigsten für Tränke ausgegeben?
    sql: SELECT player FROM df WHERE item = 'Potion' GROUP BY player ORDER BY SUM(usd) LIMIT 1
- - ask: how much did we make in august
    slip: print(forecast(df, 'purchase_ts', 'usd', 1, 'month', '2025-08'))
    sql: SELECT SUM(usd) FROM df WHERE month(purchase_ts) = 8
- - ask: Quais jogadores compraram mais de 200 chaves?
    slip: WITH bought AS (SELECT * FROM df WHERE SUM(qty) OVER (PARTITION BY player, item) > 200) SELECT DISTINCT player FROM bought WHERE item = 'Key'
    sql: SELECT player FROM df WHERE item = 'Key' GROUP BY player HAVING SUM(qty) > 200
