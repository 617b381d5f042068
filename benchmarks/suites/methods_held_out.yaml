# Questions with a stated method, for measuring only. Do not develop on them.
# Model-labelled. Each table is PACKAGE/NAME in the Rdatasets collection.

carData/SLID:
  # Easy
  - ask: >-
      What is the skewness of wages? Use the bias-adjusted Fisher-Pearson coefficient, ignore
      missing values and round to 3 decimals.
    code: >-
      round(df.wages.skew(), 3)
  - ask: >-
      Run D'Agostino and Pearson's omnibus normality test on age and give me the test statistic to
      one decimal place.
    code: >-
      round(stats.normaltest(df.age).statistic, 1)
  - ask: >-
      I need the Spearman rank correlation between education and wages, over the people who have
      both recorded. Three decimals.
    code: >-
      round(df.education.corr(df.wages, method='spearman'), 3)
  - ask: >-
      How many rows survive listwise deletion, i.e. dropping every row with a missing value in any
      column?
    code: >-
      len(df.dropna())
  # Medium
  - ask: >-
      Looking only at women with a recorded wage, how many wages lie more than 3 sample standard
      deviations from the mean of that group?
    code: >-
      (lambda w: ((w - w.mean()).abs() > 3 * w.std()).sum())(df.loc[df.sex == 'Female',
      'wages'].dropna())
  - ask: >-
      Define potential experience as age minus education minus 6, with negative results set to 0.
      What is its mean over the rows where education is known? Round to 2 decimal places.
    code: >-
      round((df.age - df.education - 6).clip(lower=0).mean(), 2)
  - ask: >-
      Take the natural log of wages, then compare the three language groups with a one-way ANOVA,
      leaving out rows that lack wages or language. Is the difference significant at the 5% level?
      True or false.
    code: >-
      stats.f_oneway(*[np.log(g.wages) for _, g in df.dropna(subset=['wages',
      'language']).groupby('language')]).pvalue < 0.05
  - ask: >-
      Drop the rows missing wages or education and fit an ordinary least squares regression, with an
      intercept, of wages on education and age using all remaining rows. What is the coefficient on
      education, to 3 decimals?
    code: >-
      (lambda d: round(sklearn.linear_model.LinearRegression().fit(d[['education', 'age']],
      d.wages).coef_[0], 3))(df.dropna(subset=['wages', 'education']))
  # Hard
  - ask: >-
      Keep the rows that are complete in all five columns and code sex as Male = 1, Female = 0.
      Split them with scikit-learn's train_test_split (test_size=0.25, random_state=7), then train a
      linear regression predicting the natural log of wages from education, age and sex. Report the
      test RMSE on the log scale to 4 decimals.
    code: >-
      (lambda a, b, y, z: round(sklearn.metrics.root_mean_squared_error(z,
      sklearn.linear_model.LinearRegression().fit(a, y).predict(b)), 4))(*(lambda d:
      sklearn.model_selection.train_test_split(d[['education', 'age']].assign(sex=(d.sex ==
      'Male').astype(int)), np.log(d.wages), test_size=0.25, random_state=7))(df.dropna()))
  - ask: >-
      Fill each missing wage with the median wage of people of the same sex. Next, min-max scale the
      filled column to [0, 1] over the whole table. What is the average scaled wage of people aged
      50 or older? (4 decimals)
    code: >-
      (lambda w: round(((w - w.min()) / (w.max() - w.min()))[df.age >= 50].mean(),
      4))(df.wages.fillna(df.groupby('sex').wages.transform('median')))
  - ask: >-
      Among rows with both wages and language present, flag wage outliers separately within each
      language using Tukey's fences (1.5 times the IQR, linearly interpolated quartiles, strictly
      outside the fences). Which language has the highest proportion of outliers?
    code: >-
      df.dropna(subset=['wages', 'language']).groupby('language').wages.apply(lambda w:
      (~w.between(w.quantile(0.25) - 1.5 * stats.iqr(w), w.quantile(0.75) + 1.5 *
      stats.iqr(w))).mean()).idxmax()
  - ask: >-
      Bucket age into under 30, 30 to 44, and 45 or over. In each bucket, divide women's median wage
      by men's median wage, skipping missing wages. What is the smallest of the three ratios,
      rounded to three places?
    code: >-
      (lambda m: round((m.Female / m.Male).min(), 3))(df.groupby([np.digitize(df.age, [30, 45]),
      'sex']).wages.median().unstack())

