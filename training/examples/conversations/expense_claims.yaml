files:
  claims.csv:
    rows: 260
    columns:
      claim_no: serial(4001)
      submitted: dates('2024-01-03', '2025-12-19')
      claimant: pick('Priya Nair', 'Tom Okafor', 'Lena Brandt', 'Marc Dubois', 'Sara Quinn', 'Ivo Petrov', 'Amy Chu')
      dept: untidy(pick('Sales', 'Finance', 'Support', 'Legal'), 0.08)
      kind: pick('Taxi', 'Cab', 'Hotel', 'Meals', 'Train', weights=[3, 1, 3, 4, 3])
      amt: skewed(df.kind.map({'Hotel':160}).fillna(35))
      state: pick('approved', 'rejected', 'pending', weights=[8, 1, 2])
      approver: gaps(pick('J. Hale', 'R. Singh', 'M. Ortiz'))
    then: |
      df.loc[[17, 90, 201], 'amt'] *= -1
      df = pd.concat([df, df.sample(9, random_state=1)]).sort_values('claim_no')
conversations:
- - ask: how many lines are in here twice?
    python: answer = df.duplicated().sum()
  - ask: get rid of them
    python: df = df.drop_duplicates()
    say: I removed the 9 repeated rows, which leaves 260 claims.
  - ask: Now, who has claimed the most money?
    sql: SELECT claimant FROM df GROUP BY claimant ORDER BY SUM(amt) DESC LIMIT 1
  - ask: how much was that
    sql: SELECT SUM(amt) FROM df GROUP BY claimant ORDER BY SUM(amt) DESC LIMIT 1
  - ask: save the cleaned list as claims_clean.xlsx
    python: save_workbook('claims_clean.xlsx', df)
- - ask: Spend by type of expense in 2025
    sql: SELECT kind, SUM(amt) AS spend FROM df WHERE year(submitted) = 2025 GROUP BY kind ORDER BY spend DESC
  - ask: cab and taxi are the same thing, merge them in the data
    python: df['kind'] = df['kind'].replace('Cab', 'Taxi')
    say: Every Cab claim is now a Taxi claim.
  - ask: rerun it
    sql: SELECT kind, SUM(amt) AS spend FROM df WHERE year(submitted) = 2025 GROUP BY kind ORDER BY spend DESC
  - ask: leave out the rejected ones
    sql: SELECT kind, SUM(amt) AS spend FROM df WHERE year(submitted) = 2025 AND state <> 'rejected' GROUP BY kind ORDER BY spend DESC
  - ask: as a pie
    python: answer.plot.pie(y='spend', labels=answer['kind'], autopct='%1.0f%%', legend=False, title='Spend by type in 2025, without rejected claims', ylabel='')
  - ask: and give me those numbers in a csv
    python: answer.to_csv('spend_by_type_2025.csv', index=False)
- - ask: Are any of the amounts below zero?
    sql: SELECT COUNT(*) > 0 FROM df WHERE amt < 0
  - ask: show me
    sql: SELECT * FROM df WHERE amt < 0
  - ask: Those are typing errors, the minus shouldn't be there. Please fix.
    python: df['amt'] = df['amt'].abs()
    say: The negative amounts are now positive.
  - ask: histogram of claim sizes
    python: df['amt'].plot.hist(bins=20, title='Claim sizes', xlabel='Amount', ylabel='Claims')
  - ask: make it green and save as PNG
    python: |
      df['amt'].plot.hist(bins=20, color='green', title='Claim sizes', xlabel='Amount', ylabel='Claims')
      plt.savefig('claim_sizes.png', bbox_inches='tight')
- - ask: morning
    say: Good morning! What would you like to know about the claims?
  - ask: Which department is furthest over its travel budget?
    say: The file has claims but no budgets, so I can't tell. If you give me each department's budget, I can compare.
  - ask: ok then just which one claims most
    sql: SELECT lower(dept) FROM df GROUP BY lower(dept) ORDER BY SUM(amt) DESC LIMIT 1
  - ask: Tidy up the department names
    python: df['dept'] = unify_spellings(df['dept'])
    say: Each department now has one spelling.
  - ask: where nobody's down as signing it off, put Unassigned
    python: df['approver'] = df['approver'].fillna('Unassigned')
    say: The empty approver cells now read Unassigned.
  - ask: count those per department
    sql: SELECT dept, COUNT(*) AS claims FROM df WHERE approver = 'Unassigned' GROUP BY dept ORDER BY claims DESC
