files:
  substation_daily.csv:
    rows: 730
    columns:
      day: pd.date_range('2023-01-01', periods=n)
      temp_mean: normal(pd.Series(11 - 8 * np.cos(2 * np.pi * (np.arange(n) - 15) / 365)), 2.5)
      wind_ms: skewed(4.5, 1)
      holiday: chance(0.03, 1, 0)
      load_mwh: gaps(normal(410 + 9 * (15 - df.temp_mean).clip(lower=0) - 38 * (df.day.dt.dayofweek >= 5) - 30 * df.holiday + 0.02 * np.arange(n), 14), 0.03)
      forecast_mwh: normal(415 + 8.5 * (15 - df.temp_mean).clip(lower=0) - 35 * (df.day.dt.dayofweek >= 5), 8)
      price_eur: skewed(60 + 3 * (15 - df.temp_mean).clip(lower=0))
      faults: pd.Series(rng.poisson(0.15 + 0.07 * df.wind_ms.clip(upper=20)))
conversations:
- - ask: Interpolate the missing loads linearly, take a 7-day trailing mean, and give the date on which it peaks.
    python: |
      load = df.set_index('day')['load_mwh'].interpolate()
      answer = load.rolling(7).mean().idxmax()
  - ask: and its value then, 1 decimal
    python: answer = round(load.rolling(7).mean().max(), 1)
- - ask: Heating degrees = max(0, 15 − temperature). On weekdays that aren't holidays and have a load, regress load on heating degrees. Slope and intercept to 2 dp.
    python: |
      workdays = df[(df['day'].dt.dayofweek < 5) & (df['holiday'] == 0)].dropna(subset='load_mwh')
      heating = (15 - workdays['temp_mean']).clip(lower=0)
      slope, intercept = np.polyfit(heating, workdays['load_mwh'], 1)
      answer = {'slope': round(slope, 2), 'intercept': round(intercept, 2)}
- - ask: MAPE of the forecast for 2024, skipping days with no actual. In percent, two decimals.
    python: |
      year = df[df['day'].dt.year == 2024].dropna(subset='load_mwh')
      errors = (year['forecast_mwh'] - year['load_mwh']).abs() / year['load_mwh']
      answer = round(errors.mean() * 100, 2)
- - ask: Forward-fill the load, difference it once, and compute the lag-7 autocorrelation of the differences (pandas autocorr). 3 dp
    python: |
      differences = df['load_mwh'].ffill().diff()
      answer = round(differences.autocorr(7), 3)
- - ask: Average the price by month, take log returns of the monthly averages, and annualise their sample SD with sqrt(12). Round to 3.
    python: |
      monthly = df.set_index('day')['price_eur'].resample('MS').mean()
      returns = np.log(monthly).diff()
      answer = round(returns.std() * np.sqrt(12), 3)
- - ask: Run an augmented Dickey-Fuller test on weekly mean temperature (weeks ending Sunday, lags by AIC). Statistic to 2 decimals, and is it stationary at 5%?
    python: |
      from statsmodels.tsa.stattools import adfuller
      weekly = df.set_index('day')['temp_mean'].resample('W-SUN').mean()
      statistic, p = adfuller(weekly, autolag='AIC')[:2]
      answer = {'statistic': round(statistic, 2), 'stationary': p < 0.05}
- - ask: Call a day windy if it's above the 90th percentile of wind. What's the ratio of mean faults on windy days to other days? 2 decimals.
    python: |
      windy = df['wind_ms'] > df['wind_ms'].quantile(0.9)
      answer = round(df.loc[windy, 'faults'].mean() / df.loc[~windy, 'faults'].mean(), 2)
- - ask: Poisson regression of faults on wind, leaving out days above 20 m/s. Rate ratio for an extra 5 m/s, to 3 places.
    python: |
      import statsmodels.formula.api as smf
      model = smf.poisson('faults ~ wind_ms', df[df['wind_ms'] <= 20]).fit(disp=0)
      answer = round(np.exp(5 * model.params['wind_ms']), 3)
- - ask: load-weighted average price for December to February, both years pooled, only days with a load; minus the plain average on the same days. 2dp
    python: |
      winter = df[df['day'].dt.month.isin([12, 1, 2])].dropna(subset='load_mwh')
      weighted = np.average(winter['price_eur'], weights=winter['load_mwh'])
      answer = round(weighted - winter['price_eur'].mean(), 2)
