files:
  tasting.csv:
    public: reshape2/french_fries
    then: |
      df = df.rename(columns={'time': 'week', 'treatment': 'oil', 'subject': 'taster'})
conversations:
- - ask: Did anybody give a rancid score above 14?
    sql: SELECT COUNT(*) > 0 FROM df WHERE rancid > 14
- - ask: Did the fries taste more rancid in week 10 than in week 1, on average?
    sql: SELECT AVG(rancid) FILTER (week = 10) > AVG(rancid) FILTER (week = 1) FROM df
- - ask: Did all the tasters show up in all ten weeks?
    sql: SELECT bool_and(weeks = 10) FROM (SELECT COUNT(DISTINCT week) AS weeks FROM df GROUP BY taster)
- - ask: Any gaps in the buttery scores?
    sql: SELECT COUNT(*) > 0 FROM df WHERE buttery IS NULL
- - ask: How big was the panel?
    sql: SELECT COUNT(DISTINCT taster) FROM df
- - ask: How many rows have at least one flavour score missing?
    sql: SELECT COUNT(*) FROM df WHERE potato IS NULL OR buttery IS NULL OR grassy IS NULL OR rancid IS NULL OR painty IS NULL
- - ask: mean potato flavour for oil 2 in the last week
    sql: SELECT AVG(potato) FROM df WHERE oil = 2 AND week = (SELECT MAX(week) FROM df)
- - ask: How often was grassiness scored as zero?
    sql: SELECT COUNT(*) FROM df WHERE grassy = 0
- - ask: variance of painty
    sql: SELECT VARIANCE(painty) FROM df
- - ask: Which oil came out the most buttery on average?
    sql: SELECT oil FROM df GROUP BY oil ORDER BY AVG(buttery) DESC LIMIT 1
- - ask: Whose potato ratings vary the most?
    sql: SELECT taster FROM df GROUP BY taster ORDER BY STDDEV(potato) DESC LIMIT 1
- - ask: In what week was the highest paint-like score given?
    sql: SELECT week FROM df ORDER BY painty DESC LIMIT 1
- - ask: Which oil is best?
    sql: |
      -- Assuming "best" means the lowest average rancid score
      SELECT oil FROM df GROUP BY oil ORDER BY AVG(rancid) LIMIT 1
- - ask: Taster 3's four highest potato scores
    sql: SELECT potato FROM df WHERE taster = 3 ORDER BY potato DESC LIMIT 4
- - ask: which tasters missed week 10
    sql: SELECT DISTINCT taster FROM df WHERE taster NOT IN (SELECT taster FROM df WHERE week = 10)
- - ask: Three lowest non-zero rancid scores, all different
    sql: SELECT DISTINCT rancid FROM df WHERE rancid > 0 ORDER BY rancid LIMIT 3
- - ask: Average rancidity week by week
    sql: SELECT week, AVG(rancid) AS avg_rancid FROM df GROUP BY week ORDER BY week
- - ask: What's the first column called?
    sql: SELECT column_name FROM (DESCRIBE df) LIMIT 1
