files:
  billing.parquet:
    rows: 270
    columns:
      period: np.repeat(pd.period_range('2023-07', periods=30, freq='M').astype(str), 9)
      tier: np.tile(np.repeat(['Starter', 'Team', 'Enterprise'], 3), 30)
      geo: np.tile(['EMEA', 'AMER', 'APAC'], 90)
      accts: normal(df.tier.map({'Starter':300, 'Team':110, 'Enterprise':22}) * (1 + 0.025 * (df.index // 9)), 1.5, 0)
      mrr_usd: normal(df.accts * df.tier.map({'Starter':19, 'Team':85, 'Enterprise':640}), 200, 0)
      tickets: pd.Series(rng.poisson(30, n))
    then: |
      hit = (df.tier == 'Enterprise') & (df.period >= '2025-03')
      df.loc[hit, ['accts', 'mrr_usd']] = (df.loc[hit, ['accts', 'mrr_usd']] * 0.75).round().astype(int)
conversations:
- - ask: MRR dipped in March 2025. What happened?
    python: print(explain_change(df, 'mrr_usd', 'period', '2025-03'))
    say: >-
      Enterprise caused the dip: its MRR fell by 13,915 dollars (22.6%), more than the overall fall of 12,440. All three regions were down, EMEA the most.
  - ask: did we lose those customers or did they just pay less
    python: print(explain_change(df[df['tier'] == 'Enterprise'], 'accts', 'period', '2025-03', by='geo'))
    say: You lost customers. Enterprise accounts fell from 96 to 75, down 21.9%, which is close to the 22.6% fall in their revenue.
  - ask: Summarise for the board in a sentence.
    say: MRR fell 9.7% in March 2025 because Enterprise lost a net 21 accounts, spread across all three regions.
- - ask: Where will recurring revenue be six months from now?
    python: print(forecast(df, 'period', 'mrr_usd', 6))
    say: MRR should reach about 140,972 dollars by June 2026, with a likely range of 119,627 to 162,317.
  - ask: can I promise investors that number?
    say: No, I would give them the range of 119,627 to 162,317 dollars. The forecast only extends the past trend, and knows nothing of coming renewals or price changes.
- - ask: is support load going up over time
    python: |
      from scipy import stats
      monthly = df.groupby('period')['tickets'].sum()
      trend = stats.linregress(range(len(monthly)), monthly)
      print(f'mean = {monthly.mean():.0f}, slope = {trend.slope:.2f} per month, p = {trend.pvalue:.3g}')
    say: No, it is edging down. Tickets average 273 a month and fall by about 0.8 each month, a slight trend but unlikely to be chance (p = 0.012).
- - ask: Does any region earn us reliably more than the others?
    python: print(compare_groups(df, 'mrr_usd', 'geo'))
    say: No. The regions are nearly level, averaging 12,691 dollars per tier a month in AMER, 12,607 in EMEA and 12,583 in APAC (p = 0.985).
- - ask: what powered the growth from 2025 Q3 to Q4, by plan
    python: print(explain_change(df, 'mrr_usd', 'period', '2025Q4', by='tier'))
    say: Team did the most, with 7,740 dollars of the 16,011 rise (48.3%). Enterprise added 5,478 and Starter 2,793.
- - ask: Project Starter accounts for the coming three months.
    python: print(forecast(df[df['tier'] == 'Starter'], 'period', 'accts', 3))
    say: Starter should keep growing steadily, to about 1,576 accounts in January 2026, 1,598 in February and 1,621 in March.
- - ask: Compound monthly growth rate of total MRR from the first month to the last, in percent, 2 decimals
    python: |
      mrr = df.groupby('period')['mrr_usd'].sum()
      answer = round(((mrr.iloc[-1] / mrr.iloc[0]) ** (1 / (len(mrr) - 1)) - 1) * 100, 2)
- - ask: YoY growth in total MRR for December 2025, as a %
    python: |
      mrr = df.groupby('period')['mrr_usd'].sum()
      answer = (mrr['2025-12'] / mrr['2024-12'] - 1) * 100
- - ask: First sum MRR by month. Next compute the month-on-month percentage changes. Finally, standardise those changes with the sample standard deviation and report the lowest z-score to two decimal places.
    python: |
      change = df.groupby('period')['mrr_usd'].sum().pct_change().dropna()
      answer = round(((change - change.mean()) / change.std()).min(), 2)
- - ask: Compute revenue per account for each row, then its mean weighted by the number of accounts. 2 dp.
    python: |
      per_account = df['mrr_usd'] / df['accts']
      answer = round(np.average(per_account, weights=df['accts']), 2)
- - ask: Kruskal-Wallis on tickets across tiers, significant at 0.05?
    python: |
      from scipy import stats
      answer = stats.kruskal(*[g for _, g in df.groupby('tier')['tickets']]).pvalue < 0.05
- - ask: variance-to-mean ratio of the ticket counts (sample variance)
    sql: SELECT var_samp(tickets) / AVG(tickets) FROM df
- - ask: Fit a straight line to monthly Team MRR against month number. R squared, four decimals?
    python: |
      from scipy import stats
      team = df[df['tier'] == 'Team'].groupby('period')['mrr_usd'].sum()
      answer = round(stats.linregress(range(len(team)), team).rvalue ** 2, 4)
- - ask: Herfindahl index of the tiers' MRR shares in the latest period, on a 0 to 1 scale, 3 decimals
    python: |
      latest = df[df['period'] == df['period'].max()].groupby('tier')['mrr_usd'].sum()
      answer = round(((latest / latest.sum()) ** 2).sum(), 3)
- - ask: Centered 5-month moving average of total accounts at 2025-01?
    python: answer = df.groupby('period')['accts'].sum().rolling(5, center=True).mean()['2025-01']
