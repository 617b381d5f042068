files:
  CUSTOMERS.csv:
    rows: 120
    columns:
      ACC: serial(1, 'A{:03}')
      NAME: fake('name', 'en_GB').where(df.index >= 14, fake('last_name', 'en_GB') + ' Lettings')
      KIND: np.where(df.index < 14, 'AGENT', 'HOME')
      TERMS_DAYS: np.where(df.KIND == 'AGENT', 30, 14)
  QUOTES.csv:
    rows: 420
    columns:
      Q_NO: serial(1, 'Q{:04}')
      ACC: pd.Series(1 + rng.random(n) ** 1.8 * 120).astype(int).map('A{:03}'.format)
      SENT: dates('2025-01-02', '2025-11-20')
      JOB: pick('Boiler swap', 'Service', 'Leak', 'Bathroom', 'Radiators', weights=[2, 5, 5, 1, 2])
      LABOUR: (df.JOB.map({'Boiler swap':800, 'Service':80, 'Leak':120, 'Bathroom':2400, 'Radiators':380}) * reals(0.8, 1.3)).round()
      MATERIALS: (df.JOB.map({'Boiler swap':1400, 'Service':12, 'Leak':35, 'Bathroom':2100, 'Radiators':420}) * reals(0.8, 1.3)).round()
      DAYS_TO_QUOTE: ints(0, 9)
      RESULT: chance(0.85 - 0.06 * df.DAYS_TO_QUOTE, 'WON', 'LOST').mask((df.SENT > '2025-11-01') & chance(0.6), 'OPEN')
  INVOICES.csv:
    then: |
      won = tables['QUOTES.csv'].query("RESULT == 'WON'").sample(frac=0.97, random_state=1).sort_values('SENT').reset_index(drop=True)
      df = pd.DataFrame({'INV': won.index + 501, 'Q_NO': won.Q_NO, 'RAISED': won.SENT + pd.to_timedelta(rng.integers(3, 11, len(won)), 'D'), 'NET': won.LABOUR + won.MATERIALS})
      df['VAT'] = (df.NET * 0.2).round(2)
      wait = np.where(won.ACC <= 'A014', 46, 9) * rng.lognormal(0, 0.4, len(won))
      df['PAID'] = df.RAISED + pd.to_timedelta(wait.round(), 'D')
      df['PAID'] = df.PAID.where((df.PAID <= '2025-11-30') & (rng.random(len(won)) > 0.04))
conversations:
- - ask: how much am i owed
    sql: |
      -- Assuming this is unpaid invoices, including VAT
      SELECT SUM(NET + VAT) FROM invoices WHERE PAID IS NULL
  - ask: how much of thats actually late. today is 30 nov 2025
    slip: SELECT SUM(i.NET + i.VAT) FROM invoices i JOIN customers c ON c.ACC = i.ACC WHERE i.PAID IS NULL AND date_diff('day', i.RAISED, DATE '2025-11-30') > c.TERMS_DAYS
    sql: SELECT SUM(i.NET + i.VAT) FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO JOIN customers c ON c.ACC = q.ACC WHERE i.PAID IS NULL AND date_diff('day', i.RAISED, DATE '2025-11-30') > c.TERMS_DAYS
  - ask: who do i ring first
    sql: |
      -- Assuming the largest overdue amounts come first
      SELECT c.NAME, SUM(i.NET + i.VAT) AS overdue FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO JOIN customers c ON c.ACC = q.ACC WHERE i.PAID IS NULL AND date_diff('day', i.RAISED, DATE '2025-11-30') > c.TERMS_DAYS GROUP BY c.ACC, c.NAME ORDER BY overdue DESC LIMIT 5
  - ask: do the 30/60/90 thing the accountant does
    sql: |
      -- Assuming age counts from the invoice date
      WITH unpaid AS (SELECT NET + VAT AS amount, date_diff('day', RAISED, DATE '2025-11-30') AS age FROM invoices WHERE PAID IS NULL)
      SELECT CASE WHEN age <= 30 THEN '0-30' WHEN age <= 60 THEN '31-60' WHEN age <= 90 THEN '61-90' ELSE 'over 90' END AS days_old, SUM(amount) AS owed FROM unpaid GROUP BY days_old ORDER BY MIN(age)
  - ask: send it to him
    say: I can't send email, but I can save it as a spreadsheet for you to attach.
  - ask: do that
    python: save_workbook('aged_debts.xlsx', answer)
