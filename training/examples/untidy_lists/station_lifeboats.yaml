files:
  boats.csv: |
    On station,Name,Class,Launches,Lives saved,Went to
    1868–1884,Good Intent,Pulling,22,41,Broken up
    1884–1903,Mary Ashcombe,Pulling,45[a],67,Broken up
    1903–1926,Charles and Eliza Venn,Sailing,58,112[b],Sold
    1926–1939,Spirit of Polwenna,Motor,37,29,Carrick Sound
    1939–1961,Edith Rowe,Motor,131[c],94,Relief fleet
    1961–1977,Thomas Hale,Motor,104,53,Sold
    1977–1998,City of Aldmouth,Fast afloat,286,88,Museum
    1998–2003,Gwen Trelease,Fast afloat,79,12,Carrick Sound
    2003–2015,Harold Finch,Carriage,240,31,Relief fleet
    2015–present,Annie Kestle,Waterjet,168,9,—
conversations:
- - ask: How many lifeboats has Polwenna had?
    sql: SELECT COUNT(*) FROM df
- - ask: how many times did the spirit of polwenna go out
    sql: SELECT Launches FROM df WHERE Name = 'Spirit of Polwenna'
- - ask: How many people have the Polwenna crews rescued altogether?
    sql: SELECT SUM("Lives saved") FROM df
- - ask: Which boat was at Polwenna in 1950?
    sql: SELECT last(Name) FROM df WHERE TRY_CAST(split_part("On station", '–', 1) AS INT) <= 1950
- - ask: how long did Gwen Trelease serve
    sql: SELECT split_part("On station", '–', 2)::INT - split_part("On station", '–', 1)::INT FROM df WHERE Name = 'Gwen Trelease'
- - ask: Of the retired boats, which stayed longest?
    sql: SELECT Name FROM df ORDER BY TRY_CAST(split_part("On station", '–', 2) AS INT) - TRY_CAST(split_part("On station", '–', 1) AS INT) DESC LIMIT 1
- - ask: what replaced the Thomas Hale
    sql: SELECT Name FROM df QUALIFY LAG(Name) OVER () = 'Thomas Hale'
  - ask: What year was that?
    sql: SELECT split_part("On station", '–', 1)::INT FROM df WHERE Name = 'City of Aldmouth'
- - ask: which boat does polwenna use today
    sql: SELECT last(Name) FROM df
- - ask: How many boats moved on to Carrick Sound?
    sql: SELECT COUNT(*) FROM df WHERE "Went to" = 'Carrick Sound'
- - ask: number of call-outs by the motor boats
    sql: SELECT SUM(Launches) FROM df WHERE Class = 'Motor'
- - ask: Which saved more people than they had launches?
    sql: SELECT Name FROM df WHERE "Lives saved" > Launches
- - ask: Which boat ended up the same way as the Harold Finch?
    sql: SELECT Name FROM df WHERE "Went to" = (SELECT "Went to" FROM df WHERE Name = 'Harold Finch') AND Name <> 'Harold Finch'
