files:
  caravan_sales.xlsx:
    rows: 260
    columns:
      Age (yrs): ints(1, 18)
      Berths: pick(2, 4, 6)
      Length m: normal(6.4, 0.6)
      Seller: pick('Dealer', 'Private')
      Price: normal(17000 - 720 * df['Age (yrs)'] + 650 * df.Berths + 1500 * (df.Seller == 'Dealer'), 1400, 0)
conversations:
- - ask: How much value does a caravan lose with each year?
    python: print(regress(df, 'Price', ['Age (yrs)']))
    say: The price falls by about 744 for each year of age, a significant effect (p < 0.001).
  - ask: and what's an extra berth worth, at the same age?
    python: print(regress(df, 'Price', ['Berths', 'Age (yrs)']))
    say: At the same age, each extra berth adds about 614 to the price, a significant effect (p < 0.001).
- - ask: What are the main drivers of price? Rank them for me.
    python: print(regress(df, 'Price'))
    say: Age matters most, taking about 741 off the price for each year. Next come berths, at 643 more for each, and the seller, with private sales 1,854 cheaper than dealers (all p < 0.001). Length shows no clear effect.
- - ask: are longer vans dearer
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Length m'], df['Price'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, length and price show no significant correlation (r = 0.03, p = 0.645).
- - ask: Do dealers genuinely charge more than private sellers?
    python: print(compare_groups(df, 'Price', 'Seller'))
    say: Yes. Dealers charge 14,063 on average, against 12,543 for private sellers, a significant difference (p = 0.005).
- - ask: Split the data 80/20 with random_state=42. Fit a linear regression of Price on age and berths on the training set, and report the RMSE on the test set, rounded to two decimal places.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import mean_squared_error
      from sklearn.model_selection import train_test_split
      X = df[['Age (yrs)', 'Berths']]
      y = df['Price']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)
      model = LinearRegression().fit(X_train, y_train)
      mse = mean_squared_error(y_test, model.predict(X_test))
      answer = round(np.sqrt(mse), 2)
- - ask: Derive the price per metre of length. How strongly does it correlate with age? Use Pearson's r, two decimals.
    python: |
      from scipy import stats
      per_metre = df['Price'] / df['Length m']
      result = stats.pearsonr(per_metre, df['Age (yrs)'])
      answer = round(result.statistic, 2)
- - ask: Standardise Price to z-scores, using the sample standard deviation. What is the largest z-score? (3 decimals)
    python: |
      price = df['Price']
      z = (price - price.mean()) / price.std(ddof=1)
      answer = round(z.max(), 3)
