files:
  applicants.csv:
    public: Stat2Data/MedGPA
    then: df = df[['Acceptance', 'Sex', 'GPA', 'MCAT', 'Apps']]
conversations:
- - ask: What gets people into med school, going by this?
    python: print(regress(df, 'Acceptance'))
    say: >-
      GPA is the only significant predictor: higher grades sharply raise the odds of acceptance (odds ratio 197 for a whole point, p = 0.005). MCAT, sex and the number of applications show no clear effect beyond that.
- - ask: Is the gap in acceptance between women and men something I should take seriously?
    python: print(compare_groups(df, 'Acceptance', 'Sex'))
    say: The gap is not significant. Of the women 64.3% were accepted, against 44.4% of the men, which could be chance in groups this small (p = 0.23).
- - ask: do good grades go with good MCAT scores
    python: |
      from scipy import stats
      result = stats.pearsonr(df['GPA'], df['MCAT'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes, applicants with a higher GPA tend to have higher MCAT scores. The correlation is moderate and significant (r = 0.54, p < 0.001).
  - ask: Did the ones who got in have a significantly higher GPA?
    python: print(compare_groups(df, 'GPA', 'Acceptance'))
    say: Yes. Those accepted average a GPA of 3.693, against 3.385 for the rest, a significant difference (p < 0.001).
- - ask: Does the interview matter more than the grades?
    say: There is nothing on interviews in this table, so I can't compare the two. It has sex, GPA, MCAT score, the number of applications and the outcome.
- - ask: Fit a logistic regression of Acceptance on MCAT in statsmodels, with an intercept. Exponentiate the slope to get the odds ratio, and round it to 3 decimals.
    python: |
      import statsmodels.api as sm
      X = sm.add_constant(df[['MCAT']])
      y = df['Acceptance']
      model = sm.Logit(y, X).fit(disp=0)
      answer = round(np.exp(model.params['MCAT']), 3)
- - ask: Min-max normalise GPA and MCAT, and average the two into a composite score. What is the mean composite score? Round to four decimals.
    python: |
      gpa = (df['GPA'] - df['GPA'].min()) / (df['GPA'].max() - df['GPA'].min())
      mcat = (df['MCAT'] - df['MCAT'].min()) / (df['MCAT'].max() - df['MCAT'].min())
      composite = (gpa + mcat) / 2
      answer = round(composite.mean(), 4)
- - ask: >-
      H0: mean GPA = 3.5, H1: mean GPA > 3.5. Run the one-sample t-test and give the one-sided p-value to three decimals.
    python: |
      from scipy import stats
      result = stats.ttest_1samp(df['GPA'], 3.5, alternative='greater')
      answer = round(result.pvalue, 3)
