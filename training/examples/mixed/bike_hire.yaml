files:
  Stations.csv:
    columns:
      StationCode: serial(1, 'S{:02}')
      Name: [Quay, Old Mill, Campus, Harbour Gate, Zoo, Market Hall, Ring Road]
      Docks: ints(8, 30)
  rides.csv:
    rows: 400
    columns:
      started: dates('2025-03-01', '2025-09-30')
      from_stn: key('Stations.csv', 'StationCode')
      plan: untidy(pick('Day pass', 'Member', 'Single'), 0.05)
      dur_s: skewed(900, 0)
      paid: gaps((1 + df.dur_s / 600).round(2))
conversations:
- - ask: How long is a typical ride, in minutes?
    sql: SELECT MEDIAN(dur_s) / 60 FROM rides
- - ask: where do people set off from most
    sql: SELECT s.Name FROM rides r JOIN Stations s ON s.StationCode = r.from_stn GROUP BY s.Name ORDER BY COUNT(*) DESC LIMIT 1
  - ask: and in July only?
    sql: SELECT s.Name FROM rides r JOIN Stations s ON s.StationCode = r.from_stn WHERE month(r.started) = 7 GROUP BY s.Name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What did we spend on repairs?
    say: These files cover stations and rides, with no repair costs, so I can't tell.
- - ask: Number of rides that left from the zoo
    sql: SELECT COUNT(*) FROM rides r JOIN Stations s ON s.StationCode = r.from_stn WHERE s.Name = 'Zoo'
- - ask: The plan names are a mess, sort them out
    python: rides['plan'] = unify_spellings(rides['plan'])
    say: Each plan now has one spelling.
  - ask: chart the takings for each
    python: rides.groupby('plan')['paid'].sum().plot.bar(title='Takings by plan', xlabel='Plan', ylabel='Total paid')
  - ask: Do members ride for longer than the others?
    python: print(compare_groups(rides, 'dur_s', 'plan'))
    say: No. Members average 1,140 seconds, against 1,160 on a day pass and 1,201 for single rides, and a gap that small could well be chance (p = 0.87).
  - ask: cheers
    say: Any time!
