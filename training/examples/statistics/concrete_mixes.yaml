files:
  concrete.csv: {public: modeldata/concrete}
conversations:
- - ask: what drives strength
    python: print(regress(df, 'compressive_strength'))
    say: Age matters most, followed by cement and slag, and more of each goes with stronger concrete. Extra water weakens it, by about 0.15 for each unit. The model explains about 62% of the variation in strength.
  - ask: How far can I trust that model?
    say: Trust it for the direction of the main effects, but not for exact predictions. It explains about 62% of the variation, assumes straight-line effects, and hasn't been tested on new mixes.
- - ask: Does adding fly ash weaken the 28-day samples?
    python: |
      samples = df[df['age'] == 28].assign(has_fly_ash=lambda d: d['fly_ash'] > 0)
      print(compare_groups(samples, 'compressive_strength', 'has_fly_ash'))
    say: Mixes with fly ash are weaker at 28 days, averaging 34.1 against 39.5, which is very unlikely to be chance. They may differ in other ingredients too, so this doesn't show that the ash is the cause.
  - ask: even with the same amount of cement and water?
    python: print(regress(df[df['age'] == 28], 'compressive_strength', ['fly_ash', 'cement', 'water']))
    say: No. With cement and water held equal, fly ash has no clear effect (p = 0.29), so those two ingredients seem to account for the gap.
- - ask: Is this dataset clean?
    python: print(profile(df))
    say: Mostly. Nothing is missing in the 1,030 rows, but 25 are duplicates. Age has 33 outliers, up to 365 against a median of 28, which look like long curing tests rather than errors.
- - ask: I've heard superplasticizer lets you use less water. Do the mixes bear that out?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['superplasticizer'], df['water'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes. Mixes with more superplasticizer contain less water, a strong link (r = -0.66) that is very unlikely to be chance.
- - ask: How does strength develop as the concrete gets older?
    python: print(df.groupby(pd.qcut(df['age'], 4))['compressive_strength'].mean().round(1))
    say: It rises quickly and then stops rising. Average strength is 22.3 up to age 7, 35.7 from there to 28 and 51.9 from there to 56, and 47.0 for older samples.
- - ask: Which mix gives the best strength for the money?
    say: The table has quantities and strength but no prices, so I can't rank mixes by cost. With a price for each ingredient I could.
- - ask: Engineer the water-to-cement ratio and report its Spearman correlation with compressive strength, rounded to two decimal places.
    python: |
      ratio = df['water'] / df['cement']
      answer = round(ratio.corr(df['compressive_strength'], method='spearman'), 2)
- - ask: |
      Please proceed as follows.
      1. Remove exact duplicate rows.
      2. Use all the other columns to predict compressive_strength.
      3. Hold out 30% of the rows with random_state=7.
      4. Fit an ordinary linear regression.
      Report the R² on the held-out rows to 3 decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      data = df.drop_duplicates()
      X, y = data.drop(columns='compressive_strength'), data['compressive_strength']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=7)
      answer = round(LinearRegression().fit(X_train, y_train).score(X_test, y_test), 3)
  - ask: Same again, with age replaced by its natural log.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      data = df.drop_duplicates().assign(age=lambda d: np.log(d['age']))
      X, y = data.drop(columns='compressive_strength'), data['compressive_strength']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=7)
      answer = round(LinearRegression().fit(X_train, y_train).score(X_test, y_test), 3)
- - ask: Random forest, 50 trees, random_state 0, fitted on everything to predict strength. Which feature gets the top importance?
    python: |
      from sklearn.ensemble import RandomForestRegressor
      X = df.drop(columns='compressive_strength')
      model = RandomForestRegressor(n_estimators=50, random_state=0).fit(X, df['compressive_strength'])
      answer = X.columns[model.feature_importances_.argmax()]
- - ask: Which column is the most right-skewed?
    python: answer = df.skew().idxmax()
- - ask: >-
      D'Agostino-Pearson normality test on compressive_strength: is normality rejected at 0.05?
    python: |
      from scipy import stats
      answer = stats.normaltest(df['compressive_strength']).pvalue < 0.05
- - ask: VIF of water against the other six ingredients (2 decimals)
    python: |
      from sklearn.linear_model import LinearRegression
      X = df[['cement', 'blast_furnace_slag', 'fly_ash', 'superplasticizer', 'coarse_aggregate', 'fine_aggregate']]
      r2 = LinearRegression().fit(X, df['water']).score(X, df['water'])
      answer = round(1 / (1 - r2), 2)
- - ask: After z-scoring all columns except the strength, how many principal components are needed to retain at least 90% of the variance?
    python: |
      from sklearn.decomposition import PCA
      from sklearn.preprocessing import StandardScaler
      scaled = StandardScaler().fit_transform(df.drop(columns='compressive_strength'))
      answer = PCA(n_components=0.9).fit(scaled).n_components_
- - ask: interquartile range of cement
    python: answer = df['cement'].quantile(0.75) - df['cement'].quantile(0.25)
- - ask: Cap superplasticizer at its 1st and 99th percentiles, then give the population standard deviation, 3 decimals.
    python: |
      values = df['superplasticizer']
      capped = values.clip(values.quantile(0.01), values.quantile(0.99))
      answer = round(capped.std(ddof=0), 3)
