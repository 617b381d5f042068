files:
  mandats.csv:
    rows: 520
    columns:
      N° mandat: serial(1)
      Date d'émission: dates('2024-01-04', '2025-12-18')
      Service: pick('Voirie', 'Écoles', 'Culture', 'Espaces verts', 'Sports')
      Section: pick('Fonctionnement', 'Investissement', weights=[5, 1])
      Fournisseur: untidy(pick('Bâti-Ouest', 'Énergie du Léon', 'Papeterie Kervella', 'Jardins & Cie', 'Transports Le Goff'), 0.08)
      Montant TTC: skewed(900 + 9000 * (df.Section == 'Investissement') + 14000 * ((df.Service == 'Voirie') & (df["Date d'émission"].dt.to_period('Q') == '2025Q3')))
      Délai paiement (j): ints(6, 44)
conversations:
- - ask: Pourriez-vous m'indiquer le total des dépenses pour l'exercice 2025 ?
    sql: SELECT SUM("Montant TTC") FROM df WHERE year("Date d'émission") = 2025
  - ask: Ventilé par service, s'il vous plaît.
    sql: SELECT Service, SUM("Montant TTC") AS total FROM df WHERE year("Date d'émission") = 2025 GROUP BY Service ORDER BY total DESC
- - ask: Pourquoi les dépenses explosent au 3e trimestre 2025 ?
    python: print(explain_change(df, 'Montant TTC', "Date d'émission", '2025Q3', 'Service'))
    say: La hausse vient de la Voirie, dont les dépenses passent de 26 451 € à 194 287 € en un trimestre. C'est plus que la hausse totale de 113 738 € (41,3 %), car les Sports, les Espaces verts et les Écoles ont dépensé moins.
- - ask: Combien de factures ont été payées à plus de 30 jours ?
    sql: SELECT COUNT(*) FROM df WHERE "Délai paiement (j)" > 30
  - ask: en pourcentage ?
    sql: SELECT 100 * AVG(("Délai paiement (j)" > 30)::INT) FROM df
- - ask: Harmonise les noms des fournisseurs
    python: df['Fournisseur'] = unify_spellings(df['Fournisseur'])
    say: Chaque fournisseur n'a plus qu'une seule orthographe.
  - ask: Lequel a touché le plus ?
    sql: SELECT Fournisseur FROM df GROUP BY Fournisseur ORDER BY SUM("Montant TTC") DESC LIMIT 1
- - ask: Quelle est la dépense par habitant ?
    say: La population de la commune ne figure pas dans le fichier. Donnez-moi le nombre d'habitants et je ferai le calcul.
  - ask: On est 4 850. Pour 2024.
    sql: SELECT SUM("Montant TTC") / 4850 FROM df WHERE year("Date d'émission") = 2024
- - ask: numéro du plus gros mandat
    sql: SELECT "N° mandat" FROM df ORDER BY "Montant TTC" DESC LIMIT 1
- - ask: A-t-on plus investi dans les écoles que dans le sport ?
    sql: SELECT SUM("Montant TTC") FILTER (Service = 'Écoles') > SUM("Montant TTC") FILTER (Service = 'Sports') FROM df WHERE Section = 'Investissement'
- - ask: Quel service règle ses factures le plus vite ?
    sql: SELECT Service FROM df GROUP BY Service ORDER BY AVG("Délai paiement (j)") LIMIT 1
- - ask: Je voudrais voir les mandats de plus de 30 000 €
    sql: SELECT * FROM df WHERE "Montant TTC" > 30000
- - ask: Graphique comparant 2024 et 2025 pour chaque service
    python: df.pivot_table(index='Service', columns=df["Date d'émission"].dt.year.rename('Année'), values='Montant TTC', aggfunc='sum').plot.bar(title='Dépenses par service et par année', xlabel='Service', ylabel='Montant TTC')
- - ask: montant médian en fonctionnement
    sql: SELECT MEDIAN("Montant TTC") FROM df WHERE Section = 'Fonctionnement'
- - ask: Y a-t-il des montants négatifs ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Montant TTC" < 0
- - ask: Quels mandats de la culture ont attendu plus de 60 jours ?
    sql: SELECT "N° mandat" FROM df WHERE Service = 'Culture' AND "Délai paiement (j)" > 60
    say: Aucun mandat de la culture n'a attendu plus de 60 jours.
- - ask: Des travaux à 84 000 € sont subventionnés à 35 % par la région et à 20 % par le département. Que reste-t-il à notre charge ?
    python: |
      subventions = 84000 * (35 + 20) / 100
      answer = 84000 - subventions
- - ask: Combien a-t-on versé à Kervella ?
    sql: SELECT SUM("Montant TTC") FROM df WHERE Fournisseur ILIKE '%Kervella%'
