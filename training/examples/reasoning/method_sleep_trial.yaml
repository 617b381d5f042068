files:
  trial.xlsx:
    rows: 180
    columns:
      PID: serial(101)
      Arm: pick('placebo', 'low dose', 'high dose')
      Site: pick('Leeds', 'Cork', 'Ghent')
      Sex: pick('F', 'M')
      Age: ints(19, 78)
      Height cm: normal(165 + 12 * (df.Sex == 'M'), 7, 0)
      Weight kg: normal(0.7 * df['Height cm'] - 44, 11)
      Sleep wk0: normal(365 - 0.5 * df.Age, 32, 0)
      Sleep wk8: gaps(normal(df['Sleep wk0'] + 6 + 14 * (df.Arm == 'low dose') + 30 * (df.Arm == 'high dose'), 24, 0), 0.1)
      Adherence: reals(55, 100, 0)
      Headache: chance(0.12 + 0.18 * (df.Arm == 'high dose'), 'yes', 'no')
meanings:
  df:
    Sleep wk0: Minutes a night
    Sleep wk8: Minutes a night
    Adherence: Percent of doses taken
conversations:
- - ask: For the low dose arm, drop anyone without a week 8 value and run a paired t-test of week 8 against week 0. t to 2 decimals.
    python: |
      from scipy import stats
      low = df[df['Arm'] == 'low dose'].dropna(subset='Sleep wk8')
      answer = round(stats.ttest_rel(low['Sleep wk8'], low['Sleep wk0']).statistic, 2)
  - ask: now only those with adherence of at least 80
    python: |
      adherent = low[low['Adherence'] >= 80]
      answer = round(stats.ttest_rel(adherent['Sleep wk8'], adherent['Sleep wk0']).statistic, 2)
- - ask: Compute BMI, classify 25 and over as overweight, and give the proportion overweight by sex to three decimals.
    python: |
      bmi = df['Weight kg'] / (df['Height cm'] / 100) ** 2
      answer = (bmi >= 25).groupby(df['Sex']).mean().round(3)
- - ask: Change = wk8 − wk0, completers only. Cohen's d for high dose vs placebo with the pooled SD, 2 dp.
    python: |
      change = (df['Sleep wk8'] - df['Sleep wk0']).dropna()
      high = change[df['Arm'] == 'high dose']
      placebo = change[df['Arm'] == 'placebo']
      pooled_var = ((len(high) - 1) * high.var() + (len(placebo) - 1) * placebo.var()) / (len(high) + len(placebo) - 2)
      answer = round((high.mean() - placebo.mean()) / np.sqrt(pooled_var), 2)
- - ask: Carry the baseline forward where week 8 is missing, convert the change to hours, and give each arm's mean, rounded to 2.
    python: |
      week8 = df['Sleep wk8'].fillna(df['Sleep wk0'])
      change_hours = (week8 - df['Sleep wk0']) / 60
      answer = change_hours.groupby(df['Arm']).mean().round(2)
- - ask: Merge both doses into one treated group. Fisher's exact test for headache, treated against placebo, two-sided. Odds ratio and p, 3 decimals.
    python: |
      from scipy import stats
      table = pd.crosstab(df['Arm'] != 'placebo', df['Headache'] == 'yes')
      odds_ratio, p = stats.fisher_exact(table)
      answer = {'odds_ratio': round(odds_ratio, 3), 'p_value': round(p, 3)}
- - ask: |-
      ANCOVA: regress week 8 sleep on baseline and arm, with placebo as the reference, complete cases. What's the high dose coefficient and its 95% CI? One decimal.
    python: |
      import statsmodels.formula.api as smf
      trial = df.assign(before=df['Sleep wk0'], after=df['Sleep wk8'], low=df['Arm'].eq('low dose').astype(int), high=df['Arm'].eq('high dose').astype(int))
      model = smf.ols('after ~ before + low + high', trial).fit()
      lower, upper = model.conf_int().loc['high']
      answer = {'coefficient': round(model.params['high'], 1), 'lower': round(lower, 1), 'upper': round(upper, 1)}
- - ask: Run Welch t-tests on the change in sleep for all three pairs of arms, multiply the p-values by 3 (max 1), and list the pairs still under 0.01.
    python: |
      from itertools import combinations
      from scipy import stats
      change = (df['Sleep wk8'] - df['Sleep wk0']).dropna()
      answer = []
      for a, b in combinations(df['Arm'].unique(), 2):
          p = stats.ttest_ind(change[df['Arm'] == a], change[df['Arm'] == b], equal_var=False).pvalue
          if min(p * 3, 1) < 0.01:
              answer.append(f'{a} vs {b}')
- - ask: A responder gains 30 minutes or more. Count dropouts as non-responders. Number needed to treat for high dose over placebo, rounded up?
    python: |
      responded = df['Sleep wk8'] - df['Sleep wk0'] >= 30
      rate = responded.groupby(df['Arm']).mean()
      answer = int(np.ceil(1 / (rate['high dose'] - rate['placebo'])))
- - ask: mann whitney, baseline sleep, over-60s vs the rest, one sided (older sleep less). report U for the older group and whether p<.05
    python: |
      from scipy import stats
      older = df['Age'] > 60
      u, p = stats.mannwhitneyu(df.loc[older, 'Sleep wk0'], df.loc[~older, 'Sleep wk0'], alternative='less')
      answer = {'U': u, 'significant': p < 0.05}
