files:
  buys.csv:
    rows: 24
    columns:
      Style Code: serial(1, 'aw-{:02}')
      Item: [Wool coat, Trench, Quilted jacket, Cape, Wrap dress, Shirt dress, Knit dress, Sequin dress, Roll neck, Cardigan, Fair Isle jumper, Tank, Wide trousers, Cords, Straight jeans, Leather skirt, Silk blouse, Oxford shirt, Breton top, Cami, Scarf, Beret, Belt, Tote]
      Brand: np.tile(['Maren', 'Otter & Ash', 'Lune'], 8)
      Dept: np.repeat(['Coats', 'Dresses', 'Knits', 'Bottoms', 'Tops', 'Extras'], 4)
      Ticket Price: (df.Dept.map({'Coats':210, 'Dresses':125, 'Knits':90, 'Bottoms':95, 'Tops':60, 'Extras':40}) * reals(0.8, 1.2)).round()
      Paid Each: (df['Ticket Price'] * reals(0.36, 0.46)).round(2)
      Units In: pick(36, 42, 48, 60)
  receipts.csv:
    then: |
      rows = []
      for _, s in tables['buys.csv'].iterrows():
          for _ in range(int(s['Units In'] * (rng.uniform(.22, .42) if s.Brand == 'Lune' else rng.uniform(.68, .98)))):
              day = pd.Timestamp('2025-09-01') + pd.Timedelta(days=int(rng.integers(122)))
              where = rng.choice(['Shop', 'Online'], p=[.68, .32])
              size = 'One size' if s.Dept == 'Extras' else rng.choice(['S', 'M', 'L', 'XL'], p=[.18, .38, .31, .13])
              off = 40 if day >= pd.Timestamp('2025-12-26') else rng.choice([0, 20], p=[.85, .15])
              rows.append((day, s['Style Code'], size, where, off, 1))
              later = day + pd.Timedelta(days=int(rng.integers(2, 15)))
              if rng.random() < (.26 if where == 'Online' else .05) and later.year == 2025:
                  rows.append((later, s['Style Code'], size, where, off, -1))
      df = pd.DataFrame(rows, columns=['When', 'Style', 'Size', 'Where', 'Markdown %', 'Qty']).sort_values('When')
conversations:
- - ask: So how did autumn go? Be honest
    python: |
      season = sql("""
          SELECT g.Item, g.Brand, g."Units In", SUM(r.Qty) AS sold, SUM(r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100)) AS sales, g."Units In" * g."Paid Each" AS outlay
          FROM buys g JOIN receipts r ON r.Style = g."Style Code" GROUP BY g.Item, g.Brand, g."Units In", g."Paid Each" """)
      total = season[['Units In', 'sold', 'sales', 'outlay']].sum()
      print(f"net sales {total['sales']:.0f}, stock cost {total['outlay']:.0f}, sold {total['sold'] / total['Units In']:.0%} of units")
    say: Mixed. You took 60,486 after markdowns and returns, which covers the 46,072 the stock cost. But only 56% of it has sold, so a lot is still on the rails.
  - ask: Which label let me down?
    python: |
      brands = season.groupby('Brand')[['Units In', 'sold', 'sales', 'outlay']].sum()
      brands['sold_pct'] = 100 * brands['sold'] / brands['Units In']
      print(brands.round())
    say: Lune. Only 24% of it sold, against about 70% for the other two, and it has brought in 7,138 of the 12,713 you paid for it.
  - ask: I'm seeing their rep on Friday, I want a chart to wave at her
    python: brands['sold_pct'].sort_values().plot.bar(rot=0, ylim=(0, 100), title='Share of stock sold, by brand', xlabel='Brand', ylabel='Sold (%)')
  - ask: Hmm she shouldn't see who the others are. Call them A and B
    python: |
      shown = brands['sold_pct'].sort_values().rename({'Maren': 'Brand A', 'Otter & Ash': 'Brand B'})
      shown.plot.bar(rot=0, ylim=(0, 100), title='Share of stock sold, by brand', xlabel='Brand', ylabel='Sold (%)')
  - ask: List what I've still got of theirs and what it cost me
    sql: SELECT g.Item, g."Units In" - SUM(r.Qty) AS units_left, ROUND((g."Units In" - SUM(r.Qty)) * g."Paid Each", 2) AS cost FROM buys g JOIN receipts r ON r.Style = g."Style Code" WHERE g.Brand = 'Lune' GROUP BY g.Item, g."Units In", g."Paid Each" ORDER BY cost DESC
  - ask: Excel pls
    python: save_workbook('lune_leftovers.xlsx', answer)
  - ask: Was spring this bad for them?
    say: The receipts cover only September to December 2025, so I can't compare with spring.
