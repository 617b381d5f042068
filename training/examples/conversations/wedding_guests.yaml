files:
  Guest List.xlsx:
    rows: 130
    columns:
      Guest: fake('name', 'en_GB')
      Side: pick('Bride', 'Groom')
      RSVP: pick('Yes', 'Y', 'No', 'N', 'Waiting', weights=[10, 3, 2, 1, 3])
      Party Size: pick(1, 2, 3, 4, weights=[5, 6, 1, 1])
      Menu: pick('Beef', 'Fish', 'Vegetarian', 'Vegan', weights=[5, 4, 2, 1]).where(df.RSVP.isin(['Yes', 'Y']))
      Town: pick('Leeds', 'York', 'Bristol', 'Glasgow', 'Cork')
      Needs Room: chance(0.35, 'yes', 'no')
conversations:
- - ask: how many people are coming, counting everyone in each party
    sql: SELECT SUM("Party Size") FROM df WHERE RSVP IN ('Yes', 'Y')
  - ask: and if all the undecided say yes?
    sql: SELECT SUM("Party Size") FROM df WHERE RSVP IN ('Yes', 'Y', 'Waiting')
  - ask: what would that cost at 68 a head
    sql: SELECT SUM("Party Size") * 68 FROM df WHERE RSVP IN ('Yes', 'Y', 'Waiting')
  - ask: sorry, 86
    sql: SELECT SUM("Party Size") * 86 FROM df WHERE RSVP IN ('Yes', 'Y', 'Waiting')
  - ask: Talk me through that
    say: I added up the party sizes of everyone who said yes or hasn't answered yet, and multiplied that head count by 86.
  - ask: who do I need to chase
    sql: SELECT Guest FROM df WHERE RSVP = 'Waiting'
  - ask: just his lot
    sql: SELECT Guest FROM df WHERE RSVP = 'Waiting' AND Side = 'Groom'
  - ask: plain text file, one name a line
    python: answer['Guest'].to_csv('guests_to_chase.txt', index=False, header=False)
- - ask: Turn the Y and N replies into Yes and No
    python: |
      df['RSVP'] = df['RSVP'].replace({'Y': 'Yes', 'N': 'No'})
    say: The replies are now all Yes, No or Waiting.
  - ask: pie of the replies
    python: df['RSVP'].value_counts().plot.pie(title='Replies', ylabel='')
  - ask: with percentages on
    python: df['RSVP'].value_counts().plot.pie(autopct='%.0f%%', title='Replies', ylabel='')
  - ask: Everyone from Cork who was undecided has now accepted. Update them.
    python: df.loc[(df['Town'] == 'Cork') & (df['RSVP'] == 'Waiting'), 'RSVP'] = 'Yes'
    say: The Cork guests who were waiting are now marked Yes.
  - ask: who's accepted but not picked a meal
    sql: SELECT Guest FROM df WHERE RSVP = 'Yes' AND Menu IS NULL
  - ask: save the whole list back to excel
    python: save_workbook('Guest List updated.xlsx', df)
- - ask: parties that are coming and want somewhere to sleep - how many?
    slip: SELECT COUNT(*) FROM df WHERE RSVP IN ('Yes', 'Y') AND Accommodation = 'yes'
    sql: SELECT COUNT(*) FROM df WHERE RSVP IN ('Yes', 'Y') AND "Needs Room" = 'yes'
  - ask: by where they live
    sql: SELECT Town, COUNT(*) AS parties FROM df WHERE RSVP IN ('Yes', 'Y') AND "Needs Room" = 'yes' GROUP BY Town
  - ask: people rather than parties, biggest first
    sql: SELECT Town, SUM("Party Size") AS people FROM df WHERE RSVP IN ('Yes', 'Y') AND "Needs Room" = 'yes' GROUP BY Town ORDER BY people DESC
  - ask: how many of them are kids
    say: The list has party sizes but no ages, so I can't tell how many are children.
  - ask: never mind, save what you had as rooms.csv
    python: answer.to_csv('rooms.csv', index=False)
  - ask: you're a lifesaver
    say: Happy to help. Enjoy the day!
