files:
  Members.csv:
    rows: 96
    columns:
      MemID: serial(1, 'M{:03}')
      FullName: fake('name', 'en_GB')
      Grade: pick('Senior', 'Junior', 'Student', 'Social', weights=[5, 4, 1, 3])
      SubDue: df.Grade.map({'Senior':140, 'Junior':55, 'Student':70, 'Social':25})
  SubsReceived.csv:
    rows: 84
    columns:
      MemID: tables['Members.csv'].MemID.sample(84, random_state=2).values
      PaidOn: dates('2025-03-01', '2025-07-20')
      Amt: df.MemID.map(tables['Members.csv'].set_index('MemID').SubDue) * pick(1, 0.5, weights=[5, 1])
      Method: pick('BACS', 'Cash', 'Cheque', weights=[6, 2, 1])
    then: |
      half = df.Amt < df.MemID.map(tables['Members.csv'].set_index('MemID').SubDue)
      rest = df[half].head(6)
      df = pd.concat([df, rest.assign(PaidOn=rest.PaidOn + pd.Timedelta(days=45))]).sort_values('PaidOn')
  Cashbook.csv:
    rows: 300
    columns:
      EntryDate: dates('2024-01-01', '2025-12-31')
      Heading: pick('Bar sales', 'Match fees', 'Sponsorship', 'Bar stock', 'Ground upkeep', 'Kit', 'Electricity', 'Umpires', weights=[8, 6, 1, 4, 4, 2, 3, 3])
      Direction: np.where(df.Heading.isin(['Bar sales', 'Match fees', 'Sponsorship']), 'IN', 'OUT')
      Value: (df.Heading.map({'Bar sales':260, 'Match fees':105, 'Sponsorship':500, 'Bar stock':290, 'Ground upkeep':210, 'Kit':150, 'Electricity':130, 'Umpires':60}) * reals(0.7, 1.3) * np.where((df.Heading == 'Ground upkeep') & (df.EntryDate >= '2025'), 2.3, 1)).round(2)
conversations:
- - ask: Who still hasn't coughed up?
    sql: |
      -- Assuming this includes those who have paid only part of their subscription
      SELECT m.FullName FROM members m LEFT JOIN subsreceived s ON s.MemID = m.MemID GROUP BY m.MemID, m.FullName, m.SubDue HAVING COALESCE(SUM(s.Amt), 0) < m.SubDue
  - ask: With what each owes, worst first.
    sql: SELECT m.FullName, m.SubDue - COALESCE(SUM(s.Amt), 0) AS owes FROM members m LEFT JOIN subsreceived s ON s.MemID = m.MemID GROUP BY m.MemID, m.FullName, m.SubDue HAVING owes > 0 ORDER BY owes DESC
  - ask: Leave the kids off, I'll speak to the parents myself.
    sql: SELECT m.FullName, m.SubDue - COALESCE(SUM(s.Amt), 0) AS owes FROM members m LEFT JOIN subsreceived s ON s.MemID = m.MemID WHERE m.Grade <> 'Junior' GROUP BY m.MemID, m.FullName, m.SubDue HAVING owes > 0 ORDER BY owes DESC
  - ask: Save as chase_list.csv
    python: answer.to_csv('chase_list.csv', index=False)
  - ask: What does that lot come to?
    python: answer = answer['owes'].sum()
  - ask: Draft me a polite two-line reminder.
    say: Hello, our records show that some or all of your club subscription is still outstanding. Could you settle it when you have a moment, or let me know if we've missed your payment?
- - ask: AGM is on Thursday. Is there anything in the books I should be worried about?
    python: |
      yearly = cashbook.pivot_table(index=['Direction', 'Heading'], columns=cashbook['EntryDate'].dt.year, values='Value', aggfunc='sum')
      print(yearly.assign(change=yearly[2025] - yearly[2024]).round())
      print(yearly.groupby('Direction').sum().round())
    say: Yes, ground upkeep, which jumped from 3,303 to 9,665. Bar sales and sponsorship also fell, so before subscriptions you spent 19,394 in 2025 and took in only 17,040.
  - ask: Is that more jobs on the ground, or dearer ones?
    python: |
      upkeep = cashbook[cashbook['Heading'] == 'Ground upkeep']
      print(upkeep.groupby(upkeep['EntryDate'].dt.year)['Value'].agg(['count', 'mean']).round())
    say: Mostly dearer ones. The number of payments went from 16 to 20, but the average rose from 206 to 483.
  - ask: I need a picture of our outgoings for the slides, the two years side by side.
    python: yearly.loc['OUT'].plot.bar(title='Spending by heading', xlabel='Heading', ylabel='Spent').legend(title='Year')
  - ask: Sideways, biggest at the top, and club colours (green and gold).
    python: yearly.loc['OUT'].sort_values(2025).plot.barh(color=['green', 'gold'], title='Spending by heading', xlabel='Spent', ylabel='Heading').legend(title='Year')
  - ask: Which contractor got most of the ground money?
    say: The cashbook gives a heading for each payment but not who was paid, so I can't tell. The invoices or bank statements would show it.
