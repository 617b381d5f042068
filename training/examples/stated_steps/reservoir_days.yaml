files:
  reservoir_days.csv:
    rows: 200
    columns:
      day: pd.date_range('2023-01-01',periods=n)
      rainMm: skewed(4,1)
      inflow: normal(30+2*df.rainMm,4)
      levelCm: (500+rng.normal(0,3,n).cumsum()).round(1)
      turbidity: gaps(skewed(3))
conversations:
- - ask: Sort by day, take a 7-day rolling mean of inflow, and report its peak to 2 decimals.
    python: |
      # Sort by day.
      data = df.sort_values('day')
      # Take the 7-day rolling mean.
      rolling = data['inflow'].rolling(7).mean()
      # Wanted: its maximum, to 2 decimals.
      answer = round(rolling.max(), 2)
- - ask: How does inflow correlate with the previous day's rain? Pearson, 3 dp.
    python: |
      # Lag rain by one day.
      data = df.sort_values('day')
      lagged = data['rainMm'].shift(1)
      # Wanted: Pearson's r with inflow, to 3 decimals.
      answer = round(data['inflow'].corr(lagged), 3)
- - ask: Linearly interpolate the turbidity gaps in date order; then the mean, three decimals.
    python: |
      # Interpolate linearly in date order.
      turbidity = df.sort_values('day')['turbidity'].interpolate()
      # Wanted: the mean, to 3 decimals.
      answer = round(turbidity.mean(), 3)
- - ask: Compute daily percentage changes of levelCm. What is their sample standard deviation, in percent, to 3 places?
    python: |
      # Daily changes in percent.
      change = df.sort_values('day')['levelCm'].pct_change() * 100
      # Wanted: the sample sd, to 3 decimals.
      answer = round(change.std(), 3)
- - ask: skewness of rainMm, bias-adjusted, 2dp
    python: |
      # Bias-adjusted skewness.
      skew = df['rainMm'].skew()
      # Wanted: the skewness, to 2 decimals.
      answer = round(skew, 2)
- - ask: Apply log(1 + x) to rainMm. Report the adjusted skewness before and after, two decimals each.
    python: |
      # Apply log(1 + x).
      logged = np.log1p(df['rainMm'])
      # Wanted: skewness before and after, to 2 decimals.
      answer = {'before': round(df['rainMm'].skew(), 2), 'after': round(logged.skew(), 2)}
- - ask: Qual é a mediana de inflow nos dias com rainMm acima de 5 e turbidity abaixo de 4? Uma casa decimal.
    python: |
      # Keep days with rain above 5 and turbidity below 4.
      data = df[(df['rainMm'] > 5) & (df['turbidity'] < 4)]
      # Wanted: the median inflow, to 1 decimal.
      answer = round(data['inflow'].median(), 1)
- - ask: Fit inflow on rainMm by least squares. What's R squared, to three decimals?
    python: |
      from scipy import stats
      # Fit the line.
      result = stats.linregress(df['rainMm'], df['inflow'])
      # Wanted: R squared, to 3 decimals.
      answer = round(result.rvalue ** 2, 3)
- - ask: Coefficient of variation of inflow (sample sd over mean) as a percentage, one decimal.
    python: |
      # Divide the sample sd by the mean.
      cv = df['inflow'].std() / df['inflow'].mean()
      # Wanted: the percentage, to 1 decimal.
      answer = round(cv * 100, 1)
- - ask: Min-max scale levelCm to 0-1 and tell me the median of the result (3 dp).
    python: |
      # Scale to the range 0 to 1.
      x = df['levelCm']
      scaled = (x - x.min()) / (x.max() - x.min())
      # Wanted: the median, to 3 decimals.
      answer = round(scaled.median(), 3)
