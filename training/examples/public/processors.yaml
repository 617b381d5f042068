files:
  cpu.csv:
    public: openintro/cpu
    then: |
      df = df.rename(columns={'base_clock': 'base_ghz', 'boost_clock': 'boost_ghz', 'process': 'process_nm', 'l3_cache': 'l3_mb', 'tdp': 'tdp_w'})
conversations:
- - ask: Does AMD have anything with more than 64 cores?
    sql: SELECT COUNT(*) > 0 FROM df WHERE company = 'AMD' AND cores > 64
- - ask: Is the most power-hungry chip an Intel?
    sql: SELECT company = 'Intel' FROM df ORDER BY tdp_w DESC LIMIT 1
- - ask: Every CPU has at least as many threads as cores, yes?
    sql: SELECT bool_and(threads >= cores) FROM df
- - ask: is Intel's average base clock above AMD's
    sql: SELECT AVG(base_ghz) FILTER (company = 'Intel') > AVG(base_ghz) FILTER (company = 'AMD') FROM df
- - ask: How many Ryzens?
    sql: SELECT COUNT(*) FROM df WHERE name ILIKE '%Ryzen%'
- - ask: Lowest base frequency in MHz
    sql: SELECT MIN(base_ghz) * 1000 FROM df
- - ask: How many chips have no boost clock listed?
    sql: SELECT COUNT(*) FROM df WHERE boost_ghz IS NULL
- - ask: How many watts is the processor with the biggest level 3 cache rated at, at most?
    sql: SELECT MAX(tdp_w) FROM df WHERE l3_mb = (SELECT MAX(l3_mb) FROM df)
- - ask: processors launched in the first half of 2019
    sql: SELECT name FROM df WHERE year(released) = 2019 AND month(released) <= 6
- - ask: What's the largest jump from base to boost?
    sql: SELECT MAX(boost_ghz - base_ghz) FROM df
- - ask: Which architecture codename has the most models?
    sql: SELECT codename FROM df GROUP BY codename ORDER BY COUNT(*) DESC LIMIT 1
- - ask: When did the first 7 nanometre part come out?
    sql: SELECT MIN(released) FROM df WHERE process_nm = 7
- - ask: AMD's most used socket
    sql: SELECT socket FROM df WHERE company = 'AMD' GROUP BY socket ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which processor has the highest base clock?
    sql: SELECT name FROM df ORDER BY base_ghz DESC LIMIT 1
- - ask: Which ones lack a launch date?
    sql: SELECT name FROM df WHERE released IS NULL
- - ask: What manufacturing process sizes has Intel used?
    sql: SELECT DISTINCT process_nm FROM df WHERE company = 'Intel' ORDER BY process_nm
- - ask: top six thread counts (repeats ok)
    sql: SELECT threads FROM df ORDER BY threads DESC LIMIT 6
  - ask: now without repeats
    sql: SELECT DISTINCT threads FROM df ORDER BY threads DESC LIMIT 6
- - ask: Highest core count by year of release
    sql: SELECT year(released) AS year, MAX(cores) AS max_cores FROM df WHERE released IS NOT NULL GROUP BY year ORDER BY year
- - ask: Which has the most cores per dollar?
    say: The table has no prices, so I can't work out cores per dollar.
- - ask: Which has the most cores per watt?
    sql: SELECT name FROM df ORDER BY cores / tdp_w DESC LIMIT 1
