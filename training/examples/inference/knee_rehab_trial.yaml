files:
  rehab.csv:
    rows: 96
    columns:
      subj: serial(1, 'K{:02}')
      arm: pick('app', 'leaflet', weights=[1, 1])
      bmi: gaps(normal(28, 4))
      flex_wk0: normal(85, 9, 0)
      flex_wk8: normal(df.flex_wk0 + 22 + 1 * (df.arm == 'app'), 8, 0)
      recovered: chance(0.62)
conversations:
- - ask: Did the app group end up with better knee flexion at week 8? State the means, whether the gap is significant, and your conclusion.
    python: print(compare_groups(df, 'flex_wk8', 'arm'))
    say: Not significantly. The app group averages 109.6 at week 8 and the leaflet group 106.7, a gap that could be chance (p = 0.27). The trial does not show that the app is better.
  - ask: and the share who recovered?
    python: print(compare_groups(df, 'recovered', 'arm'))
    say: That difference is not significant either. With the app 65.2% recovered, against 48.0% with the leaflet, which could be chance in groups this small (p = 0.135).
- - ask: What affects flexion at week 8?
    python: print(regress(df, 'flex_wk8'))
    say: >-
      Flexion at the start is the only significant driver: each extra degree at week 0 goes with 1.05 more at week 8 (p < 0.001). BMI, recovery and the trial arm show no clear effect.
- - ask: Will the improvement still be there after a year?
    say: I can't tell, because the data has no measurements from a year later.
- - ask: Conduct a paired t-test of flex_wk8 against flex_wk0. Report the mean difference and the t statistic, both rounded to two decimals.
    python: |
      from scipy import stats
      difference = df['flex_wk8'] - df['flex_wk0']
      result = stats.ttest_rel(df['flex_wk8'], df['flex_wk0'])
      answer = {'mean_difference': round(difference.mean(), 2), 't': round(result.statistic, 2)}
- - ask: First remove the subjects with a missing BMI. Next create gain = flex_wk8 - flex_wk0. Finally, give the Pearson correlation between gain and BMI and its p-value, with 3 decimals each.
    python: |
      from scipy import stats
      data = df.dropna(subset=['bmi'])
      gain = data['flex_wk8'] - data['flex_wk0']
      result = stats.pearsonr(gain, data['bmi'])
      answer = {'r': round(result.statistic, 3), 'p_value': round(result.pvalue, 3)}
- - ask: Check the equal-variance assumption for flex_wk8 across the arms with Levene's test. p-value to 3 dp.
    python: |
      from scipy import stats
      groups = [group for _, group in df.groupby('arm')['flex_wk8']]
      result = stats.levene(*groups)
      answer = round(result.pvalue, 3)
- - ask: ¿Sigue flex_wk0 una distribución normal según Shapiro-Wilk, con alfa de 0,05?
    python: |
      from scipy import stats
      result = stats.shapiro(df['flex_wk0'])
      answer = result.pvalue > 0.05
