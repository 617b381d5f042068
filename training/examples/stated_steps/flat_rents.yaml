files:
  flat_rents.csv:
    rows: 260
    columns:
      District: pick('Old Town','Harbour','Hill')
      AreaSqm: ints(25,130)
      Rooms: df.AreaSqm//28+1
      Rent: skewed(300+9*df.AreaSqm,0)
      BuiltYear: gaps(ints(1920,2020))
      Balcony: chance(0.5,'Y','N')
conversations:
- - ask: One-hot encode District, dropping the first level. Fit linear regression of Rent on those and AreaSqm. In-sample R², 3 decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      # One-hot encode District without its first level.
      X = pd.get_dummies(df[['District', 'AreaSqm']], columns=['District'], drop_first=True)
      # Fit the regression.
      model = LinearRegression().fit(X, df['Rent'])
      # Wanted: in-sample R squared, to 3 decimals.
      answer = round(model.score(X, df['Rent']), 3)
- - ask: Drop rows lacking BuiltYear. Hold out 25% (random_state=1), regress Rent on AreaSqm and BuiltYear, and give the test MAE to one decimal.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      # Drop rows lacking BuiltYear.
      data = df.dropna(subset=['BuiltYear'])
      # Hold out 25% with seed 1.
      X_train, X_test, y_train, y_test = train_test_split(data[['AreaSqm', 'BuiltYear']], data['Rent'], test_size=0.25, random_state=1)
      # Fit the regression.
      model = LinearRegression().fit(X_train, y_train)
      # Wanted: the test MAE, to 1 decimal.
      answer = round((y_test - model.predict(X_test)).abs().mean(), 1)
- - ask: avg rent per sqm (ratio for each flat first), Harbour flats with a balcony, 2dp
    python: |
      # Keep Harbour flats with a balcony.
      data = df[(df['District'] == 'Harbour') & (df['Balcony'] == 'Y')]
      # Divide rent by area.
      ratio = data['Rent'] / data['AreaSqm']
      # Wanted: the mean ratio, to 2 decimals.
      answer = round(ratio.mean(), 2)
- - ask: Exclude rents whose absolute z-score exceeds 2.5 (population sd). How many flats remain?
    python: |
      from scipy import stats
      # Compute z-scores.
      z = stats.zscore(df['Rent'])
      # Exclude those beyond 2.5.
      kept = df[abs(z) <= 2.5]
      # Wanted: the number of flats left.
      answer = len(kept)
- - ask: 'Compare mean and median Rent: answer "right-skewed" if the mean is larger, otherwise "not right-skewed".'
    python: |
      # Find the mean and median.
      mean, median = df['Rent'].mean(), df['Rent'].median()
      # Wanted: the label for whether the mean is larger.
      answer = 'right-skewed' if mean > median else 'not right-skewed'
- - ask: Encode Balcony as Y=1, N=0 and compute its point-biserial correlation with Rent to three decimals.
    python: |
      from scipy import stats
      # Encode Y as 1 and N as 0.
      balcony = df['Balcony'].map({'Y': 1, 'N': 0})
      # Point-biserial correlation with rent.
      result = stats.pointbiserialr(balcony, df['Rent'])
      # Wanted: r, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: Jaki jest 90. percentyl Rent dla mieszkań z co najmniej 3 pokojami? Jedno miejsce po przecinku.
    python: |
      # Keep flats with at least 3 rooms.
      data = df[df['Rooms'] >= 3]
      # Wanted: the 90th percentile of rent, to 1 decimal.
      answer = round(data['Rent'].quantile(0.9), 1)
- - ask: Robust-scale Rent (subtract the median, divide by the IQR). Largest value, 2 dp?
    python: |
      from scipy import stats
      # Subtract the median and divide by the IQR.
      scaled = (df['Rent'] - df['Rent'].median()) / stats.iqr(df['Rent'])
      # Wanted: the maximum, to 2 decimals.
      answer = round(scaled.max(), 2)
- - ask: Fill BuiltYear with its district's median, derive age as of 2024, and report mean age to one decimal.
    python: |
      # Fill gaps with the district's median.
      year = df['BuiltYear'].fillna(df.groupby('District')['BuiltYear'].transform('median'))
      # Derive age in 2024.
      age = 2024 - year
      # Wanted: the mean age, to 1 decimal.
      answer = round(age.mean(), 1)
- - ask: Jarque-Bera statistic for AreaSqm, two decimals.
    python: |
      from scipy import stats
      # Jarque-Bera test.
      result = stats.jarque_bera(df['AreaSqm'])
      # Wanted: the statistic, to 2 decimals.
      answer = round(result.statistic, 2)
