files:
  helpdesk.json:
    rows: 700
    columns:
      ticketId: serial(40001)
      createdAt: dates('2025-03-01', '2025-10-31', 'min')
      Abteilung: pick('Einkauf', 'Vertrieb', 'Buchhaltung', 'Lager', 'Personal')
      topic: pick('Printer', 'Password', 'Network', 'Screen', 'Phone system')
      priority: pick('low', 'medium', 'high', 'urgent', weights=[4, 5, 2, 1])
      Bearbeiter: pick('Özdemir', 'Krüger', 'Weiß', 'Nowak')
      status: pick('closed', 'open', 'waiting', weights=[12, 1, 1])
      resolveMins: skewed(df.priority.map(dict(low=600, medium=360, high=180, urgent=70)), 0).where(df.status == 'closed')
      stars: ints(1, 5).where((df.status == 'closed') & chance(0.6))
conversations:
- - ask: Wie viele dringende Tickets sind noch nicht geschlossen?
    sql: SELECT COUNT(*) FROM df WHERE priority = 'urgent' AND status <> 'closed'
  - ask: zeig her
    sql: SELECT * FROM df WHERE priority = 'urgent' AND status <> 'closed'
- - ask: Welche Abteilung hat am häufigsten Ärger mit dem Drucker?
    sql: SELECT Abteilung FROM df WHERE topic = 'Printer' GROUP BY Abteilung ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Mittlere Lösungszeit in Stunden bei Netzwerkproblemen
    sql: SELECT AVG(resolveMins) / 60 FROM df WHERE topic = 'Network'
- - ask: Wer bekommt im Schnitt die besten Bewertungen?
    sql: SELECT Bearbeiter FROM df GROUP BY Bearbeiter ORDER BY AVG(stars) DESC LIMIT 1
  - ask: Ist da statistisch was dran?
    python: print(compare_groups(df, 'stars', 'Bearbeiter'))
    say: Nein, die Unterschiede können gut Zufall sein (p = 0,56). Özdemir liegt mit 3,09 Sternen nur knapp vorn, Krüger mit 2,80 hinten.
- - ask: wieviele tickets hat krueger erledigt
    slip: SELECT COUNT(*) FROM df WHERE Bearbeiter = 'Kruger' AND status = 'closed'
    sql: SELECT COUNT(*) FROM df WHERE Bearbeiter = 'Krüger' AND status = 'closed'
- - ask: Wie viele Meldungen kamen vor 8 Uhr morgens rein?
    sql: SELECT COUNT(*) FROM df WHERE hour(createdAt) < 8
- - ask: Wurden alle dringenden Fälle, die erledigt sind, innerhalb eines Tages gelöst?
    sql: SELECT bool_and(resolveMins <= 24 * 60) FROM df WHERE priority = 'urgent' AND status = 'closed'
- - ask: Nummer des ältesten offenen Tickets
    sql: SELECT ticketId FROM df WHERE status = 'open' ORDER BY createdAt LIMIT 1
- - ask: Kennwort-Tickets pro Monat
    sql: SELECT strftime(createdAt, '%Y-%m') AS Monat, COUNT(*) AS Tickets FROM df WHERE topic = 'Password' GROUP BY Monat ORDER BY Monat
  - ask: dasselbe für Bildschirme
    sql: SELECT strftime(createdAt, '%Y-%m') AS Monat, COUNT(*) AS Tickets FROM df WHERE topic = 'Screen' GROUP BY Monat ORDER BY Monat
- - ask: Wovon hängt die Bearbeitungsdauer ab, eher von Priorität, Thema oder Bearbeiter?
    python: print(regress(df, 'resolveMins', ['priority', 'topic', 'Bearbeiter']))
    say: Von den dreien zählt nur die Priorität. Tickets mit niedriger Priorität dauern rund 544 Minuten länger als solche mit hoher, während Thema und Bearbeiter keinen signifikanten Einfluss haben.
- - ask: Wie lange dauert es bis zur ersten Antwort?
    say: Der Zeitpunkt der ersten Antwort ist nicht erfasst. Ich kann nur die Zeit bis zur Lösung auswerten.
- - ask: Wie viel Prozent der erledigten Tickets blieben unbewertet?
    sql: SELECT 100 * AVG((stars IS NULL)::INT) FROM df WHERE status = 'closed'
- - ask: Gestapelte Balken, Tickets je Abteilung nach Status
    python: pd.crosstab(df['Abteilung'], df['status']).plot.bar(stacked=True, title='Tickets je Abteilung nach Status', xlabel='Abteilung', ylabel='Tickets')
- - ask: Benenn die Spalten topic und priority in Thema und Priorität um
    python: |
      df = df.rename(columns={'topic': 'Thema', 'priority': 'Priorität'})
    say: Die beiden Spalten heißen jetzt Thema und Priorität.
  - ask: Was ist das seltenste Thema bei niedriger Prio?
    sql: SELECT Thema FROM df WHERE Priorität = 'low' GROUP BY Thema ORDER BY COUNT(*) LIMIT 1
- - ask: Worum ging es in Ticket 40217?
    sql: SELECT topic FROM df WHERE ticketId = 40217
- - ask: Hatte die Buchhaltung im Mai Probleme mit der Telefonanlage?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Abteilung = 'Buchhaltung' AND topic = 'Phone system' AND month(createdAt) = 5
