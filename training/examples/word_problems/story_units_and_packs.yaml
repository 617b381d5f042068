conversations:
- - ask: Abby is baking for 75 guests and wants 2 muffins for each. A dozen muffins take 3 eggs, and she only bakes whole dozens. Eggs come in boxes of 6. How many boxes does she need?
    python: |
      import math
      # She wants 75 * 2 = 150 muffins.
      muffins = 75 * 2
      # She bakes whole dozens, so 150 / 12 = 12.5 rounds up to 13 dozen.
      dozens = math.ceil(muffins / 12)
      # Those take 13 * 3 = 39 eggs.
      eggs = dozens * 3
      # Boxes are sold whole, so 39 / 6 = 6.5 rounds up, and she needs 7 boxes.
      answer = math.ceil(eggs / 6)
- - ask: Bram pays 14 a week for the gym, 32 a month for his phone and 90 a quarter for water. What do the three cost him in a year?
    python: |
      # A year has 52 weeks, so the gym costs 14 * 52 = 728.
      gym = 14 * 52
      # A year has 12 months, so the phone costs 32 * 12 = 384.
      phone = 32 * 12
      # A year has 4 quarters, so water costs 90 * 4 = 360.
      water = 90 * 4
      # The yearly cost of all three is 728 + 384 + 360 = 1472.
      answer = gym + phone + water
  - ask: whats that per month if he quits the gym
    python: |
      # The gym costs 14 * 52 = 728 a year.
      gym = 14 * 52
      # Without it he pays 1472 - 728 = 744 a year.
      yearly = answer - gym
      # His cost per month would be 744 / 12 = 62.
      answer = yearly / 12
- - ask: Chiara's two cats each eat 60 g of dry food twice a day. A 2 kg bag costs $13. She's stocking up for 6 weeks. How much will she spend?
    python: |
      import math
      # Two cats fed twice a day eat 2 * 60 * 2 = 240 grams a day.
      daily = 2 * 60 * 2
      # In 6 weeks they eat 240 * 6 * 7 = 10080 grams.
      grams = daily * 6 * 7
      # She must buy whole bags, so 10080 / 2000 = 5.04 rounds up to 6 bags.
      bags = math.ceil(grams / 2000)
      # The amount she will spend is 6 * 13 = 78 dollars.
      answer = bags * 13
- - ask: Darnell buys 7 dozen roses at $15 a dozen. Half a dozen are crushed. He sells the others at $2.50 a rose. What is his profit?
    python: |
      # Seven dozen roses are 7 * 12 = 84 roses.
      roses = 7 * 12
      # Half a dozen are crushed, which leaves 84 - 6 = 78.
      good = roses - 6
      # He paid by the dozen, so the roses cost 7 * 15 = 105 dollars.
      cost = 7 * 15
      # His profit is 78 * 2.50 - 105 = 90 dollars.
      answer = good * 2.50 - cost
- - ask: Esra braucht für ihr Fest 3 Würstchen für jeden der 14 Erwachsenen und 2 für jedes der 9 Kinder. Eine Packung enthält 8 Stück. Wie viele Würstchen bleiben übrig, wenn sie gerade genug Packungen kauft?
    python: |
      import math
      # Sie braucht insgesamt 14 * 3 + 9 * 2 = 60 Würstchen.
      bedarf = 14 * 3 + 9 * 2
      # Es gibt nur ganze Packungen, also wird 60 / 8 = 7,5 auf 8 aufgerundet.
      packungen = math.ceil(bedarf / 8)
      # Gefragt ist, wie viele übrig bleiben, und das sind 8 * 8 - 60 = 4.
      answer = packungen * 8 - bedarf
- - ask: Flynn practises drums for 25 minutes every weekday and an hour and a quarter on Saturdays. He never plays on Sundays. How many hours does he practise in a 12 week term?
    python: |
      # On the 5 weekdays he plays 25 * 5 = 125 minutes.
      weekdays = 25 * 5
      # Saturday adds 75 minutes, so a week has 125 + 75 = 200 minutes.
      weekly = weekdays + 75
      # Over the term that is 200 * 12 = 2400 minutes.
      minutes = weekly * 12
      # The question asks for hours, so he practises 2400 / 60 = 40 hours.
      answer = minutes / 60
