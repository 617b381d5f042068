files:
  responses.csv:
    rows: 160
    columns:
      Timestamp: dates('2025-01-10', '2025-12-10')
      Which block do you live in?: pick('Alder', 'Birch', 'Cedar')
      How quick are repairs? (1-5): ints(1, 5)
      Would you recommend living here? (1-5): np.clip(np.round(normal(1.3 + df['How quick are repairs? (1-5)'] * 0.65, 0.8)), 1, 5).astype(int)
      Anything to add?: gaps(pick('Lift broken again', 'fix the lift', 'Noisy bins', 'All good'), 0.3)
conversations:
- - ask: what share would recommend us (4+), block by block
    sql: SELECT "Which block do you live in?", ROUND(100 * AVG(CASE WHEN "Would you recommend living here? (1-5)" >= 4 THEN 1 ELSE 0 END), 1) AS pct FROM df GROUP BY "Which block do you live in?" ORDER BY pct DESC
  - ask: is recommending linked to repair speed?
    python: |
      print(regress(df, 'Would you recommend living here? (1-5)', ['How quick are repairs? (1-5)']))
    say: Yes. Tenants who rate repairs as quicker are significantly more likely to recommend living here.
  - ask: scatter + trendline please
    python: |
      import seaborn as sns
      ax = sns.regplot(data=df, x='How quick are repairs? (1-5)', y='Would you recommend living here? (1-5)')
      ax.set_title('Recommendation and repair speed')
  - ask: can i get the block percentages in excel
    python: |
      data = sql("""SELECT "Which block do you live in?", ROUND(100 * AVG(CASE WHEN "Would you recommend living here? (1-5)" >= 4 THEN 1 ELSE 0 END), 1) AS pct FROM df GROUP BY "Which block do you live in?" ORDER BY pct DESC""")
      save_workbook('recommend_by_block.xlsx', {'By block': data})
- - ask: how many scored repairs lower than they scored recommending
    sql: SELECT COUNT(*) AS tenants FROM df WHERE "How quick are repairs? (1-5)" < "Would you recommend living here? (1-5)"
  - ask: what percentage of everyone gave repairs a 1 or 2
    sql: SELECT ROUND(100 * AVG(CASE WHEN "How quick are repairs? (1-5)" <= 2 THEN 1 ELSE 0 END), 1) AS pct FROM df
  - ask: how many bring up the lift
    sql: SELECT COUNT(*) AS tenants FROM df WHERE "Anything to add?" ILIKE '%lift%'
  - ask: in Birch
    sql: SELECT COUNT(*) AS tenants FROM df WHERE "Anything to add?" ILIKE '%lift%' AND "Which block do you live in?" = 'Birch'
  - ask: so what's the gist
    say: 40.6% of tenants gave repairs a 1 or 2, and 56 scored repairs lower than their recommendation. The lift comes up in 60 comments, 13 of them from Birch.
- - ask: headcount of replies by block
    sql: SELECT "Which block do you live in?", COUNT(*) AS replies FROM df GROUP BY "Which block do you live in?" ORDER BY replies DESC
  - ask: what percentage in Cedar are happy with repairs, say 4 or 5
    sql: SELECT ROUND(100 * COUNT_IF("How quick are repairs? (1-5)" >= 4) / COUNT(*), 1) AS pct FROM df WHERE "Which block do you live in?" = 'Cedar'
  - ask: and Alder
    sql: SELECT ROUND(100 * COUNT_IF("How quick are repairs? (1-5)" >= 4) / COUNT(*), 1) AS pct FROM df WHERE "Which block do you live in?" = 'Alder'
  - ask: csv of the headcount please
    python: |
      data = sql("""SELECT "Which block do you live in?", COUNT(*) AS replies FROM df GROUP BY "Which block do you live in?" ORDER BY replies DESC""")
      data.to_csv('replies_by_block.csv', index=False)
