conversations:
- - ask: A florist buys 15 bunches of 20 tulips at $6 a bunch. A tenth of the stems wilt. She sells the rest in posies of 9 for $7.50 each. What's her profit?
    python: |
      # The bunches cost her 15 * 6 = 90 dollars.
      cost = 15 * 6
      # A tenth of the stems wilt, which leaves 15 * 20 * (1 - 1 / 10) = 270.
      good_stems = 15 * 20 * (1 - 1 / 10)
      # Those make 270 / 9 = 30 posies.
      posies = good_stems // 9
      # Her profit is 30 * 7.50 - 90 = 135 dollars.
      answer = posies * 7.50 - cost
  - ask: and if none had wilted?
    python: |
      # The bunches cost her 15 * 6 = 90 dollars.
      cost = 15 * 6
      # With every stem, 15 * 20 / 9 rounds down to 33 full posies.
      posies = 15 * 20 // 9
      # Her profit would be 33 * 7.50 - 90 = 157.5 dollars.
      answer = posies * 7.50 - cost
- - ask: Kwame is paid £14 an hour for the first 35 hours of a week and time and a half after that. He worked 9 hours a day from Monday to Friday. 20% is deducted. How much does he take home?
    python: |
      # From Monday to Friday he worked 9 * 5 = 45 hours.
      hours = 9 * 5
      # The first 35 hours pay 35 * 14 = 490 pounds.
      basic_pay = 35 * 14
      # The other hours pay time and a half, which is (45 - 35) * 14 * 1.5 = 210 pounds.
      overtime_pay = (hours - 35) * 14 * 1.5
      # After the deduction he takes home (490 + 210) * (1 - 0.20) = 560 pounds.
      answer = (basic_pay + overtime_pay) * (1 - 0.20)
- - ask: after a 30% markdown and then a $5 voucher i paid $58 for some boots. what was on the original tag
    python: |
      # Before the voucher the boots cost 58 + 5 = 63 dollars.
      before_voucher = 58 + 5
      # After the markdown, that is a share of 1 - 0.30 = 0.7 of the tag.
      share_paid = 1 - 0.30
      # The price on the original tag was 63 / 0.7 = 90 dollars.
      answer = round(before_voucher / share_paid, 2)
- - ask: Three flatmates split a rent of 1,740. Ilse has the big room and pays 120 more than Bo. Cem pays 60 less than Bo. What does Ilse pay?
    python: |
      # If Bo pays x, then (x + 120) + x + (x - 60) = 1740, so 3x = 1740 - 120 + 60 = 1680.
      three_times_bo = 1740 - 120 + 60
      # So Bo pays 1680 / 3 = 560.
      bo = three_times_bo / 3
      # Ilse pays 120 more, which is 560 + 120 = 680.
      answer = bo + 120
- - ask: A pool pass is €45 a month, plus a one-off €30 for the card. Single entry is €6.50. I swim 9 times a month. How much do I save in the first year with the pass?
    python: |
      # With the pass, the first year costs 45 * 12 + 30 = 570 euros.
      with_pass = 45 * 12 + 30
      # A year has 9 * 12 = 108 swims.
      swims = 9 * 12
      # Paid singly, they would cost 108 * 6.50 = 702 euros.
      without_pass = swims * 6.50
      # The saving with the pass is 702 - 570 = 132 euros.
      answer = without_pass - with_pass
- - ask: Noor wants a cello that costs $1,150. She has $260, and her aunt will pay a fifth of the price. She earns $55 a week and spends $15 of it. How many weeks until she can buy it?
    python: |
      import math
      # Her aunt pays a fifth of the price, which is 1150 / 5 = 230 dollars.
      from_aunt = 1150 / 5
      # Noor still needs 1150 - 260 - 230 = 660 dollars.
      still_needed = 1150 - 260 - from_aunt
      # Each week she saves 55 - 15 = 40 dollars.
      saved_per_week = 55 - 15
      # That takes 660 / 40 = 16.5 weeks, so she can buy it after 17 weeks.
      answer = math.ceil(still_needed / saved_per_week)
