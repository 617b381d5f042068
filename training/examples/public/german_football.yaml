files:
  matches.csv:
    public: vcd/Bundesliga
    then: |
      df = df[df.Year >= 2000].rename(columns={'Year': 'Season', 'HomeGoals': 'HG', 'AwayGoals': 'AG'})
      df['Date'] = df['Date'].str[:10]
conversations:
- - ask: Has any match had ten or more goals?
    sql: SELECT COUNT(*) > 0 FROM df WHERE HG + AG >= 10
- - ask: Do home sides win more often than away sides?
    sql: SELECT COUNT(*) FILTER (HG > AG) > COUNT(*) FILTER (AG > HG) FROM df
- - ask: Did Dortmund go unbeaten at home in the 2007 season?
    sql: SELECT bool_and(HG >= AG) FROM df WHERE HomeTeam = 'Borussia Dortmund' AND Season = 2007
- - ask: were any games played in july
    sql: SELECT COUNT(*) > 0 FROM df WHERE month(Date) = 7
- - ask: How many goalless draws?
    sql: SELECT COUNT(*) FROM df WHERE HG = 0 AND AG = 0
- - ask: goals per game
    sql: SELECT AVG(HG + AG) FROM df
  - ask: just for the 2003 season
    sql: SELECT AVG(HG + AG) FROM df WHERE Season = 2003
- - ask: What's the biggest winning margin?
    sql: SELECT MAX(abs(HG - AG)) FROM df
- - ask: How many goals has Wolfsburg scored, home and away together?
    sql: SELECT SUM(CASE WHEN HomeTeam = 'VfL Wolfsburg' THEN HG WHEN AwayTeam = 'VfL Wolfsburg' THEN AG END) FROM df
- - ask: What percent of matches end level?
    sql: SELECT 100 * AVG((HG = AG)::INT) FROM df
- - ask: Which club has the most away wins?
    sql: SELECT AwayTeam FROM df WHERE AG > HG GROUP BY AwayTeam ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Who let in the most goals at their own ground?
    sql: SELECT HomeTeam FROM df GROUP BY HomeTeam ORDER BY SUM(AG) DESC LIMIT 1
- - ask: highest scoring season
    sql: SELECT Season FROM df GROUP BY Season ORDER BY SUM(HG + AG) DESC LIMIT 1
- - ask: What's the most common scoreline?
    sql: SELECT HG || '-' || AG AS score FROM df GROUP BY score ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which clubs played in just one season?
    sql: SELECT HomeTeam FROM df GROUP BY HomeTeam HAVING COUNT(DISTINCT Season) = 1
- - ask: Top 5 goal totals in a single match
    sql: SELECT HG + AG FROM df ORDER BY HG + AG DESC LIMIT 5
- - ask: teams that have scored at least 7 in a home game
    sql: SELECT DISTINCT HomeTeam FROM df WHERE HG >= 7
- - ask: How many did Stuttgart score in each of their last four home games, latest first?
    sql: SELECT HG FROM df WHERE HomeTeam = 'VfB Stuttgart' ORDER BY Date DESC LIMIT 4
- - ask: Home wins, draws and away wins per season
    sql: SELECT Season, COUNT(*) FILTER (HG > AG) AS home_wins, COUNT(*) FILTER (HG = AG) AS draws, COUNT(*) FILTER (HG < AG) AS away_wins FROM df GROUP BY Season ORDER BY Season
- - ask: Which player scored the most?
    say: The table has match scores only, with no goalscorers.
