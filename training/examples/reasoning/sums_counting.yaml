conversations:
- - ask: A bookshop got 9 boxes of 24 atlases. It sent a third to its other branch, sold 57, and found 6 of the rest damaged. How many can still be sold?
    python: |
      # The shop received 9 * 24 = 216 atlases.
      received = 9 * 24
      # A third went to the other branch, which leaves 216 - 216 / 3 = 144.
      kept = received - received // 3
      # Without the sold and the damaged ones, the number that can still be sold is 144 - 57 - 6 = 81.
      answer = kept - 57 - 6
- - ask: Imke has 46 fossils. Jonas has 8 fewer than twice as many as Imke, and Lotte has half as many as the two of them together. How many do the three have?
    python: |
      # Imke has 46 fossils.
      imke = 46
      # Jonas has 8 fewer than twice that, which is 2 * 46 - 8 = 84.
      jonas = 2 * imke - 8
      # Lotte has half as many as both together, which is (46 + 84) / 2 = 65.
      lotte = (imke + jonas) / 2
      # Together the three have 46 + 84 + 65 = 195 fossils.
      answer = imke + jonas + lotte
  - ask: how many more has Jonas than Lotte
    python: |
      # Imke has 46 fossils.
      imke = 46
      # Jonas has 8 fewer than twice that, which is 2 * 46 - 8 = 84.
      jonas = 2 * imke - 8
      # Lotte has half as many as both together, which is (46 + 84) / 2 = 65.
      lotte = (imke + jonas) / 2
      # Jonas has 84 - 65 = 19 more fossils than Lotte.
      answer = jonas - lotte
- - ask: 187 pupils are going to the planetarium, with one adult for every 12 pupils or part of 12. A coach seats 53. How many seats will be empty?
    python: |
      import math
      # A part of 12 also needs an adult, so 187 / 12 rounds up to 16 adults.
      adults = math.ceil(187 / 12)
      # With the adults there are 187 + 16 = 203 travellers.
      travellers = 187 + adults
      # Everyone needs a seat, so 203 / 53 rounds up to 4 coaches.
      coaches = math.ceil(travellers / 53)
      # The number of empty seats is 4 * 53 - 203 = 9.
      answer = coaches * 53 - travellers
- - ask: A tram leaves the depot with some passengers. At the first stop 14 get on and 5 get off. At the second, half of those aboard get off. At the third 9 get on, which makes 30. How many were there at the start?
    python: |
      # Working backwards, before the third stop there were 30 - 9 = 21 passengers.
      before_third = 30 - 9
      # Half got off at the second stop, so before it there were 21 * 2 = 42.
      before_second = before_third * 2
      # Undoing the first stop, the number at the start was 42 - 14 + 5 = 33.
      answer = before_second - 14 + 5
- - ask: In a club of 120, 68 play chess, 45 play go and 22 play neither. How many play only chess?
    python: |
      # The members who play at least one game number 120 - 22 = 98.
      play_something = 120 - 22
      # Adding both games counts some twice, so 68 + 45 - 98 = 15 play both.
      play_both = 68 + 45 - play_something
      # The number who play only chess is 68 - 15 = 53.
      answer = 68 - play_both
- - ask: Grandpa Osei is 7 times as old as Abena. In 4 years their ages will add up to 80. How old was he when she was born?
    python: |
      # Both will be 4 years older, so today their ages add up to 80 - 2 * 4 = 72.
      sum_now = 80 - 2 * 4
      # If Abena is x, then x + 7x = 72, so x = 72 / (7 + 1) = 9.
      abena = sum_now / (7 + 1)
      # Grandpa is seven times as old, which is 7 * 9 = 63.
      grandpa = 7 * abena
      # His age when she was born was 63 - 9 = 54.
      answer = grandpa - abena
- - ask: my marks so far are 71, 84, 66 and 79. the final counts double. what do i need on it to average 78?
    python: |
      # The final counts double, so there are 4 + 2 = 6 marks in the average.
      total_weight = 4 + 2
      # An average of 78 takes 78 * 6 = 468 points.
      points_needed = 78 * total_weight
      # The marks so far add up to 71 + 84 + 66 + 79 = 300.
      points_so_far = 71 + 84 + 66 + 79
      # The final counts twice, so the mark needed on it is (468 - 300) / 2 = 84.
      answer = (points_needed - points_so_far) / 2
- - ask: Of 640 seedlings, 15% didn't survive the frost. Three quarters of the survivors were planted out, and the others were potted in trays of 8. How many trays?
    python: |
      # The frost left 640 * (1 - 0.15) = 544 seedlings alive.
      survivors = 640 * (1 - 0.15)
      # A quarter of the survivors were potted, which is 544 * (1 - 3 / 4) = 136.
      potted = survivors * (1 - 3 / 4)
      # The number of trays is 136 / 8 = 17.
      answer = potted / 8
