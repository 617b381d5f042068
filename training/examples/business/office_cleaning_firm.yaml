files:
  ops.sqlite/contracts:
    columns:
      contract_no: serial(71)
      client: [Ashby Dental, Kestrel Law, Northgate Academy, Pinewood Gym, Tolley Motors, Wren Architects, Quay Surgery, Orchard Nursery]
      monthly_fee: [620, 1150, 2650, 980, 540, 450, 1020, 760]
      quoted_hrs_month: [30, 56, 140, 50, 26, 20, 48, 38]
      renews: ['2026-02-01', '2026-07-01', '2026-01-15', '2026-03-01', '2026-10-01', '2026-05-01', '2026-09-01', '2026-12-01']
  ops.sqlite/cleaners:
    rows: 9
    columns:
      badge: serial(1, 'C{}')
      cleaner: [Agata, Bilal, Comfort, Dario, Elsie, Femi, Grazia, Hung, Ivy]
      wage: pick(12.5, 13, 13.75)
  ops.sqlite/clockings:
    rows: 1040
    columns:
      worked_on: np.repeat(pd.bdate_range('2025-07-01', periods=132), 8)[:n]
      contract_no: np.tile(np.arange(71, 79), 130)
      badge: key('ops.sqlite/cleaners', 'badge', 1)
      minutes: (df.contract_no.map(tables['ops.sqlite/contracts'].set_index('contract_no').quoted_hrs_month) * 60 / 21.7 * reals(0.85, 1.15) * np.where(df.contract_no == 74, 1.25 + df.index / 1600, 1)).round().astype(int)
      audit_score: normal(np.where(df.badge == 'C4', 79, 90), 4, 0).clip(upper=100).where(chance(0.2))
conversations:
- - ask: Which of our jobs are actually worth having?
    python: |
      jobs = sql("""
          SELECT c.client, c.monthly_fee * COUNT(DISTINCT month(k.worked_on)) AS fees, ROUND(SUM(k.minutes / 60 * w.wage)) AS wages, ROUND(100 * (1 - wages / fees), 1) AS margin_pct
          FROM contracts c JOIN clockings k ON k.contract_no = c.contract_no JOIN cleaners w ON w.badge = k.badge
          GROUP BY c.client, c.monthly_fee ORDER BY margin_pct""")
      print(jobs)
    say: All except Pinewood Gym, where wages of 5,956 exceed the 5,880 in fees. The others keep between 32.4% and 43.7% of their fees after wages.
  - ask: What's going on at the gym?
    python: |
      gym = sql("""
          SELECT strftime(k.worked_on, '%Y-%m') AS month, ROUND(SUM(k.minutes) / 60) AS worked, c.quoted_hrs_month AS quoted
          FROM clockings k JOIN contracts c ON c.contract_no = k.contract_no WHERE c.client = 'Pinewood Gym' GROUP BY month, quoted ORDER BY month""")
      print(gym)
    say: It takes far longer than you quoted, and it's getting worse. You priced 50 hours a month, but worked 69 in July and 86 in December.
  - ask: Chart I can show their manager
    python: >-
      gym.plot(x='month', y=['worked', 'quoted'], marker='o', ylim=(0, None), title='Pinewood Gym: hours worked and quoted', xlabel='Month', ylabel='Hours')
  - ask: Shade the gap
    python: |
      ax = gym.plot(x='month', y=['worked', 'quoted'], marker='o', ylim=(0, None), title='Pinewood Gym: hours worked and quoted', xlabel='Month', ylabel='Hours')
      ax.fill_between(range(len(gym)), gym['quoted'], gym['worked'], alpha=0.2, color='red')
  - ask: What should I be charging them a month to make 30%?
    python: |
      # Assuming the margin is on wages alone, at the average monthly hours so far
      wages = jobs.set_index('client').loc['Pinewood Gym', 'wages'] / len(gym)
      answer = round(wages / (1 - 0.30))
  - ask: When can I bring it up?
    sql: SELECT renews FROM contracts WHERE client = 'Pinewood Gym'
