files:
  msleep.csv:
    public: ggplot2/msleep
    then: |
      df = df.drop(columns='sleep_cycle').rename(columns={'brainwt': 'brainwt_kg', 'bodywt': 'bodywt_kg'})
conversations:
- - ask: Does any animal sleep more than 20 hours?
    sql: SELECT COUNT(*) > 0 FROM df WHERE sleep_total > 20
- - ask: Is the heaviest mammal a plant eater?
    sql: SELECT vore = 'herbi' FROM df ORDER BY bodywt_kg DESC LIMIT 1
- - ask: Do carnivores sleep longer than herbivores on average?
    sql: SELECT AVG(sleep_total) FILTER (vore = 'carni') > AVG(sleep_total) FILTER (vore = 'herbi') FROM df
- - ask: are any of the primates endangered
    sql: SELECT COUNT(*) > 0 FROM df WHERE "order" = 'Primates' AND conservation = 'en'
- - ask: Weight of the lightest brain, in grams?
    sql: SELECT MIN(brainwt_kg) * 1000 FROM df
- - ask: How many minutes of REM do omnivores get on average?
    sql: SELECT AVG(sleep_rem) * 60 FROM df WHERE vore = 'omni'
- - ask: how many have no conservation status
    sql: SELECT COUNT(*) FROM df WHERE conservation IS NULL
- - ask: How many spend more time asleep than awake?
    sql: SELECT COUNT(*) FROM df WHERE sleep_total > awake
- - ask: Which animal has the biggest brain relative to its body?
    sql: SELECT name FROM df ORDER BY brainwt_kg / bodywt_kg DESC LIMIT 1
- - ask: Who sleeps least?
    sql: SELECT name FROM df ORDER BY sleep_total LIMIT 1
  - ask: and for how long?
    sql: SELECT MIN(sleep_total) FROM df
- - ask: Least common diet, ignoring blanks
    sql: SELECT vore FROM df WHERE vore IS NOT NULL GROUP BY vore ORDER BY COUNT(*) LIMIT 1
- - ask: What order does the sleepiest animal belong to?
    sql: SELECT "order" FROM df ORDER BY sleep_total DESC LIMIT 1
- - ask: Name the insect eaters.
    sql: SELECT name FROM df WHERE vore = 'insecti'
- - ask: Hours slept by the five heaviest animals
    sql: SELECT sleep_total FROM df ORDER BY bodywt_kg DESC LIMIT 5
- - ask: Which animals weigh over half a tonne?
    sql: SELECT name FROM df WHERE bodywt_kg > 500
- - ask: list the numeric columns
    sql: SELECT column_name FROM (DESCRIBE df) WHERE column_type IN ('BIGINT', 'DOUBLE')
- - ask: Typical sleep for each diet
    sql: SELECT vore, MEDIAN(sleep_total) AS median_sleep FROM df WHERE vore IS NOT NULL GROUP BY vore ORDER BY median_sleep DESC
- - ask: Which one lives longest?
    say: The table has sleep, diet and weights, but no lifespans.
