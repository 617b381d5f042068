files:
  rutas.csv:
    columns:
      cod_ruta: serial(1, 'R{:02}')
      origen: [Lima, Lima, Cusco, Arequipa, Lima, Trujillo, Cusco, Huánuco, Arequipa]
      destino: [Ica, Huancayo, Puno, Tacna, Huánuco, Chiclayo, Arequipa, Pucallpa, Puno]
      dist_km: [305, 310, 390, 370, 410, 205, 510, 380, 295]
      tarifa_soles: [45, 60, 70, 50, 75, 30, 90, 65, 40]
  buses.csv:
    rows: 14
    columns:
      placa: serial(701, 'B4K-{}')
      servicio: pick('económico', 'semicama', 'cama')
      asientos: df.servicio.map({'económico':56, 'semicama':44, 'cama':32})
      año_fab: rng.permutation(np.arange(2010, 2024))
  salidas.csv:
    rows: 700
    columns:
      cod_ruta: key('rutas.csv', 'cod_ruta', 0.9)
      placa: key('buses.csv', 'placa')
      fec_salida: dates('2025-04-01', '2025-09-30')
      turno: pick('mañana', 'tarde', 'noche')
      pax: (df.placa.map(tables['buses.csv'].set_index('placa').asientos) * reals(0.35, 1)).round().astype(int)
      demora_min: skewed(18, 0).where(chance(0.5), 0)
conversations:
- - ask: ¿Cuánta gente viajó a Puno?
    sql: SELECT SUM(s.pax) FROM salidas s JOIN rutas r ON r.cod_ruta = s.cod_ruta WHERE r.destino = 'Puno'
  - ask: solo en julio
    sql: SELECT SUM(s.pax) FROM salidas s JOIN rutas r ON r.cod_ruta = s.cod_ruta WHERE r.destino = 'Puno' AND month(s.fec_salida) = 7
- - ask: ¿Cuánto hemos recaudado en pasajes?
    sql: SELECT SUM(s.pax * r.tarifa_soles) FROM salidas s JOIN rutas r ON r.cod_ruta = s.cod_ruta
  - ask: ¿Y la ganancia neta?
    say: Para eso faltan los gastos, como combustible o sueldos. Con estos archivos solo puedo calcular lo recaudado.
- - ask: ¿De dónde a dónde va el trayecto más largo?
    sql: SELECT origen, destino FROM rutas ORDER BY dist_km DESC LIMIT 1
- - ask: unidades que no salieron ni una vez
    sql: SELECT placa FROM buses WHERE placa NOT IN (SELECT placa FROM salidas)
- - ask: Ocupación en porcentaje por tipo de servicio
    sql: SELECT b.servicio, 100 * SUM(s.pax) / SUM(b.asientos) AS ocupación FROM salidas s JOIN buses b ON b.placa = s.placa GROUP BY b.servicio ORDER BY ocupación DESC
  - ask: expórtalo a Excel por favor
    python: save_workbook('ocupacion_por_servicio.xlsx', answer)
- - ask: ¿Cuántas veces salió un bus completamente lleno?
    sql: SELECT COUNT(*) FROM salidas s JOIN buses b ON b.placa = s.placa WHERE s.pax = b.asientos
- - ask: ¿Qué bus ha recorrido más kilómetros?
    sql: SELECT s.placa FROM salidas s JOIN rutas r ON r.cod_ruta = s.cod_ruta GROUP BY s.placa ORDER BY SUM(r.dist_km) DESC LIMIT 1
- - ask: ¿Tenemos ruta directa de Lima a Cusco?
    sql: SELECT COUNT(*) > 0 FROM rutas WHERE origen = 'Lima' AND destino = 'Cusco'
- - ask: Ciudades que son a la vez punto de partida y de llegada
    sql: SELECT origen FROM rutas INTERSECT SELECT destino FROM rutas
- - ask: ¿En qué turno hay más retraso en promedio?
    sql: SELECT turno FROM salidas GROUP BY turno ORDER BY AVG(demora_min) DESC LIMIT 1
- - ask: ¿Hubo demoras de más de una hora saliendo de Arequipa?
    sql: SELECT COUNT(*) > 0 FROM salidas s JOIN rutas r ON r.cod_ruta = s.cod_ruta WHERE r.origen = 'Arequipa' AND s.demora_min > 60
- - ask: ¿Cuántos viajes hizo el carro más antiguo?
    sql: SELECT COUNT(*) FROM salidas WHERE placa = (SELECT placa FROM buses ORDER BY año_fab LIMIT 1)
- - ask: código de la ruta con el kilómetro más barato
    sql: SELECT cod_ruta FROM rutas ORDER BY tarifa_soles / dist_km LIMIT 1
- - ask: Muéstrame en una línea los pasajeros por semana
    python: salidas.resample('W', on='fec_salida')['pax'].sum().plot(title='Pasajeros por semana', xlabel='Semana', ylabel='Pasajeros')
- - ask: Sube 5 soles todos los pasajes que parten de Lima
    python: rutas.loc[rutas['origen'] == 'Lima', 'tarifa_soles'] += 5
    say: Las tarifas de las rutas que parten de Lima subieron 5 soles.
  - ask: ¿cuánto queda el de Ica?
    sql: SELECT tarifa_soles FROM rutas WHERE origen = 'Lima' AND destino = 'Ica'
- - ask: ¿Cuántas salidas nocturnas fueron en bus cama?
    sql: SELECT COUNT(*) FROM salidas s JOIN buses b ON b.placa = s.placa WHERE s.turno = 'noche' AND b.servicio = 'cama'
