files:
  showroom_sales.csv:
    rows: 2400
    columns:
      sold_on: dates('2023-01-01', '2025-12-31')
      showroom: pick('Leeds', 'York', 'Hull', weights=[4, 3, 3])
      model: pick('Cloud', 'Ortho', 'Hybrid', 'Futon', weights=[5, 5, 4, 1])
      qty: ints(1, 2)
      unit_price: df.model.map({'Cloud':540, 'Ortho':460, 'Hybrid':620, 'Futon':190}) + 20 * (df.sold_on.dt.year - 2023)
      discount_pct: pick(0, 5, 10)
    then: df = df[~((df.showroom == 'York') & df.sold_on.between('2025-06-04', '2025-06-30'))]
conversations:
- - ask: June 2025 was a poor month. Why?
    python: |
      data = sql("""SELECT sold_on, showroom, model, qty * unit_price * (1 - discount_pct / 100) AS revenue FROM df""")
      print(explain_change(data, 'revenue', 'sold_on', '2025-06'))
    say: It was the York showroom. Revenue fell 19.5% from May, by 9,787, and York alone dropped from 13,892 to 2,027, which is more than the whole fall.
  - ask: Were they short of staff?
    say: The file has sales only, with no rotas or staff numbers, so I can't tell.
- - ask: What turnover should I pencil in for the next quarter?
    python: |
      data = sql("""SELECT sold_on, qty * unit_price * (1 - discount_pct / 100) AS revenue FROM df""")
      print(forecast(data, 'sold_on', 'revenue', 1, every='quarter'))
    say: About 162,500 after discounts for the first quarter of 2026, with a likely range of 131,600 to 193,500.
- - ask: if i had to stop stocking one, which
    python: print(sql("""SELECT model, SUM(qty) AS units, ROUND(SUM(qty * unit_price * (1 - discount_pct / 100))) AS revenue FROM df GROUP BY model ORDER BY revenue"""))
    say: The Futon. It sold 236 units for 47,032, while the next weakest, Ortho, brought in 547,502.
  - ask: what % of all units is that
    sql: SELECT 100.0 * SUM(qty) FILTER (WHERE model = 'Futon') / SUM(qty) FROM df
- - ask: Wie läuft das Geschäft?
    python: print(sql("""SELECT year(sold_on) AS jahr, ROUND(SUM(qty * unit_price * (1 - discount_pct / 100))) AS umsatz FROM df GROUP BY jahr ORDER BY jahr"""))
    say: Zuletzt leicht rückläufig. Der Umsatz stieg von 567.765 im Jahr 2023 auf 634.936 im Jahr 2024 und sank 2025 auf 625.087.
- - ask: Average value of a sale after discount
    slip: SELECT AVG(revenue) FROM df
    sql: SELECT AVG(qty * unit_price * (1 - discount_pct / 100)) FROM df
