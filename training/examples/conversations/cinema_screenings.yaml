files:
  screenings.csv:
    rows: 360
    columns:
      show_date: dates('2025-01-06', '2025-06-29')
      screen: pick(1, 2, 3)
      genre: untidy(pick('Drama', 'Comedy', 'Family', 'Horror', 'Documentary'), 0.07)
      slot: pick('Matinee', 'Evening', 'Late')
      seats: df.screen.map({1:220,2:140,3:60})
      sold: (df.seats * reals(0.1, 0.7) * np.where(df.slot == 'Evening', 1.4, 1)).astype(int)
      box_office: (df.sold * reals(7, 11)).round(2)
      kiosk: gaps((df.sold * reals(1.5, 4)).round(2), 0.05)
conversations:
- - ask: How full are we on average, as a percentage of all seats?
    sql: SELECT 100 * SUM(sold) / SUM(seats) FROM df
  - ask: split by time of day
    sql: SELECT slot, 100 * SUM(sold) / SUM(seats) AS percent_full FROM df GROUP BY slot
  - ask: weekends only
    sql: SELECT slot, 100 * SUM(sold) / SUM(seats) AS percent_full FROM df WHERE isodow(show_date) >= 6 GROUP BY slot
  - ask: as bars
    python: answer.plot.bar(x='slot', y='percent_full', legend=False, title='Seats filled at weekends', xlabel='Time of day', ylabel='Percent full')
  - ask: make the axis go to 100
    python: answer.plot.bar(x='slot', y='percent_full', legend=False, ylim=(0, 100), title='Seats filled at weekends', xlabel='Time of day', ylabel='Percent full')
  - ask: is friday in that?
    say: No, I counted only Saturdays and Sundays as the weekend.
  - ask: it should be. give me the numbers again
    sql: SELECT slot, 100 * SUM(sold) / SUM(seats) AS percent_full FROM df WHERE isodow(show_date) >= 5 GROUP BY slot
- - ask: The genres are typed all sorts of ways. Fix that.
    python: df['genre'] = unify_spellings(df['genre'])
    say: Each genre now has one spelling.
  - ask: which one sells the most tickets
    sql: SELECT genre FROM df GROUP BY genre ORDER BY SUM(sold) DESC LIMIT 1
  - ask: I meant per showing
    sql: SELECT genre FROM df GROUP BY genre ORDER BY AVG(sold) DESC LIMIT 1
  - ask: and the worst?
    sql: SELECT genre FROM df GROUP BY genre ORDER BY AVG(sold) LIMIT 1
  - ask: which film was that
    say: The file gives each showing's genre but not its title, so I can't name a film.
  - ask: ok. download the tidied table
    python: df.to_csv('screenings_tidied.csv', index=False)
- - ask: snack takings month by month
    sql: SELECT strftime(show_date, '%Y-%m') AS month, SUM(kiosk) AS snacks FROM df GROUP BY month ORDER BY month
  - ask: put ticket money next to it
    sql: SELECT strftime(show_date, '%Y-%m') AS month, SUM(kiosk) AS snacks, SUM(box_office) AS tickets FROM df GROUP BY month ORDER BY month
  - ask: stacked chart
    python: answer.plot.bar(x='month', stacked=True, title='Takings by month', xlabel='Month', ylabel='Takings')
  - ask: Are any snack figures missing?
    sql: SELECT COUNT(*) > 0 FROM df WHERE kiosk IS NULL
  - ask: the kiosk was shut for those, so make them zero
    python: df['kiosk'] = df['kiosk'].fillna(0)
    say: The missing kiosk takings are now zero.
  - ask: how many of the shut ones were late shows
    sql: SELECT COUNT(*) FROM df WHERE kiosk = 0 AND slot = 'Late'
  - ask: great, that's all for today
    say: Glad to help.
