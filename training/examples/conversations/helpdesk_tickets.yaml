files:
  tickets.csv:
    rows: 900
    columns:
      TKT: serial(20001)
      OPENED: dates('2025-01-06', '2025-10-31', 'min')
      QUEUE: pick('Network', 'Accounts', 'Printers', 'Laptops', 'Phones')
      PRIO: pick('P1', 'P2', 'P3', weights=[1, 3, 6])
      AGENT: pick('Noor', 'Felix', 'Gemma', 'Kwame', 'Yuki', 'Oscar')
      RES_MINS: gaps(skewed(df.PRIO.map({'P1':90,'P2':240,'P3':600}), 0), 0.06)
      REOPENED: chance(0.12, 'Y', 'N')
      CSAT: gaps(pick(1, 2, 3, 4, 5, weights=[1, 1, 3, 6, 6]), 0.3)
conversations:
- - ask: Average hours to fix, per team queue
    sql: SELECT QUEUE, AVG(RES_MINS) / 60 AS avg_hours FROM df GROUP BY QUEUE ORDER BY avg_hours DESC
  - ask: use the median instead
    sql: SELECT QUEUE, MEDIAN(RES_MINS) / 60 AS median_hours FROM df GROUP BY QUEUE ORDER BY median_hours DESC
  - ask: why is it lower than before?
    say: A mean is pulled up by a few very slow tickets, while the median is simply the middle ticket. So the median is closer to a typical fix.
  - ask: one decimal place is enough
    sql: SELECT QUEUE, ROUND(MEDIAN(RES_MINS) / 60, 1) AS median_hours FROM df GROUP BY QUEUE ORDER BY median_hours DESC
  - ask: Put that in a Markdown file for the wiki, call it fix-times
    python: answer.to_markdown('fix-times.md', index=False)
- - ask: heat map of when tickets come in, weekday by hour
    python: |
      import seaborn as sns
      counts = pd.crosstab(df['OPENED'].dt.weekday, df['OPENED'].dt.hour)
      sns.heatmap(counts, yticklabels=['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']).set(title='Tickets by weekday and hour', xlabel='Hour', ylabel='Weekday')
  - ask: in blues
    python: |
      import seaborn as sns
      counts = pd.crosstab(df['OPENED'].dt.weekday, df['OPENED'].dt.hour)
      sns.heatmap(counts, cmap='Blues', yticklabels=['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']).set(title='Tickets by weekday and hour', xlabel='Hour', ylabel='Weekday')
  - ask: so which day is busiest?
    sql: SELECT dayname(OPENED) FROM df GROUP BY dayname(OPENED) ORDER BY COUNT(*) DESC LIMIT 1
  - ask: perfect ty
    say: You're welcome!
- - ask: who's the best agent
    sql: |
      -- Assuming "best" means the highest average satisfaction score
      SELECT AGENT FROM df GROUP BY AGENT ORDER BY AVG(CSAT) DESC LIMIT 1
  - ask: no, I meant lowest rate of tickets coming back
    sql: SELECT AGENT FROM df GROUP BY AGENT ORDER BY AVG((REOPENED = 'Y')::INT) LIMIT 1
  - ask: show everyone's, in percent
    sql: SELECT AGENT, 100 * AVG((REOPENED = 'Y')::INT) AS reopened_pct FROM df GROUP BY AGENT ORDER BY reopened_pct
  - ask: graph it
    python: answer.plot.bar(x='AGENT', y='reopened_pct', legend=False, title='Reopened tickets by agent', xlabel='Agent', ylabel='Reopened (%)')
  - ask: Are those differences real or just noise?
    python: print(compare_groups(df, 'REOPENED', 'AGENT'))
    say: They could well be noise. The reopen rates run from 8% for Gemma to 13.6% for Kwame, but that spread is not significant (p = 0.71).
- - ask: Our target is 4 hours for P1. How many missed it?
    sql: SELECT COUNT(*) FROM df WHERE PRIO = 'P1' AND RES_MINS > 4 * 60
  - ask: and P2, where it's 8
    sql: SELECT COUNT(*) FROM df WHERE PRIO = 'P2' AND RES_MINS > 8 * 60
  - ask: P3 gets 24. Add a column that flags any miss
    python: >-
      df['MISSED_TARGET'] = df['RES_MINS'] > df['PRIO'].map({'P1': 4, 'P2': 8, 'P3': 24}) * 60
    say: I added MISSED_TARGET, which is true when a ticket took longer than its priority allows. Tickets with no fix time count as not missed.
  - ask: misses per month
    sql: SELECT strftime(OPENED, '%Y-%m') AS month, SUM(MISSED_TARGET::INT) AS missed FROM df GROUP BY month ORDER BY month
  - ask: make a workbook with that on one sheet and the missed tickets on another
    python: >-
      save_workbook('missed_targets.xlsx', {'By month': answer, 'Missed tickets': df[df['MISSED_TARGET']]})
  - ask: what did the misses cost us in penalties
    say: The tickets hold no penalties or costs. If you tell me the penalty for a miss, I can add it up.
  - ask: 35 each
    sql: SELECT COUNT(*) * 35 FROM df WHERE MISSED_TARGET
