conversations:
- - ask: Anouk scored 72, 85, 90 and 68 on four spelling tests. She wants an average of 80 over five. What does she need on the fifth?
    python: |
      # An average of 80 over five tests takes 80 * 5 = 400 points.
      needed = 80 * 5
      # So far she has 72 + 85 + 90 + 68 = 315 points.
      so_far = 72 + 85 + 90 + 68
      # The score she needs on the fifth test is 400 - 315 = 85.
      answer = needed - so_far
  - ask: and if the lowest of those four gets dropped, so only four count?
    python: |
      # An average of 80 over four tests takes 80 * 4 = 320 points.
      needed = 80 * 4
      # Without the 68 she has 72 + 85 + 90 = 247 points.
      so_far = 72 + 85 + 90
      # The score she then needs is 320 - 247 = 73.
      answer = needed - so_far
- - ask: Bilal and Cass share a prize in the ratio 7 to 4. Bilal gets $90 more than Cass. How big is the prize?
    python: |
      # Bilal has 7 - 4 = 3 more parts than Cass.
      extra_parts = 7 - 4
      # Those parts are worth 90 dollars, so one part is 90 / 3 = 30 dollars.
      part = 90 / extra_parts
      # The whole prize is (7 + 4) * 30 = 330 dollars.
      answer = (7 + 4) * part
- - ask: Mr Dunmore's morning class of 18 averaged 70 on a test. His afternoon class of 12 averaged 80. What's the average over all his pupils?
    python: |
      # The morning class scored 18 * 70 = 1260 points in all.
      morning = 18 * 70
      # The afternoon class scored 12 * 80 = 960 points in all.
      afternoon = 12 * 80
      # The average over all the pupils is (1260 + 960) / (18 + 12) = 74.
      answer = (morning + afternoon) / (18 + 12)
- - ask: Elodie mixes green paint from blue, yellow and white in the ratio 3:5:2. She wants 15 litres, and already has 4 litres of yellow. How many more litres of yellow does she need?
    python: |
      # The mix has 3 + 5 + 2 = 10 parts.
      parts = 3 + 5 + 2
      # Yellow is 5 of those parts, which is 15 * 5 / 10 = 7.5 litres.
      yellow = 15 * 5 / parts
      # The extra yellow she needs is 7.5 - 4 = 3.5 litres.
      answer = yellow - 4
- - ask: Fridolin ist an 5 Tagen im Schnitt 16 km gewandert. An den ersten drei Tagen waren es 14, 19 und 17 km. Am vierten Tag lief er doppelt so weit wie am fünften. Wie weit lief er am vierten Tag?
    python: |
      # Insgesamt ist er 5 * 16 = 80 km gewandert.
      gesamt = 5 * 16
      # Für die letzten beiden Tage bleiben 80 - 14 - 19 - 17 = 30 km.
      rest = gesamt - 14 - 19 - 17
      # Ist der fünfte Tag x, so gilt 2x + x = 30, also x = 30 / 3 = 10 km.
      fuenfter = rest / 3
      # Gefragt ist der vierte Tag, und das sind 2 * 10 = 20 km.
      answer = 2 * fuenfter
- - ask: Greer averaged 140 over her first 5 bowling games. After the sixth her average was 146. Her best before that was 161. By how much did the sixth game beat her old best?
    python: |
      # Her first five games total 5 * 140 = 700.
      first_five = 5 * 140
      # All six games total 6 * 146 = 876.
      all_six = 6 * 146
      # So in the sixth game she scored 876 - 700 = 176.
      sixth = all_six - first_five
      # It beat her old best by 176 - 161 = 15.
      answer = sixth - 161
- - ask: In Hamid's pond the ratio of goldfish to koi is 5:2, and there are 63 fish. A heron takes 9 goldfish. How many koi must he add to have as many koi as goldfish?
    python: |
      # One part of the ratio is 63 / (5 + 2) = 9 fish.
      part = 63 / (5 + 2)
      # After the heron there are 5 * 9 - 9 = 36 goldfish.
      goldfish = 5 * part - 9
      # There are 2 * 9 = 18 koi.
      koi = 2 * part
      # The number of koi he must add is 36 - 18 = 18.
      answer = goldfish - koi
