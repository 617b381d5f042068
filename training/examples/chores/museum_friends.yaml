files:
  friends.csv:
    rows: 140
    columns:
      member_no: serial(2001)
      name: fake('first_name') + ' ' + fake('last_name')
      tier: untidy(pick('Single', 'Joint', 'Patron'))
      fee: gaps(pick(30, 45, 120))
    then: df = pd.concat([df, df.sample(9, random_state=1)]).sort_values('member_no')
conversations:
- - ask: Are any rows in here twice? How many?
    python: answer = df.duplicated().sum()
  - ask: get rid of them
    python: df = df.drop_duplicates()
    say: I removed the duplicates, taking the table from 149 rows to 140.
  - ask: the membership levels are typed every which way, make them consistent
    python: df['tier'] = unify_spellings(df['tier'])
    say: Each tier now has one spelling, which changed 14 values.
  - ask: so how many on each level now
    sql: SELECT tier, COUNT(*) AS members FROM df GROUP BY tier ORDER BY members DESC
  - ask: Save the cleaned list as friends_clean.csv
    python: df.to_csv('friends_clean.csv', index=False)
- - ask: Teile den Namen in Vorname und Nachname auf
    python: df[['Vorname', 'Nachname']] = df['name'].str.split(' ', n=1, expand=True)
    say: Ich habe die Spalten Vorname und Nachname angelegt, getrennt am ersten Leerzeichen.
  - ask: die alte Spalte kann weg
    python: df = df.drop(columns=['name'])
    say: Die Spalte name ist entfernt.
  - ask: und jetzt bitte als Excel
    python: save_workbook('mitglieder.xlsx', df)
