files:
  kiosk_takings.xlsx:
    columns:
      Kiosk: [Pier, Station, Park Gate, Arcade, Lido, Bus Depot]
      Jan: ints(900, 4000)
      Feb: ints(900, 4000)
      Mar: gaps(ints(900, 4000), 0.3)
      Apr: ints(900, 4000)
conversations:
- - ask: I need this in long format, one row per kiosk and month
    python: df = df.melt(id_vars=['Kiosk'], var_name='Month', value_name='Takings')
    say: The table now has 24 rows, with the columns Kiosk, Month and Takings.
  - ask: empty means it was shut, so make those zero
    python: df['Takings'] = df['Takings'].fillna(0)
    say: The 2 empty takings are now 0.
  - ask: best month overall?
    sql: SELECT Month FROM df GROUP BY Month ORDER BY SUM(Takings) DESC LIMIT 1
  - ask: write the long table to takings_long.csv
    python: df.to_csv('takings_long.csv', index=False)
- - ask: Cambia el nombre de la columna Kiosk a Quiosco
    python: >-
      df = df.rename(columns={'Kiosk': 'Quiosco'})
    say: La columna Kiosk ahora se llama Quiosco.
  - ask: añade una columna con el total de los cuatro meses
    python: df['Total'] = df[['Jan', 'Feb', 'Mar', 'Apr']].sum(axis=1)
    say: He añadido la columna Total, con la suma de enero a abril.
  - ask: ¿cuál vendió menos?
    sql: SELECT Quiosco FROM df ORDER BY Total LIMIT 1
