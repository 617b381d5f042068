conversations:
- - ask: A room is 5 m by 4 m and 2.5 m high, with 6 m² of doors and windows. The walls get two coats, a litre covers 12 m², and paint comes in 2.5 litre tins. How many tins?
    python: |
      import math
      # Without the doors and windows, the walls measure 2 * (5 + 4) * 2.5 - 6 = 39 square metres.
      wall_area = 2 * (5 + 4) * 2.5 - 6
      # Two coats take 39 * 2 / 12 = 6.5 litres.
      litres = wall_area * 2 / 12
      # Tins are sold whole, so 6.5 / 2.5 = 2.6 rounds up, and the job takes 3 tins.
      answer = math.ceil(litres / 2.5)
  - ask: what if we do the ceiling too
    python: |
      import math
      # Without the doors and windows, the walls measure 2 * (5 + 4) * 2.5 - 6 = 39 square metres.
      wall_area = 2 * (5 + 4) * 2.5 - 6
      # With the ceiling, two coats take (39 + 5 * 4) * 2 / 12 litres, which is about 9.83.
      litres = (wall_area + 5 * 4) * 2 / 12
      # Tins are sold whole, so 9.83 / 2.5 rounds up, and the job takes 4 tins.
      answer = math.ceil(litres / 2.5)
- - ask: A paddock 48 m by 30 m is fenced with a post every 3 m and three strands of wire. Posts are $7 and wire is $0.40 a metre. Total cost?
    python: |
      # The fence goes all round, which is 2 * (48 + 30) = 156 metres.
      perimeter = 2 * (48 + 30)
      # With a post every 3 m, the posts cost 156 / 3 * 7 = 364 dollars.
      post_cost = perimeter / 3 * 7
      # Three strands of wire cost 156 * 3 * 0.40 = 187.2 dollars.
      wire_cost = perimeter * 3 * 0.40
      # The total cost is 364 + 187.2 = 551.2 dollars.
      answer = round(post_cost + wire_cost, 2)
- - ask: The dumpling recipe for 6 uses 450 g of flour. I'm cooking for 16 and have 0.7 kg. How many more grams do I need?
    python: |
      # Each person needs 450 / 6 = 75 grams of flour.
      per_person = 450 / 6
      # Sixteen people need 75 * 16 = 1200 grams.
      needed = per_person * 16
      # The extra flour needed is 1200 - 0.7 * 1000 = 500 grams.
      answer = needed - 0.7 * 1000
- - ask: I have 3 litres of 40% syrup and add 5 litres of 16% syrup. How much water must go in to bring it down to 20%?
    python: |
      # The two syrups hold 3 * 0.40 + 5 * 0.16 = 2 litres of sugar.
      sugar = 3 * 0.40 + 5 * 0.16
      # For that to be 20%, the mix must be 2 / 0.20 = 10 litres.
      final_volume = sugar / 0.20
      # The water to add is 10 - (3 + 5) = 2 litres.
      answer = round(final_volume - (3 + 5), 2)
- - ask: An aquarium measures 80 by 35 by 50 cm and is filled to 5 cm below the rim. Each week 25% of the water is changed. How many 9-litre buckets is that, rounded up?
    python: |
      import math
      # The water stops 5 cm below the rim, so there are 80 * 35 * (50 - 5) / 1000 = 126 litres.
      litres = 80 * 35 * (50 - 5) / 1000
      # Each week 126 * 0.25 = 31.5 litres are changed.
      changed = litres * 0.25
      # That is 31.5 / 9 = 3.5 buckets, which rounds up to 4.
      answer = math.ceil(changed / 9)
- - ask: We swap 24 bulbs of 60 W for 9 W ones. They're on 5 hours a day and power costs 28 cents per kWh. Dollars saved in 30 days?
    python: |
      # The new bulbs together draw 24 * (60 - 9) / 1000 = 1.224 kilowatts less.
      kilowatts_saved = 24 * (60 - 9) / 1000
      # In 30 days that saves 1.224 * 5 * 30 = 183.6 kWh.
      kwh_saved = kilowatts_saved * 5 * 30
      # The money saved, to the cent, is 183.6 * 0.28 = 51.41 dollars.
      answer = round(kwh_saved * 0.28, 2)
- - ask: A lift carries 630 kg. Two movers of 85 and 95 kg ride with every load. There are 70 cartons of 22 kg. How many trips up?
    python: |
      import math
      # With both movers aboard, the lift can take 630 - 85 - 95 = 450 kg more.
      spare_kg = 630 - 85 - 95
      # Only whole cartons count, so 450 / 22 rounds down to 20 a trip.
      cartons_per_trip = spare_kg // 22
      # The cartons need 70 / 20 = 3.5 loads, which rounds up to 4 trips.
      answer = math.ceil(70 / cartons_per_trip)
