files:
  storm_obs.parquet:
    public: dplyr/storms
    then: |
      df = df[df.year >= 2010].iloc[:, :11].rename(columns={'wind': 'wind_kt', 'pressure': 'pres_mb', 'category': 'cat'})
conversations:
- - ask: Did any storm reach category 5 in 2013?
    sql: SELECT COUNT(*) > 0 FROM df WHERE cat = 5 AND year = 2013
- - ask: Was the lowest pressure measured in September?
    sql: SELECT month = 9 FROM df ORDER BY pres_mb LIMIT 1
- - ask: Has anything been tracked north of 60 degrees?
    sql: SELECT COUNT(*) > 0 FROM df WHERE lat > 60
- - ask: is a category given for every hurricane observation
    sql: SELECT bool_and(cat IS NOT NULL) FROM df WHERE status = 'hurricane'
- - ask: How many storms were there in 2020?
    sql: SELECT COUNT(DISTINCT name) FROM df WHERE year = 2020
- - ask: Strongest wind in miles per hour
    sql: SELECT MAX(wind_kt) * 1.15078 FROM df
- - ask: Names get reused, so counting name and year together, how many storms are there?
    sql: SELECT COUNT(*) FROM (SELECT DISTINCT name, year FROM df)
- - ask: By how much did Irma's pressure vary in 2017, top to bottom?
    sql: SELECT MAX(pres_mb) - MIN(pres_mb) FROM df WHERE name = 'Irma' AND year = 2017
- - ask: number of observations taken at midnight
    sql: SELECT COUNT(*) FROM df WHERE hour = 0
- - ask: Which storm had the fastest winds?
    sql: SELECT name FROM df ORDER BY wind_kt DESC LIMIT 1
- - ask: In what year did the most storms become hurricanes?
    sql: SELECT year FROM df WHERE status = 'hurricane' GROUP BY year ORDER BY COUNT(DISTINCT name) DESC LIMIT 1
- - ask: What's the rarest status?
    sql: SELECT status FROM df GROUP BY status ORDER BY COUNT(*) LIMIT 1
- - ask: first storm of 2015
    sql: SELECT name FROM df WHERE year = 2015 ORDER BY month, day, hour LIMIT 1
- - ask: Which storms made it to category five?
    sql: SELECT DISTINCT name FROM df WHERE cat = 5
- - ask: Lowest 4 pressures, each value once
    sql: SELECT DISTINCT pres_mb FROM df ORDER BY pres_mb LIMIT 4
- - ask: Which months have no observations in 2014 but do in 2012?
    sql: SELECT month FROM df WHERE year = 2012 EXCEPT SELECT month FROM df WHERE year = 2014
- - ask: Storm names beginning with W
    sql: SELECT DISTINCT name FROM df WHERE name LIKE 'W%'
- - ask: Peak wind for each year
    sql: SELECT year, MAX(wind_kt) AS peak_wind_kt FROM df GROUP BY year ORDER BY year
- - ask: Which storm dropped the most rain?
    say: The observations cover position, wind and pressure, with no rainfall.
