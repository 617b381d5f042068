files:
  salon.xlsx/Clients:
    rows: 260
    columns:
      Client No: serial(1001)
      Client Name: fake('name', 'en_GB')
      Heard Via: pick('Instagram', 'Friend', 'Walk-in', 'Google')
  salon.xlsx/Treatments:
    columns:
      Code: [CUT, GENT, TINT, FOIL, BLOW, KER]
      Treatment: [Cut and finish, Gents cut, Root tint, Highlights, Blow dry, Keratin]
      List Price: [48, 24, 62, 115, 30, 150]
      Mins: [45, 30, 75, 150, 30, 180]
  salon.xlsx/Diary:
    rows: 1300
    columns:
      Date: dates('2024-01-01', '2025-12-31')
      Client No: 1001 + (rng.random(n) ** 1.6 * (90 + df.index * 0.13)).astype(int)
      Stylist: pick('Bea', 'Marlon', 'Suki', 'Tash', weights=[3, 3, 3, 2])
      Code: pick('CUT', 'GENT', 'TINT', 'FOIL', 'BLOW', 'KER', weights=[8, 4, 4, 3, 3, 1])
      Disc %: pick(0, 10, 20, weights=[8, 2, 1]).where((df.Stylist != 'Tash') | chance(0.4), 20)
      Reminder: chance(0.6, 'Sent', 'None sent')
      Outcome: chance(np.where(df.Reminder == 'Sent', 0.04, 0.14), 'No show', 'Done').mask(chance(0.06), 'Cancelled')
    then: df = df[~((df.Stylist == 'Marlon') & (df.Date >= '2025-07-10'))]
conversations:
- - ask: Was 2025 a better year for us than the one before?
    python: |
      print(sql("""
          SELECT year(d.Date) AS year, COUNT(*) AS visits, ROUND(SUM(t."List Price" * (1 - d."Disc %" / 100))) AS takings
          FROM diary d JOIN treatments t ON t.Code = d.Code WHERE d.Outcome = 'Done' GROUP BY year ORDER BY year"""))
    say: No. Takings from completed appointments, after discounts, fell from 30,045 to 26,527, and visits from 565 to 480.
  - ask: Why??
    python: |
      visits = sql("""SELECT d.Date, d.Stylist, t.Treatment, t."List Price" * (1 - d."Disc %" / 100) AS takings FROM diary d JOIN treatments t ON t.Code = d.Code WHERE d.Outcome = 'Done'""")
      print(explain_change(visits, 'takings', 'Date', 2025))
    say: Mostly Marlon, whose takings fell by 2,587, or 73.5% of the drop. Among treatments, highlights and root tints lost the most.
  - ask: When was Marlon's last day on the floor?
    sql: SELECT MAX(Date) FROM diary WHERE Stylist = 'Marlon' AND Outcome = 'Done'
  - ask: Graph everyone by quarter so I can see it
    python: |
      quarterly = visits.pivot_table(index=visits['Date'].dt.to_period('Q'), columns='Stylist', values='takings', aggfunc='sum', fill_value=0)
      quarterly.plot(marker='o', title='Takings by stylist', xlabel='Quarter', ylabel='Takings')
  - ask: Stacked bars might be clearer
    python: quarterly.plot.bar(stacked=True, title='Takings by stylist', xlabel='Quarter', ylabel='Takings')
- - ask: do the text messages actually stop people not turning up
    python: |
      booked = diary[diary['Outcome'] != 'Cancelled']
      print(compare_groups(booked.assign(no_show=booked['Outcome'] == 'No show'), 'no_show', 'Reminder'))
    say: It looks that way. Only 4.9% of reminded clients failed to turn up, against 15.8% of the rest, a gap far too big to be chance. Cancellations are left out.
  - ask: how much have the no-shows lost us
    sql: |
      -- Assuming each would have paid the list price less the booked discount
      SELECT SUM(t."List Price" * (1 - d."Disc %" / 100)) FROM diary d JOIN treatments t ON t.Code = d.Code WHERE d.Outcome = 'No show'
  - ask: and in hours
    sql: SELECT SUM(t.Mins) / 60 FROM diary d JOIN treatments t ON t.Code = d.Code WHERE d.Outcome = 'No show'
  - ask: name and shame anyone who's done it 3+ times
    sql: SELECT c."Client Name" FROM diary d JOIN clients c ON c."Client No" = d."Client No" WHERE d.Outcome = 'No show' GROUP BY c."Client No", c."Client Name" HAVING COUNT(*) >= 3
  - ask: get me their mobiles
    say: The client list has names and how they heard of you, but no phone numbers.
