files:
  water_use.csv:
    rows: 1095
    columns:
      read_date: np.repeat(pd.date_range('2025-01-01', periods=365), 3)
      building: np.tile(['Main block', 'Sports hall', 'Kitchen'], 365)
      litres: normal(df.building.map({'Main block':2600, 'Sports hall':1500, 'Kitchen':1900}) * np.where(df.read_date.dt.dayofweek > 4, 0.4, 1), 130, 0)
      estimated: chance(0.04)
    then: |
      df.loc[(df.building == 'Sports hall') & df.read_date.between('2025-05-12', '2025-05-14'), 'litres'] = [14200, 18950, 16400]
      df = df[~df.read_date.between('2025-08-09', '2025-08-24')]
conversations:
- - ask: Any days with unusually high use?
    python: print(sql("""SELECT read_date, building, litres FROM df ORDER BY litres DESC LIMIT 5"""))
    say: Yes, three days in a row at the Sports hall, from 12 to 14 May 2025, with 14,200, 18,950 and 16,400 litres. No other reading is above 3,059.
  - ask: What did that cost us?
    say: The readings are in litres, and there is no tariff in the file. Give me the price of your water and I can work it out.
- - ask: Is the record complete, or is something missing?
    python: print(profile(df))
    say: It has one gap, with no readings from 9 to 24 August 2025. No cells are empty, but three readings are unusually high, at 18,950, 16,400 and 14,200 litres.
- - ask: The bursar wants to know why consumption rose in May.
    python: print(explain_change(df, 'litres', 'read_date', '2025-05'))
    say: It was the Sports hall. Use rose 31% from April, by 47,411 litres, and the Sports hall accounts for 44,508 of them.
  - ask: percent change may to june?
    sql: SELECT 100.0 * (SUM(litres) FILTER (WHERE month(read_date) = 6) / SUM(litres) FILTER (WHERE month(read_date) = 5) - 1) FROM df
- - ask: How much will the kitchen get through next month?
    python: |
      data = sql("""SELECT read_date, litres FROM df WHERE building = 'Kitchen'""")
      print(forecast(data, 'read_date', 'litres', 1, every='month'))
    say: About 45,200 litres in January 2026, with a wide range of 25,600 to 64,800.
- - ask: is there a weekly pattern
    python: print(sql("""SELECT dayname(read_date) AS weekday, ROUND(AVG(litres)) AS avg_litres FROM df GROUP BY weekday ORDER BY avg_litres DESC"""))
    say: Yes, use drops at weekends. A building averages between 1,998 and 2,130 litres on weekdays, against 810 on Saturdays and 796 on Sundays.
- - ask: What percentage of readings were estimates?
    sql: SELECT 100.0 * COUNT(*) FILTER (WHERE estimated) / COUNT(*) FROM df
