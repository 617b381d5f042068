files:
  probes.tsv:
    rows: 200
    columns:
      ts: pd.date_range('2026-04-01', periods=n, freq='h')
      temp_c: gaps(normal(4, 1.2))
      rh_pct: gaps(ints(70, 95), 0.05)
      door: pick('open', 'shut', weights=[1, 6])
    then: |
      df.loc[[14, 90, 171], 'rh_pct'] = [104, 112, 107]
      df = pd.concat([df, df.iloc[40:52]]).sort_values('ts')
conversations:
- - ask: dedupe
    python: df = df.drop_duplicates()
    say: I removed the duplicate rows, going from 212 to 200.
  - ask: where the temperature is missing carry the previous reading forward
    python: df['temp_c'] = df['temp_c'].ffill()
    say: I filled 19 missing temperatures with the reading before.
  - ask: humidity can't exceed 100, cap it
    python: df['rh_pct'] = df['rh_pct'].clip(upper=100)
    say: Humidity is now capped at 100, which changed 3 readings.
  - ask: add fahrenheit
    python: df['temp_f'] = df['temp_c'] * 9 / 5 + 32
    say: I added temp_f, the temperature in Fahrenheit.
  - ask: avg of that with the door open
    sql: SELECT AVG(temp_f) FROM df WHERE door = 'open'
  - ask: dump table to probes_clean.csv
    python: df.to_csv('probes_clean.csv', index=False)
- - ask: 有多少行是完全重复的？
    python: answer = df.duplicated().sum()
  - ask: 删掉重复的，有空值的行也删掉
    python: df = df.drop_duplicates().dropna()
    say: 已删除重复行和含空值的行，还剩 170 行。
  - ask: 现在最高温度是多少？
    sql: SELECT MAX(temp_c) FROM df
