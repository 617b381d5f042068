files:
  recovery.csv:
    public: carData/Wong
    then: df = df.drop_duplicates('id')[['duration', 'sex', 'age', 'piq', 'viq']].round(1)
meanings:
  df: {duration: days in a coma, piq: performance IQ, viq: verbal IQ}
conversations:
- - ask: What does each further day in a coma cost in performance IQ?
    python: print(regress(df, 'piq', ['duration']))
    say: Each further day in a coma goes with about 0.097 points less performance IQ. The effect is small but significant (p = 0.008).
- - ask: Do men and women differ in verbal IQ? Please don't overstate it.
    python: print(compare_groups(df, 'viq', 'sex'))
    say: There is no significant difference. Women average 92.95 and men 91.85, a gap that could be chance (p = 0.65).
- - ask: Are the two IQ scores related?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['piq'], df['viq'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes, people with a higher performance IQ tend to have a higher verbal IQ. The correlation is moderate and significant (r = 0.58, p < 0.001).
  - ask: and age with the verbal one?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['age'], df['viq'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, age and verbal IQ show no significant correlation (r = 0.03, p = 0.63).
- - ask: Which treatment gave the best recovery?
    say: The table doesn't record any treatment, so I can't compare treatments.
- - ask: The duration variable is heavily skewed. Transform it with log(1 + x), and report the skewness before and after, using scipy. Round to two decimals.
    python: |
      from scipy import stats
      duration = df['duration']
      logged = np.log1p(duration)
      answer = {'skewness_before': round(stats.skew(duration), 2), 'skewness_after': round(stats.skew(logged), 2)}
- - ask: Run a paired-samples t-test of viq versus piq. What is t, rounded to three decimals?
    python: |
      from scipy import stats
      result = stats.ttest_rel(df['viq'], df['piq'])
      answer = round(result.statistic, 3)
- - ask: Remove patients whose duration is an outlier under the 1.5 IQR rule. On the remaining rows, compute Spearman's correlation between duration and piq (3 dp).
    python: |
      from scipy import stats
      duration = df['duration']
      q1 = duration.quantile(0.25)
      q3 = duration.quantile(0.75)
      iqr = q3 - q1
      outliers = (duration < q1 - 1.5 * iqr) | (duration > q3 + 1.5 * iqr)
      data = df[~outliers]
      result = stats.spearmanr(data['duration'], data['piq'])
      answer = round(result.statistic, 3)
