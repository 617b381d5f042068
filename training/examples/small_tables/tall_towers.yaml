files:
  towers.csv: |
    Rank,Name,Height,Floors,Completed,Use,District
    1,Meridian Point,212 m (696 ft),54,2016,Office,Docklands
    2,The Needle,188 m (617 ft),47,2009,Hotel,Old Town
    3,Corvin Tower,171 m (561 ft),49,2020,Residential,Docklands
    4,One Canal Square,150 m (492 ft),36,1998,Office,Midtown
    5,Aster House,143 m (469 ft),41,2012,Residential,Riverside
    6,Union Bank Building,127 m (417 ft),30,1974,Office,Midtown
    7,Halcyon Court,118 m (387 ft),36,2018,Residential,Docklands
    8,Grand Orient,104 m (341 ft),27,1989,Hotel,Midtown
    9,St Olave's Spire,96 m (315 ft),—,1888,Church,Old Town
    10,Telegraph House,91 m (299 ft),22,1961,Office,Riverside
conversations:
- - ask: How many buildings are over 140 metres?
    slip: SELECT COUNT(*) FROM df WHERE Height > 140
    sql: SELECT COUNT(*) FROM df WHERE split_part(Height, ' ', 1)::INT > 140
- - ask: how tall is Aster House in feet
    sql: SELECT regexp_extract(Height, '(\d+) ft', 1)::INT FROM df WHERE Name = 'Aster House'
- - ask: How much taller is The Needle than Grand Orient, in metres?
    sql: SELECT (SELECT split_part(Height, ' ', 1)::INT FROM df WHERE Name = 'The Needle') - (SELECT split_part(Height, ' ', 1)::INT FROM df WHERE Name = 'Grand Orient')
- - ask: Which building has as many storeys as Halcyon Court?
    sql: SELECT Name FROM df WHERE Floors = (SELECT Floors FROM df WHERE Name = 'Halcyon Court') AND Name <> 'Halcyon Court'
- - ask: tallest block of flats
    sql: SELECT Name FROM df WHERE Use = 'Residential' ORDER BY split_part(Height, ' ', 1)::INT DESC LIMIT 1
- - ask: Which was the tallest in town in 1990?
    sql: SELECT Name FROM df WHERE Completed <= 1990 ORDER BY split_part(Height, ' ', 1)::INT DESC LIMIT 1
- - ask: what's ranked one below Corvin Tower
    sql: SELECT Name FROM df QUALIFY LAG(Name) OVER () = 'Corvin Tower'
- - ask: Is the newest also the tallest?
    sql: SELECT Rank = 1 FROM df ORDER BY Completed DESC LIMIT 1
- - ask: The Needle is a hotel. What's the other one?
    sql: SELECT Name FROM df WHERE Use = 'Hotel' AND Name <> 'The Needle'
- - ask: average height in m of the Docklands towers
    sql: SELECT AVG(split_part(Height, ' ', 1)::INT) FROM df WHERE District = 'Docklands'
- - ask: Which building was finished next after One Canal Square?
    sql: SELECT Name FROM df WHERE Completed > (SELECT Completed FROM df WHERE Name = 'One Canal Square') ORDER BY Completed LIMIT 1
- - ask: How many aren't offices?
    sql: SELECT COUNT(*) FROM df WHERE Use <> 'Office'
- - ask: which are under 400 ft
    sql: SELECT Name FROM df WHERE regexp_extract(Height, '(\d+) ft', 1)::INT < 400
