files:
  listings.parquet:
    rows: 310
    columns:
      listing_id: serial(9001)
      objet: pick('armoire', 'fauteuil', 'miroir', 'commode', 'table basse', 'horloge')
      material: pick('oak', 'walnut', 'pine', 'brass', 'wicker')
      condition: pick('like new', 'good', 'worn', 'needs repair')
      vendeur: pick('Aurélie', 'Benoît', 'Jérôme', 'Maïté')
      listed_on: dates('2025-02-01', '2025-10-15')
      asking_price: skewed(df.condition.map({'like new':240, 'good':170, 'worn':110, 'needs repair':60}), 0)
      sold_price: (df.asking_price * pick(1, 0.9, 0.8, 0.7)).round().where(chance(0.65))
      views: skewed(140, 0)
conversations:
- - ask: Il reste combien d'objets invendus ?
    sql: SELECT COUNT(*) FROM df WHERE sold_price IS NULL
  - ask: pour quelle valeur affichée ?
    sql: SELECT SUM(asking_price) FROM df WHERE sold_price IS NULL
- - ask: Prix demandé moyen d'une armoire en chêne
    sql: SELECT AVG(asking_price) FROM df WHERE objet = 'armoire' AND material = 'oak'
  - ask: et en noyer
    sql: SELECT AVG(asking_price) FROM df WHERE objet = 'armoire' AND material = 'walnut'
- - ask: c'est qui qui a encaissé le plus
    sql: SELECT vendeur FROM df GROUP BY vendeur ORDER BY SUM(sold_price) DESC LIMIT 1
- - ask: De combien de pour cent baisse-t-on le prix en moyenne quand on vend ?
    sql: SELECT 100 * AVG(1 - sold_price / asking_price) FROM df
- - ask: Est-ce qu'il nous reste un fauteuil en osier ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE objet = 'fauteuil' AND material = 'wicker' AND sold_price IS NULL
- - ask: Les numéros des annonces d'horloges à réparer
    sql: SELECT listing_id FROM df WHERE objet = 'horloge' AND condition = 'needs repair'
- - ask: En quelle matière est l'article le plus consulté ?
    sql: SELECT material FROM df ORDER BY views DESC LIMIT 1
- - ask: Combien de jours faut-il pour vendre un miroir ?
    say: Je ne peux pas le calculer, car le fichier donne la date de mise en ligne mais pas celle de la vente.
- - ask: Combien de miroirs sont partis sans négociation, au prix affiché ?
    sql: SELECT COUNT(*) FROM df WHERE objet = 'miroir' AND sold_price = asking_price
- - ask: Taux de vente en % selon l'état
    sql: SELECT condition, 100 * COUNT(sold_price) / COUNT(*) AS taux_de_vente FROM df GROUP BY condition ORDER BY taux_de_vente DESC
- - ask: L'état joue-t-il réellement sur le prix demandé ?
    python: print(compare_groups(df, 'asking_price', 'condition'))
    say: Oui, nettement. Un objet comme neuf est proposé à 237,10 en moyenne, contre 144,78 s'il est usé et 72,70 s'il est à réparer. L'écart est bien trop grand pour être dû au hasard.
- - ask: nuage de points vues / prix demandé
    python: df.plot.scatter(x='asking_price', y='views', title='Vues selon le prix demandé', xlabel='Prix demandé', ylabel='Vues')
  - ask: passe l'axe des prix en log
    python: df.plot.scatter(x='asking_price', y='views', logx=True, title='Vues selon le prix demandé', xlabel='Prix demandé', ylabel='Vues')
- - ask: Baisse de 15 % le prix de tout ce qui n'est pas encore vendu
    python: df['asking_price'] = df['asking_price'].where(df['sold_price'].notna(), df['asking_price'] * 0.85)
    say: Le prix demandé des objets invendus a baissé de 15 %.
- - ask: Benoît a-t-il déjà vendu quelque chose au-dessus du prix demandé ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE vendeur = 'Benoît' AND sold_price > asking_price
- - ask: Nos trois plus belles ventes, juste les montants
    sql: SELECT sold_price FROM df ORDER BY sold_price DESC LIMIT 3
- - ask: Combien d'annonces en laiton publiées avant le 1er mai ?
    sql: SELECT COUNT(*) FROM df WHERE material = 'brass' AND listed_on < '2025-05-01'
  - ask: nickel, bonne soirée
    say: Bonne soirée à vous aussi !
