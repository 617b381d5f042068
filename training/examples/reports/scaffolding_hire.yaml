files:
  hire.xlsx/Kit:
    columns:
      Ref: serial(1, 'K{}')
      Item: [Tower, Stair unit, Hoist, Edge guard, Chute, Loading bay, Roof sheet]
      DayRate: [18, 12.5, 42, 6, 9.5, 27, 15]
  hire.xlsx/Contractors:
    rows: 14
    columns:
      Ref: serial(200)
      Firm: fake('last_name') + ' Construction'
      Disc: pick(0, 0.1, 0.15)
  hire.xlsx/Yards:
    columns:
      YardNo: serial()
      Town: [Leeds, Hull, York]
  hire.xlsx/Hires:
    rows: 420
    columns:
      OutDate: dates('2024-01-08', '2025-12-12')
      KitRef: key('hire.xlsx/Kit', 'Ref')
      HiredBy: key('hire.xlsx/Contractors', 'Ref')
      Yard: key('hire.xlsx/Yards', 'YardNo', 1)
      Days: ints(2, 45)
      WrittenOff: chance(0.07, 'yes', 'no')
conversations:
- - ask: hire income by yard befor discount
    sql: SELECT y.Town, SUM(h.Days * k.DayRate) AS income FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN yards y ON y.YardNo = h.Yard GROUP BY y.Town ORDER BY income DESC
  - ask: now after
    sql: SELECT y.Town, SUM(h.Days * k.DayRate * (1 - c.Disc)) AS income FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN yards y ON y.YardNo = h.Yard JOIN contractors c ON c.Ref = h.HiredBy GROUP BY y.Town ORDER BY income DESC
  - ask: take out whats been written off
    sql: SELECT y.Town, SUM(h.Days * k.DayRate * (1 - c.Disc)) AS income FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN yards y ON y.YardNo = h.Yard JOIN contractors c ON c.Ref = h.HiredBy WHERE h.WrittenOff = 'no' GROUP BY y.Town ORDER BY income DESC
  - ask: trend by quarter, a line per yard
    python: |
      data = sql("""SELECT date_trunc('quarter', h.OutDate) AS quarter, y.Town, SUM(h.Days * k.DayRate * (1 - c.Disc)) AS income FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN yards y ON y.YardNo = h.Yard JOIN contractors c ON c.Ref = h.HiredBy WHERE h.WrittenOff = 'no' GROUP BY quarter, y.Town""")
      data.pivot(index='quarter', columns='Town', values='income').plot.line(title='Quarterly hire income by yard', xlabel='Quarter', ylabel='Income after discount')
  - ask: only leeds and hull
    python: |
      data = sql("""SELECT date_trunc('quarter', h.OutDate) AS quarter, y.Town, SUM(h.Days * k.DayRate * (1 - c.Disc)) AS income FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN yards y ON y.YardNo = h.Yard JOIN contractors c ON c.Ref = h.HiredBy WHERE h.WrittenOff = 'no' AND y.Town IN ('Leeds', 'Hull') GROUP BY quarter, y.Town""")
      data.pivot(index='quarter', columns='Town', values='income').plot.line(title='Quarterly hire income by yard', xlabel='Quarter', ylabel='Income after discount')
  - ask: add dots on the points
    python: |
      data = sql("""SELECT date_trunc('quarter', h.OutDate) AS quarter, y.Town, SUM(h.Days * k.DayRate * (1 - c.Disc)) AS income FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN yards y ON y.YardNo = h.Yard JOIN contractors c ON c.Ref = h.HiredBy WHERE h.WrittenOff = 'no' AND y.Town IN ('Leeds', 'Hull') GROUP BY quarter, y.Town""")
      data.pivot(index='quarter', columns='Town', values='income').plot.line(marker='o', title='Quarterly hire income by yard', xlabel='Quarter', ylabel='Income after discount')
- - ask: How much did the discounts cost us in 2025?
    sql: SELECT SUM(h.Days * k.DayRate * c.Disc) AS discount FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN contractors c ON c.Ref = h.HiredBy WHERE year(h.OutDate) = 2025
  - ask: Who got the most? Top 4 with figures
    sql: SELECT c.Firm, SUM(h.Days * k.DayRate * c.Disc) AS discount FROM hires h JOIN kit k ON k.Ref = h.KitRef JOIN contractors c ON c.Ref = h.HiredBy WHERE year(h.OutDate) = 2025 GROUP BY c.Firm ORDER BY discount DESC LIMIT 4
  - ask: Write that to a file
    python: answer.to_csv('top_discounts_2025.csv', index=False)
- - ask: Kit that's never gone out
    sql: SELECT k.Item FROM kit k LEFT JOIN hires h ON h.KitRef = k.Ref WHERE h.KitRef IS NULL
  - ask: Days on hire per item, including those at zero
    sql: SELECT k.Item, COALESCE(SUM(h.Days), 0) AS days FROM kit k LEFT JOIN hires h ON h.KitRef = k.Ref GROUP BY k.Item ORDER BY days DESC
  - ask: Column chart
    python: answer.plot.bar(x='Item', y='days', title='Days on hire by item', xlabel='Item', ylabel='Days', legend=False)
  - ask: Numbers on top of the columns
    python: |
      ax = answer.plot.bar(x='Item', y='days', title='Days on hire by item', xlabel='Item', ylabel='Days', legend=False)
      ax.bar_label(ax.containers[0], fmt='%.0f')
