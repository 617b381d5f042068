files:
  extinguishers.csv:
    rows: 110
    columns:
      TAG: serial(1, 'FX{:03}')
      BLDG: pick('North', 'South', 'Annex')
      ROOM: ints(101, 140)
      LAST_CHK: dates('2024-02-01', '2025-10-30').dt.strftime('%d/%m/%Y').sample(frac=1, random_state=2).values
      TMP_FLAG: pick('a', 'b')
    then: df.loc[[3, 25, 47, 66, 81, 99], 'LAST_CHK'] = ['never', 'ask Bob', 'label torn', 'overdue', 'see folder', 'new unit']
conversations:
- - ask: Turn the last-check column into proper dates. They're day/month/year.
    python: df['LAST_CHK'] = pd.to_datetime(df['LAST_CHK'], format='%d/%m/%Y', errors='coerce')
    say: LAST_CHK now holds dates, and is blank where the text wasn't a date.
  - ask: which tags ended up with no date
    sql: SELECT TAG FROM df WHERE LAST_CHK IS NULL
  - ask: add a column for when the next check's due, a year on
    python: df['NEXT_CHK'] = df['LAST_CHK'] + pd.DateOffset(years=1)
    say: I added NEXT_CHK, one year after the last check.
  - ask: how many fall due in March 2026
    sql: SELECT COUNT(*) FROM df WHERE year(NEXT_CHK) = 2026 AND month(NEXT_CHK) = 3
  - ask: register to excel, thanks
    python: save_workbook('extinguishers_updated.xlsx', df)
- - ask: join building and room into one LOCATION column, like North-101
    slip: df['LOCATION'] = df['BLDG'] + '-' + df['ROOM']
    python: df['LOCATION'] = df['BLDG'] + '-' + df['ROOM'].astype(str)
    say: I added LOCATION, which joins the building and the room with a hyphen.
  - ask: lose those two and the temp flag
    python: df = df.drop(columns=['BLDG', 'ROOM', 'TMP_FLAG'])
    say: I removed BLDG, ROOM and TMP_FLAG.
  - ask: lowercase all the headers
    python: df.columns = df.columns.str.lower()
    say: All the column names are now in lower case.
  - ask: how many different locations are there
    sql: SELECT COUNT(DISTINCT location) FROM df
