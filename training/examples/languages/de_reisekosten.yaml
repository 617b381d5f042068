files:
  Spesen 2025.csv:
    rows: 240
    columns:
      Beleg: serial(1, 'B-{:04}')
      Belegdatum: dates('2025-01-07', '2025-11-28')
      Mitarbeiter/in: pick('Jörg Häußler', 'Anke Brandt', 'Mehmet Yıldız', 'Sabine Groß', 'Tim Löwe', 'Ute Pohl')
      Reiseziel: pick('Köln', 'Zürich', 'Wien', 'Düsseldorf', 'Leipzig')
      Kostenart: pick('Hotel', 'Bahn', 'Taxi', 'Bewirtung', 'Flug')
      Netto: skewed(df.Kostenart.map(dict(Hotel=110, Bahn=70, Taxi=24, Bewirtung=55, Flug=210)))
      MwSt-Satz: df.Kostenart.map(dict(Hotel=7, Bahn=7, Taxi=7, Bewirtung=19, Flug=19))
      erstattet am: (df.Belegdatum + pd.to_timedelta(ints(4, 45), 'D')).mask(chance(0.1))
  Reiserichtlinie.docx: |
    Reiserichtlinie der Nordlicht Messtechnik GmbH
    Ein Hotelbeleg darf höchstens 140 Euro netto betragen.
    Bahnfahrten werden in der 2. Klasse erstattet.
    Für Fahrten mit dem eigenen Auto gibt es 0,30 Euro je Kilometer.
    Belege sind spätestens 6 Wochen nach der Reise einzureichen.
    Flüge muss die Bereichsleitung vorab genehmigen.
conversations:
- - ask: Bis wann muss ich meine Belege einreichen?
    say: 'Innerhalb von 6 Wochen. In der Richtlinie heißt es: "Belege sind spätestens 6 Wochen nach der Reise einzureichen."'
- - ask: Wie viele Hotelbelege liegen über dem Limit aus der Richtlinie?
    sql: SELECT COUNT(*) FROM df WHERE Kostenart = 'Hotel' AND Netto > 140
  - ask: Von wem stammen die meisten davon?
    sql: SELECT "Mitarbeiter/in" FROM df WHERE Kostenart = 'Hotel' AND Netto > 140 GROUP BY "Mitarbeiter/in" ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Ich bin 235 Kilometer mit dem eigenen Auto hin und genauso weit zurück gefahren. Was bekomme ich?
    python: |
      kilometer = 235 * 2
      answer = kilometer * 0.30
- - ask: Wer muss Flüge genehmigen?
    say: 'Die Bereichsleitung, und zwar vor der Reise: "Flüge muss die Bereichsleitung vorab genehmigen."'
- - ask: Fass die Reiserichtlinie kurz zusammen
    say: Erstattet werden Hotelbelege bis 140 Euro netto, Bahnfahrten in der 2. Klasse und 0,30 Euro je Kilometer mit dem eigenen Auto. Flüge muss die Bereichsleitung vorab genehmigen, und Belege sind spätestens 6 Wochen nach der Reise einzureichen.
- - ask: Summe brutto
    sql: SELECT SUM(Netto * (1 + "MwSt-Satz" / 100)) FROM df
- - ask: Wie viel Mehrwertsteuer steckt in den Geschäftsessen?
    sql: SELECT SUM(Netto * "MwSt-Satz" / 100) FROM df WHERE Kostenart = 'Bewirtung'
- - ask: Wie viele Belege von Frau Groß sind noch nicht erstattet?
    sql: SELECT COUNT(*) FROM df WHERE "Mitarbeiter/in" = 'Sabine Groß' AND "erstattet am" IS NULL
- - ask: Wie lange wartet man typischerweise auf sein Geld?
    sql: SELECT MEDIAN(date_diff('day', Belegdatum, "erstattet am")) FROM df
- - ask: Welche Stadt war netto insgesamt am teuersten?
    sql: SELECT Reiseziel FROM df GROUP BY Reiseziel ORDER BY SUM(Netto) DESC LIMIT 1
- - ask: Ist jemand nach Leipzig geflogen?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Kostenart = 'Flug' AND Reiseziel = 'Leipzig'
- - ask: Nettoausgaben pro Quartal
    sql: SELECT quarter(Belegdatum) AS Quartal, SUM(Netto) AS Ausgaben FROM df GROUP BY Quartal ORDER BY Quartal
  - ask: ohne Flüge
    sql: SELECT quarter(Belegdatum) AS Quartal, SUM(Netto) AS Ausgaben FROM df WHERE Kostenart <> 'Flug' GROUP BY Quartal ORDER BY Quartal
- - ask: Erstellen Sie bitte eine Kreuztabelle der Nettobeträge nach Person und Kostenart als Excel-Datei.
    python: save_workbook('spesen_kreuztabelle.xlsx', df.pivot_table(index='Mitarbeiter/in', columns='Kostenart', values='Netto', aggfunc='sum', fill_value=0))
- - ask: Ergänze eine Spalte Brutto
    python: df['Brutto'] = (df['Netto'] * (1 + df['MwSt-Satz'] / 100)).round(2)
    say: Die neue Spalte Brutto enthält den Nettobetrag samt Mehrwertsteuer.
- - ask: Liegen wir noch im Budget?
    say: Ein Budget steht weder in der Tabelle noch in der Richtlinie. Mit dem Betrag kann ich es gern mit den Ausgaben vergleichen.
  - ask: 25.000 netto
    sql: SELECT SUM(Netto) <= 25000 FROM df
- - ask: Wer hat im September kein Taxi abgerechnet?
    sql: SELECT "Mitarbeiter/in" FROM df EXCEPT SELECT "Mitarbeiter/in" FROM df WHERE Kostenart = 'Taxi' AND month(Belegdatum) = 9
- - ask: belegnummer der teuersten zugfahrt
    sql: SELECT Beleg FROM df WHERE Kostenart = 'Bahn' ORDER BY Netto DESC LIMIT 1
