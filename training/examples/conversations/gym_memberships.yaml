files:
  members.csv:
    rows: 410
    columns:
      MemberNo: serial(10001)
      Name: fake('name')
      DOB: dates('1955-01-01', '2007-06-30').sample(frac=1, random_state=1).values
      Plan: untidy(pick('Off-peak', 'Standard', 'Premium'), 0.08)
      MonthlyFee: df.Plan.str.strip().str.lower().map({'off-peak':19,'standard':32,'premium':49})
      StartDate: dates('2022-01-03', '2025-10-30')
      LeftOn: (df.StartDate + pd.to_timedelta(ints(40, 900), unit='D')).where(chance(0.45)).where(lambda d:d < '2025-11-01')
      Mobile: gaps(fake('numerify').map(lambda s:'07700 900' + s).mask(chance(0.3), fake('numerify').map(lambda s:'07700-900-' + s)), 0.1)
      Visits90d: ints(0, 45) * df.LeftOn.isna()
    then: |
      df.loc[[15, 120, 333, 371, 402], 'DOB'] = pd.Timestamp('1900-01-01')
conversations:
- - ask: who is our oldest member
    sql: |
      -- Assuming birth dates in 1900 are placeholders
      SELECT Name FROM df WHERE year(DOB) > 1900 AND LeftOn IS NULL ORDER BY DOB LIMIT 1
  - ask: how many have that fake date?
    sql: SELECT COUNT(*) FROM df WHERE year(DOB) = 1900
  - ask: wipe it for them
    python: df['DOB'] = df['DOB'].mask(df['DOB'].dt.year == 1900)
    say: I cleared the 5 placeholder birth dates.
  - ask: add their age at the end of 2025
    python: df['Age'] = 2025 - df['DOB'].dt.year
    say: I added an Age column, as of the end of 2025.
  - ask: show the age spread in a graph
    python: df['Age'].plot.hist(bins=15, title='Ages of members', xlabel='Age', ylabel='Members')
  - ask: current members only, and mark the average
    python: |
      ages = df.loc[df['LeftOn'].isna(), 'Age']
      ages.plot.hist(bins=15, title='Ages of current members', xlabel='Age', ylabel='Members')
      plt.axvline(ages.mean(), color='red', linestyle='--')
- - ask: What comes in each month from people who haven't left?
    sql: SELECT SUM(MonthlyFee) FROM df WHERE LeftOn IS NULL
  - ask: per plan - sort out the spelling first
    python: |
      df['Plan'] = unify_spellings(df['Plan'])
      print(df[df['LeftOn'].isna()].groupby('Plan')['MonthlyFee'].sum())
    say: I tidied the spelling of 24 plan entries. Each month, current members pay 6,664 on Premium, 2,560 on Standard and 1,444 on Off-peak.
  - ask: if premium went up to 55, what's the new total
    sql: SELECT SUM(CASE WHEN Plan = 'Premium' THEN 55 ELSE MonthlyFee END) FROM df WHERE LeftOn IS NULL
  - ask: you didn't actually change the fees did you
    say: No, that was only a calculation. The fees in the table are as they were.
  - ask: phew
    say: Nothing to worry about!
- - ask: active members who came fewer than 3 times lately
    sql: SELECT Name FROM df WHERE LeftOn IS NULL AND Visits90d < 3
  - ask: I want to ring them, so include the number and skip those without one
    sql: SELECT Name, Mobile FROM df WHERE LeftOn IS NULL AND Visits90d < 3 AND Mobile IS NOT NULL
  - ask: strip spaces and dashes from the numbers in that list
    python: answer = answer.assign(Mobile=answer['Mobile'].str.replace(r'\D', '', regex=True))
  - ask: save as call list.xlsx
    python: save_workbook('call list.xlsx', answer)
  - ask: which classes did they use to go to
    say: The file has only a count of recent visits, with nothing about classes.
