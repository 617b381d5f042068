files:
  captures.csv:
    public: ratdat/complete_old
    then: |
      df = df[df.year >= 1986].drop(columns=['species_id', 'day']).rename(columns={'hindfoot_length': 'hindfoot_mm', 'weight': 'wgt_g'})
conversations:
- - ask: Were any reptiles caught in the control plots?
    sql: SELECT COUNT(*) > 0 FROM df WHERE taxa = 'Reptile' AND plot_type = 'Control'
- - ask: Is the heaviest animal female?
    sql: SELECT sex = 'F' FROM df ORDER BY wgt_g DESC LIMIT 1
- - ask: Did we record more captures in 1987 than in 1988?
    sql: SELECT COUNT(*) FILTER (year = 1987) > COUNT(*) FILTER (year = 1988) FROM df
- - ask: Are there duplicate record ids?
    sql: SELECT COUNT(DISTINCT record_id) < COUNT(*) FROM df
- - ask: none of the birds were weighed, correct?
    sql: SELECT COUNT(wgt_g) = 0 FROM df WHERE taxa = 'Bird'
- - ask: How many animals were weighed but not sexed?
    sql: SELECT COUNT(*) FROM df WHERE wgt_g IS NOT NULL AND sex IS NULL
- - ask: Average hind foot of Dipodomys, in cm
    sql: SELECT AVG(hindfoot_mm) / 10 FROM df WHERE genus = 'Dipodomys'
- - ask: how many genera
    sql: SELECT COUNT(DISTINCT genus) FROM df
- - ask: Range of weights for merriami (max minus min)
    sql: SELECT MAX(wgt_g) - MIN(wgt_g) FROM df WHERE species = 'merriami'
- - ask: Count the captures from any kind of exclosure plot.
    sql: SELECT COUNT(*) FROM df WHERE plot_type ILIKE '%exclosure%'
- - ask: Which plot has the greatest variety of species?
    sql: SELECT plot_id FROM df GROUP BY plot_id ORDER BY COUNT(DISTINCT species) DESC LIMIT 1
- - ask: Heaviest genus on average?
    sql: SELECT genus FROM df GROUP BY genus ORDER BY AVG(wgt_g) DESC LIMIT 1
- - ask: What's the third most frequently caught species?
    sql: SELECT species FROM df WHERE species IS NOT NULL GROUP BY species ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 2
- - ask: record id of the heaviest male
    sql: SELECT record_id FROM df WHERE sex = 'M' ORDER BY wgt_g DESC LIMIT 1
- - ask: List the bird genera.
    sql: SELECT DISTINCT genus FROM df WHERE taxa = 'Bird'
- - ask: Three smallest distinct foot lengths
    sql: SELECT DISTINCT hindfoot_mm FROM df WHERE hindfoot_mm IS NOT NULL ORDER BY hindfoot_mm LIMIT 3
- - ask: Which 5 plots caught the fewest animals?
    sql: SELECT plot_id FROM df GROUP BY plot_id ORDER BY COUNT(*) LIMIT 5
- - ask: For each year, how many weights are missing?
    sql: SELECT year, COUNT(*) - COUNT(wgt_g) AS missing_weights FROM df GROUP BY year ORDER BY year
