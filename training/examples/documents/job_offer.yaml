files:
  offer.docx: |
    17 February 2026
    Dear Mr Valdez,
    We are pleased to offer you the post of Survey Technician at Kestrel Mapping, starting on 6 April 2026.
    Your salary will be $58,400 a year, paid every two weeks.
    You will also receive a signing bonus of $2,500, which must be repaid if you leave within a year.
    You will report to Hannah Brill at our Tacoma office, and may work from home on Fridays.
    You will have 18 days of paid vacation. The probation period is 90 days.
    Please sign and return this letter by 27 February.
    Sincerely,
    Joyce Tan, Head of People
conversations:
- - ask: Who'd be my boss?
    say: >-
      Hannah Brill. The letter says: "You will report to Hannah Brill at our Tacoma office".
- - ask: what's each paycheck before tax
    python: |
      import re
      salary = int(re.search(r'salary will be \$([\d,]+)', offer)[1].replace(',', ''))
      paychecks = 52 / 2
      answer = salary / paychecks
- - ask: Any strings attached to the bonus?
    say: Yes. It "must be repaid if you leave within a year".
- - ask: deadline to accept
    say: >-
      27 February. It says: "Please sign and return this letter by 27 February."
- - ask: Does it come with dental?
    say: The letter doesn't mention dental or any other insurance.
- - ask: On what date does probation end?
    python: |
      import re
      start = pd.Timestamp(re.search(r'starting on (\d+ \w+ \d+)', offer)[1])
      answer = (start + pd.Timedelta(days=90)).date()
- - ask: is it remote
    say: Only on Fridays. You would be at the Tacoma office, and "may work from home on Fridays".
- - ask: Total first-year pay including the bonus, please.
    python: |
      import re
      salary, bonus = (int(x.replace(',', '')) for x in re.findall(r'\$([\d,]+)', offer))
      answer = salary + bonus
- - ask: write me a two line reply accepting
    say: Dear Ms Tan, I am delighted to accept the post of Survey Technician at Kestrel Mapping. I look forward to starting on 6 April 2026.
- - ask: Is that a good salary for the area?
    say: I can't tell, as the letter has no figures for similar jobs and I can't look them up. It offers $58,400 a year.