- - ask: Candles are 4.20 each, and every fourth one is free. Mr Adeyemi takes 14 and pays with a 50 note. Change?
    python: |
      # Every fourth candle is free, and 14 / 4 rounds down to 3.
      free = 14 // 4
      # So he pays for 14 - 3 = 11 candles.
      paid_for = 14 - free
      # His bill is 11 * 4.20 = 46.2.
      bill = paid_for * 4.20
      # The change he gets is 50 - 46.2 = 3.8.
      answer = round(50 - bill, 2)
- - ask: Our quiz night sold 84 tickets in advance at $8 and half as many on the door at $3 more. The hall cost $210 and prizes $95. What remains is shared equally by 2 charities. How much does each get?
    python: |
      # The advance tickets brought in 84 * 8 = 672 dollars.
      advance_sales = 84 * 8
      # Half as many at the higher price brought in 84 / 2 * (8 + 3) = 462 dollars.
      door_sales = 84 / 2 * (8 + 3)
      # After the hall and prizes, 672 + 462 - 210 - 95 = 829 dollars remain.
      surplus = advance_sales + door_sales - 210 - 95
      # Each charity gets 829 / 2 = 414.5 dollars.
      answer = surplus / 2
- - ask: A sofa is 960 cash, or 15% down and 18 payments of 52. How much extra does the instalment plan cost?
    python: |
      # The deposit is 960 * 0.15 = 144.
      deposit = 960 * 0.15
      # The payments come to 18 * 52 = 936.
      payments = 18 * 52
      # The extra cost of the plan over cash is 144 + 936 - 960 = 120.
      answer = deposit + payments - 960
  - ask: as a percentage of the cash price?
    python: |
      # The deposit is 960 * 0.15 = 144.
      deposit = 960 * 0.15
      # The payments come to 18 * 52 = 936.
      payments = 18 * 52
      # As a share of the cash price, the extra is (144 + 936 - 960) / 960 * 100 = 12.5 percent.
      answer = (deposit + payments - 960) / 960 * 100
- - ask: Yusuf spent a quarter of his bonus on a bike, then two thirds of what was left on a trip. He still has $450. How big was the bonus?
    python: |
      # The 450 dollars are the third that the trip left, so before it he had 450 / (1 - 2 / 3) = 1350.
      before_trip = 450 / (1 - 2 / 3)
      # That is the three quarters that the bike left, so before the bike he had 1350 / (1 - 1 / 4) = 1800.
      before_bike = before_trip / (1 - 1 / 4)
      # So the bonus was 1800 dollars.
      answer = round(before_bike, 2)
- - ask: The taxi charges 3.80 to start, which includes the first 2 km, then 1.60 per km. Waiting is 0.40 a minute. Four of us rode 13 km with a 9 minute stop. What does each owe?
    python: |
      # The first 2 km are included, so the distance costs (13 - 2) * 1.60 = 17.6.
      distance_charge = (13 - 2) * 1.60
      # The waiting costs 9 * 0.40 = 3.6.
      waiting_charge = 9 * 0.40
      # With the starting charge the fare is 3.80 + 17.6 + 3.6 = 25.
      fare = 3.80 + distance_charge + waiting_charge
      # Each of the four owes 25 / 4 = 6.25.
      answer = round(fare / 4, 2)
- - ask: Ein Handwerker berechnet 6,5 Stunden zu je 48 € und Material für 188 €. Dazu kommen 19 % Mehrwertsteuer. 200 € sind schon angezahlt. Wie viel ist noch offen?
    python: |
      # Die Arbeitszeit kostet 6,5 * 48 = 312 Euro.
      lohn = 6.5 * 48
      # Mit dem Material sind es netto 312 + 188 = 500 Euro.
      netto = lohn + 188
      # Mit der Mehrwertsteuer sind es 500 * 1,19 = 595 Euro.
      brutto = netto * 1.19
      # Nach der Anzahlung sind noch 595 - 200 = 395 Euro offen.
      answer = round(brutto - 200, 2)
