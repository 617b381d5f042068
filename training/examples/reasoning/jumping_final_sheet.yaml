files:
  long jump final.csv: |
    Pos.,Athlete,Nation,Born,R1,R2,R3,R4,Best,Height / weight
    1st,Tamsin Reyes,Belize,14 March 1998,6.41,—,6.78,6.60,6.78 NR,1.76 m / 62 kg
    2nd,Ilka Varga,Hungary,2 November 2001,6.55,6.71,—,—,6.71 PB,1.81 m / 66 kg
    3rd,Adaeze Obi,Nigeria,27 July 1995,—,6.32,6.49,6.66,6.66w,1.70 m / 60 kg
    4th,Signe Dahl,Denmark,9 January 2000,6.58,6.44,6.52,6.37,6.58 SB,1.78 m / 64 kg
    5th,Noor Haddad,Jordan,30 May 2003,6.12,6.25,6.40,6.47,6.47 NR,1.68 m / 55 kg
    6th,Petra Kun,Hungary,18 March 1993,6.47,—,—,6.20,6.47,1.74 m / 63 kg
    7th,Yuna Seo,South Korea,5 August 1999,—,—,6.31,—,6.31,1.72 m / 58 kg
    8th,Bisi Lawal,Nigeria,21 December 2002,6.05,6.18,5.97,6.11,6.18w,1.76 m / 65 kg
    9th,Freya Moss,Denmark,11 April 1997,5.88,—,6.02,—,6.02,1.65 m / 57 kg
    NM,Lucia Paz,Chile,3 October 1996,—,—,—,—,NM,1.79 m / 68 kg
meanings:
  df:
    R1: R1 to R4 are the four jumps, in metres. A missing one is a foul.
conversations:
- - ask: What was the winning margin in centimetres?
    python: |
      best = df['Best'].str.extract(r'([\d.]+)')[0].astype(float)
      answer = round((best.iloc[0] - best.iloc[1]) * 100)
- - ask: Who led after round one?
    sql: SELECT Athlete FROM df ORDER BY R1 DESC LIMIT 1
  - ask: where did she end up
    sql: SELECT "Pos." FROM df ORDER BY R1 DESC LIMIT 1
- - ask: How many fouls were there in total?
    python: answer = df[['R1', 'R2', 'R3', 'R4']].isna().sum().sum()
- - ask: who never fouled
    sql: SELECT Athlete FROM df WHERE R1 IS NOT NULL AND R2 IS NOT NULL AND R3 IS NOT NULL AND R4 IS NOT NULL
    pandas: answer = df.dropna(subset=['R1', 'R2', 'R3', 'R4'])['Athlete'].tolist()
- - ask: Who jumped the same distance as Petra Kun?
    sql: SELECT Athlete FROM df WHERE left(Best, 4) = (SELECT left(Best, 4) FROM df WHERE Athlete = 'Petra Kun') AND Athlete <> 'Petra Kun'
- - ask: How many went beyond six and a half metres?
    sql: SELECT COUNT(*) FROM df WHERE greatest(R1, R2, R3, R4) > 6.5
    pandas: answer = (df[['R1', 'R2', 'R3', 'R4']].max(axis=1) > 6.5).sum()
- - ask: In which round did the winner get her best jump?
    python: answer = df[['R1', 'R2', 'R3', 'R4']].iloc[0].idxmax()
- - ask: Did anyone improve with each of her four jumps?
    sql: SELECT COUNT(*) > 0 FROM df WHERE R1 < R2 AND R2 < R3 AND R3 < R4
- - ask: Which nations got a national record out of this?
    sql: SELECT Nation FROM df WHERE Best LIKE '%NR'
- - ask: tallest athlete
    sql: SELECT Athlete FROM df ORDER BY split_part("Height / weight", ' ', 1)::DOUBLE DESC LIMIT 1
- - ask: How much heavier is Varga than Haddad?
    python: |
      kg = df.set_index('Athlete')['Height / weight'].str.extract(r'(\d+) kg')[0].astype(int)
      answer = kg['Ilka Varga'] - kg['Noor Haddad']
- - ask: Who's the youngest medallist?
    sql: SELECT Athlete FROM df WHERE "Pos." IN ('1st', '2nd', '3rd') ORDER BY Born DESC LIMIT 1
    pandas: answer = df.head(3).sort_values('Born')['Athlete'].iloc[-1]
- - ask: How many places behind her compatriot was Bisi Lawal?
    sql: SELECT MAX(place) - MIN(place) FROM (SELECT regexp_extract("Pos.", '\d+')::INT AS place FROM df WHERE Nation = (SELECT Nation FROM df WHERE Athlete = 'Bisi Lawal'))
- - ask: Who finished last among those with a mark?
    python: answer = df.loc[df['Best'] != 'NM', 'Athlete'].iloc[-1]
- - ask: Who else has a birthday in the same month as the winner?
    sql: SELECT Athlete FROM df WHERE month(Born) = (SELECT month(Born) FROM df WHERE "Pos." = '1st') AND "Pos." <> '1st'
- - ask: mean of Signe Dahl's jumps
    sql: SELECT (R1 + R2 + R3 + R4) / 4 FROM df WHERE Athlete = 'Signe Dahl'
- - ask: Сколько спортсменок старше Юны Со?
    sql: SELECT COUNT(*) FROM df WHERE Born < (SELECT Born FROM df WHERE Athlete = 'Yuna Seo')
- - ask: Which rounds had the fewest fouls?
    python: |
      fouls = df[['R1', 'R2', 'R3', 'R4']].isna().sum()
      answer = fouls[fouls == fouls.min()].index.tolist()
- - ask: Best result that was wind-assisted (marked w)?
    sql: SELECT MAX(rtrim(Best, 'w')::DOUBLE) FROM df WHERE Best LIKE '%w'
- - ask: who just missed out on a medal
    sql: SELECT Athlete FROM df WHERE "Pos." = '4th'
  - ask: by how much?
    sql: SELECT ROUND(MAX(left(Best, 4)::DOUBLE) - MIN(left(Best, 4)::DOUBLE), 2) FROM df WHERE "Pos." IN ('3rd', '4th')
- - ask: Who had only one valid jump?
    python: answer = df.loc[df[['R1', 'R2', 'R3', 'R4']].count(axis=1) == 1, 'Athlete'].item()
- - ask: Who placed between Dahl and Kun?
    sql: SELECT Athlete FROM df QUALIFY LAG(Athlete) OVER () = 'Signe Dahl' AND LEAD(Athlete) OVER () = 'Petra Kun'
- - ask: Did both Danes beat the Korean?
    sql: SELECT bool_and(greatest(R1, R2, R3, R4) > (SELECT greatest(R1, R2, R3, R4) FROM df WHERE Nation = 'South Korea')) FROM df WHERE Nation = 'Denmark'
- - ask: ¿Quién mide lo mismo que la ganadora?
    sql: SELECT Athlete FROM df WHERE left("Height / weight", 4) = (SELECT left("Height / weight", 4) FROM df WHERE "Pos." = '1st') AND "Pos." <> '1st'
