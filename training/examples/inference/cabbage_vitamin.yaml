files:
  cabbages.csv: {public: MASS/cabbages}
conversations:
- - ask: Which cultivar has more vitamin C, and is it a real difference?
    python: print(compare_groups(df, 'VitC', 'Cult'))
    say: Cultivar c52 has more vitamin C, averaging 64.4 against 51.5 for c39. The difference is significant (p < 0.001).
- - ask: Does the planting date matter for how heavy the heads get?
    python: print(compare_groups(df, 'HeadWt', 'Date'))
    say: Yes, head weight differs significantly by date (p = 0.005). Heads average 2.955 for d20, 2.72 for d16 and 2.105 for d21.
- - ask: Haben schwerere Köpfe weniger Vitamin C?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['HeadWt'], df['VitC'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Ja, schwerere Köpfe haben weniger Vitamin C. Die Korrelation ist deutlich und signifikant (r = -0,66, p < 0,001).
  - ask: Was beeinflusst den Vitamin-C-Gehalt insgesamt am meisten?
    python: print(regress(df, 'VitC'))
    say: >-
      Am meisten die Sorte: c52 liegt um 10,1 über c39. Danach folgt das Kopfgewicht, mit 4,4 weniger Vitamin C je Gewichtseinheit (beide p < 0,001). Der Termin spielt eine kleinere Rolle.
- - ask: average head weight of each cultivar
    sql: SELECT Cult, AVG(HeadWt) AS avg_head_weight FROM df GROUP BY Cult ORDER BY Cult
- - ask: Carry out a one-way ANOVA with VitC as the response and Date as the factor. Report F and the p-value, each rounded to three decimals.
    python: |
      from scipy import stats
      groups = [group for _, group in df.groupby('Date')['VitC']]
      result = stats.f_oneway(*groups)
      answer = {'F': round(result.statistic, 3), 'p_value': round(result.pvalue, 3)}
- - ask: Encode Cult as a dummy (c52 = 1, c39 = 0). Fit an OLS model of VitC on that dummy and HeadWt, with an intercept. What is the dummy's coefficient, to two decimals?
    python: |
      import statsmodels.api as sm
      data = df.copy()
      data['Cult'] = data['Cult'].map({'c52': 1, 'c39': 0})
      X = sm.add_constant(data[['Cult', 'HeadWt']])
      y = data['VitC']
      model = sm.OLS(y, X).fit()
      answer = round(model.params['Cult'], 2)
- - ask: Quelle est la corrélation de Spearman entre HeadWt et VitC ? Arrondir à trois décimales.
    python: |
      from scipy import stats
      result = stats.spearmanr(df['HeadWt'], df['VitC'])
      answer = round(result.statistic, 3)
