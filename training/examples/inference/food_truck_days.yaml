files:
  truck days.csv:
    rows: 210
    columns:
      Pitch: pick('Station', 'Park', 'Campus')
      TempC: normal(17, 6)
      Flyers: ints(0, 200)
      Music: chance(0.5, 'on', 'off')
      Takings: normal(380 + 11 * df.TempC + 0.8 * df.Flyers + 110 * (df.Pitch == 'Station'), 85, 2)
conversations:
- - ask: what makes a good day for us takings wise
    python: print(regress(df, 'Takings'))
    say: Warm weather matters most, adding about 10.16 to takings for each degree. The Station pitch brings 107 more than Campus, and each flyer adds 0.77 (all p < 0.001). Music shows no clear effect.
- - ask: If I hand out one more flyer, how much more do I take?
    python: print(regress(df, 'Takings', ['Flyers']))
    say: Each extra flyer goes with about 0.70 more in takings, a significant effect (p < 0.001).
- - ask: I've been playing music some days to see if it sells more. Does it?? Be honest
    python: print(compare_groups(df, 'Takings', 'Music'))
    say: No, music makes no significant difference. You take 690.5 on average with it on and 678.7 with it off, a gap that could be chance (p = 0.50).
- - ask: Total takings at each pitch
    sql: SELECT Pitch, SUM(Takings) AS total_takings FROM df GROUP BY Pitch ORDER BY total_takings DESC
  - ask: Is the station really better on a typical day, or is that luck?
    python: print(compare_groups(df, 'Takings', 'Pitch'))
    say: Yes, the Station is better, averaging 764 a day against 650 at Campus and 648 at the Park. The difference is significant (p < 0.001).
- - ask: One-hot encode Pitch, dropping the first level. Together with TempC and Flyers, use it to predict Takings by linear regression. Use test_size=0.25 and random_state=7, and give the test R squared to three decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      X = pd.get_dummies(df[['Pitch', 'TempC', 'Flyers']], columns=['Pitch'], drop_first=True)
      y = df['Takings']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=7)
      model = LinearRegression().fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 3)
- - ask: Compute the coefficient of variation of Takings (sample standard deviation over the mean) as a percentage with one decimal.
    python: |
      takings = df['Takings']
      answer = round(takings.std(ddof=1) / takings.mean() * 100, 1)
- - ask: How many days have a temperature more than 2 standard deviations from the mean? Use z-scores.
    python: |
      from scipy import stats
      z = stats.zscore(df['TempC'])
      answer = (np.abs(z) > 2).sum()
