files:
  quote_fig.pdf: |
    Fig & Fennel catering: quotation
    The buffet costs $34 per guest, with a minimum of 40 guests.
    Staff and delivery are a flat $450.
    Vegan and gluten-free dishes are included at no extra charge.
    You may cancel free of charge up to 30 days before the event.
  quote_oak.docx: |
    Oak Table Events: our offer
    We charge $29 per guest for the buffet.
    There is a service fee of $900, which covers staff, linen and crockery.
    A deposit of 25% is due on booking and is not refundable.
    This offer is valid until 15 August.
conversations:
- - ask: Total from each caterer for 70 guests?
    python: |
      import re
      fig_guest, fig_fee = map(int, re.findall(r'\$(\d+)', quote_fig))
      oak_guest, oak_fee = map(int, re.findall(r'\$(\d+)', quote_oak))
      answer = {'Fig & Fennel': 70 * fig_guest + fig_fee, 'Oak Table': 70 * oak_guest + oak_fee}
  - ask: at how many guests do they cost the same
    python: answer = (oak_fee - fig_fee) / (fig_guest - oak_guest)
- - ask: which is easier to cancel
    say: Fig & Fennel, where "You may cancel free of charge up to 30 days before the event." At Oak Table, "A deposit of 25% is due on booking and is not refundable."
- - ask: Does Oak Table do vegan food?
    say: Oak Table's offer doesn't say. Only Fig & Fennel mentions vegan dishes.
- - ask: We're only 25 people. Is that a problem?
    say: It is for Fig & Fennel, which has "a minimum of 40 guests". Oak Table mentions no minimum.
- - ask: Compare the two for me
    say: Fig & Fennel charges more per guest ($34 against $29) but has the lower fixed fee ($450 against $900). It needs at least 40 guests and allows free cancellation up to 30 days ahead, while Oak Table keeps a 25% deposit.
- - ask: are plates included with oak
    say: Yes. Its service fee "covers staff, linen and crockery".
- - ask: Which has better reviews?
    say: Neither quote includes reviews, and I can't look them up.
- - ask: How big would the Oak Table deposit be for 120 guests?
    python: |
      import re
      per_guest, fee = map(int, re.findall(r'\$(\d+)', quote_oak))
      answer = (120 * per_guest + fee) * 25 / 100
- - ask: when does the Fig quote expire
    say: Fig & Fennel's quote gives no expiry date. It is Oak Table's that is "valid until 15 August".
