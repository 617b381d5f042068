files:
  lighthouses.csv: |
    Lighthouse,County,First lit,Tower height,Range (nmi),Status
    Gannet Head,Morven,1811,31 m,22,Active
    Skerry Bank,Morven,1868,44 m,24,Active
    Old Quay Light,Aldshire,1794,9 m,–,Inactive since 1923
    Cape Sorrow,Aldshire,1852,27 m,18,Active
    Puffin Stack,Lorne,1899,15 m,12,Active
    North Mole,Lorne,1934,12 m,8,Active
    Widow's Point,Morven,1826,36 m,–,Inactive since 1988
    Long Sand,Kerrow,1877,21 m,–,Destroyed in 1953
    St Ebba,Kerrow,1905,27 m,19,Active
conversations:
- - ask: How many lights are no longer working?
    sql: SELECT COUNT(*) FROM df WHERE Status <> 'Active'
- - ask: oldest one still in use
    sql: SELECT Lighthouse FROM df WHERE Status = 'Active' ORDER BY "First lit" LIMIT 1
- - ask: For how many years did Old Quay Light operate?
    sql: SELECT regexp_extract(Status, '\d+')::INT - "First lit" FROM df WHERE Lighthouse = 'Old Quay Light'
- - ask: Which tower is exactly as tall as St Ebba?
    sql: SELECT Lighthouse FROM df WHERE "Tower height" = (SELECT "Tower height" FROM df WHERE Lighthouse = 'St Ebba') AND Lighthouse <> 'St Ebba'
- - ask: which went dark most recently
    sql: SELECT Lighthouse FROM df WHERE Status <> 'Active' ORDER BY regexp_extract(Status, '\d+')::INT DESC LIMIT 1
- - ask: Which can be seen from further away, Puffin Stack or Cape Sorrow?
    sql: SELECT Lighthouse FROM df WHERE Lighthouse IN ('Puffin Stack', 'Cape Sorrow') ORDER BY "Range (nmi)" DESC LIMIT 1
- - ask: what's the entry above North Mole
    sql: SELECT Lighthouse FROM df QUALIFY LEAD(Lighthouse) OVER () = 'North Mole'
- - ask: How many date from the 19th century?
    sql: SELECT COUNT(*) FROM df WHERE "First lit" BETWEEN 1801 AND 1900
- - ask: Morven's lighthouses, except Gannet Head
    sql: SELECT Lighthouse FROM df WHERE County = 'Morven' AND Lighthouse <> 'Gannet Head'
- - ask: Which is the last Aldshire one listed?
    python: answer = df.loc[df['County'] == 'Aldshire', 'Lighthouse'].iloc[-1]
- - ask: Is Long Sand still active?
    sql: SELECT Status = 'Active' FROM df WHERE Lighthouse = 'Long Sand'
- - ask: who was the first keeper of Skerry Bank
    say: The table doesn't name any keepers, so I can't tell.
- - ask: How many were lit before Cape Sorrow was?
    sql: SELECT COUNT(*) FROM df WHERE "First lit" < (SELECT "First lit" FROM df WHERE Lighthouse = 'Cape Sorrow')
