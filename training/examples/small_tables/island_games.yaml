files:
  medals.csv: |
    Rank,Island,Gold,Silver,Bronze,Total
    1st,Skerra,14,9,11,34
    2nd,Great Holm,11,15,10,36
    3rd,St Brannock*,9,6,8,23
    4th,Vessay,6,9,4,19
    5th,Little Holm,4,3,9,16
    6th,Orlan,4,2,3,9
    7th,Tresk,2,5,1,8
    8th,Muckle Fara,1,0,4,5
    9th,Iskay,0,2,1,3
    10th,Calf Rock,0,0,2,2
conversations:
- - ask: Which island took home the most medals overall?
    sql: SELECT Island FROM df ORDER BY Total DESC LIMIT 1
  - ask: is that the one ranked first?
    sql: SELECT Rank = '1st' FROM df ORDER BY Total DESC LIMIT 1
- - ask: who's next after Vessay
    sql: SELECT Island FROM df QUALIFY LAG(Island) OVER () = 'Vessay'
- - ask: How many islands failed to win a gold?
    sql: SELECT COUNT(*) FROM df WHERE Gold = 0
- - ask: Which island matched Orlan's number of golds?
    sql: SELECT Island FROM df WHERE Gold = (SELECT Gold FROM df WHERE Island = 'Orlan') AND Island <> 'Orlan'
- - ask: golds won by the top three put together
    sql: SELECT SUM(Gold) FROM df WHERE Rank IN ('1st', '2nd', '3rd')
- - ask: What's the gap in silvers between Great Holm and Little Holm?
    sql: SELECT MAX(Silver) - MIN(Silver) FROM df WHERE Island IN ('Great Holm', 'Little Holm')
- - ask: last island on the list
    python: answer = df['Island'].iloc[-1]
- - ask: Leaving Skerra aside, who has the most bronzes?
    sql: SELECT Island FROM df WHERE Island <> 'Skerra' ORDER BY Bronze DESC LIMIT 1
- - ask: where did St Brannock place
    sql: SELECT Rank FROM df WHERE Island = 'St Brannock*'
- - ask: Which ones have more silver than gold?
    sql: SELECT Island FROM df WHERE Silver > Gold
- - ask: How many places above Iskay is Vessay?
    sql: SELECT (SELECT regexp_extract(Rank, '\d+')::INT FROM df WHERE Island = 'Iskay') - (SELECT regexp_extract(Rank, '\d+')::INT FROM df WHERE Island = 'Vessay')
- - ask: tresk or muckle fara - who got more bronze
    sql: SELECT Island FROM df WHERE Island IN ('Tresk', 'Muckle Fara') ORDER BY Bronze DESC LIMIT 1
