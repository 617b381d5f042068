files:
  supplies.xlsx/Catalogue:
    columns:
      code:
      - A1
      - A2
      - A3
      - A4
      - A5
      description:
      - Glue sticks
      - Paper A4
      - Paint set
      - Paper A3
      - Scissors
      unit_cost:
      - 0.85
      - 4.6
      - 12.99
      - 8.4
      - 1.95
  supplies.xlsx/Classes:
    columns:
      class_id:
      - 1
      - 2
      - 3
      - 4
      teacher:
      - Ms Roy
      - Mr Eze
      - Mrs Kim
      - Mr Bell
      budget:
      - 900
      - 1600
      - 1000
      - 1800
  supplies.xlsx/Requests:
    rows: 140
    columns:
      ordered: dates('2025-01-06','2025-12-12')
      class_id: ints(1,4)
      code: key('supplies.xlsx/Catalogue','code',1)
      how_many: ints(1,12)
conversations:
- - ask: how much has each teacher spent
    sql: SELECT k.teacher, ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code JOIN classes k ON k.class_id = r.class_id GROUP BY k.teacher ORDER BY spent DESC
  - ask: who's over budget
    sql: SELECT k.teacher, k.budget, ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code JOIN classes k ON k.class_id = r.class_id GROUP BY k.teacher, k.budget HAVING spent > k.budget
  - ask: and whose budget still covers it
    sql: SELECT k.teacher, k.budget, ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code JOIN classes k ON k.class_id = r.class_id GROUP BY k.teacher, k.budget HAVING spent <= k.budget
  - ask: graph that first list
    python: |
      data = sql("""SELECT k.teacher, ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code JOIN classes k ON k.class_id = r.class_id GROUP BY k.teacher ORDER BY spent DESC""")
      data.plot.bar(x='teacher', y='spent', title='Spending by teacher', ylabel='Spent', legend=False)
- - ask: what did we spend on paper
    sql: SELECT ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code WHERE c.description ILIKE '%paper%'
  - ask: only Mr Eze
    sql: SELECT ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code JOIN classes k ON k.class_id = r.class_id WHERE c.description ILIKE '%paper%' AND k.teacher = 'Mr Eze'
  - ask: how many units was that
    sql: SELECT SUM(r.how_many) AS units FROM requests r JOIN catalogue c ON c.code = r.code JOIN classes k ON k.class_id = r.class_id WHERE c.description ILIKE '%paper%' AND k.teacher = 'Mr Eze'
  - ask: did it all arrive on time
    say: The requests have no delivery date column, so I can't tell when things arrived.
- - ask: number of requests per teacher
    sql: SELECT k.teacher, COUNT(*) AS requests FROM requests r JOIN classes k ON k.class_id = r.class_id GROUP BY k.teacher ORDER BY requests DESC
  - ask: 3 things we spend most on
    sql: SELECT c.description, ROUND(SUM(r.how_many * c.unit_cost), 2) AS spent FROM requests r JOIN catalogue c ON c.code = r.code GROUP BY c.description ORDER BY spent DESC LIMIT 3
  - ask: export that
    python: |
      answer.to_csv('top_spending.csv', index=False)
  - ask: oh and the requests per teacher too
    python: |
      data = sql("""SELECT k.teacher, COUNT(*) AS requests FROM requests r JOIN classes k ON k.class_id = r.class_id GROUP BY k.teacher ORDER BY requests DESC""")
      data.to_csv('requests_per_teacher.csv', index=False)
