files:
  line.csv: |
    Station,Distance,Opened,Closed,Platforms,Connections
    Wexcombe Junction,0.0 km,1861,—,4,"Main Line, bus"
    Hatter's Cross,3.2 km,1874,—,2,bus
    Pell Bridge,5.9 km,1874,1964,1,—
    Upper Lyde,9.4 km,1876,—,2,—
    Lyde Abbey,11.0 km,1903,1931,1,—
    Corran Road,16.8 km,1876,—,2,"tram, bus"
    Stoke Ferrers,20.1 km,1880,1964,1,—
    Marlpit Halt,22.5 km,1928,1952,1,—
    Anchor Lane,27.3 km,1987,—,1,bus
    Saltby Harbour,30.6 km,1882,—,3,"ferry, bus"
conversations:
- - ask: what's the stop before Corran Road
    sql: SELECT Station FROM df QUALIFY LEAD(Station) OVER () = 'Corran Road'
- - ask: How far is it from Upper Lyde to Anchor Lane?
    sql: SELECT MAX(Distance) - MIN(Distance) FROM df WHERE Station IN ('Upper Lyde', 'Anchor Lane')
- - ask: How many stations are still open?
    sql: SELECT COUNT(*) FROM df WHERE Closed IS NULL
- - ask: Which station shut in the same year as Pell Bridge?
    sql: SELECT Station FROM df WHERE Closed = (SELECT Closed FROM df WHERE Station = 'Pell Bridge') AND Station <> 'Pell Bridge'
- - ask: of the closed ones which had the shortest life
    sql: SELECT Station FROM df WHERE Closed IS NOT NULL ORDER BY Closed - Opened LIMIT 1
- - ask: Where does the line end?
    sql: SELECT Station FROM df ORDER BY Distance DESC LIMIT 1
- - ask: where can I change for a boat
    sql: SELECT Station FROM df WHERE list_contains(items(Connections), 'ferry')
- - ask: Which is the next open station after Hatter's Cross?
    sql: SELECT Station FROM df WHERE Closed IS NULL AND Distance > (SELECT Distance FROM df WHERE Station = 'Hatter''s Cross') ORDER BY Distance LIMIT 1
- - ask: >-
      stations with no onward connection: count
    sql: SELECT COUNT(*) FROM df WHERE Connections = '—'
- - ask: What is the longest stretch between two neighbouring stations?
    sql: SELECT Distance - LAG(Distance) OVER (ORDER BY Distance) AS gap FROM df ORDER BY gap DESC LIMIT 1
- - ask: Which opened earlier, Lyde Abbey or Stoke Ferrers?
    sql: SELECT Station FROM df WHERE Station IN ('Lyde Abbey', 'Stoke Ferrers') ORDER BY Opened LIMIT 1
- - ask: how many were opened in the 1870s
    sql: SELECT COUNT(*) FROM df WHERE Opened BETWEEN 1870 AND 1879
- - ask: Give me the two stops that come after Lyde Abbey
    python: |
      position = df.index[df['Station'] == 'Lyde Abbey'][0]
      answer = df['Station'].iloc[position + 1:position + 3].tolist()
