files:
  jays.csv:
    public: Stat2Data/BlueJays
    then: df = df[['KnownSex', 'BillDepth', 'BillLength', 'Head', 'Mass', 'Skull']]
conversations:
- - ask: Are the male jays heavier? I'd like the two averages and a verdict I can quote in our club newsletter.
    python: print(compare_groups(df, 'Mass', 'KnownSex'))
    say: Yes, male jays are heavier, with an average mass of 73.2 against 69.8 for females. The difference is significant (p < 0.001).
- - ask: How much extra mass goes with one more unit of skull size?
    python: print(regress(df, 'Mass', ['Skull']))
    say: Each extra unit of skull size goes with about 2.88 more mass, a significant effect (p < 0.001).
- - ask: Bicos mais longos também são mais profundos?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['BillLength'], df['BillDepth'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Sim, bicos mais longos tendem a ser mais profundos. A correlação é moderada e significativa (r = 0,55, p < 0,001).
- - ask: how many birds of each sex
    sql: SELECT KnownSex, COUNT(*) AS birds FROM df GROUP BY KnownSex ORDER BY KnownSex
- - ask: Classify KnownSex from BillDepth and Head by logistic regression. Use train_test_split with test_size=0.3 and random_state=8. Report the accuracy as a percentage with one decimal.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      X = df[['BillDepth', 'Head']]
      y = df['KnownSex']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=8)
      model = LogisticRegression().fit(X_train, y_train)
      answer = round(model.score(X_test, y_test) * 100, 1)
- - ask: Calculate Pearson's r between Head and Mass. Call the relationship strong if |r| >= 0.7 and not strong otherwise. Give r to two decimals and whether it is strong.
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Head'], df['Mass'])
      answer = {'r': round(result.statistic, 2), 'strong': abs(result.statistic) >= 0.7}
- - ask: Among the females, is Mass normally distributed? Decide by Shapiro-Wilk with a significance level of 0.05.
    slip: |
      from scipy import stats
      mass = df.loc[df['Sex'] == 'F', 'Mass']
      result = stats.shapiro(mass)
      answer = result.pvalue > 0.05
    python: |
      from scipy import stats
      mass = df.loc[df['KnownSex'] == 'F', 'Mass']
      result = stats.shapiro(mass)
      answer = result.pvalue > 0.05
- - ask: Berechne Median und Stichproben-Standardabweichung von BillLength, jeweils auf zwei Stellen gerundet.
    python: |
      length = df['BillLength']
      answer = {'median': round(length.median(), 2), 'std': round(length.std(ddof=1), 2)}
