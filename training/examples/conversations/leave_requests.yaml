files:
  leave.csv:
    rows: 330
    columns:
      emp: pick('Abara', 'Bianchi', 'Costa', 'Dahl', 'Eze', 'Fischer', 'Goh', 'Haddad', 'Ito', 'Jones', 'Kaur', 'Lund')
      unit: df.emp.str[0].map(lambda c:['Ops', 'Finance', 'Customer care'][ord(c) % 3])
      type: pick('Holiday', 'Annual leave', 'AL', 'Sick', 'sick', 'Unpaid', weights=[9, 3, 1, 4, 1, 1])
      first_day: dates('2024-01-02', '2025-12-19')
      n_days: pick(0.5, 1, 2, 3, 5, weights=[2, 6, 3, 2, 2])
      ok: gaps(chance(0.92, 'approved', 'declined'), 0.06)
    then: |
      df.loc[[44, 260], 'n_days'] = 0
      df = pd.concat([df, df.sample(11, random_state=3)]).sort_values('first_day')
conversations:
- - ask: clean this up
    say: >-
      Where should I start: removing repeated rows, merging leave types such as AL and Holiday, or filling the missing approvals?
  - ask: the first two
    python: |
      df['type'] = df['type'].replace({'AL': 'Holiday', 'Annual leave': 'Holiday', 'sick': 'Sick'})
      df = df.drop_duplicates()
    say: The types are now Holiday, Sick and Unpaid, and removing repeats left 330 rows.
  - ask: approved holiday days per person for 2025
    sql: SELECT emp, SUM(n_days) AS days_taken FROM df WHERE type = 'Holiday' AND ok = 'approved' AND year(first_day) = 2025 GROUP BY emp ORDER BY days_taken DESC
  - ask: how many does each have left?
    say: The file doesn't give anyone's allowance. How many days a year does each person get?
  - ask: 28 for everybody
    sql: SELECT emp, 28 - SUM(n_days) AS days_left FROM df WHERE type = 'Holiday' AND ok = 'approved' AND year(first_day) = 2025 GROUP BY emp ORDER BY days_left DESC
  - ask: balances.xlsx
    python: save_workbook('balances.xlsx', answer)
- - ask: sick days in 2024
    sql: SELECT SUM(n_days) FROM df WHERE type ILIKE 'sick' AND year(first_day) = 2024
  - ask: vs 2025?
    sql: SELECT year(first_day) AS year, SUM(n_days) AS sick_days FROM df WHERE type ILIKE 'sick' GROUP BY year ORDER BY year
  - ask: by department, the two years next to each other in a bar chart
    python: |
      sick = df[df['type'].str.lower() == 'sick']
      sick.pivot_table(index='unit', columns=sick['first_day'].dt.year.rename('Year'), values='n_days', aggfunc='sum').plot.bar(title='Sick days by department', xlabel='Department', ylabel='Days')
  - ask: numbers on the bars pls
    python: |
      sick = df[df['type'].str.lower() == 'sick']
      ax = sick.pivot_table(index='unit', columns=sick['first_day'].dt.year.rename('Year'), values='n_days', aggfunc='sum').plot.bar(title='Sick days by department', xlabel='Department', ylabel='Days')
      for bars in ax.containers:
          ax.bar_label(bars)
  - ask: what were they ill with
    say: The file records only the type of leave, not the illness.
- - ask: requests still waiting for a decision
    sql: |
      -- Assuming an empty approval means that no decision has been made
      SELECT * FROM df WHERE ok IS NULL
  - ask: just how many
    sql: SELECT COUNT(*) FROM df WHERE ok IS NULL
  - ask: label them pending and rename the column to decision
    python: |
      df['ok'] = df['ok'].fillna('pending')
      df = df.rename(columns={'ok': 'decision'})
    say: The column is now called decision, and its blanks read pending.
  - ask: who's been turned down most
    slip: SELECT emp FROM df WHERE ok = 'declined' GROUP BY emp ORDER BY COUNT(*) DESC LIMIT 1
    sql: SELECT emp FROM df WHERE decision = 'declined' GROUP BY emp ORDER BY COUNT(*) DESC LIMIT 1
  - ask: are there requests for zero days? if so delete them
    python: df = df[df['n_days'] != 0]
    say: Yes. I deleted them, which took the table from 341 rows to 339.
- - run: |
      by_month = df.groupby(df['first_day'].dt.month)['n_days'].sum()
      by_month
  - ask: plot that
    python: by_month.plot.bar(title='Days of leave by calendar month', xlabel='Month', ylabel='Days')
  - ask: highlight the tallest in orange
    python: by_month.plot.bar(color=np.where(by_month == by_month.max(), 'orange', 'grey'), title='Days of leave by calendar month', xlabel='Month', ylabel='Days')
  - ask: wait, does my code mix the two years together?
    say: Yes. It groups by the month number alone, so each total holds that month from both 2024 and 2025.
  - ask: give me them separately then
    sql: SELECT strftime(first_day, '%Y-%m') AS month, SUM(n_days) AS days FROM df GROUP BY month ORDER BY month
  - ask: great stuff
    say: Glad that helps!
