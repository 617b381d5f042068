files:
  people.csv:
    rows: 85
    columns:
      EMP_NO: serial(1000)
      FULL_NAME: fake('first_name') + ' ' + fake('last_name')
      MGR_NO: pd.array([None] + [1000] * 4 + list(rng.integers(1001, 1005, 12)) + list(rng.integers(1005, 1017, 68)), 'Int64')
      ORG_LVL: "[1] + [2] * 4 + [3] * 12 + [4] * 68"
      DEPT: pick('Finance', 'Legal', 'Operations', 'Research', 'Marketing')
      BASE_PAY: normal(130000 - 20000 * df.ORG_LVL, 8000, 0)
      BONUS_PAY: gaps(skewed(2500, 0), 0.2)
      HIRE_DT: dates('2009-01-01', '2024-12-31').sample(frac=1, random_state=rng).values
      LANGS: several('English', 'German', 'Polish', 'Spanish', 'Hindi', style=', ')
conversations:
- - ask: Do any two employees share a name?
    sql: SELECT COUNT(DISTINCT FULL_NAME) < COUNT(FULL_NAME) FROM df
- - ask: Does everyone on level 2 report to the same manager?
    sql: SELECT COUNT(DISTINCT MGR_NO) = 1 FROM df WHERE ORG_LVL = 2
- - ask: Is there anybody with no manager?
    sql: SELECT COUNT(*) > 0 FROM df WHERE MGR_NO IS NULL
- - ask: Wurde wirklich niemand vor 2009 eingestellt?
    sql: SELECT COUNT(*) = 0 FROM df WHERE year(HIRE_DT) < 2009
- - ask: Is Legal's headcount at least as big as Marketing's?
    sql: SELECT COUNT(*) FILTER (DEPT = 'Legal') >= COUNT(*) FILTER (DEPT = 'Marketing') FROM df
- - ask: How much higher is Benjamin Acosta's base pay than Jessica Hill's?
    sql: SELECT (SELECT BASE_PAY FROM df WHERE FULL_NAME = 'Benjamin Acosta') - (SELECT BASE_PAY FROM df WHERE FULL_NAME = 'Jessica Hill')
- - ask: I'm employee 1042 and need a form signed. What's my manager's name?
    sql: SELECT FULL_NAME FROM df WHERE EMP_NO = (SELECT MGR_NO FROM df WHERE EMP_NO = 1042)
- - ask: How many managers have over five direct reports?
    sql: SELECT COUNT(*) FROM (SELECT MGR_NO FROM df WHERE MGR_NO IS NOT NULL GROUP BY MGR_NO HAVING COUNT(*) > 5)
- - ask: In how many years did we hire fewer than four people, of the years with any hires?
    sql: SELECT COUNT(*) FROM (SELECT year(HIRE_DT) FROM df GROUP BY year(HIRE_DT) HAVING COUNT(*) < 4)
- - ask: Whose base pay is nearest to 75,000?
    sql: SELECT FULL_NAME FROM df ORDER BY abs(BASE_PAY - 75000) LIMIT 1
- - ask: Who gets the biggest bonus relative to base pay?
    sql: SELECT FULL_NAME FROM df ORDER BY BONUS_PAY / BASE_PAY DESC LIMIT 1
- - ask: How far is the top base pay above the median?
    sql: SELECT MAX(BASE_PAY) - MEDIAN(BASE_PAY) FROM df
- - ask: Who's the first person on the list?
    sql: SELECT FULL_NAME FROM df LIMIT 1
- - ask: Who's the first person we hired?
    sql: SELECT FULL_NAME FROM df ORDER BY HIRE_DT LIMIT 1
- - ask: Department of the last employee listed
    sql: SELECT DEPT FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: Headcounts of Research, Finance and Legal
    sql: SELECT COUNT(*) FROM df WHERE DEPT IN ('Research', 'Finance', 'Legal') GROUP BY DEPT ORDER BY list_position(['Research', 'Finance', 'Legal'], DEPT)
- - ask: Joint headcount of Research, Finance and Legal
    sql: SELECT COUNT(*) FROM df WHERE DEPT IN ('Research', 'Finance', 'Legal')
- - ask: Who gets the 3 smallest bonuses?
    sql: SELECT FULL_NAME FROM df WHERE BONUS_PAY IS NOT NULL ORDER BY BONUS_PAY LIMIT 3
- - ask: Какие три бонуса самые маленькие?
    sql: SELECT BONUS_PAY FROM df WHERE BONUS_PAY IS NOT NULL ORDER BY BONUS_PAY LIMIT 3
- - ask: Departments of the 5 people with the largest bonuses, repeats and all
    sql: SELECT DEPT FROM df ORDER BY BONUS_PAY DESC LIMIT 5
- - ask: Which department pays out the most in bonuses?
    sql: SELECT DEPT FROM df GROUP BY DEPT ORDER BY SUM(BONUS_PAY) DESC LIMIT 1
- - ask: Which languages does the staff speak? List each once.
    sql: SELECT DISTINCT UNNEST(items(LANGS)) FROM df
- - ask: Does anyone in Finance speak three languages?
    sql: SELECT COUNT(*) > 0 FROM df WHERE DEPT = 'Finance' AND len(items(LANGS)) >= 3
- - ask: How many people started in a January?
    sql: SELECT COUNT(*) FROM df WHERE month(HIRE_DT) = 1
