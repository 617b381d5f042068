files:
  history.csv: |
    Season,Division,Finish,W–L,Playoffs,Head coach
    2009/10,Second,7th,12–14,Did not qualify,R. Ostrow
    2010/11,Second,3rd,17–9,Lost semi-final,R. Ostrow
    2011/12,Second,1st,22–4,Champions,M. Delgado
    2012/13,First,10th,11–19,Did not qualify,M. Delgado
    2013/14,First,6th,16–14,Lost quarter-final,M. Delgado
    2014/15,First,2nd,23–7,Lost final,M. Delgado
    2015/16,First,4th,19–11,Lost semi-final,J. Akers
    2016/17,First,14th,6–24,Did not qualify,J. Akers
    2017/18,Second,2nd,20–6,Lost final,T. Brandvold
    2018/19,Second,1st,21–5,Champions,T. Brandvold
conversations:
- - ask: In which season did they win the most games?
    sql: SELECT Season FROM df ORDER BY split_part("W–L", '–', 1)::INT DESC LIMIT 1
- - ask: how many losing seasons
    sql: SELECT COUNT(*) FROM df WHERE split_part("W–L", '–', 1)::INT < split_part("W–L", '–', 2)::INT
- - ask: Who took over from Delgado?
    sql: SELECT "Head coach" FROM df QUALIFY LAG("Head coach") OVER () = 'M. Delgado' AND "Head coach" <> 'M. Delgado'
- - ask: How many times did they reach the playoffs?
    sql: SELECT COUNT(*) FROM df WHERE Playoffs <> 'Did not qualify'
- - ask: best finish in the top flight
    sql: SELECT Finish FROM df WHERE Division = 'First' ORDER BY regexp_extract(Finish, '\d+')::INT LIMIT 1
  - ask: and the worst?
    sql: SELECT Finish FROM df WHERE Division = 'First' ORDER BY regexp_extract(Finish, '\d+')::INT DESC LIMIT 1
- - ask: Total wins under Akers
    sql: SELECT SUM(split_part("W–L", '–', 1)::INT) FROM df WHERE "Head coach" = 'J. Akers'
- - ask: At the end of which season were they relegated?
    sql: SELECT Season FROM df QUALIFY Division = 'First' AND LEAD(Division) OVER () = 'Second'
- - ask: They were champions in 2011/12. When else?
    sql: SELECT Season FROM df WHERE Playoffs = 'Champions' AND Season <> '2011/12'
- - ask: how many games did they play in 2013/14
    sql: SELECT split_part("W–L", '–', 1)::INT + split_part("W–L", '–', 2)::INT FROM df WHERE Season = '2013/14'
- - ask: Which coach stayed longest?
    sql: SELECT "Head coach" FROM df GROUP BY "Head coach" ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Count their top-four finishes.
    sql: SELECT COUNT(*) FROM df WHERE regexp_extract(Finish, '\d+')::INT <= 4
- - ask: What's the most seasons in a row that they made the playoffs?
    python: |
      qualified = df['Playoffs'] != 'Did not qualify'
      answer = qualified.groupby((~qualified).cumsum()).sum().max()
