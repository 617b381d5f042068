files:
  fromages.csv:
    columns:
      réf: serial(1, 'FR{:02}')
      libellé: [Comté, Époisses, Crottin de Chavignol, Roquefort, Reblochon, Ossau-Iraty, Valençay, Brie de Meaux, Morbier, Pélardon, Mont d'Or, Brocciu]
      lait: [vache, vache, chèvre, brebis, vache, brebis, chèvre, vache, vache, chèvre, vache, brebis]
      affinage_sem: [72, 5, 3, 14, 4, 20, 2, 7, 9, 2, 3, 1]
      prix_kg_HT: [24.5, 31, 38, 29.9, 19.8, 27.4, 36, 21.5, 16.9, 41, 26, 18.2]
  clients.csv:
    columns:
      n_client: serial(1)
      enseigne: [Chez Léon, La Table d'Hélène, Épicerie du Marché, Hôtel Bellevue, Le Petit Zinc, Au Bon Goût, Brasserie des Quais, Maison Lefèvre, Hôtel du Château, Le Panier Garni]
      type: [restaurant, restaurant, épicerie, hôtel, restaurant, épicerie, restaurant, épicerie, hôtel, épicerie]
      ville: [Besançon, Dijon, Dole, Besançon, Mâcon, Dijon, Dijon, Mâcon, Dole, Besançon]
  livraisons.csv:
    rows: 240
    columns:
      date_livr: dates('2025-01-06', '2025-12-19')
      n_client: key('clients.csv', 'n_client', 0.9)
      réf: key('fromages.csv', 'réf')
      poids_g: skewed(2400, 0)
      réglée: chance(0.9, 'oui', 'non')
conversations:
- - ask: Quel fromage part le mieux, en poids ?
    sql: SELECT f.libellé FROM fromages f JOIN livraisons l ON l.réf = f.réf GROUP BY f.libellé ORDER BY SUM(l.poids_g) DESC LIMIT 1
  - ask: et parmi les chèvres ?
    sql: SELECT f.libellé FROM fromages f JOIN livraisons l ON l.réf = f.réf WHERE f.lait = 'chèvre' GROUP BY f.libellé ORDER BY SUM(l.poids_g) DESC LIMIT 1
- - ask: CA hors taxes de l'année
    sql: SELECT SUM(l.poids_g / 1000 * f.prix_kg_HT) FROM livraisons l JOIN fromages f ON f.réf = l.réf
  - ask: avec la TVA à 5,5 % ça donne quoi
    sql: SELECT SUM(l.poids_g / 1000 * f.prix_kg_HT) * (1 + 5.5 / 100) FROM livraisons l JOIN fromages f ON f.réf = l.réf
- - ask: Quels fromages n'ont jamais été livrés ?
    sql: SELECT libellé FROM fromages WHERE réf NOT IN (SELECT réf FROM livraisons)
- - ask: Combien de kilos a-t-on livrés à La Table d'Hélène ?
    sql: SELECT SUM(l.poids_g) / 1000 FROM livraisons l JOIN clients c ON c.n_client = l.n_client WHERE c.enseigne = 'La Table d''Hélène'
- - ask: Qui nous doit le plus d'argent ?
    sql: SELECT c.enseigne FROM clients c JOIN livraisons l ON l.n_client = c.n_client JOIN fromages f ON f.réf = l.réf WHERE l.réglée = 'non' GROUP BY c.enseigne ORDER BY SUM(l.poids_g * f.prix_kg_HT) DESC LIMIT 1
- - ask: Est-ce que les hôtels ont tout payé ?
    sql: SELECT bool_and(l.réglée = 'oui') FROM livraisons l JOIN clients c ON c.n_client = l.n_client WHERE c.type = 'hôtel'
- - ask: nb de livraisons par ville
    sql: SELECT c.ville, COUNT(*) AS nb_livraisons FROM livraisons l JOIN clients c ON c.n_client = l.n_client GROUP BY c.ville ORDER BY nb_livraisons DESC
  - ask: fais-moi un camembert
    python: answer.set_index('ville')['nb_livraisons'].plot.pie(title='Livraisons par ville', ylabel='', autopct='%1.0f%%')
- - ask: Les clients qui ont pris à la fois du roquefort et du morbier
    sql: SELECT c.enseigne FROM clients c JOIN livraisons l ON l.n_client = c.n_client JOIN fromages f ON f.réf = l.réf WHERE f.libellé IN ('Roquefort', 'Morbier') GROUP BY c.enseigne HAVING COUNT(DISTINCT f.libellé) = 2
- - ask: Quelle marge fait-on sur le comté ?
    say: Les fichiers ne donnent que le prix de vente, sans prix d'achat, donc je ne peux pas calculer la marge.
- - ask: Ça fait combien HT, 250 grammes de comté ?
    sql: SELECT prix_kg_HT * 250 / 1000 FROM fromages WHERE libellé = 'Comté'
- - ask: combien de livraisons a besancon en aout
    sql: SELECT COUNT(*) FROM livraisons l JOIN clients c ON c.n_client = l.n_client WHERE c.ville = 'Besançon' AND month(l.date_livr) = 8
- - ask: Le plus affiné est-il au lait de vache ?
    sql: SELECT lait = 'vache' FROM fromages ORDER BY affinage_sem DESC LIMIT 1
- - ask: Quels établissements n'ont rien reçu en décembre ?
    sql: SELECT enseigne FROM clients WHERE n_client NOT IN (SELECT n_client FROM livraisons WHERE month(date_livr) = 12)
- - ask: Lesquels coûtent plus cher que la moyenne du catalogue ?
    sql: SELECT libellé FROM fromages WHERE prix_kg_HT > (SELECT AVG(prix_kg_HT) FROM fromages)
- - ask: Sors-moi les impayés dans un fichier Excel, avec le nom du client
    python: save_workbook('impayes.xlsx', livraisons[livraisons['réglée'] == 'non'].merge(clients[['n_client', 'enseigne']], on='n_client'))
  - ask: Parfait, merci bien
    say: Je vous en prie !
- - ask: Date de la dernière livraison de fromage de brebis ?
    sql: SELECT MAX(l.date_livr) FROM livraisons l JOIN fromages f ON f.réf = l.réf WHERE f.lait = 'brebis'
