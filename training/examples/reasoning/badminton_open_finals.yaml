files:
  past_winners.csv: |
    Edition,Year,Champion,Runner-up,Result,Duration,Host town,Prize
    1st,2009,Ana Petrov,Lise Holm,"21–15, 21–18",41 min,Varna,"€2,000"
    2nd,2010,Lise Holm,Ana Petrov,"19–21, 21–17, 21–12",1 h 08 min,Varna,"€2,000"
    3rd,2011,Wen Jia,Lise Holm,"21–9, 21–11",29 min,Ruse,"€2,500"
    4th,2012,Wen Jia (2),Kaja Lis,"22–20, 18–21, 21–19",1 h 21 min,Ruse,"€2,500"
    5th,2013,Wen Jia (3),Ana Petrov,"21–16, 21–16",44 min,Burgas,"€4,000"
    6th,2014,Kaja Lis,Wen Jia,"21–14, 11–6 ret.",25 min,Varna,"€4,000"
    7th,2016,Ana Petrov (2),Sofie Maes,"15–21, 24–22, 21–10",1 h 12 min,Pleven,"€3,500"
    8th,2017,Ritu Nair,Kaja Lis,"21–19, 21–13",47 min,Burgas,"€5,000"
    9th,2018,Ritu Nair (2),Sofie Maes,"21–12, 17–21, 21–15",58 min,Burgas,"€5,000"
    10th,2019,Elif Kaya,Ritu Nair,"28–26, 21–18",55 min,Varna,"€6,000"
    11th,2022,Kaja Lis (2),Lise Holm,"21–7, 21–17",36 min,Ruse,"€7,500"
conversations:
- - ask: Who has the most titles?
    sql: SELECT split_part(Champion, ' (', 1) AS player FROM df GROUP BY player ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df['Champion'].str.replace(r' \(\d+\)', '', regex=True).value_counts().idxmax()
- - ask: How many different women have won it?
    sql: SELECT COUNT(DISTINCT split_part(Champion, ' (', 1)) FROM df
- - ask: how many finals went to three games
    sql: SELECT COUNT(*) FROM df WHERE len(string_split(Result, ',')) = 3
    pandas: answer = (df['Result'].str.count(',') == 2).sum()
- - ask: In which years was it not held?
    python: answer = sorted(set(range(df['Year'].min(), df['Year'].max())) - set(df['Year']))
- - ask: Year of the longest final
    python: answer = df.loc[pd.to_timedelta(df['Duration']).idxmax(), 'Year']
  - ask: in minutes?
    python: answer = pd.to_timedelta(df['Duration']).max().total_seconds() / 60
- - ask: Who reached a final but never won?
    sql: SELECT DISTINCT "Runner-up" FROM df WHERE "Runner-up" NOT IN (SELECT split_part(Champion, ' (', 1) FROM df)
- - ask: How many finals has Kaja Lis played in?
    sql: SELECT COUNT(*) FROM df WHERE Champion LIKE 'Kaja Lis%' OR "Runner-up" = 'Kaja Lis'
- - ask: Who was champion before Elif Kaya?
    sql: SELECT split_part(Champion, ' (', 1) FROM df QUALIFY LEAD(Champion) OVER (ORDER BY Year) = 'Elif Kaya'
- - ask: Has the prize money ever been cut?
    python: answer = (df['Prize'].diff() < 0).any()
  - ask: when
    python: answer = df.loc[df['Prize'].diff() < 0, 'Year'].tolist()
- - ask: How many points did the loser score in the 2012 final?
    python: |
      import re
      result = df.loc[df['Year'] == 2012, 'Result'].item()
      answer = sum(int(points) for points in re.findall(r'–(\d+)', result))
- - ask: How often did the champion lose the opening game?
    sql: SELECT COUNT(*) FROM df WHERE regexp_extract(Result, '\d+')::INT < regexp_extract(Result, '–(\d+)', 1)::INT
- - ask: Who couldn't finish her final?
    sql: SELECT "Runner-up" FROM df WHERE Result LIKE '%ret.%'
- - ask: years between Petrov's two wins
    sql: SELECT MAX(Year) - MIN(Year) FROM df WHERE Champion LIKE 'Ana Petrov%'
- - ask: How much has Wen Jia won as champion?
    sql: SELECT SUM(Prize) FROM df WHERE Champion LIKE 'Wen Jia%'
    pandas: answer = df.loc[df['Champion'].str.startswith('Wen Jia'), 'Prize'].sum()
- - ask: Which town hosted only once?
    sql: SELECT "Host town" FROM df GROUP BY "Host town" HAVING COUNT(*) = 1
- - ask: How many times was the title successfully defended?
    python: |
      champion = df['Champion'].str.replace(r' \(\d+\)', '', regex=True)
      answer = (champion == champion.shift()).sum()
- - ask: Ile finałów trwało ponad godzinę?
    python: answer = (pd.to_timedelta(df['Duration']) > pd.Timedelta(hours=1)).sum()
- - ask: Where was the edition after the sixth played?
    sql: SELECT "Host town" FROM df WHERE Edition = '7th'
- - ask: Did Holm ever beat Petrov in a final?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Champion LIKE 'Lise Holm%' AND "Runner-up" = 'Ana Petrov'
- - ask: highest score anyone reached in a single game
    python: answer = df['Result'].str.findall(r'\d+').explode().astype(int).max()
- - ask: What other year had the 2013 prize?
    sql: SELECT Year FROM df WHERE Prize = (SELECT Prize FROM df WHERE Year = 2013) AND Year <> 2013
- - ask: who lost the most recent final in Burgas
    sql: SELECT "Runner-up" FROM df WHERE "Host town" = 'Burgas' ORDER BY Year DESC LIMIT 1
- - ask: Who won one final and then lost the very next one?
    python: |
      previous_champion = df['Champion'].str.replace(r' \(\d+\)', '', regex=True).shift()
      answer = df.loc[df['Runner-up'] == previous_champion, 'Runner-up'].unique().tolist()
- - ask: Quantas finais a Lise Holm perdeu?
    sql: SELECT COUNT(*) FROM df WHERE "Runner-up" = 'Lise Holm'
