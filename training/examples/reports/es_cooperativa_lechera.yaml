files:
  ganaderos.csv:
    rows: 16
    columns:
      num_socio: serial(40)
      nombre: fake('name', 'es_ES')
      comarca: pick('Deza', 'Sarria', 'Ordes')
  calidades.csv:
    columns:
      clave: [E, A, B]
      nombre: [Ecológica, Primera, Segunda]
      precio_litro: [0.61, 0.49, 0.42]
  recogidas.csv:
    rows: 700
    columns:
      fecha: dates('2025-01-01', '2025-09-30')
      socio: key('ganaderos.csv', 'num_socio')
      calidad: key('calidades.csv', 'clave', 1)
      litros: skewed(900, 0)
      estado: pick('aceptada', 'rechazada', weights=[15, 1])
conversations:
- - ask: ¿Cuánto hay que pagar por comarca? La leche rechazada no se paga
    sql: SELECT g.comarca, SUM(r.litros * c.precio_litro) AS importe FROM recogidas r JOIN calidades c ON c.clave = r.calidad JOIN ganaderos g ON g.num_socio = r.socio WHERE r.estado <> 'rechazada' GROUP BY g.comarca ORDER BY importe DESC
  - ask: solo el tercer trimestre
    sql: SELECT g.comarca, SUM(r.litros * c.precio_litro) AS importe FROM recogidas r JOIN calidades c ON c.clave = r.calidad JOIN ganaderos g ON g.num_socio = r.socio WHERE r.estado <> 'rechazada' AND quarter(r.fecha) = 3 GROUP BY g.comarca ORDER BY importe DESC
  - ask: hazme un gráfico de barras
    python: answer.plot.bar(x='comarca', y='importe', title='Pagos por comarca, tercer trimestre', xlabel='Comarca', ylabel='Importe', legend=False)
  - ask: guárdalo en un Excel, con otra hoja que tenga lo mismo por ganadero
    python: |
      por_ganadero = sql("""SELECT g.nombre, SUM(r.litros * c.precio_litro) AS importe FROM recogidas r JOIN calidades c ON c.clave = r.calidad JOIN ganaderos g ON g.num_socio = r.socio WHERE r.estado <> 'rechazada' AND quarter(r.fecha) = 3 GROUP BY g.nombre ORDER BY importe DESC""")
      save_workbook('pagos_t3.xlsx', {'Por comarca': answer, 'Por ganadero': por_ganadero})
- - ask: Litres collected each month
    sql: SELECT strftime(r.fecha, '%Y-%m') AS month, SUM(r.litros) AS litres FROM recogidas r GROUP BY month ORDER BY month
  - ask: organic milk only
    sql: SELECT strftime(r.fecha, '%Y-%m') AS month, SUM(r.litros) AS litres FROM recogidas r JOIN calidades c ON c.clave = r.calidad WHERE c.nombre = 'Ecológica' GROUP BY month ORDER BY month
  - ask: add the percent change on the month before
    sql: SELECT a.month, a.litres, 100 * (a.litres / LAG(a.litres) OVER (ORDER BY a.month) - 1) AS change_pct FROM answer a ORDER BY a.month
  - ask: line chart of the litres
    python: answer.plot.line(x='month', y='litres', title='Organic milk collected by month', xlabel='Month', ylabel='Litres', legend=False)
  - ask: as a filled area
    python: answer.plot.area(x='month', y='litres', title='Organic milk collected by month', xlabel='Month', ylabel='Litres', legend=False)
- - ask: Which five farmers had the most litres turned away? Show the litres
    sql: SELECT g.nombre, SUM(r.litros) AS litres FROM recogidas r JOIN ganaderos g ON g.num_socio = r.socio WHERE r.estado = 'rechazada' GROUP BY g.nombre ORDER BY litres DESC LIMIT 5
  - ask: I was after the money they lost, really
    sql: SELECT g.nombre, SUM(r.litros * c.precio_litro) AS lost FROM recogidas r JOIN calidades c ON c.clave = r.calidad JOIN ganaderos g ON g.num_socio = r.socio WHERE r.estado = 'rechazada' GROUP BY g.nombre ORDER BY lost DESC LIMIT 5
  - ask: keep that as rejected.csv
    python: answer.to_csv('rejected.csv', index=False)
  - ask: Members with no collections?
    sql: SELECT g.nombre FROM ganaderos g LEFT JOIN recogidas r ON r.socio = g.num_socio WHERE r.socio IS NULL
