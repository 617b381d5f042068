conversations:
- - ask: Marit picked 180 quinces. She gave a third to her neighbour and made jelly from a quarter of the rest. How many quinces does she still have?
    python: |
      # The neighbour gets a third of all the quinces, which is 180 / 3 = 60.
      given = 180 / 3
      # After that gift Marit has 180 - 60 = 120 quinces.
      rest = 180 - given
      # The jelly takes a quarter of the rest, not of the whole, so it takes 120 / 4 = 30.
      jelly = rest / 4
      # The number of quinces she still has is 120 - 30 = 90.
      answer = rest - jelly
  - ask: what if the jelly took a quarter of all she picked?
    python: |
      # The neighbour still gets 180 / 3 = 60 quinces.
      given = 180 / 3
      # The jelly now takes a quarter of the whole, which is 180 / 4 = 45.
      jelly = 180 / 4
      # The number she would have left is 180 - 60 - 45 = 75.
      answer = 180 - given - jelly
- - ask: Devon takes home $2,400 a month. A third of his pay goes on rent and an eighth of his pay on food. He saves 20% of whatever remains. How much does he save each month?
    python: |
      # Rent is a third of his whole pay, which is 2400 / 3 = 800 dollars.
      rent = 2400 / 3
      # Food is also a share of his whole pay, so it is 2400 / 8 = 300 dollars.
      food = 2400 / 8
      # After rent and food he has 2400 - 800 - 300 = 1300 dollars.
      remaining = 2400 - rent - food
      # He saves 20% of that remainder, so his monthly saving is 1300 * 20 / 100 = 260 dollars.
      answer = remaining * 20 / 100
- - ask: Mrs Okafor's school has 420 pupils. Two sevenths of them walk, and 60% of the others take the bus. Everyone else is driven. How many more take the bus than are driven?
    python: |
      # Two sevenths of the school walk, which is 420 * 2 / 7 = 120 pupils.
      walkers = 420 * 2 / 7
      # The pupils who do not walk number 420 - 120 = 300.
      others = 420 - walkers
      # The bus takes 60% of those others, which is 300 * 60 / 100 = 180.
      bus = others * 60 / 100
      # Everyone else is driven, and that is 300 - 180 = 120 pupils.
      driven = others - bus
      # The question asks how many more take the bus than are driven, which is 180 - 120 = 60.
      answer = bus - driven
- - ask: tariq has a 360 page manual to get through. he read a quarter on monday, 50 pages on tuesday and half of what was left on wednesday. how many pages did he read on wednesday
    python: |
      # On Monday he read a quarter of the manual, which is 360 / 4 = 90 pages.
      monday = 360 / 4
      # After Monday and Tuesday there were 360 - 90 - 50 = 220 pages left.
      left = 360 - monday - 50
      # We want only Wednesday's pages, which are half of those, or 220 / 2 = 110.
      answer = left / 2
- - ask: Bettina hat 240 Blumenzwiebeln. Ein Viertel pflanzt sie in den Vorgarten, zwei Drittel vom Rest hinter das Haus. Die übrigen verteilt sie gleichmäßig auf 5 Kübel. Wie viele kommen in jeden Kübel?
    python: |
      # Ein Viertel kommt in den Vorgarten, also bleiben 240 - 240 / 4 = 180 Zwiebeln.
      rest = 240 - 240 / 4
      # Hinter das Haus kommen zwei Drittel von diesem Rest, also 180 * 2 / 3 = 120.
      hinten = rest * 2 / 3
      # Für die Kübel bleiben dann 180 - 120 = 60 Zwiebeln.
      uebrig = rest - hinten
      # Gefragt ist die Zahl pro Kübel, und das sind 60 / 5 = 12.
      answer = uebrig / 5
- - ask: Gus smoked 96 trout for the market. He sold half in the morning at $9 each and three quarters of the remainder after lunch at $7 each. The last ones he took home. What were his takings?
    python: |
      # In the morning he sold half of the trout, which is 96 / 2 = 48.
      morning = 96 / 2
      # After lunch he sold three quarters of the remainder, which is (96 - 48) * 3 / 4 = 36.
      afternoon = (96 - morning) * 3 / 4
      # The fish he took home earned nothing, so his takings are 48 * 9 + 36 * 7 = 684 dollars.
      answer = morning * 9 + afternoon * 7
