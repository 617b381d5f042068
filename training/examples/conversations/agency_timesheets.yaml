files:
  staff.csv:
    rows: 14
    columns:
      initials: [AB, CD, EF, GH, JK, LM, NP, QR, ST, UV, WX, YZ, BC, DE]
      person: fake('name')
      grade: pick('Junior', 'Mid', 'Senior')
      rate_eur: df.grade.map({'Junior':60,'Mid':90,'Senior':135})
  projects.csv:
    columns:
      code: serial(10, 'PR{}')
      title: [Website refresh, Spring campaign, Annual report, App prototype, Brand book, Trade stand, Podcast launch]
      client: [Fennel, Orbis, Fennel, Kestrel, Orbis, Lumo, Kestrel]
      budget_h: [500, 420, 300, 650, 380, 450, 200]
  time_entries.csv:
    rows: 650
    columns:
      day: dates('2025-04-01', '2025-09-30')
      initials: key('staff.csv', 'initials', 0.9)
      code: key('projects.csv', 'code', 0.9)
      hrs: ints(1, 16) / 2
      billable: chance(0.8)
conversations:
- - ask: hours logged on each project
    sql: SELECT p.title, SUM(t.hrs) AS hours FROM time_entries t JOIN projects p ON p.code = t.code GROUP BY p.title ORDER BY hours DESC
  - ask: next to what was planned
    sql: SELECT p.title, SUM(t.hrs) AS hours, p.budget_h FROM time_entries t JOIN projects p ON p.code = t.code GROUP BY p.title, p.budget_h ORDER BY hours DESC
  - ask: chart both
    python: answer.plot.bar(x='title', y=['hours', 'budget_h'], label=['Logged', 'Planned'], title='Logged and planned hours', xlabel='Project', ylabel='Hours')
  - ask: flip it sideways so I can read the names
    python: answer.plot.barh(x='title', y=['hours', 'budget_h'], label=['Logged', 'Planned'], title='Logged and planned hours', xlabel='Hours', ylabel='Project')
  - ask: Is there a project missing from that?
    sql: SELECT COUNT(*) > 0 FROM projects WHERE code NOT IN (SELECT code FROM time_entries)
  - ask: which
    sql: SELECT title FROM projects WHERE code NOT IN (SELECT code FROM time_entries)
- - ask: What can we invoice Fennel for June?
    sql: SELECT SUM(t.hrs * s.rate_eur) FROM time_entries t JOIN projects p ON p.code = t.code JOIN staff s ON s.initials = t.initials WHERE p.client = 'Fennel' AND t.billable AND month(t.day) = 6
  - ask: how did you get that
    say: I took the billable June entries on Fennel's projects, multiplied each one's hours by that person's rate, and added them up.
  - ask: break it down by person
    sql: SELECT s.person, SUM(t.hrs * s.rate_eur) AS amount FROM time_entries t JOIN projects p ON p.code = t.code JOIN staff s ON s.initials = t.initials WHERE p.client = 'Fennel' AND t.billable AND month(t.day) = 6 GROUP BY s.person ORDER BY amount DESC
  - ask: add 21% VAT as another column
    python: answer = answer.assign(with_vat=answer['amount'] * 1.21)
  - ask: Excel, name it fennel_june
    python: save_workbook('fennel_june.xlsx', answer)
- - ask: who works hardest
    sql: |
      -- Assuming "hardest" means the most hours logged
      SELECT s.person FROM time_entries t JOIN staff s ON s.initials = t.initials GROUP BY s.person ORDER BY SUM(t.hrs) DESC LIMIT 1
  - ask: billable time only
    sql: SELECT s.person FROM time_entries t JOIN staff s ON s.initials = t.initials WHERE t.billable GROUP BY s.person ORDER BY SUM(t.hrs) DESC LIMIT 1
  - ask: Monthly hours by seniority, stacked
    python: |
      data = sql("SELECT strftime(t.day, '%Y-%m') AS month, s.grade, t.hrs FROM time_entries t JOIN staff s ON s.initials = t.initials")
      data.pivot_table(index='month', columns='grade', values='hrs', aggfunc='sum').plot.bar(stacked=True, title='Hours by month and grade', xlabel='Month', ylabel='Hours')
  - ask: make each bar add up to 100%
    python: |
      data = sql("SELECT strftime(t.day, '%Y-%m') AS month, s.grade, t.hrs FROM time_entries t JOIN staff s ON s.initials = t.initials")
      shares = pd.crosstab(data['month'], data['grade'], data['hrs'], aggfunc='sum', normalize='index') * 100
      shares.plot.bar(stacked=True, title='Share of hours by month and grade', xlabel='Month', ylabel='Hours (%)')
  - ask: lovely
    say: Glad you like it!
- - ask: Combine all three files into one flat table
    python: answer = time_entries.merge(staff, on='initials', how='left').merge(projects, on='code', how='left')
  - ask: don't need the codes or initials in it
    python: answer = answer.drop(columns=['code', 'initials'])
  - ask: save it
    python: answer.to_csv('timesheets_combined.csv', index=False)
  - ask: juniors go up to 65 an hour, update the staff list
    python: staff.loc[staff['grade'] == 'Junior', 'rate_eur'] = 65
    say: The juniors' rate is now 65 an hour.
  - ask: what do we pay them
    say: The staff list has one hourly rate for each person, but no salaries, so I can't tell what they are paid.
