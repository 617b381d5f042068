files:
  standings.csv: |
    Pos,Team,Pld,W,D,L,Goals,Pts,Notes
    1,Varn Wolves (C),18,14,2,2,61:22,44,Promoted
    2,Lindau Bay,18,12,3,3,55:27,39,Play-off
    3,HC Torva,18,11,2,5,63:35,35,Play-off
    4,Mirefield,18,8,5,5,40:33,29,
    5,Oster Kings,18,8,3,7,38:38,27,
    6,Redwater,18,6,5,7,31:36,23,
    7,Sankt Alben,18,5,3,10,34:49,18,
    8,Polar Dock,18,4,4,10,25:44,16,
    9,Greyhaven (R),18,3,3,12,28:58,12,Relegated
    10,Tellin Stars (R),18,2,4,12,19:52,10,Relegated
conversations:
- - ask: Which team finished just above Redwater?
    sql: SELECT Team FROM df QUALIFY LEAD(Team) OVER () = 'Redwater'
- - ask: who scored the most goals
    sql: SELECT Team FROM df ORDER BY split_part(Goals, ':', 1)::INT DESC LIMIT 1
  - ask: and who let in the most?
    sql: SELECT Team FROM df ORDER BY split_part(Goals, ':', 2)::INT DESC LIMIT 1
- - ask: What is Lindau Bay's goal difference?
    sql: SELECT split_part(Goals, ':', 1)::INT - split_part(Goals, ':', 2)::INT FROM df WHERE Team = 'Lindau Bay'
- - ask: which club won as many games as Mirefield
    sql: SELECT Team FROM df WHERE W = (SELECT W FROM df WHERE Team = 'Mirefield') AND Team <> 'Mirefield'
- - ask: By how many points did the top team finish clear of second?
    sql: SELECT (SELECT Pts FROM df WHERE Pos = 1) - (SELECT Pts FROM df WHERE Pos = 2)
- - ask: Who went down along with Greyhaven?
    sql: SELECT Team FROM df WHERE Notes = 'Relegated' AND Team NOT LIKE 'Greyhaven%'
- - ask: number of teams that lost more than they won
    sql: SELECT COUNT(*) FROM df WHERE L > W
- - ask: bottom of the table?
    sql: SELECT Team FROM df ORDER BY Pos DESC LIMIT 1
- - ask: Did anybody get through the season unbeaten?
    sql: SELECT COUNT(*) > 0 FROM df WHERE L = 0
- - ask: How many sides have at least 27 points?
    sql: SELECT COUNT(*) FROM df WHERE Pts >= 27
- - ask: how many points did the Varn Wolves get
    sql: SELECT Pts FROM df WHERE Team = 'Varn Wolves (C)'
- - ask: Name the teams with the most draws.
    sql: SELECT Team FROM df WHERE D = (SELECT MAX(D) FROM df)
