files:
  oils.csv:
    public: dslabs/olive
    then: |
      df.columns = [c.title() for c in df.columns[:2]] + [c.title() + ' %' for c in df.columns[2:]]
conversations:
- - ask: Do all the oils have at least 60% oleic acid?
    sql: SELECT bool_and("Oleic %" >= 60) FROM df
- - ask: Is the oil richest in linoleic acid from Sardinia?
    sql: SELECT Region = 'Sardinia' FROM df ORDER BY "Linoleic %" DESC LIMIT 1
- - ask: Does any northern oil exceed 0.1 percent eicosenoic?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Region = 'Northern Italy' AND "Eicosenoic %" > 0.1
- - ask: are most of the samples from the south
    sql: SELECT AVG((Region = 'Southern Italy')::INT) > 0.5 FROM df
- - ask: How many growing areas does the south have?
    sql: SELECT COUNT(DISTINCT Area) FROM df WHERE Region = 'Southern Italy'
- - ask: Mean of palmitic plus stearic for Calabria
    sql: SELECT AVG("Palmitic %" + "Stearic %") FROM df WHERE Area = 'Calabria'
- - ask: interquartile range of oleic acid
    sql: SELECT quantile_cont("Oleic %", 0.75) - quantile_cont("Oleic %", 0.25) FROM df
- - ask: How many oils have no linolenic acid at all?
    sql: SELECT COUNT(*) FROM df WHERE "Linolenic %" = 0
- - ask: What's the third lowest palmitic value?
    sql: SELECT DISTINCT "Palmitic %" FROM df ORDER BY "Palmitic %" LIMIT 1 OFFSET 2
- - ask: Which area supplied the fewest samples?
    sql: SELECT Area FROM df GROUP BY Area ORDER BY COUNT(*) LIMIT 1
- - ask: Where is the oleic content most consistent? Give the area.
    sql: SELECT Area FROM df GROUP BY Area ORDER BY STDDEV("Oleic %") LIMIT 1
- - ask: which region is Umbria in
    sql: SELECT DISTINCT Region FROM df WHERE Area = 'Umbria'
- - ask: What's the last column in the file?
    sql: SELECT last(column_name) FROM (DESCRIBE df)
- - ask: List the northern areas alphabetically.
    sql: SELECT DISTINCT Area FROM df WHERE Region = 'Northern Italy' ORDER BY Area
- - ask: Top four stearic readings from Sardinia
    sql: SELECT "Stearic %" FROM df WHERE Region = 'Sardinia' ORDER BY "Stearic %" DESC LIMIT 4
- - ask: Which areas average more oleic acid than the overall mean?
    sql: SELECT Area FROM df GROUP BY Area HAVING AVG("Oleic %") > (SELECT AVG("Oleic %") FROM df)
- - ask: Sample counts of the three regions, largest first, numbers only
    sql: SELECT COUNT(*) FROM df GROUP BY Region ORDER BY COUNT(*) DESC
- - ask: arachidic acid average by region
    sql: SELECT Region, AVG("Arachidic %") AS avg_arachidic FROM df GROUP BY Region ORDER BY avg_arachidic DESC
- - ask: Which harvest year was the richest in oleic acid?
    say: The samples have a region and an area but no harvest year, so I can't compare years.
