files:
  inscripciones.csv:
    rows: 140
    columns:
      Niño/a: fake('first_name', 'es_ES') + ' ' + fake('last_name', 'es_ES')
      Edad: ints(7, 15)
      Turno: pick('1ª quincena julio', '2ª quincena julio', '1ª quincena agosto')
      Cabaña: pick('Búhos', 'Linces', 'Águilas', 'Nutrias')
      Talleres: several('piragüismo', 'cerámica', 'tiro con arco', 'teatro', 'astronomía', style=', ')
      Alergia: pick('gluten', 'lactosa', 'frutos secos').mask(chance(0.8))
      Sabe nadar: chance(0.85, 'Sí', 'No')
      Pagado (€): pick(480, 150, 300, 0, weights=[10, 3, 2, 1])
  normas.txt: |
    Campamento Peña Alta. Información para las familias.
    El precio de cada turno es de 480 euros.
    Si se cancela con más de 20 días de antelación, se devuelve el 75 % de lo pagado.
    Los móviles se entregan al monitor y solo se usan los domingos.
    El autobús sale a las 9:15 de la plaza del Ayuntamiento.
conversations:
- - ask: ¿Puede mi hija llevarse el móvil?
    say: 'Sí, pero lo guarda el monitor. Las normas dicen: "Los móviles se entregan al monitor y solo se usan los domingos."'
- - ask: ¿A qué hora sale el bus?
    say: 'A las 9:15. Según el documento, "El autobús sale a las 9:15 de la plaza del Ayuntamiento."'
  - ask: ¿y a qué hora vuelve?
    say: El documento no indica la hora de vuelta, solo la de salida.
- - ask: Con el precio por turno de las normas, ¿cuánto nos falta por cobrar?
    sql: SELECT SUM(480 - "Pagado (€)") FROM df
- - ask: Una familia pagó 300 euros y cancela con un mes de antelación. ¿Cuánto le devolvemos?
    python: answer = 300 * 75 / 100
- - ask: ¿Qué niños van a piragüismo sin saber nadar?
    sql: SELECT "Niño/a" FROM df WHERE list_contains(items(Talleres), 'piragüismo') AND "Sabe nadar" = 'No'
- - ask: Apuntados a cada taller
    sql: SELECT taller, COUNT(*) AS apuntados FROM (SELECT UNNEST(items(Talleres)) AS taller FROM df) GROUP BY taller ORDER BY apuntados DESC
  - ask: en barras horizontales
    python: answer.plot.barh(x='taller', y='apuntados', legend=False, title='Apuntados por taller', xlabel='Apuntados', ylabel='Taller')
- - ask: ¿Cuántos no pueden tomar gluten en agosto?
    sql: SELECT COUNT(*) FROM df WHERE Alergia = 'gluten' AND Turno = '1ª quincena agosto'
- - ask: ¿Cuántos peques vienen en julio, sumando los dos turnos?
    sql: SELECT COUNT(*) FROM df WHERE Turno ILIKE '%julio%'
- - ask: ¿En qué cabaña son más mayores de media?
    sql: SELECT Cabaña FROM df GROUP BY Cabaña ORDER BY AVG(Edad) DESC LIMIT 1
- - ask: ¿Ha pagado todo el mundo al menos algo?
    sql: SELECT bool_and("Pagado (€)" > 0) FROM df
  - ask: ¿quiénes no?
    sql: SELECT "Niño/a" FROM df WHERE "Pagado (€)" = 0
- - ask: cuántos han elegido un único taller
    sql: SELECT COUNT(*) FROM df WHERE len(items(Talleres)) = 1
- - ask: Prepara para cocina un Excel con los alérgicos, con su turno y su alergia
    python: save_workbook('alergias_cocina.xlsx', df.loc[df['Alergia'].notna(), ['Niño/a', 'Turno', 'Alergia']])
- - ask: Dame el teléfono de los padres de los Linces
    say: Las inscripciones no incluyen teléfonos ni otros datos de contacto de las familias.
- - ask: Rellena las alergias vacías con "ninguna"
    python: df['Alergia'] = df['Alergia'].fillna('ninguna')
    say: Las casillas vacías de Alergia ahora dicen "ninguna".
  - ask: ¿Qué porcentaje tiene alguna?
    sql: SELECT 100 * AVG((Alergia <> 'ninguna')::INT) FROM df
- - ask: ¿Hay alguien de menos de 9 años en tiro con arco?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Edad < 9 AND list_contains(items(Talleres), 'tiro con arco')
- - ask: Edad mediana de los Búhos
    sql: SELECT MEDIAN(Edad) FROM df WHERE Cabaña = 'Búhos'
