files:
  table_3.csv: |
    Rank,School,Gold,Silver,Bronze,Total
    1,Wexcombe Grammar,9,4,6,19
    2,St Oswin's,7,9,5,21
    3,Hartfield Academy,5,5,2,12
    4,Larch Vale,4,2,7,13
    5,Bishop Aldred,3,4,3,10
    6=,Northcliff High,2,3,1,6
    6=,The Priory,2,3,1,6
    8,Millbrook,1,0,4,5
    9,Ferry Lane,0,2,2,4
    10,Queen Maud,0,1,0,1
    11,Eastmoor College,0,0,3,3
    Total,This year,33,33,34,100
    Total,Last year,30,30,31,91
conversations:
- - ask: How many schools won a medal at the Wexcombe swimming gala?
    sql: SELECT COUNT(*) FROM df WHERE Rank <> 'Total'
- - ask: how many golds did wexcombe get
    sql: SELECT Gold FROM df WHERE School = 'Wexcombe Grammar'
- - ask: Who took home the most medals from the 2022 gala?
    sql: SELECT School FROM df WHERE Rank <> 'Total' ORDER BY Total DESC LIMIT 1
- - ask: How many bronzes were handed out at the Wexcombe gala?
    sql: SELECT SUM(Bronze) FROM df WHERE Rank <> 'Total'
- - ask: how many schools got at least 4 silvers
    sql: SELECT COUNT(*) FROM df WHERE Silver >= 4 AND Rank <> 'Total'
- - ask: who's at the bottom
    sql: SELECT last(School) FROM df WHERE Rank <> 'Total'
- - ask: Which schools never won a race?
    sql: SELECT School FROM df WHERE Gold = 0
- - ask: Who is just above Bishop Aldred?
    sql: SELECT School FROM df QUALIFY LEAD(School) OVER () = 'Bishop Aldred'
- - ask: more medals, Hartfield or Larch Vale?
    sql: SELECT School FROM df WHERE School IN ('Hartfield Academy', 'Larch Vale') ORDER BY Total DESC LIMIT 1
- - ask: Apart from St Oswin's, who had the most second places?
    sql: SELECT School FROM df WHERE School <> 'St Oswin''s' AND Rank <> 'Total' ORDER BY Silver DESC LIMIT 1
- - ask: who shared sixth
    sql: SELECT School FROM df WHERE Rank = '6='
- - ask: How many more medals were there than last year?
    sql: SELECT (SELECT Total FROM df WHERE School = 'This year') - (SELECT Total FROM df WHERE School = 'Last year')
- - ask: Average haul per school
    sql: SELECT AVG(Total) FROM df WHERE Rank <> 'Total'