- - ask: does the bar wash its face
    python: |
      bar = cashbook[cashbook['Heading'].isin(['Bar sales', 'Bar stock'])]
      table = bar.pivot_table(index=bar['EntryDate'].dt.year, columns='Heading', values='Value', aggfunc='sum')
      print(table.assign(surplus=table['Bar sales'] - table['Bar stock']).round())
    say: Yes. Bar sales beat the stock bill by 4,901 in 2025, though that is down from 6,809 in 2024 because sales fell.
  - ask: as a % of what it takes?
    python: answer = (100 * (1 - table['Bar stock'] / table['Bar sales'])).round(1).rename('margin_pct')
  - ask: and 2023
    say: The cashbook starts in January 2024, so I have nothing for 2023.
- - ask: Did we end 2025 up or down, and by how much?
    sql: |
      -- Assuming subscriptions are income on top of the cashbook, which has no heading for them
      SELECT SUM(CASE WHEN Direction = 'IN' THEN Value ELSE -Value END) + (SELECT SUM(Amt) FROM subsreceived WHERE year(PaidOn) = 2025) AS surplus FROM cashbook WHERE year(EntryDate) = 2025
  - ask: So what's in the bank?
    say: I can't say without an opening balance, as the files only show money in and out. What was in the account at the start of 2025?
  - ask: £3,412.50
    sql: SELECT 3412.50 + SUM(CASE WHEN Direction = 'IN' THEN Value ELSE -Value END) + (SELECT SUM(Amt) FROM subsreceived WHERE year(PaidOn) = 2025) AS balance FROM cashbook WHERE year(EntryDate) = 2025
  - ask: >-
      Put together a workbook for the auditor: 2025 totals under each heading on one tab, the entries on another, subs on a third.
    python: |
      entries = cashbook[cashbook['EntryDate'].dt.year == 2025]
      totals = entries.groupby(['Direction', 'Heading'], as_index=False)['Value'].sum()
      save_workbook('accounts_2025.xlsx', {'Totals': totals, 'Entries': entries, 'Subscriptions': subsreceived})
- - ask: what fraction of the subs have we actually got in, as a percent
    sql: SELECT 100 * (SELECT SUM(Amt) FROM subsreceived) / SUM(SubDue) FROM members
    pandas: answer = 100 * subsreceived['Amt'].sum() / members['SubDue'].sum()
  - ask: by type of member
    sql: SELECT m.Grade, ROUND(100 * SUM(s.paid) / SUM(m.SubDue), 1) AS collected_pct FROM members m LEFT JOIN (SELECT MemID, SUM(Amt) AS paid FROM subsreceived GROUP BY MemID) s ON s.MemID = m.MemID GROUP BY m.Grade ORDER BY collected_pct DESC
  - ask: how many paid in bits rather than one go
    sql: SELECT COUNT(*) FROM (SELECT MemID FROM subsreceived GROUP BY MemID HAVING COUNT(*) > 1)
  - ask: if seniors went up a tenner and everyone paid what would subs bring in
    sql: SELECT SUM(SubDue) + 10 * count_if(Grade = 'Senior') FROM members
- - ask: How much did we spend on the leccy last year?
    sql: |
      -- Assuming "last year" means 2025, the latest in the cashbook
      SELECT SUM(Value) FROM cashbook WHERE Heading = 'Electricity' AND year(EntryDate) = 2025
  - ask: Percent change on the year before?
    sql: SELECT 100 * (SUM(Value) FILTER (year(EntryDate) = 2025) / SUM(Value) FILTER (year(EntryDate) = 2024) - 1) FROM cashbook WHERE Heading = 'Electricity'
  - ask: Same for sponsors
    sql: SELECT 100 * (SUM(Value) FILTER (year(EntryDate) = 2025) / SUM(Value) FILTER (year(EntryDate) = 2024) - 1) FROM cashbook WHERE Heading = 'Sponsorship'
- - ask: M017 has gone off to university, so move them to the student rate
    python: |
      student_sub = members.loc[members['Grade'] == 'Student', 'SubDue'].iloc[0]
      members.loc[members['MemID'] == 'M017', ['Grade', 'SubDue']] = ['Student', student_sub]
    say: M017 is now a Student, with the student subscription due.
  - ask: sorry, M032 as well
    python: members.loc[members['MemID'] == 'M032', ['Grade', 'SubDue']] = ['Student', student_sub]
    say: M032 is on the student rate too.
  - ask: how many students is that now
    sql: SELECT COUNT(*) FROM members WHERE Grade = 'Student'
  - ask: give me the updated list to download
    python: members.to_csv('Members_updated.csv', index=False)
