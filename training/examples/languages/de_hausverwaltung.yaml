files:
  Wohnungen.csv:
    rows: 48
    columns:
      WE: serial(1, 'WE-{:02}')
      Straße: pick('Lindenallee', 'Goethestraße', 'Am Mühlgraben')
      Etage: ints(0, 5)
      Zi: ints(1, 5)
      Wfl m²: normal(df.Zi * 21 + 14, 5)
      Balkon: chance(0.6)
  Mieter.csv:
    rows: 42
    columns:
      Mieter: fake('first_name', 'de_AT') + ' ' + fake('last_name', 'de_DE')
      WE: tables['Wohnungen.csv'].WE.sample(42, random_state=3).values
      Einzug: dates('2009-01-01', '2025-08-01')
      Kaltmiete: normal(df.WE.map(tables['Wohnungen.csv'].set_index('WE')['Wfl m²']) * 11, 50, 0)
      NK: (df.Kaltmiete * reals(0.2, 0.3)).round().astype(int)
  Schaeden.csv:
    rows: 110
    columns:
      WE: key('Wohnungen.csv', 'WE')
      gemeldet: dates('2024-01-01', '2025-11-30')
      Art: pick('Heizung', 'Schimmel', 'Wasserschaden', 'Elektrik', 'Fenster')
      Kosten: skewed(380)
      Status: pick('erledigt', 'offen', weights=[5, 1])
  hausordnung.pdf: |
    Hausordnung
    Die Nachtruhe gilt von 22 bis 7 Uhr.
    Grillen ist auf den Balkonen nur mit Elektrogrill erlaubt.
    Fahrräder gehören in den Keller, nicht ins Treppenhaus.
    Für einen verlorenen Schlüssel berechnen wir 45 Euro.
conversations:
- - ask: Welche Wohnungen stehen leer?
    sql: SELECT WE FROM wohnungen WHERE WE NOT IN (SELECT WE FROM mieter)
  - ask: Wie viele Quadratmeter sind das zusammen?
    sql: SELECT SUM("Wfl m²") FROM wohnungen WHERE WE NOT IN (SELECT WE FROM mieter)
- - ask: Wer zahlt die höchste Warmmiete?
    sql: SELECT Mieter FROM mieter ORDER BY Kaltmiete + NK DESC LIMIT 1
- - ask: Kaltmiete pro qm für jede Straße
    sql: SELECT w.Straße, SUM(m.Kaltmiete) / SUM(w."Wfl m²") AS Miete_pro_qm FROM mieter m JOIN wohnungen w ON w.WE = m.WE GROUP BY w.Straße ORDER BY Miete_pro_qm DESC
- - ask: Darf man auf dem Balkon grillen?
    say: 'Ja, aber nur elektrisch. In der Hausordnung steht: "Grillen ist auf den Balkonen nur mit Elektrogrill erlaubt."'
- - ask: Ein Mieter hat seinen Schlüssel verloren, was kostet ihn das?
    say: 'Das kostet 45 Euro. Die Hausordnung sagt: "Für einen verlorenen Schlüssel berechnen wir 45 Euro."'
- - ask: Steht in der Hausordnung was zu Hunden?
    say: Nein, zu Hunden steht dort nichts. Sie regelt nur Nachtruhe, Grillen, Fahrräder und verlorene Schlüssel.
- - ask: Welche Mieter warten noch auf eine Reparatur?
    sql: SELECT Mieter FROM mieter WHERE WE IN (SELECT WE FROM schaeden WHERE Status = 'offen')
- - ask: Wie viele Erdgeschosswohnungen haben keinen Balkon?
    sql: SELECT COUNT(*) FROM wohnungen WHERE Etage = 0 AND NOT Balkon
- - ask: Was haben uns die Schäden in der Goethestr. 2025 gekostet?
    sql: SELECT SUM(s.Kosten) FROM schaeden s JOIN wohnungen w ON w.WE = s.WE WHERE w.Straße = 'Goethestraße' AND year(s.gemeldet) = 2025
- - ask: Wohnungen mit Schimmel UND Wasserschaden
    sql: SELECT WE FROM schaeden WHERE Art = 'Schimmel' INTERSECT SELECT WE FROM schaeden WHERE Art = 'Wasserschaden'
- - ask: wer wohnt am längsten bei uns
    sql: SELECT Mieter FROM mieter ORDER BY Einzug LIMIT 1
  - ask: in welchem stock?
    sql: SELECT w.Etage FROM mieter m JOIN wohnungen w ON w.WE = m.WE ORDER BY m.Einzug LIMIT 1
- - ask: Ist die größte Wohnung vermietet?
    sql: SELECT WE IN (SELECT WE FROM mieter) FROM wohnungen ORDER BY "Wfl m²" DESC LIMIT 1
- - ask: Wie hoch sind die Mieteinnahmen im Jahr, ohne Nebenkosten?
    sql: SELECT SUM(Kaltmiete) * 12 FROM mieter
- - ask: Wer ist mit der Miete im Rückstand?
    say: Das lässt sich nicht sagen, denn die Dateien enthalten nur die vereinbarten Mieten und keine Zahlungseingänge.
- - ask: Ich brauche eine Excel-Datei mit je einem Blatt pro Straße, mit den Wohnungen drin
    python: save_workbook('wohnungen_nach_strasse.xlsx', dict(list(wohnungen.groupby('Straße'))))
- - ask: Für wie viele Wohnungen wurde nie ein Schaden gemeldet?
    sql: SELECT COUNT(*) FROM wohnungen WHERE WE NOT IN (SELECT WE FROM schaeden)
- - ask: Streudiagramm Fläche gegen Miete
    python: mieter.merge(wohnungen, on='WE').plot.scatter(x='Wfl m²', y='Kaltmiete', title='Kaltmiete und Wohnfläche', xlabel='Wohnfläche (m²)', ylabel='Kaltmiete')
- - ask: Welche Art von Schaden ist im Schnitt am teuersten?
    sql: SELECT Art FROM schaeden GROUP BY Art ORDER BY AVG(Kosten) DESC LIMIT 1
