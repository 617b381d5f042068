files:
  mayors.csv: |
    No.,Name,Term,Party,Occupation,Notes
    1,Elias Thornby,1902–1908,Independent,Miller,
    2,Walter Crewe,1908–1911,Liberal,Solicitor,Resigned
    3,Hugh Pellam,1911–1923,Conservative,Brewer,
    4,Samuel Orde,1923–1925,Liberal,Doctor,Died in office
    5,Agnes Rudd,1925–1934,Labour,Printer,First woman to hold the post
    6,Percy Lantry,1934–1938,Conservative,Solicitor,
    7,Tom Garside,1938–1953,Labour,Railwayman,
    8,Irene Maddox,1953–1957,Conservative,Farmer,
    9,Colin Ashe,1957–1958,Independent,Grocer,Acting
    10,Dora Whitlock,1958–1966,Labour,Nurse,
    11,Neville Strand,1966–1972,Conservative,Solicitor,Resigned
conversations:
- - ask: Who succeeded Agnes Rudd?
    sql: SELECT Name FROM df QUALIFY LAG(Name) OVER () = 'Agnes Rudd'
  - ask: and who came before her?
    sql: SELECT Name FROM df QUALIFY LEAD(Name) OVER () = 'Agnes Rudd'
- - ask: which mayor served longest
    sql: SELECT Name FROM df ORDER BY right(Term, 4)::INT - left(Term, 4)::INT DESC LIMIT 1
- - ask: For how many years was Hugh Pellam in office?
    sql: SELECT right(Term, 4)::INT - left(Term, 4)::INT FROM df WHERE Name = 'Hugh Pellam'
- - ask: Who was mayor in 1945?
    sql: SELECT Name FROM df WHERE 1945 BETWEEN left(Term, 4)::INT AND right(Term, 4)::INT
- - ask: how many took office before 1930
    sql: SELECT COUNT(*) FROM df WHERE left(Term, 4)::INT < 1930
- - ask: Other than Walter Crewe, did anyone step down early? Who?
    sql: SELECT Name FROM df WHERE Notes = 'Resigned' AND Name <> 'Walter Crewe'
- - ask: who else was in the same party as Samuel Orde
    sql: SELECT Name FROM df WHERE Party = (SELECT Party FROM df WHERE Name = 'Samuel Orde') AND Name <> 'Samuel Orde'
- - ask: Were there more Labour or Conservative mayors?
    sql: SELECT Party FROM df WHERE Party IN ('Labour', 'Conservative') GROUP BY Party ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Total years that Labour held the post
    sql: SELECT SUM(right(Term, 4)::INT - left(Term, 4)::INT) FROM df WHERE Party = 'Labour'
- - ask: the last independent to be mayor was who?
    sql: SELECT Name FROM df WHERE Party = 'Independent' ORDER BY "No." DESC LIMIT 1
- - ask: How many mayors came between Walter Crewe and Tom Garside?
    sql: SELECT MAX("No.") - MIN("No.") - 1 FROM df WHERE Name IN ('Walter Crewe', 'Tom Garside')
- - ask: How old was Colin Ashe when he took over?
    say: The table gives each mayor's term but no age or date of birth, so I can't tell.
