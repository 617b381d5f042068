files:
  reviews.csv:
    rows: 260
    columns:
      review_id: serial(5001)
      reviewer: fake('first_name')
      model: pick('Aria 2', 'BassPod', 'Cloud ANC', 'Drift', 'Echo Mini')
      rating.overall: pick(1, 2, 3, 4, 5, weights=[1, 1, 2, 5, 4])
      rating.comfort: gaps(ints(1, 5))
      review_text: gaps(pick('Great sound', 'Poor battery', 'Too tight', 'Really good value for the money', 'Love them') + pick('!', '.', ', would buy again.', ', but the case broke.', '. Battery lasts 20 hours.', ', asked for a refund.'))
      helpful_votes: skewed(14, 0)
      posted_on: dates('2022-02-01', '2024-11-30').sample(frac=1, random_state=rng).values
      country: gaps(pick('UK', 'US', 'Canada', 'Ireland'), 0.4)
conversations:
- - ask: Did everyone give the same overall rating?
    sql: SELECT COUNT(DISTINCT "rating.overall") = 1 FROM df
- - ask: Are some reviews missing their text?
    sql: SELECT COUNT(*) > 0 FROM df WHERE review_text IS NULL
- - ask: Has every review had at least one helpful vote?
    sql: SELECT bool_and(helpful_votes >= 1) FROM df
- - ask: Are five-star reviews more common than four-star ones?
    sql: SELECT COUNT(*) FILTER ("rating.overall" = 5) > COUNT(*) FILTER ("rating.overall" = 4) FROM df
- - ask: I wear headphones all day, so comfort is everything. Should I get the Drift or the BassPod?
    sql: SELECT model FROM df WHERE model IN ('Drift', 'BassPod') GROUP BY model ORDER BY AVG("rating.comfort") DESC LIMIT 1
- - ask: War die durchschnittliche Gesamtnote 2024 besser als 2023?
    sql: SELECT AVG("rating.overall") FILTER (year(posted_on) = 2024) > AVG("rating.overall") FILTER (year(posted_on) = 2023) FROM df
- - ask: How many reviewer names are repeated?
    sql: SELECT COUNT(*) FROM (SELECT reviewer FROM df GROUP BY reviewer HAVING COUNT(*) > 1)
- - ask: On how many days were exactly two reviews posted?
    sql: SELECT COUNT(*) FROM (SELECT posted_on FROM df GROUP BY posted_on HAVING COUNT(*) = 2)
- - ask: How many reviews rate comfort lower than average?
    sql: SELECT COUNT(*) FROM df WHERE "rating.comfort" < (SELECT AVG("rating.comfort") FROM df)
- - ask: Who wrote the second most helpful review?
    sql: SELECT reviewer FROM df ORDER BY helpful_votes DESC LIMIT 1 OFFSET 1
- - ask: Who wrote the review at the top of the file?
    sql: SELECT reviewer FROM df LIMIT 1
- - ask: Who wrote the earliest review?
    sql: SELECT reviewer FROM df ORDER BY posted_on LIMIT 1
- - ask: Who wrote the review at the end of the file?
    sql: SELECT reviewer FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: Who wrote the most recent review?
    sql: SELECT reviewer FROM df ORDER BY posted_on DESC LIMIT 1
- - ask: Mean overall rating for each of Echo Mini, Aria 2 and Drift
    sql: SELECT AVG("rating.overall") FROM df WHERE model IN ('Echo Mini', 'Aria 2', 'Drift') GROUP BY model ORDER BY list_position(['Echo Mini', 'Aria 2', 'Drift'], model)
- - ask: Which country do most reviews come from?
    sql: SELECT country FROM df WHERE country IS NOT NULL GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1
- - ask: The two overall ratings given most often
    sql: SELECT "rating.overall" FROM df GROUP BY "rating.overall" ORDER BY COUNT(*) DESC LIMIT 2
- - ask: How many times was each of the two most frequent overall ratings given?
    sql: SELECT COUNT(*) FROM df GROUP BY "rating.overall" ORDER BY COUNT(*) DESC LIMIT 2
- - ask: Overall ratings of the two most helpful reviews
    sql: SELECT "rating.overall" FROM df ORDER BY helpful_votes DESC LIMIT 2
- - ask: Combien d'avis contiennent le mot « battery » ?
    sql: SELECT COUNT(*) FROM df WHERE review_text ILIKE '%battery%'
- - ask: How many words are in the wordiest review?
    sql: SELECT MAX(len(string_split(review_text, ' '))) FROM df
- - ask: Is any review longer than 60 characters?
    sql: SELECT COUNT(*) > 0 FROM df WHERE length(review_text) > 60
- - ask: In which year was the most helpful review posted?
    sql: SELECT year(posted_on) FROM df ORDER BY helpful_votes DESC LIMIT 1
- - ask: In which year were the most reviews posted?
    sql: SELECT year(posted_on) FROM df GROUP BY year(posted_on) ORDER BY COUNT(*) DESC LIMIT 1
