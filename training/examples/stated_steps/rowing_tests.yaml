files:
  rowing_tests.csv:
    rows: 140
    columns:
      Squad: pick('junior','senior')
      Weight (kg): normal(76,9)
      Watts: normal(df['Weight (kg)']*3.6,25,0)
      Trial 1: normal(430,18)
      Trial 2: normal(df['Trial 1']-2,6)
      Trial 3: normal(df['Trial 1']-3,6)
conversations:
- - ask: Using only seniors over 75 kg, give the median Trial 1 time to one decimal.
    python: |
      # Keep seniors over 75 kg.
      data = df[(df['Squad'] == 'senior') & (df['Weight (kg)'] > 75)]
      # Wanted: the median of Trial 1, to 1 decimal.
      answer = round(data['Trial 1'].median(), 1)
- - ask: Cronbach's alpha for the three trials, 3 dp.
    python: |
      # Sum the item variances, and find the variance of the totals.
      items = df[['Trial 1', 'Trial 2', 'Trial 3']]
      ratio = items.var().sum() / items.sum(axis=1).var()
      # Alpha = k / (k - 1) * (1 - that ratio), with k = 3.
      alpha = 3 / 2 * (1 - ratio)
      # Wanted: alpha, to 3 decimals.
      answer = round(alpha, 3)
- - ask: Fit Watts on weight with a 70/30 split, random_state=3. What's the test MSE? Two decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.model_selection import train_test_split
      # Split 70/30 with seed 3.
      X_train, X_test, y_train, y_test = train_test_split(df[['Weight (kg)']], df['Watts'], test_size=0.3, random_state=3)
      # Fit on the training rows.
      model = LinearRegression().fit(X_train, y_train)
      # Wanted: the test MSE, to 2 decimals.
      answer = round(((y_test - model.predict(X_test)) ** 2).mean(), 2)
- - ask: Does Trial 3 pass Shapiro-Wilk at 0.05? Give the p-value (4 dp) and yes/no.
    python: |
      from scipy import stats
      # Shapiro-Wilk test.
      result = stats.shapiro(df['Trial 3'])
      # Wanted: p to 4 decimals, and yes if it is above 0.05.
      answer = {'p': round(result.pvalue, 4), 'normal': 'yes' if result.pvalue > 0.05 else 'no'}
- - ask: Take each rower's fastest of the three trials and average those. 2 decimals.
    python: |
      # Take each rower's lowest time.
      best = df[['Trial 1', 'Trial 2', 'Trial 3']].min(axis=1)
      # Wanted: the mean, to 2 decimals.
      answer = round(best.mean(), 2)
- - ask: What is Tukey's lower fence (Q1 - 1.5 IQR) for Watts? One decimal.
    python: |
      # Find the quartiles.
      q1, q3 = df['Watts'].quantile([0.25, 0.75])
      # Wanted: Q1 - 1.5 IQR, to 1 decimal.
      answer = round(q1 - 1.5 * (q3 - q1), 1)
- - ask: Bowley's quartile skewness of weight, to three decimals.
    python: |
      # Find the three quartiles.
      q1, q2, q3 = df['Weight (kg)'].quantile([0.25, 0.5, 0.75])
      # Wanted: (Q3 + Q1 - 2 Q2) / (Q3 - Q1), to 3 decimals.
      answer = round((q3 + q1 - 2 * q2) / (q3 - q1), 3)
- - ask: Convert weight to pounds (x 2.2046) and report the mean, to 1 dp.
    python: |
      # Convert to pounds.
      pounds = df['Weight (kg)'] * 2.2046
      # Wanted: the mean, to 1 decimal.
      answer = round(pounds.mean(), 1)
- - ask: Friedman test over the three trials; chi-square statistic to 2 decimals.
    python: |
      from scipy import stats
      # Friedman test over the trials.
      result = stats.friedmanchisquare(df['Trial 1'], df['Trial 2'], df['Trial 3'])
      # Wanted: the statistic, to 2 decimals.
      answer = round(result.statistic, 2)
- - ask: Make a watts-per-kg feature. How many seniors exceed 3.8?
    python: |
      # Divide watts by weight.
      ratio = df['Watts'] / df['Weight (kg)']
      # Wanted: the number of seniors above 3.8.
      answer = int(((df['Squad'] == 'senior') & (ratio > 3.8)).sum())
- - ask: 'Paired effect size for Trial 2 minus Trial 1: mean difference over the sd of differences. 2 dp.'
    python: |
      # Take the differences.
      diff = df['Trial 2'] - df['Trial 1']
      # Wanted: their mean over their sd, to 2 decimals.
      answer = round(diff.mean() / diff.std(), 2)
- - ask: Fit a straight line of Watts on weight and predict for 80 kg, to one decimal.
    python: |
      from scipy import stats
      # Fit the line.
      result = stats.linregress(df['Weight (kg)'], df['Watts'])
      # Wanted: the prediction at 80 kg, to 1 decimal.
      answer = round(result.intercept + result.slope * 80, 1)
- - ask: Average each rower's three trials, then correlate that with Watts (Pearson). r to 3 decimals.
    python: |
      # Average the trials for each rower.
      average = df[['Trial 1', 'Trial 2', 'Trial 3']].mean(axis=1)
      # Wanted: Pearson's r with watts, to 3 decimals.
      answer = round(average.corr(df['Watts']), 3)
- - ask: Wie groß ist die Stichproben-Standardabweichung von Watts bei den Junioren? Zwei Nachkommastellen.
    python: |
      # Keep the juniors.
      data = df[df['Squad'] == 'junior']
      # Wanted: the sample sd of watts, to 2 decimals.
      answer = round(data['Watts'].std(), 2)
- - ask: Report the bias-corrected skewness and excess kurtosis of Watts, each to two decimals.
    python: |
      # Bias-corrected skewness and excess kurtosis.
      skew, kurt = df['Watts'].skew(), df['Watts'].kurt()
      # Wanted: both, to 2 decimals.
      answer = {'skewness': round(skew, 2), 'kurtosis': round(kurt, 2)}
- - ask: Margin of error of a 99% t interval for mean weight, 2 dp.
    python: |
      from scipy import stats
      # Find the critical t for 99%.
      t = stats.t.ppf(0.995, len(df) - 1)
      # Wanted: t times the standard error, to 2 decimals.
      answer = round(t * df['Weight (kg)'].sem(), 2)
