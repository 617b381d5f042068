files:
  foodbank.xlsx/Households:
    rows: 70
    columns:
      hh_ref: serial(1, 'H{:03}')
      ward: pick('Northgate', 'St Annes', 'Millfield', 'Quarry Hill')
      adults: ints(1, 3)
      children: pick(0, 1, 2, 3, weights=[4, 2, 2, 1])
      referred_by: gaps(pick('GP', 'School', 'Council', 'Church'), 0.12)
  foodbank.xlsx/Parcels:
    rows: 380
    columns:
      collected_on: dates('2024-07-01', '2025-06-30')
      hh_ref: key('foodbank.xlsx/Households', 'hh_ref')
      kind: pick('Standard', 'Baby', 'No-cook', weights=[8, 1, 2])
      weight_kg: normal(11, 2.5)
conversations:
- - ask: How many different households did we help in 2025?
    sql: SELECT COUNT(DISTINCT hh_ref) FROM parcels WHERE year(collected_on) = 2025
  - ask: how many people is that
    sql: SELECT SUM(adults + children) FROM households WHERE hh_ref IN (SELECT hh_ref FROM parcels WHERE year(collected_on) = 2025)
  - ask: just the little ones
    sql: SELECT SUM(children) FROM households WHERE hh_ref IN (SELECT hh_ref FROM parcels WHERE year(collected_on) = 2025)
  - ask: if a family came twice are they in there twice?
    say: No. Each household is counted once, however many parcels it collected.
  - ask: good. per ward for the funder
    sql: SELECT ward, SUM(children) AS children FROM households WHERE hh_ref IN (SELECT hh_ref FROM parcels WHERE year(collected_on) = 2025) GROUP BY ward
  - ask: Excel, and call the tab Children helped
    python: |
      save_workbook('children_helped.xlsx', {'Children helped': answer})
- - ask: where nobody referred them, put Self
    python: households['referred_by'] = households['referred_by'].fillna('Self')
    say: Households with no referrer now show Self.
  - ask: actually call it Walk-in
    python: households['referred_by'] = households['referred_by'].replace('Self', 'Walk-in')
    say: Those households now show Walk-in.
  - ask: parcels per source
    sql: SELECT h.referred_by, COUNT(*) AS parcels FROM parcels p JOIN households h ON h.hh_ref = p.hh_ref GROUP BY h.referred_by
  - ask: chart, tallest first
    python: answer.sort_values('parcels', ascending=False).plot.bar(x='referred_by', y='parcels', legend=False, title='Parcels by referral source', xlabel='Source', ylabel='Parcels')
  - ask: Title should be "Who sends people to us"
    python: answer.sort_values('parcels', ascending=False).plot.bar(x='referred_by', y='parcels', legend=False, title='Who sends people to us', xlabel='Source', ylabel='Parcels')
  - ask: remind me what we changed in the data
    say: Only the referred_by column of the households. Its blanks became Self, and then Walk-in.
- - ask: tonnes of food given out
    sql: SELECT SUM(weight_kg) / 1000 FROM parcels
  - ask: by quarter, in kilos
    sql: SELECT year(collected_on) AS year, quarter(collected_on) AS quarter, SUM(weight_kg) AS kg FROM parcels GROUP BY year, quarter ORDER BY year, quarter
  - ask: leave out the baby packs
    sql: SELECT year(collected_on) AS year, quarter(collected_on) AS quarter, SUM(weight_kg) AS kg FROM parcels WHERE kind <> 'Baby' GROUP BY year, quarter ORDER BY year, quarter
  - ask: New question. Which households have been 10 times or more?
    sql: SELECT hh_ref FROM parcels GROUP BY hh_ref HAVING COUNT(*) >= 10
  - ask: add when they last came
    sql: SELECT hh_ref, MAX(collected_on) AS last_visit FROM parcels GROUP BY hh_ref HAVING COUNT(*) >= 10
  - ask: email that to Priya
    say: I can't send email, but I can save the list as a file for you to send.
  - ask: yes do that
    python: answer.to_csv('frequent_households.csv', index=False)
