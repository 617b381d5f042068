files:
  currencies.json:
    columns:
      iso: [KES, INR, PHP, PEN]
      currency: [Kenyan shilling, Indian rupee, Philippine peso, Peruvian sol]
      usdPerUnit: [0.0077, 0.012, 0.0175, 0.27]
  partners.csv:
    rows: 14
    columns:
      partnerNo: serial(1, 'P{:02}')
      orgName: fake('last_name') + ' Trust'
      theme: pick('Water', 'Health', 'Schools', 'Shelter')
  payouts.csv:
    rows: 320
    columns:
      sentOn: dates('2023-01-10', '2025-12-15')
      recipient: key('partners.csv', 'partnerNo')
      ccy: key('currencies.json', 'iso', 1)
      localAmount: (skewed(4000) / df.ccy.map(tables['currencies.json'].set_index('iso').usdPerUnit)).round(-2).astype(int)
      stage: pick('settled', 'pending', 'reversed', weights=[12, 2, 1])
conversations:
- - ask: What have we paid out in dollars, all told?
    sql: SELECT SUM(p.localAmount * c.usdPerUnit) AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy
  - ask: that includes reversed and pending ones doesn't it? settled only
    sql: SELECT SUM(p.localAmount * c.usdPerUnit) AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy WHERE p.stage = 'settled'
  - ask: year by year
    sql: SELECT year(p.sentOn) AS year, SUM(p.localAmount * c.usdPerUnit) AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy WHERE p.stage = 'settled' GROUP BY year ORDER BY year
  - ask: and broken down by theme, years across the top
    python: |
      data = sql("""SELECT o.theme, year(p.sentOn) AS year, SUM(p.localAmount * c.usdPerUnit) AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy JOIN partners o ON o.partnerNo = p.recipient WHERE p.stage = 'settled' GROUP BY o.theme, year""")
      answer = data.pivot(index='theme', columns='year', values='usd')
  - ask: save that as a csv for the trustees
    python: answer.to_csv('payouts_by_theme_and_year.csv')
- - ask: I want a pie of 2025 dollars by theme
    python: |
      data = sql("""SELECT o.theme, SUM(p.localAmount * c.usdPerUnit) AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy JOIN partners o ON o.partnerNo = p.recipient WHERE year(p.sentOn) = 2025 GROUP BY o.theme""")
      data.set_index('theme')['usd'].plot.pie(title='Payouts by theme, 2025', ylabel='', autopct='%.0f%%')
  - ask: change it to a bar chart, biggest first
    python: |
      data = sql("""SELECT o.theme, SUM(p.localAmount * c.usdPerUnit) AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy JOIN partners o ON o.partnerNo = p.recipient WHERE year(p.sentOn) = 2025 GROUP BY o.theme ORDER BY usd DESC""")
      data.plot.bar(x='theme', y='usd', title='Payouts by theme, 2025', xlabel='Theme', ylabel='USD', legend=False)
  - ask: number of payments instead
    python: |
      data = sql("""SELECT o.theme, COUNT(*) AS payments FROM payouts p JOIN partners o ON o.partnerNo = p.recipient WHERE year(p.sentOn) = 2025 GROUP BY o.theme ORDER BY payments DESC""")
      data.plot.bar(x='theme', y='payments', title='Payments by theme, 2025', xlabel='Theme', ylabel='Payments', legend=False)
  - ask: show the counts on it
    python: |
      data = sql("""SELECT o.theme, COUNT(*) AS payments FROM payouts p JOIN partners o ON o.partnerNo = p.recipient WHERE year(p.sentOn) = 2025 GROUP BY o.theme ORDER BY payments DESC""")
      ax = data.plot.bar(x='theme', y='payments', title='Payments by theme, 2025', xlabel='Theme', ylabel='Payments', legend=False)
      ax.bar_label(ax.containers[0], fmt='%.0f')
- - ask: "The 5 largest single payments in USD: who, when, how much"
    sql: SELECT o.orgName, p.sentOn, p.localAmount * c.usdPerUnit AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy JOIN partners o ON o.partnerNo = p.recipient ORDER BY usd DESC LIMIT 5
  - ask: among those still pending
    sql: SELECT o.orgName, p.sentOn, p.localAmount * c.usdPerUnit AS usd FROM payouts p JOIN currencies c ON c.iso = p.ccy JOIN partners o ON o.partnerNo = p.recipient WHERE p.stage = 'pending' ORDER BY usd DESC LIMIT 5
  - ask: How many partners have never been sent anything?
    slip: SELECT COUNT(*) FROM partners o LEFT JOIN payouts p ON p.partnerNo = o.partnerNo WHERE p.partnerNo IS NULL
    sql: SELECT COUNT(*) FROM partners o LEFT JOIN payouts p ON p.recipient = o.partnerNo WHERE p.recipient IS NULL
  - ask: names?
    sql: SELECT o.orgName FROM partners o LEFT JOIN payouts p ON p.recipient = o.partnerNo WHERE p.recipient IS NULL
