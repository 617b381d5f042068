files:
  week1.csv:
    rows: 70
    columns:
      picked: dates('2025-09-01', '2025-09-07')
      picker: fake('first_name')
      variety: untidy(pick('Bramley', 'Cox', 'Russet'))
      kg: reals(40, 300, 1)
  week2.csv:
    rows: 55
    columns:
      picked: dates('2025-09-08', '2025-09-14')
      picker: fake('first_name')
      variety: untidy(pick('Bramley', 'Cox', 'Russet'))
      kg: reals(40, 300, 1)
    then: df.loc[[7, 30], 'kg'] *= -1
conversations:
- - ask: stack both weeks into one table
    python: answer = pd.concat([week1, week2], ignore_index=True)
  - ask: save it as harvest.csv
    python: answer.to_csv('harvest.csv', index=False)
  - ask: how many rows has it got?
    sql: SELECT COUNT(*) FROM answer
- - ask: any negative weights in week 2?
    sql: SELECT COUNT(*) > 0 FROM week2 WHERE kg < 0
  - ask: those are typos, take the minus sign off
    python: week2['kg'] = week2['kg'].abs()
    say: The 2 negative weights in week2 are now positive.
  - ask: fix the apple names in both files too, Cox and COX are the same thing
    python: |
      week1['variety'] = unify_spellings(week1['variety'])
      week2['variety'] = unify_spellings(week2['variety'])
    say: The varieties now have one spelling each in week1 and week2.
  - ask: kilos of each apple over the two weeks
    sql: SELECT variety, SUM(kg) AS total_kg FROM (SELECT * FROM week1 UNION ALL SELECT * FROM week2) GROUP BY variety ORDER BY total_kg DESC
  - ask: one workbook please, a tab for each week
    python: >-
      save_workbook('harvest.xlsx', {'Week 1': week1, 'Week 2': week2})
