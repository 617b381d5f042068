files:
  hall bookings.csv:
    rows: 560
    columns:
      date: dates('2024-04-01', '2026-03-31')
      hirer: untidy(pick('Toddler Group', 'Yoga with Fen', 'Badminton Club', 'Parish Council', 'Private party', weights=[5, 5, 4, 1, 3]), 0.1)
      room: np.where(df.hirer.str.lower().str.contains('parish'), 'Committee room', np.where(df.hirer.str.lower().str.contains('yoga'), 'Annexe', 'Main hall'))
      start: pick(9, 10, 13, 18, 19).map('{:02}:00'.format)
      finish: (df.start.str[:2].astype(int) + pick(1, 2, 3, weights=[2, 4, 2])).astype(str) + pick(':00', ':30', weights=[3, 1])
      tariff: np.where(df.hirer.str.lower().str.contains('party|yoga'), 'standard', 'community')
      notes: pick('paid', 'cancelled', 'unpaid', weights=[26, 2, 1])
    then: df = df[~(df.hirer.str.lower().str.contains('badminton') & (df.date > '2025-08-31'))]
  rates.csv: |
    room,tariff,per hour
    Main hall,community,14
    Main hall,standard,25
    Annexe,community,9
    Annexe,standard,15
    Committee room,community,7
    Committee room,standard,11
  bills.csv: |
    what,2024/25,2025/26
    Heating oil,2150,2890
    Electricity,940,1010
    Insurance,1120,1185
    Cleaner,2600,2730
    Repairs,780,615
    Water,260,275
conversations:
- - ask: Could you work out what each booking comes to and keep it on the list?
    python: |
      hours = (pd.to_datetime(hall_bookings['finish'], format='%H:%M') - pd.to_datetime(hall_bookings['start'], format='%H:%M')).dt.total_seconds() / 3600
      rate = hall_bookings.merge(rates, on=['room', 'tariff'], how='left')['per hour']
      hall_bookings['charge'] = hours * rate.values
    say: Each booking now has a charge, which is its hours times the rate for that room and tariff.
  - ask: The ones that were called off shouldn't be charged.
    python: hall_bookings.loc[hall_bookings['notes'] == 'cancelled', 'charge'] = 0
    say: Cancelled bookings now have a charge of 0.
  - ask: And different people have typed the names differently, I'm afraid.
    python: hall_bookings['hirer'] = unify_spellings(hall_bookings['hirer'])
    say: Each hirer now has one spelling.
  - ask: Our year runs April to March. Are we covering our costs?
    python: |
      year = np.where(hall_bookings['date'] < '2025-04-01', '2024/25', '2025/26')
      result = pd.DataFrame({'hire': hall_bookings.groupby(year)['charge'].sum(), 'bills': bills[['2024/25', '2025/26']].sum()})
      print(result.assign(surplus=result['hire'] - result['bills']))
    say: Not quite, any more. In 2025/26, hire charges of 8,666.50 fell 38.50 short of the bills, after a surplus of 476.50 the year before. That counts unpaid bookings as income.
  - ask: Oh dear. Have any of our regulars dropped off?
    python: |
      by_hirer = hall_bookings.groupby(['hirer', year])['charge'].sum().unstack()
      print(by_hirer.assign(change=by_hirer['2025/26'] - by_hirer['2024/25']).sort_values('change'))
    say: Only the Badminton Club, down from 1,778 to 805. All the other hirers brought in more, so the shortfall comes from bills rising faster than income.
  - ask: Who owes us?
    sql: SELECT hirer, SUM(charge) AS owed FROM hall_bookings WHERE notes = 'unpaid' GROUP BY hirer ORDER BY owed DESC
  - ask: Please save that and the full list together, for the trustees.
    python: >-
      save_workbook('hall_report.xlsx', {'Owed': answer, 'Bookings': hall_bookings})
  - ask: Thank you, most helpful.
    say: You're very welcome.
