conversations:
- - ask: Adele lives 14 km from work and drives there and back 5 days a week. On Saturdays she makes one round trip to her mother, who lives 30 km away. Her car uses 7 litres per 100 km. How many litres does she use a week?
    python: |
      # Work is there and back on each of 5 days, which makes 14 * 2 * 5 = 140 km.
      work_km = 14 * 2 * 5
      # The round trip to her mother is 30 * 2 = 60 km.
      visit_km = 30 * 2
      # In a week she drives 140 + 60 = 200 km.
      total_km = work_km + visit_km
      # The fuel she uses in a week is 200 * 7 / 100 = 14 litres.
      answer = total_km * 7 / 100
  - ask: at 1.65 a litre what's that over 48 weeks
    python: |
      # Over 48 weeks she uses 14 * 48 = 672 litres.
      litres = answer * 48
      # The cost of that fuel is 672 * 1.65 = 1108.8.
      answer = round(litres * 1.65, 2)
- - ask: Boris hikes 9 km up to a hut at 3 km/h. He stays 45 minutes and comes down the same path at twice the speed. How many minutes is he away?
    python: |
      # The climb takes 9 / 3 * 60 = 180 minutes.
      up = 9 / 3 * 60
      # He comes down at twice the speed, which is 2 * 3 = 6 km/h.
      down_speed = 2 * 3
      # The descent takes 9 / 6 * 60 = 90 minutes.
      down = 9 / down_speed * 60
      # With his stay at the hut, the time he is away is 180 + 45 + 90 = 315 minutes.
      answer = up + 45 + down
- - ask: Carmen can fold 12 napkins in 3 minutes, and Dev can fold 12 in 2 minutes. They need 350 for a banquet and 50 are already done. How many minutes will it take them together?
    python: |
      # Carmen folds 12 / 3 = 4 napkins a minute.
      carmen = 12 / 3
      # Dev folds 12 / 2 = 6 napkins a minute.
      dev = 12 / 2
      # There are 350 - 50 = 300 napkins still to fold.
      to_fold = 350 - 50
      # Working together, the time they need is 300 / (4 + 6) = 30 minutes.
      answer = to_fold / (carmen + dev)
- - ask: Eamon has to drive 330 miles in 6 hours. He does the first 2 hours at 45 mph and then stops for an hour. How fast must he go for the rest?
    python: |
      # In the first 2 hours he covers 2 * 45 = 90 miles.
      covered = 2 * 45
      # That leaves 330 - 90 = 240 miles.
      miles_left = 330 - covered
      # After the driving and the stop he has 6 - 2 - 1 = 3 hours left.
      hours_left = 6 - 2 - 1
      # The speed he needs for the rest is 240 / 3 = 80 mph.
      answer = miles_left / hours_left
- - ask: Frauke radelt mit 18 km/h zum 12 km entfernten See. Zurück braucht sie wegen des Gegenwinds 20 Minuten länger. Wie schnell fährt sie auf dem Rückweg?
    python: |
      # Der Hinweg dauert 12 * 60 / 18 = 40 Minuten.
      hin = 12 * 60 / 18
      # Der Rückweg dauert 20 Minuten länger, also 40 + 20 = 60 Minuten.
      zurueck = hin + 20
      # Gefragt ist das Tempo auf dem Rückweg, und das sind 12 * 60 / 60 = 12 km/h.
      answer = 12 * 60 / zurueck
- - ask: Gwen walks to school, 900 m away, at 75 m a minute. Today she got a third of the way, went home for her recorder, and set off again. How many minutes did she walk in total?
    python: |
      # She turned back after 900 / 3 = 300 metres.
      turned_at = 900 / 3
      # She walked that stretch out and back and then the whole way, which is 2 * 300 + 900 = 1500 metres.
      distance = 2 * turned_at + 900
      # Her total walking time is 1500 / 75 = 20 minutes.
      answer = distance / 75
