# Questions with a stated method, for measuring only: do not read them or tune to them.
# Model-labelled. Each table is PACKAGE/NAME in the Rdatasets collection.
# Model-written questions. Per table: easy first, then medium, then hard.
carData/Chile:
  - ask: For respondents whose vote is Y, give the average age. Unknown ages are left out. Round to two decimals.
    code: round(df.age[df.vote == 'Y'].mean(), 2)
  - ask: Rounded to two decimals, what is the excess kurtosis of statusquo? Use scipy's default estimator on the values that are present.
    code: round(stats.kurtosis(df.statusquo.dropna()), 2)
  - ask: Fill the blanks in income with its mode. What is the mean income after that, to two decimals?
    code: round(df.income.fillna(df.income.mode()[0]).mean(), 2)
  - ask: Name the region in which statusquo has the lowest mean. Missing scores should be skipped.
    code: df.groupby('region').statusquo.mean().idxmin()
  - ask: Is age significantly different between men and women? Apply a two-sided Welch t-test with a 0.05 significance level, omitting missing ages.
    code: stats.ttest_ind(*[g.dropna() for _, g in df.groupby('sex').age], equal_var=False).pvalue < .05
  - ask: Turn education into an ordinal score with P = 1, S = 2 and PS = 3. Using only respondents with both education and income, find the Spearman correlation of the score with income. Two decimals.
    code: round(df.education.map(dict(P=1, S=2, PS=3)).corr(df.income, method='spearman'), 2)
  - ask: Cross-tabulate education against vote, dropping respondents who lack either, and report the chi-square statistic for independence to two decimal places.
    code: round(stats.chi2_contingency(pd.crosstab(df.education, df.vote))[0], 2)
  - ask: Restrict the data to people aged 50 or over who vote Y or N. Compare the share of Y between women and men with a two-proportion z-test, using the pooled proportion and no continuity correction. Report z for women minus men, to two decimals.
    code: round(((a := (y := (d := df[(df.age >= 50) & df.vote.isin(['Y', 'N'])]).vote == 'Y')[d.sex == 'F']).mean() - (b := y[d.sex == 'M']).mean()) / np.sqrt(y.mean() * (1 - y.mean()) * (1 / len(a) + 1 / len(b))), 2)
  - ask: Classify Y (positive) against N votes from statusquo and age, discarding other votes and rows missing any of the three columns. Split with train_test_split(test_size=0.2, random_state=3), no stratification, and fit scikit-learn's default LogisticRegression without scaling. Report the test F1 score to three decimals.
    code: round(sklearn.metrics.f1_score((s := sklearn.model_selection.train_test_split((d := df[df.vote.isin(['Y', 'N'])].dropna(subset=['statusquo', 'age']))[['statusquo', 'age']], d.vote == 'Y', test_size=.2, random_state=3))[3], sklearn.linear_model.LogisticRegression().fit(s[0], s[2]).predict(s[1])), 3)
  - ask: Impute missing income with the mean income of respondents of the same region and sex. Next take the natural log and standardise it over the whole table with the population standard deviation. What is the mean standardised value for education PS, to two decimals?
    code: round((((x := np.log(df.income.fillna(df.groupby(['region', 'sex']).income.transform('mean')))) - x.mean()) / x.std(ddof=0))[df.education == 'PS'].mean(), 2)
