files:
  incidents.xlsx:
    rows: 210
    columns:
      Ref: serial(1, 'HS/{:03}')
      Date: dates('2023-01-09', '2025-12-12')
      Location: pick('Dock - Bay 1', 'Dock - Bay 2', 'Warehouse - Racking', 'Warehouse - Packing', 'Yard - Gate', 'Office - Kitchen')
      What happened: pick('Slip on wet floor', 'Slipped on ice', 'Cut from box knife', 'Back strain lifting', 'Forklift near miss', 'Falling box')
      Severity: pick('Low', 'Medium', 'Med', 'High', weights=[10, 4, 1, 2])
      Days lost: gaps(ints(0, 12) * (df.Severity != 'Low'), 0.1)
      Reported by: untidy(pick('Kim Abbott', 'Raj Mehta', 'Sol Vega', 'Una Flynn'))
      Closed: chance(0.85, 'Y', 'N')
conversations:
- - ask: How many slips have there been?
    sql: SELECT COUNT(*) FROM df WHERE "What happened" ILIKE '%slip%'
  - ask: year by year
    sql: SELECT year(Date) AS year, COUNT(*) AS slips FROM df WHERE "What happened" ILIKE '%slip%' GROUP BY year ORDER BY year
  - ask: add the working days they cost
    sql: SELECT year(Date) AS year, COUNT(*) AS slips, SUM("Days lost") AS days_lost FROM df WHERE "What happened" ILIKE '%slip%' GROUP BY year ORDER BY year
  - ask: two little charts side by side, one for each
    python: |
      fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
      answer.plot.bar(x='year', y='slips', ax=left, legend=False, title='Slips', xlabel='Year', ylabel='Incidents')
      answer.plot.bar(x='year', y='days_lost', ax=right, legend=False, title='Days lost to slips', xlabel='Year', ylabel='Days')
  - ask: what's our rate per 100 employees
    say: The log doesn't say how many people work there. Give me the headcount and I can work out the rate.
- - ask: Location is really area and spot. Break it in two.
    python: df[['Area', 'Spot']] = df['Location'].str.split(' - ', expand=True)
    say: I split Location into Area and Spot.
  - ask: also Med = Medium
    python: df['Severity'] = df['Severity'].replace('Med', 'Medium')
    say: I changed 14 entries from Med to Medium.
  - ask: cross-tab of area and severity, low to high
    python: answer = pd.crosstab(df['Area'], df['Severity'])[['Low', 'Medium', 'High']]
  - ask: stacked bars, traffic light colours
    python: answer.plot.bar(stacked=True, color=['green', 'orange', 'red'], title='Incidents by area and severity', xlabel='Area', ylabel='Incidents')
  - ask: Chart as PNG and the table as CSV, both called safety_summary
    python: |
      answer.plot.bar(stacked=True, color=['green', 'orange', 'red'], title='Incidents by area and severity', xlabel='Area', ylabel='Incidents')
      plt.savefig('safety_summary.png', bbox_inches='tight')
      answer.to_csv('safety_summary.csv')
- - ask: serious ones not closed yet
    sql: |
      -- Assuming "serious" means High severity
      SELECT Ref FROM df WHERE Severity = 'High' AND Closed = 'N'
  - ask: medium too, oldest first with the date
    sql: SELECT Ref, Date FROM df WHERE Severity IN ('High', 'Medium', 'Med') AND Closed = 'N' ORDER BY Date
  - ask: any of them in the kitchen?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Severity IN ('High', 'Medium', 'Med') AND Closed = 'N' AND Location = 'Office - Kitchen'
  - ask: close off all the low ones from before 2025
    python: df.loc[(df['Severity'] == 'Low') & (df['Date'].dt.year < 2025), 'Closed'] = 'Y'
    say: I closed the 13 low-severity incidents from before 2025 that were still open.
  - ask: how many remain open in total
    sql: SELECT COUNT(*) FROM df WHERE Closed = 'N'
  - ask: save the log
    python: save_workbook('incidents_updated.xlsx', df)
- - ask: who are you and what are you for
    say: I'm a data assistant. I can answer questions about your incident log, tidy it, chart it and save the results as files.
  - ask: make a report
    say: >-
      What should the report cover: incidents by year, by location or by severity?
  - ask: location. count and days lost
    slip: SELECT Location, COUNT(*) AS incidents, SUM(Days lost) AS days_lost FROM df GROUP BY Location ORDER BY incidents DESC
    sql: SELECT Location, COUNT(*) AS incidents, SUM("Days lost") AS days_lost FROM df GROUP BY Location ORDER BY incidents DESC
  - ask: write it to a markdown doc with the heading Safety report
    python: |
      with open('safety_report.md', 'w') as file:
          file.write('# Safety report\n\n' + answer.to_markdown(index=False))
  - ask: list incidents from 2022
    sql: SELECT * FROM df WHERE year(Date) = 2022
    say: There are none from 2022, as the log begins in 2023.
