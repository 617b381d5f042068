files:
  member.csv:
    rows: 90
    columns:
      MemberNo: serial(500)
      FullName: fake('first_name', 'es_CO') + ' ' + fake('last_name', 'es_CO')
      Gender: pick('Female', 'Male')
      Age: ints(16, 74)
      Plan: pick('Monthly', 'Quarterly', 'Yearly')
      Active: chance(0.8)
  area.csv:
    columns:
      AreaCode: [A1, A2, A3, A4, A5, A6]
      AreaName: [Swimming pool, Weights room, Climbing wall, Running track, Boxing ring, Steam room]
      Floor: [0, 1, 2, 0, 2, 1]
      Capacity: [45, 80, 14, 30, 10, 8]
  checkin.csv:
    rows: 620
    columns:
      MemberNo: key('member.csv', 'MemberNo', 0.9)
      AreaCode: pick('A1', 'A2', 'A3', 'A4', 'A6', weights=[5, 9, 1, 3, 2])
      EnteredAt: dates('2025-01-02', '2025-06-30') + pd.to_timedelta(ints(360, 1290), 'min')
      Minutes: skewed(55, 0)
conversations:
- - ask: ¿Cuántas mujeres tienen el plan anual?
    sql: SELECT COUNT(*) FROM member WHERE Gender = 'Female' AND Plan = 'Yearly'
  - ask: ¿y hombres?
    sql: SELECT COUNT(*) FROM member WHERE Gender = 'Male' AND Plan = 'Yearly'
- - ask: ¿Qué zona no usa nadie?
    sql: SELECT AreaName FROM area WHERE AreaCode NOT IN (SELECT AreaCode FROM checkin)
- - ask: Tiempo promedio que pasa la gente en la piscina
    sql: SELECT AVG(c.Minutes) FROM checkin c JOIN area a ON a.AreaCode = c.AreaCode WHERE a.AreaName = 'Swimming pool'
- - ask: ¿Quién ha acumulado más tiempo en la sala de pesas?
    sql: SELECT m.FullName FROM member m JOIN checkin c ON c.MemberNo = m.MemberNo JOIN area a ON a.AreaCode = c.AreaCode WHERE a.AreaName = 'Weights room' GROUP BY m.MemberNo, m.FullName ORDER BY SUM(c.Minutes) DESC LIMIT 1
- - ask: Necesito los nombres de los afiliados activos que nunca han venido.
    sql: SELECT FullName FROM member WHERE Active AND MemberNo NOT IN (SELECT MemberNo FROM checkin)
- - ask: a q hora entra mas gente
    sql: SELECT hour(EnteredAt) AS hora FROM checkin GROUP BY hora ORDER BY COUNT(*) DESC LIMIT 1
  - ask: grafica todas las horas
    python: checkin['EnteredAt'].dt.hour.value_counts().sort_index().plot.bar(title='Ingresos por hora', xlabel='Hora', ylabel='Ingresos')
- - ask: ¿Algún menor de 18 entró al baño de vapor?
    sql: SELECT COUNT(*) > 0 FROM checkin c JOIN member m ON m.MemberNo = c.MemberNo JOIN area a ON a.AreaCode = c.AreaCode WHERE m.Age < 18 AND a.AreaName = 'Steam room'
- - ask: ¿Cuántas personas distintas vinieron en marzo?
    sql: SELECT COUNT(DISTINCT MemberNo) FROM checkin WHERE month(EnteredAt) = 3
- - ask: Horas de uso por zona
    sql: SELECT a.AreaName, SUM(c.Minutes) / 60 AS horas FROM checkin c JOIN area a ON a.AreaCode = c.AreaCode GROUP BY a.AreaName ORDER BY horas DESC
- - ask: ¿Cuántos han usado el muro de escalada y también la pista de atletismo?
    sql: SELECT COUNT(*) FROM (SELECT c.MemberNo FROM checkin c JOIN area a ON a.AreaCode = c.AreaCode WHERE a.AreaName IN ('Climbing wall', 'Running track') GROUP BY c.MemberNo HAVING COUNT(DISTINCT a.AreaName) = 2)
- - ask: ¿Cuánto facturamos con las mensualidades?
    say: No puedo calcularlo porque los archivos indican el plan de cada afiliado, pero no su precio ni los pagos.
- - ask: visitas de los del plan trimestral, cuántas fueron
    sql: SELECT COUNT(*) FROM checkin c JOIN member m ON m.MemberNo = c.MemberNo WHERE m.Plan = 'Quarterly'
- - ask: ¿Cuál es el aforo total de la planta baja?
    sql: SELECT SUM(Capacity) FROM area WHERE Floor = 0
- - ask: ¿Qué proporción de los ingresos al gimnasio cae en domingo?
    sql: SELECT AVG((dayname(EnteredAt) = 'Sunday')::INT) FROM checkin
- - ask: ¿Hay diferencia significativa entre hombres y mujeres en lo que dura la visita?
    python: print(compare_groups(checkin.merge(member, on='MemberNo'), 'Minutes', 'Gender'))
    say: No. Las visitas de las mujeres duran 68,1 minutos de media y las de los hombres 67,2, una diferencia que bien puede ser casualidad (p = 0,83).
- - ask: ¿Son todos mayores de 21?
    sql: SELECT bool_and(Age > 21) FROM member
- - ask: Los que vinieron en enero pero no volvieron desde abril
    sql: SELECT FullName FROM member WHERE MemberNo IN (SELECT MemberNo FROM checkin WHERE month(EnteredAt) = 1) AND MemberNo NOT IN (SELECT MemberNo FROM checkin WHERE EnteredAt >= '2025-04-01')
- - ask: buenas tardes
    say: ¡Buenas tardes! ¿Qué quiere saber sobre los afiliados o sus visitas?
