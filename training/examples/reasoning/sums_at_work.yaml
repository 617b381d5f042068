conversations:
- - ask: We get 1,260 calls a day, lasting 5 minutes on average. An agent works 8 hours but is on calls only 75% of that. We have 14 agents. How many more do we need?
    python: |
      import math
      # The day's calls last 1260 * 5 = 6300 minutes in all.
      call_minutes = 1260 * 5
      # One agent is on calls for 8 * 60 * 0.75 = 360 minutes a day.
      minutes_per_agent = 8 * 60 * 0.75
      # So the calls take 6300 / 360 = 17.5 agents, which rounds up to 18.
      agents_needed = math.ceil(call_minutes / minutes_per_agent)
      # The number of extra agents needed is 18 - 14 = 4.
      answer = agents_needed - 14
- - ask: An ad was shown 80,000 times at $6 per thousand. 1.5% clicked and 4% of those bought. Cost per sale?
    python: |
      # The ad is paid per thousand showings, so it cost 80000 / 1000 * 6 = 480 dollars.
      spend = 80000 / 1000 * 6
      # The people who clicked number 80000 * 0.015 = 1200.
      clicks = 80000 * 0.015
      # Of those who clicked, 1200 * 0.04 = 48 bought.
      sales = clicks * 0.04
      # The cost per sale is 480 / 48 = 10 dollars.
      answer = spend / sales
  - ask: each sale brings in $26 of margin. net gain?
    python: |
      # The ad is paid per thousand showings, so it cost 80000 / 1000 * 6 = 480 dollars.
      spend = 80000 / 1000 * 6
      # The people who clicked number 80000 * 0.015 = 1200.
      clicks = 80000 * 0.015
      # Of those who clicked, 1200 * 0.04 = 48 bought.
      sales = clicks * 0.04
      # The margin on all the sales less the cost of the ad is a net gain of 48 * 26 - 480 = 768 dollars.
      answer = sales * 26 - spend
- - ask: Line A makes 350 caps an hour with 2% rejects. Line B makes 500 with 6% rejects. A runs 16 hours and B runs 10. How many good caps?
    python: |
      # Without its rejects, line A makes 350 * 16 * (1 - 0.02) = 5488 good caps.
      good_from_a = 350 * 16 * (1 - 0.02)
      # Without its rejects, line B makes 500 * 10 * (1 - 0.06) = 4700 good caps.
      good_from_b = 500 * 10 * (1 - 0.06)
      # The number of good caps from both lines is 5488 + 4700 = 10188.
      answer = round(good_from_a + good_from_b)
- - ask: |-
      Hi! Quick one: we sell 400 jars a month at 12, and each costs us 7. If we cut the price by 10%, how many jars must we sell to make at least the same profit?
    python: |
      import math
      # The profit is now 400 * (12 - 7) = 2000 a month.
      current_profit = 400 * (12 - 7)
      # After the price cut each jar earns 12 * (1 - 0.10) - 7 = 3.8.
      new_margin = 12 * (1 - 0.10) - 7
      # Only whole jars are sold, so 2000 / 3.8 rounds up, and the number to sell is 527.
      answer = math.ceil(current_profit / new_margin)
- - ask: A clinic uses 45 pairs of gloves a day, 6 days a week. There are 11 boxes of 100 single gloves in the cupboard. How many boxes should we order to get through 4 weeks?
    python: |
      import math
      # A pair is two gloves, so 4 weeks take 45 * 2 * 6 * 4 = 2160 gloves.
      gloves_needed = 45 * 2 * 6 * 4
      # After those in the cupboard, the clinic is short of 2160 - 11 * 100 = 1060 gloves.
      shortfall = gloves_needed - 11 * 100
      # Boxes come whole, so 1060 / 100 = 10.6 rounds up, and the order is 11 boxes.
      answer = math.ceil(shortfall / 100)
