files:
  Kassenbons.csv:
    rows: 900
    columns:
      Datum: dates('2025-01-02', '2025-12-30')
      Filiale: pick('Kassel', 'Fulda', 'Gießen', 'Marburg')
      Warengruppe: pick('Farben', 'Werkzeug', 'Garten', 'Holz')
      Menge: ints(1, 15)
      Betrag: (df.Menge * skewed(9)).round(2)
conversations:
- - ask: Welche Filiale läuft am besten?
    sql: SELECT Filiale FROM df GROUP BY Filiale ORDER BY SUM(Betrag) DESC LIMIT 1
- - ask: Wo gab es den höchsten Einzelbetrag?
    sql: SELECT Filiale FROM df ORDER BY Betrag DESC LIMIT 1
- - ask: Von welcher Warengruppe gehen die meisten Stück weg?
    sql: SELECT Warengruppe FROM df GROUP BY Warengruppe ORDER BY SUM(Menge) DESC LIMIT 1
  - ask: und in Fulda?
    sql: SELECT Warengruppe FROM df WHERE Filiale = 'Fulda' GROUP BY Warengruppe ORDER BY SUM(Menge) DESC LIMIT 1
- - ask: schwächster Monat für Garten
    sql: SELECT strftime(Datum, '%Y-%m') AS month FROM df WHERE Warengruppe = 'Garten' GROUP BY month ORDER BY SUM(Betrag) LIMIT 1
- - ask: Was nehmen wir im Schnitt pro Tag ein?
    sql: SELECT AVG(total) FROM (SELECT SUM(Betrag) AS total FROM df GROUP BY Datum)
- - ask: Which day of the week brings in the most?
    sql: SELECT dayname(Datum) AS weekday FROM df GROUP BY weekday ORDER BY SUM(Betrag) DESC LIMIT 1
- - ask: How many tools did Kassel sell?
    sql: SELECT SUM(Menge) FROM df WHERE Warengruppe = 'Werkzeug' AND Filiale = 'Kassel'
- - ask: How often was paint bought in Marburg?
    sql: SELECT COUNT(*) FROM df WHERE Warengruppe = 'Farben' AND Filiale = 'Marburg'
- - ask: Which store makes the least from wood?
    sql: SELECT Filiale FROM df WHERE Warengruppe = 'Holz' GROUP BY Filiale ORDER BY SUM(Betrag) LIMIT 1
- - ask: Best quarter?
    sql: SELECT quarter(Datum) AS quarter FROM df GROUP BY quarter ORDER BY SUM(Betrag) DESC LIMIT 1
- - ask: what's the average wood purchase worth
    sql: SELECT AVG(Betrag) FROM df WHERE Warengruppe = 'Holz'
- - ask: Quel magasin a fait le plus de chiffre en décembre ?
    sql: SELECT Filiale FROM df WHERE month(Datum) = 12 GROUP BY Filiale ORDER BY SUM(Betrag) DESC LIMIT 1
- - ask: Umsatz je Filiale, die Warengruppen als Spalten
    slip: answer = df.set_index(['Filiale', 'Warengruppe'])['Betrag'].unstack()
    python: |
      data = sql("""SELECT Filiale, Warengruppe, SUM(Betrag) AS Umsatz FROM df GROUP BY Filiale, Warengruppe""")
      answer = data.pivot(index='Filiale', columns='Warengruppe', values='Umsatz')
- - ask: Which date had the highest revenue?
    slip: answer = df.loc[df['Revenue'].idxmax(), 'Day']
    sql: SELECT Datum FROM df GROUP BY Datum ORDER BY SUM(Betrag) DESC LIMIT 1
