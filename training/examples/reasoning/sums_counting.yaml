conversations:
- - ask: A bookshop got 9 boxes of 24 atlases. It sent a third to its other branch, sold 57, and found 6 of the rest damaged. How many can still be sold?
    python: |
      received = 9 * 24
      kept = received - received // 3
      answer = kept - 57 - 6
- - ask: Imke has 46 fossils. Jonas has 8 fewer than twice as many as Imke, and Lotte has half as many as the two of them together. How many do the three have?
    python: |
      imke = 46
      jonas = 2 * imke - 8
      lotte = (imke + jonas) / 2
      answer = imke + jonas + lotte
  - ask: how many more has Jonas than Lotte
    python: answer = jonas - lotte
- - ask: 187 pupils are going to the planetarium, with one adult for every 12 pupils or part of 12. A coach seats 53. How many seats will be empty?
    python: |
      import math
      adults = math.ceil(187 / 12)
      travellers = 187 + adults
      coaches = math.ceil(travellers / 53)
      answer = coaches * 53 - travellers
- - ask: A tram leaves the depot with some passengers. At the first stop 14 get on and 5 get off. At the second, half of those aboard get off. At the third 9 get on, which makes 30. How many were there at the start?
    python: |
      before_third = 30 - 9
      before_second = before_third * 2
      answer = before_second - 14 + 5
- - ask: In a club of 120, 68 play chess, 45 play go and 22 play neither. How many play only chess?
    python: |
      play_something = 120 - 22
      play_both = 68 + 45 - play_something
      answer = 68 - play_both
- - ask: Grandpa Osei is 7 times as old as Abena. In 4 years their ages will add up to 80. How old was he when she was born?
    python: |
      sum_now = 80 - 2 * 4
      abena = sum_now / (7 + 1)
      grandpa = 7 * abena
      answer = grandpa - abena
- - ask: my marks so far are 71, 84, 66 and 79. the final counts double. what do i need on it to average 78?
    python: |
      total_weight = 4 + 2
      points_needed = 78 * total_weight
      points_so_far = 71 + 84 + 66 + 79
      answer = (points_needed - points_so_far) / 2
- - ask: Of 640 seedlings, 15% didn't survive the frost. Three quarters of the survivors were planted out, and the others were potted in trays of 8. How many trays?
    python: |
      survivors = 640 * (1 - 0.15)
      potted = survivors * (1 - 3 / 4)
      answer = potted / 8
- - ask: A theatre has 14 rows. The first has 18 seats and each row has 2 more than the one in front. If 37 seats were unsold, how many tickets went?
    python: |
      last_row = 18 + 2 * (14 - 1)
      seats = (18 + last_row) * 14 // 2
      answer = seats - 37
- - ask: A team played 26 matches, getting 3 points for a win and 1 for a draw. It lost 7 and finished on 45 points. How many draws?
    python: |
      not_lost = 26 - 7
      if_all_won = not_lost * 3
      lost_per_draw = 3 - 1
      answer = (if_all_won - 45) // lost_per_draw
- - ask: W sadzie rośnie 12 rzędów po 15 jabłoni. Każde drzewo daje 40 kg jabłek, ale 10% owoców się psuje. Ile skrzynek po 18 kg można napełnić?
    python: |
      drzewa = 12 * 15
      zbior = drzewa * 40
      dobre = zbior * (1 - 0.10)
      answer = dobre // 18
- - ask: Two shelves hold 94 records. If I move 11 from the top shelf to the bottom one, they'll hold the same number. Then I sell a quarter of what was originally on the bottom. How many do I sell?
    python: |
      each_after_moving = 94 / 2
      bottom_originally = each_after_moving - 11
      answer = bottom_originally / 4
- - ask: A newsletter had 2,400 subscribers in January. In February it gained 350 and lost 110. In March it grew by 25%. How far is it from 4,000?
    python: |
      after_february = 2400 + 350 - 110
      after_march = after_february * 1.25
      answer = 4000 - after_march
- - ask: Each gift bag takes 3 stickers, 2 pencils and 5 sweets. We have 4 sheets of 20 stickers, 5 dozen pencils and 118 sweets. How many complete bags?
    python: |
      by_stickers = 4 * 20 // 3
      by_pencils = 5 * 12 // 2
      by_sweets = 118 // 5
      answer = min(by_stickers, by_pencils, by_sweets)
  - ask: how many pencils are left then?
    python: |
      bags = min(by_stickers, by_pencils, by_sweets)
      answer = 5 * 12 - bags * 2
- - ask: A hotel has 6 floors of 22 rooms. Two floors are shut for painting. On the others, all but 13 rooms are taken; 30 by one guest and the rest by two. How many guests?
    python: |
      open_rooms = (6 - 2) * 22
      taken = open_rooms - 13
      doubles = taken - 30
      answer = 30 + doubles * 2
