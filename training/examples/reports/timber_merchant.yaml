files:
  accounts.csv:
    rows: 18
    columns:
      acct_no: serial(501)
      name: fake('company')
      trade: pick('Joiner', 'Builder', 'Roofer', 'Landscaper')
  boards.csv:
    columns:
      code: serial(1, 'B{:02}')
      name: [Oak plank, Pine stud, Larch cladding, Birch ply, Cedar shingle, Ash beam, Spruce batten]
      price: [38.5, 4.2, 11.9, 46, 7.4, 62, 2.1]
  dockets.csv:
    rows: 600
    columns:
      issued: dates('2024-01-03', '2025-12-19')
      account: key('accounts.csv', 'acct_no')
      board_code: key('boards.csv', 'code', 1)
      qty: ints(2, 60)
      discount: pick(0, 0.05, 0.1, weights=[5, 2, 1])
      status: pick('collected', 'delivered', 'void', weights=[6, 6, 1])
conversations:
- - ask: Sales per year after discounts
    sql: SELECT year(d.issued) AS year, SUM(d.qty * b.price * (1 - d.discount)) AS sales FROM dockets d JOIN boards b ON b.code = d.board_code GROUP BY year ORDER BY year
  - ask: void dockets must not be in there
    sql: SELECT year(d.issued) AS year, SUM(d.qty * b.price * (1 - d.discount)) AS sales FROM dockets d JOIN boards b ON b.code = d.board_code WHERE d.status <> 'void' GROUP BY year ORDER BY year
  - ask: how much is that up or down in percent?
    sql: SELECT 100 * (SUM(d.qty * b.price * (1 - d.discount)) FILTER (year(d.issued) = 2025) / SUM(d.qty * b.price * (1 - d.discount)) FILTER (year(d.issued) = 2024) - 1) AS change_pct FROM dockets d JOIN boards b ON b.code = d.board_code WHERE d.status <> 'void'
  - ask: Five best customers of 2025, same rules
    sql: SELECT a.name, SUM(d.qty * b.price * (1 - d.discount)) AS sales FROM dockets d JOIN boards b ON b.code = d.board_code JOIN accounts a ON a.acct_no = d.account WHERE d.status <> 'void' AND year(d.issued) = 2025 GROUP BY a.name ORDER BY sales DESC LIMIT 5
  - ask: save that as best_customers.csv
    python: answer.to_csv('best_customers.csv', index=False)
- - ask: Bar chart of how many pieces of each board went out
    python: |
      data = sql("""SELECT b.name, SUM(d.qty) AS pieces FROM dockets d JOIN boards b ON b.code = d.board_code GROUP BY b.name ORDER BY pieces DESC""")
      data.plot.bar(x='name', y='pieces', title='Pieces by board', xlabel='Board', ylabel='Pieces', legend=False)
  - ask: show money instead, net of discount
    python: |
      data = sql("""SELECT b.name, SUM(d.qty * b.price * (1 - d.discount)) AS sales FROM dockets d JOIN boards b ON b.code = d.board_code GROUP BY b.name ORDER BY sales DESC""")
      data.plot.bar(x='name', y='sales', title='Sales by board', xlabel='Board', ylabel='Sales', legend=False)
  - ask: turn it on its side
    python: |
      data = sql("""SELECT b.name, SUM(d.qty * b.price * (1 - d.discount)) AS sales FROM dockets d JOIN boards b ON b.code = d.board_code GROUP BY b.name ORDER BY sales DESC""")
      data.sort_values('sales').plot.barh(x='name', y='sales', title='Sales by board', xlabel='Sales', ylabel='Board', legend=False)
  - ask: with the amounts at the end of the bars
    python: |
      data = sql("""SELECT b.name, SUM(d.qty * b.price * (1 - d.discount)) AS sales FROM dockets d JOIN boards b ON b.code = d.board_code GROUP BY b.name ORDER BY sales DESC""")
      ax = data.sort_values('sales').plot.barh(x='name', y='sales', title='Sales by board', xlabel='Sales', ylabel='Board', legend=False)
      ax.bar_label(ax.containers[0], fmt='%.0f')
- - ask: Which accounts have never bought anything?
    sql: SELECT a.name FROM accounts a LEFT JOIN dockets d ON d.account = a.acct_no WHERE d.account IS NULL
  - ask: Number of dockets, trades down the side and status across
    python: |
      data = sql("""SELECT a.trade, d.status, COUNT(*) AS dockets FROM dockets d JOIN accounts a ON a.acct_no = d.account GROUP BY a.trade, d.status""")
      answer = data.pivot(index='trade', columns='status', values='dockets')
  - ask: just 2025
    python: |
      data = sql("""SELECT a.trade, d.status, COUNT(*) AS dockets FROM dockets d JOIN accounts a ON a.acct_no = d.account WHERE year(d.issued) = 2025 GROUP BY a.trade, d.status""")
      answer = data.pivot(index='trade', columns='status', values='dockets')
  - ask: into Excel pls
    python: |
      save_workbook('dockets_by_trade_2025.xlsx', {'Dockets by trade': answer})