- - ask: Hassan must shift 96 paving stones to the back garden, 40 m from the gate. His barrow takes 6 at a time. He starts at the gate and returns there at the end. How many metres does he walk?
    python: |
      # He needs 96 / 6 = 16 loads.
      loads = 96 / 6
      # Each load means walking there and back, which is 2 * 40 = 80 metres.
      per_load = 2 * 40
      # The distance he walks in all is 16 * 80 = 1280 metres.
      answer = loads * per_load
- - ask: Ilka and Jon leave the same campsite in opposite directions. Ilka rides at 16 km/h for 3 hours. Jon rides 4 km/h faster but stops half an hour sooner. How far apart do they end up?
    python: |
      # Ilka rides 16 * 3 = 48 km.
      ilka = 16 * 3
      # Jon's speed is 16 + 4 = 20 km/h.
      jon_speed = 16 + 4
      # He rides for half an hour less, so he covers 20 * (3 - 0.5) = 50 km.
      jon = jon_speed * (3 - 0.5)
      # They went opposite ways, so the distance between them is 48 + 50 = 98 km.
      answer = ilka + jon
- - ask: Keisha's paddling pool holds 640 litres. She runs a hose at 16 litres a minute for a quarter of an hour. Then her son adds a second hose, which gives 9 a minute. How many more minutes until it's full?
    python: |
      # In the first 15 minutes the hose gives 16 * 15 = 240 litres.
      filled = 16 * 15
      # The pool still needs 640 - 240 = 400 litres.
      needed = 640 - filled
      # Both hoses together give 16 + 9 = 25 litres a minute.
      flow = 16 + 9
      # The further time until it is full is 400 / 25 = 16 minutes.
      answer = needed / flow
- - ask: leo types 45 words a minute and has a 5400 word transcript to do. he takes a 10 min break after every 40 min of typing, but not once he's finished. how many minutes start to finish?
    python: |
      # The typing itself takes 5400 / 45 = 120 minutes.
      typing = 5400 / 45
      # That is 120 / 40 = 3 stretches of typing.
      stretches = typing / 40
      # There is no break after the last stretch, so he takes 3 - 1 = 2 breaks.
      breaks = stretches - 1
      # The time from start to finish is 120 + 2 * 10 = 140 minutes.
      answer = typing + breaks * 10
- - ask: Maribel can take a train for 180 km at 120 km/h, with a 15 minute walk at each end. Or she can drive 175 km door to door at 70 km/h. How many minutes does the train save her?
    python: |
      # The train ride takes 180 * 60 / 120 = 90 minutes.
      ride = 180 * 60 / 120
      # With a walk at each end, that journey is 90 + 2 * 15 = 120 minutes.
      by_train = ride + 2 * 15
      # Driving takes 175 * 60 / 70 = 150 minutes.
      by_car = 175 * 60 / 70
      # The time the train saves her is 150 - 120 = 30 minutes.
      answer = by_car - by_train
- - ask: Nils gives his little sister a 60 m start in a race. She runs 4 m a second and he runs 7. The track is 200 m. How far from the finish does he catch her?
    python: |
      # Nils gains 7 - 4 = 3 metres on her each second.
      gain = 7 - 4
      # He closes the gap in 60 / 3 = 20 seconds.
      seconds = 60 / gain
      # By then he has run 7 * 20 = 140 metres.
      run = 7 * seconds
      # The distance still left to the finish is 200 - 140 = 60 metres.
      answer = 200 - run
- - ask: Océane nage 3 fois par semaine dans un bassin de 25 m. À chaque séance, elle fait 18 allers-retours. Combien de kilomètres nage-t-elle en 10 semaines ?
    python: |
      # Un aller-retour fait deux longueurs, donc une séance fait 18 * 2 * 25 = 900 mètres.
      par_seance = 18 * 2 * 25
      # En 10 semaines, elle fait 3 * 10 = 30 séances.
      seances = 3 * 10
      # On demande la distance en kilomètres, soit 900 * 30 / 1000 = 27.
      answer = par_seance * seances / 1000
