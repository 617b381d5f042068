files:
  Artikel.csv:
    columns:
      ArtNr: serial(410)
      Bezeichnung: [Pils Kasten, Weizen Kasten, Radler Kasten, Sprudel Kasten, Apfelschorle Kasten, Cola Kasten, Riesling Karton, Partyfass]
      Warengruppe: [Bier, Bier, Bier, Alkoholfrei, Alkoholfrei, Alkoholfrei, Wein, Bier]
      VK_netto: [14.2, 16.4, 14.9, 5.8, 10.5, 15.1, 39.0, 78.0]
      EK_netto: [12.1, 12.9, 11.4, 3.4, 7.2, 12.3, 24.0, 59.0]
  Kunden.csv:
    rows: 45
    columns:
      KdNr: serial(1, 'K-{:02}')
      Name: pick('Gasthof ', 'Sportverein ', 'Büro ', weights=[3, 2, 2]) + fake('last_name', 'de_DE')
      Art: df.Name.str.split().str[0].map({'Gasthof':'Gastronomie', 'Sportverein':'Verein', 'Büro':'Firma'})
      Rabatt_Proz: df.Art.map({'Gastronomie':8, 'Verein':5, 'Firma':0})
    then: df.loc[0, ['Name', 'Art', 'Rabatt_Proz']] = ['Brauhaus am Wehr', 'Gastronomie', 16]
  Lieferungen.csv:
    rows: 2200
    columns:
      Datum: dates('2025-01-01', '2025-12-31')
      KdNr: key('Kunden.csv', 'KdNr', 0.9).mask(chance(0.17), 'K-01')
      ArtNr: pick(410, 411, 412, 413, 414, 415, 416, 417, weights=[8, 4, 2, 7, 4, 3, 1, 1])
      Menge: ints(2, 12) + (df.KdNr == 'K-01') * 6
      Storno: chance(0.03, 'ja', 'nein')
    then: df = df[~((df.KdNr == 'K-01') & (df.Datum >= '2025-10-01'))]
conversations:
- - ask: Wie läuft's denn so bei uns?
    python: |
      umsaetze = sql("""
          SELECT l.Datum, k.Name, l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100) AS Umsatz
          FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein'""")
      print(umsaetze.groupby(umsaetze['Datum'].dt.to_period('Q'))[['Umsatz']].sum().round())
    say: Leider rückläufig. Der Nettoumsatz nach Rabatten und ohne Stornos sank von 60.761 € im ersten Quartal auf 45.501 € im vierten. Am stärksten war der Rückgang zuletzt.
  - ask: Woran liegt das?
    python: print(explain_change(umsaetze, 'Umsatz', 'Datum', '2025Q4', by='Name'))
    say: >-
      Am Brauhaus am Wehr: Es brachte im dritten Quartal noch 14.669 € und im vierten gar nichts mehr. Andere Kunden haben zugelegt, sodass insgesamt 8.950 € fehlen.
  - ask: Wann haben die zuletzt was gekriegt?
    sql: SELECT MAX(l.Datum) FROM lieferungen l JOIN kunden k ON k.KdNr = l.KdNr WHERE k.Name = 'Brauhaus am Wehr' AND l.Storno = 'nein'
  - ask: Und was ist bei denen überhaupt hängen geblieben, verglichen mit dem Rest?
    python: |
      print(sql("""
          SELECT k.Name = 'Brauhaus am Wehr' AS Brauhaus, ROUND(SUM(l.Menge * (a.VK_netto * (1 - k.Rabatt_Proz / 100) - a.EK_netto))) AS Rohertrag,
            ROUND(100 * (1 - SUM(l.Menge * a.EK_netto) / SUM(l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100))), 1) AS Marge_Proz
          FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein' GROUP BY 1"""))
    say: >-
      Vergleichsweise wenig: 5.134 € Rohertrag bei 10,6 % Marge. Die übrigen Kunden bringen zusammen 34.090 € bei 20,4 %.
  - ask: Mach mir ein Schaubild pro Monat, Brauhaus und alle anderen getrennt
    python: |
      gruppe = np.where(umsaetze['Name'] == 'Brauhaus am Wehr', 'Brauhaus am Wehr', 'Übrige Kunden')
      monate = umsaetze.groupby([umsaetze['Datum'].dt.month, gruppe])['Umsatz'].sum().unstack(fill_value=0)
      monate.plot.bar(stacked=True, title='Umsatz pro Monat', xlabel='Monat', ylabel='Umsatz netto (€)')
  - ask: Lieber als Linien
    python: monate.plot(marker='o', title='Umsatz pro Monat', xlabel='Monat', ylabel='Umsatz netto (€)')
