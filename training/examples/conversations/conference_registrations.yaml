files:
  registrations.csv:
    rows: 280
    columns:
      regId: serial(500)
      attendee: fake('last_name') + ', ' + fake('first_name')
      org: pick('Helix Labs', 'Oakline', 'City Council', 'Verdant', 'Freelance', 'Tessera')
      ticket: untidy(pick('Standard', 'Early bird', 'Student', 'Speaker', weights=[6, 4, 2, 1]), 0.12)
      fee: df.ticket.str.strip().str.lower().map({'standard':320,'early bird':240,'student':90,'speaker':0})
      paid: pick('Y', 'yes', 'Yes', 'N', 'no', weights=[5, 2, 3, 2, 1])
      diet: gaps(pick('Vegetarian', 'Veggie', 'Vegan', 'Gluten free', 'GF', 'Halal'), 0.6)
      booked: dates('2026-01-12', '2026-04-30')
    then: |
      df.loc[[3, 4, 99], 'attendee'] = ['DUMMY, DUMMY', 'DUMMY, DUMMY', 'DUMMY, DUMMY']
conversations:
- - ask: numbers for the caterer please, by dietary need
    sql: SELECT diet, COUNT(*) AS people FROM df WHERE diet IS NOT NULL GROUP BY diet ORDER BY people DESC
  - ask: Veggie = Vegetarian and GF = Gluten free. Fix those, and blanks mean Standard
    python: >-
      df['diet'] = df['diet'].replace({'Veggie': 'Vegetarian', 'GF': 'Gluten free'}).fillna('Standard')
    say: I merged Veggie into Vegetarian and GF into Gluten free, and the blanks now read Standard.
  - ask: there's some dummy bookings too, bin them
    python: df = df[~df['attendee'].str.contains('dummy', case=False)]
    say: I removed the dummy bookings, which leaves 277.
  - ask: ok numbers again
    sql: SELECT diet, COUNT(*) AS people FROM df GROUP BY diet ORDER BY people DESC
  - ask: save as catering.csv
    python: answer.to_csv('catering.csv', index=False)
- - ask: How much is still owed?
    sql: SELECT SUM(fee) FROM df WHERE paid IN ('N', 'no')
  - ask: by organisation
    sql: SELECT org, SUM(fee) AS owed FROM df WHERE paid IN ('N', 'no') GROUP BY org ORDER BY owed DESC
  - ask: names for the first one
    sql: SELECT attendee FROM df WHERE paid IN ('N', 'no') AND fee > 0 AND org = 'Verdant'
  - ask: Make the paid column a proper true/false
    python: df['paid'] = df['paid'].str.lower().isin(['y', 'yes'])
    say: The paid column is now true for Y, yes and Yes, and false for the rest.
  - ask: what percent have paid
    sql: SELECT 100 * AVG(paid::INT) FROM df
- - ask: I need badge names, first name first
    python: df['badge'] = df['attendee'].str.split(', ').str[::-1].str.join(' ')
    say: I added a badge column with the first name before the surname.
  - ask: sort everyone by surname
    python: df = df.sort_values('attendee')
    say: The table is now in order of surname.
  - ask: first five?
    python: answer = df['badge'].head(5).tolist()
  - ask: export just badge and org for the printers
    python: df[['badge', 'org']].to_csv('badges.csv', index=False)
  - ask: they want semicolons
    python: df[['badge', 'org']].to_csv('badges.csv', sep=';', index=False)
- - ask: Show how registrations built up over time
    python: df.groupby('booked').size().cumsum().plot(title='Registrations so far', xlabel='Date', ylabel='Registrations')
  - ask: add a dashed line at our target of 250
    python: |
      df.groupby('booked').size().cumsum().plot(title='Registrations so far', xlabel='Date', ylabel='Registrations')
      plt.axhline(250, linestyle='--', color='grey')
  - ask: when did we hit it?
    sql: SELECT booked FROM df ORDER BY booked LIMIT 1 OFFSET 249
  - ask: ticket mix as a donut
    python: >-
      unify_spellings(df['ticket']).value_counts().plot.pie(autopct='%1.0f%%', wedgeprops={'width': 0.5}, pctdistance=0.75, title='Ticket mix', ylabel='')
  - ask: how many students exactly
    sql: SELECT COUNT(*) FROM df WHERE ticket ILIKE 'student'
  - ask: how many of them actually turned up
    say: The file has bookings and payments but no check-ins, so I can't tell who came.
