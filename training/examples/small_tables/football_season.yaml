files:
  season.csv: |
    Date,Opponent,Venue,Result,Attendance,Scorers
    9 August 2014,Harwick Town,H,W 3–1,"2,410","Dunne (2), Okoro"
    16 August 2014,Selby Rovers,A,L 0–2,"3,105",—
    23 August 2014,Port Ellery,H,D 1–1,"1,987",Okoro
    6 September 2014,Kingsmoor,A,W 2–0,"4,520","Vance, Dunne"
    13 September 2014,Ashby United,H,W 5–0,"2,233","Dunne (3), Pirie, Vance"
    27 September 2014,Dunmere,A,L 1–4,"1,640",Pirie
    4 October 2014,Selby Rovers,H,D 0–0,"2,876",—
    18 October 2014,Calder Vale,A,W 2–1,980,"Okoro, Pirie"
    1 November 2014,Northgate,H,L 2–3,"3,012","Vance, Okoro"
    15 November 2014,Harwick Town,A,D 2–2,"2,150","Dunne, Ames"
    29 November 2014,Brindle Athletic,H,W 1–0,"2,698",Ames
    13 December 2014,Eastfold,A,W 4–2,"1,375","Okoro (2), Vance, Dunne"
conversations:
- - ask: who did they play straight after Kingsmoor?
    sql: SELECT Opponent FROM df QUALIFY LAG(Opponent) OVER () = 'Kingsmoor'
  - ask: and what was the score in that one
    sql: SELECT Result FROM df QUALIFY LAG(Opponent) OVER () = 'Kingsmoor'
- - ask: How many games did they win?
    sql: SELECT COUNT(*) FROM df WHERE Result LIKE 'W%'
  - ask: just away from home
    sql: SELECT COUNT(*) FROM df WHERE Result LIKE 'W%' AND Venue = 'A'
- - ask: total goals scored by the team over the season
    sql: SELECT SUM(regexp_extract(Result, '(\d+)–', 1)::INT) FROM df
- - ask: Which side did they beat by the widest margin?
    sql: SELECT Opponent FROM df ORDER BY regexp_extract(Result, '(\d+)–', 1)::INT - regexp_extract(Result, '–(\d+)', 1)::INT DESC LIMIT 1
- - ask: In how many matches did they keep a clean sheet?
    sql: SELECT COUNT(*) FROM df WHERE Result LIKE '%–0'
- - ask: Was the crowd bigger against Northgate or Dunmere?
    sql: SELECT Opponent FROM df WHERE Opponent IN ('Northgate', 'Dunmere') ORDER BY Attendance DESC LIMIT 1
- - ask: Apart from Harwick Town, who did they face twice?
    sql: SELECT Opponent FROM df WHERE Opponent <> 'Harwick Town' GROUP BY Opponent HAVING COUNT(*) = 2
- - ask: date of the first defeat
    sql: SELECT MIN(Date) FROM df WHERE Result LIKE 'L%'
- - ask: what's the longest run of consecutive wins
    python: |
      won = df['Result'].str.startswith('W')
      answer = won.groupby((~won).cumsum()).sum().max()
- - ask: How many games did Pirie score in?
    sql: SELECT COUNT(*) FROM df WHERE Scorers LIKE '%Pirie%'
- - ask: who was in goal against Eastfold
    say: The table lists the scorers but no line-ups, so I can't tell who was in goal.
