conversations:
- - ask: A florist buys 15 bunches of 20 tulips at $6 a bunch. A tenth of the stems wilt. She sells the rest in posies of 9 for $7.50 each. What's her profit?
    python: |
      cost = 15 * 6
      good_stems = 15 * 20 * (1 - 1 / 10)
      posies = good_stems // 9
      answer = posies * 7.50 - cost
  - ask: and if none had wilted?
    python: |
      posies = 15 * 20 // 9
      answer = posies * 7.50 - cost
- - ask: Kwame is paid £14 an hour for the first 35 hours of a week and time and a half after that. He worked 9 hours a day from Monday to Friday. 20% is deducted. How much does he take home?
    python: |
      hours = 9 * 5
      basic_pay = 35 * 14
      overtime_pay = (hours - 35) * 14 * 1.5
      answer = (basic_pay + overtime_pay) * (1 - 0.20)
- - ask: after a 30% markdown and then a $5 voucher i paid $58 for some boots. what was on the original tag
    python: |
      before_voucher = 58 + 5
      share_paid = 1 - 0.30
      answer = round(before_voucher / share_paid, 2)
- - ask: Three flatmates split a rent of 1,740. Ilse has the big room and pays 120 more than Bo. Cem pays 60 less than Bo. What does Ilse pay?
    python: |
      three_times_bo = 1740 - 120 + 60
      bo = three_times_bo / 3
      answer = bo + 120
- - ask: A pool pass is €45 a month, plus a one-off €30 for the card. Single entry is €6.50. I swim 9 times a month. How much do I save in the first year with the pass?
    python: |
      with_pass = 45 * 12 + 30
      swims = 9 * 12
      without_pass = swims * 6.50
      answer = without_pass - with_pass
- - ask: Noor wants a cello that costs $1,150. She has $260, and her aunt will pay a fifth of the price. She earns $55 a week and spends $15 of it. How many weeks until she can buy it?
    python: |
      import math
      from_aunt = 1150 / 5
      still_needed = 1150 - 260 - from_aunt
      saved_per_week = 55 - 15
      answer = math.ceil(still_needed / saved_per_week)
- - ask: Candles are 4.20 each, and every fourth one is free. Mr Adeyemi takes 14 and pays with a 50 note. Change?
    python: |
      free = 14 // 4
      paid_for = 14 - free
      bill = paid_for * 4.20
      answer = round(50 - bill, 2)
- - ask: Our quiz night sold 84 tickets in advance at $8 and half as many on the door at $3 more. The hall cost $210 and prizes $95. What remains is shared equally by 2 charities. How much does each get?
    python: |
      advance_sales = 84 * 8
      door_sales = 84 / 2 * (8 + 3)
      surplus = advance_sales + door_sales - 210 - 95
      answer = surplus / 2
- - ask: A sofa is 960 cash, or 15% down and 18 payments of 52. How much extra does the instalment plan cost?
    python: |
      deposit = 960 * 0.15
      payments = 18 * 52
      answer = deposit + payments - 960
  - ask: as a percentage of the cash price?
    python: answer = (deposit + payments - 960) / 960 * 100
- - ask: Yusuf spent a quarter of his bonus on a bike, then two thirds of what was left on a trip. He still has $450. How big was the bonus?
    python: |
      before_trip = 450 / (1 - 2 / 3)
      before_bike = before_trip / (1 - 1 / 4)
      answer = round(before_bike, 2)
- - ask: The taxi charges 3.80 to start, which includes the first 2 km, then 1.60 per km. Waiting is 0.40 a minute. Four of us rode 13 km with a 9 minute stop. What does each owe?
    python: |
      distance_charge = (13 - 2) * 1.60
      waiting_charge = 9 * 0.40
      fare = 3.80 + distance_charge + waiting_charge
      answer = round(fare / 4, 2)
- - ask: Ein Handwerker berechnet 6,5 Stunden zu je 48 € und Material für 188 €. Dazu kommen 19 % Mehrwertsteuer. 200 € sind schon angezahlt. Wie viel ist noch offen?
    python: |
      lohn = 6.5 * 48
      netto = lohn + 188
      brutto = netto * 1.19
      answer = round(brutto - 200, 2)
- - ask: A tip jar holds only 20p and 50p coins, 46 of them, worth £14.60 together. How many are 50s?
    python: |
      total_pence = 1460
      if_all_twenties = 46 * 20
      extra_per_fifty = 50 - 20
      answer = (total_pence - if_all_twenties) // extra_per_fifty
- - ask: Greta's salary was 41,000. It rose 5% one year and 4% the next. By how much did her monthly pay go up overall?
    python: |
      after_first_rise = 41000 * 1.05
      after_second_rise = after_first_rise * 1.04
      yearly_gain = after_second_rise - 41000
      answer = round(yearly_gain / 12, 2)
- - ask: A food cart cost $5,400 to set up. Each wrap sells for $9 and takes $3.50 of ingredients. The pitch is $80 a day and they sell 60 wraps a day. After how many full days has it paid for itself?
    python: |
      import math
      margin_per_wrap = 9 - 3.50
      profit_per_day = 60 * margin_per_wrap - 80
      answer = math.ceil(5400 / profit_per_day)
