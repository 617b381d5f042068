files:
  overtime.xlsx:
    rows: 1200
    columns:
      shiftDate: dates('2024-01-01', '2025-12-31')
      guard: pick('Adeyemi', 'Brandt', 'Costa', 'Doyle', 'Farouk', 'Greer', weights=[2, 2, 2, 5, 2, 2])
      site: pick('Docks', 'Mall', 'Hospital')
      extraHours: ints(1, 4) + (df.shiftDate.dt.year - 2024) * ints(0, 1) + ((df.site == 'Mall') & (df.shiftDate.dt.month == 12)) * 4
      payRate: df.guard.map({'Adeyemi':21, 'Brandt':19, 'Costa':19, 'Doyle':22, 'Farouk':20, 'Greer':19})
    then: |
      df.loc[[215, 830], ['guard', 'extraHours']] = [['Greer', 40], ['Greer', 35]]
      df.loc[[100, 420, 900], 'site'] = 'Hosptial'
conversations:
- - ask: Is overtime creeping up or is it just me
    python: print(sql("""SELECT year(shiftDate) AS year, SUM(extraHours) AS hours, SUM(extraHours * payRate) AS cost FROM df GROUP BY year ORDER BY year"""))
    say: It is going up. Hours rose from 1,608 in 2024 to 1,864 in 2025, and the cost from 32,566 to 37,932.
  - ask: why was last december's bill so big
    python: |
      data = sql("""SELECT shiftDate, guard, site, extraHours * payRate AS cost FROM df""")
      print(explain_change(data, 'cost', 'shiftDate', '2025-12'))
    say: Because of the Mall, where overtime went from 629 in November 2025 to 2,064. That is 93.7% of the whole rise of 1,531.
- - ask: Flag any claims with implausible hours.
    python: print(sql("""SELECT shiftDate, guard, extraHours FROM df ORDER BY extraHours DESC LIMIT 5"""))
    say: "Two claims stand out, both Greer's: 40 hours on 1 May 2024, and 35 hours on 13 May 2025. No other claim is above 8 hours."
  - ask: Who approved those?
    say: The file doesn't record an approver, only the date, guard, site, hours and rate.
- - ask: Sanity-check the whole sheet for me
    python: print(profile(df))
    say: Three things need a look. Two claims are for 40 and 35 hours where 3 is typical, 13 rows are duplicates, and Hospital is spelled 'Hosptial' in 3 rows.
- - ask: Are we leaning too hard on anyone?
    python: print(sql("""SELECT guard, SUM(extraHours) AS hours FROM df GROUP BY guard ORDER BY hours DESC"""))
    say: Yes, on Doyle, who has worked 1,043 extra hours. Greer is next with 552, and Adeyemi has the fewest, 423.
  - ask: that as a % of all the hours
    sql: SELECT 100.0 * SUM(extraHours) FILTER (WHERE guard = 'Doyle') / SUM(extraHours) FROM df
- - ask: Cost to date at the end of each quarter of 2025
    sql: SELECT quarter(shiftDate) AS quarter, SUM(SUM(extraHours * payRate)) OVER (ORDER BY quarter(shiftDate)) AS running_total FROM df WHERE year(shiftDate) = 2025 GROUP BY quarter(shiftDate) ORDER BY quarter
