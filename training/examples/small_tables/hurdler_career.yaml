files:
  career.csv: |
    Year,Competition,Venue,Position,Event,Notes
    2008,Junior Cup,"Tartu, Estonia",5th,400 m hurdles,58.91
    2009,Junior Cup,"Graz, Austria",2nd,400 m hurdles,57.40
    2010,Baltic Open,"Riga, Latvia",1st,400 m,53.12
    2011,Student Games,"Porto, Portugal",11th (sf),400 m hurdles,57.88
    2012,Northern Championships,"Turku, Finland",3rd,400 m hurdles,56.02
    2013,Baltic Open,"Tallinn, Estonia",1st,400 m hurdles,55.67
    2014,Continental Trophy,"Lyon, France",17th (h),400 m,53.90
    2015,Northern Championships,"Bergen, Norway",1st,400 m hurdles,55.21
    2016,Continental Trophy,"Linz, Austria",4th,400 m hurdles,55.48
    2017,Baltic Open,"Kaunas, Lithuania",DNF,400 m hurdles,
    2018,Northern Championships,"Oulu, Finland",2nd,400 m,52.75
conversations:
- - ask: How many times did she finish on the podium?
    sql: SELECT COUNT(*) FROM df WHERE Position IN ('1st', '2nd', '3rd')
- - ask: when was her first win
    sql: SELECT MIN(Year) FROM df WHERE Position = '1st'
  - ask: where was it?
    sql: SELECT Venue FROM df WHERE Position = '1st' ORDER BY Year LIMIT 1
- - ask: What was her worst placing?
    sql: SELECT Position FROM df ORDER BY TRY_CAST(regexp_extract(Position, '\d+') AS INT) DESC LIMIT 1
- - ask: fastest time over the hurdles
    sql: |
      -- Assuming the notes are her times in seconds
      SELECT MIN(Notes) FROM df WHERE Event = '400 m hurdles'
- - ask: Which meeting did she go to after the Student Games?
    sql: SELECT Competition FROM df QUALIFY LAG(Competition) OVER () = 'Student Games'
- - ask: Number of competitions held in Finland
    sql: SELECT COUNT(*) FROM df WHERE Venue LIKE '%Finland'
- - ask: In how many different countries has she raced?
    sql: SELECT COUNT(DISTINCT split_part(Venue, ', ', 2)) FROM df
- - ask: Did she place higher in 2012 or in 2016? Give the year.
    sql: SELECT Year FROM df WHERE Year IN (2012, 2016) ORDER BY regexp_extract(Position, '\d+')::INT LIMIT 1
- - ask: what year did she not finish
    sql: SELECT Year FROM df WHERE Position = 'DNF'
- - ask: Other than in 2009, when was she runner-up?
    sql: SELECT Year FROM df WHERE Position = '2nd' AND Year <> 2009
- - ask: how often was she outside the top ten
    slip: SELECT COUNT(*) FROM df WHERE regexp_extract(Position, '\d+')::INT > 10
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract(Position, '\d+') AS INT) > 10
- - ask: Years between her first and last victory?
    sql: SELECT MAX(Year) - MIN(Year) FROM df WHERE Position = '1st'
