files:
  fahrplan.csv: |
    Zug;Talstation ab;Waldegg;Gipfel an;Verkehrstage;Plätze;Fahrpreis;Bemerkung
    R 1;06:40;06:58;07:25;Mo–Fr;80;18,50 €;nur Personal¹
    R 3;08:10;08:29;08:57;täglich;120;24,00 €;
    E 5;09:00;|;09:32;Sa, So;96;29,00 €;Express
    D 7;09:45;10:20;11:05;So;54;46,00 €;Dampfzug²
    R 9;11:10;11:29;11:57;täglich;120;24,00 €;
    E 11;12:30;|;13:04;täglich;96;29,00 €;Express
    R 13;13:10;13:31;14:01;täglich;160;24,00 €;Fahrräder
    D 15;14:25;15:02;15:50;Sa, So;54;46,00 €;Dampfzug²
    R 17;16:10;16:29;16:57;täglich;120;19,50 €;Fahrräder
    N 19;19:55;20:15;20:46;Fr, Sa;72;35,00 €;Abendfahrt mit Essen³
conversations:
- - ask: Welcher Zug fährt nach dem Dampfzug am Vormittag?
    sql: SELECT Zug FROM df WHERE "Talstation ab" > (SELECT MIN("Talstation ab") FROM df WHERE Bemerkung LIKE 'Dampfzug%') ORDER BY "Talstation ab" LIMIT 1
- - ask: Wie viele Minuten braucht der R 13 bis oben?
    sql: SELECT date_diff('minute', "Talstation ab"::TIME, "Gipfel an"::TIME) FROM df WHERE Zug = 'R 13'
- - ask: welcher ist am schnellsten
    sql: SELECT Zug FROM df ORDER BY date_diff('minute', "Talstation ab"::TIME, "Gipfel an"::TIME) LIMIT 1
  - ask: und wie viel länger braucht der langsamste?
    sql: SELECT MAX(minuten) - MIN(minuten) FROM (SELECT date_diff('minute', "Talstation ab"::TIME, "Gipfel an"::TIME) AS minuten FROM df)
- - ask: Wie viele Züge halten nicht in Waldegg?
    sql: SELECT COUNT(*) FROM df WHERE Waldegg = '|'
- - ask: Ich will spätestens um 14 Uhr auf dem Gipfel sein. Wann muss ich allerspätestens unten abfahren?
    sql: SELECT MAX("Talstation ab") FROM df WHERE "Gipfel an" <= '14:00'
- - ask: Gibt es nach 17 Uhr noch einen Zug, der jeden Tag fährt?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Talstation ab" > '17:00' AND Verkehrstage = 'täglich'
- - ask: Welche Züge haben genauso viele Plätze wie der R 3?
    sql: SELECT Zug FROM df WHERE Plätze = (SELECT Plätze FROM df WHERE Zug = 'R 3') AND Zug <> 'R 3'
- - ask: Längste Pause zwischen zwei Abfahrten, in Minuten
    python: |
      abfahrt = pd.to_datetime(df['Talstation ab'], format='%H:%M')
      answer = abfahrt.diff().max().total_seconds() / 60
- - ask: Um wie viel ist der Dampfzug teurer als der Express?
    sql: SELECT MAX(Fahrpreis) FILTER (Bemerkung LIKE 'Dampfzug%') - MAX(Fahrpreis) FILTER (Bemerkung = 'Express') FROM df
- - ask: Wie viele Plätze gibt es sonntags insgesamt?
    sql: SELECT SUM(Plätze) FROM df WHERE Verkehrstage = 'täglich' OR Verkehrstage LIKE '%So%'
- - ask: How many trains leave before noon?
    sql: SELECT COUNT(*) FROM df WHERE "Talstation ab" < '12:00'
    pandas: answer = (df['Talstation ab'] < '12:00').sum()
- - ask: What's the last train that takes bikes?
    sql: SELECT Zug FROM df WHERE Bemerkung = 'Fahrräder' ORDER BY "Talstation ab" DESC LIMIT 1
  - ask: when does it get to the top
    sql: SELECT MAX("Gipfel an") FROM df WHERE Bemerkung = 'Fahrräder'
- - ask: Which trains take more than an hour?
    sql: SELECT Zug FROM df WHERE date_diff('minute', "Talstation ab"::TIME, "Gipfel an"::TIME) > 60
- - ask: Cheapest train that the public can use? One is staff only.
    sql: SELECT Zug FROM df WHERE Bemerkung IS NULL OR Bemerkung NOT LIKE 'nur Personal%' ORDER BY Fahrpreis LIMIT 1
- - ask: I get to Waldegg at 11:45. How many minutes until a train stops there?
    sql: SELECT date_diff('minute', TIME '11:45', MIN(Waldegg)::TIME) FROM df WHERE Waldegg <> '|' AND Waldegg >= '11:45'
- - ask: how many run on a Wednesday
    sql: SELECT COUNT(*) FROM df WHERE Verkehrstage IN ('täglich', 'Mo–Fr')
- - ask: Which departure comes just before the E 11?
    sql: SELECT Zug FROM df QUALIFY LEAD(Zug) OVER (ORDER BY "Talstation ab") = 'E 11'
- - ask: Is the biggest train also the dearest?
    sql: SELECT Fahrpreis = (SELECT MAX(Fahrpreis) FROM df) FROM df ORDER BY Plätze DESC LIMIT 1
- - ask: Takings if the evening train sells out
    sql: SELECT Plätze * Fahrpreis FROM df WHERE Bemerkung LIKE 'Abendfahrt%'
- - ask: Which letter do most train numbers begin with?
    sql: SELECT left(Zug, 1) AS letter FROM df GROUP BY letter ORDER BY COUNT(*) DESC LIMIT 1
- - ask: third train of the day on a Saturday?
    sql: SELECT Zug FROM df WHERE Verkehrstage = 'täglich' OR Verkehrstage LIKE '%Sa%' ORDER BY "Talstation ab" LIMIT 1 OFFSET 2
- - ask: Wann fährt der letzte Zug wieder ins Tal?
    say: Der Fahrplan enthält nur die Bergfahrten. Die Zeiten der Talfahrten stehen nicht darin.