- - ask: A theatre has 14 rows. The first has 18 seats and each row has 2 more than the one in front. If 37 seats were unsold, how many tickets went?
    python: |
      # The last row is 13 rows behind the first, so it has 18 + 2 * (14 - 1) = 44 seats.
      last_row = 18 + 2 * (14 - 1)
      # The rows grow evenly, so the theatre has (18 + 44) * 14 / 2 = 434 seats.
      seats = (18 + last_row) * 14 // 2
      # The number of tickets sold is 434 - 37 = 397.
      answer = seats - 37
- - ask: A team played 26 matches, getting 3 points for a win and 1 for a draw. It lost 7 and finished on 45 points. How many draws?
    python: |
      # The team won or drew 26 - 7 = 19 matches.
      not_lost = 26 - 7
      # Winning all of those would have given 19 * 3 = 57 points.
      if_all_won = not_lost * 3
      # Each draw gives 3 - 1 = 2 points fewer than a win.
      lost_per_draw = 3 - 1
      # The number of draws is (57 - 45) / 2 = 6.
      answer = (if_all_won - 45) // lost_per_draw
- - ask: W sadzie rośnie 12 rzędów po 15 jabłoni. Każde drzewo daje 40 kg jabłek, ale 10% owoców się psuje. Ile skrzynek po 18 kg można napełnić?
    python: |
      # W sadzie rośnie 12 * 15 = 180 drzew.
      drzewa = 12 * 15
      # Wszystkie drzewa dają 180 * 40 = 7200 kg jabłek.
      zbior = drzewa * 40
      # Po odrzuceniu zepsutych zostaje 7200 * (1 - 0,10) = 6480 kg.
      dobre = zbior * (1 - 0.10)
      # Liczba skrzynek, które można napełnić, to 6480 / 18 = 360.
      answer = dobre // 18
- - ask: Two shelves hold 94 records. If I move 11 from the top shelf to the bottom one, they'll hold the same number. Then I sell a quarter of what was originally on the bottom. How many do I sell?
    python: |
      # After the move each shelf would hold 94 / 2 = 47 records.
      each_after_moving = 94 / 2
      # So the bottom shelf originally held 47 - 11 = 36.
      bottom_originally = each_after_moving - 11
      # A quarter of those are sold, which is 36 / 4 = 9 records.
      answer = bottom_originally / 4
- - ask: A newsletter had 2,400 subscribers in January. In February it gained 350 and lost 110. In March it grew by 25%. How far is it from 4,000?
    python: |
      # After February there were 2400 + 350 - 110 = 2640 subscribers.
      after_february = 2400 + 350 - 110
      # March added 25% of that number, making 2640 * 1.25 = 3300.
      after_march = after_february * 1.25
      # The distance still to go is 4000 - 3300 = 700 subscribers.
      answer = 4000 - after_march
- - ask: Each gift bag takes 3 stickers, 2 pencils and 5 sweets. We have 4 sheets of 20 stickers, 5 dozen pencils and 118 sweets. How many complete bags?
    python: |
      # The stickers are enough for 4 * 20 / 3 bags, which rounds down to 26.
      by_stickers = 4 * 20 // 3
      # The five dozen pencils are enough for 5 * 12 / 2 = 30 bags.
      by_pencils = 5 * 12 // 2
      # The sweets are enough for 118 / 5 bags, which rounds down to 23.
      by_sweets = 118 // 5
      # The sweets run out first, so the number of complete bags is 23.
      answer = min(by_stickers, by_pencils, by_sweets)
  - ask: how many pencils are left then?
    python: |
      # The stickers are enough for 4 * 20 / 3 bags, which rounds down to 26.
      by_stickers = 4 * 20 // 3
      # The five dozen pencils are enough for 5 * 12 / 2 = 30 bags.
      by_pencils = 5 * 12 // 2
      # The sweets are enough for 118 / 5 bags, which rounds down to 23.
      by_sweets = 118 // 5
      # The sweets run out first, so there are 23 bags.
      bags = min(by_stickers, by_pencils, by_sweets)
      # The number of pencils left is 5 * 12 - 23 * 2 = 14.
      answer = 5 * 12 - bags * 2
- - ask: A hotel has 6 floors of 22 rooms. Two floors are shut for painting. On the others, all but 13 rooms are taken; 30 by one guest and the rest by two. How many guests?
    python: |
      # The floors that are open have (6 - 2) * 22 = 88 rooms.
      open_rooms = (6 - 2) * 22
      # All but 13 are taken, which is 88 - 13 = 75.
      taken = open_rooms - 13
      # The rooms with two guests number 75 - 30 = 45.
      doubles = taken - 30
      # The number of guests is 30 + 45 * 2 = 120.
      answer = 30 + doubles * 2
