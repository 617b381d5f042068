files:
  games.csv: |
    Year,Title,Genre,Platform(s),Publisher,Score
    2003,Moss Runner,Platformer,PC,Self-published,68/100
    2005,Tin Harbour,Strategy,"PC, Mac",Bluefen,74/100
    2006,Moss Runner 2,Platformer,"PC, PS2",Bluefen,81/100
    2009,Lantern Deep,Adventure,"PC, Wii",Orrery,88/100
    2011,Gravel Kings,Racing,"PS3, Xbox 360",Orrery,59/100
    2011,Pocket Orchard,Puzzle,iOS,Self-published,77/100
    2014,Tin Harbour II,Strategy,"PC, Mac, Linux",Bluefen,83/100
    2017,Hollow Post,Adventure,"PC, PS4, Switch, Mac",Northlight,91/100
    2020,Kite Season,Puzzle,"Switch, iOS",Northlight,72/100
    2023,Moss Runner Returns,Platformer,"PC, Switch",Northlight,79/100
conversations:
- - ask: best reviewed game?
    slip: SELECT Title FROM df ORDER BY Score::INT DESC LIMIT 1
    sql: SELECT Title FROM df ORDER BY split_part(Score, '/', 1)::INT DESC LIMIT 1
- - ask: How many of their games came out on Mac?
    sql: SELECT COUNT(*) FROM df WHERE "Platform(s)" LIKE '%Mac%'
- - ask: Which titles never got a PC version?
    sql: SELECT Title FROM df WHERE "Platform(s)" NOT LIKE '%PC%'
- - ask: what did they release right before Hollow Post
    sql: SELECT Title FROM df QUALIFY LEAD(Title) OVER () = 'Hollow Post'
- - ask: Which game came out the same year as Gravel Kings?
    sql: SELECT Title FROM df WHERE Year = (SELECT Year FROM df WHERE Title = 'Gravel Kings') AND Title <> 'Gravel Kings'
- - ask: How many years separate Tin Harbour and Tin Harbour II?
    sql: SELECT MAX(Year) - MIN(Year) FROM df WHERE Title IN ('Tin Harbour', 'Tin Harbour II')
- - ask: the game that's on the most systems
    sql: SELECT Title FROM df ORDER BY len(items("Platform(s)")) DESC LIMIT 1
- - ask: Count the games rated 80 or better.
    sql: SELECT COUNT(*) FROM df WHERE split_part(Score, '/', 1)::INT >= 80
  - ask: which of them is oldest?
    sql: SELECT Title FROM df WHERE split_part(Score, '/', 1)::INT >= 80 ORDER BY Year LIMIT 1
- - ask: Besides Kite Season, what puzzle game did they make?
    sql: SELECT Title FROM df WHERE Genre = 'Puzzle' AND Title <> 'Kite Season'
- - ask: how many different genres have they tried
    sql: SELECT COUNT(DISTINCT Genre) FROM df
- - ask: What was the first thing Bluefen put out for them?
    sql: SELECT Title FROM df WHERE Publisher = 'Bluefen' ORDER BY Year LIMIT 1
- - ask: How many points higher did Lantern Deep score than Pocket Orchard?
    sql: SELECT (SELECT split_part(Score, '/', 1)::INT FROM df WHERE Title = 'Lantern Deep') - (SELECT split_part(Score, '/', 1)::INT FROM df WHERE Title = 'Pocket Orchard')
