files:
  guide.csv: |
    Place,Locks,Rise,Moorings,Facilities
    Tolbridge Basin,1,6 ft 2 in,40,Water; Fuel; Shop; Pub
    Nether Stoke,2,13 ft 0 in,none,—
    Cuckoo Wharf,0,—,12,Water; Pub
    Hatherley Flight,9,71 ft 6 in,4,Water
    Gallows Bridge,1,5 ft 10 in,none,Pub
    Amber Mill,3,22 ft 4 in,8,Shop; Showers
    Frogmoor,0,—,25,Water; Fuel; Showers
    Dimmock's Staircase,5,48 ft 9 in,none,—
    Long Ashes,2,15 ft 3 in,6,Pub; Shop
    Wether Green,1,7 ft 1 in,10,Water
    Sallow Cutting,0,—,3,—
    Kiln Lane,4,30 ft 8 in,9,Pub
    Copley Junction,1,4 ft 11 in,32,Water; Fuel; Pub
conversations:
- - ask: How many locks are there on the Tolbridge Canal?
    sql: SELECT SUM(Locks) FROM df
- - ask: how many places have more than one lock
    sql: SELECT COUNT(*) FROM df WHERE Locks > 1
- - ask: How many boats can tie up at Tolbridge?
    sql: SELECT Moorings FROM df WHERE Place = 'Tolbridge Basin'
- - ask: where does the tolbridge canal end
    sql: SELECT last(Place) FROM df
- - ask: What's the next stop after Frogmoor?
    sql: SELECT Place FROM df QUALIFY LAG(Place) OVER () = 'Frogmoor'
  - ask: and the one before?
    sql: SELECT Place FROM df QUALIFY LEAD(Place) OVER () = 'Frogmoor'
- - ask: How many locks do I go through before I reach Amber Mill?
    sql: SELECT SUM(Locks) OVER (ROWS UNBOUNDED PRECEDING) - Locks FROM df QUALIFY Place = 'Amber Mill'
- - ask: first place past Amber Mill with a pub
    sql: |
      WITH t AS (SELECT *, row_number() OVER () AS n FROM df)
      SELECT Place FROM t WHERE Facilities LIKE '%Pub%' AND n > (SELECT n FROM t WHERE Place = 'Amber Mill') ORDER BY n LIMIT 1
- - ask: Where does the Tolbridge Canal climb 30 feet or more?
    sql: SELECT Place FROM df WHERE TRY_CAST(regexp_extract(Rise, '\d+') AS INT) >= 30
- - ask: the climb at Long Ashes in inches
    sql: SELECT regexp_extract(Rise, '\d+')::INT * 12 + regexp_extract(Rise, '(\d+) in', 1)::INT FROM df WHERE Place = 'Long Ashes'
- - ask: Where can I get diesel, other than Copley Junction?
    sql: SELECT Place FROM df WHERE Facilities LIKE '%Fuel%' AND Place <> 'Copley Junction'
- - ask: How many stops lie between Cuckoo Wharf and Long Ashes?
    sql: |
      WITH t AS (SELECT Place, row_number() OVER () AS n FROM df)
      SELECT MAX(n) - MIN(n) - 1 FROM t WHERE Place IN ('Cuckoo Wharf', 'Long Ashes')
- - ask: what's the third place on the list
    sql: SELECT Place FROM df LIMIT 1 OFFSET 2
