files:
  farm.xlsx/Pens:
    rows: 12
    columns:
      PenID: serial(1, 'P{:02}')
      Loch: np.repeat(['Ailort', 'Creran', 'Sunart'], 4)
      CleanerFish: np.tile(['yes', 'no'], 6)
      NetDepthM: ints(12, 20)
  farm.xlsx/Samples:
    rows: 144
    columns:
      PenID: np.tile(tables['farm.xlsx/Pens'].PenID, 12)
      SampleMonth: np.repeat(pd.date_range('2025-01-01', periods=12, freq='MS'), 12)
      SeaTemp: normal(11 - 3.5 * np.cos((df.SampleMonth.dt.month - 2) * np.pi / 6), 0.5)
      O2: gaps(normal(12 - 0.28 * df.SeaTemp, 0.4), 0.07)
      Lice: normal(0.07 * df.SeaTemp + 0.4 * (df.index % 2), 0.15, 2).clip(lower=0)
      MeanKg: normal(0.6 + 0.36 * (df.index // 12), 0.12, 2)
      FeedT: normal(8 + 1.8 * (df.index // 12), 1.5)
    then: df.loc[df.PenID.isin(['P05', 'P06', 'P07', 'P08']) & (df.SampleMonth == '2025-09-01'), 'FeedT'] = [6.1, 5.4, 7.0, 5.8]
conversations:
- - ask: Do the cleaner fish actually keep lice down?
    python: |
      by_pen = samples.groupby('PenID', as_index=False)['Lice'].mean().merge(pens, on='PenID')
      print(compare_groups(by_pen, 'Lice', 'CleanerFish'))
    say: They seem to. Pens with cleaner fish average 0.78 lice against 1.18 without, a gap that is very unlikely to be chance even with only 6 pens of each kind.
  - ask: is one loch lousier than the others
    python: print(compare_groups(by_pen, 'Lice', 'Loch'))
    say: No. The lochs are almost identical, from 0.97 lice on average in Ailort to 0.99 in Sunart (p = 0.99).
- - ask: Feed use dropped in September. Where?
    slip: print(explain_change(samples, 'FeedT', 'SampleMonth', '2025-09', by='Loch'))
    python: |
      joined = samples.merge(pens, on='PenID')
      print(explain_change(joined, 'FeedT', 'SampleMonth', '2025-09', by='Loch'))
    say: The drop was all at Creran, where feed fell from 82.3 tonnes in August to 24.3 in September. Ailort and Sunart both rose, leaving the total down by 49.9 tonnes (20.2%).
  - ask: was the oxygen low there at the time?
    python: print(joined[joined['SampleMonth'] == '2025-09-01'].groupby('Loch')['O2'].mean().round(2))
    say: No. Creran had the highest oxygen of the lochs that month, at 8.22 against 8.02 in Sunart and 7.92 in Ailort.
- - ask: how much feed do I order for jan and feb
    python: print(forecast(samples, 'SampleMonth', 'FeedT', 2))
    say: Plan on about 339 tonnes for January and 359 for February, if the upward trend continues. To be safe, the tops of the likely ranges are 394 and 416.
- - ask: Does warm water bring more parasites?
    python: print(regress(samples, 'Lice', ['SeaTemp']))
    say: Yes, lice are higher in warmer water, by about 0.07 for each extra degree, which is very unlikely to be chance. Temperature accounts for about 29% of the variation.
- - ask: Give me the gist of the sampling sheet.
    python: print(profile(samples))
    say: It has 144 monthly samples from 12 pens during 2025, covering sea temperature, oxygen, lice, fish weight and feed. Average weights run from 0.36 to 4.76 kg. Oxygen is missing in 8 samples, and nothing else looks odd.
- - ask: How fast are the fish growing?
    python: |
      months = samples.assign(month=samples['SampleMonth'].dt.month)
      print(regress(months, 'MeanKg', ['month']))
    say: >-
      They gain about 0.36 kg a month, and very steadily: a straight line explains 98.9% of the variation in weight.
- - ask: ¿Baja el oxígeno cuando el agua está más caliente?
    python: print(regress(samples, 'O2', ['SeaTemp']))
    say: Sí. El oxígeno baja unos 0,26 por cada grado más, y es muy improbable que sea casualidad. La temperatura explica cerca del 70 % de su variación.
- - ask: are the fish in deeper nets heavier by december
    python: |
      december = samples[samples['SampleMonth'] == '2025-12-01'].merge(pens, on='PenID')
      print(regress(december, 'MeanKg', ['NetDepthM']))
    say: No. Across the 12 pens, net depth shows no clear link with December weight (p = 0.76).
- - ask: Specific growth rate per pen = 100 × (ln of last weight − ln of first weight) / days between them. Mean over the pens, 3 decimals.
    python: |
      weights = samples.pivot(index='SampleMonth', columns='PenID', values='MeanKg')
      days = (weights.index[-1] - weights.index[0]).days
      growth = 100 * np.log(weights.iloc[-1] / weights.iloc[0]) / days
      answer = round(growth.mean(), 3)
  - ask: which pen tops that
    python: answer = growth.idxmax()
- - ask: Regress Lice on SeaTemp and CleanerFish with standard errors clustered by pen. Standard error of the cleaner-fish term, 4 dp.
    python: |
      import statsmodels.formula.api as smf
      joined = samples.merge(pens, on='PenID')
      model = smf.ols('Lice ~ SeaTemp + CleanerFish', joined).fit(cov_type='cluster', cov_kwds={'groups': joined['PenID'].factorize()[0]})
      answer = round(model.bse['CleanerFish[T.yes]'], 4)
- - ask: Impute the missing O2 readings from a linear regression on SeaTemp. What's the mean of the completed column, to three decimals?
    python: |
      from scipy import stats
      known = samples.dropna(subset='O2')
      fit = stats.linregress(known['SeaTemp'], known['O2'])
      filled = samples['O2'].fillna(fit.intercept + fit.slope * samples['SeaTemp'])
      answer = round(filled.mean(), 3)
- - ask: Pearson r and p-value for oxygen against lice. r to 2 decimals, and p as it comes.
    slip: |
      from scipy import stats
      result = stats.pearsonr(samples['O2'].dropna(), samples['Lice'])
      answer = {'r': round(result.statistic, 2), 'p_value': result.pvalue}
    python: |
      from scipy import stats
      known = samples.dropna(subset='O2')
      result = stats.pearsonr(known['O2'], known['Lice'])
      answer = {'r': round(result.statistic, 2), 'p_value': result.pvalue}
- - ask: Flag samples with more than 1 louse per fish, cross that with CleanerFish, and run Fisher's exact test. Significant at 1%?
    python: |
      from scipy import stats
      joined = samples.merge(pens, on='PenID')
      answer = stats.fisher_exact(pd.crosstab(joined['Lice'] > 1, joined['CleanerFish'])).pvalue < 0.01
- - ask: Average temperature and lice by month. Correlate lice with the previous month's temperature. 3 dp
    python: |
      monthly = samples.groupby('SampleMonth')[['SeaTemp', 'Lice']].mean()
      answer = round(monthly['Lice'].corr(monthly['SeaTemp'].shift()), 3)
- - ask: sample SD of sea temperature for each loch
    sql: SELECT p.Loch, stddev_samp(s.SeaTemp) AS sd FROM samples s JOIN pens p USING (PenID) GROUP BY p.Loch ORDER BY p.Loch
- - ask: In which month does cumulative feed first pass half of the year's total?
    python: |
      feed = samples.groupby('SampleMonth')['FeedT'].sum()
      answer = (feed.cumsum() > feed.sum() / 2).idxmax().strftime('%Y-%m')
- - ask: Spearman correlation matrix of SeaTemp, O2 and Lice, two decimals
    python: answer = samples[['SeaTemp', 'O2', 'Lice']].corr(method='spearman').round(2)
