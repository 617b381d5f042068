files:
  tunnels.csv: |
    Tunnel,Length,Portal altitude,Built,Tracks,Line,Engineer
    Brattfjell,"1,204 m (3,950 ft)",612 m,1891–1894,1,Coast Line,O. Sandvik
    Ulvegap,"5,310 m (17,421 ft)","1,088 m",1896–1907,1,Summit Line,H. Reistad
    Kvernes,"488 m (1,601 ft)",95 m,1902–1903,2,Coast Line,O. Sandvik
    Little Orrin,176 m (577 ft),340 m,1910,1,Norvale Branch,T. Aune
    Great Orrin,"2,045 m (6,709 ft)",402 m,1910–1915,1,Norvale Branch,T. Aune
    Snowshed,"920 m (3,018 ft)","1,204 m",1921–1923,1,Summit Line,H. Reistad
    Harbour,"1,630 m (5,348 ft)",4 m,1954–1958,2,City Loop,M. Lindqvist
    Cathedral Hill,"745 m (2,444 ft)",38 m,1956,2,City Loop,M. Lindqvist
    Skarv,"3,872 m (12,703 ft)",150 m,1974–1980,1,Coast Line,B. Eide
    Ulvegap Base,"10,460 m (34,318 ft)",705 m,1998–2006,2,Summit Line,K. Moen
    Airport,"2,790 m (9,154 ft)",21 m,2011–2014,2,City Loop,K. Moen
conversations:
- - ask: What is the longest railway tunnel in Norvale?
    sql: SELECT Tunnel FROM df ORDER BY TRY_CAST(regexp_extract(replace(Length, ',', ''), '\d+') AS INT) DESC LIMIT 1
  - ask: and the shortest
    sql: SELECT Tunnel FROM df ORDER BY TRY_CAST(regexp_extract(replace(Length, ',', ''), '\d+') AS INT) LIMIT 1
- - ask: how many metres of tunnel are on the norvale branch
    sql: SELECT SUM(TRY_CAST(regexp_extract(replace(Length, ',', ''), '\d+') AS INT)) FROM df WHERE Line = 'Norvale Branch'
- - ask: How many of Norvale's tunnels are over 2 km?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract(replace(Length, ',', ''), '\d+') AS INT) > 2000
- - ask: Skarv in feet?
    sql: SELECT regexp_extract(replace(Length, ',', ''), '(\d+) ft', 1)::INT FROM df WHERE Tunnel = 'Skarv'
- - ask: which one is highest up
    sql: SELECT Tunnel FROM df ORDER BY "Portal altitude" DESC LIMIT 1
- - ask: How many metres longer is Harbour than Cathedral Hill?
    sql: |
      WITH t AS (SELECT Tunnel, regexp_extract(replace(Length, ',', ''), '\d+')::INT AS m FROM df)
      SELECT (SELECT m FROM t WHERE Tunnel = 'Harbour') - (SELECT m FROM t WHERE Tunnel = 'Cathedral Hill')
- - ask: Which took the longest to dig?
    sql: SELECT Tunnel FROM df ORDER BY TRY_CAST(split_part(Built, '–', 2) AS INT) - TRY_CAST(split_part(Built, '–', 1) AS INT) DESC LIMIT 1
- - ask: how many were begun before 1900
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(split_part(Built, '–', 1) AS INT) < 1900
- - ask: What else did the man behind Snowshed build?
    sql: SELECT Tunnel FROM df WHERE Engineer = (SELECT Engineer FROM df WHERE Tunnel = 'Snowshed') AND Tunnel <> 'Snowshed'
- - ask: number of double track tunnels that Norvale Railways has
    sql: SELECT COUNT(*) FROM df WHERE Tracks = 2
- - ask: Is Brattfjell longer than Snowshed?
    sql: |
      WITH t AS (SELECT Tunnel, regexp_extract(replace(Length, ',', ''), '\d+')::INT AS m FROM df)
      SELECT (SELECT m FROM t WHERE Tunnel = 'Brattfjell') > (SELECT m FROM t WHERE Tunnel = 'Snowshed')
- - ask: How far below Ulvegap is the entrance of Ulvegap Base?
    sql: SELECT (SELECT "Portal altitude" FROM df WHERE Tunnel = 'Ulvegap') - (SELECT "Portal altitude" FROM df WHERE Tunnel = 'Ulvegap Base')