- - ask: Leonie runs a shelter with 150 animals. 40% are dogs, and a third of the dogs are puppies. Each adult dog gets 2 walks a day, while the puppies stay in the yard. How many walks is that in a week?
    python: |
      # The dogs are 40% of the animals, so there are 150 * 40 / 100 = 60 dogs.
      dogs = 150 * 40 / 100
      # A third of the dogs are puppies, which leaves 60 - 60 / 3 = 40 adult dogs.
      adults = dogs - dogs / 3
      # Only the adults are walked, so each day there are 40 * 2 = 80 walks.
      daily = adults * 2
      # A week has 7 days, so the number of walks in a week is 80 * 7 = 560.
      answer = daily * 7
- - ask: Aunt Rosalind left £36,000. Her son gets half, and a hospice gets a sixth of the estate. Her four nieces share what's left equally. How much does each niece get?
    python: |
      # The son gets half of the estate, which is 36000 / 2 = 18000 pounds.
      son = 36000 / 2
      # The hospice gets a sixth of the whole estate, which is 36000 / 6 = 6000 pounds.
      hospice = 36000 / 6
      # That leaves 36000 - 18000 - 6000 = 12000 pounds for the nieces.
      left = 36000 - son - hospice
      # Four nieces share it, so each niece gets 12000 / 4 = 3000 pounds.
      answer = left / 4
- - ask: Priyanka had 250 emails waiting after her 12 day holiday. She deleted 30% unread, forwarded a fifth of the remaining ones, and has to answer all the others. At 3 minutes an answer, how many hours will it take?
    python: |
      # She deleted 30% of the emails, which leaves 250 - 250 * 30 / 100 = 175.
      remaining = 250 - 250 * 30 / 100
      # She forwarded a fifth of those, so she must answer 175 - 175 / 5 = 140.
      to_answer = remaining - remaining / 5
      # Each answer takes 3 minutes, which makes 140 * 3 = 420 minutes.
      minutes = to_answer * 3
      # The question asks for hours, so the time is 420 / 60 = 7 hours.
      answer = minutes / 60
- - ask: Olu cuts a 64 m rope in half. He puts one half away, and cuts the other into quarters. He uses three of those short pieces for a swing. How many metres of rope has he not used?
    python: |
      # Each half of the rope is 64 / 2 = 32 metres long.
      half = 64 / 2
      # One half is cut in four, so each short piece is 32 / 4 = 8 metres.
      piece = half / 4
      # The swing takes three short pieces, or 3 * 8 = 24 metres.
      used = 3 * piece
      # The unused rope includes the half he put away, so it is 64 - 24 = 40 metres.
      answer = 64 - used
- - ask: Ramiro cosechó 600 kilos de aceitunas. Vendió dos quintas partes a la cooperativa y regaló el 10 % de lo que quedaba. Con el resto hizo aceite, a un litro por cada 6 kilos. ¿Cuántos litros obtuvo?
    python: |
      # Después de vender dos quintas partes le quedan 600 - 600 * 2 / 5 = 360 kilos.
      quedan = 600 - 600 * 2 / 5
      # Regala el 10 % de lo que queda, no del total, es decir, 360 * 10 / 100 = 36 kilos.
      regalo = quedan * 10 / 100
      # Para el aceite le quedan 360 - 36 = 324 kilos.
      resto = quedan - regalo
      # Se piden los litros de aceite, que son 324 / 6 = 54.
      answer = resto / 6
- - ask: Coach Whitlock had 80 swimmers at the trials. A quarter were cut in the first round, and a third of those still in were cut in the second. Then 6 withdrew. How many swimmers were cut altogether?
    python: |
      # The first round cut a quarter of the swimmers, which is 80 / 4 = 20.
      first_cut = 80 / 4
      # That left 80 - 20 = 60 swimmers still in.
      still_in = 80 - first_cut
      # The second round cut a third of those, which is 60 / 3 = 20.
      second_cut = still_in / 3
      # Those who withdrew were not cut, so the number cut altogether is 20 + 20 = 40.
      answer = first_cut + second_cut
- - ask: Nadia baked 5 trays of 18 baklava. Her family ate 10 pieces. She took three fifths of what was left to work, where all but 7 got eaten. How many pieces were eaten in total?
    python: |
      # She baked 5 * 18 = 90 pieces.
      baked = 5 * 18
      # She took three fifths of what the family left, which is (90 - 10) * 3 / 5 = 48 pieces.
      to_work = (baked - 10) * 3 / 5
      # All but 7 of those were eaten, so her colleagues ate 48 - 7 = 41.
      eaten_at_work = to_work - 7
      # The total eaten at home and at work is 10 + 41 = 51.
      answer = 10 + eaten_at_work
