files:
  results.csv: |
    Tie,Home,Score,Away,Referee,Gate
    1,Ravenport Otters,11–7,Dale End,Mr Okafor,212
    2,Selby Baths,3–1,Kingsmere,Ms Lund,95
    3,Old Mariners,8–8,Thornwick,Mr Pryce,140
    Replay,Thornwick,10–9,Old Mariners,Ms Lund,188
    4,Aston Lido,4–15,Penguins,Mr Okafor,76
    5,Crayford Seals,6–9,Ravenport Police,Mrs Haddad,121
    6,Whitby Road,12–2,University,Mr Pryce,64
    7,Marlin SC,5–7,Holm Valley,Mrs Haddad,103
    8,Eastgate,13–12,Tritons,Mr Sato,167
    9,Ferriby,9–9,Castle Baths,Mr Okafor,58
    Replay,Castle Baths,2–6,Ferriby,Mr Sato,131
    10,Neptune Ladies,14–5,Brayton,Ms Lund,249
conversations:
- - ask: How many goals were scored in the first round of the Ravenport Cup?
    sql: SELECT SUM(split_part(Score, '–', 1)::INT + split_part(Score, '–', 2)::INT) FROM df
- - ask: who did the ravenport otters play
    sql: SELECT Away FROM df WHERE Home = 'Ravenport Otters'
- - ask: How many games in the 2015 Ravenport Cup ended level?
    sql: SELECT COUNT(*) FROM df WHERE split_part(Score, '–', 1) = split_part(Score, '–', 2)
- - ask: Which visiting sides won?
    sql: SELECT Away FROM df WHERE split_part(Score, '–', 2)::INT > split_part(Score, '–', 1)::INT
- - ask: biggest winning margin of the round
    sql: SELECT MAX(abs(split_part(Score, '–', 1)::INT - split_part(Score, '–', 2)::INT)) FROM df
- - ask: how many did Ravenport Police score
    sql: SELECT split_part(Score, '–', 2)::INT FROM df WHERE Away = 'Ravenport Police'
- - ask: Who won between Marlin and Holm Valley?
    sql: SELECT IF(split_part(Score, '–', 1)::INT > split_part(Score, '–', 2)::INT, Home, Away) FROM df WHERE Home = 'Marlin SC' AND Away = 'Holm Valley'
- - ask: Thornwick's goals over both matches
    sql: SELECT SUM(split_part(Score, '–', IF(Home = 'Thornwick', 1, 2))::INT) FROM df WHERE 'Thornwick' IN (Home, Away)
- - ask: how many hosts reached double figures
    sql: SELECT COUNT(*) FROM df WHERE split_part(Score, '–', 1)::INT >= 10
- - ask: Which other home team had the same ref as Whitby Road?
    sql: SELECT Home FROM df WHERE Referee = (SELECT Referee FROM df WHERE Home = 'Whitby Road') AND Home <> 'Whitby Road'
- - ask: How many people watched the replays?
    sql: SELECT SUM(Gate) FROM df WHERE Tie = 'Replay'
- - ask: What was the score in the best attended game of the 2015 cup?
    sql: SELECT Score FROM df ORDER BY Gate DESC LIMIT 1
- - ask: which home side is listed two below Aston Lido
    sql: SELECT Home FROM df QUALIFY LAG(Home, 2) OVER () = 'Aston Lido'
