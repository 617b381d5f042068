files:
  responses.csv:
    rows: 160
    columns:
      Timestamp: dates('2025-01-10', '2025-12-10')
      Which course did you take?: pick('Pottery', 'Spanish', 'Guitar')
      How many sessions did you attend?: ints(1, 12)
      How confident do you feel now? (1-5): np.clip(np.round(normal(1.6 + df['How many sessions did you attend?'] / 4, 0.8)), 1, 5).astype(int)
      What could we do better?: gaps(pick('Room too cold', 'COLD in winter', 'More practice', 'Start later'), 0.3)
conversations:
- - ask: does confidence have anything to do with how often they came
    python: |
      print(regress(df, 'How confident do you feel now? (1-5)', ['How many sessions did you attend?']))
    say: Yes. People who attended more sessions felt significantly more confident.
  - ask: plot it with a line through
    python: |
      import seaborn as sns
      ax = sns.regplot(data=df, x='How many sessions did you attend?', y='How confident do you feel now? (1-5)')
      ax.set_title('Confidence and sessions attended')
  - ask: what percent put top marks for confidence
    sql: SELECT ROUND(100 * AVG(CASE WHEN "How confident do you feel now? (1-5)" = 5 THEN 1 ELSE 0 END), 1) AS pct FROM df
  - ask: two sentences for the newsletter on what we found
    say: People who attended more sessions felt significantly more confident. Overall, 16.9% gave their confidence top marks.
- - ask: how many moaned about the cold
    sql: SELECT COUNT(*) AS responses FROM df WHERE "What could we do better?" ILIKE '%cold%'
  - ask: by course
    sql: SELECT "Which course did you take?", COUNT(*) AS responses FROM df WHERE "What could we do better?" ILIKE '%cold%' GROUP BY "Which course did you take?" ORDER BY responses DESC
  - ask: just those who came 6 times or more
    sql: SELECT "Which course did you take?", COUNT(*) AS responses FROM df WHERE "What could we do better?" ILIKE '%cold%' AND "How many sessions did you attend?" >= 6 GROUP BY "Which course did you take?" ORDER BY responses DESC
  - ask: save this
    python: |
      answer.to_csv('cold_comments.csv', index=False)
- - ask: what percentage of the guitar lot feel confident, 4 and up
    sql: SELECT ROUND(100 * AVG(CASE WHEN "How confident do you feel now? (1-5)" >= 4 THEN 1 ELSE 0 END), 1) AS pct FROM df WHERE "Which course did you take?" = 'Guitar'
  - ask: and their average rating
    sql: SELECT ROUND(AVG("How confident do you feel now? (1-5)"), 2) AS avg_rating FROM df WHERE "Which course did you take?" = 'Guitar'
