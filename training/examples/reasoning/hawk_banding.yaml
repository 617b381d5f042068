files:
  Hawks.csv:
    public: Stat2Data/Hawks
meanings:
  df:
    Species: RT is red-tailed, SS sharp-shinned, CH Cooper's
    Age: A is adult, I immature
    Wing: mm
    Weight: grams
    Culmen: Length of the bill, mm
    Hallux: Length of the killing talon, mm
    Tail: mm
conversations:
- - ask: Did any bird weigh over two kilos?
    sql: SELECT MAX(Weight) > 2000 FROM df
    pandas: answer = (df['Weight'] > 2000).any()
- - ask: Are red-tails the majority of the catch?
    sql: SELECT AVG((Species = 'RT')::INT) > 0.5 FROM df
    pandas: answer = (df['Species'] == 'RT').mean() > 0.5
- - ask: mean wing length of Cooper's hawks in cm
    sql: SELECT AVG(Wing) / 10 FROM df WHERE Species = 'CH'
    pandas: answer = df.loc[df['Species'] == 'CH', 'Wing'].mean() / 10
- - ask: What's the band number of the hawk with the longest bill?
    sql: SELECT BandNumber FROM df ORDER BY Culmen DESC LIMIT 1
    pandas: answer = df.loc[df['Culmen'].idxmax(), 'BandNumber']
  - ask: was it an adult?
    sql: SELECT Age = 'A' FROM df ORDER BY Culmen DESC LIMIT 1
- - ask: Which year had the most captures?
    sql: SELECT Year FROM df GROUP BY Year ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df['Year'].value_counts().idxmax()
- - ask: How many were caught in the best year?
    sql: SELECT COUNT(*) FROM df GROUP BY Year ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df['Year'].value_counts().max()
- - ask: five lowest weights, with duplicates if there are any
    sql: SELECT Weight FROM df WHERE Weight IS NOT NULL ORDER BY Weight LIMIT 5
    pandas: answer = df['Weight'].nsmallest(5).tolist()
- - ask: What are the 3 longest distinct tail lengths?
    sql: SELECT DISTINCT Tail FROM df ORDER BY Tail DESC LIMIT 3
    pandas: answer = df['Tail'].drop_duplicates().nlargest(3).tolist()
- - ask: Among sharp-shinned hawks, are females heavier than males on average?
    sql: SELECT AVG(Weight) FILTER (Sex = 'F') > AVG(Weight) FILTER (Sex = 'M') FROM df WHERE Species = 'SS'
    pandas: |
      weight = df[df['Species'] == 'SS'].groupby('Sex')['Weight'].mean()
      answer = weight['F'] > weight['M']
- - ask: For how many birds was the sex not recorded?
    sql: SELECT COUNT(*) FROM df WHERE Sex IS NULL
- - ask: Were all three species caught every year?
    sql: SELECT bool_and(kinds = 3) FROM (SELECT COUNT(DISTINCT Species) AS kinds FROM df GROUP BY Year)
    pandas: answer = (df.groupby('Year')['Species'].nunique() == 3).all()
- - ask: On how many separate days was something caught?
    sql: SELECT COUNT(DISTINCT (Year, Month, Day)) FROM df
    pandas: answer = len(df[['Year', 'Month', 'Day']].drop_duplicates())
- - ask: How many juveniles weigh more than 3 lb
    sql: SELECT COUNT(*) FROM df WHERE Age = 'I' AND Weight > 3 * 453.592
- - ask: Order the species from lightest to heaviest by median weight.
    sql: SELECT Species FROM df GROUP BY Species ORDER BY MEDIAN(Weight)
    pandas: answer = df.groupby('Species')['Weight'].median().sort_values().index.tolist()
- - ask: which column has the most blanks
    python: answer = df.isna().sum().idxmax()
- - ask: Is there a hawk whose talon is longer than its tail?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Hallux > Tail
- - ask: In welchem Monat wurden die wenigsten Vögel gefangen?
    sql: SELECT Month FROM df GROUP BY Month ORDER BY COUNT(*) LIMIT 1
- - ask: Was any band number used twice?
    sql: SELECT COUNT(BandNumber) > COUNT(DISTINCT BandNumber) FROM df
    pandas: answer = df['BandNumber'].dropna().duplicated().any()
- - ask: Range of red-tail weights, as one number
    sql: SELECT MAX(Weight) - MIN(Weight) FROM df WHERE Species = 'RT'
- - ask: The date of the very first capture
    sql: SELECT MIN(make_date(Year, Month, Day)) FROM df
- - ask: Which species has the highest proportion of adults?
    sql: SELECT Species FROM df GROUP BY Species ORDER BY AVG((Age = 'A')::INT) DESC LIMIT 1
    pandas: answer = (df['Age'] == 'A').groupby(df['Species']).mean().idxmax()
- - ask: years with fewer than 50 birds
    sql: SELECT Year FROM df GROUP BY Year HAVING COUNT(*) < 50 ORDER BY Year
- - ask: What percentage of the birds have a keel fat score?
    sql: SELECT 100 * COUNT(KeelFat) / COUNT(*) FROM df
    pandas: answer = df['KeelFat'].notna().mean() * 100
- - ask: List the weights of the three birds with the longest wings
    sql: SELECT Weight FROM df ORDER BY Wing DESC LIMIT 3
- - ask: ¿Algún gavilán de Cooper pesó más de kilo y medio?
    sql: SELECT MAX(Weight) > 1500 FROM df WHERE Species = 'CH'
    pandas: answer = (df.loc[df['Species'] == 'CH', 'Weight'] > 1500).any()
