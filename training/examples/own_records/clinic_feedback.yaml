files:
  responses.csv:
    rows: 160
    columns:
      Timestamp: dates('2025-01-10', '2025-12-10')
      Which clinic did you visit?: pick('Eastgate', 'Mill Lane', 'Harbour')
      How many minutes did you wait?: ints(2, 60)
      How satisfied were you? (1-5): np.clip(np.round(normal(4.9 - df['How many minutes did you wait?'] / 22, 0.8)), 1, 5).astype(int)
      Any other comments?: gaps(pick('Parking was awful', 'no parking left', 'Lovely nurse', 'Felt rushed'), 0.3)
conversations:
- - ask: what percentage gave us a 4 or 5
    sql: SELECT ROUND(100 * AVG(CASE WHEN "How satisfied were you? (1-5)" >= 4 THEN 1 ELSE 0 END), 1) AS pct FROM df
  - ask: is the wait related to how happy they are
    python: |
      print(regress(df, 'How satisfied were you? (1-5)', ['How many minutes did you wait?']))
    say: Yes. People who waited longer were significantly less satisfied.
  - ask: show me on a scatter with a trend line
    python: |
      import seaborn as sns
      ax = sns.regplot(data=df, x='How many minutes did you wait?', y='How satisfied were you? (1-5)')
      ax.set_title('Satisfaction and waiting time')
  - ask: how many mention parking
    sql: SELECT COUNT(*) AS responses FROM df WHERE "Any other comments?" ILIKE '%parking%'
  - ask: summarise what we've found
    say: 56.9% of patients gave a 4 or 5, and those who waited longer were significantly less satisfied. Parking comes up in 59 comments.
- - ask: how many replies per clinic
    sql: SELECT "Which clinic did you visit?", COUNT(*) AS responses FROM df GROUP BY "Which clinic did you visit?" ORDER BY responses DESC
  - ask: '% who waited over half an hour at each'
    sql: SELECT "Which clinic did you visit?", ROUND(100 * AVG(CASE WHEN "How many minutes did you wait?" > 30 THEN 1 ELSE 0 END), 1) AS pct FROM df GROUP BY "Which clinic did you visit?" ORDER BY pct DESC
  - ask: are older patients happier
    say: The survey has no age column, so I can't compare by age.
  - ask: pie of the reply counts
    python: |
      data = sql("""SELECT "Which clinic did you visit?", COUNT(*) AS responses FROM df GROUP BY "Which clinic did you visit?" ORDER BY responses DESC""")
      data.set_index('Which clinic did you visit?')['responses'].plot.pie(title='Responses by clinic', ylabel='', autopct='%.0f%%')
- - ask: average score by quarter
    sql: SELECT quarter(Timestamp) AS quarter, ROUND(AVG("How satisfied were you? (1-5)"), 2) AS avg_score FROM df GROUP BY quarter ORDER BY quarter
  - ask: per clinic too, skip any with under 10 replies. markdown
    python: |
      data = sql("""SELECT quarter(Timestamp) AS quarter, "Which clinic did you visit?", ROUND(AVG("How satisfied were you? (1-5)"), 2) AS avg_score FROM df GROUP BY quarter, "Which clinic did you visit?" HAVING COUNT(*) >= 10 ORDER BY quarter, avg_score DESC""")
      print(data.to_markdown(index=False))
    say: The table shows average scores by quarter and clinic, where there are at least 10 replies.
