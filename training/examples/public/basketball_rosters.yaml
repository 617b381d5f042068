files:
  players.csv:
    public: openintro/nba_players_19
    then: |
      df.columns = ['First Name', 'Last Name', 'Team', 'Abbr', 'Pos', 'Jersey', 'Ht (in)']
conversations:
- - ask: Is anyone shorter than six feet?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Ht (in)" < 72
- - ask: Does every team have at least 15 players?
    sql: SELECT bool_and(players >= 15) FROM (SELECT COUNT(*) AS players FROM df GROUP BY Team)
- - ask: are the Bucks taller than the Nuggets on average?
    sql: SELECT AVG("Ht (in)") FILTER (Team = 'Bucks') > AVG("Ht (in)") FILTER (Team = 'Nuggets') FROM df
- - ask: Does someone on the Hawks wear 99?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Team = 'Hawks' AND Jersey = 99
- - ask: Is there a column for salary?
    sql: SELECT COUNT(*) > 0 FROM (DESCRIBE df) WHERE column_name ILIKE '%salary%'
- - ask: How many seven-footers are there?
    sql: SELECT COUNT(*) FROM df WHERE "Ht (in)" >= 84
- - ask: mean height in centimetres
    sql: SELECT AVG("Ht (in)") * 2.54 FROM df
- - ask: How many players have guard anywhere in their position?
    sql: SELECT COUNT(*) FROM df WHERE Pos ILIKE '%guard%'
- - ask: How many have a first name and a surname that begin with the same letter?
    sql: SELECT COUNT(*) FROM df WHERE left("First Name", 1) = left("Last Name", 1)
- - ask: What shirt number does Stephen Curry wear?
    sql: SELECT Jersey FROM df WHERE "First Name" = 'Stephen' AND "Last Name" = 'Curry'
- - ask: Who's the shortest player? Full name.
    sql: SELECT "First Name" || ' ' || "Last Name" FROM df ORDER BY "Ht (in)" LIMIT 1
- - ask: Which team goes by DEN?
    sql: SELECT DISTINCT Team FROM df WHERE Abbr = 'DEN'
- - ask: least common position
    sql: SELECT Pos FROM df GROUP BY Pos ORDER BY COUNT(*) LIMIT 1
- - ask: One player has no surname. What's he called?
    sql: SELECT "First Name" FROM df WHERE "Last Name" IS NULL
- - ask: Which three teams are tallest on average?
    sql: SELECT Team FROM df GROUP BY Team ORDER BY AVG("Ht (in)") DESC LIMIT 3
- - ask: the Bucks' shirt numbers, low to high
    sql: SELECT Jersey FROM df WHERE Team = 'Bucks' ORDER BY Jersey
- - ask: What are the 4 greatest heights? I want four different values.
    sql: SELECT DISTINCT "Ht (in)" FROM df ORDER BY "Ht (in)" DESC LIMIT 4
- - ask: First names of everyone called Williams
    sql: SELECT "First Name" FROM df WHERE "Last Name" = 'Williams'
- - ask: Shortest and tallest height per position
    sql: SELECT Pos, MIN("Ht (in)") AS shortest_in, MAX("Ht (in)") AS tallest_in FROM df GROUP BY Pos ORDER BY Pos
- - ask: Who scores the most points?
    say: The roster has names, teams, positions, jersey numbers and heights, but no scoring figures.
