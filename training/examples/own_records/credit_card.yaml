files:
  card_activity.csv:
    rows: 300
    columns:
      posted: dates('2024-03-01', '2025-12-29')
      memo: pick('CHEVRON 00931', 'Chevron#77 Reno', 'WALGREENS#5521', 'Walgreens Store 190', 'LYFT *RIDE', 'Lyft Inc SF', 'SQ *MOON COFFEE', 'Hilltop Coffee 02', 'PAYMENT THANK YOU')
      debit: np.where(df['memo'].isin(['PAYMENT THANK YOU']), np.nan, skewed(28))
      credit: np.where(df['debit'].isna(), skewed(240), np.nan)
conversations:
- - ask: lyft total?
    sql: SELECT ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%lyft%'
  - ask: this is for 2025 only
    sql: SELECT ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%lyft%' AND year(posted) = 2025
  - ask: break it down by weekday
    sql: SELECT dayname(posted) AS weekday, ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%lyft%' AND year(posted) = 2025 GROUP BY weekday, isodow(posted) ORDER BY isodow(posted)
  - ask: save that
    python: |
      answer.to_csv('lyft_by_weekday_2025.csv', index=False)
- - ask: credits less debits by quarter, markdown table
    python: |
      data = sql("""SELECT year(posted) AS year, quarter(posted) AS quarter, ROUND(SUM(COALESCE(credit, 0) - COALESCE(debit, 0)), 2) AS net FROM df GROUP BY year, quarter ORDER BY year, quarter""")
      print(data.to_markdown(index=False, floatfmt=('.0f', '.0f', '.2f')))
    say: The table shows credits less debits for each quarter.
  - ask: what percentage of my charges are over 50 bucks
    sql: SELECT ROUND(100 * COUNT_IF(debit > 50) / COUNT(debit), 1) AS pct FROM df
  - ask: which ones were on my wife's card
    say: There is no cardholder or card number column, so I can't tell whose charges they are.
- - ask: how much goes on coffee places
    sql: SELECT ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%coffee%'
  - ask: chevron vs walgreens
    sql: SELECT CASE WHEN memo ILIKE '%chevron%' THEN 'Chevron' ELSE 'Walgreens' END AS merchant, ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%chevron%' OR memo ILIKE '%walgreens%' GROUP BY merchant
  - ask: any weeks I blew more than 100 at chevron
    sql: SELECT date_trunc('week', posted) AS week, ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%chevron%' GROUP BY week HAVING spent > 100 ORDER BY week
  - ask: my biggest charge there
    sql: SELECT posted, memo, debit FROM df WHERE memo ILIKE '%chevron%' ORDER BY debit DESC LIMIT 1
  - ask: chart the two stores comparison
    python: |
      data = sql("""SELECT CASE WHEN memo ILIKE '%chevron%' THEN 'Chevron' ELSE 'Walgreens' END AS merchant, ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%chevron%' OR memo ILIKE '%walgreens%' GROUP BY merchant""")
      data.plot.bar(x='merchant', y='spent', title='Chevron and Walgreens', ylabel='Spent', legend=False)
- - ask: how often am I at walgreens
    sql: SELECT COUNT(*) AS charges FROM df WHERE memo ILIKE '%walgreens%'
  - ask: over $25 only
    sql: SELECT COUNT(*) AS charges FROM df WHERE memo ILIKE '%walgreens%' AND debit > 25
  - ask: what do those add up to
    sql: SELECT ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%walgreens%' AND debit > 25
  - ask: by quarter
    sql: SELECT year(posted) AS year, quarter(posted) AS quarter, ROUND(SUM(debit), 2) AS spent FROM df WHERE memo ILIKE '%walgreens%' AND debit > 25 GROUP BY year, quarter ORDER BY year, quarter
