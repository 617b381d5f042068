files:
  landings.db/landing:
    rows: 800
    columns:
      landed: dates('2023-01-01', '2025-12-31')
      vessel: pick('Morning Star', 'Guillemot', 'Ellen May', 'Provider', 'Sea Holly')
      species: pick('Cod', 'Herring', 'Mackerel', 'Crab', 'Lobster')
      weight_kg: skewed(300, 0)
      price_kg: 'normal(df.species.map({''Cod'': 4, ''Herring'': 1.5, ''Mackerel'': 2, ''Crab'': 5, ''Lobster'': 15}), 0.3, 2)'
conversations:
- - ask: Which boat caught the most cod?
    sql: SELECT vessel FROM df WHERE species = 'Cod' GROUP BY vessel ORDER BY SUM(weight_kg) DESC LIMIT 1
- - ask: Which boat had the record haul of cod?
    sql: SELECT vessel FROM df WHERE species = 'Cod' ORDER BY weight_kg DESC LIMIT 1
- - ask: Which species earns the most?
    sql: SELECT species FROM df GROUP BY species ORDER BY SUM(weight_kg * price_kg) DESC LIMIT 1
- - ask: Which species fetches the best price?
    sql: SELECT species FROM df GROUP BY species ORDER BY AVG(price_kg) DESC LIMIT 1
- - ask: poorest year for herring catches
    sql: SELECT year(landed) AS year FROM df WHERE species = 'Herring' GROUP BY year ORDER BY SUM(weight_kg) LIMIT 1
- - ask: How often did Guillemot land crab?
    sql: SELECT COUNT(*) FROM df WHERE vessel = 'Guillemot' AND species = 'Crab'
  - ask: and how much crab?
    sql: SELECT SUM(weight_kg) FROM df WHERE vessel = 'Guillemot' AND species = 'Crab'
- - ask: Que barco pescou mais cavala em 2024?
    sql: SELECT vessel FROM df WHERE species = 'Mackerel' AND year(landed) = 2024 GROUP BY vessel ORDER BY SUM(weight_kg) DESC LIMIT 1
- - ask: Qual foi o maior desembarque de bacalhau, em quilos?
    sql: SELECT MAX(weight_kg) FROM df WHERE species = 'Cod'
- - ask: En quelle année le homard était-il le plus cher ?
    sql: SELECT year(landed) AS year FROM df WHERE species = 'Lobster' GROUP BY year ORDER BY AVG(price_kg) DESC LIMIT 1
- - ask: En quelle année a-t-on pêché le plus de homard ?
    sql: SELECT year(landed) AS year FROM df WHERE species = 'Lobster' GROUP BY year ORDER BY SUM(weight_kg) DESC LIMIT 1
- - ask: Сколько сельди в среднем вылавливают за год?
    sql: SELECT AVG(total) FROM (SELECT SUM(weight_kg) AS total FROM df WHERE species = 'Herring' GROUP BY year(landed))
- - ask: カニの売上はいくらでしたか？
    sql: SELECT SUM(weight_kg * price_kg) FROM df WHERE species = 'Crab'
- - ask: Welches Schiff hat 2025 am wenigsten verdient?
    sql: SELECT vessel FROM df WHERE year(landed) = 2025 GROUP BY vessel ORDER BY SUM(weight_kg * price_kg) LIMIT 1
- - ask: Which month was the most lucrative?
    slip: SELECT month, revenue FROM df ORDER BY revenue DESC LIMIT 1
    sql: SELECT strftime(landed, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(weight_kg * price_kg) DESC LIMIT 1
- - ask: Quale barca ha sbarcato più aringhe?
    slip: answer = df[df['species'] == 'Herring'].pivot(index='vessel', columns='species', values='weight_kg').idxmax()
    sql: SELECT vessel FROM df WHERE species = 'Herring' GROUP BY vessel ORDER BY SUM(weight_kg) DESC LIMIT 1
