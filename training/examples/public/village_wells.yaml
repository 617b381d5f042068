files:
  wells.csv:
    public: carData/Wells
    then: |
      df.columns = ['switched', 'arsenic', 'safe_well_dist_m', 'educ_yrs', 'assoc_member']
conversations:
- - ask: Did the household with the worst arsenic level change wells?
    sql: SELECT switched = 'yes' FROM df ORDER BY arsenic DESC LIMIT 1
- - ask: Is anyone more than half a kilometre from a safe well?
    sql: SELECT COUNT(*) > 0 FROM df WHERE safe_well_dist_m > 500
- - ask: Are association members likelier to switch than non-members?
    sql: SELECT AVG((switched = 'yes')::INT) FILTER (assoc_member = 'yes') > AVG((switched = 'yes')::INT) FILTER (assoc_member = 'no') FROM df
- - ask: is the mean arsenic level higher than the median
    sql: SELECT AVG(arsenic) > MEDIAN(arsenic) FROM df
- - ask: Is there a column called educ_yrs?
    sql: SELECT COUNT(*) > 0 FROM (DESCRIBE df) WHERE column_name = 'educ_yrs'
- - ask: How many have had no schooling?
    sql: SELECT COUNT(*) FROM df WHERE educ_yrs = 0
  - ask: and how many of those switched?
    sql: SELECT COUNT(*) FROM df WHERE educ_yrs = 0 AND switched = 'yes'
- - ask: What fraction of households stayed with their old well?
    sql: SELECT AVG((switched = 'no')::INT) FROM df
- - ask: Average walk to safe water for those who switched, to the nearest metre
    sql: SELECT ROUND(AVG(safe_well_dist_m)) FROM df WHERE switched = 'yes'
- - ask: How many wells have over twice the average arsenic?
    sql: SELECT COUNT(*) FROM df WHERE arsenic > 2 * (SELECT AVG(arsenic) FROM df)
- - ask: Ignoring zero, what's the most frequent number of years of education?
    sql: SELECT educ_yrs FROM df WHERE educ_yrs > 0 GROUP BY educ_yrs ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which answer is more common for association membership?
    sql: SELECT assoc_member FROM df GROUP BY assoc_member ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What is the third column's name?
    sql: SELECT column_name FROM (DESCRIBE df) LIMIT 1 OFFSET 2
- - ask: 5 highest arsenic readings among those who didn't switch
    sql: SELECT arsenic FROM df WHERE switched = 'no' ORDER BY arsenic DESC LIMIT 5
- - ask: Years of schooling for the three households furthest from a safe well
    sql: SELECT educ_yrs FROM df ORDER BY safe_well_dist_m DESC LIMIT 3
- - ask: the 3 lowest arsenic levels, even if they're the same
    sql: SELECT arsenic FROM df ORDER BY arsenic LIMIT 3
- - ask: Switch rate by distance, in bands of 100 m
    sql: SELECT floor(safe_well_dist_m / 100) * 100 AS from_m, AVG((switched = 'yes')::INT) AS switch_rate FROM df GROUP BY from_m ORDER BY from_m
- - ask: Which village is worst affected?
    say: The table has no village or location column, so I can't compare places.
