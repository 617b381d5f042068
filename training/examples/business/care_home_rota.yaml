files:
  Staff List.csv:
    rows: 34
    columns:
      Payroll_No: serial(300)
      Employee: fake('name', 'en_GB')
      Post: pick('Carer', 'Senior carer', 'Nurse', weights=[6, 2, 2])
      Hourly_Rate: df.Post.map({'Carer':12.6, 'Senior carer':14.2, 'Nurse':22.5})
      Training_Expires: dates('2025-05-01', '2026-09-30').sample(frac=1, random_state=1).values
  Shifts.csv:
    rows: 2500
    columns:
      Shift_Date: dates('2025-01-01', '2025-06-30')
      Unit: pick('Residential', 'Dementia', 'Nursing', weights=[4, 4, 3])
      Slot: pick('Early', 'Late', 'Night', weights=[4, 4, 3])
      Hrs: df.Slot.map({'Early':7, 'Late':7, 'Night':10})
      Payroll_No: key('Staff List.csv', 'Payroll_No', 0.95).astype('Int64').mask(chance(np.where((df.Unit == 'Dementia') & (df.Slot == 'Night') & (df.Shift_Date >= '2025-04-01'), 0.7, 0.06)))
      Agency_Charge: (df.Hrs * pick(24.5, 27, 31)).where(df.Payroll_No.isna())
    then: df = df[df.Payroll_No.isna() | ~df.duplicated(['Shift_Date', 'Payroll_No'])]
  Absence.csv:
    rows: 70
    columns:
      Payroll_No: key('Staff List.csv', 'Payroll_No', 0.75)
      First_Day: dates('2025-01-01', '2025-06-25')
      Days_Off: skewed(2.5, 0).clip(1)
      Cause: pick('Cold or flu', 'Stomach', 'Back', 'Stress', weights=[5, 4, 2, 1])
conversations:
- - ask: Head office say my staffing bill is creeping up. Is it?
    python: |
      costs = sql("""
          SELECT s.Shift_Date, s.Unit, s.Slot, CASE WHEN s.Payroll_No IS NULL THEN 'Agency' ELSE 'Own staff' END AS Source, COALESCE(s.Agency_Charge, s.Hrs * e.Hourly_Rate) AS Cost
          FROM shifts s LEFT JOIN staff_list e ON e.Payroll_No = s.Payroll_No""")
      print(explain_change(costs, 'Cost', 'Shift_Date', '2025Q2', by='Source'))
    say: Yes, it rose 7.6% from the first quarter to the second, to 143,823. Agency spending more than doubled, from 19,581 to 41,736, while your own staff cost less.
  - ask: Where are all those temps going?
    python: |
      agency = costs[costs['Source'] == 'Agency']
      print(agency.pivot_table(index=['Unit', 'Slot'], columns=agency['Shift_Date'].dt.to_period('Q'), values='Cost', aggfunc='sum').round())
    say: To nights on the Dementia unit, where agency spending leapt from 2,940 to 27,330. No other slot comes close.
  - ask: What would I have saved April to June if our own carers had done those?
    sql: |
      -- Assuming the carers' average hourly rate, with no employer's costs on top
      SELECT SUM(Agency_Charge) - SUM(Hrs) * (SELECT AVG(Hourly_Rate) FROM staff_list WHERE Post = 'Carer') FROM shifts WHERE Payroll_No IS NULL AND Unit = 'Dementia' AND Slot = 'Night' AND Shift_Date >= '2025-04-01'
  - ask: Add 18% on our side for NI and pension
    sql: SELECT SUM(Agency_Charge) - 1.18 * SUM(Hrs) * (SELECT AVG(Hourly_Rate) FROM staff_list WHERE Post = 'Carer') FROM shifts WHERE Payroll_No IS NULL AND Unit = 'Dementia' AND Slot = 'Night' AND Shift_Date >= '2025-04-01'
  - ask: I need a graph of temp spend to make the case for hiring
    python: |
      monthly = agency.pivot_table(index=agency['Shift_Date'].dt.to_period('M'), columns='Unit', values='Cost', aggfunc='sum')
      monthly.plot.bar(title='Agency spend by unit', xlabel='Month', ylabel='Agency spend')
  - ask: Just the one unit
    python: monthly['Dementia'].plot.bar(title='Agency spend on the Dementia unit', xlabel='Month', ylabel='Agency spend')
- - ask: inspection could be any day. whos out of date on training as of 1 july 2025
    sql: SELECT Employee FROM staff_list WHERE Training_Expires < '2025-07-01'
  - ask: have any of them worked since it ran out
    sql: SELECT e.Employee, COUNT(*) AS shifts_since FROM staff_list e JOIN shifts s ON s.Payroll_No = e.Payroll_No WHERE s.Shift_Date > e.Training_Expires GROUP BY e.Payroll_No, e.Employee ORDER BY shifts_since DESC
  - ask: and whos due in the 3 months after
    sql: SELECT Employee, Training_Expires FROM staff_list WHERE Training_Expires BETWEEN '2025-07-01' AND '2025-09-30' ORDER BY Training_Expires
  - ask: both lists in one spreadsheet
    python: |
      people = staff_list[['Employee', 'Post', 'Training_Expires']].sort_values('Training_Expires')
      save_workbook('training.xlsx', {
          'Expired': people[people['Training_Expires'] < '2025-07-01'],
          'Due': people[people['Training_Expires'].between('2025-07-01', '2025-09-30')],
      })
  - ask: are their DBS checks ok
    say: The staff list has training dates but nothing on DBS checks, so I can't say.