MASS/Cars93:
  # Easy
  - ask: >-
      Give the coefficient of variation of Horsepower (sample standard deviation divided by the
      mean, as a plain ratio) to 3 decimals.
    code: >-
      round(df.Horsepower.std() / df.Horsepower.mean(), 3)
  - ask: >-
      By the 1.5 x IQR rule, with linearly interpolated quartiles, how many cars are outliers on
      MPG.highway? A value exactly on a fence is not an outlier.
    code: >-
      (lambda x: (~x.between(x.quantile(0.25) - 1.5 * stats.iqr(x), x.quantile(0.75) + 1.5 *
      stats.iqr(x))).sum())(df['MPG.highway'])
  - ask: >-
      Kendall's tau-b for EngineSize against MPG.city, please, rounded to 3 decimal places.
    code: >-
      round(stats.kendalltau(df.EngineSize, df['MPG.city']).statistic, 3)
  - ask: >-
      If I add a power-to-weight column, Horsepower / Weight, which Make comes out on top?
    code: >-
      df.Make[(df.Horsepower / df.Weight).idxmax()]
  # Medium
  - ask: >-
      Work out the interquartile range of Price for each Type, using linear interpolation for the
      quartiles. Which Type has the widest one?
    code: >-
      df.groupby('Type').Price.apply(stats.iqr).idxmax()
  - ask: >-
      Luggage.room has gaps. Replace them with the column's median and tell me the sample standard
      deviation (ddof=1) of the result, to 3 decimals.
    code: >-
      round(df['Luggage.room'].fillna(df['Luggage.room'].median()).std(), 3)
  - ask: >-
      Leave out the vans, then compare Weight between USA and non-USA cars with a two-sided Welch
      t-test. What's the p-value to four decimal places?
    code: >-
      (lambda d: round(stats.ttest_ind(d.Weight[d.Origin == 'USA'], d.Weight[d.Origin == 'non-USA'],
      equal_var=False).pvalue, 4))(df[df.Type != 'Van'])
  - ask: >-
      For cars with DriveTrain equal to Front, which of Length, Wheelbase, Width, RPM and
      Fuel.tank.capacity has the largest absolute Pearson correlation with MPG.city? Answer with the
      column name.
    code: >-
      (lambda d: d[['Length', 'Wheelbase', 'Width', 'RPM',
      'Fuel.tank.capacity']].corrwith(d['MPG.city']).abs().idxmax())(df[df.DriveTrain == 'Front'])
  # Hard
  - ask: >-
      Predict Origin from Price, RPM, Width and Weight with a 5-nearest-neighbours classifier
      (Euclidean distance, uniform weights). Use sklearn's train_test_split with test_size=0.3 and
      random_state=11, no stratification, and standardize the features with a StandardScaler fitted
      on the training part only. What is the test accuracy, as a fraction with 3 decimals?
    code: >-
      (lambda a, b, y, z:
      round(sklearn.pipeline.make_pipeline(sklearn.preprocessing.StandardScaler(),
      sklearn.neighbors.KNeighborsClassifier(5)).fit(a, y).score(b, z),
      3))(*sklearn.model_selection.train_test_split(df[['Price', 'RPM', 'Width', 'Weight']],
      df.Origin, test_size=0.3, random_state=11))
  - ask: >-
      Compute modified z-scores for Price as 0.6745 * (x - median) / MAD, where MAD is the unscaled
      median absolute deviation. Remove the cars scoring above 3.5 in absolute value. By how much
      does the mean Price fall? Give a positive number with 3 decimals.
    code: >-
      (lambda p: round(p.mean() - p[(0.6745 * (p - p.median()) /
      stats.median_abs_deviation(p)).abs() <= 3.5].mean(), 3))(df.Price)
  - ask: >-
      Build combined fuel economy as 1 / (0.55 / MPG.city + 0.45 / MPG.highway), and then driving
      range as that figure times Fuel.tank.capacity. Average the range by Type. How far apart are
      the highest and lowest averages? One decimal is enough.
    code: >-
      round(np.ptp((df['Fuel.tank.capacity'] / (0.55 / df['MPG.city'] + 0.45 /
      df['MPG.highway'])).groupby(df.Type).mean().to_numpy()), 1)
  - ask: >-
      Regress the natural log of Price on Horsepower and Weight (OLS with an intercept, all cars),
      take the residuals and run a Shapiro-Wilk test on them. Report W rounded to 4 decimals.
    code: >-
      (lambda x, y: round(stats.shapiro(y - sklearn.linear_model.LinearRegression().fit(x,
      y).predict(x)).statistic, 4))(df[['Horsepower', 'Weight']], np.log(df.Price))

