files:
  bouts.csv: |
    No.,Res.,Record,Opponent,Method,Round,Date,Location
    1,Win,1–0,Ray Colley,KO,2 (4),2015-03-14,"Leeds, England"
    2,Win,2–0,Milos Petrak,Decision (unanimous),4 (4),2015-07-04,"Hull, England"
    3,Win,3–0,Danny Shore,TKO,3 (6),2015-11-21,"Leeds, England"
    4,Loss,3–1,Abel Nkosi,Decision (split),6 (6),2016-04-09,"Cardiff, Wales"
    5,Win,4–1,Joe Tandy,KO,1 (6),2016-10-15,"Glasgow, Scotland"
    6,Draw,4–1–1,Luis Ferrer,Decision (majority),8 (8),2017-03-25,"Bilbao, Spain"
    7,Win,5–1–1,Abel Nkosi,TKO,7 (10),2017-12-02,"Leeds, England"
    8,Win,6–1–1,Karl Weiss,Decision (unanimous),10 (10),2018-06-16,"Bremen, Germany"
    9,Loss,6–2–1,Omar Reyes,KO,5 (12),2019-02-23,"London, England"
    10,Win,7–2–1,Finn Docherty,TKO,4 (8),2019-09-07,"Glasgow, Scotland"
conversations:
- - ask: Who handed him his first defeat?
    sql: SELECT Opponent FROM df WHERE "Res." = 'Loss' ORDER BY Date LIMIT 1
- - ask: how many wins by knockout, technical ones too
    sql: SELECT COUNT(*) FROM df WHERE "Res." = 'Win' AND Method IN ('KO', 'TKO')
- - ask: How many bouts went to the judges?
    sql: SELECT COUNT(*) FROM df WHERE Method LIKE 'Decision%'
- - ask: Who was his next opponent after the draw?
    sql: SELECT Opponent FROM df QUALIFY LAG("Res.") OVER () = 'Draw'
- - ask: whom did he stop in the first round
    sql: SELECT Opponent FROM df WHERE "Res." = 'Win' AND split_part(Round, ' ', 1)::INT = 1
- - ask: How many rounds has he boxed in all?
    sql: |
      -- Assuming the figure in brackets is the scheduled length, and the other is the round in which the bout ended
      SELECT SUM(split_part(Round, ' ', 1)::INT) FROM df
- - ask: how many fights were outside England
    sql: SELECT COUNT(*) FROM df WHERE Location NOT LIKE '%England'
- - ask: What was his record going into the Omar Reyes fight?
    sql: SELECT Record FROM df QUALIFY LEAD(Opponent) OVER () = 'Omar Reyes'
- - ask: How many fights did he win before he first lost?
    sql: SELECT COUNT(*) FROM df WHERE "Res." = 'Win' AND Date < (SELECT MIN(Date) FROM df WHERE "Res." = 'Loss')
- - ask: days between the two Nkosi fights
    sql: SELECT date_diff('day', MIN(Date), MAX(Date)) FROM df WHERE Opponent = 'Abel Nkosi'
- - ask: Did he win his most recent bout?
    sql: SELECT "Res." = 'Win' FROM df ORDER BY Date DESC LIMIT 1
- - ask: which year was he busiest
    sql: SELECT year(Date) AS year FROM df GROUP BY year ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Who else did he meet in the city where he fought Joe Tandy?
    sql: SELECT Opponent FROM df WHERE Location = (SELECT Location FROM df WHERE Opponent = 'Joe Tandy') AND Opponent <> 'Joe Tandy'
