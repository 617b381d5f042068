files:
  Games.csv:
    columns:
      Game: [Tin Kingdom, Moth Market, Orbit, Canal Barons, Hexwood, Spice Run, Lantern, Deep Dive]
      Style: [strategy, cards, dice, strategy, co-op, cards, party, dice]
      BoxMinutes: [120, 30, 20, 150, 60, 45, 25, 35]
      Paid: [54.99, 14.5, 12, 69, 39.95, 22, 18, 24.5]
  Friends.csv:
    columns:
      FriendId: serial()
      Nick: [Bex, Otis, Juno, Raf, Wen, Milo, Sunny, Kit, Dara]
      Street: [Elm Row, Dock Lane, Elm Row, High Street, Dock Lane, High Street, Elm Row, Dock Lane, High Street]
  Sessions.csv:
    rows: 60
    columns:
      SessionId: serial()
      Night: dates('2024-10-04', '2025-09-26')
      Game: key('Games.csv', 'Game')
      HostId: pick(1, 2, 4, 5, 7)
      Took: (df.Game.map(tables['Games.csv'].set_index('Game').BoxMinutes) * reals(0.6, 1.5)).round().astype(int)
  Scores.csv:
    rows: 240
    columns:
      SessionId: serial(0) // 4 + 1
      FriendId: key('Friends.csv', 'FriendId')
      Points: pd.Series(rng.permutation(240)) + 10
    then: |
      df = df.drop_duplicates(['SessionId', 'FriendId'])
      df['Won'] = df.Points == df.groupby('SessionId').Points.transform('max')
conversations:
- - ask: who wins the most
    sql: SELECT f.Nick FROM scores s JOIN friends f ON f.FriendId = s.FriendId WHERE s.Won GROUP BY f.Nick ORDER BY COUNT(*) DESC LIMIT 1
  - ask: ok but as a rate, show everyone
    sql: SELECT f.Nick, AVG(s.Won::INT) AS win_rate FROM scores s JOIN friends f ON f.FriendId = s.FriendId GROUP BY f.Nick ORDER BY win_rate DESC
- - ask: Which game is still in its shrink wrap, never played?
    sql: SELECT Game FROM games WHERE Game NOT IN (SELECT Game FROM sessions)
- - ask: How much has the collection cost me?
    sql: SELECT SUM(Paid) FROM games
- - ask: cost per play for each game we've played
    sql: SELECT g.Game, g.Paid / COUNT(*) AS cost_per_play FROM games g JOIN sessions s ON s.Game = g.Game GROUP BY g.Game, g.Paid ORDER BY cost_per_play
- - ask: Which games usually overrun the time on the box?
    sql: SELECT g.Game FROM games g JOIN sessions s ON s.Game = g.Game GROUP BY g.Game, g.BoxMinutes HAVING MEDIAN(s.Took) > g.BoxMinutes
- - ask: How many times have Bex and Otis been in the same game?
    sql: SELECT COUNT(*) FROM (SELECT s.SessionId FROM scores s JOIN friends f ON f.FriendId = s.FriendId WHERE f.Nick IN ('Bex', 'Otis') GROUP BY s.SessionId HAVING COUNT(DISTINCT f.Nick) = 2)
- - ask: Who plays but has never hosted?
    sql: SELECT Nick FROM friends WHERE FriendId IN (SELECT FriendId FROM scores) AND FriendId NOT IN (SELECT HostId FROM sessions)
- - ask: How often has the host won? Just the count
    sql: SELECT COUNT(*) FROM sessions s JOIN scores c ON c.SessionId = s.SessionId AND c.FriendId = s.HostId WHERE c.Won
- - ask: Who holds the high score in Orbit?
    sql: SELECT f.Nick FROM scores c JOIN sessions s ON s.SessionId = c.SessionId JOIN friends f ON f.FriendId = c.FriendId WHERE s.Game = 'Orbit' ORDER BY c.Points DESC LIMIT 1
  - ask: what was it
    sql: SELECT MAX(c.Points) FROM scores c JOIN sessions s ON s.SessionId = c.SessionId WHERE s.Game = 'Orbit'
- - ask: Hours spent on strategy games
    sql: SELECT SUM(s.Took) / 60 FROM sessions s JOIN games g ON g.Game = s.Game WHERE g.Style = 'strategy'
- - ask: Who designed Hexwood?
    say: The games list has each game's style, playing time and price, but no designer.
- - ask: typical number of players at the table
    sql: SELECT MEDIAN(players) FROM (SELECT COUNT(*) AS players FROM scores GROUP BY SessionId)
- - ask: Has Raf ever won a dice game?
    sql: SELECT COUNT(*) > 0 FROM scores c JOIN friends f ON f.FriendId = c.FriendId JOIN sessions s ON s.SessionId = c.SessionId JOIN games g ON g.Game = s.Game WHERE f.Nick = 'Raf' AND g.Style = 'dice' AND c.Won
- - ask: Who shows up least?
    sql: SELECT f.Nick FROM friends f LEFT JOIN scores s ON s.FriendId = f.FriendId GROUP BY f.Nick ORDER BY COUNT(s.SessionId) LIMIT 1
- - ask: sessions hosted on each street
    sql: SELECT f.Street, COUNT(s.SessionId) AS sessions FROM friends f LEFT JOIN sessions s ON s.HostId = f.FriendId GROUP BY f.Street ORDER BY sessions DESC
- - ask: What did we play last?
    sql: SELECT Game FROM sessions ORDER BY Night DESC LIMIT 1
- - ask: Who has tried at least seven different games?
    sql: SELECT f.Nick FROM friends f JOIN scores c ON c.FriendId = f.FriendId JOIN sessions s ON s.SessionId = c.SessionId GROUP BY f.Nick HAVING COUNT(DISTINCT s.Game) >= 7
- - ask: Times hosted and times played, per person
    sql: SELECT f.Nick, (SELECT COUNT(*) FROM sessions s WHERE s.HostId = f.FriendId) AS hosted, (SELECT COUNT(*) FROM scores c WHERE c.FriendId = f.FriendId) AS played FROM friends f ORDER BY f.Nick
- - ask: Who lives on the same street as Wen?
    sql: SELECT Nick FROM friends WHERE Street = (SELECT Street FROM friends WHERE Nick = 'Wen') AND Nick <> 'Wen'
