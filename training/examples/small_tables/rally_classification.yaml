files:
  rally.csv: |
    Pos,No,Driver,Team,Laps,Time/Retired,Grid,Points
    1,7,Enzo Marchal,Falcon,42,1:12:08.4,3,10
    2,2,Tom Ridley,Apex,42,+4.7,1,8
    3,8,Kai Lindqvist,Falcon,42,+19.2,6,6
    4,15,Pablo Iriarte,Corsa Blu,42,+41.0,2,5
    5,21,Hugo Baert,Redline,41,+1 lap,11,4
    6,3,Sean Mulvey,Apex,41,+1 lap,5,3
    7,30,Ari Kovac,Privateer,40,+2 laps,12,2
    8,16,Nico Sartori,Corsa Blu,39,+3 laps,9,1
    Ret,22,Will Denham,Redline,27,Engine,4,
    Ret,11,Jan Novy,Vektor,18,Gearbox,8,
    Ret,12,Max Auer,Vektor,9,Engine,10,
    Ret,31,Leo Prado,Privateer,0,Collision,7,
conversations:
- - ask: How many cars failed to finish?
    sql: SELECT COUNT(*) FROM df WHERE Pos = 'Ret'
  - ask: most common reason?
    sql: SELECT "Time/Retired" FROM df WHERE Pos = 'Ret' GROUP BY "Time/Retired" ORDER BY COUNT(*) DESC LIMIT 1
- - ask: who started on pole
    sql: SELECT Driver FROM df WHERE Grid = 1
- - ask: Who made up the most places from the start?
    sql: SELECT Driver FROM df WHERE Pos <> 'Ret' ORDER BY Grid - Pos::INT DESC LIMIT 1
- - ask: Who is Hugo Baert's teammate?
    sql: SELECT Driver FROM df WHERE Team = (SELECT Team FROM df WHERE Driver = 'Hugo Baert') AND Driver <> 'Hugo Baert'
- - ask: how many did the full distance
    sql: SELECT COUNT(*) FROM df WHERE Laps = (SELECT MAX(Laps) FROM df)
- - ask: Which driver came home one place ahead of Ari Kovac?
    sql: SELECT Driver FROM df QUALIFY LEAD(Driver) OVER () = 'Ari Kovac'
- - ask: Which team lost both its cars?
    sql: SELECT Team FROM df WHERE Pos = 'Ret' GROUP BY Team HAVING COUNT(*) = 2
- - ask: first to drop out
    sql: SELECT Driver FROM df WHERE Pos = 'Ret' ORDER BY Laps LIMIT 1
- - ask: How many seconds behind the winner was Kai Lindqvist?
    sql: SELECT "Time/Retired"::DOUBLE FROM df WHERE Driver = 'Kai Lindqvist'
- - ask: points haul for Apex
    sql: SELECT SUM(Points) FROM df WHERE Team = 'Apex'
- - ask: Besides Will Denham, whose engine gave up?
    sql: SELECT Driver FROM df WHERE "Time/Retired" = 'Engine' AND Driver <> 'Will Denham'
- - ask: Who's at the very bottom of the sheet?
    python: answer = df['Driver'].iloc[-1]
