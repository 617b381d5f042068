files:
  career.csv: |
    Season,Team,Passenger,Races,Wins,Podiums,Pts,Pos.
    2008,Privateer,Colm Devlin,9,0,0,31,12th
    2009,Brock Racing,Anja Verhulst,10,0,2,74,7th
    2010,Brock Racing,Anja Verhulst,10,1,4,118,3rd
    2011,Brock Racing,Piet Maas,2,0,0,0,NC
    2012,Kestrel-Oda,Piet Maas,12,3,7,176,2nd
    2013,Kestrel-Oda,Piet Maas,12,6,10,231,1st
    2014,Kestrel-Oda,Lotte Verhulst,11,2,5,140,4th
    2015,Verhulst Motorsport,Lotte Verhulst,12,0,1,58,11th
    2016,Verhulst Motorsport,Sean Garrity,12,4,9,204,1st
    2017,Verhulst Motorsport,Sean Garrity,8,1,3,87,9th
    Career,,,98,17,41,1119,
conversations:
- - ask: How many races did Joris Verhulst win?
    sql: SELECT SUM(Wins) FROM df WHERE Season <> 'Career'
- - ask: in how many seasons did verhulst win a race
    sql: SELECT COUNT(*) FROM df WHERE Wins > 0 AND Season <> 'Career'
- - ask: Which years did Anja Verhulst ride with him?
    sql: SELECT Season FROM df WHERE Passenger = 'Anja Verhulst'
- - ask: When was Joris champion?
    sql: SELECT Season FROM df WHERE "Pos." = '1st'
- - ask: his highest scoring year
    sql: SELECT Season FROM df WHERE Season <> 'Career' ORDER BY Pts DESC LIMIT 1
- - ask: How often did Verhulst end the year in the top five?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract("Pos.", '\d+') AS INT) <= 5
- - ask: What's the lowest he was ever placed?
    sql: SELECT "Pos." FROM df ORDER BY TRY_CAST(regexp_extract("Pos.", '\d+') AS INT) DESC LIMIT 1
- - ask: podiums with Verhulst Motorsport
    sql: SELECT SUM(Podiums) FROM df WHERE Team = 'Verhulst Motorsport'
- - ask: Where did Joris Verhulst go after Brock Racing?
    sql: SELECT Team FROM df QUALIFY LAG(Team) OVER () = 'Brock Racing' AND Team <> 'Brock Racing'
- - ask: what was verhulst's final season
    sql: SELECT MAX(Season) FROM df WHERE Season <> 'Career'
- - ask: How many places did he climb from 2008 to 2009?
    sql: SELECT (SELECT regexp_extract("Pos.", '\d+')::INT FROM df WHERE Season = '2008') - (SELECT regexp_extract("Pos.", '\d+')::INT FROM df WHERE Season = '2009')
- - ask: How many seasons did he have with Piet Maas?
    sql: SELECT COUNT(*) FROM df WHERE Passenger = 'Piet Maas'
  - ask: and how many races
    sql: SELECT SUM(Races) FROM df WHERE Passenger = 'Piet Maas'
