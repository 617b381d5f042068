files:
  billing.xlsx/Clients:
    rows: 18
    columns:
      Account: serial(1, 'AC-{:03}')
      Client Name: fake('company')
      Sector: pick('Charity', 'Retail', 'School', 'Agency')
      Credit Limit: ints(2, 12) * 500
  billing.xlsx/Invoices:
    rows: 130
    columns:
      Invoice No: serial(2001)
      Account: key('billing.xlsx/Clients', 'Account')
      Issued: dates('2025-01-02', '2025-08-29')
      Due: df.Issued + pd.Timedelta(days=30)
      Total: ints(8, 190) * 10
  billing.xlsx/Payments:
    rows: 170
    columns:
      Invoice No: key('billing.xlsx/Invoices', 'Invoice No')
      Received: df['Invoice No'].map(tables['billing.xlsx/Invoices'].set_index('Invoice No').Issued) + pd.to_timedelta(ints(2, 55), 'D')
      Amount: df['Invoice No'].map(tables['billing.xlsx/Invoices'].set_index('Invoice No').Total) // 2
      Method: pick('BACS', 'Card', 'Cheque')
    then: df = df.groupby('Invoice No').head(2).sort_values('Received')
conversations:
- - ask: How much are we still owed altogether?
    sql: SELECT (SELECT SUM(Total) FROM invoices) - (SELECT SUM(Amount) FROM payments)
- - ask: how many invoices have had nothing paid against them
    sql: SELECT COUNT(*) FROM invoices WHERE "Invoice No" NOT IN (SELECT "Invoice No" FROM payments)
  - ask: and what do they add up to?
    sql: SELECT SUM(Total) FROM invoices WHERE "Invoice No" NOT IN (SELECT "Invoice No" FROM payments)
- - ask: Which client owes us the most?
    sql: SELECT c."Client Name" FROM clients c JOIN invoices i ON i.Account = c.Account LEFT JOIN (SELECT "Invoice No", SUM(Amount) AS paid FROM payments GROUP BY "Invoice No") p ON p."Invoice No" = i."Invoice No" GROUP BY c."Client Name" ORDER BY SUM(i.Total - COALESCE(p.paid, 0)) DESC LIMIT 1
- - ask: Money received by cheque
    sql: SELECT SUM(Amount) FROM payments WHERE Method = 'Cheque'
- - ask: What have we billed each sector?
    sql: SELECT c.Sector, SUM(i.Total) AS billed FROM invoices i JOIN clients c ON c.Account = i.Account GROUP BY c.Sector ORDER BY billed DESC
  - ask: put what they've paid next to it
    sql: SELECT c.Sector, SUM(i.Total) AS billed, SUM(p.paid) AS paid FROM invoices i JOIN clients c ON c.Account = i.Account LEFT JOIN (SELECT "Invoice No", SUM(Amount) AS paid FROM payments GROUP BY "Invoice No") p ON p."Invoice No" = i."Invoice No" GROUP BY c.Sector ORDER BY billed DESC
- - ask: What percent of payments arrive late?
    sql: SELECT 100 * AVG((p.Received > i.Due)::INT) FROM payments p JOIN invoices i ON i."Invoice No" = p."Invoice No"
- - ask: On average, how many days after the invoice does a payment come in?
    sql: SELECT AVG(date_diff('day', i.Issued, p.Received)) FROM payments p JOIN invoices i ON i."Invoice No" = p."Invoice No"
- - ask: Who got the single biggest invoice?
    sql: SELECT c."Client Name" FROM invoices i JOIN clients c ON c.Account = i.Account ORDER BY i.Total DESC LIMIT 1
- - ask: Count the invoices that are settled in full.
    sql: SELECT COUNT(*) FROM invoices i JOIN (SELECT "Invoice No", SUM(Amount) AS paid FROM payments GROUP BY "Invoice No") p ON p."Invoice No" = i."Invoice No" WHERE p.paid >= i.Total
- - ask: any clients we've never billed?
    sql: SELECT COUNT(*) > 0 FROM clients WHERE Account NOT IN (SELECT Account FROM invoices)
  - ask: who
    sql: SELECT "Client Name" FROM clients WHERE Account NOT IN (SELECT Account FROM invoices)
- - ask: Which jobs were printed in colour?
    say: The workbook covers clients, invoices and payments, with nothing on what was printed, so I can't tell.
- - ask: When is invoice 2040 due?
    sql: SELECT Due FROM invoices WHERE "Invoice No" = 2040
- - ask: How much have charities paid us by card?
    sql: SELECT SUM(p.Amount) FROM payments p JOIN invoices i ON i."Invoice No" = p."Invoice No" JOIN clients c ON c.Account = i.Account WHERE c.Sector = 'Charity' AND p.Method = 'Card'
- - ask: Clients who've paid by BACS but never by cheque
    sql: SELECT c."Client Name" FROM clients c JOIN invoices i ON i.Account = c.Account JOIN payments p ON p."Invoice No" = i."Invoice No" GROUP BY c."Client Name" HAVING bool_or(p.Method = 'BACS') AND NOT bool_or(p.Method = 'Cheque')
- - ask: How many invoices are bigger than the average one?
    sql: SELECT COUNT(*) FROM invoices WHERE Total > (SELECT AVG(Total) FROM invoices)
- - ask: Have we ever raised an invoice that on its own went over the client's credit limit?
    sql: SELECT COUNT(*) > 0 FROM invoices i JOIN clients c ON c.Account = i.Account WHERE i.Total > c."Credit Limit"
- - ask: number of invoices for each client, including those with none
    sql: SELECT c."Client Name", COUNT(i."Invoice No") AS invoices FROM clients c LEFT JOIN invoices i ON i.Account = c.Account GROUP BY c."Client Name" ORDER BY invoices DESC
- - ask: Show me the payments for the bills we sent out in August
    sql: SELECT p.* FROM payments p JOIN invoices i ON i."Invoice No" = p."Invoice No" WHERE month(i.Issued) = 8
- - ask: Combined credit limit of everyone we invoiced in May?
    sql: SELECT SUM("Credit Limit") FROM clients WHERE Account IN (SELECT Account FROM invoices WHERE month(Issued) = 5)
