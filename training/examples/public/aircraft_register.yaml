files:
  planes.csv:
    public: nycflights13/planes
    then: |
      df.columns = ['TAILNUM', 'YR_BUILT', 'TYPE', 'MFR', 'MODEL', 'N_ENG', 'SEATS', 'SPEED_MPH', 'ENG_TYPE']
conversations:
- - ask: Are there any helicopters in the register?
    sql: SELECT COUNT(*) > 0 FROM df WHERE TYPE = 'Rotorcraft'
- - ask: Is the oldest aircraft a Boeing?
    sql: SELECT MFR = 'BOEING' FROM df ORDER BY YR_BUILT LIMIT 1
- - ask: Does each plane have its own unique registration?
    sql: SELECT COUNT(DISTINCT TAILNUM) = COUNT(*) FROM df
- - ask: do all the four-engined planes seat more than 100
    sql: SELECT bool_and(SEATS > 100) FROM df WHERE N_ENG = 4
- - ask: Is speed missing for over half of the fleet?
    sql: SELECT AVG((SPEED_MPH IS NULL)::INT) > 0.5 FROM df
- - ask: How many different makers are represented?
    sql: SELECT COUNT(DISTINCT MFR) FROM df
- - ask: count the 737s, any variant
    sql: SELECT COUNT(*) FROM df WHERE MODEL LIKE '737%'
- - ask: How many aircraft have no year of manufacture?
    sql: SELECT COUNT(*) FROM df WHERE YR_BUILT IS NULL
- - ask: Top recorded speed in km/h?
    sql: SELECT MAX(SPEED_MPH) * 1.609344 FROM df
- - ask: How many people fit in the oldest plane?
    sql: SELECT SEATS FROM df ORDER BY YR_BUILT LIMIT 1
- - ask: How many planes did Boeing build before 1990?
    slip: SELECT COUNT(*) FROM df WHERE MFR = 'Boeing' AND YR_BUILT < 1990
    sql: SELECT COUNT(*) FROM df WHERE MFR = 'BOEING' AND YR_BUILT < 1990
- - ask: Tail number of the aircraft with the most seats
    sql: SELECT TAILNUM FROM df ORDER BY SEATS DESC LIMIT 1
- - ask: What's the second most common kind of engine?
    sql: SELECT ENG_TYPE FROM df GROUP BY ENG_TYPE ORDER BY COUNT(*) DESC LIMIT 1 OFFSET 1
- - ask: Which manufacturer has the widest range of models here?
    sql: SELECT MFR FROM df GROUP BY MFR ORDER BY COUNT(DISTINCT MODEL) DESC LIMIT 1
- - ask: in which year were the most planes built
    sql: SELECT YR_BUILT FROM df WHERE YR_BUILT IS NOT NULL GROUP BY YR_BUILT ORDER BY COUNT(*) DESC LIMIT 1
- - ask: The 4 largest seat counts, no duplicates
    sql: SELECT DISTINCT SEATS FROM df ORDER BY SEATS DESC LIMIT 4
- - ask: Name the three commonest models.
    sql: SELECT MODEL FROM df GROUP BY MODEL ORDER BY COUNT(*) DESC LIMIT 3
- - ask: Who makes the rotorcraft?
    sql: SELECT DISTINCT MFR FROM df WHERE TYPE = 'Rotorcraft'
- - ask: five earliest build years, even if some repeat
    sql: SELECT YR_BUILT FROM df WHERE YR_BUILT IS NOT NULL ORDER BY YR_BUILT LIMIT 5
- - ask: Break the fleet down by number of engines.
    sql: SELECT N_ENG, COUNT(*) AS planes FROM df GROUP BY N_ENG ORDER BY N_ENG
