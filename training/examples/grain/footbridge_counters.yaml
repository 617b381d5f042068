files:
  counts.tsv:
    rows: 1440
    columns:
      ts: pd.Series(pd.date_range('2025-06-02', periods=720, freq='h').repeat(2))
      bridge: pd.Series(['Mill Bridge', 'Castle Bridge'] * 720)
      walkers: skewed(50 - 40 * np.cos(df.ts.dt.hour / 3.8), 0)
      cyclists: skewed(18 - 14 * np.cos(df.ts.dt.hour / 3.8), 0)
      noise_db: normal(48 + df.walkers / 20, 3)
conversations:
- - ask: What was the busiest day for walkers?
    sql: SELECT CAST(ts AS DATE) AS day FROM df GROUP BY day ORDER BY SUM(walkers) DESC LIMIT 1
- - ask: When was the highest hourly count of walkers at a bridge?
    sql: SELECT ts, bridge FROM df ORDER BY walkers DESC LIMIT 1
- - ask: What time of day do the most cyclists cross?
    sql: SELECT hour(ts) AS hour FROM df GROUP BY hour ORDER BY SUM(cyclists) DESC LIMIT 1
- - ask: Which bridge is noisier?
    sql: SELECT bridge FROM df GROUP BY bridge ORDER BY AVG(noise_db) DESC LIMIT 1
- - ask: How many cyclists use Mill Bridge a day?
    sql: SELECT AVG(total) FROM (SELECT SUM(cyclists) AS total FROM df WHERE bridge = 'Mill Bridge' GROUP BY CAST(ts AS DATE))
- - ask: How many cyclists use Mill Bridge an hour?
    sql: SELECT AVG(cyclists) FROM df WHERE bridge = 'Mill Bridge'
- - ask: how many people walked over on 14 june
    sql: SELECT SUM(walkers) FROM df WHERE CAST(ts AS DATE) = '2025-06-14'
- - ask: Über welche Brücke fahren mehr Radfahrer?
    sql: SELECT bridge FROM df GROUP BY bridge ORDER BY SUM(cyclists) DESC LIMIT 1
- - ask: An welchem Tag war es an der Mühlenbrücke am leisesten?
    sql: SELECT CAST(ts AS DATE) AS day FROM df WHERE bridge = 'Mill Bridge' GROUP BY day ORDER BY AVG(noise_db) LIMIT 1
- - ask: Quel jour a vu passer le moins de piétons sur le pont du château ?
    sql: SELECT CAST(ts AS DATE) AS day FROM df WHERE bridge = 'Castle Bridge' GROUP BY day ORDER BY SUM(walkers) LIMIT 1
- - ask: 周日一共有多少人骑车过桥？
    sql: SELECT SUM(cyclists) FROM df WHERE dayname(ts) = 'Sunday'
- - ask: A che ora c'è più rumore, di solito?
    sql: SELECT hour(ts) AS hour FROM df GROUP BY hour ORDER BY AVG(noise_db) DESC LIMIT 1
- - ask: ¿Cuántas veces se contaron más de 200 peatones en el puente del molino?
    sql: SELECT COUNT(*) FROM df WHERE bridge = 'Mill Bridge' AND walkers > 200
- - ask: Which days had more than 1200 cyclists?
    slip: answer = df.groupby('day').filter(cyclists > 1200)
    sql: SELECT CAST(ts AS DATE) AS day FROM df GROUP BY day HAVING SUM(cyclists) > 1200
- - ask: 自転車が一番多かった日は？
    slip: SELECT TO_DAY(ts), MAX(cyclists) FROM df
    sql: SELECT CAST(ts AS DATE) AS day FROM df GROUP BY day ORDER BY SUM(cyclists) DESC LIMIT 1
