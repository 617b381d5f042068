files:
  inventario.csv:
    columns:
      Clave: serial(100, 'F-{}')
      Descripción: [Martillo de uña, Desarmador plano, Cinta métrica, Foco LED, Extensión 5 m, Brocha 3 pulg, Pintura vinílica, Llave de paso, Tubo PVC, Candado, Serrucho, Apagador sencillo, Rodillo, Manguera, Pinzas de corte, Cinta de aislar, Thinner, Codo de cobre]
      Depto: [Herramientas, Herramientas, herramientas, Eléctrico, Eléctrico, Pinturas, Pinturas, Plomería, Plomería, Herramientas, Herramientas, electrico, Pinturas, PLOMERÍA, Herramientas, Eléctrico, Pinturas, Plomería]
      Exist.: [14, 40, 0, 120, 9, 33, 6, 18, 75, 22, 3, 54, 0, 11, 16, 210, 27, 96]
      Mín.: [10, 15, 8, 50, 12, 20, 10, 10, 40, 10, 5, 25, 10, 6, 8, 60, 12, 50]
      Costo: [92, 28, 45, 19, 88, 21, 410, 74, 52, 63, 118, 17, 39, 165, 97, 9, 36, 12]
      P. Venta: [149, 49, 79, 39, 135, 38, 589, 119, 78, 110, 185, 32, 65, 249, 159, 20, 58, 22]
      Proveedor: pick('Aceros Núñez', 'Distribuidora El Águila', 'Grupo Peña')
      Últ. compra: dates('2024-09-01', '2025-10-30').sample(frac=1, random_state=1).values
conversations:
- - ask: ¿Qué productos están agotados?
    sql: SELECT Descripción FROM df WHERE "Exist." = 0
- - ask: oye, qué tengo que resurtir? o sea lo que está abajo del mínimo
    sql: SELECT Descripción FROM df WHERE "Exist." < "Mín."
  - ask: ¿Cuánto me costaría dejarlos justo en el mínimo?
    sql: SELECT SUM(("Mín." - "Exist.") * Costo) FROM df WHERE "Exist." < "Mín."
  - ask: Ármame el pedido en Excel con producto, proveedor y piezas
    python: |
      pedido = df.assign(Piezas=df['Mín.'] - df['Exist.'])
      save_workbook('pedido.xlsx', pedido.loc[pedido['Piezas'] > 0, ['Descripción', 'Proveedor', 'Piezas']])
- - ask: cuánto dinero tengo metido en mercancía
    sql: SELECT SUM("Exist." * Costo) FROM df
- - ask: ¿A qué artículo le gano más por pieza?
    sql: SELECT Descripción FROM df ORDER BY "P. Venta" - Costo DESC LIMIT 1
  - ask: y en porcentaje sobre el costo?
    sql: SELECT Descripción FROM df ORDER BY ("P. Venta" - Costo) / Costo DESC LIMIT 1
- - ask: ¿Cuál es el que más se vende?
    say: El inventario no trae las ventas, solo existencias, costos y precios, así que no puedo saberlo.
- - ask: ¿Hay algo que esté dando más barato de lo que me cuesta?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "P. Venta" < Costo
- - ask: Los departamentos están escritos de varias formas, arréglalos porfa
    python: df['Depto'] = unify_spellings(df['Depto'])
    say: Listo, cada departamento quedó escrito de una sola forma.
  - ask: ahora las piezas que hay en cada uno
    sql: SELECT Depto, SUM("Exist.") AS piezas FROM df GROUP BY Depto ORDER BY piezas DESC
  - ask: hazme una gráfica de pastel
    python: answer.set_index('Depto')['piezas'].plot.pie(title='Piezas por departamento', ylabel='', autopct='%1.0f%%')
- - ask: ¿En cuánto sale el candado si le sumo el 16% de IVA?
    sql: SELECT "P. Venta" * (1 + 16 / 100) FROM df WHERE Descripción = 'Candado'
- - ask: ¿Cuántos artículos me surte Núñez?
    sql: SELECT COUNT(*) FROM df WHERE Proveedor = 'Aceros Núñez'
- - ask: los 4 más caros al público
    sql: SELECT Descripción FROM df ORDER BY "P. Venta" DESC LIMIT 4
- - ask: ¿Qué cosas no he vuelto a comprar en 2025?
    sql: SELECT Descripción FROM df WHERE "Últ. compra" < '2025-01-01'
- - ask: ¿Manejamos taladros?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Descripción ILIKE '%taladro%'
- - ask: Llegaron 24 rodillos, súmalos al inventario
    python: df.loc[df['Descripción'] == 'Rodillo', 'Exist.'] += 24
    say: Sumé los 24 rodillos a las existencias.
  - ask: mil gracias!
    say: ¡De nada!
- - ask: ¿Me alcanzan los focos para un cliente que quiere 100?
    sql: SELECT "Exist." >= 100 FROM df WHERE Descripción = 'Foco LED'
