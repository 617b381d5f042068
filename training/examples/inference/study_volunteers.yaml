files:
  volunteers.csv: {public: carData/Cowles}
conversations:
- - ask: Are women more willing to volunteer than men? Answer in plain English, with the percentages.
    python: print(compare_groups(df, 'volunteer', 'sex'))
    say: >-
      Yes, somewhat: 44.7% of women volunteer, against 38.7% of men. The difference is significant, so it is unlikely to be chance (p = 0.025).
- - ask: What kind of person volunteers?
    python: print(regress(df, 'volunteer'))
    say: Extraverts and women are more likely to volunteer. Each point of extraversion multiplies the odds by 1.07 (p < 0.001), and men have 0.79 times the odds of women (p = 0.034). Neuroticism shows no clear effect.
- - ask: Are neuroticism and extraversion related at all?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['neuroticism'], df['extraversion'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: >-
      Only slightly: more extraverted people tend to be a little less neurotic. The correlation is weak but significant (r = -0.10, p < 0.001).
- - ask: are the volunteers any more neurotic than the rest
    python: print(compare_groups(df, 'neuroticism', 'volunteer'))
    say: No, there is no significant difference. Volunteers average 11.54 on neuroticism and the rest 11.42 (p = 0.64).
- - ask: Map volunteer to 1 (yes) and 0 (no). Split into 80% training and 20% test data with random_state=21. Standardize neuroticism and extraversion with a scaler fitted on the training data, fit a logistic regression, and report the test accuracy to three decimals.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      from sklearn.preprocessing import StandardScaler
      X = df[['neuroticism', 'extraversion']]
      y = df['volunteer'].map({'yes': 1, 'no': 0})
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=21)
      scaler = StandardScaler().fit(X_train)
      model = LogisticRegression().fit(scaler.transform(X_train), y_train)
      answer = round(model.score(scaler.transform(X_test), y_test), 3)
- - ask: Test the independence of sex and volunteer with a chi-square test. Give the p-value to 4 decimals.
    python: |
      from scipy import stats
      table = pd.crosstab(df['sex'], df['volunteer'])
      result = stats.chi2_contingency(table)
      answer = round(result.pvalue, 4)
- - ask: 计算 extraversion 的偏度和超额峰度，保留三位小数。
    python: |
      from scipy import stats
      scores = df['extraversion']
      answer = {'skewness': round(stats.skew(scores), 3), 'kurtosis': round(stats.kurtosis(scores), 3)}
- - ask: Mean extraversion score by sex
    sql: SELECT sex, AVG(extraversion) AS mean_extraversion FROM df GROUP BY sex ORDER BY sex