- - ask: Gita has 3 bottles of cordial, each 1.5 litres. She uses 40 ml per glass and serves 85 glasses at the fete. How many millilitres are left?
    python: |
      # The bottles hold 3 * 1.5 * 1000 = 4500 ml.
      total = 3 * 1.5 * 1000
      # The glasses use 85 * 40 = 3400 ml.
      used = 85 * 40
      # The cordial that is left is 4500 - 3400 = 1100 ml.
      answer = total - used
- - ask: Hector is laying laminate in two rooms, one 4 m by 5 m and one 3 m by 4 m. He adds 10% for offcuts. A pack covers 2.5 square metres and costs 29. What's the bill?
    python: |
      import math
      # The two rooms measure 4 * 5 + 3 * 4 = 32 square metres.
      area = 4 * 5 + 3 * 4
      # With 10% extra he needs 32 * 110 / 100 = 35.2 square metres.
      needed = area * 110 / 100
      # Packs are sold whole, so 35.2 / 2.5 = 14.08 rounds up to 15 packs.
      packs = math.ceil(needed / 2.5)
      # The bill for the laminate is 15 * 29 = 435.
      answer = packs * 29
- - ask: Iris gets her hair cut every 2 months for $45, and coloured twice a year for $110. She tips $5 each time for either. How much does she spend over 3 years?
    python: |
      # A cut every 2 months makes 12 / 2 = 6 cuts a year.
      cuts = 12 / 2
      # With tips, the cuts cost 6 * (45 + 5) = 300 dollars a year.
      cut_cost = cuts * (45 + 5)
      # With tips, the colouring costs 2 * (110 + 5) = 230 dollars a year.
      colour_cost = 2 * (110 + 5)
      # Over 3 years she spends (300 + 230) * 3 = 1590 dollars.
      answer = (cut_cost + colour_cost) * 3
- - ask: Jasper is 4 feet 3 inches tall and the big coaster needs 5 feet. He grows half an inch every 2 months. In how many years can he ride?
    python: |
      # Jasper is 4 * 12 + 3 = 51 inches tall.
      height = 4 * 12 + 3
      # He must grow another 5 * 12 - 51 = 9 inches.
      to_grow = 5 * 12 - height
      # In a year he grows 0.5 * 12 / 2 = 3 inches.
      per_year = 0.5 * 12 / 2
      # The number of years until he can ride is 9 / 3 = 3.
      answer = to_grow / per_year
- - ask: Kalinda is printing a 14 page handout, double sided, for 5 classes of 32. Paper comes in reams of 500 sheets and she has 90 sheets already. How many reams should she get?
    python: |
      import math
      # Printed on both sides, one handout takes 14 / 2 = 7 sheets.
      per_handout = 14 / 2
      # All the classes need 5 * 32 * 7 = 1120 sheets.
      sheets = 5 * 32 * per_handout
      # She is short of 1120 - 90 = 1030 sheets.
      short = sheets - 90
      # Reams are sold whole, so 1030 / 500 = 2.06 rounds up, and she should get 3 reams.
      answer = math.ceil(short / 500)
- - ask: Lautaro toma media pastilla por la mañana y una entera por la noche. Cada caja trae 20 pastillas y cuesta 6 €. ¿Cuánto gastará en las cajas necesarias para 10 semanas?
    python: |
      import math
      # Cada día toma 0,5 + 1 = 1,5 pastillas.
      al_dia = 0.5 + 1
      # En 10 semanas toma 1,5 * 10 * 7 = 105 pastillas.
      pastillas = al_dia * 10 * 7
      # Las cajas se venden enteras, así que 105 / 20 = 5,25 se redondea a 6 cajas.
      cajas = math.ceil(pastillas / 20)
      # Se pide el gasto total, que es de 6 * 6 = 36 euros.
      answer = cajas * 6
- - ask: Moira's tap drips 5 ml a minute. She was away for a fortnight with a 12 litre bucket under it. How many litres overflowed?
    python: |
      # In a day the tap drips 5 * 60 * 24 = 7200 ml.
      daily_ml = 5 * 60 * 24
      # A fortnight is 14 days, so it dripped 7200 * 14 / 1000 = 100.8 litres.
      litres = daily_ml * 14 / 1000
      # The bucket caught 12 litres, so the overflow is 100.8 - 12 = 88.8 litres.
      answer = round(litres - 12, 2)
