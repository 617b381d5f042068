files:
  fill_checks.csv:
    rows: 360
    columns:
      SAMPLE_ID: serial()
      LINE: pick('L1', 'L2', 'L3', weights=[1, 1, 1])
      SHIFT: pick('DAY', 'NIGHT')
      FILL_ML: normal(500.2 - 1.6 * (df.LINE == 'L3'), 1.8, 2)
      CAP_TORQUE: normal(1.9, 0.15, 2)
      TEMP_C: gaps(normal(12, 1.5), 0.05)
      REJECT: chance(0.05 + 0.12 * (df.LINE == 'L3'), 'Y', 'N')
    then: df.loc[[41, 207, 300], 'FILL_ML'] = [452.1, 548.7, 461.3]
conversations:
- - ask: Anything off in these checks?
    python: print(profile(df))
    say: >-
      Three fills are far from the median of 499.7 ml: 548.7, 452.1 and 461.3. Temperature is also missing in 17 of the 360 checks.
  - ask: show me the extreme fills
    python: |
      q1, q3 = df['FILL_ML'].quantile([0.25, 0.75])
      iqr = q3 - q1
      answer = df[~df['FILL_ML'].between(q1 - 3 * iqr, q3 + 3 * iqr)]
  - ask: Leaving those out, do the lines fill differently?
    python: |
      kept = df[df['FILL_ML'].between(q1 - 3 * iqr, q3 + 3 * iqr)]
      print(compare_groups(kept, 'FILL_ML', 'LINE'))
    say: Yes. L3 fills low, at 498.2 ml on average against 500.5 on both L1 and L2, a gap far too large to be chance.
- - ask: night shift gets blamed for the rejects. justified?
    python: print(compare_groups(df, 'REJECT', 'SHIFT'))
    say: Not on this evidence. Nights reject 10.1% against 5.2% by day, but with so few rejects that gap could be chance (p = 0.13).
  - ask: then what is behind them
    python: print(regress(df, 'REJECT'))
    say: >-
      The line is the strongest factor: L3 has about 3.7 times the odds of a reject that L1 has (p = 0.021). Lower cap torque also goes with more rejects (p = 0.028), but most of the variation is unexplained.
  - ask: Write me one line for the plant manager.
    say: Inspect line L3 and check cap torque first, as both are linked to rejects, while the case against the night shift is unproven.
- - ask: Does the temperature have any bearing on how tight the caps are?
    python: |
      from scipy import stats
      checks = df.dropna(subset='TEMP_C')
      result = stats.pearsonr(checks['TEMP_C'], checks['CAP_TORQUE'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No. Temperature and cap torque are practically unrelated (r = 0.04, p = 0.45).
- - ask: is cap torque drifting as the samples go on
    python: |
      from scipy import stats
      trend = stats.linregress(df['SAMPLE_ID'], df['CAP_TORQUE'])
      print(f'slope = {trend.slope:.2g} per sample, p = {trend.pvalue:.3g}')
    say: No. The trend across the samples is practically flat (p = 0.97).
- - ask: Identify outliers in FILL_ML as values whose z-score exceeds 3 in magnitude. Remove them and calculate the sample standard deviation of the remaining values. Round your answer to three decimal places.
    python: |
      from scipy import stats
      fill = df['FILL_ML']
      answer = round(fill[abs(stats.zscore(fill)) <= 3].std(), 3)
- - ask: Spec limits for torque are 1.4 and 2.4. Cpk? Use the overall sample SD, 2 decimals.
    python: |
      mean, sd = df['CAP_TORQUE'].mean(), df['CAP_TORQUE'].std()
      answer = round(min(2.4 - mean, mean - 1.4) / (3 * sd), 2)
- - ask: >-
      One-sample t-test: does the mean fill on L3 differ from 500 ml at the 5% level?
    python: |
      from scipy import stats
      answer = stats.ttest_1samp(df.loc[df['LINE'] == 'L3', 'FILL_ML'], 500).pvalue < 0.05
- - ask: median absolute deviation of the fill volume, unscaled
    python: |
      from scipy import stats
      answer = stats.median_abs_deviation(df['FILL_ML'])
- - ask: Fisher's exact test for shift by reject, two-sided p to 3 places
    python: |
      from scipy import stats
      answer = round(stats.fisher_exact(pd.crosstab(df['SHIFT'], df['REJECT'])).pvalue, 3)
- - ask: Standardise CAP_TORQUE and compare it with a standard normal by the Kolmogorov-Smirnov test. Report the D statistic with four decimals.
    python: |
      from scipy import stats
      answer = round(stats.kstest(stats.zscore(df['CAP_TORQUE']), 'norm').statistic, 4)
- - ask: Forward-fill the gaps in TEMP_C in sample order and give the resulting mean (2 dp).
    python: answer = round(df.sort_values('SAMPLE_ID')['TEMP_C'].ffill().mean(), 2)
- - ask: Is the fill distribution leptokurtic, i.e. is its excess kurtosis positive?
    python: answer = df['FILL_ML'].kurt() > 0
- - ask: upper control limit for torque, mean + 3 sample SDs
    python: answer = df['CAP_TORQUE'].mean() + 3 * df['CAP_TORQUE'].std()
- - ask: Replace the IQR outliers (1.5 rule) in FILL_ML with the column's median, for this calculation only, and tell me the range, max minus min, to 2 decimals.
    python: |
      fill = df['FILL_ML']
      q1, q3 = fill.quantile([0.25, 0.75])
      iqr = q3 - q1
      replaced = fill.where(fill.between(q1 - 1.5 * iqr, q3 + 1.5 * iqr), fill.median())
      answer = round(replaced.max() - replaced.min(), 2)