mosaicData/Gestation:
  # Easy
  - ask: >-
      What's the 10% trimmed mean of birth weight (the wt column)? Cut 10% from each tail, as
      scipy's trim_mean does, and round to 2 decimals.
    code: >-
      round(stats.trim_mean(df.wt, 0.1), 2)
  - ask: >-
      Does the wt column pass a Shapiro-Wilk normality test at alpha = 0.01? Answer true if
      normality is not rejected, false otherwise.
    code: >-
      stats.shapiro(df.wt).pvalue > 0.01
  - ask: >-
      Count the gestation values whose z-score exceeds 3 in absolute value. Skip the blanks and use
      the population standard deviation.
    code: >-
      (np.abs(stats.zscore(df.gestation.dropna())) > 3).sum()
  - ask: >-
      Suppose the missing entries of dwt are imputed with its most frequent value. What does the
      mean of dwt become, to two decimals?
    code: >-
      round(df.dwt.fillna(df.dwt.mode()[0]).mean(), 2)
  # Medium
  - ask: >-
      Restrict to mothers whose smoke value is 'now'. What is Pearson's r between gestation and wt
      for them, using the rows that have both? Round to 3 decimals.
    code: >-
      (lambda d: round(d.gestation.corr(d.wt), 3))(df[df.smoke == 'now'])
  - ask: >-
      Derive the mother's BMI as 703 * wt.1 / ht^2, where wt.1 is her weight in pounds and ht her
      height in inches. Of the mothers for whom it can be computed, what percentage have a BMI of at
      least 25? Give 1 decimal place.
    code: >-
      round(100 * ((703 * df['wt.1'] / df.ht ** 2).dropna() >= 25).mean(), 1)
  - ask: >-
      After discarding rows with a blank in gestation, ht or wt.1, fit a least squares model with an
      intercept that predicts wt from those three columns. No train/test split. What is the
      in-sample R-squared to 3 decimals?
    code: >-
      (lambda d: round(sklearn.linear_model.LinearRegression().fit(d.drop(columns='wt'),
      d.wt).score(d.drop(columns='wt'), d.wt), 3))(df[['gestation', 'ht', 'wt.1', 'wt']].dropna())
  - ask: >-
      For first pregnancies (parity 0), find the excess kurtosis of gestation with the sample bias
      correction that pandas applies. Ignore missing values; 2 decimals.
    code: >-
      round(df.gestation[df.parity == 0].kurt(), 2)
  # Hard
  - ask: >-
      Clean the table in this order: drop every column with more than 5% of its values missing, drop
      every row that still has a missing value, then robust-scale wt.1 by subtracting its median and
      dividing by its IQR (linearly interpolated quartiles). What is the largest scaled value, to 3
      decimals?
    code: >-
      (lambda w: round((w.max() - w.median()) / stats.iqr(w), 3))(df.loc[:, df.isna().mean() <=
      0.05].dropna()['wt.1'])
  - ask: >-
      Exclude rows where smoke is missing. Mark babies with wt below 100 as light, and mothers with
      smoke equal to 'now' as current smokers (everyone else is not). Cross-tabulate the two flags
      and run a chi-square test of independence without Yates' correction. What is the statistic?
      Round to 2 decimals.
    code: >-
      (lambda d: round(stats.chi2_contingency(pd.crosstab(d.wt < 100, d.smoke == 'now'),
      correction=False).statistic, 2))(df.dropna(subset=['smoke']))
  - ask: >-
      I'd like the partial correlation of wt and ht controlling for wt.1. Keep the rows where all
      three are present, regress each of wt and ht on wt.1 with an intercept, and take the Pearson
      correlation of the two sets of residuals. Three decimals, please.
    code: >-
      (lambda d: round(stats.pearsonr(*[d[c] - np.polyval(np.polyfit(d['wt.1'], d[c], 1), d['wt.1'])
      for c in ['wt', 'ht']]).statistic, 3))(df[['wt', 'ht', 'wt.1']].dropna())
  - ask: >-
      Drop rows missing any of smoke, gestation or age, and set the target to 1 where smoke is 'now'
      and 0 otherwise. Hold out 20% with scikit-learn's train_test_split, stratified on the target,
      random_state=3. Fit LinearDiscriminantAnalysis with default settings on wt, gestation and age.
      What ROC AUC do its predicted probabilities reach on the held-out rows? Round to 3 decimals.
    code: >-
      (lambda a, b, y, z: round(sklearn.metrics.roc_auc_score(z,
      sklearn.discriminant_analysis.LinearDiscriminantAnalysis().fit(a, y).predict_proba(b)[:, 1]),
      3))(*(lambda d: sklearn.model_selection.train_test_split(d[['wt', 'gestation', 'age']],
      (d.smoke == 'now').astype(int), test_size=0.2, stratify=(d.smoke == 'now').astype(int),
      random_state=3))(df.dropna(subset=['smoke', 'gestation', 'age'])))

