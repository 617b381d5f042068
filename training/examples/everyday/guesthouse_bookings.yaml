files:
  reservations.csv:
    rows: 480
    columns:
      guest: fake('name')
      check_in: dates('2023-01-05', '2024-12-20')
      check_out: df.check_in + pd.to_timedelta(skewed(3, 0).clip(1), 'D')
      booked_on: df.check_in - pd.to_timedelta(skewed(25, 0), 'D')
      room: pick('Attic', 'Garden', 'Sea view', 'Family')
      nightly_rate: normal(110, 25, 0)
      pax: ints(1, 4)
      source: pick('Website', 'Phone', 'Agent')
      cancelled: chance(0.12, 'Y', 'N')
conversations:
- - ask: Room income from 2024 arrivals, leaving out cancellations
    sql: SELECT SUM(nightly_rate * date_diff('day', check_in, check_out)) FROM df WHERE cancelled = 'N' AND year(check_in) = 2024
- - ask: cancellation rate in % for each booking channel
    sql: SELECT source, 100 * AVG((cancelled = 'Y')::INT) AS cancelled_pct FROM df GROUP BY source ORDER BY cancelled_pct DESC
- - ask: How far ahead does the typical guest book?
    sql: SELECT MEDIAN(date_diff('day', booked_on, check_in)) FROM df
- - ask: Who actually stayed with us the longest?
    sql: SELECT guest FROM df WHERE cancelled = 'N' ORDER BY date_diff('day', check_in, check_out) DESC LIMIT 1
  - ask: for how many nights
    sql: SELECT MAX(date_diff('day', check_in, check_out)) FROM df WHERE cancelled = 'N'
- - ask: Is the sea view dearer per night than the attic, on average?
    sql: SELECT AVG(nightly_rate) FILTER (room = 'Sea view') > AVG(nightly_rate) FILTER (room = 'Attic') FROM df
- - ask: Which countries do our guests come from?
    say: The reservations don't record a guest's country or address, so I can't tell.
- - ask: What value of bookings did we lose to cancellations?
    sql: SELECT SUM(nightly_rate * date_diff('day', check_in, check_out)) FROM df WHERE cancelled = 'Y'
- - ask: Has anyone ever booked on the day they were due to arrive?
    sql: SELECT COUNT(*) > 0 FROM df WHERE booked_on = check_in
- - ask: busiest calendar month for arrivals, both years together
    sql: SELECT monthname(check_in) FROM df WHERE cancelled = 'N' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Average daily rate weighted by nights, for stays that went ahead
    sql: SELECT SUM(nightly_rate * date_diff('day', check_in, check_out)) / SUM(date_diff('day', check_in, check_out)) FROM df WHERE cancelled = 'N'
- - ask: How many bookings were for someone on their own?
    sql: SELECT COUNT(*) FROM df WHERE pax = 1
  - ask: and for two?
    sql: SELECT COUNT(*) FROM df WHERE pax = 2
- - ask: Do most reservations come through the website?
    sql: SELECT AVG((source = 'Website')::INT) > 0.5 FROM df
- - ask: How are arrivals looking for summer 2026?
    say: The last check-in in this file is in December 2024, so it has no bookings for 2026.
- - ask: Names of guests quoted over 170 a night
    sql: SELECT guest FROM df WHERE nightly_rate > 170
- - ask: Did we ever take a party of more than 4?
    sql: SELECT MAX(pax) > 4 FROM df
