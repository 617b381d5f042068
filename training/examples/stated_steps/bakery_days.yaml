files:
  bakery_days.csv:
    rows: 150
    columns:
      date: pd.date_range('2024-02-01',periods=n)
      baked: ints(150,300)
      sold: (df.baked*rng.uniform(0.7,1,n)).round()
      temp_c: gaps(normal(14,6))
      promo: chance(0.3,1,0)
conversations:
- - ask: Waste share is (baked - sold) / baked. Mean over the days, as a percentage to 1 dp?
    python: |
      # Compute each day's waste share.
      waste = (df['baked'] - df['sold']) / df['baked']
      # Wanted: the mean percentage, to 1 decimal.
      answer = round(waste.mean() * 100, 1)
- - ask: Forward-fill temp_c by date and give the median to one decimal.
    python: |
      # Forward-fill in date order.
      temp = df.sort_values('date')['temp_c'].ffill()
      # Wanted: the median, to 1 decimal.
      answer = round(temp.median(), 1)
- - ask: Lag-7 autocorrelation of sold, three decimals.
    python: |
      # Put sales in date order.
      sold = df.sort_values('date')['sold']
      # Wanted: the lag-7 autocorrelation, to 3 decimals.
      answer = round(sold.autocorr(7), 3)
- - ask: Smooth sold exponentially (span 10, adjust=False). What's the final value, to 2 places?
    python: |
      # Smooth in date order with span 10.
      smooth = df.sort_values('date')['sold'].ewm(span=10, adjust=False).mean()
      # Wanted: the last value, to 2 decimals.
      answer = round(smooth.iloc[-1], 2)
- - ask: Use yesterday's sold as today's forecast. Report the MAPE in percent, 2 decimals.
    python: |
      # Forecast with the previous day.
      sold = df.sort_values('date')['sold']
      forecast = sold.shift(1)
      # Wanted: the MAPE in percent, to 2 decimals.
      answer = round(((sold - forecast).abs() / sold).mean() * 100, 2)
- - ask: Qual a diferença entre a média de sold com e sem promo? Duas casas decimais.
    python: |
      # Average sales by promo.
      means = df.groupby('promo')['sold'].mean()
      # Wanted: promo minus no promo, to 2 decimals.
      answer = round(means[1] - means[0], 2)
- - ask: In an OLS model of sold on baked and promo with intercept, what is promo's p-value? 3 dp.
    python: |
      import statsmodels.api as sm
      # Fit OLS with an intercept.
      model = sm.OLS(df['sold'], sm.add_constant(df[['baked', 'promo']])).fit()
      # Wanted: the p-value of promo, to 3 decimals.
      answer = round(model.pvalues['promo'], 3)
- - ask: mean sold on non-promo days between 10 and 20 degrees inclusive, 1 decimal
    python: |
      # Keep non-promo days from 10 to 20 degrees.
      data = df[(df['promo'] == 0) & (df['temp_c'].between(10, 20))]
      # Wanted: mean sales, to 1 decimal.
      answer = round(data['sold'].mean(), 1)
- - ask: Total sold by calendar month, then the mean of those totals, to one decimal.
    python: |
      # Total sales by month.
      totals = df.groupby(pd.to_datetime(df['date']).dt.to_period('M'))['sold'].sum()
      # Wanted: the mean total, to 1 decimal.
      answer = round(totals.mean(), 1)
- - ask: Keep days with a temperature reading. What is the sample covariance of temp_c and sold? 2 dp.
    python: |
      # Keep days with a temperature.
      data = df.dropna(subset=['temp_c'])
      # Wanted: the sample covariance, to 2 decimals.
      answer = round(data['temp_c'].cov(data['sold']), 2)
- - ask: On how many promo days did we sell more than the overall median?
    python: |
      # Find the overall median.
      median = df['sold'].median()
      # Wanted: the number of promo days above it.
      answer = int(((df['promo'] == 1) & (df['sold'] > median)).sum())
- - ask: 'Harmonic mean of baked. Answer format: a number with two decimals.'
    python: |
      from scipy import stats
      # Take the harmonic mean.
      mean = stats.hmean(df['baked'])
      # Wanted: the harmonic mean, to 2 decimals.
      answer = round(mean, 2)
- - ask: Regress sold on baked, then run Shapiro-Wilk on the residuals. Give W to 3 decimals.
    python: |
      import statsmodels.api as sm
      from scipy import stats
      # Regress sold on baked.
      model = sm.OLS(df['sold'], sm.add_constant(df['baked'])).fit()
      # Shapiro-Wilk on the residuals.
      result = stats.shapiro(model.resid)
      # Wanted: the W statistic, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: Fill temp_c gaps with the mean, then count values with |z| > 2 (population sd).
    python: |
      from scipy import stats
      # Fill gaps with the mean.
      temp = df['temp_c'].fillna(df['temp_c'].mean())
      # Compute z-scores with the population sd.
      z = stats.zscore(temp)
      # Wanted: the count with |z| above 2.
      answer = int((abs(z) > 2).sum())
