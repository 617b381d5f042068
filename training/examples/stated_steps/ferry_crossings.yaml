files:
  ferry_crossings.csv:
    rows: 240
    columns:
      Route: pick('North','Sound','Isle')
      Passengers: ints(40,400)
      Wind Knots: gaps(skewed(12,1))
      Fuel Litres: normal(300+df.Passengers*0.6,40)
      Delay Min: skewed(6,1)
      Night: chance(0.3,1,0)
conversations:
- - ask: Create fuel per passenger as Fuel Litres / Passengers. Report its mean, rounded to two decimals.
    python: |
      # Divide fuel by passengers.
      ratio = df['Fuel Litres'] / df['Passengers']
      # Wanted: the mean ratio, to 2 decimals.
      answer = round(ratio.mean(), 2)
- - ask: median delay, night crossings with at least 200 passengers
    python: |
      # Keep night crossings with at least 200 passengers.
      data = df[(df['Night'] == 1) & (df['Passengers'] >= 200)]
      # Wanted: the median delay.
      answer = data['Delay Min'].median()
- - ask: Count the outliers in Delay Min using z-scores (population sd) with a threshold of 3 either way.
    python: |
      from scipy import stats
      # Compute z-scores with the population sd.
      z = stats.zscore(df['Delay Min'])
      # Wanted: the count with |z| above 3.
      answer = int((abs(z) > 3).sum())
- - ask: Correlate wind and delay (Pearson), dropping incomplete pairs. Give r to 2 decimals and p to 4.
    python: |
      from scipy import stats
      # Drop incomplete pairs.
      data = df.dropna(subset=['Wind Knots', 'Delay Min'])
      # Pearson correlation.
      result = stats.pearsonr(data['Wind Knots'], data['Delay Min'])
      # Wanted: r to 2 decimals and p to 4.
      answer = {'r': round(result.statistic, 2), 'p': round(result.pvalue, 4)}
- - ask: Chi-square test of independence, Route by Night. I need the statistic to 3 dp.
    python: |
      from scipy import stats
      # Cross-tabulate and test for independence.
      result = stats.chi2_contingency(pd.crosstab(df['Route'], df['Night']))
      # Wanted: the chi-square statistic, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: I want Cramér's V for Route by Night. Three decimals.
    python: |
      from scipy import stats
      # Chi-square of Route by Night.
      table = pd.crosstab(df['Route'], df['Night'])
      chi2 = stats.chi2_contingency(table, correction=False).statistic
      # V = sqrt(chi2 / (n * (smaller dimension - 1))).
      v = np.sqrt(chi2 / (table.values.sum() * (min(table.shape) - 1)))
      # Wanted: V, to 3 decimals.
      answer = round(v, 3)
- - ask: What's the average delay weighted by passengers? One decimal is fine.
    python: |
      # Weight each delay by its passengers.
      mean = np.average(df['Delay Min'], weights=df['Passengers'])
      # Wanted: the weighted mean, to 1 decimal.
      answer = round(mean, 1)
- - ask: Predict Fuel Litres from Passengers and Night with linear regression. Split 80/20, random_state=42. Report test RMSE to two decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      # Split 80/20 with seed 42.
      X_train, X_test, y_train, y_test = train_test_split(df[['Passengers', 'Night']], df['Fuel Litres'], test_size=0.2, random_state=42)
      # Fit on the training rows.
      model = LinearRegression().fit(X_train, y_train)
      # Wanted: the test RMSE, to 2 decimals.
      answer = round(np.sqrt(((y_test - model.predict(X_test)) ** 2).mean()), 2)
- - ask: Vergleiche Delay Min bei Nacht und Tag mit dem zweiseitigen Mann-Whitney-U-Test. p-Wert auf vier Stellen.
    python: |
      from scipy import stats
      # Two-sided Mann-Whitney U, night against day.
      result = stats.mannwhitneyu(df.loc[df['Night'] == 1, 'Delay Min'], df.loc[df['Night'] == 0, 'Delay Min'], alternative='two-sided')
      # Wanted: the p-value, to 4 decimals.
      answer = round(result.pvalue, 4)
- - ask: Take a 10% trimmed mean of Delay Min (10% off each end), 2 dp.
    python: |
      from scipy import stats
      # Trim 10% from each end and average.
      mean = stats.trim_mean(df['Delay Min'], 0.1)
      # Wanted: the trimmed mean, to 2 decimals.
      answer = round(mean, 2)
