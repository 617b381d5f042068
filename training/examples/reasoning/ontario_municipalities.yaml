files:
  municipalities.parquet:
    public: gt/towny
conversations:
- - ask: Is the largest municipality by area a city?
    sql: SELECT csd_type = 'city' FROM df ORDER BY land_area_km2 DESC LIMIT 1
    pandas: answer = df.loc[df['land_area_km2'].idxmax(), 'csd_type'] == 'city'
- - ask: Do any two places have the same name?
    sql: SELECT COUNT(name) > COUNT(DISTINCT name) FROM df
    pandas: answer = df['name'].duplicated().any()
  - ask: which name
    sql: SELECT name FROM df GROUP BY name HAVING COUNT(*) > 1
- - ask: does every city have a website
    sql: SELECT bool_and(website IS NOT NULL) FROM df WHERE csd_type = 'city'
    pandas: answer = df.loc[df['csd_type'] == 'city', 'website'].notna().all()
- - ask: How many grew by more than 10% from 2016 to 2021?
    sql: SELECT COUNT(*) FROM df WHERE pop_change_2016_2021_pct > 0.1
    pandas: answer = (df['pop_change_2016_2021_pct'] > 0.1).sum()
- - ask: What is the latest population of the northernmost municipality?
    sql: SELECT population_2021 FROM df ORDER BY latitude DESC LIMIT 1
    pandas: answer = df.loc[df['latitude'].idxmax(), 'population_2021']
- - ask: Which one lies furthest west?
    sql: SELECT name FROM df ORDER BY longitude LIMIT 1
- - ask: Ottawa's area in square miles
    sql: SELECT land_area_km2 / 2.58999 FROM df WHERE name = 'Ottawa'
- - ask: The four highest densities in 2021
    sql: SELECT density_2021 FROM df ORDER BY density_2021 DESC LIMIT 4
    pandas: answer = df['density_2021'].nlargest(4).tolist()
  - ask: and where are those?
    sql: SELECT name FROM df ORDER BY density_2021 DESC LIMIT 4
- - ask: List the census divisions of the five most populous places in 2021, repeats included.
    sql: SELECT census_div FROM df ORDER BY population_2021 DESC LIMIT 5
    pandas: answer = df.nlargest(5, 'population_2021')['census_div'].tolist()
- - ask: Which census division had the most inhabitants in 2011, after Toronto?
    sql: SELECT census_div FROM df WHERE census_div <> 'Toronto' GROUP BY census_div ORDER BY SUM(population_2011) DESC LIMIT 1
    pandas: answer = df.groupby('census_div')['population_2011'].sum().drop('Toronto').idxmax()
- - ask: Are townships more than 40% of the list?
    sql: SELECT AVG((csd_type = 'township')::INT) > 0.4 FROM df
    pandas: answer = (df['csd_type'] == 'township').mean() > 0.4
- - ask: how many lost people at every single census
    python: |
      counts = df.filter(like='population_')
      answer = (counts.diff(axis=1).iloc[:, 1:] < 0).all(axis=1).sum()
- - ask: Has any village got more residents than the smallest city? Use 2021.
    sql: SELECT MAX(population_2021) FILTER (csd_type = 'village') > MIN(population_2021) FILTER (csd_type = 'city') FROM df
- - ask: Second most common kind of municipality?
    sql: SELECT csd_type FROM df GROUP BY csd_type ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
    pandas: answer = df['csd_type'].value_counts().index[1]
  - ask: how many of those are there
    sql: SELECT COUNT(*) FROM df GROUP BY csd_type ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
- - ask: Which places at least doubled between 1996 and 2021 and now have over 100k people?
    sql: SELECT name FROM df WHERE population_2021 >= 2 * population_1996 AND population_2021 > 100000
- - ask: How many web addresses end in .com?
    sql: SELECT COUNT(*) FROM df WHERE rtrim(website, '/') LIKE '%.com'
    pandas: answer = df['website'].str.rstrip('/').str.endswith('.com').sum()
- - ask: Combien de municipalités dépassent 50 000 hectares ?
    sql: SELECT COUNT(*) FROM df WHERE land_area_km2 * 100 > 50000
- - ask: Overall people per km² in Simcoe in 2021, taking the division as a whole
    sql: SELECT SUM(population_2021) / SUM(land_area_km2) FROM df WHERE census_div = 'Simcoe'
- - ask: What was the steepest fall in 2006–2011, as a percentage?
    sql: SELECT 100 * MIN(pop_change_2006_2011_pct) FROM df
- - ask: |-
      True or false: Guelph overtook Kingston at some point between 1996 and 2021.
    python: |
      counts = df.set_index('name').filter(like='population_')
      ahead = counts.loc['Guelph'] > counts.loc['Kingston']
      answer = (ahead & ~ahead.shift(fill_value=True)).any()
- - ask: longest name
    sql: SELECT name FROM df ORDER BY length(name) DESC LIMIT 1
- - ask: What's the median household income in Barrie?
    say: The table has no incomes. It covers each municipality's location, area, population and density.
- - ask: Hat Toronto mehr Einwohner als alle Townships zusammen? Stand 2021.
    sql: SELECT SUM(population_2021) FILTER (name = 'Toronto') > SUM(population_2021) FILTER (csd_type = 'township') FROM df
