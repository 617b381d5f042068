files:
  Crossings of the Arle.csv: |
    Crossing,Km from source,Type,Carries,Opened,Length,Status
    Monk's Bridge,4.5,Stone arch,Footpath,c. 1420,18 m (59 ft),Listed[1]
    Hatherley Viaduct,11.0,Brick arch,Railway,1866,212 m (696 ft),Closed 1964
    Mill Lane Bridge,13.2,Iron girder,"Road, footpath",1891,35 m (115 ft),In use
    Jubilee Bridge,19.8,Suspension,Footpath,1935,64 m (210 ft),Listed[2]
    Sallow Ford Bridge,26.4,Stone arch,Road,1782 (rebuilt 1953),41 m (135 ft),In use
    North Relief Bridge,31.7,Concrete beam,"Road, cycleway",1988,148 m (486 ft),In use
    Town Bridge,33.0,Stone arch,"Road, footpath, tram",1811 (rebuilt 1927),64 m (210 ft),Listed[2]
    Gasworks Bridge,34.1,Iron girder,Pipeline,1891,72 m (236 ft),Closed 2003
    Harp Bridge,38.9,Cable-stayed,"Footpath, cycleway",2009,126 m (413 ft),In use
    Swing Bridge,45.5,Iron girder,Railway,1904,97 m (318 ft),In use
    Estuary Crossing,52.3,Cable-stayed,Road,1997[3],"1,140 m (3,740 ft)",In use (toll)
conversations:
- - ask: Which is the longest?
    sql: SELECT Crossing FROM df ORDER BY replace(split_part(Length, ' m', 1), ',', '')::INT DESC LIMIT 1
    pandas: answer = df.loc[df['Length'].str.split().str[0].str.replace(',', '').astype(int).idxmax(), 'Crossing']
  - ask: and the runner-up
    sql: SELECT Crossing FROM df ORDER BY replace(split_part(Length, ' m', 1), ',', '')::INT DESC LIMIT 1 OFFSET 1
- - ask: How many were opened before 1900?
    sql: SELECT COUNT(*) FROM df WHERE regexp_extract(Opened, '\d{4}')::INT < 1900
    pandas: answer = (df['Opened'].str.extract(r'(\d{4})')[0].astype(int) < 1900).sum()
- - ask: what bridge is just as long as the jubilee bridge
    sql: SELECT Crossing FROM df WHERE Length = (SELECT Length FROM df WHERE Crossing = 'Jubilee Bridge') AND Crossing <> 'Jubilee Bridge'
- - ask: Next crossing downstream of Town Bridge?
    sql: SELECT Crossing FROM df QUALIFY LAG(Crossing) OVER (ORDER BY "Km from source") = 'Town Bridge'
- - ask: How many feet longer is the Harp than the Swing Bridge?
    python: |
      feet = df.set_index('Crossing')['Length'].str.extract(r'([\d,]+) ft')[0].str.replace(',', '').astype(int)
      answer = feet['Harp Bridge'] - feet['Swing Bridge']
- - ask: For how many years was the viaduct in service?
    sql: SELECT regexp_extract(Status, '\d{4}')::INT - Opened::INT FROM df WHERE Crossing = 'Hatherley Viaduct'
- - ask: How many can you walk across?
    sql: SELECT COUNT(*) FROM df WHERE Carries ILIKE '%footpath%'
    pandas: answer = df['Carries'].str.contains('footpath', case=False).sum()
- - ask: Which two opened in the same year?
    sql: SELECT Crossing FROM df QUALIFY COUNT(*) OVER (PARTITION BY regexp_extract(Opened, '\d{4}')) > 1
- - ask: oldest one that carries a road
    sql: SELECT Crossing FROM df WHERE Carries LIKE '%Road%' ORDER BY regexp_extract(Opened, '\d{4}')::INT LIMIT 1
- - ask: In which year did the most recent rebuilding happen?
    sql: SELECT MAX(regexp_extract(Opened, 'rebuilt (\d+)', 1)::INT) FROM df WHERE Opened LIKE '%rebuilt%'
- - ask: How many crossings lie between Jubilee Bridge and Harp Bridge?
    python: |
      names = df['Crossing'].tolist()
      answer = abs(names.index('Harp Bridge') - names.index('Jubilee Bridge')) - 1
- - ask: Are there more stone arches than cable-stayed bridges?
    sql: SELECT count_if(Type = 'Stone arch') > count_if(Type = 'Cable-stayed') FROM df
- - ask: What's the biggest distance from one crossing to the next?
    python: answer = round(df['Km from source'].diff().max(), 1)
- - ask: combined length of the railway bridges in metres
    sql: SELECT SUM(replace(split_part(Length, ' m', 1), ',', '')::INT) FROM df WHERE Carries LIKE '%Railway%'
- - ask: Which was the first to open after the Jubilee?
    python: |
      year = df.set_index('Crossing')['Opened'].str.extract(r'(\d{4})')[0].astype(int)
      answer = year[year > year['Jubilee Bridge']].idxmin()
- - ask: how many are listed buildings
    sql: SELECT COUNT(*) FROM df WHERE Status LIKE 'Listed%'
- - ask: Quel pont accueille le plus de types de trafic ?
    sql: SELECT Crossing FROM df ORDER BY len(string_split(Carries, ',')) DESC LIMIT 1
- - ask: Which came first, Town Bridge or Sallow Ford?
    sql: SELECT Crossing FROM df WHERE Crossing IN ('Town Bridge', 'Sallow Ford Bridge') ORDER BY regexp_extract(Opened, '\d{4}')::INT LIMIT 1
  - ask: by how many years?
    sql: SELECT MAX(regexp_extract(Opened, '\d{4}')::INT) - MIN(regexp_extract(Opened, '\d{4}')::INT) FROM df WHERE Crossing IN ('Town Bridge', 'Sallow Ford Bridge')
- - ask: Is the last one on the list free to use?
    python: answer = 'toll' not in df['Status'].iloc[-1]
- - ask: Names of those under 50 m, please.
    sql: SELECT Crossing FROM df WHERE replace(split_part(Length, ' m', 1), ',', '')::INT < 50
- - ask: How many date from the 20th century?
    sql: SELECT COUNT(*) FROM df WHERE regexp_extract(Opened, '\d{4}')::INT BETWEEN 1901 AND 2000
- - ask: What type is the only bridge from this century?
    sql: SELECT Type FROM df WHERE regexp_extract(Opened, '\d{4}')::INT > 2000
- - ask: Who designed the Harp Bridge?
    say: The table doesn't name designers. It has each crossing's position, type, traffic, opening year, length and status.
- - ask: Welke brug is korter, Mill Lane of Sallow Ford?
    sql: SELECT Crossing FROM df WHERE Crossing IN ('Mill Lane Bridge', 'Sallow Ford Bridge') ORDER BY split_part(Length, ' m', 1)::INT LIMIT 1
