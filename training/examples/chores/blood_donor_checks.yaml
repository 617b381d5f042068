files:
  DonorChecks.xlsx:
    rows: 180
    columns:
      DonorId: serial(1, 'D{:03}')
      Site: gaps(pick('Town Hall', 'Campus', 'Mobile Unit'), 0.06)
      WeightKg: gaps(normal(78, 10))
      Pulse: ints(54, 98)
    then: df.loc[[8, 61, 122, 150], 'Pulse'] = [0, 720, 0, 880]
conversations:
- - ask: how many blanks does each column have
    python: answer = df.isna().sum()
  - ask: Fill the missing weights with the median.
    python: df['WeightKg'] = df['WeightKg'].fillna(df['WeightKg'].median())
    say: I filled the 17 missing weights with the median.
  - ask: where there's no location put Unknown
    python: df['Site'] = df['Site'].fillna('Unknown')
    say: The 9 gaps in Site now say Unknown.
  - ask: mean weight by location?
    sql: SELECT Site, AVG(WeightKg) AS mean_weight FROM df GROUP BY Site ORDER BY Site
  - ask: give me the whole fixed table as a spreadsheet
    python: save_workbook('DonorChecks_clean.xlsx', df)
- - ask: A pulse under 30 or over 220 can't be real. Blank those.
    python: df['Pulse'] = df['Pulse'].where(df['Pulse'].between(30, 220))
    say: Pulses under 30 or over 220 are now blank, and their rows are still there.
  - ask: actually just drop the rows with no pulse
    python: df = df.dropna(subset=['Pulse'])
    say: I dropped the rows with no pulse, leaving 176 of 180.
  - ask: whats the highest one now
    sql: SELECT MAX(Pulse) FROM df