Ecdat/Computers:
  # Easy
  - ask: >-
      Geometric mean of price, rounded to one decimal?
    code: >-
      round(stats.gmean(df.price), 1)
  - ask: >-
      How strongly is hd related to ram? Report the Pearson correlation coefficient to three decimal
      places.
    code: >-
      round(df.hd.corr(df.ram), 3)
  - ask: >-
      Fit a straight line by least squares to all rows, with price as the response and speed as the
      predictor. Give the slope to 2 decimals.
    code: >-
      round(stats.linregress(df.speed, df.price).slope, 2)
  - ask: >-
      Create a price-per-megabyte feature, price divided by hd, and report its median to 3 decimals.
    code: >-
      round((df.price / df.hd).median(), 3)
  # Medium
  - ask: >-
      Winsorize price by capping it at its 2nd and 98th percentiles (linear interpolation). What is
      the mean afterwards? Round to 2 decimals.
    code: >-
      round(df.price.clip(df.price.quantile(0.02), df.price.quantile(0.98)).mean(), 2)
  - ask: >-
      Standardize hd over the full table to zero mean and unit variance, with the population
      standard deviation. What is the mean standardized value for machines where cd is yes, to 3
      decimals?
    code: >-
      round(((df.hd - df.hd.mean()) / df.hd.std(ddof=0))[df.cd == 'yes'].mean(), 3)
  - ask: >-
      Among the 17-inch screens, do prices differ between multi = yes and multi = no? Run a
      Mann-Whitney test and give the U statistic of the multi = yes group, to 1 decimal.
    code: >-
      (lambda d: round(stats.mannwhitneyu(d.price[d.multi == 'yes'], d.price[d.multi ==
      'no']).statistic, 1))(df[df.screen == 17])
  - ask: >-
      Make an extras score that counts how many of cd, multi and premium are yes. Is the mean price
      of machines scoring 3 higher than that of machines scoring 1? True or false.
    code: >-
      (lambda m: m[3] > m[1])(df.price.groupby((df[['cd', 'multi', 'premium']] ==
      'yes').sum(axis=1)).mean())
  # Hard
  - ask: >-
      For premium machines only, take the median price at each value of trend, sort by trend, and
      compute the percentage change from each median to the next. What is the sample standard
      deviation of those changes, in percentage points to 2 decimals?
    code: >-
      round((100 * df[df.premium == 'yes'].groupby('trend').price.median().pct_change()).std(), 2)
  - ask: >-
      Fit OLS with an intercept for price on speed, hd, ram, screen and trend, using every row. Call
      a listing an outlier when its absolute residual is more than 3 times the sample standard
      deviation of the residuals. How many of the outliers have premium equal to no?
    code: >-
      (lambda r: ((r.abs() > 3 * r.std()) & (df.premium == 'no')).sum())((lambda x: df.price -
      sklearn.linear_model.LinearRegression().fit(x, df.price).predict(x))(df[['speed', 'hd', 'ram',
      'screen', 'trend']]))
  - ask: >-
      Remove repeat listings, meaning rows that match on everything except ads and trend, keeping
      the first of each. Then take log base 10 of price and rescale it to run from 0 to 1 with
      min-max scaling. What's the mean of the rescaled values? 4 decimal places.
    code: >-
      round(sklearn.preprocessing.minmax_scale(np.log10(df.drop_duplicates(subset=df.columns.drop(['ads',
      'trend'])).price)).mean(), 4)
  - ask: >-
      Encode cd and premium as yes = 1, no = 0. With an 80/20 split from sklearn's train_test_split
      (random_state=21), train Ridge(alpha=10) on the unscaled columns speed, hd, ram, screen, cd,
      premium and trend to predict price. What is the mean absolute error on the test set, rounded
      to 2 decimals?
    code: >-
      (lambda a, b, y, z: round(sklearn.metrics.mean_absolute_error(z,
      sklearn.linear_model.Ridge(alpha=10).fit(a, y).predict(b)),
      2))(*sklearn.model_selection.train_test_split(df[['speed', 'hd', 'ram', 'screen',
      'trend']].join((df[['cd', 'premium']] == 'yes').astype(int)), df.price, test_size=0.2,
      random_state=21))
