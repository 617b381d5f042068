files:
  pool.csv:
    rows: 730
    columns:
      day: pd.date_range('2024-01-01', periods=n)
      max_temp: normal(14 - 9 * np.cos((df.day.dt.dayofyear - 20) * 2 * np.pi / 365), 3)
      rain_mm: (skewed(3, 1) * chance(0.4, 1, 0))
      school_holiday: df.day.dt.month.isin([8]) | (df.day.dt.dayofyear > 355) | df.day.dt.dayofyear.between(92, 105)
      swimmers: normal(170 + 7 * df.max_temp + 90 * (df.day.dt.dayofweek > 4) + 70 * df.school_holiday, 30, 0)
      cafe_gbp: normal(df.swimmers * 1.4, 45, 2)
    then: df.loc[[164, 528], 'swimmers'] = [1140, 0]
conversations:
- - ask: What decides how busy we are?
    python: |
      days = df.assign(weekend=df['day'].dt.dayofweek > 4)
      print(regress(days, 'swimmers', ['max_temp', 'rain_mm', 'school_holiday', 'weekend']))
    say: Temperature matters most, with about 7 more swimmers per degree. Weekends add about 93 and school holidays about 64, while rain makes no clear difference (p = 0.71).
  - ask: so do I need fewer lifeguards when rain is forecast?
    say: No. Rain itself doesn't lower attendance here, so plan the rota around temperature, weekends and school holidays.
- - ask: is there a weekly pattern
    python: |
      days = df.assign(weekday=df['day'].dt.day_name())
      print(compare_groups(days, 'swimmers', 'weekday'))
    say: Yes. Saturdays average 377 swimmers and Sundays 369, while weekdays stay between 269 and 284.
- - ask: Were there any days when attendance was bizarre?
    python: |
      from scipy import stats
      z = stats.zscore(df['swimmers'])
      print(df.loc[abs(z) > 3, ['day', 'swimmers', 'max_temp', 'cafe_gbp']])
    say: >-
      Two days stand out: 1,140 swimmers on 13 June 2024 and none on 12 June 2025. The cafe took similar sums on both (422 and 444 pounds), so the counts may be recording errors.
- - ask: How many swimmers can we count on in January, February and March?
    python: print(forecast(df, 'day', 'swimmers', 3, every='month'))
    say: The forecast is about 8,232 in January, 8,281 in February and 8,330 in March. It is very rough, with a range of 3,874 to 12,591 for January alone, and it makes no allowance for the seasons.
- - ask: Was 2025 a better year for the cafe than 2024, or is it just noise?
    python: |
      days = df.assign(year=df['day'].dt.year)
      print(compare_groups(days, 'cafe_gbp', 'year'))
    say: No, the years are level. The cafe averaged 422.59 pounds a day in 2025 and 423.90 in 2024 (p = 0.885).
- - ask: Does the cafe take more per head in the school holidays?
    python: |
      days = df[df['swimmers'] > 0].assign(per_head=lambda d: d['cafe_gbp'] / d['swimmers'])
      print(compare_groups(days, 'per_head', 'school_holiday'))
    say: No. It takes about 1.40 pounds per swimmer in the holidays and 1.39 in term time, which is no real difference (p = 0.35).
- - ask: Tell me about our high and low season.
    python: print(df.groupby(df['day'].dt.month)['swimmers'].mean().round())
    say: Summer is the high season, peaking in August at 414 swimmers a day. Winter is the low season, with January the quietest at 225.
- - ask: On what date did the 14-day moving average of swimmers peak?
    python: answer = df.set_index('day')['swimmers'].sort_index().rolling(14).mean().idxmax().date()
- - ask: >-
      Calculate the Pearson correlation between swimmers and cafe_gbp twice: on all days, and after excluding days where the swimmers z-score is beyond ±3. By how much does it increase? Round to three decimals.
    python: |
      from scipy import stats
      kept = df[abs(stats.zscore(df['swimmers'])) <= 3]
      answer = round(kept['swimmers'].corr(kept['cafe_gbp']) - df['swimmers'].corr(df['cafe_gbp']), 3)
- - ask: autocorrelation of swimmers at lag 7
    python: answer = df.sort_values('day')['swimmers'].autocorr(7)
- - ask: Make a lag feature holding the previous day's swimmers. Regress swimmers on it and max_temp, dropping the first row. In-sample R², 3 dp.
    python: |
      from sklearn.linear_model import LinearRegression
      days = df.sort_values('day').assign(previous=lambda d: d['swimmers'].shift()).iloc[1:]
      X, y = days[['previous', 'max_temp']], days['swimmers']
      answer = round(LinearRegression().fit(X, y).score(X, y), 3)
- - ask: On days with any rain, what is the skewness of the square root of rainfall? 2 decimals
    python: answer = round(np.sqrt(df.loc[df['rain_mm'] > 0, 'rain_mm']).skew(), 2)
- - ask: Is the Spearman correlation of rainfall with attendance significant at the 0.05 level?
    python: |
      from scipy import stats
      answer = stats.spearmanr(df['rain_mm'], df['swimmers']).pvalue < 0.05
- - ask: >-
      seasonal index for August: its mean daily swimmers over the overall daily mean
    sql: SELECT AVG(swimmers) FILTER (month(day) = 8) / AVG(swimmers) FROM df
- - ask: Treat a swimmers value of 0 as missing, fill it by linear interpolation in date order, and give the new total.
    python: |
      swimmers = df.sort_values('day')['swimmers']
      answer = swimmers.mask(swimmers == 0).interpolate().sum()
- - ask: Glass's delta for swimmers, holidays vs term time, with term time as the control. 2 dp.
    python: |
      holiday = df.loc[df['school_holiday'], 'swimmers']
      term = df.loc[~df['school_holiday'], 'swimmers']
      answer = round((holiday.mean() - term.mean()) / term.std(), 2)
- - ask: If daily highs follow a normal distribution with the sample's mean and SD, what is the probability of a day above 28?
    python: |
      from scipy import stats
      answer = stats.norm.sf(28, df['max_temp'].mean(), df['max_temp'].std())
