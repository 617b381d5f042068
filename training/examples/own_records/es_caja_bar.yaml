files:
  caja.csv:
    rows: 300
    columns:
      Fecha: dates('2025-01-02', '2025-12-29')
      Concepto: pick('MAKRO 014 SEVILLA', 'Compra Makro', 'makro online 77', 'RECIBO ENDESA', 'Endesa Energia 03', 'Panaderia Luz', 'CIERRE TPV 01', 'Abono GLOVO', 'Glovoapp 4471')
      Salida (€): np.where(df['Concepto'].isin(['CIERRE TPV 01', 'Abono GLOVO', 'Glovoapp 4471']), np.nan, skewed(28))
      Entrada (€): np.where(df['Salida (€)'].isna(), skewed(240), np.nan)
conversations:
- - ask: cuánto llevo gastado en makro
    sql: SELECT ROUND(SUM("Salida (€)"), 2) AS gasto FROM df WHERE Concepto ILIKE '%makro%'
  - ask: solo de octubre en adelante
    sql: SELECT ROUND(SUM("Salida (€)"), 2) AS gasto FROM df WHERE Concepto ILIKE '%makro%' AND Fecha >= '2025-10-01'
  - ask: y eso por meses
    sql: SELECT strftime(Fecha, '%Y-%m') AS mes, ROUND(SUM("Salida (€)"), 2) AS gasto FROM df WHERE Concepto ILIKE '%makro%' AND Fecha >= '2025-10-01' GROUP BY mes ORDER BY mes
  - ask: qué camarero hizo esas compras
    say: No hay ninguna columna de empleado, así que no puedo saber quién las hizo.
- - ask: qué me queda limpio cada mes
    sql: SELECT strftime(Fecha, '%Y-%m') AS mes, ROUND(SUM(COALESCE("Entrada (€)", 0) - COALESCE("Salida (€)", 0)), 2) AS neto FROM df GROUP BY mes ORDER BY mes
  - ask: cuánto entró de glovo
    sql: SELECT ROUND(SUM("Entrada (€)"), 2) AS ingresos FROM df WHERE Concepto ILIKE '%glovo%'
  - ask: qué porcentaje de todos los movimientos son salidas
    sql: SELECT ROUND(100 * COUNT_IF("Salida (€)" IS NOT NULL) / COUNT(*), 1) AS porcentaje FROM df
  - ask: pásame a excel lo de cada mes
    python: |
      data = sql("""SELECT strftime(Fecha, '%Y-%m') AS mes, ROUND(SUM(COALESCE("Entrada (€)", 0) - COALESCE("Salida (€)", 0)), 2) AS neto FROM df GROUP BY mes ORDER BY mes""")
      save_workbook('neto_mensual.xlsx', {'Neto': data})
- - ask: neto por trimestre
    sql: SELECT quarter(Fecha) AS trimestre, ROUND(SUM(COALESCE("Entrada (€)", 0) - COALESCE("Salida (€)", 0)), 2) AS neto FROM df GROUP BY trimestre ORDER BY trimestre
  - ask: haz un gráfico con eso
    python: |
      answer.plot.bar(x='trimestre', y='neto', title='Neto por trimestre', ylabel='Euros', legend=False)
  - ask: y a endesa cuánto le he pagado
    sql: SELECT ROUND(SUM("Salida (€)"), 2) AS gasto FROM df WHERE Concepto ILIKE '%endesa%'
