files:
  rules.docx: |
    Otter Lane Swimming Club: membership rules
    Juniors are members under 18. They pay £90 a year, and everyone else pays £160.
    Fees are due by 31 January.
    Members who swim at least 40 sessions in a year receive a free club hoodie.
    Children under 12 must be accompanied by an adult.
    The pool is closed for the whole of August.
  members.csv:
    rows: 85
    columns:
      Member: fake('name')
      Age: ints(8, 71)
      Squad: pick('Dolphins', 'Sharks', 'Seals')
      Sessions: ints(2, 60)
      Paid: chance(0.8)
conversations:
- - ask: How many hoodies do we need to order?
    sql: SELECT COUNT(*) FROM df WHERE Sessions >= 40
- - ask: how much in fees is still outstanding
    sql: SELECT SUM(CASE WHEN Age < 18 THEN 90 ELSE 160 END) FROM df WHERE NOT Paid
- - ask: When do people have to pay by?
    say: >-
      By 31 January. The rules say: "Fees are due by 31 January."
- - ask: who needs to bring a grown-up
    sql: SELECT Member FROM df WHERE Age < 12
- - ask: Juniors per squad
    sql: SELECT Squad, COUNT(*) AS juniors FROM df WHERE Age < 18 GROUP BY Squad ORDER BY juniors DESC
- - ask: is there a discount for pensioners
    say: >-
      No. Only juniors pay less: "They pay £90 a year, and everyone else pays £160."
- - ask: What time do the Sharks train?
    say: Neither the rules nor the member list gives training times.
- - ask: Who's our keenest swimmer?
    sql: |
      -- Assuming "keenest" means most sessions
      SELECT Member FROM df ORDER BY Sessions DESC LIMIT 1
- - ask: can I swim on 10 August
    say: >-
      No. The rules say: "The pool is closed for the whole of August."
- - ask: Add a column with what each member's fee is
    python: df['Fee'] = np.where(df['Age'] < 18, 90, 160)
    say: I added a Fee column, with £90 for members under 18 and £160 for everyone else.
- - ask: What have I uploaded?
    say: The membership rules of Otter Lane Swimming Club, and a table of 85 members with their age, squad, sessions and whether they have paid.
