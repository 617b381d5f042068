files:
  invoices.csv:
    rows: 260
    columns:
      inv_no: serial(301, 'INV-{}')
      client: pick('Marlow Dental', 'Quill Press', 'Tern Logistics', 'Ivy Hotels', 'Baxter Law', 'Sola Energy')
      issued: dates('2023-01-10', '2025-03-28')
      due: df.issued + pd.to_timedelta(pick(14, 30, 45), 'D')
      paid: (df.issued + pd.to_timedelta(skewed(24, 0), 'D')).mask(chance(0.13))
      net: skewed(1300)
      vat_rate: pick(0.2, 0.05, 0, weights=[6, 1, 1])
conversations:
- - ask: How much are we owed, including VAT?
    sql: SELECT SUM(net * (1 + vat_rate)) FROM df WHERE paid IS NULL
  - ask: Who owes the most?
    sql: SELECT client FROM df WHERE paid IS NULL GROUP BY client ORDER BY SUM(net * (1 + vat_rate)) DESC LIMIT 1
- - ask: average days to get paid
    sql: SELECT AVG(date_diff('day', issued, paid)) FROM df
- - ask: Of the invoices that were settled, what share came in late?
    sql: SELECT AVG((paid > due)::INT) FROM df WHERE paid IS NOT NULL
- - ask: VAT charged per quarter in 2024
    sql: SELECT quarter(issued) AS quarter, SUM(net * vat_rate) AS vat FROM df WHERE year(issued) = 2024 GROUP BY 1 ORDER BY 1
- - ask: Has INV-388 been paid?
    sql: SELECT paid IS NOT NULL FROM df WHERE inv_no = 'INV-388'
  - ask: what's it for in total with tax
    sql: SELECT net * (1 + vat_rate) FROM df WHERE inv_no = 'INV-388'
- - ask: Which unpaid Ivy Hotels invoices were more than 90 days overdue on 1 June 2025?
    sql: SELECT inv_no FROM df WHERE client = 'Ivy Hotels' AND paid IS NULL AND date_diff('day', due, DATE '2025-06-01') > 90
- - ask: Which client is the most profitable?
    say: The invoices show what you billed but not what the work cost, so I can't rank clients by profit. I can rank them by amount billed.
- - ask: Rank the clients by what we billed them before tax, names only
    sql: SELECT client FROM df GROUP BY client ORDER BY SUM(net) DESC
- - ask: Does Baxter Law always pay on time?
    sql: SELECT bool_and(paid IS NOT NULL AND paid <= due) FROM df WHERE client = 'Baxter Law'
- - ask: Cash received in February 2025
    sql: SELECT SUM(net * (1 + vat_rate)) FROM df WHERE strftime(paid, '%Y-%m') = '2025-02'
- - ask: Which clients did we bill more in 2024 than in 2023, ex VAT?
    sql: SELECT client FROM df GROUP BY client HAVING SUM(net) FILTER (year(issued) = 2024) > SUM(net) FILTER (year(issued) = 2023)
- - ask: What payment terms do we use, in days?
    sql: SELECT DISTINCT date_diff('day', issued, due) FROM df ORDER BY 1
- - ask: count of zero-rated invoices
    sql: SELECT COUNT(*) FROM df WHERE vat_rate = 0
- - ask: Does any one client make up over 30 percent of net billings?
    sql: SELECT 100 * MAX(billed) / SUM(billed) > 30 FROM (SELECT SUM(net) AS billed FROM df GROUP BY client)
- - ask: most recent invoice number for every client
    sql: SELECT client, arg_max(inv_no, issued) AS latest_invoice FROM df GROUP BY client ORDER BY client
- - ask: When people do pay late, by how many days on average?
    sql: SELECT AVG(date_diff('day', due, paid)) FROM df WHERE paid > due
  - ask: Quill Press specifically?
    sql: SELECT AVG(date_diff('day', due, paid)) FROM df WHERE paid > due AND client = 'Quill Press'
- - ask: Is anything from 2023 still outstanding?
    sql: SELECT COUNT(*) > 0 FROM df WHERE year(issued) = 2023 AND paid IS NULL
