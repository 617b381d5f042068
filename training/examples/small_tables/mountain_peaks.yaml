files:
  peaks.csv: |
    Peak,Elevation,Range,First ascent,Grade,Hut
    Grauhorn,"3,412 m",Selva,1865,Hard,Yes
    Piz Lunar,"3,108 m",Selva,1871,Moderate,Yes
    Monte Cardo,"2,874 m",Ombra,unknown,Easy,No
    The Anvil,"3,590 m",Karsk,1902,Hard,No
    Weisskamm,"3,255 m",Selva,1859,Moderate,Yes
    Cima Rossa,"2,640 m",Ombra,1848,Easy,Yes
    Black Tooth,"3,371 m",Karsk,1931,Very hard,No
    Sattelberg,"2,215 m",Ombra,unknown,Easy,Yes
    Old Widow,"2,990 m",Karsk,1871,Moderate,No
conversations:
- - ask: first mountain in the table
    sql: SELECT Peak FROM df LIMIT 1
- - ask: Which summit was climbed earliest?
    sql: SELECT Peak FROM df ORDER BY TRY_CAST("First ascent" AS INT) LIMIT 1
- - ask: How many were first climbed after 1900?
    slip: SELECT COUNT(*) FROM df WHERE "First ascent" > 1900
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST("First ascent" AS INT) > 1900
- - ask: what's the next highest after Grauhorn
    sql: SELECT Peak FROM df WHERE Elevation < (SELECT Elevation FROM df WHERE Peak = 'Grauhorn') ORDER BY Elevation DESC LIMIT 1
- - ask: Which peak is listed after Grauhorn?
    sql: SELECT Peak FROM df QUALIFY LAG(Peak) OVER () = 'Grauhorn'
- - ask: Is Black Tooth higher than Weisskamm?
    sql: SELECT (SELECT Elevation FROM df WHERE Peak = 'Black Tooth') > (SELECT Elevation FROM df WHERE Peak = 'Weisskamm')
- - ask: which was conquered the same year as Piz Lunar
    sql: SELECT Peak FROM df WHERE "First ascent" = (SELECT "First ascent" FROM df WHERE Peak = 'Piz Lunar') AND Peak <> 'Piz Lunar'
- - ask: Easy ones that have a hut
    sql: SELECT Peak FROM df WHERE Grade = 'Easy' AND Hut = 'Yes'
- - ask: For how many do we not know the year of the first climb?
    sql: SELECT COUNT(*) FROM df WHERE "First ascent" = 'unknown'
- - ask: highest peak that's not in the Karsk
    sql: SELECT Peak FROM df WHERE Range <> 'Karsk' ORDER BY Elevation DESC LIMIT 1
- - ask: Which range has no huts at all?
    sql: SELECT Range FROM df GROUP BY Range HAVING bool_and(Hut = 'No')
- - ask: Which mountain is nearest to 3000 m?
    sql: SELECT Peak FROM df ORDER BY abs(Elevation - 3000) LIMIT 1
- - ask: How far down the list is Cima Rossa? I want its row number.
    python: answer = df['Peak'].tolist().index('Cima Rossa') + 1
