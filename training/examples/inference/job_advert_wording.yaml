files:
  ats.db/advert_views:
    rows: 900
    columns:
      ViewID: serial(1)
      Advert: pick('Salary shown', 'Salary hidden', weights=[1, 1])
      Board: pick('Careers site', 'Aggregator', 'Referral')
      ReadSecs: normal(95, 24, 0)
      Applied: chance(0.15 + 0.015 * (df.Advert == 'Salary shown') + 0.16 * (df.Board == 'Referral'), 1, 0)
conversations:
- - ask: Does showing the salary get us more applicants? How big is the lift, and can I rely on it?
    python: print(compare_groups(df, 'Applied', 'Advert'))
    say: There is no significant lift, so you can't rely on it. With the salary shown 23.1% applied, against 20.3% with it hidden, a gap that could be chance (p = 0.35).
- - ask: Is one of the boards really better at turning views into applications?
    python: print(compare_groups(df, 'Applied', 'Board'))
    say: Yes, Referral is best, with 33.4% of views ending in an application, against 13.1% for the careers site and 12.8% for the aggregator. The difference is significant (p < 0.001).
  - ask: just give me the number of applications from each
    sql: SELECT Board, SUM(Applied) AS applications FROM df GROUP BY Board ORDER BY applications DESC
- - ask: Wovon hängt es ab, ob sich jemand bewirbt? Bitte kurz.
    python: print(regress(df, 'Applied'))
    say: >-
      Vor allem vom Kanal: Bei Referral sind die Odds einer Bewerbung 3,4-mal so hoch wie beim Aggregator (p < 0,001). Gehaltsangabe und Lesezeit zeigen keinen klaren Effekt.
- - ask: Are the people who saw the salary better candidates?
    say: The data shows who viewed an advert and who applied, but nothing on how good the candidates were, so I can't tell.
- - ask: Test ReadSecs for normality with the Shapiro-Wilk test. Give the p-value to four decimals and state whether the data can be considered normal at the 0.05 level.
    python: |
      from scipy import stats
      result = stats.shapiro(df['ReadSecs'])
      answer = {'p_value': round(result.pvalue, 4), 'normal': result.pvalue > 0.05}
- - ask: Perform a one-way ANOVA of ReadSecs across the levels of Board. What is the F statistic (2 d.p.)?
    python: |
      from scipy import stats
      groups = [group for _, group in df.groupby('Board')['ReadSecs']]
      result = stats.f_oneway(*groups)
      answer = round(result.statistic, 2)
- - ask: >-
      One-sample t-test, H0: the mean of ReadSecs is 96. Two-sided p-value, three decimals.
    python: |
      from scipy import stats
      result = stats.ttest_1samp(df['ReadSecs'], 96)
      answer = round(result.pvalue, 3)
