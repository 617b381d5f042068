files:
  bird_counts.csv:
    rows: 640
    columns:
      obs_date: dates('2023-01-05', '2025-12-10')
      species: pick('Robin', 'Blackbird', 'Swallow', 'Kingfisher', 'Grey heron', 'Barn owl', 'Magpie', weights=[6, 7, 5, 1, 3, 0.5, 5])
      habitat: pick('marsh', 'forest', 'meadow', 'garden')
      individuals: skewed(2 + 9 * (df.species == 'Swallow'), 0).clip(lower=1)
      observer: pick('Hélène', 'François', 'Maëlle', 'Loïc', 'Djamila')
      detection: pick('seen', 'heard')
      sky: pick('clear', 'overcast', 'rain', 'fog')
      temp_f: normal(54 - 16 * np.cos(df.obs_date.dt.dayofyear / 58.1), 6, 0)
conversations:
- - ask: Combien d'hirondelles a-t-on comptées en tout ?
    sql: SELECT SUM(individuals) FROM df WHERE species = 'Swallow'
  - ask: par année
    sql: SELECT year(obs_date) AS année, SUM(individuals) AS hirondelles FROM df WHERE species = 'Swallow' GROUP BY année ORDER BY année
  - ask: pareil pour les merles
    sql: SELECT year(obs_date) AS année, SUM(individuals) AS merles FROM df WHERE species = 'Blackbird' GROUP BY année ORDER BY année
- - ask: Qui a déjà vu un martin-pêcheur, pas seulement entendu ?
    sql: SELECT DISTINCT observer FROM df WHERE species = 'Kingfisher' AND detection = 'seen'
- - ask: Dans quel milieu croise-t-on le plus souvent le rouge-gorge ?
    sql: SELECT habitat FROM df WHERE species = 'Robin' GROUP BY habitat ORDER BY COUNT(*) DESC LIMIT 1
- - ask: dernière observation de chouette effraie
    sql: SELECT MAX(obs_date) FROM df WHERE species = 'Barn owl'
- - ask: Quelle est la température la plus basse relevée, en Celsius ?
    sql: SELECT (MIN(temp_f) - 32) * 5 / 9 FROM df
- - ask: A-t-on noté un héron dans le marais par temps de brouillard ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE species = 'Grey heron' AND habitat = 'marsh' AND sky = 'fog'
- - ask: Quelle espèce revient le moins souvent dans les relevés ?
    sql: SELECT species FROM df GROUP BY species ORDER BY COUNT(*) LIMIT 1
- - ask: Quelle part des relevés s'est faite sous la pluie ?
    sql: SELECT AVG((sky = 'rain')::INT) FROM df
- - ask: combien de releves pour loic en foret
    sql: SELECT COUNT(*) FROM df WHERE observer = 'Loïc' AND habitat = 'forest'
- - ask: Combien de pies étaient des mâles ?
    say: Les relevés ne précisent pas le sexe des oiseaux, seulement leur espèce et leur nombre.
- - ask: Quel est le plus gros groupe de pies observé ?
    sql: SELECT MAX(individuals) FROM df WHERE species = 'Magpie'
- - ask: Qui a relevé toutes les espèces du fichier ?
    sql: SELECT observer FROM df GROUP BY observer HAVING COUNT(DISTINCT species) = (SELECT COUNT(DISTINCT species) FROM df)
- - ask: Une carte de chaleur espèces × milieux, c'est possible ?
    python: |
      import seaborn as sns
      totaux = df.pivot_table(index='species', columns='habitat', values='individuals', aggfunc='sum', fill_value=0)
      sns.heatmap(totaux, annot=True, fmt='g').set(title='Oiseaux comptés par espèce et par milieu', xlabel='Milieu', ylabel='Espèce')
- - ask: Remplace les Fahrenheit par des degrés Celsius dans le tableau
    python: df['temp_c'] = ((df.pop('temp_f') - 32) * 5 / 9).round(1)
    say: La colonne temp_f est remplacée par temp_c, en degrés Celsius.
  - ask: moyenne en juillet ?
    sql: SELECT AVG(temp_c) FROM df WHERE month(obs_date) = 7
- - ask: Des cigognes dans les relevés ?
    sql: SELECT COUNT(*) > 0 FROM df WHERE species ILIKE '%stork%'
- - ask: Affiche les 5 premières lignes
    python: answer = df.head(5)
- - ask: Tu parles français ?
    say: Oui, posez vos questions en français, même si le tableau est en anglais.
