files:
  physio_trial.csv:
    rows: 120
    columns:
      arm: pick('exercise','control')
      age: ints(25,80)
      flex_before: normal(95,12)
      flex_after: normal(df.flex_before+3,7)
      pain: gaps(ints(0,10))
      sessions: ints(2,14)
conversations:
- - ask: Paired t-test of flex_after against flex_before in the exercise arm only. Give t to 3 decimals.
    python: |
      from scipy import stats
      # Keep the exercise arm.
      data = df[df['arm'] == 'exercise']
      # Paired t-test, after against before.
      result = stats.ttest_rel(data['flex_after'], data['flex_before'])
      # Wanted: the t statistic, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: 'Wilcoxon signed-rank on before vs after: significant at 0.01? yes or no'
    python: |
      from scipy import stats
      # Wilcoxon signed-rank test on the pairs.
      result = stats.wilcoxon(df['flex_before'], df['flex_after'])
      # Wanted: yes if p is below 0.01, else no.
      answer = 'yes' if result.pvalue < 0.01 else 'no'
- - ask: Compute Cohen's d for flex_after, exercise minus control, with the pooled sd. Two decimals.
    python: |
      # Split by arm.
      a = df.loc[df['arm'] == 'exercise', 'flex_after']
      b = df.loc[df['arm'] == 'control', 'flex_after']
      # Pool the sd.
      sd = np.sqrt(((len(a) - 1) * a.var() + (len(b) - 1) * b.var()) / (len(a) + len(b) - 2))
      # Wanted: Cohen's d, to 2 decimals.
      answer = round((a.mean() - b.mean()) / sd, 2)
- - ask: Give a 95% t interval for the mean gain (after minus before), bounds to 2 dp.
    python: |
      from scipy import stats
      # Compute the gain.
      gain = df['flex_after'] - df['flex_before']
      # 95% t interval for its mean.
      low, high = stats.t.interval(0.95, len(gain) - 1, loc=gain.mean(), scale=gain.sem())
      # Wanted: both bounds, to 2 decimals.
      answer = {'lower': round(low, 2), 'upper': round(high, 2)}
- - ask: Population standard deviation of age, to two decimals please.
    python: |
      # The population sd divides by n.
      sd = df['age'].std(ddof=0)
      # Wanted: the sd, to 2 decimals.
      answer = round(sd, 2)
- - ask: Is flex_before normal? Use Shapiro-Wilk, alpha 0.05. Answer "normal" or "not normal".
    python: |
      from scipy import stats
      # Shapiro-Wilk test.
      result = stats.shapiro(df['flex_before'])
      # Wanted: normal if p is above 0.05, else not normal.
      answer = 'normal' if result.pvalue > 0.05 else 'not normal'
- - ask: Replace missing pain scores with the mode and report the mean (2 decimals).
    python: |
      # Fill gaps with the mode.
      pain = df['pain'].fillna(df['pain'].mode()[0])
      # Wanted: the mean, to 2 decimals.
      answer = round(pain.mean(), 2)
- - ask: Among patients 50 or over, compare flex_after between arms with Welch's test. p-value, 4 dp.
    python: |
      from scipy import stats
      # Keep patients aged 50 or over.
      data = df[df['age'] >= 50]
      # Welch's t-test between the arms.
      result = stats.ttest_ind(*[g['flex_after'] for _, g in data.groupby('arm')], equal_var=False)
      # Wanted: the p-value, to 4 decimals.
      answer = round(result.pvalue, 4)
- - ask: Quel est l'excès de kurtosis de flex_after (Fisher, sans correction de biais) ? Trois décimales.
    python: |
      from scipy import stats
      # Fisher's kurtosis, without bias correction.
      kurt = stats.kurtosis(df['flex_after'])
      # Wanted: the excess kurtosis, to 3 decimals.
      answer = round(kurt, 3)
- - ask: Bin age into under 40, 40-59 and 60+. Which band has the highest mean pain?
    python: |
      # Bin the ages.
      band = pd.cut(df['age'], [0, 40, 60, np.inf], right=False, labels=['under 40', '40-59', '60+'])
      # Average pain in each band.
      means = df.groupby(band, observed=True)['pain'].mean()
      # Wanted: the band with the highest mean.
      answer = means.idxmax()
