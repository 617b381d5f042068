files:
  repairs export.csv:
    rows: 520
    columns:
      Ticket#: serial(2200)
      Booked In: dates('2025-01-06', '2025-10-31')
      Make: untidy(pick('Apple', 'Samsung', 'Google', 'Motorola', weights=[8, 6, 2, 1]), 0.14)
      Fault: pick('Screen', 'Battery', 'Charging port', 'Water damage', weights=[8, 5, 3, 2])
      Tech: pick('Imran', 'Jo', 'Piotr', weights=[1, 1, 1])
      Charged: (df.Fault.map({'Screen':125, 'Battery':55, 'Charging port':48, 'Water damage':85}) * reals(0.8, 1.3)).round()
      Parts: gaps((df.Fault.map({'Screen':66, 'Battery':14, 'Charging port':8, 'Water damage':30}) * reals(0.8, 1.2)).round(2), 0.05)
      Days Taken: (df.Fault.map({'Screen':1, 'Battery':0, 'Charging port':1, 'Water damage':4}) + ints(0, 2))
      Came Back: chance(np.where(df.Fault == 'Water damage', 0.34, 0.05), 'yes', 'no')
    then: |
      df.loc[[88, 301], 'Charged'] = [11900, 5400]
      df.loc[[88, 301], 'Fault'] = ['Screen', 'Battery']
      df.loc[[40, 170, 333], ['Tech', 'Charged']] = ['TEST', 0]
      df = pd.concat([df, df.iloc[200:212]]).sort_values('Ticket#')
conversations:
- - ask: this came out of our old system, can i trust it
    python: print(profile(df))
    say: Not yet. It has 12 duplicate rows, 3 tickets under a technician called TEST, and two huge charges (11,900 and 5,400 against a median of 97). The makes are spelled in several ways, and 31 rows have no parts cost.
  - ask: ok bin the doubles and the test ones, and sort the brand names
    python: |
      df = df[df['Tech'] != 'TEST'].drop_duplicates()
      df['Make'] = unify_spellings(df['Make'])
    say: I removed the duplicates and test tickets, leaving 517 of 532 rows, and each make now has one spelling.
  - ask: show me the silly prices
    sql: SELECT "Ticket#", Fault, Charged FROM df ORDER BY Charged DESC LIMIT 5
  - ask: top two are missing the decimal point, should be 119.00 and 54.00
    python: |
      df.loc[df['Ticket#'] == 2288, 'Charged'] = 119
      df.loc[df['Ticket#'] == 2501, 'Charged'] = 54
    say: Ticket 2288 is now 119.00 and ticket 2501 is 54.00.
  - ask: right so whats the real total
    sql: SELECT SUM(Charged) FROM df
  - ask: per brand
    sql: SELECT Make, SUM(Charged) AS takings FROM df GROUP BY Make ORDER BY takings DESC
  - ask: which kind of job leaves most in my pocket each time
    sql: |
      -- Assuming that is the charge less parts, for jobs whose parts cost is recorded
      SELECT Fault FROM df GROUP BY Fault ORDER BY AVG(Charged - Parts) DESC LIMIT 1
  - ask: save the fixed version
    python: df.to_csv('repairs_clean.csv', index=False)
- - ask: Why do so many phones end up back on the counter?
    python: print(compare_groups(df.drop_duplicates(), 'Came Back', 'Fault'))
    say: >-
      Water damage is the problem: 33.9% of those jobs come back, against about 4% or less for every other repair.
  - ask: Could it be one of the lads doing a bad job?
    python: |
      jobs = df[df['Tech'] != 'TEST'].drop_duplicates()
      print(compare_groups(jobs, 'Came Back', 'Tech'))
    say: There's no clear sign of that. Imran has 8.7% come back, Jo 8.4% and Piotr 2.8%, but with so few returns that could be chance (p = 0.074).
  - ask: If we stopped taking wet phones what would the comeback rate be?
    sql: SELECT 100 * AVG(("Came Back" = 'yes')::INT) FROM (SELECT DISTINCT * FROM df) WHERE Fault <> 'Water damage' AND Tech <> 'TEST'
  - ask: And how much would we have gone without, after parts?
    sql: |
      -- Assuming jobs with no parts cost recorded earned the same as the others on average
      SELECT COUNT(*) * AVG(Charged - Parts) FROM (SELECT DISTINCT * FROM df) WHERE Fault = 'Water damage' AND Tech <> 'TEST'
  - ask: What about after wages?
    say: There are no wages or hours worked in the export, so I can only take off parts.
