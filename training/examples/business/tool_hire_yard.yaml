files:
  fleet.csv:
    rows: 30
    columns:
      asset_tag: serial(1, 'TH{:02}')
      kind: np.repeat(['mini digger', 'mixer', 'floor sander', 'scaffold tower', 'chipper'], 6)
      day_rate: df.kind.map({'mini digger':95, 'mixer':18, 'floor sander':38, 'scaffold tower':30, 'chipper':85})
      bought_for: (df.kind.map({'mini digger':16500, 'mixer':420, 'floor sander':1700, 'scaffold tower':1300, 'chipper':9800}) * reals(0.9, 1.1)).round(-1)
  hires.csv:
    then: |
      rows = []
      for a in tables['fleet.csv'].itertuples():
          day = pd.Timestamp('2025-01-01')
          while True:
              day += pd.Timedelta(days=1 + int(rng.exponential({'mini digger': 1.5, 'mixer': 7, 'floor sander': 12, 'scaffold tower': 6, 'chipper': 38}[a.kind])))
              if day > pd.Timestamp('2025-12-31'):
                  break
              trade, agreed = rng.random() < .55, int(rng.integers(1, 8))
              back = day + pd.Timedelta(days=agreed + int(rng.integers(1, 4)) * (rng.random() < (.28 if trade else .09)))
              rows.append((a.asset_tag, f'T{int(rng.random() ** 2 * 30) + 1:02}' if trade else None, day, day + pd.Timedelta(days=agreed), back if back.year == 2025 else pd.NaT, 15 * trade))
              day = back
      df = pd.DataFrame(rows, columns=['asset_tag', 'trade_acct', 'out_on', 'due_back', 'back_on', 'pct_off']).sort_values('out_on')
      df.insert(0, 'docket', range(8001, 8001 + len(df)))
  workshop.csv:
    rows: 80
    columns:
      tag: key('fleet.csv', 'asset_tag').mask(chance(0.2), 'TH04')
      done: dates('2025-01-05', '2025-12-20')
      bill: (skewed(70, 0) * np.where(df.tag == 'TH04', 6, 1)).map('£{:,.2f}'.format)
conversations:
- - ask: what did we bill this year
    sql: |
      -- Assuming returned hires, charged for the days out at the day rate less discount
      SELECT SUM(date_diff('day', h.out_on, h.back_on) * f.day_rate * (1 - h.pct_off / 100)) FROM hires h JOIN fleet f ON f.asset_tag = h.asset_tag
  - ask: we only charge the days they booked, even if its late
    sql: SELECT SUM(date_diff('day', h.out_on, h.due_back) * f.day_rate * (1 - h.pct_off / 100)) FROM hires h JOIN fleet f ON f.asset_tag = h.asset_tag WHERE h.back_on IS NOT NULL
  - ask: so how much are we letting them off
    sql: SELECT SUM(date_diff('day', h.due_back, h.back_on) * f.day_rate * (1 - h.pct_off / 100)) FROM hires h JOIN fleet f ON f.asset_tag = h.asset_tag WHERE h.back_on > h.due_back
  - ask: is it builders or the diy crowd
    python: |
      returned = hires.dropna(subset='back_on')
      returned = returned.assign(late=returned['back_on'] > returned['due_back'], customer=np.where(returned['trade_acct'].notna(), 'trade', 'DIY'))
      print(compare_groups(returned, 'late', 'customer'))
    say: Mostly the trade. 27.2% of their hires come back late, against 9% for DIY customers, which is far beyond chance.
  - ask: worst 3 offenders
    sql: |
      -- Assuming "worst" means the most days late in total
      SELECT trade_acct, SUM(date_diff('day', due_back, back_on)) AS days_late FROM hires WHERE trade_acct IS NOT NULL AND back_on > due_back GROUP BY trade_acct ORDER BY days_late DESC LIMIT 3
  - ask: who are they
    say: The files have only account codes, with no customer names. You'd need to look those codes up in your accounts.
- - ask: I've got some money to put into the yard. What should I buy more of, and what should go?
    python: |
      kit = sql("""
          SELECT f.kind, ROUND(100 * SUM(h.days) / (365 * COUNT(*))) AS on_hire_pct, ROUND(SUM(h.paid_days * f.day_rate)) AS earned, ROUND(100 * earned / SUM(f.bought_for)) AS pct_of_cost
          FROM fleet f LEFT JOIN (
            SELECT asset_tag, SUM(date_diff('day', out_on, back_on)) AS days, SUM(date_diff('day', out_on, back_on) * (1 - pct_off / 100)) AS paid_days FROM hires GROUP BY asset_tag
          ) h ON h.asset_tag = f.asset_tag GROUP BY f.kind ORDER BY on_hire_pct DESC""")
      print(kit)
    say: >-
      Mini diggers are the busiest, out 68% of the time, and earned the most (128,060), so they are the best case for buying more. Chippers should go first: they are out only 10% of the time and earned just 29% of what they cost.
  - ask: Picture of how busy each is
    python: kit.plot.bar(x='kind', y='on_hire_pct', legend=False, rot=0, title='Time on hire', xlabel='Equipment', ylabel='Days on hire (%)')
  - ask: Scale to 100 and save it as busy.png
    python: |
      ax = kit.plot.bar(x='kind', y='on_hire_pct', legend=False, rot=0, ylim=(0, 100), title='Time on hire', xlabel='Equipment', ylabel='Days on hire (%)')
      ax.figure.savefig('busy.png', bbox_inches='tight')
  - ask: How many months would a new digger at 18k take to pay for itself?
    sql: |
      -- Assuming it earns as much as the average digger, before repairs
      SELECT 18000 / (SUM(date_diff('day', h.out_on, h.back_on) * f.day_rate * (1 - h.pct_off / 100)) / COUNT(DISTINCT f.asset_tag) / 12) AS months FROM hires h JOIN fleet f ON f.asset_tag = h.asset_tag WHERE f.kind = 'mini digger'
  - ask: What would I get for a chipper second hand?
    say: I can't tell. The fleet list has what you paid, but no ages or resale values.
  - ask: How many customers did we turn away?
    say: Only hires that went ahead are recorded, so I can't count the ones you turned away.
