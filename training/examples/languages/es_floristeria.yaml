files:
  flower_orders.xlsx:
    rows: 360
    columns:
      Order No: serial(2001)
      Delivery Date: dates('2025-01-10', '2025-12-15')
      Flower: pick('Roses', 'Sunflowers', 'Daisies', 'Lilies', 'Carnations', 'Tulips')
      Colour: pick('White', 'Yellow', 'Red', 'Pink')
      Occasion: pick('Birthday', 'Wedding', 'Funeral', "Mother's Day", 'Anniversary')
      Stems: pick(6, 12, 18, 24, 36, 50)
      Total: (df.Stems * reals(1.4, 3.6) + 20 * (df.Occasion == 'Wedding')).round(2)
      Payment: pick('Cash', 'Card', 'Bank transfer')
      Delivered Late: chance(0.09, 'Yes', 'No')
conversations:
- - ask: ¿Cuántos pedidos de girasoles tuvimos?
    sql: SELECT COUNT(*) FROM df WHERE Flower = 'Sunflowers'
  - ask: y de margaritas
    sql: SELECT COUNT(*) FROM df WHERE Flower = 'Daisies'
- - ask: Che, ¿cuánta plata entró en efectivo?
    sql: SELECT SUM(Total) FROM df WHERE Payment = 'Cash'
- - ask: ¿Qué flor se pide más seguido para los casamientos?
    sql: SELECT Flower FROM df WHERE Occasion = 'Wedding' GROUP BY Flower ORDER BY COUNT(*) DESC LIMIT 1
- - ask: ¿Cuántas docenas de rosas rojas vendimos?
    sql: SELECT SUM(Stems) / 12 FROM df WHERE Flower = 'Roses' AND Colour = 'Red'
- - ask: Gasto promedio en los pedidos del Día de la Madre
    sql: SELECT AVG(Total) FROM df WHERE Occasion = 'Mother''s Day'
- - ask: ¿Llegó tarde algún arreglo para un velorio?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Occasion = 'Funeral' AND "Delivered Late" = 'Yes'
  - ask: pasame los números de esos pedidos
    sql: SELECT "Order No" FROM df WHERE Occasion = 'Funeral' AND "Delivered Late" = 'Yes'
- - ask: ¿De qué color son los claveles que menos salen, contando tallos?
    sql: SELECT Colour FROM df WHERE Flower = 'Carnations' GROUP BY Colour ORDER BY SUM(Stems) LIMIT 1
- - ask: porcentaje de entregas a tiempo
    sql: SELECT 100 * AVG(("Delivered Late" = 'No')::INT) FROM df
- - ask: ¿Quién es nuestra clienta más fiel?
    say: La planilla no identifica a los clientes, así que no puedo saber quién repite.
- - ask: ¿Cuál fue el mes de mayor facturación?
    sql: SELECT strftime("Delivery Date", '%Y-%m') AS mes FROM df GROUP BY mes ORDER BY SUM(Total) DESC LIMIT 1
- - ask: Quiero un gráfico de ventas por forma de pago, con todo en castellano
    python: |
      nombres = {'Cash': 'Efectivo', 'Card': 'Tarjeta', 'Bank transfer': 'Transferencia'}
      df.groupby('Payment')['Total'].sum().rename(nombres).plot.bar(title='Ventas por forma de pago', xlabel='Forma de pago', ylabel='Ventas')
- - ask: Precio por tallo de cada flor
    sql: SELECT Flower, SUM(Total) / SUM(Stems) AS precio_por_tallo FROM df GROUP BY Flower ORDER BY precio_por_tallo DESC
- - ask: ¿El pedido más caro fue para un cumpleaños?
    sql: SELECT Occasion = 'Birthday' FROM df ORDER BY Total DESC LIMIT 1
- - ask: Contame en pocas palabras qué hay en este archivo
    python: print(profile(df))
    say: Son 360 pedidos de flores entregados entre enero y diciembre de 2025, con la flor, el color, la ocasión, el total y la forma de pago. El pedido promedio es de 68,78, y 34 llegaron tarde. No hay datos faltantes ni filas duplicadas.
- - ask: Guardá aparte los pedidos de lirios blancos
    python: df[(df['Flower'] == 'Lilies') & (df['Colour'] == 'White')].to_csv('lirios_blancos.csv', index=False)
- - ask: Tengo 14 mesas con 3 floreros cada una y van 5 tulipanes por florero. Si vienen en atados de 20, ¿cuántos atados compro?
    python: |
      tulipanes = 14 * 3 * 5
      answer = int(np.ceil(tulipanes / 20))
- - ask: ¿Cuándo fue la última entrega de tulipanes amarillos?
    sql: SELECT MAX("Delivery Date") FROM df WHERE Flower = 'Tulips' AND Colour = 'Yellow'
- - ask: cuantos pedidos de mas de 100 se pagaron con tarjeta
    sql: SELECT COUNT(*) FROM df WHERE Total > 100 AND Payment = 'Card'
