files:
  fair.xlsx/Stalls:
    columns:
      Stall: [Tombola, BBQ, Cakes, Bouncy castle, Face painting, Raffle, Plants, Hook a duck, Bar, Books]
      Run by: [Year 1, Parents, Year 3, Parents, Year 6, Office, Eco club, Year 2, Parents, Year 5]
      Float: [30, 60, 30, 40, 20, 50, 20, 25, 80, 20]
      Cash counted: [412.5, 688, 297.2, 231, 138, 905, 104.5, 171, 543, 88.6]
      Card: [0, 402, 86, 48, 22, 310, 35, 0, 618, 12]
  fair.xlsx/Receipts:
    columns:
      Stall: [BBQ, BBQ, BBQ, Bouncy castle, Face painting, Raffle, Bar, Bar, Hook a duck, General, General, BBQ]
      Bought: [Burgers and sausages, Rolls, Gas, Castle hire, Paints, Ticket printing, Drinks, Events licence, Prizes, Posters, First aid cover, Rolls]
      Cost: [286.4, 48, 39.5, 265, 27.99, 42, 455.2, 21, 58.75, 35, 90, 48]
      Paid by: [Nadia, Tom, Tom, PTA account, Gwen, PTA account, Nadia, PTA account, Gwen, Olu, PTA account, Tom]
      Repaid?: ['no', 'no', 'yes', null, 'no', null, 'yes', null, 'no', 'no', null, 'no']
  fair.xlsx/Rota:
    rows: 44
    columns:
      Volunteer: fake('first_name', 'en_GB')
      Stall: pick('Tombola', 'BBQ', 'Cakes', 'Bouncy castle', 'Face painting', 'Raffle', 'Plants', 'Hook a duck', 'Bar', 'Books', weights=[2, 5, 2, 2, 3, 1, 2, 2, 4, 2])
      Hours: pick(1, 1.5, 2, 3)
conversations:
- - ask: So how much did we raise??
    sql: |
      -- Assuming that is cash and card, less the floats and all receipts
      SELECT SUM("Cash counted" + Card - "Float") - (SELECT SUM(Cost) FROM receipts) FROM stalls
  - ask: Amazing. Stall by stall?
    sql: SELECT s.Stall, s."Cash counted" + s.Card - s."Float" - COALESCE(SUM(r.Cost), 0) AS profit FROM stalls s LEFT JOIN receipts r ON r.Stall = s.Stall GROUP BY s.Stall, s."Cash counted", s.Card, s."Float" ORDER BY profit DESC
  - ask: Those don't add up to the total you gave me
    python: print(receipts.loc[~receipts['Stall'].isin(stalls['Stall']), ['Stall', 'Bought', 'Cost']])
    say: >-
      The gap is two general costs that belong to no stall: 35 for posters and 90 for first aid cover. They come off the overall total only.
  - ask: Ah of course. Chart of the stalls for the newsletter
    python: |
      profit = sql('SELECT s.Stall, s."Cash counted" + s.Card - s."Float" - COALESCE(SUM(r.Cost), 0) AS profit FROM stalls s LEFT JOIN receipts r ON r.Stall = s.Stall GROUP BY s.Stall, s."Cash counted", s.Card, s."Float" ORDER BY profit').set_index('Stall')['profit']
      profit.plot.barh(title='Profit by stall', xlabel='Profit', ylabel='Stall')
  - ask: Purple, with £ amounts on, and title it Thank you all!
    python: |
      ax = profit.plot.barh(color='purple', title='Thank you all!', xlabel='Profit (£)', ylabel='Stall')
      ax.bar_label(ax.containers[0], fmt='£%.0f')
  - ask: Did we beat last year?
    say: The workbook covers only this fair. If you tell me last year's total, I'll compare them.
  - ask: It was 2,980
    python: |
      raised = (stalls['Cash counted'] + stalls['Card'] - stalls['Float']).sum() - receipts['Cost'].sum()
      print(f'raised {raised:.2f}, change {raised - 2980:+.2f} ({raised / 2980 - 1:+.1%})')
    say: Yes! You raised 3,319.96, which is 339.96 more, or 11.4% up.
