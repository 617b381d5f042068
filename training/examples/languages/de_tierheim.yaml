files:
  Animals.csv:
    rows: 160
    columns:
      AnimalID: serial(1)
      PetName: pd.Series([a + b for a in ['Lu', 'Mi', 'Bel', 'Ro', 'Ki', 'Fi', 'Sam', 'Nel', 'Bo', 'Ta', 'Zo', 'Pi', 'Ma', 'Jo', 'Su', 'Le'] for b in ['na', 'ko', 'li', 'ro', 'ny', 'sa', 'bo', 'mi', 'ra', 'po']]).sample(frac=1, random_state=1).values
      Species: pick('Dog', 'Cat', 'Rabbit', 'Guinea pig', 'Budgie', weights=[5, 6, 2, 2, 1])
      Sex: pick('female', 'male')
      AgeMonths: ints(2, 170)
      Neutered: chance(0.6)
      Reason: pick('stray', 'surrendered', 'seized')
      Arrived: dates('2024-01-05', '2025-06-30')
  Adoptions.csv:
    rows: 105
    columns:
      AnimalID: tables['Animals.csv'].AnimalID.sample(105, random_state=2).values
      AdoptedOn: df.AnimalID.map(tables['Animals.csv'].set_index('AnimalID').Arrived) + pd.to_timedelta(ints(7, 170), 'D')
      Home: pick('flat', 'house', 'farm')
      Fee: ints(4, 60) * 5
  VetVisits.csv:
    rows: 280
    columns:
      AnimalID: key('Animals.csv', 'AnimalID')
      Treatment: pick('vaccination', 'deworming', 'surgery', 'dental care')
      Cost: skewed(df.Treatment.map({'vaccination':45, 'deworming':15, 'surgery':400, 'dental care':140}))
conversations:
- - ask: Wie viele Katzen suchen noch ein Zuhause?
    sql: SELECT COUNT(*) FROM animals WHERE Species = 'Cat' AND AnimalID NOT IN (SELECT AnimalID FROM adoptions)
  - ask: wie heißen die?
    sql: SELECT PetName FROM animals WHERE Species = 'Cat' AND AnimalID NOT IN (SELECT AnimalID FROM adoptions)
- - ask: Wie alt ist der älteste Hund in Jahren?
    sql: SELECT MAX(AgeMonths) / 12 FROM animals WHERE Species = 'Dog'
- - ask: Anzahl der unkastrierten Kater
    sql: SELECT COUNT(*) FROM animals WHERE Species = 'Cat' AND Sex = 'male' AND NOT Neutered
- - ask: Welches Tier hat die höchsten Tierarztkosten verursacht?
    sql: SELECT a.PetName FROM animals a JOIN vetvisits v ON v.AnimalID = a.AnimalID GROUP BY a.AnimalID, a.PetName ORDER BY SUM(v.Cost) DESC LIMIT 1
- - ask: Wurde schon mal ein Meerschweinchen operiert?
    sql: SELECT COUNT(*) > 0 FROM vetvisits v JOIN animals a ON a.AnimalID = v.AnimalID WHERE a.Species = 'Guinea pig' AND v.Treatment = 'surgery'
- - ask: Wie viele Tage dauert es je Tierart im Schnitt bis zur Vermittlung?
    sql: SELECT a.Species, AVG(date_diff('day', a.Arrived, d.AdoptedOn)) AS Tage FROM animals a JOIN adoptions d ON d.AnimalID = a.AnimalID GROUP BY a.Species ORDER BY Tage
  - ask: grafisch bitte
    python: answer.plot.bar(x='Species', y='Tage', legend=False, title='Mittlere Dauer bis zur Vermittlung', xlabel='Tierart', ylabel='Tage')
- - ask: Welche Kaninchen wurden nie geimpft?
    sql: SELECT PetName FROM animals WHERE Species = 'Rabbit' AND AnimalID NOT IN (SELECT AnimalID FROM vetvisits WHERE Treatment = 'vaccination')
- - ask: Decken die Schutzgebühren die Tierarztrechnungen?
    sql: SELECT (SELECT SUM(Fee) FROM adoptions) >= (SELECT SUM(Cost) FROM vetvisits)
  - ask: wie groß ist die Lücke?
    sql: SELECT (SELECT SUM(Cost) FROM vetvisits) - (SELECT SUM(Fee) FROM adoptions)
- - ask: wie viele hunde sind auf einen bauernhof gekommen
    sql: SELECT COUNT(*) FROM adoptions d JOIN animals a ON a.AnimalID = d.AnimalID WHERE a.Species = 'Dog' AND d.Home = 'farm'
- - ask: Welchen Anteil machen beschlagnahmte Tiere aus?
    sql: SELECT AVG((Reason = 'seized')::INT) FROM animals
- - ask: Was geben wir für Futter aus?
    say: Futterkosten sind nicht erfasst. Als Ausgaben stehen in den Dateien nur die Tierarztbehandlungen.
- - ask: Was geben wir für Wurmkuren aus?
    sql: SELECT SUM(Cost) FROM vetvisits WHERE Treatment = 'deworming'
- - ask: Welcher Wellensittich ist als letzter zu uns gekommen?
    sql: SELECT PetName FROM animals WHERE Species = 'Budgie' ORDER BY Arrived DESC LIMIT 1
- - ask: Wie viele Tiere hatten sowohl eine OP als auch eine Zahnbehandlung?
    sql: SELECT COUNT(*) FROM (SELECT AnimalID FROM vetvisits WHERE Treatment = 'surgery' INTERSECT SELECT AnimalID FROM vetvisits WHERE Treatment = 'dental care')
- - ask: Streuner im zweiten Halbjahr 2024, wie viele?
    sql: SELECT COUNT(*) FROM animals WHERE Reason = 'stray' AND Arrived BETWEEN '2024-07-01' AND '2024-12-31'
- - ask: Werden kastrierte Tiere eher vermittelt? Bitte mit Test.
    python: |
      tiere = animals.assign(vermittelt=animals['AnimalID'].isin(adoptions['AnimalID']))
      print(compare_groups(tiere, 'vermittelt', 'Neutered'))
    say: Nein. Von den kastrierten Tieren wurden 63,3 % vermittelt, von den unkastrierten 69,4 %. Dieser Unterschied kann gut Zufall sein (Chi-Quadrat-Test, p = 0,54).
- - ask: Haben wir Schildkröten?
    sql: SELECT COUNT(*) > 0 FROM animals WHERE Species ILIKE '%tortoise%' OR Species ILIKE '%turtle%'
