files:
  kunden.csv:
    rows: 45
    columns:
      KdNr: serial(1001)
      Name: fake('first_name', 'de_DE') + ' ' + fake('last_name', 'de_DE')
      Ort: pick('Fürth', 'Nürnberg', 'Erlangen', 'Schwabach')
      Gewerblich: chance(0.25)
  fahrzeuge.csv:
    rows: 70
    columns:
      Kennzeichen: serial(101, 'N-KW {}')
      KdNr: key('kunden.csv', 'KdNr')
      Marke: pick('VW', 'Opel', 'Škoda', 'BMW', 'Ford')
      Antrieb: pick('Benzin', 'Diesel', 'Elektro', weights=[5, 4, 2])
      EZ_Jahr: ints(2006, 2024)
      km_Stand: ints(8000, 260000)
  auftraege.csv:
    rows: 320
    columns:
      AuftrNr: serial(5000)
      Kennzeichen: key('fahrzeuge.csv', 'Kennzeichen', 0.92)
      Datum: dates('2024-01-08', '2025-11-28')
      Leistung: pick('Ölwechsel', 'Bremsen', 'Inspektion', 'Reifenwechsel', 'HU/AU')
      Std: reals(0.5, 6, 1)
      Betrag: (df.Std * 95 + skewed(80)).round(2)
      Bezahlt: chance(0.92)
conversations:
- - ask: Wer hat bei uns am meisten Geld gelassen?
    sql: SELECT k.Name FROM kunden k JOIN fahrzeuge f ON f.KdNr = k.KdNr JOIN auftraege a ON a.Kennzeichen = f.Kennzeichen GROUP BY k.KdNr, k.Name ORDER BY SUM(a.Betrag) DESC LIMIT 1
- - ask: Welche Autos waren noch nie in der Werkstatt?
    sql: SELECT Kennzeichen FROM fahrzeuge WHERE Kennzeichen NOT IN (SELECT Kennzeichen FROM auftraege)
  - ask: Speicher mir die Liste als CSV
    python: answer.to_csv('fahrzeuge_ohne_auftrag.csv', index=False)
- - ask: wieviel steht noch aus
    sql: SELECT SUM(Betrag) FROM auftraege WHERE NOT Bezahlt
  - ask: davon bei Firmenkunden?
    sql: SELECT SUM(a.Betrag) FROM auftraege a JOIN fahrzeuge f ON f.Kennzeichen = a.Kennzeichen JOIN kunden k ON k.KdNr = f.KdNr WHERE NOT a.Bezahlt AND k.Gewerblich
- - ask: Umsatz je Hersteller
    sql: SELECT f.Marke, SUM(a.Betrag) AS Umsatz FROM auftraege a JOIN fahrzeuge f ON f.Kennzeichen = a.Kennzeichen GROUP BY f.Marke ORDER BY Umsatz DESC
- - ask: Wie viele Kunden haben mehr als ein Auto?
    sql: SELECT COUNT(*) FROM (SELECT KdNr FROM fahrzeuge GROUP BY KdNr HAVING COUNT(*) > 1)
- - ask: Haben wir etwa bei einem E-Auto einen Ölwechsel abgerechnet?
    sql: SELECT COUNT(*) > 0 FROM auftraege a JOIN fahrzeuge f ON f.Kennzeichen = a.Kennzeichen WHERE f.Antrieb = 'Elektro' AND a.Leistung = 'Ölwechsel'
- - ask: Wem gehört der Wagen mit der höchsten Laufleistung?
    sql: SELECT k.Name FROM kunden k JOIN fahrzeuge f ON f.KdNr = k.KdNr ORDER BY f.km_Stand DESC LIMIT 1
- - ask: Wie lange dauert eine Inspektion bei einem Diesel im Schnitt?
    sql: SELECT AVG(a.Std) FROM auftraege a JOIN fahrzeuge f ON f.Kennzeichen = a.Kennzeichen WHERE a.Leistung = 'Inspektion' AND f.Antrieb = 'Diesel'
- - ask: Kunden, die einen Benziner und einen Diesel fahren
    sql: SELECT Name FROM kunden WHERE KdNr IN (SELECT KdNr FROM fahrzeuge WHERE Antrieb = 'Benzin') AND KdNr IN (SELECT KdNr FROM fahrzeuge WHERE Antrieb = 'Diesel')
- - ask: Wie oft haben wir im ersten Quartal 2025 TÜV gemacht?
    sql: SELECT COUNT(*) FROM auftraege WHERE Leistung = 'HU/AU' AND year(Datum) = 2025 AND quarter(Datum) = 1
- - ask: Welcher Mechaniker arbeitet am schnellsten?
    say: In den Aufträgen stehen zwar die Stunden, aber nicht, wer sie erledigt hat. Ohne diese Angabe kann ich die Mechaniker nicht vergleichen.
- - ask: Welche Arbeit bringt pro Stunde am meisten ein?
    sql: SELECT Leistung FROM auftraege GROUP BY Leistung ORDER BY SUM(Betrag) / SUM(Std) DESC LIMIT 1
- - ask: Anzahl Kunden ohne eingetragenes Fahrzeug?
    sql: SELECT COUNT(*) FROM kunden WHERE KdNr NOT IN (SELECT KdNr FROM fahrzeuge)
- - ask: Zeig den Umsatzverlauf über die Monate als Kurve
    python: auftraege.groupby(auftraege['Datum'].dt.to_period('M'))['Betrag'].sum().plot(title='Umsatz pro Monat', xlabel='Monat', ylabel='Umsatz')
- - ask: Welche Fahrzeuge waren 2024 da, 2025 aber nicht mehr?
    sql: SELECT Kennzeichen FROM auftraege WHERE year(Datum) = 2024 EXCEPT SELECT Kennzeichen FROM auftraege WHERE year(Datum) = 2025
- - ask: Sind alle Rechnungen über 500 Euro beglichen?
    sql: SELECT bool_and(Bezahlt) FROM auftraege WHERE Betrag > 500
- - ask: wie viele unserer kunden wohnen in nuernberg
    sql: SELECT COUNT(*) FROM kunden WHERE Ort = 'Nürnberg'
- - ask: Was war die teuerste Rechnung für einen Skoda, also der Betrag?
    sql: SELECT MAX(a.Betrag) FROM auftraege a JOIN fahrzeuge f ON f.Kennzeichen = a.Kennzeichen WHERE f.Marke = 'Škoda'
