files:
  lost_property.csv:
    rows: 520
    columns:
      ticket: serial(1, 'LP{:04}')
      found_on: dates('2025-01-02', '2025-12-20')
      item: pick('umbrella', 'wallet', 'keys', 'phone', 'backpack', 'glasses')
      colour: pick('black', 'red', 'blue', 'brown', 'grey')
      found_in: pick('tram', 'bus', 'ferry', 'waiting room')
      est_value: skewed(df['item'].map(dict(umbrella=12, wallet=50, keys=25, phone=260, backpack=45, glasses=110)))
      claimed: chance(0.25 + 0.5 * df['item'].isin(['phone', 'wallet']))
      days_stored: ints(1, 180)
conversations:
- - ask: Wie viele Regenschirme wurden abgegeben?
    sql: SELECT COUNT(*) FROM df WHERE item = 'umbrella'
  - ask: und schwarze?
    sql: SELECT COUNT(*) FROM df WHERE item = 'umbrella' AND colour = 'black'
- - ask: Was lassen die Leute in der Straßenbahn am häufigsten liegen?
    sql: SELECT item FROM df WHERE found_in = 'tram' GROUP BY item ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Wie viel Prozent der Handys werden wieder abgeholt?
    sql: SELECT 100 * AVG(claimed::INT) FROM df WHERE item = 'phone'
- - ask: Gesamtwert aller Sachen, die keiner abgeholt hat
    sql: SELECT SUM(est_value) FROM df WHERE NOT claimed
- - ask: Wurde im März ein roter Rucksack auf der Fähre gefunden?
    sql: SELECT COUNT(*) > 0 FROM df WHERE item = 'backpack' AND colour = 'red' AND found_in = 'ferry' AND month(found_on) = 3
- - ask: Wo lag der wertvollste Geldbeutel?
    sql: SELECT found_in FROM df WHERE item = 'wallet' ORDER BY est_value DESC LIMIT 1
- - ask: wie viele brillen gibts
    slip: SELECT COUNT(*) FROM df WHERE item = 'Glasses'
    sql: SELECT COUNT(*) FROM df WHERE item = 'glasses'
- - ask: Bitte die Nummern der Schlüssel, die schon länger als 20 Wochen hier liegen und nicht abgeholt sind.
    sql: SELECT ticket FROM df WHERE item = 'keys' AND days_stored > 20 * 7 AND NOT claimed
- - ask: An welchem Wochentag wird am meisten gefunden?
    sql: SELECT dayname(found_on) AS Wochentag FROM df GROUP BY Wochentag ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Abholquote nach Gegenstand in Prozent
    sql: SELECT item, 100 * AVG(claimed::INT) AS Abholquote FROM df GROUP BY item ORDER BY Abholquote DESC
  - ask: Ist der Unterschied signifikant?
    python: print(compare_groups(df, 'claimed', 'item'))
    say: Ja, der Unterschied ist klar signifikant. Geldbeutel (79 %) und Handys (78 %) werden meist abgeholt, alles andere nur zu 21 bis 28 %.
- - ask: Geht im Bus mehr verloren als im Warteraum?
    sql: SELECT COUNT(*) FILTER (found_in = 'bus') > COUNT(*) FILTER (found_in = 'waiting room') FROM df
- - ask: Wer hat das teuerste Handy abgegeben?
    say: Die Namen der Finder stehen nicht in der Tabelle. Ich kann aber nachsehen, wann und wo das Handy gefunden wurde.
  - ask: ja mach das
    sql: SELECT found_on, found_in FROM df WHERE item = 'phone' ORDER BY est_value DESC LIMIT 1
- - ask: Tortendiagramm der Fundorte
    python: df['found_in'].value_counts().plot.pie(title='Fundstücke nach Fundort', ylabel='', autopct='%1.0f%%')
- - ask: Übersetze die Farben in der Tabelle ins Deutsche
    python: |
      df['colour'] = df['colour'].replace({'black': 'schwarz', 'red': 'rot', 'blue': 'blau', 'brown': 'braun', 'grey': 'grau'})
    say: Die Farben stehen jetzt auf Deutsch in der Spalte colour.
  - ask: Wie viele graue oder braune Sachen haben wir?
    sql: SELECT COUNT(*) FROM df WHERE colour IN ('grau', 'braun')
- - ask: Median der Lagerdauer, ohne Schirme
    sql: SELECT MEDIAN(days_stored) FROM df WHERE item <> 'umbrella'
- - ask: In welchem Monat kam am wenigsten rein?
    sql: SELECT strftime(found_on, '%Y-%m') AS Monat FROM df GROUP BY Monat ORDER BY COUNT(*) LIMIT 1
