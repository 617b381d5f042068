files:
  routes.csv:
    columns:
      Route Name: [Raven Ridge, Mill Pond Loop, Three Falls Way, Old Quarry, Birch Hollow, Skyline, Otter Creek Loop, High Moor Traverse, Fox Gully, Lake of the Pines, Beacon Hill, Saddleback, Red Rock Loop, Abbey Walk, Wolf Pass, Cedar Lake, Long Spur, Miners Track]
      Park: pick('Northfell', 'Greywater', 'Elk Valley', 'Stonecross')
      Length (km): reals(3, 26, 1)
      Elev. Gain (m): ints(60, 1400)
      Elev. Max (m): df['Elev. Gain (m)'] + ints(200, 900)
      Avg Rating: gaps(reals(3, 5, 1), 0.15)
      '# Reviews': skewed(180, 0)
      Features: several('forest', 'views', 'waterfall', 'wildlife', 'picnic', 'caves', most=4, style='[]')
conversations:
- - ask: Are the loops all in the same park?
    sql: SELECT COUNT(DISTINCT Park) = 1 FROM df WHERE "Route Name" ILIKE '%loop%'
- - ask: Is it the case that no two routes have the same length?
    sql: SELECT COUNT(DISTINCT "Length (km)") = COUNT("Length (km)") FROM df
- - ask: Is it the case that no route goes above 2000 m?
    sql: SELECT COUNT(*) = 0 FROM df WHERE "Elev. Max (m)" > 2000
- - ask: My knees aren't what they were. Which involves less climbing, Raven Ridge or Wolf Pass?
    sql: SELECT "Route Name" FROM df WHERE "Route Name" IN ('Raven Ridge', 'Wolf Pass') ORDER BY "Elev. Gain (m)" LIMIT 1
- - ask: Ist Skyline länger als Saddleback?
    sql: SELECT (SELECT "Length (km)" FROM df WHERE "Route Name" = 'Skyline') > (SELECT "Length (km)" FROM df WHERE "Route Name" = 'Saddleback')
- - ask: How many km do Fox Gully and Beacon Hill differ by?
    sql: SELECT abs((SELECT "Length (km)" FROM df WHERE "Route Name" = 'Fox Gully') - (SELECT "Length (km)" FROM df WHERE "Route Name" = 'Beacon Hill'))
- - ask: We did Old Quarry on Sunday and the kids want to know how high up we got.
    sql: SELECT "Elev. Max (m)" FROM df WHERE "Route Name" = 'Old Quarry'
- - ask: How many parks offer at least five routes?
    sql: SELECT COUNT(*) FROM (SELECT Park FROM df GROUP BY Park HAVING COUNT(*) >= 5)
- - ask: I'd like to walk as close to 12 km as possible. Which route?
    sql: SELECT "Route Name" FROM df ORDER BY abs("Length (km)" - 12) LIMIT 1
- - ask: Which route climbs the most per kilometre?
    sql: SELECT "Route Name" FROM df ORDER BY "Elev. Gain (m)" / "Length (km)" DESC LIMIT 1
- - ask: List the routes with an above-average rating.
    sql: SELECT "Route Name" FROM df WHERE "Avg Rating" > (SELECT AVG("Avg Rating") FROM df)
- - ask: What's the spread from worst rating to best?
    sql: SELECT MAX("Avg Rating") - MIN("Avg Rating") FROM df
- - ask: Which route is listed second?
    sql: SELECT "Route Name" FROM df LIMIT 1 OFFSET 1
- - ask: Which route is second longest?
    sql: SELECT "Route Name" FROM df ORDER BY "Length (km)" DESC LIMIT 1 OFFSET 1
- - ask: Which route is listed last?
    sql: SELECT "Route Name" FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: How long are Skyline, Abbey Walk and Long Spur?
    sql: SELECT "Length (km)" FROM df WHERE "Route Name" IN ('Skyline', 'Abbey Walk', 'Long Spur') ORDER BY list_position(['Skyline', 'Abbey Walk', 'Long Spur'], "Route Name")
- - ask: How long are Skyline, Abbey Walk and Long Spur put together?
    sql: SELECT SUM("Length (km)") FROM df WHERE "Route Name" IN ('Skyline', 'Abbey Walk', 'Long Spur')
- - ask: las 3 rutas con más reseñas
    sql: SELECT "Route Name" FROM df ORDER BY "# Reviews" DESC LIMIT 3
- - ask: review counts of the 3 most reviewed routes
    sql: SELECT "# Reviews" FROM df ORDER BY "# Reviews" DESC LIMIT 3
- - ask: lengths of the 3 most reviewed routes
    sql: SELECT "Length (km)" FROM df ORDER BY "# Reviews" DESC LIMIT 3
- - ask: Which park has the longest route?
    sql: SELECT Park FROM df ORDER BY "Length (km)" DESC LIMIT 1
- - ask: Which park has the most kilometres of routes?
    sql: SELECT Park FROM df GROUP BY Park ORDER BY SUM("Length (km)") DESC LIMIT 1
- - ask: Which routes have both a waterfall and views?
    sql: SELECT "Route Name" FROM df WHERE list_contains(items(Features), 'waterfall') AND list_contains(items(Features), 'views')
- - ask: How many different features are mentioned?
    sql: SELECT COUNT(DISTINCT feature) FROM (SELECT UNNEST(items(Features)) AS feature FROM df)
