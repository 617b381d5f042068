conversations:
- - ask: Marek cycles 18 km at 24 km/h, rests for 20 minutes, then pushes the bike 2 km at 4 km/h. How many minutes does the trip take?
    python: |
      # The cycling takes 18 / 24 * 60 = 45 minutes.
      cycling_minutes = 18 / 24 * 60
      # Pushing the bike takes 2 / 4 * 60 = 30 minutes.
      walking_minutes = 2 / 4 * 60
      # With the rest, the trip takes 45 + 20 + 30 = 95 minutes.
      answer = cycling_minutes + 20 + walking_minutes
  - ask: what's his average speed in km/h, rest included?
    python: |
      # The cycling takes 18 / 24 * 60 = 45 minutes.
      cycling_minutes = 18 / 24 * 60
      # Pushing the bike takes 2 / 4 * 60 = 30 minutes.
      walking_minutes = 2 / 4 * 60
      # With the rest, the trip takes (45 + 20 + 30) / 60 hours, which is about 1.58.
      total_hours = (cycling_minutes + 20 + walking_minutes) / 60
      # His average speed, to two decimals, is (18 + 2) * 60 / 95 = 12.63 km/h.
      answer = round((18 + 2) / total_hours, 2)
- - ask: A barge leaves the lock at 8 km/h. An hour and a half later a launch follows at 20 km/h. How far from the lock does it catch up?
    python: |
      # When the launch sets off, the barge is 8 * 1.5 = 12 km ahead.
      head_start_km = 8 * 1.5
      # The launch gains 20 - 8 = 12 km on it each hour.
      closing_speed = 20 - 8
      # So it catches up after 12 / 12 = 1 hour.
      hours_to_catch = head_start_km / closing_speed
      # The distance from the lock is then 20 * 1 = 20 km.
      answer = 20 * hours_to_catch
- - ask: One pump empties a flooded cellar in 6 hours and another in 12. The faster one runs alone for 90 minutes, then both run. How many hours does it take from the start?
    python: |
      # In 90 minutes the faster pump does a share of 1.5 / 6 = 0.25 of the job.
      done_alone = 1.5 / 6
      # Together the pumps do 1 / 6 + 1 / 12 = 0.25 of the job each hour.
      joint_rate = 1 / 6 + 1 / 12
      # The rest takes them (1 - 0.25) / 0.25 = 3 hours.
      hours_together = (1 - done_alone) / joint_rate
      # The time from the start is 1.5 + 3 = 4.5 hours.
      answer = 1.5 + hours_together
- - ask: The roast needs 25 minutes per 500 g plus 20 minutes, and then rests for a quarter of an hour. It weighs 2.2 kg. We eat at 19:00. When does it go in?
    python: |
      from datetime import datetime, timedelta
      # The roast cooks for 2200 / 500 * 25 + 20 = 130 minutes.
      cooking_minutes = 2200 / 500 * 25 + 20
      # With the resting it needs 130 + 15 = 145 minutes.
      total_minutes = cooking_minutes + 15
      # Going back 145 minutes from 19:00 gives 16:35.
      start = datetime.strptime('19:00', '%H:%M') - timedelta(minutes=total_minutes)
      # So the time it goes in is 16:35.
      answer = start.strftime('%H:%M')
- - ask: an audiobook is 13 h 30 min long. i listen at 1.5x speed, 25 minutes each way on my commute. how many commuting days to finish it
    python: |
      import math
      # The book is 13 * 60 + 30 = 810 minutes long.
      book_minutes = 13 * 60 + 30
      # At the faster speed it takes 810 / 1.5 = 540 minutes.
      listening_minutes = book_minutes / 1.5
      # The commute there and back gives 25 * 2 = 50 minutes a day.
      minutes_per_day = 25 * 2
      # That is 540 / 50 = 10.8 days, so finishing it takes 11 commuting days.
      answer = math.ceil(listening_minutes / minutes_per_day)
