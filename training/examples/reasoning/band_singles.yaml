files:
  singles.csv: |
    Year,Title,UK,IRE,AUS,Length,Certification,Album
    2003,Paper Kites,74,—,—,3:12,,Non-album single
    2004,Low Tide,31,44,—,4:05,,Harbour Lights
    2004,Said and Done,12,9,58,3:38,UK: Silver,Harbour Lights
    2005,Matchstick (feat. Ola Rey),4,2,17,3:21,UK: Gold; AUS: Gold,Harbour Lights
    2007,Glasshouse,1,1,6,4:44,UK: 2× Platinum; AUS: Platinum,Second Winter
    2007,Nobody's Radio,8,15,23,2:58,UK: Silver,Second Winter
    2008,Salt[A],9,6,—,5:16,,Second Winter
    2010,Run the Lights,22,18,41,3:38,,Overland
    2011,Half a Map (feat. DJ Corvid),—,37,—,6:02,,Overland
    2014,Come Home Slow,3,1,12,4:10,UK: Platinum,The Long Field
    2014,Ember,47,—,88,3:47,,The Long Field
    2016,Last Orders,—,—,—,2:41,,Non-album single
conversations:
- - ask: How many top ten hits did they have in the UK?
    sql: SELECT COUNT(*) FROM df WHERE UK <= 10
  - ask: most in a row?
    python: |
      hit = df['UK'] <= 10
      answer = hit.groupby((~hit).cumsum()).sum().max()
- - ask: Which single did best in Australia?
    sql: SELECT Title FROM df ORDER BY AUS LIMIT 1
    pandas: answer = df.loc[df['AUS'].idxmin(), 'Title']
- - ask: what came out after salt
    sql: SELECT Title FROM df QUALIFY LAG(Title) OVER () = 'Salt[A]'
- - ask: Which song failed to chart anywhere?
    sql: SELECT Title FROM df WHERE UK IS NULL AND IRE IS NULL AND AUS IS NULL
    pandas: answer = df.loc[df[['UK', 'IRE', 'AUS']].isna().all(axis=1), 'Title'].item()
- - ask: How many charted higher in Ireland than in Britain, of those that charted in both?
    sql: SELECT COUNT(*) FROM df WHERE IRE < UK
- - ask: Which track runs exactly as long as Said and Done?
    sql: SELECT Title FROM df WHERE Length = (SELECT Length FROM df WHERE Title = 'Said and Done') AND Title <> 'Said and Done'
- - ask: Total playing time of the Second Winter singles, as m:ss
    python: |
      lengths = df.loc[df['Album'] == 'Second Winter', 'Length']
      seconds = int(pd.to_timedelta('00:' + lengths).sum().total_seconds())
      answer = f'{seconds // 60}:{seconds % 60:02}'
- - ask: How many are longer than four minutes?
    sql: SELECT COUNT(*) FROM df WHERE split_part(Length, ':', 1)::INT * 60 + split_part(Length, ':', 2)::INT > 240
- - ask: Who has guested on their singles?
    sql: SELECT regexp_extract(Title, 'feat\. (.+)\)', 1) AS guest FROM df WHERE Title LIKE '%feat.%'
- - ask: Other than Glasshouse, did anything reach number one in any country?
    sql: SELECT COUNT(*) > 0 FROM df WHERE 1 IN (UK, IRE, AUS) AND Title <> 'Glasshouse'
- - ask: how many places higher did Matchstick peak than Low Tide in the UK
    sql: SELECT (SELECT UK FROM df WHERE Title = 'Low Tide') - (SELECT UK FROM df WHERE Title LIKE 'Matchstick%')
- - ask: Their first single to be certified?
    sql: SELECT Title FROM df WHERE Certification IS NOT NULL LIMIT 1
    pandas: answer = df.dropna(subset='Certification')['Title'].iloc[0]
- - ask: How many albums produced singles?
    sql: SELECT COUNT(DISTINCT Album) FROM df WHERE Album <> 'Non-album single'
- - ask: Longest wait between two singles, in years
    python: answer = int(df['Year'].diff().max())
- - ask: Which was their lowest-charting UK entry?
    sql: SELECT Title FROM df ORDER BY UK DESC LIMIT 1
- - ask: Quantos singles foram platina no Reino Unido?
    sql: SELECT COUNT(*) FROM df WHERE regexp_matches(Certification, 'UK:[^;]*Platinum')
- - ask: What's the last single taken from Harbour Lights?
    python: answer = df.loc[df['Album'] == 'Harbour Lights', 'Title'].iloc[-1]
- - ask: years with more than one release
    sql: SELECT Year FROM df GROUP BY Year HAVING COUNT(*) > 1 ORDER BY Year
- - ask: Did Ember chart in Ireland?
    sql: SELECT IRE IS NOT NULL FROM df WHERE Title = 'Ember'
- - ask: In which country did Nobody's Radio peak highest?
    python: answer = df.set_index('Title').loc["Nobody's Radio", ['UK', 'IRE', 'AUS']].idxmin()
- - ask: How many singles had they put out before their first UK no. 1?
    python: answer = (df['UK'] == 1).argmax()
- - ask: by how many seconds is the longest song longer than the shortest
    python: |
      seconds = pd.to_timedelta('00:' + df['Length']).dt.total_seconds()
      answer = int(seconds.max() - seconds.min())
- - ask: Which titles are a single word? Ignore footnotes and featured artists.
    python: |
      titles = df['Title'].str.replace(r'\[.*\]| \(feat.*', '', regex=True)
      answer = titles[~titles.str.contains(' ')].tolist()
- - ask: How many copies did Glasshouse sell?
    say: The table has no sales figures, only chart positions and certifications.
- - ask: Welche Single kam in Großbritannien genauso hoch wie in Irland?
    sql: SELECT Title FROM df WHERE UK = IRE
