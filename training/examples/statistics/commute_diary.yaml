files:
  my commute.csv:
    rows: 210
    columns:
      date: pd.bdate_range('2025-02-03', periods=n)
      how: untidy(pick('bike', 'bus', 'car', weights=[3, 3, 2]), 0.06)
      left at: pick(7.0, 7.5, 8.0, 8.5, 9.0)
      raining: chance(0.3, 'y', 'n')
      mins: (df.how.str.strip().str.lower().map({'bike':31, 'bus':40, 'car':27}) + normal(0, 1) * df.how.str.strip().str.lower().map({'bike':2, 'bus':6, 'car':7}) + 6 * df['left at'].isin([8.0, 8.5]) + 3 * (df.raining == 'y')).round().astype(int)
      spent: df.how.str.strip().str.lower().map({'bike':0, 'bus':2.4, 'car':5.8})
      mood: gaps(normal(9.2 - 0.08 * df.mins, 1.2, 0).clip(1, 10), 0.1)
    then: df.loc[133, 'mins'] = 142
meanings:
  df:
    left at: hour of leaving home, so 7.5 is half past seven
    mood: on arrival, from 1 to 10
conversations:
- - ask: which way of getting to work is actually quickest, or is it all the same
    python: |
      trips = df.assign(how=unify_spellings(df['how']))
      print(compare_groups(trips, 'mins', 'how'))
    say: The car and the bike are quickest and nearly level, at 33.6 and 34.8 minutes on average. The bus takes 43.8, a gap that is very unlikely to be chance.
  - ask: and the most predictable?
    python: print(trips.groupby('how')['mins'].quantile([0.1, 0.9]).unstack().round())
    say: The bike, where most trips take 30 to 40 minutes. The bus usually takes 35 to 54, and the car varies most, from 20 to 44.
- - ask: Does it matter when I set off?
    python: print(compare_groups(df, 'mins', 'left at'))
    say: Yes, earlier is quicker. Leaving at half past seven takes 33.9 minutes on average, against nearly 42 at eight or half past eight, which is very unlikely to be chance.
- - ask: does a long journey put me in a bad mood
    python: |
      from scipy import stats
      days = df.dropna(subset='mood')
      result = stats.spearmanr(days['mins'], days['mood'])
      print(f'rho = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Somewhat. Your mood tends to be lower after longer journeys (rho = -0.33), a modest link that is very unlikely to be chance.
  - ask: what's rho
    say: It measures how consistently one thing rises or falls with another, going by their ranks. A negative value, as here, means that longer journeys tend to come with lower moods.
- - ask: I typed this in by hand so there may be mistakes. Can you look?
    python: print(profile(df))
    say: There are a few. One journey of 142 minutes stands out against a median of 37, and car, bike and bus are sometimes typed in capitals. Mood is also missing on 19 days.
- - ask: Am I a fair-weather cyclist?
    python: |
      days = df.assign(cycled=unify_spellings(df['how']) == 'bike')
      print(compare_groups(days, 'cycled', 'raining'))
    say: Possibly, but it isn't clear. You cycle on 27.7% of rainy days against 42.1% of dry ones, a gap that could still be chance (p = 0.067).
- - ask: What'll I spend on getting to work over the next couple of months?
    python: print(forecast(df, 'date', 'spent', 2, every='month'))
    say: About 49 a month in both December and January, with a likely range of roughly 30 to 68. November was left out of the trend because it is incomplete.
- - ask: Is the journey getting worse as the year goes on?
    python: |
      days = df.assign(week=(df['date'] - df['date'].min()).dt.days / 7)
      print(regress(days, 'mins', ['week']))
    say: No. The trend is only 0.017 minutes a week, which could easily be chance (p = 0.785).
- - ask: is the trip home slower than the trip in
    say: The diary has one journey a day, the morning one, so I can't compare it with the trip home.
- - ask: Winsorise the journey times at the 5th and 95th percentiles and give the mean, 2 decimals.
    python: |
      mins = df['mins']
      answer = round(mins.clip(mins.quantile(0.05), mins.quantile(0.95)).mean(), 2)
- - ask: >-
      Permutation test for rainy minus dry mean minutes: shuffle the minutes 2000 times with default_rng(3), two-sided p.
    python: |
      rng = np.random.default_rng(3)
      mins, rainy = df['mins'].to_numpy(), (df['raining'] == 'y').to_numpy()
      observed = mins[rainy].mean() - mins[~rainy].mean()
      shuffles = [rng.permutation(mins) for _ in range(2000)]
      answer = np.mean([abs(s[rainy].mean() - s[~rainy].mean()) >= abs(observed) for s in shuffles])
- - ask: Trim and lowercase the transport labels, then give the 90th percentile of minutes for each.
    sql: SELECT lower(trim(how)) AS how, quantile_cont(mins, 0.9) AS p90 FROM df GROUP BY 1 ORDER BY 1
- - ask: Median regression (quantile 0.5) of mins on raining. What does rain add? One decimal.
    python: |
      import statsmodels.formula.api as smf
      model = smf.quantreg('mins ~ raining', df).fit(q=0.5)
      answer = round(model.params['raining[T.y]'], 1)
- - ask: Percentile bootstrap 95% CI for my mean journey time. 5000 resamples, numpy default_rng seed 11, 1 dp.
    python: |
      rng = np.random.default_rng(11)
      means = rng.choice(df['mins'], (5000, len(df))).mean(axis=1)
      answer = np.percentile(means, [2.5, 97.5]).round(1).tolist()
- - ask: Given that it rained, what's the probability the trip took over 45 minutes?
    sql: SELECT AVG((mins > 45)::INT) FROM df WHERE raining = 'y'
  - ask: and the reverse, rain given over 45
    sql: SELECT AVG((raining = 'y')::INT) FROM df WHERE mins > 45
- - ask: Remove the single longest trip, then compare the kurtosis of mins before and after (pandas, 2 dp).
    python: |
      mins = df['mins']
      answer = {'before': round(mins.kurt(), 2), 'after': round(mins.drop(mins.idxmax()).kurt(), 2)}
- - ask: Extract the weekday and run a Kruskal-Wallis test of mood across weekdays, skipping blanks. p to 3 decimals.
    python: |
      from scipy import stats
      days = df.dropna(subset='mood')
      answer = round(stats.kruskal(*[g for _, g in days.groupby(days['date'].dt.dayofweek)['mood']]).pvalue, 3)
- - ask: longest run of consecutive entries under 40 minutes
    python: |
      quick = df.sort_values('date')['mins'] < 40
      answer = quick.groupby((~quick).cumsum()).sum().max()
