files:
  applicants.xlsx:
    rows: 190
    columns:
      Candidate: untidy(fake('first_name') + ' ' + fake('last_name'), 0.2)
      Role: pick('Bookkeeper', 'Receptionist', 'Warehouse lead', 'Buyer')
      Applied: dates('2025-08-01', '2025-11-14')
      Channel: pick('Job board', 'Jobboard', 'Referral', 'Agency', 'Website', weights=[6, 1, 2, 2, 3])
      Yrs exp: ints(0, 18)
      Salary ask: (ints(24, 48).astype(str) + 'k').mask(chance(0.1), 'negotiable')
      Test score: gaps(normal(58 + df['Yrs exp'], 9).clip(upper=99), 0.15)
      Outcome: pick('Rejected', 'Interview', 'Withdrew', 'Offer', weights=[10, 4, 2, 1])
      Skills: several('Excel', 'Payroll', 'Forklift', 'French', 'Negotiation', style=', ')
    then: |
      df.loc[[12, 88], 'Yrs exp'] = [2015, 2009]
conversations:
- - ask: What's the average salary people are asking for?
    slip: SELECT AVG("Salary ask") FROM df
    sql: SELECT AVG(TRY_CAST(replace("Salary ask", 'k', '') AS DOUBLE)) * 1000 FROM df
  - ask: can you make that column real numbers
    python: df['Salary ask'] = pd.to_numeric(df['Salary ask'].str.removesuffix('k'), errors='coerce') * 1000
    say: Salary ask now holds full amounts, and is blank where it said negotiable.
  - ask: range for each job
    sql: SELECT Role, MIN("Salary ask") AS lowest, MAX("Salary ask") AS highest FROM df GROUP BY Role ORDER BY Role
  - ask: box plot would be better
    python: |
      import seaborn as sns
      sns.boxplot(df, x='Role', y='Salary ask').set(title='Salary asked by role', xlabel='Role', ylabel='Salary asked')
  - ask: how does that compare with the market
    say: I only have your applicants' figures, with no market rates. Upload a salary survey and I can compare them.
- - ask: shortlist the 5 strongest bookkeepers
    sql: |
      -- Assuming "strongest" means the highest test score
      SELECT Candidate FROM df WHERE Role = 'Bookkeeper' ORDER BY "Test score" DESC LIMIT 5
  - ask: they must know Excel
    sql: SELECT Candidate FROM df WHERE Role = 'Bookkeeper' AND list_contains(items(Skills), 'Excel') ORDER BY "Test score" DESC LIMIT 5
  - ask: skip anyone who pulled out, and show the scores
    sql: SELECT Candidate, "Test score" FROM df WHERE Role = 'Bookkeeper' AND list_contains(items(Skills), 'Excel') AND Outcome <> 'Withdrew' ORDER BY "Test score" DESC LIMIT 5
  - ask: save → shortlist.md
    python: answer.to_markdown('shortlist.md', index=False)
  - ask: you're a star
    say: Thank you! Good luck with the interviews.
- - ask: most experience anyone has?
    sql: SELECT MAX("Yrs exp") FROM df
  - ask: that can't be right, show everyone over 50
    sql: SELECT Candidate, "Yrs exp" FROM df WHERE "Yrs exp" > 50
  - ask: oh they typed the year they started. Convert, counting from 2025
    python: df['Yrs exp'] = df['Yrs exp'].mask(df['Yrs exp'] > 50, 2025 - df['Yrs exp'])
    say: I turned the 2 starting years into years of experience.
  - ask: does experience go with a better score? show me a chart
    python: |
      import seaborn as sns
      sns.regplot(df, x='Yrs exp', y='Test score').set(title='Test score against experience', xlabel='Years of experience', ylabel='Test score')
  - ask: correlation?
    sql: SELECT corr("Yrs exp", "Test score") FROM df
- - ask: Some names are in capitals or all lowercase, fix
    python: df['Candidate'] = df['Candidate'].str.title()
    say: I put 22 names into title case.
  - ask: Jobboard → Job board
    python: df['Channel'] = df['Channel'].replace('Jobboard', 'Job board')
    say: Jobboard now reads Job board.
  - ask: outcomes per channel, stacked horizontally
    python: pd.crosstab(df['Channel'], df['Outcome']).plot.barh(stacked=True, title='Outcomes by channel', xlabel='Applicants', ylabel='Channel')
  - ask: which converts to offers best
    sql: SELECT Channel FROM df GROUP BY Channel ORDER BY AVG((Outcome = 'Offer')::INT) DESC LIMIT 1
  - ask: Export the table without names, a tab for each role
    python: >-
      save_workbook('applicants_by_role.xlsx', {role: rows.drop(columns='Candidate') for role, rows in df.groupby('Role')})
  - ask: did that delete the names from my data?
    say: No. I left them out of the workbook only, and your table still has its Candidate column.
