files:
  gear.csv:
    rows: 60
    columns:
      gearId: serial(1, 'G{:03}')
      kind: pick('skis', 'boots', 'helmet', 'sledge', 'snowshoes', 'poles')
      size: pick('child', 'adult', weights=[1, 2])
      dailyRate: (df.kind.map(dict(skis=24, boots=11, helmet=5, sledge=7, snowshoes=9, poles=3)) * reals(0.8, 1.3)).round(1)
      boughtYear: ints(2017, 2024)
  customers.csv:
    rows: 75
    columns:
      custId: serial(1)
      name: fake('first_name', 'fr_FR') + ' ' + fake('last_name', 'fr_FR')
      country: pick('France', 'Belgium', 'Germany', 'United Kingdom', 'Spain', 'Switzerland', weights=[8, 3, 2, 3, 1, 2])
      level: pick('beginner', 'intermediate', 'expert')
  rentals.csv:
    rows: 430
    columns:
      custId: key('customers.csv', 'custId', 0.92)
      gearId: key('gear.csv', 'gearId')
      startDate: dates('2024-12-14', '2025-04-13')
      days: ints(1, 8)
      insured: chance(0.4)
      damaged: chance(0.06)
conversations:
- - ask: Combien de luges a-t-on en stock ?
    sql: SELECT COUNT(*) FROM gear WHERE kind = 'sledge'
  - ask: et de casques enfant ?
    sql: SELECT COUNT(*) FROM gear WHERE kind = 'helmet' AND size = 'child'
- - ask: Combien nous ont rapporté les raquettes ?
    sql: SELECT SUM(r.days * g.dailyRate) FROM rentals r JOIN gear g ON g.gearId = r.gearId WHERE g.kind = 'snowshoes'
- - ask: Les Belges louent pour combien de jours en moyenne ?
    sql: SELECT AVG(r.days) FROM rentals r JOIN customers c ON c.custId = r.custId WHERE c.country = 'Belgium'
- - ask: Hors France, de quel pays viennent le plus de clients ?
    sql: SELECT country FROM customers WHERE country <> 'France' GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Qui a abîmé du matériel sans être assuré ?
    sql: SELECT name FROM customers WHERE custId IN (SELECT custId FROM rentals WHERE damaged AND NOT insured)
  - ask: mets ça dans un csv stp
    python: answer.to_csv('casse_sans_assurance.csv', index=False)
- - ask: références du matos jamais sorti
    sql: SELECT gearId FROM gear WHERE gearId NOT IN (SELECT gearId FROM rentals)
- - ask: Combien de débutants ont loué des skis mais jamais de casque ?
    sql: SELECT COUNT(*) FROM customers WHERE level = 'beginner' AND custId IN (SELECT r.custId FROM rentals r JOIN gear g ON g.gearId = r.gearId WHERE g.kind = 'skis') AND custId NOT IN (SELECT r.custId FROM rentals r JOIN gear g ON g.gearId = r.gearId WHERE g.kind = 'helmet')
- - ask: Y a-t-il eu des départs de location le jour de Noël ?
    sql: SELECT COUNT(*) > 0 FROM rentals WHERE startDate = '2024-12-25'
- - ask: Recettes mois par mois
    sql: SELECT strftime(r.startDate, '%Y-%m') AS mois, SUM(r.days * g.dailyRate) AS recettes FROM rentals r JOIN gear g ON g.gearId = r.gearId GROUP BY mois ORDER BY mois
  - ask: en bâtons
    python: answer.plot.bar(x='mois', y='recettes', legend=False, title='Recettes par mois', xlabel='Mois', ylabel='Recettes')
- - ask: Quel client allemand a le plus dépensé ?
    sql: SELECT c.name FROM customers c JOIN rentals r ON r.custId = c.custId JOIN gear g ON g.gearId = r.gearId WHERE c.country = 'Germany' GROUP BY c.custId, c.name ORDER BY SUM(r.days * g.dailyRate) DESC LIMIT 1
- - ask: Les débutants cassent-ils plus que les autres ? C'est significatif ?
    python: print(compare_groups(rentals.merge(customers, on='custId'), 'damaged', 'level'))
    say: Non. Le matériel revient abîmé dans 6,54 % des locations des débutants, contre 6,45 % chez les experts et 5,43 % chez les intermédiaires. L'écart n'est pas significatif (p = 0,93).
- - ask: Combien ont coûté les réparations ?
    say: Les fichiers signalent le matériel abîmé, mais pas le coût des réparations.
- - ask: Tarif journalier le plus bas pour des chaussures adulte
    sql: SELECT MIN(dailyRate) FROM gear WHERE kind = 'boots' AND size = 'adult'
- - ask: on a combien de clients suisses
    slip: SELECT COUNT(*) FROM customers WHERE pays = 'Switzerland'
    sql: SELECT COUNT(*) FROM customers WHERE country = 'Switzerland'
- - ask: Quel pourcentage des locations d'au moins une semaine est assuré ?
    sql: SELECT 100 * AVG(insured::INT) FROM rentals WHERE days >= 7
- - ask: Tous nos skis datent-ils de 2020 ou après ?
    sql: SELECT bool_and(boughtYear >= 2020) FROM gear WHERE kind = 'skis'
- - ask: Qui est passé au moins 11 fois ?
    sql: SELECT c.name FROM customers c JOIN rentals r ON r.custId = c.custId GROUP BY c.custId, c.name HAVING COUNT(*) >= 11
