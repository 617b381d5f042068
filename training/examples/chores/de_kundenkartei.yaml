files:
  Kunden.csv:
    rows: 130
    columns:
      KdNr: serial(5000)
      Nachname: fake('last_name', 'de_DE')
      Anschrift: pick('24103 Kiel', '34117 Kassel', '61348 Bad Homburg', '89073 Ulm')
      Umsatz: gaps(skewed(600))
      Stand: dates('2025-01-06', '2025-06-30')
    then: df = pd.concat([df, df.iloc[5:110:15].assign(Stand=pd.Timestamp('2025-08-01'))])
conversations:
- - ask: Wie viele Kundennummern kommen mehrfach vor?
    sql: SELECT COUNT(*) FROM (SELECT KdNr FROM df GROUP BY KdNr HAVING COUNT(*) > 1)
  - ask: Behalte jeweils nur den neuesten Eintrag
    python: df = df.sort_values('Stand').drop_duplicates('KdNr', keep='last')
    say: Jede Kundennummer kommt jetzt einmal vor, mit dem neuesten Stand. Von 137 Zeilen bleiben 130.
  - ask: Anschrift bitte in PLZ und Ort trennen
    python: df[['PLZ', 'Ort']] = df['Anschrift'].str.split(' ', n=1, expand=True)
    say: Ich habe die Anschrift in die Spalten PLZ und Ort aufgeteilt.
  - ask: Speicher das als kunden_bereinigt.xlsx
    python: save_workbook('kunden_bereinigt.xlsx', df)
- - ask: How many rows have no turnover figure?
    sql: SELECT COUNT(*) FROM df WHERE Umsatz IS NULL
  - ask: set them to 0
    python: df['Umsatz'] = df['Umsatz'].fillna(0)
    say: The 9 missing values in Umsatz are now 0.
  - ask: rename Nachname to surname and Umsatz to turnover
    python: >-
      df = df.rename(columns={'Nachname': 'surname', 'Umsatz': 'turnover'})
    say: The two columns are now called surname and turnover.
  - ask: average turnover now?
    sql: SELECT AVG(turnover) FROM df
