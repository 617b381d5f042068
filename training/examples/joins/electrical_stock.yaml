files:
  dim_supplier.csv:
    columns:
      supplier_key: serial()
      supplier_name: [Voltek, Brightline, Kabelwerk, Norlux, Ampere Bros, Socketeer, Lumo]
      origin: [Poland, UK, Germany, Sweden, UK, China, China]
      lead_days: [12, 3, 9, 14, 2, 45, 38]
  dim_item.csv:
    rows: 30
    columns:
      item_key: serial(200)
      descr: pd.Series([f'{a} {b}' for a in ['White', 'Steel', 'Brass', 'Black', 'Outdoor'] for b in ['socket', 'dimmer', 'downlight', 'conduit', 'junction box', 'isolator']])
      supplier_key: key('dim_supplier.csv', 'supplier_key')
      unit_cost: reals(1.2, 34)
      reorder_at: ints(4, 25) * 10
  dim_depot.csv:
    columns:
      depot_key: serial(1, 'D{}')
      city: [Derby, Swansea, Perth, Reading, Carlisle, Exeter]
      sqm: [2400, 900, 1100, 3100, 650, 1400]
  fact_stock.csv:
    rows: 110
    columns:
      depot_key: key('dim_depot.csv', 'depot_key', 1)
      item_key: key('dim_item.csv', 'item_key', 0.93)
      on_hand: ints(1, 160)
    then: df = df.drop_duplicates(['depot_key', 'item_key'])
conversations:
- - ask: What's all our stock worth at cost?
    sql: SELECT SUM(s.on_hand * i.unit_cost) FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key
  - ask: per warehouse
    sql: SELECT d.city, SUM(s.on_hand * i.unit_cost) AS stock_value FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key JOIN dim_depot d ON d.depot_key = s.depot_key GROUP BY d.city ORDER BY stock_value DESC
- - ask: Across all depots together, which items have dropped below their reorder level?
    sql: SELECT i.descr FROM dim_item i LEFT JOIN fact_stock s ON s.item_key = i.item_key GROUP BY i.descr, i.reorder_at HAVING COALESCE(SUM(s.on_hand), 0) < i.reorder_at
- - ask: who supplies the brass dimmer
    sql: SELECT s.supplier_name FROM dim_item i JOIN dim_supplier s ON s.supplier_key = i.supplier_key WHERE i.descr = 'Brass dimmer'
  - ask: how long do they take to deliver
    sql: SELECT s.lead_days FROM dim_item i JOIN dim_supplier s ON s.supplier_key = i.supplier_key WHERE i.descr = 'Brass dimmer'
- - ask: Where can I find a steel socket?
    sql: SELECT d.city FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key JOIN dim_depot d ON d.depot_key = s.depot_key WHERE i.descr = 'Steel socket'
- - ask: Products that we don't hold anywhere
    sql: SELECT descr FROM dim_item WHERE item_key NOT IN (SELECT item_key FROM fact_stock)
- - ask: Which suppliers deliver within a week?
    sql: SELECT supplier_name FROM dim_supplier WHERE lead_days <= 7
- - ask: What does Derby carry that Swansea doesn't?
    sql: SELECT i.descr FROM dim_item i JOIN fact_stock s ON s.item_key = i.item_key JOIN dim_depot d ON d.depot_key = s.depot_key GROUP BY i.descr HAVING bool_or(d.city = 'Derby') AND NOT bool_or(d.city = 'Swansea')
- - ask: How many downlights have we got, all finishes?
    sql: SELECT SUM(s.on_hand) FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key WHERE i.descr ILIKE '%downlight%'
- - ask: Which item sells fastest?
    say: These tables show stock on hand at one moment, with no sales or movements, so I can't tell what sells fastest.
- - ask: Which item ties up the most money?
    sql: SELECT i.descr FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key GROUP BY i.descr ORDER BY SUM(s.on_hand * i.unit_cost) DESC LIMIT 1
- - ask: number of product lines from each supplier
    sql: SELECT s.supplier_name, COUNT(i.item_key) AS items FROM dim_supplier s LEFT JOIN dim_item i ON i.supplier_key = s.supplier_key GROUP BY s.supplier_name ORDER BY items DESC
- - ask: What proportion of our units come from China?
    sql: SELECT SUM(s.on_hand) FILTER (p.origin = 'China') / SUM(s.on_hand) FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key JOIN dim_supplier p ON p.supplier_key = i.supplier_key
- - ask: Is anything stocked at every single depot?
    sql: SELECT COUNT(*) > 0 FROM (SELECT item_key FROM fact_stock GROUP BY item_key HAVING COUNT(DISTINCT depot_key) = (SELECT COUNT(*) FROM dim_depot))
- - ask: items kept in just one place
    sql: SELECT i.descr FROM dim_item i JOIN fact_stock s ON s.item_key = i.item_key GROUP BY i.descr HAVING COUNT(DISTINCT s.depot_key) = 1
- - ask: Which site packs in the most units per square metre?
    sql: SELECT d.city FROM dim_depot d JOIN fact_stock s ON s.depot_key = d.depot_key GROUP BY d.city, d.sqm ORDER BY SUM(s.on_hand) / d.sqm DESC LIMIT 1
- - ask: total floor space
    sql: SELECT SUM(sqm) FROM dim_depot
- - ask: How many units are sitting in Perth?
    sql: SELECT SUM(s.on_hand) FROM fact_stock s JOIN dim_depot d ON d.depot_key = s.depot_key WHERE d.city = 'Perth'
- - ask: Which suppliers have at least one item costing above the average?
    sql: SELECT DISTINCT s.supplier_name FROM dim_supplier s JOIN dim_item i ON i.supplier_key = s.supplier_key WHERE i.unit_cost > (SELECT AVG(unit_cost) FROM dim_item)
- - ask: How many different suppliers' goods does Exeter hold?
    sql: SELECT COUNT(DISTINCT i.supplier_key) FROM fact_stock s JOIN dim_item i ON i.item_key = s.item_key JOIN dim_depot d ON d.depot_key = s.depot_key WHERE d.city = 'Exeter'
- - ask: Does the outdoor isolator cost us more than 20?
    sql: SELECT unit_cost > 20 FROM dim_item WHERE descr = 'Outdoor isolator'
