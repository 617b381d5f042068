files:
  cars93.xlsx:
    public: MASS/Cars93
    then: df['AirBags'] = df['AirBags'].fillna('No airbag')
meanings:
  df:
    Price: Thousands of dollars, as are Min.Price and Max.Price
    Weight: Pounds
    Length: Inches, as are Width and Wheelbase
    Fuel.tank.capacity: US gallons
conversations:
- - ask: Is anything on sale for under $7,000 in its basic version?
    sql: SELECT MIN("Min.Price") * 1000 < 7000 FROM df
    pandas: answer = (df['Min.Price'] * 1000 < 7000).any()
- - ask: How many cost more than 30,000 dollars?
    sql: SELECT COUNT(*) FROM df WHERE Price > 30
    pandas: answer = (df['Price'] > 30).sum()
- - ask: Which models have the most horsepower?
    sql: SELECT Model FROM df WHERE Horsepower = (SELECT MAX(Horsepower) FROM df)
    pandas: answer = df.loc[df['Horsepower'] == df['Horsepower'].max(), 'Model'].tolist()
- - ask: weight of the lightest car in kg
    sql: SELECT MIN(Weight) * 0.453592 FROM df
    pandas: answer = df['Weight'].min() * 0.453592
- - ask: Are all eight-cylinder cars American?
    sql: SELECT bool_and(Origin = 'USA') FROM df WHERE Cylinders = '8'
    pandas: answer = (df.loc[df['Cylinders'] == '8', 'Origin'] == 'USA').all()
  - ask: the exceptions?
    sql: SELECT Make FROM df WHERE Cylinders = '8' AND Origin <> 'USA'
- - ask: How many have six cylinders or more?
    slip: SELECT COUNT(*) FROM df WHERE Cylinders::INT >= 6
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(Cylinders AS INT) >= 6
- - ask: Which car goes furthest on one tank on the highway?
    sql: SELECT Make FROM df ORDER BY "MPG.highway" * "Fuel.tank.capacity" DESC LIMIT 1
    pandas: answer = df.loc[(df['MPG.highway'] * df['Fuel.tank.capacity']).idxmax(), 'Make']
  - ask: how far is that
    sql: SELECT MAX("MPG.highway" * "Fuel.tank.capacity") FROM df
- - ask: Can you get a large car with a stick shift?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Type = 'Large' AND "Man.trans.avail" = 'Yes'
    pandas: answer = (df.loc[df['Type'] == 'Large', 'Man.trans.avail'] == 'Yes').any()
- - ask: Which manufacturer has the most models? If it's a tie, give all of them.
    sql: SELECT Manufacturer FROM df GROUP BY Manufacturer QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1
    pandas: |
      counts = df['Manufacturer'].value_counts()
      answer = counts[counts == counts.max()].index.tolist()
- - ask: How many are longer than five metres?
    sql: SELECT COUNT(*) FROM df WHERE Length * 0.0254 > 5
- - ask: Types of the 4 dearest cars
    sql: SELECT Type FROM df ORDER BY Price DESC LIMIT 4
    pandas: answer = df.nlargest(4, 'Price')['Type'].tolist()
- - ask: Best city consumption in litres per 100 km, one decimal
    sql: SELECT ROUND(235.215 / MAX("MPG.city"), 1) FROM df
- - ask: Do imports cost more than domestic cars on average?
    sql: SELECT AVG(Price) FILTER (Origin = 'non-USA') > AVG(Price) FILTER (Origin = 'USA') FROM df
    pandas: |
      price = df.groupby('Origin')['Price'].mean()
      answer = price['non-USA'] > price['USA']
- - ask: who builds the rotary
    sql: SELECT Manufacturer FROM df WHERE Cylinders = 'rotary'
- - ask: What's the most usual number of seats?
    sql: SELECT mode(Passengers) FROM df
    pandas: answer = df['Passengers'].mode().iloc[0]
- - ask: Largest gap between the basic and the top version, in dollars
    sql: SELECT ROUND(MAX("Max.Price" - "Min.Price") * 1000) FROM df
- - ask: How many cars have at least a driver's airbag?
    sql: SELECT COUNT(*) FROM df WHERE AirBags LIKE 'Driver%'
- - ask: ¿El coche más pesado es una furgoneta?
    sql: SELECT Type = 'Van' FROM df ORDER BY Weight DESC LIMIT 1
- - ask: Which makers offer both a van and a sporty car?
    sql: SELECT Manufacturer FROM df WHERE Type = 'Van' INTERSECT SELECT Manufacturer FROM df WHERE Type = 'Sporty'
- - ask: Among cars with equal top horsepower, pick the cheaper. Which is it?
    sql: SELECT Make FROM df ORDER BY Horsepower DESC, Price LIMIT 1
- - ask: How many brands have only one car here?
    sql: SELECT COUNT(*) FROM (SELECT Manufacturer FROM df GROUP BY Manufacturer HAVING COUNT(*) = 1)
    pandas: answer = (df['Manufacturer'].value_counts() == 1).sum()
- - ask: the three smallest engines in cc
    sql: SELECT ROUND(EngineSize * 1000) AS cc FROM df ORDER BY EngineSize LIMIT 3
- - ask: Is the correlation of weight and city mileage stronger than -0.8?
    sql: SELECT corr(Weight, "MPG.city") < -0.8 FROM df
- - ask: Wie viele Liter fasst der größte Tank?
    sql: SELECT MAX("Fuel.tank.capacity") * 3.78541 FROM df
    pandas: answer = df['Fuel.tank.capacity'].max() * 3.78541
