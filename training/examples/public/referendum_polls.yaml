files:
  polls.csv:
    public: dslabs/brexit_polls
    then: |
      df = df.drop(columns='spread')
conversations:
- - ask: Was Leave ahead in the majority of polls?
    sql: SELECT AVG((leave > remain)::INT) > 0.5 FROM df
- - ask: Did the biggest poll put Remain in front?
    sql: SELECT remain > leave FROM df ORDER BY samplesize DESC LIMIT 1
- - ask: Do phone polls show more support for Remain than online ones?
    sql: SELECT AVG(remain) FILTER (poll_type = 'Telephone') > AVG(remain) FILTER (poll_type = 'Online') FROM df
- - ask: did yougov ever poll by phone
    sql: SELECT COUNT(*) > 0 FROM df WHERE pollster = 'YouGov' AND poll_type = 'Telephone'
- - ask: How many polls were a dead heat?
    sql: SELECT COUNT(*) FROM df WHERE remain = leave
- - ask: Remain's largest lead, in percentage points
    sql: SELECT 100 * MAX(remain - leave) FROM df
- - ask: How many people were surveyed in polls that closed in June?
    sql: SELECT SUM(samplesize) FROM df WHERE month(enddate) = 6
- - ask: Average Leave share weighted by sample size
    sql: SELECT SUM(leave * samplesize) / SUM(samplesize) FROM df
- - ask: In how many polls were more than 15% undecided?
    sql: SELECT COUNT(*) FROM df WHERE undecided > 0.15
- - ask: Which firm ran the smallest poll?
    sql: SELECT pollster FROM df ORDER BY samplesize LIMIT 1
- - ask: whose poll spent longest in the field
    sql: SELECT pollster FROM df ORDER BY enddate - startdate DESC LIMIT 1
- - ask: Which method gets bigger samples on average?
    sql: SELECT poll_type FROM df GROUP BY poll_type ORDER BY AVG(samplesize) DESC LIMIT 1
- - ask: On what date did the poll with the most don't-knows end?
    sql: SELECT enddate FROM df ORDER BY undecided DESC LIMIT 1
- - ask: Which pollsters used both methods?
    sql: SELECT pollster FROM df GROUP BY pollster HAVING COUNT(DISTINCT poll_type) = 2
- - ask: ICM's three biggest sample sizes
    sql: SELECT samplesize FROM df WHERE pollster = 'ICM' ORDER BY samplesize DESC LIMIT 3
- - ask: Lowest four Leave figures
    sql: SELECT leave FROM df ORDER BY leave LIMIT 4
- - ask: Which firms never had Leave ahead?
    sql: SELECT pollster FROM df GROUP BY pollster HAVING bool_and(leave <= remain)
- - ask: Average remain and leave by the month a poll ended
    sql: SELECT strftime(enddate, '%Y-%m') AS month, AVG(remain) AS avg_remain, AVG(leave) AS avg_leave FROM df GROUP BY month ORDER BY month
- - ask: How did the under-25s lean?
    say: The polls give overall shares only, with no breakdown by age.
