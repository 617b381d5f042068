files:
  sites.csv:
    columns:
      site_ref: serial(1, 'CP-{:02}')
      site: [Rail Station, Leisure Centre, Ferry Port, Retail Park, Town Hall, Hospital, Golf Club, Airfield]
      type: [rapid, slow, rapid, fast, slow, fast, slow, fast]
  tariffs.csv:
    columns:
      tariff_cd: [PG, MB, FL]
      type: [Pay as you go, Member, Fleet]
      eur_kwh: [0.69, 0.52, 0.44]
  charges.parquet:
    rows: 900
    columns:
      plugged_in: dates('2024-01-01', '2025-12-31', 'min')
      location: key('sites.csv', 'site_ref')
      tariff: key('tariffs.csv', 'tariff_cd', 1)
      kwh: skewed(20, 1)
      outcome: pick('ok', 'fault', 'test', weights=[20, 2, 1])
conversations:
- - ask: Plot monthly revenue.
    python: |
      data = sql("""SELECT strftime(c.plugged_in, '%Y-%m') AS month, SUM(c.kwh * t.eur_kwh) AS revenue FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff GROUP BY month ORDER BY month""")
      data.plot.line(x='month', y='revenue', title='Monthly revenue', xlabel='Month', ylabel='Revenue (EUR)', legend=False)
  - ask: Exclude test sessions, and show 2025 only.
    python: |
      data = sql("""SELECT strftime(c.plugged_in, '%Y-%m') AS month, SUM(c.kwh * t.eur_kwh) AS revenue FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff WHERE c.outcome <> 'test' AND year(c.plugged_in) = 2025 GROUP BY month ORDER BY month""")
      data.plot.line(x='month', y='revenue', title='Monthly revenue, 2025', xlabel='Month', ylabel='Revenue (EUR)', legend=False)
  - ask: A separate line for each tariff.
    python: |
      data = sql("""SELECT strftime(c.plugged_in, '%Y-%m') AS month, t.type, SUM(c.kwh * t.eur_kwh) AS revenue FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff WHERE c.outcome <> 'test' AND year(c.plugged_in) = 2025 GROUP BY month, t.type""")
      data.pivot(index='month', columns='type', values='revenue').plot.line(title='Monthly revenue by tariff, 2025', xlabel='Month', ylabel='Revenue (EUR)')
  - ask: Give me the numbers behind it as a table.
    python: |
      data = sql("""SELECT strftime(c.plugged_in, '%Y-%m') AS month, t.type, SUM(c.kwh * t.eur_kwh) AS revenue FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff WHERE c.outcome <> 'test' AND year(c.plugged_in) = 2025 GROUP BY month, t.type""")
      answer = data.pivot(index='month', columns='type', values='revenue')
  - ask: Save as tariffs_2025.xlsx
    python: |
      save_workbook('tariffs_2025.xlsx', {'Revenue by tariff': answer})
- - ask: energy delivered by type
    sql: SELECT s.type, SUM(c.kwh) AS kwh FROM charges c JOIN sites s ON s.site_ref = c.location GROUP BY s.type ORDER BY kwh DESC
  - ask: no, tariff type
    sql: SELECT t.type, SUM(c.kwh) AS kwh FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff GROUP BY t.type ORDER BY kwh DESC
  - ask: 2024 vs 2025 side by side, with growth in %
    sql: SELECT t.type, SUM(c.kwh) FILTER (year(c.plugged_in) = 2024) AS kwh_2024, SUM(c.kwh) FILTER (year(c.plugged_in) = 2025) AS kwh_2025, 100 * (kwh_2025 / kwh_2024 - 1) AS change_pct FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff GROUP BY t.type ORDER BY change_pct DESC
  - ask: chart the two years, not the growth
    python: answer.plot.bar(x='type', y=['kwh_2024', 'kwh_2025'], title='Energy by tariff, 2024 and 2025', xlabel='Tariff', ylabel='kWh')
- - ask: ¿Qué ubicación factura más?
    sql: SELECT s.site FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff JOIN sites s ON s.site_ref = c.location GROUP BY s.site ORDER BY SUM(c.kwh * t.eur_kwh) DESC LIMIT 1
  - ask: dame las cuatro primeras con su importe, solo cargas correctas
    sql: SELECT s.site, SUM(c.kwh * t.eur_kwh) AS importe FROM charges c JOIN tariffs t ON t.tariff_cd = c.tariff JOIN sites s ON s.site_ref = c.location WHERE c.outcome = 'ok' GROUP BY s.site ORDER BY importe DESC LIMIT 4
  - ask: en barras horizontales
    python: answer.sort_values('importe').plot.barh(x='site', y='importe', title='Las cuatro ubicaciones que más facturan', xlabel='Importe (EUR)', ylabel='Ubicación', legend=False)
