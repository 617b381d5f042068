files:
  feedback_form.csv:
    rows: 160
    columns:
      RespID: serial()
      Submitted: dates('2025-09-01', '2025-11-20')
      Session: pick('First aid', 'Spreadsheets', 'Negotiating', 'Public speaking')
      Format: pick('Online', 'In person', 'Zoom', 'Face to face', weights=[5, 5, 1, 1])
      Office: pick('Leeds', 'Cardiff', 'Belfast')
      Secs: skewed(140, 0)
      Q1_content: ints(2, 5)
      Q2_pace: ints(1, 5)
      Q3_speaker: ints(3, 5)
      Q4_handouts: gaps(ints(1, 4))
      Q5_venue: ints(2, 5).where(df.Format.isin(['In person', 'Face to face']))
      Q6_length: ints(1, 5)
      Q7_useful: ints(2, 5)
      Recommend_0_10: normal(4 + df.Q7_useful, 1.3, 0).clip(0, 10)
      FirstTime: chance(0.4, 'Yes', 'No')
      Manager: chance(0.25, 'Yes', 'No')
      FollowUp: chance(0.3, 'Yes', 'No')
      Browser: pick('Chrome', 'Safari', 'Firefox')
      Mode: pick('live', 'preview', weights=[20, 1])
      Comment: gaps(pick('Too long', 'Great speaker', 'Room was cold', 'More examples please', 'Sound kept cutting out'), 0.65)
    then: |
      df.loc[[7, 50, 121], 'Q2_pace'] = [55, 44, 33]
conversations:
- - ask: Ratings are 1-5. Any pace scores outside that?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Q2_pace NOT BETWEEN 1 AND 5
  - ask: what are they
    sql: SELECT Q2_pace FROM df WHERE Q2_pace NOT BETWEEN 1 AND 5
  - ask: double key presses. keep the first digit
    python: >-
      df['Q2_pace'] = df['Q2_pace'].replace({55: 5, 44: 4, 33: 3})
    say: I corrected the three pace scores to 5, 4 and 3.
  - ask: chart the mean of each of the Q columns
    python: df.filter(regex='^Q').mean().plot.barh(title='Average rating by question', xlabel='Average rating', ylabel='Question')
  - ask: sort it and run the axis from 0 to 5
    python: df.filter(regex='^Q').mean().sort_values().plot.barh(xlim=(0, 5), title='Average rating by question', xlabel='Average rating', ylabel='Question')
  - ask: a heat map of how they correlate
    python: |
      import seaborn as sns
      sns.heatmap(df.filter(regex='^Q').corr(), annot=True, fmt='.2f', cmap='coolwarm', vmin=-1, vmax=1).set(title='Correlations between ratings', xlabel='Question', ylabel='Question')
- - ask: Zoom is Online, Face to face is In person. Recode.
    python: >-
      df['Format'] = df['Format'].replace({'Zoom': 'Online', 'Face to face': 'In person'})
    say: Format now has just Online and In person.
  - ask: is one rated more useful than the other, statistically?
    python: print(compare_groups(df, 'Q7_useful', 'Format'))
    say: No. In-person sessions average 3.42 for usefulness and online ones 3.37, which could easily be chance (p = 0.79).
  - ask: what do people write most in the free text
    sql: SELECT Comment FROM df WHERE Comment IS NOT NULL GROUP BY Comment ORDER BY COUNT(*) DESC LIMIT 1
  - ask: who wrote that? names
    say: The responses have only a number, with no names, so I can't tell who wrote them.
  - ask: fair enough. All the comments with their session, into a file
    python: df.loc[df['Comment'].notna(), ['Session', 'Comment']].to_csv('comments.csv', index=False)
- - ask: too many columns! keep just session, office and the recommend score
    python: df = df[['Session', 'Office', 'Recommend_0_10']]
    say: The table now has only Session, Office and Recommend_0_10.
  - ask: call the last one Score
    python: >-
      df = df.rename(columns={'Recommend_0_10': 'Score'})
    say: I renamed it to Score.
  - ask: Cardiff's average
    sql: SELECT AVG(Score) FROM df WHERE Office = 'Cardiff'
  - ask: higher than Leeds?
    sql: SELECT AVG(Score) FILTER (WHERE Office = 'Cardiff') > AVG(Score) FILTER (WHERE Office = 'Leeds') FROM df
  - ask: nice one
    say: Happy to help!
