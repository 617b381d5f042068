files:
  wx_daily.csv:
    public: mosaicData/Weather
    then: |
      df = df.drop(columns=['low_wind', 'year', 'month', 'day'])
      df['events'] = df['events'].str.replace(' , ', ', ')
      df.columns = df.columns.str.replace('high_', 'hi_').str.replace('low_', 'lo_').str.replace('humidity', 'rh').str.replace('temp', 'tmp_f').str.replace('wind', 'wind_mph')
meanings:
  df:
    precip: Inches. T is a trace.
conversations:
- - ask: Did it ever get above 38 °C?
    sql: SELECT (MAX(hi_tmp_f) - 32) / 1.8 > 38 FROM df
    pandas: answer = (df['hi_tmp_f'].max() - 32) / 1.8 > 38
- - ask: Coldest reading in Beijing, in Celsius
    sql: SELECT (MIN(lo_tmp_f) - 32) / 1.8 FROM df WHERE city = 'Beijing'
    pandas: answer = (df.loc[df['city'] == 'Beijing', 'lo_tmp_f'].min() - 32) / 1.8
  - ask: on what day?
    sql: SELECT date FROM df WHERE city = 'Beijing' QUALIFY RANK() OVER (ORDER BY lo_tmp_f) = 1
- - ask: Has it snowed in San Diego?
    sql: SELECT COUNT(*) > 0 FROM df WHERE city = 'San Diego' AND events LIKE '%Snow%'
    pandas: answer = df.loc[df['city'] == 'San Diego', 'events'].str.contains('Snow').any()
- - ask: Which city has the most days with thunder?
    sql: SELECT city FROM df WHERE events LIKE '%Thunderstorm%' GROUP BY city ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df.loc[df['events'].str.contains('Thunderstorm', na=False), 'city'].value_counts().idxmax()
- - ask: what kinds of weather event are recorded
    sql: SELECT DISTINCT UNNEST(items(events)) AS event FROM df ORDER BY event
    pandas: answer = df['events'].dropna().str.split(', ').explode().unique().tolist()
- - ask: Second most frequent single event?
    sql: SELECT event FROM (SELECT UNNEST(items(events)) AS event FROM df) GROUP BY event ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
- - ask: How many rows have rain and nothing else?
    sql: SELECT COUNT(*) FROM df WHERE events = 'Rain'
  - ask: and rain along with something else
    sql: SELECT COUNT(*) FROM df WHERE events LIKE '%Rain%' AND len(items(events)) > 1
- - ask: Total precipitation in Chicago in 2017 in mm, ignoring traces
    sql: SELECT SUM(TRY_CAST(precip AS DOUBLE)) * 25.4 FROM df WHERE city = 'Chicago' AND year(date) = 2017
    pandas: |
      chicago = df[(df['city'] == 'Chicago') & (df['date'].dt.year == 2017)]
      answer = pd.to_numeric(chicago['precip'], errors='coerce').sum() * 25.4
- - ask: Does every city have the same number of days?
    sql: SELECT COUNT(DISTINCT days) = 1 FROM (SELECT COUNT(*) AS days FROM df GROUP BY city)
    pandas: answer = df['city'].value_counts().nunique() == 1
- - ask: Which cities never had a frost?
    sql: SELECT city FROM df GROUP BY city HAVING MIN(lo_tmp_f) > 32
- - ask: The three biggest swings between a day's high and low
    sql: SELECT hi_tmp_f - lo_tmp_f AS swing FROM df ORDER BY swing DESC LIMIT 3
    pandas: answer = (df['hi_tmp_f'] - df['lo_tmp_f']).nlargest(3).tolist()
- - ask: Is Auckland more humid than Mumbai on average?
    sql: SELECT AVG(avg_rh) FILTER (city = 'Auckland') > AVG(avg_rh) FILTER (city = 'Mumbai') FROM df
- - ask: top wind speed in Chicago, km/h
    sql: SELECT MAX(hi_wind_mph) * 1.609344 FROM df WHERE city = 'Chicago'
- - ask: What's Auckland's coldest calendar month? By name.
    sql: SELECT monthname(date) AS month FROM df WHERE city = 'Auckland' GROUP BY month ORDER BY AVG(avg_tmp_f) LIMIT 1
    pandas: |
      auckland = df[df['city'] == 'Auckland']
      answer = auckland.groupby(auckland['date'].dt.month_name())['avg_tmp_f'].mean().idxmin()
- - ask: On how many dates was Chicago's high above Mumbai's?
    python: |
      high = df.pivot(index='date', columns='city', values='hi_tmp_f')
      answer = (high['Chicago'] > high['Mumbai']).sum()
- - ask: Was there a day when it rained in all five cities?
    sql: SELECT COUNT(*) > 0 FROM (SELECT date FROM df WHERE events LIKE '%Rain%' GROUP BY date HAVING COUNT(DISTINCT city) = 5)
- - ask: 北京有多少天有雾？
    sql: SELECT COUNT(*) FROM df WHERE city = 'Beijing' AND events LIKE '%Fog%'
- - ask: Lowest pressure on record in hPa
    sql: SELECT MIN(lo_hg) * 33.8639 FROM df
  - ask: where was that?
    sql: SELECT city FROM df ORDER BY lo_hg LIMIT 1
- - ask: Was 2017 warmer than 2016 in every city?
    python: |
      mean = df.groupby(['city', df['date'].dt.year])['avg_tmp_f'].mean().unstack()
      answer = (mean[2017] > mean[2016]).all()
- - ask: Rank the cities by how much their daily mean temperature varies, steadiest first. Names only.
    sql: SELECT city FROM df GROUP BY city ORDER BY stddev(avg_tmp_f)
- - ask: How many weekend days in Mumbai reached 95F?
    sql: SELECT COUNT(*) FROM df WHERE city = 'Mumbai' AND isodow(date) >= 6 AND hi_tmp_f >= 95
    pandas: answer = ((df['city'] == 'Mumbai') & (df['date'].dt.dayofweek >= 5) & (df['hi_tmp_f'] >= 95)).sum()
- - ask: Is the dew point's daily average ever higher than the day's top temperature?
    sql: SELECT COUNT(*) > 0 FROM df WHERE avg_dewpt > hi_tmp_f
- - ask: В каких городах шёл снег?
    sql: SELECT DISTINCT city FROM df WHERE events LIKE '%Snow%'
