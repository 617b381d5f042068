files:
  club.xlsx/Adhérents:
    rows: 190
    columns:
      licence: serial(52001)
      nom: fake('name', 'fr_FR')
      section: pick('Loisir', 'Compétition', 'Jeunes', weights=[5, 2, 3])
      parrainé: chance(0.35, 'oui', 'non')
  club.xlsx/Cotisations:
    then: |
      rows = []
      for a in tables['club.xlsx/Adhérents'].itertuples():
          debut = rng.choice([2022, 2023, 2024, 2025], p=[.42, .2, .22, .16])
          for saison in range(debut, min(2026, debut + rng.geometric(.15 if a.parrainé == 'oui' else .42))):
              tarif = {'Loisir': 290, 'Compétition': 380, 'Jeunes': 190}[a.section] + 10 * (saison - 2022)
              remise = rng.choice([0, 30, 50], p=[.75, .15, .1])
              part = rng.choice([1, .5, 0], p=[.82, .1, .08]) if saison == 2025 else 1
              rows.append((saison, a.licence, tarif, remise, (tarif - remise) * part))
      df = pd.DataFrame(rows, columns=['saison', 'licence', 'tarif', 'remise', 'versé']).sort_values(['saison', 'licence'])
  club.xlsx/Dépenses:
    rows: 220
    columns:
      date: dates('2024-01-01', '2025-12-31')
      poste: untidy(pick('Entretien bateaux', 'Déplacements', 'Carburant', 'Assurance', 'Buvette', weights=[4, 4, 4, 1, 3]), 0.06)
      montant: (df.poste.str.strip().str.capitalize().map({'Entretien bateaux':310, 'Déplacements':240, 'Carburant':85, 'Assurance':520, 'Buvette':70}) * reals(0.6, 1.4) * np.where(df.poste.str.lower().str.startswith('dépl') & (df.date >= '2025'), 2.1, 1)).round(2)
      justificatif: chance(0.92, 'oui', 'non')
    then: df.loc[[0, n - 1], 'date'] = pd.to_datetime(['2024-01-01', '2025-12-31'])
conversations:
- - ask: Alors, comment se porte le club ?
    python: print(sql('SELECT saison, COUNT(*) AS inscrits, SUM(tarif - remise) AS attendu, SUM(versé) AS encaissé FROM cotisations GROUP BY saison ORDER BY saison'))
    say: Après avoir grandi de 81 à 111 inscrits, le club recule un peu, à 104 en 2025. Surtout, seuls 25 335 € sont encaissés sur les 30 660 € attendus cette saison.
  - ask: On garde combien de monde d'une année sur l'autre ?
    sql: SELECT a.saison, ROUND(100 * COUNT(b.licence) / COUNT(*), 1) AS revenus_pct FROM cotisations a LEFT JOIN cotisations b ON b.licence = a.licence AND b.saison = a.saison + 1 WHERE a.saison < (SELECT MAX(saison) FROM cotisations) GROUP BY a.saison ORDER BY a.saison
  - ask: Ceux qui arrivent par un copain restent plus ?
    python: |
      parcours = sql("""
          SELECT a.parrainé, COUNT(*) > 1 AS revenu FROM cotisations c JOIN adhérents a ON a.licence = c.licence
          GROUP BY a.licence, a.parrainé HAVING MIN(c.saison) < (SELECT MAX(saison) FROM cotisations)""")
      print(compare_groups(parcours, 'revenu', 'parrainé'))
    say: Oui. 87,7 % des parrainés ont repris une licence, contre 56,6 % des autres, un écart qui ne doit sans doute rien au hasard.
  - ask: Un graphique des effectifs pour l'AG, par groupe
    python: |
      inscrits = cotisations.merge(adhérents, on='licence')
      effectifs = pd.crosstab(inscrits['saison'], inscrits['section'])
      effectifs.plot.bar(rot=0, title='Effectifs par section', xlabel='Saison', ylabel='Adhérents')
  - ask: Empilé, avec le total au-dessus
    python: |
      ax = effectifs.plot.bar(stacked=True, rot=0, title='Effectifs par section', xlabel='Saison', ylabel='Adhérents')
      ax.bar_label(ax.containers[-1], labels=effectifs.sum(axis=1))
  - ask: La mairie demande la part de femmes
    say: Le fichier n'indique pas le sexe des adhérents, je ne peux donc pas calculer cette part.
