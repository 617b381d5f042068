files:
  harbour.csv:
    columns:
      hid: serial(10)
      hname: [Ardvaig, Skerra, Port Ellis, Holm, Northwick, Tarsay, Inchmore, Balvaig]
      island: [Mainland, Skerra, Mainland, Holm, Holm, Tarsay, Inchmore, Tarsay]
      has_cafe: [true, false, true, true, false, false, false, true]
  route.csv:
    columns:
      route_code: serial(1, 'R{}')
      from_hid: [10, 11, 10, 13, 12, 15, 12, 14, 13, 10, 17]
      to_hid: [11, 10, 13, 10, 15, 12, 14, 11, 15, 17, 13]
      dist_nm: [8, 8, 21, 21, 34, 34, 17, 6, 12, 40, 15]
      fare: [6.5, 6.5, 12, 12, 19, 19, 10.5, 4, 8, 23, 9]
  crossing.csv:
    rows: 520
    columns:
      departed: dates('2025-05-01 06:00', '2025-08-31 20:00', 'min')
      route_code: key('route.csv', 'route_code', 0.9)
      status: pick('sailed', 'cancelled', weights=[12, 1])
      pax: ints(5, 180) * (df.status == 'sailed')
      late_min: skewed(5, 0).astype('Int64').where(df.status == 'sailed')
conversations:
- - ask: Where can I sail to directly from Ardvaig?
    sql: SELECT b.hname FROM route r JOIN harbour a ON a.hid = r.from_hid JOIN harbour b ON b.hid = r.to_hid WHERE a.hname = 'Ardvaig'
- - ask: How much is it from Port Ellis to Tarsay harbour?
    sql: SELECT r.fare FROM route r JOIN harbour a ON a.hid = r.from_hid JOIN harbour b ON b.hid = r.to_hid WHERE a.hname = 'Port Ellis' AND b.hname = 'Tarsay'
  - ask: and how far
    sql: SELECT r.dist_nm FROM route r JOIN harbour a ON a.hid = r.from_hid JOIN harbour b ON b.hid = r.to_hid WHERE a.hname = 'Port Ellis' AND b.hname = 'Tarsay'
- - ask: Which harbour do the most passengers arrive at?
    sql: SELECT h.hname FROM crossing c JOIN route r ON r.route_code = c.route_code JOIN harbour h ON h.hid = r.to_hid GROUP BY h.hname ORDER BY SUM(c.pax) DESC LIMIT 1
  - ask: leave from?
    sql: SELECT h.hname FROM crossing c JOIN route r ON r.route_code = c.route_code JOIN harbour h ON h.hid = r.from_hid GROUP BY h.hname ORDER BY SUM(c.pax) DESC LIMIT 1
- - ask: Is there a harbour that no route touches, in either direction?
    sql: SELECT COUNT(*) > 0 FROM harbour WHERE hid NOT IN (SELECT from_hid FROM route UNION SELECT to_hid FROM route)
- - ask: fare income in July
    sql: SELECT SUM(c.pax * r.fare) FROM crossing c JOIN route r ON r.route_code = c.route_code WHERE month(c.departed) = 7
- - ask: What % of sailings got called off?
    sql: SELECT 100 * AVG((status = 'cancelled')::INT) FROM crossing
- - ask: Why were they cancelled?
    say: The crossings show only whether each one sailed or was cancelled, with no reason given.
- - ask: Name the two ends of the longest route.
    sql: SELECT a.hname AS origin, b.hname AS destination FROM route r JOIN harbour a ON a.hid = r.from_hid JOIN harbour b ON b.hid = r.to_hid ORDER BY r.dist_nm DESC LIMIT 1
- - ask: Which routes have no return route?
    sql: SELECT r.route_code FROM route r LEFT JOIN route b ON b.from_hid = r.to_hid AND b.to_hid = r.from_hid WHERE b.route_code IS NULL
- - ask: How many nautical miles were actually sailed?
    sql: SELECT SUM(r.dist_nm) FROM crossing c JOIN route r ON r.route_code = c.route_code WHERE c.status = 'sailed'
- - ask: Which route tends to run latest?
    sql: SELECT route_code FROM crossing GROUP BY route_code ORDER BY AVG(late_min) DESC LIMIT 1
- - ask: For each harbour, how many routes start or end there?
    sql: SELECT h.hname, COUNT(r.route_code) AS routes FROM harbour h LEFT JOIN route r ON h.hid IN (r.from_hid, r.to_hid) GROUP BY h.hname ORDER BY routes DESC
- - ask: Can you go straight from Skerra to Northwick?
    sql: SELECT COUNT(*) > 0 FROM route r JOIN harbour a ON a.hid = r.from_hid JOIN harbour b ON b.hid = r.to_hid WHERE a.hname = 'Skerra' AND b.hname = 'Northwick'
- - ask: I want to get from Port Ellis to Skerra with one change. Where do I change?
    sql: SELECT m.hname FROM route x JOIN route y ON y.from_hid = x.to_hid JOIN harbour a ON a.hid = x.from_hid JOIN harbour m ON m.hid = x.to_hid JOIN harbour b ON b.hid = y.to_hid WHERE a.hname = 'Port Ellis' AND b.hname = 'Skerra'
- - ask: where can you get a cuppa
    sql: SELECT hname FROM harbour WHERE has_cafe
- - ask: People carried out of mainland ports, month by month
    sql: SELECT strftime(c.departed, '%Y-%m') AS month, SUM(c.pax) AS passengers FROM crossing c JOIN route r ON r.route_code = c.route_code JOIN harbour h ON h.hid = r.from_hid WHERE h.island = 'Mainland' GROUP BY month ORDER BY month
- - ask: which route had no crossings at all
    sql: SELECT route_code FROM route WHERE route_code NOT IN (SELECT route_code FROM crossing)
- - ask: Average delay on crossings over 20 miles
    sql: SELECT AVG(c.late_min) FROM crossing c JOIN route r ON r.route_code = c.route_code WHERE r.dist_nm > 20
- - ask: How many routes run between islands, without touching the mainland?
    sql: SELECT COUNT(*) FROM route r JOIN harbour a ON a.hid = r.from_hid JOIN harbour b ON b.hid = r.to_hid WHERE a.island <> 'Mainland' AND b.island <> 'Mainland' AND a.island <> b.island
- - ask: Which route is the worst value?
    sql: |
      -- Assuming "worst value" means the highest fare per mile
      SELECT route_code FROM route ORDER BY fare / dist_nm DESC LIMIT 1