- - ask: Revenue was 90k in Q1. Q2 was a third higher, Q3 was 15k below Q2, and the target for the year is 450k. What does Q4 have to bring?
    python: |
      # The first quarter brought 90000.
      q1 = 90000
      # The second was a third higher, which is 90000 + 90000 / 3 = 120000.
      q2 = q1 + q1 / 3
      # The third was 15000 below the second, which is 120000 - 15000 = 105000.
      q3 = q2 - 15000
      # To reach the target, the last quarter has to bring 450000 - (90000 + 120000 + 105000) = 135000.
      answer = 450000 - (q1 + q2 + q3)
- - ask: Caterer one charges 350 plus 21 a head. Caterer two charges 28 a head, with no fee. From how many guests is the first strictly cheaper?
    python: |
      # The first caterer is cheaper by 28 - 21 = 7 a head.
      saving_per_head = 28 - 21
      # That makes up for the fee at 350 / 7 = 50 guests, where both cost the same.
      break_even = 350 // saving_per_head
      # The first is strictly cheaper from 50 + 1 = 51 guests.
      answer = break_even + 1
- - ask: I quoted a fixed 4,800 for a website. It took 5 weeks of 3 days, 6 hours a day, and I paid an illustrator 750. What did I make per hour?
    python: |
      # The work took 5 * 3 * 6 = 90 hours.
      hours = 5 * 3 * 6
      # After paying the illustrator, 4800 - 750 = 4050 is left.
      earned = 4800 - 750
      # The earnings per hour are 4050 / 90 = 45.
      answer = earned / hours
- - ask: Uma gráfica imprime 2.500 folhetos a R$ 0,32 cada. Acima de 2.000 unidades, as excedentes têm 25% de desconto. O frete é R$ 45. Qual é o total?
    python: |
      # Os primeiros 2000 folhetos custam 2000 * 0,32 = 640 reais.
      preco_normal = 2000 * 0.32
      # Só os excedentes têm desconto, e custam (2500 - 2000) * 0,32 * (1 - 0,25) = 120 reais.
      excedentes = (2500 - 2000) * 0.32 * (1 - 0.25)
      # Com o frete, o total é 640 + 120 + 45 = 805 reais.
      answer = preco_normal + excedentes + 45
- - ask: Staff get 28 days of leave a year, pro rata. Anouk works 4 days out of 5 and joined with 9 months of the year to go. She has taken 6.5 days. How many remain?
    python: |
      # Working 4 days out of 5, she would get 28 * 4 / 5 = 22.4 days in a full year.
      full_year = 28 * 4 / 5
      # For the 9 months she gets 22.4 * 9 / 12 = 16.8 days.
      this_year = full_year * 9 / 12
      # The leave that remains is 16.8 - 6.5 = 10.3 days.
      answer = round(this_year - 6.5, 2)
- - ask: we have 800 subscribers paying 15/month. every month 5% cancel and then 60 new ones join. monthly revenue after two months?
    python: |
      # After the first month there are 800 * (1 - 0.05) + 60 = 820 subscribers.
      after_one_month = 800 * (1 - 0.05) + 60
      # The next 5% is of that new number, so after the second month there are 820 * (1 - 0.05) + 60 = 839.
      after_two_months = after_one_month * (1 - 0.05) + 60
      # The monthly revenue is then 839 * 15 = 12585.
      answer = after_two_months * 15
- - ask: A pallet takes 5 layers of 8 cases, each of 12 bottles. A lorry takes 26 pallets. An order is for 30,000 bottles. How many pallets go on the last lorry?
    python: |
      import math
      # One pallet holds 5 * 8 * 12 = 480 bottles.
      bottles_per_pallet = 5 * 8 * 12
      # The order fills 30000 / 480 = 62.5 pallets, which rounds up to 63.
      pallets = math.ceil(30000 / bottles_per_pallet)
      # Two full lorries take 52 of them, so the last lorry carries 63 - 52 = 11 pallets.
      answer = pallets % 26 or 26
