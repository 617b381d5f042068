files:
  mitglieder.xlsx:
    rows: 210
    columns:
      Mitgl.-Nr.: serial(1)
      Vorname: fake('first_name', 'de_DE')
      Nachname: fake('last_name', 'de_DE')
      Jahrgang: ints(1940, 2019)
      Abteilung: pick('Fußball', 'Turnen', 'Tischtennis', 'Schwimmen', 'Leichtathletik')
      Wohnort: untidy(pick('Göttingen', 'Rosdorf', 'Bovenden'), 0.12)
      Eintritt: (pd.to_datetime((df.Jahrgang + 4).clip(lower=1995).astype(str)) + pd.to_timedelta(ints(0, 900), 'D'))
      Jahresbeitrag: np.where(df.Jahrgang > 2007, 60, pick(120, 96, 144))
      E-Mail: gaps(fake('email', 'de_DE'), 0.15)
    then: df = pd.concat([df, df.iloc[[4, 50, 77, 130]]], ignore_index=True)
conversations:
- - ask: Schau mal drüber, ob mit der Liste was nicht stimmt
    python: print(profile(df))
    say: Die Liste enthält 4 doppelte Zeilen, und beim Wohnort gibt es 6 abweichende Schreibweisen wie "bovenden" statt "Bovenden". Außerdem fehlt in 35 Zeilen die E-Mail-Adresse.
  - ask: Dann schmeiß die doppelten raus
    python: df = df.drop_duplicates()
    say: Die doppelten Zeilen sind entfernt, von 214 Zeilen bleiben 210.
  - ask: und die Orte einheitlich schreiben
    python: df['Wohnort'] = unify_spellings(df['Wohnort'])
    say: Jeder Wohnort hat jetzt nur noch eine Schreibweise.
  - ask: Wie viele kommen aus jedem Ort?
    sql: SELECT Wohnort, COUNT(*) AS Mitglieder FROM df GROUP BY Wohnort ORDER BY Mitglieder DESC
  - ask: Die bereinigte Liste bitte als Excel abspeichern
    python: save_workbook('mitglieder_bereinigt.xlsx', df)
- - ask: Welche Mitgliedsnummern kommen mehrfach vor?
    sql: SELECT "Mitgl.-Nr." FROM df GROUP BY "Mitgl.-Nr." HAVING COUNT(*) > 1
- - ask: Entferne bitte identische Zeilen.
    python: df = df.drop_duplicates()
    say: Erledigt, die Liste hat jetzt 210 statt 214 Zeilen.
  - ask: Was nehmen wir pro Monat an Beiträgen ein?
    sql: SELECT SUM(Jahresbeitrag) / 12 FROM df
  - ask: Welche Sparte ist die größte?
    sql: SELECT Abteilung FROM df GROUP BY Abteilung ORDER BY COUNT(*) DESC LIMIT 1
  - ask: Wie viele dort können wir nicht per Mail erreichen?
    sql: SELECT COUNT(*) FROM df WHERE "E-Mail" IS NULL AND Abteilung = (SELECT Abteilung FROM df GROUP BY Abteilung ORDER BY COUNT(*) DESC LIMIT 1)
- - ask: Wer wird 2026 achtzig? Vor- und Nachname bitte
    sql: SELECT Vorname, Nachname FROM df WHERE 2026 - Jahrgang = 80
- - ask: Haben wir Schwimmer, die vor 1950 geboren sind?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Abteilung = 'Schwimmen' AND Jahrgang < 1950
- - ask: Wann ist zuletzt jemand beim Fussball eingetreten?
    slip: SELECT MAX(Eintritt) FROM df WHERE Sparte = 'Fußball'
    sql: SELECT MAX(Eintritt) FROM df WHERE Abteilung = 'Fußball'
- - ask: Füg eine Spalte mit dem vollen Namen hinzu, in der Form Nachname, Vorname
    python: df['Name'] = df['Nachname'] + ', ' + df['Vorname']
    say: Die neue Spalte Name enthält Nachname und Vorname, durch ein Komma getrennt.
  - ask: Danach sortieren und als CSV mit Semikolon exportieren
    python: df.sort_values('Name').to_csv('mitglieder_sortiert.csv', sep=';', index=False)
- - ask: Histogramm der Geburtsjahre
    python: df['Jahrgang'].plot.hist(title='Verteilung der Geburtsjahre', xlabel='Jahrgang', ylabel='Mitglieder')
- - ask: Wie viele sind letztes Jahr ausgetreten?
    say: Austritte sind in der Liste nicht vermerkt, sie enthält nur das Eintrittsdatum.
- - ask: Welche Beitragssätze gibt es überhaupt?
    sql: SELECT DISTINCT Jahresbeitrag FROM df ORDER BY Jahresbeitrag
- - ask: Wer steht in der letzten Zeile?
    python: answer = df[['Vorname', 'Nachname']].tail(1)
- - ask: Moin!
    say: Moin! Was möchtest du über die Mitgliederliste wissen?
