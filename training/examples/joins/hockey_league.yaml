files:
  clubs.csv:
    columns:
      code: [ASH, BRK, CLF, DUN, ELM, FEN, GRV, HAL]
      club: [Ashby, Brookside, Clifton, Dunmore, Elmstead, Fenwick, Grove Park, Halton]
      pitch: [water, sand, sand, water, grass, sand, water, grass]
      founded: [1921, 1968, 1904, 1987, 1955, 2003, 1932, 1979]
  fixtures.csv:
    rows: 56
    columns:
      match_no: serial()
      played: dates('2024-09-07', '2025-03-29')
      home: pd.Series([a for k in range(1, 8) for a in tables['clubs.csv'].code])
      away: pd.Series([tables['clubs.csv'].code[(i + k) % 8] for k in range(1, 8) for i in range(8)])
      hg: ints(0, 5)
      ag: ints(0, 4)
      crowd: ints(40, 620)
  squad.csv:
    rows: 96
    columns:
      player: fake('name_female')
      team: tables['clubs.csv'].code.repeat(12).reset_index(drop=True)
      pos: pick('GK', 'DEF', 'MID', 'FWD', weights=[1, 3, 3, 3])
      age: ints(17, 38)
conversations:
- - ask: What was the score when Ashby hosted Clifton?
    sql: SELECT f.hg, f.ag FROM fixtures f JOIN clubs h ON h.code = f.home JOIN clubs a ON a.code = f.away WHERE h.club = 'Ashby' AND a.club = 'Clifton'
- - ask: Which club won the most home games?
    sql: SELECT c.club FROM fixtures f JOIN clubs c ON c.code = f.home WHERE f.hg > f.ag GROUP BY c.club ORDER BY COUNT(*) DESC LIMIT 1
  - ask: and on the road
    sql: SELECT c.club FROM fixtures f JOIN clubs c ON c.code = f.away WHERE f.ag > f.hg GROUP BY c.club ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many goals did Fenwick score all season?
    sql: SELECT SUM(CASE WHEN f.home = c.code THEN f.hg ELSE f.ag END) FROM fixtures f JOIN clubs c ON c.code IN (f.home, f.away) WHERE c.club = 'Fenwick'
  - ask: and concede?
    sql: SELECT SUM(CASE WHEN f.home = c.code THEN f.ag ELSE f.hg END) FROM fixtures f JOIN clubs c ON c.code IN (f.home, f.away) WHERE c.club = 'Fenwick'
- - ask: number of draws
    sql: SELECT COUNT(*) FROM fixtures WHERE hg = ag
- - ask: Make the league table, 3 points for a win and 1 for a draw
    sql: SELECT c.club, SUM(CASE WHEN f.hg = f.ag THEN 1 WHEN (f.hg > f.ag) = (f.home = c.code) THEN 3 ELSE 0 END) AS points FROM clubs c JOIN fixtures f ON c.code IN (f.home, f.away) GROUP BY c.club ORDER BY points DESC
- - ask: Who was the top scorer among the players?
    say: Goals are recorded only per team in each match, not per player, so I can't name a top scorer.
- - ask: Which team scored most?
    sql: SELECT c.club FROM clubs c JOIN fixtures f ON c.code IN (f.home, f.away) GROUP BY c.club ORDER BY SUM(CASE WHEN f.home = c.code THEN f.hg ELSE f.ag END) DESC LIMIT 1
- - ask: Which two sides played in front of the biggest crowd?
    sql: SELECT h.club AS home, a.club AS away FROM fixtures f JOIN clubs h ON h.code = f.home JOIN clubs a ON a.code = f.away ORDER BY f.crowd DESC LIMIT 1
- - ask: goals per game on each type of surface
    sql: SELECT c.pitch, AVG(f.hg + f.ag) AS goals_per_game FROM fixtures f JOIN clubs c ON c.code = f.home GROUP BY c.pitch ORDER BY goals_per_game DESC
- - ask: List Dunmore's defenders
    sql: SELECT s.player FROM squad s JOIN clubs c ON c.code = s.team WHERE c.club = 'Dunmore' AND s.pos = 'DEF'
- - ask: Which club has the youngest squad on average?
    sql: SELECT c.club FROM squad s JOIN clubs c ON c.code = s.team GROUP BY c.club ORDER BY AVG(s.age) LIMIT 1
- - ask: oldest club?
    sql: SELECT club FROM clubs ORDER BY founded LIMIT 1
- - ask: Did Halton go unbeaten at home?
    sql: SELECT bool_and(f.hg >= f.ag) FROM fixtures f JOIN clubs c ON c.code = f.home WHERE c.club = 'Halton'
- - ask: Who did Brookside beat away from home?
    sql: SELECT h.club FROM fixtures f JOIN clubs h ON h.code = f.home JOIN clubs a ON a.code = f.away WHERE a.club = 'Brookside' AND f.ag > f.hg
- - ask: Are there any clubs without a goalkeeper?
    sql: SELECT COUNT(*) > 0 FROM clubs WHERE code NOT IN (SELECT team FROM squad WHERE pos = 'GK')
- - ask: In how many matches were both clubs founded before 1960?
    sql: SELECT COUNT(*) FROM fixtures f JOIN clubs h ON h.code = f.home JOIN clubs a ON a.code = f.away WHERE h.founded < 1960 AND a.founded < 1960
- - ask: For every club give squad size and total home attendance.
    sql: SELECT c.club, (SELECT COUNT(*) FROM squad s WHERE s.team = c.code) AS players, (SELECT SUM(f.crowd) FROM fixtures f WHERE f.home = c.code) AS attendance FROM clubs c ORDER BY c.club
- - ask: how many forwards are over 30
    sql: SELECT COUNT(*) FROM squad WHERE pos = 'FWD' AND age > 30
- - ask: Which clubs pull better home crowds than the league average?
    sql: SELECT c.club FROM fixtures f JOIN clubs c ON c.code = f.home GROUP BY c.club HAVING AVG(f.crowd) > (SELECT AVG(crowd) FROM fixtures)
- - ask: Grove Park's average gate at home
    slip: SELECT AVG(crowd) FROM fixtures WHERE club = 'Grove Park'
    sql: SELECT AVG(f.crowd) FROM fixtures f JOIN clubs c ON c.code = f.home WHERE c.club = 'Grove Park'
