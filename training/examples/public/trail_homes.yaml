files:
  homes.csv:
    public: Stat2Data/RailsTrails
    then: |
      df = df[['StreetNum', 'StreetName', 'Acre', 'Bedrooms', 'NumFullBaths', 'NumHalfBaths', 'GarageSpaces', 'Distance', 'WalkScore', 'Price1998', 'Price2014']]
      df.columns = ['No', 'Street', 'Acres', 'Beds', 'Full baths', 'Half baths', 'Garage spaces', 'Trail dist (mi)', 'Walk score', 'Price 1998 ($k)', 'Price 2014 ($k)']
conversations:
- - ask: Did any house lose value between 1998 and 2014?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Price 2014 ($k)" < "Price 1998 ($k)"
- - ask: Does the dearest house in 2014 have a garage?
    sql: SELECT "Garage spaces" > 0 FROM df ORDER BY "Price 2014 ($k)" DESC LIMIT 1
- - ask: Are homes within half a mile of the trail pricier in 2014 than the rest, on average?
    sql: SELECT AVG("Price 2014 ($k)") FILTER ("Trail dist (mi)" <= 0.5) > AVG("Price 2014 ($k)") FILTER ("Trail dist (mi)" > 0.5) FROM df
- - ask: anything on a full acre or more?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Acres >= 1
- - ask: How many were worth over $500,000 in 2014?
    sql: SELECT COUNT(*) FROM df WHERE "Price 2014 ($k)" > 500
- - ask: Median 1998 price in dollars
    sql: SELECT MEDIAN("Price 1998 ($k)") * 1000 FROM df
- - ask: How many feet from the trail is the closest house?
    sql: SELECT MIN("Trail dist (mi)") * 5280 FROM df
- - ask: how many addresses are on an Avenue
    sql: SELECT COUNT(*) FROM df WHERE Street ILIKE '%Avenue%'
- - ask: How many bedrooms does the cheapest home of 2014 have?
    sql: SELECT Beds FROM df ORDER BY "Price 2014 ($k)" LIMIT 1
- - ask: Which address gained the most in percentage terms?
    sql: SELECT No || ' ' || Street FROM df ORDER BY "Price 2014 ($k)" / "Price 1998 ($k)" DESC LIMIT 1
- - ask: Street with the most homes
    sql: SELECT Street FROM df GROUP BY Street ORDER BY COUNT(*) DESC LIMIT 1
- - ask: On which street is the house furthest from the trail?
    sql: SELECT Street FROM df ORDER BY "Trail dist (mi)" DESC LIMIT 1
- - ask: Which streets have a house with 5+ bedrooms?
    sql: SELECT DISTINCT Street FROM df WHERE Beds >= 5
- - ask: The three largest price rises, in thousands
    sql: SELECT "Price 2014 ($k)" - "Price 1998 ($k)" AS rise FROM df ORDER BY rise DESC LIMIT 3
- - ask: house numbers on Ryan Road
    sql: SELECT No FROM df WHERE Street = 'Ryan Road' ORDER BY No
- - ask: Five worst walkability scores
    sql: SELECT "Walk score" FROM df ORDER BY "Walk score" LIMIT 5
- - ask: Average 2014 price by bedroom count
    sql: SELECT Beds, AVG("Price 2014 ($k)") AS avg_price_k FROM df GROUP BY Beds ORDER BY Beds
- - ask: What were these houses worth in 2007?
    say: The table has prices for 1998 and 2014 only, so I can't give 2007.
