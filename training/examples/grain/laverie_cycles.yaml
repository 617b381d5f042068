files:
  laverie.csv:
    rows: 900
    columns:
      jour: dates('2025-01-01', '2025-12-31')
      quartier: pick('Gare', 'Port', 'Université', 'Centre')
      service: pick('lavage', 'séchage', 'repassage')
      nb_cycles: ints(1, 5)
      montant: (df.nb_cycles * reals(3, 7)).round(1)
conversations:
- - ask: Quel quartier rapporte le plus ?
    sql: SELECT quartier FROM df GROUP BY quartier ORDER BY SUM(montant) DESC LIMIT 1
- - ask: Dans quel quartier a eu lieu le plus gros paiement ?
    sql: SELECT quartier FROM df ORDER BY montant DESC LIMIT 1
- - ask: Quel est notre plus mauvais mois ?
    sql: SELECT strftime(jour, '%Y-%m') AS month FROM df GROUP BY month ORDER BY SUM(montant) LIMIT 1
- - ask: combien de cycles de séchage à la gare
    sql: SELECT SUM(nb_cycles) FROM df WHERE service = 'séchage' AND quartier = 'Gare'
- - ask: Recette moyenne par jour ?
    sql: SELECT AVG(total) FROM (SELECT SUM(montant) AS total FROM df GROUP BY jour)
- - ask: Which weekday has the most wash cycles?
    sql: SELECT dayname(jour) AS weekday FROM df WHERE service = 'lavage' GROUP BY weekday ORDER BY SUM(nb_cycles) DESC LIMIT 1
- - ask: How much has ironing brought in?
    sql: SELECT SUM(montant) FROM df WHERE service = 'repassage'
- - ask: How many times did someone pay for ironing?
    sql: SELECT COUNT(*) FROM df WHERE service = 'repassage'
- - ask: best week at the university for takings
    sql: SELECT date_trunc('week', jour) AS week FROM df WHERE quartier = 'Université' GROUP BY week ORDER BY SUM(montant) DESC LIMIT 1
- - ask: Which neighbourhood earned least in the second quarter?
    sql: SELECT quartier FROM df WHERE quarter(jour) = 2 GROUP BY quartier ORDER BY SUM(montant) LIMIT 1
- - ask: What does a customer pay per visit, on average?
    sql: SELECT AVG(montant) FROM df
- - ask: Wo wird am meisten mit Trocknen verdient?
    sql: SELECT quartier FROM df WHERE service = 'séchage' GROUP BY quartier ORDER BY SUM(montant) DESC LIMIT 1
- - ask: La recette de chaque trimestre
    slip: WITH t AS (SELECT jour, SUM(montant) AS m FROM df) SELECT quarter(jour), m FROM t
    sql: SELECT quarter(jour) AS quarter, SUM(montant) AS recette FROM df GROUP BY quarter ORDER BY quarter
- - ask: Which service earns the most at the port?
    slip: SELECT service FROM df d JOIN (SELECT service, SUM(montant) AS m FROM df GROUP BY service) t ON d.montant = t.m WHERE quartier = 'Port'
    sql: SELECT service FROM df WHERE quartier = 'Port' GROUP BY service ORDER BY SUM(montant) DESC LIMIT 1
