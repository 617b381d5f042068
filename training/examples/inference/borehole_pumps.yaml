files:
  pumps.tsv:
    rows: 520
    columns:
      pump: serial(1, 'P-{:03}')
      make: pick('Aldrin', 'Corvo', 'Mistral')
      run_khrs: reals(1, 30, 1)
      vib_mm_s: normal(2.5 + 0.06 * df.run_khrs, 0.7, 2)
      temp_c: gaps(normal(58, 6))
      failed: chance(1 / (1 + np.exp(5 - 1.1 * df.vib_mm_s)), 1, 0)
conversations:
- - ask: What are the warning signs that a pump is going to fail?
    python: print(regress(df, 'failed'))
    say: >-
      Vibration is the main warning sign: each extra mm/s multiplies the odds of failure by 3.08 (p < 0.001). Make matters too, as Mistral pumps have 0.47 times the odds of Aldrin pumps (p = 0.015). Temperature and running hours add nothing clear.
- - ask: My foreman swears the Corvos break down more. Is he right?
    python: print(compare_groups(df, 'failed', 'make'))
    say: No, Aldrin pumps fail most, at 29.4%, against 23.3% for Corvo and 17.1% for Mistral. The difference between the makes is significant (p = 0.031).
- - ask: does vibration go up with running hours?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['run_khrs'], df['vib_mm_s'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes, pumps with more running hours vibrate more. The correlation is moderate and significant (r = 0.58, p < 0.001).
  - ask: what about temperature, does that go up with hours
    slip: |
      from scipy import stats
      result = stats.pearsonr(df['run_khrs'], df['temp'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    python: |
      from scipy import stats
      data = df.dropna(subset=['run_khrs', 'temp_c'])
      result = stats.pearsonr(data['run_khrs'], data['temp_c'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, running hours and temperature show no significant correlation (r = 0.00, p = 0.96).
- - ask: failures per make
    sql: SELECT make, SUM(failed) AS failures FROM df GROUP BY make ORDER BY failures DESC
- - ask: Impute missing temp_c with the mean. Then fit a logistic regression (scikit-learn, default settings) for failed on vib_mm_s and temp_c, with a 75/25 train/test split and seed 0. Report test accuracy rounded to two decimals.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      data = df.copy()
      data['temp_c'] = data['temp_c'].fillna(data['temp_c'].mean())
      X = data[['vib_mm_s', 'temp_c']]
      y = data['failed']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
      model = LogisticRegression().fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 2)
- - ask: Use Welch's t-test to compare vib_mm_s of failed pumps against the rest. I want the t statistic only, to two decimals.
    python: |
      from scipy import stats
      a = df.loc[df['failed'] == 1, 'vib_mm_s']
      b = df.loc[df['failed'] == 0, 'vib_mm_s']
      result = stats.ttest_ind(a, b, equal_var=False)
      answer = round(result.statistic, 2)
- - ask: Ignoring missing readings, apply the D'Agostino-Pearson normality test to temp_c and return the p-value rounded to 3 places.
    python: |
      from scipy import stats
      temp = df['temp_c'].dropna()
      result = stats.normaltest(temp)
      answer = round(result.pvalue, 3)
