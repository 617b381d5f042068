files:
  fleet.csv: |
    Fleet no.,Name,Builder,Built,Seats,Withdrawn,Fate
    11,Alderman,Brack & Sons,1904,48,1938,Scrapped
    14,Primrose,Brack & Sons,1906,48,1951,Preserved at Town Museum
    22,—,Hollis Works,1912,56,1941,Destroyed by fire
    23,Duchess,Hollis Works,1912,56,1957,Sold to Porthaven
    30,Comet,Electric Car Co.,1925,62,1960,Scrapped
    31,Meteor,Electric Car Co.,1926,62,1962,Preserved at Crale Depot
    37,—,Corporation workshops,1931,40,1949,Scrapped
    42,Jubilee,Hollis Works,1935,70,1962,Sold to Eastmouth
    45,Victory,Electric Car Co.,1946,74,1963,Preserved at Town Museum
conversations:
- - ask: How many of the trams survive in preservation?
    sql: SELECT COUNT(*) FROM df WHERE Fate LIKE 'Preserved%'
- - ask: which tram was in service the longest
    sql: SELECT Name FROM df ORDER BY Withdrawn - Built DESC LIMIT 1
  - ask: for how many years?
    sql: SELECT MAX(Withdrawn - Built) FROM df
- - ask: What are the numbers of the unnamed cars?
    sql: SELECT "Fleet no." FROM df WHERE Name = '—'
- - ask: Which town bought Duchess?
    sql: SELECT replace(Fate, 'Sold to ', '') FROM df WHERE Name = 'Duchess'
- - ask: what else is kept at the same place as Primrose
    sql: SELECT Name FROM df WHERE Fate = (SELECT Fate FROM df WHERE Name = 'Primrose') AND Name <> 'Primrose'
- - ask: Which name comes above Victory in the list?
    sql: SELECT Name FROM df QUALIFY LEAD(Name) OVER () = 'Victory'
- - ask: How many more people can sit in Jubilee than in Alderman?
    sql: SELECT (SELECT Seats FROM df WHERE Name = 'Jubilee') - (SELECT Seats FROM df WHERE Name = 'Alderman')
- - ask: how many were running in 1945
    sql: SELECT COUNT(*) FROM df WHERE 1945 BETWEEN Built AND Withdrawn
- - ask: Which maker supplied only one?
    sql: SELECT Builder FROM df GROUP BY Builder HAVING COUNT(*) = 1
- - ask: were more of them sold or scrapped
    sql: SELECT split_part(Fate, ' ', 1) AS outcome FROM df WHERE outcome IN ('Sold', 'Scrapped') GROUP BY outcome ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What became of the oldest tram?
    sql: SELECT Fate FROM df ORDER BY Built LIMIT 1
- - ask: Does every Hollis car have over 50 seats?
    sql: SELECT bool_and(Seats > 50) FROM df WHERE Builder = 'Hollis Works'
