files:
  BDE_EXPORT.csv:
    rows: 1100
    columns:
      BUCH_DAT: dates('2025-01-02', '2025-08-31')
      MASCH: pick('SG-01', 'SG-02', 'SG-03', 'SG-04', 'SG-05')
      SCHICHT: pick('Früh', 'Spät', 'Nacht')
      ART_BEZ: pick('Gehäuse', 'Deckel', 'Zahnrad', 'Dichtring', 'Halterung')
      GUT_STK: normal(2400, 420, 0)
      AUSSCH_STK: skewed(40 + 22 * (df.SCHICHT == 'Nacht') + 130 * ((df.MASCH == 'SG-03') & (df.BUCH_DAT.dt.month == 7)), 0)
      RUEST_MIN: ints(10, 95)
      STOER_GRUND: pick('Werkzeugbruch', 'Materialmangel', 'Überhitzung').mask(chance(0.8))
      STILLST_MIN: skewed(45, 0).where(df.STOER_GRUND.notna(), 0)
conversations:
- - ask: Wie hoch ist die Ausschussquote insgesamt in Prozent?
    sql: SELECT 100 * SUM(AUSSCH_STK) / SUM(GUT_STK + AUSSCH_STK) FROM df
  - ask: nach Maschine aufgeschlüsselt
    sql: SELECT MASCH, 100 * SUM(AUSSCH_STK) / SUM(GUT_STK + AUSSCH_STK) AS Ausschussquote FROM df GROUP BY MASCH ORDER BY Ausschussquote DESC
  - ask: auf eine Nachkommastelle runden
    sql: SELECT MASCH, ROUND(100 * SUM(AUSSCH_STK) / SUM(GUT_STK + AUSSCH_STK), 1) AS Ausschussquote FROM df GROUP BY MASCH ORDER BY Ausschussquote DESC
- - ask: Wie viele Stunden standen die Anlagen wegen fehlendem Material?
    sql: SELECT SUM(STILLST_MIN) / 60 FROM df WHERE STOER_GRUND = 'Materialmangel'
- - ask: häufigste Störungsursache
    sql: SELECT STOER_GRUND FROM df WHERE STOER_GRUND IS NOT NULL GROUP BY STOER_GRUND ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Wie viele brauchbare Zahnräder wurden im April gefertigt?
    sql: SELECT SUM(GUT_STK) FROM df WHERE ART_BEZ = 'Zahnrad' AND month(BUCH_DAT) = 4
- - ask: Warum ist der Ausschuss im Juli so hochgegangen?
    python: print(explain_change(df, 'AUSSCH_STK', 'BUCH_DAT', '2025-07'))
    say: Der Anstieg kommt vor allem von Maschine SG-03, deren Ausschuss von 555 auf 2.259 Stück sprang. Insgesamt stieg er gegenüber Juni um 14,3 % auf 9.110 Stück.
- - ask: Produziert die Nachtschicht signifikant mehr Schrott?
    python: print(compare_groups(df, 'AUSSCH_STK', 'SCHICHT'))
    say: Ja. Nachts fallen im Schnitt 79,6 Ausschussteile pro Buchung an, in der Frühschicht 55,3 und in der Spätschicht 53,0. Der Unterschied zwischen den Schichten ist klar signifikant.
- - ask: Bei welchem Artikel dauert das Umrüsten im Mittel am längsten?
    sql: SELECT ART_BEZ FROM df GROUP BY ART_BEZ ORDER BY AVG(RUEST_MIN) DESC LIMIT 1
- - ask: Lief Maschine 2 im Februar komplett störungsfrei?
    sql: SELECT bool_and(STOER_GRUND IS NULL) FROM df WHERE MASCH = 'SG-02' AND month(BUCH_DAT) = 2
- - ask: Zeig mir die Buchungen mit mehr als drei Stunden Stillstand
    sql: SELECT * FROM df WHERE STILLST_MIN > 3 * 60
  - ask: exportier die mal für die Instandhaltung nach Excel
    python: save_workbook('lange_stillstaende.xlsx', answer)
- - ask: Gutteile in KW 12?
    sql: SELECT SUM(GUT_STK) FROM df WHERE week(BUCH_DAT) = 12
- - ask: Was kostet uns der Ausschuss?
    say: Stückkosten sind im Export nicht enthalten, deshalb kann ich den Ausschuss nur in Stück angeben.
- - ask: An welchem Tag wurden die meisten Teile produziert, Ausschuss mitgezählt?
    sql: SELECT BUCH_DAT FROM df GROUP BY BUCH_DAT ORDER BY SUM(GUT_STK + AUSSCH_STK) DESC LIMIT 1
- - ask: Boxplot der Rüstzeiten je Schicht
    python: |
      import seaborn as sns
      sns.boxplot(df, x='SCHICHT', y='RUEST_MIN').set(title='Rüstzeit je Schicht', xlabel='Schicht', ylabel='Rüstzeit (min)')
- - ask: Wo kein Störgrund steht, trag bitte "keine Störung" ein
    python: df['STOER_GRUND'] = df['STOER_GRUND'].fillna('keine Störung')
    say: In den leeren Feldern von STOER_GRUND steht jetzt "keine Störung".
- - ask: Welche Maschinen liegen bei der durchschnittlichen Gutmenge über dem Gesamtschnitt?
    sql: SELECT MASCH FROM df GROUP BY MASCH HAVING AVG(GUT_STK) > (SELECT AVG(GUT_STK) FROM df)
- - ask: Zykluszeit 24 Sekunden, 4 Teile pro Schuss. Wie viele Teile schaffen wir in 7,5 Stunden?
    python: |
      schuesse = 7.5 * 3600 / 24
      answer = schuesse * 4
- - ask: Wie lang war der längste Ausfall in der Frühschicht?
    sql: SELECT MAX(STILLST_MIN) FROM df WHERE SCHICHT = 'Früh'
