files:
  campingführer.csv:
    rows: 96
    columns:
      Platz: pd.Series([a + b for a in ['Birken', 'Möwen', 'Eichen', 'Sonnen', 'Fuchs', 'Kiefern', 'Mühlen', 'Biber', 'Heide', 'Erlen', 'Kranich', 'Linden'] for b in ['hof', 'grund', 'wiese', 'bucht', 'hain', 'ufer', 'blick', 'tal']]).sample(frac=1, random_state=5).values
      BL: pick('BY', 'BW', 'MV', 'SH', 'NI', 'BB')
      Lage: pick('am See', 'im Wald', 'am Fluss', 'Ortsrand')
      Sterne: ints(2, 5)
      Stellpl.: ints(25, 480)
      Dauercamper: (df['Stellpl.'] * reals(0, 0.6)).astype(int)
      Fläche ha: (df['Stellpl.'] / reals(30, 60)).round(1)
      Preis HS: normal(18 + 6 * df.Sterne, 4, 2)
      Preis NS: (df['Preis HS'] * reals(0.6, 0.85)).round(2)
      Kurtaxe: pick(0, 1.5, 2, 2.8)
      Hunde erl.: chance(0.7)
      WLAN: chance(0.75)
      Pool: chance(0.25)
      Spielplatz: chance(0.8)
      Gaststätte: chance(0.5)
      barrierefrei: chance(0.45)
      ganzjährig: chance(0.3)
      Entf. Bhf km: reals(0.3, 24, 1)
      Entf. Supermarkt m: ints(50, 7000)
      Gästenote (1=beste): gaps(reals(1.1, 3.8))
      Anz. Bew.: ints(5, 900).where(df['Gästenote (1=beste)'].notna(), 0)
      gegr.: ints(1952, 2020)
conversations:
- - ask: Welcher Platz ist am besten bewertet?
    sql: SELECT Platz FROM df ORDER BY "Gästenote (1=beste)" LIMIT 1
- - ask: Wie viele Plätze gibt es in Bayern?
    sql: SELECT COUNT(*) FROM df WHERE BL = 'BY'
  - ask: und in Meck-Pomm?
    sql: SELECT COUNT(*) FROM df WHERE BL = 'MV'
- - ask: Wir suchen was am See, wo der Hund mit darf und das auch im Winter offen hat.
    sql: SELECT Platz FROM df WHERE Lage = 'am See' AND "Hunde erl." AND ganzjährig
  - ask: Welcher davon ist in der Nebensaison am billigsten?
    sql: SELECT Platz FROM df WHERE Lage = 'am See' AND "Hunde erl." AND ganzjährig ORDER BY "Preis NS" LIMIT 1
- - ask: Um wie viel Euro ist die Hauptsaison im Schnitt teurer?
    sql: SELECT AVG("Preis HS" - "Preis NS") FROM df
- - ask: Hat jeder Fünf-Sterne-Platz Internet?
    sql: SELECT bool_and(WLAN) FROM df WHERE Sterne = 5
- - ask: wo ist der supermarkt weniger als einen halben kilometer weg
    sql: SELECT Platz FROM df WHERE "Entf. Supermarkt m" < 500
- - ask: Welches Bundesland hat insgesamt die meisten Stellplätze?
    sql: SELECT BL FROM df GROUP BY BL ORDER BY SUM("Stellpl.") DESC LIMIT 1
- - ask: Wie viele Plätze haben weder Schwimmbad noch Restaurant?
    sql: SELECT COUNT(*) FROM df WHERE NOT Pool AND NOT Gaststätte
- - ask: Seit wann gibt es die Möwenbucht?
    sql: SELECT "gegr." FROM df WHERE Platz = 'Möwenbucht'
- - ask: Ist auf dem Birkenhof über Pfingsten noch was frei?
    say: Das kann ich nicht sehen, denn die Tabelle enthält keine Belegung oder Reservierungen.
- - ask: Wie viele Stellplätze bleiben auf dem Birkenhof für Urlauber, wenn man die Dauercamper abzieht?
    sql: SELECT "Stellpl." - Dauercamper FROM df WHERE Platz = 'Birkenhof'
- - ask: Was treibt den Hauptsaisonpreis? Sterne, Pool oder die Größe?
    python: print(regress(df, 'Preis HS', ['Sterne', 'Pool', 'Stellpl.']))
    say: Vor allem die Sterne, denn jeder weitere erhöht den Preis um rund 6,05, ein klar signifikanter Effekt. Für den Pool (p = 0,85) und die Zahl der Stellplätze (p = 0,31) ist kein Einfluss nachweisbar.
- - ask: Top 3 der rollstuhlgerechten Plätze nach Nähe zum Bahnhof
    sql: SELECT Platz FROM df WHERE barrierefrei ORDER BY "Entf. Bhf km" LIMIT 3
- - ask: Lösch alle Plätze, die keine Note haben
    python: df = df.dropna(subset=['Gästenote (1=beste)'])
    say: Die Plätze ohne Note sind gelöscht, von 96 bleiben 86.
- - ask: Plotte den mittleren Preis in der Hauptsaison nach Sternen
    python: df.groupby('Sterne')['Preis HS'].mean().plot.bar(title='Mittlerer Preis in der Hauptsaison', xlabel='Sterne', ylabel='Preis')
- - ask: Liegt der flächenmäßig größte Platz in Niedersachsen?
    sql: SELECT BL = 'NI' FROM df ORDER BY "Fläche ha" DESC LIMIT 1
- - ask: Wie viele Spalten hat die Tabelle eigentlich?
    python: answer = df.shape[1]
- - ask: Anteil der Plätze ohne Kurtaxe
    sql: SELECT AVG((Kurtaxe = 0)::INT) FROM df
