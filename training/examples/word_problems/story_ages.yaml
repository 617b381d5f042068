conversations:
- - ask: Three years ago Matilda was 11. Her uncle is now three times as old as she is. How old will he be in 8 years?
    python: |
      # Matilda was 11 three years ago, so now she is 11 + 3 = 14.
      matilda = 11 + 3
      # Her uncle is now three times her age, which is 3 * 14 = 42.
      uncle = 3 * matilda
      # We want his age in 8 years, which is 42 + 8 = 50.
      answer = uncle + 8
- - ask: In 6 years Bashir will be 40. Four years ago he was five times as old as his daughter was then. How old is his daughter now?
    python: |
      # Bashir will be 40 in 6 years, so now he is 40 - 6 = 34.
      bashir = 40 - 6
      # Four years ago he was 34 - 4 = 30.
      bashir_then = bashir - 4
      # His daughter was then a fifth of his age, which is 30 / 5 = 6.
      daughter_then = bashir_then / 5
      # Four years have passed since, so her age now is 6 + 4 = 10.
      answer = daughter_then + 4
  - ask: how old will she be when he turns 60?
    python: |
      # Bashir is now 40 - 6 = 34.
      bashir = 40 - 6
      # He turns 60 in 60 - 34 = 26 years.
      years = 60 - bashir
      # His daughter's age by then will be 10 + 26 = 36.
      answer = answer + years
- - ask: Cleo is 9 and her brother Dashiell is 4 years older. Their mother is twice as old as both of them together. How old was the mother when Dashiell was born?
    python: |
      # Dashiell is 4 years older than Cleo, so he is 9 + 4 = 13.
      dashiell = 9 + 4
      # Their mother is twice their combined age, which is 2 * (9 + 13) = 44.
      mother = 2 * (9 + dashiell)
      # Her age when Dashiell was born was 44 - 13 = 31.
      answer = mother - dashiell
- - ask: When Ewan was 8, his cousin Pia was half his age. Ewan will be 35 next year. How old is Pia now?
    python: |
      # When Ewan was 8, Pia was 8 / 2 = 4.
      pia_then = 8 / 2
      # The gap between them never changes, and it is 8 - 4 = 4 years.
      gap = 8 - pia_then
      # Ewan is now 35 - 1 = 34.
      ewan = 35 - 1
      # So Pia's age now is 34 - 4 = 30.
      answer = ewan - gap
- - ask: Oma Hedwig ist 76 und damit viermal so alt wie ihre Enkelin Nele. Neles Bruder ist 5 Jahre jünger als Nele. Wie alt ist die Oma, wenn der Bruder 18 wird?
    python: |
      # Die Oma ist viermal so alt wie Nele, also ist Nele 76 / 4 = 19.
      nele = 76 / 4
      # Der Bruder ist 5 Jahre jünger, also 19 - 5 = 14.
      bruder = nele - 5
      # Bis zu seinem 18. Geburtstag vergehen 18 - 14 = 4 Jahre.
      jahre = 18 - bruder
      # Gefragt ist das Alter der Oma zu dieser Zeit, also 76 + 4 = 80.
      answer = 76 + jahre
- - ask: Gideon is 41 and his son is 9. Some day Gideon will be exactly three times as old as the boy. In how many years?
    python: |
      # Gideon is always 41 - 9 = 32 years older than his son.
      gap = 41 - 9
      # When the son is x, Gideon is 3x, so the gap is 2x and x = 32 / 2 = 16.
      son_then = gap / 2
      # The number of years until then is 16 - 9 = 7.
      answer = son_then - 9
- - ask: The ages of Hattie and her three brothers add up to 46. Their dog is 6. What did the children's ages add up to 3 years ago, when all were already born?
    python: |
      # Hattie and her three brothers are 1 + 3 = 4 children.
      children = 1 + 3
      # Each of them was 3 years younger, which takes 4 * 3 = 12 years off the sum.
      years_off = children * 3
      # The sum of their ages 3 years ago was 46 - 12 = 34.
      answer = 46 - years_off
- - ask: Ismail is 7 years older than Joy. In 5 years their ages will total 61. How old is Ismail today?
    python: |
      # Both will be 5 years older, so today their ages total 61 - 2 * 5 = 51.
      total_now = 61 - 2 * 5
      # If Joy is x, then x + (x + 7) = 51, so x = (51 - 7) / 2 = 22.
      joy = (total_now - 7) / 2
      # Ismail is 7 years older, so his age today is 22 + 7 = 29.
      answer = joy + 7
- - ask: Kasia was born in 1988 and had her son at 27. Her daughter came 3 years after him. In what year will the daughter turn 21?
    python: |
      # Her son was born in 1988 + 27 = 2015.
      son_born = 1988 + 27
      # Her daughter was born 3 years later, in 2015 + 3 = 2018.
      daughter_born = son_born + 3
      # The year in which the daughter turns 21 is 2018 + 21 = 2039.
      answer = daughter_born + 21
- - ask: lorenzo's tortoise is 4 years younger than three times his age. lorenzo turned 10 two years ago. what will their ages add up to in 5 years?
    python: |
      # Lorenzo turned 10 two years ago, so he is now 10 + 2 = 12.
      lorenzo = 10 + 2
      # The tortoise is 4 less than three times that, which is 3 * 12 - 4 = 32.
      tortoise = 3 * lorenzo - 4
      # Each will be 5 years older, so their ages will add up to 12 + 32 + 2 * 5 = 54.
      answer = lorenzo + tortoise + 2 * 5
