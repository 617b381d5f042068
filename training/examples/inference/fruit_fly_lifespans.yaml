files:
  flies.tsv:
    public: Stat2Data/FruitFlies
    then: df = df[['Treatment', 'Longevity', 'Thorax', 'Sleep']]
meanings:
  df: {Longevity: lifespan in days, Thorax: length in mm, Sleep: percent of the day asleep}
conversations:
- - ask: Did the treatment have an effect on how long the flies lived? Which group did worst?
    python: print(compare_groups(df, 'Longevity', 'Treatment'))
    say: Yes, lifespan differs significantly by treatment (p < 0.001). The "8 virgin" group did worst, at 38.7 days on average, while the others range from 56.8 ("1 virgin") to 64.8 ("1 pregnant").
  - ask: did it change their sleep too
    python: print(compare_groups(df, 'Sleep', 'Treatment'))
    say: No, sleep does not differ significantly by treatment (p = 0.755). The averages run from 20.8% of the day for "8 virgin" to 25.8% for "1 virgin".
- - ask: Is it size or sleep that matters for lifespan?
    python: print(regress(df, 'Longevity', ['Thorax', 'Sleep']))
    say: >-
      Size matters: flies with a longer thorax live longer, by about 145 days per mm (p < 0.001). Sleep shows no clear effect (p = 0.59).
- - ask: Leben Fliegen, die mehr schlafen, länger?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Sleep'], df['Longevity'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Nein, zwischen Schlaf und Lebensdauer gibt es keine signifikante Korrelation (r = 0,00, p = 0,96).
- - ask: Compare Longevity in the '8 virgin' and '8 pregnant' groups with Student's two-sample t-test (pooled variance). Report the absolute value of t to 2 decimals.
    python: |
      from scipy import stats
      a = df.loc[df['Treatment'] == '8 virgin', 'Longevity']
      b = df.loc[df['Treatment'] == '8 pregnant', 'Longevity']
      result = stats.ttest_ind(a, b, equal_var=True)
      answer = round(abs(result.statistic), 2)
- - ask: Fit a linear regression of Longevity on Thorax to all the data, and predict the lifespan of a fly with a thorax of 0.8 mm. One decimal.
    python: |
      from sklearn.linear_model import LinearRegression
      X = df[['Thorax']]
      y = df['Longevity']
      model = LinearRegression().fit(X, y)
      new = pd.DataFrame({'Thorax': [0.8]})
      answer = round(model.predict(new)[0], 1)
- - ask: one-way ANOVA, Thorax by Treatment, p to 3 decimals
    python: |
      from scipy import stats
      groups = [group for _, group in df.groupby('Treatment')['Thorax']]
      result = stats.f_oneway(*groups)
      answer = round(result.pvalue, 3)
- - ask: Convert Sleep to z-scores with the population standard deviation. What proportion of the flies have a z-score above 1? Round to three decimals.
    python: |
      sleep = df['Sleep']
      z = (sleep - sleep.mean()) / sleep.std(ddof=0)
      answer = round((z > 1).mean(), 3)
