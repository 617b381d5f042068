files:
  branches.csv: |
    Branch,Area,Opened,Volumes,Visits,Days a week,Public PCs
    Lorne Central,North,1904,"84,300","212,450",6,24
    Birchwood,North,1968,"19,750","41,020",5,6[1]
    Tannery Row,North,1931,"12,400","28,660",4,4
    Skelder,North,1987,"6,150","9,310",2,–
    Subtotal,North,,"122,600","291,440",,34
    Port Ellery,South,1912,"47,900","133,780",6,15[2]
    Maple Cross,South,1975,"21,300","52,900",5,8
    Dunnock Green,South,1968,"9,880","17,240",3,2
    Saltings,South,2009,"15,620","60,115",5,12
    Hythe End,South,1956,"4,700","6,480",2,–
    Subtotal,South,,"99,400","270,515",,37
    County total,,,"222,000","561,955",,71
conversations:
- - ask: How many libraries does Lorne County run?
    sql: SELECT COUNT(*) FROM df WHERE Branch <> 'Subtotal'
- - ask: when did lorne central open
    sql: SELECT Opened FROM df WHERE Branch = 'Lorne Central'
- - ask: Which library in Lorne County is the quietest?
    sql: SELECT Branch FROM df ORDER BY Visits LIMIT 1
- - ask: busiest one in the south
    sql: SELECT Branch FROM df WHERE Area = 'South' AND Branch <> 'Subtotal' ORDER BY Visits DESC LIMIT 1
- - ask: How many books did the county's libraries hold in 2019?
    sql: SELECT SUM(Volumes) FROM df WHERE Branch <> 'Subtotal'
- - ask: Which one started in 2009?
    sql: SELECT Branch FROM df WHERE Opened = 2009
- - ask: which have more than five computers
    sql: SELECT Branch FROM df WHERE "Public PCs" > 5 AND Branch <> 'Subtotal'
- - ask: Which branches have no computers?
    sql: SELECT Branch FROM df WHERE "Public PCs" IS NULL AND Branch <> 'Subtotal'
- - ask: how many had over 50,000 people through the door in 2019
    sql: SELECT COUNT(*) FROM df WHERE Visits > 50000 AND Branch <> 'Subtotal'
- - ask: Which is as old as Birchwood?
    sql: SELECT Branch FROM df WHERE Opened = (SELECT Opened FROM df WHERE Branch = 'Birchwood') AND Branch <> 'Birchwood'
- - ask: How many more books has Maple Cross than Tannery Row?
    sql: SELECT (SELECT Volumes FROM df WHERE Branch = 'Maple Cross') - (SELECT Volumes FROM df WHERE Branch = 'Tannery Row')
- - ask: second biggest collection in the county
    sql: SELECT Branch FROM df WHERE Branch <> 'Subtotal' ORDER BY Volumes DESC LIMIT 1 OFFSET 1
- - ask: Are there more branches in the north or the south?
    sql: SELECT Area FROM df WHERE Branch <> 'Subtotal' GROUP BY Area ORDER BY COUNT(*) DESC LIMIT 1
