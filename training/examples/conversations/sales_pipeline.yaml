files:
  opportunities.json:
    rows: 310
    columns:
      deal: fake('company')
      rep: pick('Ana', 'Ben', 'Chidi', 'Dora', 'Eli')
      stage: pick('Lead', 'Demo', 'Proposal', 'Won', 'Lost')
      segment: pick('SMB', 'Mid-market', 'Enterprise', weights=[5, 3, 1])
      value_k: skewed(df.segment.map({'SMB':8,'Mid-market':35,'Enterprise':160}), 1)
      prob: df.stage.map({'Lead':0.1,'Demo':0.3,'Proposal':0.6,'Won':1,'Lost':0})
      created: dates('2025-01-06', '2025-11-28')
      source: pick('Inbound', 'Referral', 'Cold call', 'Webinar')
meanings:
  df:
    value_k: Deal size in thousands of dollars
conversations:
- - ask: How big is the open pipeline, in dollars?
    sql: SELECT SUM(value_k) * 1000 FROM df WHERE stage NOT IN ('Won', 'Lost')
  - ask: weighted by likelihood
    sql: SELECT SUM(value_k * prob) * 1000 FROM df WHERE stage NOT IN ('Won', 'Lost')
  - ask: split by salesperson
    sql: SELECT rep, SUM(value_k * prob) * 1000 AS weighted_value FROM df WHERE stage NOT IN ('Won', 'Lost') GROUP BY rep ORDER BY weighted_value DESC
  - ask: chart with dollar labels on top
    python: |
      ax = answer.plot.bar(x='rep', y='weighted_value', legend=False, title='Weighted open pipeline by rep', xlabel='Rep', ylabel='Dollars')
      ax.bar_label(ax.containers[0], fmt='${:,.0f}')
  - ask: png, pipeline_by_rep
    python: |
      ax = answer.plot.bar(x='rep', y='weighted_value', legend=False, title='Weighted open pipeline by rep', xlabel='Rep', ylabel='Dollars')
      ax.bar_label(ax.containers[0], fmt='${:,.0f}')
      plt.savefig('pipeline_by_rep.png', bbox_inches='tight')
  - ask: who's going to hit quota
    say: The data has no quotas. Give me each rep's target and I can compare it with their won deals.
- - ask: win rate by lead source
    sql: |
      -- Assuming the win rate counts only deals that were won or lost
      SELECT source, AVG((stage = 'Won')::INT) AS win_rate FROM df WHERE stage IN ('Won', 'Lost') GROUP BY source ORDER BY win_rate DESC
  - ask: as percentages, whole numbers
    sql: SELECT source, ROUND(100 * AVG((stage = 'Won')::INT)) AS win_pct FROM df WHERE stage IN ('Won', 'Lost') GROUP BY source ORDER BY win_pct DESC
  - ask: same thing by segment
    sql: SELECT segment, ROUND(100 * AVG((stage = 'Won')::INT)) AS win_pct FROM df WHERE stage IN ('Won', 'Lost') GROUP BY segment ORDER BY win_pct DESC
  - ask: Put both of those in a workbook on separate tabs
    python: |
      by_source = sql("SELECT source, ROUND(100 * AVG((stage = 'Won')::INT)) AS win_pct FROM df WHERE stage IN ('Won', 'Lost') GROUP BY source ORDER BY win_pct DESC")
      save_workbook('win_rates.xlsx', {'By source': by_source, 'By segment': answer})
- - ask: number of deals at each stage, as a chart
    python: df['stage'].value_counts().plot.bar(title='Deals by stage', xlabel='Stage', ylabel='Deals')
  - ask: order it lead, demo, proposal, won. No lost
    python: df['stage'].value_counts().reindex(['Lead', 'Demo', 'Proposal', 'Won']).plot.bar(title='Deals by stage', xlabel='Stage', ylabel='Deals')
  - ask: largest one still at proposal?
    sql: SELECT deal FROM df WHERE stage = 'Proposal' ORDER BY value_k DESC LIMIT 1
  - ask: whose is it
    sql: SELECT rep FROM df WHERE stage = 'Proposal' ORDER BY value_k DESC LIMIT 1
  - ask: it just closed! mark it won
    python: |
      row = df.loc[df['stage'] == 'Proposal', 'value_k'].idxmax()
      df.loc[row, ['stage', 'prob']] = ['Won', 1]
    say: I marked that deal as Won and set its probability to 1.
  - ask: woohoo
    say: Congratulations!
- - ask: Eli is leaving. How many live deals does he have?
    sql: SELECT COUNT(*) FROM df WHERE rep = 'Eli' AND stage NOT IN ('Won', 'Lost')
  - ask: reassign them
    say: >-
      Who should take them over: Ana, Ben, Chidi or Dora?
  - ask: Dora
    python: df.loc[(df['rep'] == 'Eli') & ~df['stage'].isin(['Won', 'Lost']), 'rep'] = 'Dora'
    say: I moved Eli's 44 open deals to Dora. His won and lost deals stay with him.
  - ask: does she now have the most open?
    sql: SELECT rep = 'Dora' FROM df WHERE stage NOT IN ('Won', 'Lost') GROUP BY rep ORDER BY COUNT(*) DESC LIMIT 1
  - ask: write everything back out as json
    python: df.to_json('opportunities_updated.json', orient='records', date_format='iso', indent=2)
