files:
  cover.pdf: |
    Spokewise bicycle cover: policy schedule
    Policy SW-40918 is held by Marta Lindgren.
    The bicycle is insured for $2,200.
    The premium is $14.50 a month, or $156 if paid yearly.
    An excess of $150 is taken off every claim.
    Theft is covered only if the bicycle was locked to a fixed object.
    Damage during races is not covered.
    Cover applies abroad for up to 45 days a year.
    A theft must be reported to the police within 24 hours.
conversations:
- - ask: How much do I save by paying annually?
    python: |
      import re
      monthly, yearly = map(float, re.search(r'\$([\d.]+) a month, or \$(\d+)', cover).groups())
      answer = monthly * 12 - yearly
- - ask: crashed in a race, will they pay
    say: >-
      No. The policy says: "Damage during races is not covered."
- - ask: If a covered repair costs 620, what do I get back?
    python: |
      import re
      excess = int(re.search(r'excess of \$(\d+)', cover)[1])
      answer = 620 - excess
- - ask: Am I insured on a two-week trip to Portugal?
    say: >-
      Yes, as long as you stay within the yearly limit: "Cover applies abroad for up to 45 days a year."
- - ask: My bike's just been stolen!! what do I do
    say: >-
      Tell the police now: "A theft must be reported to the police within 24 hours." It is covered "only if the bicycle was locked to a fixed object".
- - ask: is my helmet covered too
    say: The schedule doesn't mention helmets or other accessories, only the bicycle.
- - ask: What does "excess" mean here?
    say: >-
      It is the part of each claim that you pay yourself. It says: "An excess of $150 is taken off every claim."
- - ask: whose name is on it
    say: >-
      Marta Lindgren's. It says: "Policy SW-40918 is held by Marta Lindgren."
- - ask: When does the policy run out?
    say: The schedule gives no start or end date, so I can't tell.
- - ask: Convert it to a plain text file
    python: |
      with open('cover.txt', 'w') as file:
          file.write(cover)
