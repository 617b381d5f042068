files:
  subastas_lonja.tsv:
    rows: 850
    columns:
      FECHA: dates('2024-01-02', '2025-06-30')
      BARCO: pick('Nuevo Cariño', 'Virgen del Carmen', 'Playa de Área', 'Hermanos Muíños', 'Mar de Fóra', 'O Cruceiro')
      ESPECIE: pick('Merluza', 'Pulpo', 'Sardina', 'Rape', 'Jurel', 'Nécora')
      ARTE: pick('Arrastre', 'Cerco', 'Nasa', 'Palangre')
      CAJAS: ints(1, 40)
      PESO_KG: (df.CAJAS * reals(9, 14)).round(1)
      EUR_KG: (df.ESPECIE.map({'Merluza':6, 'Pulpo':11, 'Sardina':2.4, 'Rape':8.5, 'Jurel':1.4, 'Nécora':24}) * reals(0.7, 1.4)).round(2)
      COMPRADOR: gaps(pick('Pescados Ría', 'Conservas Outeiro', 'Mariscos Lúa', 'Frío Atlántico'), 0.04)
conversations:
- - ask: ¿Qué especie deja más dinero?
    sql: SELECT ESPECIE FROM df GROUP BY ESPECIE ORDER BY SUM(PESO_KG * EUR_KG) DESC LIMIT 1
  - ask: ¿Cuánto exactamente?
    sql: SELECT SUM(PESO_KG * EUR_KG) AS importe FROM df GROUP BY ESPECIE ORDER BY importe DESC LIMIT 1
- - ask: Precio máximo que ha alcanzado el pulpo
    sql: SELECT MAX(EUR_KG) FROM df WHERE ESPECIE = 'Pulpo'
- - ask: precio medio de la merluza en 2025 ponderado por peso
    sql: SELECT SUM(PESO_KG * EUR_KG) / SUM(PESO_KG) FROM df WHERE ESPECIE = 'Merluza' AND year(FECHA) = 2025
- - ask: ¿Cuántos lotes no tienen comprador anotado?
    sql: SELECT COUNT(*) FROM df WHERE COMPRADOR IS NULL
  - ask: Bórralos.
    python: df = df.dropna(subset=['COMPRADOR'])
    say: He borrado los 41 lotes sin comprador. Quedan 809.
- - ask: Lotes e importe de cada comprador
    sql: SELECT COMPRADOR, COUNT(*) AS lotes, SUM(PESO_KG * EUR_KG) AS importe FROM df WHERE COMPRADOR IS NOT NULL GROUP BY COMPRADOR ORDER BY importe DESC
- - ask: ¿El Cruceiro descargó algo el 24 de diciembre de 2024?
    sql: SELECT COUNT(*) > 0 FROM df WHERE BARCO = 'O Cruceiro' AND FECHA = '2024-12-24'
- - ask: ¿Cuánto pesa de media una caja de sardinas?
    sql: SELECT SUM(PESO_KG) / SUM(CAJAS) FROM df WHERE ESPECIE = 'Sardina'
- - ask: ¿Cuánto gasóleo gasta cada barco?
    say: La tabla solo recoge las ventas de la lonja, sin consumo de combustible, así que no puedo decirlo.
- - ask: Embarcaciones que superaron las 20 toneladas en 2024
    sql: SELECT BARCO FROM df WHERE year(FECHA) = 2024 GROUP BY BARCO HAVING SUM(PESO_KG) > 20 * 1000
- - ask: Hazme una previsión de kilos para los dos próximos meses
    python: print(forecast(df, 'FECHA', 'PESO_KG', 2))
    say: >-
      Se prevén unos 11.159 kg en julio y 11.115 en agosto. El margen es amplio: julio podría quedar entre 7.232 y 15.086 kg.
- - ask: Dibuja la evolución mensual del precio de la nécora
    python: |
      necora = df[df['ESPECIE'] == 'Nécora']
      necora.groupby(necora['FECHA'].dt.to_period('M'))['EUR_KG'].mean().plot(title='Precio medio de la nécora', xlabel='Mes', ylabel='Euros por kilo')
- - ask: ¿Se pescó más con cerco que con arrastre?
    sql: SELECT SUM(PESO_KG) FILTER (ARTE = 'Cerco') > SUM(PESO_KG) FILTER (ARTE = 'Arrastre') FROM df
- - ask: ¿Cuántos días hubo subasta?
    sql: SELECT COUNT(DISTINCT FECHA) FROM df
- - ask: Facturación por año
    sql: SELECT year(FECHA) AS año, SUM(PESO_KG * EUR_KG) AS facturación FROM df GROUP BY año ORDER BY año
  - ask: compara solo de enero a junio, que 2025 no está entero
    sql: SELECT year(FECHA) AS año, SUM(PESO_KG * EUR_KG) AS facturación FROM df WHERE month(FECHA) <= 6 GROUP BY año ORDER BY año
- - ask: Enséñame las ventas de jurel a más de 5 euros
    sql: SELECT * FROM df WHERE ESPECIE = 'Jurel' AND EUR_KG > 5
    say: No hay ninguna venta de jurel a más de 5 euros el kilo.
- - ask: ¿Quién se llevó el lote de rape más pesado?
    sql: SELECT COMPRADOR FROM df WHERE ESPECIE = 'Rape' ORDER BY PESO_KG DESC LIMIT 1
- - ask: las tres especies más baratas de media
    sql: SELECT ESPECIE FROM df GROUP BY ESPECIE ORDER BY AVG(EUR_KG) LIMIT 3
