files:
  grooming.xlsx/Services:
    columns:
      ServiceID:
      - 1
      - 2
      - 3
      - 4
      Service:
      - Bath
      - Full groom
      - Nails
      - De-shed
      Fee $:
      - 32.5
      - 74.99
      - 14
      - 48
  grooming.xlsx/Groomers:
    columns:
      GroomerID:
      - 1
      - 2
      - 3
      - 4
      Name:
      - Jo
      - Priya
      - Sam
      - Luis
      Target $:
      - 3000
      - 6000
      - 3500
      - 5500
  grooming.xlsx/Visits:
    rows: 260
    columns:
      When: dates('2025-01-06','2025-12-19')
      GroomerID: ints(1,4)
      ServiceID: ints(1,4)
      Dogs: ints(1,2)
conversations:
- - ask: bar chart of takings per groomer
    python: |
      data = sql("""SELECT g.Name, ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID JOIN groomers g ON g.GroomerID = v.GroomerID GROUP BY g.Name ORDER BY takings DESC""")
      data.plot.bar(x='Name', y='takings', title='Takings by groomer', ylabel='Takings ($)', legend=False)
  - ask: anybody behind target?
    sql: SELECT g.Name, g."Target $", ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID JOIN groomers g ON g.GroomerID = v.GroomerID GROUP BY g.Name, g."Target $" HAVING takings < g."Target $" ORDER BY takings
  - ask: how many dogs did each of them do, all the groomers
    sql: SELECT g.Name, SUM(v.Dogs) AS dogs FROM visits v JOIN groomers g ON g.GroomerID = v.GroomerID GROUP BY g.Name ORDER BY dogs DESC
  - ask: i need the behind target list as a spreadsheet
    python: |
      data = sql("""SELECT g.Name, g."Target $", ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID JOIN groomers g ON g.GroomerID = v.GroomerID GROUP BY g.Name, g."Target $" HAVING takings < g."Target $" ORDER BY takings""")
      save_workbook('behind_target.xlsx', {'Behind target': data})
- - ask: what do we take on each day of the week
    sql: SELECT dayname(v."When") AS weekday, ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID GROUP BY weekday, isodow(v."When") ORDER BY isodow(v."When")
  - ask: by service as well, anything above 700
    sql: SELECT dayname(v."When") AS weekday, s.Service, ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID GROUP BY weekday, isodow(v."When"), s.Service HAVING takings > 700 ORDER BY isodow(v."When"), s.Service
  - ask: what % of visits are more than one dog
    sql: SELECT ROUND(100 * COUNT_IF(Dogs > 1) / COUNT(*), 1) AS pct FROM visits
  - ask: plot the plain weekday takings from before
    python: |
      data = sql("""SELECT dayname(v."When") AS weekday, ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID GROUP BY weekday, isodow(v."When") ORDER BY isodow(v."When")""")
      data.plot.bar(x='weekday', y='takings', title='Takings by weekday', ylabel='Takings ($)', legend=False)
- - ask: Priya's top 3 earners
    sql: SELECT s.Service, ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID JOIN groomers g ON g.GroomerID = v.GroomerID WHERE g.Name = 'Priya' GROUP BY s.Service ORDER BY takings DESC LIMIT 3
  - ask: in the last quarter of the year
    sql: SELECT s.Service, ROUND(SUM(v.Dogs * s."Fee $"), 2) AS takings FROM visits v JOIN services s ON s.ServiceID = v.ServiceID JOIN groomers g ON g.GroomerID = v.GroomerID WHERE g.Name = 'Priya' AND quarter(v."When") = 4 GROUP BY s.Service ORDER BY takings DESC LIMIT 3
  - ask: which breed comes most
    say: The visits have no breed column, so I can't count breeds.