- - ask: Have we got a lemon? Something that's forever in for repair
    python: print(sql('SELECT w.tag, f.kind, COUNT(*) AS repairs, SUM(w.bill) AS spent FROM workshop w JOIN fleet f ON f.asset_tag = w.tag GROUP BY w.tag, f.kind ORDER BY spent DESC LIMIT 5'))
    say: Yes, mini digger TH04. It has had 17 repairs costing 8,868, while no other machine has cost more than 715.
  - ask: What share of all our repair money is that one?
    sql: SELECT 100 * SUM(bill) FILTER (tag = 'TH04') / SUM(bill) FROM workshop
  - ask: Does it still earn more than it costs to fix?
    python: |
      earned = sql("SELECT SUM(date_diff('day', h.out_on, h.back_on) * f.day_rate * (1 - h.pct_off / 100)) FROM hires h JOIN fleet f ON f.asset_tag = h.asset_tag WHERE f.asset_tag = 'TH04'").iloc[0, 0]
      repairs = workshop.loc[workshop['tag'] == 'TH04', 'bill'].sum()
      print(f'earned {earned:.0f}, repairs {repairs:.0f}, left {earned - repairs:.0f}')
    say: Yes. It earned 21,831 after discounts and cost 8,868 to fix, which leaves 12,963.
  - ask: What keeps breaking?
    say: The workshop list has dates and bills but doesn't say what was fixed.
  - ask: Flag it as for sale on the kit list
    python: fleet['for_sale'] = fleet['asset_tag'] == 'TH04'
    say: The fleet list has a new for_sale column, which is true only for TH04.
  - ask: and the two chippers that went out least
    python: |
      chippers = fleet.loc[fleet['kind'] == 'chipper', 'asset_tag']
      quietest = hires['asset_tag'].value_counts().reindex(chippers, fill_value=0).nsmallest(2).index
      fleet.loc[fleet['asset_tag'].isin(quietest), 'for_sale'] = True
    say: The two chippers with the fewest hires are now marked for sale too.
  - ask: What's on the list and what did we pay?
    sql: SELECT asset_tag, kind, bought_for FROM fleet WHERE for_sale
  - ask: csv for the auction house, leave the prices off
    python: answer[['asset_tag', 'kind']].to_csv('for_auction.csv', index=False)
- - ask: whats still out
    sql: SELECT h.asset_tag, f.kind, h.due_back FROM hires h JOIN fleet f ON f.asset_tag = h.asset_tag WHERE h.back_on IS NULL ORDER BY h.due_back
  - ask: how many diggers does that leave in the yard
    sql: SELECT COUNT(*) FROM fleet WHERE kind = 'mini digger' AND asset_tag NOT IN (SELECT asset_tag FROM hires WHERE back_on IS NULL)
  - ask: mixers
    sql: SELECT COUNT(*) FROM fleet WHERE kind = 'mixer' AND asset_tag NOT IN (SELECT asset_tag FROM hires WHERE back_on IS NULL)
  - ask: ta
    say: No problem.
- - ask: Number of hires each quarter with the change on the one before
    sql: SELECT quarter(out_on) AS quarter, COUNT(*) AS hires, ROUND(100 * (COUNT(*) / LAG(COUNT(*)) OVER (ORDER BY quarter(out_on)) - 1), 1) AS change_pct FROM hires GROUP BY quarter(out_on) ORDER BY quarter
  - ask: Why's the first one blank?
    say: The hires start in January 2025, so the first quarter has no earlier one to compare with.
  - ask: How much of the trade work is our five busiest accounts? By number of hires, in percent
    sql: SELECT 100 * SUM(hires) / (SELECT COUNT(trade_acct) FROM hires) FROM (SELECT COUNT(*) AS hires FROM hires WHERE trade_acct IS NOT NULL GROUP BY trade_acct ORDER BY hires DESC LIMIT 5)
  - ask: Do the public come back much?
    say: I can't tell. Only trade hires have an account code, so there's no way to match one private customer's hires together.
