files:
  self_report.csv: {public: carData/Davis}
meanings:
  df: {weight: measured in kg, height: measured in cm, repwt: self-reported weight, repht: self-reported height}
conversations:
- - ask: Does what people say they weigh track what they really weigh?
    python: |
      from scipy import stats
      data = df.dropna(subset=['repwt', 'weight'])
      result = stats.pearsonr(data['repwt'], data['weight'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes, reported weight rises closely with measured weight. The correlation is strong and significant (r = 0.84, p < 0.001).
- - ask: Are the men significantly taller than the women? Just the headline.
    python: print(compare_groups(df, 'height', 'sex'))
    say: Yes, men are significantly taller, averaging 178.0 cm against 163.7 cm for women (p < 0.001).
- - ask: How many cm of claimed height go with each extra kilo of claimed weight?
    python: print(regress(df, 'repht', ['repwt']))
    say: Each extra kilo of reported weight goes with about 0.52 cm more reported height, a significant effect (p < 0.001).
- - ask: average measured weight, men and women
    sql: SELECT sex, AVG(weight) AS avg_weight FROM df GROUP BY sex ORDER BY sex
- - ask: Drop every row with a missing value. Define the reporting error as repht minus height, and give its mean and median, rounded to two decimals.
    python: |
      data = df.dropna()
      error = data['repht'] - data['height']
      answer = {'mean': round(error.mean(), 2), 'median': round(error.median(), 2)}
- - ask: >-
      Compute the Pearson correlation of height and weight twice: on all rows, and after removing rows where height has an absolute z-score over 3. Round both to three decimals.
    python: |
      from scipy import stats
      outliers = np.abs(stats.zscore(df['height'])) > 3
      data = df[~outliers]
      before = stats.pearsonr(df['height'], df['weight'])
      after = stats.pearsonr(data['height'], data['weight'])
      answer = {'r_all': round(before.statistic, 3), 'r_without_outliers': round(after.statistic, 3)}
- - ask: Impute missing repwt values with the median for the person's sex. What is the mean of repwt afterwards? 2 decimals.
    python: |
      medians = df.groupby('sex')['repwt'].transform('median')
      filled = df['repwt'].fillna(medians)
      answer = round(filled.mean(), 2)
- - ask: Why did some people not report their weight?
    say: The table shows which reported weights are missing, but gives no reasons, so I can't tell.
