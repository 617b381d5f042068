files:
  socios.csv:
    rows: 36
    columns:
      nº_socio: serial(1)
      nombre: fake('first_name', 'es_ES') + ' ' + fake('last_name', 'es_ES')
      municipio: pick('Úbeda', 'Baeza', 'Cazorla', 'Jódar')
      hectáreas: reals(1.5, 48, 1)
      ecológico: chance(0.3, 'sí', 'no')
  entregas.csv:
    rows: 480
    columns:
      albarán: serial(7001)
      nº_socio: key('socios.csv', 'nº_socio')
      fecha: dates('2024-10-20', '2025-02-10')
      variedad: pick('Picual', 'Arbequina', 'Hojiblanca', 'Royal', weights=[8, 3, 3, 0.6])
      kg: skewed(1800, 0)
      rdto_graso_pct: normal(19 + 2.5 * (df.variedad == 'Picual'), 2, 2)
      origen: pick('vuelo', 'suelo', weights=[4, 1])
conversations:
- - ask: ¿Cuántas toneladas de aceituna han entrado en total?
    sql: SELECT SUM(kg) / 1000 FROM entregas
  - ask: ¿y solo de los de Úbeda?
    sql: SELECT SUM(e.kg) / 1000 FROM entregas e JOIN socios s ON s.nº_socio = e.nº_socio WHERE s.municipio = 'Úbeda'
- - ask: quien ha traido mas kilos
    sql: SELECT s.nombre FROM socios s JOIN entregas e ON e.nº_socio = s.nº_socio GROUP BY s.nº_socio, s.nombre ORDER BY SUM(e.kg) DESC LIMIT 1
- - ask: Dame los socios que no han entregado nada esta campaña
    sql: SELECT nombre FROM socios WHERE nº_socio NOT IN (SELECT nº_socio FROM entregas)
  - ask: guárdalo en un csv
    python: answer.to_csv('socios_sin_entregas.csv', index=False)
- - ask: ¿Cuántos kilos de aceite salen según el rendimiento?
    sql: SELECT SUM(kg * rdto_graso_pct / 100) FROM entregas
- - ask: ¿A cuánto se ha pagado el kilo?
    say: Los archivos no incluyen precios ni liquidaciones, solo los kilos entregados y su rendimiento.
- - ask: ¿Algún productor ecológico trajo aceituna recogida del suelo?
    sql: SELECT COUNT(*) > 0 FROM entregas e JOIN socios s ON s.nº_socio = e.nº_socio WHERE s.ecológico = 'sí' AND e.origen = 'suelo'
- - ask: Kilos por pueblo, de mayor a menor
    sql: SELECT s.municipio, SUM(e.kg) AS kilos FROM entregas e JOIN socios s ON s.nº_socio = e.nº_socio GROUP BY s.municipio ORDER BY kilos DESC
  - ask: ponlo en un gráfico de barras
    python: answer.plot.bar(x='municipio', y='kilos', legend=False, title='Aceituna entregada por municipio', xlabel='Municipio', ylabel='Kilos')
- - ask: ¿Quiénes han entregado tanto royal como arbequina?
    sql: SELECT nombre FROM socios WHERE nº_socio IN (SELECT nº_socio FROM entregas WHERE variedad = 'Royal') AND nº_socio IN (SELECT nº_socio FROM entregas WHERE variedad = 'Arbequina')
- - ask: ¿Rinden distinto las variedades o es casualidad?
    python: print(compare_groups(entregas, 'rdto_graso_pct', 'variedad'))
    say: Sí, rinden distinto, y es muy improbable que sea casualidad. La Picual da un 21,34 % de media, mientras que las demás van del 18,95 % de la Arbequina al 19,49 % de la Hojiblanca.
- - ask: Número de descargas en la primera quincena de diciembre
    sql: SELECT COUNT(*) FROM entregas WHERE fecha BETWEEN '2024-12-01' AND '2024-12-15'
- - ask: ¿Qué socio saca más kilos por hectárea?
    sql: SELECT s.nombre FROM socios s JOIN entregas e ON e.nº_socio = s.nº_socio GROUP BY s.nº_socio, s.nombre, s.hectáreas ORDER BY SUM(e.kg) / s.hectáreas DESC LIMIT 1
- - ask: cuantos socios hay en jodar
    slip: SELECT COUNT(*) FROM socios WHERE municipio = 'Jodar'
    sql: SELECT COUNT(*) FROM socios WHERE municipio = 'Jódar'
- - ask: ¿La finca más grande está en Baeza?
    sql: SELECT municipio = 'Baeza' FROM socios ORDER BY hectáreas DESC LIMIT 1
- - ask: ¿Qué día llegó la primera hojiblanca?
    sql: SELECT MIN(fecha) FROM entregas WHERE variedad = 'Hojiblanca'
- - ask: Superficie total de los socios que sí han hecho alguna entrega
    sql: SELECT SUM(hectáreas) FROM socios WHERE nº_socio IN (SELECT nº_socio FROM entregas)
- - ask: Si un litro de aceite pesa 0,916 kg, ¿cuántas garrafas de 5 litros lleno del todo con 2.300 kg?
    python: |
      litros = 2300 / 0.916
      answer = int(litros // 5)
- - ask: ¿Qué porcentaje de los kilos es picual?
    sql: SELECT 100 * SUM(kg) FILTER (variedad = 'Picual') / SUM(kg) FROM entregas
