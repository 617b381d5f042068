files:
  resorts.json:
    columns:
      resort:
      - Val Serein
      - Hochtann
      - Monte Lupo
      - Pic Blanc
      - Adlerkopf
      - Cima Rosa
      - Grauhorn
      - Les Marmottes
      - Sonnalp
      - Lac Noir
      - Passo Alto
      country:
      - France
      - Austria
      - Italy
      - France
      - Austria
      - Italy
      - Switzerland
      - France
      - Austria
      - France
      - Switzerland
      piste_km: ints(30, 320)
      visitors: ints(80, 900) * 1000
      day_pass: reals(38, 89, 1)
conversations:
- - ask: Which resort gets the most visitors?
    sql: SELECT resort FROM df ORDER BY visitors DESC LIMIT 1
- - ask: Which country gets the most visitors?
    sql: SELECT country FROM df GROUP BY country ORDER BY SUM(visitors) DESC LIMIT 1
- - ask: In which country is the most visited resort?
    sql: SELECT country FROM df ORDER BY visitors DESC LIMIT 1
- - ask: where's a day pass cheapest, which resort
    sql: SELECT resort FROM df ORDER BY day_pass LIMIT 1
  - ask: and which country
    sql: SELECT country FROM df GROUP BY country ORDER BY AVG(day_pass) LIMIT 1
- - ask: How many km of piste does Austria have?
    sql: SELECT SUM(piste_km) FROM df WHERE country = 'Austria'
- - ask: Wie viele Skigebiete liegen in Österreich?
    sql: SELECT COUNT(*) FROM df WHERE country = 'Austria'
- - ask: Welches Skigebiet in Frankreich hat die meisten Pistenkilometer?
    sql: SELECT resort FROM df WHERE country = 'France' ORDER BY piste_km DESC LIMIT 1
- - ask: Quale paese ha meno chilometri di piste?
    sql: SELECT country FROM df GROUP BY country ORDER BY SUM(piste_km) LIMIT 1
- - ask: Quanti visitatori ha Monte Lupo?
    sql: SELECT visitors FROM df WHERE resort = 'Monte Lupo'
- - ask: スイスで来場者が一番少ないスキー場は？
    sql: SELECT resort FROM df WHERE country = 'Switzerland' ORDER BY visitors LIMIT 1
- - ask: В какой стране больше всего курортов?
    sql: SELECT country FROM df GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Qual é o preço médio do passe diário na Itália?
    sql: SELECT AVG(day_pass) FROM df WHERE country = 'Italy'
- - ask: Visitors by country
    slip: SELECT resort, country, visitors / SUM(visitors) FROM df ORDER BY country
    sql: SELECT country, SUM(visitors) AS visitors FROM df GROUP BY country ORDER BY country
- - ask: Was kostet die Tageskarte in Hochtann?
    slip: print(regress(df, 'day_pass', ['resort'], 'Hochtann'))
    sql: SELECT day_pass FROM df WHERE resort = 'Hochtann'
