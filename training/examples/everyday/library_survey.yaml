files:
  responses.csv:
    rows: 310
    columns:
      Submitted: dates('2025-03-03', '2025-05-30')
      Age band: pick('18-24', '25-34', '35-49', '50-64', '65-90')
      Branch: pick('Central', 'Eastfield', 'Riverside')
      How often do you visit?: pick('Weekly', 'Monthly', 'Rarely')
      Services used: several('Books', 'Wifi', 'Printing', 'Study rooms', 'Events', 'Audiobooks', most=4)
      Staff are helpful: pick('Strongly agree', 'Agree', 'Neutral', 'Disagree', 'Strongly disagree', weights=[4, 5, 2, 1, 1])
      Recommend (0-10): normal(8, 2, 0).clip(0, 10)
      Comment: gaps(pick('Longer opening hours please', 'Too noisy upstairs', 'Lovely staff', 'Parking is hard', 'Open on Sundays', 'Noisy at lunchtime'), 0.6)
meanings:
  df:
    Recommend (0-10): Promoters give 9 or 10, detractors 6 or less. NPS is the percentage of promoters minus the percentage of detractors.
conversations:
- - ask: What's our NPS?
    sql: SELECT 100 * (AVG(("Recommend (0-10)" >= 9)::INT) - AVG(("Recommend (0-10)" <= 6)::INT)) FROM df
  - ask: per branch
    sql: SELECT Branch, 100 * (AVG(("Recommend (0-10)" >= 9)::INT) - AVG(("Recommend (0-10)" <= 6)::INT)) AS nps FROM df GROUP BY Branch ORDER BY nps DESC
- - ask: How many detractors are there at Riverside?
    sql: SELECT COUNT(*) FROM df WHERE Branch = 'Riverside' AND "Recommend (0-10)" <= 6
- - ask: What percent agree that the staff are helpful, strongly or otherwise?
    sql: SELECT 100 * AVG(("Staff are helpful" IN ('Agree', 'Strongly agree'))::INT) FROM df
- - ask: how many people ticked books
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items("Services used"), 'Books')
  - ask: and nothing else?
    sql: SELECT COUNT(*) FROM df WHERE items("Services used") = ['Books']
- - ask: On average, how many services does a respondent use?
    sql: SELECT AVG(len(items("Services used"))) FROM df
- - ask: How many comments complain about noise?
    sql: SELECT COUNT(*) FROM df WHERE Comment ILIKE '%nois%'
- - ask: Do women rate us higher than men?
    say: The survey didn't record gender, so I can't compare them. I can compare age bands or branches.
- - ask: Do weekly visitors give a higher recommendation score than those who rarely come?
    sql: SELECT AVG("Recommend (0-10)") FILTER ("How often do you visit?" = 'Weekly') > AVG("Recommend (0-10)") FILTER ("How often do you visit?" = 'Rarely') FROM df
- - ask: Number of respondents aged 50 or over
    sql: SELECT COUNT(*) FROM df WHERE "Age band" IN ('50-64', '65-90')
- - ask: Estimate the mean age using the middle of each band.
    sql: SELECT AVG((split_part("Age band", '-', 1)::INT + split_part("Age band", '-', 2)::INT) / 2) FROM df
- - ask: Did over half leave a comment?
    sql: SELECT COUNT(Comment) / COUNT(*) > 0.5 FROM df
- - ask: three most used services among under 25s
    sql: SELECT service FROM (SELECT UNNEST(items("Services used")) AS service FROM df WHERE "Age band" = '18-24') GROUP BY service ORDER BY COUNT(*) DESC LIMIT 3
- - ask: break down how often people come in
    sql: SELECT "How often do you visit?", COUNT(*) AS respondents FROM df GROUP BY 1 ORDER BY respondents DESC
  - ask: Only the promoters
    sql: SELECT "How often do you visit?", COUNT(*) AS respondents FROM df WHERE "Recommend (0-10)" >= 9 GROUP BY 1 ORDER BY respondents DESC
- - ask: Did every branch get at least 50 replies?
    sql: SELECT MIN(replies) >= 50 FROM (SELECT COUNT(*) AS replies FROM df GROUP BY Branch)
- - ask: What proportion of Central's respondents don't use the wi-fi?
    sql: SELECT AVG((NOT list_contains(items("Services used"), 'Wifi'))::INT) FROM df WHERE Branch = 'Central'
- - ask: anyone give us a zero?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Recommend (0-10)" = 0
