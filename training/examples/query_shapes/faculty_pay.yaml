files:
  faculty.csv:
    public: carData/Salaries
conversations:
- - ask: Does everybody earn a different salary?
    sql: SELECT COUNT(DISTINCT salary) = COUNT(salary) FROM df
- - ask: Does everybody earn the same salary?
    sql: SELECT COUNT(DISTINCT salary) = 1 FROM df
- - ask: Does everybody earn at least 55,000?
    sql: SELECT bool_and(salary >= 55000) FROM df
- - ask: Has anyone served for longer than they've had their PhD?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "yrs.service" > "yrs.since.phd"
- - ask: Can you confirm that no assistant professor makes six figures?
    sql: SELECT COUNT(*) = 0 FROM df WHERE rank = 'AsstProf' AND salary >= 100000
- - ask: Are there more associate than assistant professors?
    sql: SELECT COUNT(*) FILTER (rank = 'AssocProf') > COUNT(*) FILTER (rank = 'AsstProf') FROM df
- - ask: What's the ratio of men to women?
    sql: SELECT COUNT(*) FILTER (sex = 'Male') / COUNT(*) FILTER (sex = 'Female') FROM df
- - ask: Wie viel mehr verdienen Männer im Schnitt als Frauen?
    sql: SELECT AVG(salary) FILTER (sex = 'Male') - AVG(salary) FILTER (sex = 'Female') FROM df
- - ask: I've been offered an assistant professorship in discipline B. What's the median pay of people in that position?
    sql: SELECT MEDIAN(salary) FROM df WHERE rank = 'AsstProf' AND discipline = 'B'
- - ask: How many salary figures are shared by two or more people?
    sql: SELECT COUNT(*) FROM (SELECT salary FROM df GROUP BY salary HAVING COUNT(*) >= 2)
- - ask: How many ranks have more than 65 members?
    sql: SELECT COUNT(*) FROM (SELECT rank FROM df GROUP BY rank HAVING COUNT(*) > 65)
- - ask: Which salary is closest to the mean?
    sql: SELECT salary FROM df ORDER BY abs(salary - (SELECT AVG(salary) FROM df)) LIMIT 1
- - ask: Which salary is farthest from the mean?
    sql: SELECT salary FROM df ORDER BY abs(salary - (SELECT AVG(salary) FROM df)) DESC LIMIT 1
- - ask: How many women earn above the overall average?
    sql: SELECT COUNT(*) FROM df WHERE sex = 'Female' AND salary > (SELECT AVG(salary) FROM df)
- - ask: ¿Cuál es el cuarto salario más bajo?
    sql: SELECT DISTINCT salary FROM df ORDER BY salary LIMIT 1 OFFSET 3
- - ask: salary in the tenth row
    sql: SELECT salary FROM df LIMIT 1 OFFSET 9
- - ask: What does the first woman listed earn?
    sql: SELECT salary FROM df WHERE sex = 'Female' LIMIT 1
- - ask: What rank is the person at the very bottom of the sheet?
    sql: SELECT rank FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: One average salary each for assistant, associate and full professors, please.
    sql: SELECT AVG(salary) FROM df WHERE rank IN ('AsstProf', 'AssocProf', 'Prof') GROUP BY rank ORDER BY list_position(['AsstProf', 'AssocProf', 'Prof'], rank)
- - ask: What do assistant and associate professors cost altogether?
    sql: SELECT SUM(salary) FROM df WHERE rank IN ('AsstProf', 'AssocProf')
- - ask: Years of service of the five best paid
    sql: SELECT "yrs.service" FROM df ORDER BY salary DESC LIMIT 5
- - ask: Top five years-of-service figures
    sql: SELECT "yrs.service" FROM df ORDER BY "yrs.service" DESC LIMIT 5
- - ask: Which discipline is the top earner in?
    sql: SELECT discipline FROM df ORDER BY salary DESC LIMIT 1
- - ask: Which discipline has the larger wage bill?
    sql: SELECT discipline FROM df GROUP BY discipline ORDER BY SUM(salary) DESC LIMIT 1
