files:
  lease.docx: |
    Tenancy agreement for Flat 3, 40 Weir Street
    The landlord is Gordon Achebe and the tenant is Lina Marsh.
    The tenancy begins on 1 September 2025 and runs for 18 months.
    The rent is £940 a month, payable on the first day of each month.
    A deposit of £1,080 is held in a protected scheme.
    The tenant pays for gas, electricity and broadband. The landlord pays for water.
    Cats are allowed with written consent. Dogs are not allowed.
    Either party may end the tenancy after the sixth month by giving two months' written notice.
    The landlord must give 48 hours' notice before entering, except in an emergency.
conversations:
- - ask: Can I get a puppy?
    say: >-
      No. The lease says: "Dogs are not allowed."
  - ask: a cat then?
    say: >-
      Yes, if you get permission in writing: "Cats are allowed with written consent."
- - ask: how much rent will I pay over the whole term
    python: |
      import re
      rent = int(re.search(r'rent is £(\d+)', lease)[1])
      months = int(re.search(r'runs for (\d+) months', lease)[1])
      answer = rent * months
- - ask: Who covers the water bill?
    say: >-
      The landlord. It says: "The landlord pays for water."
- - ask: is smoking allowed
    say: The lease doesn't say anything about smoking.
- - ask: Give me the gist of this.
    say: Lina Marsh rents Flat 3, 40 Weir Street from Gordon Achebe for 18 months from 1 September 2025, at £940 a month with a £1,080 deposit. She pays for gas, electricity and broadband, and either side can end it after the sixth month with two months' written notice.
- - ask: my landlord wants to come round in an hour to show someone the flat. can he?
    say: >-
      Not at such short notice. It says: "The landlord must give 48 hours' notice before entering, except in an emergency."
- - ask: What's the last day of the tenancy?
    python: |
      import re
      start = pd.Timestamp(re.search(r'begins on (\d+ \w+ \d+)', lease)[1])
      answer = (start + pd.DateOffset(months=18) - pd.Timedelta(days=1)).date()
- - ask: ¿De cuánto es la fianza?
    say: >-
      De £1,080. El contrato dice: "A deposit of £1,080 is held in a protected scheme."
- - ask: How do I get out early?
    say: >-
      Give two months' notice in writing, once the sixth month is over. It says: "Either party may end the tenancy after the sixth month by giving two months' written notice."
- - ask: word count
    python: answer = len(lease.split())
