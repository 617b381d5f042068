conversations:
- - ask: Amara and Ben picked 117 plums between them. Amara picked 12 more than twice as many as Ben. How many more did she pick than he did?
    python: |
      # If Ben picked x, then x + (2x + 12) = 117, so 3x = 105 and x = (117 - 12) / 3 = 35.
      ben = (117 - 12) / 3
      # Amara picked 2 * 35 + 12 = 82 plums.
      amara = 2 * ben + 12
      # The question asks how many more she picked, which is 82 - 35 = 47.
      answer = amara - ben
- - ask: Caspar sold 60 tickets for the school play and took $390. Adult tickets were $8 and child tickets $5. How much of the money came from adults?
    python: |
      # If x are adult tickets, then 8x + 5 * (60 - x) = 390, so 3x = 90 and x = (390 - 5 * 60) / (8 - 5) = 30.
      adults = (390 - 5 * 60) / (8 - 5)
      # The children's tickets brought in (60 - 30) * 5 = 150 dollars.
      child_money = (60 - adults) * 5
      # The money that came from adults is 390 - 150 = 240 dollars.
      answer = 390 - child_money
- - ask: Delphine paid 540 for a desk and four chairs. The desk cost five times as much as one chair. What would a desk and six chairs have cost?
    python: |
      # If a chair costs x, then 5x + 4x = 540, so x = 540 / 9 = 60.
      chair = 540 / (5 + 4)
      # The desk costs 5 * 60 = 300.
      desk = 5 * chair
      # A desk and six chairs would have cost 300 + 6 * 60 = 660.
      answer = desk + 6 * chair
- - ask: Ezra has $140 and saves $12 a week. Fay has $20 and saves $27 a week. How much will each of them have when they're level?
    python: |
      # Ezra starts 140 - 20 = 120 dollars ahead.
      lead = 140 - 20
      # After x weeks 140 + 12x = 20 + 27x, so 15x = 120 and x = 120 / 15 = 8.
      weeks = lead / (27 - 12)
      # The amount each has when they are level is 140 + 12 * 8 = 236 dollars.
      answer = 140 + 12 * weeks
  - ask: and how far ahead is Fay after 20 weeks?
    python: |
      # After 20 weeks Ezra has 140 + 12 * 20 = 380 dollars.
      ezra = 140 + 12 * 20
      # By then Fay has 20 + 27 * 20 = 560 dollars.
      fay = 20 + 27 * 20
      # Fay is ahead by 560 - 380 = 180 dollars.
      answer = fay - ezra
- - ask: If Mr Gallo gives each pupil 4 crayons he has 17 over. To give each of them 5 he would need 9 more. How many crayons does he have?
    python: |
      # With x pupils, 4x + 17 = 5x - 9, so x = 17 + 9 = 26.
      pupils = 17 + 9
      # Giving each pupil 4 crayons uses 26 * 4 = 104.
      handed_out = pupils * 4
      # With those left over, the number of crayons he has is 104 + 17 = 121.
      answer = handed_out + 17
- - ask: Henrike, Ivo und Jule haben zusammen 190 € gesammelt. Ivo hat doppelt so viel wie Henrike gesammelt, Jule 10 € weniger als Ivo. Wie viel hat Jule gesammelt?
    python: |
      # Hat Henrike x, so gilt x + 2x + (2x - 10) = 190, also 5x = 200 und x = (190 + 10) / 5 = 40.
      henrike = (190 + 10) / 5
      # Ivo hat doppelt so viel, also 2 * 40 = 80 Euro.
      ivo = 2 * henrike
      # Gefragt ist Jules Betrag, und das sind 80 - 10 = 70 Euro.
      answer = ivo - 10
- - ask: Kofi lives in the last of three neighbouring houses with consecutive odd numbers. The three numbers add up to 171. His friend's house number is 15 less than twice Kofi's. What is the friend's number?
    python: |
      # If the first house is x, then x + (x + 2) + (x + 4) = 171, so x = (171 - 6) / 3 = 55.
      first = (171 - 6) / 3
      # Kofi lives in the last one, which is number 55 + 4 = 59.
      kofi = first + 4
      # His friend's house number is 2 * 59 - 15 = 103.
      answer = 2 * kofi - 15