- - ask: Pavel can paint a fence alone in 6 hours, and Rina can do it in 3. They're paid $150 for the job and split it by how much each paints. If they work side by side from start to finish, what does Rina get?
    python: |
      # In 6 hours Pavel paints one fence and Rina paints two, so together they would paint 6 / 6 + 6 / 3 = 3 fences.
      fences = 6 / 6 + 6 / 3
      # So one fence takes them 6 / 3 = 2 hours.
      hours = 6 / fences
      # In that time Rina paints two thirds of it, so her pay is 150 * 2 / 3 = 100 dollars.
      answer = 150 * hours / 3
- - ask: Sami's crew of 4 lays 120 m of cable in 3 hours. Tomorrow he has 2 extra people, who work at the same pace, and 450 m to lay. How many hours will that take?
    python: |
      # One person lays 120 / 4 / 3 = 10 metres an hour.
      per_person = 120 / 4 / 3
      # Tomorrow's larger crew lays (4 + 2) * 10 = 60 metres an hour.
      crew_rate = (4 + 2) * per_person
      # The time the job will take is 450 / 60 = 7.5 hours.
      answer = 450 / crew_rate
- - ask: Tess drives a delivery van 120 km to the coast at 80 km/h and comes back by the same road at 48 km/h. The van is 6 years old. What's her average speed for the round trip?
    python: |
      # The way out takes 120 / 80 = 1.5 hours.
      out = 120 / 80
      # The way back takes 120 / 48 = 2.5 hours.
      back = 120 / 48
      # The average speed is the whole distance over the whole time, which is 2 * 120 / (1.5 + 2.5) = 60 km/h.
      answer = 2 * 120 / (out + back)
- - ask: Ugo's phone is at 88%. Navigation drains 12% an hour and music another 4% an hour. He uses both for 3 hours and then only music. For how many more hours will it last?
    python: |
      # With both on, the phone loses 12 + 4 = 16 percent an hour.
      drain = 12 + 4
      # After 3 hours it is at 88 - 3 * 16 = 40 percent.
      left = 88 - 3 * drain
      # On music alone, the further time it lasts is 40 / 4 = 10 hours.
      answer = left / 4
  - ask: and if he'd left the navigation on?
    python: |
      # With both on, the phone loses 12 + 4 = 16 percent an hour.
      drain = 12 + 4
      # After the first 3 hours it is at 88 - 3 * 16 = 40 percent.
      left = 88 - 3 * drain
      # At the same drain, the further time it lasts is 40 / 16 = 2.5 hours.
      answer = left / drain
- - ask: Valerie knits 8 rows in 20 minutes. A scarf is 260 rows and she has done 68. She knits an hour a night. How many more nights will it take?
    python: |
      # An hour is three times 20 minutes, so each night she knits 8 * 60 / 20 = 24 rows.
      per_night = 8 * 60 / 20
      # She has 260 - 68 = 192 rows to go.
      rows_left = 260 - 68
      # The number of nights she still needs is 192 / 24 = 8.
      answer = rows_left / per_night
- - ask: Walid rows at 6 km/h in still water, on a river that flows at 2 km/h. He rows downstream for an hour and a half and then turns round. How many hours does the whole outing take?
    python: |
      # Downstream the current helps him, so he covers (6 + 2) * 1.5 = 12 km.
      distance = (6 + 2) * 1.5
      # Upstream it slows him, so the way back takes 12 / (6 - 2) = 3 hours.
      back = distance / (6 - 2)
      # The whole outing takes 1.5 + 3 = 4.5 hours.
      answer = 1.5 + back
- - ask: 老周开车去240公里外的县城，前一半路程每小时行60公里，后一半每小时行80公里。中途他休息了30分钟。全程一共用了多少分钟？
    python: |
      # 一半路程是 240 / 2 = 120 公里。
      half = 240 / 2
      # 前一半用了 120 * 60 / 60 = 120 分钟。
      first = half * 60 / 60
      # 后一半用了 120 * 60 / 80 = 90 分钟。
      second = half * 60 / 80
      # 加上休息的时间，全程一共用了 120 + 90 + 30 = 240 分钟。
      answer = first + second + 30
