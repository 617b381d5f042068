files:
  signups.parquet:
    rows: 1100
    columns:
      userId: serial(7001)
      cohort: pick('checklist', 'video_tour', weights=[1, 1])
      teamSize: ints(1, 12)
      sessionsWeek1: ints(1, 15)
      upgraded: chance(0.04 + 0.025 * df.sessionsWeek1)
conversations:
- - ask: Is the video tour better than the checklist at getting people to upgrade? Give me both rates, tell me if it's real, and say what you'd do.
    python: print(compare_groups(df, 'upgraded', 'cohort'))
    say: No, the video tour is not significantly better. It had 24.3% upgrade against 23.2% for the checklist, a gap that could be chance (p = 0.72). I wouldn't switch on this evidence.
- - ask: what predicts an upgrade
    python: print(regress(df, 'upgraded'))
    say: >-
      First-week sessions are the only significant predictor: each extra session multiplies the odds of upgrading by 1.14 (p < 0.001). Team size and cohort show no clear effect.
  - ask: Are bigger teams more active in their first week?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['teamSize'], df['sessionsWeek1'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, team size and first-week sessions show no significant correlation (r = -0.02, p = 0.41).
- - ask: average first-week sessions per cohort
    sql: SELECT cohort, AVG(sessionsWeek1) AS avg_sessions FROM df GROUP BY cohort ORDER BY cohort
- - ask: Train a scikit-learn logistic regression that predicts upgraded from teamSize and sessionsWeek1. Hold out 30% of the rows with random_state=11. What is the test accuracy, to 3 decimals?
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      X = df[['teamSize', 'sessionsWeek1']]
      y = df['upgraded']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=11)
      model = LogisticRegression().fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 3)
- - ask: Define sessions per member as sessionsWeek1 divided by teamSize. Give its mean and median, each rounded to two places.
    python: |
      per_member = df['sessionsWeek1'] / df['teamSize']
      answer = {'mean': round(per_member.mean(), 2), 'median': round(per_member.median(), 2)}
- - ask: Population standard deviation of teamSize, 4 dp.
    python: answer = round(df['teamSize'].std(ddof=0), 4)
  - ask: and the sample one?
    python: answer = round(df['teamSize'].std(ddof=1), 4)
