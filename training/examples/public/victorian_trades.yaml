files:
  trades.tsv:
    public: HistData/DrinksWages
    then: |
      df = df.drop(columns='n').rename(columns={'wage': 'wage_shillings_wk', 'sober': 'n_sober', 'drinks': 'n_drinkers'})
conversations:
- - ask: Is there a trade with no drinkers at all?
    sql: SELECT COUNT(*) > 0 FROM df WHERE n_drinkers = 0
- - ask: Do the sober outnumber the drinkers overall?
    sql: SELECT SUM(n_sober) > SUM(n_drinkers) FROM df
- - ask: Is the worst-paid trade in class A?
    sql: SELECT class = 'A' FROM df ORDER BY wage_shillings_wk LIMIT 1
- - ask: does everybody earn at least 15 shillings a week
    sql: SELECT bool_and(wage_shillings_wk >= 15) FROM df
- - ask: How many workers were counted in all?
    sql: SELECT SUM(n_sober + n_drinkers) FROM df
- - ask: What would a goldbeater earn in a 52-week year?
    sql: SELECT wage_shillings_wk * 52 FROM df WHERE trade = 'goldbeater'
- - ask: In how many trades are drinkers the majority?
    sql: SELECT COUNT(*) FROM df WHERE n_drinkers > n_sober
- - ask: What percent of class C workers drink?
    sql: SELECT 100 * SUM(n_drinkers) / SUM(n_sober + n_drinkers) FROM df WHERE class = 'C'
- - ask: weekly pay in the trade with the most drinkers
    sql: SELECT wage_shillings_wk FROM df ORDER BY n_drinkers DESC LIMIT 1
- - ask: Which job pays best?
    sql: SELECT trade FROM df ORDER BY wage_shillings_wk DESC LIMIT 1
- - ask: Among trades with 20 or more workers, which is the most sober?
    sql: SELECT trade FROM df WHERE n_sober + n_drinkers >= 20 ORDER BY n_sober / (n_sober + n_drinkers) DESC LIMIT 1
- - ask: class with the fewest trades
    sql: SELECT class FROM df GROUP BY class ORDER BY COUNT(*) LIMIT 1
- - ask: Trades ending in "maker"
    sql: SELECT trade FROM df WHERE trade ILIKE '%maker'
- - ask: Which class A trades pay more than the cabmen get?
    sql: SELECT trade FROM df WHERE class = 'A' AND wage_shillings_wk > (SELECT wage_shillings_wk FROM df WHERE trade = 'cabmen')
- - ask: What are the four top wage levels? No repeats.
    sql: SELECT DISTINCT wage_shillings_wk FROM df ORDER BY wage_shillings_wk DESC LIMIT 4
- - ask: 3 biggest trades by headcount
    sql: SELECT trade FROM df ORDER BY n_sober + n_drinkers DESC LIMIT 3
- - ask: Wage range within each class
    sql: SELECT class, MIN(wage_shillings_wk) AS lowest, MAX(wage_shillings_wk) AS highest FROM df GROUP BY class ORDER BY class
