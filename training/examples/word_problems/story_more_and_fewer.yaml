conversations:
- - ask: Anselm found 38 conkers. Britt found 3 fewer than half as many as Anselm, and Cato found twice as many as Britt. How many did they find together?
    python: |
      # Half of Anselm's number is 19, and Britt found 3 fewer than that, so she found 38 / 2 - 3 = 16.
      britt = 38 / 2 - 3
      # Cato found twice as many as Britt, which is 2 * 16 = 32.
      cato = 2 * britt
      # Together the three found 38 + 16 + 32 = 86 conkers.
      answer = 38 + britt + cato
  - ask: If they throw away 5 mouldy ones and share the rest equally, how many each?
    python: |
      # Without the mouldy ones there are 86 - 5 = 81 conkers.
      good = answer - 5
      # Three children share them, so each gets 81 / 3 = 27.
      answer = good / 3
- - ask: Zofia has 72 postcards, which is three times as many as Emil has. Ruth has 10 more than Emil. How many more does Zofia have than Ruth?
    python: |
      # Zofia has three times Emil's number, so Emil has fewer, namely 72 / 3 = 24.
      emil = 72 / 3
      # Ruth has 10 more than Emil, which is 24 + 10 = 34.
      ruth = emil + 10
      # The question asks how many more Zofia has than Ruth, which is 72 - 34 = 38.
      answer = 72 - ruth
- - ask: Malik did 45 push-ups, and that's 9 fewer than Jorge did. Wen did two thirds as many as Jorge. How many did Jorge and Wen do between them?
    python: |
      # Malik did 9 fewer than Jorge, so Jorge did more, namely 45 + 9 = 54.
      jorge = 45 + 9
      # Wen did two thirds of Jorge's number, which is 54 * 2 / 3 = 36.
      wen = jorge * 2 / 3
      # Only Jorge and Wen are asked about, and between them they did 54 + 36 = 90.
      answer = jorge + wen
- - ask: Petra and her two sisters each buy a scarf for $14 and two pairs of socks at $4 a pair. Petra also buys a hat that costs half as much again as a scarf. What do they spend altogether?
    python: |
      # Petra and her two sisters make 1 + 2 = 3 shoppers.
      shoppers = 1 + 2
      # Each of them spends 14 + 2 * 4 = 22 dollars on a scarf and socks.
      each = 14 + 2 * 4
      # The hat costs a scarf and a half, which is 14 + 14 / 2 = 21 dollars.
      hat = 14 + 14 / 2
      # Only one hat is bought, so altogether they spend 3 * 22 + 21 = 87 dollars.
      answer = shoppers * each + hat
- - ask: On Friday Lamar's barbershop had 26 customers. Saturday had 4 more than double that, and Sunday had 15 fewer than Saturday. A cut is $20. How much more did he take on Sunday than on Friday?
    python: |
      # Saturday had 4 more than double Friday's customers, which is 2 * 26 + 4 = 56.
      saturday = 2 * 26 + 4
      # Sunday had 15 fewer than Saturday, which is 56 - 15 = 41.
      sunday = saturday - 15
      # So Sunday had 41 - 26 = 15 more customers than Friday.
      extra = sunday - 26
      # The extra he took on Sunday over Friday is 15 * 20 = 300 dollars.
      answer = extra * 20
- - ask: Maëlle a 54 billes, soit deux fois plus que Théo. Yanis en a 5 de moins que Maëlle et Théo réunis. Combien de billes ont-ils à eux trois ?
    python: |
      # Maëlle en a deux fois plus que Théo, donc Théo en a 54 / 2 = 27.
      theo = 54 / 2
      # Yanis en a 5 de moins que les deux réunis, soit 54 + 27 - 5 = 76.
      yanis = 54 + theo - 5
      # On demande le total des trois enfants, qui est de 54 + 27 + 76 = 157 billes.
      answer = 54 + theo + yanis
- - ask: Ines keeps 12 hens and half as many ducks. Each hen lays 5 eggs a week and each duck lays 2 fewer than a hen. Her family eats 4 eggs a day. How many eggs a week are left to sell?
    python: |
      # She has half as many ducks as hens, which is 12 / 2 = 6 ducks.
      ducks = 12 / 2
      # Each duck lays 5 - 2 = 3 eggs a week.
      per_duck = 5 - 2
      # All the birds together lay 12 * 5 + 6 * 3 = 78 eggs a week.
      laid = 12 * 5 + ducks * per_duck
      # The family eats 4 * 7 = 28 eggs a week.
      eaten = 4 * 7
      # The number of eggs left to sell each week is 78 - 28 = 50.
      answer = laid - eaten
