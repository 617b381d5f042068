files:
  ligplaatsen.csv:
    rows: 60
    columns:
      plaatsnr: serial(1, 'L{:02}')
      steiger: pick('Noord', 'Zuid', 'IJsselkade')
      max_lengte_m: pick(8, 10, 12, 15)
      walstroom: chance(0.7, 'ja', 'nee')
      jaartarief: df.max_lengte_m * 110 + ints(0, 30) * 5
  boten.csv:
    rows: 48
    columns:
      bootnaam: pd.Series([a + b for a in ['Zee', 'Water', 'Wind', 'Storm', 'Zilver', 'Morgen', 'Avond', 'Noorder'] for b in ['ster', 'vogel', 'lelie', 'meeuw', 'zwaluw', 'licht']]).sample(frac=1, random_state=4).values
      plaatsnr: tables['ligplaatsen.csv'].plaatsnr.sample(48, random_state=1).values
      eigenaar: fake('first_name', 'nl_NL') + ' ' + fake('last_name', 'nl_NL')
      soort: pick('zeilboot', 'sloep', 'motorjacht', 'platbodem')
      lengte_m: (df.plaatsnr.map(tables['ligplaatsen.csv'].set_index('plaatsnr').max_lengte_m) * reals(0.65, 1.05)).round(2)
      bouwjaar: ints(1925, 2023)
      verzekerd_tm: dates('2025-06-01', '2027-01-31')
  havenreglement.txt: |
    Havenreglement
    In de haven geldt een maximumsnelheid van 6 km per uur.
    Het liggeld moet vóór 1 april zijn betaald.
    Van november tot maart is het water op de steigers afgesloten.
conversations:
- - ask: Hoeveel plekken zijn er nog vrij?
    sql: SELECT COUNT(*) FROM ligplaatsen WHERE plaatsnr NOT IN (SELECT plaatsnr FROM boten)
  - ask: welke daarvan hebben stroom
    sql: SELECT plaatsnr FROM ligplaatsen WHERE walstroom = 'ja' AND plaatsnr NOT IN (SELECT plaatsnr FROM boten)
- - ask: Wat levert het liggeld van de bezette plaatsen per jaar op?
    sql: SELECT SUM(jaartarief) FROM ligplaatsen WHERE plaatsnr IN (SELECT plaatsnr FROM boten)
- - ask: Welke boten zijn eigenlijk te lang voor hun box?
    sql: SELECT b.bootnaam FROM boten b JOIN ligplaatsen l ON l.plaatsnr = b.plaatsnr WHERE b.lengte_m > l.max_lengte_m
- - ask: Van wie is het oudste schip?
    sql: SELECT eigenaar FROM boten ORDER BY bouwjaar LIMIT 1
  - ask: en aan welke steiger ligt dat?
    sql: SELECT l.steiger FROM boten b JOIN ligplaatsen l ON l.plaatsnr = b.plaatsnr ORDER BY b.bouwjaar LIMIT 1
- - ask: Wanneer moet het liggeld betaald zijn?
    say: 'Vóór 1 april. In het reglement staat: "Het liggeld moet vóór 1 april zijn betaald."'
  - ask: Wie heeft er nog niet betaald?
    say: Dat kan ik niet zien, want de bestanden bevatten wel de tarieven maar geen betalingen.
- - ask: Bezettingsgraad per steiger in procenten
    sql: SELECT l.steiger, 100 * COUNT(b.plaatsnr) / COUNT(*) AS bezetting FROM ligplaatsen l LEFT JOIN boten b ON b.plaatsnr = l.plaatsnr GROUP BY l.steiger ORDER BY bezetting DESC
  - ask: doe er maar een staafdiagram van
    python: answer.plot.bar(x='steiger', y='bezetting', legend=False, title='Bezetting per steiger', xlabel='Steiger', ylabel='Bezetting (%)')
- - ask: Ligt er een platbodem aan de noordsteiger?
    sql: SELECT COUNT(*) > 0 FROM boten b JOIN ligplaatsen l ON l.plaatsnr = b.plaatsnr WHERE b.soort = 'platbodem' AND l.steiger = 'Noord'
- - ask: eigenaren van wie de verzekering voor 2026 afloopt
    sql: SELECT eigenaar FROM boten WHERE verzekerd_tm < '2026-01-01'
  - ask: Zet dat even in een csv'tje
    python: answer.to_csv('verzekering_loopt_af.csv', index=False)
- - ask: gemiddelde lengte van de zeilboten
    sql: SELECT AVG(lengte_m) FROM boten WHERE soort = 'zeilboot'
- - ask: Wat is de Zilvermeeuw per maand kwijt?
    sql: SELECT l.jaartarief / 12 FROM ligplaatsen l JOIN boten b ON b.plaatsnr = l.plaatsnr WHERE b.bootnaam = 'Zilvermeeuw'
- - ask: Zijn alle sloepen van na 1980?
    sql: SELECT bool_and(bouwjaar > 1980) FROM boten WHERE soort = 'sloep'
- - ask: Welk type komt het minst voor?
    sql: SELECT soort FROM boten GROUP BY soort ORDER BY COUNT(*) LIMIT 1
- - ask: Verhoog alle tarieven met 3,5 procent
    python: ligplaatsen['jaartarief'] = (ligplaatsen['jaartarief'] * 1.035).round(2)
    say: Alle jaartarieven zijn met 3,5 procent verhoogd.
  - ask: top, bedankt
    say: Graag gedaan!
- - ask: Hoeveel motorjachten liggen er zonder walstroom?
    sql: SELECT COUNT(*) FROM boten b JOIN ligplaatsen l ON l.plaatsnr = b.plaatsnr WHERE b.soort = 'motorjacht' AND l.walstroom = 'nee'
