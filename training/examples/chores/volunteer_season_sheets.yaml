files:
  hours.xlsx/Spring:
    rows: 36
    columns: &columns
      volunteer: pick('Ines', 'Kofi', 'Marek', 'Tilda', 'Yusuf')
      task: pick('Weeding', 'Guiding', 'Tea room')
      hrs: ints(1, 7)
  hours.xlsx/Summer:
    rows: 50
    columns: *columns
conversations:
- - ask: Who put in the most time over the whole workbook?
    sql: SELECT volunteer FROM (SELECT * FROM spring UNION ALL SELECT * FROM summer) GROUP BY volunteer ORDER BY SUM(hrs) DESC LIMIT 1
  - ask: hours on each sheet?
    sql: SELECT season, SUM(hrs) AS hours FROM (SELECT 'Spring' AS season, * FROM spring UNION ALL SELECT 'Summer', * FROM summer) GROUP BY season
- - ask: Wie viele Stunden wurde insgesamt Unkraut gejätet, über beide Blätter?
    sql: SELECT SUM(hrs) FROM (SELECT * FROM spring UNION ALL SELECT * FROM summer) WHERE task = 'Weeding'
- - ask: both tabs in a single json file pls
    python: |
      data = pd.concat([spring, summer], ignore_index=True)
      data.to_json('hours.json', orient='records', indent=2)