- - ask: why are there minus ones in the quantity
    python: print(receipts['Qty'].value_counts())
    say: >-
      They are most likely returns: 75 rows have -1, against 668 with 1. Adding up the quantity then gives sales after returns.
  - ask: yes thats it. does the website get more of them
    python: |
      returns = receipts.assign(sold=receipts['Qty'] > 0, returned=receipts['Qty'] < 0).groupby('Where')[['sold', 'returned']].sum()
      print(returns.assign(returned_pct=(100 * returns['returned'] / returns['sold']).round(1)))
    say: Yes, far more. 25.2% of online sales come back, against 4.1% in the shop.
  - ask: each web return costs me 4.20 in postage, total?
    sql: SELECT 4.20 * COUNT(*) FROM receipts WHERE Qty < 0 AND "Where" = 'Online'
  - ask: how much did i refund altogether, shop too
    sql: SELECT -SUM(r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100)) FROM receipts r JOIN buys g ON g."Style Code" = r.Style WHERE r.Qty < 0
  - ask: is it the fit?
    say: The receipts don't give a reason for returns, so I can't tell. I could show the return rate by size, which may give a hint.
  - ask: ok
    sql: SELECT Size, ROUND(100 * count_if(Qty < 0) / count_if(Qty > 0), 1) AS returned_pct FROM receipts GROUP BY Size ORDER BY returned_pct DESC
- - ask: December's takings, please.
    sql: |
      -- Assuming takings are after markdowns and returns
      SELECT SUM(r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100)) FROM receipts r JOIN buys g ON g."Style Code" = r.Style WHERE month(r."When") = 12
  - ask: How does that stack up against November, and what moved?
    python: |
      sales = sql('SELECT r."When", g.Dept, r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100) AS takings FROM receipts r JOIN buys g ON g."Style Code" = r.Style')
      print(explain_change(sales, 'takings', 'When', '2025-12', by='Dept'))
    say: Slightly up, by 414 or 2.7%. Bottoms gained 1,135 and dresses 623, while coats fell by 1,211.
  - ask: What margin am I getting at each level of reduction?
    sql: SELECT r."Markdown %", ROUND(100 * (1 - SUM(r.Qty * g."Paid Each") / SUM(r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100))), 1) AS margin_pct FROM receipts r JOIN buys g ON g."Style Code" = r.Style GROUP BY r."Markdown %" ORDER BY r."Markdown %"
  - ask: How deep can I cut the coats before I lose money on them?
    sql: SELECT Item, ROUND(100 * (1 - "Paid Each" / "Ticket Price"), 1) AS max_markdown_pct FROM buys WHERE Dept = 'Coats' ORDER BY max_markdown_pct
- - ask: add how many i have left to the stock list
    python: buys['Left'] = buys['Units In'] - buys['Style Code'].map(receipts.groupby('Style')['Qty'].sum()).fillna(0).astype(int)
    say: >-
      The stock list now has a Left column: units in, less sales, with returns put back.
  - ask: anything with 20+ left goes half price in january, the rest 25% off. put the sale prices in
    python: buys['Sale Price'] = (buys['Ticket Price'] * np.where(buys['Left'] >= 20, 0.5, 0.75)).round(2)
    say: >-
      I added Sale Price: half price where 20 or more are left, and 25% off everything else.
  - ask: if it all goes what comes in
    sql: SELECT SUM("Left" * "Sale Price") FROM buys
  - ask: would anything be under what i paid
    sql: SELECT Item FROM buys WHERE "Sale Price" < "Paid Each"
    say: No, every sale price is at or above what you paid.
  - ask: file for the swing tags, name, was, now
    python: buys[['Item', 'Ticket Price', 'Sale Price']].set_axis(['Name', 'Was', 'Now'], axis=1).to_csv('sale_tags.csv', index=False)
- - ask: I'm ordering 120 jumpers for next winter. How should I split the sizes?
    sql: |
      -- Assuming the same size mix as this season's knits, after returns
      SELECT r.Size, ROUND(120 * SUM(r.Qty) / SUM(SUM(r.Qty)) OVER ()) AS to_order FROM receipts r JOIN buys g ON g."Style Code" = r.Style WHERE g.Dept = 'Knits' GROUP BY r.Size ORDER BY to_order DESC
  - ask: What one piece made me the most?
    slip: SELECT g.Item FROM receipts r JOIN buys g ON g."Style Code" = r."Style Code" GROUP BY g.Item ORDER BY SUM(r.Qty * (g."Ticket Price" * (1 - r."Markdown %" / 100) - g."Paid Each")) DESC LIMIT 1
    sql: |
      -- Assuming this means profit on the units sold, after markdowns and returns
      SELECT g.Item FROM receipts r JOIN buys g ON g."Style Code" = r.Style GROUP BY g.Item ORDER BY SUM(r.Qty * (g."Ticket Price" * (1 - r."Markdown %" / 100) - g."Paid Each")) DESC LIMIT 1
  - ask: In which colour?
    say: Colours aren't recorded, only the style and size.
- - ask: is the website worth the bother? what share of the money is it
    sql: |
      -- Assuming takings after markdowns and returns
      SELECT 100 * SUM(amount) FILTER ("Where" = 'Online') / SUM(amount) FROM (SELECT r."Where", r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100) AS amount FROM receipts r JOIN buys g ON g."Style Code" = r.Style)
  - ask: month by month
    sql: SELECT month, ROUND(100 * SUM(amount) FILTER ("Where" = 'Online') / SUM(amount), 1) AS online_pct FROM (SELECT strftime(r."When", '%Y-%m') AS month, r."Where", r.Qty * g."Ticket Price" * (1 - r."Markdown %" / 100) AS amount FROM receipts r JOIN buys g ON g."Style Code" = r.Style) GROUP BY month ORDER BY month
  - ask: how many visitors does it get
    say: The files show only sales and returns, with nothing on website visits.
