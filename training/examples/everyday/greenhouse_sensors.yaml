files:
  readings.csv:
    rows: 2000
    columns:
      ts: dates('2025-05-01', '2025-06-30 23:00', 'min')
      node: pick('GH-1', 'GH-2', 'GH-3', 'GH-4')
      temp_c: normal(22 - 6 * np.cos((df.ts.dt.hour - 2) / 24 * 6.283), 2.5)
      rh_pct: gaps(normal(68, 10).clip(20, 100), 0.04)
      co2_ppm: normal(620, 130, 0)
      batt_mv: ints(2900, 3600)
      vent_open: chance((df.temp_c > 25) * 0.6 + 0.15, 1, 0)
conversations:
- - ask: How hot did it get?
    sql: SELECT MAX(temp_c) FROM df
  - ask: in Fahrenheit
    sql: SELECT MAX(temp_c) * 9 / 5 + 32 FROM df
- - ask: avg temperature by hour of day
    sql: SELECT hour(ts) AS hour, AVG(temp_c) AS avg_temp_c FROM df GROUP BY 1 ORDER BY 1
- - ask: Which sensor drops the most humidity readings?
    sql: SELECT node FROM df WHERE rh_pct IS NULL GROUP BY node ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Did it ever freeze?
    sql: SELECT MIN(temp_c) <= 0 FROM df
- - ask: Latest battery level of each node, in volts
    sql: SELECT node, arg_max(batt_mv, ts) / 1000 AS volts FROM df GROUP BY node ORDER BY node
- - ask: On how many days did it go above 30 degrees?
    sql: SELECT COUNT(DISTINCT ts::DATE) FROM df WHERE temp_c > 30
  - ask: and above 32?
    sql: SELECT COUNT(DISTINCT ts::DATE) FROM df WHERE temp_c > 32
- - ask: Mean carbon dioxide overnight, 10pm to 6am
    sql: SELECT AVG(co2_ppm) FROM df WHERE hour(ts) >= 22 OR hour(ts) < 6
- - ask: Which date had the widest temperature swing?
    sql: SELECT ts::DATE FROM df GROUP BY 1 ORDER BY MAX(temp_c) - MIN(temp_c) DESC LIMIT 1
- - ask: When it's over 25C, what share of readings have the vent open?
    sql: SELECT AVG(vent_open) FROM df WHERE temp_c > 25
- - ask: how dry is the soil at GH-3
    say: The sensors measure air humidity but not soil moisture, so I can't tell how dry the soil is.
- - ask: Was June more humid than May?
    sql: SELECT AVG(rh_pct) FILTER (month(ts) = 6) > AVG(rh_pct) FILTER (month(ts) = 5) FROM df
- - ask: When did CO2 peak?
    sql: SELECT ts FROM df ORDER BY co2_ppm DESC LIMIT 1
  - ask: Was the vent open then?
    sql: SELECT vent_open = 1 FROM df ORDER BY co2_ppm DESC LIMIT 1
- - ask: Longest gap between two readings from GH-1, in minutes
    slip: SELECT MAX(date_diff('minute', LAG(ts) OVER (ORDER BY ts), ts)) FROM df WHERE node = 'GH-1'
    sql: SELECT MAX(gap) FROM (SELECT date_diff('minute', LAG(ts) OVER (ORDER BY ts), ts) AS gap FROM df WHERE node = 'GH-1')
- - ask: What's the average daily high?
    sql: SELECT AVG(high) FROM (SELECT MAX(temp_c) AS high FROM df GROUP BY ts::DATE)
- - ask: 95th percentile of co2_ppm
    sql: SELECT quantile_cont(co2_ppm, 0.95) FROM df
- - ask: Did all batteries stay above 2.8 V?
    sql: SELECT MIN(batt_mv) / 1000 > 2.8 FROM df
- - ask: How many readings were logged on 3 June?
    sql: SELECT COUNT(*) FROM df WHERE ts::DATE = '2025-06-03'