- - ask: A conference day has 7 talks of 40 minutes. There's a 10-minute gap between talks, except for one gap, which is a 75-minute lunch. How many hours from the first talk's start to the last one's end?
    python: |
      # The talks take 7 * 40 = 280 minutes.
      talk_minutes = 7 * 40
      # Seven talks have six gaps and one is lunch, so 7 - 1 - 1 = 5 gaps are short.
      short_gaps = 7 - 1 - 1
      # With the gaps and lunch, the day lasts 280 + 5 * 10 + 75 = 405 minutes.
      total_minutes = talk_minutes + short_gaps * 10 + 75
      # In hours, the day lasts 405 / 60 = 6.75.
      answer = total_minutes / 60
- - ask: Eight pickers can clear an orchard in 15 days. After 3 days, two of them leave. How many days does the whole job take?
    python: |
      # The whole job is 8 * 15 = 120 days of one picker's work.
      total_work = 8 * 15
      # After 3 days, 120 - 8 * 3 = 96 of those are left.
      work_left = total_work - 8 * 3
      # The pickers who stay need 96 / (8 - 2) = 16 more days.
      remaining_days = work_left / (8 - 2)
      # The whole job takes 3 + 16 = 19 days.
      answer = 3 + remaining_days
- - ask: Un train part à 9 h 40 et doit parcourir 330 km à 120 km/h. Il fait trois arrêts de 6 minutes. À quelle heure arrive-t-il ?
    python: |
      from datetime import datetime, timedelta
      # Le train roule pendant 330 / 120 * 60 = 165 minutes.
      trajet = 330 / 120 * 60
      # Les arrêts durent 3 * 6 = 18 minutes.
      arrets = 3 * 6
      # En ajoutant 165 + 18 = 183 minutes à 09:40, on obtient 12:43.
      arrivee = datetime.strptime('09:40', '%H:%M') + timedelta(minutes=trajet + arrets)
      # L'heure d'arrivée demandée est donc 12:43.
      answer = arrivee.strftime('%H:%M')
- - ask: Sunniva practises the oboe 35 minutes on each school day and twice as long on each day of the weekend. Her brother does 4 hours a week. Over 6 weeks, how many more hours does she practise than he does?
    python: |
      # On the five school days she practises 35 * 5 = 175 minutes.
      school_days = 35 * 5
      # On the two weekend days she practises 35 * 2 * 2 = 140 minutes.
      weekend = 35 * 2 * 2
      # That makes (175 + 140) / 60 = 5.25 hours a week.
      her_weekly_hours = (school_days + weekend) / 60
      # Over 6 weeks she practises (5.25 - 4) * 6 = 7.5 hours more than her brother.
      answer = (her_weekly_hours - 4) * 6
- - ask: A kayaker paddles at 7 km/h in still water. The river flows at 2 km/h. How many minutes longer is 15 km upstream than the same stretch downstream?
    python: |
      # Against the current the stretch takes 15 / (7 - 2) = 3 hours.
      upstream_hours = 15 / (7 - 2)
      # With the current it takes 15 / (7 + 2) hours, which is about 1.67.
      downstream_hours = 15 / (7 + 2)
      # Upstream is longer by (3 - 15 / 9) * 60 = 80 minutes.
      answer = round((upstream_hours - downstream_hours) * 60, 2)
- - ask: My car battery holds 60 kWh and is at 15%. The charger gives 90 kW up to 80% and 30 kW after that. Minutes to full?
    python: |
      # The fast stage puts in 60 * (0.80 - 0.15) = 39 kWh.
      fast_kwh = 60 * (0.80 - 0.15)
      # The slow stage puts in 60 * (1 - 0.80) = 12 kWh.
      slow_kwh = 60 * (1 - 0.80)
      # The two stages take 39 / 90 + 12 / 30 hours, which is about 0.83.
      hours = fast_kwh / 90 + slow_kwh / 30
      # The time to full is (39 / 90 + 12 / 30) * 60 = 50 minutes.
      answer = round(hours * 60, 2)
