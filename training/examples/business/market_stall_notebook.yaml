files:
  stall book.csv: |
    Month,Market,Days,Jam,Chutney,Honey,Pitch fee,Petrol,Comment
    April,Castle Square,4,412,188,240,140,32,
    April,Riverside,2,150,64,96,40,38,
    April,Farm Gate,1,88,41,72,10,6,
    May,Castle Square,5,560,215,310,175,40,
    May,riverside,2,171,70,88,40,38,
    May,Farm Gate,1,102,38,80,10,6,
    June,Castle Square,4,505,170,282,140,32,
    June,Riverside,2,96,31,40,40,38,rained both days
    June,Farm gate,1,131,44,96,10,6,
    July,Castle Square,4,548,162,296,140,32,
    July,Riverside,2,204,59,104,40,38,
    July,Farm Gate,2,255,71,168,20,12,
    August,Castle Square,5,655,204,,175,40,no honey left
    August,Riverside,2,188,66,,40,38,no honey left
    August,Farm Gate,1,120,35,,10,6,no honey left
    September,Castle square,4,470,262,352,140,32,
    September,Riverside,2,142,98,120,40,38,
    September,Farm Gate,1,95,66,104,10,6,
conversations:
- - ask: Hello, I'm not very good with numbers. Can you tell me how my little stall did?
    python: |
      sales = df[['Jam', 'Chutney', 'Honey']].sum()
      costs = df['Pitch fee'].sum() + df['Petrol'].sum()
      print(sales)
      print(f"sales {sales.sum():.0f}, pitches and petrol {costs}, left {sales.sum() - costs:.0f}, days {df['Days'].sum()}")
    say: You took 9,224 over 45 market days, and jam was over half of it. After pitches and petrol, 7,526 was left. Your ingredients and jars still have to come out of that.
  - ask: Is it worth driving all the way to the river one?
    python: |
      markets = df.assign(Market=unify_spellings(df['Market']), left=df[['Jam', 'Chutney', 'Honey']].sum(axis=1) - df['Pitch fee'] - df['Petrol']).groupby('Market')[['left', 'Days']].sum()
      per_day = markets['left'] / markets['Days']
      print(per_day.round())
    say: It pays, but it's your weakest. Riverside leaves about 110 a day after the pitch and petrol, against 181 at Castle Square and 213 at Farm Gate.
  - ask: It did pour in June, mind
    python: |
      dry = df[(df['Market'].str.lower() == 'riverside') & (df['Month'] != 'June')]
      left = dry[['Jam', 'Chutney', 'Honey']].sum().sum() - dry['Pitch fee'].sum() - dry['Petrol'].sum()
      print(f"per day without June: {left / dry['Days'].sum():.0f}")
    say: Without June, Riverside leaves about 123 a day. That's better, but still well behind the other two.
  - ask: Could I see the three markets as a picture?
    python: per_day.sort_values().plot.bar(rot=0, title='Money left per market day', xlabel='Market', ylabel='After pitch fee and petrol')
  - ask: Lovely. Could it be orange, like marmalade?
    python: per_day.sort_values().plot.bar(rot=0, color='darkorange', title='Money left per market day', xlabel='Market', ylabel='After pitch fee and petrol')
  - ask: What do I make on each jar?
    say: Your book has money taken, but not the number of jars or what they cost to make, so I can't say.
- - ask: total takings each month
    sql: SELECT Month, SUM(Jam + Chutney + COALESCE(Honey, 0)) AS takings FROM df GROUP BY Month ORDER BY month(strptime(Month, '%B'))
  - ask: per day out, some months have more saturdays
    sql: SELECT Month, ROUND(SUM(Jam + Chutney + COALESCE(Honey, 0)) / SUM(Days), 2) AS per_day FROM df GROUP BY Month ORDER BY month(strptime(Month, '%B'))
  - ask: why's august so poor
    python: |
      summer = df[df['Month'].isin(['July', 'August'])].groupby('Month', sort=False)[['Jam', 'Chutney', 'Honey', 'Days']].sum()
      print(summer[['Jam', 'Chutney', 'Honey']].div(summer['Days'], axis=0).round())
    say: No honey. It brought in 71 a day in July and nothing in August, while jam and chutney barely changed.
  - ask: how much did running out lose me
    sql: |
      -- Assuming honey would have sold at the daily average of the other months
      SELECT SUM(Honey) / SUM(Days) FILTER (Honey IS NOT NULL) * SUM(Days) FILTER (Honey IS NULL) FROM df
  - ask: how does it compare to 2023
    say: The book has months but no year, and only one season from April to September, so there is nothing to compare it with.
  - ask: what will december be like
    say: I can't say. The book only runs from April to September, so it shows nothing of how winter or Christmas markets go.
