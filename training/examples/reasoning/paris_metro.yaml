files:
  stations.csv:
    public: gt/metro
    then: df = df.drop(columns=['latitude'])
conversations:
- - ask: How many stations does line 1 serve?
    sql: SELECT COUNT(*) FROM df WHERE list_contains(items(lines), '1')
    pandas: answer = df['lines'].str.split(', ').explode().eq('1').sum()
- - ask: Which line has the most stations?
    sql: SELECT line FROM (SELECT UNNEST(items(lines)) AS line FROM df) GROUP BY line QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1
- - ask: Is there a station where five or more lines meet?
    sql: SELECT MAX(len(items(lines))) >= 5 FROM df
    pandas: answer = (df['lines'].str.split(',').str.len() >= 5).any()
  - ask: name them
    sql: SELECT name FROM df WHERE len(items(lines)) >= 5
- - ask: number of distinct metro lines
    sql: SELECT COUNT(DISTINCT line) FROM (SELECT UNNEST(items(lines)) AS line FROM df)
    pandas: answer = df['lines'].str.split(', ').explode().nunique()
- - ask: Where can I change between 4 and 6?
    sql: SELECT name FROM df WHERE list_has_all(items(lines), ['4', '6'])
- - ask: Does the busiest station have an RER connection?
    sql: SELECT connect_rer IS NOT NULL FROM df ORDER BY passengers DESC LIMIT 1
    pandas: answer = pd.notna(df.loc[df['passengers'].idxmax(), 'connect_rer'])
- - ask: passengers at Bastille, in millions
    sql: SELECT passengers / 1e6 FROM df WHERE name = 'Bastille'
- - ask: Give me the three quietest stations.
    sql: SELECT name FROM df ORDER BY passengers LIMIT 3
    pandas: answer = df.nsmallest(3, 'passengers')['name'].tolist()
  - ask: just their figures
    sql: SELECT passengers FROM df ORDER BY passengers LIMIT 3
- - ask: Which RER line is reachable from the most metro stations?
    sql: SELECT rer FROM (SELECT UNNEST(items(connect_rer)) AS rer FROM df) GROUP BY rer ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df['connect_rer'].str.split(', ').explode().value_counts().idxmax()
- - ask: Are most stations served by just one line?
    sql: SELECT AVG((len(items(lines)) = 1)::INT) > 0.5 FROM df
- - ask: How many stations are entirely outside Paris?
    sql: SELECT COUNT(*) FROM df WHERE location NOT LIKE '%Paris%'
    pandas: answer = (~df['location'].str.contains('Paris')).sum()
- - ask: Quelles lignes passent à République ?
    sql: SELECT UNNEST(items(lines)) AS ligne FROM df WHERE name = 'République'
- - ask: Peut-on prendre l'Eurostar depuis une station de la ligne 5 ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE list_contains(items(lines), '5') AND connect_other LIKE '%Eurostar%'
- - ask: easternmost stop on line 9
    sql: SELECT name FROM df WHERE list_contains(items(lines), '9') ORDER BY longitude DESC LIMIT 1
- - ask: How many station names start with Porte?
    sql: SELECT COUNT(*) FROM df WHERE name LIKE 'Porte %'
    pandas: answer = df['name'].str.startswith('Porte ').sum()
- - ask: Is ridership missing for any station?
    sql: SELECT COUNT(*) > COUNT(passengers) FROM df
    pandas: answer = df['passengers'].isna().any()
- - ask: Average number of lines at stations that have a tram link
    sql: SELECT AVG(len(items(lines))) FROM df WHERE connect_tramway IS NOT NULL
    pandas: answer = df.dropna(subset='connect_tramway')['lines'].str.split(',').str.len().mean()
- - ask: Which tram lines appear in the data?
    sql: SELECT DISTINCT UNNEST(items(connect_tramway)) AS tram FROM df ORDER BY tram
- - ask: What's the subtitle of the busiest station that has one?
    sql: SELECT caption FROM df WHERE caption IS NOT NULL ORDER BY passengers DESC LIMIT 1
- - ask: Do lines 2 and 10 share a station?
    sql: SELECT COUNT(*) > 0 FROM df WHERE list_has_all(items(lines), ['2', '10'])
- - ask: The two lines with the fewest stops
    sql: SELECT line FROM (SELECT UNNEST(items(lines)) AS line FROM df) GROUP BY line ORDER BY COUNT(*) LIMIT 2
    pandas: answer = df['lines'].str.split(', ').explode().value_counts().nsmallest(2).index.tolist()
- - ask: how many stations are busier than Nation
    sql: SELECT COUNT(*) FROM df WHERE passengers > (SELECT passengers FROM df WHERE name = 'Nation')
- - ask: Do the ten busiest stations take over a fifth of all passengers?
    python: answer = df['passengers'].nlargest(10).sum() > df['passengers'].sum() / 5
- - ask: les deux stations les plus fréquentées de la ligne 12
    sql: SELECT name FROM df WHERE list_contains(items(lines), '12') ORDER BY passengers DESC LIMIT 2
