conversations:
- - ask: Astrid sees a coat marked $240. It's 25% off, and her loyalty card takes another 10% off the sale price. How much does she save in all?
    python: |
      # The sale takes off 25%, so the price falls to 240 - 240 * 25 / 100 = 180 dollars.
      sale_price = 240 - 240 * 25 / 100
      # The card takes 10% off that lower price, leaving 180 - 180 * 10 / 100 = 162 dollars.
      paid = sale_price - sale_price * 10 / 100
      # The question asks what she saves, which is 240 - 162 = 78 dollars.
      answer = 240 - paid
  - ask: what single discount is that, in percent?
    python: |
      # She saves 78 dollars out of 240, so the single discount is 78 * 100 / 240 = 32.5 percent.
      answer = answer * 100 / 240
- - ask: Benedikt's rent was 800. It went up 5% last year and another 10% this year. How much more does he pay over 12 months now than at the old rent?
    python: |
      # After the first rise the rent was 800 + 800 * 5 / 100 = 840.
      last_year = 800 + 800 * 5 / 100
      # The second rise is on that new rent, giving 840 + 840 * 10 / 100 = 924.
      this_year = last_year + last_year * 10 / 100
      # Each month he pays 924 - 800 = 124 more than at first.
      monthly_extra = this_year - 800
      # Over 12 months the extra he pays is 124 * 12 = 1488.
      answer = monthly_extra * 12
- - ask: Cora put $5,000 in a fund. It gained 20% in the first year and lost 20% in the second. How much less than her original money does she have?
    python: |
      # After the gain she had 5000 + 5000 * 20 / 100 = 6000 dollars.
      after_gain = 5000 + 5000 * 20 / 100
      # The loss is 20% of that larger sum, leaving 6000 - 6000 * 20 / 100 = 4800 dollars.
      after_loss = after_gain - after_gain * 20 / 100
      # Compared with her original money she is down by 5000 - 4800 = 200 dollars.
      answer = 5000 - after_loss
- - ask: Dmitri paid 378 for a tablet. That includes 5% sales tax, and the tablet had been reduced by 20% before tax. How much was the reduction?
    python: |
      # The payment is 105% of the sale price, so the sale price was 378 * 100 / 105 = 360.
      sale_price = 378 * 100 / 105
      # The sale price is 80% of the original, so the original was 360 * 100 / 80 = 450.
      original = sale_price * 100 / 80
      # The reduction itself was 450 - 360 = 90.
      answer = original - sale_price
- - ask: Elke kauft einen Sessel für 300 € ein und schlägt 60 % auf. Im Schlussverkauf gibt sie 25 % Rabatt auf den Ladenpreis. Wie viel Gewinn bleibt ihr?
    python: |
      # Mit dem Aufschlag kostet der Sessel 300 + 300 * 60 / 100 = 480 Euro.
      ladenpreis = 300 + 300 * 60 / 100
      # Der Rabatt gilt für den Ladenpreis, also bleiben 480 - 480 * 25 / 100 = 360 Euro.
      verkaufspreis = ladenpreis - ladenpreis * 25 / 100
      # Gefragt ist der Gewinn, und der beträgt 360 - 300 = 60 Euro.
      answer = verkaufspreis - 300
- - ask: Fiona sent her newsletter to 8,000 people. 35% opened it, 15% of those clicked the link, and a fifth of the clickers signed up for her course. How many clicked but didn't sign up?
    python: |
      # The people who opened it number 8000 * 35 / 100 = 2800.
      opened = 8000 * 35 / 100
      # Of those, 2800 * 15 / 100 = 420 clicked.
      clicked = opened * 15 / 100
      # A fifth of the clickers signed up, which is 420 / 5 = 84.
      signed_up = clicked / 5
      # The number who clicked but did not sign up is 420 - 84 = 336.
      answer = clicked - signed_up
- - ask: Gareth and Huw have two mains at £18 each and share a £14 platter. They add a 12% tip and split everything evenly. What does Huw pay?
    python: |
      # The food comes to 2 * 18 + 14 = 50 pounds.
      food = 2 * 18 + 14
      # With the tip the bill is 50 + 50 * 12 / 100 = 56 pounds.
      bill = food + food * 12 / 100
      # Huw pays half of it, which is 56 / 2 = 28 pounds.
      answer = bill / 2
