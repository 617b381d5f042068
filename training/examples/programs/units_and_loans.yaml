conversations:
- - ask: 37.5 miles in km
    python: |
      km_per_mile = 1.609344
      answer = round(37.5 * km_per_mile, 2)
- - ask: The recipe says 425 °F. What's that in Celsius?
    python: answer = round((425 - 32) * 5 / 9, 1)
  - ask: and 160 C the other way
    python: answer = round(160 * 9 / 5 + 32, 1)
- - ask: I'm 5 ft 9, how many centimetres is that?
    python: |
      cm_per_inch = 2.54
      inches = 5 * 12 + 9
      answer = round(inches * cm_per_inch, 1)
- - ask: ¿Cuántos kilos son 168 libras?
    python: |
      kg_per_pound = 0.45359237
      answer = round(168 * kg_per_pound, 2)
- - ask: Convert 34 US mpg to litres per 100 km.
    python: |
      km_per_mile = 1.609344
      litres_per_gallon = 3.785411784
      km_per_litre = 34 * km_per_mile / litres_per_gallon
      answer = round(100 / km_per_litre, 2)
- - ask: flat is 860 sq ft, square metres?
    python: |
      metres_per_foot = 0.3048
      answer = round(860 * metres_per_foot ** 2, 1)
- - ask: How many minutes does a 14 GB download take at 80 Mbit/s?
    python: |
      megabits = 14 * 1000 * 8
      seconds = megabits / 80
      answer = round(seconds / 60, 1)
- - ask: What's the monthly payment on a 285,000 mortgage at 4.6% over 25 years?
    python: |
      # Loan payment: P * r / (1 - (1 + r) ** -n)
      principal = 285000
      rate = 0.046 / 12
      months = 25 * 12
      payment = principal * rate / (1 - (1 + rate) ** -months)
      answer = round(payment, 2)
  - ask: how much interest is that altogether
    python: |
      # Total interest: payment * n - P
      principal = 285000
      rate = 0.046 / 12
      months = 25 * 12
      payment = principal * rate / (1 - (1 + rate) ** -months)
      answer = round(payment * months - principal, 2)
  - ask: And the payment over 20 years?
    python: |
      # Loan payment: P * r / (1 - (1 + r) ** -n)
      principal = 285000
      rate = 0.046 / 12
      months = 20 * 12
      payment = principal * rate / (1 - (1 + rate) ** -months)
      answer = round(payment, 2)
- - ask: £7,500 at 3.8% a year, compounded quarterly, for 9 years. What do I end up with?
    python: |
      # Compound interest: P * (1 + r) ** n
      principal = 7500
      rate = 0.038 / 4
      quarters = 9 * 4
      answer = round(principal * (1 + rate) ** quarters, 2)
- - ask: Ich spare 15 Jahre lang jeden Monat 220 € zu 5 % im Jahr. Wie viel habe ich am Ende?
    python: |
      # Future value of a savings plan: D * ((1 + r) ** n - 1) / r
      deposit = 220
      rate = 0.05 / 12
      months = 15 * 12
      answer = round(deposit * ((1 + rate) ** months - 1) / rate, 2)
- - ask: we want 40k for a deposit in 6 years. savings pay 3%. how much to put away each month
    python: |
      # Deposit for a savings goal: F * r / ((1 + r) ** n - 1)
      goal = 40000
      rate = 0.03 / 12
      months = 6 * 12
      answer = round(goal * rate / ((1 + rate) ** months - 1), 2)
- - ask: I owe $4,300 on a card at 21% APR and pay $180 a month. How many months until it's gone?
    python: |
      # Number of payments: -log(1 - P * r / payment) / log(1 + r)
      import math

      principal = 4300
      rate = 0.21 / 12
      payment = 180
      months = -math.log(1 - principal * rate / payment) / math.log(1 + rate)
      answer = math.ceil(months)
- - ask: My fund went from 12,400 to 19,150 in 7 years. What yearly return is that, in percent?
    python: |
      # Compound annual growth rate: (end / start) ** (1 / years) - 1
      growth = (19150 / 12400) ** (1 / 7) - 1
      answer = round(100 * growth, 2)
- - ask: Calcule la mensualité d'un prêt auto de 16 500 € sur 48 mois à 5,9 %.
    python: |
      # Loan payment: P * r / (1 - (1 + r) ** -n)
      principal = 16500
      rate = 0.059 / 12
      months = 48
      payment = principal * rate / (1 - (1 + rate) ** -months)
      answer = round(payment, 2)
- - ask: Write a script that prints the balance at the end of each of 4 years for 2,000 invested at 6%.
    python: |
      # Compound interest: P * (1 + r) ** n
      principal = 2000
      rate = 0.06
      for year in range(1, 5):
          print(year, round(principal * (1 + rate) ** year, 2))
    say: The balance grows to 2,524.95 after 4 years, from 2,120 after the first.
- - ask: NPV at 8% of paying 9000 now and getting back 3000, 4000 and 4500 over the next three years
    python: |
      # Net present value: the sum of C / (1 + r) ** t
      rate = 0.08
      flows = [-9000, 3000, 4000, 4500]
      values = [flow / (1 + rate) ** year for year, flow in enumerate(flows)]
      answer = round(sum(values), 2)
