files:
  menu.csv:
    public: openintro/fastfood
    then: |
      df = df[['restaurant', 'item', 'calories', 'cal_fat', 'total_fat', 'sat_fat', 'sodium', 'fiber', 'protein']]
conversations:
- - ask: Is every item name unique?
    sql: SELECT COUNT(DISTINCT item) = COUNT(item) FROM df
- - ask: Do all the items come from the same restaurant?
    sql: SELECT COUNT(DISTINCT restaurant) = 1 FROM df
- - ask: Is everything at Subway under 1,200 calories?
    sql: SELECT bool_and(calories < 1200) FROM df WHERE restaurant = 'Subway'
- - ask: Is anything at Subway under 100 calories?
    sql: SELECT COUNT(*) > 0 FROM df WHERE restaurant = 'Subway' AND calories < 100
- - ask: Does Sonic have more items than Arbys?
    sql: SELECT COUNT(*) FILTER (restaurant = 'Sonic') > COUNT(*) FILTER (restaurant = 'Arbys') FROM df
- - ask: How many more items does Taco Bell have than Burger King?
    sql: SELECT COUNT(*) FILTER (restaurant = 'Taco Bell') - COUNT(*) FILTER (restaurant = 'Burger King') FROM df
- - ask: My doctor told me to cut down on salt, and I can get to either Sonic or Dairy Queen. Which has less on average?
    sql: SELECT restaurant FROM df WHERE restaurant IN ('Sonic', 'Dairy Queen') GROUP BY restaurant ORDER BY AVG(sodium) LIMIT 1
- - ask: How many chains list more than 60 items?
    sql: SELECT COUNT(*) FROM (SELECT restaurant FROM df GROUP BY restaurant HAVING COUNT(*) > 60)
- - ask: How many item names appear more than once?
    sql: SELECT COUNT(*) FROM (SELECT item FROM df GROUP BY item HAVING COUNT(*) > 1)
- - ask: Which item comes closest to 1500 calories?
    sql: SELECT item FROM df ORDER BY abs(calories - 1500) LIMIT 1
- - ask: Wie viele Gerichte haben überdurchschnittlich viel Eiweiß?
    sql: SELECT COUNT(*) FROM df WHERE protein > (SELECT AVG(protein) FROM df)
- - ask: What's the first item in the file?
    sql: SELECT item FROM df LIMIT 1
- - ask: What's the last item in the file?
    sql: SELECT item FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: Which restaurant comes first alphabetically?
    sql: SELECT restaurant FROM df ORDER BY restaurant LIMIT 1
- - ask: List the first three different restaurants, in the order they appear.
    sql: SELECT restaurant FROM (SELECT restaurant, row_number() OVER () AS n FROM df) GROUP BY restaurant ORDER BY MIN(n) LIMIT 3
- - ask: Number of items at each of Subway, Arbys and Sonic
    sql: SELECT COUNT(*) FROM df WHERE restaurant IN ('Subway', 'Arbys', 'Sonic') GROUP BY restaurant ORDER BY list_position(['Subway', 'Arbys', 'Sonic'], restaurant)
- - ask: Number of items at Subway, Arbys and Sonic combined
    sql: SELECT COUNT(*) FROM df WHERE restaurant IN ('Subway', 'Arbys', 'Sonic')
- - ask: What are the 3 saltiest items?
    sql: SELECT item FROM df ORDER BY sodium DESC LIMIT 3
- - ask: What are the 3 highest sodium amounts?
    sql: SELECT sodium FROM df ORDER BY sodium DESC LIMIT 3
- - ask: What are the calories of the 3 saltiest items?
    sql: SELECT calories FROM df ORDER BY sodium DESC LIMIT 3
- - ask: Which restaurant sells the item with the most fiber?
    sql: SELECT restaurant FROM df ORDER BY fiber DESC LIMIT 1
- - ask: Which restaurant has the most fiber per item on average?
    sql: SELECT restaurant FROM df GROUP BY restaurant ORDER BY AVG(fiber) DESC LIMIT 1
- - ask: ¿Cuántos productos llevan "bacon" en el nombre?
    sql: SELECT COUNT(*) FROM df WHERE item ILIKE '%bacon%'
- - ask: how many item names start with bacon
    sql: SELECT COUNT(*) FROM df WHERE item ILIKE 'bacon%'
