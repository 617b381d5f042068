files:
  weather.csv:
    rows: 1095
    columns:
      obs_date: pd.Series(pd.date_range('2025-01-01', periods=365).repeat(3))
      site: pd.Series(['Valley', 'Summit', 'Lake'] * 365)
      temp_c: normal(9 - 9 * np.cos(df.obs_date.dt.dayofyear / 58) - 5 * (df.site == 'Summit'), 3)
      rain_mm: skewed(4, 1) * chance(0.5, 1, 0)
      wind_kmh: skewed(14, 0)
conversations:
- - ask: Which site is the warmest?
    sql: SELECT site FROM df GROUP BY site ORDER BY AVG(temp_c) DESC LIMIT 1
- - ask: Which site is the wettest?
    sql: SELECT site FROM df GROUP BY site ORDER BY SUM(rain_mm) DESC LIMIT 1
- - ask: Where was the highest temperature recorded?
    sql: SELECT site FROM df ORDER BY temp_c DESC LIMIT 1
- - ask: coldest month on the summit
    sql: SELECT strftime(obs_date, '%Y-%m') AS month FROM df WHERE site = 'Summit' GROUP BY month ORDER BY AVG(temp_c) LIMIT 1
- - ask: driest month in the valley
    sql: SELECT strftime(obs_date, '%Y-%m') AS month FROM df WHERE site = 'Valley' GROUP BY month ORDER BY SUM(rain_mm) LIMIT 1
- - ask: On what day did the lake get the most rain?
    sql: SELECT obs_date FROM df WHERE site = 'Lake' ORDER BY rain_mm DESC LIMIT 1
- - ask: How often did it rain at the lake?
    sql: SELECT COUNT(*) FROM df WHERE site = 'Lake' AND rain_mm > 0
- - ask: Wie viel hat es im April im Tal geregnet?
    sql: SELECT SUM(rain_mm) FROM df WHERE site = 'Valley' AND month(obs_date) = 4
- - ask: Wie warm war es im April im Tal?
    sql: SELECT AVG(temp_c) FROM df WHERE site = 'Valley' AND month(obs_date) = 4
- - ask: 哪个月风最大？
    sql: SELECT strftime(obs_date, '%Y-%m') AS month FROM df GROUP BY month ORDER BY AVG(wind_kmh) DESC LIMIT 1
- - ask: 山顶哪个月降雨最多？
    sql: SELECT strftime(obs_date, '%Y-%m') AS month FROM df WHERE site = 'Summit' GROUP BY month ORDER BY SUM(rain_mm) DESC LIMIT 1
- - ask: Qual è stato il mese più caldo al lago?
    sql: SELECT strftime(obs_date, '%Y-%m') AS month FROM df WHERE site = 'Lake' GROUP BY month ORDER BY AVG(temp_c) DESC LIMIT 1
- - ask: Какого числа на вершине было холоднее всего?
    sql: SELECT obs_date FROM df WHERE site = 'Summit' ORDER BY temp_c LIMIT 1
- - ask: ¿Cuánto llueve al mes en el valle, de media?
    sql: SELECT AVG(total) FROM (SELECT SUM(rain_mm) AS total FROM df WHERE site = 'Valley' GROUP BY strftime(obs_date, '%Y-%m'))
- - ask: how windy is it at the summit
    slip: print(compare_groups(df, 'wind_kmh', 'site', 'Summit'))
    sql: SELECT AVG(wind_kmh) FROM df WHERE site = 'Summit'
- - ask: Quelle a été la semaine la plus pluvieuse au lac ?
    slip: answer = df[df['site'] == 'Lake'].resample('W')['rain_mm'].sum().idxmax()
    sql: SELECT date_trunc('week', obs_date) AS week FROM df WHERE site = 'Lake' GROUP BY week ORDER BY SUM(rain_mm) DESC LIMIT 1
