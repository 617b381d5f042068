files:
  finops.db/teams:
    columns:
      team_key: serial()
      name: [Search, Checkout, Mobile, Data Science, Billing, Design, Security, Support Tools]
      division: [Product, Commerce, Product, Platform, Commerce, Product, Platform, Platform]
  finops.db/machine_types:
    columns:
      sku: [s1, m2, l4, x8, g1]
      name: [Small, Medium, Large, High memory, GPU]
      usd_hour: [0.04, 0.17, 0.62, 1.35, 2.9]
  finops.db/usage_log:
    rows: 900
    columns:
      run_date: dates('2025-03-01', '2025-08-31')
      owner: key('finops.db/teams', 'team_key')
      machine: key('finops.db/machine_types', 'sku', 1)
      hrs: skewed(90, 1)
      env: pick('prod', 'staging', 'sandbox')
conversations:
- - ask: cost by team
    slip: SELECT name, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner GROUP BY name ORDER BY cost DESC
    sql: SELECT t.name, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner GROUP BY t.name ORDER BY cost DESC
  - ask: ignore sandbox
    sql: SELECT t.name, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner WHERE u.env <> 'sandbox' GROUP BY t.name ORDER BY cost DESC
  - ask: gpu only
    sql: SELECT t.name, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner WHERE u.env <> 'sandbox' AND m.name = 'GPU' GROUP BY t.name ORDER BY cost DESC
  - ask: barh, top 3
    python: answer.head(3).sort_values('cost').plot.barh(x='name', y='cost', title='GPU cost, top 3 teams', xlabel='Cost (USD)', ylabel='Team', legend=False)
  - ask: dump the full list to gpu_cost.csv
    python: answer.to_csv('gpu_cost.csv', index=False)
- - ask: Can you draw our monthly bill, stacked by environment?
    python: |
      data = sql("""SELECT strftime(u.run_date, '%Y-%m') AS month, u.env, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine GROUP BY month, u.env""")
      data.pivot(index='month', columns='env', values='cost').plot.bar(stacked=True, title='Monthly cost by environment', xlabel='Month', ylabel='Cost (USD)')
  - ask: Nice. Could the stacks be divisions instead?
    python: |
      data = sql("""SELECT strftime(u.run_date, '%Y-%m') AS month, t.division, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner GROUP BY month, t.division""")
      data.pivot(index='month', columns='division', values='cost').plot.bar(stacked=True, title='Monthly cost by division', xlabel='Month', ylabel='Cost (USD)')
  - ask: Hmm, hard to compare. Try lines
    python: |
      data = sql("""SELECT strftime(u.run_date, '%Y-%m') AS month, t.division, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner GROUP BY month, t.division""")
      data.pivot(index='month', columns='division', values='cost').plot.line(title='Monthly cost by division', xlabel='Month', ylabel='Cost (USD)')
  - ask: Call it "Cloud spend 2025"
    python: |
      data = sql("""SELECT strftime(u.run_date, '%Y-%m') AS month, t.division, SUM(u.hrs * m.usd_hour) AS cost FROM usage_log u JOIN machine_types m ON m.sku = u.machine JOIN teams t ON t.team_key = u.owner GROUP BY month, t.division""")
      data.pivot(index='month', columns='division', values='cost').plot.line(title='Cloud spend 2025', xlabel='Month', ylabel='Cost (USD)')
- - ask: 八月的费用比七月变化了百分之几？
    sql: SELECT 100 * (SUM(u.hrs * m.usd_hour) FILTER (month(u.run_date) = 8) / SUM(u.hrs * m.usd_hour) FILTER (month(u.run_date) = 7) - 1) AS change_pct FROM usage_log u JOIN machine_types m ON m.sku = u.machine
  - ask: 只算生产环境
    sql: SELECT 100 * (SUM(u.hrs * m.usd_hour) FILTER (month(u.run_date) = 8) / SUM(u.hrs * m.usd_hour) FILTER (month(u.run_date) = 7) - 1) AS change_pct FROM usage_log u JOIN machine_types m ON m.sku = u.machine WHERE u.env = 'prod'
  - ask: 哪些团队完全没有使用记录？
    sql: SELECT t.name FROM teams t LEFT JOIN usage_log u ON u.owner = t.team_key WHERE u.owner IS NULL