- - ask: Rufus scored 31 points, which is 7 more than twice what Sandeep scored. Tilly scored three times as many as Sandeep. By how many points did Tilly beat Rufus?
    python: |
      # Without the 7 extra points, Rufus has twice Sandeep's score, which is 31 - 7 = 24.
      twice_sandeep = 31 - 7
      # So Sandeep scored 24 / 2 = 12 points.
      sandeep = twice_sandeep / 2
      # Tilly scored three times that, which is 3 * 12 = 36.
      tilly = 3 * sandeep
      # Tilly beat Rufus by 36 - 31 = 5 points.
      answer = tilly - 31
- - ask: Both of Mr Haddad's twins need 6 exercise books for each of their 4 subjects. His older son needs 5 fewer books than the twins do together. There are 17 in the drawer already. How many must he buy?
    python: |
      # Each twin needs 6 * 4 = 24 books.
      per_twin = 6 * 4
      # The two twins together need 2 * 24 = 48 books.
      twins = 2 * per_twin
      # The older son needs 5 fewer than that, which is 48 - 5 = 43.
      older = twins - 5
      # After using those in the drawer, the number he must buy is 48 + 43 - 17 = 74.
      answer = twins + older - 17
- - ask: kenji's dog weighs 28 kg. his cat weighs 2 kg less than a quarter of the dog, and kenji weighs 5 kg more than twice both pets together. what does the scale show if he stands on it holding the cat
    python: |
      # The cat is 2 kg less than a quarter of the dog, so it weighs 28 / 4 - 2 = 5 kg.
      cat = 28 / 4 - 2
      # Both pets together weigh 28 + 5 = 33 kg.
      pets = 28 + cat
      # Kenji weighs 5 kg more than twice that, which is 2 * 33 + 5 = 71 kg.
      kenji = 2 * pets + 5
      # With Kenji and only the cat on it, the scale shows 71 + 5 = 76 kg.
      answer = kenji + cat
- - ask: Odile has 60 beads and Pim has 24. Odile gives Pim a fifth of hers, and then Pim loses 8. How many more beads does Odile have than Pim now?
    python: |
      # Odile gives away a fifth of her beads, which is 60 / 5 = 12.
      given = 60 / 5
      # She is left with 60 - 12 = 48 beads.
      odile = 60 - given
      # Pim gains those beads and loses 8, so he has 24 + 12 - 8 = 28.
      pim = 24 + given - 8
      # Odile now has 48 - 28 = 20 more beads than Pim.
      answer = odile - pim
- - ask: Farah's building has 9 floors with 4 flats on each. Gil's building has 3 more floors, but only half as many flats per floor. Farah delivers 2 leaflets to every flat in both buildings. How many leaflets is that?
    python: |
      # Farah's building has 9 * 4 = 36 flats.
      farah_flats = 9 * 4
      # Gil's building has 9 + 3 = 12 floors.
      gil_floors = 9 + 3
      # With half as many flats on each floor, it has 12 * 4 / 2 = 24 flats.
      gil_flats = gil_floors * 4 / 2
      # The number of leaflets for both buildings is (36 + 24) * 2 = 120.
      answer = (farah_flats + gil_flats) * 2
- - ask: Jannik hat 18 Tore geschossen, das sind 6 weniger als Mehmet. Ole hat 2 mehr als halb so viele wie Mehmet geschossen. Die ganze Mannschaft kommt auf 70 Tore. Wie viele Tore schossen die übrigen Spieler?
    python: |
      # Jannik hat 6 weniger als Mehmet, also hat Mehmet 18 + 6 = 24 Tore.
      mehmet = 18 + 6
      # Ole hat 2 mehr als die Hälfte davon, also 24 / 2 + 2 = 14 Tore.
      ole = mehmet / 2 + 2
      # Die drei zusammen haben 18 + 24 + 14 = 56 Tore.
      zusammen = 18 + mehmet + ole
      # Gefragt sind die Tore der übrigen Spieler, und das sind 70 - 56 = 14.
      answer = 70 - zusammen
