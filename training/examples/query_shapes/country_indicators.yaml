files:
  countries.csv:
    public: carData/UN
    then: |
      df = df.drop(columns='group').rename(columns={'rownames': 'country', 'ppgdp': 'gdpPerCapita'})
conversations:
- - ask: Is any country listed twice?
    sql: SELECT COUNT(DISTINCT country) < COUNT(country) FROM df
- - ask: Is fertility below 2.5 throughout Europe?
    sql: SELECT bool_and(fertility < 2.5) FROM df WHERE region = 'Europe'
- - ask: Has every country been given a region?
    sql: SELECT bool_and(region IS NOT NULL) FROM df
- - ask: Do women live longer in Spain than in Italy?
    sql: SELECT (SELECT lifeExpF FROM df WHERE country = 'Spain') > (SELECT lifeExpF FROM df WHERE country = 'Italy')
- - ask: How many times higher is Norway's GDP per head than Albania's?
    sql: SELECT (SELECT gdpPerCapita FROM df WHERE country = 'Norway') / (SELECT gdpPerCapita FROM df WHERE country = 'Albania')
- - ask: I'm torn between moving to Chile and moving to Portugal, and I'll pick the more urban one. Where am I going?
    sql: SELECT country FROM df WHERE country IN ('Chile', 'Portugal') ORDER BY pctUrban DESC LIMIT 1
- - ask: Meine Tochter hält ein Referat über Kenya. Wie viele Kinder bekommt eine Frau dort?
    sql: SELECT fertility FROM df WHERE country = 'Kenya'
- - ask: How many regions consist of under 20 countries?
    sql: SELECT COUNT(*) FROM (SELECT region FROM df WHERE region IS NOT NULL GROUP BY region HAVING COUNT(*) < 20)
- - ask: Is there a region with just one country?
    sql: SELECT COUNT(*) > 0 FROM (SELECT region FROM df WHERE region IS NOT NULL GROUP BY region HAVING COUNT(*) = 1)
- - ask: Which country's GDP per capita is most similar to the average?
    sql: SELECT country FROM df ORDER BY abs(gdpPerCapita - (SELECT AVG(gdpPerCapita) FROM df)) LIMIT 1
- - ask: The three countries with GDP per capita closest to 10,000
    sql: SELECT country FROM df ORDER BY abs(gdpPerCapita - 10000) LIMIT 3
- - ask: Which African countries are richer per head than the average of all countries?
    sql: SELECT country FROM df WHERE region = 'Africa' AND gdpPerCapita > (SELECT AVG(gdpPerCapita) FROM df)
- - ask: 哪个国家的女性预期寿命排第二？
    sql: SELECT country FROM df ORDER BY lifeExpF DESC LIMIT 1 OFFSET 1
- - ask: First Caribbean entry in the table?
    sql: SELECT country FROM df WHERE region = 'Caribbean' LIMIT 1
- - ask: Going down the rows, which four different regions do you meet first?
    sql: SELECT region FROM (SELECT region, row_number() OVER () AS n FROM df) WHERE region IS NOT NULL GROUP BY region ORDER BY MIN(n) LIMIT 4
- - ask: Infant mortality in Peru, India and Ghana
    sql: SELECT infantMortality FROM df WHERE country IN ('Peru', 'India', 'Ghana') ORDER BY list_position(['Peru', 'India', 'Ghana'], country)
- - ask: Average infant mortality across Peru, India and Ghana
    sql: SELECT AVG(infantMortality) FROM df WHERE country IN ('Peru', 'India', 'Ghana')
- - ask: Top 4 countries for fertility
    sql: SELECT country FROM df ORDER BY fertility DESC LIMIT 4
- - ask: Top 4 fertility rates
    sql: SELECT fertility FROM df ORDER BY fertility DESC LIMIT 4
- - ask: Regions of the top 4 countries for fertility, one per country
    sql: SELECT region FROM df ORDER BY fertility DESC LIMIT 4
- - ask: Top 4 regions by average fertility
    sql: SELECT region FROM df WHERE region IS NOT NULL GROUP BY region ORDER BY AVG(fertility) DESC LIMIT 4
- - ask: Which countries end in "stan"?
    sql: SELECT country FROM df WHERE country LIKE '%stan'
- - ask: How many country names are exactly four letters long?
    sql: SELECT COUNT(*) FROM df WHERE length(country) = 4
- - ask: How many country names are exactly two words long?
    sql: SELECT COUNT(*) FROM df WHERE len(string_split(country, ' ')) = 2
