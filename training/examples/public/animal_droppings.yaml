files:
  scat.csv:
    public: modeldata/scat
    then: |
      df = df[['Species', 'Month', 'Year', 'Site', 'Location', 'Length', 'Diameter', 'Mass', 'CN', 'ropey', 'segmented']].rename(columns={'Length': 'Len_cm', 'Diameter': 'Diam_mm', 'Mass': 'Mass_g'})
conversations:
- - ask: Did the heaviest sample come from a coyote?
    sql: SELECT Species = 'coyote' FROM df ORDER BY Mass_g DESC LIMIT 1
- - ask: Was anything collected in March?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Month = 'March'
- - ask: Are bobcat droppings longer than fox ones, on average?
    sql: SELECT AVG(Len_cm) FILTER (Species = 'bobcat') > AVG(Len_cm) FILTER (Species = 'gray_fox') FROM df
- - ask: Were all three species found at YOLA?
    sql: SELECT COUNT(DISTINCT Species) = 3 FROM df WHERE Site = 'YOLA'
- - ask: how many samples lack a diameter
    sql: SELECT COUNT(*) FROM df WHERE Diam_mm IS NULL
- - ask: Mean carbon to nitrogen ratio for the foxes?
    sql: SELECT AVG(CN) FROM df WHERE Species = 'gray_fox'
- - ask: Total weight of everything collected, in kilograms.
    sql: SELECT SUM(Mass_g) / 1000 FROM df
- - ask: What fraction are both ropey and segmented?
    sql: SELECT AVG((ropey = 1 AND segmented = 1)::INT) FROM df
- - ask: How long is the heaviest one?
    sql: SELECT Len_cm FROM df ORDER BY Mass_g DESC LIMIT 1
- - ask: How many columns does this table have?
    sql: SELECT COUNT(*) FROM (DESCRIBE df)
- - ask: Which animal turns up least?
    sql: SELECT Species FROM df GROUP BY Species ORDER BY COUNT(*) LIMIT 1
- - ask: Which animal left the widest dropping?
    sql: SELECT Species FROM df ORDER BY Diam_mm DESC LIMIT 1
- - ask: where on the trail are coyote samples usually found
    sql: SELECT Location FROM df WHERE Species = 'coyote' GROUP BY Location ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which site has the greater median mass?
    sql: SELECT Site FROM df GROUP BY Site ORDER BY MEDIAN(Mass_g) DESC LIMIT 1
- - ask: Weights of the three lightest bobcat samples
    sql: SELECT Mass_g FROM df WHERE Species = 'bobcat' AND Mass_g IS NOT NULL ORDER BY Mass_g LIMIT 3
- - ask: In which months did we sample in 2011?
    sql: SELECT DISTINCT Month FROM df WHERE Year = 2011
- - ask: Species of the 4 longest samples, in order. Repeats are fine.
    sql: SELECT Species FROM df ORDER BY Len_cm DESC LIMIT 4
- - ask: samples per species per site
    sql: SELECT Species, Site, COUNT(*) AS samples FROM df GROUP BY Species, Site ORDER BY Species, Site
- - ask: What did the coyotes mostly eat?
    say: The samples have sizes, shapes and a CN value, but nothing on what the animals ate.
