files:
  sales.xlsx/Agent:
    rows: 9
    columns:
      agent id: serial()
      name: fake('name')
      territory: [East, West, North, East, West, North, East, West, North]
      commission pct: pick(4, 5, 7.5)
  sales.xlsx/Tile:
    columns:
      tile id: serial(100)
      name: [Terracotta, Slate Grey, Metro White, Zellige, Marble Hex, Quarry Red]
      price m2: [34, 41.5, 19.9, 88, 72, 27]
  sales.xlsx/Deal:
    rows: 450
    columns:
      signed: dates('2024-01-05', '2025-12-18')
      sold by: key('sales.xlsx/Agent', 'agent id', 0.9)
      product: key('sales.xlsx/Tile', 'tile id', 1)
      area m2: skewed(45, 0)
      sample: chance(0.08)
conversations:
- - ask: Work out the commission each rep earned in 2025
    sql: SELECT a.name, SUM(d."area m2" * t."price m2" * a."commission pct" / 100) AS commission FROM deal d JOIN tile t ON t."tile id" = d.product JOIN agent a ON a."agent id" = d."sold by" WHERE year(d.signed) = 2025 GROUP BY a.name ORDER BY commission DESC
  - ask: samples earn nothing
    sql: SELECT a.name, SUM(d."area m2" * t."price m2" * a."commission pct" / 100) AS commission FROM deal d JOIN tile t ON t."tile id" = d.product JOIN agent a ON a."agent id" = d."sold by" WHERE year(d.signed) = 2025 AND NOT d.sample GROUP BY a.name ORDER BY commission DESC
  - ask: only those above 2000
    sql: SELECT a.name, a.commission FROM answer a WHERE a.commission > 2000 ORDER BY a.commission DESC
  - ask: horizontal bar chart of them
    python: answer.sort_values('commission').plot.barh(x='name', y='commission', title='Commission above 2000, 2025', xlabel='Commission', ylabel='Agent', legend=False)
  - ask: and send the figures to commission.xlsx
    python: |
      save_workbook('commission.xlsx', {'Commission 2025': answer})
- - ask: Zeig mir den Umsatz pro Fliese als Diagramm
    python: |
      data = sql("""SELECT t.name, SUM(d."area m2" * t."price m2") AS umsatz FROM deal d JOIN tile t ON t."tile id" = d.product GROUP BY t.name ORDER BY umsatz DESC""")
      data.plot.bar(x='name', y='umsatz', title='Umsatz pro Fliese', xlabel='Fliese', ylabel='Umsatz', legend=False)
  - ask: nur die besten drei, ohne Muster
    python: |
      data = sql("""SELECT t.name, SUM(d."area m2" * t."price m2") AS umsatz FROM deal d JOIN tile t ON t."tile id" = d.product WHERE NOT d.sample GROUP BY t.name ORDER BY umsatz DESC LIMIT 3""")
      data.plot.bar(x='name', y='umsatz', title='Umsatz der drei besten Fliesen', xlabel='Fliese', ylabel='Umsatz', legend=False)
  - ask: Werte an die Balken schreiben
    python: |
      data = sql("""SELECT t.name, SUM(d."area m2" * t."price m2") AS umsatz FROM deal d JOIN tile t ON t."tile id" = d.product WHERE NOT d.sample GROUP BY t.name ORDER BY umsatz DESC LIMIT 3""")
      ax = data.plot.bar(x='name', y='umsatz', title='Umsatz der drei besten Fliesen', xlabel='Fliese', ylabel='Umsatz', legend=False)
      ax.bar_label(ax.containers[0], fmt='%.0f')
- - ask: best month ever by sales, and the amount
    sql: SELECT strftime(d.signed, '%Y-%m') AS month, SUM(d."area m2" * t."price m2") AS sales FROM deal d JOIN tile t ON t."tile id" = d.product GROUP BY month ORDER BY sales DESC LIMIT 1
  - ask: worst?
    sql: SELECT strftime(d.signed, '%Y-%m') AS month, SUM(d."area m2" * t."price m2") AS sales FROM deal d JOIN tile t ON t."tile id" = d.product GROUP BY month ORDER BY sales LIMIT 1
  - ask: How did each territory do in 2025 against 2024, in %?
    sql: SELECT a.territory, 100 * (SUM(d."area m2" * t."price m2") FILTER (year(d.signed) = 2025) / SUM(d."area m2" * t."price m2") FILTER (year(d.signed) = 2024) - 1) AS change_pct FROM deal d JOIN tile t ON t."tile id" = d.product JOIN agent a ON a."agent id" = d."sold by" GROUP BY a.territory ORDER BY change_pct DESC
  - ask: Overlay the two years month by month, whole company
    python: |
      data = sql("""SELECT month(d.signed) AS month, year(d.signed) AS year, SUM(d."area m2" * t."price m2") AS sales FROM deal d JOIN tile t ON t."tile id" = d.product GROUP BY month, year""")
      data.pivot(index='month', columns='year', values='sales').plot.line(title='Monthly sales, 2024 and 2025', xlabel='Month', ylabel='Sales')
  - ask: Make me an Excel file with square metres per tile on one sheet and sales per rep on the other, both years together
    python: |
      by_tile = sql("""SELECT t.name, SUM(d."area m2") AS area_m2 FROM deal d JOIN tile t ON t."tile id" = d.product GROUP BY t.name ORDER BY area_m2 DESC""")
      by_agent = sql("""SELECT a.name, SUM(d."area m2" * t."price m2") AS sales FROM deal d JOIN tile t ON t."tile id" = d.product JOIN agent a ON a."agent id" = d."sold by" GROUP BY a.name ORDER BY sales DESC""")
      save_workbook('tile_summary.xlsx', {'Area by tile': by_tile, 'Sales by agent': by_agent})