- - ask: Isolde's pancake recipe uses 250 g of flour and 400 ml of milk for 10 pancakes. She's feeding 7 people who eat 5 each. She has a litre of milk. How many more millilitres does she need?
    python: |
      # She must make 7 * 5 = 35 pancakes.
      pancakes = 7 * 5
      # Each pancake takes 400 / 10 = 40 ml of milk.
      per_pancake = 400 / 10
      # All of them take 35 * 40 = 1400 ml.
      milk = pancakes * per_pancake
      # She has 1000 ml, so the extra milk she needs is 1400 - 1000 = 400 ml.
      answer = milk - 1000
- - ask: Jerome's course counts homework 20%, the midterm 30% and the final 50%. He has 90 for homework and 70 on the midterm. What must he get on the final to end up with 80?
    python: |
      # Homework gives him 90 * 20 / 100 = 18 points of his grade.
      homework = 90 * 20 / 100
      # The midterm gives him 70 * 30 / 100 = 21 points.
      midterm = 70 * 30 / 100
      # The final must supply the other 80 - 18 - 21 = 41 points.
      missing = 80 - homework - midterm
      # It counts 50%, so the mark he must get is 41 * 100 / 50 = 82.
      answer = missing * 100 / 50
- - ask: Kit blends 6 kg of tea costing 14 a kilo with 4 kg costing 24 a kilo. He sells the blend for 25 a kilo. What's his profit per kilo?
    python: |
      # The tea costs him 6 * 14 + 4 * 24 = 180 in all.
      cost = 6 * 14 + 4 * 24
      # One kilo of the blend costs 180 / (6 + 4) = 18.
      per_kilo = cost / (6 + 4)
      # His profit per kilo is 25 - 18 = 7.
      answer = 25 - per_kilo
- - ask: Lúcia, Márcio e Nuno alugaram uma casa por 720 € e dividem o valor conforme as noites de cada um. Lúcia ficou 7 noites, Márcio 5 e Nuno 4. Márcio já pagou 100 €. Quanto ainda deve?
    python: |
      # Ao todo, os três ficaram 7 + 5 + 4 = 16 noites.
      noites = 7 + 5 + 4
      # Cada noite custa 720 / 16 = 45 euros.
      por_noite = 720 / noites
      # A parte de Márcio é 5 * 45 = 225 euros.
      parte = 5 * por_noite
      # Pergunta-se quanto ele ainda deve, ou seja, 225 - 100 = 125 euros.
      answer = parte - 100
- - ask: For every 2 red tiles in Maeve's mosaic there are 3 blue, and for every blue there are 4 white. She used 48 red tiles. How many tiles are there in all?
    python: |
      # There are 3 blue tiles for every 2 red, so there are 48 / 2 * 3 = 72 blue.
      blue = 48 / 2 * 3
      # There are 4 white for every blue, so there are 72 * 4 = 288 white.
      white = blue * 4
      # The number of tiles in all is 48 + 72 + 288 = 408.
      answer = 48 + blue + white
  - ask: she already owns 150. they come in bags of 40, how many bags?
    python: |
      import math
      # She still needs 408 - 150 = 258 tiles.
      needed = answer - 150
      # Bags are sold whole, so 258 / 40 = 6.45 rounds up, and she needs 7 bags.
      answer = math.ceil(needed / 40)
- - ask: Norbert worked out that his 8 parcels average 6 kg. Then he noticed he'd written one down as 15 kg when it was really 5 kg, and another as 2 kg instead of 4. What is the true average?
    python: |
      # The weights he wrote down total 8 * 6 = 48 kg.
      written = 8 * 6
      # With both mistakes put right, the total is 48 - 15 + 5 - 2 + 4 = 40 kg.
      true_total = written - 15 + 5 - 2 + 4
      # The true average is 40 / 8 = 5 kg.
      answer = true_total / 8
