files:
  donors.csv:
    rows: 80
    columns:
      donor_ref: serial(1, 'D{:03}')
      name: fake('name', 'en_GB')
      town: untidy(pick('Leeds', 'Bath', 'Derby', 'Truro', 'Perth'), 0.1)
      gift_aid: chance(0.6, 'yes', 'no')
  gifts.csv:
    rows: 600
    columns:
      gift_id: serial()
      donor_ref: key('donors.csv', 'donor_ref', 0.9)
      received: dates('2023-01-05', '2025-12-20')
      appeal: pick('Winter', 'Spring', 'Roof fund', 'General')
      method: pick('Card', 'Cheque', 'Check', 'Bank transfer', 'BACS', weights=[8, 3, 1, 4, 2])
      gbp: skewed(40, 0)
    then: |
      df = pd.concat([df, df.sample(14, random_state=2)]).sort_values('gift_id')
conversations:
- - ask: Did any gifts get imported twice?
    sql: SELECT COUNT(*) > COUNT(DISTINCT gift_id) FROM gifts
  - ask: how much does that inflate the total by
    python: answer = gifts.loc[gifts.duplicated('gift_id'), 'gbp'].sum()
  - ask: ok remove the extra copies
    python: gifts = gifts.drop_duplicates('gift_id')
    say: I removed the extra copies, so gifts went from 614 rows to 600.
  - ask: income per year
    sql: SELECT year(received) AS year, SUM(gbp) AS income FROM gifts GROUP BY year ORDER BY year
  - ask: with the % change on the year before
    sql: SELECT year(received) AS year, SUM(gbp) AS income, 100 * (SUM(gbp) / LAG(SUM(gbp)) OVER (ORDER BY year) - 1) AS change_pct FROM gifts GROUP BY year ORDER BY year
  - ask: Save it for the trustees, Excel
    python: save_workbook('income_by_year.xlsx', answer)
- - ask: Bar chart of money raised by town
    python: |
      data = sql('SELECT d.town, g.gbp FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref')
      data.groupby(unify_spellings(data['town']))['gbp'].sum().plot.bar(title='Money raised by town', xlabel='Town', ylabel='Raised (£)')
  - ask: biggest first
    python: |
      data = sql('SELECT d.town, g.gbp FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref')
      data.groupby(unify_spellings(data['town']))['gbp'].sum().sort_values(ascending=False).plot.bar(title='Money raised by town', xlabel='Town', ylabel='Raised (£)')
  - ask: just the roof fund, and title it "Who is fixing our roof"
    python: |
      data = sql("SELECT d.town, g.gbp FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref WHERE g.appeal = 'Roof fund'")
      data.groupby(unify_spellings(data['town']))['gbp'].sum().sort_values(ascending=False).plot.bar(title='Who is fixing our roof', xlabel='Town', ylabel='Raised (£)')
  - ask: who gave most to it?
    sql: SELECT d.name FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref WHERE g.appeal = 'Roof fund' GROUP BY d.donor_ref, d.name ORDER BY SUM(g.gbp) DESC LIMIT 1
  - ask: what's their phone number
    say: The donor list has names and towns, but no phone numbers.
- - ask: Which people gave in 2024 but nothing in 2025?
    sql: SELECT name FROM donors WHERE donor_ref IN (SELECT donor_ref FROM gifts WHERE year(received) = 2024) AND donor_ref NOT IN (SELECT donor_ref FROM gifts WHERE year(received) = 2025)
  - ask: add when they last gave
    sql: SELECT d.name, MAX(g.received) AS last_gift FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref GROUP BY d.donor_ref, d.name HAVING year(MAX(g.received)) = 2024 ORDER BY last_gift
  - ask: lapsed.csv please
    python: answer.to_csv('lapsed.csv', index=False)
  - ask: Thanks, that's a real help.
    say: Glad to help!
- - ask: what payment methods are there
    sql: SELECT DISTINCT method FROM gifts
  - ask: some of those mean the same, combine them
    python: >-
      gifts['method'] = gifts['method'].replace({'Check': 'Cheque', 'BACS': 'Bank transfer'})
    say: I merged Check into Cheque, and BACS into Bank transfer.
  - ask: are cheques dying out? plot each method per year
    python: pd.crosstab(gifts['received'].dt.year.astype(str), gifts['method']).plot(marker='o', title='Gifts by payment method', xlabel='Year', ylabel='Gifts')
  - ask: We can claim 25% on top for gift aid donors. How much is that for 2025?
    sql: SELECT SUM(g.gbp) * 0.25 FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref WHERE d.gift_aid = 'yes' AND year(g.received) = 2025
  - ask: and what are we missing out on from the rest
    sql: SELECT SUM(g.gbp) * 0.25 FROM gifts g JOIN donors d ON d.donor_ref = g.donor_ref WHERE d.gift_aid = 'no' AND year(g.received) = 2025
  - ask: explain that
    say: I added up the 2025 gifts from donors who have no gift aid and took 25% of the total. It is what you could claim if they all qualified and signed up.