- - ask: which bill has gone up most
    sql: SELECT what FROM bills ORDER BY "2025/26" - "2024/25" DESC LIMIT 1
    pandas: answer = bills.loc[(bills['2025/26'] - bills['2024/25']).idxmax(), 'what']
  - ask: all of them in percentages
    sql: SELECT what, ROUND(100 * ("2025/26" / "2024/25" - 1), 1) AS change_pct FROM bills ORDER BY change_pct DESC
  - ask: as a chart, rises in red and falls in green
    python: answer.plot.barh(x='what', y='change_pct', color=np.where(answer['change_pct'] > 0, 'red', 'green'), legend=False, title='Change in bills, 2024/25 to 2025/26', xlabel='Change (%)', ylabel='Bill')
  - ask: did we burn more oil or did the price go up
    say: The bills give only the total spent, not litres or prices, so I can't separate the two.
  - ask: budget for next year at 4% more on each
    sql: SELECT what, ROUND("2025/26" * 1.04) AS "2026/27" FROM bills
  - ask: oil should be 10%
    sql: SELECT what, ROUND("2025/26" * CASE WHEN what = 'Heating oil' THEN 1.10 ELSE 1.04 END) AS "2026/27" FROM bills
  - ask: total
    python: answer = answer['2026/27'].sum()
- - ask: How many hours was the big room in use in 2025?
    slip: SELECT SUM(finish - start) FROM hall_bookings WHERE room = 'Main hall' AND notes <> 'cancelled' AND year(date) = 2025
    sql: |
      -- Assuming cancelled bookings don't count
      SELECT SUM(date_diff('minute', start::TIME, finish::TIME)) / 60 FROM hall_bookings WHERE room = 'Main hall' AND notes <> 'cancelled' AND year(date) = 2025
  - ask: What would another pound an hour have brought in, across all the rooms?
    sql: SELECT SUM(date_diff('minute', start::TIME, finish::TIME)) / 60 AS extra_pounds FROM hall_bookings WHERE notes <> 'cancelled' AND year(date) = 2025
  - ask: And if the community groups had paid the full whack?
    sql: SELECT SUM(date_diff('minute', b.start::TIME, b.finish::TIME) / 60 * (s."per hour" - c."per hour")) AS extra_pounds FROM hall_bookings b JOIN rates c ON c.room = b.room AND c.tariff = b.tariff JOIN rates s ON s.room = b.room AND s.tariff = 'standard' WHERE b.notes <> 'cancelled' AND year(b.date) = 2025
  - ask: The grant form asks how many people use the hall.
    say: The bookings don't record how many people came. I can give you the number of sessions, or your hirers could give you typical head counts.
  - ask: Sessions will do.
    sql: SELECT COUNT(*) FROM hall_bookings WHERE notes <> 'cancelled' AND year(date) = 2025
- - ask: when did the badminton lot last come
    sql: SELECT MAX(date) FROM hall_bookings WHERE hirer ILIKE '%badminton%' AND notes <> 'cancelled'
  - ask: how often did they used to, per month
    sql: SELECT COUNT(*) / (date_diff('month', MIN(date), MAX(date)) + 1) FROM hall_bookings WHERE hirer ILIKE '%badminton%' AND notes <> 'cancelled'
  - ask: why did they stop
    say: The bookings show when they stopped but not why. You'd need to ask the club.
- - ask: Have we ever double-booked a room?
    sql: SELECT COUNT(*) > 0 FROM (SELECT *, row_number() OVER () AS n FROM hall_bookings WHERE notes <> 'cancelled') a JOIN (SELECT *, row_number() OVER () AS n FROM hall_bookings WHERE notes <> 'cancelled') b ON a.date = b.date AND a.room = b.room AND a.n < b.n AND a.start < b.finish AND b.start < a.finish
  - ask: Which day has the fewest bookings? We'd like to advertise it.
    sql: SELECT dayname(date) AS weekday FROM hall_bookings WHERE notes <> 'cancelled' GROUP BY weekday ORDER BY COUNT(*) LIMIT 1
  - ask: A grid of days against rooms, please.
    python: |
      held = hall_bookings[hall_bookings['notes'] != 'cancelled']
      days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']
      answer = pd.crosstab(held['date'].dt.day_name().rename('day'), held['room']).reindex(days)
