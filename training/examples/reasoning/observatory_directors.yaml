files:
  directors.csv: |
    #,Name (born–died),Tenure,Field,Came from,Left because
    1,Sir Amos Thrale (1811–1889),1852–1879,Astrometry,Navy,Retired
    2,Edwin Poole (1836–1893),1879–1893,Astrometry,Staff,Died in office
    –,Clara Wynn (1858–1947),1893–1895,Spectroscopy,Staff,Acting only
    3,Josef Brandl (1850–1931),1895–1919,Solar physics,Vienna,Retired
    4,Hugh Carrick (1872–1940),1919–1926,Solar physics,Staff,Resigned[4]
    5,Leonard Ash (1880–1944),1926–1944,Solar physics,Dublin,Died in office
    –,Nora Finch (1901–1990),1944–1946,Meteors,Staff,Acting only
    6,Sir Piers Dalby (1899–1982),1946–1967,Radio astronomy,Leeds,Retired
    7,Nora Quill (1921–2015),1967–1985,Radio astronomy,Staff,Retired
    8,Tariq Aziz-Lowe (born 1944),1985–1992,Cosmology,Leiden,Resigned
    9,Mei Tanaka (born 1953),1992–2014,Exoplanets,Kyoto,Retired
    10,Owen Pryce (born 1968),2014–present,Cosmology,Staff,
conversations:
- - ask: Who succeeded Brandl?
    sql: SELECT "Name (born–died)" FROM df QUALIFY LAG("Name (born–died)") OVER () LIKE '%Brandl%'
- - ask: who held the post longest, of those who have left
    python: |
      years = df['Tenure'].str.extract(r'(\d+)–(\d+)').astype(float)
      answer = df.loc[(years[1] - years[0]).idxmax(), 'Name (born–died)']
  - ask: how many years was that
    python: answer = int((years[1] - years[0]).max())
- - ask: Who was in charge in 1930?
    sql: SELECT "Name (born–died)" FROM df WHERE left(Tenure, 4)::INT <= 1930 ORDER BY Tenure DESC LIMIT 1
- - ask: How many directors have there been, leaving out the acting ones?
    sql: SELECT COUNT(*) FROM df WHERE "Left because" IS DISTINCT FROM 'Acting only'
    pandas: answer = (df['Left because'] != 'Acting only').sum()
- - ask: How old was Mei Tanaka when she took over?
    sql: SELECT left(Tenure, 4)::INT - regexp_extract("Name (born–died)", '\d{4}')::INT FROM df WHERE "Name (born–died)" LIKE 'Mei Tanaka%'
- - ask: How many are still alive?
    sql: SELECT COUNT(*) FROM df WHERE "Name (born–died)" LIKE '%(born %'
- - ask: Who served the same number of years as Hugh Carrick?
    python: |
      years = df.set_index('Name (born–died)')['Tenure'].str.extract(r'(\d+)–(\d+)').astype(float)
      served = years[1] - years[0]
      carrick = served.index.str.contains('Carrick')
      answer = served.index[(served == served[carrick].item()) & ~carrick].tolist()
- - ask: What's the most directors in a row from one field?
    python: |
      runs = (df['Field'] != df['Field'].shift()).cumsum()
      answer = runs.value_counts().max()
- - ask: last person to die in office
    sql: SELECT "Name (born–died)" FROM df WHERE "Left because" = 'Died in office' ORDER BY Tenure DESC LIMIT 1
- - ask: how many resigned
    sql: SELECT COUNT(*) FROM df WHERE "Left because" LIKE 'Resigned%'
    pandas: answer = df['Left because'].str.startswith('Resigned').sum()
- - ask: Did Dalby serve longer than Quill?
    python: |
      years = df['Tenure'].str.extract(r'(\d+)–(\d+)').astype(float)
      served = years[1] - years[0]
      name = df['Name (born–died)']
      answer = served[name.str.contains('Dalby')].item() > served[name.str.contains('Quill')].item()
- - ask: Who lived to the greatest age?
    python: |
      life = df['Name (born–died)'].str.extract(r'(\d{4})–(\d{4})').astype(float)
      answer = df.loc[(life[1] - life[0]).idxmax(), 'Name (born–died)']
- - ask: What was the field of the current director's predecessor?
    sql: SELECT Field FROM df QUALIFY LEAD(Tenure) OVER () LIKE '%present'
- - ask: How many people ran it before Leonard Ash? Include stand-ins.
    sql: SELECT COUNT(*) FROM df WHERE Tenure < (SELECT Tenure FROM df WHERE "Name (born–died)" LIKE 'Leonard Ash%')
- - ask: List the knights, without their dates
    sql: SELECT split_part("Name (born–died)", ' (', 1) AS name FROM df WHERE "Name (born–died)" LIKE 'Sir %'
- - ask: Wer war der erste Direktor, der im 20. Jahrhundert sein Amt antrat?
    sql: SELECT "Name (born–died)" FROM df WHERE left(Tenure, 4)::INT > 1900 ORDER BY Tenure LIMIT 1
- - ask: Number who completed 20 years or more
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(right(Tenure, 4) AS INT) - left(Tenure, 4)::INT >= 20
- - ask: Were both acting directors promoted from within?
    sql: SELECT bool_and("Came from" = 'Staff') FROM df WHERE "Left because" = 'Acting only'
- - ask: which first name turns up twice
    sql: SELECT split_part(replace("Name (born–died)", 'Sir ', ''), ' ', 1) AS first_name FROM df GROUP BY first_name HAVING COUNT(*) = 2
- - ask: For how many years altogether did solar physicists lead the observatory?
    sql: SELECT SUM(right(Tenure, 4)::INT - left(Tenure, 4)::INT) FROM df WHERE Field = 'Solar physics'
- - ask: Who came two after Edwin Poole?
    sql: SELECT "Name (born–died)" FROM df QUALIFY LAG("Name (born–died)", 2) OVER () LIKE 'Edwin Poole%'
- - ask: In what year did the first cosmologist leave?
    sql: SELECT right(MIN(Tenure), 4)::INT FROM df WHERE Field = 'Cosmology'
- - ask: youngest at appointment?
    sql: SELECT "Name (born–died)" FROM df ORDER BY left(Tenure, 4)::INT - regexp_extract("Name (born–died)", '\d{4}')::INT LIMIT 1
- - ask: Did as many come from the staff as from outside?
    sql: SELECT count_if("Came from" = 'Staff') >= count_if("Came from" <> 'Staff') FROM df
- - ask: Chi era il direttore prima di Nora Quill?
    sql: SELECT "Name (born–died)" FROM df QUALIFY LEAD("Name (born–died)") OVER () LIKE 'Nora Quill%'