- - ask: Two hikers start from huts 27 km apart and walk towards each other. Ravi sets off at 7:00 at 4 km/h, and Jo two hours later at 5.5 km/h. How far has Jo walked when they meet?
    python: |
      # When Jo starts, Ravi has walked for 2 hours, so they are 27 - 4 * 2 = 19 km apart.
      gap_when_jo_starts = 27 - 4 * 2
      # Together they close 4 + 5.5 = 9.5 km each hour.
      closing_speed = 4 + 5.5
      # So they meet after Jo has walked for 19 / 9.5 = 2 hours.
      jo_hours = gap_when_jo_starts / closing_speed
      # The distance Jo has walked is 5.5 * 2 = 11 km.
      answer = 5.5 * jo_hours
- - ask: A flight takes off at 22:15 local time and lasts 11 hours 50. The destination is 7 hours behind. Getting out of the airport takes 55 minutes. What's the local time when I step outside?
    python: |
      from datetime import datetime, timedelta
      # The flight takes off at 22:15.
      takeoff = datetime.strptime('22:15', '%H:%M')
      # Adding the flight and going back 7 hours, it lands at 03:05 local time.
      landing = takeoff + timedelta(hours=11, minutes=50) - timedelta(hours=7)
      # Getting out takes 55 minutes more, which makes it 04:00.
      outside = landing + timedelta(minutes=55)
      # So the local time on stepping outside is 04:00.
      answer = outside.strftime('%H:%M')
- - ask: The old printer does 18 pages a minute and the new one 42. We need 75 copies of a 32-page booklet. Both start together, but the old one jams for good after 10 minutes. How long does the job take in all?
    python: |
      # The job has 75 * 32 = 2400 pages.
      pages = 75 * 32
      # Before the jam, both printers do (18 + 42) * 10 = 600 pages.
      printed_together = (18 + 42) * 10
      # The new one does the rest in (2400 - 600) / 42 minutes, which is about 42.86.
      minutes_alone = (pages - printed_together) / 42
      # In all, the job takes 10 + 42.86 = 52.86 minutes.
      answer = round(10 + minutes_alone, 2)
- - ask: Dele wants to run 10 km in 50 minutes. He ran the first 6 km at 5 min 20 s per km. How many seconds per km can he take for the rest?
    python: |
      # His target is 50 * 60 = 3000 seconds.
      target_seconds = 50 * 60
      # The first 6 km took 6 * (5 * 60 + 20) = 1920 seconds.
      used_seconds = 6 * (5 * 60 + 20)
      # He has 10 - 6 = 4 km to go.
      km_left = 10 - 6
      # The time he can take for each of those is (3000 - 1920) / 4 = 270 seconds.
      answer = (target_seconds - used_seconds) / km_left
- - ask: A 900 litre trough is a third full. A hose adds 25 litres a minute while the cows drink 5 litres a minute. How long until it is full?
    python: |
      # The trough is a third full, so it needs 900 - 900 / 3 = 600 litres more.
      litres_needed = 900 - 900 / 3
      # With the cows drinking, it gains 25 - 5 = 20 litres a minute.
      net_flow = 25 - 5
      # The time until it is full is 600 / 20 = 30 minutes.
      answer = litres_needed / net_flow
- - ask: Sawing through a log once takes Bert 4 minutes. He cuts three 2.4 m logs into 40 cm pieces. How many minutes of sawing?
    python: |
      # Each log gives 240 / 40 = 6 pieces.
      pieces_per_log = 240 // 40
      # The last piece needs no cut, so each log takes 6 - 1 = 5 cuts.
      cuts_per_log = pieces_per_log - 1
      # The sawing for all three logs takes 3 * 5 * 4 = 60 minutes.
      answer = 3 * cuts_per_log * 4
