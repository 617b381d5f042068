files:
  draft.csv: |
    Round,Pick,Player,Pos.,Nationality,Previous team (league)
    1,7,Marek Dolan,C,Czechia,Brava Steel (CJL)
    2,38,Tyler Roake,D,Canada,Fort Ames Bison (WJL)
    2,51,Onni Salo,G,Finland,Kemi Ice (FJL)
    3,69,Brett Lacey,LW,United States,Dunlap College (NCL)
    4,100,Sam Thibault,D,Canada,Laval Nord (QJL)
    4,112,Viktor Ahl,RW,Sweden,Norrby IK (SJL)
    5,131,Cody Marsh,C,Canada,Fort Ames Bison (WJL)
    6,162,Eli Stroud,D,United States,Pinecrest Academy (HS)
    7,193,Aleksi Rinta,C,Finland,Oulu Bears (FJL)
    7,205,Dean Whitty,G,Canada,Red Lake Kings (WJL)
conversations:
- - ask: Who did they take next after Brett Lacey?
    sql: SELECT Player FROM df QUALIFY LAG(Player) OVER () = 'Brett Lacey'
- - ask: first goalie chosen
    sql: SELECT Player FROM df WHERE "Pos." = 'G' ORDER BY Pick LIMIT 1
- - ask: How many picks weren't Canadian?
    sql: SELECT COUNT(*) FROM df WHERE Nationality <> 'Canada'
- - ask: Who came from the same team as Tyler Roake?
    sql: SELECT Player FROM df WHERE "Previous team (league)" = (SELECT "Previous team (league)" FROM df WHERE Player = 'Tyler Roake') AND Player <> 'Tyler Roake'
- - ask: Which league supplied the most players?
    sql: SELECT regexp_extract("Previous team (league)", '\((.+)\)', 1) AS league FROM df GROUP BY league ORDER BY COUNT(*) DESC LIMIT 1
- - ask: in which rounds did they pick twice
    sql: SELECT Round FROM df GROUP BY Round HAVING COUNT(*) = 2 ORDER BY Round
- - ask: Onni Salo aside, who's from Finland?
    sql: SELECT Player FROM df WHERE Nationality = 'Finland' AND Player <> 'Onni Salo'
- - ask: Who went earlier, Eli Stroud or Viktor Ahl?
    sql: SELECT Player FROM df WHERE Player IN ('Eli Stroud', 'Viktor Ahl') ORDER BY Pick LIMIT 1
  - ask: by how many picks?
    sql: SELECT MAX(Pick) - MIN(Pick) FROM df WHERE Player IN ('Eli Stroud', 'Viktor Ahl')
- - ask: number of wingers
    sql: SELECT COUNT(*) FROM df WHERE "Pos." IN ('LW', 'RW')
- - ask: What country is their final selection from?
    sql: SELECT Nationality FROM df ORDER BY Pick DESC LIMIT 1
- - ask: Do Marek Dolan and Sam Thibault play the same position?
    sql: SELECT COUNT(DISTINCT "Pos.") = 1 FROM df WHERE Player IN ('Marek Dolan', 'Sam Thibault')
- - ask: how many defencemen went after round 3
    sql: SELECT COUNT(*) FROM df WHERE "Pos." = 'D' AND Round > 3
