files:
  advertisers.csv:
    rows: 16
    columns:
      adv: serial(1, 'A{:03}')
      company: fake('company')
      industry: pick('Motors', 'Food', 'Finance', 'Leisure')
  rate_card.csv:
    columns:
      slot_cd: [BR, DT, DR, EV, ON]
      daypart: [Breakfast, Daytime, Drive, Evening, Overnight]
      rate_per_sec: [4.5, 2.2, 3.8, 1.4, 0.5]
  spots.csv:
    rows: 850
    columns:
      aired: dates('2025-01-01', '2025-06-30')
      client: key('advertisers.csv', 'adv')
      slot: key('rate_card.csv', 'slot_cd', 1)
      secs: pick(10, 20, 30, 60)
      billing: pick('paid', 'bonus', 'charity', weights=[10, 2, 1])
conversations:
- - ask: Ad revenue in Q1 and Q2, paid spots only
    sql: SELECT quarter(s.aired) AS quarter, SUM(s.secs * r.rate_per_sec) AS revenue FROM spots s JOIN rate_card r ON r.slot_cd = s.slot WHERE s.billing = 'paid' GROUP BY quarter ORDER BY quarter
  - ask: Which advertisers cut their spend the most between the two? Worst 3, in percent
    sql: SELECT a.company, 100 * (SUM(s.secs * r.rate_per_sec) FILTER (quarter(s.aired) = 2) / SUM(s.secs * r.rate_per_sec) FILTER (quarter(s.aired) = 1) - 1) AS change_pct FROM spots s JOIN rate_card r ON r.slot_cd = s.slot JOIN advertisers a ON a.adv = s.client WHERE s.billing = 'paid' GROUP BY a.company ORDER BY change_pct LIMIT 3
  - ask: and the 3 that grew most
    sql: SELECT a.company, 100 * (SUM(s.secs * r.rate_per_sec) FILTER (quarter(s.aired) = 2) / SUM(s.secs * r.rate_per_sec) FILTER (quarter(s.aired) = 1) - 1) AS change_pct FROM spots s JOIN rate_card r ON r.slot_cd = s.slot JOIN advertisers a ON a.adv = s.client WHERE s.billing = 'paid' GROUP BY a.company ORDER BY change_pct DESC LIMIT 3
  - ask: download as growers.csv
    python: answer.to_csv('growers.csv', index=False)
- - ask: visualise the value of the airtime we gave away (bonus + charity) per daypart
    python: |
      data = sql("""SELECT r.daypart, SUM(s.secs * r.rate_per_sec) AS value FROM spots s JOIN rate_card r ON r.slot_cd = s.slot WHERE s.billing IN ('bonus', 'charity') GROUP BY r.daypart ORDER BY value DESC""")
      data.plot.bar(x='daypart', y='value', title='Value of free airtime by daypart', xlabel='Daypart', ylabel='Value', legend=False)
  - ask: smallest first
    python: |
      data = sql("""SELECT r.daypart, SUM(s.secs * r.rate_per_sec) AS value FROM spots s JOIN rate_card r ON r.slot_cd = s.slot WHERE s.billing IN ('bonus', 'charity') GROUP BY r.daypart ORDER BY value""")
      data.plot.bar(x='daypart', y='value', title='Value of free airtime by daypart', xlabel='Daypart', ylabel='Value', legend=False)
  - ask: in minutes rather than money
    python: |
      data = sql("""SELECT r.daypart, SUM(s.secs) / 60 AS minutes FROM spots s JOIN rate_card r ON r.slot_cd = s.slot WHERE s.billing IN ('bonus', 'charity') GROUP BY r.daypart ORDER BY minutes""")
      data.plot.bar(x='daypart', y='minutes', title='Free airtime by daypart', xlabel='Daypart', ylabel='Minutes', legend=False)
  - ask: make them orange
    python: |
      data = sql("""SELECT r.daypart, SUM(s.secs) / 60 AS minutes FROM spots s JOIN rate_card r ON r.slot_cd = s.slot WHERE s.billing IN ('bonus', 'charity') GROUP BY r.daypart ORDER BY minutes""")
      data.plot.bar(x='daypart', y='minutes', title='Free airtime by daypart', xlabel='Daypart', ylabel='Minutes', legend=False, color='orange')
- - ask: "Tableau croisé du chiffre d'affaires : secteurs en lignes, tranches horaires en colonnes"
    python: |
      data = sql("""SELECT a.industry, r.daypart, SUM(s.secs * r.rate_per_sec) AS ca FROM spots s JOIN rate_card r ON r.slot_cd = s.slot JOIN advertisers a ON a.adv = s.client GROUP BY a.industry, r.daypart""")
      answer = data.pivot(index='industry', columns='daypart', values='ca')
  - ask: Seulement les spots payés
    python: |
      data = sql("""SELECT a.industry, r.daypart, SUM(s.secs * r.rate_per_sec) AS ca FROM spots s JOIN rate_card r ON r.slot_cd = s.slot JOIN advertisers a ON a.adv = s.client WHERE s.billing = 'paid' GROUP BY a.industry, r.daypart""")
      answer = data.pivot(index='industry', columns='daypart', values='ca')
  - ask: Inverse les lignes et les colonnes
    python: |
      data = sql("""SELECT a.industry, r.daypart, SUM(s.secs * r.rate_per_sec) AS ca FROM spots s JOIN rate_card r ON r.slot_cd = s.slot JOIN advertisers a ON a.adv = s.client WHERE s.billing = 'paid' GROUP BY a.industry, r.daypart""")
      answer = data.pivot(index='daypart', columns='industry', values='ca')
  - ask: Fais-en des barres empilées
    python: answer.plot.bar(stacked=True, title="Chiffre d'affaires par tranche et secteur", xlabel='Tranche horaire', ylabel="Chiffre d'affaires")
  - ask: Enregistre le tableau dans un fichier Excel
    python: |
      save_workbook('ca_par_tranche.xlsx', {'CA par tranche': answer})
