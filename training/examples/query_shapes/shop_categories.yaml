files:
  categories.csv:
    rows: 48
    columns:
      Unique ID: serial(101).sample(frac=1, random_state=rng).values
      Name: pd.Series([f'{a} {b}' for a in ['Garden', 'Kitchen', 'Office', 'Outdoor', 'Travel', 'Kids', 'Pet Care', 'Home and Bath'] for b in ['Tools', 'Storage', 'Lighting', 'Textiles', 'Gifts', 'Accessories']]).sample(frac=1, random_state=rng).values
      Level: "[1] * 5 + [2] * 17 + [3] * 26"
      Parent ID: pd.array([None] * 5 + list(rng.choice(df['Unique ID'][:5], 17)) + list(rng.choice(df['Unique ID'][5:22], 26)), 'Int64')
      Products (active): skewed(300, 0)
      Products (total): df['Products (active)'] + ints(0, 90)
      Visible: chance(0.8)
conversations:
- - ask: Are the IDs really unique?
    sql: SELECT COUNT(DISTINCT "Unique ID") = COUNT("Unique ID") FROM df
- - ask: Are all categories on the same level?
    sql: SELECT COUNT(DISTINCT Level) = 1 FROM df
- - ask: Are there categories without a parent?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Parent ID" IS NULL
- - ask: Do all level 3 categories have a parent?
    sql: SELECT bool_and("Parent ID" IS NOT NULL) FROM df WHERE Level = 3
- - ask: Gibt es mehr Kategorien auf Ebene 2 als auf Ebene 3?
    sql: SELECT COUNT(*) FILTER (Level = 2) > COUNT(*) FILTER (Level = 3) FROM df
- - ask: Has Outdoor Gifts got more active products than Kitchen Tools?
    sql: SELECT (SELECT "Products (active)" FROM df WHERE Name = 'Outdoor Gifts') > (SELECT "Products (active)" FROM df WHERE Name = 'Kitchen Tools')
- - ask: I've just been put in charge of Garden Lighting. How deep in the tree does it sit?
    sql: SELECT Level FROM df WHERE Name = 'Garden Lighting'
- - ask: How many parents have exactly one child?
    sql: SELECT COUNT(*) FROM (SELECT "Parent ID" FROM df WHERE "Parent ID" IS NOT NULL GROUP BY "Parent ID" HAVING COUNT(*) = 1)
- - ask: How many parents have more than two children?
    sql: SELECT COUNT(*) FROM (SELECT "Parent ID" FROM df WHERE "Parent ID" IS NOT NULL GROUP BY "Parent ID" HAVING COUNT(*) > 2)
- - ask: How many different parents are there?
    sql: SELECT COUNT(DISTINCT "Parent ID") FROM df
- - ask: Which category has nearest to 500 products in total?
    sql: SELECT Name FROM df ORDER BY abs("Products (total)" - 500) LIMIT 1
- - ask: Which category has the lowest share of its products active?
    sql: SELECT Name FROM df ORDER BY "Products (active)" / "Products (total)" LIMIT 1
- - ask: second most common level
    sql: SELECT Level FROM df GROUP BY Level ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
- - ask: Names of the first three categories
    sql: SELECT Name FROM df LIMIT 3
- - ask: Names of the three categories with the lowest IDs
    sql: SELECT Name FROM df ORDER BY "Unique ID" LIMIT 3
- - ask: Names of the first three categories from A to Z
    sql: SELECT Name FROM df ORDER BY Name LIMIT 3
- - ask: What are the first two different parent IDs that appear?
    sql: SELECT "Parent ID" FROM (SELECT "Parent ID", row_number() OVER () AS n FROM df) WHERE "Parent ID" IS NOT NULL GROUP BY "Parent ID" ORDER BY MIN(n) LIMIT 2
- - ask: List how many categories are on level 1, on level 2 and on level 3.
    sql: SELECT COUNT(*) FROM df WHERE Level IN (1, 2, 3) GROUP BY Level ORDER BY list_position([1, 2, 3], Level)
- - ask: ¿Cuántas categorías suman los niveles 1 y 2?
    sql: SELECT COUNT(*) FROM df WHERE Level IN (1, 2)
- - ask: Which parent ID is the most frequent?
    sql: SELECT "Parent ID" FROM df WHERE "Parent ID" IS NOT NULL GROUP BY "Parent ID" ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Child counts of the three parents with the most children
    sql: SELECT COUNT(*) FROM df WHERE "Parent ID" IS NOT NULL GROUP BY "Parent ID" ORDER BY COUNT(*) DESC LIMIT 3
- - ask: IDs of the four categories with the most active products
    sql: SELECT "Unique ID" FROM df ORDER BY "Products (active)" DESC LIMIT 4
- - ask: Average length of a category name
    sql: SELECT AVG(length(Name)) FROM df
- - ask: What is the parent of Travel Storage called?
    sql: SELECT Name FROM df WHERE "Unique ID" = (SELECT "Parent ID" FROM df WHERE Name = 'Travel Storage')
