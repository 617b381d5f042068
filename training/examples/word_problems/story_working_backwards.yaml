conversations:
- - ask: Celia spent half her money at the garden centre, then $12 on lunch, then a third of what she still had on a taxi. She got home with $22. How much did she set out with?
    python: |
      # The taxi took a third, so the 22 dollars are two thirds, and before it she had 22 * 3 / 2 = 33.
      before_taxi = 22 * 3 / 2
      # Before lunch she had 33 + 12 = 45 dollars.
      before_lunch = before_taxi + 12
      # That was half of her money, so she set out with 45 * 2 = 90 dollars.
      answer = before_lunch * 2
  - ask: so how much did she spend in the day?
    python: |
      # She set out with 90 dollars and came home with 22, so she spent 90 - 22 = 68.
      answer = answer - 22
- - ask: Dov thinks of a number. He subtracts 6, multiplies by 4, adds 14 and halves the result. He ends up with 45. What was his number?
    python: |
      # Working backwards, before halving he had 45 * 2 = 90.
      before_halving = 45 * 2
      # Before adding 14 he had 90 - 14 = 76.
      before_adding = before_halving - 14
      # Before multiplying by 4 he had 76 / 4 = 19.
      before_multiplying = before_adding / 4
      # Undoing the subtraction, the number he thought of is 19 + 6 = 25.
      answer = before_multiplying + 6
- - ask: Elif bought 3 mugs at $7 each and some coasters at $2.50 each. She paid with a $50 note and got $9 back. How many coasters did she buy?
    python: |
      # She got 9 dollars back, so she spent 50 - 9 = 41 dollars.
      spent = 50 - 9
      # The mugs cost 3 * 7 = 21 dollars.
      mugs = 3 * 7
      # That leaves 41 - 21 = 20 dollars for the coasters.
      coasters_cost = spent - mugs
      # The number of coasters she bought is 20 / 2.50 = 8.
      answer = coasters_cost / 2.50
- - ask: Fergus shared a tin of toffees among himself and 5 friends. Everybody got 8 and there were 4 over. Before sharing he had already eaten 7. How many were in the tin when it was new?
    python: |
      # Fergus and his friends are 1 + 5 = 6 people.
      people = 1 + 5
      # At the sharing the tin held 6 * 8 + 4 = 52 toffees.
      at_sharing = people * 8 + 4
      # Adding back those he ate first, the new tin held 52 + 7 = 59.
      answer = at_sharing + 7
- - ask: Gaia ha regalato metà delle sue figurine al fratello, poi ne ha comprate 3 bustine da 5 e ne ha perse 4. Ora ne ha 47. Quante ne aveva all'inizio?
    python: |
      # Prima di perderne 4 ne aveva 47 + 4 = 51.
      prima_di_perderle = 47 + 4
      # Prima di comprare le bustine ne aveva 51 - 3 * 5 = 36.
      prima_di_comprare = prima_di_perderle - 3 * 5
      # Quelle erano la metà, quindi all'inizio ne aveva 36 * 2 = 72.
      answer = prima_di_comprare * 2
- - ask: Hollis the plumber sent me a bill for 287. It has a call-out fee of 45, two valves at 26 each, and labour at 38 an hour. How many hours is he charging for?
    python: |
      # The two valves cost 2 * 26 = 52.
      valves = 2 * 26
      # Without the fee and the valves, the labour comes to 287 - 45 - 52 = 190.
      labour = 287 - 45 - valves
      # The number of hours he is charging for is 190 / 38 = 5.
      answer = labour / 38
- - ask: Imogen's water butt lost a quarter of its water through a leak. Then rain added 35 litres, and she used 4 cans of 8 litres. Now it holds 123 litres. How many litres leaked out?
    python: |
      # Before she filled the cans it held 123 + 4 * 8 = 155 litres.
      before_cans = 123 + 4 * 8
      # Before the rain it held 155 - 35 = 120 litres.
      after_leak = before_cans - 35
      # That is three quarters of the starting amount, which was 120 * 4 / 3 = 160 litres.
      start = after_leak * 4 / 3
      # The question asks for what leaked out, which is 160 - 120 = 40 litres.
      answer = start - after_leak
- - ask: In a card game Jamal doubled his chips in each of two rounds, but had to pay 10 chips to the bank after each round. He finished with 70. How many did he start with?
    python: |
      # Before the second payment he had 70 + 10 = 80 chips.
      before_second_payment = 70 + 10
      # Before the second doubling he had 80 / 2 = 40.
      after_first_round = before_second_payment / 2
      # Before the first payment he had 40 + 10 = 50.
      before_first_payment = after_first_round + 10
      # Undoing the first doubling, he started with 50 / 2 = 25 chips.
      answer = before_first_payment / 2
- - ask: Kirsty's account shows £615 today. This week her wages of £380 came in, she paid two bills of £64 each, and she took out £50 in cash. What was the balance before all that?
    python: |
      # The money that went out is 2 * 64 + 50 = 178 pounds.
      money_out = 2 * 64 + 50
      # With her wages, the balance rose by 380 - 178 = 202 pounds.
      rise = 380 - money_out
      # The balance before this week was 615 - 202 = 413 pounds.
      answer = 615 - rise
- - ask: Luka sold 40% of his melons before noon and 27 more in the afternoon. He gave 3 to the stallholder next door and had 18 left. How many did he sell before noon?
    python: |
      # Adding back the afternoon's sales and the gift, at noon he had 18 + 3 + 27 = 48 melons.
      at_noon = 18 + 3 + 27
      # Those were 60% of his melons, so he began with 48 * 100 / 60 = 80.
      start = at_noon * 100 / (100 - 40)
      # The number he sold before noon is 80 - 48 = 32.
      answer = start - at_noon
