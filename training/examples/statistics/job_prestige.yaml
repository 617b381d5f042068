files:
  occupations.csv:
    public: carData/Prestige
    then: df = df.rename(columns={'rownames':'occupation'})
conversations:
- - ask: Is a job's standing more about schooling or pay?
    python: print(regress(df, 'prestige', ['education', 'income']))
    say: Schooling. Both matter, but education alone accounts for 28.7% of the variation in prestige beyond what income explains, against 7.5% the other way round.
  - ask: what does "importance" mean in that table
    say: It is how much of the explained variation is lost when that column is left out. Education scores higher, so it tells you more about prestige that income can't.
- - ask: Do female-dominated occupations pay less?
    python: |
      # Assuming "female-dominated" means that women are the majority
      jobs = df.assign(mostly_women=df['women'] > 50)
      print(compare_groups(jobs, 'income', 'mostly_women'))
    say: Yes. Occupations with mostly women average an income of 3,940 against 7,827 for the rest, a gap very unlikely to be chance.
  - ask: even at the same education level?
    python: print(regress(jobs, 'income', ['mostly_women', 'education']))
    say: Yes. At the same level of education, occupations with mostly women pay about 4,013 less, so schooling doesn't explain the gap.
- - ask: blue collar vs white collar - any real pay gap?
    python: print(compare_groups(df[df['type'].isin(['bc', 'wc'])], 'income', 'type'))
    say: No. Blue-collar jobs average 5,374 and white-collar jobs 5,052, a gap that could easily be chance (p = 0.53).
- - ask: Which jobs are far more respected than their pay would suggest?
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('prestige ~ income', df).fit()
      print(df.assign(extra_prestige=model.resid.round(1)).nlargest(3, 'extra_prestige')[['occupation', 'income', 'prestige', 'extra_prestige']])
    say: Ministers stand out most, with a prestige score 32.1 points above what their income predicts. Physiotherapists (30.2) and psychologists (26.3) come next.
- - ask: Is the mean a fair summary of income here?
    python: print(df['income'].agg(['mean', 'median', 'max', 'skew']).round(2))
    say: Not quite. A few very high incomes, up to 25,879, pull the mean of 6,798 above the median of 5,930.5, so the median better describes a typical job.
- - ask: are share of women and prestige connected
    python: |
      from scipy import stats
      result = stats.pearsonr(df['women'], df['prestige'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Not clearly. The correlation is weak (r = -0.12) and could be chance (p = 0.24).
- - ask: List the occupations whose income is an upper outlier by the boxplot rule.
    python: |
      q1, q3 = df['income'].quantile([0.25, 0.75])
      answer = df.loc[df['income'] > q3 + 1.5 * (q3 - q1), 'occupation']
- - ask: Is prestige more strongly correlated (Pearson) with log income than with raw income?
    python: answer = abs(df['prestige'].corr(np.log(df['income']))) > abs(df['prestige'].corr(df['income']))
- - ask: Impute the missing type with the mode, then run a one-way ANOVA of prestige by type. Give F to 2 decimal places.
    python: |
      from scipy import stats
      kind = df['type'].fillna(df['type'].mode()[0])
      answer = round(stats.f_oneway(*[g for _, g in df.groupby(kind)['prestige']]).statistic, 2)
- - ask: Standardised beta of education in a regression of prestige on education, income and women (3 decimals)
    python: |
      import statsmodels.formula.api as smf
      data = df[['prestige', 'education', 'income', 'women']]
      z = (data - data.mean()) / data.std()
      answer = round(smf.ols('prestige ~ education + income + women', z).fit().params['education'], 3)
- - ask: Which occupation has the greatest Cook's distance in prestige ~ income?
    python: |
      import statsmodels.formula.api as smf
      distance = smf.ols('prestige ~ income', df).fit().get_influence().cooks_distance[0]
      answer = df['occupation'].iloc[distance.argmax()]
- - ask: Gini coefficient of income across the occupations, unweighted, three decimals
    python: |
      income = df['income'].to_numpy()
      answer = round(np.abs(income[:, None] - income).mean() / (2 * income.mean()), 3)
- - ask: A linear relationship counts as strong if |r| >= 0.7 and p < 0.05, as moderate if |r| is at least 0.4 but below 0.7 and p < 0.05, and otherwise as weak. Which label applies to education and income?
    python: |
      from scipy import stats
      r, p = stats.pearsonr(df['education'], df['income'])
      answer = 'weak' if p >= 0.05 or abs(r) < 0.4 else 'strong' if abs(r) >= 0.7 else 'moderate'
- - ask: Min-max normalise education and income, average the two into an index, and name the top occupation.
    python: |
      data = df[['education', 'income']]
      index = ((data - data.min()) / (data.max() - data.min())).mean(axis=1)
      answer = df.loc[index.idxmax(), 'occupation']
- - ask: third quartile of prestige among professionals
    slip: SELECT quantile_cont(prestige, 0.75) FROM df WHERE type = 'Prof'
    sql: SELECT quantile_cont(prestige, 0.75) FROM df WHERE type = 'prof'
- - ask: Ridge with alpha=10 on standardised education, income and women, predicting prestige on all rows. MSE, 2 decimals?
    python: |
      from sklearn.linear_model import Ridge
      from sklearn.metrics import mean_squared_error
      from sklearn.preprocessing import StandardScaler
      X = StandardScaler().fit_transform(df[['education', 'income', 'women']])
      model = Ridge(alpha=10).fit(X, df['prestige'])
      answer = round(mean_squared_error(df['prestige'], model.predict(X)), 2)
