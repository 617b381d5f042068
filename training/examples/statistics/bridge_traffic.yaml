files:
  bridge.csv:
    public: Stat2Data/PeaceBridge2003
    then: df = pd.DataFrame({'month':df.Year.astype(str) + '-' + df.Month.astype(str).str.zfill(2), 'vehicles_k':df.Traffic})
conversations:
- - ask: How much traffic should we plan for over the next three months?
    python: print(forecast(df, 'month', 'vehicles_k', 3))
    say: Plan for about 344 thousand vehicles in January 2016, 331 thousand in February and 420 thousand in March. January's likely range is 314 to 373 thousand, and the other months are about as uncertain.
  - ask: what do low and high mean there
    say: They mark the range that the real figure should fall in most of the time, if the past trend and seasons carry on. Plan on the forecast, and use the high figure where running short would be costly.
- - ask: Is the bridge getting quieter over the years?
    python: print(df.groupby(df['month'].str[:4])['vehicles_k'].sum())
    say: Yes. Traffic fell from 7,252 thousand vehicles in 2003 to 5,402 thousand in 2015, with only a slight recovery in 2010 and 2011.
  - ask: plot it
    python: df.groupby(df['month'].str[:4])['vehicles_k'].sum().plot(title='Bridge traffic by year', xlabel='Year', ylabel='Vehicles (thousands)')
- - ask: When in the year would roadworks disturb the fewest drivers?
    python: print(df.groupby(pd.to_datetime(df['month']).dt.month_name())['vehicles_k'].mean().sort_values().round())
    say: February is the quietest month, with about 408 thousand vehicles on average, and January is close at 419 thousand. Avoid August, the peak at 709 thousand.
- - ask: full-year outlook for 2016 and 2017?
    python: print(forecast(df, 'month', 'vehicles_k', 2, every='year'))
    say: Expect the decline to go on, to about 5,307 thousand vehicles in 2016 and 5,166 thousand in 2017. The likely ranges are 4,887 to 5,727 and 4,733 to 5,599 thousand.
- - ask: Were any months unusually bad compared with a year earlier?
    python: |
      change = df.set_index('month')['vehicles_k'].sort_index().pct_change(12) * 100
      print(change.nsmallest(3).round(1))
    say: The worst was November 2014, down 15.8% on the year before. Next came June 2009 (down 13.6%) and January 2004 (down 13.5%).
  - ask: Was that down to lorries or cars?
    say: The file has only one total for each month, with no split by type of vehicle, so I can't tell.
- - ask: Is the summer rush (June to August) statistically real?
    python: |
      months = df.assign(summer=pd.to_datetime(df['month']).dt.month.isin([6, 7, 8]))
      print(compare_groups(months, 'vehicles_k', 'summer'))
    say: Yes. Summer months average 652 thousand vehicles against 482 thousand in the rest of the year, a gap far too large to be chance.
- - ask: Regress traffic on a time index 0, 1, 2, ... in month order. Slope to 3 decimals?
    python: |
      from scipy import stats
      traffic = df.sort_values('month')['vehicles_k']
      answer = round(stats.linregress(range(len(traffic)), traffic).slope, 3)
- - ask: In which month does the 12-month trailing average reach its minimum?
    python: answer = df.set_index('month')['vehicles_k'].sort_index().rolling(12).mean().idxmin()
- - ask: Perform an additive seasonal decomposition with period 12. What is the largest value of the seasonal component, to one decimal place?
    python: |
      from statsmodels.tsa.seasonal import seasonal_decompose
      traffic = df.sort_values('month')['vehicles_k']
      answer = round(seasonal_decompose(traffic, model='additive', period=12).seasonal.max(), 1)
- - ask: >-
      ADF test on the first differences: stationary at 5%?
    python: |
      from statsmodels.tsa.stattools import adfuller
      changes = df.sort_values('month')['vehicles_k'].diff().dropna()
      answer = adfuller(changes, result_object=True).pvalue < 0.05
- - ask: Use a seasonal naive forecast (same month, previous year) for the twelve months of 2015. What's the MAPE in percent, 2 decimals?
    python: |
      traffic = df.set_index('month')['vehicles_k'].sort_index()
      errors = (traffic - traffic.shift(12)).abs() / traffic
      answer = round(errors.loc['2015-01':'2015-12'].mean() * 100, 2)
- - ask: percent change in total traffic, 2009 vs 2008
    slip: |
      yearly = df.groupby(df['month'].dt.year)['vehicles_k'].sum()
      answer = (yearly[2009] / yearly[2008] - 1) * 100
    python: |
      yearly = df.groupby(pd.to_datetime(df['month']).dt.year)['vehicles_k'].sum()
      answer = (yearly[2009] / yearly[2008] - 1) * 100
- - ask: Last value of the exponentially weighted mean with span 6 and adjust=False, 1 dp
    python: answer = round(df.sort_values('month')['vehicles_k'].ewm(span=6, adjust=False).mean().iloc[-1], 1)
- - ask: Treating these months as the whole population, what is the standard deviation?
    sql: SELECT stddev_pop(vehicles_k) FROM df
  - ask: and as a sample?
    sql: SELECT stddev_samp(vehicles_k) FROM df
