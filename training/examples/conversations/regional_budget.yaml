files:
  budget_2025.csv:
    columns:
      Cost centre: [Facilities, Marketing, IT, Training, Travel, Legal, Recruitment, Postage, Security, Catering]
      Owner: [Hana, Piet, Piet, Rosa, Rosa, Hana, Rosa, Hana, Piet, Hana]
      Budget: [84000, 120000, 150000, 24000, 40000, 36000, 30000, 6000, 28000, 18000]
      Q1: normal(df.Budget / 4, 400, 0)
      Q2: (df.Budget / 4 * reals(0.7, 1.3)).round().astype(int)
      Q3: (df.Budget / 4 * reals(0.7, 1.3)).round().astype(int)
      Q4: (df.Budget / 4 * reals(0.8, 1.4)).round().astype(int)
conversations:
- - ask: Add a full-year total
    python: df['Total'] = df[['Q1', 'Q2', 'Q3', 'Q4']].sum(axis=1)
    say: I added a Total column that sums Q1 to Q4.
  - ask: and variance vs budget, in money and percent
    python: |
      df['Variance'] = df['Total'] - df['Budget']
      df['Variance %'] = 100 * df['Variance'] / df['Budget']
    say: I added Variance and Variance %. A positive figure means spending above budget.
  - ask: which lines overspent?
    sql: SELECT "Cost centre" FROM df WHERE Variance > 0
  - ask: chart the variances, red for over and green for under
    python: |
      data = df.set_index('Cost centre')['Variance'].sort_values()
      data.plot.barh(color=np.where(data > 0, 'red', 'green'), title='Variance against budget', xlabel='Variance', ylabel='Cost centre')
  - ask: I need it as an image for my slides, high res
    python: |
      data = df.set_index('Cost centre')['Variance'].sort_values()
      data.plot.barh(color=np.where(data > 0, 'red', 'green'), title='Variance against budget', xlabel='Variance', ylabel='Cost centre')
      plt.savefig('budget_variance.png', dpi=300, bbox_inches='tight')
  - ask: and the table, as Budget review.xlsx
    python: save_workbook('Budget review.xlsx', df)
- - ask: Turn the quarters into rows so I can use it in a pivot
    python: df = df.melt(id_vars=['Cost centre', 'Owner', 'Budget'], var_name='Quarter', value_name='Spend')
    say: The table now has 40 rows, one for each cost centre and quarter, with the amount in Spend. The yearly budget repeats on each of them.
  - ask: priciest quarter?
    sql: SELECT Quarter FROM df GROUP BY Quarter ORDER BY SUM(Spend) DESC LIMIT 1
  - ask: for Rosa's lines only
    sql: SELECT Quarter FROM df WHERE Owner = 'Rosa' GROUP BY Quarter ORDER BY SUM(Spend) DESC LIMIT 1
  - ask: what's her total budget
    sql: SELECT SUM(Budget) FROM (SELECT DISTINCT "Cost centre", Budget FROM df WHERE Owner = 'Rosa')
  - ask: why the DISTINCT?
    say: Each yearly budget now repeats on every quarter's row. DISTINCT counts it once for each cost centre, so the total isn't inflated.
- - ask: compare them
    say: >-
      What would you like to compare: spending with budget, or the quarters with each other?
  - ask: spending with budget, as a chart
    python: df.assign(Spent=df[['Q1', 'Q2', 'Q3', 'Q4']].sum(axis=1)).plot.bar(x='Cost centre', y=['Budget', 'Spent'], title='Budget and spending', xlabel='Cost centre', ylabel='Amount')
  - ask: postage is invisible, try a log scale
    python: df.assign(Spent=df[['Q1', 'Q2', 'Q3', 'Q4']].sum(axis=1)).plot.bar(x='Cost centre', y=['Budget', 'Spent'], logy=True, title='Budget and spending', xlabel='Cost centre', ylabel='Amount (log scale)')
  - ask: Did we stay within budget overall?
    sql: SELECT SUM(Q1 + Q2 + Q3 + Q4) <= SUM(Budget) FROM df
  - ask: and in 2024?
    say: This file covers only one year's budget and spending. Upload the 2024 figures and I can check.
- - ask: IT's budget should be 165000, it was topped up
    python: df.loc[df['Cost centre'] == 'IT', 'Budget'] = 165000
    say: The IT budget is now 165,000.
  - ask: budget per owner
    sql: SELECT Owner, SUM(Budget) AS budget FROM df GROUP BY Owner ORDER BY budget DESC
  - ask: as shares of the whole
    sql: SELECT Owner, SUM(Budget) / SUM(SUM(Budget)) OVER () AS share FROM df GROUP BY Owner ORDER BY share DESC
  - ask: What would each cost centre get next year with 3% more?
    sql: SELECT "Cost centre", Budget * 1.03 AS next_budget FROM df ORDER BY next_budget DESC
  - ask: save that
    python: answer.to_csv('next_year_budget.csv', index=False)