- - ask: On a 1:25,000 map a trail is 34 cm long. We've walked 3.7 km of it. At 4 km/h, how many minutes remain?
    python: |
      # On the ground the trail is 34 * 25000 / 100 / 1000 = 8.5 km long.
      trail_km = 34 * 25000 / 100 / 1000
      # There are 8.5 - 3.7 = 4.8 km still to walk.
      km_left = trail_km - 3.7
      # The time that remains is 4.8 / 4 * 60 = 72 minutes.
      answer = round(km_left / 4 * 60, 2)
- - ask: a lawn is 12 x 9 m with a 1.5 m path all round the outside. slabs are 50 cm square. how many slabs for the path
    python: |
      # The path adds to both sides, so lawn and path cover (12 + 2 * 1.5) * (9 + 2 * 1.5) = 180 square metres.
      outer_area = (12 + 2 * 1.5) * (9 + 2 * 1.5)
      # Without the lawn, the path is 180 - 12 * 9 = 72 square metres.
      path_area = outer_area - 12 * 9
      # One slab covers 0.5 * 0.5 = 0.25 square metres.
      slab_area = 0.5 * 0.5
      # The number of slabs for the path is 72 / 0.25 = 288.
      answer = path_area / slab_area
- - ask: A crate full of plums weighs 19 kg. Half full, it weighs 10.5 kg. What do 7 empty crates weigh?
    python: |
      # Half of the plums weigh 19 - 10.5 = 8.5 kg.
      half_the_plums = 19 - 10.5
      # Without both halves, the crate weighs 19 - 2 * 8.5 = 2 kg.
      empty_crate = 19 - 2 * half_the_plums
      # Seven empty crates weigh 7 * 2 = 14 kg.
      answer = 7 * empty_crate
- - ask: Un'auto consuma 6 litri ogni 100 km. Il viaggio è di 420 km all'andata e altrettanti al ritorno. La benzina costa 1,85 € al litro e i pedaggi 46 € in tutto. Quanto paga ciascuno dei 4 amici?
    python: |
      # Tra andata e ritorno l'auto consuma 2 * 420 * 6 / 100 = 50,4 litri.
      litri = 2 * 420 * 6 / 100
      # La benzina costa 50,4 * 1,85 = 93,24 euro.
      benzina = litri * 1.85
      # Con i pedaggi, ciascun amico paga (93,24 + 46) / 4 = 34,81 euro.
      answer = round((benzina + 46) / 4, 2)
- - ask: From a 25 yard roll of ribbon, Edie cuts 14 pieces of 2 feet and 20 pieces of 9 inches. How many feet are left?
    python: |
      # A yard is 3 feet, so the roll is 25 * 3 = 75 feet long.
      roll_feet = 25 * 3
      # The long pieces use 14 * 2 = 28 feet.
      long_pieces = 14 * 2
      # A foot is 12 inches, so the short pieces use 20 * 9 / 12 = 15 feet.
      short_pieces = 20 * 9 / 12
      # The ribbon that is left is 75 - 28 - 15 = 32 feet.
      answer = roll_feet - long_pieces - short_pieces
- - ask: Concrete is 1 part cement, 2 sand and 4 gravel by weight. I need 1.4 tonnes. Cement is in 25 kg bags at 6.80. What will the cement cost?
    python: |
      # Cement is one part in seven, which is 1400 / (1 + 2 + 4) = 200 kg.
      cement_kg = 1400 / (1 + 2 + 4)
      # That is 200 / 25 = 8 bags.
      bags = cement_kg / 25
      # The cement will cost 8 * 6.80 = 54.4.
      answer = round(bags * 6.80, 2)
- - ask: 18 mm of rain fell on a 65 m² roof, and 80% of it ran into a 1,200 litre tank that already held 500 litres. How much overflowed?
    python: |
      # A millimetre on a square metre is a litre, so 18 * 65 = 1170 litres fell.
      rain_litres = 18 * 65
      # Of that, 1170 * 0.80 = 936 litres ran into the tank.
      collected = rain_litres * 0.80
      # The tank had room for 1200 - 500 = 700 litres.
      free_space = 1200 - 500
      # The water that overflowed is 936 - 700 = 236 litres.
      answer = max(collected - free_space, 0)
