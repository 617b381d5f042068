files:
  members.csv:
    rows: 700
    columns:
      member_no: serial(1000)
      age: gaps(ints(18, 70), 0.06)
      plan: pick('flex', 'annual', 'offpeak')
      km_from_gym: skewed(3, 1)
      visits_pm: normal(9 - 0.5 * df.km_from_gym, 3).clip(lower=0)
      had_induction: chance(0.55)
      fee: df.plan.map({'flex':45, 'annual':34, 'offpeak':24}) + ints(0, 6)
      cancelled: chance(1 / (1 + np.exp(-(0.7 - 0.3 * df.visits_pm + 0.9 * (df.plan == 'flex')))), 1, 0)
conversations:
- - ask: Why do members leave?
    python: print(regress(df, 'cancelled', ['age', 'plan', 'km_from_gym', 'visits_pm', 'had_induction']))
    say: >-
      Rarely coming in is the strongest sign: each extra monthly visit multiplies the odds of cancelling by 0.72. Flex members also have 2.4 times the odds of annual members. Age, distance and inductions add nothing clear beyond that.
  - ask: I don't get odds ratios. Simpler?
    say: The more often people come, the less likely they are to quit, and people on the flex plan quit more readily. The members to watch are those on flex who rarely turn up.
- - ask: We spend a lot of staff time on inductions. Do they keep people from quitting?
    python: print(compare_groups(df, 'cancelled', 'had_induction'))
    say: There is no clear sign that they do. Of those who had one, 29.8% cancelled, against 33.3% of the rest, which could be chance (p = 0.35).
  - ask: should we scrap them then?
    say: Not on this alone. The data can't rule out a small benefit, and inductions may matter for other reasons, such as safety. Offering them to a random half of new members would be a fairer test.
- - ask: do people who live further away come less
    python: |
      from scipy import stats
      result = stats.pearsonr(df['km_from_gym'], df['visits_pm'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes. Visits fall as distance grows, a moderate link (r = -0.47) that is very unlikely to be chance.
- - ask: Is the drop-out rate really different between the membership types?
    python: print(compare_groups(df, 'cancelled', 'plan'))
    say: Yes. On flex, 42.0% cancelled, against 26.1% on annual and 19.9% on off-peak, which is very unlikely to be chance.
- - ask: Sketch the typical leaver versus the typical stayer.
    python: print(df.groupby('cancelled')[['age', 'km_from_gym', 'visits_pm', 'fee']].median())
    say: The typical leaver comes less often (5.6 visits a month against 8) and pays more (46 against 38). They live slightly further away, 3.1 km against 2.6, and are about the same age.
- - ask: Do the older members train more often?
    python: |
      # Assuming "older" means above the median age
      members = df.dropna(subset='age').assign(older=lambda d: d['age'] > d['age'].median())
      print(compare_groups(members, 'visits_pm', 'older'))
    say: No. Older members average 7.1 visits a month and younger ones 7.2, which is no real difference (p = 0.62).
- - ask: Fill the missing ages with the mean age. One-hot encode plan, dropping the first level. Using age, visits_pm and the plan dummies, train a logistic regression (max_iter=1000) for cancelled on 70% of the data, random_state=0. What is the accuracy on the other 30%? Round to 3 decimals.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      X = pd.get_dummies(df[['age', 'visits_pm', 'plan']], drop_first=True)
      X['age'] = X['age'].fillna(X['age'].mean())
      X_train, X_test, y_train, y_test = train_test_split(X, df['cancelled'], test_size=0.3, random_state=0)
      model = LogisticRegression(max_iter=1000).fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 3)
  - ask: and the ROC AUC?
    python: |
      from sklearn.metrics import roc_auc_score
      answer = round(roc_auc_score(y_test, model.predict_proba(X_test)[:, 1]), 3)
- - ask: point-biserial correlation between cancelling and monthly visits
    python: |
      from scipy import stats
      answer = stats.pointbiserialr(df['cancelled'], df['visits_pm']).statistic
- - ask: Cramér's V for plan x cancelled, three decimals
    python: |
      from scipy import stats
      answer = round(stats.contingency.association(pd.crosstab(df['plan'], df['cancelled']), method='cramer'), 3)
- - ask: Welch t-test on age, cancelled vs not, ignoring blanks. What's p?
    python: |
      from scipy import stats
      left = df.loc[df['cancelled'] == 1, 'age'].dropna()
      stayed = df.loc[df['cancelled'] == 0, 'age'].dropna()
      answer = stats.ttest_ind(left, stayed, equal_var=False).pvalue
- - ask: For members with at least one visit a month, work out fee per visit and give the median, rounded to cents.
    python: |
      active = df[df['visits_pm'] >= 1]
      answer = round((active['fee'] / active['visits_pm']).median(), 2)
- - ask: Relative risk of cancelling for flex compared with annual
    python: |
      rate = df.groupby('plan')['cancelled'].mean()
      answer = rate['flex'] / rate['annual']
- - ask: Bin visits_pm into quartiles with qcut. What percentage of the lowest quartile cancelled? One decimal.
    python: |
      quartile = pd.qcut(df['visits_pm'], 4, labels=False)
      answer = round(df.loc[quartile == 0, 'cancelled'].mean() * 100, 1)
- - ask: Does mean imputation shrink the sample standard deviation of age by more than 1 year?
    python: |
      filled = df['age'].fillna(df['age'].mean())
      answer = df['age'].std() - filled.std() > 1
- - ask: geometric mean of the distance to the gym
    python: |
      from scipy import stats
      answer = stats.gmean(df['km_from_gym'])
