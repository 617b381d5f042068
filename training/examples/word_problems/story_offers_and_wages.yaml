conversations:
- - ask: Alma earns $18 an hour, with time and a half for anything over 8 hours in a day. This week she worked three days of 10 hours and two of 7. What's her pay?
    python: |
      # Overtime is counted by the day, so the long days give 3 * (10 - 8) = 6 overtime hours.
      overtime = 3 * (10 - 8)
      # Her ordinary hours are 3 * 8 + 2 * 7 = 38.
      ordinary = 3 * 8 + 2 * 7
      # An overtime hour pays 18 * 1.5 = 27 dollars.
      overtime_rate = 18 * 1.5
      # Her pay for the week is 38 * 18 + 6 * 27 = 846 dollars.
      answer = ordinary * 18 + overtime * overtime_rate
  - ask: what would it be if overtime only started after 40 hours a week?
    python: |
      # In the week she worked 3 * 10 + 2 * 7 = 44 hours.
      hours = 3 * 10 + 2 * 7
      # The hours beyond 40 would pay (44 - 40) * 18 * 1.5 = 108 dollars.
      overtime_pay = (hours - 40) * 18 * 1.5
      # Her pay for the week would be 40 * 18 + 108 = 828 dollars.
      answer = 40 * 18 + overtime_pay
- - ask: Yoghurts are 80 cents each, or buy 3 and get a fourth free. Barnaby wants to go home with 18. How many dollars will he pay?
    python: |
      # Each full group of four has one free, and 18 yoghurts hold 4 such groups.
      free = 18 // 4
      # So he pays for 18 - 4 = 14 yoghurts.
      paid_for = 18 - free
      # The amount he will pay is 14 * 0.80 = 11.2 dollars.
      answer = round(paid_for * 0.80, 2)
- - ask: Cyrus used 460 kWh last month. The first 200 cost 12 cents each, the next 200 cost 18 cents, and anything more costs 25 cents. There's also a $9 standing charge. What's his bill in dollars?
    python: |
      # The first 200 kWh cost 200 * 12 / 100 = 24 dollars.
      first_tier = 200 * 12 / 100
      # The next 200 kWh cost 200 * 18 / 100 = 36 dollars.
      second_tier = 200 * 18 / 100
      # Only the last 60 kWh are at the top rate, and they cost (460 - 400) * 25 / 100 = 15 dollars.
      top_tier = (460 - 400) * 25 / 100
      # With the standing charge, his bill is 24 + 36 + 15 + 9 = 84 dollars.
      answer = first_tier + second_tier + top_tier + 9
- - ask: A shoe shop gives half off the cheaper pair when you buy two. Dorit picks boots at 110 and sandals at 46, plus polish for 7. She hands over 150. What's her change?
    python: |
      # The sandals are the cheaper pair, so they cost only 46 / 2 = 23.
      sandals = 46 / 2
      # Her bill is 110 + 23 + 7 = 140.
      bill = 110 + sandals + 7
      # The change she gets is 150 - 140 = 10.
      answer = 150 - bill
- - ask: Im Parkhaus kostet die erste Stunde 3 € und jede weitere halbe Stunde 1 €. Egon parkt an 4 Tagen jeweils dreieinhalb Stunden. Eine Wochenkarte kostet 25 €. Wie viel hätte er damit gespart?
    python: |
      # Nach der ersten Stunde bleiben (3,5 - 1) * 2 = 5 halbe Stunden.
      halbe_stunden = (3.5 - 1) * 2
      # Ein Tag kostet also 3 + 5 * 1 = 8 Euro.
      pro_tag = 3 + halbe_stunden * 1
      # Für alle vier Tage zahlt er 4 * 8 = 32 Euro.
      gesamt = 4 * pro_tag
      # Gefragt ist die Ersparnis mit der Wochenkarte, also 32 - 25 = 7 Euro.
      answer = gesamt - 25
- - ask: Fatou is paid 16 an hour for up to 38 hours a week and double for any more. Last week's pay was 768. How many hours did she work?
    python: |
      # Her ordinary hours paid 38 * 16 = 608.
      ordinary_pay = 38 * 16
      # The other 768 - 608 = 160 came from overtime.
      overtime_pay = 768 - ordinary_pay
      # At double pay that is 160 / (2 * 16) = 5 hours of overtime.
      overtime = overtime_pay / (2 * 16)
      # The hours she worked in all are 38 + 5 = 43.
      answer = 38 + overtime
