files:
  drivers.csv:
    rows: 640
    columns:
      staff_no: serial(2001)
      shift: pick('days', 'nights')
      hourly_pay: normal(16, 2, 2)
      overtime_hrs: ints(0, 20)
      commute_km: skewed(12, 1)
      quit: chance(1 / (1 + np.exp(2 + 0.3 * (df.hourly_pay - 16) - 0.09 * df.overtime_hrs)), 'Yes', 'No')
conversations:
- - ask: We keep losing drivers. Who is likely to leave, and why?
    python: print(regress(df, 'quit'))
    say: Drivers with a lot of overtime and low pay are the most likely to leave. Each overtime hour multiplies the odds of quitting by 1.16, and each extra unit of hourly pay by 0.81 (both p < 0.001). Shift and commute show no clear effect.
- - ask: do night drivers quit more
    python: print(compare_groups(df, 'quit', 'shift'))
    say: No, there is no significant difference. On nights 24.8% quit, against 30.2% on days, a gap that could be chance (p = 0.15).
  - ask: are they paid any differently?
    python: print(compare_groups(df, 'hourly_pay', 'shift'))
    say: No, pay does not differ significantly. Night drivers average 15.91 an hour and day drivers 15.81 (p = 0.545).
- - ask: Is there a link between pay and the amount of overtime people do?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['hourly_pay'], df['overtime_hrs'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, hourly pay and overtime show no significant correlation (r = 0.02, p = 0.54).
- - ask: Average overtime for those who quit and those who stayed
    sql: SELECT quit, AVG(overtime_hrs) AS avg_overtime_hrs FROM df GROUP BY quit ORDER BY quit
- - ask: Code quit as 1/0. Using statsmodels, fit a logit model with an intercept on hourly_pay and overtime_hrs. Report the coefficient of overtime_hrs, rounded to four decimals.
    python: |
      import statsmodels.api as sm
      X = sm.add_constant(df[['hourly_pay', 'overtime_hrs']])
      y = df['quit'].map({'Yes': 1, 'No': 0})
      model = sm.Logit(y, X).fit(disp=0)
      answer = round(model.params['overtime_hrs'], 4)
- - ask: Create a feature overtime_cost = hourly_pay * overtime_hrs * 1.5. Then compute its Pearson correlation with commute_km. Answer with r to 3 decimals.
    python: |
      from scipy import stats
      overtime_cost = df['hourly_pay'] * df['overtime_hrs'] * 1.5
      result = stats.pearsonr(overtime_cost, df['commute_km'])
      answer = round(result.statistic, 3)
- - ask: Entferne die Ausreißer in commute_km nach der 1,5-IQR-Regel und berechne dann den Mittelwert. Auf zwei Nachkommastellen runden.
    python: |
      commute = df['commute_km']
      q1 = commute.quantile(0.25)
      q3 = commute.quantile(0.75)
      iqr = q3 - q1
      outliers = (commute < q1 - 1.5 * iqr) | (commute > q3 + 1.5 * iqr)
      answer = round(commute[~outliers].mean(), 2)