- - ask: what keeps me up at night is losing a big one. how exposed are we
    python: print(sql('SELECT client, monthly_fee, ROUND(100 * monthly_fee / SUM(monthly_fee) OVER (), 1) AS share_pct, renews FROM contracts ORDER BY monthly_fee DESC'))
    say: Quite exposed. Northgate Academy is 32.4% of your monthly fees, and it renews first, on 15 January 2026. No other client is above 14.1%.
  - ask: are they happy with us
    python: |
      audits = clockings.merge(contracts, on='contract_no')
      print(compare_groups(audits.assign(academy=audits['client'] == 'Northgate Academy'), 'audit_score', 'academy'))
    say: There's no client feedback in the data, only inspection scores. The academy averages 86.8 against 88.7 elsewhere, a small gap that could be chance (p = 0.071).
  - ask: yearly value of everything up for renewal before april
    sql: SELECT 12 * SUM(monthly_fee) FROM contracts WHERE renews < '2026-04-01'
  - ask: whats the chance they leave
    say: I can't put a number on that, because the data has only current contracts and no record of clients who left.
- - ask: December pay for everyone please
    sql: SELECT w.cleaner, ROUND(SUM(k.minutes) / 60, 2) AS hours, ROUND(SUM(k.minutes) / 60 * w.wage, 2) AS pay FROM clockings k JOIN cleaners w ON w.badge = k.badge WHERE month(k.worked_on) = 12 GROUP BY w.cleaner, w.wage ORDER BY w.cleaner
  - ask: We round each visit up to the next quarter hour
    sql: SELECT w.cleaner, SUM(CEIL(k.minutes / 15)) / 4 AS hours, ROUND(SUM(CEIL(k.minutes / 15)) / 4 * w.wage, 2) AS pay FROM clockings k JOIN cleaners w ON w.badge = k.badge WHERE month(k.worked_on) = 12 GROUP BY w.cleaner, w.wage ORDER BY w.cleaner
  - ask: Plus a 50 Christmas bonus each
    python: answer = answer.assign(bonus=50, total=answer['pay'] + 50)
  - ask: Take off tax
    say: I can't, as tax depends on each person's tax code and earnings so far, which aren't in the data. Your payroll software can work it out from these gross amounts.
  - ask: Right, CSV for the payroll software then
    python: answer.to_csv('december_pay.csv', index=False)
- - ask: Is anyone letting the side down on inspections?
    python: print(compare_groups(clockings.merge(cleaners, on='badge'), 'audit_score', 'cleaner'))
    say: Dario's scores are clearly lower, averaging 78.9, while everyone else is between 88.6 and 91.4. That is far beyond chance.
  - ask: Maybe he just gets the tough buildings?
    python: |
      audited = clockings.merge(cleaners, on='badge').merge(contracts, on='contract_no')
      scores = audited.pivot_table(index='client', columns=np.where(audited['cleaner'] == 'Dario', 'Dario', 'Others'), values='audit_score')
      print(scores.round(1))
    say: No. Dario scores lower than the others in every building where both were inspected, for instance 79.5 against 88.7 at Northgate Academy.
  - ask: How many of his were under 80?
    sql: SELECT COUNT(*) FROM clockings k JOIN cleaners w ON w.badge = k.badge WHERE w.cleaner = 'Dario' AND k.audit_score < 80
  - ask: What share of all visits get checked at all?
    sql: SELECT 100 * COUNT(audit_score) / COUNT(*) FROM clockings
- - ask: wage bill for the half year
    sql: SELECT SUM(k.minutes / 60 * w.wage) FROM clockings k JOIN cleaners w ON w.badge = k.badge
    pandas: |
      paid = clockings.merge(cleaners, on='badge')
      answer = (paid['minutes'] / 60 * paid['wage']).sum()
  - ask: if nobody was on less than 13.45 how much more
    sql: SELECT SUM(k.minutes / 60 * GREATEST(13.45 - w.wage, 0)) FROM clockings k JOIN cleaners w ON w.badge = k.badge
  - ask: what % on prices covers that
    sql: SELECT 100 * SUM(k.minutes / 60 * GREATEST(13.45 - w.wage, 0)) / (COUNT(DISTINCT month(k.worked_on)) * (SELECT SUM(monthly_fee) FROM contracts)) FROM clockings k JOIN cleaners w ON w.badge = k.badge
  - ask: put 3% on everyone, whole pounds
    python: contracts['monthly_fee'] = (contracts['monthly_fee'] * 1.03).round().astype(int)
    say: Every monthly fee is up 3%, rounded to the nearest pound.
  - ask: new monthly total
    sql: SELECT SUM(monthly_fee) FROM contracts
  - ask: what do we spend on bleach and stuff
    say: Supplies aren't recorded. The only cost in the data is wages.
  - ask: ok save the new prices for the letters
    python: save_workbook('new_prices.xlsx', contracts[['client', 'monthly_fee', 'renews']])
