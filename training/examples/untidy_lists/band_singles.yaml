files:
  singles.csv: |
    Year,Single,National chart,Indie chart,Weeks,Album,Guests
    2006,Cold Tea,—,34,—,Bedsit Weather,
    2006,Number Nine Bus,71,17 (tie),2,Bedsit Weather,
    2007,Marguerite,28,4,6,Bedsit Weather,Oona Pike
    2009,Static Bloom,9,1,14,The Velvet Herons,
    2009,Half a Mile of Wire,15,2,11,The Velvet Herons,"DJ Lomax, Oona Pike"
    2010,Slow Parade,—,22,—,The Velvet Herons,
    2012,Glasshouse,3,1,21,Night Ferries,Tomi Adeyo
    2012,Every Other Sunday,19,6 (tie),8,Night Ferries,
    2013,Winter Fair,44,11,3,Non-album single,"Oona Pike, Tomi Adeyo, The Skerry Choir"
    2016,Arrows,12,3,9,Long Division,
    2016,Kite String,—,—,—,Long Division,Bex Malone
    2017,Say It Plain,56,9,1,Long Division,
    2020,Porch Light,28,5,5,Afterhours,DJ Lomax
    2021,Goodnight Harbour,—,40,—,Afterhours,
conversations:
- - ask: how many singles did the velvet herons release
    sql: SELECT COUNT(*) FROM df
- - ask: Which songs are from the album The Velvet Herons?
    sql: SELECT Single FROM df WHERE Album = 'The Velvet Herons'
- - ask: What was the Velvet Herons' biggest national hit?
    sql: SELECT Single FROM df ORDER BY "National chart" LIMIT 1
- - ask: How many missed the national chart?
    sql: SELECT COUNT(*) FROM df WHERE "National chart" IS NULL
- - ask: how many made the indie top ten
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract("Indie chart", '\d+') AS INT) <= 10
- - ask: The band's first indie number one
    sql: SELECT Single FROM df WHERE "Indie chart" = '1' LIMIT 1
- - ask: Which song got as high nationally as Marguerite, no higher or lower?
    sql: SELECT Single FROM df WHERE "National chart" = (SELECT "National chart" FROM df WHERE Single = 'Marguerite') AND Single <> 'Marguerite'
- - ask: which did better on the indie chart, number nine bus or say it plain
    sql: SELECT Single FROM df WHERE Single IN ('Number Nine Bus', 'Say It Plain') ORDER BY regexp_extract("Indie chart", '\d+')::INT LIMIT 1
- - ask: On how many tracks does Oona Pike sing with the Herons?
    sql: SELECT COUNT(*) FROM df WHERE Guests LIKE '%Oona Pike%'
- - ask: Who besides Tomi Adeyo is featured on Winter Fair?
    sql: SELECT name FROM df, unnest(items(Guests)) t(name) WHERE Single = 'Winter Fair' AND name <> 'Tomi Adeyo'
- - ask: what was the follow-up to Glasshouse
    sql: SELECT Single FROM df QUALIFY LAG(Single) OVER () = 'Glasshouse'
- - ask: How many weeks have the Velvet Herons spent in the charts?
    sql: SELECT SUM(Weeks) FROM df
- - ask: their last single
    sql: SELECT last(Single) FROM df