- - ask: Correlate height and weight for women and men separately, then give the absolute difference between the two r's. Round only at the end, to 3 places.
    python: |
      women, men = df[df['Sex'] == 'F'], df[df['Sex'] == 'M']
      r_women = women['Height cm'].corr(women['Weight kg'])
      r_men = men['Height cm'].corr(men['Weight kg'])
      answer = round(abs(r_women - r_men), 3)
- - ask: Is dropping out (no week 8 value) independent of site? Chi-square test, alpha 0.1. Give p to 4 dp and the decision.
    python: |
      from scipy import stats
      p = stats.chi2_contingency(pd.crosstab(df['Site'], df['Sleep wk8'].isna())).pvalue
      answer = {'p_value': round(p, 4), 'decision': 'dependent' if p < 0.1 else 'no evidence of dependence'}
- - ask: Chez les patients de Cork ayant terminé l'essai, calcule la variation du sommeil en pourcentage, puis sa médiane et son écart interquartile, à une décimale.
    python: |
      cork = df[df['Site'] == 'Cork'].dropna(subset='Sleep wk8')
      variation = (cork['Sleep wk8'] / cork['Sleep wk0'] - 1) * 100
      q1, q3 = variation.quantile([0.25, 0.75])
      answer = {'médiane': round(variation.median(), 1), 'écart interquartile': round(q3 - q1, 1)}
- - ask: Logistic regression of headache (yes = 1) on age in decades and a high-dose indicator. Odds ratio for the indicator, two decimals.
    python: |
      import statsmodels.formula.api as smf
      trial = df.assign(headache=df['Headache'].eq('yes').astype(int), decades=df['Age'] / 10, high=df['Arm'].eq('high dose').astype(int))
      model = smf.logit('headache ~ decades + high', trial).fit(disp=0)
      answer = round(np.exp(model.params['high']), 2)
- - ask: Wilson 95% interval for the headache rate among women on either active dose, in percent with 1 decimal.
    python: |
      from statsmodels.stats.proportion import proportion_confint
      women = df[(df['Sex'] == 'F') & (df['Arm'] != 'placebo')]
      low, high = proportion_confint((women['Headache'] == 'yes').sum(), len(women), method='wilson')
      answer = {'low': round(low * 100, 1), 'high': round(high * 100, 1)}
- - ask: |-
      Partial correlation of baseline sleep and weight, controlling for age: regress each on age and correlate the residuals. 3 dp.
    python: |
      sleep_residuals = df['Sleep wk0'] - np.polyval(np.polyfit(df['Age'], df['Sleep wk0'], 1), df['Age'])
      weight_residuals = df['Weight kg'] - np.polyval(np.polyfit(df['Age'], df['Weight kg'], 1), df['Age'])
      answer = round(sleep_residuals.corr(weight_residuals), 3)
- - ask: |-
      Bootstrap the median change in the high dose arm: completers, 2000 resamples with np.random.default_rng(7), percentile 95% interval.
    python: |
      high = df[df['Arm'] == 'high dose']
      change = (high['Sleep wk8'] - high['Sleep wk0']).dropna()
      rng = np.random.default_rng(7)
      medians = np.median(rng.choice(change, (2000, len(change))), axis=1)
      answer = np.percentile(medians, [2.5, 97.5]).tolist()
- - ask: Split age into quartiles, and report the population variance of baseline sleep in the oldest quartile, as a whole number.
    python: |
      quartile = pd.qcut(df['Age'], 4, labels=False)
      answer = round(df.loc[quartile == 3, 'Sleep wk0'].var(ddof=0))
- - ask: In the placebo group, check the changes for normality (Shapiro). If normal at 0.05, do a one-sample t-test against zero, else a Wilcoxon. Tell me which test and its p (4 dp).
    python: |
      from scipy import stats
      placebo = df[df['Arm'] == 'placebo']
      change = (placebo['Sleep wk8'] - placebo['Sleep wk0']).dropna()
      is_normal = stats.shapiro(change).pvalue >= 0.05
      test = stats.ttest_1samp(change, 0) if is_normal else stats.wilcoxon(change)
      answer = {'test': 't-test' if is_normal else 'Wilcoxon', 'p_value': round(test.pvalue, 4)}
- - ask: |-
      Sign test for the placebo arm: ignore missing and zero changes, and use an exact two-sided binomial test. How many improved, out of how many, and what is p (4 decimals)?
    python: |
      from scipy import stats
      placebo = df[df['Arm'] == 'placebo']
      change = (placebo['Sleep wk8'] - placebo['Sleep wk0']).dropna()
      change = change[change != 0]
      improved = int((change > 0).sum())
      answer = {'improved': improved, 'n': len(change), 'p_value': round(stats.binomtest(improved, len(change)).pvalue, 4)}
- - ask: 只保留依从性不低于70且有第8周数据的人，计算睡眠变化，再按组做单因素方差分析。F值保留两位小数。
    python: |
      from scipy import stats
      kept = df[df['Adherence'] >= 70].dropna(subset='Sleep wk8')
      change = kept['Sleep wk8'] - kept['Sleep wk0']
      groups = [values for _, values in change.groupby(kept['Arm'])]
      answer = round(stats.f_oneway(*groups).statistic, 2)