- - ask: Oriana wants to average 9,000 steps a day this week. From Monday to Friday she averaged 7,800, and on Saturday she did 13,500. How many does she need on Sunday?
    python: |
      # For the whole week she needs 7 * 9000 = 63000 steps.
      target = 7 * 9000
      # On the five weekdays she did 5 * 7800 = 39000.
      weekdays = 5 * 7800
      # The steps she needs on Sunday are 63000 - 39000 - 13500 = 10500.
      answer = target - weekdays - 13500
- - ask: Piet's nursery must have 1 adult for every 4 toddlers and 1 for every 8 older children. He has 20 toddlers and 32 older ones, and 12 adults on duty. How many more toddlers could he take?
    python: |
      # The toddlers need 20 / 4 = 5 adults.
      for_toddlers = 20 / 4
      # The older children need 32 / 8 = 4 adults.
      for_older = 32 / 8
      # That leaves 12 - 5 - 4 = 3 adults spare.
      spare = 12 - for_toddlers - for_older
      # The number of extra toddlers he could take is 3 * 4 = 12.
      answer = spare * 4
- - ask: five judges gave rhiannon's dive 7.5, 8, 6, 9.5 and 8.5. the top and bottom marks are dropped and the average of the others is multiplied by the difficulty, 2.5. whats her score
    python: |
      # Without the 9.5 and the 6, her marks add up to 7.5 + 8 + 8.5 = 24.
      kept = 7.5 + 8 + 8.5
      # The average of those three marks is 24 / 3 = 8.
      average = kept / 3
      # With the difficulty, her score is 8 * 2.5 = 20.
      answer = average * 2.5
- - ask: Stavros has 2 litres of dressing that is oil and vinegar in the ratio 3 to 2. He wants it to be 3 to 1. How many millilitres of oil should he add?
    python: |
      # The vinegar is 2 of the 5 parts, which is 2000 * 2 / 5 = 800 ml.
      vinegar = 2000 * 2 / (3 + 2)
      # The oil is the other 2000 - 800 = 1200 ml.
      oil = 2000 - vinegar
      # For the new ratio he needs three times as much oil as vinegar, which is 3 * 800 = 2400 ml.
      oil_needed = 3 * vinegar
      # The oil he should add is 2400 - 1200 = 1200 ml.
      answer = oil_needed - oil
- - ask: 婷婷语文、数学、英语三科的平均分是88分。语文考了82分，数学比语文高13分。英语考了多少分？
    python: |
      # 三科的总分是 88 * 3 = 264 分。
      total = 88 * 3
      # 数学比语文高13分，所以是 82 + 13 = 95 分。
      maths = 82 + 13
      # 题目问英语的分数，答案是 264 - 82 - 95 = 87 分。
      answer = total - 82 - maths
- - ask: Tove's four rowers have an average age of 27. When she counts herself in as cox, the average is 30. She has coxed for 11 years. How old was she when she began?
    python: |
      # The four rowers' ages total 4 * 27 = 108.
      rowers = 4 * 27
      # With Tove the five ages total 5 * 30 = 150.
      crew = 5 * 30
      # So Tove is 150 - 108 = 42 years old.
      tove = crew - rowers
      # Her age when she began was 42 - 11 = 31.
      answer = tove - 11
- - ask: Wesley, Xenia and Yuri split $540 of tips in the ratio 2:3:4. Yuri then gives a quarter of his share to Wesley. How much more does Xenia have than Wesley had at first?
    python: |
      # One part of the tips is 540 / (2 + 3 + 4) = 60 dollars.
      part = 540 / (2 + 3 + 4)
      # At first, before Yuri's gift, Wesley had 2 * 60 = 120 dollars.
      wesley = 2 * part
      # Xenia has 3 * 60 = 180 dollars.
      xenia = 3 * part
      # Xenia has 180 - 120 = 60 dollars more than Wesley had at first.
      answer = xenia - wesley
