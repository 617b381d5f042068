files:
  fuel.csv:
    rows: 420
    columns:
      fill_dt: dates('2024-01-01', '2024-12-31')
      reg: pick('KX21 ABD', 'LM19 TRE', 'PN22 WQA', 'RD20 HJU', 'SV23 OPL')
      drv: pick('Ossie', 'Marta', 'Kofi', 'Hal')
      stn: pick('Apex', 'Roadway', 'FuelCo')
      litres: reals(25, 75, 1)
      pence_per_l: normal(152, 6)
      km_since_fill: (df.litres * normal(10.5, 1.2)).astype(int)
conversations:
- - ask: Total fuel bill in pounds
    sql: SELECT SUM(litres * pence_per_l) / 100 FROM df
  - ask: month by month
    sql: SELECT strftime(fill_dt, '%Y-%m') AS month, SUM(litres * pence_per_l) / 100 AS pounds FROM df GROUP BY 1 ORDER BY 1
- - ask: Which van is thirstiest?
    sql: SELECT reg FROM df GROUP BY reg ORDER BY SUM(litres) / SUM(km_since_fill) DESC LIMIT 1
- - ask: litres per 100 km for each driver
    sql: SELECT drv, 100 * SUM(litres) / SUM(km_since_fill) AS litres_per_100km FROM df GROUP BY drv ORDER BY litres_per_100km
- - ask: Which garage has the lowest pump price on average?
    sql: SELECT stn FROM df GROUP BY stn ORDER BY AVG(pence_per_l) LIMIT 1
- - ask: How many miles did the fleet cover?
    sql: SELECT SUM(km_since_fill) / 1.609344 FROM df
- - ask: Did any one fill-up cost more than £120?
    sql: SELECT MAX(litres * pence_per_l) / 100 > 120 FROM df
- - ask: What did we really pay per litre over the year, allowing for the size of each fill?
    sql: SELECT SUM(litres * pence_per_l) / SUM(litres) FROM df
- - ask: how often did Marta fill up at apex
    sql: SELECT COUNT(*) FROM df WHERE drv = 'Marta' AND stn = 'Apex'
  - ask: anywhere else? how many times
    sql: SELECT COUNT(*) FROM df WHERE drv = 'Marta' AND stn <> 'Apex'
- - ask: Who has the most speeding fines?
    say: These are fuel purchases, with no fines or speeds, so I can't tell.
- - ask: Was any van fuelled twice on the same day?
    sql: SELECT COUNT(*) > 0 FROM (SELECT reg FROM df GROUP BY reg, fill_dt HAVING COUNT(*) > 1)
- - ask: fuel cost per km in pence for KX21 ABD
    sql: SELECT SUM(litres * pence_per_l) / SUM(km_since_fill) FROM df WHERE reg = 'KX21 ABD'
- - ask: Was diesel dearer in the second half of the year than the first?
    sql: SELECT AVG(pence_per_l) FILTER (month(fill_dt) > 6) > AVG(pence_per_l) FILTER (month(fill_dt) <= 6) FROM df
- - ask: Compare this fuel spend with 2023's
    say: The file covers 2024 only, so there is no 2023 spend to compare with.
- - ask: Who last filled up the van whose plate starts SV23?
    sql: SELECT drv FROM df WHERE reg LIKE 'SV23%' ORDER BY fill_dt DESC LIMIT 1
- - ask: At 2.6 kg of CO2 a litre, how many tonnes did we emit?
    sql: SELECT SUM(litres) * 2.6 / 1000 FROM df
- - ask: Plates that did over 45,000 km
    sql: SELECT reg FROM df GROUP BY reg HAVING SUM(km_since_fill) > 45000
- - ask: gap between the highest and lowest price per litre
    sql: SELECT MAX(pence_per_l) - MIN(pence_per_l) FROM df
- - ask: Does Hal buy more fuel than anyone else?
    sql: SELECT drv = 'Hal' FROM df GROUP BY drv ORDER BY SUM(litres) DESC LIMIT 1
