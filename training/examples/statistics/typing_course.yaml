files:
  typing.csv:
    rows: 44
    columns:
      trainee: fake('name')
      format: pick('online', 'classroom', weights=[1, 1])
      practice_h: reals(2, 30, 1)
      wpm_before: normal(41, 8, 0)
      wpm_after: normal(df.wpm_before + 0.45 * df.practice_h, 3.5, 0)
      errors_before: pd.Series(rng.poisson(7, n))
      errors_after: pd.Series(rng.poisson(7, n))
conversations:
- - ask: Did the course make people faster?
    python: |
      from scipy import stats
      gain = df['wpm_after'] - df['wpm_before']
      p = stats.ttest_rel(df['wpm_after'], df['wpm_before']).pvalue
      print(f'mean gain = {gain.mean():.1f} wpm, paired p = {p:.3g}')
    say: Yes. Trainees gained 6.3 words a minute on average, which is very unlikely to be chance.
  - ask: and more accurate?
    python: |
      from scipy import stats
      p = stats.ttest_rel(df['errors_after'], df['errors_before']).pvalue
      print(f"errors before = {df['errors_before'].mean():.1f}, after = {df['errors_after'].mean():.1f}, paired p = {p:.3g}")
    say: No. Errors averaged 6.9 before and 7.8 after, a change that could be chance (p = 0.18).
  - ask: why did you use a paired test
    say: The same trainees were measured before and after. Comparing each person with themselves removes the differences between people, so a real change is easier to see.
- - ask: Online is cheaper to run. Do those trainees improve as much as the classroom ones?
    python: |
      trainees = df.assign(gain=df['wpm_after'] - df['wpm_before'])
      print(compare_groups(trainees, 'gain', 'format'))
    say: There is no clear difference. Online trainees gained 5.5 words a minute and classroom trainees 7.2, a gap that could be chance (p = 0.26).
  - ask: So can we move everyone online?
    say: It is reasonable to try, since online was not clearly worse. With only 23 and 21 trainees in the groups, a modest classroom advantage could have been missed, so keep measuring.
- - ask: does practice pay off
    python: |
      trainees = df.assign(gain=df['wpm_after'] - df['wpm_before'])
      print(regress(trainees, 'gain', ['practice_h']))
    say: Yes. Each extra hour of practice goes with about 0.47 more words a minute gained, and practice explains about 58% of the differences in improvement.
- - ask: Were the two groups on a level footing for speed at the start?
    python: print(compare_groups(df, 'wpm_before', 'format'))
    say: Yes. The classroom group started at 43.2 words a minute and the online group at 42.4, which is no real difference (p = 0.74).
- - ask: Do the quick typists make more mistakes at the end of the course?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['wpm_after'], df['errors_after'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Not clearly. The link between speed and errors is weak (r = 0.19) and could be chance (p = 0.23).
- - ask: paired t statistic, wpm after vs before, 2 decimals
    python: |
      from scipy import stats
      answer = round(stats.ttest_rel(df['wpm_after'], df['wpm_before']).statistic, 2)
- - ask: Wilcoxon signed-rank test on the error counts before and after. Significant at 0.05?
    python: |
      from scipy import stats
      answer = stats.wilcoxon(df['errors_before'], df['errors_after']).pvalue < 0.05
- - ask: Calculate the paired effect size d_z for speed, defined as the mean of the differences (after minus before) divided by their sample standard deviation. State it to two decimal places.
    python: |
      gain = df['wpm_after'] - df['wpm_before']
      answer = round(gain.mean() / gain.std(), 2)
- - ask: What's the margin of error for the mean speed gain at 99% confidence, using t?
    python: |
      from scipy import stats
      gain = df['wpm_after'] - df['wpm_before']
      answer = stats.t.ppf(0.995, len(gain) - 1) * gain.sem()
- - ask: Shapiro W for the wpm differences, 4 decimals
    python: |
      from scipy import stats
      answer = round(stats.shapiro(df['wpm_after'] - df['wpm_before']).statistic, 4)
- - ask: Work out each trainee's percentage improvement in speed, convert it to z-scores, and name the person with the highest.
    python: |
      improvement = (df['wpm_after'] / df['wpm_before'] - 1) * 100
      z = (improvement - improvement.mean()) / improvement.std()
      answer = df.loc[z.idxmax(), 'trainee']
- - ask: >-
      ANCOVA: regress wpm_after on wpm_before and format. Give the coefficient for online relative to classroom, rounded to 2.
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('wpm_after ~ wpm_before + format', df).fit()
      answer = round(model.params['format[T.online]'], 2)
- - ask: What percentile is a final speed of 55? Count those at or below it.
    python: answer = (df['wpm_after'] <= 55).mean() * 100
- - ask: Draw 2000 bootstrap resamples of practice_h with np.random.default_rng(5) and give the standard deviation of their medians, two decimals.
    python: |
      rng = np.random.default_rng(5)
      medians = [np.median(rng.choice(df['practice_h'], len(df))) for _ in range(2000)]
      answer = round(np.std(medians), 2)
- - ask: For the next cohort, how many people per group would a two-sample t-test need to detect d = 0.5 with 80% power at alpha 0.05? Round up.
    python: |
      from statsmodels.stats.power import TTestIndPower
      answer = int(np.ceil(TTestIndPower().solve_power(effect_size=0.5, power=0.8, alpha=0.05)))
