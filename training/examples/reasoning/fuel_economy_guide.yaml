files:
  FE_guide_2021.csv:
    public: openintro/epa2021
    then: |
      df = df.drop(columns=['air_aspir_method', 'transmission', 'drive_sys', 'fuel_usage', 'car_truck', 'fuel_cell'])
      df = df.rename(columns={'engine_displacement': 'eng_displ_l', 'no_cylinders': 'n_cyl', 'transmission_speed': 'trans', 'air_aspir_method_desc': 'aspir', 'no_gears': 'n_gears', 'fuel_usage_desc': 'fuel', 'release_date': 'rel_dt'})
conversations:
- - ask: Are these all from the same model year?
    sql: SELECT COUNT(DISTINCT model_yr) = 1 FROM df
    pandas: answer = df['model_yr'].nunique() == 1
- - ask: Is there a diesel with a manual gearbox?
    sql: SELECT COUNT(*) > 0 FROM df WHERE fuel LIKE 'Diesel%' AND transmission_desc = 'Manual'
    pandas: answer = (df['fuel'].str.startswith('Diesel') & (df['transmission_desc'] == 'Manual')).any()
- - ask: How many do better in town than on the highway?
    sql: SELECT COUNT(*) FROM df WHERE city_mpg > hwy_mpg
    pandas: answer = (df['city_mpg'] > df['hwy_mpg']).sum()
- - ask: What cylinder counts exist?
    sql: SELECT DISTINCT n_cyl FROM df ORDER BY n_cyl
    pandas: answer = sorted(df['n_cyl'].unique().tolist())
- - ask: Which brand has the most gas guzzlers?
    sql: SELECT division FROM df WHERE guzzler = 'Y' GROUP BY division QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1
- - ask: biggest engine, in cubic inches
    sql: SELECT MAX(eng_displ_l) * 61.0237 FROM df
  - ask: which cars have it
    sql: SELECT DISTINCT carline FROM df WHERE eng_displ_l = (SELECT MAX(eng_displ_l) FROM df)
- - ask: Do more than half have a turbo?
    sql: SELECT AVG((aspir LIKE '%Turbocharged%')::INT) > 0.5 FROM df
    pandas: answer = df['aspir'].str.contains('Turbocharged').mean() > 0.5
- - ask: The three manufacturers with the best average combined mileage
    sql: SELECT mfr_name FROM df GROUP BY mfr_name ORDER BY AVG(comb_mpg) DESC LIMIT 3
    pandas: answer = df.groupby('mfr_name')['comb_mpg'].mean().nlargest(3).index.tolist()
  - ask: and what are those averages?
    sql: SELECT AVG(comb_mpg) AS avg_mpg FROM df GROUP BY mfr_name ORDER BY avg_mpg DESC LIMIT 3
- - ask: Which brands does General Motors sell under?
    sql: SELECT DISTINCT division FROM df WHERE mfr_name = 'General Motors'
- - ask: How many distinct car lines are SUVs?
    sql: SELECT COUNT(DISTINCT carline) FROM df WHERE class LIKE '%SUV%'
    pandas: answer = df.loc[df['class'].str.contains('SUV'), 'carline'].nunique()
- - ask: Does every Porsche need or recommend premium fuel?
    sql: SELECT bool_and(fuel LIKE '%Premium%') FROM df WHERE division = 'Porsche'
    pandas: answer = df.loc[df['division'] == 'Porsche', 'fuel'].str.contains('Premium').all()
- - ask: What class is the most economical vehicle in?
    sql: SELECT class FROM df ORDER BY comb_mpg DESC LIMIT 1
    pandas: answer = df.loc[df['comb_mpg'].idxmax(), 'class']
- - ask: Was anything released before 2020?
    sql: SELECT year(MIN(rel_dt)) < 2020 FROM df
- - ask: most popular weekday for a release
    sql: SELECT dayname(rel_dt) AS weekday FROM df GROUP BY weekday ORDER BY COUNT(*) DESC LIMIT 1
    pandas: answer = df['rel_dt'].dt.day_name().value_counts().idxmax()
- - ask: Gallons that the thirstiest vehicle would burn over 12,000 miles of mixed driving?
    sql: SELECT 12000 / MIN(comb_mpg) FROM df
- - ask: Six worst highway figures
    sql: SELECT hwy_mpg FROM df ORDER BY hwy_mpg LIMIT 6
  - ask: without repeats
    sql: SELECT DISTINCT hwy_mpg FROM df ORDER BY hwy_mpg LIMIT 6
- - ask: Qual é a cilindrada mediana dos carros com tração dianteira?
    sql: SELECT MEDIAN(eng_displ_l) FROM df WHERE drive_desc = '2-Wheel Drive, Front'
- - ask: Does each manufacturer have exactly one code?
    sql: SELECT bool_and(codes = 1) FROM (SELECT COUNT(DISTINCT mfr_code) AS codes FROM df GROUP BY mfr_name)
    pandas: answer = (df.groupby('mfr_name')['mfr_code'].nunique() == 1).all()
- - ask: How many entries have over 600 cc per cylinder?
    sql: SELECT COUNT(*) FROM df WHERE eng_displ_l * 1000 / n_cyl > 600
- - ask: Which manufacturer covers the most vehicle classes?
    sql: SELECT mfr_name FROM df GROUP BY mfr_name ORDER BY COUNT(DISTINCT class) DESC LIMIT 1
    pandas: answer = df.groupby('mfr_name')['class'].nunique().idxmax()
- - ask: is any v12 not a guzzler
    sql: SELECT COUNT(*) > 0 FROM df WHERE n_cyl = 12 AND guzzler = 'N'
- - ask: Average Subaru combined economy in km per litre
    sql: SELECT AVG(comb_mpg) * 0.425144 FROM df WHERE division = 'Subaru'
- - ask: Czy każda Mazda ma cztery cylindry?
    sql: SELECT bool_and(n_cyl = 4) FROM df WHERE division ILIKE 'mazda'
