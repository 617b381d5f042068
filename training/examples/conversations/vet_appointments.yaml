files:
  pets.csv:
    rows: 140
    columns:
      PetId: serial()
      PetName: fake('first_name')
      Species: pick('Dog', 'dog', 'Canine', 'Cat', 'Feline', 'Rabbit', weights=[8, 1, 1, 7, 1, 2])
      WeightKg: gaps(normal(df.Species.map({'Cat':4.5,'Feline':4.5,'Rabbit':2.2}).fillna(ints(7, 35)), 0.4))
      OwnerName: fake('name')
    then: |
      df.loc[df.index[df.Species == 'Cat'][[2, 9]], 'WeightKg'] = [4300, 5100]
  appointments.csv:
    rows: 480
    columns:
      ApptId: serial(900)
      PetId: key('pets.csv', 'PetId')
      When: dates('2025-01-06', '2025-10-31')
      Vet: untidy(pick('Dr Amin', 'Dr Boyle', 'Dr Sato'), 0.06)
      Reason: pick('Vaccination', 'Dental', 'Check-up', 'Surgery', weights=[5, 2, 5, 1])
      Attended: chance(0.9)
      Charge: skewed(df.Reason.map({'Surgery':420,'Dental':150}).fillna(45)) * df.Attended
conversations:
- - ask: what kinds of animal have we got, with counts
    sql: SELECT Species, COUNT(*) AS pets FROM pets GROUP BY Species ORDER BY pets DESC
  - ask: that should be only three kinds
    python: >-
      pets['Species'] = pets['Species'].replace({'dog': 'Dog', 'Canine': 'Dog', 'Feline': 'Cat'})
    say: I merged dog and Canine into Dog, and Feline into Cat, which leaves Dog, Cat and Rabbit.
  - ask: average weight for each
    sql: SELECT Species, AVG(WeightKg) AS avg_kg FROM pets GROUP BY Species ORDER BY avg_kg DESC
  - ask: those are some big cats!! show the heaviest few
    sql: SELECT PetName, WeightKg FROM pets WHERE Species = 'Cat' ORDER BY WeightKg DESC LIMIT 5
  - ask: top two were entered in grams
    python: pets.loc[pets['WeightKg'] > 1000, 'WeightKg'] /= 1000
    say: I converted those 2 weights from grams to kilograms.
  - ask: averages again
    sql: SELECT Species, AVG(WeightKg) AS avg_kg FROM pets GROUP BY Species ORDER BY avg_kg DESC
  - ask: fill missing weights with them
    python: pets['WeightKg'] = pets['WeightKg'].fillna(pets.groupby('Species')['WeightKg'].transform('mean'))
    say: I filled 8 missing weights with the average for their species.
- - ask: missed appointments since September
    slip: SELECT * FROM appointments WHERE NOT Attended AND When >= '2025-09-01'
    sql: SELECT * FROM appointments WHERE NOT Attended AND "When" >= '2025-09-01'
  - ask: I need owner and pet names rather than ids, plus the date
    sql: SELECT p.OwnerName, p.PetName, a."When" FROM appointments a JOIN pets p ON p.PetId = a.PetId WHERE NOT a.Attended AND a."When" >= '2025-09-01' ORDER BY a."When"
  - ask: Save with dates as day/month/year
    python: answer.to_csv('missed_appointments.csv', index=False, date_format='%d/%m/%Y')
  - ask: text them a reminder
    say: I can't send messages, and the files have no phone numbers. You can use the saved list to look the owners up.
- - ask: income by vet as a chart
    python: appointments.groupby(unify_spellings(appointments['Vet']))['Charge'].sum().plot.bar(title='Income by vet', xlabel='Vet', ylabel='Income')
  - ask: split each bar by reason for the visit
    python: appointments.pivot_table(index=unify_spellings(appointments['Vet']), columns='Reason', values='Charge', aggfunc='sum').plot.bar(stacked=True, title='Income by vet and reason', xlabel='Vet', ylabel='Income')
  - ask: without surgery
    python: |
      data = appointments[appointments['Reason'] != 'Surgery']
      data.pivot_table(index=unify_spellings(data['Vet']), columns='Reason', values='Charge', aggfunc='sum').plot.bar(stacked=True, title='Income by vet and reason, without surgery', xlabel='Vet', ylabel='Income')
  - ask: how much did I just take out
    sql: SELECT SUM(Charge) FROM appointments WHERE Reason = 'Surgery'
  - ask: as % of everything
    sql: SELECT 100 * SUM(Charge) FILTER (WHERE Reason = 'Surgery') / SUM(Charge) FROM appointments
- - ask: good afternoon
    say: Good afternoon! How can I help with the pets or appointments?
  - ask: how many rabbits have not had a jab with us
    sql: SELECT COUNT(*) FROM pets WHERE Species = 'Rabbit' AND PetId NOT IN (SELECT PetId FROM appointments WHERE Reason = 'Vaccination' AND Attended)
  - ask: cats?
    sql: SELECT COUNT(*) FROM pets WHERE Species IN ('Cat', 'Feline') AND PetId NOT IN (SELECT PetId FROM appointments WHERE Reason = 'Vaccination' AND Attended)
  - ask: Give every pet a "last seen" date
    python: pets['LastSeen'] = pets['PetId'].map(appointments[appointments['Attended']].groupby('PetId')['When'].max())
    say: I added LastSeen, the date of each pet's latest attended appointment. It is blank for pets that never came.
  - ask: export the blank ones
    python: pets[pets['LastSeen'].isna()].to_csv('pets_never_seen.csv', index=False)
