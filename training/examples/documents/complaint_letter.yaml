files:
  letter.txt: |
    Dear Sir or Madam,

    On 3 November I ordered an oak wardrobe from your Swindon shop, under order number W-77413. I paid £689 for the wardrobe and £40 for delivery. It arrived nineteen days late, and one door was split from top to bottom.

    I have telephoned three times. Your colleague Darren promised a new door within a week, but nothing has come. I also lost £95 in wages waiting for a van that never turned up.

    I no longer want a repair. Please collect the wardrobe and repay all of these sums within 14 days, or I shall go to the small claims court.

    Yours faithfully,
    Beatrix Holm
conversations:
- - ask: What is the customer unhappy about?
    say: Her oak wardrobe came nineteen days late with a split door, and the new door she was promised never arrived. She also lost wages waiting for a van.
- - ask: how much is she asking for in total
    python: |
      import re
      answer = sum(int(x) for x in re.findall(r'£(\d+)', letter))
- - ask: order ref?
    say: W-77413. She ordered it "under order number W-77413".
- - ask: Would she accept a replacement door?
    say: >-
      No. She writes: "I no longer want a repair."
  - ask: what happens if we ignore it
    say: She threatens legal action. She asks for repayment "within 14 days, or I shall go to the small claims court".
- - ask: What's her phone number?
    say: The letter gives no phone number or other contact details.
- - ask: how would you describe the tone
    say: Formal and firm. She sets out the facts without abuse, and ends with a deadline and a threat of court.
- - ask: Which member of staff did she speak to?
    say: >-
      Darren. She writes: "Your colleague Darren promised a new door within a week, but nothing has come."
- - ask: How many characters long is it?
    python: answer = len(letter)
- - ask: make a copy with her name blanked out
    python: |
      with open('letter_redacted.txt', 'w') as file:
          file.write(letter.replace('Beatrix Holm', '[name removed]'))
