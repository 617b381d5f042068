files:
  cats.csv: {public: MASS/cats}
meanings:
  df: {Bwt: body weight in kg, Hwt: heart weight in g}
conversations:
- - ask: Do toms have heavier hearts than females?
    python: print(compare_groups(df, 'Hwt', 'Sex'))
    say: Yes. Males' hearts average 11.3 g against 9.2 g for females, a significant difference (p < 0.001).
  - ask: Is that just because they're bigger cats?
    python: print(regress(df, 'Hwt', ['Sex', 'Bwt']))
    say: Yes, body weight explains it. Each extra kg adds about 4.08 g of heart weight (p < 0.001), and at the same body weight sex shows no clear effect (p = 0.79).
- - ask: how closely does heart weight follow body weight
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Bwt'], df['Hwt'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: >-
      Closely: heavier cats have heavier hearts. The correlation is strong and significant (r = 0.80, p < 0.001).
- - ask: Do the heavier cats die younger?
    say: The table has only sex, body weight and heart weight, with no age or lifespan, so I can't tell.
- - ask: Create the ratio of Hwt to Bwt. Compare it between males and females with Welch's t-test, and report the p-value rounded to four decimals.
    python: |
      from scipy import stats
      ratio = df['Hwt'] / df['Bwt']
      a = ratio[df['Sex'] == 'M']
      b = ratio[df['Sex'] == 'F']
      result = stats.ttest_ind(a, b, equal_var=False)
      answer = round(result.pvalue, 4)
- - ask: For male cats only, calculate the mean and the population standard deviation of body weight. Round to 3 decimals.
    python: |
      weight = df.loc[df['Sex'] == 'M', 'Bwt']
      answer = {'mean': round(weight.mean(), 3), 'std': round(weight.std(ddof=0), 3)}
- - ask: List the heart weights that are outliers by Tukey's 1.5 IQR fences.
    python: |
      heart = df['Hwt']
      q1 = heart.quantile(0.25)
      q3 = heart.quantile(0.75)
      iqr = q3 - q1
      outliers = (heart < q1 - 1.5 * iqr) | (heart > q3 + 1.5 * iqr)
      answer = heart[outliers].tolist()
- - ask: Shapiro-Wilk W statistic for the log of Hwt, 4 decimals please.
    python: |
      from scipy import stats
      logged = np.log(df['Hwt'])
      result = stats.shapiro(logged)
      answer = round(result.statistic, 4)
