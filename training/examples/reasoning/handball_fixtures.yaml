files:
  fixtures.csv: |
    Rd,Date,Against,H/A,Score,Half-time,Top scorer,Crowd,Record
    1,3 Sep 2022,Lindau Lynx,Home,28-24,13-12,Marit Eide (9),"1,150",1-0-0
    2,10 Sep 2022,HC Varde*,Away,22-27,12-10,Ines Roca (6),840,1-0-1
    3,24 Sep 2022,Ostrava Owls,Home,31-31,14-17,Marit Eide (11),"1,320",1-1-1
    4,1 Oct 2022,Brenta,Away,26-19,11-9,Tove Aas (7),615,2-1-1
    5,15 Oct 2022,Kolding Vest,Home,33-21,18-8,Ines Roca (10),"1,480",3-1-1
    6,22 Oct 2022,Sarnia,Away,25-24,10-13,Marit Eide (8),990,4-1-1
    7,5 Nov 2022,Tisza SE,Home,30-26,15-15,Dana Wolf (7),"1,150",5-1-1
    8,19 Nov 2022,Lindau Lynx,Away,20-29,9-16,Tove Aas (5),"2,040",5-1-2
    9,26 Nov 2022,HC Varde*,Home,23-25,11-14,Marit Eide (6),"1,705",5-1-3
    10,10 Dec 2022,Ostrava Owls,Away,27-27,15-11,Ines Roca (12),730,5-2-3
    11,14 Jan 2023,Brenta,Home,35-18,19-7,Dana Wolf (9),905,6-2-3
    12,28 Jan 2023,Port Alba,Away,24-26,13-12,Marit Eide (7),"1,260",6-2-4
meanings:
  df:
    Score: Our goals first
    Record: Wins, draws and losses so far
conversations:
- - ask: how many matches were won?
    sql: SELECT COUNT(*) FROM df WHERE split_part(Score, '-', 1)::INT > split_part(Score, '-', 2)::INT
  - ask: and lost
    sql: SELECT COUNT(*) FROM df WHERE split_part(Score, '-', 1)::INT < split_part(Score, '-', 2)::INT
- - ask: Who was the opponent in the game before Sarnia?
    sql: SELECT Against FROM df QUALIFY LEAD(Against) OVER (ORDER BY Rd) = 'Sarnia'
    pandas: answer = df.loc[df['Against'].shift(-1) == 'Sarnia', 'Against'].item()
- - ask: Which round drew the same crowd as the opener?
    sql: SELECT Rd FROM df WHERE Crowd = (SELECT Crowd FROM df WHERE Rd = 1) AND Rd <> 1
- - ask: longest winning streak
    python: |
      goals = df['Score'].str.split('-', expand=True).astype(int)
      won = goals[0] > goals[1]
      answer = won.groupby((~won).cumsum()).sum().max()
  - ask: who ended it?
    python: |
      run = won.groupby((~won).cumsum()).cumsum()
      answer = df['Against'].iloc[run.argmax() + 1]
- - ask: How many more people watched the home game with Varde than the away one?
    sql: SELECT SUM(Crowd) FILTER ("H/A" = 'Home') - SUM(Crowd) FILTER ("H/A" = 'Away') FROM df WHERE Against = 'HC Varde*'
- - ask: What's the most goals one player got in a match?
    sql: SELECT MAX(regexp_extract("Top scorer", '\d+')::INT) FROM df
    pandas: answer = df['Top scorer'].str.extract(r'(\d+)')[0].astype(int).max()
- - ask: Who topped the scoring most often?
    sql: SELECT split_part("Top scorer", ' (', 1) AS player FROM df GROUP BY player ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df['Top scorer'].str.split(' (', regex=False).str[0].value_counts().idxmax()
- - ask: Against whom did we trail at the break and still win?
    python: |
      half = df['Half-time'].str.split('-', expand=True).astype(int)
      full = df['Score'].str.split('-', expand=True).astype(int)
      answer = df.loc[(half[0] < half[1]) & (full[0] > full[1]), 'Against'].tolist()
- - ask: total conceded on the road
    sql: SELECT SUM(split_part(Score, '-', 2)::INT) FROM df WHERE "H/A" = 'Away'
    pandas: answer = df.loc[df['H/A'] == 'Away', 'Score'].str.split('-').str[1].astype(int).sum()
- - ask: Did they win their last game?
    sql: SELECT split_part(Score, '-', 1)::INT > split_part(Score, '-', 2)::INT FROM df ORDER BY Rd DESC LIMIT 1
- - ask: How many days passed between rounds 10 and 11?
    sql: SELECT date_diff('day', MIN(Date), MAX(Date)) FROM df WHERE Rd IN (10, 11)
- - ask: On what date did the team reach five wins?
    sql: SELECT MIN(Date) FROM df WHERE Record LIKE '5-%'
- - ask: number of games settled by two goals or less, not counting draws
    sql: SELECT COUNT(*) FROM df WHERE abs(split_part(Score, '-', 1)::INT - split_part(Score, '-', 2)::INT) IN (1, 2)
- - ask: What was the score of the heaviest defeat?
    sql: SELECT Score FROM df ORDER BY split_part(Score, '-', 1)::INT - split_part(Score, '-', 2)::INT LIMIT 1
- - ask: Were more games played in October or in January?
    python: |
      games = df['Date'].dt.month_name().value_counts()[['October', 'January']]
      answer = games.idxmax()
- - ask: How many goals did we score in the second half against Kolding?
    sql: SELECT split_part(Score, '-', 1)::INT - split_part("Half-time", '-', 1)::INT FROM df WHERE Against = 'Kolding Vest'
- - ask: the only side we drew with
    sql: SELECT DISTINCT Against FROM df WHERE split_part(Score, '-', 1) = split_part(Score, '-', 2)
- - ask: After the Tisza match, how many were left to play?
    sql: SELECT COUNT(*) FROM df WHERE Rd > (SELECT Rd FROM df WHERE Against = 'Tisza SE')
- - ask: Wie viele verschiedene Gegner gab es?
    sql: SELECT COUNT(DISTINCT Against) FROM df
- - ask: first away game with over a thousand spectators - who was it against
    sql: SELECT Against FROM df WHERE "H/A" = 'Away' AND Crowd > 1000 ORDER BY Rd LIMIT 1
- - ask: Which match had the most goals altogether? Just the round.
    sql: SELECT Rd FROM df ORDER BY split_part(Score, '-', 1)::INT + split_part(Score, '-', 2)::INT DESC LIMIT 1
- - ask: Was Eide ever top scorer two games running?
    python: |
      eide = df['Top scorer'].str.contains('Eide')
      answer = (eide & eide.shift(fill_value=False)).any()
- - ask: how many losses did they have going into 2023
    sql: SELECT split_part(Record, '-', 3)::INT FROM df WHERE year(Date) < 2023 ORDER BY Rd DESC LIMIT 1
- - ask: What does the star after Varde mean?
    say: The table marks HC Varde with a star, but it has no note that explains it.
- - ask: ¿Contra quién jugaron justo después del primer empate?
    python: |
      goles = df['Score'].str.split('-', expand=True).astype(int)
      answer = df['Against'].iloc[(goles[0] == goles[1]).argmax() + 1]
  - ask: ¿y cuántos goles marcaron ese día?
    python: answer = goles[0].iloc[(goles[0] == goles[1]).argmax() + 1]
