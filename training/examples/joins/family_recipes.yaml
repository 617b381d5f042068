files:
  recipe.csv:
    columns:
      rid: serial()
      dish: [Leek soup, Dal, Fish pie, Pancakes, Shakshuka, Risotto, Flapjack, Omelette, Satay noodles, Rice pudding]
      meal: [lunch, dinner, dinner, breakfast, breakfast, dinner, snack, lunch, dinner, snack]
      serves: [4, 4, 6, 3, 2, 4, 12, 1, 2, 5]
      mins: [40, 45, 75, 20, 25, 35, 30, 8, 15, 90]
  ingredient.csv:
    columns:
      iid: serial()
      item: [leek, potato, butter, lentils, onion, tomato, cod, milk, flour, egg, rice, cheese, oats, sugar, peanuts, noodles, saffron, tofu]
      kcal_100g: [61, 77, 717, 352, 40, 18, 82, 64, 364, 143, 360, 402, 389, 387, 567, 138, 310, 76]
      eur_kg: [2.8, 1.1, 9.5, 3.2, 1.3, 2.9, 19, 1.2, 0.9, 5.5, 2.4, 12.5, 1.8, 1.4, 7, 4.2, 4200, 6.5]
      allergen: pd.Series([None, None, 'dairy', None, None, None, 'fish', 'dairy', 'gluten', 'egg', None, 'dairy', 'gluten', None, 'peanut', 'gluten', None, 'soy'])
  recipe_ingredient.csv:
    columns:
      rid: [1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 8, 8, 9, 9, 9, 10, 10, 10]
      iid: [1, 2, 3, 4, 5, 6, 7, 2, 8, 3, 9, 1, 9, 10, 8, 3, 10, 6, 5, 11, 5, 3, 12, 13, 3, 14, 10, 12, 15, 16, 5, 11, 8, 14]
      grams: [450, 400, 40, 300, 150, 200, 600, 900, 500, 60, 40, 200, 200, 120, 300, 25, 240, 500, 120, 320, 100, 50, 80, 350, 175, 150, 180, 30, 90, 300, 80, 110, 850, 60]
conversations:
- - ask: What goes into the risotto?
    sql: SELECT i.item FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE r.dish = 'Risotto'
  - ask: how much would that cost to make
    sql: SELECT SUM(x.grams * i.eur_kg) / 1000 FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE r.dish = 'Risotto'
  - ask: per head?
    sql: SELECT SUM(x.grams * i.eur_kg / r.serves) / 1000 FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE r.dish = 'Risotto'
- - ask: My niece can't have dairy. What can I cook for her?
    sql: SELECT dish FROM recipe WHERE rid NOT IN (SELECT x.rid FROM recipe_ingredient x JOIN ingredient i ON i.iid = x.iid WHERE i.allergen = 'dairy')
- - ask: dishes that use both butter and milk
    sql: SELECT r.dish FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE i.item IN ('butter', 'milk') GROUP BY r.dish HAVING COUNT(DISTINCT i.item) = 2
- - ask: Which ones have onion but no tomato?
    sql: SELECT r.dish FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid GROUP BY r.dish HAVING bool_or(i.item = 'onion') AND NOT bool_or(i.item = 'tomato')
- - ask: I've got leeks and lentils to use up. What takes either one?
    sql: SELECT DISTINCT r.dish FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE i.item IN ('leek', 'lentils')
- - ask: what can be done in under half an hour
    sql: SELECT dish FROM recipe WHERE mins < 30
- - ask: Which ingredients aren't in any recipe?
    sql: SELECT item FROM ingredient WHERE iid NOT IN (SELECT iid FROM recipe_ingredient)
- - ask: Calories per serving for each dish
    sql: SELECT r.dish, SUM(x.grams * i.kcal_100g / 100) / r.serves AS kcal_per_serving FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid GROUP BY r.dish, r.serves ORDER BY kcal_per_serving DESC
- - ask: How much protein is in the dal?
    say: The ingredients list calories, price and allergens but not protein, so I can't work that out.
- - ask: The recipe with the longest list of ingredients?
    sql: SELECT r.dish FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid GROUP BY r.dish ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Is there gluten in the shakshuka?
    sql: SELECT COUNT(*) > 0 FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE r.dish = 'Shakshuka' AND i.allergen = 'gluten'
- - ask: Which ingredient turns up most often?
    sql: SELECT i.item FROM recipe_ingredient x JOIN ingredient i ON i.iid = x.iid GROUP BY i.item ORDER BY COUNT(*) DESC LIMIT 1
- - ask: price of a kilo of cod
    sql: SELECT eur_kg FROM ingredient WHERE item = 'cod'
- - ask: Write me a shopping list with amounts for making every dinner once.
    sql: SELECT i.item, SUM(x.grams) AS grams FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE r.meal = 'dinner' GROUP BY i.item ORDER BY i.item
- - ask: How many grams of flour for pancakes for 9 people?
    sql: SELECT x.grams * 9 / r.serves FROM recipe r JOIN recipe_ingredient x ON x.rid = r.rid JOIN ingredient i ON i.iid = x.iid WHERE r.dish = 'Pancakes' AND i.item = 'flour'
- - ask: How many recipes contain an allergen of some sort?
    sql: SELECT COUNT(DISTINCT x.rid) FROM recipe_ingredient x JOIN ingredient i ON i.iid = x.iid WHERE i.allergen IS NOT NULL
- - ask: Does the fish pie take longer than the rice pudding?
    sql: SELECT (SELECT mins FROM recipe WHERE dish = 'Fish pie') > (SELECT mins FROM recipe WHERE dish = 'Rice pudding')
- - ask: What other dishes share an ingredient with the omelette?
    sql: SELECT DISTINCT r.dish FROM recipe o JOIN recipe_ingredient a ON a.rid = o.rid JOIN recipe_ingredient b ON b.iid = a.iid JOIN recipe r ON r.rid = b.rid WHERE o.dish = 'Omelette' AND r.rid <> o.rid
- - ask: average number of ingredients in a recipe
    sql: SELECT COUNT(*) / COUNT(DISTINCT rid) FROM recipe_ingredient
- - ask: How heavy is a batch of flapjack before baking, in kg?
    sql: SELECT SUM(x.grams) / 1000 FROM recipe_ingredient x JOIN recipe r ON r.rid = x.rid WHERE r.dish = 'Flapjack'
