conversations:
- - ask: A room is 5 m by 4 m and 2.5 m high, with 6 m² of doors and windows. The walls get two coats, a litre covers 12 m², and paint comes in 2.5 litre tins. How many tins?
    python: |
      import math
      wall_area = 2 * (5 + 4) * 2.5 - 6
      litres = wall_area * 2 / 12
      answer = math.ceil(litres / 2.5)
  - ask: what if we do the ceiling too
    python: |
      litres = (wall_area + 5 * 4) * 2 / 12
      answer = math.ceil(litres / 2.5)
- - ask: A paddock 48 m by 30 m is fenced with a post every 3 m and three strands of wire. Posts are $7 and wire is $0.40 a metre. Total cost?
    python: |
      perimeter = 2 * (48 + 30)
      post_cost = perimeter / 3 * 7
      wire_cost = perimeter * 3 * 0.40
      answer = round(post_cost + wire_cost, 2)
- - ask: The dumpling recipe for 6 uses 450 g of flour. I'm cooking for 16 and have 0.7 kg. How many more grams do I need?
    python: |
      per_person = 450 / 6
      needed = per_person * 16
      answer = needed - 0.7 * 1000
- - ask: I have 3 litres of 40% syrup and add 5 litres of 16% syrup. How much water must go in to bring it down to 20%?
    python: |
      sugar = 3 * 0.40 + 5 * 0.16
      final_volume = sugar / 0.20
      answer = round(final_volume - (3 + 5), 2)
- - ask: An aquarium measures 80 by 35 by 50 cm and is filled to 5 cm below the rim. Each week 25% of the water is changed. How many 9-litre buckets is that, rounded up?
    python: |
      import math
      litres = 80 * 35 * (50 - 5) / 1000
      changed = litres * 0.25
      answer = math.ceil(changed / 9)
- - ask: We swap 24 bulbs of 60 W for 9 W ones. They're on 5 hours a day and power costs 28 cents per kWh. Dollars saved in 30 days?
    python: |
      kilowatts_saved = 24 * (60 - 9) / 1000
      kwh_saved = kilowatts_saved * 5 * 30
      answer = round(kwh_saved * 0.28, 2)
- - ask: A lift carries 630 kg. Two movers of 85 and 95 kg ride with every load. There are 70 cartons of 22 kg. How many trips up?
    python: |
      import math
      spare_kg = 630 - 85 - 95
      cartons_per_trip = spare_kg // 22
      answer = math.ceil(70 / cartons_per_trip)
- - ask: On a 1:25,000 map a trail is 34 cm long. We've walked 3.7 km of it. At 4 km/h, how many minutes remain?
    python: |
      trail_km = 34 * 25000 / 100 / 1000
      km_left = trail_km - 3.7
      answer = round(km_left / 4 * 60, 2)
- - ask: a lawn is 12 x 9 m with a 1.5 m path all round the outside. slabs are 50 cm square. how many slabs for the path
    python: |
      outer_area = (12 + 2 * 1.5) * (9 + 2 * 1.5)
      path_area = outer_area - 12 * 9
      slab_area = 0.5 * 0.5
      answer = path_area / slab_area
- - ask: A crate full of plums weighs 19 kg. Half full, it weighs 10.5 kg. What do 7 empty crates weigh?
    python: |
      half_the_plums = 19 - 10.5
      empty_crate = 19 - 2 * half_the_plums
      answer = 7 * empty_crate
- - ask: Un'auto consuma 6 litri ogni 100 km. Il viaggio è di 420 km all'andata e altrettanti al ritorno. La benzina costa 1,85 € al litro e i pedaggi 46 € in tutto. Quanto paga ciascuno dei 4 amici?
    python: |
      litri = 2 * 420 * 6 / 100
      benzina = litri * 1.85
      answer = round((benzina + 46) / 4, 2)
- - ask: From a 25 yard roll of ribbon, Edie cuts 14 pieces of 2 feet and 20 pieces of 9 inches. How many feet are left?
    python: |
      roll_feet = 25 * 3
      long_pieces = 14 * 2
      short_pieces = 20 * 9 / 12
      answer = roll_feet - long_pieces - short_pieces
- - ask: Concrete is 1 part cement, 2 sand and 4 gravel by weight. I need 1.4 tonnes. Cement is in 25 kg bags at 6.80. What will the cement cost?
    python: |
      cement_kg = 1400 / (1 + 2 + 4)
      bags = cement_kg / 25
      answer = round(bags * 6.80, 2)
- - ask: 18 mm of rain fell on a 65 m² roof, and 80% of it ran into a 1,200 litre tank that already held 500 litres. How much overflowed?
    python: |
      rain_litres = 18 * 65
      collected = rain_litres * 0.80
      free_space = 1200 - 500
      answer = max(collected - free_space, 0)
- - ask: Four ponies each eat 6 kg of hay a day and a horse eats as much as two ponies. We have 54 bales of 20 kg. For how many days will they last?
    python: |
      ponies_per_day = 4 * 6
      horse_per_day = 2 * 6
      stock = 54 * 20
      answer = stock / (ponies_per_day + horse_per_day)
  - ask: and if one pony is sold after 10 days?
    python: |
      eaten_per_day = ponies_per_day + horse_per_day
      stock_left = stock - 10 * eaten_per_day
      answer = 10 + stock_left / (eaten_per_day - 6)
