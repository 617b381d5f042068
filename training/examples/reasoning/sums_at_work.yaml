conversations:
- - ask: We get 1,260 calls a day, lasting 5 minutes on average. An agent works 8 hours but is on calls only 75% of that. We have 14 agents. How many more do we need?
    python: |
      import math
      call_minutes = 1260 * 5
      minutes_per_agent = 8 * 60 * 0.75
      agents_needed = math.ceil(call_minutes / minutes_per_agent)
      answer = agents_needed - 14
- - ask: An ad was shown 80,000 times at $6 per thousand. 1.5% clicked and 4% of those bought. Cost per sale?
    python: |
      spend = 80000 / 1000 * 6
      clicks = 80000 * 0.015
      sales = clicks * 0.04
      answer = spend / sales
  - ask: each sale brings in $26 of margin. net gain?
    python: answer = sales * 26 - spend
- - ask: Line A makes 350 caps an hour with 2% rejects. Line B makes 500 with 6% rejects. A runs 16 hours and B runs 10. How many good caps?
    python: |
      good_from_a = 350 * 16 * (1 - 0.02)
      good_from_b = 500 * 10 * (1 - 0.06)
      answer = round(good_from_a + good_from_b)
- - ask: |-
      Hi! Quick one: we sell 400 jars a month at 12, and each costs us 7. If we cut the price by 10%, how many jars must we sell to make at least the same profit?
    python: |
      import math
      current_profit = 400 * (12 - 7)
      new_margin = 12 * (1 - 0.10) - 7
      answer = math.ceil(current_profit / new_margin)
- - ask: A clinic uses 45 pairs of gloves a day, 6 days a week. There are 11 boxes of 100 single gloves in the cupboard. How many boxes should we order to get through 4 weeks?
    python: |
      import math
      gloves_needed = 45 * 2 * 6 * 4
      shortfall = gloves_needed - 11 * 100
      answer = math.ceil(shortfall / 100)
- - ask: Revenue was 90k in Q1. Q2 was a third higher, Q3 was 15k below Q2, and the target for the year is 450k. What does Q4 have to bring?
    python: |
      q1 = 90000
      q2 = q1 + q1 / 3
      q3 = q2 - 15000
      answer = 450000 - (q1 + q2 + q3)
- - ask: Caterer one charges 350 plus 21 a head. Caterer two charges 28 a head, with no fee. From how many guests is the first strictly cheaper?
    python: |
      saving_per_head = 28 - 21
      break_even = 350 // saving_per_head
      answer = break_even + 1
- - ask: I quoted a fixed 4,800 for a website. It took 5 weeks of 3 days, 6 hours a day, and I paid an illustrator 750. What did I make per hour?
    python: |
      hours = 5 * 3 * 6
      earned = 4800 - 750
      answer = earned / hours
- - ask: Uma gráfica imprime 2.500 folhetos a R$ 0,32 cada. Acima de 2.000 unidades, as excedentes têm 25% de desconto. O frete é R$ 45. Qual é o total?
    python: |
      preco_normal = 2000 * 0.32
      excedentes = (2500 - 2000) * 0.32 * (1 - 0.25)
      answer = preco_normal + excedentes + 45
- - ask: Staff get 28 days of leave a year, pro rata. Anouk works 4 days out of 5 and joined with 9 months of the year to go. She has taken 6.5 days. How many remain?
    python: |
      full_year = 28 * 4 / 5
      this_year = full_year * 9 / 12
      answer = round(this_year - 6.5, 2)
- - ask: we have 800 subscribers paying 15/month. every month 5% cancel and then 60 new ones join. monthly revenue after two months?
    python: |
      after_one_month = 800 * (1 - 0.05) + 60
      after_two_months = after_one_month * (1 - 0.05) + 60
      answer = after_two_months * 15
- - ask: A pallet takes 5 layers of 8 cases, each of 12 bottles. A lorry takes 26 pallets. An order is for 30,000 bottles. How many pallets go on the last lorry?
    python: |
      import math
      bottles_per_pallet = 5 * 8 * 12
      pallets = math.ceil(30000 / bottles_per_pallet)
      answer = pallets % 26 or 26
- - ask: The weekly meeting has 9 people on $48 an hour and 2 on $75, and lasts 50 minutes. What would we save over 46 weeks by cutting it to half an hour?
    python: |
      cost_per_hour = 9 * 48 + 2 * 75
      hours_saved = (50 - 30) / 60 * 46
      answer = round(cost_per_hour * hours_saved, 2)
- - ask: Our service promises 99.5% uptime over a 30-day month. We've had outages of 47 minutes and 1 hour 38. How many minutes of downtime can we still afford?
    python: |
      month_minutes = 30 * 24 * 60
      allowed = month_minutes * (1 - 0.995)
      used = 47 + 60 + 38
      answer = round(allowed - used, 2)
- - ask: A guest house has 18 rooms at 95 a night. In June it was 70% full. 40% of the nights came via an agency that takes 15%. What was the revenue after commission?
    python: |
      nights = 18 * 30 * 0.70
      revenue = nights * 95
      commission = revenue * 0.40 * 0.15
      answer = round(revenue - commission, 2)
