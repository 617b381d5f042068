files:
  snacks.xlsx:
    public: openintro/starbucks
    then: |
      df.columns = ['Item', 'Energy (kcal)', 'Fat (g)', 'Carbs (g)', 'Fibre (g)', 'Protein (g)', 'Type']
conversations:
- - ask: Does each item show up just once?
    sql: SELECT COUNT(DISTINCT Item) = COUNT(Item) FROM df
- - ask: Do the parfaits all have the same number of calories?
    sql: SELECT COUNT(DISTINCT "Energy (kcal)") = 1 FROM df WHERE Type = 'parfait'
- - ask: Is it true that none of the petites goes over 200 kcal?
    sql: SELECT COUNT(*) = 0 FROM df WHERE Type = 'petite' AND "Energy (kcal)" > 200
- - ask: Does the Apple Fritter have more fat than the Apple Bran Muffin?
    sql: SELECT (SELECT "Fat (g)" FROM df WHERE Item = 'Apple Fritter') > (SELECT "Fat (g)" FROM df WHERE Item = 'Apple Bran Muffin')
- - ask: How much more fat does the Apple Fritter have than the Apple Bran Muffin?
    sql: SELECT (SELECT "Fat (g)" FROM df WHERE Item = 'Apple Fritter') - (SELECT "Fat (g)" FROM df WHERE Item = 'Apple Bran Muffin')
- - ask: Which has more fat, the Apple Fritter or the Apple Bran Muffin?
    sql: SELECT Item FROM df WHERE Item IN ('Apple Fritter', 'Apple Bran Muffin') ORDER BY "Fat (g)" DESC LIMIT 1
- - ask: I missed breakfast and grabbed an 8-Grain Roll on the way to work. How much protein did I get?
    sql: SELECT "Protein (g)" FROM df WHERE Item = '8-Grain Roll'
- - ask: How many types have only one item?
    sql: SELECT COUNT(*) FROM (SELECT Type FROM df GROUP BY Type HAVING COUNT(*) = 1)
- - ask: Which types have fewer than five items?
    sql: SELECT Type FROM df GROUP BY Type HAVING COUNT(*) < 5
- - ask: Which snack's protein is furthest from the average?
    sql: SELECT Item FROM df ORDER BY abs("Protein (g)" - (SELECT AVG("Protein (g)") FROM df)) DESC LIMIT 1
- - ask: second highest calorie figure
    sql: SELECT DISTINCT "Energy (kcal)" FROM df ORDER BY "Energy (kcal)" DESC LIMIT 1 OFFSET 1
- - ask: Wie groß ist die Spannweite bei den Kohlenhydraten?
    sql: SELECT MAX("Carbs (g)") - MIN("Carbs (g)") FROM df
- - ask: Which item packs the most protein per calorie?
    sql: SELECT Item FROM df ORDER BY "Protein (g)" / "Energy (kcal)" DESC LIMIT 1
- - ask: Calories of the first four items listed
    sql: SELECT "Energy (kcal)" FROM df LIMIT 4
- - ask: Calories of the last four items listed
    sql: SELECT "Energy (kcal)" FROM df OFFSET (SELECT COUNT(*) - 4 FROM df)
- - ask: Give me the average calories for sandwiches, bakery and parfaits, respectively.
    sql: SELECT AVG("Energy (kcal)") FROM df WHERE Type IN ('sandwich', 'bakery', 'parfait') GROUP BY Type ORDER BY list_position(['sandwich', 'bakery', 'parfait'], Type)
- - ask: If I eat an Apple Fritter and an 8-Grain Roll, how many calories is that?
    sql: SELECT SUM("Energy (kcal)") FROM df WHERE Item IN ('Apple Fritter', '8-Grain Roll')
- - ask: The five largest fibre values, repeats included
    sql: SELECT "Fibre (g)" FROM df ORDER BY "Fibre (g)" DESC LIMIT 5
- - ask: The five largest fibre values, without repeats
    sql: SELECT DISTINCT "Fibre (g)" FROM df ORDER BY "Fibre (g)" DESC LIMIT 5
- - ask: What are the two most common types?
    sql: SELECT Type FROM df GROUP BY Type ORDER BY COUNT(*) DESC LIMIT 2
- - ask: How many items are in each of the two most common types?
    sql: SELECT COUNT(*) FROM df GROUP BY Type ORDER BY COUNT(*) DESC LIMIT 2
- - ask: Quel produit a le nom le plus long ?
    sql: SELECT Item FROM df ORDER BY length(Item) DESC LIMIT 1
- - ask: How many characters does the longest item name have?
    sql: SELECT MAX(length(Item)) FROM df
- - ask: List the items whose name ends in Muffin.
    sql: SELECT Item FROM df WHERE Item ILIKE '%muffin'
