files:
  artworks.csv:
    public: modeldata/tate_text
conversations:
- - ask: Is there anything by Damien Hirst?
    sql: SELECT COUNT(*) > 0 FROM df WHERE artist ILIKE '%Hirst%' AND artist ILIKE '%Damien%'
- - ask: Are more than half of the works on paper?
    sql: SELECT AVG((medium ILIKE '%on paper%')::INT) > 0.5 FROM df
- - ask: Does any artist have over 200 pieces?
    sql: SELECT COUNT(*) > 0 FROM (SELECT artist FROM df GROUP BY artist HAVING COUNT(*) > 200)
- - ask: Was everything made after 1995?
    sql: SELECT bool_and(year > 1995) FROM df
- - ask: how many artists
    sql: SELECT COUNT(DISTINCT artist) FROM df
- - ask: How many titles start with "Untitled"?
    sql: SELECT COUNT(*) FROM df WHERE title ILIKE 'Untitled%'
- - ask: Number of artists with just a single work
    sql: SELECT COUNT(*) FROM (SELECT artist FROM df GROUP BY artist HAVING COUNT(*) = 1)
- - ask: How many words are in the wordiest title?
    sql: SELECT MAX(len(string_split(title, ' '))) FROM df
- - ask: On average, how many works are there per artist?
    sql: SELECT COUNT(*) / COUNT(DISTINCT artist) FROM df
- - ask: How many titles end in a question mark?
    sql: SELECT COUNT(*) FROM df WHERE title LIKE '%?'
- - ask: Who has worked in the most different media?
    sql: SELECT artist FROM df GROUP BY artist ORDER BY COUNT(DISTINCT medium) DESC LIMIT 1
- - ask: Who made the piece with the longest title?
    sql: SELECT artist FROM df ORDER BY length(title) DESC LIMIT 1
- - ask: commonest medium in 2005
    sql: SELECT medium FROM df WHERE year = 2005 GROUP BY medium ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What is artwork 42 called?
    sql: SELECT title FROM df WHERE id = 42
- - ask: The five most prolific artists
    sql: SELECT artist FROM df GROUP BY artist ORDER BY COUNT(*) DESC LIMIT 5
- - ask: Which artists have used neon?
    sql: SELECT DISTINCT artist FROM df WHERE medium ILIKE '%neon%'
- - ask: Lengths of the 3 longest titles
    sql: SELECT length(title) FROM df ORDER BY length(title) DESC LIMIT 3
- - ask: which two years have the fewest works?
    sql: SELECT year FROM df GROUP BY year ORDER BY COUNT(*) LIMIT 2
- - ask: Bronze works per year
    sql: SELECT year, COUNT(*) AS works FROM df WHERE medium ILIKE '%bronze%' GROUP BY year ORDER BY year
- - ask: What's the most valuable piece in the collection?
    say: The table has artists, titles, media and years, but no prices or valuations.
