files:
  boards.parquet:
    rows: 1300
    columns:
      BOARD_ID: serial(1)
      PASTE: pick('current', 'trial', weights=[1, 1])
      OVEN_C: normal(242, 4)
      HUMIDITY: normal(45, 9, 0)
      VOID_PCT: normal(6 + 0.12 * df.HUMIDITY - 1.1 * (df.PASTE == 'trial'), 2, 2)
      DEFECT: chance(0.14 - 0.07 * (df.PASTE == 'trial'), 1, 0)
conversations:
- - ask: Has the trial paste cut our defect rate? Keep it short, it's going on a slide.
    python: print(compare_groups(df, 'DEFECT', 'PASTE'))
    say: Yes, the defect rate is 7.4% with the trial paste against 13.2% with the current one, a significant drop (p < 0.001).
- - ask: what's driving the voids
    python: print(regress(df, 'VOID_PCT', ['PASTE', 'OVEN_C', 'HUMIDITY']))
    say: Humidity is the main driver, adding 0.11 points of voiding for each unit. The trial paste lowers voiding by 1.06 points (both p < 0.001). Oven temperature shows no clear effect.
- - ask: Hängen Ofentemperatur und Voids zusammen?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['OVEN_C'], df['VOID_PCT'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Kaum. Die Korrelation zwischen Ofentemperatur und Voids ist zwar knapp signifikant, aber sehr schwach (r = 0,06, p = 0,042).
- - ask: Number of defective boards for each paste
    sql: SELECT PASTE, SUM(DEFECT) AS defective_boards FROM df GROUP BY PASTE ORDER BY PASTE
- - ask: Is voiding lower with the trial paste, or is that within normal variation?
    python: print(compare_groups(df, 'VOID_PCT', 'PASTE'))
    say: It is significantly lower. Voiding averages 10.26% with the trial paste, against 11.42% with the current one (p < 0.001).
- - ask: Regress VOID_PCT on HUMIDITY and OVEN_C by OLS in statsmodels, including a constant. What are the coefficient of HUMIDITY and the model's R-squared? Use four decimals.
    python: |
      import statsmodels.api as sm
      X = sm.add_constant(df[['HUMIDITY', 'OVEN_C']])
      y = df['VOID_PCT']
      model = sm.OLS(y, X).fit()
      answer = {'coefficient': round(model.params['HUMIDITY'], 4), 'r_squared': round(model.rsquared, 4)}
- - ask: Standardize OVEN_C and run a Kolmogorov-Smirnov test against the standard normal distribution. Report the p-value to three decimals.
    python: |
      from scipy import stats
      z = stats.zscore(df['OVEN_C'])
      result = stats.kstest(z, 'norm')
      answer = round(result.pvalue, 3)
- - ask: Remove the rows whose VOID_PCT has an absolute z-score above 2.5. What is the sample standard deviation of what remains? Round to 3 decimals.
    python: |
      from scipy import stats
      voids = df['VOID_PCT']
      outliers = np.abs(stats.zscore(voids)) > 2.5
      answer = round(voids[~outliers].std(ddof=1), 3)