- - ask: Fresh apricots are 85% water and dried ones 25%. How many kilos of fresh fruit do I need for twelve 250 g bags of dried?
    python: |
      dried_kg = 12 * 250 / 1000
      solids = dried_kg * (1 - 0.25)
      answer = round(solids / (1 - 0.85), 2)
- - ask: A rectangle's length is 3 times its width, and its perimeter is 96 cm. A square has the same perimeter. How much larger is the square's area?
    python: |
      width = 96 / (2 * (3 + 1))
      rectangle_area = width * 3 * width
      square_area = (96 / 4) ** 2
      answer = square_area - rectangle_area
- - ask: It was -7 °C at 5 am. It warmed 2.5 degrees an hour until 1 pm and then cooled 1.5 an hour. What was it at 7 pm, in Fahrenheit?
    python: |
      at_1_pm = -7 + 2.5 * (13 - 5)
      at_7_pm = at_1_pm - 1.5 * (7 - 1)
      answer = at_7_pm * 9 / 5 + 32
- - ask: A bag of crisps is 175 g, and a 25 g serving has 130 calories. I ate three fifths of the bag. Rowing burns 7 calories a minute. How long must I row?
    python: |
      grams_eaten = 175 * 3 / 5
      calories = grams_eaten / 25 * 130
      answer = calories / 7
- - ask: |-
      Which is more pizza for the money: two 24 cm ones for 17 or a 36 cm one for 18?
    python: |
      import math
      small_area_per_price = 2 * math.pi * (24 / 2) ** 2 / 17
      large_area_per_price = math.pi * (36 / 2) ** 2 / 18
      answer = 'two 24 cm pizzas' if small_area_per_price > large_area_per_price else 'one 36 cm pizza'
- - ask: В баке было 240 литров воды. Утром израсходовали треть, днём — 45 литров, а вечером долили вдвое больше, чем потратили днём. Сколько литров стало?
    python: |
      after_morning = 240 - 240 / 3
      after_day = after_morning - 45
      answer = after_day + 2 * 45
- - ask: A wall is 6 m long and 1.8 m high, at 60 bricks per square metre. Add 5% for breakage. We already own 140. Bricks come in packs of 100; how many packs?
    python: |
      import math
      bricks = 6 * 1.8 * 60
      with_breakage = bricks * 1.05
      answer = math.ceil((with_breakage - 140) / 100)
- - ask: A ball is dropped from 16 m and bounces to three quarters of its previous height each time. How far has it travelled when it hits the ground for the third time?
    python: |
      first_bounce = 16 * 3 / 4
      second_bounce = first_bounce * 3 / 4
      answer = 16 + 2 * first_bounce + 2 * second_bounce
- - ask: My 128 GB card has 37 GB used. A photo takes 25 MB and a minute of video 400 MB, with 1000 MB to the GB. After an hour and a half of video, how many photos fit?
    python: |
      free_mb = (128 - 37) * 1000
      video_mb = 90 * 400
      answer = (free_mb - video_mb) // 25
- - ask: A bicycle wheel is 70 cm across. The pedals turn once for every 2.5 turns of the wheel. About how many pedal turns in 11 km?
    python: |
      import math
      circumference_m = math.pi * 70 / 100
      wheel_turns = 11 * 1000 / circumference_m
      answer = round(wheel_turns / 2.5)
- - ask: |-
      Punch for the party: 2 gallons of juice, 3 quarts of soda and 2 pints of tea. Each of 14 guests has 3 cups. How many cups are left?
    python: |
      juice_cups = 2 * 16
      soda_cups = 3 * 4
      tea_cups = 2 * 2
      answer = juice_cups + soda_cups + tea_cups - 14 * 3
- - ask: The suitcase limit is 23 kg. The case weighs 3.4 kg, clothes 11.8 kg, and there are 2 pairs of shoes at 900 g a pair. Will 8 jars of 720 g fit within the limit?
    python: |
      packed_kg = 3.4 + 11.8 + 2 * 900 / 1000
      jars_kg = 8 * 720 / 1000
      answer = packed_kg + jars_kg <= 23
- - ask: A birch is 140 cm tall and grows 45 cm a year. An oak next to it is 3.2 m and grows 15 cm a year. How tall, in metres, are they when they're level?
    python: |
      gap_cm = 320 - 140
      years = gap_cm / (45 - 15)
      answer = (140 + 45 * years) / 100
- - ask: How many tiles do I need for a bathroom floor if they're 30 by 30 cm?
    say: That depends on the size of the floor. What are its length and width?
- - ask: Uma horta tem 8 m por 4,5 m. Um quarto é caminho. No resto vão 250 g de adubo por metro quadrado. Quantos sacos de 2 kg preciso comprar?
    python: |
      import math
      area_plantada = 8 * 4.5 * (1 - 1 / 4)
      adubo_kg = area_plantada * 250 / 1000
      answer = math.ceil(adubo_kg / 2)
