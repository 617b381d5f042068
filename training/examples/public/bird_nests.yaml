files:
  nests.csv:
    public: Stat2Data/BirdNest
    then: |
      df = df.drop(columns=['Page', 'Color']).rename(columns={'Length': 'Length_cm', 'Totcare': 'Totcare_d'})
conversations:
- - ask: Do any of these birds lay more than ten eggs?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "No.eggs" > 10
- - ask: Do species with closed nests lay bigger clutches on average than those with open ones?
    sql: SELECT AVG("No.eggs") FILTER ("Closed." = 1) > AVG("No.eggs") FILTER ("Closed." = 0) FROM df
- - ask: Is the biggest bird a ground nester?
    sql: SELECT Location = 'ground' FROM df ORDER BY Length_cm DESC LIMIT 1
- - ask: is every cavity nest marked as closed
    sql: SELECT bool_and("Closed." = 1) FROM df WHERE Nesttype = 'cavity'
- - ask: How many wrens are in the list?
    sql: SELECT COUNT(*) FROM df WHERE Common ILIKE '%wren%'
- - ask: Longest total care period, in weeks?
    sql: SELECT MAX(Totcare_d) / 7 FROM df
- - ask: How many species nest in trees, deciduous or coniferous?
    sql: SELECT COUNT(*) FROM df WHERE Location IN ('decid', 'conif')
- - ask: clutch size of the Eastern Kingbird
    sql: SELECT "No.eggs" FROM df WHERE Common = 'Eastern Kingbird'
- - ask: How many kinds of nest are there?
    sql: SELECT COUNT(DISTINCT Nesttype) FROM df
- - ask: Which bird lays the most eggs?
    sql: SELECT Common FROM df ORDER BY "No.eggs" DESC LIMIT 1
- - ask: Latin name of the largest bird?
    sql: SELECT Species FROM df ORDER BY Length_cm DESC LIMIT 1
- - ask: For which bird is the incubation time missing?
    sql: SELECT Common FROM df WHERE Incubate IS NULL
- - ask: Where are cup nests most often built?
    sql: SELECT Location FROM df WHERE Nesttype = 'cup' GROUP BY Location ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which birds build spherical nests?
    sql: SELECT Common FROM df WHERE Nesttype = 'spherical'
- - ask: The five shortest body lengths
    sql: SELECT Length_cm FROM df ORDER BY Length_cm LIMIT 5
- - ask: nest locations used by just one species
    sql: SELECT Location FROM df GROUP BY Location HAVING COUNT(*) = 1
- - ask: Give the top 3 nestling periods without repeating a value.
    sql: SELECT DISTINCT Nestling FROM df ORDER BY Nestling DESC LIMIT 3
- - ask: Mean eggs for each nest type, rounded to 1 decimal
    sql: SELECT Nesttype, ROUND(AVG("No.eggs"), 1) AS avg_eggs FROM df GROUP BY Nesttype ORDER BY avg_eggs DESC
- - ask: Which has the widest wingspan?
    say: The table gives body length but no wingspan, so I can't tell.
