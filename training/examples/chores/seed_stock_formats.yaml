files:
  seed_stock.csv:
    rows: 75
    columns:
      lot: serial(1, 'L{:03}')
      family: pick('Beans', 'Brassicas', 'Herbs', 'Squash')
      packed: dates('2025-01-10', '2025-11-20')
      packets: ints(0, 200)
conversations:
- - ask: csv -> xlsx
    python: save_workbook('seed_stock.xlsx', df)
  - ask: and json, a list of records
    python: df.to_json('seed_stock.json', orient='records', date_format='iso', indent=2)
- - ask: Could you make me a workbook with one sheet for each plant family?
    python: >-
      save_workbook('seeds_by_family.xlsx', {family: rows for family, rows in df.groupby('family')})
- - ask: split into one csv per family
    python: |
      for family, rows in df.groupby('family'):
          rows.to_csv(f'{family}.csv', index=False)
- - ask: Bitte als CSV mit Semikolon als Trennzeichen speichern
    python: df.to_csv('seed_stock_semikolon.csv', sep=';', index=False)
