files:
  tarnside_mile.csv: |
    Mark,Athlete,Year,Meeting,Track
    4:41.6,Alf Penhale,1924,Whit Monday Sports,Tarnside
    4:36.0,Cyril Oakden,1929,County Championships,Brigholme
    4:33.8,Cyril Oakden,1931,Police Gala,Eskby
    4:27.4,Wilf Marchant,1938,County Championships,Brigholme
    4:22.9,Denis Thorley,1952,Floodlit Open,Castle Ayre
    4:15.5,Ian Rudge,1959,Whit Monday Sports,Tarnside
    4:13.1,Ian Rudge,1961,Northern League,Eskby
    4:11.7,Ian Rudge,1962,County Championships,Brigholme
    4:07.2,Kofi Darnell,1978,Floodlit Open,Castle Ayre
    4:04.9,Stuart Lyle,1986,Northern League,Tarnside
    4:01.3,Yusuf Warsame,2004,Festival of Miles,Port Leven
    3:58.8,Theo Brandt,2019,Festival of Miles,Port Leven
conversations:
- - ask: Who holds the Tarnside Harriers mile record now?
    sql: SELECT Athlete FROM df ORDER BY Year DESC LIMIT 1
- - ask: How many of the records were run at Tarnside?
    sql: SELECT COUNT(*) FROM df WHERE Track = 'Tarnside'
- - ask: how many different men have held the tarnside record
    sql: SELECT COUNT(DISTINCT Athlete) FROM df
- - ask: whose record did kofi darnell break
    sql: SELECT Athlete FROM df QUALIFY LEAD(Athlete) OVER () = 'Kofi Darnell'
- - ask: What's Wilf Marchant's time in seconds?
    sql: SELECT split_part(Mark, ':', 1)::INT * 60 + split_part(Mark, ':', 2)::DOUBLE FROM df WHERE Athlete = 'Wilf Marchant'
- - ask: How many seconds quicker was Lyle than Thorley?
    sql: |
      WITH t AS (SELECT Athlete, split_part(Mark, ':', 1)::INT * 60 + split_part(Mark, ':', 2)::DOUBLE AS s FROM df)
      SELECT (SELECT s FROM t WHERE Athlete = 'Denis Thorley') - (SELECT s FROM t WHERE Athlete = 'Stuart Lyle')
- - ask: when did a Harrier first go under four minutes
    sql: SELECT MIN(Year) FROM df WHERE TRY_CAST(split_part(Mark, ':', 1) AS INT) < 4
- - ask: Number of times faster than 4:15
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(split_part(Mark, ':', 1) AS INT) * 60 + TRY_CAST(split_part(Mark, ':', 2) AS DOUBLE) < 4 * 60 + 15
- - ask: Who lowered the club record most often?
    sql: SELECT Athlete FROM df GROUP BY Athlete ORDER BY COUNT(*) DESC LIMIT 1
  - ask: what was his best
    sql: SELECT Mark FROM df WHERE Athlete = 'Ian Rudge' ORDER BY Year DESC LIMIT 1
- - ask: Who set his record at the same event as Denis Thorley?
    sql: SELECT Athlete FROM df WHERE Meeting = (SELECT Meeting FROM df WHERE Athlete = 'Denis Thorley') AND Athlete <> 'Denis Thorley'
- - ask: for how many years did the 4:04.9 stand
    sql: SELECT LEAD(Year) OVER () - Year FROM df QUALIFY Mark = '4:04.9'
- - ask: What was the Tarnside Harriers record in 1970?
    sql: SELECT Mark FROM df WHERE Year <= 1970 ORDER BY Year DESC LIMIT 1
