files:
  villages.csv: |
    Village,Parish,Pop. 2001,Pop. 2021,Area (km²),Remarks
    Ashcombe,North,"1,204","1,530",12.4,
    Birley,North,860,792,8.1,
    Coldwell[a],East,"2,315","2,980",15.0,Parish seat
    Dunnet Green,East,415,388,5.6,
    Elmstow,South,"3,040","3,112",9.8,Parish seat
    Fenny Cross,South,178,241,21.3,
    Garth,North,"1,975","1,811",18.7,Parish seat
    Hob's End[b],East,96,54,3.2,Partly flooded in 2007
    Ivybridge Parva,South,640,905,4.5,
conversations:
- - ask: Which villages shrank between the two counts?
    sql: SELECT Village FROM df WHERE "Pop. 2021" < "Pop. 2001"
- - ask: how many people did Coldwell gain
    sql: SELECT "Pop. 2021" - "Pop. 2001" FROM df WHERE Village = 'Coldwell[a]'
- - ask: Which grew fastest in percentage terms?
    sql: SELECT Village FROM df ORDER BY "Pop. 2021" / "Pop. 2001" DESC LIMIT 1
- - ask: most crowded village
    sql: |
      -- Assuming "most crowded" means most people for its area at the latest count
      SELECT Village FROM df ORDER BY "Pop. 2021" / "Area (km²)" DESC LIMIT 1
- - ask: What comes after Fenny Cross?
    sql: SELECT Village FROM df QUALIFY LAG(Village) OVER () = 'Fenny Cross'
- - ask: Which places share a parish with Birley?
    sql: SELECT Village FROM df WHERE Parish = (SELECT Parish FROM df WHERE Village = 'Birley') AND Village <> 'Birley'
- - ask: Which covers more land, Garth or Elmstow?
    sql: SELECT Village FROM df WHERE Village IN ('Garth', 'Elmstow') ORDER BY "Area (km²)" DESC LIMIT 1
  - ask: by how much
    sql: SELECT MAX("Area (km²)") - MIN("Area (km²)") FROM df WHERE Village IN ('Garth', 'Elmstow')
- - ask: how many had fewer than 500 residents in 2001
    sql: SELECT COUNT(*) FROM df WHERE "Pop. 2001" < 500
- - ask: In 2021, what was the most populous village that isn't a parish seat?
    sql: SELECT Village FROM df WHERE Remarks IS DISTINCT FROM 'Parish seat' ORDER BY "Pop. 2021" DESC LIMIT 1
- - ask: what year was Hob's End flooded
    sql: SELECT regexp_extract(Remarks, '\d+')::INT FROM df WHERE Village LIKE 'Hob''s End%'
- - ask: the first three villages listed
    sql: SELECT Village FROM df LIMIT 3
- - ask: What was Ashcombe's population in 2011?
    say: The table has counts for 2001 and 2021 only, so I can't give one for 2011.
