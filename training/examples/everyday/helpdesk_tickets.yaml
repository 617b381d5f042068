files:
  tickets.csv:
    rows: 650
    columns:
      ticket_ref: serial(1001, 'HD-{}')
      opened_at: dates('2025-01-01', '2025-08-31', 'min')
      prio: pick('P1', 'P2', 'P3', 'P4', weights=[1, 3, 6, 3])
      queue: pick('Network', 'Laptops', 'Accounts', 'Printing')
      assignee: pick('Noor', 'Felix', 'Yuki', 'Dario', 'Beth')
      closed_at: (df.opened_at + pd.to_timedelta(skewed(900, 0), 'min')).mask(chance(0.1))
      tags: several('vpn', 'password', 'hardware', 'email', 'remote', 'new starter')
      csat: gaps(pick(1, 2, 3, 4, 5, weights=[1, 1, 2, 4, 5]), 0.3).mask(df.closed_at.isna())
meanings:
  df:
    prio: P1 is the most urgent. A ticket breaches the SLA if it was closed more than 24 hours after it was opened.
conversations:
- - ask: how many are still open
    sql: SELECT COUNT(*) FROM df WHERE closed_at IS NULL
  - ask: whose plate are they on? counts please
    sql: SELECT assignee, COUNT(*) AS open_tickets FROM df WHERE closed_at IS NULL GROUP BY assignee ORDER BY open_tickets DESC
- - ask: Mean time to resolve, in hours
    sql: SELECT AVG(date_diff('minute', opened_at, closed_at)) / 60 FROM df
- - ask: What percentage of closed tickets breached SLA?
    sql: SELECT 100 * AVG((closed_at > opened_at + INTERVAL 24 HOUR)::INT) FROM df WHERE closed_at IS NOT NULL
  - ask: for the most urgent ones only
    sql: SELECT 100 * AVG((closed_at > opened_at + INTERVAL 24 HOUR)::INT) FROM df WHERE closed_at IS NOT NULL AND prio = 'P1'
- - ask: Which queue has the most SLA breaches?
    sql: SELECT queue FROM df WHERE closed_at > opened_at + INTERVAL 24 HOUR GROUP BY queue ORDER BY COUNT(*) DESC LIMIT 1
- - ask: ticket count per tag
    sql: SELECT tag, COUNT(*) AS tickets FROM (SELECT UNNEST(items(tags)) AS tag FROM df) GROUP BY tag ORDER BY tickets DESC
- - ask: How many tickets were tagged both VPN and remote?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(tags), 'vpn') AND list_contains(items(tags), 'remote')
- - ask: Who gets the happiest customers?
    sql: SELECT assignee FROM df GROUP BY assignee ORDER BY AVG(csat) DESC LIMIT 1
- - ask: What hour of the day do most tickets come in?
    sql: SELECT hour(opened_at) FROM df GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Are there any top priority tickets left unresolved?
    sql: SELECT COUNT(*) > 0 FROM df WHERE prio = 'P1' AND closed_at IS NULL
- - ask: What's the oldest ticket nobody has closed?
    sql: SELECT ticket_ref FROM df WHERE closed_at IS NULL ORDER BY opened_at LIMIT 1
  - ask: who has it
    sql: SELECT assignee FROM df WHERE closed_at IS NULL ORDER BY opened_at LIMIT 1
- - ask: How quickly do we send a first response?
    say: The tickets record when they were opened and closed, but not the first response. I can give the time to close instead.
- - ask: Does any ticket carry more than three tags?
    sql: SELECT MAX(len(items(tags))) > 3 FROM df
- - ask: Month-on-month change in new tickets
    sql: SELECT strftime(opened_at, '%Y-%m') AS month, COUNT(*) - LAG(COUNT(*)) OVER (ORDER BY month) AS change FROM df GROUP BY 1 ORDER BY 1
- - ask: share of closed tickets that got a satisfaction score
    sql: SELECT COUNT(csat) / COUNT(*) FROM df WHERE closed_at IS NOT NULL
- - ask: Did Yuki close more tickets than Felix?
    sql: SELECT COUNT(closed_at) FILTER (assignee = 'Yuki') > COUNT(closed_at) FILTER (assignee = 'Felix') FROM df
- - ask: How many printer tickets got sorted the same day they were raised?
    sql: SELECT COUNT(*) FROM df WHERE queue = 'Printing' AND closed_at::DATE = opened_at::DATE
- - ask: Is password the commonest tag?
    sql: SELECT tag = 'password' FROM (SELECT UNNEST(items(tags)) AS tag FROM df) GROUP BY tag ORDER BY COUNT(*) DESC LIMIT 1
