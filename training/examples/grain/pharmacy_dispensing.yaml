files:
  Dispensing.parquet:
    rows: 1000
    columns:
      DispDate: dates('2024-01-01', '2025-12-31')
      Store: pick('High Street', 'Hospital', 'Riverside')
      DrugClass: pick('Painkillers', 'Antibiotics', 'Vitamins', 'Cough syrup', 'Eye drops')
      Packs: ints(1, 6)
      NetValue: (df.Packs * skewed(7)).round(2)
conversations:
- - ask: Please identify the store that dispensed the most antibiotics.
    sql: SELECT Store FROM df WHERE DrugClass = 'Antibiotics' GROUP BY Store ORDER BY SUM(Packs) DESC LIMIT 1
- - ask: Which class of drug accounts for the highest value?
    sql: SELECT DrugClass FROM df GROUP BY DrugClass ORDER BY SUM(NetValue) DESC LIMIT 1
- - ask: Which class of drug was the highest-value transaction for?
    sql: SELECT DrugClass FROM df ORDER BY NetValue DESC LIMIT 1
- - ask: Peak month for cough syrup?
    sql: SELECT strftime(DispDate, '%Y-%m') AS month FROM df WHERE DrugClass = 'Cough syrup' GROUP BY month ORDER BY SUM(Packs) DESC LIMIT 1
- - ask: Did Riverside take more than High Street?
    sql: SELECT SUM(NetValue) FILTER (Store = 'Riverside') > SUM(NetValue) FILTER (Store = 'High Street') FROM df
- - ask: Second best store by value
    sql: SELECT Store FROM df GROUP BY Store ORDER BY SUM(NetValue) DESC LIMIT 1 OFFSET 1
- - ask: How many packs go out in an average week?
    sql: SELECT AVG(total) FROM (SELECT SUM(Packs) AS total FROM df GROUP BY date_trunc('week', DispDate))
- - ask: Wie viele Packungen Schmerzmittel gingen 2025 raus?
    sql: SELECT SUM(Packs) FROM df WHERE DrugClass = 'Painkillers' AND year(DispDate) = 2025
  - ask: Und was waren die wert?
    sql: SELECT SUM(NetValue) FROM df WHERE DrugClass = 'Painkillers' AND year(DispDate) = 2025
- - ask: Combien de fois a-t-on délivré du sirop contre la toux à l'hôpital ?
    sql: SELECT COUNT(*) FROM df WHERE DrugClass = 'Cough syrup' AND Store = 'Hospital'
- - ask: ¿Qué farmacia vendió menos cajas de vitaminas?
    sql: SELECT Store FROM df WHERE DrugClass = 'Vitamins' GROUP BY Store ORDER BY SUM(Packs) LIMIT 1
- - ask: 目薬の売上が一番多い店舗はどこですか？
    sql: SELECT Store FROM df WHERE DrugClass = 'Eye drops' GROUP BY Store ORDER BY SUM(NetValue) DESC LIMIT 1
- - ask: Какой квартал был лучшим по выручке?
    sql: SELECT year(DispDate) AS year, quarter(DispDate) AS quarter FROM df GROUP BY year, quarter ORDER BY SUM(NetValue) DESC LIMIT 1
- - ask: Quantas caixas saem por venda, em média?
    sql: SELECT AVG(Packs) FROM df
- - ask: How many packs of vitamins did the Hospital store hand out?
    slip: SELECT SUMIFS(Packs, DrugClass, 'Vitamins', Store, 'Hospital') FROM df
    sql: SELECT SUM(Packs) FROM df WHERE DrugClass = 'Vitamins' AND Store = 'Hospital'
- - ask: 抗生素平均每月卖多少盒？
    slip: SELECT AVG(SUM(Packs)) FROM df WHERE DrugClass = 'Antibiotics' GROUP BY month(DispDate)
    sql: SELECT AVG(total) FROM (SELECT SUM(Packs) AS total FROM df WHERE DrugClass = 'Antibiotics' GROUP BY strftime(DispDate, '%Y-%m'))
