files:
  garden_sales.csv:
    rows: 576
    columns:
      Month: np.repeat(pd.date_range('2022-01-01', periods=48, freq='MS'), 12)
      Branch: np.tile(np.repeat(['Ashford', 'Bexley', 'Crawley'], 4), 48)
      Department: np.tile(['Plants', 'Tools', 'Furniture', 'Compost'], 144)
      Takings: normal(9000 + 45 * (df.index // 12) + 3500 * np.cos((df.Month.dt.month - 5) * np.pi / 6) + 4000 * (df.Department == 'Plants'), 600, 0)
      Transactions: normal(df.Takings / 28, 25, 0)
    then: |
      hit = (df.Branch == 'Bexley') & (df.Month == '2025-04-01')
      df.loc[hit, ['Takings', 'Transactions']] //= 4
conversations:
- - ask: Why were takings down in April 2025?
    python: print(explain_change(df, 'Takings', 'Month', '2025-04'))
    say: The drop came from Bexley, where takings fell from 52,674 in March to 14,371, down 72.7%. That is more than the whole company's fall of 26,852, so the other branches together rose.
  - ask: Was it one department there, or the whole shop?
    python: print(explain_change(df[df['Branch'] == 'Bexley'], 'Takings', 'Month', '2025-04', by='Department'))
    say: It was the whole shop. Every department at Bexley fell by a similar share, from 71.4% in Tools to 74.1% in Furniture.
  - ask: what actually happened at that branch though
    say: The data shows where the money was lost, but not the cause. I would ask Bexley about closures, stock problems or missing till records in April.
- - ask: What should we expect next quarter?
    python: print(forecast(df, 'Month', 'Takings', 1, every='quarter'))
    say: Expect takings of about 430,820 in the first quarter of 2026, probably between 402,588 and 459,052. That allows for both the trend and the season.
  - ask: month by month please
    python: print(forecast(df, 'Month', 'Takings', 3))
    say: Expect about 121,228 in January, 143,572 in February and 166,020 in March, as trade picks up towards spring.
- - ask: is the business seasonal?
    python: |
      monthly = df.groupby('Month')['Takings'].sum()
      print(monthly.groupby(monthly.index.month).mean().round())
    say: Yes, strongly. Takings peak in May at about 174,588 on average and sink to 92,818 in November.
- - ask: Are we growing, broadly speaking?
    python: print(df.groupby(df['Month'].dt.year)['Takings'].sum())
    say: Yes. Takings have risen every year, from 1,473,154 in 2022 to 1,658,799 in 2025, though the last rise was the smallest.
- - ask: The Crawley manager says her shop outsells the other two. Is there anything in that?
    python: print(compare_groups(df, 'Takings', 'Branch'))
    say: No. Crawley averages 11,031 per department a month, against 11,071 at Ashford and 10,829 at Bexley, and the gaps could easily be chance (p = 0.71).
- - ask: How many plant transactions should Ashford plan for in the next two months
    python: |
      plants = df[(df['Branch'] == 'Ashford') & (df['Department'] == 'Plants')]
      print(forecast(plants, 'Month', 'Transactions', 2))
    say: Plan for about 463 in January (likely range 379 to 548) and 532 in February (448 to 617).
- - ask: Total the takings by month, take a 3-month trailing moving average, and report its final value rounded to the nearest whole number.
    python: |
      monthly = df.groupby('Month')['Takings'].sum()
      answer = round(monthly.rolling(3).mean().iloc[-1])
- - ask: CAGR of annual takings from 2022 to 2025, as a percent with two decimals
    python: |
      yearly = df.groupby(df['Month'].dt.year)['Takings'].sum()
      answer = round(((yearly[2025] / yearly[2022]) ** (1 / (2025 - 2022)) - 1) * 100, 2)
- - ask: Create a feature "spend per transaction" as Takings divided by Transactions. What is its sample standard deviation? Round to 2 decimal places.
    python: |
      spend = df['Takings'] / df['Transactions']
      answer = round(spend.std(), 2)
- - ask: one-way anova F for takings across departments
    python: |
      from scipy import stats
      answer = stats.f_oneway(*[g for _, g in df.groupby('Department')['Takings']]).statistic
- - ask: What's the lag-12 autocorrelation of the company's monthly takings? 3 decimals
    python: answer = round(df.groupby('Month')['Takings'].sum().autocorr(12), 3)
- - ask: Pair Ashford and Crawley by month, using each branch's total takings, and run a paired t-test. Is the difference significant at 5%?
    python: |
      from scipy import stats
      monthly = df.pivot_table(index='Month', columns='Branch', values='Takings', aggfunc='sum')
      answer = stats.ttest_rel(monthly['Ashford'], monthly['Crawley']).pvalue < 0.05
- - ask: Compute month-over-month percentage growth of total takings. In which month (YYYY-MM) was it highest?
    python: |
      growth = df.groupby('Month')['Takings'].sum().pct_change()
      answer = growth.idxmax().strftime('%Y-%m')
  - ask: and how high, to one decimal?
    python: answer = round(growth.max() * 100, 1)
- - ask: Pearson r between Transactions and Takings for Tools only
    sql: SELECT corr(Transactions, Takings) FROM df WHERE Department = 'Tools'
