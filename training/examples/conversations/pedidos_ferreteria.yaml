files:
  pedidos.csv:
    rows: 350
    columns:
      id_pedido: serial(1)
      fecha: dates('2024-01-08', '2025-12-15')
      provincia: pick('Málaga', 'Malaga', 'Cádiz', 'CADIZ', 'Sevilla', 'Jaén', weights=[7, 1, 6, 1, 8, 3])
      familia: pick('Pintura', 'Tornillería', 'Herramientas', 'Fontanería')
      uds: ints(1, 40)
      pvp: skewed(9)
      dto_pct: gaps(pick(5, 10, 15), 0.6)
      estado: pick('servido', 'anulado', weights=[10, 1])
    then: df.loc[[0, 1, 2, 57, 140, 263], 'estado'] = 'prueba'
conversations:
- - ask: hola, buenas
    say: ¡Hola! ¿Qué quieres saber de los pedidos?
  - ask: ¿cuántos pedidos de prueba hay?
    sql: SELECT COUNT(*) FROM df WHERE estado = 'prueba'
  - ask: bórralos
    python: df = df[df['estado'] != 'prueba']
    say: He borrado los 6 pedidos de prueba. Quedan 344.
  - ask: donde no hay descuento pon 0 y añade el importe final
    python: |
      df['dto_pct'] = df['dto_pct'].fillna(0)
      df['importe'] = df['uds'] * df['pvp'] * (1 - df['dto_pct'] / 100)
    say: Los descuentos vacíos ahora son 0, y la nueva columna importe es unidades por precio, menos el descuento.
  - ask: total por familia
    sql: SELECT familia, SUM(importe) AS total FROM df GROUP BY familia ORDER BY total DESC
  - ask: sin los anulados
    sql: SELECT familia, SUM(importe) AS total FROM df WHERE estado <> 'anulado' GROUP BY familia ORDER BY total DESC
  - ask: guárdalo en Excel
    python: save_workbook('total_por_familia.xlsx', answer)
- - ask: Las provincias están escritas de varias formas, arréglalo
    python: df['provincia'] = unify_spellings(df['provincia'])
    say: Ahora cada provincia se escribe de una sola forma.
  - ask: gráfico de pedidos por provincia
    python: df['provincia'].value_counts().plot.bar(title='Pedidos por provincia', xlabel='Provincia', ylabel='Pedidos')
  - ask: horizontal y en verde
    python: df['provincia'].value_counts().sort_values().plot.barh(color='green', title='Pedidos por provincia', xlabel='Pedidos', ylabel='Provincia')
  - ask: ¿qué porcentaje es Sevilla?
    sql: SELECT 100 * AVG((provincia = 'Sevilla')::INT) FROM df
  - ask: ¿y qué comercial lleva esa zona?
    say: El archivo no incluye comerciales, así que no puedo saberlo.
- - ask: unidades de pintura servidas en 2025
    slip: SELECT SUM(uds) FROM df WHERE familia = 'pintura' AND estado = 'servido' AND year(fecha) = 2025
    sql: SELECT SUM(uds) FROM df WHERE familia = 'Pintura' AND estado = 'servido' AND year(fecha) = 2025
  - ask: ¿y el año anterior?
    sql: SELECT SUM(uds) FROM df WHERE familia = 'Pintura' AND estado = 'servido' AND year(fecha) = 2024
  - ask: enséñame la evolución por trimestre en una línea
    python: |
      data = df[(df['familia'] == 'Pintura') & (df['estado'] == 'servido')]
      data.groupby(data['fecha'].dt.to_period('Q'))['uds'].sum().plot(marker='o', title='Unidades de pintura servidas', xlabel='Trimestre', ylabel='Unidades')
  - ask: como imagen png
    python: |
      data = df[(df['familia'] == 'Pintura') & (df['estado'] == 'servido')]
      data.groupby(data['fecha'].dt.to_period('Q'))['uds'].sum().plot(marker='o', title='Unidades de pintura servidas', xlabel='Trimestre', ylabel='Unidades')
      plt.savefig('pintura_por_trimestre.png', bbox_inches='tight')
  - ask: genial, gracias
    say: ¡De nada!
- - ask: Which product family gets cancelled most often?
    sql: SELECT familia FROM df WHERE estado = 'anulado' GROUP BY familia ORDER BY COUNT(*) DESC LIMIT 1
  - ask: as a rate, for all families
    sql: SELECT familia, AVG((estado = 'anulado')::INT) AS cancel_rate FROM df GROUP BY familia ORDER BY cancel_rate DESC
  - ask: what does anulado mean again
    say: It is Spanish for cancelled. In the same column, servido means fulfilled and prueba means test.
  - ask: oh then the tests shouldn't be in there
    sql: SELECT familia, AVG((estado = 'anulado')::INT) AS cancel_rate FROM df WHERE estado <> 'prueba' GROUP BY familia ORDER BY cancel_rate DESC
