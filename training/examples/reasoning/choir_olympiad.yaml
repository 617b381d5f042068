files:
  medals.csv: |
    Rank,Region,Gold,Silver,Bronze,Total,First entered
    1,Westmark (host),11,6,9,26,1998
    2,Upper Lenne,8,10,4,22,1998
    3,Isle of Corra†,8,3,7,18,2004
    4,Dravia,5,9,9,23,2001
    5,South Tolland,4,4,2,10,1998
    6,Mirecourt[a],2,5,6,13,2010
    7,Anse Bleue,2,1,0,3,2016
    8,Kestrel Coast,1,0,4,5,2004
    9=,Norrby,0,2,1,3,2013
    9=,Valmora†,0,2,1,3,2019
    11,East Tolland,0,0,2,2,2016
    Total,11 regions,41,42,45,128,
conversations:
- - ask: How many golds were handed out in all?
    sql: SELECT SUM(Gold) FROM df
- - ask: How many more medals did Dravia get than Mirecourt?
    sql: SELECT (SELECT Total FROM df WHERE Region = 'Dravia') - (SELECT Total FROM df WHERE Region = 'Mirecourt[a]')
    pandas: |
      total = df.set_index('Region')['Total']
      answer = total['Dravia'] - total['Mirecourt[a]']
- - ask: who matched Upper Lenne's gold count
    sql: SELECT Region FROM df WHERE Gold = (SELECT Gold FROM df WHERE Region = 'Upper Lenne') AND Region <> 'Upper Lenne'
- - ask: Who has the most bronzes?
    sql: SELECT Region FROM df WHERE Bronze = (SELECT MAX(Bronze) FROM df)
    pandas: answer = df.loc[df['Bronze'] == df['Bronze'].max(), 'Region'].tolist()
- - ask: Did the hosts win the most silver too?
    sql: SELECT Silver = (SELECT MAX(Silver) FROM df) FROM df WHERE Region LIKE '%(host)'
- - ask: Which region is at the bottom?
    python: answer = df['Region'].iloc[-1]
- - ask: |-
      regions without a gold: how many?
    sql: SELECT COUNT(*) FROM df WHERE Gold = 0
  - ask: which of them has been coming the longest
    sql: SELECT Region FROM df WHERE Gold = 0 ORDER BY "First entered" LIMIT 1
- - ask: If we ranked by total medals, who'd be second?
    sql: SELECT Region FROM df ORDER BY Total DESC LIMIT 1 OFFSET 1
- - ask: What do the two Tollands have between them?
    sql: SELECT SUM(Total) FROM df WHERE Region LIKE '%Tolland'
- - ask: Who is ranked right below Corra?
    sql: SELECT Region FROM df QUALIFY LAG(Region) OVER () = 'Isle of Corra†'
- - ask: What share of all medals went to the top three, in percent?
    python: answer = df['Total'].head(3).sum() / df['Total'].sum() * 100
- - ask: Name the one that won gold but no silver.
    sql: SELECT Region FROM df WHERE Gold > 0 AND Silver = 0
- - ask: ¿Cuántas regiones lograron al menos 10 medallas?
    sql: SELECT COUNT(*) FROM df WHERE Total >= 10
- - ask: Which ones have a dagger next to their name?
    sql: SELECT Region FROM df WHERE Region LIKE '%†'
- - ask: Does anyone have more medals than the region ranked just above it?
    python: answer = (df['Total'].diff() > 0).any()
  - ask: who?
    python: answer = df.loc[df['Total'].diff() > 0, 'Region'].tolist()
- - ask: How many golds short of the winners was South Tolland?
    sql: SELECT (SELECT MAX(Gold) FROM df) - Gold FROM df WHERE Region = 'South Tolland'
- - ask: not counting the host, who collected the most medals
    sql: SELECT Region FROM df WHERE Region NOT LIKE '%(host)' ORDER BY Total DESC LIMIT 1
- - ask: Who shares a rank with Norrby?
    sql: SELECT Region FROM df WHERE Rank = (SELECT Rank FROM df WHERE Region = 'Norrby') AND Region <> 'Norrby'
- - ask: Which region won exactly twice as many medals as Mirecourt?
    sql: SELECT Region FROM df WHERE Total = 2 * (SELECT Total FROM df WHERE Region LIKE 'Mirecourt%')
- - ask: How many bronze medals does the newest entrant have?
    sql: SELECT Bronze FROM df ORDER BY "First entered" DESC LIMIT 1
- - ask: Kestrel Coast or Anse Bleue, who took home more?
    sql: SELECT Region FROM df WHERE Region IN ('Kestrel Coast', 'Anse Bleue') ORDER BY Total DESC LIMIT 1
- - ask: count those with at least one of each colour
    sql: SELECT COUNT(*) FROM df WHERE Gold > 0 AND Silver > 0 AND Bronze > 0
    pandas: answer = (df[['Gold', 'Silver', 'Bronze']] > 0).all(axis=1).sum()
- - ask: Which kind of medal did Upper Lenne win most of?
    python: answer = df.set_index('Region').loc['Upper Lenne', ['Gold', 'Silver', 'Bronze']].idxmax()
- - ask: Dravia比South Tolland多几枚银牌？
    sql: SELECT (SELECT Silver FROM df WHERE Region = 'Dravia') - (SELECT Silver FROM df WHERE Region = 'South Tolland')
