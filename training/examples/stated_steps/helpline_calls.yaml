files:
  helpline_calls.csv:
    rows: 280
    columns:
      team: pick('billing','tech','sales')
      wait_s: skewed(60,0)
      talk_s: skewed(300,0)
      csat: gaps(ints(1,5))
      solved: chance(0.7,1,0)
conversations:
- - ask: Add wait_s and talk_s to get total time, convert to minutes, and report the median to 2 decimals.
    python: |
      # Add wait and talk.
      total = df['wait_s'] + df['talk_s']
      # Convert to minutes.
      minutes = total / 60
      # Wanted: the median, to 2 decimals.
      answer = round(minutes.median(), 2)
- - ask: What percent of waits exceed Q3 + 3 × IQR? Two decimals.
    python: |
      from scipy import stats
      # Find the fence at Q3 + 3 IQR.
      fence = df['wait_s'].quantile(0.75) + 3 * stats.iqr(df['wait_s'])
      # Wanted: the percentage above it, to 2 decimals.
      answer = round((df['wait_s'] > fence).mean() * 100, 2)
- - ask: Levene's test, centred on the mean, for talk_s across teams. Statistic to 3 dp.
    python: |
      from scipy import stats
      # Levene's test centred on the mean.
      result = stats.levene(*[g['talk_s'] for _, g in df.groupby('team')], center='mean')
      # Wanted: the W statistic, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: Is mean wait different for calls with and without a csat score? Equal-variance t-test at 0.05; yes/no.
    python: |
      from scipy import stats
      # Split by whether csat is missing.
      missing = df['csat'].isna()
      # Equal-variance t-test.
      result = stats.ttest_ind(df.loc[missing, 'wait_s'], df.loc[~missing, 'wait_s'])
      # Wanted: yes if p is below 0.05, else no.
      answer = 'yes' if result.pvalue < 0.05 else 'no'
- - ask: Range of talk_s among solved tech calls.
    python: |
      # Keep solved tech calls.
      talk = df.loc[(df['solved'] == 1) & (df['team'] == 'tech'), 'talk_s']
      # Wanted: the maximum minus the minimum.
      answer = talk.max() - talk.min()
- - ask: Exact binomial test that the solved rate is greater than 0.65. p-value, 4 decimals.
    python: |
      from scipy import stats
      # One-sided binomial test against 0.65.
      result = stats.binomtest(int(df['solved'].sum()), len(df), 0.65, alternative='greater')
      # Wanted: the p-value, to 4 decimals.
      answer = round(result.pvalue, 4)
- - ask: Remplace les csat manquants par 3, puis donne la moyenne à deux décimales.
    python: |
      # Fill gaps with 3.
      csat = df['csat'].fillna(3)
      # Wanted: the mean, to 2 decimals.
      answer = round(csat.mean(), 2)
- - ask: Split talk_s into 5 equal-width bins. How many calls are in the fullest?
    python: |
      # Cut into 5 equal-width bins.
      bins = pd.cut(df['talk_s'], 5)
      # Wanted: the count in the fullest bin.
      answer = int(bins.value_counts().max())
- - ask: Shannon entropy of the team shares, in bits, 3 dp.
    python: |
      # Find each team's share.
      p = df['team'].value_counts(normalize=True)
      # Wanted: the entropy in bits, to 3 decimals.
      answer = round(-(p * np.log2(p)).sum(), 3)
- - ask: Pearson test between wait_s and talk_s. I only need the p-value, to four places.
    python: |
      from scipy import stats
      # Pearson correlation test.
      result = stats.pearsonr(df['wait_s'], df['talk_s'])
      # Wanted: the p-value, to 4 decimals.
      answer = round(result.pvalue, 4)
