files:
  bakers.csv: |
    Baker,Age,Hometown,Job,Weekly wins,Finish
    Marjorie Pell,67,Whitby,Retired,0,Eliminated week 1
    Dev Anand,29,Leicester,Pharmacist,0,Eliminated week 2
    Chloe Barr,19,Bath,Student,1,Eliminated week 3
    Stan Wojcik,52,Derby,Bus driver,0,Withdrew week 4
    Fiona Leith,41,Perth,Vet,1,Eliminated week 5
    Marcus Obi,34,Leicester,Architect,0,Eliminated week 6
    Hattie Cole,23,York,Student,2,Eliminated week 7
    Gareth Bowen,45,Neath,Plumber,1,Runner-up
    Yasmin Dar,31,Bath,Dentist,3,Runner-up
    Pete Lowry,58,Carlisle,Postman,2,Winner
conversations:
- - ask: Who was sent home first?
    sql: SELECT Baker FROM df WHERE Finish = 'Eliminated week 1'
- - ask: who left the week after Fiona Leith
    sql: SELECT Baker FROM df WHERE TRY_CAST(regexp_extract(Finish, '\d+') AS INT) = (SELECT regexp_extract(Finish, '\d+')::INT + 1 FROM df WHERE Baker = 'Fiona Leith')
- - ask: Who was the other runner-up, with Gareth Bowen?
    sql: SELECT Baker FROM df WHERE Finish = 'Runner-up' AND Baker <> 'Gareth Bowen'
- - ask: Which contestant comes from the same town as Dev Anand?
    sql: SELECT Baker FROM df WHERE Hometown = (SELECT Hometown FROM df WHERE Baker = 'Dev Anand') AND Baker <> 'Dev Anand'
- - ask: age gap between oldest and youngest
    sql: SELECT MAX(Age) - MIN(Age) FROM df
- - ask: How many bakers are in their thirties?
    sql: SELECT COUNT(*) FROM df WHERE Age BETWEEN 30 AND 39
- - ask: Did the winner also have the most weekly wins?
    sql: SELECT "Weekly wins" = (SELECT MAX("Weekly wins") FROM df) FROM df WHERE Finish = 'Winner'
  - ask: who did then
    sql: SELECT Baker FROM df ORDER BY "Weekly wins" DESC LIMIT 1
- - ask: How many were eliminated before week 5?
    sql: SELECT COUNT(*) FROM df WHERE Finish LIKE 'Eliminated%' AND TRY_CAST(regexp_extract(Finish, '\d+') AS INT) < 5
- - ask: who withdrew?
    sql: SELECT Baker FROM df WHERE Finish LIKE 'Withdrew%'
- - ask: Who is older, Marcus Obi or Yasmin Dar?
    sql: SELECT Baker FROM df WHERE Baker IN ('Marcus Obi', 'Yasmin Dar') ORDER BY Age DESC LIMIT 1
- - ask: What does the person listed before Hattie Cole do for a living?
    sql: SELECT Job FROM df QUALIFY LEAD(Baker) OVER () = 'Hattie Cole'
- - ask: how many never won a week
    sql: SELECT COUNT(*) FROM df WHERE "Weekly wins" = 0
