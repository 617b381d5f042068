files:
  fleet.db/driver:
    rows: 18
    columns:
      id: serial()
      name: fake('first_name', 'de_DE') + ' ' + fake('last_name', 'de_DE')
      hired_year: ints(2002, 2024)
      hazmat_licence: chance(0.4, 'Y', 'N')
  fleet.db/truck:
    rows: 12
    columns:
      plate: serial(210, 'HB-TR {}')
      body: [box, tanker, refrigerated, flatbed, box, box, refrigerated, tanker, flatbed, refrigerated, box, flatbed]
      max_load_t: pick(7.5, 12, 18, 24)
  fleet.db/trip:
    rows: 560
    columns:
      driver_id: key('fleet.db/driver', 'id', 0.9)
      plate: key('fleet.db/truck', 'plate')
      trip_date: dates('2025-01-06', '2025-09-26').dt.strftime('%Y-%m-%d')
      destination: pick('Austria', 'Netherlands', 'Poland', 'Switzerland', 'Denmark', 'Czechia', 'Italy', weights=[6, 9, 7, 4, 5, 3, 0.6])
      load_kg: (df.plate.map(tables['fleet.db/truck'].set_index('plate').max_load_t) * reals(300, 1015)).astype(int)
      dist_km: ints(180, 1250)
      diesel_l: (df.dist_km * reals(0.24, 0.36, 3)).round(1)
      delay_min: skewed(40, 0).where(chance(0.3), 0)
conversations:
- - ask: Wie viele Touren gingen in die Schweiz?
    sql: SELECT COUNT(*) FROM trip WHERE destination = 'Switzerland'
  - ask: Und nach Holland?
    sql: SELECT COUNT(*) FROM trip WHERE destination = 'Netherlands'
- - ask: Welcher Fahrer hat die meisten Kilometer runter?
    sql: SELECT d.name FROM driver d JOIN trip t ON t.driver_id = d.id GROUP BY d.id, d.name ORDER BY SUM(t.dist_km) DESC LIMIT 1
- - ask: Verbrauch der Kühllaster auf 100 km
    sql: SELECT 100 * SUM(t.diesel_l) / SUM(t.dist_km) FROM trip t JOIN truck k ON k.plate = t.plate WHERE k.body = 'refrigerated'
- - ask: Ist ein Lkw jemals überladen losgefahren?
    sql: SELECT COUNT(*) > 0 FROM trip t JOIN truck k ON k.plate = t.plate WHERE t.load_kg > k.max_load_t * 1000
  - ask: welche waren das
    sql: SELECT DISTINCT t.plate FROM trip t JOIN truck k ON k.plate = t.plate WHERE t.load_kg > k.max_load_t * 1000
- - ask: Wer war noch nie in Italien?
    sql: SELECT name FROM driver WHERE id NOT IN (SELECT driver_id FROM trip WHERE destination = 'Italy')
- - ask: Welche Fahrer ohne Gefahrgutschein saßen am Steuer eines Tankwagens?
    sql: SELECT DISTINCT d.name FROM driver d JOIN trip t ON t.driver_id = d.id JOIN truck k ON k.plate = t.plate WHERE d.hazmat_licence = 'N' AND k.body = 'tanker'
- - ask: Wie viele Tonnen haben wir im zweiten Quartal nach Österreich gebracht?
    sql: SELECT SUM(load_kg) / 1000 FROM trip WHERE destination = 'Austria' AND quarter(trip_date) = 2
- - ask: Pünktlichkeitsquote je Zielland in %
    sql: SELECT destination, 100 * AVG((delay_min = 0)::INT) AS Pünktlichkeit FROM trip GROUP BY destination ORDER BY Pünktlichkeit DESC
  - ask: Mach ein Diagramm draus und speicher es als PNG
    python: |
      answer.plot.bar(x='destination', y='Pünktlichkeit', legend=False, title='Pünktlichkeit je Zielland', xlabel='Zielland', ylabel='Pünktliche Touren (%)')
      plt.savefig('puenktlichkeit.png', bbox_inches='tight')
- - ask: Kennzeichen der Lastwagen, die nur rumstanden und keine Tour hatten
    sql: SELECT plate FROM truck WHERE plate NOT IN (SELECT plate FROM trip)
- - ask: Wie viel Maut haben wir gezahlt?
    say: Mautkosten sind in der Datenbank nicht erfasst. Zu den Touren gibt es nur Strecke, Ladung, Diesel und Verspätung.
- - ask: Was hat der Sprit gekostet, wenn der Liter 1,62 € kostet?
    sql: SELECT SUM(diesel_l) * 1.62 FROM trip
- - ask: Wohin ging die Fahrt mit der größten Verspätung und wer ist gefahren?
    sql: SELECT t.destination, d.name FROM trip t JOIN driver d ON d.id = t.driver_id ORDER BY t.delay_min DESC LIMIT 1
- - ask: Wie viele Fahrer waren sowohl in Tschechien als auch in Dänemark?
    sql: SELECT COUNT(*) FROM (SELECT driver_id FROM trip WHERE destination = 'Czechia' INTERSECT SELECT driver_id FROM trip WHERE destination = 'Denmark')
- - ask: Wie viele Pritschenwagen besitzen wir?
    sql: SELECT COUNT(*) FROM truck WHERE body = 'flatbed'
- - ask: durchschnittliche Strecke der Leute, die vor 2010 angefangen haben
    sql: SELECT AVG(t.dist_km) FROM trip t JOIN driver d ON d.id = t.driver_id WHERE d.hired_year < 2010
- - ask: Fahren wir öfter nach Polen als in die Niederlande?
    sql: SELECT COUNT(*) FILTER (destination = 'Poland') > COUNT(*) FILTER (destination = 'Netherlands') FROM trip
  - ask: Alles klar, schönen Feierabend
    say: Danke, ebenso!
