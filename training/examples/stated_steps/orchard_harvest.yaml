files:
  orchard_harvest.csv:
    rows: 180
    columns:
      variety: pick('Gala','Fuji','Cox')
      tree_age: ints(3,30)
      yield_kg: skewed(20+df.tree_age)
      brix: gaps(normal(13,1.4))
      height_m: normal(2+df.tree_age/12,0.3,2)
conversations:
- - ask: Mean yield_kg of Gala trees older than 10, two decimals.
    python: |
      # Keep Gala trees older than 10.
      data = df[(df['variety'] == 'Gala') & (df['tree_age'] > 10)]
      # Wanted: the mean yield, to 2 decimals.
      answer = round(data['yield_kg'].mean(), 2)
- - ask: Fill the missing brix with the median, then give the mean to 3 decimals.
    python: |
      # Fill gaps with the median.
      brix = df['brix'].fillna(df['brix'].median())
      # Wanted: the mean, to 3 decimals.
      answer = round(brix.mean(), 3)
- - ask: Calculate Pearson's second skewness coefficient for yield_kg. Round to two decimals.
    python: |
      # Pearson's second coefficient: 3 * (mean - median) / sd.
      x = df['yield_kg']
      skew = 3 * (x.mean() - x.median()) / x.std()
      # Wanted: the coefficient, to 2 decimals.
      answer = round(skew, 2)
- - ask: How many yields are outliers by the 1.5 IQR rule?
    python: |
      # Find the quartiles and the IQR.
      q1, q3 = df['yield_kg'].quantile([0.25, 0.75])
      iqr = q3 - q1
      # Flag values beyond 1.5 IQR from the quartiles.
      outlier = (df['yield_kg'] < q1 - 1.5 * iqr) | (df['yield_kg'] > q3 + 1.5 * iqr)
      # Wanted: the number of outliers.
      answer = int(outlier.sum())
- - ask: Run Shapiro-Wilk on brix, ignoring blanks. Report W to four decimals.
    python: |
      from scipy import stats
      # Shapiro-Wilk without the blanks.
      result = stats.shapiro(df['brix'].dropna())
      # Wanted: the W statistic, to 4 decimals.
      answer = round(result.statistic, 4)
- - ask: Do the varieties differ in height? Use one-way ANOVA and give me just F (2 dp).
    python: |
      from scipy import stats
      # One-way ANOVA of height across varieties.
      result = stats.f_oneway(*[g['height_m'] for _, g in df.groupby('variety')])
      # Wanted: the F statistic, to 2 decimals.
      answer = round(result.statistic, 2)
- - ask: Cap yield_kg at its 5th and 95th percentiles. What's the sample sd afterwards, to 2 places?
    python: |
      # Cap at the 5th and 95th percentiles.
      low, high = df['yield_kg'].quantile([0.05, 0.95])
      capped = df['yield_kg'].clip(low, high)
      # Wanted: the sample sd, to 2 decimals.
      answer = round(capped.std(), 2)
- - ask: Regress the natural log of yield_kg on tree_age by OLS. Slope, 4 decimals.
    python: |
      from scipy import stats
      # Take the natural log of yield.
      y = np.log(df['yield_kg'])
      # Regress it on age.
      result = stats.linregress(df['tree_age'], y)
      # Wanted: the slope, to 4 decimals.
      answer = round(result.slope, 4)
- - ask: Calcula la correlación de Pearson entre tree_age y height_m. Da r con dos decimales.
    python: |
      from scipy import stats
      # Pearson correlation of age and height.
      result = stats.pearsonr(df['tree_age'], df['height_m'])
      # Wanted: r, to 2 decimals.
      answer = round(result.statistic, 2)
- - ask: Impute brix with each variety's mean, then count the trees above 14.
    python: |
      # Fill gaps with the variety's mean.
      brix = df['brix'].fillna(df.groupby('variety')['brix'].transform('mean'))
      # Wanted: the number of trees above 14.
      answer = int((brix > 14).sum())