- - ask: Four ponies each eat 6 kg of hay a day and a horse eats as much as two ponies. We have 54 bales of 20 kg. For how many days will they last?
    python: |
      # The four ponies eat 4 * 6 = 24 kg a day.
      ponies_per_day = 4 * 6
      # The horse eats as much as two ponies, which is 2 * 6 = 12 kg.
      horse_per_day = 2 * 6
      # The bales hold 54 * 20 = 1080 kg.
      stock = 54 * 20
      # The hay will last 1080 / (24 + 12) = 30 days.
      answer = stock / (ponies_per_day + horse_per_day)
  - ask: and if one pony is sold after 10 days?
    python: |
      # The four ponies eat 4 * 6 = 24 kg a day.
      ponies_per_day = 4 * 6
      # The horse eats as much as two ponies, which is 2 * 6 = 12 kg.
      horse_per_day = 2 * 6
      # The bales hold 54 * 20 = 1080 kg.
      stock = 54 * 20
      # At first the animals eat 24 + 12 = 36 kg a day.
      eaten_per_day = ponies_per_day + horse_per_day
      # After 10 days there are 1080 - 10 * 36 = 720 kg left.
      stock_left = stock - 10 * eaten_per_day
      # With one pony fewer from then on, the hay lasts 10 + 720 / (36 - 6) = 34 days in all.
      answer = 10 + stock_left / (eaten_per_day - 6)
- - ask: Fresh apricots are 85% water and dried ones 25%. How many kilos of fresh fruit do I need for twelve 250 g bags of dried?
    python: |
      # The bags hold 12 * 250 / 1000 = 3 kg of dried fruit.
      dried_kg = 12 * 250 / 1000
      # The part that is not water weighs 3 * (1 - 0.25) = 2.25 kg.
      solids = dried_kg * (1 - 0.25)
      # That is 15% of the fresh fruit, so the amount needed is 2.25 / (1 - 0.85) = 15 kg.
      answer = round(solids / (1 - 0.85), 2)
- - ask: A rectangle's length is 3 times its width, and its perimeter is 96 cm. A square has the same perimeter. How much larger is the square's area?
    python: |
      # If the width is x, then 2 * (3x + x) = 96, so x = 96 / (2 * (3 + 1)) = 12 cm.
      width = 96 / (2 * (3 + 1))
      # The rectangle's area is 12 * 3 * 12 = 432 square centimetres.
      rectangle_area = width * 3 * width
      # The square's side is 96 / 4 = 24, so its area is 24 * 24 = 576.
      square_area = (96 / 4) ** 2
      # The square's area is larger by 576 - 432 = 144 square centimetres.
      answer = square_area - rectangle_area
- - ask: It was -7 °C at 5 am. It warmed 2.5 degrees an hour until 1 pm and then cooled 1.5 an hour. What was it at 7 pm, in Fahrenheit?
    python: |
      # After warming for 8 hours it was -7 + 2.5 * (13 - 5) = 13 degrees.
      at_1_pm = -7 + 2.5 * (13 - 5)
      # After cooling for 6 hours it was 13 - 1.5 * (7 - 1) = 4 degrees.
      at_7_pm = at_1_pm - 1.5 * (7 - 1)
      # In Fahrenheit, the temperature at 7 pm was 4 * 9 / 5 + 32 = 39.2.
      answer = at_7_pm * 9 / 5 + 32
- - ask: A bag of crisps is 175 g, and a 25 g serving has 130 calories. I ate three fifths of the bag. Rowing burns 7 calories a minute. How long must I row?
    python: |
      # Three fifths of the bag is 175 * 3 / 5 = 105 grams.
      grams_eaten = 175 * 3 / 5
      # Those crisps have 105 / 25 * 130 = 546 calories.
      calories = grams_eaten / 25 * 130
      # The rowing time needed is 546 / 7 = 78 minutes.
      answer = calories / 7
- - ask: |-
      Which is more pizza for the money: two 24 cm ones for 17 or a 36 cm one for 18?
    python: |
      import math
      # The two small pizzas give 2 * pi * 12 * 12 / 17 square centimetres per unit of money, or about 53.22.
      small_area_per_price = 2 * math.pi * (24 / 2) ** 2 / 17
      # The large one gives pi * 18 * 18 / 18, or about 56.55.
      large_area_per_price = math.pi * (36 / 2) ** 2 / 18
      # The second figure is higher, so the better buy is one 36 cm pizza.
      answer = 'two 24 cm pizzas' if small_area_per_price > large_area_per_price else 'one 36 cm pizza'
- - ask: В баке было 240 литров воды. Утром израсходовали треть, днём — 45 литров, а вечером долили вдвое больше, чем потратили днём. Сколько литров стало?
    python: |
      # Утром израсходовали треть, и осталось 240 - 240 / 3 = 160 литров.
      after_morning = 240 - 240 / 3
      # После дневного расхода осталось 160 - 45 = 115 литров.
      after_day = after_morning - 45
      # Вечером долили вдвое больше дневного расхода, и в баке стало 115 + 2 * 45 = 205 литров.
      answer = after_day + 2 * 45
