files:
  bakers.csv:
    public: bakeoff/bakers
    then: |
      df = df[['series', 'baker_full', 'age', 'occupation', 'hometown', 'technical_winner', 'total_episodes_appeared', 'series_winner']]
      df.columns = ['Series', 'Baker', 'Age', 'Occupation', 'Hometown', 'TechWins', 'Eps', 'Champion']
conversations:
- - ask: Has a teenager ever won the show?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Champion = 1 AND Age < 20
- - ask: Did every series have exactly one winner?
    sql: SELECT bool_and(winners = 1) FROM (SELECT SUM(Champion) AS winners FROM df GROUP BY Series)
- - ask: Are the winners younger than the rest on average?
    sql: SELECT AVG(Age) FILTER (Champion = 1) < AVG(Age) FILTER (Champion = 0) FROM df
- - ask: did the oldest contestant last more than 5 episodes
    sql: SELECT Eps > 5 FROM df ORDER BY Age DESC LIMIT 1
- - ask: How many bakers never won a technical?
    sql: SELECT COUNT(*) FROM df WHERE TechWins = 0
- - ask: How many are students of some kind?
    sql: SELECT COUNT(*) FROM df WHERE Occupation ILIKE '%student%'
- - ask: age gap between the oldest and youngest champion
    sql: SELECT MAX(Age) - MIN(Age) FROM df WHERE Champion = 1
- - ask: How old was the series 4 winner?
    sql: SELECT Age FROM df WHERE Series = 4 AND Champion = 1
- - ask: What proportion went home after a single episode?
    sql: SELECT AVG((Eps = 1)::INT) FROM df
- - ask: Who won series six?
    sql: SELECT Baker FROM df WHERE Series = 6 AND Champion = 1
- - ask: What did the oldest baker do for a living?
    sql: SELECT Occupation FROM df ORDER BY Age DESC LIMIT 1
- - ask: Whose job title is the longest?
    sql: SELECT Baker FROM df ORDER BY length(Occupation) DESC LIMIT 1
- - ask: Which series had the youngest line-up on average?
    sql: SELECT Series FROM df GROUP BY Series ORDER BY AVG(Age) LIMIT 1
- - ask: who has the most technical challenge victories
    sql: SELECT Baker FROM df ORDER BY TechWins DESC LIMIT 1
- - ask: List all the champions in series order.
    sql: SELECT Baker FROM df WHERE Champion = 1 ORDER BY Series
- - ask: Bakers whose name starts with K
    sql: SELECT Baker FROM df WHERE Baker LIKE 'K%'
- - ask: What are the 5 lowest ages? Keep duplicates.
    sql: SELECT Age FROM df ORDER BY Age LIMIT 5
- - ask: which series had more than 12 contestants?
    sql: SELECT Series FROM df GROUP BY Series HAVING COUNT(*) > 12 ORDER BY Series
- - ask: Number of bakers in each series
    sql: SELECT Series, COUNT(*) AS bakers FROM df GROUP BY Series ORDER BY Series
- - ask: How many viewers watched the series 5 final?
    say: This table is about the bakers and has no viewing figures.
