files:
  results.csv: |
    Rank,Lane,Rower,Club,Time,Notes
    1,4,Nora Eklund,Tarn RC,7:21.40,"Q, CR"
    2,5,Bea Castell,Avonside,7:23.85,Q
    3,3,Ilse Brandl,Mill Reach,7:26.10,Q
    4,6,Kit Moreau,Tarn RC,7:29.72,R
    5,2,Yuna Sato,City Scullers,7:31.05,R
    6,7,Petra Halas,Avonside,7:38.66,
    7,1,Gwen Pryce,Tarn RC,7:44.90,
    8,9,Dalia Noor,Lakeland,8:02.31,
    —,8,Romy Fisk,Mill Reach,DNF,Capsized
conversations:
- - ask: Who crossed the line right behind Kit Moreau?
    sql: SELECT Rower FROM df QUALIFY LAG(Rower) OVER () = 'Kit Moreau'
- - ask: how many seconds slower was Yuna Sato than Nora Eklund
    python: |
      seconds = pd.to_timedelta('0:' + df.set_index('Rower')['Time'][['Yuna Sato', 'Nora Eklund']]).dt.total_seconds()
      answer = seconds['Yuna Sato'] - seconds['Nora Eklund']
- - ask: How many got home in under seven and a half minutes?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(split_part(Time, ':', 1) AS INT) * 60 + TRY_CAST(split_part(Time, ':', 2) AS DOUBLE) < 7.5 * 60
- - ask: who didn't get a placing
    sql: SELECT Rower FROM df WHERE Rank IS NULL
  - ask: what happened to her?
    sql: SELECT Notes FROM df WHERE Rank IS NULL
- - ask: Who rows for the same club as Bea Castell?
    sql: SELECT Rower FROM df WHERE Club = (SELECT Club FROM df WHERE Rower = 'Bea Castell') AND Rower <> 'Bea Castell'
- - ask: winning time
    sql: SELECT Time FROM df WHERE Rank = 1
- - ask: Which club entered the most boats?
    sql: SELECT Club FROM df GROUP BY Club ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Of those who finished, who was last?
    sql: SELECT Rower FROM df WHERE Rank IS NOT NULL ORDER BY Rank DESC LIMIT 1
- - ask: Who was quicker, Gwen Pryce or Petra Halas?
    sql: SELECT Rower FROM df WHERE Rower IN ('Gwen Pryce', 'Petra Halas') ORDER BY Rank LIMIT 1
- - ask: how many qualified
    sql: |
      -- Assuming "Q" in the notes means qualified
      SELECT COUNT(*) FROM df WHERE Notes LIKE 'Q%'
- - ask: Who had the lanes on either side of Ilse Brandl?
    sql: SELECT Rower FROM df WHERE abs(Lane - (SELECT Lane FROM df WHERE Rower = 'Ilse Brandl')) = 1
- - ask: Was the race won from lane 5?
    sql: SELECT Lane = 5 FROM df WHERE Rank = 1
