files:
  boston.csv:
    public: fpp3/boston_marathon
conversations:
- - ask: Has a Canadian ever won the men's open race?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Event = 'Men''s open division' AND Country = 'Canada'
- - ask: Did anyone win the men's open division in under two hours?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Event = 'Men''s open division' AND Time < '02:00:00'
- - ask: Does Kenya have more titles than the US?
    sql: SELECT COUNT(*) FILTER (Country = 'Kenya') > COUNT(*) FILTER (Country = 'United States') FROM df
- - ask: Was the fastest time of all set in a wheelchair race?
    sql: SELECT Event ILIKE '%wheelchair%' FROM df ORDER BY Time LIMIT 1
- - ask: How many times did Jean Driscoll win?
    sql: SELECT COUNT(*) FROM df WHERE Champion = 'Jean Driscoll'
- - ask: how many countries have produced a winner
    sql: SELECT COUNT(DISTINCT Country) FROM df
- - ask: Average winning time in the women's open race, in minutes
    sql: SELECT AVG(epoch(Time::INTERVAL)) / 60 FROM df WHERE Event = 'Women''s open champion'
- - ask: How many years passed between Ernst Van Dyk's first and last wins?
    sql: SELECT MAX(Year) - MIN(Year) FROM df WHERE Champion = 'Ernst Van Dyk'
- - ask: How many people have won three times or more?
    sql: SELECT COUNT(*) FROM (SELECT Champion FROM df GROUP BY Champion HAVING COUNT(*) >= 3)
- - ask: Who holds the women's open course record?
    sql: SELECT Champion FROM df WHERE Event = 'Women''s open champion' ORDER BY Time LIMIT 1
- - ask: When did Kenya get its first win?
    sql: SELECT MIN(Year) FROM df WHERE Country = 'Kenya'
- - ask: most successful athlete
    sql: SELECT Champion FROM df GROUP BY Champion ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Where was the very first winner from?
    sql: SELECT Country FROM df ORDER BY Year LIMIT 1
- - ask: All the 2019 champions
    sql: SELECT Champion FROM df WHERE Year = 2019
- - ask: In which years did Japan win something?
    sql: SELECT DISTINCT Year FROM df WHERE Country = 'Japan' ORDER BY Year
- - ask: 3 fastest men's wheelchair times
    sql: SELECT Time FROM df WHERE Event = 'Men''s wheelchair' ORDER BY Time LIMIT 3
- - ask: Countries of the last five men's open winners, newest first
    sql: SELECT Country FROM df WHERE Event = 'Men''s open division' ORDER BY Year DESC LIMIT 5
- - ask: Best time in each event
    sql: SELECT Event, MIN(Time) AS best_time FROM df GROUP BY Event ORDER BY best_time
- - ask: Who was runner-up in 2010?
    say: The table lists only the winners, so I can't tell who came second.
