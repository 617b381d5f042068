files:
  handbook.docx: |
    Pennant Garden Centres: staff handbook
    Welcome. This handbook explains how we work at our three centres, what you can expect from us, and what we ask of you. It is not part of your contract. Where the two differ, your contract applies.
    Hours
    A full-time week is 38 hours. Rotas are posted 3 weeks ahead, in the staff room and online. You may swap a shift with a colleague if your supervisor agrees beforehand. Everyone works alternate weekends in spring, which is our busiest time.
    Breaks
    A shift of more than 6 hours includes an unpaid break of 45 minutes. Tea, coffee and fruit are free in the staff room. In hot weather, people who work in the glasshouses should take a short rest in the shade every hour.
    Overtime
    Overtime is paid at 1.5 times the hourly rate. It must be agreed in advance and recorded on the same day. You may take time off instead of pay if you prefer, at a time that suits your department.
    Holiday
    Full-time staff get 26 days of holiday a year. Up to 4 unused days may be carried into the next year. Holiday cannot be taken in the first half of May. Ask early for school holidays, as requests are granted in the order in which they arrive.
    Sickness
    If you are sick, telephone the duty manager before 7:30. A text message is not enough. A doctor's note is required after 5 days of absence. When you return, your supervisor will have a short talk with you to see whether you need any support.
    Clothing
    We supply two shirts, a fleece and a waterproof jacket. Safety boots must be worn in the yard and the warehouse. We repay up to £55 a year for boots. Keep jewellery to a minimum when you use machines.
    Discount
    After probation, the staff discount is 25% on plants and 10% on everything else. It is for your own household only, and cannot be combined with a sale price. A colleague must put your purchases through the till.
    Safety
    Only people with a current certificate may drive the forklift. Report every accident, however small, in the book at the customer desk. If the fire alarm sounds, guide customers to the overflow car park and wait there to be counted.
    Training
    New starters are paired with an experienced colleague for their first month. We pay the fees for approved horticulture qualifications, and give paid leave on the days of the exams. Talk to your supervisor at your yearly review.
    Leaving
    To resign, give 4 weeks' notice in writing. Return your keys and badge on your last day. Any holiday that you have earned and not taken will be added to your final pay.
conversations:
- - ask: how many days holiday do I get
    say: >-
      26 days a year if you are full-time. It says: "Full-time staff get 26 days of holiday a year."
  - ask: can unused ones be carried over?
    say: >-
      Yes, some. It says: "Up to 4 unused days may be carried into the next year."
- - ask: I'm sick today, can I just text?
    say: >-
      No, you have to call. It says: "If you are sick, telephone the duty manager before 7:30. A text message is not enough."
- - ask: I earn 12.40 an hour. What do I get for 7 hours of overtime?
    python: |
      import re
      multiple = float(re.search(r'Overtime is paid at ([\d.]+) times', handbook)[1])
      answer = 12.40 * multiple * 7
- - ask: Who may drive the forklift?
    say: >-
      Only certificate holders. It says: "Only people with a current certificate may drive the forklift."
- - ask: What does it say about pensions?
    say: I can't find anything about pensions in the passages that I can see.
  - ask: search the whole thing to be sure
    python: print([line for line in handbook.splitlines() if 'pension' in line.lower()])
    say: The word "pension" doesn't appear anywhere in the handbook.
- - ask: What would £84 of plants cost me with the staff discount?
    python: |
      import re
      discount = int(re.search(r'(\d+)% on plants', handbook)[1])
      answer = 84 * (1 - discount / 100)
- - ask: notice period if I resign
    say: >-
      4 weeks. It says: "To resign, give 4 weeks' notice in writing."
- - ask: How many minutes would this take to read at 200 words a minute?
    python: answer = len(handbook.split()) / 200
- - ask: Do I have to buy my own safety boots?
    say: >-
      You buy them, but can claim money back. It says: "We repay up to £55 a year for boots."
