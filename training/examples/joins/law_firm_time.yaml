files:
  Fee Earners.csv:
    columns:
      Initials: [AKB, JMO, RSD, TLW, CNP, HEV, MZI]
      Name: [Anika Bose, James Oduya, Ruth Dacre, Theo Walsh, Clara Pinto, Hugo Evans, Mariam Idris]
      Grade: [Partner, Partner, Associate, Associate, Associate, Trainee, Trainee]
      Hourly Rate: [420, 395, 260, 245, 275, 120, 125]
  Matters.csv:
    rows: 26
    columns:
      Matter: serial(101, 'M-{}')
      Client: pick('Bexley Foods', 'Norcott Ltd', 'Orwell Homes', 'Pike & Sons', 'Tessera', 'Vantage Rail')
      Area: pick('Property', 'Employment', 'Disputes', 'Corporate')
      Lead: pick('AKB', 'JMO', 'RSD')
      Fee Cap: ints(6, 22) * 1000
  Time Entries.csv:
    rows: 480
    columns:
      Date: dates('2025-04-01', '2025-06-30')
      Who: key('Fee Earners.csv', 'Initials', 1)
      Matter: key('Matters.csv', 'Matter', 0.9)
      Minutes: ints(1, 45) * 6
      Billable: chance(0.85, 'Y', 'N')
conversations:
- - ask: How many hours did Ruth log?
    sql: SELECT SUM(t.Minutes) / 60 FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who WHERE f.Name = 'Ruth Dacre'
- - ask: What is the chargeable time worth, by client?
    sql: SELECT m.Client, SUM(t.Minutes / 60 * f."Hourly Rate") AS fees FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who JOIN matters m ON m.Matter = t.Matter WHERE t.Billable GROUP BY m.Client ORDER BY fees DESC
  - ask: same for May alone
    sql: SELECT m.Client, SUM(t.Minutes / 60 * f."Hourly Rate") AS fees FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who JOIN matters m ON m.Matter = t.Matter WHERE t.Billable AND month(t.Date) = 5 GROUP BY m.Client ORDER BY fees DESC
- - ask: Which matters have billable fees beyond their cap?
    sql: SELECT m.Matter FROM matters m JOIN time_entries t ON t.Matter = m.Matter JOIN fee_earners f ON f.Initials = t.Who WHERE t.Billable GROUP BY m.Matter, m."Fee Cap" HAVING SUM(t.Minutes / 60 * f."Hourly Rate") > m."Fee Cap"
- - ask: files with no time on them yet
    sql: SELECT Matter FROM matters WHERE Matter NOT IN (SELECT Matter FROM time_entries)
- - ask: Who leads the largest number of matters?
    sql: SELECT f.Name FROM matters m JOIN fee_earners f ON f.Initials = m.Lead GROUP BY f.Name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What do we charge for an associate on average?
    sql: SELECT AVG("Hourly Rate") FROM fee_earners WHERE Grade = 'Associate'
- - ask: Please state the value of the non-billable time at standard rates.
    sql: SELECT SUM(t.Minutes / 60 * f."Hourly Rate") FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who WHERE NOT t.Billable
- - ask: Which clients are slow to pay?
    say: These files hold matters, rates and time entries, but no invoices or payments, so I can't tell who pays slowly.
- - ask: Has Hugo done any work for Tessera?
    sql: SELECT COUNT(*) > 0 FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who JOIN matters m ON m.Matter = t.Matter WHERE f.Name = 'Hugo Evans' AND m.Client = 'Tessera'
  - ask: how many hours
    sql: SELECT SUM(t.Minutes) / 60 FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who JOIN matters m ON m.Matter = t.Matter WHERE f.Name = 'Hugo Evans' AND m.Client = 'Tessera'
- - ask: What share of all recorded time is done by the matter's own lead?
    sql: SELECT SUM(t.Minutes) FILTER (t.Who = m.Lead) / SUM(t.Minutes) FROM time_entries t JOIN matters m ON m.Matter = t.Matter
- - ask: hours by grade
    sql: SELECT f.Grade, SUM(t.Minutes) / 60 AS hours FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who GROUP BY f.Grade ORDER BY hours DESC
- - ask: Which clients use us for both property and disputes?
    sql: SELECT Client FROM matters WHERE Area IN ('Property', 'Disputes') GROUP BY Client HAVING COUNT(DISTINCT Area) = 2
- - ask: How many different people worked on M-108?
    sql: SELECT COUNT(DISTINCT Who) FROM time_entries WHERE Matter = 'M-108'
- - ask: Who put in more hours than the average fee earner?
    sql: SELECT f.Name FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who GROUP BY f.Name HAVING SUM(t.Minutes) > (SELECT SUM(Minutes) FROM time_entries) / (SELECT COUNT(*) FROM fee_earners)
- - ask: Which practice area eats the most trainee time?
    sql: SELECT m.Area FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who JOIN matters m ON m.Matter = t.Matter WHERE f.Grade = 'Trainee' GROUP BY m.Area ORDER BY SUM(t.Minutes) DESC LIMIT 1
- - ask: How many hours has Theo spent on matters led by Anika?
    sql: SELECT SUM(t.Minutes) / 60 FROM time_entries t JOIN fee_earners w ON w.Initials = t.Who JOIN matters m ON m.Matter = t.Matter JOIN fee_earners l ON l.Initials = m.Lead WHERE w.Name = 'Theo Walsh' AND l.Name = 'Anika Bose'
- - ask: who isn't leading anything
    sql: SELECT Name FROM fee_earners WHERE Initials NOT IN (SELECT Lead FROM matters)
- - ask: Who is our most productive lawyer?
    sql: |
      -- Assuming "productive" means most billable time
      SELECT f.Name FROM time_entries t JOIN fee_earners f ON f.Initials = t.Who WHERE t.Billable GROUP BY f.Name ORDER BY SUM(t.Minutes) DESC LIMIT 1
- - ask: Sum of the fee caps for Orwell Homes
    sql: SELECT SUM("Fee Cap") FROM matters WHERE Client = 'Orwell Homes'
- - ask: Is every matter led by a partner?
    sql: SELECT bool_and(f.Grade = 'Partner') FROM matters m JOIN fee_earners f ON f.Initials = m.Lead
- - ask: last day anyone recorded time for Norcott
    sql: SELECT MAX(t.Date) FROM time_entries t JOIN matters m ON m.Matter = t.Matter WHERE m.Client = 'Norcott Ltd'
