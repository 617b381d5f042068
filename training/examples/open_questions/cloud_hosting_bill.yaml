files:
  cloud-costs.parquet:
    rows: 144
    columns:
      period: np.repeat(pd.period_range('2024-07', periods=18, freq='M').astype(str), 8)
      team: np.tile(['web'] * 4 + ['analytics'] * 4, 18)
      service: np.tile(['compute', 'storage', 'database', 'network'], 36)
      cost_eur: normal(df.service.map({'compute':2400, 'storage':500, 'database':1300, 'network':300}) + (df.service == 'storage') * df.index * 8, 45, 2)
    then: |
      df.loc[(df.period == '2025-04') & (df.team == 'analytics') & (df.service == 'network'), 'cost_eur'] = 9480.5
      df.loc[(df.period == '2025-06') & (df.team == 'web') & (df.service == 'network'), 'cost_eur'] = -620
conversations:
- - ask: wtf happened in 2025-04
    python: print(explain_change(df, 'cost_eur', 'period', '2025-04'))
    say: Network costs jumped from €493 in March to €9,760, which nearly doubled the bill to €19,399. The analytics team accounts for 96.8% of the rise.
- - ask: anything weird in the bill?
    python: print(profile(df))
    say: "Two things: one charge of €9,480.50, far above the median of €1,286, and one negative amount of -€620. Nothing is missing or duplicated."
  - ask: show the negative one
    sql: SELECT * FROM df WHERE cost_eur < 0
- - ask: Is storage spend trending anywhere?
    python: print(sql("""SELECT left(period, 4) AS year, ROUND(SUM(cost_eur) / COUNT(DISTINCT period)) AS cost_per_month FROM df WHERE service = 'storage' GROUP BY year ORDER BY year"""))
    say: Yes, upward. Storage averaged €1,401 a month in 2024 and €2,542 in 2025.
  - ask: extrapolate it 3 months
    python: |
      data = sql("""SELECT period, cost_eur FROM df WHERE service = 'storage'""")
      print(forecast(data, 'period', 'cost_eur', 3, every='month'))
    say: About €3,367 in January, €3,494 in February and €3,621 in March. The likely range for March is €3,430 to €3,811.
- - ask: Où faut-il chercher des économies en priorité ?
    python: print(sql("""SELECT service, ROUND(SUM(cost_eur)) AS cout FROM df GROUP BY service ORDER BY cout DESC"""))
    say: Dans le service compute, de loin le premier poste avec 86 225 €. Viennent ensuite database (46 716 €) et storage (38 905 €).
- - ask: "% of spend per team"
    sql: SELECT team, ROUND(100.0 * SUM(cost_eur) / (SELECT SUM(cost_eur) FROM df), 1) AS share_pct FROM df GROUP BY team ORDER BY share_pct DESC
  - ask: total bill, nov to dec 2025, pct change
    sql: SELECT 100.0 * (SUM(cost_eur) FILTER (WHERE period = '2025-12') / SUM(cost_eur) FILTER (WHERE period = '2025-11') - 1) FROM df
