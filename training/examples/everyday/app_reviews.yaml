files:
  reviews.json:
    rows: 560
    columns:
      reviewId: serial(1)
      postedAt: dates('2024-03-01', '2025-05-31')
      appVersion: pd.cut(df.reviewId, 4, labels=['v3.0', 'v3.1', 'v3.2', 'v4.0']).astype(str)
      os: pick('iOS', 'Android')
      country: pick('US', 'GB', 'DE', 'BR', 'IN', 'JP')
      stars: pick(1, 2, 3, 4, 5, weights=[2, 1, 2, 4, 6])
      body: pick('Crashes on launch', 'Too many ads', 'Sync is slow', 'It crashed and lost my notes').where(df.stars < 4, pick('Love the dark mode', 'Fast sync, great app', 'Simple and tidy', 'Worth the price'))
      thumbsUp: skewed(4, 0) - 1 + chance(0.1, 1, 1) * (df.stars < 2)
      repliedAt: (df.postedAt + pd.to_timedelta(ints(0, 12), 'D')).where(chance(0.35))
    then: df['thumbsUp'] = df.thumbsUp.clip(0)
conversations:
- - ask: average rating for each release
    sql: SELECT appVersion, AVG(stars) AS avg_stars FROM df GROUP BY appVersion ORDER BY appVersion
  - ask: iphone users only
    sql: SELECT appVersion, AVG(stars) AS avg_stars FROM df WHERE os = 'iOS' GROUP BY appVersion ORDER BY appVersion
- - ask: How many reviews mention crashing?
    sql: SELECT COUNT(*) FROM df WHERE body ILIKE '%crash%'
- - ask: How many reviews did we get from Germany or Japan?
    sql: SELECT COUNT(*) FROM df WHERE country IN ('DE', 'JP')
- - ask: What percent of one-star reviews did we answer?
    sql: SELECT 100 * COUNT(repliedAt) / COUNT(*) FROM df WHERE stars = 1
- - ask: How many days do we take to reply, on average?
    sql: SELECT AVG(date_diff('day', postedAt, repliedAt)) FROM df
  - ask: And at worst?
    sql: SELECT MAX(date_diff('day', postedAt, repliedAt)) FROM df
- - ask: Is v4.0 rated better than v3.2?
    sql: SELECT AVG(stars) FILTER (appVersion = 'v4.0') > AVG(stars) FILTER (appVersion = 'v3.2') FROM df
- - ask: What does the most upvoted review say?
    sql: SELECT body FROM df ORDER BY thumbsUp DESC LIMIT 1
- - ask: How many bad reviews are still waiting on a response?
    sql: |
      -- Assuming "bad" means one or two stars
      SELECT COUNT(*) FROM df WHERE stars <= 2 AND repliedAt IS NULL
- - ask: Star distribution as percentages
    sql: SELECT stars, 100 * COUNT(*) / SUM(COUNT(*)) OVER () AS percent FROM df GROUP BY stars ORDER BY stars
- - ask: How many downloads did we get in Brazil?
    say: This file holds reviews, not downloads, so I can't tell. I can count the reviews from Brazil.
- - ask: Which country is harshest, of those with 80+ reviews?
    sql: SELECT country FROM df GROUP BY country HAVING COUNT(*) >= 80 ORDER BY AVG(stars) LIMIT 1
- - ask: Did the average score in the latest month reach 4?
    sql: SELECT AVG(stars) >= 4 FROM df WHERE date_trunc('month', postedAt) = (SELECT date_trunc('month', MAX(postedAt)) FROM df)
- - ask: mean stars weighted by thumbs up
    sql: SELECT SUM(stars * thumbsUp) / SUM(thumbsUp) FROM df
- - ask: When did the first review of version 3.1 show up?
    sql: SELECT MIN(postedAt) FROM df WHERE appVersion = 'v3.1'
- - ask: Any five-star reviews from the UK on Android?
    sql: SELECT COUNT(*) > 0 FROM df WHERE stars = 5 AND country = 'GB' AND os = 'Android'
- - ask: Pull up the reviews that talk about a refund
    sql: SELECT * FROM df WHERE body ILIKE '%refund%'
    say: No review mentions a refund.
- - ask: How many five-star reviews are there for every one-star?
    sql: SELECT COUNT(*) FILTER (stars = 5) / COUNT(*) FILTER (stars = 1) FROM df
- - ask: Have we replied to review 212?
    sql: SELECT repliedAt IS NOT NULL FROM df WHERE reviewId = 212
