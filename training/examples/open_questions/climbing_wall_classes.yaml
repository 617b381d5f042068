files:
  courses.csv:
    columns:
      code: [TS, KC, LD, YG, BL]
      title: [Taster, Kids club, Lead skills, Yoga for climbers, Bouldering]
      fee: [20, 12, 35, 10, 16]
  sessions.csv:
    rows: 1400
    columns:
      held: dates('2023-01-01', '2025-12-31')
      course: pick('TS', 'KC', 'LD', 'YG', 'BL', weights=[1, 1, 1, 1, 1])
      coach: pick('Ines', 'Joel', 'Priya')
      places: pick(12, 14)
      booked: normal(df.course.map({'TS':8, 'KC':11.5, 'LD':6, 'YG':3, 'BL':4}) + (df.course == 'BL') * 3.5 * (df.held.dt.year - 2023) + 2 * (df.held.dt.dayofweek > 4), 1.3, 0).clip(0, df.places)
conversations:
- - ask: We need to free up a slot. Which class should get the chop?
    python: print(sql("""SELECT c.title, ROUND(AVG(s.booked), 1) AS avg_booked, SUM(s.booked * c.fee) AS income FROM sessions s JOIN courses c ON c.code = s.course GROUP BY c.title ORDER BY income"""))
    say: Yoga for climbers. It averages 3.4 bookings a session and has brought in 9,170, against 37,584 for the next lowest, Bouldering.
- - ask: Is bouldering catching on?
    python: print(sql("""SELECT year(s.held) AS year, SUM(s.booked) AS bookings FROM sessions s JOIN courses c ON c.code = s.course WHERE c.title = 'Bouldering' GROUP BY year ORDER BY year"""))
    say: Yes, quickly. Bookings rose from 419 in 2023 to 720 in 2024 and 1,210 in 2025.
  - ask: Is it the same people coming back?
    say: Sessions have a count of bookings but no names or member numbers, so I can't see who returns.
- - ask: Woher kommt die Veränderung der Einnahmen im Jahr 2024?
    python: |
      data = sql("""SELECT s.held, c.title, s.booked * c.fee AS einnahmen FROM sessions s JOIN courses c ON c.code = s.course""")
      print(explain_change(data, 'einnahmen', 'held', 2024))
    say: Die Einnahmen stiegen gegenüber 2023 um 8.098 oder 14,3 %. Am meisten legten Kids club (5.112), Bouldering (4.816) und Taster (4.100) zu, während die übrigen Kurse zusammen verloren.
- - ask: outlook for income next yr?
    python: |
      data = sql("""SELECT s.held, s.booked * c.fee AS income FROM sessions s JOIN courses c ON c.code = s.course""")
      print(forecast(data, 'held', 'income', 1, every='year'))
    say: About 84,300 in 2026, with a likely range of 60,100 to 108,400.
- - ask: When in the week are classes fullest?
    python: print(sql("""SELECT dayname(held) AS weekday, ROUND(100.0 * SUM(booked) / SUM(places)) AS full_pct FROM sessions GROUP BY weekday ORDER BY full_pct DESC"""))
    say: At the weekend. Classes are 70% full on Saturdays and 69% on Sundays, against 53% to 56% on weekdays.
- - ask: Mean income per session, by coach
    sql: SELECT s.coach, ROUND(AVG(s.booked * c.fee), 2) AS avg_income FROM sessions s JOIN courses c ON c.code = s.course GROUP BY s.coach ORDER BY avg_income DESC
  - ask: running total of bookings year by year
    sql: SELECT year(held) AS year, SUM(SUM(booked)) OVER (ORDER BY year(held)) AS running_total FROM sessions GROUP BY year(held) ORDER BY year
