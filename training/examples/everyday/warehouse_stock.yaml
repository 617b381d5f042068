files:
  stock.csv:
    rows: 140
    columns:
      SKU: serial(100, 'FX-{}')
      Family: pick('Bolts', 'Hinges', 'Brackets', 'Castors', 'Handles')
      Supplier: pick('Norfix', 'Delta Metals', 'Kwan & Sons', 'Ferro')
      QOH: ints(1, 600).mask(chance(0.07), 0)
      ROP: ints(20, 150)
      UnitCost: reals(0.4, 18)
      ListPrice: (df.UnitCost * reals(0.95, 2.2)).round(2)
      Wt_g: ints(15, 1800)
      LeadDays: ints(3, 45)
      LastCounted: dates('2024-06-01', '2025-05-20').sample(frac=1, random_state=1, ignore_index=True)
conversations:
- - ask: What's the stock worth at cost?
    sql: SELECT SUM(QOH * UnitCost) FROM df
  - ask: and at selling price
    sql: SELECT SUM(QOH * ListPrice) FROM df
- - ask: What needs reordering?
    sql: |
      -- Assuming that an item needs reordering when stock on hand is at or below its reorder point
      SELECT SKU FROM df WHERE QOH <= ROP
- - ask: how many lines are out of stock
    sql: SELECT COUNT(*) FROM df WHERE QOH = 0
  - ask: Are any of them hinges?
    sql: SELECT COUNT(*) > 0 FROM df WHERE QOH = 0 AND Family = 'Hinges'
- - ask: Total weight of everything on the shelves in tonnes
    sql: SELECT SUM(QOH * Wt_g) / 1000000 FROM df
- - ask: Which vendor is slowest to deliver on average?
    sql: SELECT Supplier FROM df GROUP BY Supplier ORDER BY AVG(LeadDays) DESC LIMIT 1
- - ask: Which SKUs are priced below what we pay for them?
    sql: SELECT SKU FROM df WHERE ListPrice < UnitCost
- - ask: margin on FX-117 as a percent of its price
    sql: SELECT 100 * (ListPrice - UnitCost) / ListPrice FROM df WHERE SKU = 'FX-117'
- - ask: Average markup percentage for each product group
    sql: SELECT Family, 100 * AVG(ListPrice / UnitCost - 1) AS markup_pct FROM df GROUP BY Family ORDER BY markup_pct DESC
- - ask: What's our fastest-selling item?
    say: This is a stock list with no sales or movements, so it doesn't show how fast anything sells.
- - ask: If we sold all the castors we hold at list, what would we make in profit?
    sql: SELECT SUM(QOH * (ListPrice - UnitCost)) FROM df WHERE Family = 'Castors'
- - ask: Has everything been counted since the start of 2025?
    sql: SELECT bool_and(LastCounted >= '2025-01-01') FROM df
- - ask: The dearest item to buy from each supplier
    slip: SELECT Supplier, SKU FROM df WHERE RANK() OVER (PARTITION BY Supplier ORDER BY UnitCost DESC) = 1
    sql: SELECT Supplier, SKU FROM df QUALIFY RANK() OVER (PARTITION BY Supplier ORDER BY UnitCost DESC) = 1 ORDER BY Supplier
- - ask: do we get any bolts from kwan
    sql: SELECT COUNT(*) > 0 FROM df WHERE Family = 'Bolts' AND Supplier = 'Kwan & Sons'
- - ask: What would it cost to bring every short item back up to its reorder point?
    sql: SELECT SUM((ROP - QOH) * UnitCost) FROM df WHERE QOH < ROP
- - ask: How many parts weigh over a kilo each?
    sql: SELECT COUNT(*) FROM df WHERE Wt_g > 1000
- - ask: Suppliers that we hold more than 10,000 units from
    sql: SELECT Supplier FROM df GROUP BY Supplier HAVING SUM(QOH) > 10000
- - ask: longest lead time, in weeks
    sql: SELECT MAX(LeadDays) / 7 FROM df
- - ask: Is FX-150 in stock?
    sql: SELECT QOH > 0 FROM df WHERE SKU = 'FX-150'
