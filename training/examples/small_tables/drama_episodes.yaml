files:
  episodes.csv: |
    No.,Title,Directed by,Written by,Original air date,Viewers (millions)
    1,Low Tide,Mara Quill,Ben Oduya,"January 8, 2019",4.12
    2,The Ledger,Mara Quill,Ben Oduya & Tess Harlow,"January 15, 2019",3.87
    3,Salt in the Wound,Ivo Brandt,Tess Harlow,"January 22, 2019",3.55
    4,Night Ferry,Ivo Brandt,Carl Nyman,"January 29, 2019",3.61
    5,A Borrowed Coat,Priya Sand,Ben Oduya,"February 12, 2019",3.20
    6,Undertow (Part 1),Mara Quill,Lucy Ferro,"February 19, 2019",3.74
    7,Undertow (Part 2),Mara Quill,Lucy Ferro & Carl Nyman,"February 26, 2019",3.98
    8,Quiet Hours,Owen Tack,Tess Harlow,"March 5, 2019",N/A
    9,The Pilot Boat,Priya Sand,Carl Nyman,"March 12, 2019",3.42
    10,High Water,Ivo Brandt,Ben Oduya,"March 26, 2019",4.46
conversations:
- - ask: What episode follows Night Ferry?
    sql: SELECT Title FROM df QUALIFY LAG(Title) OVER () = 'Night Ferry'
- - ask: how many did Ben Oduya write, co-writing included
    sql: SELECT COUNT(*) FROM df WHERE "Written by" LIKE '%Ben Oduya%'
  - ask: and on his own?
    sql: SELECT COUNT(*) FROM df WHERE "Written by" = 'Ben Oduya'
- - ask: name of the finale
    sql: SELECT Title FROM df ORDER BY "No." DESC LIMIT 1
- - ask: Which had the larger audience, The Ledger or The Pilot Boat?
    sql: SELECT Title FROM df WHERE Title IN ('The Ledger', 'The Pilot Boat') ORDER BY "Viewers (millions)" DESC LIMIT 1
- - ask: Which other episode had the same director as A Borrowed Coat?
    sql: SELECT Title FROM df WHERE "Directed by" = (SELECT "Directed by" FROM df WHERE Title = 'A Borrowed Coat') AND Title <> 'A Borrowed Coat'
- - ask: How many days passed between the first and last broadcast?
    sql: SELECT date_diff('day', MIN("Original air date"), MAX("Original air date")) FROM df
- - ask: episodes shown in february, how many
    sql: SELECT COUNT(*) FROM df WHERE month("Original air date") = 2
- - ask: Who directed only once?
    sql: SELECT "Directed by" FROM df GROUP BY "Directed by" HAVING COUNT(*) = 1
- - ask: which one has no viewing figure
    sql: SELECT Title FROM df WHERE "Viewers (millions)" IS NULL
- - ask: Which episode lost the most viewers compared with the one before it?
    sql: SELECT Title FROM df ORDER BY "Viewers (millions)" - LAG("Viewers (millions)") OVER (ORDER BY "No.") LIMIT 1
- - ask: Did the premiere get over 4 million?
    sql: SELECT "Viewers (millions)" > 4 FROM df WHERE "No." = 1
- - ask: list the episodes credited to two writers
    sql: SELECT Title FROM df WHERE "Written by" LIKE '%&%'
