files:
  donner.csv:
    public: vcdExtra/Donner
    then: |
      df = df.rename(columns={'rownames': 'name'})
      df['death'] = df['death'].str[:10]
conversations:
- - ask: Did the whole Breen family make it?
    sql: SELECT bool_and(survived = 1) FROM df WHERE family = 'Breen'
- - ask: Did the oldest member survive?
    sql: SELECT survived = 1 FROM df ORDER BY age DESC LIMIT 1
- - ask: Did women have a better survival rate than men?
    sql: SELECT AVG(survived) FILTER (sex = 'Female') > AVG(survived) FILTER (sex = 'Male') FROM df
- - ask: does any survivor have a date of death
    sql: SELECT COUNT(*) > 0 FROM df WHERE survived = 1 AND death IS NOT NULL
- - ask: How many children under ten died?
    sql: SELECT COUNT(*) FROM df WHERE age < 10 AND survived = 0
- - ask: How old was the oldest survivor?
    sql: SELECT MAX(age) FROM df WHERE survived = 1
  - ask: who was that?
    sql: SELECT name FROM df WHERE survived = 1 ORDER BY age DESC LIMIT 1
- - ask: deaths before 1847
    sql: SELECT COUNT(*) FROM df WHERE year(death) < 1847
- - ask: What percentage of the Donners lived?
    sql: SELECT 100 * AVG(survived) FROM df WHERE family = 'Donner'
- - ask: How many are called Mary?
    sql: SELECT COUNT(*) FROM df WHERE name ILIKE '%Mary%'
- - ask: Who was the first to die?
    sql: SELECT name FROM df ORDER BY death LIMIT 1
- - ask: Not counting Other, which family lost the most people?
    sql: SELECT family FROM df WHERE survived = 0 AND family <> 'Other' GROUP BY family ORDER BY COUNT(*) DESC LIMIT 1
- - ask: deadliest month
    sql: SELECT strftime(death, '%Y-%m') AS month FROM df WHERE death IS NOT NULL GROUP BY month ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which families lost nobody?
    sql: SELECT family FROM df GROUP BY family HAVING bool_and(survived = 1)
- - ask: Ages of the Reeds, youngest to oldest
    sql: SELECT age FROM df WHERE family = 'Reed' ORDER BY age
- - ask: Name the women over 40.
    sql: SELECT name FROM df WHERE sex = 'Female' AND age > 40
- - ask: Survivors and deaths per family
    sql: SELECT family, COUNT(*) FILTER (survived = 1) AS survivors, COUNT(*) FILTER (survived = 0) AS deaths FROM df GROUP BY family ORDER BY deaths DESC
- - ask: What did most of them die of?
    say: The table records who died and when, but not the cause.
