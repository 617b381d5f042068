files:
  honigernte.csv:
    rows: 180
    columns:
      Schleuderdatum: dates('2025-05-10', '2025-09-05')
      Volk: ints(1, 24)
      Standort: pick('Streuobstwiese', 'Waldrand', 'Mühlbach', 'Schulgarten')
      Tracht: pick('Raps', 'Linde', 'Akazie', 'Sommerblüte', 'Tanne')
      Ertrag (kg): normal(11 + 3 * (df.Standort == 'Waldrand'), 2.5)
      Wassergehalt %: gaps(normal(17.2, 0.9, 2))
      Königin gezeichnet: chance(0.7, 'ja', 'nein')
conversations:
- - ask: Wie viel Honig haben wir insgesamt geerntet?
    sql: SELECT SUM("Ertrag (kg)") FROM df
  - ask: und nur im Juni?
    sql: SELECT SUM("Ertrag (kg)") FROM df WHERE month(Schleuderdatum) = 6
- - ask: welches volk hat am meisten gebracht
    sql: SELECT Volk FROM df GROUP BY Volk ORDER BY SUM("Ertrag (kg)") DESC LIMIT 1
- - ask: Für wie viele 500-g-Gläser reicht der Lindenhonig?
    sql: SELECT FLOOR(SUM("Ertrag (kg)") * 1000 / 500) FROM df WHERE Tracht = 'Linde'
- - ask: Gab es eine Ernte mit über 21 Prozent Feuchte?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Wassergehalt %" > 21
- - ask: Bei wie vielen Ernten wurde das Wasser gar nicht gemessen?
    sql: SELECT COUNT(*) FROM df WHERE "Wassergehalt %" IS NULL
- - ask: Nenn mir die drei ergiebigsten Honigsorten, nach Gesamtmenge.
    sql: SELECT Tracht FROM df GROUP BY Tracht ORDER BY SUM("Ertrag (kg)") DESC LIMIT 3
- - ask: Welche Völker haben sowohl Raps- als auch Tannenhonig geliefert?
    sql: SELECT Volk FROM df WHERE Tracht = 'Raps' INTERSECT SELECT Volk FROM df WHERE Tracht = 'Tanne'
- - ask: Wann wurde am Mühlbach zum letzten Mal geschleudert?
    sql: SELECT MAX(Schleuderdatum) FROM df WHERE Standort = 'Mühlbach'
- - ask: Kilo pro Monat bitte
    sql: SELECT strftime(Schleuderdatum, '%Y-%m') AS Monat, SUM("Ertrag (kg)") AS Kilo FROM df GROUP BY Monat ORDER BY Monat
  - ask: mach daraus ein Säulendiagramm
    python: answer.plot.bar(x='Monat', y='Kilo', legend=False, title='Honigernte pro Monat', xlabel='Monat', ylabel='Ertrag (kg)')
- - ask: Was haben wir mit dem Honig verdient?
    say: Die Tabelle enthält nur Erntemengen, aber keine Preise oder Verkäufe. Mit einem Kilopreis kann ich den Erlös ausrechnen.
  - ask: Rechne mit 14 € das Kilo
    sql: SELECT SUM("Ertrag (kg)") * 14 FROM df
- - ask: Macht der Standort wirklich einen Unterschied beim Ertrag oder ist das Zufall?
    python: print(compare_groups(df, 'Ertrag (kg)', 'Standort'))
    say: Ja, der Unterschied ist signifikant und kaum Zufall. Am Waldrand bringt eine Ernte im Schnitt 13,63 kg, an den anderen Standorten nur 10,39 bis 11,14 kg.
- - ask: Wie viel Prozent der Gesamtmenge stammen aus dem Schulgarten?
    sql: SELECT 100 * SUM("Ertrag (kg)") FILTER (Standort = 'Schulgarten') / SUM("Ertrag (kg)") FROM df
- - ask: Kam die größte Einzelernte vom Waldrand?
    sql: SELECT Standort = 'Waldrand' FROM df ORDER BY "Ertrag (kg)" DESC LIMIT 1
- - ask: Von welcher Sorte war der trockenste Honig?
    sql: SELECT Tracht FROM df ORDER BY "Wassergehalt %" LIMIT 1
- - ask: Wie viele verschiedene Völker wurden im August abgeerntet?
    sql: SELECT COUNT(DISTINCT Volk) FROM df WHERE month(Schleuderdatum) = 8
- - ask: Ich hab 18 Völker, jedes braucht 15 kg Winterfutter. Ein Kanister hat 14 kg. Wie viele Kanister muss ich bestellen?
    python: |
      futter = 18 * 15
      answer = int(np.ceil(futter / 14))
  - ask: super, danke dir
    say: Gern geschehen!
