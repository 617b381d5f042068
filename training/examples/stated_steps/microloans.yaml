files:
  microloans.csv:
    rows: 320
    columns:
      SECTOR: pick('farm','retail','craft')
      INCOME: gaps(skewed(900,0))
      AMOUNT: skewed(1500,0)
      TERM_M: pick(6,12,24)
      SCORE: ints(300,800)
      LATE: chance(1/(1+np.exp((df.SCORE-480)/90)),1,0)
conversations:
- - ask: Fit an unpenalised logistic regression of LATE on SCORE and TERM_M, with intercept. Report SCORE's coefficient to 4 decimals.
    python: |
      import statsmodels.api as sm
      # Fit the logistic regression with an intercept.
      model = sm.Logit(df['LATE'], sm.add_constant(df[['SCORE', 'TERM_M']])).fit(disp=0)
      # Wanted: the coefficient of SCORE, to 4 decimals.
      answer = round(model.params['SCORE'], 4)
- - ask: Split 70/30 with seed 7, stratified on LATE. Train sklearn's default logistic regression on SCORE. Test accuracy, two decimals?
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      # Split 70/30, stratified, with seed 7.
      X_train, X_test, y_train, y_test = train_test_split(df[['SCORE']], df['LATE'], test_size=0.3, random_state=7, stratify=df['LATE'])
      # Train the logistic regression.
      model = LogisticRegression().fit(X_train, y_train)
      # Wanted: the test accuracy, to 2 decimals.
      answer = round(model.score(X_test, y_test), 2)
- - ask: Drop rows without INCOME, make AMOUNT / INCOME, and give the median ratio to 3 dp.
    python: |
      # Drop rows without income.
      data = df.dropna(subset=['INCOME'])
      # Divide amount by income.
      ratio = data['AMOUNT'] / data['INCOME']
      # Wanted: the median ratio, to 3 decimals.
      answer = round(ratio.median(), 3)
- - ask: Remove AMOUNT outliers (beyond 1.5 IQR from the quartiles). What is the mean of what's left? Two decimals.
    python: |
      # Find the quartiles and the IQR.
      q1, q3 = df['AMOUNT'].quantile([0.25, 0.75])
      iqr = q3 - q1
      # Keep amounts within the fences.
      kept = df.loc[df['AMOUNT'].between(q1 - 1.5 * iqr, q3 + 1.5 * iqr), 'AMOUNT']
      # Wanted: the remaining mean, to 2 decimals.
      answer = round(kept.mean(), 2)
- - ask: 'Kruskal-Wallis of AMOUNT across sectors. Format: H rounded to 2 decimals.'
    python: |
      from scipy import stats
      # Kruskal-Wallis across sectors.
      result = stats.kruskal(*[g['AMOUNT'] for _, g in df.groupby('SECTOR')])
      # Wanted: the H statistic, to 2 decimals.
      answer = round(result.statistic, 2)
- - ask: Mean and sample sd of SCORE for late retail loans, one decimal each.
    python: |
      # Keep late retail loans.
      score = df.loc[(df['LATE'] == 1) & (df['SECTOR'] == 'retail'), 'SCORE']
      # Wanted: the mean and sd, to 1 decimal.
      answer = {'mean': round(score.mean(), 1), 'sd': round(score.std(), 1)}
- - ask: Label-encode SECTOR alphabetically from 0. What's the mean code, to 2 places?
    python: |
      # Encode alphabetically from 0.
      codes = df['SECTOR'].astype('category').cat.codes
      # Wanted: the mean code, to 2 decimals.
      answer = round(codes.mean(), 2)
- - ask: Give the upper end of the 95% Wald interval for the share of late loans. 3 decimals.
    python: |
      from scipy import stats
      # Find the share and its standard error.
      p = df['LATE'].mean()
      se = np.sqrt(p * (1 - p) / len(df))
      # Wanted: the upper 95% bound, to 3 decimals.
      answer = round(p + stats.norm.ppf(0.975) * se, 3)
- - ask: Isi INCOME yang kosong dengan nol, lalu hitung rata-ratanya (dua desimal).
    python: |
      # Fill gaps with zero.
      income = df['INCOME'].fillna(0)
      # Wanted: the mean, to 2 decimals.
      answer = round(income.mean(), 2)
- - ask: What's the geometric mean of AMOUNT, to the nearest whole number?
    python: |
      from scipy import stats
      # Take the geometric mean.
      mean = stats.gmean(df['AMOUNT'])
      # Wanted: the geometric mean, as a whole number.
      answer = round(mean)
