files:
  films.csv:
    public: Stat2Data/Film
    then: |
      df = df[['Title', 'Year', 'Time', 'Cast', 'Rating', 'Origin']].rename(columns={'Time': 'Mins', 'Cast': 'CastN', 'Rating': 'Stars'})
      df['Title'] = df['Title'].str.replace('_', ' ')
meanings:
  df:
    Origin: 0 USA, 1 Great Britain, 2 France, 3 Italy, 4 Canada
conversations:
- - ask: Is there a film that runs over two and a half hours?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Mins > 150
- - ask: Is the longest movie American?
    sql: SELECT Origin = 0 FROM df ORDER BY Mins DESC LIMIT 1
- - ask: Are British films rated higher than US ones on average?
    sql: SELECT AVG(Stars) FILTER (Origin = 1) > AVG(Stars) FILTER (Origin = 0) FROM df
- - ask: does any title contain a digit
    sql: SELECT COUNT(*) > 0 FROM df WHERE regexp_matches(Title, '[0-9]')
- - ask: how many French films
    sql: SELECT COUNT(*) FROM df WHERE Origin = 2
- - ask: How many hours would it take to watch them all?
    sql: SELECT SUM(Mins) / 60 FROM df
- - ask: How many titles are a single word?
    sql: SELECT COUNT(*) FROM df WHERE Title NOT LIKE '% %'
- - ask: What rating did the oldest film get?
    sql: SELECT Stars FROM df ORDER BY Year LIMIT 1
- - ask: Average cast size of films with three stars or better
    sql: SELECT AVG(CastN) FROM df WHERE Stars >= 3
- - ask: Which film is the shortest?
    sql: SELECT Title FROM df ORDER BY Mins LIMIT 1
- - ask: And what about the one with the shortest title, what's it called?
    sql: SELECT Title FROM df ORDER BY length(Title) LIMIT 1
- - ask: most frequently given rating
    sql: SELECT Stars FROM df GROUP BY Stars ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Newest British film?
    sql: SELECT Title FROM df WHERE Origin = 1 ORDER BY Year DESC LIMIT 1
- - ask: Which movies got the top rating?
    sql: SELECT Title FROM df WHERE Stars = (SELECT MAX(Stars) FROM df)
- - ask: List the 4 longest running times.
    sql: SELECT Mins FROM df ORDER BY Mins DESC LIMIT 4
- - ask: release years of the three longest films
    sql: SELECT Year FROM df ORDER BY Mins DESC LIMIT 3
- - ask: Titles with "love" in them
    sql: SELECT Title FROM df WHERE Title ILIKE '%love%'
- - ask: Mean running time by decade
    sql: SELECT Year // 10 * 10 AS decade, AVG(Mins) AS avg_minutes FROM df GROUP BY decade ORDER BY decade
- - ask: Who directed A Ticklish Affair?
    say: The table doesn't name directors. It has each film's year, length, cast size, rating and origin.
