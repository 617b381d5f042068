files:
  brew log.csv:
    rows: 180
    columns:
      Batch: serial(401, 'B{}')
      Brewed: dates('2024-01-08', '2025-10-27')
      Beer: pick('Pale Ale', 'Stout', 'Pilsner', 'IPA', 'Wheat')
      Tank: pick('FV1', 'FV2', 'FV3', 'FV4')
      OG: normal(df.Beer.map({'Pale Ale':1.045,'Stout':1.058,'Pilsner':1.046,'IPA':1.064,'Wheat':1.05}), 0.002, 3)
      FG: normal(1.011, 0.002, 3)
      Litres In: pick(1000, 1500, 2000)
      Litres Packed: (df['Litres In'] * normal(np.where(df.Tank == 'FV3', 0.85, 0.92), 0.02, 3)).round().astype(int)
    then: |
      df.loc[[20, 95, 150], 'OG'] *= 1000
conversations:
- - ask: average starting gravity
    sql: |
      -- Assuming readings above 1000 were typed without the decimal point
      SELECT AVG(CASE WHEN OG > 1000 THEN OG / 1000 ELSE OG END) FROM df
  - ask: good catch. which batches?
    sql: SELECT Batch FROM df WHERE OG > 1000
  - ask: correct them for good
    python: df.loc[df['OG'] > 1000, 'OG'] /= 1000
    say: I corrected the 3 readings by dividing them by 1000.
  - ask: Add ABV. We use (OG - FG) x 131.25
    python: df['ABV'] = (df['OG'] - df['FG']) * 131.25
    say: I added an ABV column with that formula.
  - ask: lowest and highest for each beer
    sql: SELECT Beer, MIN(ABV) AS lowest, MAX(ABV) AS highest FROM df GROUP BY Beer
  - ask: the IPA label says 7. how many batches are more than half a point off
    sql: SELECT COUNT(*) FROM df WHERE Beer = 'IPA' AND abs(ABV - 7) > 0.5
  - ask: save their full records
    python: df[(df['Beer'] == 'IPA') & ((df['ABV'] - 7).abs() > 0.5)].to_csv('ipa_off_label.csv', index=False)
- - ask: What percentage of the beer do we lose before packing?
    sql: SELECT 100 * (1 - SUM("Litres Packed") / SUM("Litres In")) FROM df
  - ask: per vessel
    sql: SELECT Tank, 100 * (1 - SUM("Litres Packed") / SUM("Litres In")) AS percent_lost FROM df GROUP BY Tank ORDER BY Tank
  - ask: sum that up in a sentence for my boss
    say: Tank FV3 loses 15.2% of its beer before packing, against about 8% for each of the other tanks.
  - ask: chart it with the bad one in red
    python: |
      colours = np.where(answer['Tank'] == 'FV3', 'red', 'grey')
      answer.plot.bar(x='Tank', y='percent_lost', color=colours, legend=False, title='Beer lost by tank', xlabel='Tank', ylabel='Percent lost')
  - ask: was it like that in both years?
    sql: SELECT year(Brewed) AS year, 100 * (1 - SUM("Litres Packed") / SUM("Litres In")) AS percent_lost FROM df WHERE Tank = 'FV3' GROUP BY year ORDER BY year
  - ask: why does it lose more
    say: The log shows how much is lost but not where it goes, so I can't tell the cause. The tank itself would be worth inspecting.
- - run: |
      recent = df[df['Brewed'] >= '2025-07-01'].copy()
  - ask: in my recent table, what did we pack the most of
    sql: SELECT Beer FROM recent GROUP BY Beer ORDER BY SUM("Litres Packed") DESC LIMIT 1
  - ask: and over the whole log
    sql: SELECT Beer FROM df GROUP BY Beer ORDER BY SUM("Litres Packed") DESC LIMIT 1
  - ask: how many full 50 litre kegs would all the recent stout fill
    sql: SELECT floor(SUM("Litres Packed") / 50) FROM recent WHERE Beer = 'Stout'
  - ask: 30s
    sql: SELECT floor(SUM("Litres Packed") / 30) FROM recent WHERE Beer = 'Stout'
  - ask: rename Tank to Vessel in recent
    python: |
      recent = recent.rename(columns={'Tank': 'Vessel'})
    say: In recent, the Tank column is now called Vessel.
  - ask: export it with semicolons
    python: recent.to_csv('recent_batches.csv', sep=';', index=False)
  - ask: cheers, have one on me
    say: Cheers!
