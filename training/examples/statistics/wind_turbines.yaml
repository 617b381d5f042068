files:
  scada_daily.parquet:
    rows: 368
    columns:
      dt: np.repeat(pd.date_range('2025-07-01', periods=92), 4)
      wtg: np.tile(['T1', 'T2', 'T3', 'T4'], 92)
      wind_ms: (pd.Series(np.repeat(rng.weibull(3, 92) * 8, 4)) + normal(0, 0.3)).round(1).clip(lower=1)
      amb_c: pd.Series(np.repeat(rng.normal(16, 3, 92), 4)).round(1)
      mwh: normal(0.3 * df.wind_ms ** 2 * np.where(df.wtg == 'T3', 0.8, 1), 1.2, 2).clip(lower=0)
      gearbox_c: gaps(normal(42 + 0.6 * df.amb_c + 0.4 * df.mwh + 6 * (df.wtg == 'T3'), 2), 0.05)
      vib_mm_s: normal(2.1, 0.3, 2)
      tripped: chance(0.09, 1, 0)
    then: df.loc[[77, 250], 'vib_mm_s'] = [9.4, 11.8]
conversations:
- - ask: Is one of the turbines underperforming, given the wind it gets?
    python: print(regress(df, 'mwh', ['wind_ms', 'wtg']))
    say: Yes, T3. In the same wind it makes about 3.9 MWh a day less than T1, which is very unlikely to be chance, while T2 and T4 are level with T1.
  - ask: does it run hot too?
    python: print(compare_groups(df, 'gearbox_c', 'wtg'))
    say: Yes. T3's gearbox averages 63.7 °C against about 59 °C for the other three, a gap that is very unlikely to be chance.
  - ask: what should I tell maintenance
    say: Ask them to inspect T3, starting with its gearbox. It makes less power in the same wind and runs hotter than the others, though the data can't show what the fault is.
- - ask: scan the sensor data for anything suspicious
    python: print(profile(df))
    say: Two vibration readings stand out, at 11.8 and 9.4 mm/s against a median of 2.09. Gearbox temperature is also missing in 14 of the 368 rows, and nothing else looks odd.
  - ask: when were the two vibration spikes, and on which machines
    sql: SELECT dt, wtg FROM df ORDER BY vib_mm_s DESC LIMIT 2
- - ask: Do they cut out more on windy days?
    python: print(compare_groups(df, 'tripped', 'wind_ms'))
    say: No, there is no clear pattern. They trip on 9.8% of the windiest days and 10.1% of the calmest, and the gaps between wind bands could be chance (p = 0.17).
- - ask: Why did generation change between August and September?
    python: print(explain_change(df, 'mwh', 'dt', '2025-09', by='wtg'))
    say: Generation rose by 352.9 MWh (18.0%), and all four turbines shared in it, from 13.7% for T4 to 20.8% for T3. That suggests a common cause such as the wind, though this breakdown doesn't show it.
- - ask: Rough idea of farm output for the next two weeks?
    python: print(forecast(df, 'dt', 'mwh', 2, every='week'))
    say: About 559 MWh in the week from 6 October and 567 in the week after. The range is wide, from 347 to 771 for the first week.
- - ask: what heats up the gearboxes
    slip: print(regress(df, 'gearbox_temp', ['amb_c', 'mwh', 'wtg', 'vib_mm_s']))
    python: print(regress(df, 'gearbox_c', ['amb_c', 'mwh', 'wtg', 'vib_mm_s']))
    say: >-
      Output matters most: each extra MWh adds about 0.42 °C, and each degree of outside temperature adds 0.63. T3 also runs about 6.3 °C hotter than T1 in the same conditions, while vibration shows no clear effect.
- - ask: Is output better when it blows from the west?
    say: The readings have wind speed but not direction, so I can't tell.
- - ask: Fit a Weibull distribution to T1's wind speeds with the location fixed at zero. Shape and scale, 2 decimals.
    python: |
      from scipy import stats
      shape, _, scale = stats.weibull_min.fit(df.loc[df['wtg'] == 'T1', 'wind_ms'], floc=0)
      answer = {'shape': round(shape, 2), 'scale': round(scale, 2)}
- - ask: Use curve_fit to fit mwh = a * wind_ms ** b, leaving out T3. What's b, to three places?
    python: |
      from scipy.optimize import curve_fit
      others = df[df['wtg'] != 'T3']
      (a, b), _ = curve_fit(lambda wind, a, b: a * wind ** b, others['wind_ms'], others['mwh'])
      answer = round(b, 3)
- - ask: >-
      Modified z-scores for vibration: 0.6745 × (x − median) / MAD. How many exceed 3.5 in absolute value?
    python: |
      deviation = df['vib_mm_s'] - df['vib_mm_s'].median()
      z = 0.6745 * deviation / deviation.abs().median()
      answer = (z.abs() > 3.5).sum()
- - ask: Compare a linear and a degree-2 polynomial regression of mwh on wind_ms. Use one 80/20 split (random_state=4) and give each model's test R² to 3 decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import PolynomialFeatures
      X_train, X_test, y_train, y_test = train_test_split(df[['wind_ms']], df['mwh'], test_size=0.2, random_state=4)
      linear = LinearRegression().fit(X_train, y_train)
      quadratic = make_pipeline(PolynomialFeatures(2), LinearRegression()).fit(X_train, y_train)
      answer = {'linear': round(linear.score(X_test, y_test), 3), 'quadratic': round(quadratic.score(X_test, y_test), 3)}
- - ask: Within each turbine, in date order, linearly interpolate the missing gearbox temperatures. Overall mean afterwards, 2 dp?
    python: |
      filled = df.sort_values('dt').groupby('wtg')['gearbox_c'].transform(lambda s: s.interpolate())
      answer = round(filled.mean(), 2)
- - ask: Each turbine is rated at 2.5 MW. Capacity factor per turbine, in percent
    sql: SELECT wtg, AVG(mwh) / (2.5 * 24) * 100 AS capacity_factor_pct FROM df GROUP BY wtg ORDER BY wtg
- - ask: Pair T1 and T2 by day and run a Wilcoxon signed-rank test on their output. p-value to 3 decimals.
    python: |
      from scipy import stats
      daily = df.pivot(index='dt', columns='wtg', values='mwh')
      answer = round(stats.wilcoxon(daily['T1'], daily['T2']).pvalue, 3)
  - ask: >-
      T1 against T3: significant at 0.01?
    python: |
      from scipy import stats
      answer = stats.wilcoxon(daily['T1'], daily['T3']).pvalue < 0.01
- - ask: Isolation forest on vib_mm_s and mwh, contamination 0.02, random_state 1. Number of rows flagged?
    python: |
      from sklearn.ensemble import IsolationForest
      labels = IsolationForest(contamination=0.02, random_state=1).fit_predict(df[['vib_mm_s', 'mwh']])
      answer = (labels == -1).sum()
- - ask: Regress mwh on wind_ms by OLS, then apply the Breusch-Pagan test. Are the residuals heteroscedastic at the 5% level?
    python: |
      import statsmodels.formula.api as smf
      from statsmodels.stats.diagnostic import het_breuschpagan
      model = smf.ols('mwh ~ wind_ms', df).fit()
      answer = het_breuschpagan(model.resid, model.model.exog)[1] < 0.05
