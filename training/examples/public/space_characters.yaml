files:
  characters.json:
    public: dplyr/starwars
    then: |
      df = df.drop(columns=['birth_year', 'gender']).rename(columns={'height': 'height_cm', 'mass': 'mass_kg'})
conversations:
- - ask: Is the tallest character human?
    sql: SELECT species = 'Human' FROM df ORDER BY height_cm DESC LIMIT 1
- - ask: Is anyone from Tatooine a droid?
    sql: SELECT COUNT(*) > 0 FROM df WHERE homeworld = 'Tatooine' AND species = 'Droid'
- - ask: Is Luke taller than C-3PO?
    sql: SELECT MAX(height_cm) FILTER (name = 'Luke Skywalker') > MAX(height_cm) FILTER (name = 'C-3PO') FROM df
- - ask: do we know the weight of every female character
    sql: SELECT bool_and(mass_kg IS NOT NULL) FROM df WHERE sex = 'female'
- - ask: How many have some green in their skin?
    sql: SELECT COUNT(*) FROM df WHERE skin_color ILIKE '%green%'
- - ask: Count the blond characters, either spelling.
    sql: SELECT COUNT(*) FROM df WHERE hair_color IN ('blond', 'blonde')
- - ask: How tall is the heaviest one, in metres?
    sql: SELECT height_cm / 100 FROM df ORDER BY mass_kg DESC LIMIT 1
- - ask: how many names have a hyphen in them
    sql: SELECT COUNT(*) FROM df WHERE name LIKE '%-%'
- - ask: How many have more than one skin colour?
    sql: SELECT COUNT(*) FROM df WHERE len(items(skin_color)) > 1
- - ask: Who has the highest BMI?
    sql: SELECT name FROM df ORDER BY mass_kg / (height_cm / 100) ** 2 DESC LIMIT 1
- - ask: Which planet is home to the most characters?
    sql: SELECT homeworld FROM df WHERE homeworld IS NOT NULL GROUP BY homeworld ORDER BY COUNT(*) DESC LIMIT 1
- - ask: second heaviest character
    sql: SELECT name FROM df ORDER BY mass_kg DESC LIMIT 1 OFFSET 1
- - ask: What colour are the shortest character's eyes?
    sql: SELECT eye_color FROM df ORDER BY height_cm LIMIT 1
- - ask: List the Skywalkers.
    sql: SELECT name FROM df WHERE name ILIKE '%Skywalker%'
- - ask: Which species live on Naboo?
    sql: SELECT DISTINCT species FROM df WHERE homeworld = 'Naboo' AND species IS NOT NULL
- - ask: known droid heights, shortest first
    sql: SELECT height_cm FROM df WHERE species = 'Droid' AND height_cm IS NOT NULL ORDER BY height_cm
- - ask: Whose height is unknown?
    sql: SELECT name FROM df WHERE height_cm IS NULL
- - ask: How often does each individual skin colour occur?
    sql: SELECT colour, COUNT(*) AS characters FROM (SELECT UNNEST(items(skin_color)) AS colour FROM df) GROUP BY colour ORDER BY characters DESC
- - ask: Who appears in the most films?
    say: The table describes the characters but doesn't list their films.