- - ask: Please tidy this up for me.
    python: print(profile(df))
    say: >-
      I found two things: 3 market names have different capitals, such as 'riverside', and honey is blank in 3 rows. Shall I match up the names, and put 0 in those blanks?
  - ask: Yes, do both.
    python: |
      df['Market'] = unify_spellings(df['Market'])
      df['Honey'] = df['Honey'].fillna(0)
    say: Each market now has one spelling, and the empty honey cells are 0.
  - ask: Add a column for everything sold, and one for what's left after the two expenses.
    python: |
      df['Sales'] = df['Jam'] + df['Chutney'] + df['Honey']
      df['Left'] = df['Sales'] - df['Pitch fee'] - df['Petrol']
    say: I added Sales, and Left, which is sales less the pitch fee and petrol.
  - ask: I forgot October! Castle Square, 4 days, jam 430, chutney 301, honey 333, pitch 140, petrol 32.
    python: |
      row = {'Month': 'October', 'Market': 'Castle Square', 'Days': 4, 'Jam': 430, 'Chutney': 301, 'Honey': 333, 'Pitch fee': 140, 'Petrol': 32}
      row['Sales'] = row['Jam'] + row['Chutney'] + row['Honey']
      row['Left'] = row['Sales'] - row['Pitch fee'] - row['Petrol']
      df = pd.concat([df, pd.DataFrame([row])], ignore_index=True)
    say: I added October at Castle Square, with its Sales and Left worked out.
  - ask: What's left from each place now?
    sql: SELECT Market, SUM("Left") AS left_over FROM df GROUP BY Market ORDER BY left_over DESC
  - ask: Can I have it all back as an Excel?
    python: save_workbook('stall_book.xlsx', df)
- - ask: what sells best
    sql: SELECT product FROM (UNPIVOT df ON Jam, Chutney, Honey INTO NAME product VALUE takings) GROUP BY product ORDER BY SUM(takings) DESC LIMIT 1
  - ask: what percent is that of everything
    sql: SELECT 100 * SUM(Jam) / SUM(Jam + Chutney + COALESCE(Honey, 0)) FROM df
  - ask: graph the three over the season
    python: |
      season = df.groupby('Month', sort=False)[['Jam', 'Chutney', 'Honey']].sum()
      season.plot(marker='o', title='Takings by product', xlabel='Month', ylabel='Takings')
  - ask: only chutney, and write the amounts on
    python: |
      ax = season['Chutney'].plot(marker='o', title='Chutney takings', xlabel='Month', ylabel='Takings')
      for x, value in enumerate(season['Chutney']):
          ax.annotate(f'{value:.0f}', (x, value), textcoords='offset points', xytext=(0, 6), ha='center')
  - ask: how much did it jump in sept, %
    python: answer = round(100 * (season.loc['September', 'Chutney'] / season.loc['August', 'Chutney'] - 1), 1)
- - ask: The council is putting the Castle Square pitch up to 45 a day. How much more would this season have cost?
    slip: SELECT SUM(45 * Days - Pitch_fee_total) FROM df WHERE lower(Market) = 'castle square'
    sql: SELECT SUM(45 * Days - "Pitch fee") FROM df WHERE lower(Market) = 'castle square'
  - ask: What is it at the moment?
    sql: SELECT SUM("Pitch fee") / SUM(Days) FROM df WHERE lower(Market) = 'castle square'
  - ask: Would it still be my best market?
    python: |
      market = unify_spellings(df['Market'])
      fee = df['Pitch fee'].mask(market == 'Castle Square', 45 * df['Days'])
      left = df[['Jam', 'Chutney', 'Honey']].sum(axis=1) - fee - df['Petrol']
      totals = df.assign(left=left).groupby(market)[['left', 'Days']].sum()
      print(totals.assign(per_day=totals['left'] / totals['Days']).round())
    say: >-
      In total, yes: it would leave 4,453. Per day it would make 171, which is behind Farm Gate's 213 but well ahead of Riverside's 110.
  - ask: I'm there about 7 hours. What's that an hour?
    python: answer = round(totals.loc['Castle Square', 'left'] / totals.loc['Castle Square', 'Days'] / 7, 2)
