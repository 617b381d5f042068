files:
  schools.tsv:
    rows: 11
    columns:
      URN: serial(13400)
      SCHOOL: [Ashgrove, Brookside, Castle Hill, Deer Park, Eastfield, Fernlea, Greenways, Holly Bank, Ivy Lane, Kingsmead, Larkrise]
      PHASE: pick('Infant', 'Junior', 'Secondary')
      ROLL: ints(150, 900)
  menus.tsv:
    columns:
      MENU_NO: serial()
      MENU: [Hot meat, Hot vegetarian, Packed lunch, Breakfast]
      CHARGE: [2.9, 2.7, 2.3, 1.2]
      FOOD_COST: [1.65, 1.2, 1.35, 0.55]
  drops.tsv:
    rows: 750
    columns:
      DROP_DT: dates('2025-01-06', '2025-06-27')
      SITE: key('schools.tsv', 'URN', 0.9)
      MEAL: key('menus.tsv', 'MENU_NO', 1)
      PORTIONS: ints(20, 220)
      CREDITED: chance(0.06, 1, 0)
conversations:
- - ask: For every menu I would like the income, the food cost and the margin.
    sql: SELECT m.MENU, SUM(d.PORTIONS * m.CHARGE) AS income, SUM(d.PORTIONS * m.FOOD_COST) AS cost, income - cost AS margin FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL GROUP BY m.MENU ORDER BY margin DESC
  - ask: Deliveries that were credited should be omitted.
    sql: SELECT m.MENU, SUM(d.PORTIONS * m.CHARGE) AS income, SUM(d.PORTIONS * m.FOOD_COST) AS cost, income - cost AS margin FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL WHERE d.CREDITED = 0 GROUP BY m.MENU ORDER BY margin DESC
  - ask: Please chart income beside cost.
    python: answer.plot.bar(x='MENU', y=['income', 'cost'], title='Income and food cost by menu', xlabel='Menu', ylabel='Amount')
  - ask: Green for income and grey for cost.
    python: answer.plot.bar(x='MENU', y=['income', 'cost'], title='Income and food cost by menu', xlabel='Menu', ylabel='Amount', color=['green', 'grey'])
  - ask: Which two schools yield the lowest margin, and how much?
    sql: SELECT s.SCHOOL, SUM(d.PORTIONS * (m.CHARGE - m.FOOD_COST)) AS margin FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL JOIN schools s ON s.URN = d.SITE WHERE d.CREDITED = 0 GROUP BY s.SCHOOL ORDER BY margin LIMIT 2
- - ask: do bigger schools order more? scatter it
    python: |
      data = sql("""SELECT s.SCHOOL, s.ROLL, SUM(d.PORTIONS) AS portions FROM drops d JOIN schools s ON s.URN = d.SITE GROUP BY s.SCHOOL, s.ROLL""")
      data.plot.scatter(x='ROLL', y='portions', title='Portions against school size', xlabel='Pupils on roll', ylabel='Portions')
  - ask: use income on the y axis
    python: |
      data = sql("""SELECT s.SCHOOL, s.ROLL, SUM(d.PORTIONS * m.CHARGE) AS income FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL JOIN schools s ON s.URN = d.SITE GROUP BY s.SCHOOL, s.ROLL""")
      data.plot.scatter(x='ROLL', y='income', title='Income against school size', xlabel='Pupils on roll', ylabel='Income')
  - ask: portions per pupil for each school
    sql: SELECT s.SCHOOL, SUM(d.PORTIONS) / s.ROLL AS per_pupil FROM drops d JOIN schools s ON s.URN = d.SITE GROUP BY s.SCHOOL, s.ROLL ORDER BY per_pupil DESC
  - ask: save
    python: answer.to_csv('portions_per_pupil.csv', index=False)
- - ask: "Pivot: months as rows, menus as columns, portions in the cells"
    python: |
      data = sql("""SELECT strftime(d.DROP_DT, '%Y-%m') AS month, m.MENU, SUM(d.PORTIONS) AS portions FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL GROUP BY month, m.MENU""")
      answer = data.pivot(index='month', columns='MENU', values='portions')
  - ask: Junior schools only
    python: |
      data = sql("""SELECT strftime(d.DROP_DT, '%Y-%m') AS month, m.MENU, SUM(d.PORTIONS) AS portions FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL JOIN schools s ON s.URN = d.SITE WHERE s.PHASE = 'Junior' GROUP BY month, m.MENU""")
      answer = data.pivot(index='month', columns='MENU', values='portions')
  - ask: Plot just the two hot meals from it as lines
    python: answer[['Hot meat', 'Hot vegetarian']].plot.line(title='Hot meals by month, junior schools', xlabel='Month', ylabel='Portions')
  - ask: Workbook with that table, and income per phase for all schools on another tab
    python: |
      by_phase = sql("""SELECT s.PHASE, SUM(d.PORTIONS * m.CHARGE) AS income FROM drops d JOIN menus m ON m.MENU_NO = d.MEAL JOIN schools s ON s.URN = d.SITE GROUP BY s.PHASE ORDER BY income DESC""")
      save_workbook('meals_report.xlsx', {'Junior portions': answer, 'Income by phase': by_phase})