- - ask: who do i still need to pay back
    sql: SELECT "Paid by", SUM(Cost) AS owed FROM receipts WHERE "Repaid?" = 'no' GROUP BY "Paid by" ORDER BY owed DESC
  - ask: toms looks high, what's gone in twice
    sql: SELECT Bought, Cost, COUNT(*) AS times FROM receipts WHERE "Paid by" = 'Tom' GROUP BY Bought, Cost HAVING COUNT(*) > 1
  - ask: yep take one out
    python: receipts = receipts.drop_duplicates()
    say: I removed the second entry for Tom's rolls, which leaves 11 receipts.
  - ask: and i paid gwen this morning
    python: receipts.loc[receipts['Paid by'] == 'Gwen', 'Repaid?'] = 'yes'
    say: Gwen's receipts are now marked as repaid.
  - ask: list again
    sql: SELECT "Paid by", SUM(Cost) AS owed FROM receipts WHERE "Repaid?" = 'no' GROUP BY "Paid by" ORDER BY owed DESC
  - ask: save the whole workbook with the fixes
    python: >-
      save_workbook('fair_corrected.xlsx', {'Stalls': stalls, 'Receipts': receipts, 'Rota': rota})
- - ask: What should we drop next time? We never have enough helpers.
    python: |
      print(sql("""
          SELECT s.Stall, s."Cash counted" + s.Card - s."Float" - COALESCE(r.cost, 0) AS profit, v.hours, ROUND(profit / v.hours, 1) AS per_hour
          FROM stalls s
          LEFT JOIN (SELECT Stall, SUM(Cost) AS cost FROM receipts GROUP BY Stall) r ON r.Stall = s.Stall
          LEFT JOIN (SELECT Stall, SUM(Hours) AS hours FROM rota GROUP BY Stall) v ON v.Stall = s.Stall
          ORDER BY per_hour"""))
    say: >-
      The bouncy castle: it lost 26 and took 11 helper hours. Hook a duck is next weakest, making 6.20 per helper hour, against about 225 for the raffle.
  - ask: The kids love the castle though. It was 2 a go, how many more goes to break even?
    python: |
      castle = stalls.set_index('Stall').loc['Bouncy castle']
      loss = receipts.loc[receipts['Stall'] == 'Bouncy castle', 'Cost'].sum() - (castle['Cash counted'] + castle['Card'] - castle['Float'])
      answer = int(np.ceil(loss / 2))
  - ask: How many hours did everyone give in total?
    sql: SELECT SUM(Hours) FROM rota
  - ask: What time was it busiest?
    say: There are only end-of-day totals for each stall, with no times, so I can't tell.
- - ask: How much cash am I carrying to the bank?
    sql: |
      -- Assuming the floats are banked too
      SELECT SUM("Cash counted") FROM stalls
  - ask: Keep the floats back for the Christmas one
    sql: SELECT SUM("Cash counted" - "Float") FROM stalls
  - ask: what did the card machine people charge us
    say: Card fees aren't among the figures. If you know their rate, I can work it out from the card takings.
  - ask: 1.69%
    sql: SELECT ROUND(SUM(Card) * 1.69 / 100, 2) FROM stalls
  - ask: Who didn't have a reader?
    sql: |
      -- Assuming stalls with no card takings had no reader
      SELECT Stall FROM stalls WHERE Card = 0
  - ask: For the ones that did, what percent was tapped?
    sql: SELECT 100 * SUM(Card) / SUM("Cash counted" + Card - "Float") FROM stalls WHERE Card > 0
- - ask: We promised a prize to the class that took the most. Which?
    slip: SELECT Class FROM stalls ORDER BY "Cash counted" + Card - "Float" DESC LIMIT 1
    sql: SELECT "Run by" FROM stalls WHERE "Run by" LIKE 'Year%' GROUP BY "Run by" ORDER BY SUM("Cash counted" + Card - "Float") DESC LIMIT 1
  - ask: By how much over second place?
    python: |
      classes = stalls[stalls['Run by'].str.startswith('Year')]
      top = (classes['Cash counted'] + classes['Card'] - classes['Float']).groupby(classes['Run by']).sum().nlargest(2)
      answer = round(top.iloc[0] - top.iloc[1], 2)
  - ask: One line for assembly please
    say: Well done to Year 1, whose stall took more than any other class's, and a big thank you to everyone who helped!
  - ask: What will the Christmas fair make?
    say: I can't forecast that from a single fair. With totals from a few earlier Christmas fairs, I could give you an estimate.
