files:
  sends.csv:
    rows: 1200
    columns:
      subscriberId: serial(1)
      subjectLine: pick('plain', 'emoji', 'question', weights=[1, 1, 1])
      sendSlot: pick('morning', 'evening', weights=[1, 1])
      monthsSubscribed: ints(1, 60)
      opened: chance(0.31)
      clicked: df.opened & chance(0.25)
      readSecs: skewed(25, 0).where(df.opened)
conversations:
- - ask: Which subject line won?
    python: |
      # Assuming winning means the highest open rate
      print(compare_groups(df, 'opened', 'subjectLine'))
    say: None won clearly. The question was opened by 35.7%, the plain line by 33.4% and the emoji by 32.4%, and gaps that small could easily be chance (p = 0.61).
  - ask: what about clicks
    python: print(compare_groups(df, 'clicked', 'subjectLine'))
    say: >-
      Clicks are level too: 9.5% for the question, 8.9% for plain and 8.7% for the emoji (p = 0.93).
  - ask: My boss wants a winner regardless. What do I tell her?
    say: Tell her that the test was a tie. The question line is slightly ahead, so it is a fine one to use, but she shouldn't count on a gain from it.
- - ask: morning or evening, does it matter for opens?
    python: print(compare_groups(df, 'opened', 'sendSlot'))
    say: Not that this data can show. Evening sends were opened 34.5% of the time and morning sends 33.0%, which could easily be chance (p = 0.62).
- - ask: Is there anything at all that predicts who opens?
    python: print(regress(df, 'opened', ['subjectLine', 'sendSlot', 'monthsSubscribed']))
    say: No. Neither the subject line, the time of sending nor the length of subscription has a clear effect, and together they explain almost nothing.
- - ask: Do long-time subscribers read for longer?
    slip: |
      from scipy import stats
      result = stats.pearsonr(df['monthsSubscribed'], df['readTime'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    python: |
      from scipy import stats
      readers = df.dropna(subset='readSecs')
      result = stats.pearsonr(readers['monthsSubscribed'], readers['readSecs'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No. Among those with a reading time, it is unrelated to how long they have subscribed (r = -0.02, p = 0.65).
- - ask: Why is readSecs empty so often? Is something broken?
    python: print(pd.crosstab(df['opened'], df['readSecs'].isna().rename('readSecs missing')))
    say: Nothing is broken. It is empty for exactly the 795 emails that were never opened, and filled in for all 405 that were.
- - ask: Of the people who opened, did the emoji get more of them to click than the plain one?
    python: |
      openers = df[df['opened'] & df['subjectLine'].isin(['emoji', 'plain'])]
      print(compare_groups(openers, 'clicked', 'subjectLine'))
    say: No. Among openers, 26.8% clicked with the emoji and 26.7% with the plain line, which is a dead heat.
- - ask: Did the emoji make more people unsubscribe?
    say: The data records opens, clicks and reading time but not unsubscribes, so I can't check that.
- - ask: Degrees of freedom of the chi-square test of subjectLine against opened?
    python: |
      from scipy import stats
      answer = stats.chi2_contingency(pd.crosstab(df['subjectLine'], df['opened'])).dof
  - ask: smallest expected count, 1 decimal
    python: |
      from scipy import stats
      answer = round(stats.chi2_contingency(pd.crosstab(df['subjectLine'], df['opened'])).expected_freq.min(), 1)
- - ask: Chi-square for sendSlot by clicked WITHOUT Yates' correction, p-value to 4 places
    python: |
      from scipy import stats
      answer = round(stats.chi2_contingency(pd.crosstab(df['sendSlot'], df['clicked']), correction=False).pvalue, 4)
- - ask: Normal-approximation 95% margin of error for the overall open rate, in percentage points, 2 decimals.
    python: |
      from scipy import stats
      rate = df['opened'].mean()
      answer = round(stats.norm.ppf(0.975) * np.sqrt(rate * (1 - rate) / len(df)) * 100, 2)
- - ask: Cohen's h for the open rate, question vs plain
    python: |
      rate = df.groupby('subjectLine')['opened'].mean()
      answer = 2 * np.arcsin(np.sqrt(rate['question'])) - 2 * np.arcsin(np.sqrt(rate['plain']))
- - ask: Drop the rows lacking a reading time, log-transform it, and perform a one-way ANOVA across subject lines. Is the null hypothesis rejected at α = 0.05?
    python: |
      from scipy import stats
      readers = df.dropna(subset='readSecs')
      groups = [np.log(g) for _, g in readers.groupby('subjectLine')['readSecs']]
      answer = stats.f_oneway(*groups).pvalue < 0.05
- - ask: Treat missing read times as 0 and give the sample variance, rounded to one decimal
    python: answer = round(df['readSecs'].fillna(0).var(), 1)
- - ask: odds ratio of opening, evening relative to morning, 3 decimals
    python: |
      rate = df.groupby('sendSlot')['opened'].mean()
      odds = rate / (1 - rate)
      answer = round(odds['evening'] / odds['morning'], 3)
- - ask: What accuracy would a classifier get by always predicting the majority class of clicked?
    python: answer = df['clicked'].value_counts(normalize=True).max()