- - ask: Lena has three times as many marbles as Moe. If she gave him 14 they'd have the same. How many do they have in total?
    python: |
      # If Moe has x, then 3x - 14 = x + 14, so 2x = 28 and x = 2 * 14 / 2 = 14.
      moe = 2 * 14 / (3 - 1)
      # Lena has three times as many, which is 3 * 14 = 42.
      lena = 3 * moe
      # In total they have 14 + 42 = 56 marbles.
      answer = moe + lena
- - ask: Niamh's vegetable bed is 3 m longer than it is wide. She needed 26 m of edging to go all round. Compost costs 4 per square metre. What will it cost to cover the bed?
    python: |
      # If the width is x, then 2 * (x + x + 3) = 26, so 4x = 20 and x = (26 - 2 * 3) / 4 = 5 metres.
      width = (26 - 2 * 3) / 4
      # The length is 5 + 3 = 8 metres.
      length = width + 3
      # The bed's area is 5 * 8 = 40 square metres.
      area = width * length
      # The cost of covering it is 40 * 4 = 160.
      answer = area * 4
- - ask: omar's till has only 5 and 20 notes, three times as many fives as twenties. it comes to 455. how many notes are there
    python: |
      # With x twenties there are 3x fives, so 20x + 15x = 455 and x = 455 / 35 = 13.
      twenties = 455 / (20 + 3 * 5)
      # There are three times as many fives, which is 3 * 13 = 39.
      fives = 3 * twenties
      # The number of notes in the till is 13 + 39 = 52.
      answer = twenties + fives
- - ask: Paz paid 19 for 2 sandwiches and 3 juices. Quinn paid 25 for 2 sandwiches and 5 juices at the same kiosk. What would one sandwich and one juice cost?
    python: |
      # Quinn's order differs only by 2 juices, so a juice costs (25 - 19) / 2 = 3.
      juice = (25 - 19) / (5 - 3)
      # If a sandwich costs x, then 2x + 3 * 3 = 19, so x = (19 - 9) / 2 = 5.
      sandwich = (19 - 3 * juice) / 2
      # One sandwich and one juice would cost 5 + 3 = 8.
      answer = sandwich + juice
- - ask: Rafael's fuel tank was a quarter full. He put in 25 litres and then it was two thirds full. Fuel is 1.70 a litre. What would it cost to fill it the rest of the way?
    python: |
      # If the tank holds x, then 2x / 3 - x / 4 = 25, so 5x / 12 = 25 and x = 25 * 12 / 5 = 60 litres.
      tank = 25 * 12 / 5
      # A third of the tank is still empty, which is 60 / 3 = 20 litres.
      empty = tank / 3
      # The cost of filling it the rest of the way is 20 * 1.70 = 34.
      answer = round(empty * 1.70, 2)
- - ask: Na quinta do senhor Abílio há cabras e gansos, ao todo 34 cabeças e 92 patas. Ele vende metade dos gansos. Com quantos animais fica?
    python: |
      # Se há x cabras, então 4x + 2 * (34 - x) = 92, logo 2x = 24 e x = (92 - 2 * 34) / 2 = 12.
      cabras = (92 - 2 * 34) / (4 - 2)
      # Os gansos são os outros 34 - 12 = 22 animais.
      gansos = 34 - cabras
      # Depois de vender metade dos gansos, ele fica com 34 - 22 / 2 = 23 animais.
      answer = 34 - gansos / 2
- - ask: Saoirse ran on four days, each day 2 km further than the day before. She covered 34 km in total. How far did she run on the last two days together?
    python: |
      # If the first run is x, then x + (x + 2) + (x + 4) + (x + 6) = 34, so x = (34 - 12) / 4 = 5.5 km.
      first = (34 - 12) / 4
      # On the third day she ran 5.5 + 4 = 9.5 km.
      third = first + 4
      # On the fourth day she ran 9.5 + 2 = 11.5 km.
      fourth = third + 2
      # On the last two days together she ran 9.5 + 11.5 = 21 km.
      answer = third + fourth
