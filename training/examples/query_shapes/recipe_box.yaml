files:
  recipes.csv:
    columns:
      recipe: [Lentil Soup, Paella, Apple Crumble, Chicken Pie, Tomato and Basil Tart, Ramen, Bean Chilli, Fish Stew, Lemon Cake, Mushroom Risotto, Onion Soup, Falafel, Beef Goulash, Carrot Cake, Spicy Chicken Wings, Dal]
      course: [starter, main, dessert, main, starter, main, main, main, dessert, main, starter, starter, main, dessert, starter, main]
      prep_time_min: ints(5, 45)
      cook_time_min: ints(10, 120)
      servings: pick(2, 4, 6, 8)
      kcal/serving: ints(180, 820)
      stars: gaps(reals(2.5, 5, 1), 0.15)
      tags: several('budget', 'freezable', 'party', 'winter', 'kids', 'classic', style='json')
conversations:
- - ask: Do the desserts all serve the same number of people?
    sql: SELECT COUNT(DISTINCT servings) = 1 FROM df WHERE course = 'dessert'
- - ask: Does cooking always take longer than prep?
    sql: SELECT bool_and(cook_time_min > prep_time_min) FROM df
- - ask: Y a-t-il des recettes sans note ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE stars IS NULL
- - ask: None of the starters is above 700 kcal a serving, correct?
    sql: SELECT COUNT(*) = 0 FROM df WHERE course = 'starter' AND "kcal/serving" > 700
- - ask: 'Guests are coming and I''m running late. Paella or Ramen: which is quicker, counting prep and cooking?'
    sql: SELECT recipe FROM df WHERE recipe IN ('Paella', 'Ramen') ORDER BY prep_time_min + cook_time_min LIMIT 1
- - ask: Is a serving of Lemon Cake lighter in calories than Carrot Cake?
    sql: SELECT (SELECT "kcal/serving" FROM df WHERE recipe = 'Lemon Cake') < (SELECT "kcal/serving" FROM df WHERE recipe = 'Carrot Cake')
- - ask: I had two helpings of the Fish Stew, oops. How many calories was that?
    sql: SELECT 2 * "kcal/serving" FROM df WHERE recipe = 'Fish Stew'
- - ask: How many more mains than desserts are there?
    sql: SELECT COUNT(*) FILTER (course = 'main') - COUNT(*) FILTER (course = 'dessert') FROM df
- - ask: How many tags are used on more than four recipes?
    sql: SELECT COUNT(*) FROM (SELECT tag FROM (SELECT UNNEST(items(tags)) AS tag FROM df) GROUP BY tag HAVING COUNT(*) > 4)
- - ask: Which dish's cooking time is nearest to an hour?
    sql: SELECT recipe FROM df ORDER BY abs(cook_time_min - 60) LIMIT 1
- - ask: Which dish is the most average in calories?
    sql: SELECT recipe FROM df ORDER BY abs("kcal/serving" - (SELECT AVG("kcal/serving") FROM df)) LIMIT 1
- - ask: Was ist die zweitkürzeste Vorbereitungszeit?
    sql: SELECT DISTINCT prep_time_min FROM df ORDER BY prep_time_min LIMIT 1 OFFSET 1
- - ask: What's the first main in my list?
    sql: SELECT recipe FROM df WHERE course = 'main' LIMIT 1
- - ask: What's the first main alphabetically?
    sql: SELECT recipe FROM df WHERE course = 'main' ORDER BY recipe LIMIT 1
- - ask: What are the final three recipes in my list?
    sql: SELECT recipe FROM df OFFSET (SELECT COUNT(*) - 3 FROM df)
- - ask: Prep times for Falafel, Dal and Apple Crumble
    sql: SELECT prep_time_min FROM df WHERE recipe IN ('Falafel', 'Dal', 'Apple Crumble') ORDER BY list_position(['Falafel', 'Dal', 'Apple Crumble'], recipe)
- - ask: Total prep time for Falafel, Dal and Apple Crumble
    sql: SELECT SUM(prep_time_min) FROM df WHERE recipe IN ('Falafel', 'Dal', 'Apple Crumble')
- - ask: Longest cooking time within starters, within mains and within desserts
    sql: SELECT MAX(cook_time_min) FROM df WHERE course IN ('starter', 'main', 'dessert') GROUP BY course ORDER BY list_position(['starter', 'main', 'dessert'], course)
- - ask: Three biggest serving numbers, each value only once
    sql: SELECT DISTINCT servings FROM df ORDER BY servings DESC LIMIT 3
- - ask: Three biggest serving numbers, keeping ties
    sql: SELECT servings FROM df ORDER BY servings DESC LIMIT 3
- - ask: Prep times of the three dishes that cook longest
    sql: SELECT prep_time_min FROM df ORDER BY cook_time_min DESC LIMIT 3
- - ask: Which recipes have a one-word name?
    sql: SELECT recipe FROM df WHERE len(string_split(recipe, ' ')) = 1
- - ask: Which recipes have only one tag?
    sql: SELECT recipe FROM df WHERE len(items(tags)) = 1
- - ask: How many recipes aren't tagged freezable?
    sql: SELECT COUNT(*) FROM df WHERE NOT list_contains(items(tags), 'freezable')