- - ask: il reste combien à rentrer
    sql: SELECT SUM(tarif - remise - versé) FROM cotisations
  - ask: qui ça
    sql: SELECT a.nom, SUM(c.tarif - c.remise - c.versé) AS reste FROM cotisations c JOIN adhérents a ON a.licence = c.licence GROUP BY a.licence, a.nom HAVING reste > 0 ORDER BY reste DESC
  - ask: seulement ceux qui ont rien donné du tout
    sql: SELECT a.nom, c.tarif - c.remise AS reste FROM cotisations c JOIN adhérents a ON a.licence = c.licence WHERE c.versé = 0 ORDER BY reste DESC
  - ask: mets moi ça dans un excel
    python: save_workbook('relances.xlsx', answer)
  - ask: et un petit mot de relance, gentil
    say: Bonjour, sauf erreur de notre part, votre cotisation de cette saison n'a pas encore été réglée. Pourriez-vous vous en occuper prochainement ? Merci, et à bientôt sur l'eau !
- - ask: Les rubriques des frais sont saisies n'importe comment, tu peux harmoniser ?
    python: dépenses['poste'] = unify_spellings(dépenses['poste'])
    say: C'est fait, chaque poste n'a plus qu'une seule orthographe.
  - ask: Pourquoi on a autant dépensé cette année ?
    python: print(explain_change(dépenses, 'montant', 'date', 2025, by='poste'))
    say: À cause des déplacements, passés de 5 256 € à 15 780 €. Ils expliquent 93,7 % de la hausse, qui est de 11 234 € au total.
  - ask: Les cinq plus grosses factures là-dedans ?
    sql: SELECT date, montant FROM dépenses WHERE poste = 'Déplacements' AND year(date) = 2025 ORDER BY montant DESC LIMIT 5
  - ask: C'était pour quelles régates ?
    say: Les dépenses n'ont qu'une date, un poste et un montant, sans nom de régate. Ces dates devraient permettre de les retrouver dans votre calendrier.
  - ask: Le vérificateur va râler pour quoi ? Il me faut ce qui n'a pas de ticket en 2025.
    sql: SELECT date, poste, montant FROM dépenses WHERE justificatif = 'non' AND year(date) = 2025 ORDER BY date
  - ask: Enregistre ça avec les frais corrigés, deux onglets.
    python: >-
      save_workbook('depenses.xlsx', {'Sans justificatif': answer, 'Dépenses': dépenses})
- - ask: Est-ce que les adhésions couvrent nos frais en 2025 ?
    python: |
      print(sql("""
          SELECT encaissé, dépensé, encaissé - dépensé AS solde
          FROM (SELECT SUM(versé) AS encaissé FROM cotisations WHERE saison = 2025), (SELECT ROUND(SUM(montant)) AS dépensé FROM dépenses WHERE year(date) = 2025)"""))
    say: Non. Les cotisations encaissées font 25 335 € pour 31 393 € de dépenses, il manque donc 6 058 €.
  - ask: Ça nous coûte combien par tête ?
    sql: SELECT SUM(montant) / (SELECT COUNT(*) FROM cotisations WHERE saison = 2025) FROM dépenses WHERE year(date) = 2025
  - ask: Si on monte de 15 € sauf pour les gamins, ça rapporte quoi ?
    sql: |
      -- Assuming the same members as in 2025
      SELECT 15 * COUNT(*) FROM cotisations c JOIN adhérents a ON a.licence = c.licence WHERE c.saison = 2025 AND a.section <> 'Jeunes'
  - ask: plutôt 25
    sql: SELECT 25 * COUNT(*) FROM cotisations c JOIN adhérents a ON a.licence = c.licence WHERE c.saison = 2025 AND a.section <> 'Jeunes'
  - ask: Et les subventions, on a touché combien ?
    say: >-
      Le classeur ne contient pas les subventions : les seules recettes sont les cotisations.
  - ask: Je prévois quoi en frais pour le prochain trimestre ?
    python: print(forecast(dépenses, 'date', 'montant', 1, every='quarter'))
    say: >-
      Environ 7 563 € pour le premier trimestre 2026. C'est très incertain : cela pourrait monter jusqu'à 16 449 €.
- - ask: combien de petits nouveaux cette saison
    sql: SELECT COUNT(*) FROM (SELECT licence FROM cotisations GROUP BY licence HAVING MIN(saison) = (SELECT MAX(saison) FROM cotisations))
  - ask: et de départs
    sql: SELECT COUNT(*) FROM cotisations WHERE saison = 2024 AND licence NOT IN (SELECT licence FROM cotisations WHERE saison = 2025)
  - ask: les ristournes ça fait combien par an
    sql: SELECT saison, SUM(remise) AS remises FROM cotisations GROUP BY saison ORDER BY saison
  - ask: et en 2019 ?
    say: Les cotisations commencent à la saison 2022, je n'ai rien pour 2019.
  - ask: ok merci bcp
    say: Avec plaisir !
