files:
  finance pack.xlsx/Budget:
    columns:
      Nominal: [4000, 4100, 4200, 4300, 6000, 6100, 6200, 6300]
      Line: [Box office, Bar and ices, Venue hire, Grants, Salaries, Artist fees, Marketing, Utilities]
      Side: [Income, Income, Income, Income, Cost, Cost, Cost, Cost]
      Owner: [Priya, Col, Col, Hester, Hester, Priya, Priya, Col]
      Annual budget: [312000, 84000, 36000, 60000, 228000, 168000, 30000, 42000]
  finance pack.xlsx/Actuals:
    rows: 72
    columns:
      Period: np.repeat(pd.period_range('2025-01', periods=9, freq='M').astype(str), 8)
      Nominal: np.tile([4000, 4100, 4200, 4300, 6000, 6100, 6200, 6300], 9)
      Actual: (df.Nominal.map({4000:24200, 4100:7300, 4200:3500, 4300:5000, 6000:19100, 6100:14100, 6200:2000, 6300:4900}) * reals(0.9, 1.1).where(~df.Nominal.isin([4300, 6000]), 1) * np.where((df.Nominal == 4000) & (df.Period == '2025-08'), 0.45, 1)).round()
  finance pack.xlsx/Performances:
    rows: 150
    columns:
      Night: dates('2025-01-01', '2025-09-30')
      Genre: pick('Drama', 'Comedy', 'Music', 'Family', 'Dance', weights=[4, 3, 3, 2, 1])
      Seats: pick(180, weights=[1])
      Sold: normal(df.Genre.map({'Drama':88, 'Comedy':150, 'Music':124, 'Family':130, 'Dance':62}), 18, 0).clip(20, 172)
      Comps: ints(0, 8)
conversations:
- - ask: Board meets next week. Where are we against plan?
    python: |
      variance = sql("""
          SELECT b.Line, b.Side, b."Annual budget" * COUNT(*) / 12 AS budget_to_date, SUM(a.Actual) AS actual,
            (SUM(a.Actual) - budget_to_date) * CASE WHEN b.Side = 'Income' THEN 1 ELSE -1 END AS better_by
          FROM budget b JOIN actuals a ON a.Nominal = b.Nominal GROUP BY b.Line, b.Side, b."Annual budget" ORDER BY better_by""")
      print(variance)
      print(f"overall: {variance['better_by'].sum():.0f}")
    say: You are 28,283 behind after nine months, with the budget spread evenly over the year. Box office is 27,429 short and utilities are 12,551 over. The bar, venue hire and lower marketing claw some of it back.
  - ask: >-
      Chart that: good in green, bad in red.
    python: variance.plot.barh(x='Line', y='better_by', color=np.where(variance['better_by'] < 0, 'red', 'green'), legend=False, title='Difference from budget to date', xlabel='Better or worse than budget', ylabel='Line')
  - ask: One of the trustees is colour blind. Blue and orange instead.
    python: variance.plot.barh(x='Line', y='better_by', color=np.where(variance['better_by'] < 0, 'tab:orange', 'tab:blue'), legend=False, title='Difference from budget to date', xlabel='Better or worse than budget', ylabel='Line')
  - ask: If we carry on like this where do we finish the year?
    sql: |
      -- Assuming the remaining months match the average so far
      SELECT 12 * SUM(CASE WHEN b.Side = 'Income' THEN a.Actual ELSE -a.Actual END) / COUNT(DISTINCT a.Period) AS surplus FROM actuals a JOIN budget b ON b.Nominal = a.Nominal
  - ask: And what were we meant to make?
    sql: SELECT SUM(CASE WHEN Side = 'Income' THEN "Annual budget" ELSE -"Annual budget" END) AS surplus FROM budget
  - ask: Does your figure allow for the panto?
    say: No. It only extends January to September, and the workbook has no earlier Christmas to go by. If you tell me what the panto usually adds, I can include it.
  - ask: Never mind. The against-plan table as a spreadsheet, please.
    python: save_workbook('budget_variance.xlsx', variance)
- - ask: august looked dreadful, what happened
    python: |
      income = sql("SELECT a.Period, b.Line, a.Actual FROM actuals a JOIN budget b ON b.Nominal = a.Nominal WHERE b.Side = 'Income'")
      print(explain_change(income, 'Actual', 'Period', '2025-08', by='Line'))
    say: Box office halved, from 23,958 in July to 11,761. That is more than the whole fall in income of 10,790, as the bar and venue hire both rose.
  - ask: did it come back
    python: print(explain_change(income, 'Actual', 'Period', '2025-09', by='Line'))
    say: Yes. Box office was 25,168 in September, a little above July's level.
  - ask: which months did we lose money
    sql: SELECT a.Period FROM actuals a JOIN budget b ON b.Nominal = a.Nominal GROUP BY a.Period HAVING SUM(CASE WHEN b.Side = 'Income' THEN a.Actual ELSE -a.Actual END) < 0 ORDER BY a.Period
  - ask: how long will our reserves last
    say: The workbook has income and costs but not your reserves, so I can't say. Tell me the balance and I'll work it out.
