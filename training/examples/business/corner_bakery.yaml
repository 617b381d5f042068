files:
  menu.csv:
    columns:
      plu: serial(101)
      description: [Sourdough, Baguette, Croissant, Cinnamon bun, Sausage roll, Brownie, Flat white, Tea]
      dept: [Bread, Bread, Pastry, Pastry, Savoury, Cake, Drinks, Drinks]
      retail: [4.8, 2.4, 2.6, 3.2, 3.5, 3.0, 3.4, 2.2]
      ingredient_cost: [1.1, 0.5, 0.95, 0.8, 1.55, 1.05, 0.6, 0.15]
  till.csv:
    rows: 3200
    columns:
      rung_at: dates('2025-01-01', '2025-06-30') + pd.to_timedelta(pick(7, 8, 9, 10, 11, 12, 13, 14, 15, weights=[3, 8, 6, 4, 4, 7, 4, 2, 1]) * 60 + ints(0, 59), 'min')
      plu: pick(101, 102, 103, 104, 105, 106, 107, 108, weights=[5, 3, 4, 3, 3, 2, 6, 2])
      qty: pick(1, 2, 3, 4, weights=[6, 3, 1, 1])
      tender: pick('card', 'cash', weights=[4, 1])
      voided: chance(0.03, 'Y', 'N')
    then: df = df[~((df.plu == 107) & df.rung_at.between('2025-05-06', '2025-05-29'))].sort_values('rung_at')
  waste.csv:
    rows: 190
    columns:
      day: dates('2025-01-01', '2025-06-30')
      plu: pick(101, 102, 103, 104, 105, weights=[1, 2, 6, 1, 2])
      binned: ints(1, 5)
conversations:
- - ask: morning! how's the shop been doing?
    python: print(sql("SELECT strftime(t.rung_at, '%Y-%m') AS month, ROUND(SUM(t.qty * m.retail)) AS takings FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N' GROUP BY month ORDER BY month"))
    say: Morning! Trade is steady, at around 3,000 a month without voided sales. May was the weak spot at 2,606, and June bounced back to 3,085.
  - ask: what went wrong in may
    python: |
      sales = sql("SELECT t.rung_at, m.description, t.qty * m.retail AS takings FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N'")
      print(explain_change(sales, 'takings', 'rung_at', '2025-05', by='description'))
    say: Coffee. Flat white takings fell from 588 in April to 221 in May, which is more than the whole shop's drop of 321.
  - ask: oh that's when the machine packed in. show me coffee week by week
    python: |
      coffee = sales[sales['description'] == 'Flat white'].resample('W', on='rung_at')['takings'].sum()
      coffee.plot(title='Flat white takings by week', xlabel='Week', ylabel='Takings')
  - ask: start the side at zero and call it "Coffee machine breakdown"
    python: coffee.plot(title='Coffee machine breakdown', xlabel='Week', ylabel='Takings', ylim=(0, None))
  - ask: what did the repair cost us
    say: The files cover sales, ingredients and waste, but no repair bills, so I can't tell. I can estimate the coffee sales you missed, if that helps.
  - ask: yes go on
    python: |
      # Assuming May's coffee would have matched the average of the other months
      coffee_sales = sales[sales['description'] == 'Flat white']
      monthly = coffee_sales.groupby(coffee_sales['rung_at'].dt.month)['takings'].sum()
      answer = round(monthly.drop(5).mean() - monthly[5], 2)
