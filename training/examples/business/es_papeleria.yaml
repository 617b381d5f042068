files:
  catalogo.csv:
    columns:
      cod: serial(1, 'A{:02}')
      artículo: [Cuaderno, Mochila, Bolígrafo, Folios, Tóner, Agenda, Acuarelas, Calculadora, Pluma, Archivador]
      familia: [Escolar, Escolar, Escritura, Oficina, Oficina, Escolar, Arte, Escolar, Escritura, Oficina]
      pvp: [3.5, 34.9, 1.2, 5.9, 54.0, 11.5, 14.0, 19.9, 42.0, 3.9]
      existencias: [240, 9, 410, 14, 4, 66, 48, 12, 23, 85]
  clientela.csv:
    rows: 150
    columns:
      n_tarjeta: serial(9001)
      nombre: fake('name', 'es_ES')
      barrio: untidy(pick('Centro', 'La Vega', 'San Roque', 'El Pinar'), 0.16)
  ventas.csv:
    rows: 2800
    columns:
      fecha: pd.concat([dates('2024-01-01', '2025-12-31').sample(2400, random_state=1), dates('2024-09-01', '2024-09-20').sample(240, random_state=1), dates('2025-09-01', '2025-09-20').sample(160, random_state=1)]).sort_values().values
      cod: pick('A01', 'A02', 'A03', 'A04', 'A05', 'A06', 'A07', 'A08', 'A10', weights=[8, 1, 8, 6, 1, 2, 1, 1, 3]).mask((df.fecha.dt.month == 9) & chance(np.where(df.fecha.dt.year == 2024, 0.3, 0.08)), 'A02')
      uds: ints(1, 5).where(df.cod.isin(['A01', 'A03', 'A04', 'A10']), 1)
      dto_pct: pick(0, 5, 15, weights=[7, 2, 1])
      n_tarjeta: gaps(key('clientela.csv', 'n_tarjeta'), 0.6)
      devuelto: chance(0.03, 'sí', 'no')
conversations:
- - ask: ¿Qué tal hemos cerrado el año?
    python: |
      caja = sql("""
          SELECT v.fecha, c.artículo, v.uds * c.pvp * (1 - v.dto_pct / 100) AS importe
          FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no'""")
      anual = caja.groupby(caja['fecha'].dt.year)[['importe']].sum()
      print(anual.assign(cambio_pct=100 * anual['importe'].pct_change()).round(1))
    say: >-
      Algo peor que el anterior: 17.952 € en 2025 frente a 19.037 € en 2024, un 5,7 % menos. Son ventas con los descuentos restados y sin devoluciones.
  - ask: ¿Y eso por qué?
    python: print(explain_change(caja, 'importe', 'fecha', 2025, by='artículo'))
    say: Por las mochilas, que pasaron de 4.197 € a 1.968 €. Esa caída es mayor que la total, porque el tóner y las calculadoras compensaron una parte.
  - ask: Píntame los dos años mes a mes
    python: |
      meses = caja.pivot_table(index=caja['fecha'].dt.month.rename('mes'), columns=caja['fecha'].dt.year.rename('año'), values='importe', aggfunc='sum')
      meses.plot(marker='o', title='Ventas por mes', xlabel='Mes', ylabel='Importe (€)')
  - ask: mejor en barras, el año viejo en gris
    python: meses.plot.bar(color=['grey', 'tab:blue'], rot=0, title='Ventas por mes', xlabel='Mes', ylabel='Importe (€)')
  - ask: ¿Cuánto me ha quedado limpio?
    say: >-
      No puedo saberlo: hay precios de venta, pero no lo que te cuesta el género ni los gastos de la tienda.
  - ask: Pon que el género me cuesta el 60% de lo que cobro
    python: answer = round(anual.loc[2025, 'importe'] * (1 - 0.60), 2)
- - ask: que tengo muerto de risa en el almacen
    sql: |
      -- Assuming this means items in stock that have never sold
      SELECT artículo FROM catalogo WHERE existencias > 0 AND cod NOT IN (SELECT cod FROM ventas)
  - ask: cuanto dinero es eso a precio de tienda
    sql: SELECT SUM(existencias * pvp) FROM catalogo WHERE cod NOT IN (SELECT cod FROM ventas)
  - ask: y que se me va a acabar antes
    python: |
      vendidas = ventas[(ventas['devuelto'] == 'no') & (ventas['fecha'] >= '2025-10-01')].groupby('cod')['uds'].sum()
      stock = catalogo.assign(al_mes=catalogo['cod'].map(vendidas) / 3)
      stock['meses'] = stock['existencias'] / stock['al_mes']
      print(stock.nsmallest(4, 'meses')[['artículo', 'existencias', 'al_mes', 'meses']].round(1))
    say: >-
      Los folios: quedan 14 y en el último trimestre vendiste 48 al mes. Después va el tóner, que da para poco más de un mes.
  - ask: hazme el pedido para cubrir 3 meses
    python: |
      pedido = stock.assign(pedir=np.ceil(3 * stock['al_mes'] - stock['existencias']))
      answer = pedido.loc[pedido['pedir'] > 0, ['cod', 'artículo', 'pedir']]
  - ask: a excel
    python: save_workbook('pedido.xlsx', answer)
