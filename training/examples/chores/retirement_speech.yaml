files:
  speech.txt: |
    Friends, Agnes came to this school in 1994, when the school had one piano and no garden. She dug the garden herself, with the children carrying water in paint pots. Today the garden feeds the school kitchen from May to October.

    Agnes taught music to more than 2,000 children. She never raised her voice, except to sing. Ask the children what they remember, and they will say the garden, the music and the biscuits in her top drawer.

    From Monday the music room will be called the Agnes Toller Room. Thank you, Agnes, from the whole school.
conversations:
- - ask: How many words is my speech?
    python: answer = len(speech.split())
  - ask: which 3 words do i use most, with counts? skip anything under five letters
    python: |
      import re
      from collections import Counter
      words = re.findall(r'[a-z]{5,}', speech.lower())
      answer = dict(Counter(words).most_common(3))
- - ask: how often does "garden" come up
    python: |
      import re
      answer = len(re.findall(r'\bgarden\b', speech, re.IGNORECASE))
- - ask: What year did she start?
    say: >-
      In 1994. The speech says: "Agnes came to this school in 1994".
  - ask: and where did she work before that
    say: The speech doesn't say where she worked before.
