files:
  crew.xlsx/Workers:
    columns:
      Worker:
      - Ana
      - Bill
      - Cato
      - Dee
      - Emre
      Hourly Rate:
      - 18.5
      - 22
      - 16.75
      - 25
      - 19.25
  crew.xlsx/Jobs:
    columns:
      Job No:
      - 1
      - 2
      - 3
      - 4
      - 5
      Client:
      - Okafor
      - Lind
      - Marsh
      - Patel
      - Voss
      Billed:
      - 4200
      - 3800
      - 5100
      - 2900
      - 4600
      Paid:
      - 4200
      - 3000
      - 5100
      - 1500
      - 4650
  crew.xlsx/Timesheet:
    rows: 180
    columns:
      Day: dates('2024-06-01','2025-09-30')
      Worker: key('crew.xlsx/Workers','Worker',1)
      Job No: ints(1,5)
      Hrs: ints(2,8)
conversations:
- - ask: what has everyone earned
    sql: SELECT t.Worker, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS earned FROM timesheet t JOIN workers w ON w.Worker = t.Worker GROUP BY t.Worker ORDER BY earned DESC
  - ask: who put in the most hours
    sql: SELECT Worker, SUM(Hrs) AS hours FROM timesheet GROUP BY Worker ORDER BY hours DESC LIMIT 1
  - ask: top 3 clients by what we spent on labour
    sql: SELECT j.Client, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS labour FROM timesheet t JOIN workers w ON w.Worker = t.Worker JOIN jobs j ON j."Job No" = t."Job No" GROUP BY j.Client ORDER BY labour DESC LIMIT 3
  - ask: save the earnings list from the start as excel
    python: |
      data = sql("""SELECT t.Worker, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS earned FROM timesheet t JOIN workers w ON w.Worker = t.Worker GROUP BY t.Worker ORDER BY earned DESC""")
      save_workbook('earnings.xlsx', {'Earnings': data})
- - ask: who paid less than we billed
    sql: SELECT Client, Billed, Paid FROM jobs WHERE Paid < Billed
  - ask: anyone where the bill is below what they paid?
    sql: SELECT Client, Billed, Paid FROM jobs WHERE Billed < Paid
  - ask: what percent of jobs are fully paid
    sql: SELECT 100 * AVG(CASE WHEN Paid >= Billed THEN 1 ELSE 0 END) AS pct FROM jobs
  - ask: give me a quick recap
    say: Lind has paid 3,000 of 3,800 and Patel 1,500 of 2,900, while Voss overpaid, with 4,650 on a bill of 4,600. In all, 60% of jobs are fully paid.
- - ask: wages per quarter
    sql: SELECT year(t.Day) AS year, quarter(t.Day) AS quarter, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS wages FROM timesheet t JOIN workers w ON w.Worker = t.Worker GROUP BY year, quarter ORDER BY year, quarter
  - ask: split by person, only where it's over 800
    sql: SELECT year(t.Day) AS year, quarter(t.Day) AS quarter, t.Worker, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS wages FROM timesheet t JOIN workers w ON w.Worker = t.Worker GROUP BY year, quarter, t.Worker HAVING wages > 800 ORDER BY year, quarter, t.Worker
  - ask: as a markdown table pls
    python: |
      data = sql("""SELECT year(t.Day) AS year, quarter(t.Day) AS quarter, t.Worker, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS wages FROM timesheet t JOIN workers w ON w.Worker = t.Worker GROUP BY year, quarter, t.Worker HAVING wages > 800 ORDER BY year, quarter, t.Worker""")
      print(data.to_markdown(index=False, floatfmt='.2f'))
    say: The table lists each worker's quarters with wages over 800.
  - ask: save that
    python: |
      data.to_csv('wages_over_800.csv', index=False)
  - ask: how much did Dee make in 2025
    sql: SELECT ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS earned FROM timesheet t JOIN workers w ON w.Worker = t.Worker WHERE t.Worker = 'Dee' AND year(t.Day) = 2025
- - ask: chart the labour cost for each client
    python: |
      data = sql("""SELECT j.Client, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS labour FROM timesheet t JOIN workers w ON w.Worker = t.Worker JOIN jobs j ON j."Job No" = t."Job No" GROUP BY j.Client ORDER BY labour DESC""")
      data.plot.bar(x='Client', y='labour', title='Labour cost by client', ylabel='Cost', legend=False)
  - ask: any job where we billed less than the labour cost us
    sql: SELECT j.Client, j.Billed, ROUND(SUM(t.Hrs * w."Hourly Rate"), 2) AS labour FROM timesheet t JOIN workers w ON w.Worker = t.Worker JOIN jobs j ON j."Job No" = t."Job No" GROUP BY j.Client, j.Billed HAVING j.Billed < labour
  - ask: who still owes and how much
    sql: SELECT Client, ROUND(Billed - Paid, 2) AS owed FROM jobs WHERE Billed > Paid ORDER BY owed DESC
  - ask: save it
    python: |
      answer.to_csv('still_owed.csv', index=False)
