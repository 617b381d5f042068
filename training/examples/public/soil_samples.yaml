files:
  SOILS.csv:
    public: carData/Soils
    then: |
      df = df.drop(columns=['Group', 'Gp'])
conversations:
- - ask: Is every sample acidic?
    sql: SELECT bool_and(pH < 7) FROM df
- - ask: Is there more sodium in the deepest layer than in the top layer, on average?
    sql: SELECT AVG(Na) FILTER (Depth = '60-90') > AVG(Na) FILTER (Depth = '0-10') FROM df
- - ask: Was the densest sample taken on a slope?
    sql: SELECT Contour = 'Slope' FROM df ORDER BY Dens DESC LIMIT 1
- - ask: any phosphorus reading over 500?
    sql: SELECT COUNT(*) > 0 FROM df WHERE P > 500
- - ask: Mean nitrogen in the depressions
    sql: SELECT AVG(N) FROM df WHERE Contour = 'Depression'
- - ask: What's the conductivity of the most acidic sample?
    sql: SELECT Conduc FROM df ORDER BY pH LIMIT 1
- - ask: How many samples hold more magnesium than calcium?
    sql: SELECT COUNT(*) FROM df WHERE Mg > Ca
- - ask: How strongly does sodium correlate with conductivity?
    sql: SELECT CORR(Na, Conduc) FROM df
- - ask: second largest potassium value
    sql: SELECT DISTINCT K FROM df ORDER BY K DESC LIMIT 1 OFFSET 1
- - ask: How many cells are in the table, rows times columns?
    sql: SELECT COUNT(*) * (SELECT COUNT(*) FROM (DESCRIBE df)) FROM df
- - ask: At which depth is calcium lowest on average?
    sql: SELECT Depth FROM df GROUP BY Depth ORDER BY AVG(Ca) LIMIT 1
- - ask: Which block has the highest single pH?
    sql: SELECT Block FROM df ORDER BY pH DESC LIMIT 1
- - ask: which landform is richest in phosphorus on average
    sql: SELECT Contour FROM df GROUP BY Contour ORDER BY AVG(P) DESC LIMIT 1
- - ask: What depth bands were sampled?
    sql: SELECT DISTINCT Depth FROM df ORDER BY Depth
- - ask: pH of the three samples with most nitrogen
    sql: SELECT pH FROM df ORDER BY N DESC LIMIT 3
- - ask: List the bottom four densities in descending order.
    sql: SELECT Dens FROM (SELECT Dens FROM df ORDER BY Dens LIMIT 4) ORDER BY Dens DESC
- - ask: Which columns hold text?
    sql: SELECT column_name FROM (DESCRIBE df) WHERE column_type = 'VARCHAR'
- - ask: Average pH for each contour and depth
    sql: SELECT Contour, Depth, AVG(pH) AS avg_ph FROM df GROUP BY Contour, Depth ORDER BY Contour, Depth
- - ask: How much lead is in the topsoil?
    say: Lead wasn't measured. The elements in the table are N, P, Ca, Mg, K and Na.