- - ask: Ferries to the two islands leave every 35 and every 50 minutes. Both leave at 6:00. How many more times do they leave together up to 22:00?
    python: |
      import math
      # They leave together at each common multiple of 35 and 50 minutes, and the smallest is 350.
      interval = math.lcm(35, 50)
      # From 6:00 to 22:00 there are (22 - 6) * 60 = 960 minutes.
      minutes_available = (22 - 6) * 60
      # Only full intervals count, so 960 / 350 rounds down, and they leave together 2 more times.
      answer = minutes_available // interval
- - ask: A translator does 450 words an hour and proofreads 1,800 an hour. She works 6 hours a day. How many working days does she need to translate and proofread 21,600 words?
    python: |
      # The translating takes 21600 / 450 = 48 hours.
      translating_hours = 21600 / 450
      # The proofreading takes 21600 / 1800 = 12 hours.
      proofreading_hours = 21600 / 1800
      # The number of working days she needs is (48 + 12) / 6 = 10.
      answer = (translating_hours + proofreading_hours) / 6
  - ask: The client adds 3,000 words. How many extra hours is that?
    python: |
      # Translating and proofreading the new words takes an extra 3000 / 450 + 3000 / 1800 = 8.33 hours.
      answer = round(3000 / 450 + 3000 / 1800, 2)
- - ask: Ik rijd 150 km heen met 100 km/u en dezelfde weg terug met 75 km/u. Wat is mijn gemiddelde snelheid?
    python: |
      # De heenweg duurt 150 / 100 = 1,5 uur.
      uren_heen = 150 / 100
      # De terugweg duurt 150 / 75 = 2 uur.
      uren_terug = 150 / 75
      # De gemiddelde snelheid is de hele afstand gedeeld door de hele tijd, afgerond 2 * 150 / (1,5 + 2) = 85,71 km/u.
      answer = round(2 * 150 / (uren_heen + uren_terug), 2)
- - ask: A backup of 54 GB uploads at 30 MB per second (1 GB = 1000 MB). A third of the way in, the speed halves. Total time in minutes?
    python: |
      # The backup is 54 * 1000 = 54000 MB.
      size_mb = 54 * 1000
      # The first third takes 54000 / 3 / 30 = 600 seconds.
      fast_seconds = size_mb / 3 / 30
      # The other two thirds go at half the speed and take 54000 * 2 / 3 / (30 / 2) = 2400 seconds.
      slow_seconds = size_mb * 2 / 3 / (30 / 2)
      # The total time is (600 + 2400) / 60 = 50 minutes.
      answer = (fast_seconds + slow_seconds) / 60
- - ask: The kitchen clock loses 3 minutes every 8 hours. It was set right on Monday at noon. How many minutes slow is it on Friday at 8 pm?
    python: |
      # From Monday noon to Friday noon there are 4 full days.
      full_days = 4
      # By 8 pm, 4 * 24 + 8 = 104 hours have passed.
      hours_passed = full_days * 24 + 8
      # The clock is then slow by 104 / 8 * 3 = 39 minutes.
      answer = hours_passed / 8 * 3
- - ask: A nurse works three 12-hour shifts one week and four the next, alternating. Each shift has 45 unpaid minutes. How many paid hours in 10 weeks?
    python: |
      # Ten weeks are five pairs of weeks, which have (3 + 4) * 10 / 2 = 35 shifts.
      shifts = (3 + 4) * 10 / 2
      # Each shift has 12 - 45 / 60 = 11.25 paid hours.
      paid_hours_per_shift = 12 - 45 / 60
      # The paid hours in all are 35 * 11.25 = 393.75.
      answer = shifts * paid_hours_per_shift
- - ask: There are 57 people ahead of me for the cable car. A cabin takes 8 and one leaves every 3 minutes, the first in 2 minutes. The ride is 11 minutes. How soon am I at the top?
    python: |
      # The people ahead fill 57 / 8 cabins, which rounds down to 7 full ones.
      cabins_before_mine = 57 // 8
      # The next cabin after those leaves in 2 + 7 * 3 = 23 minutes.
      wait = 2 + cabins_before_mine * 3
      # With the ride, the time to the top is 23 + 11 = 34 minutes.
      answer = wait + 11