- - ask: Nate made 6 pounds of fudge. He keeps 12 ounces for himself and packs the rest in 4 ounce bags at $3 a bag. How much does he take if he sells them all?
    python: |
      # A pound is 16 ounces, so he made 6 * 16 = 96 ounces.
      ounces = 6 * 16
      # After keeping some he can fill (96 - 12) / 4 = 21 bags.
      bags = (ounces - 12) / 4
      # His takings from all the bags are 21 * 3 = 63 dollars.
      answer = bags * 3
- - ask: Our scout leader Ottilie is booking minibuses for 4 patrols of 11 scouts, with 6 adults including her. A minibus takes 16 passengers and costs 125. What's the cost per person?
    python: |
      import math
      # The group has 4 * 11 + 6 = 50 people.
      people = 4 * 11 + 6
      # Everyone needs a seat, so 50 / 16 = 3.125 rounds up to 4 minibuses.
      buses = math.ceil(people / 16)
      # The cost per person is 4 * 125 / 50 = 10.
      answer = buses * 125 / people
  - ask: 2 scouts dropped out. per person now?
    python: |
      import math
      # The group now has 4 * 11 + 6 - 2 = 48 people.
      people = 4 * 11 + 6 - 2
      # They exactly fill 48 / 16 = 3 minibuses.
      buses = math.ceil(people / 16)
      # The cost per person, to the cent, is now 3 * 125 / 48 = 7.81.
      answer = round(buses * 125 / people, 2)
- - ask: Percy waters his tomatoes every other day through June, starting on the 1st. He has 3 rows of 8 plants, and each plant gets 750 ml. How many litres does he use that month?
    python: |
      # June has 30 days, so he waters 30 / 2 = 15 times.
      times = 30 / 2
      # He has 3 * 8 = 24 plants.
      plants = 3 * 8
      # Each watering takes 24 * 750 / 1000 = 18 litres.
      per_watering = plants * 750 / 1000
      # The water he uses in the month is 15 * 18 = 270 litres.
      answer = times * per_watering
- - ask: Renske spaart 35 euro per maand voor een vouwfiets van 900 euro. Ze spaart al anderhalf jaar. Hoeveel hele maanden moet ze nog sparen?
    python: |
      import math
      # Anderhalf jaar is 18 maanden, dus ze heeft 18 * 35 = 630 euro gespaard.
      gespaard = 18 * 35
      # Ze komt nog 900 - 630 = 270 euro tekort.
      tekort = 900 - gespaard
      # Gevraagd zijn hele maanden, dus 270 / 35 wordt naar boven afgerond op 8.
      answer = math.ceil(tekort / 35)
- - ask: Stellan has 4 rolls of bunting tape, each 3.5 m. He cuts 40 cm pieces and can't join the scraps. He needs 45 pieces. How many pieces is he short?
    python: |
      # Each roll is 3.5 * 100 = 350 cm long.
      roll_cm = 3.5 * 100
      # Only whole pieces count, so 350 / 40 = 8.75 rounds down to 8 pieces a roll.
      per_roll = roll_cm // 40
      # The four rolls give 4 * 8 = 32 pieces.
      pieces = 4 * per_roll
      # The number of pieces he is short is 45 - 32 = 13.
      answer = 45 - pieces
- - ask: Tamsin was offered 620 a week or 2,600 a month. Either way she's paid all year round and gets 25 days of holiday. How much more per year is the better offer?
    python: |
      # The weekly offer pays 620 * 52 = 32240 a year.
      weekly_offer = 620 * 52
      # The monthly offer pays 2600 * 12 = 31200 a year.
      monthly_offer = 2600 * 12
      # The weekly offer is the better one, by 32240 - 31200 = 1040 a year.
      answer = weekly_offer - monthly_offer
- - ask: ulrich is watching a series with 3 seasons of 10 episodes, 48 min each. he skips the 2 min intro every time and has seen a season and a half. how many hours has he got left
    python: |
      # He has seen a season and a half, so 3 * 10 - 1.5 * 10 = 15 episodes remain.
      episodes = 3 * 10 - 1.5 * 10
      # Without the intro each one takes 48 - 2 = 46 minutes.
      minutes_each = 48 - 2
      # The viewing he has left, in hours, is 15 * 46 / 60 = 11.5.
      answer = episodes * minutes_each / 60