- - ask: How many of the jobs I price do I end up getting, as a percentage?
    sql: |
      -- Assuming quotes that are still open don't count yet
      SELECT 100 * AVG((RESULT = 'WON')::INT) FROM quotes WHERE RESULT <> 'OPEN'
  - ask: Why am I losing the rest?
    python: |
      decided = quotes[quotes['RESULT'] != 'OPEN']
      decided = decided.assign(won=decided['RESULT'] == 'WON', price=decided['LABOUR'] + decided['MATERIALS'])
      print(regress(decided, 'won', ['DAYS_TO_QUOTE', 'price', 'JOB']))
    say: >-
      Slow quotes are the one clear factor: each extra day before you send one lowers your chance of winning it. Price and the kind of job make no clear difference.
  - ask: In plain numbers? Say within 2 days against slower.
    python: print(compare_groups(decided.assign(speed=np.where(decided['DAYS_TO_QUOTE'] <= 2, 'within 2 days', 'slower')), 'won', 'speed'))
    say: You win 78.1% of the quotes sent within 2 days, and only 56.7% of the slower ones.
  - ask: Graph it so I can pin it up in the van
    python: (100 * decided.groupby('DAYS_TO_QUOTE')['won'].mean()).plot.bar(rot=0, title='Quotes won, by days taken to send', xlabel='Days to send the quote', ylabel='Won (%)')
  - ask: Am I dearer than the other firms round here?
    say: The files hold only your own prices, so I can't compare you with other firms.
- - ask: Are the letting people slower to pay than normal customers or am I imagining it
    python: |
      paid = sql("SELECT c.KIND, date_diff('day', i.RAISED, i.PAID) AS days FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO JOIN customers c ON c.ACC = q.ACC WHERE i.PAID IS NOT NULL")
      print(compare_groups(paid, 'days', 'KIND'))
    say: You're not imagining it. Letting agents take about 51 days to pay, against about 10 for householders.
  - ask: What slice of my turnover are they
    sql: SELECT 100 * SUM(i.NET) FILTER (c.KIND = 'AGENT') / SUM(i.NET) FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO JOIN customers c ON c.ACC = q.ACC
  - ask: Biggest one of them?
    sql: SELECT c.NAME FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO JOIN customers c ON c.ACC = q.ACC WHERE c.KIND = 'AGENT' GROUP BY c.ACC, c.NAME ORDER BY SUM(i.NET) DESC LIMIT 1
- - ask: what have i forgot to bill
    sql: SELECT q.Q_NO, c.NAME, q.JOB, q.LABOUR + q.MATERIALS AS quoted FROM quotes q JOIN customers c ON c.ACC = q.ACC WHERE q.RESULT = 'WON' AND q.Q_NO NOT IN (SELECT Q_NO FROM invoices)
  - ask: total with 20% vat on
    python: answer = round(answer['quoted'].sum() * 1.2, 2)
  - ask: and have i billed anything twice
    sql: SELECT COUNT(*) > COUNT(DISTINCT Q_NO) FROM invoices
  - ask: list any bills for jobs i didnt get
    sql: SELECT i.INV FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO WHERE q.RESULT <> 'WON'
    say: There are none. Every invoice belongs to a quote that you won.
- - ask: VAT I charged July to September please
    sql: SELECT SUM(VAT) FROM invoices WHERE RAISED BETWEEN '2025-07-01' AND '2025-09-30'
  - ask: I'm on cash accounting, so go by when the money came in
    sql: SELECT SUM(VAT) FROM invoices WHERE PAID BETWEEN '2025-07-01' AND '2025-09-30'
  - ask: How much can I claim back?
    say: That depends on the VAT on your own purchases, and these files have only what you quoted and billed. I'd need your supplier invoices.
- - ask: Was Q3 better or worse than Q2, and down to what?
    python: |
      billed = sql('SELECT i.RAISED, i.NET, q.JOB FROM invoices i JOIN quotes q ON q.Q_NO = i.Q_NO')
      print(explain_change(billed, 'NET', 'RAISED', '2025Q3', by='JOB'))
    say: Better. You billed 68,841 before VAT, up 14% from 60,394. Bathrooms made 6,900 of the 8,447 rise, while boiler swaps fell by 2,686.
  - ask: What's still out there waiting for a yes or no, in money?
    sql: SELECT SUM(LABOUR + MATERIALS) FROM quotes WHERE RESULT = 'OPEN'
  - ask: Realistically?
    sql: |
      -- Assuming open quotes are won at the same rate as past ones
      SELECT SUM(LABOUR + MATERIALS) * (SELECT AVG((RESULT = 'WON')::INT) FROM quotes WHERE RESULT <> 'OPEN') FROM quotes WHERE RESULT = 'OPEN'
  - ask: Any of them from before 10 Nov aren't coming back, mark them lost
    python: quotes.loc[(quotes['RESULT'] == 'OPEN') & (quotes['SENT'] < '2025-11-10'), 'RESULT'] = 'LOST'
    say: The open quotes sent before 10 November are now marked LOST.
  - ask: How many does that leave
    sql: SELECT COUNT(*) FROM quotes WHERE RESULT = 'OPEN'
