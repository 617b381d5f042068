files:
  tiles.csv:
    rows: 90
    columns:
      Item Code: serial(100, 'tl-{}')
      Range: pick('Metro', 'Slate', 'Terrazzo')
      Size: pick('10x20', '30x30', '30x60', '60x60')
      Box Price: reals(14, 70).astype(str)
      Boxes: ints(0, 60)
    then: df.loc[[4, 19, 33, 58, 71], 'Box Price'] = ['call us', 'POA', 'POA', 'call us', 'POA']
conversations:
- - ask: The prices won't add up, they seem to be text. Can you make them numbers?
    python: df['Box Price'] = pd.to_numeric(df['Box Price'], errors='coerce')
    say: Box Price now holds numbers, and is blank where the text wasn't a number.
  - ask: add a stock value column, price times boxes
    python: df['Stock Value'] = df['Box Price'] * df['Boxes']
    say: I added Stock Value, which is blank where there is no price.
  - ask: which range has the most money tied up in it
    sql: SELECT "Range" FROM df GROUP BY "Range" ORDER BY SUM("Stock Value") DESC LIMIT 1
  - ask: export the updated price list, csv
    python: df.to_csv('tiles_updated.csv', index=False)
- - ask: codes in capitals pls
    slip: df['Item Code'] = df['Item Code'].upper()
    python: df['Item Code'] = df['Item Code'].str.upper()
    say: The item codes are now in capitals.
  - ask: Break the size into Width and Length, as numbers
    python: df[['Width', 'Length']] = df['Size'].str.split('x', n=1, expand=True).astype(int)
    say: I split Size into the number columns Width and Length.
  - ask: how many of the tiles are square
    sql: SELECT COUNT(*) FROM df WHERE Width = Length
  - ask: Save it to tiles_v2.xlsx
    python: save_workbook('tiles_v2.xlsx', df)
