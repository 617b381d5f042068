files:
  travel_policy.pdf: |
    Norland Instruments: travel and expenses
    Trips must be approved by a line manager before anything is booked.
    Flights under 6 hours must be in economy. Longer flights may be in premium economy.
    Hotels are covered up to 140 euros a night, or 190 euros in capital cities.
    The meal allowance is 48 euros a day. Alcohol is never reimbursed.
    Use of a private car is paid at 0.32 euros per km.
    Receipts are needed for any item over 15 euros.
    Claims must be submitted within 30 days of returning.
conversations:
- - ask: Can I fly business to Singapore?
    say: >-
      The policy doesn't provide for business class. The most it allows is this: "Longer flights may be in premium economy."
- - ask: I drove 385 km in my own car, what can I claim
    python: |
      import re
      rate = float(re.search(r'([\d.]+) euros per km', travel_policy)[1])
      answer = 385 * rate
- - ask: hotel limit in Paris?
    say: >-
      190 euros a night, as Paris is a capital. It says: "Hotels are covered up to 140 euros a night, or 190 euros in capital cities."
  - ask: max for 4 nights there plus 5 days of meals
    python: |
      import re
      hotel = int(re.search(r'(\d+) euros in capital', travel_policy)[1])
      meals = int(re.search(r'allowance is (\d+)', travel_policy)[1])
      answer = 4 * hotel + 5 * meals
- - ask: Do I need a receipt for a 9 euro sandwich?
    say: >-
      No. It says: "Receipts are needed for any item over 15 euros."
- - ask: will they pay for wine at dinner
    say: >-
      No. It says: "Alcohol is never reimbursed."
- - ask: What about laundry on long trips?
    say: The policy doesn't mention laundry, so ask your line manager before you claim it.
- - ask: Who signs off a trip?
    say: >-
      A line manager. It says: "Trips must be approved by a line manager before anything is booked."
- - ask: Bis wann muss ich die Abrechnung einreichen?
    say: >-
      Innerhalb von 30 Tagen nach der Rückkehr. Dort steht: "Claims must be submitted within 30 days of returning."
- - ask: How much did the company spend on travel last year?
    say: This document has only the rules, with no record of spending, so I can't tell.
