files:
  jobs_export.json:
    rows: 260
    columns:
      job: serial(1, 'T-{:03}')
      pair: pick('EN>DE', 'EN>FR', 'DE>EN', 'ES>EN', 'EN>JA')
      translator: pick('Amara', 'Jonas', 'Keiko', 'Luc', 'Pilar')
      words: skewed(2200, 0)
      rate: pick('0.09 EUR', '0.11 EUR', '0.12 EUR', '0.15 EUR')
      due: dates('2025-01-10', '2025-11-20')
      delivered: (df.due + pd.to_timedelta(pick(-3, -2, -1, 0, 1, 4, weights=[2, 3, 4, 6, 2, 1]), unit='D')).mask(chance(0.04))
      notes: gaps(pick('rush', 'legal', 'repeat client'), 0.7)
conversations:
- - ask: How many jobs went out late?
    sql: SELECT COUNT(*) FROM df WHERE delivered > due
  - ask: we allow a day's grace
    sql: SELECT COUNT(*) FROM df WHERE delivered > due + INTERVAL 1 DAY
  - ask: whose were they
    sql: SELECT translator, COUNT(*) AS late_jobs FROM df WHERE delivered > due + INTERVAL 1 DAY GROUP BY translator
  - ask: What happened to jobs with no delivery date in that count?
    say: They were left out, since only jobs delivered more than a day after their due date were counted.
  - ask: list those
    sql: SELECT job FROM df WHERE delivered IS NULL
  - ask: with who has it and the deadline, oldest first
    sql: SELECT job, translator, due FROM df WHERE delivered IS NULL ORDER BY due
  - ask: save → outstanding.xlsx
    python: save_workbook('outstanding.xlsx', answer)
