files:
  tractor-auctions.csv:
    rows: 450
    columns:
      lot: serial(5001)
      make: pick('Aldren', 'Bosko', 'Corvane', 'Dunmark')
      buildYear: ints(1998, 2022)
      enginePs: ints(60, 280)
      hoursRun: gaps(((2025 - df.buildYear) * reals(200, 600, 0)).round(), 0.07)
      fourWheelDrive: chance(0.65, 'Y', 'N')
      condition: pick('poor', 'fair', 'good', 'excellent', weights=[1, 3, 4, 2])
      bids: ints(0, 24)
      hammerEur: (df.enginePs * 620 * 0.94 ** (2025 - df.buildYear) * (1 + 0.15 * (df.fourWheelDrive == 'Y')) * np.exp(normal(0, 0.18, 3))).round(-1).where(df.bids > 0)
    then: df = pd.concat([df, df.iloc[[4, 40, 77, 310, 311]]], ignore_index=True)
conversations:
- - ask: Drop duplicate rows and unsold lots (no hammer price). Regress log price on age, taking 2025 as the present. What yearly depreciation in percent does the slope imply? 2 dp.
    python: |
      sold = df.drop_duplicates().dropna(subset='hammerEur')
      slope = np.polyfit(2025 - sold['buildYear'], np.log(sold['hammerEur']), 1)[0]
      answer = round((1 - np.exp(slope)) * 100, 2)
  - ask: and the half-life of a tractor's value, in years, to one decimal?
    python: answer = round(np.log(0.5) / slope, 1)
- - ask: Linear regression of hammerEur on enginePs, buildYear and hoursRun. Drop rows with missing values, split 75/25 with random_state=3, and report the test RMSE to the nearest euro.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import root_mean_squared_error
      from sklearn.model_selection import train_test_split
      lots = df.dropna()
      X_train, X_test, y_train, y_test = train_test_split(lots[['enginePs', 'buildYear', 'hoursRun']], lots['hammerEur'], test_size=0.25, random_state=3)
      model = LinearRegression().fit(X_train, y_train)
      answer = round(root_mean_squared_error(y_test, model.predict(X_test)))
  - ask: how does that compare with always predicting the training mean? give that RMSE
    python: answer = round(np.sqrt(((y_test - y_train.mean()) ** 2).mean()))
- - ask: Encode condition as poor=1, fair=2, good=3, excellent=4 and give its Spearman correlation with price per PS among sold lots. Three decimals.
    python: |
      sold = df.dropna(subset='hammerEur')
      grade = sold['condition'].map({'poor': 1, 'fair': 2, 'good': 3, 'excellent': 4})
      answer = round(grade.corr(sold['hammerEur'] / sold['enginePs'], method='spearman'), 3)
- - ask: Create hours per year of age (as of 2025). Which of enginePs, buildYear, bids and that new feature has the strongest Pearson correlation with price, in absolute terms?
    python: |
      features = df[['enginePs', 'buildYear', 'bids']].assign(hoursPerYear=df['hoursRun'] / (2025 - df['buildYear']))
      answer = features.corrwith(df['hammerEur']).abs().idxmax()
- - ask: Fit price against build year with a straight line and with a quadratic, sold lots only. Both R², 3 decimals.
    python: |
      import statsmodels.formula.api as smf
      sold = df.dropna(subset='hammerEur')
      sold = sold.assign(year=sold['buildYear'] - sold['buildYear'].mean())
      line = smf.ols('hammerEur ~ year', sold).fit()
      curve = smf.ols('hammerEur ~ year + I(year ** 2)', sold).fit()
      answer = {'linear': round(line.rsquared, 3), 'quadratic': round(curve.rsquared, 3)}
- - ask: Impute hoursRun with its mean. By what percentage does its standard deviation shrink? Round to 2.
    python: |
      hours = df['hoursRun']
      filled = hours.fillna(hours.mean())
      answer = round((1 - filled.std() / hours.std()) * 100, 2)
- - ask: Remove prices more than 3 standard deviations from the mean (one pass, ddof=0) and give the count removed and the new median.
    python: |
      price = df['hammerEur'].dropna()
      is_outlier = (price - price.mean()).abs() > 3 * price.std(ddof=0)
      answer = {'removed': is_outlier.sum(), 'median': price[~is_outlier].median()}