- - ask: The weekly meeting has 9 people on $48 an hour and 2 on $75, and lasts 50 minutes. What would we save over 46 weeks by cutting it to half an hour?
    python: |
      # An hour of the meeting costs 9 * 48 + 2 * 75 = 582 dollars.
      cost_per_hour = 9 * 48 + 2 * 75
      # Over the weeks, the shorter meeting saves (50 - 30) / 60 * 46 hours, which is about 15.33.
      hours_saved = (50 - 30) / 60 * 46
      # The money saved is 582 * 20 / 60 * 46 = 8924 dollars.
      answer = round(cost_per_hour * hours_saved, 2)
- - ask: Our service promises 99.5% uptime over a 30-day month. We've had outages of 47 minutes and 1 hour 38. How many minutes of downtime can we still afford?
    python: |
      # The month has 30 * 24 * 60 = 43200 minutes.
      month_minutes = 30 * 24 * 60
      # The promise allows 43200 * (1 - 0.995) = 216 minutes of downtime.
      allowed = month_minutes * (1 - 0.995)
      # The two outages used 47 + 60 + 38 = 145 minutes.
      used = 47 + 60 + 38
      # The downtime still affordable is 216 - 145 = 71 minutes.
      answer = round(allowed - used, 2)
- - ask: A guest house has 18 rooms at 95 a night. In June it was 70% full. 40% of the nights came via an agency that takes 15%. What was the revenue after commission?
    python: |
      # June has 30 days, so the house sold 18 * 30 * 0.70 = 378 nights.
      nights = 18 * 30 * 0.70
      # Those nights brought in 378 * 95 = 35910.
      revenue = nights * 95
      # The agency takes its share only of its own nights, which is 35910 * 0.40 * 0.15 = 2154.6.
      commission = revenue * 0.40 * 0.15
      # The revenue after commission is 35910 - 2154.6 = 33755.4.
      answer = round(revenue - commission, 2)
- - ask: An invoice comes to 1,476 including 23% VAT. Of the net amount, 35% is parts and the rest is labour at 60 an hour. How many hours were billed?
    python: |
      # The invoice is 123% of the net amount, which is therefore 1476 / 1.23 = 1200.
      net = 1476 / 1.23
      # Labour is what is not parts, so it comes to 1200 * (1 - 0.35) = 780.
      labour = net * (1 - 0.35)
      # The number of hours billed is 780 / 60 = 13.
      answer = round(labour / 60, 2)
- - ask: To hire one engineer we need 2 offers, each offer takes 4 interviews, and one in 6 applicants is interviewed. We want 3 engineers and have 85 applications. How many more applications do we need?
    python: |
      # Three engineers take 3 * 2 = 6 offers.
      offers = 3 * 2
      # Those offers take 6 * 4 = 24 interviews.
      interviews = offers * 4
      # Those interviews take 24 * 6 = 144 applications.
      applications = interviews * 6
      # The number of further applications needed is 144 - 85 = 59.
      answer = applications - 85
- - ask: Tomasz put in 12,000 for the whole year, and Rhea 18,000 for the last 4 months. They share a profit of 9,300 by money and time. What's Rhea's part?
    python: |
      # Tomasz's money worked for 12 months, which counts as 12000 * 12 = 144000.
      tomasz_weight = 12000 * 12
      # Rhea's money worked for 4 months, which counts as 18000 * 4 = 72000.
      rhea_weight = 18000 * 4
      # Rhea's part of the profit is 9300 * 72000 / (144000 + 72000) = 3100.
      answer = 9300 * rhea_weight / (tomasz_weight + rhea_weight)
