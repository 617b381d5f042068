files:
  box_types.json:
    columns:
      boxCode: [S, M, L, FR]
      label: [Small veg, Medium veg, Family veg, Fruit only]
      weeklyPrice: [13.5, 18.0, 24.5, 11.0]
  households.json:
    rows: 340
    columns:
      hhId: serial(1, 'hh_{:03}')
      boxCode: pick('S', 'M', 'L', 'FR', weights=[5, 5, 3, 1])
      round: pick('Riverside', 'Hilltop', 'Old Town', 'Villages')
      joinedOn: dates('2024-01-01', '2025-11-30')
      introOffer: chance(0.4)
      leftOn: >-
        (df.joinedOn + pd.to_timedelta((rng.exponential(np.where(df.introOffer, 170, 620)) + 14).round(), 'D')).where(lambda d: d <= '2025-12-31')
      leaveReason: pick('too pricey', 'too much waste', 'moved away', 'delivery problems', weights=[5, 3, 1, 2]).where(df.leftOn.notna())
  complaints.json:
    rows: 130
    columns:
      hhId: tables['households.json'].sample(130, replace=True, random_state=3, weights=tables['households.json']['round'].eq('Villages') * 2.5 + 1).hhId.values
      issue: pick('late', 'bruised', 'missing item', 'wrong box', weights=[4, 3, 3, 1])
      creditGiven: pick(0, 2.5, 5, 10, weights=[2, 4, 3, 1])
conversations:
- - ask: How many are we delivering to at the moment?
    sql: SELECT COUNT(*) FROM households WHERE leftOn IS NULL
    pandas: answer = households['leftOn'].isna().sum()
  - ask: What does that bring in a week?
    sql: SELECT SUM(b.weeklyPrice) FROM households h JOIN box_types b ON b.boxCode = h.boxCode WHERE h.leftOn IS NULL
  - ask: What was it at the end of 2024?
    sql: SELECT SUM(b.weeklyPrice) FROM households h JOIN box_types b ON b.boxCode = h.boxCode WHERE h.joinedOn <= '2024-12-31' AND (h.leftOn IS NULL OR h.leftOn > '2024-12-31')
  - ask: So up by what, in percent?
    sql: SELECT 100 * (SUM(b.weeklyPrice) FILTER (h.leftOn IS NULL) / SUM(b.weeklyPrice) FILTER (h.joinedOn <= '2024-12-31' AND (h.leftOn IS NULL OR h.leftOn > '2024-12-31')) - 1) FROM households h JOIN box_types b ON b.boxCode = h.boxCode
  - ask: How much of it goes to the growers?
    say: The files have box prices but nothing on what you pay growers, so I can't tell.
- - ask: are we growing or just treading water
    python: |
      flow = pd.DataFrame({
          'joined': households['joinedOn'].dt.to_period('Q').value_counts(),
          'left': households['leftOn'].dt.to_period('Q').value_counts(),
      }).fillna(0).sort_index()
      flow['active'] = (flow['joined'] - flow['left']).cumsum()
      print(flow)
    say: >-
      You're growing. Active households rose every quarter, from 104 at the end of 2024 to 145 now. But you lose a lot on the way: last quarter 35 joined and 28 left.
  - ask: picture of ins and outs
    python: flow[['joined', 'left']].plot.bar(title='Households joining and leaving', xlabel='Quarter', ylabel='Households')
  - ask: have the leavers go below the line
    python: |
      ax = flow.assign(left=-flow['left'])[['joined', 'left']].plot.bar(stacked=True, title='Households joining and leaving', xlabel='Quarter', ylabel='Households')
      ax.axhline(0, color='black')
  - ask: why do they go
    sql: SELECT leaveReason, COUNT(*) AS households, ROUND(100 * COUNT(*) / SUM(COUNT(*)) OVER (), 1) AS share_pct FROM households WHERE leftOn IS NOT NULL GROUP BY leaveReason ORDER BY households DESC
- - ask: Do the people who sign up on the cheap deal stick around?
    python: print(compare_groups(households.assign(stayed=households['leftOn'].isna()), 'stayed', 'introOffer'))
    say: Mostly not. Only 19.9% of those who joined on the offer are still with you, against 58.8% of the rest, which is far beyond chance.
  - ask: Should we scrap it?
    say: Not on this alone. Those who stay might never have joined without the offer, and the files don't show what it costs you. Pausing it on one round would show how many sign-ups it really brings.
  - ask: How long do the ones who quit last, deal vs no deal? In weeks.
    sql: SELECT introOffer, ROUND(MEDIAN(date_diff('day', joinedOn, leftOn)) / 7, 1) AS median_weeks FROM households WHERE leftOn IS NOT NULL GROUP BY introOffer
