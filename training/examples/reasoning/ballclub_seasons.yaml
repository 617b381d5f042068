files:
  teams.csv:
    public: openintro/mlb_teams
    then: |
      short = dict(year='yr', league_id='lg', division_id='div', games_played='G', wins='W', losses='L', division_winner='DivWin', league_winner='LgWin', world_series_winner='WSWin', runs_scored='R', at_bats='AB', hits='H', doubles='2B', triples='3B', homeruns='HR', walks='BB', stolen_bases='SB', caught_stealing='CS', opponents_runs_scored='RA', earned_run_average='ERA', shutouts='SHO', saves='SV', errors='E', team_name='team', ball_park='park', home_attendance='att')
      df = df.loc[df.year >= 1920, list(short)].rename(columns=short)
conversations:
- - ask: Has a team with a losing record ever won the World Series?
    sql: SELECT COUNT(*) > 0 FROM df WHERE WSWin = 'Y' AND W < L
    pandas: answer = ((df['WSWin'] == 'Y') & (df['W'] < df['L'])).any()
- - ask: most home runs in a season
    sql: SELECT MAX(HR) FROM df
  - ask: by whom?
    sql: SELECT team FROM df ORDER BY HR DESC LIMIT 1
  - ask: did they win their league that year
    sql: SELECT LgWin = 'Y' FROM df ORDER BY HR DESC LIMIT 1
- - ask: In which years did the Cincinnati Reds win it all?
    sql: SELECT yr FROM df WHERE team = 'Cincinnati Reds' AND WSWin = 'Y' ORDER BY yr
    pandas: answer = df.loc[(df['team'] == 'Cincinnati Reds') & (df['WSWin'] == 'Y'), 'yr'].tolist()
- - ask: Who had the best batting average in 1980?
    sql: SELECT team FROM df WHERE yr = 1980 ORDER BY H / AB DESC LIMIT 1
    pandas: |
      season = df[df['yr'] == 1980].set_index('team')
      answer = (season['H'] / season['AB']).idxmax()
- - ask: How many singles did the Yankees hit in 1961?
    sql: SELECT H - "2B" - "3B" - HR FROM df WHERE team = 'New York Yankees' AND yr = 1961
- - ask: How many different clubs have had a 100-win season?
    sql: SELECT COUNT(DISTINCT team) FROM df WHERE W >= 100
    pandas: answer = df.loc[df['W'] >= 100, 'team'].nunique()
  - ask: and how many such seasons in all
    sql: SELECT COUNT(*) FROM df WHERE W >= 100
- - ask: Top 5 win totals
    sql: SELECT W FROM df ORDER BY W DESC LIMIT 5
    pandas: answer = df['W'].nlargest(5).tolist()
- - ask: Does the American League have more championships than the National?
    sql: SELECT count_if(lg = 'AL') > count_if(lg = 'NL') FROM df WHERE WSWin = 'Y'
    pandas: |
      titles = df.loc[df['WSWin'] == 'Y', 'lg'].value_counts()
      answer = titles['AL'] > titles['NL']
- - ask: Is there a year with no World Series winner?
    sql: SELECT COUNT(DISTINCT yr) > COUNT(DISTINCT yr) FILTER (WSWin = 'Y') FROM df
  - ask: which
    sql: SELECT yr FROM df EXCEPT SELECT yr FROM df WHERE WSWin = 'Y'
- - ask: The ballparks behind the three biggest season attendances, one entry per season
    sql: SELECT park FROM df ORDER BY att DESC LIMIT 3
    pandas: answer = df.nlargest(3, 'att')['park'].tolist()
- - ask: Which decade saw the most stolen bases?
    sql: SELECT yr // 10 * 10 AS decade FROM df GROUP BY decade ORDER BY SUM(SB) DESC LIMIT 1
    pandas: answer = df.groupby(df['yr'] // 10 * 10)['SB'].sum().idxmax()
- - ask: What was the best earned run average of 2015?
    sql: SELECT MIN(ERA) FROM df WHERE yr = 2015
- - ask: Do wins and losses always add up to games played?
    sql: SELECT bool_and(W + L = G) FROM df
    pandas: answer = (df['W'] + df['L'] == df['G']).all()
- - ask: who played in the NL West in 1975
    sql: SELECT team FROM df WHERE yr = 1975 AND lg = 'NL' AND div = 'W'
- - ask: First season in which anybody drew three million fans
    sql: SELECT MIN(yr) FROM df WHERE att >= 3000000
    pandas: answer = df.loc[df['att'] >= 3_000_000, 'yr'].min()
- - ask: Which teams have been in both leagues?
    sql: SELECT team FROM df GROUP BY team HAVING COUNT(DISTINCT lg) = 2
- - ask: 2001年に最も多く勝ったチームはどこですか？
    sql: SELECT team FROM df WHERE yr = 2001 ORDER BY W DESC LIMIT 1
- - ask: Worst run differential ever - just the number
    sql: SELECT MIN(R - RA) FROM df
    pandas: answer = (df['R'] - df['RA']).min()
- - ask: Did the Cubs make fewer errors in 2016 than the year before?
    sql: SELECT SUM(E) FILTER (yr = 2016) < SUM(E) FILTER (yr = 2015) FROM df WHERE team = 'Chicago Cubs'
- - ask: Who pitched the most shutouts for Boston in 1967?
    say: The table has each team's season totals and no players, so I can't tell who pitched them.
- - ask: ¿Algún equipo ha robado más de 400 bases en una temporada?
    sql: SELECT MAX(SB) > 400 FROM df
    pandas: answer = (df['SB'] > 400).any()
