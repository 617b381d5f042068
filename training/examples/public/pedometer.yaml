files:
  steps.xlsx:
    public: Stat2Data/WalkTheDogs
    then: |
      df = df.drop(columns='Steps').rename(columns={'Walk': 'WalkedDogs'})
      df['Day'] = df['Day'].map(dict(zip('MTWRFSU', ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'])))
conversations:
- - ask: Did I ever get past 20,000 steps?
    sql: SELECT COUNT(*) > 0 FROM df WHERE StepCount > 20000
- - ask: Do I take more steps on days I walk the dogs?
    sql: SELECT AVG(StepCount) FILTER (WalkedDogs = 1) > AVG(StepCount) FILTER (WalkedDogs = 0) FROM df
- - ask: was it raining on my biggest day for steps
    sql: SELECT Weather = 'rain' FROM df ORDER BY StepCount DESC LIMIT 1
- - ask: Have I taken the dogs out in the cold at all?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Weather = 'cold' AND WalkedDogs = 1
- - ask: How far have I walked altogether, in km?
    sql: SELECT SUM(Miles) * 1.609344 FROM df
- - ask: On how many days did I reach 10k steps?
    sql: SELECT COUNT(*) FROM df WHERE StepCount >= 10000
  - ask: as a percentage?
    sql: SELECT 100 * AVG((StepCount >= 10000)::INT) FROM df
- - ask: calories burned on my lowest step day
    sql: SELECT Kcal FROM df ORDER BY StepCount LIMIT 1
- - ask: How many steps do I take to the mile, overall?
    sql: SELECT SUM(StepCount) / SUM(Miles) FROM df
- - ask: How many days did I log?
    sql: SELECT COUNT(*) FROM df
- - ask: Which day of the week am I laziest?
    sql: |
      -- Assuming "laziest" means the fewest steps on average
      SELECT Day FROM df GROUP BY Day ORDER BY AVG(StepCount) LIMIT 1
- - ask: What weather did I have most often?
    sql: SELECT Weather FROM df GROUP BY Weather ORDER BY COUNT(*) DESC LIMIT 1
- - ask: On what weekday did I burn the most calories in one go?
    sql: SELECT Day FROM df ORDER BY Kcal DESC LIMIT 1
- - ask: my 3 best step counts at the weekend
    sql: SELECT StepCount FROM df WHERE Day IN ('Sat', 'Sun') ORDER BY StepCount DESC LIMIT 3
- - ask: Five shortest distances, not counting zeros
    sql: SELECT Miles FROM df WHERE Miles > 0 ORDER BY Miles LIMIT 5
- - ask: What was the weather on each of my four longest days by steps?
    sql: SELECT Weather FROM df ORDER BY StepCount DESC LIMIT 4
- - ask: Order the weekdays by average miles, highest first.
    sql: SELECT Day FROM df GROUP BY Day ORDER BY AVG(Miles) DESC
- - ask: dog walks by weather
    sql: SELECT Weather, SUM(WalkedDogs) AS dog_walks FROM df GROUP BY Weather ORDER BY dog_walks DESC
- - ask: How many steps did I do in March?
    say: The log has the day of the week but no dates, so I can't pick out March.
