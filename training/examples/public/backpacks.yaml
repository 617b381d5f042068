files:
  Backpack.csv:
    public: Stat2Data/Backpack
    then: |
      df = df.drop(columns='Ratio').rename(columns={'BackpackWeight': 'Pack (lb)', 'BodyWeight': 'Body (lb)'})
conversations:
- - ask: Does anyone carry more than a fifth of their own weight?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Pack (lb)" > "Body (lb)" / 5
- - ask: Are back problems more common among the women than the men, proportionally?
    sql: SELECT AVG(BackProblems) FILTER (Sex = 'Female') > AVG(BackProblems) FILTER (Sex = 'Male') FROM df
- - ask: does the heaviest student have a bad back
    sql: SELECT BackProblems = 1 FROM df ORDER BY "Body (lb)" DESC LIMIT 1
- - ask: Is everybody an undergraduate?
    sql: SELECT bool_and(Status = 'U') FROM df
- - ask: Average bag weight in kg?
    sql: SELECT AVG("Pack (lb)") * 0.453592 FROM df
- - ask: How many students report back trouble?
    sql: SELECT COUNT(*) FROM df WHERE BackProblems = 1
- - ask: number of distinct majors
    sql: SELECT COUNT(DISTINCT Major) FROM df
- - ask: What's the most common number of units?
    sql: SELECT Units FROM df GROUP BY Units ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How much does the owner of the heaviest bag weigh?
    sql: SELECT "Body (lb)" FROM df ORDER BY "Pack (lb)" DESC LIMIT 1
- - ask: How many bags are between 10 and 15 pounds, inclusive?
    sql: SELECT COUNT(*) FROM df WHERE "Pack (lb)" BETWEEN 10 AND 15
- - ask: What is the student with the heaviest bag studying?
    sql: SELECT Major FROM df ORDER BY "Pack (lb)" DESC LIMIT 1
- - ask: Who carries more on average, males or females?
    sql: SELECT Sex FROM df GROUP BY Sex ORDER BY AVG("Pack (lb)") DESC LIMIT 1
- - ask: Most popular major among the women
    sql: SELECT Major FROM df WHERE Sex = 'Female' GROUP BY Major ORDER BY COUNT(*) DESC LIMIT 1
- - ask: six lightest backpack weights
    sql: SELECT "Pack (lb)" FROM df ORDER BY "Pack (lb)" LIMIT 6
- - ask: Which majors have at least five students?
    sql: SELECT Major FROM df GROUP BY Major HAVING COUNT(*) >= 5
- - ask: What are the three highest distinct body weights among the men?
    sql: SELECT DISTINCT "Body (lb)" FROM df WHERE Sex = 'Male' ORDER BY "Body (lb)" DESC LIMIT 3
- - ask: percentage with back problems by year of study
    sql: SELECT Year, 100 * AVG(BackProblems) AS percent_with_problems FROM df GROUP BY Year ORDER BY Year
- - ask: What's the students' average BMI?
    say: BMI needs height as well as weight, and the table has no heights.
- - ask: What's the students' average load as a percent of body weight?
    sql: SELECT AVG(100 * "Pack (lb)" / "Body (lb)") FROM df