- - ask: A tip jar holds only 20p and 50p coins, 46 of them, worth £14.60 together. How many are 50s?
    python: |
      # In pence, the jar holds 1460.
      total_pence = 1460
      # If all the coins were twenties, they would make 46 * 20 = 920 pence.
      if_all_twenties = 46 * 20
      # Each fifty adds 50 - 20 = 30 pence to that.
      extra_per_fifty = 50 - 20
      # The number of fifties is (1460 - 920) / 30 = 18.
      answer = (total_pence - if_all_twenties) // extra_per_fifty
- - ask: Greta's salary was 41,000. It rose 5% one year and 4% the next. By how much did her monthly pay go up overall?
    python: |
      # After the first rise she earned 41000 * 1.05 = 43050.
      after_first_rise = 41000 * 1.05
      # The second rise is on that new salary, giving 43050 * 1.04 = 44772.
      after_second_rise = after_first_rise * 1.04
      # Her yearly pay went up by 44772 - 41000 = 3772.
      yearly_gain = after_second_rise - 41000
      # The rise in her monthly pay, to the cent, is 3772 / 12 = 314.33.
      answer = round(yearly_gain / 12, 2)
- - ask: A food cart cost $5,400 to set up. Each wrap sells for $9 and takes $3.50 of ingredients. The pitch is $80 a day and they sell 60 wraps a day. After how many full days has it paid for itself?
    python: |
      import math
      # Each wrap earns 9 - 3.50 = 5.5 dollars.
      margin_per_wrap = 9 - 3.50
      # After the pitch, a day earns 60 * 5.5 - 80 = 250 dollars.
      profit_per_day = 60 * margin_per_wrap - 80
      # That takes 5400 / 250 = 21.6 days, so it has paid for itself after 22 full days.
      answer = math.ceil(5400 / profit_per_day)
- - ask: |-
      Coffee beans: 750 g for $13.50 or 1.2 kg for $20.40. We get through 18 kg a year. How much a year do we save by picking the better deal?
    python: |
      # The small bag costs 13.50 / 0.75 = 18 dollars a kilo.
      small_per_kg = 13.50 / 0.75
      # The large bag costs 20.40 / 1.2 = 17 dollars a kilo.
      large_per_kg = 20.40 / 1.2
      # The large bag is cheaper by 18 - 17 = 1 dollar a kilo.
      saving_per_kg = abs(small_per_kg - large_per_kg)
      # The saving in a year is 1 * 18 = 18 dollars.
      answer = round(saving_per_kg * 18, 2)
- - ask: Pilar, who is 34, gets 3% commission on her first 20,000 of sales each month and 7% on anything above, on top of a base of 1,500. She sold 32,500 in May. What did she earn?
    python: |
      # The first 20000 of sales earn 20000 * 0.03 = 600.
      lower_commission = 20000 * 0.03
      # Only the sales above that earn the higher rate, which gives (32500 - 20000) * 0.07 = 875.
      upper_commission = (32500 - 20000) * 0.07
      # With her base, her earnings in May are 1500 + 600 + 875 = 2975.
      answer = round(1500 + lower_commission + upper_commission, 2)
- - ask: Twelve people agreed to share a boat hire equally. Three dropped out, so each of the others had to pay $14 more. What did the boat cost?
    python: |
      # After three dropped out, 12 - 3 = 9 people remained.
      remaining = 12 - 3
      # Together they paid 9 * 14 = 126 dollars more.
      extra_paid = remaining * 14
      # That covered three original shares, so one share was 126 / 3 = 42 dollars.
      original_share = extra_paid / 3
      # The boat cost 42 * 12 = 504 dollars.
      answer = original_share * 12
