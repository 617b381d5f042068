files:
  Faecher.csv:
    columns:
      Kuerzel: [KLA, GIT, VIO, SAX, GES, SCH, HAR]
      Name: [Klavier, Gitarre, Violine, Saxofon, Gesang, Schlagzeug, Harfe]
      Stundensatz: [48, 39, 46, 44, 42, 40, 55]
  Lehrkraefte.csv:
    rows: 10
    columns:
      PersNr: serial(300)
      Name: fake('name', 'de_DE')
      Standort: [Altstadt, Nord, Weststadt, Nord, Altstadt, Altstadt, Weststadt, Nord, Altstadt, Weststadt]
  Unterricht.csv:
    rows: 650
    columns:
      Datum: dates('2024-01-08', '2025-12-19')
      Fach: key('Faecher.csv', 'Kuerzel')
      Lehrkraft: key('Lehrkraefte.csv', 'PersNr', 1)
      Minuten: pick(30, 45, 60, 90)
      Status: pick('gehalten', 'ausgefallen', 'Probestunde', weights=[12, 2, 1])
conversations:
- - ask: Umsatz je Standort, es zählen nur gehaltene Stunden
    sql: SELECT l.Standort, SUM(u.Minuten / 60 * f.Stundensatz) AS umsatz FROM unterricht u JOIN faecher f ON f.Kuerzel = u.Fach JOIN lehrkraefte l ON l.PersNr = u.Lehrkraft WHERE u.Status = 'gehalten' GROUP BY l.Standort ORDER BY umsatz DESC
  - ask: als Kreuztabelle mit den Jahren als Spalten
    python: |
      data = sql("""SELECT l.Standort, year(u.Datum) AS jahr, SUM(u.Minuten / 60 * f.Stundensatz) AS umsatz FROM unterricht u JOIN faecher f ON f.Kuerzel = u.Fach JOIN lehrkraefte l ON l.PersNr = u.Lehrkraft WHERE u.Status = 'gehalten' GROUP BY l.Standort, jahr""")
      answer = data.pivot(index='Standort', columns='jahr', values='umsatz')
  - ask: mach daraus ein Säulendiagramm
    python: answer.plot.bar(title='Umsatz je Standort und Jahr', xlabel='Standort', ylabel='Umsatz')
  - ask: gestapelt bitte
    python: answer.plot.bar(stacked=True, title='Umsatz je Standort und Jahr', xlabel='Standort', ylabel='Umsatz')
- - ask: Which subject has had no lessons at all?
    sql: SELECT f.Name FROM faecher f LEFT JOIN unterricht u ON u.Fach = f.Kuerzel WHERE u.Fach IS NULL
  - ask: Lessons that were called off, counted per teacher
    sql: SELECT l.Name, COUNT(*) AS lessons FROM unterricht u JOIN lehrkraefte l ON l.PersNr = u.Lehrkraft WHERE u.Status = 'ausgefallen' GROUP BY l.Name ORDER BY lessons DESC
  - ask: What were those worth, per teacher?
    sql: SELECT l.Name, SUM(u.Minuten / 60 * f.Stundensatz) AS lost_fees FROM unterricht u JOIN faecher f ON f.Kuerzel = u.Fach JOIN lehrkraefte l ON l.PersNr = u.Lehrkraft WHERE u.Status = 'ausgefallen' GROUP BY l.Name ORDER BY lost_fees DESC
  - ask: Plot the first four
    python: answer.head(4).plot.bar(x='Name', y='lost_fees', title='Value of cancelled lessons, top 4 teachers', xlabel='Teacher', ylabel='Lost fees', legend=False)
- - ask: Wie viele Stunden Klavier wurden 2025 gehalten?
    sql: SELECT SUM(u.Minuten) / 60 AS stunden FROM unterricht u JOIN faecher f ON f.Kuerzel = u.Fach WHERE f.Name = 'Klavier' AND u.Status = 'gehalten' AND year(u.Datum) = 2025
  - ask: und Gitarre?
    sql: SELECT SUM(u.Minuten) / 60 AS stunden FROM unterricht u JOIN faecher f ON f.Kuerzel = u.Fach WHERE f.Name = 'Gitarre' AND u.Status = 'gehalten' AND year(u.Datum) = 2025
  - ask: Probestunden doch mitzählen
    sql: SELECT SUM(u.Minuten) / 60 AS stunden FROM unterricht u JOIN faecher f ON f.Kuerzel = u.Fach WHERE f.Name = 'Gitarre' AND u.Status IN ('gehalten', 'Probestunde') AND year(u.Datum) = 2025
