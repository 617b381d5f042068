files:
  alpen.xlsx/Hütten:
    columns:
      Kürzel: [GSH, ADH, ZBH, MUH, EWH, SBH, KRH, LAH, WSH, FKH]
      Hütte: [Gamsspitzhütte, Adlerhorst, Zirbenhaus, Murmelhütte, Eiswandhütte, Steinbockhaus, Karrinnenhütte, Lärchenalm, Wildseehütte, Firnkopfhaus]
      Land: [Österreich, Deutschland, Österreich, Schweiz, Schweiz, Italien, Deutschland, Österreich, Italien, Schweiz]
      Höhe: [2210, 1640, 1875, 2390, 3020, 2560, 1790, 1420, 2105, 2840]
      Schlafplätze: [64, 40, 85, 52, 28, 70, 36, 22, 48, 30]
      Winterraum: [ja, nein, ja, ja, ja, nein, nein, nein, ja, ja]
  alpen.xlsx/Buchungen:
    rows: 640
    columns:
      Kürzel: key('alpen.xlsx/Hütten', 'Kürzel', 0.8)
      Anreise: dates('2025-06-01', '2025-10-10')
      Pers: ints(1, 8)
      Nächte: pick(1, 2, 3, 4, weights=[8, 4, 2, 1])
      Unterkunft: pick('Lager', 'Mehrbettzimmer', 'Zweibettzimmer')
      HP: chance(0.6)
      Preis: df.Pers * df['Nächte'] * (ints(16, 34) + 38 * df.HP)
conversations:
- - ask: Welche Hütte liegt am höchsten?
    sql: SELECT Hütte FROM Hütten ORDER BY Höhe DESC LIMIT 1
  - ask: und die zweithöchste?
    sql: SELECT Hütte FROM Hütten ORDER BY Höhe DESC LIMIT 1 OFFSET 1
- - ask: Wie viele Übernachtungen hatten wir, also Personen mal Nächte?
    sql: SELECT SUM(Pers * Nächte) FROM Buchungen
  - ask: Wie verteilt sich das auf die Länder?
    sql: SELECT h.Land, SUM(b.Pers * b.Nächte) AS Übernachtungen FROM Buchungen b JOIN Hütten h ON h.Kürzel = b.Kürzel GROUP BY h.Land ORDER BY Übernachtungen DESC
  - ask: Kuchendiagramm davon
    python: answer.set_index('Land')['Übernachtungen'].plot.pie(title='Übernachtungen nach Land', ylabel='', autopct='%1.0f%%')
- - ask: Für welche Häuser liegt keine einzige Reservierung vor?
    sql: SELECT Hütte FROM Hütten WHERE Kürzel NOT IN (SELECT Kürzel FROM Buchungen)
- - ask: Wie viel Prozent der Buchungen sind mit Halbpension?
    sql: SELECT 100 * AVG(HP::INT) FROM Buchungen
- - ask: Haben alle Schweizer Hütten einen Winterraum?
    sql: SELECT bool_and(Winterraum = 'ja') FROM Hütten WHERE Land = 'Schweiz'
- - ask: Einnahmen vom Zirbenhaus im August
    sql: SELECT SUM(b.Preis) FROM Buchungen b JOIN Hütten h ON h.Kürzel = b.Kürzel WHERE h.Hütte = 'Zirbenhaus' AND month(b.Anreise) = 8
- - ask: Welche Hütte macht pro Bett den meisten Umsatz?
    sql: SELECT h.Hütte FROM Hütten h JOIN Buchungen b ON b.Kürzel = h.Kürzel GROUP BY h.Hütte, h.Schlafplätze ORDER BY SUM(b.Preis) / h.Schlafplätze DESC LIMIT 1
- - ask: Anzahl Buchungen je Hütte, auch die mit null
    sql: SELECT h.Hütte, COUNT(b.Kürzel) AS Anzahl FROM Hütten h LEFT JOIN Buchungen b ON b.Kürzel = h.Kürzel GROUP BY h.Hütte ORDER BY Anzahl DESC
- - ask: Was zahlt ein Gast im Matratzenlager pro Nacht, wenn er keine Halbpension nimmt?
    sql: SELECT SUM(Preis) / SUM(Pers * Nächte) FROM Buchungen WHERE Unterkunft = 'Lager' AND NOT HP
- - ask: wie viele alleinwanderer haben oberhalb von 2500 m gebucht
    sql: SELECT COUNT(*) FROM Buchungen b JOIN Hütten h ON h.Kürzel = b.Kürzel WHERE b.Pers = 1 AND h.Höhe > 2500
- - ask: Höhenunterschied zwischen der höchsten und der tiefsten Hütte?
    sql: SELECT MAX(Höhe) - MIN(Höhe) FROM Hütten
- - ask: Wie wird das Wetter am Wochenende am Adlerhorst?
    say: Dazu habe ich keine Daten. Die Datei enthält nur die Hütten und ihre Buchungen, keine Wettervorhersage.
- - ask: Welche Hütten haben mehr Betten als jede deutsche?
    sql: SELECT Hütte FROM Hütten WHERE Schlafplätze > (SELECT MAX(Schlafplätze) FROM Hütten WHERE Land = 'Deutschland')
- - ask: Hat irgendeine Gruppe länger als fünf Nächte gebucht?
    sql: SELECT COUNT(*) > 0 FROM Buchungen WHERE Nächte > 5
- - ask: Wir steigen von 1150 m auf 2390 m und schaffen 400 Höhenmeter pro Stunde. Dazu 2 Pausen à 15 Minuten. Wie viele Minuten sind wir unterwegs?
    python: |
      gehzeit = (2390 - 1150) / 400 * 60
      answer = gehzeit + 2 * 15
  - ask: Passt, vergelt's Gott!
    say: Gern, und eine schöne Tour!
- - ask: Liste die österreichischen Hütten alphabetisch auf
    sql: SELECT Hütte FROM Hütten WHERE Land = 'Österreich' ORDER BY Hütte
