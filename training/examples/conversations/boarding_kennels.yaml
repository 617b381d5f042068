files:
  kennels.db/dog:
    rows: 60
    columns:
      id: serial(1)
      name: fake('first_name') + ' ' + fake('last_name')
      size: pick('S', 'M', 'L')
      weight_lb: normal(df['size'].map({'S':15,'M':40,'L':75}), 4, 0)
      jab_expiry: dates('2025-06-01', '2026-11-30').sample(frac=1, random_state=2).values
  kennels.db/stay:
    rows: 300
    columns:
      id: serial(1)
      dog_id: key('kennels.db/dog', 'id')
      check_in: dates('2025-01-02', '2025-12-15')
      nights: ints(1, 14)
      nightly_rate: pick(24, 28, 34)
      groomed: chance(0.25, 1, 0)
conversations:
- - ask: Which dog has spent the most nights with us?
    sql: SELECT d.name FROM stay s JOIN dog d ON d.id = s.dog_id GROUP BY d.id, d.name ORDER BY SUM(s.nights) DESC LIMIT 1
  - ask: how many?
    sql: SELECT SUM(nights) AS nights FROM stay GROUP BY dog_id ORDER BY nights DESC LIMIT 1
  - ask: runner up, name and nights
    sql: SELECT d.name, SUM(s.nights) AS nights FROM stay s JOIN dog d ON d.id = s.dog_id GROUP BY d.id, d.name ORDER BY nights DESC LIMIT 1 OFFSET 1
  - ask: top 10 of the big dogs
    sql: SELECT d.name, SUM(s.nights) AS nights FROM stay s JOIN dog d ON d.id = s.dog_id WHERE d.size = 'L' GROUP BY d.id, d.name ORDER BY nights DESC LIMIT 10
  - ask: make it a picture for the noticeboard, png
    python: |
      answer.sort_values('nights').plot.barh(x='name', y='nights', legend=False, title='Our most regular big dogs', xlabel='Nights', ylabel='Dog')
      plt.savefig('regular_big_dogs.png', bbox_inches='tight')
  - ask: orange please
    python: |
      answer.sort_values('nights').plot.barh(x='name', y='nights', color='orange', legend=False, title='Our most regular big dogs', xlabel='Nights', ylabel='Dog')
      plt.savefig('regular_big_dogs.png', bbox_inches='tight')
- - ask: give every stay a bill column
    python: stay['bill'] = stay['nights'] * stay['nightly_rate']
    say: I added bill, which is the nights times the nightly rate.
  - ask: you forgot grooming, it's 30 extra
    python: stay['bill'] = stay['nights'] * stay['nightly_rate'] + 30 * stay['groomed']
    say: The bill now includes 30 for each stay with grooming.
  - ask: total for arrivals in August
    sql: SELECT SUM(bill) FROM stay WHERE month(check_in) = 8
  - ask: was July better?
    sql: SELECT SUM(bill) FILTER (month(check_in) = 7) > SUM(bill) FILTER (month(check_in) = 8) FROM stay
  - ask: let me see every month
    sql: SELECT month(check_in) AS month, SUM(bill) AS total FROM stay GROUP BY month ORDER BY month
  - ask: with a running total
    sql: SELECT month(check_in) AS month, SUM(bill) AS total, SUM(SUM(bill)) OVER (ORDER BY month(check_in)) AS running_total FROM stay GROUP BY month(check_in) ORDER BY month
  - ask: Where does a stay go if it runs over the end of a month?
    say: Its whole bill counts in the month when the dog checked in.
- - ask: how many times did we take a dog in with out of date vaccinations
    sql: SELECT COUNT(*) FROM stay s JOIN dog d ON d.id = s.dog_id WHERE d.jab_expiry < s.check_in
  - ask: which dogs
    sql: SELECT DISTINCT d.name FROM stay s JOIN dog d ON d.id = s.dog_id WHERE d.jab_expiry < s.check_in
  - ask: owners' phone numbers too
    say: The database has only dogs and their stays, with no owners or phone numbers.
  - ask: fine, export the names
    python: answer.to_csv('expired_vaccinations.csv', index=False)
  - ask: Replace the weights with kilos, one decimal
    python: dog['weight_kg'] = (dog.pop('weight_lb') * 0.4536).round(1)
    say: I replaced weight_lb with weight_kg.
  - ask: how many are over 30
    sql: SELECT COUNT(*) FROM dog WHERE weight_kg > 30
  - ask: thanks, bye
    say: Goodbye!
