files:
  finals.csv: |
    Season,Winners,Score,Runners-up,Ground,Crowd
    2004–05,Old Foundry,24–17,Bexley Park,County Ground,"6,200"
    2005–06,Bexley Park,13–12,Thornhill,County Ground,"5,850"
    2006–07,Old Foundry,31–9,Wyke Saracens,Mill Lane,"4,400"
    2007–08,Old Foundry,20–17 (a.e.t.),Thornhill,County Ground,"7,130"
    2008–09,Carrick,18–6,Old Foundry,Abbey Field,"6,975"
    2009–10,Wyke Saracens,27–22,Carrick,Mill Lane,"3,900"
    2010–11,Carrick,35–30 (a.e.t.),Bexley Park,County Ground,"8,040"
    2011–12,Dalby Vikings,16–10,Thornhill,Abbey Field,"5,120"
    2012–13,Bexley Park,42–7,Dalby Vikings,County Ground,"6,660"
    2013–14,Old Foundry,19–15,Carrick,New Meadow,"9,310"
conversations:
- - ask: Who has lifted the cup most often?
    sql: SELECT Winners FROM df GROUP BY Winners ORDER BY COUNT(*) DESC LIMIT 1
- - ask: which club has reached the final but never won it
    sql: SELECT DISTINCT "Runners-up" FROM df WHERE "Runners-up" NOT IN (SELECT Winners FROM df)
- - ask: Which season had the closest final?
    sql: SELECT Season FROM df ORDER BY regexp_extract(Score, '(\d+)–', 1)::INT - regexp_extract(Score, '–(\d+)', 1)::INT LIMIT 1
- - ask: How many finals has Bexley Park played in?
    sql: SELECT COUNT(*) FROM df WHERE 'Bexley Park' IN (Winners, "Runners-up")
- - ask: Who won the year after Dalby Vikings did?
    sql: SELECT Winners FROM df QUALIFY LAG(Winners) OVER () = 'Dalby Vikings'
- - ask: who managed back to back titles
    sql: SELECT Winners FROM df QUALIFY Winners = LAG(Winners) OVER ()
- - ask: How many points were scored altogether in the 2006-07 final?
    sql: SELECT regexp_extract(Score, '(\d+)–', 1)::INT + regexp_extract(Score, '–(\d+)', 1)::INT FROM df WHERE Season = '2006–07'
- - ask: how many finals are marked a.e.t.
    sql: SELECT COUNT(*) FROM df WHERE Score LIKE '%a.e.t.%'
- - ask: Which ground has been used just the once?
    sql: SELECT Ground FROM df GROUP BY Ground HAVING COUNT(*) = 1
- - ask: difference between the biggest and smallest gate
    sql: SELECT MAX(Crowd) - MIN(Crowd) FROM df
- - ask: Whom did Carrick beat for their first title?
    sql: SELECT "Runners-up" FROM df WHERE Winners = 'Carrick' ORDER BY Season LIMIT 1
- - ask: Has a losing side ever scored 30 or more?
    sql: SELECT MAX(regexp_extract(Score, '–(\d+)', 1)::INT) >= 30 FROM df
  - ask: who?
    sql: SELECT "Runners-up" FROM df WHERE regexp_extract(Score, '–(\d+)', 1)::INT >= 30