- - ask: was haben wir im juli eingenommen
    sql: |
      -- Assuming net sales after discounts, without cancelled deliveries
      SELECT SUM(l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100)) FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein' AND month(l.Datum) = 7
  - ask: mit 19% steuer drauf
    sql: SELECT 1.19 * SUM(l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100)) FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein' AND month(l.Datum) = 7
  - ask: und im juli davor?
    say: Die Lieferungen beginnen erst im Januar 2025, für den Juli davor habe ich also keine Zahlen.
  - ask: dann halt gegenüber juni, in prozent
    sql: SELECT 100 * (SUM(Umsatz) FILTER (Monat = 7) / SUM(Umsatz) FILTER (Monat = 6) - 1) FROM (SELECT month(l.Datum) AS Monat, l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100) AS Umsatz FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein')
  - ask: wieviel pfand steht noch draußen
    say: Pfand und Leergut sind in den Dateien nicht erfasst, das kann ich leider nicht ausrechnen.
- - ask: Wo legen wir drauf?
    sql: |
      -- Assuming a loss means a discounted price below the purchase price
      SELECT DISTINCT k.Name, a.Bezeichnung FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein' AND a.VK_netto * (1 - k.Rabatt_Proz / 100) < a.EK_netto
  - ask: Wie viel Nachlass dürfte ich je Sorte höchstens geben?
    sql: SELECT Bezeichnung, ROUND(100 * (1 - EK_netto / VK_netto), 1) AS max_Rabatt_Proz FROM artikel ORDER BY max_Rabatt_Proz
  - ask: Setz das Pils auf 14,90
    python: artikel.loc[artikel['Bezeichnung'] == 'Pils Kasten', 'VK_netto'] = 14.90
    say: Der Kasten Pils kostet jetzt 14,90 € netto. Auch frühere Lieferungen würde ich ab jetzt mit diesem Preis rechnen.
  - ask: Woran verdienen wir jetzt prozentual am wenigsten?
    sql: SELECT Bezeichnung FROM artikel ORDER BY 1 - EK_netto / VK_netto LIMIT 1
  - ask: Preisliste für die Kundschaft als Excel, natürlich ohne unsere Einkaufspreise
    python: save_workbook('Preisliste.xlsx', artikel[['ArtNr', 'Bezeichnung', 'Warengruppe', 'VK_netto']])
- - ask: Wer steht in der Kartei, hat aber nie was bestellt?
    sql: SELECT Name FROM kunden WHERE KdNr NOT IN (SELECT KdNr FROM lieferungen)
  - ask: Wie viel Weißbier ging an die Vereine?
    sql: SELECT SUM(l.Menge) FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE a.Bezeichnung = 'Weizen Kasten' AND k.Art = 'Verein' AND l.Storno = 'nein'
  - ask: Ich meinte die Wirte, sorry
    sql: SELECT SUM(l.Menge) FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE a.Bezeichnung = 'Weizen Kasten' AND k.Art = 'Gastronomie' AND l.Storno = 'nein'
  - ask: Passt, danke dir
    say: Gern geschehen!
- - ask: Schmeiß bitte alles Stornierte raus.
    python: lieferungen = lieferungen[lieferungen['Storno'] == 'nein']
    say: Die Stornos sind entfernt, von 2.093 Zeilen bleiben 2.038.
  - ask: Mit wie viel Sprudel muss ich im Januar rechnen?
    python: |
      sprudel = lieferungen.merge(artikel, on='ArtNr').query("Bezeichnung == 'Sprudel Kasten'")
      print(forecast(sprudel, 'Datum', 'Menge', 1, every='month'))
    say: Mit rund 221 Kästen Sprudel. Die Monate schwanken aber stark, möglich sind etwa 16 bis 426.
  - ask: Nehmen Vereine pro Posten mehr ab als Firmen, oder ist das Zufall?
    python: |
      posten = lieferungen.merge(kunden, on='KdNr')
      print(compare_groups(posten[posten['Art'].isin(['Verein', 'Firma'])], 'Menge', 'Art'))
    say: Nein, beide nehmen im Schnitt knapp 7 Stück pro Posten ab. Der winzige Unterschied kann gut Zufall sein (p = 0,882).
  - ask: Die bereinigte Liste bitte als CSV mit Semikolon.
    python: lieferungen.to_csv('Lieferungen_bereinigt.csv', sep=';', index=False)
- - ask: Wie viel Prozent vom Geschäft machen die drei größten Abnehmer aus?
    sql: |
      -- Assuming net sales after discounts, without cancelled deliveries
      WITH je_kunde AS (SELECT SUM(l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100)) AS Umsatz FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein' GROUP BY k.KdNr)
      SELECT 100 * SUM(Umsatz) / (SELECT SUM(Umsatz) FROM je_kunde) FROM (SELECT Umsatz FROM je_kunde ORDER BY Umsatz DESC LIMIT 3)
  - ask: Wer sind die?
    sql: SELECT k.Name FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein' GROUP BY k.KdNr, k.Name ORDER BY SUM(l.Menge * a.VK_netto * (1 - k.Rabatt_Proz / 100)) DESC LIMIT 3
  - ask: Was haben uns die ganzen Nachlässe gekostet, alle Kunden zusammen?
    sql: SELECT SUM(l.Menge * a.VK_netto * k.Rabatt_Proz / 100) FROM lieferungen l JOIN artikel a ON a.ArtNr = l.ArtNr JOIN kunden k ON k.KdNr = l.KdNr WHERE l.Storno = 'nein'
