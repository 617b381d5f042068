files:
  library.db/author:
    columns:
      id: serial()
      name: [Ilse Marrow, Kwame Adjei, Rosa Quill, Henrik Dahl, Yuki Amano, Petra Solis, Colm Feeney]
      country: [Germany, Ghana, Ireland, Norway, Japan, Chile, Ireland]
  library.db/book:
    rows: 48
    columns:
      id: serial()
      title: pd.Series([f'The {a} {b}' for a in ['Salt', 'Winter', 'Glass', 'Last', 'Hollow', 'Amber'] for b in ['Road', 'Orchard', 'Tide', 'Letter', 'Bell', 'House', 'Moth', 'Ferry']])
      author_id: key('library.db/author', 'id')
      shelf: pick('Crime', 'History', 'Poetry', 'Fantasy')
      pages: ints(90, 640)
  library.db/member:
    rows: 45
    columns:
      id: serial()
      name: fake('name', 'en_IE')
      age: ints(9, 84)
  library.db/loan:
    rows: 280
    columns:
      book_id: key('library.db/book', 'id')
      member_id: key('library.db/member', 'id')
      out_on: dates('2024-01-08', '2025-06-28')
      back_on: (df.out_on + pd.to_timedelta(ints(3, 40), 'D')).mask(chance(0.06))
conversations:
- - ask: What's the most borrowed book?
    sql: SELECT b.title FROM loan l JOIN book b ON b.id = l.book_id GROUP BY b.id, b.title ORDER BY COUNT(*) DESC LIMIT 1
  - ask: and author?
    sql: SELECT a.name FROM loan l JOIN book b ON b.id = l.book_id JOIN author a ON a.id = b.author_id GROUP BY a.name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Titles that have never left the shelf
    sql: SELECT title FROM book WHERE id NOT IN (SELECT book_id FROM loan)
- - ask: who wrote The Glass Moth
    sql: SELECT a.name FROM book b JOIN author a ON a.id = b.author_id WHERE b.title = 'The Glass Moth'
- - ask: How many loans haven't come back yet?
    sql: SELECT COUNT(*) FROM loan WHERE back_on IS NULL
  - ask: Who has them?
    sql: SELECT DISTINCT m.name FROM loan l JOIN member m ON m.id = l.member_id WHERE l.back_on IS NULL
- - ask: Which members have taken out both crime and poetry?
    sql: SELECT m.name FROM member m JOIN loan l ON l.member_id = m.id JOIN book b ON b.id = l.book_id WHERE b.shelf IN ('Crime', 'Poetry') GROUP BY m.id, m.name HAVING COUNT(DISTINCT b.shelf) = 2
- - ask: How many books do we hold by Irish writers?
    sql: SELECT COUNT(*) FROM book b JOIN author a ON a.id = b.author_id WHERE a.country = 'Ireland'
- - ask: Average age of the people who have borrowed fantasy
    sql: SELECT AVG(age) FROM member WHERE id IN (SELECT l.member_id FROM loan l JOIN book b ON b.id = l.book_id WHERE b.shelf = 'Fantasy')
- - ask: which is the thickest book
    sql: SELECT title FROM book ORDER BY pages DESC LIMIT 1
- - ask: How much have we collected in late fines?
    say: The database records when books went out and came back, but no fines or fine rate. With your loan period and daily rate I could work out what was due.
- - ask: At 0.20 a day for every day past three weeks, what fines would returned books have earned us?
    sql: SELECT SUM(GREATEST(date_diff('day', out_on, back_on) - 21, 0)) * 0.20 FROM loan WHERE back_on IS NOT NULL
- - ask: Books per author, and don't leave out anyone with zero
    sql: SELECT a.name, COUNT(b.id) AS books FROM author a LEFT JOIN book b ON b.author_id = a.id GROUP BY a.name ORDER BY books DESC
- - ask: How many members borrowed in 2024 but not in 2025?
    sql: SELECT COUNT(DISTINCT member_id) FROM loan WHERE year(out_on) = 2024 AND member_id NOT IN (SELECT member_id FROM loan WHERE year(out_on) = 2025)
- - ask: Do under-18s ever borrow history?
    sql: SELECT COUNT(*) > 0 FROM loan l JOIN member m ON m.id = l.member_id JOIN book b ON b.id = l.book_id WHERE m.age < 18 AND b.shelf = 'History'
- - ask: How long do people keep a book, by genre?
    sql: SELECT b.shelf, AVG(date_diff('day', l.out_on, l.back_on)) AS avg_days FROM loan l JOIN book b ON b.id = l.book_id GROUP BY b.shelf ORDER BY avg_days DESC
- - ask: how many different readers has Rosa Quill had
    sql: SELECT COUNT(DISTINCT l.member_id) FROM loan l JOIN book b ON b.id = l.book_id JOIN author a ON a.id = b.author_id WHERE a.name = 'Rosa Quill'
- - ask: Who's our oldest member that has never borrowed anything?
    sql: SELECT name FROM member WHERE id NOT IN (SELECT member_id FROM loan) ORDER BY age DESC LIMIT 1
- - ask: Name everyone with at least ten loans.
    sql: SELECT m.name FROM member m JOIN loan l ON l.member_id = m.id GROUP BY m.id, m.name HAVING COUNT(*) >= 10
- - ask: Which authors appear on all four shelves?
    sql: SELECT a.name FROM author a JOIN book b ON b.author_id = a.id GROUP BY a.name HAVING COUNT(DISTINCT b.shelf) = 4
- - ask: what share of loans go to pensioners
    sql: |
      -- Assuming "pensioners" means members aged sixty-five or over
      SELECT AVG((m.age >= 65)::INT) FROM loan l JOIN member m ON m.id = l.member_id
