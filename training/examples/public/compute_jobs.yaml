files:
  jobs.csv:
    public: modeldata/hpc_data
meanings:
  df:
    class: 'run time: VF very fast, F fast, M moderate, L long'
conversations:
- - ask: Do most jobs finish very fast?
    sql: SELECT AVG((class = 'VF')::INT) > 0.5 FROM df
- - ask: Was the job with the most compounds a long-running one?
    sql: SELECT class = 'L' FROM df ORDER BY compounds DESC LIMIT 1
- - ask: Did anything get submitted on a Sunday with over 1000 jobs waiting?
    sql: SELECT COUNT(*) > 0 FROM df WHERE day = 'Sun' AND num_pending > 1000
- - ask: are there more than 10 protocols
    sql: SELECT COUNT(DISTINCT protocol) > 10 FROM df
- - ask: Does this file have over 5,000 rows?
    sql: SELECT COUNT(*) > 5000 FROM df
- - ask: How many jobs started before 6 in the morning?
    sql: SELECT COUNT(*) FROM df WHERE hour < 6
- - ask: Median number of input fields for the moderate jobs
    sql: SELECT MEDIAN(input_fields) FROM df WHERE class = 'M'
- - ask: Share of jobs that found the queue empty
    sql: SELECT AVG((num_pending = 0)::INT) FROM df
- - ask: 90th percentile of compounds?
    sql: SELECT quantile_cont(compounds, 0.9) FROM df
- - ask: How many jobs use the most popular protocol?
    sql: SELECT COUNT(*) FROM df GROUP BY protocol ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Quietest day of the week?
    sql: SELECT day FROM df GROUP BY day ORDER BY COUNT(*) LIMIT 1
- - ask: Which protocol has the highest rate of long jobs?
    sql: SELECT protocol FROM df GROUP BY protocol ORDER BY AVG((class = 'L')::INT) DESC LIMIT 1
- - ask: What day was it when the queue was at its longest?
    sql: SELECT day FROM df ORDER BY num_pending DESC LIMIT 1
- - ask: what iteration settings have been used
    sql: SELECT DISTINCT iterations FROM df ORDER BY iterations
- - ask: The 3 least used protocols
    sql: SELECT protocol FROM df GROUP BY protocol ORDER BY COUNT(*) LIMIT 3
- - ask: I need the five largest compound counts under protocol J, duplicates and all.
    sql: SELECT compounds FROM df WHERE protocol = 'J' ORDER BY compounds DESC LIMIT 5
- - ask: Rank the run time classes from most to least frequent.
    sql: SELECT class FROM df GROUP BY class ORDER BY COUNT(*) DESC
- - ask: average queue length by weekday
    sql: SELECT day, AVG(num_pending) AS avg_pending FROM df GROUP BY day ORDER BY avg_pending DESC
- - ask: Which user submits the most jobs?
    say: The jobs have no user column, so I can't tell who submitted them.