- - ask: Mrs Naidoo started teaching at 24 and has taught for 18 years. In between she also took 3 years off. She plans to retire at 63 with no more breaks. How many years will she have taught by then?
    python: |
      # Counting both the teaching and the years off, she is now 24 + 18 + 3 = 45.
      age = 24 + 18 + 3
      # She has 63 - 45 = 18 years to go until she retires.
      to_go = 63 - age
      # The years she will have taught in all are 18 + 18 = 36.
      answer = 18 + to_go
- - ask: Dentro de 4 años, Paloma tendrá el doble de la edad que tiene hoy su primo Iker. Iker tenía 7 años hace 6. ¿Cuántos años le lleva Paloma a Iker?
    python: |
      # Iker tenía 7 años hace 6, así que hoy tiene 7 + 6 = 13.
      iker = 7 + 6
      # Dentro de 4 años Paloma tendrá el doble de eso, es decir, 2 * 13 = 26.
      paloma_futura = 2 * iker
      # Por tanto, hoy Paloma tiene 26 - 4 = 22 años.
      paloma = paloma_futura - 4
      # Se pide la diferencia de edad, que es de 22 - 13 = 9 años.
      answer = paloma - iker
- - ask: Orla is 15. In 5 years she will be half as old as her stepfather will be then. Her grandad is 26 years older than her stepfather. How old is her grandad now?
    python: |
      # In 5 years Orla will be 15 + 5 = 20.
      orla_later = 15 + 5
      # Her stepfather will then be twice that, which is 2 * 20 = 40.
      stepfather_later = 2 * orla_later
      # So today her stepfather is 40 - 5 = 35.
      stepfather = stepfather_later - 5
      # Her grandad's age now is 35 + 26 = 61.
      answer = stepfather + 26
- - ask: Quentin has twins aged 6 and a daughter of 11. Each child gets as many candles as their age. How many candles does he need for all their next birthdays, if he can reuse 9 from last time?
    python: |
      # On their next birthday the twins turn 7, so they need 2 * (6 + 1) = 14 candles.
      twins = 2 * (6 + 1)
      # His daughter will need 11 + 1 = 12 candles.
      daughter = 11 + 1
      # With 9 reused, the number of new candles he needs is 14 + 12 - 9 = 17.
      answer = twins + daughter - 9
- - ask: Rosa is four times as old as her nephew Tam. In 10 years she'll only be twice as old as him. How old will Rosa be next year?
    python: |
      # If Tam is x, then 4x + 10 = 2 * (x + 10), so 2x = 10 and x = (2 * 10 - 10) / (4 - 2) = 5.
      tam = (2 * 10 - 10) / (4 - 2)
      # Rosa is now four times his age, which is 4 * 5 = 20.
      rosa = 4 * tam
      # Her age next year will be 20 + 1 = 21.
      answer = rosa + 1
- - ask: Sven's boat was 12 years old when he bought it, 9 years ago. He is 6 years more than twice as old as the boat. How old was Sven when it was built?
    python: |
      # The boat is now 12 + 9 = 21 years old.
      boat = 12 + 9
      # Sven is 6 more than twice that, so he is 2 * 21 + 6 = 48.
      sven = 2 * boat + 6
      # His age when the boat was built was 48 - 21 = 27.
      answer = sven - boat
- - ask: Uma, Vik and Wanda were each born 3 years apart, Uma first and Wanda last. Their ages add up to 57. How old will Wanda be when Uma is 30?
    python: |
      # Vik is the middle child, so his age is the average, 57 / 3 = 19.
      vik = 57 / 3
      # Uma is 3 years older, which is 19 + 3 = 22.
      uma = vik + 3
      # Wanda is 3 years younger than Vik, which is 19 - 3 = 16.
      wanda = vik - 3
      # Uma turns 30 in 30 - 22 = 8 years.
      years = 30 - uma
      # Wanda's age by then will be 16 + 8 = 24.
      answer = wanda + years
- - ask: Yusra is 38. Her children are 10, 7 and 5. In how many years will the children's ages together equal hers?
    python: |
      # Today the children's ages add up to 10 + 7 + 5 = 22.
      children = 10 + 7 + 5
      # That is 38 - 22 = 16 years less than Yusra's age.
      gap = 38 - children
      # Each year the children gain 3 years and she gains one, so the gap shrinks by 3 - 1 = 2.
      closing = 3 - 1
      # The number of years until they are equal is 16 / 2 = 8.
      answer = gap / closing
  - ask: And how old is the youngest then?
    python: |
      # The youngest is 5 today, so after those years the youngest is 5 + 8 = 13.
      answer = 5 + answer
- - ask: My baby Zeke is 14 months old. His cousin Ada is 3 and a half years. How many months old will Ada be on Zeke's second birthday?
    python: |
      # Ada is now 3.5 * 12 = 42 months old.
      ada = 3.5 * 12
      # Zeke's second birthday is 2 * 12 - 14 = 10 months away.
      months_to_go = 2 * 12 - 14
      # Ada's age on that day will be 42 + 10 = 52 months.
      answer = ada + months_to_go
- - ask: Two years ago Bruno was a third of his father's age. His father is 47 now. Bruno's sister is 2 years older than he is. How old will she be in 10 years?
    python: |
      # Two years ago the father was 47 - 2 = 45.
      father_then = 47 - 2
      # Bruno was then a third of that, which is 45 / 3 = 15.
      bruno_then = father_then / 3
      # So Bruno is now 15 + 2 = 17.
      bruno = bruno_then + 2
      # His sister is now 17 + 2 = 19.
      sister = bruno + 2
      # Her age in 10 years will be 19 + 10 = 29.
      answer = sister + 10
