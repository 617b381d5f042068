files:
  books.csv:
    columns:
      Title: [The Salt Road, Winterlight, A Map of Small Rivers, Glass Orchard, The Ninth Ferry, Ember, Letters to a Night Nurse, Room 42, The Quiet Engine, Paper Moons, Night Market, Under the Tin Roof, Halfway North, The Last Beekeeper of Arden, Driftwood, Blue Hour]
      Author: [Ines Varga, Tom Okoro, Ines Varga, Mei Lund, Paul Reyes, Tom Okoro, Sara Dunn, Ines Varga, Ravi Holt, Mei Lund, Ada Finch, Tom Okoro, Jon Weller, Ines Varga, Cleo Marsh, Omar Bell]
      My Rating: gaps(ints(2, 5), 0.15)
      Average Rating: reals(3.1, 4.7)
      Number of Pages: ints(140, 720)
      Year Published: ints(1975, 2021)
      Date Read: dates('2022-01-01', '2024-12-31').sample(frac=1, random_state=rng).values
      Bookshelves: several('favourites', 'book-club', 'signed', 'holiday', 'borrowed', style=', ')
conversations:
- - ask: Did I rate every book?
    sql: SELECT bool_and("My Rating" IS NOT NULL) FROM df
- - ask: Did I give all the Ines Varga books the same rating?
    sql: SELECT COUNT(DISTINCT "My Rating") = 1 FROM df WHERE Author = 'Ines Varga'
- - ask: Was each book published in a different year?
    sql: SELECT COUNT(DISTINCT "Year Published") = COUNT("Year Published") FROM df
- - ask: Did I read Ember before Driftwood?
    sql: SELECT (SELECT "Date Read" FROM df WHERE Title = 'Ember') < (SELECT "Date Read" FROM df WHERE Title = 'Driftwood')
- - ask: I only have room in my bag for the thinner of Winterlight and Blue Hour. Which do I pack?
    sql: SELECT Title FROM df WHERE Title IN ('Winterlight', 'Blue Hour') ORDER BY "Number of Pages" LIMIT 1
- - ask: Wie viele Jahre liegen zwischen dem Erscheinen von Paper Moons und Room 42?
    sql: SELECT abs((SELECT "Year Published" FROM df WHERE Title = 'Paper Moons') - (SELECT "Year Published" FROM df WHERE Title = 'Room 42'))
- - ask: A friend loved Glass Orchard and wants more by the same person. Who should she look for?
    sql: SELECT Author FROM df WHERE Title = 'Glass Orchard'
- - ask: How many authors did I try only once?
    sql: SELECT COUNT(*) FROM (SELECT Author FROM df GROUP BY Author HAVING COUNT(*) = 1)
- - ask: Which authors did I read more than once?
    sql: SELECT Author FROM df GROUP BY Author HAVING COUNT(*) > 1
- - ask: On which book is my rating furthest from its average rating?
    sql: SELECT Title FROM df ORDER BY abs("My Rating" - "Average Rating") DESC LIMIT 1
- - ask: Which books are shorter than the average book here?
    sql: SELECT Title FROM df WHERE "Number of Pages" < (SELECT AVG("Number of Pages") FROM df)
- - ask: Who wrote the third longest book?
    sql: SELECT Author FROM df ORDER BY "Number of Pages" DESC LIMIT 1 OFFSET 2
- - ask: What's the last book in the export?
    sql: SELECT Title FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: What's the last book I read?
    sql: SELECT Title FROM df ORDER BY "Date Read" DESC LIMIT 1
- - ask: The first four different authors, as they come in the list
    sql: SELECT Author FROM (SELECT Author, row_number() OVER () AS n FROM df) GROUP BY Author ORDER BY MIN(n) LIMIT 4
- - ask: Pages I've read by Tom Okoro and by Mei Lund, individually
    sql: SELECT SUM("Number of Pages") FROM df WHERE Author IN ('Tom Okoro', 'Mei Lund') GROUP BY Author ORDER BY list_position(['Tom Okoro', 'Mei Lund'], Author)
- - ask: Combien de pages ai-je lues de Tom Okoro et Mei Lund, en tout ?
    sql: SELECT SUM("Number of Pages") FROM df WHERE Author IN ('Tom Okoro', 'Mei Lund')
- - ask: Author of the thickest book
    sql: SELECT Author FROM df ORDER BY "Number of Pages" DESC LIMIT 1
- - ask: Author whose books are thickest on average
    sql: SELECT Author FROM df GROUP BY Author ORDER BY AVG("Number of Pages") DESC LIMIT 1
- - ask: Publication years of the 3 books with the best average rating
    sql: SELECT "Year Published" FROM df ORDER BY "Average Rating" DESC LIMIT 3
- - ask: Lengths of the three longest titles, in characters
    sql: SELECT length(Title) FROM df ORDER BY length(Title) DESC LIMIT 3
- - ask: Which titles start with "The"?
    sql: SELECT Title FROM df WHERE Title LIKE 'The %'
- - ask: Is Halfway North on my book-club shelf?
    sql: SELECT list_contains(items(Bookshelves), 'book-club') FROM df WHERE Title = 'Halfway North'
- - ask: What day of the week did I finish The Salt Road?
    sql: SELECT dayname("Date Read") FROM df WHERE Title = 'The Salt Road'
