files:
  tonnage.csv:
    rows: 320
    columns:
      qtr: np.repeat(pd.period_range('2021Q1', periods=20, freq='Q').astype(str), 16)
      round_name: np.tile(np.repeat(['Hillside', 'Riverside', 'Central', 'Eastgate'], 4), 20)
      stream: np.tile(['paper', 'glass', 'plastic', 'garden'], 80)
      tonnes: normal(df.stream.map({'paper':150, 'glass':90, 'plastic':45, 'garden':110}) - 2.2 * (df.index // 16) * (df.stream == 'paper') + 0.9 * (df.index // 16) * (df.stream == 'plastic') + 55 * (df.stream == 'garden') * df.qtr.str[-1].map({'1':-1, '2':1, '3':0.8, '4':-0.4}), 6)
      contam_pct: normal(6 + 5 * (df.stream == 'plastic') + 2.5 * (df.round_name == 'Central'), 1.5)
      missed_bins: pd.Series(rng.poisson(np.where(df.round_name == 'Hillside', 17, 12)))
meanings:
  df:
    contam_pct: share of the load that was the wrong material
conversations:
- - ask: Councillors are asking why the tonnage fell in the last quarter of 2025. What do I say?
    python: print(explain_change(df, 'tonnes', 'qtr', '2025Q4'))
    say: Tell them that it was almost all garden waste. The total fell by 271.3 tonnes (16.2%) from the third quarter, and garden waste accounts for 250.9 of those.
  - ask: does that happen every year?
    python: |
      garden = df[df['stream'] == 'garden'].groupby('qtr')['tonnes'].sum()
      print(garden.groupby([garden.index.str[:4], garden.index.str[4:]]).sum().unstack().round())
    say: Yes. In every year from 2021 to 2025, garden waste drops from over 600 tonnes in the third quarter to between 340 and 366 in the fourth, so this is the usual seasonal dip.
- - ask: paper outlook for the four quarters of 2026
    python: print(forecast(df[df['stream'] == 'paper'], 'qtr', 'tonnes', 4))
    say: Paper should keep falling, at about 418 tonnes in the first quarter, then 409, 400 and 391. The likely range for the last quarter is 360 to 422.
- - ask: Is any area worse at putting the wrong stuff in the bins?
    python: print(compare_groups(df, 'contam_pct', 'round_name'))
    say: Yes, Central. On average 9.8% of its loads is the wrong material, against 6.8% to 7.5% elsewhere, a gap that is very unlikely to be chance.
  - ask: which matters more, the area or the material?
    python: print(regress(df, 'contam_pct', ['round_name', 'stream']))
    say: The material. It explains about 55% of the variation in contamination, against 18% for the area. Plastic stands out, at about 5 percentage points above garden waste.
- - ask: What are the long-run trends for each material?
    python: print(df.pivot_table(index=df['qtr'].str[:4], columns='stream', values='tonnes', aggfunc='sum').round())
    say: Paper is falling and plastic is rising. From 2021 to 2025, paper went from 2,369 tonnes to 1,772 and plastic from 734 to 964, while glass and garden waste stayed roughly flat.
  - ask: chart that
    python: |
      yearly = df.pivot_table(index=df['qtr'].str[:4], columns='stream', values='tonnes', aggfunc='sum')
      yearly.plot(title='Recycling by material', xlabel='Year', ylabel='Tonnes')
- - ask: Hillside residents keep complaining that we skip their bins. Have they got a point?
    python: print(compare_groups(df, 'missed_bins', 'round_name'))
    say: Yes. Hillside averages 17.6 missed bins a quarter for each material, against 11.8 to 12.6 in the other areas, a gap far too large to be chance.
- - ask: Is our recycling rate improving as a share of all household waste?
    say: The file has only the recycled tonnes, with no general waste, so I can't work out a share of the total.
- - ask: 2024 v 2023, what moved
    python: print(explain_change(df, 'tonnes', 'qtr', 2024, by='stream'))
    say: The total fell by 215.4 tonnes (3.4%), mainly in paper (down 128.8) and glass (down 101.5). Only plastic rose, by 47.4 tonnes.
- - ask: Deduct the contaminated share from each row's tonnes, total the result by year, and give the percentage change from 2021 to 2025 with 2 decimals.
    python: |
      clean = df['tonnes'] * (1 - df['contam_pct'] / 100)
      yearly = clean.groupby(df['qtr'].str[:4]).sum()
      answer = round((yearly['2025'] / yearly['2021'] - 1) * 100, 2)
- - ask: Poisson regression of missed_bins on round_name. Rate ratio for Hillside against Central, two decimals.
    python: |
      import statsmodels.formula.api as smf
      model = smf.poisson('missed_bins ~ round_name', df).fit(disp=0)
      answer = round(np.exp(model.params['round_name[T.Hillside]']), 2)
- - ask: Kendall trend test on quarterly plastic totals (tau against time order). Is there a significant upward trend at 5%?
    python: |
      from scipy import stats
      plastic = df[df['stream'] == 'plastic'].groupby('qtr')['tonnes'].sum()
      result = stats.kendalltau(range(len(plastic)), plastic)
      answer = result.statistic > 0 and result.pvalue < 0.05
- - ask: tonnage-weighted mean contamination per round
    sql: SELECT round_name, SUM(contam_pct * tonnes) / SUM(tonnes) AS contam_pct FROM df GROUP BY round_name ORDER BY round_name
- - ask: Simple exponential smoothing with alpha 0.3 on quarterly glass totals, starting from the first observation. One-step forecast, 1 dp.
    python: |
      glass = df[df['stream'] == 'glass'].groupby('qtr')['tonnes'].sum()
      answer = round(glass.ewm(alpha=0.3, adjust=False).mean().iloc[-1], 1)
- - ask: Two-way ANOVA without interaction for contam_pct by stream and round_name, type II. F for each factor, to one decimal place.
    python: |
      import statsmodels.api as sm
      import statsmodels.formula.api as smf
      model = smf.ols('contam_pct ~ stream + round_name', df).fit()
      answer = sm.stats.anova_lm(model, typ=2)['F'].dropna().round(1)
- - ask: Apply the 1.5 IQR rule to tonnes separately within each stream. How many outliers in all?
    python: |
      tonnes = df.groupby('stream')['tonnes']
      q1, q3 = tonnes.transform('quantile', 0.25), tonnes.transform('quantile', 0.75)
      iqr = q3 - q1
      answer = (~df['tonnes'].between(q1 - 1.5 * iqr, q3 + 1.5 * iqr)).sum()
- - ask: Fit a linear trend to quarterly paper totals for 2021-2024 and predict the 2025 quarters. RMSE against the actuals, 2 decimals?
    python: |
      paper = df[df['stream'] == 'paper'].groupby('qtr')['tonnes'].sum()
      step = np.arange(len(paper))
      is_past = paper.index < '2025Q1'
      line = np.polyfit(step[is_past], paper[is_past], 1)
      errors = paper[~is_past] - np.polyval(line, step[~is_past])
      answer = round(np.sqrt((errors ** 2).mean()), 2)
  - ask: mean error, actual minus predicted
    python: answer = round(errors.mean(), 2)
- - ask: Five-number summary of missed bins
    python: answer = df['missed_bins'].describe()[['min', '25%', '50%', '75%', 'max']]
