files:
  pitches.csv:
    public: Stat2Data/Kershaw
    then: |
      df = df[['Time', 'Inning', 'Batter', 'BatterHand', 'PitchType', 'StartSpeed', 'EndSpeed', 'Swing', 'Outcome']].rename(columns={'StartSpeed': 'StartMph', 'EndSpeed': 'EndMph'})
meanings:
  df:
    PitchType: FF fastball, SL slider, CU curveball, CH changeup
conversations:
- - ask: Did he ever hit 96 mph?
    sql: SELECT COUNT(*) > 0 FROM df WHERE StartMph >= 96
- - ask: Do batters swing at sliders more often than at fastballs, as a rate?
    sql: SELECT AVG((Swing = 'Yes')::INT) FILTER (PitchType = 'SL') > AVG((Swing = 'Yes')::INT) FILTER (PitchType = 'FF') FROM df
- - ask: Was the slowest pitch a curveball?
    sql: SELECT PitchType = 'CU' FROM df ORDER BY StartMph LIMIT 1
- - ask: does the ball always slow down on its way to the plate
    sql: SELECT bool_and(EndMph < StartMph) FROM df
- - ask: How many changeups did left-handers see?
    sql: SELECT COUNT(*) FROM df WHERE PitchType = 'CH' AND BatterHand = 'L'
- - ask: Average fastball release speed in km/h
    sql: SELECT AVG(StartMph) * 1.609344 FROM df WHERE PitchType = 'FF'
- - ask: how many different hitters did he face
    sql: SELECT COUNT(DISTINCT Batter) FROM df
- - ask: What's the most speed any pitch lost?
    sql: SELECT MAX(StartMph - EndMph) FROM df
- - ask: Number of pitches whose outcome begins with "In play"
    sql: SELECT COUNT(*) FROM df WHERE Outcome ILIKE 'In play%'
- - ask: Who faced the last pitch of the season?
    sql: SELECT Batter FROM df ORDER BY Time DESC LIMIT 1
- - ask: Which pitch does he throw least?
    sql: SELECT PitchType FROM df GROUP BY PitchType ORDER BY COUNT(*) LIMIT 1
- - ask: In which inning are his fastballs quickest on average?
    sql: SELECT Inning FROM df WHERE PitchType = 'FF' GROUP BY Inning ORDER BY AVG(StartMph) DESC LIMIT 1
- - ask: usual outcome when the batter swings
    sql: SELECT Outcome FROM df WHERE Swing = 'Yes' GROUP BY Outcome ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which two batters saw the most pitches?
    sql: SELECT Batter FROM df GROUP BY Batter ORDER BY COUNT(*) DESC LIMIT 2
- - ask: Release speeds of the first five pitches he threw
    sql: SELECT StartMph FROM df ORDER BY Time LIMIT 5
- - ask: 3 fastest unique slider speeds
    sql: SELECT DISTINCT StartMph FROM df WHERE PitchType = 'SL' ORDER BY StartMph DESC LIMIT 3
- - ask: Which outcomes contain the word strike?
    sql: SELECT DISTINCT Outcome FROM df WHERE Outcome ILIKE '%strike%'
- - ask: Pitch mix in percent
    sql: SELECT PitchType, 100 * COUNT(*) / SUM(COUNT(*)) OVER () AS percent FROM df GROUP BY PitchType ORDER BY percent DESC
- - ask: What's the average spin rate on his curveball?
    say: Spin rate isn't in the data, which measures only each pitch's start and end speed.
