files:
  gl_export.csv:
    rows: 800
    columns:
      JRNL_ID: serial(70001)
      POST_DT: dates('2023-01-01', '2024-12-31')
      ACCT_NAME: pick('Product sales', 'Service fees', 'Wages', 'Rent', 'Advertising', 'Utilities', weights=[5, 3, 3, 1, 2, 1])
      ACCT_TYPE: >-
        df.ACCT_NAME.isin(['Product sales', 'Service fees']).map({True: 'Revenue', False: 'Expense'})
      CC: pick('OPS', 'MKT', 'ADM', 'R&D')
      DR: skewed(1400).where(df.ACCT_TYPE == 'Expense', 0)
      CR: skewed(1600).where(df.ACCT_TYPE == 'Revenue', 0)
      POSTED_BY: pick('akhan', 'lmoreau', 'tberg')
conversations:
- - ask: Net profit for 2024
    sql: SELECT SUM(CR - DR) FROM df WHERE year(POST_DT) = 2024
  - ask: As a percentage of revenue?
    sql: SELECT 100 * SUM(CR - DR) / SUM(CR - DR) FILTER (ACCT_TYPE = 'Revenue') FROM df WHERE year(POST_DT) = 2024
- - ask: Do the debits and credits balance?
    sql: SELECT ABS(SUM(DR) - SUM(CR)) < 0.005 FROM df
- - ask: Which cost centre incurred the greatest expenditure?
    sql: SELECT CC FROM df WHERE ACCT_TYPE = 'Expense' GROUP BY CC ORDER BY SUM(DR) DESC LIMIT 1
- - ask: Please provide total debits and credits for each account.
    sql: SELECT ACCT_NAME, SUM(DR) AS debits, SUM(CR) AS credits FROM df GROUP BY ACCT_NAME ORDER BY ACCT_NAME
- - ask: payroll costs, marketing, 2023
    sql: SELECT SUM(DR) FROM df WHERE ACCT_NAME = 'Wages' AND CC = 'MKT' AND year(POST_DT) = 2023
  - ask: same for operations
    sql: SELECT SUM(DR) FROM df WHERE ACCT_NAME = 'Wages' AND CC = 'OPS' AND year(POST_DT) = 2023
- - ask: By what percent did income change from 2023 to 2024?
    sql: SELECT 100 * (SUM(CR) FILTER (year(POST_DT) = 2024) / SUM(CR) FILTER (year(POST_DT) = 2023) - 1) FROM df WHERE ACCT_TYPE = 'Revenue'
- - ask: Were any journals posted on a Sunday?
    sql: SELECT COUNT(*) > 0 FROM df WHERE dayname(POST_DT) = 'Sunday'
  - ask: Who posted most of them?
    sql: SELECT POSTED_BY FROM df WHERE dayname(POST_DT) = 'Sunday' GROUP BY POSTED_BY ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Journal IDs of the five largest debits
    sql: SELECT JRNL_ID FROM df ORDER BY DR DESC LIMIT 5
- - ask: How many months closed in the red?
    sql: SELECT COUNT(*) FROM (SELECT strftime(POST_DT, '%Y-%m') FROM df GROUP BY 1 HAVING SUM(DR) > SUM(CR))
- - ask: What did we pay in corporation tax?
    say: The ledger has no tax account. Its expenses are wages, advertising, utilities and rent.
- - ask: Each expense account's share of total expenses
    sql: SELECT ACCT_NAME, SUM(DR) / SUM(SUM(DR)) OVER () AS share FROM df WHERE ACCT_TYPE = 'Expense' GROUP BY ACCT_NAME ORDER BY share DESC
- - ask: ratio of product income to fee income
    sql: SELECT SUM(CR) FILTER (ACCT_NAME = 'Product sales') / SUM(CR) FILTER (ACCT_NAME = 'Service fees') FROM df
- - ask: Was the last quarter of 2023 profitable?
    sql: SELECT SUM(CR) > SUM(DR) FROM df WHERE year(POST_DT) = 2023 AND quarter(POST_DT) = 4
- - ask: number of entries keyed by lmoreau
    sql: SELECT COUNT(*) FROM df WHERE POSTED_BY = 'lmoreau'
- - ask: Are the journal numbers all unique?
    sql: SELECT COUNT(DISTINCT JRNL_ID) = COUNT(*) FROM df
- - ask: I need the profit for every quarter, oldest first
    sql: SELECT year(POST_DT) AS year, quarter(POST_DT) AS quarter, SUM(CR - DR) AS profit FROM df GROUP BY 1, 2 ORDER BY 1, 2
- - ask: What was the median advertising posting?
    sql: SELECT MEDIAN(DR) FROM df WHERE ACCT_NAME = 'Advertising'