- - ask: The average weight of 9 rowers was 78 kg. One left, and the average dropped to 76.5. Then someone 6 kg lighter than the leaver joined. What does the newcomer weigh?
    python: |
      total_before = 9 * 78
      total_after = 8 * 76.5
      leaver = total_before - total_after
      answer = leaver - 6
- - ask: There are 4 groups of 5 teams. Within a group everyone plays everyone once. The top two of each go into a knockout, with no match for third place. Total matches?
    python: |
      per_group = 5 * 4 // 2
      knockout_teams = 4 * 2
      knockout_matches = knockout_teams - 1
      answer = 4 * per_group + knockout_matches
- - ask: In a vote with 1,500 people eligible, 72% turned out and 30 ballots were spoilt. The winner beat the only other candidate by 146. How many votes did the loser get?
    python: |
      ballots = 1500 * 0.72
      valid = ballots - 30
      answer = (valid - 146) / 2
- - ask: A beekeeper's 5 old hives give 28 kg each and her 3 new hives 40% less each. She keeps 10.4 kg and jars the rest at 450 g a jar. How many jars?
    python: |
      old_kg = 5 * 28
      new_kg = 3 * 28 * (1 - 0.40)
      grams_to_jar = round((old_kg + new_kg - 10.4) * 1000)
      answer = grams_to_jar // 450
- - ask: Bir sınıfta kızların erkeklere oranı 3'e 4. Sınıfta 35 öğrenci var. 5 kız daha gelir ve 2 erkek ayrılırsa kızlar erkeklerden kaç fazla olur?
    python: |
      pay = 35 / (3 + 4)
      kizlar = 3 * pay + 5
      erkekler = 4 * pay - 2
      answer = kizlar - erkekler
- - ask: Fenna folded 16 paper cranes on Monday, three times that on Tuesday, and on Wednesday 9 fewer than on both earlier days combined. Her cat, which is 3, ruined 12. She wants 200. How many to go?
    python: |
      monday = 16
      tuesday = 3 * monday
      wednesday = monday + tuesday - 9
      good_cranes = monday + tuesday + wednesday - 12
      answer = 200 - good_cranes
- - ask: |-
      A test has 40 questions: +4 for right, -1 for wrong, 0 for blank. Sami left 6 blank and scored 101. How many did he get right?
    python: |
      answered = 40 - 6
      if_all_right = answered * 4
      wrong = (if_all_right - 101) // (4 + 1)
      answer = answered - wrong
- - ask: A culture starts with 150 cells and triples every 4 hours. After 12 hours we remove 1,050 cells. How many are there 8 hours after that?
    python: |
      after_12_hours = 150 * 3 ** (12 // 4)
      kept = after_12_hours - 1050
      answer = kept * 3 ** (8 // 4)
- - ask: The warehouse had 35 trikes and bikes, with 82 wheels between them. Each trike needs 2 reflectors and each bike 3. How many reflectors?
    python: |
      trikes = 82 - 35 * 2
      bikes = 35 - trikes
      answer = trikes * 2 + bikes * 3
- - ask: 60% of a firm's 250 staff work on site. A fifth of those cycle in, and nobody else does. If 15 more on-site people start cycling, what percent of all staff cycle?
    python: |
      on_site = 250 * 0.60
      cyclists = on_site / 5 + 15
      answer = cyclists / 250 * 100
- - ask: Lia is 5 years older than Max, who is half Nell's age. Nell will be 30 in 6 years. How old will Lia be when Max is 20?
    python: |
      nell = 30 - 6
      max_age = nell / 2
      lia = max_age + 5
      answer = lia + (20 - max_age)
- - ask: A café gives one free refill for every 5 stamps, and every cup earns a stamp, free ones too. If I pay for 33 cups, how many do I drink?
    python: |
      cups = stamps = 33
      while stamps >= 5:
          free = stamps // 5
          cups += free
          stamps = stamps % 5 + free
      answer = cups
- - ask: The archive has 3,150 photos. Volunteers scanned 2/7 of them in spring and 40% of the remainder in summer. What's left is split evenly over 9 weeks. Photos per week?
    python: |
      after_spring = 3150 - 3150 * 2 / 7
      after_summer = after_spring * (1 - 0.40)
      answer = after_summer / 9
- - ask: 一家面包店上午烤了8盘面包，每盘24个，下午烤的是上午的一半。卖掉了总数的四分之三，剩下的每6个装一袋。能装多少袋？
    python: |
      morning = 8 * 24
      total = morning + morning / 2
      left = total * (1 - 3 / 4)
      answer = left / 6
- - ask: Beim Sommerfest stehen 14 Tische mit je 8 Plätzen. Drei Viertel der Plätze sind besetzt, und ein Drittel der Gäste sind Kinder. Jedes Kind isst eine Waffel, jeder Erwachsene zwei. Wie viele Waffeln braucht man?
    python: |
      gaeste = 14 * 8 * 3 / 4
      kinder = gaeste / 3
      erwachsene = gaeste - kinder
      answer = kinder + 2 * erwachsene
