files:
  tree_inventory.csv:
    rows: 380
    columns:
      tag: serial(1, 'TR{:04}')
      species: untidy(pick('London plane', 'Lime', 'Ash', 'Cherry', 'Rowan', 'Oak'), 0.06)
      street: pick('Albion Road', 'Baker Lane', 'Canal Walk', 'Drovers Way', 'East Parade')
      planted: ints(1950, 2022)
      girth_cm: normal((2027 - df.planted) * 2.6 + 20, 7, 0).mask(chance(0.04), -99)
      condition: pick('Good', 'Fair', 'Poor', 'Dead', weights=[10, 5, 2, 1])
      last_inspected: dates('2020-03-01', '2025-10-01').sample(frac=1, random_state=3).values
conversations:
- - ask: -99 means not measured. Make those empty.
    python: df['girth_cm'] = df['girth_cm'].mask(df['girth_cm'] == -99)
    say: The girths of -99 are now empty.
  - ask: species names need tidying too
    python: df['species'] = unify_spellings(df['species'])
    say: Each species now has one spelling.
  - ask: average trunk size for each kind
    sql: SELECT species, AVG(girth_cm) AS girth_cm FROM df GROUP BY species
  - ask: diameter, not girth
    sql: SELECT species, AVG(girth_cm) / pi() AS diameter_cm FROM df GROUP BY species
  - ask: how did you get that
    say: Girth is the distance around the trunk, so I divided each species' average girth by pi. Trees that were not measured are left out.
  - ask: how many is that, left out
    sql: SELECT COUNT(*) FROM df WHERE girth_cm IS NULL
  - ask: make a sheet of them for the surveyor, in street order, tag and street only
    python: save_workbook('trees_to_measure.xlsx', df.loc[df['girth_cm'].isna(), ['tag', 'street']].sort_values('street'))
- - ask: Which street has the most trees in a bad way?
    sql: |
      -- Assuming a bad way means Poor or Dead
      SELECT street FROM df WHERE condition IN ('Poor', 'Dead') GROUP BY street ORDER BY COUNT(*) DESC LIMIT 1
  - ask: no, only the living ones. show all the streets with counts
    sql: SELECT street, COUNT(*) AS trees FROM df WHERE condition = 'Poor' GROUP BY street ORDER BY trees DESC
  - ask: narrow it to those not looked at since before 2023
    sql: SELECT street, COUNT(*) AS trees FROM df WHERE condition = 'Poor' AND year(last_inspected) < 2023 GROUP BY street ORDER BY trees DESC
  - ask: a visit is £45, add the cost
    sql: SELECT street, COUNT(*) AS trees, COUNT(*) * 45 AS cost FROM df WHERE condition = 'Poor' AND year(last_inspected) < 2023 GROUP BY street ORDER BY trees DESC
  - ask: altogether?
    sql: SELECT COUNT(*) * 45 FROM df WHERE condition = 'Poor' AND year(last_inspected) < 2023
  - ask: put them on a map
    say: The inventory has street names but no coordinates, so I can't draw a map. I could chart them by street.
- - ask: the dead ones have been felled, take them off the inventory
    python: df = df[df['condition'] != 'Dead']
    say: I removed the dead trees, which takes the inventory from 380 to 362.
  - ask: chart how many we planted in each decade
    python: (df['planted'] // 10 * 10).value_counts().sort_index().plot.bar(title='Standing trees by decade planted', xlabel='Decade', ylabel='Trees')
  - ask: break the bars down by health
    python: pd.crosstab(df['planted'] // 10 * 10, df['condition']).plot.bar(stacked=True, title='Standing trees by decade planted', xlabel='Decade', ylabel='Trees')
  - ask: make every bar 100%
    python: (100 * pd.crosstab(df['planted'] // 10 * 10, df['condition'], normalize='index')).plot.bar(stacked=True, title='Condition by decade planted', xlabel='Decade', ylabel='Percent of trees')
  - ask: why is there no Dead in the legend
    say: You asked me to take the dead trees off the inventory, so the chart has only those still standing.
  - ask: oh right, of course. Thanks
    say: No problem.