Stat2Data/Hawks:
  - ask: Determine the standard error of the mean Weight for Species CH. Use the sample standard deviation and the non-missing weights; two decimals.
    code: round(df.Weight[df.Species == 'CH'].sem(), 2)
  - ask: How strongly are Wing and Tail correlated? Give Pearson's r to two decimals, for the birds with both measurements.
    code: round(df.Wing.corr(df.Tail), 2)
  - ask: How many Hallux values have an absolute z-score greater than 3? Pool all species, ignore missing values and use the sample standard deviation.
    code: (((df.Hallux - df.Hallux.mean()) / df.Hallux.std()).abs() > 3).sum()
  - ask: Take alpha = 0.05 and the Shapiro-Wilk test. Can the recorded Weight values of the SS hawks be regarded as normal?
    code: stats.shapiro(df.Weight[df.Species == 'SS'].dropna()).pvalue >= .05
  - ask: Within Species RT, discard missing weights and any Weight beyond the 1.5 * IQR fences of that species (linear quartiles, one pass). Report the sample standard deviation of what is left, rounded to two decimals.
    code: round((x := df.Weight[df.Species == 'RT'].dropna())[x.between((a := x.quantile(.25)) - 1.5 * ((b := x.quantile(.75)) - a), b + 1.5 * (b - a))].std(), 2)
  - ask: Add a column holding Weight divided by Wing. For the RT hawks where it can be computed, obtain the two-sided p-value of its Pearson correlation with Year. Round to three decimals.
    code: round(stats.pearsonr((d := df[df.Species == 'RT'].dropna(subset=['Weight', 'Wing'])).Weight / d.Wing, d.Year).pvalue, 3)
  - ask: Compare the Culmen distributions of adult (Age A) and immature (Age I) hawks of Species RT with a two-sample Kolmogorov-Smirnov test. Missing values are dropped. Give the D statistic to three decimals.
    code: round(stats.ks_2samp(*[g.dropna() for _, g in df[df.Species == 'RT'].groupby('Age').Culmen]).statistic, 3)
  - ask: Train DecisionTreeClassifier(max_depth=2, random_state=0) to predict Species from Wing, Weight and Tail, in that order. Drop rows missing any of these, then use train_test_split with test_size=0.3, random_state=5, stratified by Species. What is the macro-averaged recall on the test set, to three decimals?
    code: round(sklearn.metrics.recall_score((s := sklearn.model_selection.train_test_split((d := df.dropna(subset=['Wing', 'Weight', 'Tail']))[['Wing', 'Weight', 'Tail']], d.Species, test_size=.3, random_state=5, stratify=d.Species))[3], sklearn.tree.DecisionTreeClassifier(max_depth=2, random_state=0).fit(s[0], s[2]).predict(s[1]), average='macro'), 3)
  - ask: Estimate the allometric exponent, meaning the OLS slope of ln(Weight) on ln(Wing) with an intercept. Start from birds with both values, compute z-scores of raw Weight and Wing within each Species (sample standard deviation), and remove birds with either absolute z-score above 3. Fit one line to all the remaining birds and round its slope to two decimals.
    code: round(stats.linregress(np.log((e := (d := df.dropna(subset=['Wing', 'Weight']))[(d.groupby('Species')[['Wing', 'Weight']].transform(lambda x:(x - x.mean()) / x.std()).abs() <= 3).all(axis=1)]).Wing), np.log(e.Weight)).slope, 2)
  - ask: Count the multivariate outliers among SS hawks that have Wing, Weight and Tail all recorded. Use the squared Mahalanobis distance from that subset's mean with its sample covariance matrix. The cutoff is the 0.975 quantile of chi-square with 3 degrees of freedom.
    code: ((((c := (X := df.loc[df.Species == 'SS', ['Wing', 'Weight', 'Tail']].dropna()).values - X.mean().values) @ np.linalg.inv(X.cov().values)) * c).sum(axis=1) > stats.chi2.ppf(.975, 3)).sum()
mosaicData/SaratogaHouses:
  - ask: Using the adjusted Fisher-Pearson formula, compute the skewness of livingArea to two decimal places.
    code: round(df.livingArea.skew(), 2)
  - ask: I need the third quartile of price for houses with central air. Interpolate linearly and round to two decimals.
    code: round(df.price[df.centralAir == 'Yes'].quantile(.75), 2)
  - ask: Is the mean age of the houses greater than their median age? Include every row, also those with age 0.
    code: df.age.mean() > df.age.median()
  - ask: Consider the two variables rooms and pctCollege. What is Kendall's tau-b between them over the full table? Round to two decimals.
    code: round(stats.kendalltau(df.rooms, df.pctCollege).statistic, 2)
  - ask: Derive the price per square foot as price / livingArea for each house, and average it by fuel. Report the highest group mean minus the lowest, rounded to two decimals.
    code: round(np.ptp((df.price / df.livingArea).groupby(df.fuel).mean().values), 2)
  - ask: Run a classic one-way ANOVA of the natural log of price by heating type, on all houses. Report the F statistic with two decimals.
    code: round(stats.f_oneway(*[np.log(g) for _, g in df.groupby('heating').price]).statistic, 2)
  - ask: Cap lotSize at its 99th percentile (linear interpolation), then min-max scale the capped column to run from 0 to 100. What is the median of the scaled column? Two decimals.
    code: round((100 * ((x := df.lotSize.clip(upper=df.lotSize.quantile(.99))) - x.min()) / (x.max() - x.min())).median(), 2)
  - ask: One-hot encode fuel, dropping the first category, and combine it with livingArea, bathrooms and landValue to predict price with linear regression. Test on 25% of the rows, chosen by train_test_split with random_state=123. Give the test R-squared to three decimals.
    code: round(sklearn.linear_model.LinearRegression().fit((s := sklearn.model_selection.train_test_split(pd.get_dummies(df[['fuel', 'livingArea', 'bathrooms', 'landValue']], drop_first=True, dtype=float), df.price, test_size=.25, random_state=123))[0], s[2]).score(s[1], s[3]), 3)
  - ask: Judge whether bedrooms and fireplaces add anything to an OLS model of price on livingArea and age. Fit the model with and without the two extra numeric predictors, each with an intercept and on all rows. Report the partial F statistic to two decimals.
    code: round((((r := lambda c:sklearn.linear_model.LinearRegression().fit(df[c] / df[c].std(), df.price).score(df[c] / df[c].std(), df.price))(['livingArea', 'age', 'bedrooms', 'fireplaces'])) - r(['livingArea', 'age'])) / 2 / ((1 - r(['livingArea', 'age', 'bedrooms', 'fireplaces'])) / (len(df) - 5)), 2)
  - ask: Transform price with Box-Cox, choosing lambda by maximum likelihood on all rows. How many transformed values fall strictly outside Q1 - 1.5 * IQR and Q3 + 1.5 * IQR? Compute the quartiles on the transformed scale with linear interpolation.
    code: (~(x := pd.Series(stats.boxcox(df.price)[0])).between((a := x.quantile(.25)) - 1.5 * ((b := x.quantile(.75)) - a), b + 1.5 * (b - a))).sum()