- - ask: How full are we on an average night?
    sql: |
      -- Assuming paid seats only, as a percentage of capacity
      SELECT 100 * SUM(Sold) / SUM(Seats) FROM performances
  - ask: Count the freebies too, they're still bums on seats.
    sql: SELECT 100 * SUM(Sold + Comps) / SUM(Seats) FROM performances
  - ask: What should we be putting on more of?
    python: print(compare_groups(performances.assign(full_pct=100 * (performances['Sold'] + performances['Comps']) / performances['Seats']), 'full_pct', 'Genre'))
    say: Comedy, which fills 84% of the house, and family shows at 78%. Dance (38%) and drama (49%) are the emptiest, and the gaps are well beyond chance. This doesn't allow for what each costs to put on.
  - ask: How many nights were less than half full?
    sql: SELECT COUNT(*) FROM performances WHERE Sold + Comps < Seats / 2
  - ask: Of which plays?
    sql: SELECT COUNT(*) FROM performances WHERE Sold + Comps < Seats / 2 AND Genre = 'Drama'
  - ask: Which show made the biggest loss?
    say: I can't tell. Performances have no titles, prices or costs, and artist fees are only given as monthly totals.
- - ask: how much of our income is handouts, %
    sql: |
      -- Assuming "handouts" means grants
      SELECT 100 * SUM(a.Actual) FILTER (b.Line ILIKE '%grant%') / SUM(a.Actual) FROM actuals a JOIN budget b ON b.Nominal = a.Nominal WHERE b.Side = 'Income'
  - ask: what does col look after and how much of each budget is gone
    slip: SELECT Line, 100 * SUM(Actual) / "Annual budget" AS used_pct FROM budget WHERE Owner = 'Col' GROUP BY Line, "Annual budget"
    sql: SELECT b.Line, b.Side, ROUND(100 * SUM(a.Actual) / b."Annual budget", 1) AS pct_of_annual_budget FROM budget b JOIN actuals a ON a.Nominal = b.Nominal WHERE b.Owner = 'Col' GROUP BY b.Line, b.Side, b."Annual budget"
  - ask: what should it be by now
    sql: SELECT 100 * COUNT(DISTINCT Period) / 12 FROM actuals
  - ask: what'll utilities be for the rest of the yr
    python: |
      utilities = actuals.merge(budget, on='Nominal').query("Line == 'Utilities'")
      print(forecast(utilities, 'Period', 'Actual', 3))
    say: A little over 5,000 a month, with a likely range of about 4,400 to 5,800. The data has no earlier autumn in it, so extra heating isn't allowed for.
- - ask: Move 6,000 of budget from marketing to utilities.
    python: |
      budget.loc[budget['Line'] == 'Marketing', 'Annual budget'] -= 6000
      budget.loc[budget['Line'] == 'Utilities', 'Annual budget'] += 6000
    say: I moved 6,000 from Marketing to Utilities. The total budget is unchanged.
  - ask: What's left to spend on each cost line?
    sql: SELECT b.Line, b."Annual budget" - SUM(a.Actual) AS remaining FROM budget b JOIN actuals a ON a.Nominal = b.Nominal WHERE b.Side = 'Cost' GROUP BY b.Line, b."Annual budget" ORDER BY remaining
  - ask: Per remaining month?
    python: answer = answer.assign(per_month=(answer['remaining'] / (12 - actuals['Period'].nunique())).round())
  - ask: Lay the actuals out with months across the top.
    python: answer = actuals.merge(budget, on='Nominal').pivot(index='Line', columns='Period', values='Actual')
  - ask: That and the revised budget in one file.
    python: >-
      save_workbook('revised_budget.xlsx', {'Budget': budget, 'Actuals': answer})
- - ask: average ticket price?
    sql: |
      -- Assuming box office income divided by paid seats
      SELECT SUM(a.Actual) / (SELECT SUM(Sold) FROM performances) FROM actuals a JOIN budget b ON b.Nominal = a.Nominal WHERE b.Line = 'Box office'
  - ask: and what does each person spend on drinks and ice cream
    sql: SELECT SUM(a.Actual) / (SELECT SUM(Sold + Comps) FROM performances) FROM actuals a JOIN budget b ON b.Nominal = a.Nominal WHERE b.Line = 'Bar and ices'
  - ask: what would a 1.50 levy on paid tickets have raised
    sql: SELECT 1.50 * SUM(Sold) FROM performances
