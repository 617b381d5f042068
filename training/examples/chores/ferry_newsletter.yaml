files:
  update.docx: |
    Skerry Ferries: winter update
    We carried 48,200 passengers this year, 12% more than last year.
    The new ferry, the Guillemot, enters service on 3 April.
    The Sunday evening crossing is withdrawn because too few people used it.
    Repairs cost $18,500 for the pier, $7,250 for the ramp and $3,900 for the waiting room.
    Adult fares stay at the same price until October.
    Bicycles now travel free on every crossing.
conversations:
- - ask: Summarize this in two sentences
    say: Skerry Ferries carried 48,200 passengers, up 12%, and its new ferry starts on 3 April. The Sunday evening crossing is withdrawn, adult fares are held until October, and bicycles now travel free.
  - ask: why are they scrapping the sunday one
    say: >-
      It had too few passengers. The update says: "The Sunday evening crossing is withdrawn because too few people used it."
- - ask: add up the repair bills
    python: |
      import re
      answer = sum(int(x.replace(',', '')) for x in re.findall(r'\$(\d[\d,]*)', update))
- - ask: Wann fährt die neue Fähre zum ersten Mal?
    say: >-
      Am 3. April. Im Text steht: "The new ferry, the Guillemot, enters service on 3 April."
  - ask: Und wie viele Leute passen drauf?
    say: Das steht nicht im Text. Er nennt nur den Namen der Fähre und den Starttermin.