- - ask: |-
      Coffee beans: 750 g for $13.50 or 1.2 kg for $20.40. We get through 18 kg a year. How much a year do we save by picking the better deal?
    python: |
      small_per_kg = 13.50 / 0.75
      large_per_kg = 20.40 / 1.2
      saving_per_kg = abs(small_per_kg - large_per_kg)
      answer = round(saving_per_kg * 18, 2)
- - ask: Pilar, who is 34, gets 3% commission on her first 20,000 of sales each month and 7% on anything above, on top of a base of 1,500. She sold 32,500 in May. What did she earn?
    python: |
      lower_commission = 20000 * 0.03
      upper_commission = (32500 - 20000) * 0.07
      answer = round(1500 + lower_commission + upper_commission, 2)
- - ask: Twelve people agreed to share a boat hire equally. Three dropped out, so each of the others had to pay $14 more. What did the boat cost?
    python: |
      remaining = 12 - 3
      extra_paid = remaining * 14
      original_share = extra_paid / 3
      answer = original_share * 12
- - ask: I changed 600 dollars into euros at 0.92 euros per dollar, spent 437 euros, and changed the rest back at 1.04 dollars per euro with a 4 dollar fee. How many dollars did I get back?
    python: |
      euros = 600 * 0.92
      euros_left = euros - 437
      answer = round(euros_left * 1.04 - 4, 2)
- - ask: Zoo tickets are 22 for adults. Children pay half and seniors get 25% off. What's the bill for two parents, their three kids and one grandmother, plus 8 for parking?
    python: |
      adults = 2 * 22
      children = 3 * 22 / 2
      senior = 22 * (1 - 0.25)
      answer = adults + children + senior + 8
- - ask: Lucía compra 40 camisetas a 7 € cada una. Vende 28 a 15 € y el resto con un 40 % de descuento sobre ese precio. ¿Cuánto gana?
    python: |
      coste = 40 * 7
      venta_normal = 28 * 15
      venta_rebajada = (40 - 28) * 15 * (1 - 0.40)
      answer = venta_normal + venta_rebajada - coste
- - ask: An inheritance of 54,000 first pays 6,000 in fees. The rest goes to Ada, Ben and Cy in the ratio 5:4:3. How much more does Ada get than Cy?
    python: |
      to_share = 54000 - 6000
      one_part = to_share / (5 + 4 + 3)
      answer = (5 - 3) * one_part
- - ask: My phone plan is $18 a month with 5 GB included, and $2.50 for each GB started beyond that. I used 4.2, 7.1 and 9 GB in the last three months. total paid?
    python: |
      import math
      extra_gb = sum(math.ceil(max(used - 5, 0)) for used in (4.2, 7.1, 9))
      base_cost = 3 * 18
      answer = base_cost + extra_gb * 2.50
- - ask: A van bought for 28,000 loses 20% of its value in the first year and 10% of what it's then worth in each of the next two. How much value has it lost after three years?
    python: |
      after_one_year = 28000 * (1 - 0.20)
      after_three_years = after_one_year * (1 - 0.10) ** 2
      answer = round(28000 - after_three_years, 2)
- - ask: Two notebooks and a pen cost 11.40. A notebook costs 2.70 more than a pen. What would 5 notebooks and 3 pens cost?
    python: |
      pen = (11.40 - 2 * 2.70) / 3
      notebook = pen + 2.70
      answer = round(5 * notebook + 3 * pen, 2)
- - ask: Hana walks 3 dogs on weekdays at $12 each, and 5 dogs on Saturdays at $15 each. She's off on Sundays. Can she cover a $1,000 course with four weeks' earnings?
    python: |
      weekdays = 3 * 12 * 5
      saturday = 5 * 15
      four_weeks = (weekdays + saturday) * 4
      answer = four_weeks >= 1000
  - ask: with how much to spare
    python: answer = four_weeks - 1000
- - ask: The library fines 15 cents a day per book, capped at $3 a book. Theo returns two books 8 days late and one 26 days late. He had $1.10 credit on his card. How many dollars does he owe?
    python: |
      short_fines = 2 * min(8 * 0.15, 3)
      long_fine = min(26 * 0.15, 3)
      answer = round(short_fines + long_fine - 1.10, 2)
- - ask: A potter wants to clear 30 per bowl. Clay and glaze cost 6 a bowl, a firing of 20 bowls costs 48, and the gallery keeps 40% of the price. What must the price be?
    python: |
      firing_per_bowl = 48 / 20
      needed_per_bowl = 30 + 6 + firing_per_bowl
      answer = round(needed_per_bowl / (1 - 0.40), 2)
- - ask: I bought 6 chairs and a table, and the table was 240. How much was each chair?
    say: I need the total that you paid. Take 240 from it and divide by 6, or tell me the total and I'll work it out.
- - ask: Inès achète 3 pots de peinture à 24 € et 2 pinceaux à 6,50 €. Elle a 10 % de remise sur la peinture seulement. Combien lui rend-on sur 100 € ?
    python: |
      peinture = 3 * 24 * (1 - 0.10)
      pinceaux = 2 * 6.50
      answer = round(100 - peinture - pinceaux, 2)
