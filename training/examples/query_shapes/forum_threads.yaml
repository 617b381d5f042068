files:
  comments.json:
    rows: 220
    columns:
      id: serial(1)
      parent_id: gaps((df.id * reals(0.1, 0.9)).astype(int), 0.3).replace(0, pd.NA)
      author: pick(*fake('user_name')[:70])
      board: pick('repairs', 'touring', 'racing', 'for sale')
      body: pick('Thanks', 'Try a new chain', 'Has anyone ridden this in winter', 'See http://example.org/guide', 'Mine lasted 3 years') + pick('?', '!', '.', ' before you buy.', ', it worked for me.')
      up_votes: skewed(25, 0)
      down_votes: ints(0, 14)
      created_at: dates('2023-01-01', '2024-12-31', 'min')
conversations:
- - ask: Was everything written by a single author?
    sql: SELECT COUNT(DISTINCT author) = 1 FROM df
- - ask: Are there duplicate ids?
    sql: SELECT COUNT(DISTINCT id) < COUNT(id) FROM df
- - ask: Does any comment have more downvotes than upvotes?
    sql: SELECT COUNT(*) > 0 FROM df WHERE down_votes > up_votes
- - ask: Do replies outnumber top-level comments?
    sql: SELECT COUNT(*) FILTER (parent_id IS NOT NULL) > COUNT(*) FILTER (parent_id IS NULL) FROM df
- - ask: Did comment 12 get fewer upvotes than comment 40?
    sql: SELECT (SELECT up_votes FROM df WHERE id = 12) < (SELECT up_votes FROM df WHERE id = 40)
- - ask: I post as nwyatt. How many upvotes have I collected?
    sql: SELECT SUM(up_votes) FROM df WHERE author = 'nwyatt'
- - ask: Wie viele Nutzer haben nur ein einziges Mal geschrieben?
    sql: SELECT COUNT(*) FROM (SELECT author FROM df GROUP BY author HAVING COUNT(*) = 1)
- - ask: How many people commented more than five times?
    sql: SELECT COUNT(*) FROM (SELECT author FROM df GROUP BY author HAVING COUNT(*) > 5)
- - ask: Who commented more than five times?
    sql: SELECT author FROM df GROUP BY author HAVING COUNT(*) > 5
- - ask: How many comments received two or more replies?
    sql: SELECT COUNT(*) FROM (SELECT parent_id FROM df WHERE parent_id IS NOT NULL GROUP BY parent_id HAVING COUNT(*) >= 2)
- - ask: How many comments have over twice the average upvotes?
    sql: SELECT COUNT(*) FROM df WHERE up_votes > 2 * (SELECT AVG(up_votes) FROM df)
- - ask: upvotes per downvote, over the whole forum
    sql: SELECT SUM(up_votes) / SUM(down_votes) FROM df
- - ask: Which board is the third busiest?
    sql: SELECT board FROM df GROUP BY board ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 2
- - ask: What does the very last entry say?
    sql: SELECT body FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: First five authors to show up in the file, without duplicates
    sql: SELECT author FROM (SELECT author, row_number() OVER () AS n FROM df) GROUP BY author ORDER BY MIN(n) LIMIT 5
- - ask: How many comments were there in 2023, and how many in 2024?
    sql: SELECT COUNT(*) FROM df WHERE year(created_at) IN (2023, 2024) GROUP BY year(created_at) ORDER BY list_position([2023, 2024], year(created_at))
- - ask: How many comments were there on touring and racing between them?
    sql: SELECT COUNT(*) FROM df WHERE board IN ('touring', 'racing')
- - ask: Who has the most upvoted comment?
    sql: SELECT author FROM df ORDER BY up_votes DESC LIMIT 1
- - ask: Who has the most upvotes overall?
    sql: SELECT author FROM df GROUP BY author ORDER BY SUM(up_votes) DESC LIMIT 1
- - ask: 点赞最多的三条评论各有多少个踩？
    sql: SELECT down_votes FROM df ORDER BY up_votes DESC LIMIT 3
- - ask: How many comments end with a question mark?
    sql: SELECT COUNT(*) FROM df WHERE body LIKE '%?'
- - ask: Mean word count of a comment
    sql: SELECT AVG(len(string_split(body, ' '))) FROM df
- - ask: Are comments on repairs longer on average than on racing?
    sql: SELECT AVG(length(body)) FILTER (board = 'repairs') > AVG(length(body)) FILTER (board = 'racing') FROM df
- - ask: Which weekday gets the most comments?
    sql: SELECT dayname(created_at) FROM df GROUP BY dayname(created_at) ORDER BY COUNT(*) DESC LIMIT 1