- - ask: Beatriz planted 40 leeks. She planted 25% more onions than leeks, and 30 fewer cabbages than leeks and onions combined. Slugs ate a third of the cabbages. How many plants survive?
    python: |
      # She planted 25% more onions than leeks, which is 40 + 40 * 25 / 100 = 50.
      onions = 40 + 40 * 25 / 100
      # The cabbages are 30 fewer than both together, so there are 40 + 50 - 30 = 60.
      cabbages = 40 + onions - 30
      # The slugs ate a third of the cabbages, leaving 60 - 60 / 3 = 40.
      cabbages_left = cabbages - cabbages / 3
      # The number of plants that survive is 40 + 50 + 40 = 130.
      answer = 40 + onions + cabbages_left
- - ask: Hugo and Lin together pay $84 for two theatre tickets. Each of them also buys a $6 programme, and they share one $9 box of chocolates equally. Hugo came with $70. How much does he have left?
    python: |
      # The 84 dollars covers both tickets, so Hugo's ticket is 84 / 2 = 42 dollars.
      ticket = 84 / 2
      # His half of the chocolates is 9 / 2 = 4.5 dollars.
      chocolates = 9 / 2
      # With his own programme he spends 42 + 6 + 4.5 = 52.5 dollars.
      spent = ticket + 6 + chocolates
      # The money Hugo has left is 70 - 52.5 = 17.5 dollars.
      answer = 70 - spent
- - ask: Noemi's first video got 350 views. Each of her next three got twice as many as the one before it. Her channel has 48 subscribers. How many more views did the fourth get than the first three together?
    python: |
      # The second video got twice the first, which is 2 * 350 = 700 views.
      second = 2 * 350
      # The third got twice the second, which is 2 * 700 = 1400.
      third = 2 * second
      # The fourth got twice the third, which is 2 * 1400 = 2800.
      fourth = 2 * third
      # The first three together got 350 + 700 + 1400 = 2450.
      first_three = 350 + second + third
      # The fourth beat the first three together by 2800 - 2450 = 350 views.
      answer = fourth - first_three
- - ask: In Ms Lindqvist's class there are 14 girls and 3 fewer boys than girls. For a display every girl makes 4 lanterns and every boy makes one more than a girl does. She wants 130 lanterns. How many must she make herself?
    python: |
      # There are 3 fewer boys than girls, so there are 14 - 3 = 11 boys.
      boys = 14 - 3
      # The girls make 14 * 4 = 56 lanterns.
      by_girls = 14 * 4
      # Each boy makes one more than a girl, so the boys make 11 * (4 + 1) = 55.
      by_boys = boys * (4 + 1)
      # The number she must make herself is 130 - 56 - 55 = 19.
      answer = 130 - by_girls - by_boys
- - ask: Arlo's tower is 96 cm tall, a third as tall as the ceiling is high. His sister's tower is 20 cm shorter than twice his. How many centimetres short of the ceiling is her tower?
    python: |
      # Arlo's tower is a third of the ceiling's height, so the ceiling is 96 * 3 = 288 cm high.
      ceiling = 96 * 3
      # His sister's tower is 20 cm less than twice his, which is 2 * 96 - 20 = 172 cm.
      sister = 2 * 96 - 20
      # The gap between her tower and the ceiling is 288 - 172 = 116 cm.
      answer = ceiling - sister
- - ask: Dana packed 132 parcels on her shift. Eli packed 12 more than three quarters of Dana's number, and Femi packed 20 fewer than Eli. How many did the three pack in all?
    python: |
      # Eli packed 12 more than three quarters of Dana's, which is 132 * 3 / 4 + 12 = 111.
      eli = 132 * 3 / 4 + 12
      # Femi packed 20 fewer than Eli, which is 111 - 20 = 91.
      femi = eli - 20
      # In all, the three packed 132 + 111 + 91 = 334 parcels.
      answer = 132 + eli + femi
  - ask: the target was 120 each. how far under were they as a team?
    python: |
      # The target for three people is 3 * 120 = 360 parcels.
      target = 3 * 120
      # As a team they fell short by 360 - 334 = 26 parcels.
      answer = target - answer
- - ask: Vera sold 15 raffle tickets. Walt sold four times as many, but 6 of his were returned. Xiu sold half as many as Walt finally did. How many more would Vera have to sell to catch up with Xiu?
    python: |
      # Walt sold four times Vera's number less the returns, which is 4 * 15 - 6 = 54.
      walt = 4 * 15 - 6
      # Xiu sold half of Walt's final number, which is 54 / 2 = 27.
      xiu = walt / 2
      # To catch up with Xiu, Vera would have to sell 27 - 15 = 12 more.
      answer = xiu - 15
