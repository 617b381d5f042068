files:
  tools.csv:
    columns:
      tool_id: serial()
      tool_name: [ladder, drill, lawn mower, hedge trimmer, wheelbarrow, sewing machine, tent, pressure washer, chainsaw, projector, waffle iron, spade]
      category: [workshop, workshop, garden, garden, garden, household, leisure, household, garden, leisure, household, garden]
      deposit: [20, 40, 80, 45, 15, 50, 60, 70, 120, 100, 10, 5]
  members.csv:
    rows: 40
    columns:
      member_id: serial(100)
      full_name: fake('first_name', 'de_DE') + ' ' + fake('last_name', 'de_DE')
      city: pick('Cologne', 'Munich', 'Nuremberg', 'Hanover')
      tariff: pick('student', 'family', 'retired', 'standard')
      birth_year: ints(1948, 2005)
  loans.csv:
    rows: 300
    columns:
      tool_id: key('tools.csv', 'tool_id')
      member_id: key('members.csv', 'member_id')
      out_date: dates('2025-02-01', '2025-11-15')
      back_date: (df.out_date + pd.to_timedelta(ints(1, 24), 'D')).mask(chance(0.04))
      condition: pick('fine', 'dirty', 'broken', weights=[16, 3, 1]).mask(df.back_date.isna())
conversations:
- - ask: Wie oft wurde der Rasenmäher ausgeliehen?
    sql: SELECT COUNT(*) FROM loans l JOIN tools t ON t.tool_id = l.tool_id WHERE t.tool_name = 'lawn mower'
  - ask: und die Leiter?
    sql: SELECT COUNT(*) FROM loans l JOIN tools t ON t.tool_id = l.tool_id WHERE t.tool_name = 'ladder'
- - ask: Welche Geräte wollte noch niemand haben?
    sql: SELECT tool_name FROM tools WHERE tool_id NOT IN (SELECT tool_id FROM loans)
- - ask: Wie viele Rentner aus München sind Mitglied?
    sql: SELECT COUNT(*) FROM members WHERE tariff = 'retired' AND city = 'Munich'
- - ask: wer hat noch was zuhause und nicht zurückgebracht
    sql: SELECT full_name FROM members WHERE member_id IN (SELECT member_id FROM loans WHERE back_date IS NULL)
- - ask: Für welches Gartengerät ist das Pfand am höchsten?
    sql: SELECT tool_name FROM tools WHERE category = 'garden' ORDER BY deposit DESC LIMIT 1
- - ask: Wie viele Tage behalten Studenten die Sachen durchschnittlich?
    sql: SELECT AVG(date_diff('day', l.out_date, l.back_date)) FROM loans l JOIN members m ON m.member_id = l.member_id WHERE m.tariff = 'student'
- - ask: Hat jemand aus Köln schon mal etwas kaputt zurückgegeben?
    sql: SELECT COUNT(*) > 0 FROM loans l JOIN members m ON m.member_id = l.member_id WHERE m.city = 'Cologne' AND l.condition = 'broken'
- - ask: Wer hat sich sowohl die Bohrmaschine als auch die Kettensäge geliehen?
    sql: SELECT m.full_name FROM members m JOIN loans l ON l.member_id = m.member_id JOIN tools t ON t.tool_id = l.tool_id WHERE t.tool_name IN ('drill', 'chainsaw') GROUP BY m.member_id, m.full_name HAVING COUNT(DISTINCT t.tool_name) = 2
- - ask: Ausleihen nach Kategorie
    sql: SELECT t.category, COUNT(*) AS Ausleihen FROM loans l JOIN tools t ON t.tool_id = l.tool_id GROUP BY t.category ORDER BY Ausleihen DESC
  - ask: als liegende Balken bitte
    python: answer.plot.barh(x='category', y='Ausleihen', legend=False, title='Ausleihen nach Kategorie', xlabel='Ausleihen', ylabel='Kategorie')
- - ask: Wie heißt unser ältestes Mitglied?
    sql: SELECT full_name FROM members ORDER BY birth_year LIMIT 1
- - ask: Wie viel Kaution halten wir gerade für die offenen Ausleihen?
    sql: SELECT SUM(t.deposit) FROM loans l JOIN tools t ON t.tool_id = l.tool_id WHERE l.back_date IS NULL
- - ask: Was hat uns die Nähmaschine in der Anschaffung gekostet?
    say: Kaufpreise stehen nicht in den Dateien. Zu den Geräten ist als Betrag nur das Pfand vermerkt.
- - ask: Wie viele Mitglieder haben nie etwas für den Garten geliehen?
    sql: SELECT COUNT(*) FROM members WHERE member_id NOT IN (SELECT l.member_id FROM loans l JOIN tools t ON t.tool_id = l.tool_id WHERE t.category = 'garden')
- - ask: Das beliebteste Gerät von Juni bis August?
    sql: SELECT t.tool_name FROM loans l JOIN tools t ON t.tool_id = l.tool_id WHERE month(l.out_date) BETWEEN 6 AND 8 GROUP BY t.tool_name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Ist das Pfand fürs Zelt höher als das für den Beamer?
    sql: SELECT (SELECT deposit FROM tools WHERE tool_name = 'tent') > (SELECT deposit FROM tools WHERE tool_name = 'projector')
- - ask: Erhöh das Pfand für alle Haushaltsgeräte um 5 Euro.
    python: tools.loc[tools['category'] == 'household', 'deposit'] += 5
    say: Das Pfand für die Haushaltsgeräte ist jetzt um 5 Euro höher.
  - ask: Was ist jetzt fürs Waffeleisen fällig?
    sql: SELECT deposit FROM tools WHERE tool_name = 'waffle iron'
- - ask: Wie oft kam etwas schmutzig zurück?
    sql: SELECT COUNT(*) FROM loans WHERE condition = 'dirty'
