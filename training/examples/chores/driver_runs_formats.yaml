files:
  Runs.xlsx:
    rows: 85
    columns:
      Run Date: dates('2026-03-02', '2026-03-28')
      Driver: pick('Amara', 'Bogdan', 'Celia')
      Drops: ints(8, 46)
      Miles: reals(20, 140, 1)
conversations:
- - ask: Convert this spreadsheet to CSV.
    python: df.to_csv('Runs.csv', index=False)
- - ask: each driver should get their own excel file with only their runs in it
    python: |
      for driver, rows in df.groupby('Driver'):
          save_workbook(f'{driver}.xlsx', rows)
  - ask: plus a summary.json with everyone's total mileage
    python: |
      data = sql("""SELECT Driver, SUM(Miles) AS total_miles FROM df GROUP BY Driver""")
      data.to_json('summary.json', orient='records', indent=2)
- - ask: Esporta in JSON solo i giri con più di 40 consegne
    python: |
      data = sql("""SELECT * FROM df WHERE Drops > 40""")
      data.to_json('giri.json', orient='records', date_format='iso', indent=2)
