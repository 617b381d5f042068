files:
  results.csv:
    rows: 112
    columns:
      MatchDate: pd.Series(pd.date_range('2024-09-01', periods=28, freq='7D').repeat(4))
      Home: pd.Series([a for a in ['Anchor FC', 'Bell Rovers', 'Cobden', 'Dyers Arms', 'Elm Park', 'Foundry', 'Glebe United', 'Holt Town'] for _ in range(14)])
      Away: pd.Series([b for a in df.Home.unique() for b in df.Home.unique() if a != b] * 2).iloc[[i // 14 * 7 + i % 7 for i in range(112)]].values
      HG: rng.poisson(1.9, n)
      AG: rng.poisson(1.4, n)
      Crowd: skewed(70, 0)
      Ref: pick('Okafor', 'Lindqvist', 'Pryce', 'Amato')
      Cards: rng.poisson(2.5, n)
    then: df[['Home', 'Away']] = df[['Home', 'Away']].sample(frac=1, random_state=3).values
conversations:
- - ask: goals per game this season
    sql: SELECT AVG(HG + AG) FROM df
- - ask: How many matches ended level?
    sql: SELECT COUNT(*) FROM df WHERE HG = AG
  - ask: how many of those were goalless
    sql: SELECT COUNT(*) FROM df WHERE HG = 0 AND AG = 0
- - ask: >-
      Build the league table: 3 points for a win, 1 for a draw.
    sql: SELECT team, SUM(CASE WHEN diff > 0 THEN 3 WHEN diff = 0 THEN 1 ELSE 0 END) AS points FROM (SELECT Home AS team, HG - AG AS diff FROM df UNION ALL SELECT Away, AG - HG FROM df) GROUP BY team ORDER BY points DESC, SUM(diff) DESC
- - ask: How many goals did Cobden score, home and away?
    sql: SELECT SUM(CASE WHEN Home = 'Cobden' THEN HG ELSE AG END) FROM df WHERE 'Cobden' IN (Home, Away)
  - ask: and let in?
    sql: SELECT SUM(CASE WHEN Home = 'Cobden' THEN AG ELSE HG END) FROM df WHERE 'Cobden' IN (Home, Away)
- - ask: What percentage of games does the home side win?
    sql: SELECT 100 * AVG((HG > AG)::INT) FROM df
- - ask: Who's the strictest referee?
    sql: |
      -- Assuming "strictest" means most cards per match
      SELECT Ref FROM df GROUP BY Ref ORDER BY AVG(Cards) DESC LIMIT 1
- - ask: Who was top scorer?
    say: The results give each team's goals but no players, so I can't name a top scorer. I can tell you which team scored most.
- - ask: Which team scored the most over the season?
    sql: SELECT team FROM (SELECT Home AS team, HG AS goals FROM df UNION ALL SELECT Away, AG FROM df) GROUP BY team ORDER BY SUM(goals) DESC LIMIT 1
- - ask: Did Foundry go unbeaten at home?
    sql: SELECT bool_and(HG >= AG) FROM df WHERE Home = 'Foundry'
- - ask: biggest winning margin
    sql: SELECT MAX(ABS(HG - AG)) FROM df
- - ask: Which sides won away at Elm Park?
    sql: SELECT DISTINCT Away FROM df WHERE Home = 'Elm Park' AND AG > HG
- - ask: Who draws the biggest average gate at their own ground?
    sql: SELECT Home FROM df GROUP BY Home ORDER BY AVG(Crowd) DESC LIMIT 1
- - ask: Show all the meetings between Anchor and Holt Town
    sql: SELECT * FROM df WHERE Home IN ('Anchor FC', 'Holt Town') AND Away IN ('Anchor FC', 'Holt Town') ORDER BY MatchDate
- - ask: Was there a game with ten or more goals?
    sql: SELECT MAX(HG + AG) >= 10 FROM df
- - ask: clean sheets for Bell Rovers
    sql: SELECT COUNT(*) FROM df WHERE (Home = 'Bell Rovers' AND AG = 0) OR (Away = 'Bell Rovers' AND HG = 0)
- - ask: Did Pryce ever take charge of a Dyers Arms match?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Ref = 'Pryce' AND 'Dyers Arms' IN (Home, Away)
- - ask: Total spectators in December?
    sql: SELECT SUM(Crowd) FROM df WHERE month(MatchDate) = 12
- - ask: did both teams score in most games
    sql: SELECT AVG((HG > 0 AND AG > 0)::INT) > 0.5 FROM df
