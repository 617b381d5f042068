files:
  lettings.csv:
    rows: 220
    columns:
      address: fake('street_address')
      area: pick('Docklands', 'Old Town', 'Northgate', 'Millbrook', 'The Heath')
      beds: ints(0, 4)
      size_sqm: normal(34 + df.beds * 20, 6, 0)
      rent_pcm: normal(500 + df.size_sqm * 11, 160, 0)
      deposit: (df.rent_pcm * pick(1, 1.25, 1.5, 2)).round()
      epc: pick('A', 'B', 'C', 'D', 'E')
      features: several('balcony', 'parking', 'lift', 'garden', 'dishwasher', 'pets allowed', most=4, style='[]')
      listed: dates('2025-02-01', '2025-07-31')
conversations:
- - ask: Median monthly rent for a two-bed?
    sql: SELECT MEDIAN(rent_pcm) FROM df WHERE beds = 2
  - ask: in Docklands
    sql: SELECT MEDIAN(rent_pcm) FROM df WHERE beds = 2 AND area = 'Docklands'
- - ask: How many studios are there?
    sql: SELECT COUNT(*) FROM df WHERE beds = 0
- - ask: I have a dog and need somewhere to park. Which addresses work for under 1000 a month?
    sql: SELECT address FROM df WHERE list_contains(items(features), 'pets allowed') AND list_contains(items(features), 'parking') AND rent_pcm < 1000
  - ask: which of those is biggest
    sql: SELECT address FROM df WHERE list_contains(items(features), 'pets allowed') AND list_contains(items(features), 'parking') AND rent_pcm < 1000 ORDER BY size_sqm DESC LIMIT 1
- - ask: rent per square metre in each neighbourhood
    sql: SELECT area, SUM(rent_pcm) / SUM(size_sqm) AS rent_per_sqm FROM df GROUP BY area ORDER BY rent_per_sqm DESC
- - ask: How big is the largest flat in square feet?
    sql: SELECT MAX(size_sqm) * 10.764 FROM df
- - ask: Are places with a balcony more expensive on average than those without?
    sql: SELECT AVG(rent_pcm) FILTER (list_contains(items(features), 'balcony')) > AVG(rent_pcm) FILTER (NOT list_contains(items(features), 'balcony')) FROM df
- - ask: What percentage have an energy rating of C or better?
    sql: SELECT 100 * AVG((epc IN ('A', 'B', 'C'))::INT) FROM df
- - ask: Which flat is the best value?
    sql: |
      -- Assuming "best value" means the lowest rent per square metre
      SELECT address FROM df ORDER BY rent_pcm / size_sqm LIMIT 1
- - ask: Which is closest to a station?
    say: The listings have an address and an area, but no distances or coordinates, so I can't tell which is nearest a station.
- - ask: What would a year in the cheapest 3 bedroom place cost in rent?
    sql: SELECT MIN(rent_pcm) * 12 FROM df WHERE beds = 3
- - ask: Does anyone ask for more than two months' rent as a deposit?
    sql: SELECT COUNT(*) > 0 FROM df WHERE deposit > 2 * rent_pcm
- - ask: what amenities get mentioned
    sql: SELECT DISTINCT UNNEST(items(features)) FROM df
- - ask: Average rent for each feature
    sql: SELECT feature, AVG(rent_pcm) AS avg_rent FROM (SELECT UNNEST(items(features)) AS feature, rent_pcm FROM df) GROUP BY feature ORDER BY avg_rent DESC
- - ask: four lowest rents in Old Town
    sql: SELECT rent_pcm FROM df WHERE area = 'Old Town' ORDER BY rent_pcm LIMIT 4
- - ask: Is there anything with a garden on the Heath?
    sql: SELECT COUNT(*) > 0 FROM df WHERE area = 'The Heath' AND list_contains(items(features), 'garden')
- - ask: How many cost more than the average for their number of bedrooms?
    sql: SELECT COUNT(*) FROM (SELECT address FROM df QUALIFY rent_pcm > AVG(rent_pcm) OVER (PARTITION BY beds))
- - ask: Areas with at least 45 listings
    sql: SELECT area FROM df GROUP BY area HAVING COUNT(*) >= 45
- - ask: Is the priciest flat a four-bed?
    sql: SELECT beds = 4 FROM df ORDER BY rent_pcm DESC LIMIT 1