- - ask: What have we taken altogether?
    sql: |
      -- Assuming voided sales don't count
      SELECT SUM(t.qty * m.retail) FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N'
  - ask: And what's left once the flour and butter and so on are paid for?
    sql: SELECT SUM(t.qty * (m.retail - m.ingredient_cost)) FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N'
  - ask: Take off what we threw away as well.
    sql: |
      -- Assuming waste is valued at its ingredient cost
      SELECT (SELECT SUM(t.qty * (m.retail - m.ingredient_cost)) FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N') - (SELECT SUM(w.binned * m.ingredient_cost) FROM waste w JOIN menu m ON m.plu = w.plu)
  - ask: So that's my profit?
    say: Not quite. It is sales less ingredients and waste. Wages, rent and power aren't in these files, and still have to come out of it.
- - ask: am i baking too much of anything
    python: |
      print(sql("""
          SELECT m.description, s.sold, w.binned, ROUND(100 * w.binned / (s.sold + w.binned), 1) AS binned_pct
          FROM menu m
          JOIN (SELECT plu, SUM(qty) AS sold FROM till WHERE voided = 'N' GROUP BY plu) s ON s.plu = m.plu
          JOIN (SELECT plu, SUM(binned) AS binned FROM waste GROUP BY plu) w ON w.plu = m.plu
          ORDER BY binned_pct DESC"""))
    say: Yes, croissants. You bin 28.8% of what you make, 297 so far. Baguettes are next at 18.7%, while sourdough wastes only 5.2%.
  - ask: whats that one costing me in the bin
    sql: SELECT SUM(w.binned * m.ingredient_cost) FROM waste w JOIN menu m ON m.plu = w.plu WHERE m.description = 'Croissant'
  - ask: no at what id have sold them for
    sql: SELECT SUM(w.binned * m.retail) FROM waste w JOIN menu m ON m.plu = w.plu WHERE m.description = 'Croissant'
- - ask: When's our rush?
    sql: |
      -- Assuming the rush is the hour with the most sales rung up
      SELECT hour(rung_at) AS hour FROM till WHERE voided = 'N' GROUP BY hour ORDER BY COUNT(*) DESC LIMIT 1
  - ask: Would I miss much if I shut at 3?
    python: |
      sales = sql("SELECT t.rung_at, t.qty * m.retail AS takings FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N'")
      late = sales.loc[sales['rung_at'].dt.hour >= 15, 'takings'].sum()
      print(f"from 15:00: {late:.0f}, {late / sales['takings'].sum():.1%} of takings")
    say: Not much. Sales from 15:00 onwards came to 438 over the six months, or 2.5% of your takings.
  - ask: Draw me the shape of the day
    python: |
      hourly = sales.groupby(sales['rung_at'].dt.hour)['takings'].sum()
      hourly.plot.bar(title='Takings by hour', xlabel='Hour of day', ylabel='Takings', rot=0)
  - ask: Make the last bar red
    python: hourly.plot.bar(color=['tab:blue'] * (len(hourly) - 1) + ['red'], title='Takings by hour', xlabel='Hour of day', ylabel='Takings', rot=0)
- - ask: how much of the money comes from drinks, percentage wise
    sql: |
      -- Assuming voided sales don't count
      SELECT 100 * SUM(t.qty * m.retail) FILTER (m.dept = 'Drinks') / SUM(t.qty * m.retail) FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N'
  - ask: do all the sections
    sql: SELECT m.dept, ROUND(100 * SUM(t.qty * m.retail) / SUM(SUM(t.qty * m.retail)) OVER (), 1) AS share_pct FROM till t JOIN menu m ON m.plu = t.plu WHERE t.voided = 'N' GROUP BY m.dept ORDER BY share_pct DESC
  - ask: pie pls
    python: answer.set_index('dept')['share_pct'].plot.pie(autopct='%1.0f%%', title='Share of takings by section', ylabel='')
  - ask: how does that compare with last summer
    say: The till only covers January to June 2025, so there is no last summer to compare with.
- - ask: Get rid of the cancelled rings, they're just mistakes
    python: till = till[till['voided'] == 'N']
    say: I removed the voided sales, which leaves 3,033 of the 3,137 rows.
  - ask: Now put the money for each line next to it
    python: till['line_total'] = till['qty'] * till['plu'].map(menu.set_index('plu')['retail'])
    say: Each sale now has a line_total, which is the quantity times the menu price.
  - ask: How much was notes and coins in June?
    sql: SELECT SUM(line_total) FROM till WHERE tender = 'cash' AND month(rung_at) = 6
  - ask: Do card people spend more?
    python: print(compare_groups(till, 'line_total', 'tender'))
    say: No. A card sale averages 5.74 and a cash sale 5.92, a gap that could easily be chance (p = 0.276).
  - ask: OK. Save the tidied one for my bookkeeper, she uses Excel
    python: save_workbook('till_clean.xlsx', till)
- - ask: if sourdough had been 40p dearer how much extra would I have made
    sql: |
      -- Assuming you would have sold just as many, and leaving out voided sales
      SELECT SUM(t.qty) * 0.40 FROM till t JOIN menu m ON m.plu = t.plu WHERE m.description = 'Sourdough' AND t.voided = 'N'
  - ask: which thing do I keep the least of, out of its price
    sql: SELECT description FROM menu ORDER BY (retail - ingredient_cost) / retail LIMIT 1
  - ask: who are my regulars
    say: The till doesn't record who bought anything, so I can't pick out regulars.
