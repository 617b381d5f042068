files:
  listings.csv:
    rows: 320
    columns:
      Ref: serial(1, 'F{:03}')
      District: pick('Docks', 'Old Town', 'Northfield', 'University')
      Size m2: normal(62, 17, 0).clip(lower=20)
      Floor: ints(0, 9)
      Balcony: chance(0.4, 'yes', 'no')
      Built: gaps(ints(1920, 2022), 0.1)
      Metro (min): ints(1, 25)
      Rent: normal(300 + 11 * df['Size m2'] - 8 * df['Metro (min)'] + 220 * (df.District == 'Old Town') + 50 * (df.Balcony == 'yes'), 90, 0)
conversations:
- - ask: is old town really dearer than the docks
    python: print(compare_groups(df[df['District'].isin(['Old Town', 'Docks'])], 'Rent', 'District'))
    say: Yes. Old Town averages 1,097 against 894 in the Docks, a gap very unlikely to be chance.
- - ask: Do newer buildings fetch more?
    python: |
      from scipy import stats
      flats = df.dropna(subset='Built')
      result = stats.pearsonr(flats['Built'], flats['Rent'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No. Rent is unrelated to the year of building, with a correlation of practically zero (p = 0.965).
- - ask: Find me a few bargains
    python: |
      # Assuming a bargain is a flat whose rent is furthest below what its size, district and metro time predict
      from sklearn.linear_model import LinearRegression
      X = pd.get_dummies(df[['Size m2', 'Metro (min)', 'District']], drop_first=True)
      flats = df.assign(Expected=LinearRegression().fit(X, df['Rent']).predict(X))
      answer = flats.loc[(flats['Rent'] - flats['Expected']).nsmallest(5).index, ['Ref', 'Rent', 'Expected']]
- - ask: Per square metre, do higher floors cost more?
    python: |
      flats = df.assign(rent_per_m2=df['Rent'] / df['Size m2'])
      print(regress(flats, 'rent_per_m2', ['Floor']))
    say: No. If anything, rent per square metre dips by about 0.11 with each floor, and even that could be chance (p = 0.057).
- - ask: Are balconies more common in some neighbourhoods?
    python: print(compare_groups(df, 'Balcony', 'District'))
    say: Not clearly. The share with a balcony runs from 34.9% in Northfield to 47.8% in Old Town, but that could be chance (p = 0.29).
- - ask: Where are rents heading next year?
    say: The listings have no dates, only the year each building went up, so there is no rent history to project from.
- - ask: summarise the listings
    python: print(profile(df))
    say: There are 320 flats in 4 districts, with University the largest (125). Rents run from 402 to 1,581 with a median of 932, and the median size is 61 square metres. Nothing looks odd, though 23 have no year of building.
- - ask: >-
      Preprocess as follows, without altering the original data: impute Built with its median, map Balcony to 1 for yes and 0 for no, and one-hot encode District. Then fit a linear regression for Rent on all columns except Ref, with test_size=0.2 and random_state=10. Report the test RMSE rounded to two decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import root_mean_squared_error
      from sklearn.model_selection import train_test_split
      X = pd.get_dummies(df.drop(columns=['Ref', 'Rent']), columns=['District'])
      X['Built'] = X['Built'].fillna(X['Built'].median())
      X['Balcony'] = X['Balcony'].map({'yes': 1, 'no': 0})
      X_train, X_test, y_train, y_test = train_test_split(X, df['Rent'], test_size=0.2, random_state=10)
      model = LinearRegression().fit(X_train, y_train)
      answer = round(root_mean_squared_error(y_test, model.predict(X_test)), 2)
  - ask: R2?
    python: answer = round(model.score(X_test, y_test), 2)
- - ask: Adjusted R-squared of an OLS of rent on size and minutes to the metro, 3 decimals
    python: |
      import statsmodels.api as sm
      model = sm.OLS(df['Rent'], sm.add_constant(df[['Size m2', 'Metro (min)']])).fit()
      answer = round(model.rsquared_adj, 3)
  - ask: are its residuals normal by Shapiro at 5%?
    python: |
      from scipy import stats
      answer = stats.shapiro(model.resid).pvalue > 0.05
- - ask: Which numeric column has the strongest absolute Pearson correlation with Rent?
    python: answer = df.corr(numeric_only=True)['Rent'].drop('Rent').abs().idxmax()
- - ask: Fill missing construction years with the mean for the flat's district, take age as 2025 minus the year, and give the mean age to 1 decimal.
    python: |
      built = df['Built'].fillna(df.groupby('District')['Built'].transform('mean'))
      answer = round((2025 - built).mean(), 1)
- - ask: z-score of flat F017's rent, using the population standard deviation
    python: |
      z = (df['Rent'] - df['Rent'].mean()) / df['Rent'].std(ddof=0)
      answer = z[df['Ref'] == 'F017'].item()
- - ask: >-
      Mann-Whitney, one-sided: are rents with a balcony greater than without, at the 1% level?
    python: |
      from scipy import stats
      balcony = df.loc[df['Balcony'] == 'yes', 'Rent']
      none = df.loc[df['Balcony'] == 'no', 'Rent']
      answer = stats.mannwhitneyu(balcony, none, alternative='greater').pvalue < 0.01
- - ask: Gap between the 90th and 10th percentile of rent in the University district?
    sql: SELECT quantile_cont(Rent, 0.9) - quantile_cont(Rent, 0.1) FROM df WHERE District = 'University'
