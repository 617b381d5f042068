files:
  nachhilfe.csv:
    rows: 180
    columns:
      Gruppe: pick('Nachhilfe', 'Kontrolle', weights=[1, 1])
      Fehltage: ints(0, 14)
      Lernstunden: reals(0, 10, 1)
      Punkte: normal(52 + 6 * (df.Gruppe == 'Nachhilfe') + 1.8 * df.Lernstunden - 0.7 * df.Fehltage, 8, 0)
      versetzt: chance(0.83, 'ja', 'nein')
conversations:
- - ask: Hat die Nachhilfe bei den Punkten etwas gebracht? Bitte so erklären, dass es auch die Eltern verstehen.
    python: print(compare_groups(df, 'Punkte', 'Gruppe'))
    say: Ja. Kinder mit Nachhilfe erreichen im Schnitt 62,85 Punkte, die Kontrollgruppe 55,43. Der Unterschied ist signifikant, also sehr wahrscheinlich kein Zufall (p < 0,001).
  - ask: Und werden dadurch mehr Kinder versetzt?
    python: print(compare_groups(df, 'versetzt', 'Gruppe'))
    say: Nein, hier gibt es keinen signifikanten Unterschied. Mit Nachhilfe wurden 81,4 % versetzt, in der Kontrollgruppe 83,0 % (p = 0,93).
- - ask: Wie viele Punkte bringt eine Lernstunde mehr?
    python: print(regress(df, 'Punkte', ['Lernstunden']))
    say: Jede weitere Lernstunde geht mit etwa 1,68 Punkten mehr einher. Der Effekt ist signifikant (p < 0,001).
- - ask: Are absences related to scores?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Fehltage'], df['Punkte'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes, pupils with more days absent tend to score lower. The correlation is modest but significant (r = -0.34, p < 0.001).
- - ask: >-
      Führe einen t-Test für unabhängige Stichproben mit gleichen Varianzen durch: Punkte, Nachhilfe gegen Kontrolle. Gib t und p auf vier Nachkommastellen an.
    python: |
      from scipy import stats
      a = df.loc[df['Gruppe'] == 'Nachhilfe', 'Punkte']
      b = df.loc[df['Gruppe'] == 'Kontrolle', 'Punkte']
      result = stats.ttest_ind(a, b, equal_var=True)
      answer = {'t': round(result.statistic, 4), 'p': round(result.pvalue, 4)}
- - ask: Schätze mit statsmodels eine OLS-Regression von Punkte auf Lernstunden und Fehltage, mit Konstante. Wie hoch ist das korrigierte R²? Drei Nachkommastellen.
    python: |
      import statsmodels.api as sm
      X = sm.add_constant(df[['Lernstunden', 'Fehltage']])
      y = df['Punkte']
      model = sm.OLS(y, X).fit()
      answer = round(model.rsquared_adj, 3)
- - ask: Calculate the mean, median and sample variance of Punkte. Round everything to one decimal.
    python: |
      points = df['Punkte']
      answer = {'mean': round(points.mean(), 1), 'median': round(points.median(), 1), 'variance': round(points.var(ddof=1), 1)}
- - ask: Keep only the control group. For those pupils, find the Spearman correlation of Lernstunden and Punkte, to two decimals.
    python: |
      from scipy import stats
      data = df[df['Gruppe'] == 'Kontrolle']
      result = stats.spearmanr(data['Lernstunden'], data['Punkte'])
      answer = round(result.statistic, 2)