- - ask: Gordon needs a van for 3 days and will drive 420 km. One firm charges 55 a day with unlimited distance. Another charges 30 a day with 100 km a day included, then 0.40 per km. How much cheaper is the better deal?
    python: |
      # The first firm charges 3 * 55 = 165.
      first = 3 * 55
      # At the second firm he goes 420 - 3 * 100 = 120 km over the allowance.
      extra_km = 420 - 3 * 100
      # So the second firm charges 3 * 30 + 120 * 0.40 = 138.
      second = 3 * 30 + extra_km * 0.40
      # The second deal is the cheaper one, by 165 - 138 = 27.
      answer = round(first - second, 2)
- - ask: Hye-jin orders 4 paperbacks at $11 and a $9 calendar. Shipping is $6, but free if the order is at least $50 after discounts. She uses a code for 25% off books. What does she pay?
    python: |
      # The code applies only to the books, which cost 4 * 11 * 75 / 100 = 33 dollars.
      books = 4 * 11 * 75 / 100
      # With the calendar the order is 33 + 9 = 42 dollars.
      order = books + 9
      # That is under 50, so shipping is added and she pays 42 + 6 = 48 dollars.
      answer = order + 6
- - ask: Ivan picks cherries for $4 a crate, and gets $6 for every crate after the 25th in a day. He picked 31 crates on Monday and 22 on Tuesday. How much more did he earn on Monday?
    python: |
      # On Monday he earned 25 * 4 + (31 - 25) * 6 = 136 dollars.
      monday = 25 * 4 + (31 - 25) * 6
      # On Tuesday he stayed under 25 crates, so he earned 22 * 4 = 88 dollars.
      tuesday = 22 * 4
      # He earned 136 - 88 = 48 dollars more on Monday.
      answer = monday - tuesday
- - ask: Juno's bowling party costs £120 for the first 8 children and £11 for each extra child. She invites 13 friends, 2 can't come, and she bowls too. Shoes are £2 per child. What's the total?
    python: |
      # Counting Juno herself, there are 13 - 2 + 1 = 12 children.
      children = 13 - 2 + 1
      # The children beyond the first 8 cost (12 - 8) * 11 = 44 pounds.
      extra = (children - 8) * 11
      # Shoes for all of them cost 12 * 2 = 24 pounds.
      shoes = children * 2
      # The total for the party is 120 + 44 + 24 = 188 pounds.
      answer = 120 + extra + shoes
- - ask: Kemal saatte 200 lira kazanıyor, pazar günleri ise bunun iki katını alıyor. Bu hafta 5 gün sekizer saat, pazar günü de 4 saat çalıştı. Kazancının dörtte birini kiraya verirse elinde kaç lira kalır?
    python: |
      # Normal günlerde 5 * 8 * 200 = 8000 lira kazanır.
      normal = 5 * 8 * 200
      # Pazar günü ücret iki kat olduğundan 4 * 2 * 200 = 1600 lira kazanır.
      pazar = 4 * 2 * 200
      # Haftalık kazancı 8000 + 1600 = 9600 liradır.
      toplam = normal + pazar
      # Kiradan sonra elinde kalan para 9600 - 9600 / 4 = 7200 liradır.
      answer = toplam - toplam / 4
- - ask: Lottie needs 27 batteries. They're $1.50 singly or $10 for a pack of 8. She buys as many full packs as she can use and the rest singly. How much does she save over buying all singles?
    python: |
      # Only full packs count, so 27 / 8 rounds down to 3 packs.
      packs = 27 // 8
      # She buys the other 27 - 3 * 8 = 3 batteries singly.
      singles = 27 - packs * 8
      # That costs her 3 * 10 + 3 * 1.50 = 34.5 dollars.
      cost = packs * 10 + singles * 1.50
      # Her saving over all singles is 27 * 1.50 - 34.5 = 6 dollars.
      answer = 27 * 1.50 - cost
- - ask: Marcus sells kitchens for a base of 1,800 a month. He gets 4% of his sales above 15,000. In March he sold 5 kitchens averaging 7,000. What did he earn that month?
    python: |
      # His sales in March were 5 * 7000 = 35000.
      sales = 5 * 7000
      # Commission is paid only on 35000 - 15000 = 20000.
      above = sales - 15000
      # The commission is 20000 * 4 / 100 = 800.
      commission = above * 4 / 100
      # His earnings for the month are 1800 + 800 = 2600.
      answer = 1800 + commission
  - ask: What would he have to sell to make 3,000?
    python: |
      # Beyond his base he would need 3000 - 1800 = 1200 in commission.
      commission = 3000 - 1800
      # At 4% that takes 1200 * 100 / 4 = 30000 of sales above the threshold.
      above = commission * 100 / 4
      # The total he would have to sell is 15000 + 30000 = 45000.
      answer = 15000 + above
