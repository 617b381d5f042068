files:
  launderettes.xlsx/Eastgate:
    rows: 40
    columns: &columns
      Day: dates('2026-02-01', '2026-03-31')
      Service: pick('Wash', 'Dry clean', 'Ironing')
      Amount: reals(5, 48)
  launderettes.xlsx/Riverside:
    rows: 55
    columns: *columns
  launderettes.xlsx/Westfield:
    rows: 35
    columns: *columns
conversations:
- - ask: What did we take in total, across all the tabs?
    sql: SELECT SUM(Amount) FROM (SELECT * FROM eastgate UNION ALL SELECT * FROM riverside UNION ALL SELECT * FROM westfield)
  - ask: by service
    sql: SELECT Service, SUM(Amount) AS total FROM (SELECT * FROM eastgate UNION ALL SELECT * FROM riverside UNION ALL SELECT * FROM westfield) GROUP BY Service ORDER BY total DESC
- - ask: which branch made the most
    sql: SELECT branch FROM (SELECT 'Eastgate' AS branch, * FROM eastgate UNION ALL SELECT 'Riverside', * FROM riverside UNION ALL SELECT 'Westfield', * FROM westfield) GROUP BY branch ORDER BY SUM(Amount) DESC LIMIT 1
- - ask: Merge the three sheets into one CSV, with a column saying which branch each row is from.
    python: |
      data = sql("""SELECT 'Eastgate' AS branch, * FROM eastgate UNION ALL SELECT 'Riverside', * FROM riverside UNION ALL SELECT 'Westfield', * FROM westfield""")
      data.to_csv('all_branches.csv', index=False)
- - ask: just the Riverside sheet as csv
    python: riverside.to_csv('riverside.csv', index=False)
