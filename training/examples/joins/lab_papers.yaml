files:
  papers.db/researchers:
    columns:
      rid: serial()
      surname: [Abara, Lindgren, Chaudhry, Moreau, Takeda, Novak, Osei, Ferreira, Kaplan, Ruane, Zhou, Haugen]
      lab: [Soil, Soil, Algae, Algae, Fungi, Fungi, Soil, Algae, Fungi, Soil, Algae, Fungi]
      post: [professor, postdoc, professor, student, postdoc, professor, student, postdoc, student, postdoc, student, student]
  papers.db/articles:
    rows: 40
    columns:
      aid: serial(501)
      title: pd.Series([f'{a} {b}' for b in ['in peat', 'under drought', 'after fire', 'at altitude', 'in estuaries'] for a in ['Nitrogen flux', 'Spore survival', 'Root signals', 'Carbon loss', 'Biofilms', 'Gene drift', 'Lichen growth', 'Iron uptake']])
      pub_year: ints(2017, 2025).sort_values().reset_index(drop=True)
      open_access: chance(0.55, 1, 0)
  papers.db/authorship:
    rows: 120
    columns:
      aid: serial(0) // 3 + 501
      rid: key('papers.db/researchers', 'rid', 0.92)
    then: |
      df = df.drop_duplicates()
      df['author_pos'] = df.groupby('aid').cumcount() + 1
  papers.db/cites:
    rows: 130
    columns:
      citing_aid: ints(505, 540)
      cited_aid: 501 + ((df.citing_aid - 501) * reals(0, 0.99)).astype(int)
    then: df = df.drop_duplicates()
conversations:
- - ask: Which paper is cited most?
    sql: SELECT a.title FROM cites c JOIN articles a ON a.aid = c.cited_aid GROUP BY a.title ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which paper has the longest reference list?
    sql: SELECT a.title FROM cites c JOIN articles a ON a.aid = c.citing_aid GROUP BY a.title ORDER BY COUNT(*) DESC LIMIT 1
- - ask: how many articles has nobody cited
    sql: SELECT COUNT(*) FROM articles WHERE aid NOT IN (SELECT cited_aid FROM cites)
  - ask: of those from before 2024?
    sql: SELECT COUNT(*) FROM articles WHERE pub_year < 2024 AND aid NOT IN (SELECT cited_aid FROM cites)
- - ask: Who wrote "Biofilms in peat"?
    sql: SELECT r.surname FROM articles a JOIN authorship w ON w.aid = a.aid JOIN researchers r ON r.rid = w.rid WHERE a.title = 'Biofilms in peat' ORDER BY w.author_pos
  - ask: what cites it
    sql: SELECT b.title FROM cites c JOIN articles a ON a.aid = c.cited_aid JOIN articles b ON b.aid = c.citing_aid WHERE a.title = 'Biofilms in peat'
- - ask: Papers per lab
    sql: SELECT r.lab, COUNT(DISTINCT w.aid) AS papers FROM authorship w JOIN researchers r ON r.rid = w.rid GROUP BY r.lab ORDER BY papers DESC
- - ask: Who has Takeda published with?
    sql: SELECT DISTINCT o.surname FROM researchers t JOIN authorship a ON a.rid = t.rid JOIN authorship b ON b.aid = a.aid JOIN researchers o ON o.rid = b.rid WHERE t.surname = 'Takeda' AND o.rid <> t.rid
- - ask: Who has never been a first author?
    sql: SELECT surname FROM researchers WHERE rid NOT IN (SELECT rid FROM authorship WHERE author_pos = 1)
- - ask: What fraction of our output is free to read?
    sql: SELECT AVG(open_access) FROM articles
- - ask: Do open access papers get more citations on average than the others?
    sql: SELECT AVG(n) FILTER (open_access = 1) > AVG(n) FILTER (open_access = 0) FROM (SELECT a.open_access, COUNT(c.citing_aid) AS n FROM articles a LEFT JOIN cites c ON c.cited_aid = a.aid GROUP BY a.aid, a.open_access)
- - ask: What journal do we publish in most?
    say: The articles have a title, a year and an open access flag, but no journal.
- - ask: total citations to Novak's work
    sql: SELECT COUNT(*) FROM cites c JOIN authorship w ON w.aid = c.cited_aid JOIN researchers r ON r.rid = w.rid WHERE r.surname = 'Novak'
- - ask: Titles with authors from all three labs
    sql: SELECT a.title FROM articles a JOIN authorship w ON w.aid = a.aid JOIN researchers r ON r.rid = w.rid GROUP BY a.title HAVING COUNT(DISTINCT r.lab) = 3
- - ask: How many papers have no professor on them?
    sql: SELECT COUNT(*) FROM articles WHERE aid NOT IN (SELECT w.aid FROM authorship w JOIN researchers r ON r.rid = w.rid WHERE r.post = 'professor')
- - ask: On average how many years pass between a paper and one that cites it?
    sql: SELECT AVG(b.pub_year - a.pub_year) FROM cites c JOIN articles a ON a.aid = c.cited_aid JOIN articles b ON b.aid = c.citing_aid
- - ask: most prolific student
    sql: SELECT r.surname FROM researchers r JOIN authorship w ON w.rid = r.rid WHERE r.post = 'student' GROUP BY r.surname ORDER BY COUNT(*) DESC LIMIT 1
- - ask: how many postdocs are there
    sql: SELECT COUNT(*) FROM researchers WHERE post = 'postdoc'
- - ask: Which two people have written together most often?
    sql: SELECT x.surname, y.surname AS coauthor FROM authorship a JOIN authorship b ON b.aid = a.aid AND b.rid > a.rid JOIN researchers x ON x.rid = a.rid JOIN researchers y ON y.rid = b.rid GROUP BY x.surname, y.surname ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Any single-author papers?
    sql: SELECT COUNT(*) > 0 FROM (SELECT aid FROM authorship GROUP BY aid HAVING COUNT(*) = 1)
- - ask: Count the papers by either Abara or Osei.
    sql: SELECT COUNT(DISTINCT w.aid) FROM authorship w JOIN researchers r ON r.rid = w.rid WHERE r.surname IN ('Abara', 'Osei')