- - ask: I changed 600 dollars into euros at 0.92 euros per dollar, spent 437 euros, and changed the rest back at 1.04 dollars per euro with a 4 dollar fee. How many dollars did I get back?
    python: |
      # The dollars bought 600 * 0.92 = 552 euros.
      euros = 600 * 0.92
      # After the spending, 552 - 437 = 115 euros were left.
      euros_left = euros - 437
      # Less the fee, the amount that came back is 115 * 1.04 - 4 = 115.6 dollars.
      answer = round(euros_left * 1.04 - 4, 2)
- - ask: Zoo tickets are 22 for adults. Children pay half and seniors get 25% off. What's the bill for two parents, their three kids and one grandmother, plus 8 for parking?
    python: |
      # The two parents pay 2 * 22 = 44.
      adults = 2 * 22
      # The three children pay half price, which is 3 * 22 / 2 = 33.
      children = 3 * 22 / 2
      # The grandmother pays 22 * (1 - 0.25) = 16.5.
      senior = 22 * (1 - 0.25)
      # With parking, the bill is 44 + 33 + 16.5 + 8 = 101.5.
      answer = adults + children + senior + 8
- - ask: Lucía compra 40 camisetas a 7 € cada una. Vende 28 a 15 € y el resto con un 40 % de descuento sobre ese precio. ¿Cuánto gana?
    python: |
      # Las camisetas le cuestan 40 * 7 = 280 euros.
      coste = 40 * 7
      # Las que vende a precio normal le dan 28 * 15 = 420 euros.
      venta_normal = 28 * 15
      # El resto, con descuento, le da (40 - 28) * 15 * (1 - 0,40) = 108 euros.
      venta_rebajada = (40 - 28) * 15 * (1 - 0.40)
      # Se pide la ganancia, que es de 420 + 108 - 280 = 248 euros.
      answer = venta_normal + venta_rebajada - coste
- - ask: An inheritance of 54,000 first pays 6,000 in fees. The rest goes to Ada, Ben and Cy in the ratio 5:4:3. How much more does Ada get than Cy?
    python: |
      # After the fees there is 54000 - 6000 = 48000 to share.
      to_share = 54000 - 6000
      # One part of the ratio is 48000 / (5 + 4 + 3) = 4000.
      one_part = to_share / (5 + 4 + 3)
      # Ada has two more parts than Cy, so she gets (5 - 3) * 4000 = 8000 more.
      answer = (5 - 3) * one_part
- - ask: My phone plan is $18 a month with 5 GB included, and $2.50 for each GB started beyond that. I used 4.2, 7.1 and 9 GB in the last three months. total paid?
    python: |
      import math
      # Each GB started beyond the first 5 counts, so the extra GB are 0 + 3 + 4 = 7.
      extra_gb = sum(math.ceil(max(used - 5, 0)) for used in (4.2, 7.1, 9))
      # The plan itself costs 3 * 18 = 54 dollars for the three months.
      base_cost = 3 * 18
      # The total paid is 54 + 7 * 2.50 = 71.5 dollars.
      answer = base_cost + extra_gb * 2.50
- - ask: A van bought for 28,000 loses 20% of its value in the first year and 10% of what it's then worth in each of the next two. How much value has it lost after three years?
    python: |
      # After the first year the van is worth 28000 * (1 - 0.20) = 22400.
      after_one_year = 28000 * (1 - 0.20)
      # It keeps 90% of its value in each of the next two, leaving 22400 * 0.9 * 0.9 = 18144.
      after_three_years = after_one_year * (1 - 0.10) ** 2
      # The value it has lost is 28000 - 18144 = 9856.
      answer = round(28000 - after_three_years, 2)
