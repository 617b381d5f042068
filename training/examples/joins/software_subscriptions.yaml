files:
  crm_plans.csv:
    columns:
      plan_code: [free, solo, team, biz, ent, edu]
      label: [Free, Solo, Team, Business, Enterprise, Education]
      usd_per_seat_mo: [0, 9, 14, 22, 35, 5]
      max_seats: [3, 2, 25, 50, 500, 200]
  crm_accounts.csv:
    rows: 64
    columns:
      acct: serial(1, 'a_{:03}')
      org: fake('company')
      plan: pick('free', 'solo', 'team', 'biz', 'ent')
      seats: (df.plan.map(dict(free=3, solo=2, team=25, biz=50, ent=200)) * reals(0.3, 1.12)).round().clip(1).astype(int)
      referred_by: gaps(pick('a_001', 'a_002', 'a_004', 'a_007', 'a_009'), 0.6).where(serial() > 10)
      ended: dates('2025-02-01', '2025-10-31').where(chance(0.2))
  crm_tickets.csv:
    rows: 210
    columns:
      ticket_id: serial(3000)
      account_ref: key('crm_accounts.csv', 'acct', 0.8)
      topic: pick('billing', 'login', 'bug', 'how-to')
      hrs_to_close: gaps(skewed(9, 1), 0.1)
      csat: gaps(ints(1, 5), 0.3)
conversations:
- - ask: What's our MRR from accounts that haven't ended?
    sql: SELECT SUM(a.seats * p.usd_per_seat_mo) FROM crm_accounts a JOIN crm_plans p ON p.plan_code = a.plan WHERE a.ended IS NULL
  - ask: annualised
    sql: SELECT SUM(a.seats * p.usd_per_seat_mo) * 12 FROM crm_accounts a JOIN crm_plans p ON p.plan_code = a.plan WHERE a.ended IS NULL
- - ask: Who has more seats than their plan allows?
    sql: SELECT a.org FROM crm_accounts a JOIN crm_plans p ON p.plan_code = a.plan WHERE a.seats > p.max_seats
- - ask: is there a plan nobody is on
    sql: SELECT COUNT(*) > 0 FROM crm_plans WHERE plan_code NOT IN (SELECT plan FROM crm_accounts)
  - ask: which?
    sql: SELECT label FROM crm_plans WHERE plan_code NOT IN (SELECT plan FROM crm_accounts)
- - ask: Which company has sent us the most referrals?
    sql: SELECT r.org FROM crm_accounts a JOIN crm_accounts r ON r.acct = a.referred_by GROUP BY r.acct, r.org ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Tickets per account on each plan
    sql: SELECT a.plan, COUNT(t.ticket_id) / COUNT(DISTINCT a.acct) AS tickets_per_account FROM crm_accounts a LEFT JOIN crm_tickets t ON t.account_ref = a.acct GROUP BY a.plan ORDER BY tickets_per_account DESC
- - ask: median time to resolve a bug
    sql: SELECT MEDIAN(hrs_to_close) FROM crm_tickets WHERE topic = 'bug'
- - ask: How many customers have never contacted support?
    sql: SELECT COUNT(*) FROM crm_accounts WHERE acct NOT IN (SELECT account_ref FROM crm_tickets)
- - ask: What satisfaction score did the customers who left give us, on average?
    sql: SELECT AVG(t.csat) FROM crm_tickets t JOIN crm_accounts a ON a.acct = t.account_ref WHERE a.ended IS NOT NULL
- - ask: What does it cost us to acquire a customer?
    say: The files have plans, accounts and tickets but no marketing or sales spend, so I can't work out an acquisition cost.
- - ask: How much monthly revenue did cancellations cost us?
    sql: SELECT SUM(a.seats * p.usd_per_seat_mo) FROM crm_accounts a JOIN crm_plans p ON p.plan_code = a.plan WHERE a.ended IS NOT NULL
- - ask: orgs that raised billing and login tickets, both
    sql: SELECT a.org FROM crm_accounts a JOIN crm_tickets t ON t.account_ref = a.acct WHERE t.topic IN ('billing', 'login') GROUP BY a.acct, a.org HAVING COUNT(DISTINCT t.topic) = 2
- - ask: How many seats belong to accounts that reported a bug?
    sql: SELECT SUM(seats) FROM crm_accounts WHERE acct IN (SELECT account_ref FROM crm_tickets WHERE topic = 'bug')
- - ask: Our largest active customer by monthly bill?
    sql: SELECT a.org FROM crm_accounts a JOIN crm_plans p ON p.plan_code = a.plan WHERE a.ended IS NULL ORDER BY a.seats * p.usd_per_seat_mo DESC LIMIT 1
- - ask: What do Enterprise customers mostly write in about?
    sql: SELECT t.topic FROM crm_tickets t JOIN crm_accounts a ON a.acct = t.account_ref WHERE a.plan = 'ent' GROUP BY t.topic ORDER BY COUNT(*) DESC LIMIT 1
- - ask: price per seat of Business
    sql: SELECT usd_per_seat_mo FROM crm_plans WHERE label = 'Business'
- - ask: How many referred accounts are on the same plan as whoever referred them?
    sql: SELECT COUNT(*) FROM crm_accounts a JOIN crm_accounts r ON r.acct = a.referred_by WHERE a.plan = r.plan
- - ask: Which customers have opened more than six tickets?
    sql: SELECT a.org FROM crm_accounts a JOIN crm_tickets t ON t.account_ref = a.acct GROUP BY a.acct, a.org HAVING COUNT(*) > 6
- - ask: Show the unresolved tickets from paying plans
    sql: |
      -- Assuming "unresolved" means no time to close is recorded
      SELECT t.* FROM crm_tickets t JOIN crm_accounts a ON a.acct = t.account_ref JOIN crm_plans p ON p.plan_code = a.plan WHERE t.hrs_to_close IS NULL AND p.usd_per_seat_mo > 0
- - ask: What percent of accounts came by referral?
    sql: SELECT 100 * AVG((referred_by IS NOT NULL)::INT) FROM crm_accounts
- - ask: Who filed ticket 3077?
    sql: SELECT a.org FROM crm_tickets t JOIN crm_accounts a ON a.acct = t.account_ref WHERE t.ticket_id = 3077
