files:
  athletes.csv: {public: DAAG/ais}
conversations:
- - ask: Do the men have more haemoglobin than the women, or is that noise?
    python: print(compare_groups(df, 'hg', 'sex'))
    say: >-
      The men really do have more: 15.55 on average against 13.56 for the women, a gap far too large to be noise.
  - ask: what about white cells
    python: print(compare_groups(df, 'wcc', 'sex'))
    say: There is no clear difference. The men average 7.22 and the women 6.99, which could easily be chance (p = 0.37).
  - ask: So that proves white cell counts are identical?
    say: No. It only means that this sample shows no clear gap, and a small real difference could still have been missed.
- - ask: which measurements go hand in hand most strongly?
    python: |
      corr = df.corr(numeric_only=True)
      pairs = corr.where(np.triu(np.ones(corr.shape, bool), 1)).stack()
      print(pairs.sort_values(key=abs, ascending=False).head(3).round(2))
    say: Skinfolds and body fat are the closest pair (r = 0.96), followed by haematocrit and haemoglobin (0.95), then lean mass and weight (0.93).
- - ask: Can body fat be explained by skinfolds, BMI and sex?
    python: print(regress(df, 'pcBfat', ['ssf', 'bmi', 'sex']))
    say: >-
      Yes, almost entirely: they explain 96.8% of its variation, mostly through skinfolds. Men are about 3 points lower at the same skinfolds, and BMI adds nothing (p = 0.85).
- - ask: Any freak values I should check before analysing?
    python: print(profile(df))
    say: No. None of the 202 rows has an extreme outlier, and there are no missing values or duplicates.
- - ask: rowers vs swimmers, is one lot genuinely taller
    python: print(compare_groups(df[df['sport'].isin(['Row', 'Swim'])], 'ht', 'sport'))
    say: No. Rowers average 182.4 and swimmers 180.6, a gap that could easily be chance (p = 0.42).
- - ask: Describe the shape of the ferritin distribution for me.
    python: print(df['ferr'].agg(['min', 'median', 'mean', 'max', 'skew']).round(2))
    say: It is skewed to the right (skewness 1.29). Values run from 8 to 234, and a tail of high readings pulls the mean of 76.9 above the median of 65.5.
- - ask: Cohen's d for lean body mass, males minus females, using the pooled standard deviation. Two decimals.
    python: |
      a = df.loc[df['sex'] == 'm', 'lbm']
      b = df.loc[df['sex'] == 'f', 'lbm']
      pooled = np.sqrt(((len(a) - 1) * a.var() + (len(b) - 1) * b.var()) / (len(a) + len(b) - 2))
      answer = round((a.mean() - b.mean()) / pooled, 2)
- - ask: How many athletes have a ferritin z-score above 3 in absolute value?
    python: |
      from scipy import stats
      answer = (abs(stats.zscore(df['ferr'])) > 3).sum()
  - ask: mean ferritin without them, 2dp
    python: |
      from scipy import stats
      answer = round(df.loc[abs(stats.zscore(df['ferr'])) <= 3, 'ferr'].mean(), 2)
- - ask: Standardise rcc, wcc, hc, hg and ferr, then carry out a principal component analysis. What proportion of the variance is explained by the first component? Report three decimals.
    python: |
      from sklearn.decomposition import PCA
      from sklearn.preprocessing import StandardScaler
      scaled = StandardScaler().fit_transform(df[['rcc', 'wcc', 'hc', 'hg', 'ferr']])
      answer = round(PCA().fit(scaled).explained_variance_ratio_[0], 3)
- - ask: Kruskal-Wallis H for BMI by sport
    python: |
      from scipy import stats
      answer = stats.kruskal(*[g for _, g in df.groupby('sport')['bmi']]).statistic
- - ask: Train a logistic regression to predict sex from ht and wt. Use an 80/20 split with random_state 42 and max_iter=1000. Test accuracy to two decimals?
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      X_train, X_test, y_train, y_test = train_test_split(df[['ht', 'wt']], df['sex'], test_size=0.2, random_state=42)
      model = LogisticRegression(max_iter=1000).fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 2)
- - ask: excess kurtosis of wcc, scipy's default definition, rounded to 3 places
    python: |
      from scipy import stats
      answer = round(stats.kurtosis(df['wcc']), 3)
- - ask: Among the women only, what's the Spearman correlation of red cell count with haematocrit?
    slip: |
      women = df[df['sex'] == 'f']
      answer = women['red_cells'].corr(women['hc'], method='spearman')
    python: |
      women = df[df['sex'] == 'f']
      answer = women['rcc'].corr(women['hc'], method='spearman')
- - ask: Coefficient of variation of weight (sample SD over mean) in percent, one decimal
    python: answer = round(df['wt'].std() / df['wt'].mean() * 100, 1)
- - ask: Compute fat mass as wt * pcBfat / 100. Using Welch's t-test, does mean fat mass differ between the sexes at alpha = 0.01?
    python: |
      from scipy import stats
      fat = df['wt'] * df['pcBfat'] / 100
      answer = stats.ttest_ind(fat[df['sex'] == 'm'], fat[df['sex'] == 'f'], equal_var=False).pvalue < 0.01