- - ask: An invoice comes to 1,476 including 23% VAT. Of the net amount, 35% is parts and the rest is labour at 60 an hour. How many hours were billed?
    python: |
      net = 1476 / 1.23
      labour = net * (1 - 0.35)
      answer = round(labour / 60, 2)
- - ask: To hire one engineer we need 2 offers, each offer takes 4 interviews, and one in 6 applicants is interviewed. We want 3 engineers and have 85 applications. How many more applications do we need?
    python: |
      offers = 3 * 2
      interviews = offers * 4
      applications = interviews * 6
      answer = applications - 85
- - ask: Tomasz put in 12,000 for the whole year, and Rhea 18,000 for the last 4 months. They share a profit of 9,300 by money and time. What's Rhea's part?
    python: |
      tomasz_weight = 12000 * 12
      rhea_weight = 18000 * 4
      answer = 9300 * rhea_weight / (tomasz_weight + rhea_weight)
- - ask: The backlog is 420 tickets. 35 new ones come in every working day. Five people close 9 a day each, and a sixth joins after 12 working days. How many working days until it's cleared?
    python: |
      import math
      early_net = 5 * 9 - 35
      backlog_left = 420 - 12 * early_net
      later_net = 6 * 9 - 35
      answer = 12 + math.ceil(backlog_left / later_net)
- - ask: 原価800円の商品に25%の利益を乗せて定価をつけました。60個を定価で、残り40個を定価の1割引きで売りました。利益は全部でいくらですか。
    python: |
      list_price = 800 * 1.25
      revenue = 60 * list_price + 40 * list_price * 0.9
      cost = (60 + 40) * 800
      answer = revenue - cost
- - ask: Mileage is refunded at 45c for the first 100 miles of a trip and 25c after. Meals are $32 a day. I drove 140 miles each way, was gone 3 days, and had a $150 advance. What am I owed?
    python: |
      miles = 140 * 2
      mileage = 100 * 0.45 + (miles - 100) * 0.25
      meals = 3 * 32
      answer = mileage + meals - 150
- - ask: We bought 200 shares at 14 and 300 more at 11.50, then sold them all at 13.20. Each of the three trades had a fee of 9. Gain or loss, and how much?
    python: |
      paid = 200 * 14 + 300 * 11.50
      received = (200 + 300) * 13.20
      fees = 3 * 9
      gain = round(received - paid - fees, 2)
      answer = f"a {'gain' if gain >= 0 else 'loss'} of {abs(gain):.2f}"
- - ask: A survey needs 600 complete replies. About 20% of those invited start it and three quarters of them finish. We've sent 2,500 invitations. How many more should go out?
    python: |
      completion_rate = 0.20 * 3 / 4
      invitations_needed = round(600 / completion_rate)
      answer = invitations_needed - 2500
- - ask: A licence is 19 per seat per month, or 190 per seat per year. We have 23 permanent staff and 8 temps who stay 4 months. Cheapest total for a year?
    python: |
      per_permanent = min(19 * 12, 190)
      per_temp = min(19 * 4, 190)
      answer = 23 * per_permanent + 8 * per_temp
  - ask: how much more would it be with everyone on the yearly plan
    python: |
      all_yearly = (23 + 8) * 190
      answer = all_yearly - (23 * per_permanent + 8 * per_temp)
- - ask: The bakery's sales rose 20% to 54,000 while its costs rose from 36,000 by 15%. By what percent did profit grow?
    python: |
      old_sales = 54000 / 1.20
      old_profit = old_sales - 36000
      new_profit = 54000 - 36000 * 1.15
      answer = round((new_profit / old_profit - 1) * 100, 2)
- - ask: Eine Kita braucht eine Fachkraft für je 4 Kinder unter drei und eine für je 9 ältere. Es gibt 14 Kleine und 47 Große, und pro Altersgruppe wird aufgerundet. 7 Fachkräfte sind da. Wie viele fehlen?
    python: |
      import math
      fuer_kleine = math.ceil(14 / 4)
      fuer_grosse = math.ceil(47 / 9)
      answer = fuer_kleine + fuer_grosse - 7
- - ask: We've 186,000 in the bank. Wages are 5 people at 4,200 a month, other costs 6,500, and income is 12,000 a month. How many months of runway?
    python: |
      monthly_costs = 5 * 4200 + 6500
      monthly_burn = monthly_costs - 12000
      answer = 186000 / monthly_burn
- - ask: A window cleaner does a block with 7 floors of 12 windows. Ground floor windows are 3 each and all the others cost 50% more. He comes every other month. Yearly bill?
    python: |
      ground_floor = 12 * 3
      upper_floors = (7 - 1) * 12 * 3 * 1.5
      visits = 12 / 2
      answer = (ground_floor + upper_floors) * visits
- - ask: Solar panels cost 8,400 less a grant of a quarter. They make 4,500 kWh a year; we use 60% of it, saving 0.30 per kWh, and sell the rest at 0.05. Payback time in years?
    python: |
      net_cost = 8400 * (1 - 1 / 4)
      saved = 4500 * 0.60 * 0.30
      sold = 4500 * (1 - 0.60) * 0.05
      answer = round(net_cost / (saved + sold), 2)