- - ask: What percent of people come back after their first go?
    sql: |
      -- Assuming only completed appointments count as visits
      SELECT 100 * AVG((visits > 1)::INT) FROM (SELECT COUNT(*) AS visits FROM diary WHERE Outcome = 'Done' GROUP BY "Client No")
  - ask: Split by how they found us
    sql: SELECT c."Heard Via", COUNT(*) AS clients, ROUND(100 * AVG((v.visits > 1)::INT), 1) AS came_back_pct FROM (SELECT "Client No", COUNT(*) AS visits FROM diary WHERE Outcome = 'Done' GROUP BY "Client No") v JOIN clients c ON c."Client No" = v."Client No" GROUP BY c."Heard Via" ORDER BY came_back_pct DESC
  - ask: Is the insta advertising paying for itself then?
    say: I can't tell, because the workbook doesn't have what you spend on advertising. Give me that figure and I'll set it against what Instagram clients have paid.
  - ask: About 1800 all in
    python: |
      paid = sql("""
          SELECT SUM(t."List Price" * (1 - d."Disc %" / 100)) FROM diary d JOIN treatments t ON t.Code = d.Code JOIN clients c ON c."Client No" = d."Client No"
          WHERE d.Outcome = 'Done' AND c."Heard Via" = 'Instagram'""").iloc[0, 0]
      print(f'takings from Instagram clients: {paid:.0f}, per 1 spent: {paid / 1800:.1f}')
    say: It looks that way. Clients who came through Instagram have paid 20,240, about 11 times the 1,800. That is before your own costs, and some might have found you anyway.
- - ask: is anybody too generous with money off
    python: print(compare_groups(diary[diary['Outcome'] == 'Done'], 'Disc %', 'Stylist'))
    say: Tash stands out, giving 13.7% off on average. The other stylists give between 3.3% and 4.5%.
  - ask: what's that add up to in pounds
    sql: SELECT SUM(t."List Price" * d."Disc %" / 100) FROM diary d JOIN treatments t ON t.Code = d.Code WHERE d.Stylist = 'Tash' AND d.Outcome = 'Done'
  - ask: just 2025
    sql: SELECT SUM(t."List Price" * d."Disc %" / 100) FROM diary d JOIN treatments t ON t.Code = d.Code WHERE d.Stylist = 'Tash' AND d.Outcome = 'Done' AND year(d.Date) = 2025
- - ask: I want to send a "we miss you" card to regulars (5 visits or more) we haven't seen for 6 months. Who?
    sql: |
      -- Assuming the months count back from the last date in the diary
      SELECT c."Client Name" FROM diary d JOIN clients c ON c."Client No" = d."Client No" WHERE d.Outcome = 'Done' GROUP BY c."Client No", c."Client Name" HAVING COUNT(*) >= 5 AND MAX(d.Date) < (SELECT MAX(Date) FROM diary) - INTERVAL 6 MONTH
  - ask: Make it 4 visits, and show when they were last in
    sql: SELECT c."Client Name", MAX(d.Date) AS last_visit FROM diary d JOIN clients c ON c."Client No" = d."Client No" WHERE d.Outcome = 'Done' GROUP BY c."Client No", c."Client Name" HAVING COUNT(*) >= 4 AND MAX(d.Date) < (SELECT MAX(Date) FROM diary) - INTERVAL 6 MONTH ORDER BY last_visit
  - ask: Lovely, spreadsheet please
    python: save_workbook('we_miss_you.xlsx', answer)
  - ask: You're a star
    say: Happy to help. I hope the cards bring them back!
- - ask: what earns the most for the time it ties up a chair
    sql: SELECT Treatment FROM treatments ORDER BY "List Price" / Mins DESC LIMIT 1
  - ask: per hour for all of them
    sql: SELECT Treatment, ROUND(60 * "List Price" / Mins, 2) AS per_hour FROM treatments ORDER BY per_hour DESC
  - ask: what would highlights have to cost to match the top one
    sql: SELECT Mins * (SELECT MAX("List Price" / Mins) FROM treatments) FROM treatments WHERE Treatment = 'Highlights'
- - ask: New faces per quarter?
    sql: |
      -- Assuming a client is new in the quarter of their first completed visit in the diary
      SELECT year(first_visit) || ' Q' || quarter(first_visit) AS quarter, COUNT(*) AS new_clients FROM (SELECT MIN(Date) AS first_visit FROM diary WHERE Outcome = 'Done' GROUP BY "Client No") GROUP BY 1 ORDER BY 1
  - ask: Why's the first one so big?
    say: The diary begins in January 2024, so your existing clients look new when they first appear in it. The later quarters are a fairer guide.
  - ask: Fine, chart it without that one
    python: answer.iloc[1:].plot.bar(x='quarter', y='new_clients', legend=False, title='New clients by quarter', xlabel='Quarter', ylabel='New clients')
