files:
  speiseplan.csv:
    columns:
      Gericht: [Käsespätzle, Königsberger Klopse, Linseneintopf, Wiener Schnitzel, Gemüsecurry, Kaiserschmarrn, Matjes mit Kartoffeln, Rinderroulade, Kürbissuppe, Grünkohl mit Pinkel, Maultaschen, Ofengemüse, Backfisch, Milchreis, Currywurst, Pilzrisotto]
      Kost: [vegetarisch, Fleisch, vegan, Fleisch, vegan, vegetarisch, Fisch, Fleisch, vegan, Fleisch, Fleisch, vegan, Fisch, vegetarisch, Fleisch, vegetarisch]
      Allergene: [Gluten; Milch; Ei, Gluten; Ei; Milch; Senf, Sellerie, Gluten; Ei, Soja; Erdnuss, Gluten; Ei; Milch, Fisch; Milch, Senf; Sellerie, Sellerie, Senf; Gluten, Gluten; Ei; Sellerie, null, Fisch; Gluten; Ei, Milch, Senf, Milch; Sellerie]
      kcal: [820, 690, 480, 910, 520, 760, 640, 730, 290, 980, 610, 350, 790, 450, 870, 580]
      VK €: [5.2, 6.4, 3.9, 7.8, 5.1, 4.6, 6.1, 8.4, 3.2, 6.9, 5.6, 4.4, 6.6, 2.9, 4.8, 5.4]
      EK €: [1.7, 2.9, 1.1, 3.9, 1.8, 1.2, 3.1, 4.8, 0.9, 3.0, 2.2, 1.6, 3.3, 0.7, 1.9, 2.1]
      Portionen: ints(120, 1500)
conversations:
- - ask: In wie vielen Gerichten ist Gluten drin?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(Allergene), 'Gluten')
- - ask: Ich vertrage keine Milch, was kann ich essen?
    sql: SELECT Gericht FROM df WHERE Allergene IS NULL OR NOT list_contains(items(Allergene), 'Milch')
  - ask: davon nur vegan bitte
    sql: SELECT Gericht FROM df WHERE Kost = 'vegan' AND (Allergene IS NULL OR NOT list_contains(items(Allergene), 'Milch'))
- - ask: Welches Allergen taucht am öftesten auf?
    sql: SELECT Allergen FROM (SELECT UNNEST(items(Allergene)) AS Allergen FROM df) GROUP BY Allergen ORDER BY COUNT(*) DESC LIMIT 1
- - ask: An welchem Essen verdienen wir pro Teller am meisten?
    sql: SELECT Gericht FROM df ORDER BY "VK €" - "EK €" DESC LIMIT 1
  - ask: und über alle Portionen gerechnet?
    sql: SELECT Gericht FROM df ORDER BY ("VK €" - "EK €") * Portionen DESC LIMIT 1
- - ask: Was kostet das Schnitzel?
    sql: SELECT "VK €" FROM df WHERE Gericht = 'Wiener Schnitzel'
- - ask: Gibt's was mit Fleisch unter 600 Kalorien?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Kost = 'Fleisch' AND kcal < 600
- - ask: Welche Gerichte kosten mehr als 10 Euro?
    sql: SELECT Gericht FROM df WHERE "VK €" > 10
    say: Kein Gericht kostet mehr als 10 Euro.
- - ask: Wie viel Eiweiß hat der Linseneintopf?
    say: Der Eiweißgehalt steht nicht im Speiseplan, an Nährwerten gibt es nur die Kalorien.
- - ask: Wo bekomme ich die meisten Kalorien pro Euro?
    sql: SELECT Gericht FROM df ORDER BY kcal / "VK €" DESC LIMIT 1
- - ask: Gesamtumsatz
    sql: SELECT SUM("VK €" * Portionen) FROM df
- - ask: Welche Speisen enthalten Ei und Milch zugleich?
    sql: SELECT Gericht FROM df WHERE list_contains(items(Allergene), 'Ei') AND list_contains(items(Allergene), 'Milch')
- - ask: Alle Verkaufspreise um 4 % anheben und auf 10 Cent runden
    python: df['VK €'] = (df['VK €'] * 1.04).round(1)
    say: Alle Verkaufspreise sind um 4 % erhöht und auf 10 Cent gerundet.
  - ask: Gib mir die neue Preisliste als Datei, nur Gericht und Preis
    python: df[['Gericht', 'VK €']].to_csv('preisliste.csv', index=False)
- - ask: die 3 Ladenhüter, also was am seltensten verkauft wurde
    sql: SELECT Gericht FROM df ORDER BY Portionen LIMIT 3
- - ask: Wie viele unterschiedliche Allergene müssen wir ausweisen?
    sql: SELECT COUNT(DISTINCT Allergen) FROM (SELECT UNNEST(items(Allergene)) AS Allergen FROM df)
- - ask: Stell die Kalorien der Gerichte sortiert dar
    python: df.set_index('Gericht')['kcal'].sort_values().plot.barh(title='Kalorien je Gericht', xlabel='kcal', ylabel='Gericht')
- - ask: Das Rezept ist für 4 Personen und braucht 350 g Mehl. Wie viel Kilo brauche ich für 130 Leute?
    python: |
      pro_person = 350 / 4
      answer = pro_person * 130 / 1000
- - ask: Ist das günstigste Gericht vegetarisch?
    sql: SELECT Kost IN ('vegetarisch', 'vegan') FROM df ORDER BY "VK €" LIMIT 1
