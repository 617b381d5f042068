files:
  houses.csv:
    public: openintro/duke_forest
    then: |
      df = df[['address', 'price', 'bed', 'bath', 'area', 'year_built', 'heating', 'cooling', 'lot']]
      df['address'] = df['address'].str.split(',').str[0]
conversations:
- - ask: Is the lot size missing for any house?
    sql: SELECT COUNT(*) > 0 FROM df WHERE lot IS NULL
- - ask: Does every house have a price?
    sql: SELECT bool_and(price IS NOT NULL) FROM df
- - ask: Is the cooling the same in every home?
    sql: SELECT COUNT(DISTINCT cooling) = 1 FROM df
- - ask: Are homes with central cooling dearer on average than the others?
    sql: SELECT AVG(price) FILTER (cooling = 'central') > AVG(price) FILTER (cooling = 'other') FROM df
- - ask: By how much does the average price of a 4-bed exceed that of a 3-bed?
    sql: SELECT AVG(price) FILTER (bed = 4) - AVG(price) FILTER (bed = 3) FROM df
- - ask: We viewed 1 Learned Pl and 1616 Pinecrest Rd, and my wife wants the bigger house. Which is it?
    sql: SELECT address FROM df WHERE address IN ('1 Learned Pl', '1616 Pinecrest Rd') ORDER BY area DESC LIMIT 1
- - ask: My aunt lives at 1616 Pinecrest Rd and can't remember when it was built. Can you tell her?
    sql: SELECT year_built FROM df WHERE address = '1616 Pinecrest Rd'
- - ask: In how many years was exactly one of these houses built?
    sql: SELECT COUNT(*) FROM (SELECT year_built FROM df GROUP BY year_built HAVING COUNT(*) = 1)
- - ask: In wie vielen Jahren wurden mindestens drei der Häuser gebaut?
    sql: SELECT COUNT(*) FROM (SELECT year_built FROM df GROUP BY year_built HAVING COUNT(*) >= 3)
- - ask: Which house is nearest to 3,000 square feet?
    sql: SELECT address FROM df ORDER BY abs(area - 3000) LIMIT 1
- - ask: What's the price of the house that is nearest to 3,000 square feet?
    sql: SELECT price FROM df ORDER BY abs(area - 3000) LIMIT 1
- - ask: Address of the third most expensive house
    sql: SELECT address FROM df ORDER BY price DESC LIMIT 1 OFFSET 2
- - ask: median price per square foot
    sql: SELECT MEDIAN(price / area) FROM df
- - ask: How many bedrooms does the first house in the list have?
    sql: SELECT bed FROM df LIMIT 1
- - ask: How many bedrooms does the oldest house have?
    sql: SELECT bed FROM df ORDER BY year_built LIMIT 1
- - ask: What is the address in the final row?
    sql: SELECT address FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: List the median price of 3-, 4- and 5-bedroom homes, in that order.
    sql: SELECT MEDIAN(price) FROM df WHERE bed IN (3, 4, 5) GROUP BY bed ORDER BY list_position([3, 4, 5], bed)
- - ask: Taking 3-, 4- and 5-bedroom homes together, what's the median price?
    sql: SELECT MEDIAN(price) FROM df WHERE bed IN (3, 4, 5)
- - ask: Bedroom counts of the four priciest homes
    sql: SELECT bed FROM df ORDER BY price DESC LIMIT 4
- - ask: Four highest bedroom counts, duplicates allowed
    sql: SELECT bed FROM df ORDER BY bed DESC LIMIT 4
- - ask: Les trois nombres de chambres les plus fréquents ?
    sql: SELECT bed FROM df GROUP BY bed ORDER BY COUNT(*) DESC LIMIT 3
- - ask: How many houses have a heat pump?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(heating), 'Heat pump')
- - ask: How many houses list more than two kinds of heating?
    sql: SELECT COUNT(*) FROM df WHERE len(items(heating)) > 2
- - ask: Which single kind of heating is listed most?
    sql: SELECT kind FROM (SELECT UNNEST(items(heating)) AS kind FROM df) GROUP BY kind ORDER BY COUNT(*) DESC LIMIT 1