- - ask: The backlog is 420 tickets. 35 new ones come in every working day. Five people close 9 a day each, and a sixth joins after 12 working days. How many working days until it's cleared?
    python: |
      import math
      # At first the backlog shrinks by 5 * 9 - 35 = 10 tickets a day.
      early_net = 5 * 9 - 35
      # After 12 days there are 420 - 12 * 10 = 300 tickets left.
      backlog_left = 420 - 12 * early_net
      # With the sixth person it shrinks by 6 * 9 - 35 = 19 a day.
      later_net = 6 * 9 - 35
      # The rest takes 300 / 19 days, rounded up to 16, so clearing it takes 12 + 16 = 28 days.
      answer = 12 + math.ceil(backlog_left / later_net)
- - ask: 原価800円の商品に25%の利益を乗せて定価をつけました。60個を定価で、残り40個を定価の1割引きで売りました。利益は全部でいくらですか。
    python: |
      # 定価は原価に25%を乗せた 800 * 1.25 = 1000 円です。
      list_price = 800 * 1.25
      # 定価の分と1割引きの分を合わせた売上は 60 * 1000 + 40 * 1000 * 0.9 = 96000 円です。
      revenue = 60 * list_price + 40 * list_price * 0.9
      # 原価の合計は (60 + 40) * 800 = 80000 円です。
      cost = (60 + 40) * 800
      # 求める利益は 96000 - 80000 = 16000 円です。
      answer = revenue - cost
- - ask: Mileage is refunded at 45c for the first 100 miles of a trip and 25c after. Meals are $32 a day. I drove 140 miles each way, was gone 3 days, and had a $150 advance. What am I owed?
    python: |
      # The trip there and back is 140 * 2 = 280 miles.
      miles = 140 * 2
      # The two rates together refund 100 * 0.45 + (280 - 100) * 0.25 = 90 dollars.
      mileage = 100 * 0.45 + (miles - 100) * 0.25
      # The meals add 3 * 32 = 96 dollars.
      meals = 3 * 32
      # Less the advance, the amount owed is 90 + 96 - 150 = 36 dollars.
      answer = mileage + meals - 150
- - ask: We bought 200 shares at 14 and 300 more at 11.50, then sold them all at 13.20. Each of the three trades had a fee of 9. Gain or loss, and how much?
    python: |
      # The two purchases cost 200 * 14 + 300 * 11.50 = 6250.
      paid = 200 * 14 + 300 * 11.50
      # Selling all the shares brought in (200 + 300) * 13.20 = 6600.
      received = (200 + 300) * 13.20
      # The three trades cost 3 * 9 = 27 in fees.
      fees = 3 * 9
      # What is left after the purchases and fees is 6600 - 6250 - 27 = 323.
      gain = round(received - paid - fees, 2)
      # That is above zero, so the result is a gain of 323.00.
      answer = f"a {'gain' if gain >= 0 else 'loss'} of {abs(gain):.2f}"
- - ask: A survey needs 600 complete replies. About 20% of those invited start it and three quarters of them finish. We've sent 2,500 invitations. How many more should go out?
    python: |
      # The share of those invited who finish is 0.20 * 3 / 4 = 0.15.
      completion_rate = 0.20 * 3 / 4
      # So the replies take 600 / 0.15 = 4000 invitations.
      invitations_needed = round(600 / completion_rate)
      # The number of further invitations to send is 4000 - 2500 = 1500.
      answer = invitations_needed - 2500
- - ask: A licence is 19 per seat per month, or 190 per seat per year. We have 23 permanent staff and 8 temps who stay 4 months. Cheapest total for a year?
    python: |
      # A permanent seat costs 19 * 12 = 228 by the month, so the yearly plan is cheaper at 190.
      per_permanent = min(19 * 12, 190)
      # A temp is cheaper by the month, at 19 * 4 = 76.
      per_temp = min(19 * 4, 190)
      # The cheapest total for the year is 23 * 190 + 8 * 76 = 4978.
      answer = 23 * per_permanent + 8 * per_temp
  - ask: how much more would it be with everyone on the yearly plan
    python: |
      # A permanent seat costs 19 * 12 = 228 by the month, so the yearly plan is cheaper at 190.
      per_permanent = min(19 * 12, 190)
      # A temp is cheaper by the month, at 19 * 4 = 76.
      per_temp = min(19 * 4, 190)
      # With everyone on the yearly plan it costs (23 + 8) * 190 = 5890.
      all_yearly = (23 + 8) * 190
      # The extra over the cheapest mix is 5890 - (23 * 190 + 8 * 76) = 912.
      answer = all_yearly - (23 * per_permanent + 8 * per_temp)
