files:
  kiln_batches.csv:
    rows: 160
    columns:
      kiln: pick('A','B','C')
      peak_temp: normal(1220,25,0)
      soak_hrs: reals(1,6,1)
      strength_mpa: normal(df.peak_temp/30+df.soak_hrs,3)
      porosity: gaps(skewed(4))
      cracked: chance(0.25,'yes','no')
conversations:
- - ask: OLS of strength_mpa on peak_temp and soak_hrs, with a constant. Adjusted R², three decimals.
    python: |
      import statsmodels.api as sm
      # Fit OLS with a constant.
      model = sm.OLS(df['strength_mpa'], sm.add_constant(df[['peak_temp', 'soak_hrs']])).fit()
      # Wanted: the adjusted R squared, to 3 decimals.
      answer = round(model.rsquared_adj, 3)
- - ask: Check equal variances of strength across kilns with Bartlett's test and give the p-value to 3 dp.
    python: |
      from scipy import stats
      # Bartlett's test across kilns.
      result = stats.bartlett(*[g['strength_mpa'] for _, g in df.groupby('kiln')])
      # Wanted: the p-value, to 3 decimals.
      answer = round(result.pvalue, 3)
- - ask: Eta squared for strength_mpa by kiln (between-group over total sum of squares), 4 decimals.
    python: |
      # Between-group sum of squares.
      x = df['strength_mpa']
      between = ((x.groupby(df['kiln']).transform('mean') - x.mean()) ** 2).sum()
      # Total sum of squares.
      total = ((x - x.mean()) ** 2).sum()
      # Wanted: eta squared, to 4 decimals.
      answer = round(between / total, 4)
- - ask: How many firings have peak_temp more than 2 sample standard deviations from the mean?
    python: |
      # Compute z-scores with the sample sd.
      z = (df['peak_temp'] - df['peak_temp'].mean()) / df['peak_temp'].std()
      # Wanted: the count with |z| above 2.
      answer = int((z.abs() > 2).sum())
- - ask: Using the modified z-score, 0.6745 * (x - median) / MAD, count porosity values beyond ±3.5. Skip blanks.
    python: |
      # Skip blanks and find the MAD.
      x = df['porosity'].dropna()
      mad = (x - x.median()).abs().median()
      # Compute modified z-scores.
      z = 0.6745 * (x - x.median()) / mad
      # Wanted: the count beyond 3.5 either way.
      answer = int((z.abs() > 3.5).sum())
- - ask: Our spec says strength averages 44. One-sample t-test, please; what's t to two places?
    python: |
      from scipy import stats
      # One-sample t-test against 44.
      result = stats.ttest_1samp(df['strength_mpa'], 44)
      # Wanted: the t statistic, to 2 decimals.
      answer = round(result.statistic, 2)
- - ask: Pearson kurtosis (normal = 3) of peak_temp, 2 dp.
    python: |
      from scipy import stats
      # Kurtosis by Pearson's definition.
      kurt = stats.kurtosis(df['peak_temp'], fisher=False)
      # Wanted: the kurtosis, to 2 decimals.
      answer = round(kurt, 2)
- - ask: Correlate soak_hrs and strength_mpa. Say "linear" if Pearson |r| >= 0.5 and p < 0.05, "weak" if only p < 0.05, otherwise "none".
    python: |
      from scipy import stats
      # Pearson correlation.
      r, p = stats.pearsonr(df['soak_hrs'], df['strength_mpa'])
      # Wanted: the label by the stated thresholds.
      answer = 'none' if p >= 0.05 else 'linear' if abs(r) >= 0.5 else 'weak'
- - ask: Calcola la varianza campionaria di strength_mpa per i pezzi non crepati del forno A, con due decimali.
    python: |
      # Keep uncracked pieces from kiln A.
      data = df[(df['cracked'] == 'no') & (df['kiln'] == 'A')]
      # Wanted: the sample variance, to 2 decimals.
      answer = round(data['strength_mpa'].var(), 2)
- - ask: Standardise strength_mpa with its mean and sample sd, then run Kolmogorov-Smirnov against the standard normal. Report D to 4 decimals.
    python: |
      from scipy import stats
      # Standardise with the sample sd.
      z = stats.zscore(df['strength_mpa'], ddof=1)
      # Kolmogorov-Smirnov against the standard normal.
      result = stats.kstest(z, 'norm')
      # Wanted: the D statistic, to 4 decimals.
      answer = round(result.statistic, 4)
