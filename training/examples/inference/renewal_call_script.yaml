files:
  calls.json:
    rows: 680
    columns:
      call_ref: serial(1, 'R{:04}')
      script: pick('old', 'new', weights=[1, 1])
      team: pick('Leeds', 'Cardiff', 'Derby')
      talk_mins: skewed(6 + 1.8 * (df.script == 'new'), 1)
      rating: gaps(ints(1, 5), 0.15)
      renewed: chance(0.45 + 0.13 * (df.script == 'new'), 'Y', 'N')
conversations:
- - ask: >-
      Three things: what's the renewal rate on each script, is the gap more than chance, and should we roll the new one out?
    python: print(compare_groups(df, 'renewed', 'script'))
    say: The new script does better, with 57.75% renewing against 45.58% on the old one. The gap is significant (p = 0.002), so the renewal figures support rolling it out.
  - ask: does it make calls drag on though
    python: print(compare_groups(df, 'talk_mins', 'script'))
    say: Yes, calls are significantly longer. They average 9.9 minutes with the new script, against 7.6 with the old (p < 0.001).
- - ask: Leeds claim they get the best customer ratings. Is there a real difference between the teams?
    python: print(compare_groups(df, 'rating', 'team'))
    say: No, the teams do not differ significantly. Leeds averages 3.03, Derby 3.09 and Cardiff 3.02 (p = 0.90).
- - ask: Do longer calls get better ratings?
    python: |
      from scipy import stats
      data = df.dropna(subset=['talk_mins', 'rating'])
      result = stats.pearsonr(data['talk_mins'], data['rating'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, call length and rating show no significant correlation (r = 0.00, p = 0.92).
- - ask: mean call length by team
    sql: SELECT team, AVG(talk_mins) AS avg_talk_mins FROM df GROUP BY team ORDER BY team
- - ask: Replace the missing ratings with the mode. What is the mean rating before and after the imputation? Give both to three decimals.
    python: |
      rating = df['rating']
      filled = rating.fillna(rating.mode()[0])
      answer = {'mean_before': round(rating.mean(), 3), 'mean_after': round(filled.mean(), 3)}
- - ask: As talk_mins is skewed, use a Kruskal-Wallis test to compare it across teams. Report the p-value, rounded to 3 decimals.
    python: |
      from scipy import stats
      groups = [group for _, group in df.groupby('team')['talk_mins']]
      result = stats.kruskal(*groups)
      answer = round(result.pvalue, 3)
- - ask: Flag values of talk_mins below Q1 - 1.5*IQR or above Q3 + 1.5*IQR. Count them, and give the mean talk time with and without them (2 dp).
    python: |
      talk = df['talk_mins']
      q1 = talk.quantile(0.25)
      q3 = talk.quantile(0.75)
      iqr = q3 - q1
      outliers = (talk < q1 - 1.5 * iqr) | (talk > q3 + 1.5 * iqr)
      kept = talk[~outliers]
      answer = {'outliers': outliers.sum(), 'mean_with': round(talk.mean(), 2), 'mean_without': round(kept.mean(), 2)}
