files:
  tracks.csv: |
    #,Title,Writer(s),Length,Side
    1,Open Window,Hale,3:42,A
    2,Copper Wire,"Hale, Moss",4:05,A
    3,Tuesday Rain (instrumental),Moss,2:18,A
    4,Half a Map,"Hale, Ruiz",5:31,A
    5,Blue Kettle,Traditional,2:57,A
    6,Slow Train North,"Hale, Moss, Ruiz",6:12,B
    7,Moth,Ruiz,1:49,B
    8,All the Ladders,Hale,4:26,B
    9,Field Notes (instrumental),Moss,3:09,B
    10,Closing Time at Rosa's,"Hale, Moss",10:04,B
conversations:
- - ask: longest song on the record
    sql: SELECT Title FROM df ORDER BY split_part(Length, ':', 1)::INT * 60 + split_part(Length, ':', 2)::INT DESC LIMIT 1
- - ask: How many tracks are shorter than three minutes?
    sql: SELECT COUNT(*) FROM df WHERE split_part(Length, ':', 1)::INT < 3
- - ask: What opens side B?
    sql: SELECT Title FROM df WHERE Side = 'B' ORDER BY "#" LIMIT 1
  - ask: and what closes side A
    sql: SELECT Title FROM df WHERE Side = 'A' ORDER BY "#" DESC LIMIT 1
- - ask: What's the running time of the whole album, in minutes?
    sql: SELECT SUM(split_part(Length, ':', 1)::INT + split_part(Length, ':', 2)::INT / 60) FROM df
- - ask: what plays just before Moth
    sql: SELECT Title FROM df QUALIFY LEAD(Title) OVER () = 'Moth'
- - ask: How many songs did Ruiz have a hand in?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items("Writer(s)"), 'Ruiz')
- - ask: Which did Hale write alone?
    sql: SELECT Title FROM df WHERE "Writer(s)" = 'Hale'
- - ask: By how many seconds is Half a Map longer than Copper Wire?
    python: |
      seconds = pd.to_timedelta('0:' + df.set_index('Title')['Length']).dt.total_seconds()
      answer = seconds['Half a Map'] - seconds['Copper Wire']
- - ask: is there an instrumental besides Field Notes? name it
    sql: SELECT Title FROM df WHERE Title ILIKE '%instrumental%' AND Title NOT LIKE 'Field Notes%'
- - ask: Which side runs longer?
    sql: SELECT Side FROM df GROUP BY Side ORDER BY SUM(split_part(Length, ':', 1)::INT * 60 + split_part(Length, ':', 2)::INT) DESC LIMIT 1
- - ask: the track with three writers
    sql: SELECT Title FROM df WHERE len(items("Writer(s)")) = 3
- - ask: second to last track?
    sql: SELECT Title FROM df ORDER BY "#" DESC LIMIT 1 OFFSET 1
