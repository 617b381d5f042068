files:
  species.csv:
    columns:
      abbr: [ROBI, WREN, SKYL, CURL, LAPW, BLTI, KEST, NIJA, DUNN, SWIF, YELL, HERO]
      common_name: [Robin, Wren, Skylark, Curlew, Lapwing, Blue Tit, Kestrel, Nightjar, Dunnock, Swift, Yellowhammer, Heron]
      status: [green, amber, red, red, red, green, amber, amber, amber, red, red, green]
      mass_g: [18, 10, 39, 780, 230, 11, 205, 78, 21, 42, 28, 1500]
  sites.csv:
    columns:
      site: [Alder Carr, Top Field, Mill Pond, Long Moss, Church Copse, Sandpit, East Marsh]
      habitat: [wood, farm, wetland, wetland, wood, farm, wetland]
      area (ha): [12, 45, 6, 80, 9, 22, 54]
  sightings.csv:
    rows: 150
    columns:
      day: dates('2025-03-01', '2025-08-31')
      location: key('sites.csv', 'site')
      bird: pick('ROBI', 'WREN', 'SKYL', 'CURL', 'LAPW', 'BLTI', 'KEST', 'DUNN', 'SWIF', 'HERO', weights=[9, 6, 4, 1, 2, 7, 1.5, 4, 3, 1])
      n: ints(1, 14)
      observer: pick('Maud', 'Idris', 'Fen', 'Callum', 'Zofia')
conversations:
- - ask: Which species on our list have we still not seen?
    sql: SELECT common_name FROM species WHERE abbr NOT IN (SELECT bird FROM sightings)
- - ask: How many skylarks were counted in all?
    sql: SELECT SUM(g.n) FROM sightings g JOIN species s ON s.abbr = g.bird WHERE s.common_name = 'Skylark'
  - ask: split by habitat
    sql: SELECT t.habitat, SUM(g.n) AS skylarks FROM sightings g JOIN species s ON s.abbr = g.bird JOIN sites t ON t.site = g.location WHERE s.common_name = 'Skylark' GROUP BY t.habitat ORDER BY skylarks DESC
- - ask: who sent in the most records
    sql: SELECT observer FROM sightings GROUP BY observer ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many kinds of bird have turned up at Mill Pond?
    sql: SELECT COUNT(DISTINCT bird) FROM sightings WHERE location = 'Mill Pond'
- - ask: Where have the most red-listed birds been counted?
    sql: SELECT g.location FROM sightings g JOIN species s ON s.abbr = g.bird WHERE s.status = 'red' GROUP BY g.location ORDER BY SUM(g.n) DESC LIMIT 1
- - ask: Birds counted per hectare at each site
    sql: SELECT t.site, COALESCE(SUM(g.n), 0) / t."area (ha)" AS birds_per_ha FROM sites t LEFT JOIN sightings g ON g.location = t.site GROUP BY t.site, t."area (ha)" ORDER BY birds_per_ha DESC
- - ask: What's the heaviest bird Zofia has spotted?
    sql: SELECT s.common_name FROM sightings g JOIN species s ON s.abbr = g.bird WHERE g.observer = 'Zofia' ORDER BY s.mass_g DESC LIMIT 1
- - ask: species seen in woodland and also on farmland
    sql: SELECT s.common_name FROM sightings g JOIN species s ON s.abbr = g.bird JOIN sites t ON t.site = g.location WHERE t.habitat IN ('wood', 'farm') GROUP BY s.common_name HAVING COUNT(DISTINCT t.habitat) = 2
- - ask: What has Maud seen that Idris hasn't?
    sql: SELECT common_name FROM species WHERE abbr IN (SELECT bird FROM sightings WHERE observer = 'Maud') AND abbr NOT IN (SELECT bird FROM sightings WHERE observer = 'Idris')
- - ask: Which site has the fewest sightings?
    sql: SELECT t.site FROM sites t LEFT JOIN sightings g ON g.location = t.site GROUP BY t.site ORDER BY COUNT(g.bird) LIMIT 1
- - ask: When was the first swift of the year?
    sql: SELECT MIN(g.day) FROM sightings g JOIN species s ON s.abbr = g.bird WHERE s.common_name = 'Swift'
  - ask: who saw it
    sql: SELECT g.observer FROM sightings g JOIN species s ON s.abbr = g.bird WHERE s.common_name = 'Swift' ORDER BY g.day LIMIT 1
- - ask: Who has recorded a nightjar?
    sql: SELECT DISTINCT g.observer FROM sightings g JOIN species s ON s.abbr = g.bird WHERE s.common_name = 'Nightjar'
    say: Nobody has. The nightjar is on the species list but has no sightings.
- - ask: total wetland area
    sql: SELECT SUM("area (ha)") FROM sites WHERE habitat = 'wetland'
- - ask: Do we see fewer birds when it rains?
    say: The sightings have a date, place and count but nothing on the weather, so I can't compare wet and dry days.
- - ask: Were more birds counted in wetland than in woods?
    sql: SELECT SUM(g.n) FILTER (t.habitat = 'wetland') > SUM(g.n) FILTER (t.habitat = 'wood') FROM sightings g JOIN sites t ON t.site = g.location
- - ask: I'd like the species that were found at five or more sites.
    sql: SELECT s.common_name FROM sightings g JOIN species s ON s.abbr = g.bird GROUP BY s.common_name HAVING COUNT(DISTINCT g.location) >= 5
- - ask: How many hectares do the sites that Fen visited in May cover?
    sql: SELECT SUM("area (ha)") FROM sites WHERE site IN (SELECT location FROM sightings WHERE observer = 'Fen' AND month(day) = 5)
- - ask: What percent of records are amber species?
    sql: SELECT 100 * AVG((s.status = 'amber')::INT) FROM sightings g JOIN species s ON s.abbr = g.bird
- - ask: is the curlew red listed
    sql: SELECT status = 'red' FROM species WHERE common_name = 'Curlew'
- - ask: Show me the kestrel records
    sql: SELECT g.* FROM sightings g JOIN species s ON s.abbr = g.bird WHERE s.common_name = 'Kestrel'
