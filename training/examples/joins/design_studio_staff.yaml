files:
  tbl_unit.csv:
    columns:
      UNIT_CD: [ARC, INT, LND, FIN, VIS, RND]
      UNIT_NM: [Architecture, Interiors, Landscape, Finance, Visualisation, Research]
      SITE: [Leeds, Leeds, Bristol, London, Bristol, London]
      PAY_BUDGET: [700000, 450000, 500000, 380000, 600000, 120000]
  tbl_person.csv:
    rows: 52
    columns:
      PERS_NO: serial(100)
      FULL_NM: pd.concat([pd.Series(['Greta Holm', 'Samir Haddad', 'Nora Whitlock', 'Dev Malhotra', 'Lucia Ferro', 'Ben Achebe']), fake('name')[6:]])
      UNIT_CD: pick('ARC', 'INT', 'LND', 'FIN', 'VIS')
      BOSS_NO: pd.Series([None] + [100] * 5 + list(pick(101, 102, 103, 104, 105)[6:]), dtype='Int64')
      SAL: ints(280, 720) * 100 + (df.PERS_NO < 106) * 15000
      START_DT: dates('2011-02-01', '2025-05-01').sample(frac=1, random_state=3).reset_index(drop=True)
conversations:
- - ask: Who does Lucia Ferro report to?
    sql: SELECT b.FULL_NM FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO WHERE p.FULL_NM = 'Lucia Ferro'
- - ask: list Samir's direct reports
    sql: SELECT p.FULL_NM FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO WHERE b.FULL_NM = 'Samir Haddad'
  - ask: what do they cost us in total
    sql: SELECT SUM(p.SAL) FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO WHERE b.FULL_NM = 'Samir Haddad'
- - ask: Does anybody earn more than their own manager?
    sql: SELECT COUNT(*) > 0 FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO WHERE p.SAL > b.SAL
  - ask: names please
    sql: SELECT p.FULL_NM FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO WHERE p.SAL > b.SAL
- - ask: Which manager has the biggest team?
    sql: SELECT b.FULL_NM FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO GROUP BY b.PERS_NO, b.FULL_NM ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many people don't manage anyone?
    sql: SELECT COUNT(*) FROM tbl_person WHERE PERS_NO NOT IN (SELECT BOSS_NO FROM tbl_person WHERE BOSS_NO IS NOT NULL)
- - ask: Which departments are over their pay budget?
    sql: SELECT u.UNIT_NM FROM tbl_unit u JOIN tbl_person p ON p.UNIT_CD = u.UNIT_CD GROUP BY u.UNIT_NM, u.PAY_BUDGET HAVING SUM(p.SAL) > u.PAY_BUDGET
- - ask: smallest department by headcount
    sql: SELECT u.UNIT_NM FROM tbl_unit u LEFT JOIN tbl_person p ON p.UNIT_CD = u.UNIT_CD GROUP BY u.UNIT_NM ORDER BY COUNT(p.PERS_NO) LIMIT 1
- - ask: median salary
    sql: SELECT MEDIAN(SAL) FROM tbl_person
  - ask: in Bristol
    sql: SELECT MEDIAN(p.SAL) FROM tbl_person p JOIN tbl_unit u ON u.UNIT_CD = p.UNIT_CD WHERE u.SITE = 'Bristol'
- - ask: What is the pay budget for the Leeds office?
    sql: SELECT SUM(PAY_BUDGET) FROM tbl_unit WHERE SITE = 'Leeds'
- - ask: Who is paid above the average for their department?
    sql: SELECT p.FULL_NM FROM tbl_person p WHERE p.SAL > (SELECT AVG(SAL) FROM tbl_person WHERE UNIT_CD = p.UNIT_CD)
- - ask: Highest earner in each department
    sql: SELECT u.UNIT_NM, arg_max(p.FULL_NM, p.SAL) AS top_earner FROM tbl_person p JOIN tbl_unit u ON u.UNIT_CD = p.UNIT_CD GROUP BY u.UNIT_NM ORDER BY u.UNIT_NM
- - ask: How many staff joined before their boss did?
    sql: SELECT COUNT(*) FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO WHERE p.START_DT < b.START_DT
- - ask: Where is Ben Achebe based?
    sql: SELECT u.SITE FROM tbl_person p JOIN tbl_unit u ON u.UNIT_CD = p.UNIT_CD WHERE p.FULL_NM = 'Ben Achebe'
- - ask: Who's at the very top, with no boss?
    sql: SELECT FULL_NM FROM tbl_person WHERE BOSS_NO IS NULL
- - ask: How many women work in Finance?
    say: The staff table doesn't record gender, so I can't count that.
- - ask: For each office, the total budget and the total salaries
    sql: SELECT u.SITE, SUM(u.PAY_BUDGET) AS budget, SUM(p.pay) AS salaries FROM tbl_unit u LEFT JOIN (SELECT UNIT_CD, SUM(SAL) AS pay FROM tbl_person GROUP BY UNIT_CD) p ON p.UNIT_CD = u.UNIT_CD GROUP BY u.SITE ORDER BY u.SITE
- - ask: What fraction of the people who have a manager sit in a different unit from that manager?
    sql: SELECT AVG((p.UNIT_CD <> b.UNIT_CD)::INT) FROM tbl_person p JOIN tbl_person b ON b.PERS_NO = p.BOSS_NO
- - ask: newest hire in Interiors
    sql: SELECT p.FULL_NM FROM tbl_person p JOIN tbl_unit u ON u.UNIT_CD = p.UNIT_CD WHERE u.UNIT_NM = 'Interiors' ORDER BY p.START_DT DESC LIMIT 1
- - ask: Which teams have taken on nobody since the start of 2024?
    sql: SELECT UNIT_NM FROM tbl_unit WHERE UNIT_CD NOT IN (SELECT UNIT_CD FROM tbl_person WHERE START_DT >= '2024-01-01')
