files:
  midwest.csv:
    public: ggplot2/midwest
conversations:
- - ask: Is the most populous county in Illinois?
    sql: SELECT state = 'IL' FROM df ORDER BY poptotal DESC LIMIT 1
- - ask: Is there any county where over half the children live in poverty?
    sql: SELECT COUNT(*) > 0 FROM df WHERE percchildbelowpovert > 50
- - ask: Does Michigan have more people than Ohio?
    sql: SELECT SUM(poptotal) FILTER (state = 'MI') > SUM(poptotal) FILTER (state = 'OH') FROM df
- - ask: Does the table have more than 30 columns?
    sql: SELECT COUNT(*) > 30 FROM (DESCRIBE df)
- - ask: Population of Wisconsin in millions
    sql: SELECT SUM(poptotal) / 1000000 FROM df WHERE state = 'WI'
- - ask: How many Indiana counties are outside a metro area?
    sql: SELECT COUNT(*) FROM df WHERE state = 'IN' AND inmetro = 0
- - ask: What percent of everyone in these counties is Asian?
    sql: SELECT 100 * SUM(popasian) / SUM(poptotal) FROM df
- - ask: poverty rate of the most densely populated county
    sql: SELECT percbelowpoverty FROM df ORDER BY popdensity DESC LIMIT 1
- - ask: How many non-adults live in Cook county?
    sql: SELECT poptotal - popadults FROM df WHERE county = 'COOK'
- - ask: Which county has the highest rate of high school diplomas?
    sql: SELECT county FROM df ORDER BY perchsd DESC LIMIT 1
- - ask: State with the fewest counties
    sql: SELECT state FROM df GROUP BY state ORDER BY COUNT(*) LIMIT 1
- - ask: Which county has the largest number of American Indian residents?
    sql: SELECT county FROM df ORDER BY popamerindian DESC LIMIT 1
  - ask: and as a share of its population?
    sql: SELECT county FROM df ORDER BY percamerindan DESC LIMIT 1
- - ask: Which county names occur in all five states?
    sql: SELECT county FROM df GROUP BY county HAVING COUNT(DISTINCT state) = 5
- - ask: the four smallest populations
    sql: SELECT poptotal FROM df ORDER BY poptotal LIMIT 4
- - ask: Ohio's top 3 counties for college education
    sql: SELECT county FROM df WHERE state = 'OH' ORDER BY percollege DESC LIMIT 3
- - ask: Which headers begin with "pop"?
    sql: SELECT column_name FROM (DESCRIBE df) WHERE column_name LIKE 'pop%'
- - ask: Highest elderly poverty rate in each state
    sql: SELECT state, MAX(percelderlypoverty) AS max_elderly_poverty FROM df GROUP BY state ORDER BY max_elderly_poverty DESC
