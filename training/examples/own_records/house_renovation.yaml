files:
  renovation.csv:
    columns:
      Task:
      - Kitchen tiles
      - Bathroom tiles
      - Rewire
      - Paint hall
      - Boiler
      - Paint bedroom
      Budget £:
      - 900
      - 700
      - 3200
      - 300
      - 2400
      - 350
      Actual £:
      - 1040.5
      - 655
      - 3890
      - 280
      - 2400
      - 410.25
      Days planned:
      - 3
      - 4
      - 6
      - 2
      - 1
      - 2
      Days taken:
      - 5
      - 4
      - 9
      - 1
      - 1
      - 2
conversations:
- - ask: what went over budget
    sql: SELECT Task, "Budget £", "Actual £" FROM df WHERE "Actual £" > "Budget £" ORDER BY Task
  - ask: how far over are we in total, all jobs
    sql: SELECT ROUND(SUM("Actual £") - SUM("Budget £"), 2) AS over_budget FROM df
  - ask: what ran late
    sql: SELECT Task, "Days planned", "Days taken" FROM df WHERE "Days taken" > "Days planned"
  - ask: recap for my partner
    say: We are £825.75 over budget in total, with the kitchen tiles, rewire and bedroom painting costing more than planned. The kitchen tiles took 5 days instead of 3, and the rewire 9 instead of 6.
  - ask: save the over budget list
    python: |
      data = sql("""SELECT Task, "Budget £", "Actual £" FROM df WHERE "Actual £" > "Budget £" ORDER BY Task""")
      data.to_csv('over_budget.csv', index=False)
- - ask: where was the budget more than we needed
    sql: SELECT Task, "Budget £", "Actual £" FROM df WHERE "Budget £" > "Actual £"
  - ask: just the painting
    sql: SELECT Task, "Budget £", "Actual £" FROM df WHERE "Budget £" > "Actual £" AND Task ILIKE '%paint%'
  - ask: what did all the tiling cost
    sql: SELECT ROUND(SUM("Actual £"), 2) AS cost FROM df WHERE Task ILIKE '%til%'
  - ask: what percent of jobs stayed within budget
    sql: SELECT 100 * COUNT_IF("Actual £" <= "Budget £") / COUNT(*) AS pct FROM df
