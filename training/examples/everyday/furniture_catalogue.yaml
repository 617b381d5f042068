files:
  catalogue.csv:
    rows: 72
    columns:
      name: pd.Series([f'{a} {b}' for a in ['Alva', 'Brisa', 'Corin', 'Dune', 'Elko', 'Fenn', 'Gala', 'Hovde', 'Isla', 'Juno', 'Kiro', 'Lund'] for b in ['desk', 'bench', 'shelf', 'table', 'stool', 'cabinet']])
      kind: df.name.str.split().str[1]
      price: skewed(190, 0)
      weight: ints(3, 70).map('approx. {} kg'.format)
      dimensions: ints(40, 200).astype(str) + 'x' + ints(30, 90).astype(str) + 'x' + ints(40, 190).astype(str)
      delivery: pick('1-3 days', '3-5 days', '7-10 days', '14-21 days')
      colours: several('oak', 'walnut', 'white', 'black', 'sage', most=4, style='|')
      flat_pack: chance(0.6, 'yes', 'no')
meanings:
  df:
    dimensions: Width x depth x height, in cm
conversations:
- - ask: What's the heaviest desk?
    sql: SELECT name FROM df WHERE kind = 'desk' ORDER BY regexp_extract(weight, '\d+')::INT DESC LIMIT 1
  - ask: how much is it
    sql: SELECT price FROM df WHERE kind = 'desk' ORDER BY regexp_extract(weight, '\d+')::INT DESC LIMIT 1
- - ask: mean weight of the benches
    slip: SELECT AVG(weight) FROM df WHERE kind = 'bench'
    sql: SELECT AVG(regexp_extract(weight, '\d+')::INT) FROM df WHERE kind = 'bench'
- - ask: My alcove is 90 cm wide. Which shelves would fit?
    sql: SELECT name FROM df WHERE kind = 'shelf' AND split_part(dimensions, 'x', 1)::INT <= 90
- - ask: How many products come in walnut?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(colours), 'walnut')
  - ask: walnut but not oak
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(colours), 'walnut') AND NOT list_contains(items(colours), 'oak')
- - ask: Can I get the Juno table in black?
    sql: SELECT list_contains(items(colours), 'black') FROM df WHERE name = 'Juno table'
- - ask: Which cabinets are sure to arrive within a week?
    sql: SELECT name FROM df WHERE kind = 'cabinet' AND regexp_extract(delivery, '-(\d+)', 1)::INT <= 7
- - ask: height of the tallest piece, in metres
    sql: SELECT MAX(split_part(dimensions, 'x', 3)::INT) / 100 FROM df
- - ask: Cheapest and dearest price for each type of furniture
    sql: SELECT kind, MIN(price) AS cheapest, MAX(price) AS dearest FROM df GROUP BY kind ORDER BY kind
- - ask: What would one of everything in the Alva range come to?
    sql: SELECT SUM(price) FROM df WHERE name LIKE 'Alva %'
- - ask: Which stool sells best?
    say: The catalogue has no sales figures, so I can't say which stool sells best.
- - ask: Is anything heavier than 75 kg?
    sql: SELECT MAX(regexp_extract(weight, '\d+')::INT) > 75 FROM df
- - ask: how many items are offered in just one finish
    sql: SELECT COUNT(*) FROM df WHERE len(items(colours)) = 1
- - ask: Which colour is offered on the most products?
    sql: SELECT colour FROM (SELECT UNNEST(items(colours)) AS colour FROM df) GROUP BY colour ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Is self-assembly stuff cheaper on average than ready-built?
    sql: SELECT AVG(price) FILTER (flat_pack = 'yes') < AVG(price) FILTER (flat_pack = 'no') FROM df
- - ask: Floor space taken by the Dune desk in square metres
    sql: SELECT (split_part(dimensions, 'x', 1)::INT / 100) * (split_part(dimensions, 'x', 2)::INT / 100) FROM df WHERE name = 'Dune desk'
- - ask: What's the second most expensive thing we list?
    sql: SELECT name FROM df ORDER BY price DESC LIMIT 1 OFFSET 1
- - ask: price of the Fenn bench with 15% off
    sql: SELECT price * (1 - 15 / 100) FROM df WHERE name = 'Fenn bench'
- - ask: Are all the stools flat-packed?
    sql: SELECT bool_and(flat_pack = 'yes') FROM df WHERE kind = 'stool'