- - ask: Of each quarter's sign-ups in 2024, what share were still with us six months on?
    sql: SELECT quarter(joinedOn) AS quarter, COUNT(*) AS joined, ROUND(100 * AVG((leftOn IS NULL OR leftOn > joinedOn + INTERVAL 6 MONTH)::INT), 1) AS stayed_pct FROM households WHERE year(joinedOn) = 2024 GROUP BY quarter ORDER BY quarter
  - ask: Put 3 and 12 months alongside.
    sql: |
      SELECT quarter(joinedOn) AS quarter, COUNT(*) AS joined,
        ROUND(100 * AVG((leftOn IS NULL OR leftOn > joinedOn + INTERVAL 3 MONTH)::INT), 1) AS month_3,
        ROUND(100 * AVG((leftOn IS NULL OR leftOn > joinedOn + INTERVAL 6 MONTH)::INT), 1) AS month_6,
        ROUND(100 * AVG((leftOn IS NULL OR leftOn > joinedOn + INTERVAL 12 MONTH)::INT), 1) AS month_12
      FROM households WHERE year(joinedOn) = 2024 GROUP BY quarter ORDER BY quarter
  - ask: Can that be a heat map?
    python: |
      kept = answer.set_index('quarter')[['month_3', 'month_6', 'month_12']]
      fig, ax = plt.subplots()
      fig.colorbar(ax.imshow(kept, cmap='Greens'), label='Still subscribed (%)')
      ax.set_xticks(range(kept.shape[1]), ['3', '6', '12'])
      ax.set_yticks(range(len(kept)), [f'Q{q}' for q in kept.index])
      ax.set(title='Retention of 2024 sign-ups', xlabel='Months after joining', ylabel='Quarter joined')
  - ask: And the numbers in a spreadsheet for the co-op meeting.
    python: save_workbook('retention_2024.xlsx', kept)
- - ask: which route gets the most moans
    sql: SELECT h.round FROM complaints c JOIN households h ON h.hhId = c.hhId GROUP BY h.round ORDER BY COUNT(*) DESC LIMIT 1
  - ask: is that only cos its bigger
    python: |
      print(sql("""
          SELECT h.round, COUNT(DISTINCT h.hhId) AS households, COUNT(c.hhId) AS complaints, ROUND(COUNT(c.hhId) / COUNT(DISTINCT h.hhId), 2) AS per_household
          FROM households h LEFT JOIN complaints c ON c.hhId = h.hhId GROUP BY h.round ORDER BY per_household DESC"""))
    say: No. Villages is about the same size as the others, but has 0.71 complaints per household against 0.29 or fewer.
  - ask: what are they moaning about out there
    sql: SELECT c.issue, COUNT(*) AS complaints FROM complaints c JOIN households h ON h.hhId = c.hhId WHERE h.round = 'Villages' GROUP BY c.issue ORDER BY complaints DESC
  - ask: has it got worse lately
    say: The complaints have no dates, so I can't tell whether they are rising.
  - ask: fine. total weve refunded to say sorry, everywhere
    sql: SELECT SUM(creditGiven) FROM complaints
  - ask: current customers whove complained twice or more, i'll ring them
    sql: SELECT h.hhId FROM households h JOIN complaints c ON c.hhId = h.hhId WHERE h.leftOn IS NULL GROUP BY h.hhId HAVING COUNT(*) >= 2
- - ask: >-
      Packing list: how many of each box per route
    python: |
      active = households[households['leftOn'].isna()].merge(box_types, on='boxCode')
      answer = pd.crosstab(active['round'], active['label'])
  - ask: with a total at the bottom
    python: answer = pd.crosstab(active['round'], active['label'], margins=True, margins_name='Total')
  - ask: If we put 5% on everything and lost one in twenty customers, are we better off?
    python: |
      weekly = households.loc[households['leftOn'].isna(), 'boxCode'].map(box_types.set_index('boxCode')['weeklyPrice']).sum()
      print(f'now: {weekly:.2f}, after: {weekly * 1.05 * (1 - 1 / 20):.2f}')
    say: >-
      No, you'd be about level on sales: 2,523.18 a week against 2,529.50 now. You would have fewer boxes to fill, though, and the files don't show what that saves.
