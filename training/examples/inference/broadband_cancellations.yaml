files:
  isp.xlsx/Accounts:
    rows: 850
    columns:
      Account: serial(40001)
      Contract: pick('Rolling', 'Fixed', weights=[2, 3])
      Outages: ints(0, 6)
      Monthly Bill: normal(38, 8, 2)
      Speed Mbps: normal(40 + 3 * df['Monthly Bill'], 30, 0)
      Cancelled: chance(1 / (1 + np.exp(2.8 - 0.3 * df.Outages - 1.1 * (df.Contract == 'Rolling'))))
conversations:
- - ask: Please identify the factors behind our cancellations, and summarise them in terms suitable for the board.
    python: print(regress(df, 'Cancelled'))
    say: Outages and contract type are the main factors. Each outage multiplies the odds of cancelling by 1.4, and rolling contracts have 3.7 times the odds of fixed ones (both p < 0.001). Speed and the monthly bill show no clear effect.
- - ask: How much does each outage raise the risk that someone cancels?
    python: print(regress(df, 'Cancelled', ['Outages']))
    say: Each outage multiplies the odds of cancelling by about 1.38, a significant effect (p < 0.001).
- - ask: rolling vs fixed churn - significant?
    python: print(compare_groups(df, 'Cancelled', 'Contract'))
    say: Yes, it is significant. On rolling contracts 29.1% cancelled, against 10.7% on fixed ones (p < 0.001).
- - ask: Les clients qui paient plus ont-ils un meilleur débit ?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Monthly Bill'], df['Speed Mbps'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Oui, le débit augmente avec la facture mensuelle. La corrélation est assez forte et significative (r = 0,60, p < 0,001).
- - ask: Which competitor are they leaving for?
    say: The data shows who cancelled but not where they went, so I can't tell.
- - ask: Label-encode Contract. Use it with Outages and Monthly Bill in a logistic regression for Cancelled (max_iter=1000). Split 70/30, stratified by the target, with random_state=5. What is the accuracy on the test set? Round to 4 decimals.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      from sklearn.preprocessing import LabelEncoder
      data = df.copy()
      data['Contract'] = LabelEncoder().fit_transform(data['Contract'])
      X = data[['Contract', 'Outages', 'Monthly Bill']]
      y = data['Cancelled']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=5, stratify=y)
      model = LogisticRegression(max_iter=1000).fit(X_train, y_train)
      answer = round(model.score(X_test, y_test), 4)
- - ask: >-
      Chi-square test of independence for Contract and Cancelled: give the statistic (two decimals) and the degrees of freedom.
    python: |
      from scipy import stats
      table = pd.crosstab(df['Contract'], df['Cancelled'])
      result = stats.chi2_contingency(table)
      answer = {'chi2': round(result.statistic, 2), 'dof': result.dof}
- - ask: What is the interquartile range of the monthly bill? Round it to 2 decimal places.
    python: |
      q1 = df['Monthly Bill'].quantile(0.25)
      q3 = df['Monthly Bill'].quantile(0.75)
      answer = round(q3 - q1, 2)
