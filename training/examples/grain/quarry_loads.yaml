files:
  Loads.xlsx:
    rows: 800
    columns:
      LoadDate: dates('2022-01-01', '2025-12-31')
      Customer: pick('Brindle Roads', 'Oakes Build', 'Tarn Paving', 'Wexcombe Homes', 'Kell Civil')
      Material: pick('Sand', 'Gravel', 'Limestone', 'Clay')
      Tonnes: normal(16, 4, 2)
      Invoiced: (df.Tonnes * reals(14, 38)).round(2)
conversations:
- - ask: In which year did we ship the most stone, all materials together?
    sql: SELECT year(LoadDate) AS year FROM df GROUP BY year ORDER BY SUM(Tonnes) DESC LIMIT 1
- - ask: In which year was the heaviest load?
    sql: SELECT year(LoadDate) FROM df ORDER BY Tonnes DESC LIMIT 1
- - ask: Who's our biggest customer by revenue
    sql: SELECT Customer FROM df GROUP BY Customer ORDER BY SUM(Invoiced) DESC LIMIT 1
- - ask: Who collects most frequently?
    sql: SELECT Customer FROM df GROUP BY Customer ORDER BY COUNT(*) DESC LIMIT 1
- - ask: worst quarter ever for billing
    sql: SELECT year(LoadDate) AS year, quarter(LoadDate) AS quarter FROM df GROUP BY year, quarter ORDER BY SUM(Invoiced) LIMIT 1
- - ask: How many tonnes of sand went out in 2024?
    sql: SELECT SUM(Tonnes) FROM df WHERE Material = 'Sand' AND year(LoadDate) = 2024
  - ask: how many loads was that
    sql: SELECT COUNT(*) FROM df WHERE Material = 'Sand' AND year(LoadDate) = 2024
- - ask: Welcher Kunde hat am meisten Kies abgenommen?
    sql: SELECT Customer FROM df WHERE Material = 'Gravel' GROUP BY Customer ORDER BY SUM(Tonnes) DESC LIMIT 1
- - ask: An wen ging die schwerste Fuhre Kies?
    sql: SELECT Customer FROM df WHERE Material = 'Gravel' ORDER BY Tonnes DESC LIMIT 1
- - ask: Em que ano faturamos menos com areia?
    sql: SELECT year(LoadDate) AS year FROM df WHERE Material = 'Sand' GROUP BY year ORDER BY SUM(Invoiced) LIMIT 1
- - ask: Сколько тонн известняка мы отгрузили в 2023 году?
    sql: SELECT SUM(Tonnes) FROM df WHERE Material = 'Limestone' AND year(LoadDate) = 2023
- - ask: Combien de tonnes expédions-nous par mois en moyenne ?
    sql: SELECT AVG(total) FROM (SELECT SUM(Tonnes) AS total FROM df GROUP BY strftime(LoadDate, '%Y-%m'))
- - ask: Combien pèse un chargement en moyenne ?
    sql: SELECT AVG(Tonnes) FROM df
- - ask: ¿Cuál fue el mes de 2025 con mayor facturación?
    sql: SELECT strftime(LoadDate, '%Y-%m') AS month FROM df WHERE year(LoadDate) = 2025 GROUP BY month ORDER BY SUM(Invoiced) DESC LIMIT 1
- - ask: Tonnes by year, with a column for each material
    slip: answer = df.assign(Year=df['LoadDate'].dt.year).pivot(index='Year', columns='Material', values='Tonnes')
    python: |
      data = sql("""SELECT year(LoadDate) AS Year, Material, SUM(Tonnes) AS Tonnes FROM df GROUP BY Year, Material""")
      answer = data.pivot(index='Year', columns='Material', values='Tonnes')
- - ask: Welches Material brachte 2023 am meisten Geld ein?
    slip: answer = loads_2023.groupby('Material')['Invoiced'].sum().idxmax()
    sql: SELECT Material FROM df WHERE year(LoadDate) = 2023 GROUP BY Material ORDER BY SUM(Invoiced) DESC LIMIT 1
