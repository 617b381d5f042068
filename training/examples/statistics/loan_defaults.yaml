files:
  loans.csv:
    rows: 800
    columns:
      LOAN_NO: serial(70001)
      PURPOSE: pick('van', 'stock', 'refit', 'equipment')
      AMT: skewed(12000, -2)
      TERM_M: pick(12, 24, 36, 60)
      YRS_TRADING: gaps(ints(0, 25), 0.07)
      SCORE: normal(640, 70, 0)
      DTI: reals(0.05, 0.65)
      SECURED: chance(0.45, 'Y', 'N')
      DEFAULTED: chance(1 / (1 + np.exp(2.8 + 0.014 * (df.SCORE - 640) - 4 * df.DTI)), 1, 0)
conversations:
- - ask: What are the warning signs of a loan going bad?
    python: print(regress(df, 'DEFAULTED'))
    say: A low credit score is the strongest sign, followed by a high debt-to-income ratio, and both are very unlikely to be chance. Purpose, amount, term, security and years of trading show no clear effect.
  - ask: Does that mean high debt causes default?
    say: Not by itself. It shows that the two go together even after allowing for the other columns, but something unrecorded, such as weak trade, could lie behind both.
- - ask: are loans with collateral safer
    python: print(compare_groups(df, 'DEFAULTED', 'SECURED'))
    say: Not clearly. Secured loans default 22.4% of the time against 25.6% for the rest, which could be chance (p = 0.33).
- - ask: How does risk change as you go up the credit score range?
    python: print(compare_groups(df, 'DEFAULTED', 'SCORE'))
    say: Risk falls steeply as scores rise. In the lowest quarter (442 to 588), 49.0% default, against 23.2% and 18.0% in the middle two and 6.1% in the highest.
  - ask: where would you tighten up?
    say: I would start with scores of 588 and below, where nearly half of the loans default. The right cut-off also depends on what you earn on good loans, which isn't in the data.
- - ask: A colleague insists van loans are our riskiest. Is he right?
    python: print(compare_groups(df, 'DEFAULTED', 'PURPOSE'))
    say: No. Van loans default 23.5% of the time, while stock loans are highest at 27.2%, and all the gaps could be chance (p = 0.64).
- - ask: Data quality check please
    python: print(profile(df))
    say: The 800 loans are in good shape, with no duplicates. Years of trading is missing for 48, and 16 amounts are unusually large, up to 141,300 against a median of 12,100.
- - ask: Do established firms borrow bigger amounts?
    python: |
      from scipy import stats
      loans = df.dropna(subset='YRS_TRADING')
      result = stats.spearmanr(loans['YRS_TRADING'], loans['AMT'])
      print(f'rho = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No. Loan size is unrelated to years of trading (rank correlation -0.03, p = 0.42).
- - ask: Build a logistic regression for DEFAULTED from SCORE, DTI and YRS_TRADING. Rows with missing values are to be discarded. Split 80/20 with random_state=21, standardise the features using the training set, and keep sklearn's default settings. What is the F1 score on the test set, to three decimals?
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.metrics import f1_score
      from sklearn.model_selection import train_test_split
      from sklearn.preprocessing import StandardScaler
      loans = df.dropna()
      X_train, X_test, y_train, y_test = train_test_split(loans[['SCORE', 'DTI', 'YRS_TRADING']], loans['DEFAULTED'], test_size=0.2, random_state=21)
      scaler = StandardScaler().fit(X_train)
      model = LogisticRegression().fit(scaler.transform(X_train), y_train)
      answer = round(f1_score(y_test, model.predict(scaler.transform(X_test))), 3)
  - ask: What's the recall if I lower the threshold to 0.3?
    python: |
      from sklearn.metrics import recall_score
      flagged = model.predict_proba(scaler.transform(X_test))[:, 1] >= 0.3
      answer = round(recall_score(y_test, flagged), 3)
  - ask: number of false positives at that threshold
    python: answer = (flagged & (y_test == 0)).sum()
- - ask: >-
      statsmodels logit of default on SCORE alone: odds ratio for a 50-point increase, 3 decimals
    python: |
      import statsmodels.formula.api as smf
      model = smf.logit('DEFAULTED ~ SCORE', df).fit(disp=0)
      answer = round(np.exp(model.params['SCORE'] * 50), 3)
- - ask: Mean 5-fold cross-validated accuracy of a depth-3 decision tree (random_state=0) on SCORE, DTI, AMT. 3 dp.
    python: |
      from sklearn.model_selection import cross_val_score
      from sklearn.tree import DecisionTreeClassifier
      model = DecisionTreeClassifier(max_depth=3, random_state=0)
      answer = round(cross_val_score(model, df[['SCORE', 'DTI', 'AMT']], df['DEFAULTED'], cv=5).mean(), 3)
- - ask: Is the absolute skewness of log10(AMT) under 0.5?
    python: answer = abs(np.log10(df['AMT']).skew()) < 0.5
- - ask: Robust-scale the loan amounts (subtract the median, divide by the IQR). Maximum scaled value, 2 decimals?
    python: |
      q1, median, q3 = df['AMT'].quantile([0.25, 0.5, 0.75])
      answer = round(((df['AMT'] - median) / (q3 - q1)).max(), 2)
- - ask: KS statistic between the scores of defaulters and non-defaulters
    python: |
      from scipy import stats
      bad = df.loc[df['DEFAULTED'] == 1, 'SCORE']
      good = df.loc[df['DEFAULTED'] == 0, 'SCORE']
      answer = stats.ks_2samp(bad, good).statistic
- - ask: Is a missing YRS_TRADING associated with default? Chi-square, alpha 0.05, yes or no.
    python: |
      from scipy import stats
      answer = stats.chi2_contingency(pd.crosstab(df['YRS_TRADING'].isna(), df['DEFAULTED'])).pvalue < 0.05
- - ask: How many columns do I end up with if I one-hot encode PURPOSE and SECURED with drop_first and keep everything else?
    python: answer = pd.get_dummies(df, columns=['PURPOSE', 'SECURED'], drop_first=True).shape[1]
