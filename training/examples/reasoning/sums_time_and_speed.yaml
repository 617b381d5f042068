conversations:
- - ask: Marek cycles 18 km at 24 km/h, rests for 20 minutes, then pushes the bike 2 km at 4 km/h. How many minutes does the trip take?
    python: |
      cycling_minutes = 18 / 24 * 60
      walking_minutes = 2 / 4 * 60
      answer = cycling_minutes + 20 + walking_minutes
  - ask: what's his average speed in km/h, rest included?
    python: |
      total_hours = (cycling_minutes + 20 + walking_minutes) / 60
      answer = round((18 + 2) / total_hours, 2)
- - ask: A barge leaves the lock at 8 km/h. An hour and a half later a launch follows at 20 km/h. How far from the lock does it catch up?
    python: |
      head_start_km = 8 * 1.5
      closing_speed = 20 - 8
      hours_to_catch = head_start_km / closing_speed
      answer = 20 * hours_to_catch
- - ask: One pump empties a flooded cellar in 6 hours and another in 12. The faster one runs alone for 90 minutes, then both run. How many hours does it take from the start?
    python: |
      done_alone = 1.5 / 6
      joint_rate = 1 / 6 + 1 / 12
      hours_together = (1 - done_alone) / joint_rate
      answer = 1.5 + hours_together
- - ask: The roast needs 25 minutes per 500 g plus 20 minutes, and then rests for a quarter of an hour. It weighs 2.2 kg. We eat at 19:00. When does it go in?
    python: |
      from datetime import datetime, timedelta
      cooking_minutes = 2200 / 500 * 25 + 20
      total_minutes = cooking_minutes + 15
      start = datetime.strptime('19:00', '%H:%M') - timedelta(minutes=total_minutes)
      answer = start.strftime('%H:%M')
- - ask: an audiobook is 13 h 30 min long. i listen at 1.5x speed, 25 minutes each way on my commute. how many commuting days to finish it
    python: |
      import math
      book_minutes = 13 * 60 + 30
      listening_minutes = book_minutes / 1.5
      minutes_per_day = 25 * 2
      answer = math.ceil(listening_minutes / minutes_per_day)
- - ask: A conference day has 7 talks of 40 minutes. There's a 10-minute gap between talks, except for one gap, which is a 75-minute lunch. How many hours from the first talk's start to the last one's end?
    python: |
      talk_minutes = 7 * 40
      short_gaps = 7 - 1 - 1
      total_minutes = talk_minutes + short_gaps * 10 + 75
      answer = total_minutes / 60
- - ask: Eight pickers can clear an orchard in 15 days. After 3 days, two of them leave. How many days does the whole job take?
    python: |
      total_work = 8 * 15
      work_left = total_work - 8 * 3
      remaining_days = work_left / (8 - 2)
      answer = 3 + remaining_days
- - ask: Un train part à 9 h 40 et doit parcourir 330 km à 120 km/h. Il fait trois arrêts de 6 minutes. À quelle heure arrive-t-il ?
    python: |
      from datetime import datetime, timedelta
      trajet = 330 / 120 * 60
      arrets = 3 * 6
      arrivee = datetime.strptime('09:40', '%H:%M') + timedelta(minutes=trajet + arrets)
      answer = arrivee.strftime('%H:%M')
- - ask: Sunniva practises the oboe 35 minutes on each school day and twice as long on each day of the weekend. Her brother does 4 hours a week. Over 6 weeks, how many more hours does she practise than he does?
    python: |
      school_days = 35 * 5
      weekend = 35 * 2 * 2
      her_weekly_hours = (school_days + weekend) / 60
      answer = (her_weekly_hours - 4) * 6
- - ask: A kayaker paddles at 7 km/h in still water. The river flows at 2 km/h. How many minutes longer is 15 km upstream than the same stretch downstream?
    python: |
      upstream_hours = 15 / (7 - 2)
      downstream_hours = 15 / (7 + 2)
      answer = round((upstream_hours - downstream_hours) * 60, 2)
- - ask: My car battery holds 60 kWh and is at 15%. The charger gives 90 kW up to 80% and 30 kW after that. Minutes to full?
    python: |
      fast_kwh = 60 * (0.80 - 0.15)
      slow_kwh = 60 * (1 - 0.80)
      hours = fast_kwh / 90 + slow_kwh / 30
      answer = round(hours * 60, 2)
- - ask: Two hikers start from huts 27 km apart and walk towards each other. Ravi sets off at 7:00 at 4 km/h, and Jo two hours later at 5.5 km/h. How far has Jo walked when they meet?
    python: |
      gap_when_jo_starts = 27 - 4 * 2
      closing_speed = 4 + 5.5
      jo_hours = gap_when_jo_starts / closing_speed
      answer = 5.5 * jo_hours
- - ask: A flight takes off at 22:15 local time and lasts 11 hours 50. The destination is 7 hours behind. Getting out of the airport takes 55 minutes. What's the local time when I step outside?
    python: |
      from datetime import datetime, timedelta
      takeoff = datetime.strptime('22:15', '%H:%M')
      landing = takeoff + timedelta(hours=11, minutes=50) - timedelta(hours=7)
      outside = landing + timedelta(minutes=55)
      answer = outside.strftime('%H:%M')
