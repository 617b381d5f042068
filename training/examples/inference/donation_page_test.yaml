files:
  donate_ab.csv:
    rows: 2400
    columns:
      visit: serial(1)
      page: pick('A', 'B', weights=[1, 1])
      browser: pick('Chrome', 'Safari', 'Firefox')
      seconds: skewed(70, 0)
      donated: chance(0.08 + 0.05 * (df.page == 'B'), 1, 0)
conversations:
- - ask: We ran two versions of the donation page. Which one won, and is the difference statistically significant? Explain it like I'm not a numbers person.
    python: print(compare_groups(df, 'donated', 'page'))
    say: >-
      Page B won: 15.2% of its visitors donated, against 8.4% on page A. The difference is significant, which means it is very unlikely to be luck (p < 0.001).
  - ask: do people stay longer on either of them?
    python: print(compare_groups(df, 'seconds', 'page'))
    say: No, there is no significant difference. Visitors stay 88.5 seconds on page B and 86.6 on page A, on average (p = 0.52).
- - ask: How many donations came from each page?
    sql: SELECT page, SUM(donated) AS donations FROM df GROUP BY page ORDER BY page
- - ask: Macht der Browser einen Unterschied dabei, ob jemand spendet?
    python: print(compare_groups(df, 'donated', 'browser'))
    say: Nein, der Unterschied ist nicht signifikant. Mit Chrome und Safari spenden je 11,9 %, mit Firefox 11,3 % (p = 0,91).
- - ask: Did version B bring in larger gifts?
    say: The data records whether a visitor donated but not how much, so I can't compare the size of the gifts.
- - ask: Build a contingency table of page by donated and run a chi-square test of independence without the continuity correction. Report the statistic, rounded to three decimals.
    python: |
      from scipy import stats
      table = pd.crosstab(df['page'], df['donated'])
      result = stats.chi2_contingency(table, correction=False)
      answer = round(result.statistic, 3)
- - ask: Treat a visit as an outlier if the absolute z-score of seconds exceeds 3. How many are there?
    python: |
      from scipy import stats
      z = stats.zscore(df['seconds'])
      answer = (np.abs(z) > 3).sum()
- - ask: Apply a natural log to seconds, then compute the skewness of the result with scipy's defaults. Two decimals.
    python: |
      from scipy import stats
      logged = np.log(df['seconds'])
      answer = round(stats.skew(logged), 2)
