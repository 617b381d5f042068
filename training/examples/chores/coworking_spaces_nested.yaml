files:
  spaces.json:
    rows: 45
    columns:
      name: fake('last_name') + ' Works'
      address: "[{'city': city, 'floor': int(floor)} for city, floor in zip(pick('Porto', 'Graz', 'Turku'), ints(0, 6))]"
      rates: "[{'day': int(day), 'month': int(month)} for day, month in zip(ints(12, 35), ints(150, 420))]"
      amenities: several('showers', 'parking', 'cafe', 'lockers', 'terrace').str.split('; ')
conversations:
- - ask: cheapest place in Graz for a month
    sql: SELECT name FROM df WHERE "address.city" = 'Graz' ORDER BY "rates.month" LIMIT 1
- - ask: How many spaces offer each facility?
    sql: SELECT amenity, COUNT(*) AS spaces FROM (SELECT UNNEST(items(amenities)) AS amenity FROM df) GROUP BY amenity ORDER BY spaces DESC
- - ask: ¿Cuántos tienen duchas?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(amenities), 'showers')
- - ask: my boss can't open json, make it an excel file
    python: save_workbook('spaces.xlsx', df)
  - ask: and a separate csv for each city
    python: |
      for city, rows in df.groupby('address.city'):
          rows.to_csv(f'{city}.csv', index=False)