- - ask: Nell's broadband is $20 a month for the first 6 months and $45 after that. Setup is $35, and she gets a $50 credit for switching. What will the first two years cost?
    python: |
      # The cheap months cost 6 * 20 = 120 dollars.
      cheap = 6 * 20
      # Two years leave 2 * 12 - 6 = 18 months at the full price.
      full_months = 2 * 12 - 6
      # Those months cost 18 * 45 = 810 dollars.
      full = full_months * 45
      # With the setup and the credit, the two years cost 120 + 810 + 35 - 50 = 915 dollars.
      answer = cheap + full + 35 - 50
- - ask: Oskar babysits for 10 an hour, and 14 an hour after midnight. On Friday he sat from 7 pm to 1:30 am, and on Saturday from 8 pm to 11 pm. How much did he make?
    python: |
      # On Friday the 5 hours before midnight paid 5 * 10 = 50.
      friday_early = (12 - 7) * 10
      # The hour and a half after midnight paid 1.5 * 14 = 21.
      friday_late = 1.5 * 14
      # Saturday paid (11 - 8) * 10 = 30.
      saturday = (11 - 8) * 10
      # Over both nights he made 50 + 21 + 30 = 101.
      answer = friday_early + friday_late + saturday
- - ask: Team shirts cost 15 each, or 12 each for the whole order if you take at least 20. Paloma only needs 17, and pays a 25 printing fee either way. How much less would she pay by ordering 20?
    python: |
      # Ordering 17 shirts costs 17 * 15 + 25 = 280.
      small_order = 17 * 15 + 25
      # Ordering 20 brings the lower price on all of them, which costs 20 * 12 + 25 = 265.
      large_order = 20 * 12 + 25
      # By ordering 20 she would pay 280 - 265 = 15 less.
      answer = small_order - large_order
- - ask: raj gets $10 off for every full $75 he spends at the hardware store. he's buying a $139 drill, 3 boxes of screws at $8 and a $52 ladder. what does he end up paying
    python: |
      # His goods come to 139 + 3 * 8 + 52 = 215 dollars.
      goods = 139 + 3 * 8 + 52
      # Only full amounts of 75 count, and 215 / 75 rounds down to 2.
      discounts = goods // 75
      # The amount he ends up paying is 215 - 2 * 10 = 195 dollars.
      answer = goods - discounts * 10
- - ask: Sofía lleva a sus 3 hijos y a su madre al acuario. La entrada de adulto cuesta 18 € y la de niño 11 €. El bono familiar cuesta 48 € y cubre a dos adultos y dos niños. ¿Cuánto ahorra con el bono?
    python: |
      # Sofía y su madre son dos adultas, así que sin bono pagan 2 * 18 + 3 * 11 = 69 euros.
      sin_bono = 2 * 18 + 3 * 11
      # Con el bono falta la entrada de un niño, así que pagan 48 + 11 = 59 euros.
      con_bono = 48 + 11
      # Se pide el ahorro, que es de 69 - 59 = 10 euros.
      answer = sin_bono - con_bono
- - ask: Trudy employs 3 cleaners at $17 an hour and a supervisor who gets $6 an hour more. They all work 6 hours a day, 5 days a week. The client pays her $2,900 a week. What's left after wages?
    python: |
      # The supervisor earns 17 + 6 = 23 dollars an hour.
      supervisor = 17 + 6
      # The whole team costs 3 * 17 + 23 = 74 dollars an hour.
      hourly = 3 * 17 + supervisor
      # A week's wages are 74 * 6 * 5 = 2220 dollars.
      wages = hourly * 6 * 5
      # What is left after wages is 2900 - 2220 = 680 dollars.
      answer = 2900 - wages
- - ask: A climbing wall charges Usha 14 a visit, plus 4 for shoe hire. Members pay 150 a year and 6 a visit, with shoes included. After how many visits has membership become cheaper?
    python: |
      import math
      # Without membership a visit costs 14 + 4 = 18.
      guest_visit = 14 + 4
      # As a member she saves 18 - 6 = 12 on each visit.
      saving = guest_visit - 6
      # The fee is covered after 150 / 12 = 12.5 visits, so membership is cheaper after 13 visits.
      answer = math.ceil(150 / saving)
