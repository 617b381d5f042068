files:
  enfants.csv:
    rows: 34
    columns:
      ID_ENF: serial(1)
      PRENOM: [Léa, Noé, Chloé, Maël, Inès, Raphaël, Zoé, Gabin, Anaïs, Timéo, Lou, Sacha, Éden, Jade, Côme, Maëlys, Adam, Romy, Naïm, Alba, Élio, Rose, Isaac, Léonie, Malo, Nour, Basile, Agathe, Aaron, Iris, Marius, Thaïs, Soan, Célia]
      DT_NAISS: dates('2022-10-01', '2025-03-01')
      SECTION: pd.cut(df.ID_ENF, [0, 12, 24, 40], labels=['Grands', 'Moyens', 'Bébés']).astype(str)
      TARIF_H: reals(0.6, 3.9)
      PAI: chance(0.15, 'O', 'N')
  presences.csv:
    rows: 900
    columns:
      ID_ENF: key('enfants.csv', 'ID_ENF', 0.92)
      JOUR: pick(*pd.bdate_range('2025-09-01', '2025-11-28'))
      NB_H: ints(8, 21) / 2
      REPAS: chance(0.85, 'O', 'N')
      SIESTE_MIN: gaps(normal(100, 25, 0))
    then: df = df.drop_duplicates(['ID_ENF', 'JOUR']).sort_values('JOUR')
  reglement.pdf: |
    Règlement de la crèche Les Lucioles
    La crèche est ouverte du lundi au vendredi, de 7 h 30 à 18 h 30.
    Un enfant qui a plus de 38,5 °C de fièvre ne peut pas être accueilli.
    Les couches sont fournies, mais pas le lait infantile.
    Tout départ définitif demande un préavis de 2 mois.
meanings:
  enfants:
    PAI: O si l'enfant a un protocole pour une allergie
conversations:
- - ask: Faut-il apporter les couches ?
    say: 'Non, la crèche s''en charge. Le règlement précise : « Les couches sont fournies, mais pas le lait infantile. »'
- - ask: On déménage, quel est le préavis ?
    say: 'Il est de 2 mois : « Tout départ définitif demande un préavis de 2 mois. »'
- - ask: Qui est le plus jeune ?
    sql: SELECT PRENOM FROM enfants ORDER BY DT_NAISS DESC LIMIT 1
  - ask: et l'aîné ?
    sql: SELECT PRENOM FROM enfants ORDER BY DT_NAISS LIMIT 1
- - ask: Quels enfants sont allergiques ?
    sql: SELECT PRENOM FROM enfants WHERE PAI = 'O'
- - ask: Combien facturer aux parents de Chloé pour octobre ?
    sql: SELECT SUM(p.NB_H * e.TARIF_H) FROM presences p JOIN enfants e ON e.ID_ENF = p.ID_ENF WHERE e.PRENOM = 'Chloé' AND month(p.JOUR) = 10
  - ask: fais pareil pour chaque enfant
    sql: SELECT e.PRENOM, SUM(p.NB_H * e.TARIF_H) AS montant FROM presences p JOIN enfants e ON e.ID_ENF = p.ID_ENF WHERE month(p.JOUR) = 10 GROUP BY e.ID_ENF, e.PRENOM ORDER BY e.PRENOM
  - ask: en Excel
    python: save_workbook('factures_octobre.xlsx', answer)
- - ask: inscrits qui ne sont jamais venus
    sql: SELECT PRENOM FROM enfants WHERE ID_ENF NOT IN (SELECT ID_ENF FROM presences)
- - ask: Combien de déjeuners servis en novembre ?
    sql: SELECT COUNT(*) FROM presences WHERE REPAS = 'O' AND month(JOUR) = 11
- - ask: Les bébés dorment combien d'heures en moyenne ?
    sql: SELECT AVG(p.SIESTE_MIN) / 60 FROM presences p JOIN enfants e ON e.ID_ENF = p.ID_ENF WHERE e.SECTION = 'Bébés'
- - ask: Combien d'enfants au maximum a-t-on eus le même jour ?
    sql: SELECT COUNT(*) AS effectif FROM presences GROUP BY JOUR ORDER BY effectif DESC LIMIT 1
- - ask: Est-ce que Noé était là le 15 septembre ?
    sql: SELECT COUNT(*) > 0 FROM presences p JOIN enfants e ON e.ID_ENF = p.ID_ENF WHERE e.PRENOM = 'Noé' AND p.JOUR = '2025-09-15'
- - ask: Combien y a-t-il de filles ?
    say: Le sexe des enfants ne figure pas dans les fichiers, et les prénoms ne suffisent pas pour le déduire.
- - ask: Combien sont nés en 2024 ?
    sql: SELECT COUNT(*) FROM enfants WHERE year(DT_NAISS) = 2024
- - ask: Quelle section totalise le plus d'heures de garde ?
    sql: SELECT e.SECTION FROM enfants e JOIN presences p ON p.ID_ENF = e.ID_ENF GROUP BY e.SECTION ORDER BY SUM(p.NB_H) DESC LIMIT 1
- - ask: Trace la répartition des durées de sieste
    python: presences['SIESTE_MIN'].plot.hist(title='Répartition des durées de sieste', xlabel='Durée (minutes)', ylabel='Nombre de siestes')
- - ask: Léa passe chez les Moyens, tu peux corriger ?
    python: enfants.loc[enfants['PRENOM'] == 'Léa', 'SECTION'] = 'Moyens'
    say: C'est fait, Léa est maintenant dans la section des Moyens.
- - ask: Qui n'a jamais sauté un repas parmi ceux qui sont venus ?
    sql: SELECT e.PRENOM FROM enfants e JOIN presences p ON p.ID_ENF = e.ID_ENF GROUP BY e.ID_ENF, e.PRENOM HAVING bool_and(p.REPAS = 'O')
- - ask: Un enfant est-il déjà resté plus de 11 heures dans la journée ?
    sql: SELECT COUNT(*) > 0 FROM presences WHERE NB_H > 11
