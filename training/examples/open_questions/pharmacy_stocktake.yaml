files:
  stocktake.tsv:
    rows: 240
    columns:
      item_id: serial(1, 'RX{:03}')
      aisle: pick('Pain relief', 'Skincare', 'Vitamins', 'Baby')
      qty_book: ints(20, 90)
      qty_counted: df.qty_book - ints(0, 2) - (df.aisle == 'Skincare') * ints(1, 4)
      cost_ea: reals(2, 14)
    then: |
      df.loc[88, 'cost_ea'] = 649
      df.loc[88, 'qty_counted'] = df.loc[88, 'qty_book']
      df.loc[[9, 60, 131, 200], 'cost_ea'] = None
      df.loc[170, 'item_id'] = 'RX170'
conversations:
- - ask: can i trust this before i send it to head office
    python: print(profile(df))
    say: Not quite yet. One cost is 649 where the typical one is 7.50, 4 items have no cost, and the id RX170 appears twice.
  - ask: which ones have no cost
    sql: SELECT item_id FROM df WHERE cost_ea IS NULL
- - ask: Where should we concentrate to stop stock going missing?
    python: print(sql("""SELECT aisle, SUM(qty_book - qty_counted) AS units_short FROM df GROUP BY aisle ORDER BY units_short DESC"""))
    say: On Skincare, which is 138 units short. Vitamins come next with 73, then Pain relief with 65.
  - ask: Is it getting worse over time?
    say: This is a single count with no dates, so it can't show a trend. Upload an earlier stocktake and I can compare them.
  - ask: Shortfall as a percentage of book quantity, whole shop
    sql: SELECT 100.0 * SUM(qty_book - qty_counted) / SUM(qty_book) FROM df
- - ask: Do any of the costs look way too high?
    python: print(sql("""SELECT item_id, aisle, cost_ea FROM df ORDER BY cost_ea DESC LIMIT 5"""))
    say: "One does: RX089 in Vitamins costs 649, while the next dearest item costs 13.95."
- - ask: Stimmt mit der Liste etwas nicht?
    python: print(profile(df))
    say: Ja. Ein Stückpreis von 649 liegt weit über dem Median von 7,50, bei 4 Artikeln fehlt der Preis, und die Nummer RX170 kommt doppelt vor.
