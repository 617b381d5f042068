files:
  statement.csv:
    rows: 300
    columns:
      Date: dates('2025-01-02', '2025-12-29')
      Details: pick('MORRISONS 0412', 'Wm Morrisons Store 88', 'CARD morrisons.com', 'GREGGS 2210', 'Greggs plc York', 'DD SPOTIFY P19', 'ATM CASH HIGH ST', 'BGC HALDEN LTD WAGES', 'FPI VINTED PAYOUT')
      Paid Out: np.where(df['Details'].isin(['BGC HALDEN LTD WAGES', 'FPI VINTED PAYOUT']), np.nan, skewed(28))
      Paid In: np.where(df['Paid Out'].isna(), skewed(240), np.nan)
conversations:
- - ask: how much have i spent at morrisons
    sql: SELECT ROUND(SUM("Paid Out"), 2) AS spent FROM df WHERE Details ILIKE '%morrisons%'
  - ask: since july
    sql: SELECT ROUND(SUM("Paid Out"), 2) AS spent FROM df WHERE Details ILIKE '%morrisons%' AND Date >= '2025-07-01'
  - ask: only the shops over 30
    sql: SELECT ROUND(SUM("Paid Out"), 2) AS spent FROM df WHERE Details ILIKE '%morrisons%' AND Date >= '2025-07-01' AND "Paid Out" > 30
  - ask: how much of that was wine
    say: The statement has no column of items bought, so I can't pick out wine.
- - ask: am i up or down each month
    sql: SELECT strftime(Date, '%Y-%m') AS month, ROUND(SUM(COALESCE("Paid In", 0) - COALESCE("Paid Out", 0)), 2) AS net FROM df GROUP BY month ORDER BY month
  - ask: how many times did I go to greggs
    sql: SELECT COUNT(*) AS visits FROM df WHERE Details ILIKE '%greggs%'
  - ask: on weekends?
    sql: SELECT COUNT(*) AS visits FROM df WHERE Details ILIKE '%greggs%' AND isodow(Date) >= 6
  - ask: draw the monthly up/down thing
    python: |
      data = sql("""SELECT strftime(Date, '%Y-%m') AS month, ROUND(SUM(COALESCE("Paid In", 0) - COALESCE("Paid Out", 0)), 2) AS net FROM df GROUP BY month ORDER BY month""")
      data.plot.bar(x='month', y='net', title='Net by month', ylabel='In minus out', legend=False)
- - ask: what did i make off vinted
    sql: SELECT ROUND(SUM("Paid In"), 2) AS received FROM df WHERE Details ILIKE '%vinted%'
  - ask: per quarter
    sql: SELECT quarter(Date) AS quarter, ROUND(SUM("Paid In"), 2) AS received FROM df WHERE Details ILIKE '%vinted%' GROUP BY quarter ORDER BY quarter
  - ask: whats spotify costing me
    sql: SELECT ROUND(SUM("Paid Out"), 2) AS spent FROM df WHERE Details ILIKE '%spotify%'
  - ask: everything in minus everything out?
    sql: SELECT ROUND(SUM("Paid In") - SUM("Paid Out"), 2) AS net FROM df
- - ask: how much cash did i get out of the atm
    sql: SELECT ROUND(SUM("Paid Out"), 2) AS withdrawn FROM df WHERE Details ILIKE '%atm%'
  - ask: on fridays
    sql: SELECT ROUND(SUM("Paid Out"), 2) AS withdrawn FROM df WHERE Details ILIKE '%atm%' AND dayname(Date) = 'Friday'
  - ask: in, out and the difference for each month, with month names
    sql: SELECT monthname(Date) AS month, ROUND(SUM("Paid In"), 2) AS paid_in, ROUND(SUM("Paid Out"), 2) AS paid_out, ROUND(SUM(COALESCE("Paid In", 0) - COALESCE("Paid Out", 0)), 2) AS net FROM df GROUP BY monthname(Date), month(Date) ORDER BY month(Date)
  - ask: which weeks did I end up more than 150 down
    sql: SELECT date_trunc('week', Date) AS week, ROUND(SUM(COALESCE("Paid In", 0) - COALESCE("Paid Out", 0)), 2) AS net FROM df GROUP BY week HAVING net < -150 ORDER BY week
  - ask: stick the monthly table in a spreadsheet
    python: |
      data = sql("""SELECT monthname(Date) AS month, ROUND(SUM("Paid In"), 2) AS paid_in, ROUND(SUM("Paid Out"), 2) AS paid_out, ROUND(SUM(COALESCE("Paid In", 0) - COALESCE("Paid Out", 0)), 2) AS net FROM df GROUP BY monthname(Date), month(Date) ORDER BY month(Date)""")
      save_workbook('monthly_in_and_out.xlsx', {'By month': data})
