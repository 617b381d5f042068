files:
  quarry.db/material:
    columns:
      id: serial()
      label: [Sharp sand, Pea gravel, Type 1, Ballast, Rock armour, Limestone dust]
      per_tonne: [21, 29.5, 17.8, 19.4, 44, 12.5]
  quarry.db/haulier:
    rows: 12
    columns:
      id: serial()
      label: fake('last_name') + ' Haulage'
      county: pick('Devon', 'Dorset', 'Somerset')
  quarry.db/ticket:
    rows: 700
    columns:
      id: serial(9000)
      weighed_on: dates('2025-01-06', '2025-10-31')
      material_id: key('quarry.db/material', 'id', 1)
      haulier_id: key('quarry.db/haulier', 'id')
      tonnes: normal(18, 4)
      rejected: chance(0.06, 1, 0)
conversations:
- - ask: what did we take in september
    sql: SELECT SUM(t.tonnes * m.per_tonne) AS revenue FROM ticket t JOIN material m ON m.id = t.material_id WHERE month(t.weighed_on) = 9
  - ask: without rejected loads
    sql: SELECT SUM(t.tonnes * m.per_tonne) AS revenue FROM ticket t JOIN material m ON m.id = t.material_id WHERE month(t.weighed_on) = 9 AND t.rejected = 0
  - ask: split by material
    sql: SELECT m.label, SUM(t.tonnes * m.per_tonne) AS revenue FROM ticket t JOIN material m ON m.id = t.material_id WHERE month(t.weighed_on) = 9 AND t.rejected = 0 GROUP BY m.label ORDER BY revenue DESC
  - ask: "% change from sept to oct for each"
    sql: SELECT m.label, 100 * (SUM(t.tonnes * m.per_tonne) FILTER (month(t.weighed_on) = 10) / SUM(t.tonnes * m.per_tonne) FILTER (month(t.weighed_on) = 9) - 1) AS change_pct FROM ticket t JOIN material m ON m.id = t.material_id WHERE t.rejected = 0 GROUP BY m.label ORDER BY change_pct DESC
  - ask: graph it
    python: answer.plot.bar(x='label', y='change_pct', title='Change in revenue, September to October', xlabel='Material', ylabel='Change (%)', legend=False)
- - ask: Show me the spread of load weights for Devon hauliers
    python: |
      data = sql("""SELECT t.tonnes FROM ticket t JOIN haulier h ON h.id = t.haulier_id WHERE h.county = 'Devon'""")
      data['tonnes'].plot.hist(bins=20, title='Load weights, Devon hauliers', xlabel='Tonnes', ylabel='Loads')
  - ask: Fewer bins, say 8
    python: |
      data = sql("""SELECT t.tonnes FROM ticket t JOIN haulier h ON h.id = t.haulier_id WHERE h.county = 'Devon'""")
      data['tonnes'].plot.hist(bins=8, title='Load weights, Devon hauliers', xlabel='Tonnes', ylabel='Loads')
  - ask: Now Dorset
    python: |
      data = sql("""SELECT t.tonnes FROM ticket t JOIN haulier h ON h.id = t.haulier_id WHERE h.county = 'Dorset'""")
      data['tonnes'].plot.hist(bins=8, title='Load weights, Dorset hauliers', xlabel='Tonnes', ylabel='Loads')
  - ask: "I need a workbook quarry_report.xlsx: one tab with tonnes per haulier, one with revenue per month. All hauliers, no rejected loads."
    python: |
      by_haulier = sql("""SELECT h.label, SUM(t.tonnes) AS tonnes FROM ticket t JOIN haulier h ON h.id = t.haulier_id WHERE t.rejected = 0 GROUP BY h.label ORDER BY tonnes DESC""")
      by_month = sql("""SELECT strftime(t.weighed_on, '%Y-%m') AS month, SUM(t.tonnes * m.per_tonne) AS revenue FROM ticket t JOIN material m ON m.id = t.material_id WHERE t.rejected = 0 GROUP BY month ORDER BY month""")
      save_workbook('quarry_report.xlsx', {'Hauliers': by_haulier, 'Months': by_month})
- - ask: each county's share of the tonnage
    sql: SELECT h.county, 100 * SUM(t.tonnes) / SUM(SUM(t.tonnes)) OVER () AS share_pct FROM ticket t JOIN haulier h ON h.id = t.haulier_id GROUP BY h.county ORDER BY share_pct DESC
  - ask: sorry, I meant share of revenue
    sql: SELECT h.county, 100 * SUM(t.tonnes * m.per_tonne) / SUM(SUM(t.tonnes * m.per_tonne)) OVER () AS share_pct FROM ticket t JOIN material m ON m.id = t.material_id JOIN haulier h ON h.id = t.haulier_id GROUP BY h.county ORDER BY share_pct DESC
  - ask: export
    python: answer.to_csv('county_shares.csv', index=False)
  - ask: and what profit do we make on that?
    say: The tables give tonnes and a price per tonne, but no costs, so I can't work out a profit.
