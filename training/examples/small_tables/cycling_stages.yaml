files:
  stages.csv: |
    Stage,Date,Route,Distance,Type,Winner,Race leader
    P,3 May,Belmar to Belmar,6 km,Time trial,Jon Aske (NOR),Jon Aske
    1,4 May,Belmar to Oriel,182 km,Flat,Luca Fenn (ITA),Jon Aske
    2,5 May,Oriel to Castre,205 km,Hilly,Remy Dufort (FRA),Remy Dufort
    3,6 May,Castre to Mont Auris,148 km,Mountain,Iker Salas (ESP),Iker Salas
    4,7 May,Valdun to Pradel,167 km,Flat,Luca Fenn (ITA),Iker Salas
    5,9 May,Pradel to Pradel,32 km,Time trial,Piet Maas (NED),Piet Maas
    6,10 May,Pradel to Col Noir,159 km,Mountain,Theo Garnier (FRA),Iker Salas
    7,11 May,Sarre to Lusan,191 km,Hilly,Dario Conti (ITA),Iker Salas
    8,12 May,Lusan to Port Vell,114 km,Flat,Luca Fenn (ITA),Iker Salas
conversations:
- - ask: How many stages went to Italian riders?
    sql: SELECT COUNT(*) FROM df WHERE Winner LIKE '%(ITA)'
  - ask: Was any of them won by someone other than Luca Fenn?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Winner LIKE '%(ITA)' AND Winner NOT LIKE 'Luca Fenn%'
- - ask: who was leading at the end of the race
    python: answer = df['Race leader'].iloc[-1]
- - ask: Who won the stage after Piet Maas's win?
    sql: SELECT Winner FROM df QUALIFY LAG(Winner) OVER () LIKE 'Piet Maas%'
- - ask: Which stages start and finish in the same town?
    sql: SELECT Stage FROM df WHERE split_part(Route, ' to ', 1) = split_part(Route, ' to ', 2)
- - ask: total distance without the time trials
    sql: SELECT SUM(Distance) FROM df WHERE Type <> 'Time trial'
- - ask: How many times did the lead change hands?
    python: |
      leader = df['Race leader']
      answer = (leader != leader.shift()).iloc[1:].sum()
- - ask: where did the longest stage finish
    sql: SELECT split_part(Route, ' to ', 2) FROM df ORDER BY Distance DESC LIMIT 1
- - ask: How much longer was stage 7 than stage 8?
    sql: SELECT (SELECT Distance FROM df WHERE Stage = '7') - (SELECT Distance FROM df WHERE Stage = '8')
- - ask: first day in the mountains?
    sql: SELECT Date FROM df WHERE Type = 'Mountain' LIMIT 1
- - ask: Which country has the most stage wins?
    sql: SELECT regexp_extract(Winner, '\((\w+)\)', 1) AS country FROM df GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Did Remy Dufort ever lead overall?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Race leader" = 'Remy Dufort'
- - ask: what was the winner's average speed on stage 3
    say: The table has each stage's distance but no times, so I can't work out a speed.
