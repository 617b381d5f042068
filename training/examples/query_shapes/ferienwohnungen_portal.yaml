files:
  wohnungen.csv:
    columns:
      Unterkunft: [Haus Möwe, Seeblick, Alte Schmiede, Haus am Deich, Dünenhof, Kapitänshaus, Villa Sanddorn, Kleine Koje, Haus Anker, Zum Leuchtturm, Strandnest, Bernstein, Fischerkate, Landhaus Weide]
      Ort: [Binz, Zingst, Prerow, Zingst, Binz, Sellin, Binz, Wustrow, Zingst, Binz, Prerow, Göhren, Binz, Baabe]
      Preis Hauptsaison (€): ints(110, 290)
      Preis Nebensaison (€): ints(55, 125)
      Fläche m²: ints(32, 130)
      Betten: ints(2, 7)
      Bewertung: gaps(reals(7, 9.9, 1), 0.15)
      Ausstattung: several('WLAN', 'Sauna', 'Kamin', 'Balkon', 'Garten', most=4)
      Online seit: dates('2018-01-01', '2024-12-31').sample(frac=1, random_state=rng).values
conversations:
- - ask: Haben alle Unterkünfte gleich viele Betten?
    sql: SELECT COUNT(DISTINCT Betten) = 1 FROM df
- - ask: Kommt jeder Name nur einmal vor?
    sql: SELECT COUNT(DISTINCT Unterkunft) = COUNT(Unterkunft) FROM df
- - ask: Is low season cheaper than high season everywhere?
    sql: SELECT bool_and("Preis Nebensaison (€)" < "Preis Hauptsaison (€)") FROM df
- - ask: Wir fahren in der Nebensaison und schwanken zwischen Seeblick und Dünenhof. Was ist billiger?
    sql: SELECT Unterkunft FROM df WHERE Unterkunft IN ('Seeblick', 'Dünenhof') ORDER BY "Preis Nebensaison (€)" LIMIT 1
- - ask: Ist Haus Möwe größer als die Alte Schmiede?
    sql: SELECT (SELECT "Fläche m²" FROM df WHERE Unterkunft = 'Haus Möwe') > (SELECT "Fläche m²" FROM df WHERE Unterkunft = 'Alte Schmiede')
- - ask: We've booked Strandnest and now my in-laws want to come too. How many beds has it got?
    sql: SELECT Betten FROM df WHERE Unterkunft = 'Strandnest'
- - ask: In wie vielen Orten gibt es nur eine Unterkunft?
    sql: SELECT COUNT(*) FROM (SELECT Ort FROM df GROUP BY Ort HAVING COUNT(*) = 1)
- - ask: How many places have more than two rentals?
    sql: SELECT COUNT(*) FROM (SELECT Ort FROM df GROUP BY Ort HAVING COUNT(*) > 2)
- - ask: Welche Wohnung liegt am nächsten an 80 m²?
    sql: SELECT Unterkunft FROM df ORDER BY abs("Fläche m²" - 80) LIMIT 1
- - ask: Which rental is cheapest per bed in high season?
    sql: SELECT Unterkunft FROM df ORDER BY "Preis Hauptsaison (€)" / Betten LIMIT 1
- - ask: Welche ist in der Hauptsaison die zweitteuerste?
    sql: SELECT Unterkunft FROM df ORDER BY "Preis Hauptsaison (€)" DESC LIMIT 1 OFFSET 1
- - ask: Welche Unterkunft steht ganz unten in der Liste?
    sql: SELECT Unterkunft FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: Welche Unterkunft ging zuletzt online?
    sql: SELECT Unterkunft FROM df ORDER BY "Online seit" DESC LIMIT 1
- - ask: Die ersten drei verschiedenen Orte, in der Reihenfolge der Datei
    sql: SELECT Ort FROM (SELECT Ort, row_number() OVER () AS n FROM df) GROUP BY Ort ORDER BY MIN(n) LIMIT 3
- - ask: Wie viele Betten gibt es jeweils in Zingst, Binz und Prerow?
    sql: SELECT SUM(Betten) FROM df WHERE Ort IN ('Zingst', 'Binz', 'Prerow') GROUP BY Ort ORDER BY list_position(['Zingst', 'Binz', 'Prerow'], Ort)
- - ask: Wie viele Betten gibt es insgesamt in Zingst, Binz und Prerow?
    sql: SELECT SUM(Betten) FROM df WHERE Ort IN ('Zingst', 'Binz', 'Prerow')
- - ask: Die drei größten Wohnungen
    sql: SELECT Unterkunft FROM df ORDER BY "Fläche m²" DESC LIMIT 3
- - ask: Die drei größten Flächen
    sql: SELECT "Fläche m²" FROM df ORDER BY "Fläche m²" DESC LIMIT 3
- - ask: Hauptsaisonpreise der drei größten Wohnungen
    sql: SELECT "Preis Hauptsaison (€)" FROM df ORDER BY "Fläche m²" DESC LIMIT 3
- - ask: Where is the best rated rental?
    sql: SELECT Ort FROM df ORDER BY Bewertung DESC LIMIT 1
- - ask: Which place has the best average rating?
    sql: SELECT Ort FROM df GROUP BY Ort ORDER BY AVG(Bewertung) DESC LIMIT 1
- - ask: Welche Namen fangen mit "Haus" an?
    sql: SELECT Unterkunft FROM df WHERE Unterkunft LIKE 'Haus%'
- - ask: Is there one in Binz with a sauna?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Ort = 'Binz' AND list_contains(items(Ausstattung), 'Sauna')
- - ask: In welchem Jahr ging Bernstein online?
    sql: SELECT year("Online seit") FROM df WHERE Unterkunft = 'Bernstein'
