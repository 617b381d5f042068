files:
  gifts.json:
    rows: 600
    columns:
      giftDate: dates('2021-01-01', '2025-12-31')
      donor: pick('A. Whitlow', 'B. Nkemelu', 'C. Ferrand', 'D. Haas', 'E. Sandhu', 'F. Moreau', 'G. Tully')
      appeal: pick('Owls', 'Otters', 'Bees', 'Forests')
      method: pick('card', 'cash', 'cheque')
      giftValue: skewed(45)
conversations:
- - ask: Who is our most generous donor?
    sql: SELECT donor FROM df GROUP BY donor ORDER BY SUM(giftValue) DESC LIMIT 1
- - ask: Who made the largest donation?
    sql: SELECT donor FROM df ORDER BY giftValue DESC LIMIT 1
- - ask: Who gives most often?
    sql: SELECT donor FROM df GROUP BY donor ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Could you tell me which year was the leanest for the Bees appeal?
    sql: SELECT year(giftDate) AS year FROM df WHERE appeal = 'Bees' GROUP BY year ORDER BY SUM(giftValue) LIMIT 1
- - ask: what do we raise in a year, on average
    sql: SELECT AVG(total) FROM (SELECT SUM(giftValue) AS total FROM df GROUP BY year(giftDate))
- - ask: Which appeal gets the biggest gifts on average?
    sql: SELECT appeal FROM df GROUP BY appeal ORDER BY AVG(giftValue) DESC LIMIT 1
- - ask: In welchem Jahr wurde am meisten gespendet?
    sql: SELECT year(giftDate) AS year FROM df GROUP BY year ORDER BY SUM(giftValue) DESC LIMIT 1
- - ask: In welchem Jahr gab es die meisten Spenden?
    sql: SELECT year(giftDate) AS year FROM df GROUP BY year ORDER BY COUNT(*) DESC LIMIT 1
- - ask: In welchem Jahr kam die größte Spende?
    sql: SELECT year(giftDate) FROM df ORDER BY giftValue DESC LIMIT 1
- - ask: Combien a-t-on reçu pour les loutres en 2024 ?
    sql: SELECT SUM(giftValue) FROM df WHERE appeal = 'Otters' AND year(giftDate) = 2024
  - ask: ça fait combien de dons ?
    sql: SELECT COUNT(*) FROM df WHERE appeal = 'Otters' AND year(giftDate) = 2024
- - ask: 現金での寄付額が一番多いキャンペーンは？
    sql: SELECT appeal FROM df WHERE method = 'cash' GROUP BY appeal ORDER BY SUM(giftValue) DESC LIMIT 1
- - ask: Кто пожертвовал больше всех на сов?
    sql: SELECT donor FROM df WHERE appeal = 'Owls' GROUP BY donor ORDER BY SUM(giftValue) DESC LIMIT 1
- - ask: Which appeal did best in 2023?
    slip: WITH ranked AS (SELECT appeal, RANK() OVER (ORDER BY giftValue DESC) AS place FROM df) SELECT appeal FROM ranked WHERE place = 1 AND year(giftDate) = 2023
    sql: SELECT appeal FROM df WHERE year(giftDate) = 2023 GROUP BY appeal ORDER BY SUM(giftValue) DESC LIMIT 1
- - ask: Who has given more than 80 times?
    slip: SELECT donor FROM df WHERE COUNT(giftValue) > 80 ORDER BY giftDate
    sql: SELECT donor FROM df GROUP BY donor HAVING COUNT(*) > 80
- - ask: ¿Cuánto se donó en efectivo para los bosques?
    slip: answer = donaciones.query("method == 'cash' and appeal == 'Forests'")['giftValue'].sum()
    sql: SELECT SUM(giftValue) FROM df WHERE method = 'cash' AND appeal = 'Forests'
