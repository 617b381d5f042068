files:
  VENDORS.csv:
    columns:
      VEND_ID: serial(300)
      VEND_NAME: [Apex Cleaning, Bolt Couriers, Crane Legal, Dune Telecom, Elm Catering, Flux Energy, Grove Print, Haven Insurance, Iris Software, ZZ TEST VENDOR]
      TERMS_DAYS: [30, 14, 30, 30, 7, 14, 60, 30, 45, 30]
  AP_LEDGER.csv:
    rows: 380
    columns:
      INV_REF: serial(9000, 'INV{}')
      VEND_ID: pick(300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 399, weights=[9, 9, 4, 7, 9, 6, 6, 3, 7, 1, 1])
      INV_DT: dates('2025-01-03', '2025-11-28')
      CCY: pick('EUR', 'eur', 'USD', weights=[14, 1, 3])
      AMT: skewed(640)
      PAID_DT: (df.INV_DT + pd.to_timedelta(ints(4, 50), unit='D')).mask(chance(0.15))
      PO_NO: gaps(serial(1, 'PO-{:04}'), 0.2)
    then: |
      df = pd.concat([df, df.iloc[[30, 111, 245, 300]].assign(INV_REF=lambda d: d.INV_REF + 'A')]).sort_values('INV_DT')
conversations:
- - ask: Have we been billed twice for anything? List the suspects.
    sql: |
      -- Assuming a double bill has the same vendor, date and amount
      SELECT * FROM ap_ledger QUALIFY COUNT(*) OVER (PARTITION BY VEND_ID, INV_DT, AMT) > 1 ORDER BY INV_DT, INV_REF
  - ask: keep a copy of that for the auditor
    python: save_workbook('suspected_double_bills.xlsx', answer)
  - ask: then remove the ones ending in A from the ledger
    python: ap_ledger = ap_ledger[~ap_ledger['INV_REF'].str.endswith('A')]
    say: I removed the 4 invoices ending in A, which leaves 380.
  - ask: how many are unpaid now
    sql: SELECT COUNT(*) FROM ap_ledger WHERE PAID_DT IS NULL
  - ask: and have no purchase order either
    sql: SELECT COUNT(*) FROM ap_ledger WHERE PAID_DT IS NULL AND PO_NO IS NULL
- - ask: invoices whose supplier isn't on the vendor list
    sql: SELECT INV_REF FROM ap_ledger WHERE VEND_ID NOT IN (SELECT VEND_ID FROM vendors)
  - ask: drop them, and the test vendor with all its invoices
    python: |
      vendors = vendors[vendors['VEND_NAME'] != 'ZZ TEST VENDOR']
      ap_ledger = ap_ledger[ap_ledger['VEND_ID'].isin(vendors['VEND_ID'])]
    say: I removed the test vendor, its invoices and those with no known vendor. The ledger now has 377 rows.
  - ask: convert everything to euros
    say: The files have no exchange rate. How many euros should I use for one dollar?
  - ask: use 0.92
    python: ap_ledger['AMT_EUR'] = ap_ledger['AMT'] * np.where(ap_ledger['CCY'] == 'USD', 0.92, 1)
    say: I added AMT_EUR, with dollar invoices converted at 0.92.
  - ask: chart spend per supplier
    python: |
      data = sql('SELECT v.VEND_NAME, SUM(a.AMT_EUR) AS spend FROM ap_ledger a JOIN vendors v ON v.VEND_ID = a.VEND_ID GROUP BY v.VEND_NAME ORDER BY spend')
      data.plot.barh(x='VEND_NAME', y='spend', legend=False, title='Spend by supplier', xlabel='Spend (EUR)', ylabel='Supplier')
  - ask: top 4 only
    python: |
      data = sql('SELECT v.VEND_NAME, SUM(a.AMT_EUR) AS spend FROM ap_ledger a JOIN vendors v ON v.VEND_ID = a.VEND_ID GROUP BY v.VEND_NAME ORDER BY spend')
      data.tail(4).plot.barh(x='VEND_NAME', y='spend', legend=False, title='Top 4 suppliers by spend', xlabel='Spend (EUR)', ylabel='Supplier')
- - ask: What percent of paid invoices did we pay late?
    sql: SELECT 100 * AVG((date_diff('day', a.INV_DT, a.PAID_DT) > v.TERMS_DAYS)::INT) FROM ap_ledger a JOIN vendors v ON v.VEND_ID = a.VEND_ID WHERE a.PAID_DT IS NOT NULL
  - ask: what counts as late there?
    say: An invoice is late when the days from its date to its payment exceed that vendor's payment terms. Unpaid invoices are left out.
  - ask: who gets it worst
    sql: SELECT v.VEND_NAME FROM ap_ledger a JOIN vendors v ON v.VEND_ID = a.VEND_ID WHERE a.PAID_DT IS NOT NULL GROUP BY v.VEND_NAME ORDER BY AVG((date_diff('day', a.INV_DT, a.PAID_DT) > v.TERMS_DAYS)::INT) DESC LIMIT 1
  - ask: a real supplier, obviously
    sql: SELECT v.VEND_NAME FROM ap_ledger a JOIN vendors v ON v.VEND_ID = a.VEND_ID WHERE a.PAID_DT IS NOT NULL AND v.VEND_NAME <> 'ZZ TEST VENDOR' GROUP BY v.VEND_NAME ORDER BY AVG((date_diff('day', a.INV_DT, a.PAID_DT) > v.TERMS_DAYS)::INT) DESC LIMIT 1
  - ask: Add a due date to every invoice
    python: |
      terms = ap_ledger['VEND_ID'].map(vendors.set_index('VEND_ID')['TERMS_DAYS'])
      ap_ledger['DUE_DT'] = ap_ledger['INV_DT'] + pd.to_timedelta(terms, unit='D')
    say: I added DUE_DT, which is the invoice date plus the vendor's terms.
  - ask: export what's unpaid, oldest due first
    python: ap_ledger[ap_ledger['PAID_DT'].isna()].sort_values('DUE_DT').to_csv('unpaid_invoices.csv', index=False)
- - ask: uppercase the currency codes
    python: ap_ledger['CCY'] = ap_ledger['CCY'].str.upper()
    say: I changed 25 currency codes to upper case.
  - ask: months down, currencies across, summed
    python: answer = ap_ledger.pivot_table(index=ap_ledger['INV_DT'].dt.strftime('%Y-%m'), columns='CCY', values='AMT', aggfunc='sum', fill_value=0)
  - ask: lines
    python: answer.plot(title='Invoiced by month and currency', xlabel='Month', ylabel='Amount')
  - ask: Could you file that table as by_currency.csv
    python: answer.to_csv('by_currency.csv')
  - ask: Much appreciated.
    say: My pleasure.
