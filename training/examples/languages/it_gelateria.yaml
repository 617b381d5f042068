files:
  produzione.csv:
    rows: 480
    columns:
      Giorno: dates('2025-04-01', '2025-09-30')
      Gusto: pick('Pistacchio', 'Nocciola', 'Limone', 'Tiramisù', 'Fragola', 'Stracciatella', 'Zabaione')
      Tipo: np.where(df.Gusto.isin(['Limone', 'Fragola']), 'sorbetto', 'crema')
      Sede: pick('Lungomare', 'Città Vecchia', 'Stazione')
      Temp. °C: normal(17 - 12 * np.cos(df.Giorno.dt.dayofyear / 61), 2.5)
      Q.tà prodotta kg: normal(3 + df['Temp. °C'] * 0.35, 1.5)
      Scarto kg: reals(0, 1.6)
      Costo €/kg: (df.Gusto.map({'Pistacchio':9.5, 'Nocciola':7}).fillna(4.2) * reals(0.9, 1.1)).round(2)
conversations:
- - ask: Qual è il gusto che produciamo di più?
    sql: SELECT Gusto FROM df GROUP BY Gusto ORDER BY SUM("Q.tà prodotta kg") DESC LIMIT 1
  - ask: e al lungomare?
    sql: SELECT Gusto FROM df WHERE Sede = 'Lungomare' GROUP BY Gusto ORDER BY SUM("Q.tà prodotta kg") DESC LIMIT 1
- - ask: Quanti soldi abbiamo buttato via con gli scarti?
    sql: SELECT SUM("Scarto kg" * "Costo €/kg") FROM df
- - ask: Quanto abbiamo incassato a Ferragosto?
    say: Nel file non ci sono né incassi né prezzi di vendita, solo quantità prodotte, scarti e costi.
- - ask: Quanti chili abbiamo fatto a Ferragosto?
    sql: SELECT SUM("Q.tà prodotta kg") FROM df WHERE Giorno = '2025-08-15'
- - ask: percentuale di spreco per negozio
    sql: SELECT Sede, 100 * SUM("Scarto kg") / SUM("Q.tà prodotta kg") AS spreco_pct FROM df GROUP BY Sede ORDER BY spreco_pct DESC
  - ask: me lo salvi in excel?
    python: save_workbook('spreco_per_sede.xlsx', answer)
- - ask: Col caldo produciamo davvero di più?
    python: print(regress(df, 'Q.tà prodotta kg', ['Temp. °C']))
    say: Sì. Per ogni grado in più la quantità prodotta sale di circa 0,37 kg, ed è molto improbabile che sia un caso. La temperatura spiega il 54,5% della variazione.
  - ask: fammelo vedere in un grafico
    python: df.plot.scatter(x='Temp. °C', y='Q.tà prodotta kg', title='Produzione e temperatura', xlabel='Temperatura (°C)', ylabel='Quantità prodotta (kg)')
- - ask: Quali sono i sorbetti?
    sql: SELECT DISTINCT Gusto FROM df WHERE Tipo = 'sorbetto'
- - ask: quante volte abbiamo fatto il tiramisu
    slip: SELECT COUNT(*) FROM df WHERE Gusto = 'Tiramisu'
    sql: SELECT COUNT(*) FROM df WHERE Gusto = 'Tiramisù'
- - ask: Il pistacchio costa in media più del doppio della fragola?
    sql: SELECT AVG("Costo €/kg") FILTER (Gusto = 'Pistacchio') > 2 * AVG("Costo €/kg") FILTER (Gusto = 'Fragola') FROM df
- - ask: In quanti giorni si sono superati i 30 gradi?
    sql: SELECT COUNT(DISTINCT Giorno) FROM df WHERE "Temp. °C" > 30
- - ask: Quintali totali di creme
    sql: SELECT SUM("Q.tà prodotta kg") / 100 FROM df WHERE Tipo = 'crema'
- - ask: È mai capitato di buttare più di 2 kg in una volta?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Scarto kg" > 2
- - ask: Rinomina la sede Stazione in Piazza Garibaldi
    python: df['Sede'] = df['Sede'].replace('Stazione', 'Piazza Garibaldi')
    say: Fatto, la sede Stazione ora si chiama Piazza Garibaldi.
- - ask: Da una vaschetta di 4,5 kg quanti coni da due palline escono, se una pallina pesa 75 g?
    python: |
      cono = 2 * 75
      answer = 4.5 * 1000 / cono
  - ask: grazie mille
    say: Prego!
- - ask: Quando abbiamo fatto lo zabaione l'ultima volta?
    sql: SELECT MAX(Giorno) FROM df WHERE Gusto = 'Zabaione'
