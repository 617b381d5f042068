files:
  prize.csv: |
    Year,Author,Book,Publisher,Country,Prize money
    2011,Ana Belmonte,The Salt Year,Heron Press,Spain,"£5,000"
    2012,Kofi Darko,Red Earth Letters,Lantern,Ghana,"£5,000"
    2013,Maeve Tully,A House of Wasps,Heron Press,Ireland,"£7,500"
    2014,Not awarded,—,—,—,—
    2015,Jun Arai,Snow Ledger,Pike & Dunn,Japan,"£7,500"
    2016,Ciaran Roe,Tidewrack,Lantern,Ireland,"£10,000"
    2017,Kofi Darko,The Night Market,Lantern,Ghana,"£10,000"
    2018,Lena Vogt,Eleven Bridges,Marlowe,Austria,"£10,000"
    2019,Sunil Rao,Monsoon Arithmetic,Heron Press,India,"£12,000"
    2020,Orla Keane,What the Bog Keeps,Lantern,Ireland,"£15,000"
conversations:
- - ask: Who has won twice?
    sql: SELECT Author FROM df GROUP BY Author HAVING COUNT(*) = 2
  - ask: with which books
    sql: SELECT Book FROM df WHERE Author IN (SELECT Author FROM df GROUP BY Author HAVING COUNT(*) = 2)
- - ask: In what year was there no winner?
    sql: SELECT Year FROM df WHERE Author = 'Not awarded'
- - ask: How many times has the prize actually been given?
    sql: SELECT COUNT(*) FROM df WHERE Author <> 'Not awarded'
- - ask: previous winner before Jun Arai
    sql: SELECT Author FROM df WHERE Author <> 'Not awarded' AND Year < (SELECT Year FROM df WHERE Author = 'Jun Arai') ORDER BY Year DESC LIMIT 1
- - ask: Which Irish writers won, not counting Maeve Tully?
    sql: SELECT Author FROM df WHERE Country = 'Ireland' AND Author <> 'Maeve Tully'
- - ask: how much has Kofi Darko pocketed in total
    sql: SELECT SUM("Prize money") FROM df WHERE Author = 'Kofi Darko'
- - ask: When did the purse first reach 10k?
    sql: SELECT MIN(Year) FROM df WHERE "Prize money" >= 10000
- - ask: >-
      Heron Press or Lantern: who has more wins?
    sql: SELECT Publisher FROM df WHERE Publisher IN ('Heron Press', 'Lantern') GROUP BY Publisher ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many countries have produced a winner?
    sql: SELECT COUNT(DISTINCT Country) FROM df WHERE Country <> '—'
- - ask: which winning book has a one-word title
    sql: SELECT Book FROM df WHERE Book NOT LIKE '% %' AND Author <> 'Not awarded'
- - ask: What book won the year after Eleven Bridges?
    sql: SELECT Book FROM df QUALIFY LAG(Book) OVER () = 'Eleven Bridges'
- - ask: How much more did the 2020 winner receive than the 2013 one?
    sql: SELECT (SELECT "Prize money" FROM df WHERE Year = 2020) - (SELECT "Prize money" FROM df WHERE Year = 2013)
