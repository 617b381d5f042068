files:
  vendanges.csv:
    rows: 150
    columns:
      Millésime: np.repeat(np.arange(2016, 2026), 15)
      Parcelle: np.tile(['Les Grèves', 'Clos Saint-Éloi', 'La Côte', 'Champ Perdrix', 'Les Pierrées', 'Bel-Air', 'Le Chêne', 'Pré Rond', 'La Combe', 'Les Mûriers', 'Montplaisir', 'Sous la Tour', 'Les Ormes', 'Vieux Puits', 'La Garenne'], 10)
      Cépage: np.tile(['Chenin', 'Cabernet franc', 'Gamay', 'Chenin', 'Sauvignon'], 30)
      Surf. (ha): np.tile(reals(0.4, 3.8).values[:15], 10)
      Récolte (hl): (df['Surf. (ha)'] * normal(48 - 20 * (df['Millésime'] == 2021), 6)).round(1)
      Degré: normal(12.2 + 0.12 * (df['Millésime'] - 2016), 0.5, 2)
      Cueillette: pick('manuelle', 'mécanique')
      Aléa: pick('grêle', 'mildiou', 'sécheresse').mask(chance(0.8)).mask(df['Millésime'] == 2021, 'gel')
conversations:
- - ask: Quelle a été l'année la plus maigre en volume ?
    sql: SELECT Millésime FROM df GROUP BY Millésime ORDER BY SUM("Récolte (hl)") LIMIT 1
  - ask: Qu'est-ce qui a touché les vignes cette année-là ?
    sql: SELECT DISTINCT Aléa FROM df WHERE Millésime = 2021
- - ask: Rendement à l'hectare par cépage
    sql: SELECT Cépage, SUM("Récolte (hl)") / SUM("Surf. (ha)") AS hl_par_ha FROM df GROUP BY Cépage ORDER BY hl_par_ha DESC
- - ask: Combien de litres de gamay en 2024 ?
    sql: SELECT SUM("Récolte (hl)") * 100 FROM df WHERE Cépage = 'Gamay' AND Millésime = 2024
  - ask: ça fait combien de bouteilles de 75 cl
    sql: SELECT FLOOR(SUM("Récolte (hl)") * 100 / 0.75) FROM df WHERE Cépage = 'Gamay' AND Millésime = 2024
- - ask: Quelle est la superficie du domaine en 2025 ?
    sql: SELECT SUM("Surf. (ha)") FROM df WHERE Millésime = 2025
- - ask: Les parcelles qui n'ont jamais pris la grêle
    sql: SELECT Parcelle FROM df EXCEPT SELECT Parcelle FROM df WHERE Aléa = 'grêle'
- - ask: A-t-on déjà dépassé 15 degrés ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Degré > 15
- - ask: Le taux d'alcool augmente-t-il vraiment avec les années ?
    python: print(regress(df, 'Degré', ['Millésime']))
    say: Oui. Il gagne environ 0,13 degré par an, et il est très peu probable que ce soit un hasard. Le millésime explique environ 31 % des écarts.
  - ask: montre-moi la courbe
    python: df.groupby('Millésime')['Degré'].mean().plot(marker='o', title='Degré moyen par millésime', xlabel='Millésime', ylabel='Degré')
- - ask: Combien de vendangeurs a-t-on embauchés en 2023 ?
    say: Le tableau ne contient pas les effectifs. Il indique seulement si la cueillette a été manuelle ou mécanique.
- - ask: Combien de parcelles ont été vendangées à la main en 2023 ?
    sql: SELECT COUNT(*) FROM df WHERE Cueillette = 'manuelle' AND Millésime = 2023
- - ask: évolution en % du volume entre 2024 et 2025
    sql: SELECT 100 * (SUM("Récolte (hl)") FILTER (Millésime = 2025) / SUM("Récolte (hl)") FILTER (Millésime = 2024) - 1) FROM df
- - ask: Quel raisin pousse à la Combe ?
    sql: SELECT DISTINCT Cépage FROM df WHERE Parcelle = 'La Combe'
- - ask: Donne-moi les 3 parcelles les plus productives à l'hectare sur toute la période.
    sql: SELECT Parcelle FROM df GROUP BY Parcelle ORDER BY SUM("Récolte (hl)") / SUM("Surf. (ha)") DESC LIMIT 3
- - ask: Ajoute une colonne rendement en hl/ha
    python: df['Rendement (hl/ha)'] = df['Récolte (hl)'] / df['Surf. (ha)']
    say: J'ai ajouté la colonne Rendement (hl/ha), soit la récolte divisée par la surface.
  - ask: enregistre le tout en csv
    python: df.to_csv('vendanges_rendement.csv', index=False)
- - ask: Le chenin titre plus que le sauvignon en moyenne ?
    sql: SELECT AVG(Degré) FILTER (Cépage = 'Chenin') > AVG(Degré) FILTER (Cépage = 'Sauvignon') FROM df
- - ask: J'assemble 30 hl à 12,5° et 18 hl à 14°. Quel degré j'obtiens ?
    python: answer = (30 * 12.5 + 18 * 14) / (30 + 18)
- - ask: Sur combien de millésimes a-t-on eu du mildiou ?
    sql: SELECT COUNT(DISTINCT Millésime) FROM df WHERE Aléa = 'mildiou'