- - ask: Teodor gets $3 for every vase he delivers intact and is docked $7 for every broken one. He carried 150 vases and was paid $390. How many arrived intact?
    python: |
      # With none broken he would have earned 150 * 3 = 450 dollars.
      full_pay = 150 * 3
      # Each broken vase loses the 3 and costs 7 more, so 450 - 10x = 390 and x = (450 - 390) / 10 = 6.
      broken = (full_pay - 390) / (3 + 7)
      # The number that arrived intact is 150 - 6 = 144.
      answer = 150 - broken
- - ask: Una says that half of her sheep plus a fifth of her sheep plus 18 more would make the whole flock. Shearing costs 4.50 a sheep, and the shearer adds 30 for travel. What will she pay?
    python: |
      # If the flock is x, then x / 2 + x / 5 + 18 = x, so 3x / 10 = 18 and x = 18 * 10 / 3 = 60.
      sheep = 18 * 10 / 3
      # Shearing them costs 60 * 4.50 = 270.
      shearing = sheep * 4.50
      # With the travel charge, she will pay 270 + 30 = 300.
      answer = shearing + 30
- - ask: Vikram bought a helmet and a lock for £74 together. The lock was £7 less than half the price of the helmet. He later returned the helmet for 90% of its price. How much did he get back?
    python: |
      # If the helmet costs x, then x + (x / 2 - 7) = 74, so 1.5x = 81 and x = (74 + 7) / 1.5 = 54.
      helmet = (74 + 7) / 1.5
      # The shop kept 10% of that price, which is 54 * 10 / 100 = 5.4 pounds.
      kept = helmet * 10 / 100
      # The refund he got back is 54 - 5.4 = 48.6 pounds.
      answer = round(helmet - kept, 2)
- - ask: Wren's choir has 18 more women than men. After 4 men join, there are twice as many women as men. How many singers are in the choir now?
    python: |
      # If there were x men, then x + 18 = 2 * (x + 4), so x = 18 - 2 * 4 = 10.
      men_before = 18 - 2 * 4
      # There are 10 + 18 = 28 women.
      women = men_before + 18
      # With the new men, the number of singers now is 28 + 10 + 4 = 42.
      answer = women + men_before + 4
- - ask: У Миши и Кати вместе 96 марок. У Кати на 8 марок меньше, чем утроенное число марок Миши. На сколько марок у Кати больше, чем у Миши?
    python: |
      # Если у Миши x марок, то x + (3x - 8) = 96, откуда x = (96 + 8) / 4 = 26.
      misha = (96 + 8) / 4
      # Тогда у Кати 3 * 26 - 8 = 70 марок.
      katya = 3 * misha - 8
      # Спрашивают, на сколько у Кати больше, и это 70 - 26 = 44.
      answer = katya - misha
- - ask: Yannick loaded 5 big sacks and 8 small ones, 270 kg in all. A big sack weighs 15 kg more than a small one. What do the big sacks weigh together?
    python: |
      # If a small sack is x, then 5 * (x + 15) + 8x = 270, so 13x = 195 and x = (270 - 5 * 15) / 13 = 15 kg.
      small = (270 - 5 * 15) / (5 + 8)
      # A big sack weighs 15 + 15 = 30 kg.
      big = small + 15
      # The big sacks together weigh 5 * 30 = 150 kg.
      answer = 5 * big
  - ask: His van takes 600 kg. How many more big sacks could he add?
    python: |
      # The van has room for another 600 - 270 = 330 kg.
      spare = 600 - 270
      # Five big sacks weigh 150 kg, so one weighs 150 / 5 = 30 kg.
      big = answer / 5
      # The number of big sacks he could add is 330 / 30 = 11.
      answer = spare / big
