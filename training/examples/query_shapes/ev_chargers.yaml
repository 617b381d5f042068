files:
  chargers.csv:
    rows: 140
    columns:
      Site ID: serial(1, 'CP-{:03}')
      Site Name: fake('street_name')
      Operator: gaps(pick('Voltway', 'Ampera', 'GridGo', 'Plugr'), 0.3)
      Town: pick(*fake('city')[:45])
      Power [kW]: pick(7, 11, 22, 50, 150)
      Tariff Day [EUR/kWh]: reals(0.35, 0.79)
      Tariff Night [EUR/kWh]: (df['Tariff Day [EUR/kWh]'] - pick(0, 0.05, 0.12)).round(2)
      Sessions 2023: skewed(900, 0)
      Sessions 2024: (df['Sessions 2023'] * reals(0.8, 1.6)).astype(int)
      Commissioned: dates('2017-01-01', '2022-12-31').sample(frac=1, random_state=rng).values
      Currency: pick('EUR')
conversations:
- - ask: Is the currency constant across the rows?
    sql: SELECT COUNT(DISTINCT Currency) = 1 FROM df
- - ask: Could Site ID serve as a key, i.e. does it never repeat?
    sql: SELECT COUNT(DISTINCT "Site ID") = COUNT("Site ID") FROM df
- - ask: Is the night tariff never higher than the day tariff?
    sql: SELECT COUNT(*) = 0 FROM df WHERE "Tariff Night [EUR/kWh]" > "Tariff Day [EUR/kWh]"
- - ask: Did every site have more sessions in 2024 than in 2023?
    sql: SELECT bool_and("Sessions 2024" > "Sessions 2023") FROM df
- - ask: Were there more sessions in total in 2024 than in 2023?
    sql: SELECT SUM("Sessions 2024") > SUM("Sessions 2023") FROM df
- - ask: Ist Voltway tagsüber im Schnitt günstiger als GridGo?
    sql: SELECT AVG("Tariff Day [EUR/kWh]") FILTER (Operator = 'Voltway') < AVG("Tariff Day [EUR/kWh]") FILTER (Operator = 'GridGo') FROM df
- - ask: I charge overnight and pass both CP-014 and CP-027 on my way home. Which is cheaper for me?
    sql: SELECT "Site ID" FROM df WHERE "Site ID" IN ('CP-014', 'CP-027') ORDER BY "Tariff Night [EUR/kWh]" LIMIT 1
- - ask: How many towns have a single charging site?
    sql: SELECT COUNT(*) FROM (SELECT Town FROM df GROUP BY Town HAVING COUNT(*) = 1)
- - ask: How many towns have between 2 and 4 sites?
    sql: SELECT COUNT(*) FROM (SELECT Town FROM df GROUP BY Town HAVING COUNT(*) BETWEEN 2 AND 4)
- - ask: ID of the site whose 2024 sessions lie closest to the mean
    sql: SELECT "Site ID" FROM df ORDER BY abs("Sessions 2024" - (SELECT AVG("Sessions 2024") FROM df)) LIMIT 1
- - ask: Name the site with the highest ratio of 2024 to 2023 sessions.
    sql: SELECT "Site Name" FROM df ORDER BY "Sessions 2024" / "Sessions 2023" DESC LIMIT 1
- - ask: Range of the day tariff (max minus min)
    sql: SELECT MAX("Tariff Day [EUR/kWh]") - MIN("Tariff Day [EUR/kWh]") FROM df
- - ask: ¿Cuál es la segunda potencia más alta?
    sql: SELECT DISTINCT "Power [kW]" FROM df ORDER BY "Power [kW]" DESC LIMIT 1 OFFSET 1
- - ask: Which town is the first listed site in?
    sql: SELECT Town FROM df LIMIT 1
- - ask: Which town is the first commissioned site in?
    sql: SELECT Town FROM df ORDER BY Commissioned LIMIT 1
- - ask: Power of the last 5 entries
    sql: SELECT "Power [kW]" FROM df OFFSET (SELECT COUNT(*) - 5 FROM df)
- - ask: 2024 sessions of Plugr, Ampera and GridGo, a total for each
    sql: SELECT SUM("Sessions 2024") FROM df WHERE Operator IN ('Plugr', 'Ampera', 'GridGo') GROUP BY Operator ORDER BY list_position(['Plugr', 'Ampera', 'GridGo'], Operator)
- - ask: 2024 sessions of Plugr, Ampera and GridGo, one grand total
    sql: SELECT SUM("Sessions 2024") FROM df WHERE Operator IN ('Plugr', 'Ampera', 'GridGo')
- - ask: Most common operator?
    sql: SELECT Operator FROM df WHERE Operator IS NOT NULL GROUP BY Operator ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many sites does the most common operator run?
    sql: SELECT COUNT(*) FROM df WHERE Operator IS NOT NULL GROUP BY Operator ORDER BY COUNT(*) DESC LIMIT 1
- - ask: 2024 sessions at the three sites that were busiest in 2023
    sql: SELECT "Sessions 2024" FROM df ORDER BY "Sessions 2023" DESC LIMIT 3
- - ask: The three lowest session counts of 2023
    sql: SELECT "Sessions 2023" FROM df ORDER BY "Sessions 2023" LIMIT 3
- - ask: In which years were 150 kW sites commissioned?
    sql: SELECT DISTINCT year(Commissioned) FROM df WHERE "Power [kW]" = 150 ORDER BY year(Commissioned)
- - ask: In what month did the newest site open?
    sql: SELECT monthname(Commissioned) FROM df ORDER BY Commissioned DESC LIMIT 1
