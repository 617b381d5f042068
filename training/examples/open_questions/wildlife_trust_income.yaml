files:
  income_by_year.csv:
    rows: 40
    columns:
      Year: np.repeat(np.arange(2016, 2026), 4)
      Source: np.tile(['Members', 'Grants', 'Legacies', 'Events'], 10)
      Income: normal(df.Source.map({'Members':90000, 'Grants':70000, 'Legacies':30000, 'Events':24000}) + (df.Year - 2016) * df.Source.map({'Members':8000, 'Grants':1000, 'Legacies':500, 'Events':0}), 2500, -2)
      Cost of raising: normal(df.Income * df.Source.map({'Members':0.15, 'Grants':0.08, 'Legacies':0.05, 'Events':0.92}), 400, -2)
    then: df.loc[(df.Year == 2022) & (df.Source == 'Grants'), 'Income'] = 21000
conversations:
- - ask: A new trustee asked what went wrong in 2022. What do I say?
    python: print(explain_change(df, 'Income', 'Year', 2022))
    say: Grants collapsed, from 76,200 in 2021 to 21,000. That more than explains the fall in total income, which was 46,500, or 17.8%.
  - ask: Which funder pulled out?
    say: Grants are a single total for each year, so the file doesn't show individual funders.
  - ask: And the recovery the year after, where did that come from?
    python: print(explain_change(df, 'Income', 'Year', 2023))
    say: Mostly from Grants, which came back from 21,000 to 74,200. Total income rose by 64,600, or 30%.
- - ask: What kind of fundraising is least worth the effort?
    python: print(sql("""SELECT Source, SUM(Income) AS income, SUM(Income - "Cost of raising") AS net FROM df GROUP BY Source ORDER BY net"""))
    say: Events. They raised 243,900 but left only 20,100 after costs, while the next lowest, Legacies, left 317,600.
- - ask: Please estimate next year's income, net of fundraising costs.
    python: |
      data = sql("""SELECT Year, Income - "Cost of raising" AS net_income FROM df""")
      print(forecast(data, 'Year', 'net_income', 1, every='year'))
    say: About 242,300 net in 2026, with a likely range of 190,100 to 294,600.
- - ask: Which month brings in the most?
    say: The figures are yearly, so I can't break them down by month.
  - ask: ok, the long-term direction then
    python: print(sql("""SELECT Year, SUM(Income) AS income FROM df GROUP BY Year ORDER BY Year"""))
    say: Upward. Income grew from 214,800 in 2016 to 303,800 in 2025, and fell only in 2022, to 215,400.
- - ask: How much has membership income grown since 2016, in percent?
    sql: SELECT 100.0 * (SUM(Income) FILTER (WHERE Year = 2025) / SUM(Income) FILTER (WHERE Year = 2016) - 1) FROM df WHERE Source = 'Members'
