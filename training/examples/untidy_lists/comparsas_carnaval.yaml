files:
  desfile.csv: |
    Comparsa,Barrio,Puesto,Integrantes,Tiempo,Dirección,Premio
    Los Faroleros,La Ribera,7.º,64,28:40 min,Inés Roldán,—
    Luna de Papel,El Arenal,2.º,112,34:15 min,Mateo Quiroga; Sara Bel,1500 €
    Aires de Valdemora,Casco Viejo,11.º,38,22:05 min,Paco Liñán,—
    La Marabunta,San Telmo,1.º,145,39:50 min,Lucía Ferrán,3000 €
    Tambores del Sur,La Ribera,4.º (empate),90,31:20 min,Omar Sena; Inés Roldán,400 €
    Las Cigarras,El Arenal,9.º,52,26:30 min,Nuria Gaos,—
    Sal y Pimienta,Casco Viejo,3.º,98,35:45 min,Sara Bel,800 €
    Los del Quinto,Las Eras,12.º,27,19:10 min,Hugo Matas,—
    Fuego Lento,San Telmo,4.º (empate),76,30:00 min,Elena Prats; Hugo Matas,400 €
    Plumas al Viento,La Ribera,6.º,83,33:25 min,Rita Calvo,—
    El Último Tranvía,Las Eras,10.º,45,24:55 min,Andrés Mur,—
    Marea Alta,El Arenal,8.º,70,29:35 min,Omar Sena,—
    Total,,,900,,,6100 €
conversations:
- - ask: ¿Quién ganó el carnaval de Valdemora de 2024?
    sql: SELECT Comparsa FROM df WHERE Puesto = '1.º'
- - ask: en qué lugar quedó aires de valdemora
    sql: SELECT Puesto FROM df WHERE Comparsa = 'Aires de Valdemora'
- - ask: ¿Cuánta gente desfiló en Valdemora?
    sql: SELECT SUM(Integrantes) FROM df
- - ask: cuántos grupos son de La Ribera
    sql: SELECT COUNT(*) FROM df WHERE Barrio = 'La Ribera'
  - ask: ¿y cuántas personas suman?
    sql: SELECT SUM(Integrantes) FROM df WHERE Barrio = 'La Ribera'
- - ask: ¿Qué grupo quedó peor clasificado?
    sql: SELECT Comparsa FROM df ORDER BY regexp_extract(Puesto, '\d+')::INT DESC LIMIT 1
- - ask: ¿Cuál viene en la lista justo después de La Marabunta?
    sql: SELECT Comparsa FROM df QUALIFY LAG(Comparsa) OVER () = 'La Marabunta'
- - ask: ¿Quién quedó un puesto por detrás de Los Faroleros?
    sql: SELECT Comparsa FROM df WHERE regexp_extract(Puesto, '\d+')::INT = (SELECT regexp_extract(Puesto, '\d+')::INT + 1 FROM df WHERE Comparsa = 'Los Faroleros')
- - ask: con quién empató fuego lento
    sql: SELECT Comparsa FROM df WHERE Puesto = (SELECT Puesto FROM df WHERE Comparsa = 'Fuego Lento') AND Comparsa <> 'Fuego Lento'
- - ask: ¿Qué grupos dirige Sara Bel?
    sql: SELECT Comparsa FROM df WHERE Dirección LIKE '%Sara Bel%'
- - ask: ¿Cuántas tardaron menos de media hora en 2024?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(split_part(Tiempo, ':', 1) AS INT) < 30
- - ask: cuál quedó mejor, Las Cigarras o El Último Tranvía
    sql: SELECT Comparsa FROM df WHERE Comparsa IN ('Las Cigarras', 'El Último Tranvía') ORDER BY regexp_extract(Puesto, '\d+')::INT LIMIT 1
- - ask: ¿Cuántas se fueron de Valdemora sin cobrar nada?
    sql: SELECT COUNT(*) FROM df WHERE Premio IS NULL
