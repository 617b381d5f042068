files:
  films.csv: |
    Released,Film,Director(s),Budget,Box office,Distributor
    2003,Salt on the Sill,Nora Quill,"$900,000",$3.2 million,Arclight Lane
    2005,The Tin Orchard,Bram Osei,$2.5 million,$1.9 million,Arclight Lane
    2006,Eleven Winters,Nora Quill; Davit Merab,$4 million,$12.6 million,Northgate
    2008,Dogwatch,Lena Farrow,$6.5 million,$9.4 million,Northgate
    2010,A Map of Small Rivers,Davit Merab,$1.1 million,$2.7 million,Redwing Home Video
    2011,Paper Lanterns Down,Bram Osei; Lena Farrow,$8 million,$27.5 million,Meridew
    2013,The Quiet Ferry,Nora Quill,$12 million,$41 million,Meridew
    2015,Hollow Crown Road,Pavel Strand,$15 million,$8.8 million,Meridew
    2017,Moth Season,Ines Calder,$3.4 million,—,Redwing Home Video
    2019,Dogwatch II,Lena Farrow; Pavel Strand,$18.5 million,$104.3 million,Northgate
    2021,Under the Weir,Ines Calder,$5.2 million,$6.1 million,Arclight Lane
    2023,Last Bus to Averil,Nora Quill,$9.75 million,$15 million,Meridew
conversations:
- - ask: What is Redwing Pictures' biggest earner?
    sql: SELECT Film FROM df ORDER BY TRY_CAST(regexp_extract("Box office", '[\d.]+') AS DOUBLE) DESC LIMIT 1
- - ask: which ones went out through redwing home video
    sql: SELECT Film FROM df WHERE Distributor = 'Redwing Home Video'
- - ask: how many movies did redwing make before 2012
    sql: SELECT COUNT(*) FROM df WHERE Released < 2012
- - ask: How many films took more than $10 million?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract("Box office", '[\d.]+') AS DOUBLE) > 10
- - ask: cheapest one to make
    sql: SELECT Film FROM df ORDER BY TRY_CAST(regexp_extract(replace(Budget, ',', ''), '[\d.]+') AS DOUBLE) * IF(Budget LIKE '%million', 1e6, 1) LIMIT 1
- - ask: What has the studio spent on all its films, in dollars?
    sql: SELECT SUM(TRY_CAST(regexp_extract(replace(Budget, ',', ''), '[\d.]+') AS DOUBLE) * IF(Budget LIKE '%million', 1e6, 1)) FROM df
- - ask: How many did Lena Farrow direct?
    sql: SELECT COUNT(*) FROM df WHERE "Director(s)" LIKE '%Lena Farrow%'
  - ask: which did she do alone
    sql: SELECT Film FROM df WHERE "Director(s)" = 'Lena Farrow'
- - ask: Who has directed most for Redwing Pictures?
    sql: SELECT name FROM df, unnest(items("Director(s)")) t(name) GROUP BY name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: how many millions more did The Quiet Ferry take than Eleven Winters
    sql: SELECT (SELECT regexp_extract("Box office", '[\d.]+')::DOUBLE FROM df WHERE Film = 'The Quiet Ferry') - (SELECT regexp_extract("Box office", '[\d.]+')::DOUBLE FROM df WHERE Film = 'Eleven Winters')
- - ask: What did Redwing put out right before Moth Season?
    sql: SELECT Film FROM df QUALIFY LEAD(Film) OVER () = 'Moth Season'
- - ask: Which grossed more, Dogwatch or Hollow Crown Road?
    sql: SELECT Film FROM df WHERE Film IN ('Dogwatch', 'Hollow Crown Road') ORDER BY regexp_extract("Box office", '[\d.]+')::DOUBLE DESC LIMIT 1
- - ask: what did under the weir cost
    sql: SELECT Budget FROM df WHERE Film = 'Under the Weir'
