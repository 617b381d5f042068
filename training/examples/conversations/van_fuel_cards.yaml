files:
  fuel.csv:
    rows: 420
    columns:
      TxnDate: dates('2025-01-02', '2025-12-30')
      Reg: pick('KX21 ABF', 'LM70 TRE', 'YD22 PLO', 'WN19 GHS', 'BV23 CUE', 'SF68 NMA')
      Driver: gaps(pick('Aled', 'Bea', 'Carlos', 'Dina', 'Emeka'), 0.05)
      Stn: untidy(pick('Northway', 'Fuelstop', 'Gateway Services', 'Ashby Garage'), 0.1)
      Ltrs: reals(25, 72, 1)
      KmSinceLast: normal(df.Ltrs * 10.5, 45, 0)
      Cost: (df.Ltrs * normal(1.45 + df.TxnDate.dt.month * 0.01, 0.03, 3)).round(2)
    then: |
      df.loc[[33, 150, 388], 'Ltrs'] = [540.0, 615.0, 482.0]
conversations:
- - ask: scatter litres against cost
    python: df.plot.scatter(x='Ltrs', y='Cost', title='Cost against litres', xlabel='Litres', ylabel='Cost')
  - ask: Our tanks hold 80 litres. Show the fills above that.
    sql: SELECT * FROM df WHERE Ltrs > 80
  - ask: take them out
    python: df = df[~(df['Ltrs'] > 80)]
    say: I removed the fills above 80 litres, which leaves 417 rows.
  - ask: redo the chart, with a line of best fit
    python: |
      import seaborn as sns
      sns.regplot(df, x='Ltrs', y='Cost').set(title='Cost against litres', xlabel='Litres', ylabel='Cost')
  - ask: now work out litres per 100 km for each van
    sql: SELECT Reg, 100 * SUM(Ltrs) / SUM(KmSinceLast) AS l_per_100km FROM df GROUP BY Reg ORDER BY l_per_100km DESC
  - ask: only the worst two
    sql: SELECT Reg, 100 * SUM(Ltrs) / SUM(KmSinceLast) AS l_per_100km FROM df GROUP BY Reg ORDER BY l_per_100km DESC LIMIT 2
- - ask: What did Bea spend in March?
    sql: SELECT SUM(Cost) FROM df WHERE Driver = 'Bea' AND month(TxnDate) = 3
  - ask: Carlos?
    sql: SELECT SUM(Cost) FROM df WHERE Driver = 'Carlos' AND month(TxnDate) = 3
  - ask: the two of them month by month on one chart
    python: |
      data = df[df['Driver'].isin(['Bea', 'Carlos'])]
      data.pivot_table(index=data['TxnDate'].dt.to_period('M'), columns='Driver', values='Cost', aggfunc='sum', fill_value=0).plot(title='Fuel spend by month', xlabel='Month', ylabel='Cost')
  - ask: who's ahead over the whole year
    sql: SELECT Driver FROM df WHERE Driver IN ('Bea', 'Carlos') GROUP BY Driver ORDER BY SUM(Cost) DESC LIMIT 1
  - ask: has either had a speeding fine
    say: This file only records fuel purchases, so it says nothing about fines.
- - ask: fills with no driver recorded - how many
    sql: SELECT COUNT(*) FROM df WHERE Driver IS NULL
  - ask: total value?
    sql: SELECT SUM(Cost) FROM df WHERE Driver IS NULL
  - ask: I need those rows in a spreadsheet to chase up
    python: save_workbook('fills_without_driver.xlsx', df[df['Driver'].isna()])
  - ask: meanwhile mark them UNKNOWN
    python: df['Driver'] = df['Driver'].fillna('UNKNOWN')
    say: I marked 22 fills as UNKNOWN.
- - ask: Make the headers readable
    python: >-
      df = df.rename(columns={'TxnDate': 'Date', 'Reg': 'Registration', 'Stn': 'Station', 'Ltrs': 'Litres', 'KmSinceLast': 'Km since last fill'})
    say: The columns are now Date, Registration, Driver, Station, Litres, Km since last fill and Cost.
  - ask: garage names in proper case too
    python: df['Station'] = df['Station'].str.title()
    say: The station names now start each word with a capital.
  - ask: add price per litre, 3 decimals
    python: df['Price per litre'] = (df['Cost'] / df['Litres']).round(3)
    say: I added Price per litre, which is the cost divided by the litres.
  - ask: which garage is typically cheapest on that
    sql: SELECT Station FROM df GROUP BY Station ORDER BY MEDIAN("Price per litre") LIMIT 1
  - ask: how has it moved over the year? line pls
    python: df.groupby(df['Date'].dt.to_period('M'))['Price per litre'].median().plot(title='Median price per litre', xlabel='Month', ylabel='Price per litre')
  - ask: whole table to json
    python: df.to_json('fuel.json', orient='records', date_format='iso', indent=2)