- - ask: The average weight of 9 rowers was 78 kg. One left, and the average dropped to 76.5. Then someone 6 kg lighter than the leaver joined. What does the newcomer weigh?
    python: |
      # The nine rowers weighed 9 * 78 = 702 kg together.
      total_before = 9 * 78
      # The eight who stayed weigh 8 * 76.5 = 612 kg.
      total_after = 8 * 76.5
      # So the one who left weighed 702 - 612 = 90 kg.
      leaver = total_before - total_after
      # The newcomer weighs 90 - 6 = 84 kg.
      answer = leaver - 6
- - ask: There are 4 groups of 5 teams. Within a group everyone plays everyone once. The top two of each go into a knockout, with no match for third place. Total matches?
    python: |
      # Each pair in a group meets once, which makes 5 * 4 / 2 = 10 matches.
      per_group = 5 * 4 // 2
      # The knockout has 4 * 2 = 8 teams.
      knockout_teams = 4 * 2
      # Each knockout match removes one team, so there are 8 - 1 = 7.
      knockout_matches = knockout_teams - 1
      # The total number of matches is 4 * 10 + 7 = 47.
      answer = 4 * per_group + knockout_matches
- - ask: In a vote with 1,500 people eligible, 72% turned out and 30 ballots were spoilt. The winner beat the only other candidate by 146. How many votes did the loser get?
    python: |
      # The turnout was 1500 * 0.72 = 1080 ballots.
      ballots = 1500 * 0.72
      # Without the spoilt ones, 1080 - 30 = 1050 were valid.
      valid = ballots - 30
      # If the loser got x, then x + (x + 146) = 1050, so the loser's votes are (1050 - 146) / 2 = 452.
      answer = (valid - 146) / 2
- - ask: A beekeeper's 5 old hives give 28 kg each and her 3 new hives 40% less each. She keeps 10.4 kg and jars the rest at 450 g a jar. How many jars?
    python: |
      # The old hives give 5 * 28 = 140 kg.
      old_kg = 5 * 28
      # The new hives give 40% less each, which makes 3 * 28 * (1 - 0.40) = 50.4 kg.
      new_kg = 3 * 28 * (1 - 0.40)
      # After what she keeps, there are (140 + 50.4 - 10.4) * 1000 = 180000 grams to jar.
      grams_to_jar = round((old_kg + new_kg - 10.4) * 1000)
      # The number of jars is 180000 / 450 = 400.
      answer = grams_to_jar // 450
- - ask: Bir sınıfta kızların erkeklere oranı 3'e 4. Sınıfta 35 öğrenci var. 5 kız daha gelir ve 2 erkek ayrılırsa kızlar erkeklerden kaç fazla olur?
    python: |
      # Orandaki bir pay 35 / (3 + 4) = 5 öğrencidir.
      pay = 35 / (3 + 4)
      # Yeni gelenlerle kızların sayısı 3 * 5 + 5 = 20 olur.
      kizlar = 3 * pay + 5
      # Ayrılanlardan sonra erkeklerin sayısı 4 * 5 - 2 = 18 olur.
      erkekler = 4 * pay - 2
      # Sorulan fark 20 - 18 = 2 öğrencidir.
      answer = kizlar - erkekler
- - ask: Fenna folded 16 paper cranes on Monday, three times that on Tuesday, and on Wednesday 9 fewer than on both earlier days combined. Her cat, which is 3, ruined 12. She wants 200. How many to go?
    python: |
      # On Monday she folded 16 cranes.
      monday = 16
      # On Tuesday she folded three times that, which is 3 * 16 = 48.
      tuesday = 3 * monday
      # On Wednesday she folded 9 fewer than both days together, which is 16 + 48 - 9 = 55.
      wednesday = monday + tuesday - 9
      # Without the ruined ones she has 16 + 48 + 55 - 12 = 107.
      good_cranes = monday + tuesday + wednesday - 12
      # The number still to go is 200 - 107 = 93.
      answer = 200 - good_cranes
- - ask: |-
      A test has 40 questions: +4 for right, -1 for wrong, 0 for blank. Sami left 6 blank and scored 101. How many did he get right?
    python: |
      # Sami answered 40 - 6 = 34 questions.
      answered = 40 - 6
      # With all of those right he would have scored 34 * 4 = 136.
      if_all_right = answered * 4
      # Each wrong answer loses the 4 and one more, so he had (136 - 101) / (4 + 1) = 7 wrong.
      wrong = (if_all_right - 101) // (4 + 1)
      # The number he got right is 34 - 7 = 27.
      answer = answered - wrong
