files:
  Weigh-off results.csv: |
    Place,Grower(s),Town,Weight,Seed,Prize
    1,Hank Dressler,Elk Fork,"1,874 pounds",Big Moon,"$2,000"
    2,Rosa Tiller & Gus Tiller,Cobb's Mill,"1,702 pounds",Atlas Gold,"$1,000"
    3,Mae Yoshida,Sumac,"1,655 pounds",Big Moon,$500
    4 (tie),Walt Brenner,Cobb's Mill,"1,490 pounds",Own cross,$250
    4 (tie),Priya Raman,Loon Lake,"1,490 pounds",Atlas Gold,$250
    6,Earl Stroud,Elk Fork,"1,318 pounds",Prairie King,$100
    7,June Abbott & Cal Abbott,Sumac,"1,204 pounds",Big Moon,$100
    8,Otis Crane,Harlan,"1,077 pounds",Own cross,$50
    9,Dolores Vega,Cobb's Mill,986 pounds,Prairie King,$50
    10 (tie),Ned Halvorsen,Loon Lake,912 pounds,Big Moon,$25
    10 (tie),Bea Kowal,Elk Fork,912 pounds,Atlas Gold,$25
    12,Tucker Finn,Harlan,745 pounds,Prairie King,–
    DQ,Roy Maddox,Harlan,"1,561 pounds",Atlas Gold,–
conversations:
- - ask: Who won the 2018 Cobb's Mill pumpkin weigh-off?
    sql: SELECT "Grower(s)" FROM df WHERE Place = '1'
- - ask: How many entries came from Cobb's Mill?
    sql: SELECT COUNT(*) FROM df WHERE Town = 'Cobb''s Mill'
- - ask: how much money did the cobb's mill fair hand out in 2018
    sql: SELECT SUM(Prize) FROM df
- - ask: who came tenth
    sql: SELECT "Grower(s)" FROM df WHERE TRY_CAST(regexp_extract(Place, '\d+') AS INT) = 10
- - ask: Combined weight of the top five
    sql: SELECT SUM(TRY_CAST(regexp_extract(replace(Weight, ',', ''), '\d+') AS INT)) FROM df WHERE TRY_CAST(regexp_extract(Place, '\d+') AS INT) <= 5
- - ask: Who tied with Walt Brenner?
    sql: SELECT "Grower(s)" FROM df WHERE Place = (SELECT Place FROM df WHERE "Grower(s)" = 'Walt Brenner') AND "Grower(s)" <> 'Walt Brenner'
- - ask: by how many pounds did the winner beat the runner-up
    sql: SELECT (SELECT regexp_extract(replace(Weight, ',', ''), '\d+')::INT FROM df WHERE Place = '1') - (SELECT regexp_extract(replace(Weight, ',', ''), '\d+')::INT FROM df WHERE Place = '2')
- - ask: Where did Cal Abbott finish?
    sql: SELECT Place FROM df WHERE "Grower(s)" LIKE '%Cal Abbott%'
- - ask: How many places ahead of Bea Kowal was Mae Yoshida?
    sql: SELECT (SELECT regexp_extract(Place, '\d+')::INT FROM df WHERE "Grower(s)" = 'Bea Kowal') - (SELECT regexp_extract(Place, '\d+')::INT FROM df WHERE "Grower(s)" = 'Mae Yoshida')
- - ask: who came last, not counting the disqualified one
    sql: SELECT last("Grower(s)") FROM df WHERE Place <> 'DQ'
- - ask: How many pumpkins at the 2018 fair topped 1,000 pounds?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract(replace(Weight, ',', ''), '\d+') AS INT) > 1000
  - ask: how many of those were grown by a pair
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract(replace(Weight, ',', ''), '\d+') AS INT) > 1000 AND "Grower(s)" LIKE '%&%'
- - ask: Who went home with nothing?
    sql: SELECT "Grower(s)" FROM df WHERE Prize IS NULL
