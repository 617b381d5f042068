files:
  Lieferungen.xlsx:
    rows: 1500
    columns:
      Datum: dates('2022-01-01', '2025-12-31')
      Kundennr: ints(1000, 1700)
      Ware: pick('Pellets', 'Heizöl', 'Kaminholz', weights=[4, 4, 2])
      Gebiet: pick('Nord', 'Süd', 'Stadt')
      Netto: normal((700 + 350 * np.cos((df.Datum.dt.month - 1) * np.pi / 6)) * np.where((df.Ware == 'Heizöl') & (df.Datum.dt.year == 2025), 0.55, 1), 45, 0)
conversations:
- - ask: Warum war 2025 schlechter als das Jahr davor?
    python: print(explain_change(df, 'Netto', 'Datum', 2025))
    say: Es lag am Heizöl. Der Nettoumsatz sank um 41.530 oder 15,6 %, und Heizöl allein fiel von 100.286 auf 56.446.
  - ask: Lag es am Preis oder an der Menge?
    say: Die Tabelle enthält nur den Nettobetrag je Lieferung, weder Liter noch Preise. Das lässt sich daher nicht trennen.
- - ask: Haben wir eine Saison?
    python: print(sql("""SELECT month(Datum) AS monat, SUM(Netto) AS umsatz FROM df GROUP BY monat ORDER BY monat"""))
    say: Ja, der Winter ist die Hauptsaison. Über alle Jahre bringen der Dezember (131.076) und der Januar (120.620) am meisten, der Juli am wenigsten (44.547).
  - ask: Womit können wir im nächsten Quartal rechnen?
    python: print(forecast(df, 'Datum', 'Netto', 1, every='quarter'))
    say: Mit rund 79.200 netto im ersten Quartal 2026, die Saison eingerechnet. Die Spanne reicht von etwa 55.000 bis 103.300.
- - ask: Wie viele Kunden haben mehr als einmal bestellt?
    sql: SELECT COUNT(*) FROM (SELECT Kundennr FROM df GROUP BY Kundennr HAVING COUNT(*) > 1)
  - ask: Umsatz pro Kunde im Schnitt
    sql: SELECT SUM(Netto) / COUNT(DISTINCT Kundennr) FROM df
- - ask: I've inherited this file and don't read German. What is it?
    python: print(profile(df))
    say: It lists 1,500 deliveries of heating fuel from 2022 to 2025, with the date, customer number, product, area and net amount. The products are pellets, heating oil and firewood, and a typical delivery is worth 626.50.