- - ask: The bakery's sales rose 20% to 54,000 while its costs rose from 36,000 by 15%. By what percent did profit grow?
    python: |
      # The new sales are 120% of the old, which were 54000 / 1.20 = 45000.
      old_sales = 54000 / 1.20
      # The old profit was 45000 - 36000 = 9000.
      old_profit = old_sales - 36000
      # The new profit is 54000 - 36000 * 1.15 = 12600.
      new_profit = 54000 - 36000 * 1.15
      # The growth in profit is (12600 / 9000 - 1) * 100 = 40 percent.
      answer = round((new_profit / old_profit - 1) * 100, 2)
- - ask: Eine Kita braucht eine Fachkraft für je 4 Kinder unter drei und eine für je 9 ältere. Es gibt 14 Kleine und 47 Große, und pro Altersgruppe wird aufgerundet. 7 Fachkräfte sind da. Wie viele fehlen?
    python: |
      import math
      # Für die Kleinen wird 14 / 4 = 3,5 auf 4 Fachkräfte aufgerundet.
      fuer_kleine = math.ceil(14 / 4)
      # Für die Großen wird 47 / 9 auf 6 Fachkräfte aufgerundet.
      fuer_grosse = math.ceil(47 / 9)
      # Gefragt ist, wie viele fehlen, und das sind 4 + 6 - 7 = 3.
      answer = fuer_kleine + fuer_grosse - 7
- - ask: We've 186,000 in the bank. Wages are 5 people at 4,200 a month, other costs 6,500, and income is 12,000 a month. How many months of runway?
    python: |
      # Wages and other costs come to 5 * 4200 + 6500 = 27500 a month.
      monthly_costs = 5 * 4200 + 6500
      # After income, the bank balance falls by 27500 - 12000 = 15500 a month.
      monthly_burn = monthly_costs - 12000
      # The runway is 186000 / 15500 = 12 months.
      answer = 186000 / monthly_burn
- - ask: A window cleaner does a block with 7 floors of 12 windows. Ground floor windows are 3 each and all the others cost 50% more. He comes every other month. Yearly bill?
    python: |
      # The ground floor costs 12 * 3 = 36 a visit.
      ground_floor = 12 * 3
      # The floors above it cost half as much again per window, which is (7 - 1) * 12 * 3 * 1.5 = 324.
      upper_floors = (7 - 1) * 12 * 3 * 1.5
      # Every other month makes 12 / 2 = 6 visits a year.
      visits = 12 / 2
      # The yearly bill is (36 + 324) * 6 = 2160.
      answer = (ground_floor + upper_floors) * visits
- - ask: Solar panels cost 8,400 less a grant of a quarter. They make 4,500 kWh a year; we use 60% of it, saving 0.30 per kWh, and sell the rest at 0.05. Payback time in years?
    python: |
      # After the grant the panels cost 8400 * (1 - 1 / 4) = 6300.
      net_cost = 8400 * (1 - 1 / 4)
      # The power used at home saves 4500 * 0.60 * 0.30 = 810 a year.
      saved = 4500 * 0.60 * 0.30
      # The rest is sold for 4500 * (1 - 0.60) * 0.05 = 90 a year.
      sold = 4500 * (1 - 0.60) * 0.05
      # The payback time is 6300 / (810 + 90) = 7 years.
      answer = round(net_cost / (saved + sold), 2)
