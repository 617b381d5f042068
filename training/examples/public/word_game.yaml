files:
  games.csv:
    public: Stat2Data/WordsWithFriends
    then: |
      df = df.drop(columns=['WinMargin', 'Blanks']).rename(columns={'Points': 'MyPts', 'OppPoints': 'OppPts'})
conversations:
- - ask: Have I ever lost a game?
    sql: SELECT COUNT(*) > 0 FROM df WHERE MyPts < OppPts
- - ask: Do I score more on average when I get the Z?
    sql: SELECT AVG(MyPts) FILTER (Z = 1) > AVG(MyPts) FILTER (Z = 0) FROM df
- - ask: Did I go first in my highest-scoring game?
    sql: SELECT Start = 'first' FROM df ORDER BY MyPts DESC LIMIT 1
- - ask: did i get at least 300 every time
    sql: SELECT bool_and(MyPts >= 300) FROM df
- - ask: What's my win percentage?
    sql: SELECT 100 * AVG((MyPts > OppPts)::INT) FROM df
- - ask: My narrowest victory, in points
    sql: SELECT MIN(MyPts - OppPts) FROM df WHERE MyPts > OppPts
- - ask: In how many games did I draw the J, Q, X and Z all together?
    sql: SELECT COUNT(*) FROM df WHERE J = 1 AND Q = 1 AND X = 1 AND Z = 1
- - ask: What did my opponent get when I had my best score?
    sql: SELECT OppPts FROM df ORDER BY MyPts DESC LIMIT 1
- - ask: highest combined score
    sql: SELECT MAX(MyPts + OppPts) FROM df
- - ask: How many S tiles do I get most often?
    sql: SELECT Ss FROM df GROUP BY Ss ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which kind of start gives me the bigger average margin?
    sql: SELECT Start FROM df GROUP BY Start ORDER BY AVG(MyPts - OppPts) DESC LIMIT 1
- - ask: my five biggest winning margins
    sql: SELECT MyPts - OppPts AS margin FROM df ORDER BY margin DESC LIMIT 5
- - ask: Opponent's 3 lowest scores
    sql: SELECT OppPts FROM df ORDER BY OppPts LIMIT 3
- - ask: List my scores of 500 and up.
    sql: SELECT MyPts FROM df WHERE MyPts >= 500 ORDER BY MyPts DESC
- - ask: Which columns have a one-letter name?
    sql: SELECT column_name FROM (DESCRIBE df) WHERE length(column_name) = 1
- - ask: Average score by number of blanks
    sql: SELECT BlanksNumber, AVG(MyPts) AS avg_points FROM df GROUP BY BlanksNumber ORDER BY BlanksNumber
- - ask: What was my best word?
    say: The table has each game's scores and special tiles, but not the words played.