- - ask: Farmer Idris has 120 hectares. Wheat covers 45% of the farm and barley covers a third of the land that isn't wheat. The remainder is pasture, with 5 sheep per hectare. How many sheep does he keep?
    python: |
      # Wheat covers 120 * 45 / 100 = 54 hectares.
      wheat = 120 * 45 / 100
      # The land that is not wheat is 120 - 54 = 66 hectares.
      not_wheat = 120 - wheat
      # Barley takes a third of that, so the pasture is 66 - 66 / 3 = 44 hectares.
      pasture = not_wheat - not_wheat / 3
      # With 5 on each hectare, the number of sheep he keeps is 44 * 5 = 220.
      answer = pasture * 5
- - ask: Help with my daughter's homework please. A jug holds 1,200 ml of lemonade. Bea drinks a sixth, Carl drinks a quarter of what Bea left, and Dot drinks 150 ml more than Carl. How much is still in the jug?
    python: |
      # Bea drinks a sixth, so she leaves 1200 - 1200 / 6 = 1000 ml.
      after_bea = 1200 - 1200 / 6
      # Carl drinks a quarter of what she left, which is 1000 / 4 = 250 ml.
      carl = after_bea / 4
      # Dot drinks 150 ml more than Carl, which is 250 + 150 = 400 ml.
      dot = carl + 150
      # The lemonade still in the jug is 1000 - 250 - 400 = 350 ml.
      answer = after_bea - carl - dot
- - ask: Simone invited 140 people to her wedding and 15% can't come. Of those who can, one in seven wants the vegetarian meal at 32, and the others have fish at 41. What will the guests' meals cost?
    python: |
      # Since 15% cannot come, there will be 140 - 140 * 15 / 100 = 119 guests.
      guests = 140 - 140 * 15 / 100
      # One in seven of these guests is vegetarian, which is 119 / 7 = 17.
      vegetarian = guests / 7
      # The other 119 - 17 = 102 guests have fish.
      fish = guests - vegetarian
      # The cost of all the meals is 17 * 32 + 102 * 41 = 4726.
      answer = vegetarian * 32 + fish * 41
  - ask: Her parents pay half of that and she has 1,500 saved. How much is she short?
    python: |
      # The parents pay half of the bill, so Simone's part is 4726 / 2 = 2363.
      her_part = answer / 2
      # After using her savings she is short by 2363 - 1500 = 863.
      answer = her_part - 1500
- - ask: Hamish inspects 900 valves. 8% fail the pressure test, but three quarters of the failures can be repaired. The unrepairable ones are scrapped. How many valves can be shipped?
    python: |
      # The valves that fail the test number 900 * 8 / 100 = 72.
      failed = 900 * 8 / 100
      # Three quarters of the failures are repaired, which is 72 * 3 / 4 = 54.
      repaired = failed * 3 / 4
      # The other 72 - 54 = 18 failures are scrapped.
      scrapped = failed - repaired
      # All but the scrapped ones are good, so the number shipped is 900 - 18 = 882.
      answer = 900 - scrapped
- - ask: 小雯有480元压岁钱。她用四分之一买了书，又用剩下的三分之一买了球拍。她现在还剩多少元？
    python: |
      # 买书用了全部钱的四分之一，也就是 480 / 4 = 120 元。
      books = 480 / 4
      # 买完书后还剩 480 - 120 = 360 元。
      rest = 480 - books
      # 球拍用的是剩下的钱的三分之一，也就是 360 / 3 = 120 元。
      racket = rest / 3
      # 题目问现在还剩多少，答案是 360 - 120 = 240 元。
      answer = rest - racket
- - ask: Yara's jigsaw has 1,500 pieces. She placed the 160 edge pieces, then her dad placed a quarter of the loose ones. Her brother, who is 7, placed another 105. How many are still loose?
    python: |
      # After the edges there are 1500 - 160 = 1340 loose pieces.
      loose = 1500 - 160
      # Her dad placed a quarter of those, which is 1340 / 4 = 335.
      dad = loose / 4
      # Her brother placed 105, so the number still loose is 1340 - 335 - 105 = 900.
      answer = loose - dad - 105
- - ask: Conrad has 200 songs on a playlist. Half are jazz, and 30% of the jazz songs are live recordings. Of the songs that aren't jazz, a tenth are live. What percent of the playlist is live?
    python: |
      # Half of the songs are jazz, which is 200 / 2 = 100.
      jazz = 200 / 2
      # The live jazz songs number 100 * 30 / 100 = 30.
      live_jazz = jazz * 30 / 100
      # A tenth of the other songs are live, which is (200 - 100) / 10 = 10.
      live_other = (200 - jazz) / 10
      # As a share of the whole playlist, the live songs are (30 + 10) * 100 / 200 = 20 percent.
      answer = (live_jazz + live_other) * 100 / 200
