files:
  titles.csv: |
    Outcome,Date,Tournament,Surface,Opponent,Score
    Runner-up,12 May 2013,Lugo Open,Clay,Ines Parra,"4–6, 3–6"
    Winner,22 Sep 2013,Almaty Cup,Hard,Dana Serik,"6–2, 6–4"
    Winner,16 Feb 2014,Tallinn Indoor,Hard (i),Mia Kask,"3–6, 7–5, 6–1"
    Runner-up,15 Jun 2014,Ilkley Trophy,Grass,Beth Crane,"6–7, 6–4, 2–6"
    Winner,10 Aug 2014,Lugo Open,Clay,Ines Parra,"6–0, 6–3"
    Winner,19 Apr 2015,Bari Classic,Clay,Sofia Greco,"7–6, 6–2"
    Runner-up,25 Oct 2015,Nantes Indoor,Hard (i),Lea Morin,"1–6, 0–2 ret."
    Runner-up,13 Mar 2016,Puebla Open,Hard,Ines Parra,"6–4, 4–6, 5–7"
    Winner,17 Jul 2016,Bari Classic,Clay,Olga Renko,"6–3, 2–6, 6–4"
conversations:
- - ask: How many titles has she won on clay?
    sql: SELECT COUNT(*) FROM df WHERE Outcome = 'Winner' AND Surface = 'Clay'
- - ask: finals on hard courts, indoor or out - how many
    sql: SELECT COUNT(*) FROM df WHERE Surface LIKE 'Hard%'
- - ask: How many of her finals went to three sets?
    sql: SELECT COUNT(*) FROM df WHERE len(items(Score)) = 3
  - ask: how many of those did she win?
    sql: SELECT COUNT(*) FROM df WHERE len(items(Score)) = 3 AND Outcome = 'Winner'
- - ask: Who has beaten her, apart from Ines Parra?
    sql: SELECT DISTINCT Opponent FROM df WHERE Outcome = 'Runner-up' AND Opponent <> 'Ines Parra'
- - ask: what was her next final after the Ilkley Trophy
    sql: SELECT Tournament FROM df QUALIFY LAG(Tournament) OVER (ORDER BY Date) = 'Ilkley Trophy'
- - ask: Which event has she won more than once?
    sql: SELECT Tournament FROM df WHERE Outcome = 'Winner' GROUP BY Tournament HAVING COUNT(*) > 1
- - ask: How many more finals has she won than lost?
    sql: SELECT SUM((Outcome = 'Winner')::INT) - SUM((Outcome = 'Runner-up')::INT) FROM df
- - ask: score of the opening set against Mia Kask
    sql: SELECT split_part(Score, ',', 1) FROM df WHERE Opponent = 'Mia Kask'
- - ask: Has she ever lifted a trophy on grass?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Outcome = 'Winner' AND Surface = 'Grass'
- - ask: How many games were played in the Almaty final?
    python: |
      import re
      score = df.loc[df['Tournament'] == 'Almaty Cup', 'Score'].iloc[0]
      answer = sum(int(games) for games in re.findall(r'\d+', score))
- - ask: Whom did she beat for her latest title?
    sql: SELECT Opponent FROM df WHERE Outcome = 'Winner' ORDER BY Date DESC LIMIT 1
- - ask: did she reach more finals in 2014 or 2015? which year
    sql: SELECT year(Date) AS year FROM df WHERE year IN (2014, 2015) GROUP BY year ORDER BY COUNT(*) DESC LIMIT 1