- - ask: A wall is 6 m long and 1.8 m high, at 60 bricks per square metre. Add 5% for breakage. We already own 140. Bricks come in packs of 100; how many packs?
    python: |
      import math
      # The wall takes 6 * 1.8 * 60 = 648 bricks.
      bricks = 6 * 1.8 * 60
      # With 5% for breakage that is 648 * 1.05 = 680.4.
      with_breakage = bricks * 1.05
      # After those already owned, (680.4 - 140) / 100 rounds up, so the order is 6 packs.
      answer = math.ceil((with_breakage - 140) / 100)
- - ask: A ball is dropped from 16 m and bounces to three quarters of its previous height each time. How far has it travelled when it hits the ground for the third time?
    python: |
      # The first bounce rises to 16 * 3 / 4 = 12 metres.
      first_bounce = 16 * 3 / 4
      # The second rises to three quarters of that, which is 12 * 3 / 4 = 9 metres.
      second_bounce = first_bounce * 3 / 4
      # Each bounce goes up and down, so the distance travelled is 16 + 2 * 12 + 2 * 9 = 58 metres.
      answer = 16 + 2 * first_bounce + 2 * second_bounce
- - ask: My 128 GB card has 37 GB used. A photo takes 25 MB and a minute of video 400 MB, with 1000 MB to the GB. After an hour and a half of video, how many photos fit?
    python: |
      # The card has (128 - 37) * 1000 = 91000 MB free.
      free_mb = (128 - 37) * 1000
      # An hour and a half of video takes 90 * 400 = 36000 MB.
      video_mb = 90 * 400
      # The number of photos that fit is (91000 - 36000) / 25 = 2200.
      answer = (free_mb - video_mb) // 25
- - ask: A bicycle wheel is 70 cm across. The pedals turn once for every 2.5 turns of the wheel. About how many pedal turns in 11 km?
    python: |
      import math
      # One turn of the wheel covers pi * 70 / 100 metres, which is about 2.199.
      circumference_m = math.pi * 70 / 100
      # Over 11000 metres the wheel turns about 5002.0 times.
      wheel_turns = 11 * 1000 / circumference_m
      # The number of pedal turns is 5002 / 2.5, which rounds to 2001.
      answer = round(wheel_turns / 2.5)
- - ask: |-
      Punch for the party: 2 gallons of juice, 3 quarts of soda and 2 pints of tea. Each of 14 guests has 3 cups. How many cups are left?
    python: |
      # A gallon is 16 cups, so the juice makes 2 * 16 = 32 cups.
      juice_cups = 2 * 16
      # A quart is 4 cups, so the soda makes 3 * 4 = 12 cups.
      soda_cups = 3 * 4
      # A pint is 2 cups, so the tea makes 2 * 2 = 4 cups.
      tea_cups = 2 * 2
      # After the guests have drunk, the number of cups left is 32 + 12 + 4 - 14 * 3 = 6.
      answer = juice_cups + soda_cups + tea_cups - 14 * 3
- - ask: The suitcase limit is 23 kg. The case weighs 3.4 kg, clothes 11.8 kg, and there are 2 pairs of shoes at 900 g a pair. Will 8 jars of 720 g fit within the limit?
    python: |
      # The case, clothes and shoes weigh 3.4 + 11.8 + 2 * 900 / 1000 = 17 kg.
      packed_kg = 3.4 + 11.8 + 2 * 900 / 1000
      # The jars weigh 8 * 720 / 1000 = 5.76 kg.
      jars_kg = 8 * 720 / 1000
      # Together that is 17 + 5.76 = 22.76 kg, which is within the limit, so the jars fit.
      answer = packed_kg + jars_kg <= 23
- - ask: A birch is 140 cm tall and grows 45 cm a year. An oak next to it is 3.2 m and grows 15 cm a year. How tall, in metres, are they when they're level?
    python: |
      # The oak is 320 - 140 = 180 cm taller now.
      gap_cm = 320 - 140
      # The birch gains on it each year, so they are level in 180 / (45 - 15) = 6 years.
      years = gap_cm / (45 - 15)
      # Their height in metres is then (140 + 45 * 6) / 100 = 4.1.
      answer = (140 + 45 * years) / 100
- - ask: How many tiles do I need for a bathroom floor if they're 30 by 30 cm?
    say: That depends on the size of the floor. What are its length and width?
- - ask: Uma horta tem 8 m por 4,5 m. Um quarto é caminho. No resto vão 250 g de adubo por metro quadrado. Quantos sacos de 2 kg preciso comprar?
    python: |
      import math
      # Tirando o caminho, a área plantada é de 8 * 4,5 * (1 - 1 / 4) = 27 metros quadrados.
      area_plantada = 8 * 4.5 * (1 - 1 / 4)
      # Essa área leva 27 * 250 / 1000 = 6,75 kg de adubo.
      adubo_kg = area_plantada * 250 / 1000
      # Os sacos vendem-se inteiros, por isso 6,75 / 2 arredonda para cima, e é preciso comprar 4 sacos.
      answer = math.ceil(adubo_kg / 2)
