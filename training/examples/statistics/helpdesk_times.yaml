files:
  tickets.csv:
    rows: 900
    columns:
      TicketNo: serial(1, 'T-{:04}')
      Opened: dates('2025-01-01', '2025-12-31')
      Queue: pick('Billing', 'Network', 'Accounts', 'Hardware')
      Priority: pick('Low', 'Normal', 'Urgent', weights=[3, 5, 2])
      Channel: untidy(pick('Phone', 'Chat', 'Email'), 0.04)
      Handoffs: pd.Series(rng.poisson(1.1, n))
      ResolveHrs: skewed((6 + 4 * df.Handoffs) * np.where(df.Priority == 'Urgent', 0.5, 1), 1)
      CSAT: gaps(normal(4.4 - 0.04 * df.ResolveHrs, 0.8, 0).clip(1, 5), 0.2)
      Reopened: chance(0.06 + 0.05 * df.Handoffs, 'yes', 'no')
conversations:
- - ask: What makes tickets take so long?
    python: print(regress(df, 'ResolveHrs', ['Queue', 'Priority', 'Handoffs']))
    say: >-
      Handoffs matter most: each one goes with about 4.4 more hours. Urgent tickets close about 5.8 hours sooner than low-priority ones, and the queue makes no clear difference. Together these explain only 28% of the variation.
  - ask: what would you fix first
    say: I would start with handoffs, by getting tickets to the right person the first time. Try it on one team first, since hard tickets may simply be both slower and passed around more.
- - ask: anything weird in here?
    python: print(profile(df))
    say: Yes. Channel has 9 spelling variants, such as 'chat' for 'Chat', and 13 tickets took unusually long, up to 86.9 hours against a median of 8. CSAT is also missing for 188 of the 900 tickets.
- - ask: Are customers happier on chat than by phone or email?
    python: |
      tickets = df.assign(Channel=unify_spellings(df['Channel']))
      print(compare_groups(tickets, 'CSAT', 'Channel'))
    say: No. Chat averages 3.90, against 3.97 for email and 4.09 for phone, and those gaps could be chance (p = 0.074).
- - ask: Does slow service hurt our ratings?
    python: |
      from scipy import stats
      rated = df.dropna(subset='CSAT')
      result = stats.pearsonr(rated['ResolveHrs'], rated['CSAT'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: It seems to. Tickets that take longer get lower ratings, a moderate link (r = -0.42) that is very unlikely to be chance.
- - ask: how many tickets will we get per month in the first quarter of next year
    python: print(forecast(df.assign(tickets=1), 'Opened', 'tickets', 3, every='month'))
    say: Expect about 75 tickets in each month from January to March, as the trend is flat. Any one month could fall between about 43 and 107.
- - ask: Everyone blames Network for being the slow queue. Fair?
    python: print(compare_groups(df, 'ResolveHrs', 'Queue'))
    say: No. Network averages 11.3 hours, the same as Hardware and close to Accounts (11.1) and Billing (10.4). Those gaps could easily be chance (p = 0.67).
- - ask: Do tickets that get passed around a lot come back more often?
    python: |
      # Assuming "passed around a lot" means more handoffs than the median
      tickets = df.assign(passed_around=df['Handoffs'] > df['Handoffs'].median())
      print(compare_groups(tickets, 'Reopened', 'passed_around'))
    say: Yes. Of those with more handoffs than usual, 19.9% were reopened, against 6.9% of the rest, which is very unlikely to be chance.
  - ask: what's a p value anyway
    say: It is how often chance alone would give a gap at least this big if there were no real difference. The smaller it is, the harder the gap is to put down to luck.
- - ask: Impute missing CSAT with the median, then give the mean CSAT to three decimals.
    python: answer = round(df['CSAT'].fillna(df['CSAT'].median()).mean(), 3)
- - ask: p95 resolution time for urgent tickets
    sql: SELECT quantile_cont(ResolveHrs, 0.95) FROM df WHERE Priority = 'Urgent'
- - ask: Encode Priority as Low = 1, Normal = 2, Urgent = 3 and compute Kendall's tau with ResolveHrs. Round to 3 decimals.
    python: |
      from scipy import stats
      priority = df['Priority'].map({'Low': 1, 'Normal': 2, 'Urgent': 3})
      answer = round(stats.kendalltau(priority, df['ResolveHrs']).statistic, 3)
- - ask: By how much does the skewness of ResolveHrs fall after a log1p transform? Use pandas' skew, 2 decimals.
    python: |
      hours = df['ResolveHrs']
      answer = round(hours.skew() - np.log1p(hours).skew(), 2)
- - ask: Count the ResolveHrs values that lie above Q3 + 1.5*IQR
    python: |
      q1, q3 = df['ResolveHrs'].quantile([0.25, 0.75])
      answer = (df['ResolveHrs'] > q3 + 1.5 * (q3 - q1)).sum()
- - ask: Using a chi-squared test at the 5% level, is reopening independent of the queue?
    python: |
      from scipy import stats
      answer = stats.chi2_contingency(pd.crosstab(df['Queue'], df['Reopened'])).pvalue > 0.05
- - ask: Fit CSAT on ResolveHrs and Handoffs with sklearn's LinearRegression and report R squared on the same data (3 dp).
    slip: |
      from sklearn.linear_model import LinearRegression
      X, y = df[['ResolveHrs', 'Handoffs']], df['CSAT']
      answer = round(LinearRegression().fit(X, y).score(X, y), 3)
    python: |
      from sklearn.linear_model import LinearRegression
      rated = df.dropna(subset='CSAT')
      X, y = rated[['ResolveHrs', 'Handoffs']], rated['CSAT']
      answer = round(LinearRegression().fit(X, y).score(X, y), 3)
- - ask: >-
      Goodness of fit: are tickets spread equally over the seven weekdays? Give me the chi-square p-value.
    python: |
      from scipy import stats
      answer = stats.chisquare(df['Opened'].dt.dayofweek.value_counts()).pvalue
- - ask: 10% trimmed mean of the hours to resolve
    python: |
      from scipy import stats
      answer = stats.trim_mean(df['ResolveHrs'], 0.1)
