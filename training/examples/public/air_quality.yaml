files:
  air.csv:
    public: openintro/pm25_2011_durham
    then: |
      df = df.iloc[:, [0, 2, 3, 5, 6, 7]]
      df.columns = ['Date', 'Monitor', 'PM2.5', 'AQI', 'Obs', '% complete']
      df['Date'] = pd.to_datetime(df['Date'], format='%m/%d/%y')
conversations:
- - ask: Did fine particle levels ever go over 40?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "PM2.5" > 40
- - ask: Is the air quality index filled in on every row?
    sql: SELECT COUNT(AQI) = COUNT(*) FROM df
- - ask: Was July dirtier than January on average, in terms of PM2.5?
    sql: SELECT AVG("PM2.5") FILTER (month(Date) = 7) > AVG("PM2.5") FILTER (month(Date) = 1) FROM df
- - ask: do we have a reading for christmas day
    sql: SELECT COUNT(*) > 0 FROM df WHERE Date = '2011-12-25'
- - ask: How many different days are covered?
    sql: SELECT COUNT(DISTINCT Date) FROM df
- - ask: number of readings with no air quality index
    sql: SELECT COUNT(*) FROM df WHERE AQI IS NULL
- - ask: What was the particulate level when the index hit its peak?
    sql: SELECT "PM2.5" FROM df ORDER BY AQI DESC LIMIT 1
- - ask: Spread between the highest and lowest particle readings?
    sql: SELECT MAX("PM2.5") - MIN("PM2.5") FROM df
- - ask: How many readings are less than fully complete?
    sql: SELECT COUNT(*) FROM df WHERE "% complete" < 100
- - ask: median PM2.5 at weekends pls
    sql: SELECT MEDIAN("PM2.5") FROM df WHERE dayname(Date) IN ('Saturday', 'Sunday')
- - ask: On what date was the lowest particle reading taken?
    sql: SELECT Date FROM df ORDER BY "PM2.5" LIMIT 1
- - ask: Which monitor logged more rows?
    sql: SELECT Monitor FROM df GROUP BY Monitor ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which day of the week has the highest mean particle concentration?
    sql: SELECT dayname(Date) FROM df GROUP BY dayname(Date) ORDER BY AVG("PM2.5") DESC LIMIT 1
- - ask: Four lowest AQI values, repeats included
    sql: SELECT AQI FROM df WHERE AQI IS NOT NULL ORDER BY AQI LIMIT 4
- - ask: List the days on which the index was above 55.
    sql: SELECT Date FROM df WHERE AQI > 55 ORDER BY Date
- - ask: what distinct completeness percentages occur?
    sql: SELECT DISTINCT "% complete" FROM df ORDER BY "% complete"
- - ask: I'd like monitor 3's top three particle readings.
    sql: SELECT "PM2.5" FROM df WHERE Monitor = 3 ORDER BY "PM2.5" DESC LIMIT 3
- - ask: monthly average of PM2.5
    sql: SELECT strftime(Date, '%Y-%m') AS month, AVG("PM2.5") AS avg_pm25 FROM df GROUP BY month ORDER BY month
- - ask: How high did ozone get in August?
    say: These readings cover PM2.5 and the air quality index, with no ozone measurements.
- - ask: How high did the index get in August?
    sql: SELECT MAX(AQI) FROM df WHERE month(Date) = 8