- - ask: Two notebooks and a pen cost 11.40. A notebook costs 2.70 more than a pen. What would 5 notebooks and 3 pens cost?
    python: |
      # If a pen costs x, then 2 * (x + 2.70) + x = 11.40, so x = (11.40 - 2 * 2.70) / 3 = 2.
      pen = (11.40 - 2 * 2.70) / 3
      # A notebook costs 2 + 2.70 = 4.7.
      notebook = pen + 2.70
      # Five notebooks and three pens would cost 5 * 4.7 + 3 * 2 = 29.5.
      answer = round(5 * notebook + 3 * pen, 2)
- - ask: Hana walks 3 dogs on weekdays at $12 each, and 5 dogs on Saturdays at $15 each. She's off on Sundays. Can she cover a $1,000 course with four weeks' earnings?
    python: |
      # The five weekdays earn her 3 * 12 * 5 = 180 dollars.
      weekdays = 3 * 12 * 5
      # Saturday earns her 5 * 15 = 75 dollars.
      saturday = 5 * 15
      # In four weeks she earns (180 + 75) * 4 = 1020 dollars.
      four_weeks = (weekdays + saturday) * 4
      # Her 1020 dollars are more than the course costs, so she can cover it.
      answer = four_weeks >= 1000
  - ask: with how much to spare
    python: |
      # The five weekdays earn her 3 * 12 * 5 = 180 dollars.
      weekdays = 3 * 12 * 5
      # Saturday earns her 5 * 15 = 75 dollars.
      saturday = 5 * 15
      # In four weeks she earns (180 + 75) * 4 = 1020 dollars.
      four_weeks = (weekdays + saturday) * 4
      # The money she has to spare is 1020 - 1000 = 20 dollars.
      answer = four_weeks - 1000
- - ask: The library fines 15 cents a day per book, capped at $3 a book. Theo returns two books 8 days late and one 26 days late. He had $1.10 credit on his card. How many dollars does he owe?
    python: |
      # The two books stay under the cap, so they cost 2 * 8 * 0.15 = 2.4 dollars.
      short_fines = 2 * min(8 * 0.15, 3)
      # The third would cost 26 * 0.15 = 3.9, so it is capped at 3 dollars.
      long_fine = min(26 * 0.15, 3)
      # After his credit, Theo owes 2.4 + 3 - 1.10 = 4.3 dollars.
      answer = round(short_fines + long_fine - 1.10, 2)
- - ask: A potter wants to clear 30 per bowl. Clay and glaze cost 6 a bowl, a firing of 20 bowls costs 48, and the gallery keeps 40% of the price. What must the price be?
    python: |
      # Each bowl's share of the firing is 48 / 20 = 2.4.
      firing_per_bowl = 48 / 20
      # With the materials and the profit, each bowl must bring in 30 + 6 + 2.4 = 38.4.
      needed_per_bowl = 30 + 6 + firing_per_bowl
      # The potter gets only 60% of the price, so the price must be 38.4 / (1 - 0.40) = 64.
      answer = round(needed_per_bowl / (1 - 0.40), 2)
- - ask: I bought 6 chairs and a table, and the table was 240. How much was each chair?
    say: I need the total that you paid. Take 240 from it and divide by 6, or tell me the total and I'll work it out.
- - ask: Inès achète 3 pots de peinture à 24 € et 2 pinceaux à 6,50 €. Elle a 10 % de remise sur la peinture seulement. Combien lui rend-on sur 100 € ?
    python: |
      # La remise ne porte que sur la peinture, qui coûte 3 * 24 * (1 - 0,10) = 64,8 euros.
      peinture = 3 * 24 * (1 - 0.10)
      # Les pinceaux coûtent 2 * 6,50 = 13 euros.
      pinceaux = 2 * 6.50
      # On demande la monnaie rendue, soit 100 - 64,8 - 13 = 22,2 euros.
      answer = round(100 - peinture - pinceaux, 2)
