files:
  survey.pdf: |
    Roof survey of 18 Alder Row, by Nuala Finch
    The roof is about 60 years old and is sound overall.
    We found 35 cracked slates on the north slope.
    The chimney flashing has lifted and must be replaced before winter.
    The loft timbers are dry, with no sign of rot.
    Estimated costs
    Replacing the slates will cost £840.
    New flashing will cost £1,150.
    Clearing the gutters will cost £120.
    Scaffolding will cost £1,400.
    The work should take 4 days.
conversations:
- - ask: is there any rot
    say: >-
      No. The survey says: "The loft timbers are dry, with no sign of rot."
  - ask: What does all the work come to?
    python: |
      import re
      answer = sum(int(x.replace(',', '')) for x in re.findall(r'£(\d[\d,]*)', survey))
- - ask: Give me the short version, with the numbers that matter.
    say: The roof is sound overall, but 35 slates are cracked and the chimney flashing must be replaced before winter. The estimates are £840 for slates, £1,150 for flashing, £120 for gutters and £1,400 for scaffolding, and the work should take 4 days.
- - ask: Do those prices include VAT?
    say: The survey doesn't mention VAT, so I can't tell.
- - ask: word count
    python: answer = len(survey.split())