- - ask: Remove repeated tickets.
    python: df = df.drop_duplicates('Ticket#')
    say: Each ticket now appears once, which leaves 520 of the 532 rows.
  - ask: How many have nothing entered for the cost of bits?
    sql: SELECT COUNT(*) FROM df WHERE Parts IS NULL
  - ask: Fill those with what that sort of repair usually needs.
    python: |
      # Assuming "usually" means the median for the same fault
      df['Parts'] = df['Parts'].fillna(df.groupby('Fault')['Parts'].transform('median'))
    say: Each blank now has the median parts cost for its fault.
  - ask: What do we spend with suppliers each month?
    sql: SELECT strftime("Booked In", '%Y-%m') AS month, ROUND(SUM(Parts), 2) AS parts FROM df GROUP BY month ORDER BY month
  - ask: What should I budget for November and December?
    python: print(forecast(df, 'Booked In', 'Parts', 2, every='month'))
    say: About 2,000 a month for parts. Months vary a lot, so November could be anywhere from 746 to 3,331.
  - ask: Excel of the jobs, one tab for each kind of repair.
    python: >-
      save_workbook('repairs_by_fault.xlsx', {fault: jobs for fault, jobs in df.groupby('Fault')})
- - ask: how many iphones have we done
    sql: |
      -- Assuming iPhones are the Apple tickets, however the make is spelled, each counted once
      SELECT COUNT(DISTINCT "Ticket#") FROM df WHERE lower(trim(Make)) = 'apple'
  - ask: how many of them were cracked glass
    sql: SELECT COUNT(DISTINCT "Ticket#") FROM df WHERE lower(trim(Make)) = 'apple' AND Fault = 'Screen'
  - ask: which model
    say: The export records only the make, not the model, so I can't break them down further.
- - ask: Can I honestly put "most repairs done by next day" in the window?
    python: |
      jobs = df.drop_duplicates('Ticket#')
      quick = jobs['Days Taken'] <= 1
      print(f'all: {quick.mean():.1%}')
      print((100 * quick.groupby(jobs['Fault']).mean()).round(1))
    say: No, only 37.9% are done by the next day. You could say it of batteries, where 63.4% are.
  - ask: Chart how long each sort takes
    slip: jobs.groupby('Fault')['Turnaround'].mean().plot.bar(title='Average time by repair', xlabel='Repair', ylabel='Days')
    python: jobs.groupby('Fault')['Days Taken'].mean().plot.bar(title='Average time by repair', xlabel='Repair', ylabel='Days')
  - ask: Quickest first, with the numbers on the bars
    python: |
      ax = jobs.groupby('Fault')['Days Taken'].mean().sort_values().plot.bar(title='Average time by repair', xlabel='Repair', ylabel='Days')
      ax.bar_label(ax.containers[0], fmt='%.1f')
  - ask: Can I have it as a PDF to print
    python: ax.figure.savefig('repair_times.pdf', bbox_inches='tight')
- - ask: any ticket numbers in there twice?
    sql: SELECT COUNT(*) > COUNT(DISTINCT "Ticket#") FROM df
  - ask: which
    sql: SELECT "Ticket#" FROM df GROUP BY "Ticket#" HAVING COUNT(*) > 1 ORDER BY "Ticket#"
  - ask: how much do they puff up the total by
    sql: SELECT SUM(Charged) - (SELECT SUM(Charged) FROM (SELECT DISTINCT * FROM df)) FROM df
