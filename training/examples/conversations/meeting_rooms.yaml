files:
  room_bookings.csv:
    rows: 700
    columns:
      room: pick('Atlas', 'Boreal', 'Cedar', 'Delta', 'Ember')
      starts: dates('2025-02-03', '2025-07-31') + pd.to_timedelta(ints(8, 17), unit='h')
      ends: df.starts + pd.to_timedelta(pick(30, 60, 90, 120, 180), unit='min')
      team: pick('Design', 'Sales', 'People', 'Engineering', 'Board', weights=[3, 5, 2, 6, 1])
      pax: ints(1, 14)
      no_show: chance(0.11)
      kit: several('projector', 'whiteboard', 'video call', 'catering')
conversations:
- - ask: what can you do?
    say: I can answer questions about these room bookings, draw charts, tidy or add columns, and save results as CSV or Excel. For example, ask which room is booked most.
  - ask: go on then, which is it
    sql: SELECT room FROM df GROUP BY room ORDER BY COUNT(*) DESC LIMIT 1
  - ask: by hours rather than number of bookings
    sql: SELECT room FROM df GROUP BY room ORDER BY SUM(date_diff('minute', starts, ends)) DESC LIMIT 1
  - ask: and the least?
    sql: SELECT room FROM df GROUP BY room ORDER BY SUM(date_diff('minute', starts, ends)) LIMIT 1
  - ask: how often is it full to capacity
    say: The bookings give the number of people but not how many each room seats, so I can't tell.
- - ask: Add a length column in hours
    python: df['hours'] = (df['ends'] - df['starts']).dt.total_seconds() / 3600
    say: I added an hours column, from each booking's start to its end.
  - ask: pivot it, teams down the side, rooms across
    python: answer = df.pivot_table(index='team', columns='room', values='hours', aggfunc='sum', fill_value=0)
  - ask: with totals
    python: answer = df.pivot_table(index='team', columns='room', values='hours', aggfunc='sum', fill_value=0, margins=True, margins_name='Total')
  - ask: download as csv
    python: answer.to_csv('hours_by_team_and_room.csv')
  - ask: Could I have it as a stacked chart too?
    python: df.pivot_table(index='team', columns='room', values='hours', aggfunc='sum').plot.bar(stacked=True, title='Booked hours by team and room', xlabel='Team', ylabel='Hours')
- - ask: How many bookings asked for food?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(kit), 'catering')
  - ask: where nobody turned up?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(kit), 'catering') AND no_show
  - ask: which teams, and how many each
    sql: SELECT team, COUNT(*) AS no_shows FROM df WHERE list_contains(items(kit), 'catering') AND no_show GROUP BY team ORDER BY no_shows DESC
  - ask: >-
      Different thing: chart how often each piece of kit is requested
    python: df['kit'].str.split('; ').explode().value_counts().plot.bar(title='Kit requested', xlabel='Kit', ylabel='Bookings')
  - ask: the labels are sideways, straighten them
    python: df['kit'].str.split('; ').explode().value_counts().plot.bar(rot=0, title='Kit requested', xlabel='Kit', ylabel='Bookings')
- - run: |
      solo = df[df['pax'] == 1]
      print(solo.groupby('team').size())
  - ask: what did my code just do?
    say: It kept the bookings for a single person in solo, and then counted them for each team.
  - ask: how many hours do those take up altogether
    sql: SELECT SUM(date_diff('minute', starts, ends)) / 60 FROM solo
  - ask: Is any of them longer than two hours?
    sql: SELECT COUNT(*) > 0 FROM solo WHERE date_diff('minute', starts, ends) > 120
  - ask: rename pax to attendees in the main table
    python: >-
      df = df.rename(columns={'pax': 'attendees'})
    say: The pax column is now called attendees.
  - ask: average of that per room
    sql: SELECT room, AVG(attendees) AS avg_attendees FROM df GROUP BY room ORDER BY avg_attendees DESC
  - ask: plot
    python: answer.plot.bar(x='room', y='avg_attendees', legend=False, title='Average attendees by room', xlabel='Room', ylabel='Attendees')
