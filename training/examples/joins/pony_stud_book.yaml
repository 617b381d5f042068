files:
  breeders.csv:
    columns:
      prefix: [GLN, TOR, WYE, KEL, BRY, ASK]
      stud: [Glenmuir, Torside, Wye Valley, Kelder, Brynmor, Askham]
      region: [Scotland, Devon, Wales, Cumbria, Wales, Cumbria]
  ponies.csv:
    columns:
      pony_no: serial()
      name: [Major, Bramble, Flint, Clover, Sorrel, Pippin, Tansy, Rook, Willow, Jasper, Misty, Comet, Hazel, Dart, Ember, Pebble, Skye, Tinker, Maple, Bracken]
      sex: [M, F, M, F, F, M, F, M, F, M, F, M, F, M, F, F, F, M, F, M]
      born: [2003, 2004, 2005, 2005, 2006, 2009, 2010, 2010, 2011, 2012, 2013, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023]
      sire_no: pd.Series([None] * 5 + [1, 1, 3, 3, 1, 3, 6, 8, 8, 6, 10, 8, 12, 8, 14], dtype='Int64')
      dam_no: pd.Series([None] * 5 + [2, 4, 5, 2, 2, 4, 9, 7, 7, 11, 11, 7, 13, 15, 15], dtype='Int64')
      height_cm: ints(118, 146)
      bred_by: pick('GLN', 'TOR', 'WYE', 'KEL', 'BRY')
  show_results.csv:
    rows: 64
    columns:
      show: pick('Royal Fell', 'County', 'Spring Gala', 'Moorland')
      year: ints(2024, 2025)
      pony: key('ponies.csv', 'pony_no')
      place: ints(1, 6)
    then: df = df.drop_duplicates(['show', 'year', 'pony']).drop_duplicates(['show', 'year', 'place'])
conversations:
- - ask: Who are Comet's parents?
    sql: SELECT s.name AS sire, d.name AS dam FROM ponies p JOIN ponies s ON s.pony_no = p.sire_no JOIN ponies d ON d.pony_no = p.dam_no WHERE p.name = 'Comet'
  - ask: and his father's father?
    sql: SELECT g.name FROM ponies p JOIN ponies s ON s.pony_no = p.sire_no JOIN ponies g ON g.pony_no = s.sire_no WHERE p.name = 'Comet'
- - ask: Which stallion has fathered the most foals?
    sql: SELECT s.name FROM ponies p JOIN ponies s ON s.pony_no = p.sire_no GROUP BY s.name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: mares that have never had a foal
    sql: SELECT name FROM ponies WHERE sex = 'F' AND pony_no NOT IN (SELECT dam_no FROM ponies WHERE dam_no IS NOT NULL)
- - ask: List Bramble's offspring.
    sql: SELECT p.name FROM ponies p JOIN ponies d ON d.pony_no = p.dam_no WHERE d.name = 'Bramble'
- - ask: Full siblings of Hazel
    sql: SELECT b.name FROM ponies a JOIN ponies b ON b.sire_no = a.sire_no AND b.dam_no = a.dam_no AND b.pony_no <> a.pony_no WHERE a.name = 'Hazel'
- - ask: How many ponies are taller than both their parents?
    sql: SELECT COUNT(*) FROM ponies p JOIN ponies s ON s.pony_no = p.sire_no JOIN ponies d ON d.pony_no = p.dam_no WHERE p.height_cm > s.height_cm AND p.height_cm > d.height_cm
- - ask: How old is a mare, on average, when she foals?
    sql: SELECT AVG(p.born - d.born) FROM ponies p JOIN ponies d ON d.pony_no = p.dam_no
- - ask: how many have no recorded father
    sql: SELECT COUNT(*) FROM ponies WHERE sire_no IS NULL
- - ask: Which stud bred Ember?
    sql: SELECT b.stud FROM ponies p JOIN breeders b ON b.prefix = p.bred_by WHERE p.name = 'Ember'
- - ask: Top-three finishes by stud
    sql: SELECT b.stud, COUNT(r.pony) AS top_three FROM breeders b LEFT JOIN ponies p ON p.bred_by = b.prefix LEFT JOIN show_results r ON r.pony = p.pony_no AND r.place <= 3 GROUP BY b.stud ORDER BY top_three DESC
- - ask: Which ponies have won a show?
    sql: SELECT DISTINCT p.name FROM ponies p JOIN show_results r ON r.pony = p.pony_no WHERE r.place = 1
  - ask: any of them Welsh-bred?
    sql: SELECT COUNT(*) > 0 FROM ponies p JOIN show_results r ON r.pony = p.pony_no JOIN breeders b ON b.prefix = p.bred_by WHERE r.place = 1 AND b.region = 'Wales'
- - ask: What colour is Flint?
    say: The stud book has each pony's sex, year, parents and height, but not its colour.
- - ask: Is Major the father of Rook?
    sql: SELECT s.name = 'Major' FROM ponies p JOIN ponies s ON s.pony_no = p.sire_no WHERE p.name = 'Rook'
- - ask: Which breeder has produced the fewest ponies?
    sql: SELECT b.stud FROM breeders b LEFT JOIN ponies p ON p.bred_by = b.prefix GROUP BY b.stud ORDER BY COUNT(p.pony_no) LIMIT 1
- - ask: Skye's height in inches
    sql: SELECT height_cm / 2.54 FROM ponies WHERE name = 'Skye'
- - ask: Who has no show results at all?
    sql: SELECT name FROM ponies WHERE pony_no NOT IN (SELECT pony FROM show_results)
- - ask: Which sire and dam pairs have had more than one foal together?
    sql: SELECT s.name AS sire, d.name AS dam FROM ponies p JOIN ponies s ON s.pony_no = p.sire_no JOIN ponies d ON d.pony_no = p.dam_no GROUP BY s.name, d.name HAVING COUNT(*) > 1
- - ask: What's the best placing any of Rook's foals has managed?
    sql: SELECT MIN(r.place) FROM show_results r JOIN ponies p ON p.pony_no = r.pony JOIN ponies s ON s.pony_no = p.sire_no WHERE s.name = 'Rook'
- - ask: studs in Cumbria
    sql: SELECT stud FROM breeders WHERE region = 'Cumbria'
- - ask: mean height per region of breeding
    sql: SELECT b.region, AVG(p.height_cm) AS avg_height_cm FROM ponies p JOIN breeders b ON b.prefix = p.bred_by GROUP BY b.region ORDER BY avg_height_cm DESC