- - ask: Label sold lots as expensive when above the median price. Standardise enginePs and buildYear on the training part, fit a logistic regression, and give the test accuracy. 70/30 stratified split, seed 11, 3 dp.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      sold = df.dropna(subset='hammerEur')
      expensive = sold['hammerEur'] > sold['hammerEur'].median()
      X_train, X_test, y_train, y_test = train_test_split(sold[['enginePs', 'buildYear']], expensive, test_size=0.3, stratify=expensive, random_state=11)
      model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 3)
  - ask: precision and recall too
    python: |
      from sklearn.metrics import precision_score, recall_score
      predicted = model.predict(X_test)
      answer = {'precision': round(precision_score(y_test, predicted), 3), 'recall': round(recall_score(y_test, predicted), 3)}
- - ask: VIF of hoursRun given buildYear and enginePs, after deduplicating and dropping blanks in those three. 2 decimals
    python: |
      import statsmodels.formula.api as smf
      lots = df.drop_duplicates().dropna(subset=['hoursRun', 'buildYear', 'enginePs'])
      r_squared = smf.ols('hoursRun ~ buildYear + enginePs', lots).fit().rsquared
      answer = round(1 / (1 - r_squared), 2)
- - ask: Z-score buildYear, enginePs, hoursRun and hammerEur on complete rows, run a PCA, and tell me what percent of the variance the first two components explain together (1 dp).
    python: |
      from sklearn.decomposition import PCA
      from sklearn.preprocessing import StandardScaler
      X = df[['buildYear', 'enginePs', 'hoursRun', 'hammerEur']].dropna()
      pca = PCA(2).fit(StandardScaler().fit_transform(X))
      answer = round(pca.explained_variance_ratio_.sum() * 100, 1)
- - ask: Convierte la potencia a kW (1 PS = 0,7355 kW), quédate con los Bosko vendidos y ajusta una recta del precio sobre los kW. ¿Qué precio predice para 120 kW? Redondea a centenas.
    python: |
      bosko = df[df['make'] == 'Bosko'].dropna(subset='hammerEur')
      recta = np.polyfit(bosko['enginePs'] * 0.7355, bosko['hammerEur'], 1)
      answer = round(np.polyval(recta, 120), -2)
- - ask: Two-sample KS test on price, 4WD against not, for tractors built in 2010 or later. D to 3 decimals, and do the distributions differ at 0.05?
    python: |
      from scipy import stats
      recent = df[df['buildYear'] >= 2010].dropna(subset='hammerEur')
      is_4wd = recent['fourWheelDrive'] == 'Y'
      test = stats.ks_2samp(recent.loc[is_4wd, 'hammerEur'], recent.loc[~is_4wd, 'hammerEur'])
      answer = {'D': round(test.statistic, 3), 'differ': test.pvalue < 0.05}
- - ask: One-hot encode make (drop the first), add enginePs and buildYear, and predict log price with ridge, alpha=2. Mean R² over 5 unshuffled folds, sold lots, 3 dp.
    python: |
      from sklearn.linear_model import Ridge
      from sklearn.model_selection import cross_val_score
      sold = df.dropna(subset='hammerEur')
      X = pd.get_dummies(sold[['make', 'enginePs', 'buildYear']], drop_first=True)
      answer = round(cross_val_score(Ridge(alpha=2), X, np.log(sold['hammerEur']), cv=5, scoring='r2').mean(), 3)
- - ask: After removing repeated lots, test whether the four makes are equally common (chi-square goodness of fit). Just the statistic, 3 decimals.
    python: |
      from scipy import stats
      counts = df.drop_duplicates('lot')['make'].value_counts()
      answer = round(stats.chisquare(counts).statistic, 3)
- - ask: Box-Cox the prices. Give lambda and the excess kurtosis afterwards (scipy's default), two decimals each.
    python: |
      from scipy import stats
      transformed, lam = stats.boxcox(df['hammerEur'].dropna())
      answer = {'lambda': round(lam, 2), 'kurtosis': round(stats.kurtosis(transformed), 2)}
- - ask: Dedupe, fit log(price) ~ log(PS) + buildYear, and name the lot with the most negative residual.
    python: |
      import statsmodels.formula.api as smf
      sold = df.drop_duplicates().dropna(subset='hammerEur')
      model = smf.ols('np.log(hammerEur) ~ np.log(enginePs) + buildYear', sold).fit()
      answer = sold.loc[model.resid.idxmin(), 'lot']
- - ask: k-means with k=3, n_init=10, random_state=0 on min-max scaled enginePs and buildYear. Cluster sizes from large to small.
    python: |
      from sklearn.cluster import KMeans
      from sklearn.preprocessing import MinMaxScaler
      X = MinMaxScaler().fit_transform(df[['enginePs', 'buildYear']])
      labels = KMeans(3, n_init=10, random_state=0).fit_predict(X)
      answer = pd.Series(labels).value_counts().tolist()
