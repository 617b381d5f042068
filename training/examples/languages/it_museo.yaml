files:
  objects.csv:
    rows: 130
    columns:
      inv_no: serial(1, 'INV-{:03}')
      type: pick('vase', 'coin', 'statue', 'helmet', 'necklace', 'oil lamp')
      material: np.where(df.type.isin(['vase', 'oil lamp']), 'clay', np.where(df.type == 'statue', pick('marble', 'bronze'), pick('bronze', 'silver', 'gold')))
      culture: pick('Etruscan', 'Roman', 'Greek', 'Egyptian')
      height_mm: skewed(df.type.map({'vase':320, 'coin':22, 'statue':800, 'helmet':250, 'necklace':60, 'oil lamp':50}), 0)
      insured_value: skewed(9000, 0)
      on_display: chance(0.6)
  borrowers.csv:
    columns:
      code: [B1, B2, B3, B4, B5, B6]
      institution: [Museo del Mare Antico, Galleria Valli, Haus der Antike, Riverside Museum, Fondazione Serra, Palais des Arts]
      city: [Naples, Florence, Munich, London, Turin, Paris]
  loans.csv:
    rows: 85
    columns:
      inv_no: key('objects.csv', 'inv_no', 0.5)
      borrower: key('borrowers.csv', 'code')
      sent: dates('2018-02-01', '2025-05-30')
      weeks: ints(4, 40)
conversations:
- - ask: Quante monete d'argento abbiamo?
    sql: SELECT COUNT(*) FROM objects WHERE type = 'coin' AND material = 'silver'
  - ask: quante di queste sono esposte
    sql: SELECT COUNT(*) FROM objects WHERE type = 'coin' AND material = 'silver' AND on_display
- - ask: Quanto è alta la statua più alta, in metri?
    sql: SELECT MAX(height_mm) / 1000 FROM objects WHERE type = 'statue'
- - ask: A quale istituzione abbiamo prestato più spesso?
    sql: SELECT b.institution FROM borrowers b JOIN loans l ON l.borrower = b.code GROUP BY b.institution ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Quali vasi etruschi non sono mai andati in prestito?
    sql: SELECT inv_no FROM objects WHERE type = 'vase' AND culture = 'Etruscan' AND inv_no NOT IN (SELECT inv_no FROM loans)
- - ask: Abbiamo mai mandato qualcosa d'oro a Londra?
    sql: SELECT COUNT(*) > 0 FROM loans l JOIN objects o ON o.inv_no = l.inv_no JOIN borrowers b ON b.code = l.borrower WHERE o.material = 'gold' AND b.city = 'London'
- - ask: Valore assicurato per civiltà
    sql: SELECT culture, SUM(insured_value) AS valore FROM objects GROUP BY culture ORDER BY valore DESC
  - ask: solo i pezzi non esposti
    sql: SELECT culture, SUM(insured_value) AS valore FROM objects WHERE NOT on_display GROUP BY culture ORDER BY valore DESC
- - ask: durata media dei prestiti a Firenze
    sql: SELECT AVG(l.weeks) FROM loans l JOIN borrowers b ON b.code = l.borrower WHERE b.city = 'Florence'
- - ask: Reperti che sono stati sia a Napoli che a Monaco di Baviera
    sql: SELECT l.inv_no FROM loans l JOIN borrowers b ON b.code = l.borrower WHERE b.city IN ('Naples', 'Munich') GROUP BY l.inv_no HAVING COUNT(DISTINCT b.city) = 2
- - ask: Di che secolo è l'elmo più antico?
    say: I file non riportano la datazione dei reperti, ma solo la civiltà a cui appartengono.
- - ask: C'è qualche ente che non ha mai ricevuto nulla? Dimmi quale.
    sql: SELECT institution FROM borrowers WHERE code NOT IN (SELECT borrower FROM loans)
- - ask: Il pezzo di maggior valore è egizio?
    sql: SELECT culture = 'Egyptian' FROM objects ORDER BY insured_value DESC LIMIT 1
- - ask: Grafico dei prestiti anno per anno
    python: loans['sent'].dt.year.value_counts().sort_index().plot.bar(title='Prestiti per anno', xlabel='Anno', ylabel='Prestiti')
- - ask: Quanti oggetti diversi sono partiti dal 2022 in poi?
    sql: SELECT COUNT(DISTINCT inv_no) FROM loans WHERE year(sent) >= 2022
- - ask: Togli dall'esposizione tutte le collane
    python: objects.loc[objects['type'] == 'necklace', 'on_display'] = False
    say: Tutte le collane ora risultano non esposte.
  - ask: Che percentuale della collezione resta visibile?
    sql: SELECT 100 * AVG(on_display::INT) FROM objects
- - ask: Vorrei l'elenco delle lucerne in un file Excel, cortesemente.
    python: save_workbook('lucerne.xlsx', objects[objects['type'] == 'oil lamp'])
- - ask: In che città è andato il prestito più recente?
    sql: SELECT b.city FROM loans l JOIN borrowers b ON b.code = l.borrower ORDER BY l.sent DESC LIMIT 1
- - ask: Quanto valgono in tutto i reperti prestati almeno una volta?
    sql: SELECT SUM(insured_value) FROM objects WHERE inv_no IN (SELECT inv_no FROM loans)
