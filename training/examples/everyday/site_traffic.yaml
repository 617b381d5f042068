files:
  traffic.csv:
    rows: 1460
    columns:
      date: pd.Series(pd.date_range('2024-07-01', periods=365).repeat(4))
      channel: pd.Series(['organic', 'email', 'social', 'direct'] * 365)
      sessions: >-
        skewed(df.channel.map({'organic': 600, 'email': 120, 'social': 260, 'direct': 330}), 0)
      new_users: (df.sessions * reals(0.2, 0.7)).astype(int)
      pageviews: (df.sessions * reals(1.4, 4.5)).astype(int)
      bounce_rate: reals(0.25, 0.75)
      avg_session_sec: ints(35, 320)
      signups: (df.sessions * reals(0, 0.04, 3)).astype(int)
conversations:
- - ask: total visits in january
    sql: SELECT SUM(sessions) FROM df WHERE month(date) = 1
  - ask: how many of them came from social?
    sql: SELECT SUM(sessions) FROM df WHERE month(date) = 1 AND channel = 'social'
- - ask: What's the overall bounce rate? Weight it by traffic.
    sql: SELECT SUM(bounce_rate * sessions) / SUM(sessions) FROM df
- - ask: Which source turns visits into signups at the best rate?
    sql: SELECT channel FROM df GROUP BY channel ORDER BY SUM(signups) / SUM(sessions) DESC LIMIT 1
- - ask: What was our busiest day ever?
    sql: SELECT date FROM df GROUP BY date ORDER BY SUM(sessions) DESC LIMIT 1
- - ask: pages per visit by channel
    sql: SELECT channel, SUM(pageviews) / SUM(sessions) AS pages_per_visit FROM df GROUP BY channel ORDER BY pages_per_visit DESC
- - ask: How many signups do we get on an average day?
    sql: SELECT SUM(signups) / COUNT(DISTINCT date) FROM df
- - ask: Monthly growth in sessions, in percent
    sql: SELECT strftime(date, '%Y-%m') AS month, 100 * (SUM(sessions) / LAG(SUM(sessions)) OVER (ORDER BY month) - 1) AS growth_pct FROM df GROUP BY 1 ORDER BY 1
- - ask: Did page views go up from May to June?
    sql: SELECT SUM(pageviews) FILTER (month(date) = 6) > SUM(pageviews) FILTER (month(date) = 5) FROM df
- - ask: Which landing page gets the most hits?
    say: The traffic is split by date and channel only, with no pages, so I can't rank landing pages.
- - ask: On what date did cumulative signups pass 5000?
    sql: SELECT date FROM df GROUP BY date QUALIFY SUM(SUM(signups)) OVER (ORDER BY date) > 5000 ORDER BY date LIMIT 1
- - ask: How long does the average visit last in minutes, across all visits?
    sql: SELECT SUM(avg_session_sec * sessions) / SUM(sessions) / 60 FROM df
- - ask: new users over the last 7 days of data
    sql: SELECT SUM(new_users) FROM df WHERE date > (SELECT MAX(date) FROM df) - INTERVAL 7 DAY
  - ask: make that 30
    sql: SELECT SUM(new_users) FROM df WHERE date > (SELECT MAX(date) FROM df) - INTERVAL 30 DAY
- - ask: Is organic more than 40% of our visits?
    sql: SELECT 100 * SUM(sessions) FILTER (channel = 'organic') / SUM(sessions) > 40 FROM df
- - ask: How many days topped 2,500 sessions in total?
    sql: SELECT COUNT(*) FROM (SELECT date FROM df GROUP BY date HAVING SUM(sessions) > 2500)
- - ask: was there a day with no signups at all
    sql: SELECT COUNT(*) > 0 FROM (SELECT date FROM df GROUP BY date HAVING SUM(signups) = 0)
- - ask: Email sessions for each day of the week, Monday first
    sql: SELECT dayname(date) AS weekday, SUM(sessions) AS sessions FROM df WHERE channel = 'email' GROUP BY 1, isodow(date) ORDER BY isodow(date)
- - ask: What does a signup cost us?
    say: The file counts signups but has no marketing spend, so I can't work out a cost per signup.
- - ask: Has direct ever brought over 2000 sessions in one day?
    sql: SELECT MAX(sessions) > 2000 FROM df WHERE channel = 'direct'