- - ask: Fit load on temperature by OLS (complete days) and give the Durbin-Watson statistic of the residuals, 3 decimals.
    python: |
      import statsmodels.formula.api as smf
      from statsmodels.stats.stattools import durbin_watson
      model = smf.ols('load_mwh ~ temp_mean', df.dropna(subset='load_mwh')).fit()
      answer = round(durbin_watson(model.resid), 3)
- - ask: Take each month's mean load, pair 2023 with 2024 by month, and run a Wilcoxon signed-rank test. p to four decimals.
    python: |
      from scipy import stats
      monthly = df.groupby([df['day'].dt.month, df['day'].dt.year])['load_mwh'].mean().unstack()
      answer = round(stats.wilcoxon(monthly[2023], monthly[2024]).pvalue, 4)
- - ask: Subtract each weekday's mean from the load, then count the days whose remainder is more than 1.5 sample SDs below zero.
    python: |
      remainder = df['load_mwh'] - df.groupby(df['day'].dt.dayofweek)['load_mwh'].transform('mean')
      answer = (remainder < -1.5 * remainder.std()).sum()
- - ask: |-
      Train on 2023 and test on 2024: a linear model of load from temperature, its square and a weekend dummy. Drop missing loads. Test MAE, one decimal.
    python: |
      from sklearn.linear_model import LinearRegression
      days = df.dropna(subset='load_mwh')
      X = days[['temp_mean']].assign(squared=days['temp_mean'] ** 2, weekend=days['day'].dt.dayofweek >= 5)
      train = days['day'].dt.year == 2023
      model = LinearRegression().fit(X[train], days.loc[train, 'load_mwh'])
      answer = round((days.loc[~train, 'load_mwh'] - model.predict(X[~train])).abs().mean(), 1)
- - ask: Calcola l'errore come carico meno previsione, escludi i festivi e i valori mancanti, e verifica con un t-test se la media è zero. Dammi media e t con due decimali.
    python: |
      from scipy import stats
      feriali = df[df['holiday'] == 0]
      errore = (feriali['load_mwh'] - feriali['forecast_mwh']).dropna()
      answer = {'media': round(errore.mean(), 2), 't': round(stats.ttest_1samp(errore, 0).statistic, 2)}
- - ask: Smooth the price with an EWMA (span 14, adjust=False). What's the largest percentage fall of the smoothed series from a previous peak? One decimal.
    python: |
      smooth = df['price_eur'].ewm(span=14, adjust=False).mean()
      drawdown = 1 - smooth / smooth.cummax()
      answer = round(drawdown.max() * 100, 1)
- - ask: Correlate load with the temperature 0, 1, 2 and 3 days earlier. Give the four coefficients, rounded to 3.
    python: |-
      answer = {f'lag {lag}': round(df['load_mwh'].corr(df['temp_mean'].shift(lag)), 3) for lag in range(4)}
- - ask: Sum the faults per quarter and give the variance-to-mean ratio of those totals (n−1), 2 decimals.
    python: |
      quarterly = df.groupby(df['day'].dt.to_period('Q'))['faults'].sum()
      answer = round(quarterly.var() / quarterly.mean(), 2)
- - ask: Fit a Weibull to the wind speeds with location fixed at 0, and use it to estimate the chance of a day above 10 m/s. 4 dp.
    python: |
      from scipy import stats
      shape, loc, scale = stats.weibull_min.fit(df['wind_ms'], floc=0)
      answer = round(stats.weibull_min.sf(10, shape, loc, scale), 4)
  - ask: versus the share actually observed?
    python: answer = round((df['wind_ms'] > 10).mean(), 4)
- - ask: Neem alleen de weekenden, laat de 5% hoogste prijzen daarvan weg en geef de Spearman-correlatie tussen prijs en temperatuur, op 3 decimalen.
    python: |
      weekend = df[df['day'].dt.dayofweek >= 5]
      rest = weekend[weekend['price_eur'] <= weekend['price_eur'].quantile(0.95)]
      answer = round(rest['price_eur'].corr(rest['temp_mean'], method='spearman'), 3)
