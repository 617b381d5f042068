files:
  trail_counts.csv: {public: mosaicData/RailTrail}
conversations:
- - ask: >-
      What brings people out on the trail: heat, cloud, rain or the type of day?
    python: print(regress(df, 'volume', ['hightemp', 'cloudcover', 'precip', 'dayType']))
    say: >-
      Warmth matters most: each extra degree on the daily high goes with about 5.5 more users. Rain and cloud both go with fewer users, while weekends make no clear difference once the weather is allowed for (p = 0.11).
  - ask: explain that like I'm not a stats person
    say: People come out when it's warm, and stay away when it's wet or grey. These things account for about half of the difference between busy and quiet days.
- - ask: are weekends really busier
    python: print(compare_groups(df, 'volume', 'dayType'))
    say: Yes. Weekends average 431 users and weekdays 350, which is unlikely to be chance (p = 0.012).
- - ask: Does rain keep users away?
    python: |
      days = df.assign(rained=df['precip'] > 0)
      print(compare_groups(days, 'volume', 'rained'))
    say: It looks that way. Days with rain average 302 users against 410 on dry days, a gap very unlikely to be chance.
- - ask: Give me a quick tour of this file.
    python: print(profile(df))
    say: It covers 90 days of trail use, from 129 to 736 users a day, along with the weather, the season and the type of day. Nothing is missing or duplicated. Only precipitation stands out, with 20 outliers up to 1.49, because most days are dry.
- - ask: Is there such a thing as too hot? I mean does use level off or fall on the very warmest days
    python: print(df.groupby(pd.qcut(df['hightemp'], 5))['volume'].mean().round())
    say: It seems so. Use climbs from 236 on the coolest days to 475 when the high is between 72 and 80, then slips to 425 on hotter days.
  - ask: show me that as a scatter
    python: df.plot.scatter(x='hightemp', y='volume', title='Trail use by daily high', xlabel='High temperature', ylabel='Trail users')
- - ask: Do cloudy days tend to be the wet ones?
    python: |
      from scipy import stats
      result = stats.spearmanr(df['cloudcover'], df['precip'])
      print(f'rho = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes. Cloudier days tend to have more rain, with a fairly strong rank correlation of 0.58 that is very unlikely to be chance.
- - ask: Forecast trail use for next June
    say: The counts have no dates, only the season and the type of day, so I can't forecast a particular month. I could estimate use for a given temperature and rainfall instead.
  - ask: ok, a dry day with a high of 80 then. linear model, whole number
    python: |
      from sklearn.linear_model import LinearRegression
      model = LinearRegression().fit(df[['hightemp', 'precip']].values, df['volume'])
      answer = round(model.predict([[80, 0]])[0])
- - ask: Define the daily temperature range as the high minus the low. Calculate the Pearson correlation coefficient between this new variable and volume, rounded to three decimal places.
    python: |
      temp_range = df['hightemp'] - df['lowtemp']
      answer = round(temp_range.corr(df['volume']), 3)
- - ask: skewness of precip
    python: answer = df['precip'].skew()
- - ask: Is volume normal according to Shapiro-Wilk (alpha 0.05)?
    python: |
      from scipy import stats
      answer = stats.shapiro(df['volume']).pvalue > 0.05
- - ask: >-
      Test H0: mean volume = 350 against the alternative that it is greater. p-value, 4 d.p.
    python: |
      from scipy import stats
      answer = round(stats.ttest_1samp(df['volume'], 350, alternative='greater').pvalue, 4)
- - ask: Flag precipitation outliers with the 1.5 x IQR rule, drop those days, and give the mean volume on the days left (2 decimals).
    python: |
      q1, q3 = df['precip'].quantile([0.25, 0.75])
      iqr = q3 - q1
      kept = df[df['precip'].between(q1 - 1.5 * iqr, q3 + 1.5 * iqr)]
      answer = round(kept['volume'].mean(), 2)
- - ask: Split 75/25 with random_state=1, fit a linear regression of volume on avgtemp and cloudcover, and tell me the test RMSE.
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import root_mean_squared_error
      from sklearn.model_selection import train_test_split
      X_train, X_test, y_train, y_test = train_test_split(df[['avgtemp', 'cloudcover']], df['volume'], test_size=0.25, random_state=1)
      model = LinearRegression().fit(X_train, y_train)
      answer = root_mean_squared_error(y_test, model.predict(X_test))
- - ask: population variance of the summer counts
    sql: SELECT var_pop(volume) FROM df WHERE summer = 1
- - ask: >-
      Levene's test, weekday vs weekend volume: can I assume equal variances at the 0.05 level?
    python: |
      from scipy import stats
      answer = stats.levene(*[g for _, g in df.groupby('dayType')['volume']]).pvalue > 0.05
