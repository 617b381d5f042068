files:
  hurricanes.csv:
    public: DAAG/hurricNamed
    then: |
      df = df[['Name', 'Year', 'LF.WindsMPH', 'LF.PressureMB', 'LF.times', 'BaseDamage', 'AffectedStates', 'firstLF', 'deaths', 'mf']].rename(columns={'BaseDamage': 'Damage.MUSD'})
meanings:
  df:
    LF.times: number of landfalls
    mf: whether the name is male or female
conversations:
- - ask: Did any of them hit both Florida and Louisiana?
    sql: SELECT COUNT(*) > 0 FROM df WHERE list_contains(items(AffectedStates), 'FL') AND list_contains(items(AffectedStates), 'LA')
- - ask: Are storms with women's names deadlier on average?
    sql: SELECT AVG(deaths) FILTER (mf = 'f') > AVG(deaths) FILTER (mf = 'm') FROM df
- - ask: Did the windiest hurricane come before 1960?
    sql: SELECT Year < 1960 FROM df ORDER BY "LF.WindsMPH" DESC LIMIT 1
- - ask: has one ever come ashore in December
    sql: SELECT COUNT(*) > 0 FROM df WHERE month(firstLF) = 12
- - ask: How many struck Texas?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(AffectedStates), 'TX')
- - ask: Total damage in billions of dollars
    sql: SELECT SUM("Damage.MUSD") / 1000 FROM df
- - ask: How many different states have been affected?
    sql: SELECT COUNT(DISTINCT state) FROM (SELECT UNNEST(items(AffectedStates)) AS state FROM df)
- - ask: What was the wind speed of the storm that killed the most?
    sql: SELECT "LF.WindsMPH" FROM df ORDER BY deaths DESC LIMIT 1
- - ask: how many made landfall more than once
    sql: SELECT COUNT(*) FROM df WHERE "LF.times" > 1
- - ask: Which hurricane had the lowest pressure?
    sql: SELECT Name FROM df ORDER BY "LF.PressureMB" LIMIT 1
- - ask: Which state gets hit most?
    sql: SELECT state FROM (SELECT UNNEST(items(AffectedStates)) AS state FROM df) GROUP BY state ORDER BY COUNT(*) DESC LIMIT 1
- - ask: second costliest storm?
    sql: SELECT Name FROM df ORDER BY "Damage.MUSD" DESC LIMIT 1 OFFSET 1
- - ask: What was the worst year?
    sql: |
      -- Assuming "worst" means the most deaths
      SELECT Year FROM df GROUP BY Year ORDER BY SUM(deaths) DESC LIMIT 1
- - ask: Which names have been used more than once?
    sql: SELECT Name FROM df GROUP BY Name HAVING COUNT(*) > 1
- - ask: List the hurricanes of 2005.
    sql: SELECT Name FROM df WHERE Year = 2005
- - ask: The 4 lowest pressures at landfall
    sql: SELECT "LF.PressureMB" FROM df ORDER BY "LF.PressureMB" LIMIT 4
- - ask: deaths in the three most recent storms
    sql: SELECT deaths FROM df ORDER BY firstLF DESC LIMIT 3
- - ask: Count them by month of first landfall.
    sql: SELECT month(firstLF) AS month, COUNT(*) AS hurricanes FROM df GROUP BY month ORDER BY month
- - ask: How many people were evacuated for Katrina?
    say: Evacuations aren't recorded here. The table covers winds, pressure, damage, states and deaths.
