files:
  rechnungen.csv:
    rows: 240
    columns:
      Nr: serial(1, 'R-{:03}')
      Datum: dates('2024-01-08', '2025-11-28')
      Kunde: untidy(pick('Bäckerei Sommer', 'Hotel Linde', 'Praxis Dr. Voss', 'Stadtwerke', 'Autohaus Kranz', 'Kita Regenbogen'), 0.07)
      Gewerk: pick('Heizung', 'Sanitär', 'Lüftung')
      Netto: skewed(850)
      Bezahlt am: (df.Datum + pd.to_timedelta(ints(5, 55), unit='D')).mask(chance(0.12))
      Storniert: chance(0.06, 'ja', 'nein')
    then: |
      df = pd.concat([df, df.sample(6, random_state=4)]).sort_values('Nr')
conversations:
- - ask: Gibt es doppelte Rechnungsnummern?
    sql: SELECT COUNT(*) > COUNT(DISTINCT Nr) FROM df
  - ask: welche?
    sql: SELECT Nr FROM df GROUP BY Nr HAVING COUNT(*) > 1
  - ask: Bitte jeweils nur eine behalten
    python: df = df.drop_duplicates('Nr')
    say: Jede Rechnungsnummer kommt jetzt nur einmal vor. Von 246 Zeilen bleiben 240.
  - ask: Umsatz 2025?
    sql: SELECT SUM(Netto) FROM df WHERE year(Datum) = 2025 AND Storniert = 'nein'
  - ask: und im Vorjahr
    sql: SELECT SUM(Netto) FROM df WHERE year(Datum) = 2024 AND Storniert = 'nein'
  - ask: Wie hast du das gerechnet?
    say: Ich habe die Nettobeträge aller Rechnungen des Jahres addiert und die stornierten weggelassen.
- - ask: Guten Tag, was kannst du?
    say: Guten Tag! Ich kann Fragen zu den Rechnungen beantworten, Diagramme zeichnen, die Tabelle bereinigen und Ergebnisse als Excel oder CSV speichern.
  - ask: Dann vereinheitliche mal die Kundennamen
    python: df['Kunde'] = unify_spellings(df['Kunde'])
    say: Jeder Kunde hat jetzt nur noch eine Schreibweise.
  - ask: offene Beträge je Kunde
    sql: SELECT Kunde, SUM(Netto) AS offen FROM df WHERE "Bezahlt am" IS NULL AND Storniert = 'nein' GROUP BY Kunde ORDER BY offen DESC
  - ask: als Balkendiagramm
    python: answer.plot.bar(x='Kunde', y='offen', legend=False, title='Offene Beträge je Kunde', xlabel='Kunde', ylabel='Netto')
  - ask: in Rot und als PDF
    python: |
      answer.plot.bar(x='Kunde', y='offen', color='red', legend=False, title='Offene Beträge je Kunde', xlabel='Kunde', ylabel='Netto')
      plt.savefig('offene_betraege.pdf', bbox_inches='tight')
  - ask: die Zahlen noch als Excel
    python: save_workbook('offene_betraege.xlsx', answer)
- - ask: Füge eine Spalte Brutto mit 19 % MwSt hinzu
    python: df['Brutto'] = (df['Netto'] * 1.19).round(2)
    say: Die Spalte Brutto ist angelegt, auf Cent gerundet.
  - ask: höchster Betrag darin?
    sql: SELECT MAX(Brutto) FROM df
  - ask: wann wurde die bezahlt
    slip: SELECT Bezahlt am FROM df ORDER BY Brutto DESC LIMIT 1
    sql: SELECT "Bezahlt am" FROM df ORDER BY Brutto DESC LIMIT 1
  - ask: Und wie viel haben wir daran verdient?
    say: Die Tabelle enthält keine Material- oder Lohnkosten, daher kann ich den Gewinn nicht berechnen.
- - ask: How long do customers take to pay, on average?
    sql: SELECT AVG(date_diff('day', Datum, "Bezahlt am")) FROM df
  - ask: as a histogram
    python: (df['Bezahlt am'] - df['Datum']).dt.days.plot.hist(bins=15, title='Days to payment', xlabel='Days', ylabel='Invoices')
  - ask: my colleague doesn't read German, translate the headers
    python: >-
      df = df.rename(columns={'Nr': 'Number', 'Datum': 'Date', 'Kunde': 'Customer', 'Gewerk': 'Trade', 'Netto': 'Net', 'Bezahlt am': 'Paid on', 'Storniert': 'Cancelled'})
    say: The headers are now Number, Date, Customer, Trade, Net, Paid on and Cancelled.
  - ask: the trades and ja/nein too
    python: |
      df['Trade'] = df['Trade'].replace({'Heizung': 'Heating', 'Sanitär': 'Plumbing', 'Lüftung': 'Ventilation'})
      df['Cancelled'] = df['Cancelled'].replace({'ja': 'yes', 'nein': 'no'})
    say: The trades are now Heating, Plumbing and Ventilation, and Cancelled reads yes or no.
  - ask: save as invoices_en.csv
    python: df.to_csv('invoices_en.csv', index=False)
