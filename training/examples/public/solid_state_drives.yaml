files:
  ssd.csv:
    public: openintro/ssd_speed
    then: |
      df = df.rename(columns={'read': 'rd_MBps', 'write': 'wr_MBps'})
conversations:
- - ask: Is there a drive that writes faster than it reads?
    sql: SELECT COUNT(*) > 0 FROM df WHERE wr_MBps > rd_MBps
- - ask: Are all NVMe drives m.2?
    sql: SELECT bool_and(form_factor = 'm.2') FROM df WHERE nvme = 1
- - ask: Is the fastest reader a Samsung?
    sql: SELECT brand = 'Samsung' FROM df ORDER BY rd_MBps DESC LIMIT 1
- - ask: does the slowest nvme drive still out-read every non-nvme one
    sql: SELECT MIN(rd_MBps) FILTER (nvme = 1) > MAX(rd_MBps) FILTER (nvme = 0) FROM df
- - ask: Best write speed in GB per second?
    sql: SELECT MAX(wr_MBps) / 1000 FROM df
- - ask: How many Evo models are there?
    sql: SELECT COUNT(DISTINCT model) FROM df WHERE model ILIKE '%evo%'
- - ask: How fast does the most benchmarked drive read?
    sql: SELECT rd_MBps FROM df ORDER BY samples DESC LIMIT 1
- - ask: How many times faster do NVMe drives write than the others, on average?
    sql: SELECT AVG(wr_MBps) FILTER (nvme = 1) / AVG(wr_MBps) FILTER (nvme = 0) FROM df
- - ask: number of drives not made by Samsung
    sql: SELECT COUNT(*) FROM df WHERE brand <> 'Samsung'
- - ask: Which model is the best?
    sql: |
      -- Assuming "best" means the highest read and write speeds combined
      SELECT model FROM df ORDER BY rd_MBps + wr_MBps DESC LIMIT 1
- - ask: Which brand has the most samples in total?
    sql: SELECT brand FROM df GROUP BY brand ORDER BY SUM(samples) DESC LIMIT 1
- - ask: What format is the slowest writer?
    sql: SELECT form_factor FROM df ORDER BY wr_MBps LIMIT 1
- - ask: Crucial's models
    sql: SELECT DISTINCT model FROM df WHERE brand = 'Crucial'
- - ask: Brands with no NVMe drive
    sql: SELECT brand FROM df GROUP BY brand HAVING MAX(nvme) = 0
- - ask: Top three read speeds for 2.5 inch drives
    sql: SELECT rd_MBps FROM df WHERE form_factor = '2.5' ORDER BY rd_MBps DESC LIMIT 3
- - ask: Give me the brand of each of the five fastest writers.
    sql: SELECT brand FROM df ORDER BY wr_MBps DESC LIMIT 5
- - ask: mean read and write per form factor
    sql: SELECT form_factor, AVG(rd_MBps) AS avg_read, AVG(wr_MBps) AS avg_write FROM df GROUP BY form_factor ORDER BY avg_read DESC
- - ask: Which one has the most storage?
    say: The table has read and write speeds but no capacities.
