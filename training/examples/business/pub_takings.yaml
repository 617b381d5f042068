files:
  daybook.xlsx:
    rows: 731
    columns:
      Day: pd.date_range('2024-01-01', periods=731)
      Event: pick('Quiz', 'Nothing on', weights=[1, 1]).where(df.Day.dt.dayofweek == 1, pick('Band', 'Nothing on', weights=[2, 3]).where(df.Day.dt.dayofweek == 5, 'Nothing on'))
      MaxTempC: normal(14 - 8 * np.cos((df.Day.dt.dayofyear - 15) / 58.1), 3, 0)
      Wet: normal(df.Day.dt.dayofweek.map({0:330, 1:420, 2:480, 3:620, 4:1250, 5:1450, 6:900}) + 17 * df.MaxTempC + df.Event.map({'Quiz':260, 'Band':130, 'Nothing on':0}) + df.index * 0.12, 100, 0)
      Dry: normal(df.Day.dt.dayofweek.map({0:170, 1:230, 2:280, 3:320, 4:560, 5:680, 6:980}), 45, 0)
      StaffHrs: df.Day.dt.dayofweek.map({0:20, 1:20, 2:21, 3:23, 4:34, 5:38, 6:36}) + ints(-2, 2)
      TillDiff: (normal(0, 3, 2) - chance(np.where((df.Day.dt.dayofweek == 3) & (df.Day >= '2025-06-01'), 0.6, 0), 1, 0) * ints(30, 60)).round(2)
    then: df.loc[df.Day.between('2025-09-08', '2025-09-24'), 'Dry'] = 0
meanings:
  df:
    Wet: Drink sales in pounds
    Dry: Food sales in pounds
    TillDiff: Cash counted less the till's total
conversations:
- - ask: Give it to me straight, how's trade?
    python: |
      yearly = df.groupby(df['Day'].dt.year)[['Wet', 'Dry']].sum()
      yearly['Total'] = yearly['Wet'] + yearly['Dry']
      print(yearly)
      print((100 * yearly.pct_change().iloc[-1]).round(1))
    say: Slightly up. You took £565,936 in 2025, 2.1% more than in 2024. Drink grew 4.9%, but food fell 4.4%.
  - ask: What's up with the food?
    python: |
      food = df.pivot_table(index=df['Day'].dt.month_name(), columns=df['Day'].dt.year, values='Dry', aggfunc='sum')
      print(food.assign(change=food[2025] - food[2024]).nsmallest(3, 'change'))
      print(df.loc[df['Dry'] == 0, 'Day'].agg(['count', 'min', 'max']))
    say: It's September, when food was £8,131 down on the year before. No food was sold at all for 17 days, from 8 to 24 September 2025.
  - ask: Ah, the kitchen flood. The insurers want a figure for what we lost.
    python: |
      # Assuming each closed day would have taken the 2025 average for its weekday
      year = df[df['Day'].dt.year == 2025]
      trading = year[year['Dry'] > 0]
      usual = trading.groupby(trading['Day'].dt.dayofweek)['Dry'].mean()
      closed = year.loc[year['Dry'] == 0, ['Day']]
      closed['Lost food sales'] = closed['Day'].dt.dayofweek.map(usual).round(2)
      answer = closed['Lost food sales'].sum()
  - ask: They'll want it day by day, in Excel.
    python: save_workbook('lost_food_sales.xlsx', closed)
- - ask: is the quiz worth doing
    python: |
      weekday = df['Day'].dt.day_name()
      same_day = df[weekday.isin(weekday[df['Event'] == 'Quiz'])]
      print(compare_groups(same_day.assign(takings=same_day['Wet'] + same_day['Dry']), 'takings', 'Event'))
    say: >-
      It lifts takings: quiz nights average £1,186, against £937 on the same weekday without one, and that is well beyond chance. What the quiz costs to run isn't in the daybook.
  - ask: and the live music
    python: |
      same_day = df[weekday.isin(weekday[df['Event'] == 'Band'])]
      print(compare_groups(same_day.assign(takings=same_day['Wet'] + same_day['Dry']), 'takings', 'Event'))
    say: Much less so. Band nights average £2,498 against £2,418 without, a small lift that only just clears chance (p = 0.044).
  - ask: bands cost me 200 a go
    python: |
      takings = (same_day['Wet'] + same_day['Dry']).groupby(same_day['Event']).mean()
      extra = takings['Band'] - takings['Nothing on']
      print(f'extra takings: {extra:.0f}, after the fee: {extra - 200:.0f}')
    say: Then they don't pay. A band adds about £80 in takings, which leaves you £120 down a night before the cost of the extra stock.
  - ask: how many have i had this year
    sql: |
      -- Assuming "this year" means 2025, the latest in the daybook
      SELECT COUNT(*) FROM df WHERE Event = 'Band' AND year(Day) = 2025
