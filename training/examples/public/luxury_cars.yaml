files:
  gtcars.csv:
    public: gt/gtcars
    then: |
      df = df.drop(columns=['hp_rpm', 'trq_rpm'])
conversations:
- - ask: Is there a car for less than 60k?
    sql: SELECT COUNT(*) > 0 FROM df WHERE msrp < 60000
- - ask: Are all the Ferraris rear-wheel drive?
    sql: SELECT bool_and(drivetrain = 'rwd') FROM df WHERE mfr = 'Ferrari'
- - ask: Is the most powerful car Italian?
    sql: SELECT ctry_origin = 'Italy' FROM df ORDER BY hp DESC LIMIT 1
- - ask: is highway mileage always better than city
    sql: SELECT bool_and(mpg_h > mpg_c) FROM df
- - ask: Average sticker price of the German cars
    sql: SELECT AVG(msrp) FROM df WHERE ctry_origin = 'Germany'
- - ask: How much torque does the cheapest one have?
    sql: SELECT trq FROM df ORDER BY msrp LIMIT 1
- - ask: What's the highest power output in kilowatts?
    sql: SELECT MAX(hp) * 0.7457 FROM df
- - ask: How many have a seven-speed gearbox?
    sql: SELECT COUNT(*) FROM df WHERE trsmn LIKE '7%'
- - ask: How many times dearer is the most expensive car than the cheapest?
    sql: SELECT MAX(msrp) / MIN(msrp) FROM df
- - ask: Which model gives the most horsepower per dollar?
    sql: SELECT model FROM df ORDER BY hp / msrp DESC LIMIT 1
- - ask: Who makes the car with no fuel economy figures?
    sql: SELECT mfr FROM df WHERE mpg_c IS NULL AND mpg_h IS NULL
- - ask: rarest body style
    sql: SELECT bdy_style FROM df GROUP BY bdy_style ORDER BY COUNT(*) LIMIT 1
- - ask: Which car is most economical in town?
    sql: SELECT model FROM df ORDER BY mpg_c DESC LIMIT 1
- - ask: List the British brands.
    sql: SELECT DISTINCT mfr FROM df WHERE ctry_origin = 'United Kingdom'
- - ask: prices of the 3 most powerful cars
    sql: SELECT msrp FROM df ORDER BY hp DESC LIMIT 3
- - ask: Which models have a number at the start of their name?
    sql: SELECT model FROM df WHERE regexp_matches(model, '^[0-9]')
- - ask: Four lowest city mpg figures, counting each car separately
    sql: SELECT mpg_c FROM df WHERE mpg_c IS NOT NULL ORDER BY mpg_c LIMIT 4
- - ask: For each country, how many cars and what average horsepower?
    sql: SELECT ctry_origin, COUNT(*) AS cars, AVG(hp) AS avg_hp FROM df GROUP BY ctry_origin ORDER BY cars DESC
- - ask: Which is quickest from 0 to 60?
    say: There are no acceleration times in the table, only power, torque, fuel economy and price.
