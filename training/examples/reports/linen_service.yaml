files:
  Hotel.csv:
    rows: 15
    columns:
      HotelKey: serial(1, 'H{:02}')
      HotelName: [Seaview, The Crown, Park Lodge, Skyway Inn, Bellevue, The Anchor, Grand Central, Dune House, Transit Suites, The Swan, Old Bank, Cliff Top, Meridian, The Gables, Harbour Lights]
      Route: pick('Coast', 'Centre', 'Airport')
      RebatePct: pick(0, 5, 8, 12)
  Article.csv:
    columns:
      ArtNo: serial(10)
      Description: [Sheet, Pillowcase, Bath towel, Robe, Tablecloth]
      WashPrice: [0.95, 0.35, 0.6, 1.8, 1.25]
  Pickup.csv:
    rows: 800
    columns:
      PickedUp: dates('2025-01-02', '2025-12-30')
      Customer: key('Hotel.csv', 'HotelKey')
      ArtNo: key('Article.csv', 'ArtNo', 1)
      Pieces: skewed(140, 0)
      IsRewash: chance(0.07)
conversations:
- - ask: hi! whats the billing by quarter at list price? rewashes are free so skip those
    sql: SELECT quarter(p.PickedUp) AS quarter, SUM(p.Pieces * a.WashPrice) AS billed FROM pickup p JOIN article a ON a.ArtNo = p.ArtNo WHERE NOT p.IsRewash GROUP BY quarter ORDER BY quarter
  - ask: ok now take off each hotel's rebate
    sql: SELECT quarter(p.PickedUp) AS quarter, SUM(p.Pieces * a.WashPrice * (1 - h.RebatePct / 100)) AS billed FROM pickup p JOIN article a ON a.ArtNo = p.ArtNo JOIN hotel h ON h.HotelKey = p.Customer WHERE NOT p.IsRewash GROUP BY quarter ORDER BY quarter
  - ask: which 3 hotels bring in least on that basis, with amounts
    sql: SELECT h.HotelName, SUM(p.Pieces * a.WashPrice * (1 - h.RebatePct / 100)) AS billed FROM pickup p JOIN article a ON a.ArtNo = p.ArtNo JOIN hotel h ON h.HotelKey = p.Customer WHERE NOT p.IsRewash GROUP BY h.HotelName ORDER BY billed LIMIT 3
  - ask: put that in a spreadsheet, plus a second sheet of the hotels we never picked up from
    python: |
      no_pickups = sql("""SELECT h.HotelName FROM hotel h LEFT JOIN pickup p ON p.Customer = h.HotelKey WHERE p.Customer IS NULL""")
      save_workbook('small_hotels.xlsx', {'Lowest billing': answer, 'No pickups': no_pickups})
- - ask: Chart pieces washed per hotel
    python: |
      data = sql("""SELECT h.HotelName, SUM(p.Pieces) AS pieces FROM pickup p JOIN hotel h ON h.HotelKey = p.Customer GROUP BY h.HotelName ORDER BY pieces DESC""")
      data.plot.bar(x='HotelName', y='pieces', title='Pieces washed by hotel', xlabel='Hotel', ylabel='Pieces', legend=False)
  - ask: too crowded, top 6 only
    python: |
      data = sql("""SELECT h.HotelName, SUM(p.Pieces) AS pieces FROM pickup p JOIN hotel h ON h.HotelKey = p.Customer GROUP BY h.HotelName ORDER BY pieces DESC LIMIT 6""")
      data.plot.bar(x='HotelName', y='pieces', title='Pieces washed by hotel, top 6', xlabel='Hotel', ylabel='Pieces', legend=False)
  - ask: cant read the names, make it horizontal
    python: |
      data = sql("""SELECT h.HotelName, SUM(p.Pieces) AS pieces FROM pickup p JOIN hotel h ON h.HotelKey = p.Customer GROUP BY h.HotelName ORDER BY pieces DESC LIMIT 6""")
      data.sort_values('pieces').plot.barh(x='HotelName', y='pieces', title='Pieces washed by hotel, top 6', xlabel='Pieces', ylabel='Hotel', legend=False)
  - ask: teal
    python: |
      data = sql("""SELECT h.HotelName, SUM(p.Pieces) AS pieces FROM pickup p JOIN hotel h ON h.HotelKey = p.Customer GROUP BY h.HotelName ORDER BY pieces DESC LIMIT 6""")
      data.sort_values('pieces').plot.barh(x='HotelName', y='pieces', title='Pieces washed by hotel, top 6', xlabel='Pieces', ylabel='Hotel', legend=False, color='teal')
- - ask: What percentage of all pieces were rewashes?
    sql: SELECT 100 * SUM(p.Pieces) FILTER (p.IsRewash) / SUM(p.Pieces) AS rewash_pct FROM pickup p
  - ask: By article?
    sql: SELECT a.Description, 100 * SUM(p.Pieces) FILTER (p.IsRewash) / SUM(p.Pieces) AS rewash_pct FROM pickup p JOIN article a ON a.ArtNo = p.ArtNo GROUP BY a.Description ORDER BY rewash_pct DESC
  - ask: Airport route only
    sql: SELECT a.Description, 100 * SUM(p.Pieces) FILTER (p.IsRewash) / SUM(p.Pieces) AS rewash_pct FROM pickup p JOIN article a ON a.ArtNo = p.ArtNo JOIN hotel h ON h.HotelKey = p.Customer WHERE h.Route = 'Airport' GROUP BY a.Description ORDER BY rewash_pct DESC
  - ask: Bars of that
    python: answer.plot.bar(x='Description', y='rewash_pct', title='Rewash rate by article, Airport route', xlabel='Article', ylabel='Rewashed (%)', legend=False)
  - ask: Label them, one decimal
    python: |
      ax = answer.plot.bar(x='Description', y='rewash_pct', title='Rewash rate by article, Airport route', xlabel='Article', ylabel='Rewashed (%)', legend=False)
      ax.bar_label(ax.containers[0], fmt='%.1f')
