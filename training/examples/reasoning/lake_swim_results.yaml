files:
  results.tsv: |
    Place	Bib	Swimmer	Club	Cat.	1 km split	Finish	Note
    1	114	Oda Brekke (NOR)	Fjord SK	F30	13:05	39:48.2	CR
    2	87	Luca Ferri (ITA)	Nuoto Iseo	M20	12:51	40:15.9	PB
    3	203	Ewan Tait (GBR)	Tay Otters	M40	13:30	41:02.0	
    =4	56	Hanne Vos (NED)	De Meer	F20	13:44	42:37.5	PB
    =4	19	Piet Smeets (NED)	De Meer	M30	13:12	42:37.5	
    6	142	Carla Neri (ITA)	Nuoto Iseo	F40	14:20	44:09.1	SB
    7	61	Ruth Okafor (GBR)	Unattached	F30	14:02	45:00.4	
    8	178	Jon Hauge (NOR)	Fjord SK	M50	15:16	47:55.8	PB
    9	33	Mina Sato (JPN)	Biwa Masters	F50	15:40	49:21.3	
    10	240	Alec Muir (GBR)	Tay Otters	M20	16:58	53:44.6	
    DNF	72	Gino Sala (ITA)	Nuoto Iseo	M30	13:01	—	Cramp
    DNF	150	Bea Lund (SWE)	Unattached	F20	15:55	—	Cold
    DSQ	98	Rob Keane (IRL)	Lough Ree	M40	14:35	—	Missed buoy
conversations:
- - ask: How many seconds separated the first two?
    python: |
      seconds = pd.to_timedelta('00:' + df['Finish'].head(2)).dt.total_seconds()
      answer = round(seconds.iloc[1] - seconds.iloc[0], 1)
- - ask: who had the same time as hanne vos
    sql: SELECT Swimmer FROM df WHERE Finish = (SELECT Finish FROM df WHERE Swimmer LIKE 'Hanne Vos%') AND Swimmer NOT LIKE 'Hanne Vos%'
- - ask: How many finished?
    sql: SELECT COUNT(*) FROM df WHERE Place NOT IN ('DNF', 'DSQ')
    pandas: answer = (~df['Place'].isin(['DNF', 'DSQ'])).sum()
  - ask: Who was the last of them?
    python: answer = df.loc[~df['Place'].isin(['DNF', 'DSQ']), 'Swimmer'].iloc[-1]
- - ask: How many swimmers broke 45 minutes?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(split_part(Finish, ':', 1) AS INT) < 45
    pandas: answer = (pd.to_numeric(df['Finish'].str.split(':').str[0], errors='coerce') < 45).sum()
- - ask: Which countries had the most entrants?
    sql: SELECT regexp_extract(Swimmer, '\((\w+)\)', 1) AS country FROM df GROUP BY country QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1
- - ask: Was the leader at 1 km also the winner?
    sql: SELECT Place = '1' FROM df ORDER BY "1 km split" LIMIT 1
- - ask: Name the next Briton home after Ewan Tait.
    sql: SELECT Swimmer FROM df WHERE Swimmer LIKE '%(GBR)' QUALIFY LAG(Swimmer) OVER () LIKE 'Ewan Tait%'
- - ask: second fastest woman?
    sql: SELECT Swimmer FROM df WHERE "Cat." LIKE 'F%' AND Finish <> '—' ORDER BY Finish LIMIT 1 OFFSET 1
- - ask: How many more men than women took part?
    sql: SELECT count_if("Cat." LIKE 'M%') - count_if("Cat." LIKE 'F%') FROM df
    pandas: answer = df['Cat.'].str.startswith('M').sum() - df['Cat.'].str.startswith('F').sum()
- - ask: Why was Keane thrown out?
    sql: SELECT Note FROM df WHERE Swimmer LIKE 'Rob Keane%'
- - ask: how many people came in ahead of Carla Neri
    python: answer = df['Swimmer'].str.startswith('Carla Neri').argmax()
- - ask: Who placed higher, Sato or Hauge?
    sql: SELECT Swimmer FROM df WHERE Swimmer LIKE '%Sato%' OR Swimmer LIKE '%Hauge%' ORDER BY Place::INT LIMIT 1
- - ask: Give Ruth Okafor's finishing time in seconds.
    sql: SELECT split_part(Finish, ':', 1)::INT * 60 + split_part(Finish, ':', 2)::DOUBLE FROM df WHERE Swimmer LIKE 'Ruth Okafor%'
- - ask: bib numbers of those with a personal best
    sql: SELECT Bib FROM df WHERE Note = 'PB'
    pandas: answer = df.loc[df['Note'] == 'PB', 'Bib'].tolist()
- - ask: Which club put two swimmers in the top five?
    sql: SELECT Club FROM df WHERE TRY_CAST(ltrim(Place, '=') AS INT) <= 5 GROUP BY Club HAVING COUNT(*) = 2
- - ask: Quanti italiani sono arrivati al traguardo?
    sql: SELECT COUNT(*) FROM df WHERE Swimmer LIKE '%(ITA)' AND Place NOT IN ('DNF', 'DSQ')
- - ask: Did anybody aged 50 or more make the top eight?
    sql: SELECT COUNT(*) > 0 FROM df WHERE substr("Cat.", 2)::INT >= 50 AND TRY_CAST(ltrim(Place, '=') AS INT) <= 8
- - ask: Who's listed directly above Alec Muir
    sql: SELECT Swimmer FROM df QUALIFY LEAD(Swimmer) OVER () LIKE 'Alec Muir%'
- - ask: What nationality is the bronze medallist?
    sql: SELECT regexp_extract(Swimmer, '\((\w+)\)', 1) FROM df WHERE Place = '3'
- - ask: Who finished within two minutes of the winner?
    python: |
      finishers = df[df['Finish'] != '—']
      seconds = pd.to_timedelta('00:' + finishers['Finish']).dt.total_seconds()
      behind = seconds - seconds.min()
      answer = finishers.loc[(behind > 0) & (behind <= 120), 'Swimmer'].tolist()
- - ask: How many actual clubs are represented? Unattached isn't one.
    sql: SELECT COUNT(DISTINCT Club) FROM df WHERE Club <> 'Unattached'
- - ask: Of the ones who gave up, who had the quicker split?
    sql: SELECT Swimmer FROM df WHERE Place = 'DNF' ORDER BY "1 km split" LIMIT 1
- - ask: how long did the winner need after the first kilometre, in seconds
    python: |
      winner = df.iloc[0]
      answer = (pd.Timedelta('00:' + winner['Finish']) - pd.Timedelta('00:' + winner['1 km split'])).total_seconds()
- - ask: Apart from Oda, who else swims for her club?
    sql: SELECT Swimmer FROM df WHERE Club = (SELECT Club FROM df WHERE Swimmer LIKE 'Oda %') AND Swimmer NOT LIKE 'Oda %'
- - ask: Is there a tie anywhere in the placings?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Place LIKE '=%'
- - ask: Qui est arrivé juste derrière Luca Ferri ?
    sql: SELECT Swimmer FROM df QUALIFY LAG(Swimmer) OVER () LIKE 'Luca Ferri%'
