files:
  episodes.csv:
    rows: 120
    columns:
      Ep: serial(1)
      Released: pd.Series(pd.date_range('2023-07-04', periods=n, freq='7D'))
      Format: pick('Interview', 'Solo', 'Panel', weights=[5, 3, 2])
      Length (min): normal(46, 11, 0)
      Downloads: normal(900 + df.Ep * 14 + (df.Format == 'Interview') * 350, 220, 0)
      Completion %: normal(98 - df['Length (min)'] * 0.65, 4)
      Sponsor: gaps(pick('Nimbus VPN', 'Oat Barn', 'PagePress'), 0.4)
    then: |
      df.loc[63, 'Downloads'] = 48200
conversations:
- - ask: plot downloads over time
    python: df.plot(x='Released', y='Downloads', legend=False, title='Downloads per episode', xlabel='Release date', ylabel='Downloads')
  - ask: whoa, which episode is the spike
    sql: SELECT Ep FROM df ORDER BY Downloads DESC LIMIT 1
  - ask: That was bots. Blank out its downloads but keep the row.
    python: df['Downloads'] = df['Downloads'].mask(df['Ep'] == 64)
    say: Episode 64 is still there, with its downloads now blank.
  - ask: redraw
    python: df.plot(x='Released', y='Downloads', legend=False, title='Downloads per episode', xlabel='Release date', ylabel='Downloads')
  - ask: add an 8 episode moving average
    python: |
      data = df.set_index('Released')[['Downloads']]
      data['8-episode average'] = data['Downloads'].rolling(8, min_periods=1).mean()
      data.plot(title='Downloads per episode', xlabel='Release date', ylabel='Downloads')
  - ask: so what's our real best episode
    sql: SELECT Ep FROM df ORDER BY Downloads DESC LIMIT 1
  - ask: average downloads each year
    sql: SELECT year(Released) AS year, AVG(Downloads) AS downloads FROM df GROUP BY year ORDER BY year
- - ask: Correlation between how long an episode is and how much of it people finish
    sql: SELECT corr("Length (min)", "Completion %") FROM df
  - ask: meaning?
    say: The link is strong and negative. The longer an episode is, the less of it people tend to finish.
  - ask: show me
    python: df.plot.scatter(x='Length (min)', y='Completion %', title='Completion against length', xlabel='Length (minutes)', ylabel='Completion (%)')
  - ask: colour by type of show
    python: |
      import seaborn as sns
      sns.scatterplot(df, x='Length (min)', y='Completion %', hue='Format').set(title='Completion against length', xlabel='Length (minutes)', ylabel='Completion (%)')
  - ask: how many points do we lose for every extra ten minutes
    sql: SELECT -10 * regr_slope("Completion %", "Length (min)") FROM df
  - ask: nice one
    say: Glad it helps.
- - ask: episodes without a sponsor, count
    sql: SELECT COUNT(*) FROM df WHERE Sponsor IS NULL
  - ask: in the latest 20?
    sql: SELECT COUNT(*) FROM (SELECT * FROM df ORDER BY Released DESC LIMIT 20) WHERE Sponsor IS NULL
  - ask: how much did the sponsors pay us
    say: The file names each episode's sponsor but has no payments. If you tell me the rate, I can work it out.
  - ask: 18 dollars per thousand downloads
    sql: SELECT SUM(Downloads) / 1000 * 18 FROM df WHERE Sponsor IS NOT NULL
  - ask: each
    sql: SELECT Sponsor, SUM(Downloads) / 1000 * 18 AS dollars FROM df WHERE Sponsor IS NOT NULL GROUP BY Sponsor
  - ask: round to cents and save it
    python: answer.round(2).to_csv('sponsor_income.csv', index=False)
