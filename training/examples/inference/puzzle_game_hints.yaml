files:
  players.csv:
    rows: 2000
    columns:
      player_id: serial(90001)
      bucket: pick('control', 'free_hints', weights=[1, 1])
      os: pick('android', 'ios')
      levels_done: skewed(12 + 4 * (df.bucket == 'free_hints'), 0)
      back_day7: chance(0.27 - 0.07 * (df.bucket == 'free_hints'))
conversations:
- - ask: >-
      A/B readout pls: day 7 retention by arm, p-value, ship or don't ship
    python: print(compare_groups(df, 'back_day7', 'bucket'))
    say: >-
      Don't ship: free hints did significantly worse. Day 7 retention is 18.6% with free hints against 28.95% in the control (p < 0.001).
  - ask: hm. did the hints at least get them through more levels?
    python: print(compare_groups(df, 'levels_done', 'bucket'))
    say: Yes, significantly more. Players with free hints finished 20.8 levels on average, against 15.2 in the control (p < 0.001).
- - ask: 苹果用户和安卓用户的七日留存有显著差异吗？
    python: print(compare_groups(df, 'back_day7', 'os'))
    say: 没有显著差异。安卓用户的七日留存率为 24.1%，苹果用户为 23.7%，这点差距可能只是偶然（p = 0.87）。
- - ask: How many players are on each OS?
    sql: SELECT os, COUNT(*) AS players FROM df GROUP BY os ORDER BY os
- - ask: I need to know if the free hints experiment changed how many players return after a week. Skip the jargon, and don't hedge.
    python: print(compare_groups(df, 'back_day7', 'bucket'))
    say: Yes, it made things worse. Only 18.6% of players with free hints came back after a week, against 28.95% in the control, and that gap is too big to be luck (p < 0.001).
- - ask: Compare levels_done between the two buckets with a two-sided Mann-Whitney U test. Report the U statistic, with control as the first sample.
    python: |
      from scipy import stats
      a = df.loc[df['bucket'] == 'control', 'levels_done']
      b = df.loc[df['bucket'] == 'free_hints', 'levels_done']
      result = stats.mannwhitneyu(a, b)
      answer = result.statistic
- - ask: >-
      Describe the shape of levels_done: calculate its skewness and its excess (Fisher) kurtosis, both rounded to 2 decimal places.
    python: |
      from scipy import stats
      levels = df['levels_done']
      answer = {'skewness': round(stats.skew(levels), 2), 'kurtosis': round(stats.kurtosis(levels), 2)}
- - ask: Run a chi-square test of independence on bucket and os. Is the null hypothesis rejected at alpha = 0.05?
    python: |
      from scipy import stats
      table = pd.crosstab(df['bucket'], df['os'])
      result = stats.chi2_contingency(table)
      answer = result.pvalue < 0.05
