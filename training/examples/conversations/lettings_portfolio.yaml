files:
  lettings.xlsx/Flats:
    rows: 45
    columns:
      Flat: serial(1, 'F{:02}')
      Block: pick('Alder Court', 'Mill Wharf', 'Station House', 'The Maltings')
      Beds: ints(1, 3)
      Sqm: normal(28 + df.Beds * 19, 6, 0)
      Rent pcm: normal(400 + df.Sqm * 9, 60, 0)
      Lease end: dates('2026-01-15', '2027-06-30')
  lettings.xlsx/Repairs:
    rows: 210
    columns:
      Reported: dates('2024-01-04', '2025-12-15')
      Flat: key('lettings.xlsx/Flats', 'Flat')
      Trade: pick('Plumbing', 'Electrical', 'Joinery', 'Heating', 'Pest control')
      Invoice: skewed(130)
      Days open: ints(0, 28)
conversations:
- - ask: Which building costs us most in repairs?
    sql: SELECT f.Block FROM repairs r JOIN flats f ON f.Flat = r.Flat GROUP BY f.Block ORDER BY SUM(r.Invoice) DESC LIMIT 1
  - ask: that's unfair on the big ones. per flat, all buildings
    sql: SELECT f.Block, SUM(r.Invoice) / COUNT(DISTINCT f.Flat) AS cost_per_flat FROM flats f LEFT JOIN repairs r ON r.Flat = f.Flat GROUP BY f.Block ORDER BY cost_per_flat DESC
  - ask: does that include flats with no repairs?
    say: Yes. I started from the list of flats, so each block's repair bill is divided by all its flats, including those that needed nothing.
  - ask: bar chart, orange
    python: answer.plot.bar(x='Block', y='cost_per_flat', color='orange', legend=False, title='Repair cost per flat', xlabel='Block', ylabel='Cost per flat')
  - ask: keep the figures too, json
    python: answer.to_json('repair_cost_per_flat.json', orient='records', indent=2)
- - ask: leases running out before April 2026
    sql: SELECT Flat FROM flats WHERE "Lease end" < '2026-04-01'
  - ask: how much monthly rent is that
    sql: SELECT SUM("Rent pcm") FROM flats WHERE "Lease end" < '2026-04-01'
  - ask: Put those up by 4%, to the nearest pound
    python: |
      due = flats['Lease end'] < '2026-04-01'
      flats.loc[due, 'Rent pcm'] = (flats.loc[due, 'Rent pcm'] * 1.04).round().astype(int)
    say: I raised 4 rents by 4%, for the leases that end before April 2026.
  - ask: new yearly income for the whole portfolio?
    sql: SELECT SUM("Rent pcm") * 12 FROM flats
  - ask: save both sheets again under lettings_2026
    python: >-
      save_workbook('lettings_2026.xlsx', {'Flats': flats, 'Repairs': repairs})
- - ask: rent vs size, coloured by block
    python: |
      import seaborn as sns
      sns.scatterplot(flats, x='Sqm', y='Rent pcm', hue='Block').set(title='Rent against size', xlabel='Size (sqm)', ylabel='Monthly rent')
  - ask: how strong is the link
    sql: SELECT corr(Sqm, "Rent pcm") FROM flats
  - ask: what's that mean in plain english
    say: Bigger flats nearly always rent for more. The figure is a correlation, and the closer it is to one, the closer the points lie to a rising straight line.
  - ask: which flat is cheapest for its size
    sql: SELECT Flat FROM flats ORDER BY "Rent pcm" / Sqm LIMIT 1
  - ask: who lives there?
    say: The workbook has no tenants' names, only the flats and their repairs.
- - ask: Give each flat a column with its total repair bill
    python: flats['Repair bill'] = flats['Flat'].map(repairs.groupby('Flat')['Invoice'].sum()).fillna(0)
    say: I added Repair bill to the flats, with zero for those that had no repairs.
  - ask: how many are at zero
    sql: SELECT COUNT(*) FROM flats WHERE "Repair bill" = 0
  - ask: any where it's more than a month's rent?
    sql: SELECT COUNT(*) > 0 FROM flats WHERE "Repair bill" > "Rent pcm"
  - ask: list the worst three
    sql: SELECT Flat FROM flats ORDER BY "Repair bill" / "Rent pcm" DESC LIMIT 3
  - ask: Show me the spread of waiting times for each trade
    python: |
      import seaborn as sns
      sns.boxplot(repairs, x='Trade', y='Days open').set(title='Days open by trade', xlabel='Trade', ylabel='Days open')
  - ask: that's all for today
    say: All right, have a good day!