- - ask: Mirela gave a third of her seed packets to Ned and 5 to Opal. Ned passed half of his on to Pru, who got 6. How many packets does Mirela have left?
    python: |
      # Pru's 6 were half of Ned's, so Ned was given 6 * 2 = 12.
      ned = 6 * 2
      # That was a third of Mirela's packets, so she began with 12 * 3 = 36.
      start = ned * 3
      # After both gifts, the number Mirela has left is 36 - 12 - 5 = 19.
      answer = start - ned - 5
- - ask: Nach dem Urlaub hat Rainer noch 85 € übrig. Für das Hotel hat er drei Viertel seines Geldes ausgegeben, danach an 5 Tagen je 23 € fürs Essen. Wie viel hat das Hotel gekostet?
    python: |
      # Das Essen hat 5 * 23 = 115 Euro gekostet.
      essen = 5 * 23
      # Nach dem Bezahlen des Hotels hatte er also 85 + 115 = 200 Euro.
      nach_hotel = 85 + essen
      # Das war ein Viertel seines Geldes, also hatte er anfangs 200 * 4 = 800 Euro.
      anfang = nach_hotel * 4
      # Gefragt ist der Preis des Hotels, also 800 - 200 = 600 Euro.
      answer = anfang - nach_hotel
- - ask: Shona cut 6 shelves of 85 cm from some lengths of board. She wasted 30 cm in all and still has 180 cm. Each length was 240 cm. How many lengths had she bought?
    python: |
      # The shelves used 6 * 85 = 510 cm of board.
      shelves = 6 * 85
      # With the waste and what is left, she had 510 + 30 + 180 = 720 cm.
      total = shelves + 30 + 180
      # The number of lengths she had bought is 720 / 240 = 3.
      answer = total / 240
- - ask: tobias and his 3 mates split a restaurant bill evenly and paid 33 each. that included a 10% tip, added after a 15 voucher was taken off. what was the bill before the voucher
    python: |
      # Tobias and his mates are four people, so they paid 4 * 33 = 132.
      paid = 4 * 33
      # That is 110% of the bill without the tip, which was 132 * 100 / 110 = 120.
      before_tip = paid * 100 / 110
      # The bill before the voucher was 120 + 15 = 135.
      answer = before_tip + 15
- - ask: Ursula moved 14 books from the hall to the study, and then gave away 9 from the study. Now both rooms have 52 books. How many more books did the hall have than the study to begin with?
    python: |
      # The hall lost 14 books, so it began with 52 + 14 = 66.
      hall = 52 + 14
      # The study gained 14 and lost 9, so it began with 52 + 9 - 14 = 47.
      study = 52 + 9 - 14
      # To begin with, the hall had 66 - 47 = 19 more books than the study.
      answer = hall - study
- - ask: Vince walked a long trail in three days. On day one he did a third of it, and on day two 4 km more than half of what remained. That left 14 km for the last day. How long is the trail?
    python: |
      # Without the extra 4 km on day two, half of the remainder would be left, so that half is 14 + 4 = 18 km.
      half_remainder = 14 + 4
      # After day one there were 18 * 2 = 36 km to go.
      after_day_one = half_remainder * 2
      # That is two thirds of the trail, so the whole trail is 36 * 3 / 2 = 54 km.
      answer = after_day_one * 3 / 2
  - ask: how far did he walk on day two
    python: |
      # On day one he walked a third of the trail, which is 54 / 3 = 18 km.
      day_one = answer / 3
      # Without the first and last days, his distance on day two is 54 - 18 - 14 = 22 km.
      answer = answer - day_one - 14
- - ask: Willa has $310 in her jar after saving for 14 weeks. She put in $15 every week, and once took out $40 for a present. Her gran also added $25 twice. How much was in the jar at the start?
    python: |
      # Her weekly savings added 14 * 15 = 210 dollars.
      saved = 14 * 15
      # Her gran added 2 * 25 = 50 dollars.
      gran = 2 * 25
      # After the present, the jar grew by 210 + 50 - 40 = 220 dollars.
      growth = saved + gran - 40
      # The amount in the jar at the start was 310 - 220 = 90 dollars.
      answer = 310 - growth
- - ask: Xander counted 58 cars in the car park at closing time, which was 9 pm. Since noon 47 had come in, and twice that many had left. The car park has 160 spaces. How many spaces were free at noon?
    python: |
      # Twice as many cars left as came in, which is 2 * 47 = 94.
      left = 2 * 47
      # Undoing both movements, at noon there were 58 + 94 - 47 = 105 cars.
      at_noon = 58 + left - 47
      # The number of free spaces at noon was 160 - 105 = 55.
      answer = 160 - at_noon
- - ask: ゆいさんは持っていた折り紙の半分を妹にあげ、そのあと12枚使いました。お母さんから20枚もらったので、今は43枚あります。はじめに何枚持っていましたか。
    python: |
      # お母さんからもらう前は 43 - 20 = 23 枚でした。
      before_gift = 43 - 20
      # 12枚使う前は 23 + 12 = 35 枚でした。
      before_using = before_gift + 12
      # これがはじめの半分なので、はじめに持っていたのは 35 * 2 = 70 枚です。
      answer = before_using * 2
- - ask: Yolanda's team finished the quiz on 64 points. Their last round counted double, and they had 9 right in it at a point each. Earlier they lost 5 points for using a phone. How many points had they earned in the other rounds before that penalty?
    python: |
      # The last round counted double, so it gave 9 * 2 = 18 points.
      last_round = 9 * 2
      # Before that round they stood on 64 - 18 = 46 points.
      before_last = 64 - last_round
      # Adding back the penalty, the other rounds had earned 46 + 5 = 51 points.
      answer = before_last + 5