- - ask: Indira's village had 2,500 residents. The number grew by 8% one year, and the next year 135 people moved away. By what percent is it now above the starting figure?
    python: |
      # After growing 8% the village had 2500 + 2500 * 8 / 100 = 2700 residents.
      grown = 2500 + 2500 * 8 / 100
      # After the departures it has 2700 - 135 = 2565.
      now = grown - 135
      # That is 2565 - 2500 = 65 more than at the start.
      rise = now - 2500
      # As a share of the starting figure, the rise is 65 * 100 / 2500 = 2.6 percent.
      answer = round(rise * 100 / 2500, 2)
- - ask: Joaquim earns 3,600 a month before deductions. 5% goes to his pension first, and then he pays 20% tax on whatever is above 1,000. What does he take home?
    python: |
      # After the pension he has 3600 - 3600 * 5 / 100 = 3420.
      after_pension = 3600 - 3600 * 5 / 100
      # Only the part above 1000 is taxed, which is 3420 - 1000 = 2420.
      taxable = after_pension - 1000
      # The tax on it is 2420 * 20 / 100 = 484.
      tax = taxable * 20 / 100
      # His take-home pay is 3420 - 484 = 2936.
      answer = after_pension - tax
- - ask: Katja has 150 followers. Liam has 40% more than Katja, and Mona has 30% fewer than Liam. How many fewer followers does Mona have than Katja?
    python: |
      # Liam has 40% more than Katja, which is 150 + 150 * 40 / 100 = 210.
      liam = 150 + 150 * 40 / 100
      # Mona has 30% fewer than Liam, which is 210 - 210 * 30 / 100 = 147.
      mona = liam - liam * 30 / 100
      # Mona has 150 - 147 = 3 fewer followers than Katja.
      answer = 150 - mona
- - ask: Nikhil lends his brother $2,000 for three years at 10% a year, compounded yearly. Nothing is repaid until the end. How much of the final payment is interest?
    python: |
      # After one year the debt is 2000 + 2000 * 10 / 100 = 2200 dollars.
      year_one = 2000 + 2000 * 10 / 100
      # After two years it is 2200 + 2200 * 10 / 100 = 2420 dollars.
      year_two = year_one + year_one * 10 / 100
      # After three years it is 2420 + 2420 * 10 / 100 = 2662 dollars.
      year_three = year_two + year_two * 10 / 100
      # The interest alone is 2662 - 2000 = 662 dollars.
      answer = year_three - 2000
  - ask: how much less would it be with simple interest?
    python: |
      # Simple interest is the same each year, so it totals 2000 * 10 / 100 * 3 = 600 dollars.
      simple = 2000 * 10 / 100 * 3
      # That is less than the compound interest by 662 - 600 = 62 dollars.
      answer = answer - simple
- - ask: Olga roasts 50 kg of green coffee, which loses 16% of its weight. She then discards 5% of the roasted beans. The rest goes into 300 g bags. How many bags does she fill?
    python: |
      # Roasting leaves 50000 - 50000 * 16 / 100 = 42000 grams.
      roasted = 50000 - 50000 * 16 / 100
      # She discards 5% of the roasted beans, leaving 42000 - 42000 * 5 / 100 = 39900 grams.
      good = roasted - roasted * 5 / 100
      # The number of bags she fills is 39900 / 300 = 133.
      answer = good / 300
- - ask: Le salaire de Quitterie a augmenté de 10 % et atteint maintenant 2 200 € par mois. Elle épargne toujours 15 % de son salaire. Combien épargne-t-elle de plus par an qu'avant ?
    python: |
      # Le nouveau salaire vaut 110 % de l'ancien, qui était donc de 2200 * 100 / 110 = 2000 euros.
      ancien = 2200 * 100 / 110
      # Chaque mois, elle épargne en plus (2200 - 2000) * 15 / 100 = 30 euros.
      par_mois = (2200 - ancien) * 15 / 100
      # On demande l'épargne supplémentaire par an, soit 30 * 12 = 360 euros.
      answer = par_mois * 12
