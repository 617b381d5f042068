files:
  Test Menu.csv:
    columns:
      Test Code: [FBC, LFT, TSH, HBA, VITD, CRP, URC, FER]
      Test: [Blood count, Liver panel, Thyroid, HbA1c, Vitamin D, C-reactive protein, Urine culture, Ferritin]
      Bench: [Haematology, Chemistry, Chemistry, Haematology, Chemistry, Chemistry, Microbiology, Chemistry]
      Fee: [8.5, 12, 14.2, 11, 27, 7.8, 19.5, 13]
  Surgeries.csv:
    rows: 12
    columns:
      Practice ID: serial(810)
      Practice: fake('last_name') + ' Surgery'
      District: pick('North', 'South', 'Valley')
  Requests.csv:
    rows: 900
    columns:
      Received: dates('2025-01-02', '2025-08-29')
      Sent By: key('Surgeries.csv', 'Practice ID')
      Assay: key('Test Menu.csv', 'Test Code', 1)
      Sample State: pick('Reported', 'Spoiled', 'Duplicate', weights=[14, 1, 1])
      Hours To Result: skewed(14, 1)
conversations:
- - ask: How much should we invoice each surgery for August?
    sql: SELECT s.Practice, SUM(t.Fee) AS amount FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay JOIN surgeries s ON s."Practice ID" = r."Sent By" WHERE month(r.Received) = 8 GROUP BY s.Practice ORDER BY amount DESC
  - ask: We can't charge for spoiled samples or duplicates.
    sql: SELECT s.Practice, SUM(t.Fee) AS amount FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay JOIN surgeries s ON s."Practice ID" = r."Sent By" WHERE month(r.Received) = 8 AND r."Sample State" NOT IN ('Spoiled', 'Duplicate') GROUP BY s.Practice ORDER BY amount DESC
  - ask: Oops, wrong month. July.
    sql: SELECT s.Practice, SUM(t.Fee) AS amount FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay JOIN surgeries s ON s."Practice ID" = r."Sent By" WHERE month(r.Received) = 7 AND r."Sample State" NOT IN ('Spoiled', 'Duplicate') GROUP BY s.Practice ORDER BY amount DESC
  - ask: Excel file of that please, july_invoices.xlsx
    python: |
      save_workbook('july_invoices.xlsx', {'July invoices': answer})
  - ask: Which surgeries sent us nothing that month?
    sql: SELECT s.Practice FROM surgeries s LEFT JOIN requests r ON r."Sent By" = s."Practice ID" AND month(r.Received) = 7 WHERE r."Sent By" IS NULL
- - ask: box plot of turnaround time for each bench
    python: |
      data = sql("""SELECT t.Bench, r."Hours To Result" AS hours FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay""")
      data.plot.box(column='hours', by='Bench', xlabel='Bench', ylabel='Hours to result')
      plt.title('Turnaround by bench')
  - ask: "simpler: just bars of the average"
    python: |
      data = sql("""SELECT t.Bench, AVG(r."Hours To Result") AS hours FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay GROUP BY t.Bench ORDER BY hours DESC""")
      data.plot.bar(x='Bench', y='hours', title='Average turnaround by bench', xlabel='Bench', ylabel='Hours to result', legend=False)
  - ask: per test, not bench
    python: |
      data = sql("""SELECT t.Test, AVG(r."Hours To Result") AS hours FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay GROUP BY t.Test ORDER BY hours DESC""")
      data.plot.bar(x='Test', y='hours', title='Average turnaround by test', xlabel='Test', ylabel='Hours to result', legend=False)
  - ask: sideways
    python: |
      data = sql("""SELECT t.Test, AVG(r."Hours To Result") AS hours FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay GROUP BY t.Test ORDER BY hours DESC""")
      data.sort_values('hours').plot.barh(x='Test', y='hours', title='Average turnaround by test', xlabel='Hours to result', ylabel='Test', legend=False)
- - ask: What share of our fee income is chemistry? Reported samples only
    sql: SELECT 100 * SUM(t.Fee) FILTER (t.Bench = 'Chemistry') / SUM(t.Fee) AS share_pct FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay WHERE r."Sample State" = 'Reported'
  - ask: give me that for all the benches
    sql: SELECT t.Bench, 100 * SUM(t.Fee) / SUM(SUM(t.Fee)) OVER () AS share_pct FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay WHERE r."Sample State" = 'Reported' GROUP BY t.Bench ORDER BY share_pct DESC
  - ask: within the Valley district
    sql: SELECT t.Bench, 100 * SUM(t.Fee) / SUM(SUM(t.Fee)) OVER () AS share_pct FROM requests r JOIN test_menu t ON t."Test Code" = r.Assay JOIN surgeries s ON s."Practice ID" = r."Sent By" WHERE r."Sample State" = 'Reported' AND s.District = 'Valley' GROUP BY t.Bench ORDER BY share_pct DESC
  - ask: pie
    python: answer.set_index('Bench')['share_pct'].plot.pie(title='Fee income by bench, Valley district', ylabel='', autopct='%.0f%%')