- - ask: The cash never seems to add up lately. Anything fishy?
    python: print(df.pivot_table(index=df['Day'].dt.day_name(), columns=df['Day'].dt.year, values='TillDiff', aggfunc='sum').round())
    say: Thursdays stand out. They came up £812 short in 2025, while every other weekday was within £36 for the whole year. 2024 had nothing like it.
  - ask: When did it start? Ignore anything under 20 quid
    sql: SELECT MIN(Day) FROM df WHERE dayname(Day) = 'Thursday' AND TillDiff <= -20
  - ask: Who's nicking it?
    say: The daybook doesn't say who was working, and a shortage needn't be theft. Check the short days against the rota, and against anything paid in cash from the till on Thursdays.
  - ask: List the dates for me then
    sql: SELECT Day, TillDiff FROM df WHERE dayname(Day) = 'Thursday' AND TillDiff <= -20 ORDER BY Day
- - ask: deadest day of the week?
    sql: SELECT dayname(Day) AS weekday FROM df GROUP BY weekday ORDER BY AVG(Wet + Dry) LIMIT 1
  - ask: what are wages as a share of the take on those
    say: The daybook has staff hours but no pay rate. Tell me what an hour costs you and I'll work it out.
  - ask: call it 13.80
    sql: SELECT 100 * SUM(StaffHrs) * 13.80 / SUM(Wet + Dry) FROM df WHERE dayname(Day) = 'Monday'
  - ask: every day, mon to sun
    sql: SELECT dayname(Day) AS weekday, ROUND(100 * SUM(StaffHrs) * 13.80 / SUM(Wet + Dry), 1) AS wages_pct FROM df GROUP BY weekday, isodow(Day) ORDER BY isodow(Day)
  - ask: bars, red where its over 30
    python: |
      colours = np.where(answer['wages_pct'] > 30, 'red', 'grey')
      answer.plot.bar(x='weekday', y='wages_pct', color=colours, legend=False, title='Wages as a share of takings', xlabel='Day', ylabel='Wages (%)')
- - ask: Does warm weather sell beer?
    python: print(regress(df.assign(weekday=df['Day'].dt.day_name()), 'Wet', ['MaxTempC', 'weekday', 'Event']))
    say: It sells drink. Allowing for the weekday and events, each extra degree adds about £17 a day, which is well beyond chance. The day of the week matters far more, though.
  - ask: Show me, just Saturdays
    python: |
      saturdays = df[df['Day'].dt.day_name() == 'Saturday']
      saturdays.plot.scatter(x='MaxTempC', y='Wet', title='Saturday drink sales and temperature', xlabel='Top temperature (°C)', ylabel='Drink sales (£)')
  - ask: Stick a trend line through it
    python: |
      ax = saturdays.plot.scatter(x='MaxTempC', y='Wet', title='Saturday drink sales and temperature', xlabel='Top temperature (°C)', ylabel='Drink sales (£)')
      temps = np.sort(saturdays['MaxTempC'].unique())
      ax.plot(temps, np.polyval(np.polyfit(saturdays['MaxTempC'], saturdays['Wet'], 1), temps), color='red')
  - ask: Lager or cider, which goes up more?
    say: Drink sales are a single figure for each day, so I can't split them by drink.
- - ask: Bank wants to know what we expect to turn over Jan to March
    python: print(forecast(df.assign(takings=df['Wet'] + df['Dry']), 'Day', 'takings', 3, every='month'))
    say: About £43,100 in January, £41,600 in February and £48,400 in March, allowing for the season. January, for instance, could be anywhere from £36,700 to £49,400.
  - ask: What did the same three months do last time?
    sql: SELECT strftime(Day, '%Y-%m') AS month, SUM(Wet + Dry) AS takings FROM df WHERE Day BETWEEN '2025-01-01' AND '2025-03-31' GROUP BY month ORDER BY month
  - ask: Those include VAT at 20%, strip it out
    python: answer = answer.assign(takings=(answer['takings'] / 1.2).round(2))
- - ask: best week we ever had
    slip: SELECT date_trunc('week', Day) AS week FROM df GROUP BY week ORDER BY SUM(Takings) DESC LIMIT 1
    sql: SELECT date_trunc('week', Day) AS week_starting FROM df GROUP BY week_starting ORDER BY SUM(Wet + Dry) DESC LIMIT 1
  - ask: how much of our money is grub rather than booze, %
    sql: SELECT 100 * SUM(Dry) / SUM(Wet + Dry) FROM df
  - ask: sundays?
    sql: SELECT 100 * SUM(Dry) / SUM(Wet + Dry) FROM df WHERE dayname(Day) = 'Sunday'
