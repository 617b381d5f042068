files:
  Theke.xlsx/Preise:
    columns:
      Getränk:
      - Pils
      - Schorle
      - Kaffee
      - Cola
      Preis (€):
      - 3.2
      - 2.5
      - 1.8
      - 2.7
      Bestand:
      - 40
      - 90
      - 15
      - 60
      Mindestbestand:
      - 72
      - 48
      - 30
      - 48
  Theke.xlsx/Strichliste:
    rows: 220
    columns:
      Datum: dates('2024-07-01','2025-12-20')
      Mannschaft: pick('Damen','Herren','Senioren')
      Getränk: key('Theke.xlsx/Preise','Getränk',1)
      Anzahl: ints(1,14)
conversations:
- - ask: Was haben wir eingenommen?
    sql: SELECT ROUND(SUM(s.Anzahl * p."Preis (€)"), 2) AS Einnahmen FROM strichliste s JOIN preise p ON p.Getränk = s.Getränk
  - ask: pro Quartal bitte
    sql: SELECT year(s.Datum) AS Jahr, quarter(s.Datum) AS Quartal, ROUND(SUM(s.Anzahl * p."Preis (€)"), 2) AS Einnahmen FROM strichliste s JOIN preise p ON p.Getränk = s.Getränk GROUP BY Jahr, Quartal ORDER BY Jahr, Quartal
  - ask: wie viel Stück gingen je Getränk weg
    sql: SELECT Getränk, SUM(Anzahl) AS Stück FROM strichliste GROUP BY Getränk ORDER BY Stück DESC
  - ask: speicher mir die Quartalszahlen von vorhin
    python: |
      data = sql("""SELECT year(s.Datum) AS Jahr, quarter(s.Datum) AS Quartal, ROUND(SUM(s.Anzahl * p."Preis (€)"), 2) AS Einnahmen FROM strichliste s JOIN preise p ON p.Getränk = s.Getränk GROUP BY Jahr, Quartal ORDER BY Jahr, Quartal""")
      save_workbook('Quartale.xlsx', {'Einnahmen': data})
- - ask: was liegt unterm Mindestbestand
    sql: SELECT Getränk, Bestand, Mindestbestand FROM preise WHERE Bestand < Mindestbestand
  - ask: und was ist das ganze Lager wert?
    sql: SELECT ROUND(SUM(Bestand * "Preis (€)"), 2) AS Lagerwert FROM preise
  - ask: fass mal kurz zusammen
    say: Pils (40 statt mindestens 72) und Kaffee (15 statt 30) sind knapp. Das Lager ist zu Verkaufspreisen 542 € wert.
- - ask: wie viel hat jede Mannschaft ausgegeben
    sql: SELECT s.Mannschaft, ROUND(SUM(s.Anzahl * p."Preis (€)"), 2) AS Ausgaben FROM strichliste s JOIN preise p ON p.Getränk = s.Getränk GROUP BY s.Mannschaft ORDER BY Ausgaben DESC
  - ask: nur für Pils
    sql: SELECT s.Mannschaft, ROUND(SUM(s.Anzahl * p."Preis (€)"), 2) AS Ausgaben FROM strichliste s JOIN preise p ON p.Getränk = s.Getränk WHERE s.Getränk = 'Pils' GROUP BY s.Mannschaft ORDER BY Ausgaben DESC
  - ask: und davon nur 2025
    sql: SELECT s.Mannschaft, ROUND(SUM(s.Anzahl * p."Preis (€)"), 2) AS Ausgaben FROM strichliste s JOIN preise p ON p.Getränk = s.Getränk WHERE s.Getränk = 'Pils' AND year(s.Datum) = 2025 GROUP BY s.Mannschaft ORDER BY Ausgaben DESC
  - ask: mach daraus ein Diagramm
    python: |
      answer.plot.bar(x='Mannschaft', y='Ausgaben', title='Ausgaben für Pils, 2025', ylabel='Euro', legend=False)
  - ask: wie viel Prozent aller Einträge sind von den Damen
    sql: SELECT ROUND(100 * COUNT_IF(Mannschaft = 'Damen') / COUNT(*), 1) AS Prozent FROM strichliste
