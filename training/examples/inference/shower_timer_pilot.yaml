files:
  households.csv:
    rows: 300
    columns:
      meter: serial(1, 'M{:04}')
      got_timer: chance(0.5, 1, 0)
      occupants: ints(1, 6)
      garden_m2: gaps(skewed(60, 0))
      litres_day: normal(110 + 92 * df.occupants - 4 * df.got_timer, 45, 0)
conversations:
- - ask: We gave out shower timers to some homes. Did the scheme save water? The council wants a yes or no and the evidence.
    python: print(compare_groups(df, 'litres_day', 'got_timer'))
    say: No, the data shows no significant saving. Homes with a timer use 435.8 litres a day on average, against 433.3 without (p = 0.90).
  - ask: And if you allow for how many people live there?
    python: print(regress(df, 'litres_day', ['got_timer', 'occupants']))
    say: There is still no significant saving. For the same number of occupants, homes with a timer use about 4.7 litres a day less, which could be chance (p = 0.35).
- - ask: how much water does one extra person use
    python: print(regress(df, 'litres_day', ['occupants']))
    say: Each extra occupant adds about 94 litres a day, a significant effect (p < 0.001).
- - ask: Le case con un giardino più grande consumano più acqua?
    python: |
      from scipy import stats
      data = df.dropna(subset=['garden_m2', 'litres_day'])
      result = stats.pearsonr(data['garden_m2'], data['litres_day'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, tra la superficie del giardino e il consumo d'acqua non c'è una correlazione significativa (r = -0,03, p = 0,60).
- - ask: Engineer a new variable, litres per occupant. Report its median and its skewness (scipy.stats.skew), rounded to two decimal places.
    python: |
      from scipy import stats
      per_occupant = df['litres_day'] / df['occupants']
      answer = {'median': round(per_occupant.median(), 2), 'skewness': round(stats.skew(per_occupant), 2)}
- - ask: Drop rows with missing values. Predict litres_day from occupants and garden_m2 with LinearRegression, holding out 20% (random_state=1). Give the mean absolute error on the hold-out set, to one decimal.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import mean_absolute_error
      from sklearn.model_selection import train_test_split
      data = df.dropna()
      X = data[['occupants', 'garden_m2']]
      y = data['litres_day']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=1)
      model = LinearRegression().fit(X_train, y_train)
      answer = round(mean_absolute_error(y_test, model.predict(X_test)), 1)
- - ask: Assume a missing garden size means no garden, and fill it with 0. What is the mean garden size then? Two decimals.
    python: |
      garden = df['garden_m2'].fillna(0)
      answer = round(garden.mean(), 2)
- - ask: Find the 95% t confidence interval for the mean of litres_day. Round the limits to 1 decimal.
    python: |
      from scipy import stats
      litres = df['litres_day']
      low, high = stats.t.interval(0.95, len(litres) - 1, loc=litres.mean(), scale=litres.sem())
      answer = {'low': round(low, 1), 'high': round(high, 1)}