- - ask: The old printer does 18 pages a minute and the new one 42. We need 75 copies of a 32-page booklet. Both start together, but the old one jams for good after 10 minutes. How long does the job take in all?
    python: |
      pages = 75 * 32
      printed_together = (18 + 42) * 10
      minutes_alone = (pages - printed_together) / 42
      answer = round(10 + minutes_alone, 2)
- - ask: Dele wants to run 10 km in 50 minutes. He ran the first 6 km at 5 min 20 s per km. How many seconds per km can he take for the rest?
    python: |
      target_seconds = 50 * 60
      used_seconds = 6 * (5 * 60 + 20)
      km_left = 10 - 6
      answer = (target_seconds - used_seconds) / km_left
- - ask: A 900 litre trough is a third full. A hose adds 25 litres a minute while the cows drink 5 litres a minute. How long until it is full?
    python: |
      litres_needed = 900 - 900 / 3
      net_flow = 25 - 5
      answer = litres_needed / net_flow
- - ask: Sawing through a log once takes Bert 4 minutes. He cuts three 2.4 m logs into 40 cm pieces. How many minutes of sawing?
    python: |
      pieces_per_log = 240 // 40
      cuts_per_log = pieces_per_log - 1
      answer = 3 * cuts_per_log * 4
- - ask: Ferries to the two islands leave every 35 and every 50 minutes. Both leave at 6:00. How many more times do they leave together up to 22:00?
    python: |
      import math
      interval = math.lcm(35, 50)
      minutes_available = (22 - 6) * 60
      answer = minutes_available // interval
- - ask: A translator does 450 words an hour and proofreads 1,800 an hour. She works 6 hours a day. How many working days does she need to translate and proofread 21,600 words?
    python: |
      translating_hours = 21600 / 450
      proofreading_hours = 21600 / 1800
      answer = (translating_hours + proofreading_hours) / 6
  - ask: The client adds 3,000 words. How many extra hours is that?
    python: answer = round(3000 / 450 + 3000 / 1800, 2)
- - ask: Ik rijd 150 km heen met 100 km/u en dezelfde weg terug met 75 km/u. Wat is mijn gemiddelde snelheid?
    python: |
      uren_heen = 150 / 100
      uren_terug = 150 / 75
      answer = round(2 * 150 / (uren_heen + uren_terug), 2)
- - ask: A backup of 54 GB uploads at 30 MB per second (1 GB = 1000 MB). A third of the way in, the speed halves. Total time in minutes?
    python: |
      size_mb = 54 * 1000
      fast_seconds = size_mb / 3 / 30
      slow_seconds = size_mb * 2 / 3 / (30 / 2)
      answer = (fast_seconds + slow_seconds) / 60
- - ask: The kitchen clock loses 3 minutes every 8 hours. It was set right on Monday at noon. How many minutes slow is it on Friday at 8 pm?
    python: |
      full_days = 4
      hours_passed = full_days * 24 + 8
      answer = hours_passed / 8 * 3
- - ask: A nurse works three 12-hour shifts one week and four the next, alternating. Each shift has 45 unpaid minutes. How many paid hours in 10 weeks?
    python: |
      shifts = (3 + 4) * 10 / 2
      paid_hours_per_shift = 12 - 45 / 60
      answer = shifts * paid_hours_per_shift
- - ask: There are 57 people ahead of me for the cable car. A cabin takes 8 and one leaves every 3 minutes, the first in 2 minutes. The ride is 11 minutes. How soon am I at the top?
    python: |
      cabins_before_mine = 57 // 8
      wait = 2 + cabins_before_mine * 3
      answer = wait + 11
- - ask: Ola reads a 410-page novel. She read 30 pages on the first day, and each day she reads 6 more than the day before. On which day does she finish?
    python: |
      pages_read, day = 0, 0
      while pages_read < 410:
          pages_read += 30 + 6 * day
          day += 1
      answer = day
- - ask: A 240 m goods train passes right through a 960 m tunnel at 54 km/h. For how many seconds is some part of it inside?
    python: |
      metres = 960 + 240
      metres_per_second = 54 * 1000 / 3600
      answer = metres / metres_per_second
- - ask: We have 2 hours before the guests come. Ironing is 14 napkins at 90 seconds each, hoovering is 5 rooms at 12 minutes each, and cooking takes twice as long as the ironing. Can one person do it all in time?
    python: |
      ironing = 14 * 90 / 60
      hoovering = 5 * 12
      cooking = 2 * ironing
      answer = ironing + hoovering + cooking <= 2 * 60
- - ask: 5 looms weave 60 metres of cloth in 4 hours. How many looms are needed for 315 metres in 7 hours?
    python: |
      metres_per_loom_hour = 60 / 5 / 4
      metres_per_loom = metres_per_loom_hour * 7
      answer = 315 / metres_per_loom
- - ask: |-
      Tablets: 2 three times a day for the first 4 days, then 1 twice a day for 10 days. They come in strips of 14. How many are left over from the strips I have to buy?
    python: |
      import math
      needed = 2 * 3 * 4 + 1 * 2 * 10
      strips = math.ceil(needed / 14)
      answer = strips * 14 - needed
- - ask: Un grifo llena un depósito en 20 minutos y el desagüe lo vacía en 30. Si ya está lleno a la cuarta parte y se abren los dos, ¿cuántos minutos tarda en llenarse?
    python: |
      ritmo_neto = 1 / 20 - 1 / 30
      falta = 1 - 1 / 4
      answer = round(falta / ritmo_neto, 2)