- - ask: A culture starts with 150 cells and triples every 4 hours. After 12 hours we remove 1,050 cells. How many are there 8 hours after that?
    python: |
      # In 12 hours the culture triples three times, to 150 * 3 * 3 * 3 = 4050 cells.
      after_12_hours = 150 * 3 ** (12 // 4)
      # After the removal there are 4050 - 1050 = 3000.
      kept = after_12_hours - 1050
      # In 8 more hours it triples twice, so the number of cells is 3000 * 3 * 3 = 27000.
      answer = kept * 3 ** (8 // 4)
- - ask: The warehouse had 35 trikes and bikes, with 82 wheels between them. Each trike needs 2 reflectors and each bike 3. How many reflectors?
    python: |
      # If x are trikes, then 3x + 2 * (35 - x) = 82, so x = 82 - 35 * 2 = 12.
      trikes = 82 - 35 * 2
      # The other 35 - 12 = 23 are bikes.
      bikes = 35 - trikes
      # The number of reflectors is 12 * 2 + 23 * 3 = 93.
      answer = trikes * 2 + bikes * 3
- - ask: 60% of a firm's 250 staff work on site. A fifth of those cycle in, and nobody else does. If 15 more on-site people start cycling, what percent of all staff cycle?
    python: |
      # The staff on site number 250 * 0.60 = 150.
      on_site = 250 * 0.60
      # A fifth of them and the new starters make 150 / 5 + 15 = 45 cyclists.
      cyclists = on_site / 5 + 15
      # As a share of all the staff, that is 45 / 250 * 100 = 18 percent.
      answer = cyclists / 250 * 100
- - ask: Lia is 5 years older than Max, who is half Nell's age. Nell will be 30 in 6 years. How old will Lia be when Max is 20?
    python: |
      # Nell will be 30 in 6 years, so now she is 30 - 6 = 24.
      nell = 30 - 6
      # Max is half her age, which is 24 / 2 = 12.
      max_age = nell / 2
      # Lia is 5 years older than Max, which is 12 + 5 = 17.
      lia = max_age + 5
      # Lia's age when Max is 20 will be 17 + (20 - 12) = 25.
      answer = lia + (20 - max_age)
- - ask: A café gives one free refill for every 5 stamps, and every cup earns a stamp, free ones too. If I pay for 33 cups, how many do I drink?
    python: |
      # Each paid cup earns a stamp, so cups and stamps both start at 33.
      cups = stamps = 33
      # Stamps are traded in for as long as there are at least 5.
      while stamps >= 5:
          # Every five stamps give a free cup, so the rounds give 6, then 1, then 1.
          free = stamps // 5
          # The free cups bring the count to 39, then 40, then 41.
          cups += free
          # The unused stamps and the new ones make 9, then 5, then 1.
          stamps = stamps % 5 + free
      # The number of cups drunk in all is 33 + 6 + 1 + 1 = 41.
      answer = cups
- - ask: The archive has 3,150 photos. Volunteers scanned 2/7 of them in spring and 40% of the remainder in summer. What's left is split evenly over 9 weeks. Photos per week?
    python: |
      # After the spring there are 3150 - 3150 * 2 / 7 = 2250 photos left.
      after_spring = 3150 - 3150 * 2 / 7
      # The summer takes 40% of that remainder, leaving 2250 * (1 - 0.40) = 1350.
      after_summer = after_spring * (1 - 0.40)
      # The number of photos per week is 1350 / 9 = 150.
      answer = after_summer / 9
- - ask: 一家面包店上午烤了8盘面包，每盘24个，下午烤的是上午的一半。卖掉了总数的四分之三，剩下的每6个装一袋。能装多少袋？
    python: |
      # 上午烤了 8 * 24 = 192 个面包。
      morning = 8 * 24
      # 下午烤的是上午的一半，所以全天一共 192 + 192 / 2 = 288 个。
      total = morning + morning / 2
      # 卖掉四分之三后还剩 288 * (1 - 3 / 4) = 72 个。
      left = total * (1 - 3 / 4)
      # 题目问能装多少袋，答案是 72 / 6 = 12 袋。
      answer = left / 6
- - ask: Beim Sommerfest stehen 14 Tische mit je 8 Plätzen. Drei Viertel der Plätze sind besetzt, und ein Drittel der Gäste sind Kinder. Jedes Kind isst eine Waffel, jeder Erwachsene zwei. Wie viele Waffeln braucht man?
    python: |
      # Drei Viertel der Plätze sind besetzt, also sind 14 * 8 * 3 / 4 = 84 Gäste da.
      gaeste = 14 * 8 * 3 / 4
      # Ein Drittel der Gäste sind Kinder, also 84 / 3 = 28.
      kinder = gaeste / 3
      # Die übrigen 84 - 28 = 56 sind Erwachsene.
      erwachsene = gaeste - kinder
      # Gefragt ist die Zahl der Waffeln, und das sind 28 + 2 * 56 = 140.
      answer = kinder + 2 * erwachsene