- - ask: Anything I should know about sickness?
    python: |
      print(absence.groupby('Cause')['Days_Off'].agg(spells='count', days='sum').sort_values('days', ascending=False))
      print('total days:', absence['Days_Off'].sum())
      print(sql('SELECT e.Employee, COUNT(*) AS spells, SUM(a.Days_Off) AS days FROM absence a JOIN staff_list e ON e.Payroll_No = a.Payroll_No GROUP BY e.Payroll_No, e.Employee ORDER BY days DESC LIMIT 3'))
    say: You lost 228 days, mostly to colds and flu (101) and stomach upsets (74). Dr Peter Elliott was off the most, with 28 days over 8 separate spells.
  - ask: Work out Bradford scores, top five
    sql: SELECT e.Employee, COUNT(*) ** 2 * SUM(a.Days_Off) AS bradford FROM absence a JOIN staff_list e ON e.Payroll_No = a.Payroll_No GROUP BY e.Payroll_No, e.Employee ORDER BY bradford DESC LIMIT 5
  - ask: Remind me how that's worked out?
    say: It is the number of separate absences, squared, times the total days off. So frequent short absences score far higher than one long one.
  - ask: How many haven't had a single day off?
    sql: SELECT COUNT(*) FROM staff_list WHERE Payroll_No NOT IN (SELECT Payroll_No FROM absence)
  - ask: Do people ring in more on some days than others, really?
    python: |
      from scipy import stats
      starts = absence['First_Day'].dt.day_name().value_counts()
      print(starts)
      print(f'p = {stats.chisquare(starts).pvalue:.2f}')
    say: Not clearly. Friday has the most first days off (17) and Monday the fewest (6), but with so few absences that could be chance (p = 0.27).
- - ask: what % of hours is outside cover
    sql: SELECT 100 * SUM(Hrs) FILTER (Agency_Charge IS NOT NULL) / SUM(Hrs) FROM shifts
    pandas: answer = 100 * shifts.loc[shifts['Agency_Charge'].notna(), 'Hrs'].sum() / shifts['Hrs'].sum()
  - ask: june only
    sql: SELECT 100 * SUM(Hrs) FILTER (Agency_Charge IS NOT NULL) / SUM(Hrs) FROM shifts WHERE month(Shift_Date) = 6
  - ask: what do they work out at an hour
    sql: SELECT SUM(Agency_Charge) / SUM(Hrs) FROM shifts WHERE Agency_Charge IS NOT NULL AND month(Shift_Date) = 6
  - ask: cost per resident?
    say: The files don't say how many residents you have. Give me the number and I'll work it out.
- - ask: Carers are going up to 13.10. What would that have added over these six months?
    sql: SELECT SUM(s.Hrs * (13.10 - e.Hourly_Rate)) FROM shifts s JOIN staff_list e ON e.Payroll_No = s.Payroll_No WHERE e.Post = 'Carer'
  - ask: OK, put it through, and give the seniors the same 50p.
    python: |
      staff_list.loc[staff_list['Post'] == 'Carer', 'Hourly_Rate'] = 13.10
      staff_list.loc[staff_list['Post'] == 'Senior carer', 'Hourly_Rate'] += 0.50
    say: Carers are now on 13.10, and senior carers have 50p more an hour. Nurses' rates are unchanged.
  - ask: What would June's wages be on the new rates?
    sql: SELECT SUM(s.Hrs * e.Hourly_Rate) FROM shifts s JOIN staff_list e ON e.Payroll_No = s.Payroll_No WHERE month(s.Shift_Date) = 6
  - ask: Export the rates for payroll.
    python: staff_list[['Payroll_No', 'Employee', 'Hourly_Rate']].to_csv('new_rates.csv', index=False)
- - ask: Is anyone overdoing it? Over 48 hours in a week
    sql: SELECT e.Employee, date_trunc('week', s.Shift_Date) AS week, SUM(s.Hrs) AS hours FROM shifts s JOIN staff_list e ON e.Payroll_No = s.Payroll_No GROUP BY e.Payroll_No, e.Employee, week HAVING hours > 48 ORDER BY hours DESC
    say: No, nobody on your staff worked more than 48 hours in any week.
  - ask: Try 40
    sql: SELECT e.Employee, date_trunc('week', s.Shift_Date) AS week, SUM(s.Hrs) AS hours FROM shifts s JOIN staff_list e ON e.Payroll_No = s.Payroll_No GROUP BY e.Payroll_No, e.Employee, week HAVING hours > 40 ORDER BY hours DESC
  - ask: Who does that most often?
    python: |
      weeks = answer['Employee'].value_counts()
      answer = weeks[weeks == weeks.max()].index.tolist()
  - ask: and who gets lumbered with the most nights
    sql: SELECT e.Employee FROM shifts s JOIN staff_list e ON e.Payroll_No = s.Payroll_No WHERE s.Slot = 'Night' GROUP BY e.Payroll_No, e.Employee ORDER BY COUNT(*) DESC LIMIT 1
