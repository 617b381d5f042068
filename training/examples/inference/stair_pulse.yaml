files:
  pulse.csv:
    public: Stat2Data/Pulse
    then: df = df[['Active', 'Rest', 'Smoke', 'Exercise', 'Hgt', 'Wgt']]
meanings:
  df: {Active: pulse after climbing stairs, Rest: resting pulse, Smoke: 1 if a smoker, Hgt: height in inches, Wgt: weight in pounds}
conversations:
- - ask: Is the smokers' resting pulse higher? And is it significant or just a fluke of this sample?
    python: print(compare_groups(df, 'Rest', 'Smoke'))
    say: Yes, it is higher. Smokers average 72.8 against 67.8 for non-smokers, a significant difference (p = 0.0205).
- - ask: What best predicts someone's pulse after the stairs?
    python: print(regress(df, 'Active'))
    say: >-
      Resting pulse is by far the best predictor: each extra beat at rest goes with 1.08 more after the stairs (p < 0.001). Weight (0.11 more per pound) and height (0.88 less per inch) matter a little. Exercise and smoking add nothing clear.
- - ask: does exercise level make a difference to resting heart rate
    python: print(compare_groups(df, 'Rest', 'Exercise'))
    say: Yes, the difference is significant (p < 0.001). Resting pulse averages 77.3 at exercise level 1, 70.4 at level 2 and 62.8 at level 3.
- - ask: Is weight linked with the pulse after climbing?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Wgt'], df['Active'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, weight and the pulse after climbing show no significant correlation (r = -0.06, p = 0.38).
- - ask: Compute BMI as 703 * Wgt / Hgt^2. Then find the Pearson correlation coefficient between BMI and resting pulse. Round the answer to three decimal places.
    python: |
      from scipy import stats
      bmi = 703 * df['Wgt'] / df['Hgt'] ** 2
      result = stats.pearsonr(bmi, df['Rest'])
      answer = round(result.statistic, 3)
- - ask: Using Rest and Wgt as features and Active as the target, train a linear regression on 70% of the data (random_state=123). Report R² and RMSE on the other 30%, rounded to 2 decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import mean_squared_error
      from sklearn.model_selection import train_test_split
      X = df[['Rest', 'Wgt']]
      y = df['Active']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=123)
      model = LinearRegression().fit(X_train, y_train)
      mse = mean_squared_error(y_test, model.predict(X_test))
      answer = {'r_squared': round(model.score(X_test, y_test), 2), 'rmse': round(np.sqrt(mse), 2)}
- - ask: Exclude observations where Active has |z| > 3, and recalculate the mean of Active. Two decimals.
    python: |
      from scipy import stats
      active = df['Active']
      outliers = np.abs(stats.zscore(active)) > 3
      answer = round(active[~outliers].mean(), 2)
  - ask: How many did that exclude?
    python: |
      from scipy import stats
      z = stats.zscore(df['Active'])
      answer = (np.abs(z) > 3).sum()
