files:
  sherds.csv:
    public: heplots/Pottery2
    then: |
      df = df.rename(columns={'rownames': 'Sherd'}).drop(columns=['Region', 'Ba'])
conversations:
- - ask: Is there more aluminium than iron in every sherd?
    sql: SELECT bool_and(Al > Fe) FROM df
- - ask: Does the piece with the most magnesium come from Gloucester?
    sql: SELECT Site = 'Gloucester' FROM df ORDER BY Mg DESC LIMIT 1
- - ask: Does any site have more than one kiln?
    sql: SELECT COUNT(*) > 0 FROM (SELECT Site FROM df GROUP BY Site HAVING COUNT(DISTINCT Kiln) > 1)
- - ask: was copper measured
    sql: SELECT COUNT(*) > 0 FROM (DESCRIBE df) WHERE column_name = 'Cu'
- - ask: Average potassium at Llanedryn
    sql: SELECT AVG(K) FROM df WHERE Site = 'Llanedryn'
- - ask: How many pieces have above-average calcium?
    sql: SELECT COUNT(*) FROM df WHERE Ca > (SELECT AVG(Ca) FROM df)
- - ask: How wide is the range of titanium values?
    sql: SELECT MAX(Ti) - MIN(Ti) FROM df
- - ask: How much sodium is in the most iron-rich sherd?
    sql: SELECT Na FROM df ORDER BY Fe DESC LIMIT 1
- - ask: How many sherds came from Isle Thorns?
    sql: SELECT COUNT(*) FROM df WHERE Site = 'IsleThorns'
- - ask: Which sherd is highest in manganese?
    sql: SELECT Sherd FROM df ORDER BY Mn DESC LIMIT 1
- - ask: site with the lowest mean iron
    sql: SELECT Site FROM df GROUP BY Site ORDER BY AVG(Fe) LIMIT 1
- - ask: Which kiln produced the fewest of these?
    sql: SELECT Kiln FROM df GROUP BY Kiln ORDER BY COUNT(*) LIMIT 1
- - ask: Which sherds have more magnesium than iron?
    sql: SELECT Sherd FROM df WHERE Mg > Fe
- - ask: the 5 lowest calcium readings
    sql: SELECT Ca FROM df ORDER BY Ca LIMIT 5
  - ask: only the different ones
    sql: SELECT DISTINCT Ca FROM df ORDER BY Ca LIMIT 5
- - ask: Sites where aluminium never drops below 14
    sql: SELECT Site FROM df GROUP BY Site HAVING MIN(Al) >= 14
- - ask: Table of mean iron and magnesium by site
    sql: SELECT Site, AVG(Fe) AS avg_iron, AVG(Mg) AS avg_magnesium FROM df GROUP BY Site ORDER BY Site
- - ask: Which sherd is the oldest?
    say: The sherds have a site, a kiln and chemical readings, but no dates.