- - ask: Reggie's team has won 60% of its 25 games so far. There are 15 games left. How many of those must they win to finish on 70%?
    python: |
      # So far they have won 25 * 60 / 100 = 15 games.
      won = 25 * 60 / 100
      # The whole season has 25 + 15 = 40 games.
      games = 25 + 15
      # To finish on 70% they need 40 * 70 / 100 = 28 wins.
      needed = games * 70 / 100
      # The number of remaining games they must win is 28 - 15 = 13.
      answer = needed - won
- - ask: Suki is buying trainers for $90 and a jacket for $120. The trainers are 30% off but the jacket isn't reduced. Tax of 8% goes on everything. What's her total?
    python: |
      # Only the trainers are reduced, to 90 - 90 * 30 / 100 = 63 dollars.
      trainers = 90 - 90 * 30 / 100
      # With the jacket the goods cost 63 + 120 = 183 dollars.
      goods = trainers + 120
      # Her total with tax is 183 * 108 / 100 = 197.64 dollars.
      answer = round(goods * 108 / 100, 2)
- - ask: Thabo bought a caravan for 12,000 and spent 1,500 doing it up. He sold it for 30% more than the purchase price, and the dealer kept 5% of the sale. What did Thabo gain?
    python: |
      # He sold it for 30% above the purchase price, which is 12000 + 12000 * 30 / 100 = 15600.
      sale = 12000 + 12000 * 30 / 100
      # After the dealer's share he received 15600 - 15600 * 5 / 100 = 14820.
      received = sale - sale * 5 / 100
      # He had spent 12000 + 1500 = 13500 on the caravan.
      spent = 12000 + 1500
      # His gain is 14820 - 13500 = 1320.
      answer = received - spent
- - ask: ursel's cafe sold 400 coffees a week at 3.00. she raised the price 20% and now sells 10% fewer. how much more does she take per week
    python: |
      # She used to take 400 * 3 = 1200 a week.
      before = 400 * 3
      # The new price is 3 * 120 / 100 = 3.6.
      price = 3 * 120 / 100
      # She now sells 400 - 400 * 10 / 100 = 360 coffees.
      coffees = 400 - 400 * 10 / 100
      # The extra she takes per week is 360 * 3.6 - 1200 = 96.
      answer = round(coffees * price - before, 2)
- - ask: Vaughn asked everyone in his office how they get to work. 45% drive, 30% take the train and the other 20 people cycle. How many more drive than take the train?
    python: |
      # The cyclists are the remaining 100 - 45 - 30 = 25 percent.
      cycle_percent = 100 - 45 - 30
      # Those are 20 people, so the office has 20 * 100 / 25 = 80 people.
      people = 20 * 100 / cycle_percent
      # The drivers number 80 * 45 / 100 = 36.
      drivers = people * 45 / 100
      # The train takes 80 * 30 / 100 = 24.
      train = people * 30 / 100
      # So 36 - 24 = 12 more people drive than take the train.
      answer = drivers - train
- - ask: Wiktor kupił rower za 2000 zł. Po roku rower stracił 25% wartości, a po drugim roku jeszcze 20% tego, co był wtedy wart. Ile złotych wartości stracił łącznie?
    python: |
      # Po pierwszym roku rower jest wart 2000 - 2000 * 25 / 100 = 1500 zł.
      po_roku = 2000 - 2000 * 25 / 100
      # Drugi spadek liczymy od nowej wartości, więc zostaje 1500 - 1500 * 20 / 100 = 1200 zł.
      po_dwoch = po_roku - po_roku * 20 / 100
      # Pytanie dotyczy łącznej straty, która wynosi 2000 - 1200 = 800 zł.
      answer = 2000 - po_dwoch
- - ask: Ximena's dental work costs $1,400. She pays the first $200 herself, and her insurer covers 80% of the rest. Her employer then refunds half of all she paid. What does it cost her in the end?
    python: |
      # After her first 200 dollars, the rest of the bill is 1400 - 200 = 1200.
      rest = 1400 - 200
      # The insurer covers 1200 * 80 / 100 = 960 dollars.
      covered = rest * 80 / 100
      # So she pays 1400 - 960 = 440 dollars herself.
      paid = 1400 - covered
      # After the refund of half, her final cost is 440 / 2 = 220 dollars.
      answer = paid / 2