- - ask: Los barrios están escritos de mil maneras, arréglalo.
    python: clientela['barrio'] = unify_spellings(clientela['barrio'])
    say: Listo, cada barrio tiene ya una sola forma de escribirse.
  - ask: ¿De dónde viene más gente?
    sql: SELECT barrio FROM clientela GROUP BY barrio ORDER BY COUNT(*) DESC LIMIT 1
  - ask: Me refería a dónde se dejan más dinero. Sácamelos todos.
    sql: |
      -- Assuming card holders' purchases after discounts, without returns
      SELECT k.barrio, ROUND(SUM(v.uds * c.pvp * (1 - v.dto_pct / 100)), 2) AS importe FROM ventas v JOIN catalogo c ON c.cod = v.cod JOIN clientela k ON k.n_tarjeta = v.n_tarjeta WHERE v.devuelto = 'no' GROUP BY k.barrio ORDER BY importe DESC
  - ask: ¿Cuántos compraron en 2024 y no han vuelto?
    sql: SELECT COUNT(*) FROM (SELECT n_tarjeta FROM ventas WHERE n_tarjeta IS NOT NULL GROUP BY n_tarjeta HAVING MAX(year(fecha)) = 2024)
  - ask: Guárdame la lista de clientes ya corregida.
    python: clientela.to_csv('clientela_corregida.csv', index=False)
- - ask: ¿Los socios gastan más que los que entran de paso?
    python: |
      compras = sql("""
          SELECT v.n_tarjeta IS NOT NULL AS socio, v.uds * c.pvp * (1 - v.dto_pct / 100) AS importe
          FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no'""")
      print(compare_groups(compras, 'importe', 'socio'))
    say: No. Con tarjeta, la venta media es de 13,56 €, y sin ella de 13,71 €, una diferencia que puede ser casualidad (p = 0,752).
  - ask: ¿Qué parte de la caja es suya?
    python: answer = round(100 * compras.loc[compras['socio'], 'importe'].sum() / compras['importe'].sum(), 1)
  - ask: ¿Qué edad tienen?
    say: De los socios solo constan el nombre y el barrio, no la edad.
- - ask: cuanto hice en la vuelta al cole
    sql: |
      -- Assuming this means September 2025, after discounts and without returns
      SELECT SUM(v.uds * c.pvp * (1 - v.dto_pct / 100)) FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no' AND strftime(v.fecha, '%Y-%m') = '2025-09'
  - ask: solo lo del colegio
    sql: SELECT SUM(v.uds * c.pvp * (1 - v.dto_pct / 100)) FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no' AND strftime(v.fecha, '%Y-%m') = '2025-09' AND c.familia = 'Escolar'
  - ask: y el año anterior?
    sql: SELECT SUM(v.uds * c.pvp * (1 - v.dto_pct / 100)) FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no' AND strftime(v.fecha, '%Y-%m') = '2024-09' AND c.familia = 'Escolar'
  - ask: y en 2022?
    say: Las ventas empiezan en enero de 2024, así que no tengo datos de 2022.
- - ask: ¿Cuánto he regalado en rebajas en 2025?
    sql: SELECT SUM(v.uds * c.pvp * v.dto_pct / 100) FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no' AND year(v.fecha) = 2025
  - ask: ¿Qué es lo que más me traen de vuelta, en proporción?
    sql: SELECT c.artículo FROM ventas v JOIN catalogo c ON c.cod = v.cod GROUP BY c.artículo ORDER BY AVG((v.devuelto = 'sí')::INT) DESC LIMIT 1
  - ask: ¿Cómo pinta el primer trimestre?
    python: |
      caja = sql("SELECT v.fecha, v.uds * c.pvp * (1 - v.dto_pct / 100) AS importe FROM ventas v JOIN catalogo c ON c.cod = v.cod WHERE v.devuelto = 'no'")
      print(forecast(caja, 'fecha', 'importe', 3, every='month'))
    say: >-
      Calculo unos 1.190 € en enero, 1.123 € en febrero y 1.032 € en marzo. Tómalo con cautela: el margen es muy amplio, de 0 a 2.529 € en enero.
  - ask: Vale, mil gracias
    say: ¡De nada!
