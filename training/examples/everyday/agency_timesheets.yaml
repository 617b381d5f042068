files:
  timesheet.tsv:
    rows: 850
    columns:
      Day: dates('2025-01-06', '2025-06-27')
      Person: pick('Amara', 'Jonas', 'Priya', 'Tom', 'Wen', 'Lucia')
      Project: pick('Atlas', 'Beacon', 'Comet', 'Dynamo')
      Task: pick('Design', 'Build', 'Meeting', 'Testing')
      Mins: ints(2, 28) * 15
      Billable: chance(0.75, 'Yes', 'No')
      Bill Rate/h: >-
        df.Person.map({'Amara': 120, 'Jonas': 95, 'Priya': 140, 'Tom': 80, 'Wen': 105, 'Lucia': 90})
      Cost Rate/h: >-
        df.Person.map({'Amara': 62, 'Jonas': 55, 'Priya': 75, 'Tom': 38, 'Wen': 50, 'Lucia': 52})
meanings:
  df:
    Billable: Only billable time earns money, but all time costs. Utilisation is billable time as a percentage of all time.
conversations:
- - ask: hours logged on Atlas
    sql: SELECT SUM(Mins) / 60 FROM df WHERE Project = 'Atlas'
  - ask: How many of them can we charge for?
    sql: SELECT SUM(Mins) / 60 FROM df WHERE Project = 'Atlas' AND Billable = 'Yes'
- - ask: Utilisation by person
    sql: SELECT Person, 100 * SUM(Mins) FILTER (Billable = 'Yes') / SUM(Mins) AS utilisation_pct FROM df GROUP BY Person ORDER BY utilisation_pct DESC
- - ask: How much did we earn in March?
    sql: SELECT SUM(Mins / 60 * "Bill Rate/h") FROM df WHERE Billable = 'Yes' AND month(Day) = 3
- - ask: What's the profit on each project?
    sql: SELECT Project, SUM(Mins / 60 * "Bill Rate/h") FILTER (Billable = 'Yes') - SUM(Mins / 60 * "Cost Rate/h") AS profit FROM df GROUP BY Project ORDER BY profit DESC
- - ask: Is Comet making money?
    sql: SELECT SUM(Mins * "Bill Rate/h") FILTER (Billable = 'Yes') > SUM(Mins * "Cost Rate/h") FROM df WHERE Project = 'Comet'
- - ask: What do meetings cost us?
    slip: SELECT SUM(Mins / 60 * Cost Rate/h) FROM df WHERE Task = 'Meeting'
    sql: SELECT SUM(Mins / 60 * "Cost Rate/h") FROM df WHERE Task = 'Meeting'
- - ask: who does the most testing
    sql: SELECT Person FROM df WHERE Task = 'Testing' GROUP BY Person ORDER BY SUM(Mins) DESC LIMIT 1
  - ask: and design?
    sql: SELECT Person FROM df WHERE Task = 'Design' GROUP BY Person ORDER BY SUM(Mins) DESC LIMIT 1
- - ask: Has anybody put down more than 12 hours in one day?
    sql: SELECT COUNT(*) > 0 FROM (SELECT Person FROM df GROUP BY Person, Day HAVING SUM(Mins) / 60 > 12)
- - ask: Blended hourly rate on billable work
    sql: SELECT SUM(Mins * "Bill Rate/h") / SUM(Mins) FROM df WHERE Billable = 'Yes'
- - ask: Is Beacon over budget?
    say: The timesheet has no project budgets, so I can't tell. If you give me Beacon's budget, I can compare it with the cost so far.
- - ask: Beacon's budget is 40,000. Have its costs gone past that?
    sql: SELECT SUM(Mins / 60 * "Cost Rate/h") > 40000 FROM df WHERE Project = 'Beacon'
- - ask: Whose utilisation is under 75?
    sql: SELECT Person FROM df GROUP BY Person HAVING 100 * SUM(Mins) FILTER (Billable = 'Yes') / SUM(Mins) < 75
- - ask: How many different days did Wen work?
    sql: SELECT COUNT(DISTINCT Day) FROM df WHERE Person = 'Wen'
- - ask: Overall margin, in percent
    sql: SELECT 100 * (1 - SUM(Mins * "Cost Rate/h") / SUM(Mins * "Bill Rate/h") FILTER (Billable = 'Yes')) FROM df
- - ask: For each person, the project that takes most of their time
    sql: SELECT Person, Project FROM df GROUP BY Person, Project QUALIFY RANK() OVER (PARTITION BY Person ORDER BY SUM(Mins) DESC) = 1 ORDER BY Person
- - ask: weekend hours in total
    sql: SELECT SUM(Mins) / 60 FROM df WHERE isodow(Day) >= 6
- - ask: What do we charge for an hour of Priya?
    sql: SELECT DISTINCT "Bill Rate/h" FROM df WHERE Person = 'Priya'
- - ask: Has Tom worked on all the projects?
    sql: SELECT COUNT(DISTINCT Project) FILTER (Person = 'Tom') = COUNT(DISTINCT Project) FROM df