- - ask: Ola reads a 410-page novel. She read 30 pages on the first day, and each day she reads 6 more than the day before. On which day does she finish?
    python: |
      # Before she starts, the pages read and the days are both 0.
      pages_read, day = 0, 0
      # She goes on reading until she reaches page 410.
      while pages_read < 410:
          # Each day adds 6 more than the last, so her total is 30, 66, 108, 156, 210, 270, 336, 408 and then 486.
          pages_read += 30 + 6 * day
          # Each of those totals takes a day, so the days count up to 9.
          day += 1
      # She is still 2 pages short after eight days, so she finishes on day 9.
      answer = day
- - ask: A 240 m goods train passes right through a 960 m tunnel at 54 km/h. For how many seconds is some part of it inside?
    python: |
      # From the front going in to the back coming out, the train moves 960 + 240 = 1200 metres.
      metres = 960 + 240
      # Its speed is 54 * 1000 / 3600 = 15 metres a second.
      metres_per_second = 54 * 1000 / 3600
      # The time that some part is inside is 1200 / 15 = 80 seconds.
      answer = metres / metres_per_second
- - ask: We have 2 hours before the guests come. Ironing is 14 napkins at 90 seconds each, hoovering is 5 rooms at 12 minutes each, and cooking takes twice as long as the ironing. Can one person do it all in time?
    python: |
      # The ironing takes 14 * 90 / 60 = 21 minutes.
      ironing = 14 * 90 / 60
      # The hoovering takes 5 * 12 = 60 minutes.
      hoovering = 5 * 12
      # The cooking takes twice as long as the ironing, which is 2 * 21 = 42 minutes.
      cooking = 2 * ironing
      # Together that is 21 + 60 + 42 = 123 minutes, which is over two hours, so one person cannot do it in time.
      answer = ironing + hoovering + cooking <= 2 * 60
- - ask: 5 looms weave 60 metres of cloth in 4 hours. How many looms are needed for 315 metres in 7 hours?
    python: |
      # One loom weaves 60 / 5 / 4 = 3 metres an hour.
      metres_per_loom_hour = 60 / 5 / 4
      # In 7 hours one loom weaves 3 * 7 = 21 metres.
      metres_per_loom = metres_per_loom_hour * 7
      # The number of looms needed is 315 / 21 = 15.
      answer = 315 / metres_per_loom
- - ask: |-
      Tablets: 2 three times a day for the first 4 days, then 1 twice a day for 10 days. They come in strips of 14. How many are left over from the strips I have to buy?
    python: |
      import math
      # The whole course takes 2 * 3 * 4 + 1 * 2 * 10 = 44 tablets.
      needed = 2 * 3 * 4 + 1 * 2 * 10
      # Strips are sold whole, so 44 / 14 rounds up to 4 strips.
      strips = math.ceil(needed / 14)
      # The number of tablets left over is 4 * 14 - 44 = 12.
      answer = strips * 14 - needed
- - ask: Un grifo llena un depósito en 20 minutos y el desagüe lo vacía en 30. Si ya está lleno a la cuarta parte y se abren los dos, ¿cuántos minutos tarda en llenarse?
    python: |
      # Con los dos abiertos, cada minuto se llena 1 / 20 - 1 / 30 del depósito, aproximadamente 0,0167.
      ritmo_neto = 1 / 20 - 1 / 30
      # La parte que falta por llenar es 1 - 1 / 4 = 0.75.
      falta = 1 - 1 / 4
      # Se pide el tiempo en llenarse, que es 0,75 / (1 / 20 - 1 / 30) = 45 minutos.
      answer = round(falta / ritmo_neto, 2)
