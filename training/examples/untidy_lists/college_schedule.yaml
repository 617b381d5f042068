files:
  schedule.csv: |
    Date,Opponent,Site,Result,Attendance
    September 5,Dunmore College,Home,W 24-17,"8,412"
    September 12,Upper Sabine,Away,L 21-27 (OT),"14,950"
    September 19,Marlow Tech,Home,W 35-7,"11,206"
    September 26,St. Brendan,Away,W 20-19,—
    October 3,Fort Ansel,Home,L 10-31,"9,033"
    October 10,Kittredge,Away,T 14-14,"6,780"
    October 17,Pine Hollow,Home,W 42-0,"7,655"
    October 31,Coalburg A&M,Away,L 3-16,"18,120"
    November 7,Lake Verity,Home,W 28-25 (OT),"10,318"
    November 14,Osgood,Away,W 17-6,—
    November 21,Tallis University,Neutral,L 38-45,"22,074"
conversations:
- - ask: How many games did the Marlow State Herons win in 1997?
    sql: SELECT COUNT(*) FROM df WHERE Result LIKE 'W%'
- - ask: how many points did the herons put up against marlow tech
    sql: SELECT regexp_extract(Result, '\d+')::INT FROM df WHERE Opponent = 'Marlow Tech'
- - ask: who did marlow state open the 1997 season against
    sql: SELECT Opponent FROM df LIMIT 1
- - ask: Which team did they keep from scoring?
    sql: SELECT Opponent FROM df WHERE TRY_CAST(regexp_extract(Result, '-(\d+)', 1) AS INT) = 0
- - ask: Total points the Herons gave up
    sql: SELECT SUM(TRY_CAST(regexp_extract(Result, '-(\d+)', 1) AS INT)) FROM df
  - ask: and just on the road?
    sql: SELECT SUM(TRY_CAST(regexp_extract(Result, '-(\d+)', 1) AS INT)) FROM df WHERE Site = 'Away'
- - ask: Who gave Marlow State its worst beating?
    sql: SELECT Opponent FROM df ORDER BY TRY_CAST(regexp_extract(Result, '\d+') AS INT) - TRY_CAST(regexp_extract(Result, '-(\d+)', 1) AS INT) LIMIT 1
- - ask: who came next after the tie
    sql: SELECT Opponent FROM df QUALIFY LAG(Result) OVER () LIKE 'T%'
- - ask: Which drew the bigger crowd, Fort Ansel or Lake Verity?
    sql: SELECT Opponent FROM df WHERE Opponent IN ('Fort Ansel', 'Lake Verity') ORDER BY Attendance DESC LIMIT 1
- - ask: Other than Upper Sabine, who took them to overtime?
    sql: SELECT Opponent FROM df WHERE Result LIKE '%OT%' AND Opponent <> 'Upper Sabine'
- - ask: in how many games did they score at least 24
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract(Result, '\d+') AS INT) >= 24
- - ask: Who was the last team the Herons beat that year?
    sql: SELECT last(Opponent) FROM df WHERE Result LIKE 'W%'
- - ask: games with no crowd figure, how many
    sql: SELECT COUNT(*) FROM df WHERE Attendance IS NULL
