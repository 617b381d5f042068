files:
  data.csv: |
    Bell,Nickname,Note,Weight,Year cast,Founder,Given by
    Treble,Little Joan,F#,231 kg,1952,Garland & Sons,The ringers
    2nd,Patience,E,248 kg,1952,Garland & Sons,Mothers' Union
    3rd,Harvest,D,290 kg,1887,J. Tolley,Lady Penrith
    4th,Gabriel,C#,322 kg,c. 1610,Unknown,—
    5th,The Widow,B,405 kg,1724,Abel Rudd,Anne Sayer
    6th,Jubilee,A,488 kg,1887,J. Tolley,Town of Elmstow
    7th,Curfew,G,610 kg,c. 1480,Unknown,—
    8th,St Wenna,F#,742 kg,1724 (recast 1952),Abel Rudd,Wool merchants
    9th,Old Tom,E,"1,016 kg",1698,W. Purdy,Sir Thomas Elm
    Tenor,Great Wenna,D,"1,427 kg",1761 (recast 1887),Abel Rudd,Town of Elmstow
    Sanctus,Ting-Tang,A,38 kg,1803,R. Mear,The vicar
conversations:
- - ask: How many bells hang in St Wenna's, Elmstow?
    sql: SELECT COUNT(*) FROM df
- - ask: how heavy is the one they call st wenna
    sql: SELECT Weight FROM df WHERE Nickname = 'St Wenna'
- - ask: What's the name of the oldest bell at Elmstow?
    sql: SELECT Nickname FROM df ORDER BY regexp_extract("Year cast", '\d+')::INT LIMIT 1
- - ask: Which ones did the town of Elmstow pay for?
    sql: SELECT Nickname FROM df WHERE "Given by" = 'Town of Elmstow'
- - ask: how many were first made in the 1700s
    sql: SELECT COUNT(*) FROM df WHERE regexp_extract("Year cast", '\d+')::INT BETWEEN 1700 AND 1799
- - ask: When was the tenor melted down and made again?
    sql: SELECT regexp_extract("Year cast", 'recast (\d+)', 1)::INT FROM df WHERE Bell = 'Tenor'
- - ask: What do all the Elmstow bells weigh together?
    sql: SELECT SUM(Weight) FROM df
- - ask: heaviest other than Great Wenna
    sql: SELECT Nickname FROM df WHERE Nickname <> 'Great Wenna' ORDER BY Weight DESC LIMIT 1
- - ask: Which bell sounds the same note as Patience?
    sql: SELECT Nickname FROM df WHERE Note = (SELECT Note FROM df WHERE Nickname = 'Patience') AND Nickname <> 'Patience'
- - ask: which is older, gabriel or old tom
    sql: SELECT Nickname FROM df WHERE Nickname IN ('Gabriel', 'Old Tom') ORDER BY regexp_extract("Year cast", '\d+')::INT LIMIT 1
  - ask: by how many years?
    sql: SELECT MAX(regexp_extract("Year cast", '\d+')::INT) - MIN(regexp_extract("Year cast", '\d+')::INT) FROM df WHERE Nickname IN ('Gabriel', 'Old Tom')
- - ask: Who made the bell that comes before Curfew?
    sql: SELECT Founder FROM df QUALIFY LEAD(Nickname) OVER () = 'Curfew'
- - ask: For how many is no donor named?
    sql: SELECT COUNT(*) FROM df WHERE "Given by" = '—'
