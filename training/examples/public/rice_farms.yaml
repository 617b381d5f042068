files:
  harvests.csv:
    public: plm/RiceFarms
    then: |
      df = df[['id', 'region', 'size', 'status', 'varieties', 'seed', 'urea', 'hiredlabor', 'famlabor', 'goutput', 'price']]
      df.columns = ['farm_id', 'village', 'size_ha', 'status', 'varieties', 'seed_kg', 'urea_kg', 'hired_hrs', 'fam_hrs', 'output_kg', 'price_per_kg']
conversations:
- - ask: Is any plot larger than five hectares?
    sql: SELECT COUNT(*) > 0 FROM df WHERE size_ha > 5
- - ask: Did the biggest harvest come from a traditional variety?
    sql: SELECT varieties = 'trad' FROM df ORDER BY output_kg DESC LIMIT 1
- - ask: Overall, is more of the work done by family than by hired hands?
    sql: SELECT SUM(fam_hrs) > SUM(hired_hrs) FROM df
- - ask: does each farm appear the same number of times
    sql: SELECT MIN(n) = MAX(n) FROM (SELECT COUNT(*) AS n FROM df GROUP BY farm_id)
- - ask: How many farms are there?
    sql: SELECT COUNT(DISTINCT farm_id) FROM df
- - ask: Total production in tonnes
    sql: SELECT SUM(output_kg) / 1000 FROM df
- - ask: What's the overall yield per hectare in Langan?
    slip: SELECT SUM(output_kg) / SUM(size_ha) FROM df WHERE village = 'Langan'
    sql: SELECT SUM(output_kg) / SUM(size_ha) FROM df WHERE village = 'langan'
- - ask: smallest plot in square metres
    sql: SELECT MIN(size_ha) * 10000 FROM df
- - ask: How much urea went on the plot with the largest harvest?
    sql: SELECT urea_kg FROM df ORDER BY output_kg DESC LIMIT 1
- - ask: Which village gets the best average price?
    sql: SELECT village FROM df GROUP BY village ORDER BY AVG(price_per_kg) DESC LIMIT 1
- - ask: Which farm's crops were worth the most in total?
    sql: SELECT farm_id FROM df GROUP BY farm_id ORDER BY SUM(output_kg * price_per_kg) DESC LIMIT 1
- - ask: What do sharecroppers mostly plant?
    sql: SELECT varieties FROM df WHERE status = 'share' GROUP BY varieties ORDER BY COUNT(*) DESC LIMIT 1
- - ask: The two villages with the most farms
    sql: SELECT village FROM df GROUP BY village ORDER BY COUNT(DISTINCT farm_id) DESC LIMIT 2
- - ask: harvests of farm 101001, biggest to smallest
    sql: SELECT output_kg FROM df WHERE farm_id = 101001 ORDER BY output_kg DESC
- - ask: Which farms have ever brought in over 15 tonnes at once?
    sql: SELECT DISTINCT farm_id FROM df WHERE output_kg > 15000
- - ask: What are the three highest totals of labour hours, hired plus family?
    sql: SELECT hired_hrs + fam_hrs FROM df ORDER BY hired_hrs + fam_hrs DESC LIMIT 3
- - ask: Kilos per hectare for each variety
    sql: SELECT varieties, SUM(output_kg) / SUM(size_ha) AS kg_per_ha FROM df GROUP BY varieties ORDER BY kg_per_ha DESC
- - ask: How much was spent on wages?
    say: The table has hired hours but no wage rate, so I can't work out the wage bill.
- - ask: At 80 an hour, what did the hired labour cost in all?
    sql: SELECT SUM(hired_hrs) * 80 FROM df
