files:
  minutes.md: |
    # Fernhill Allotment Society, meeting of 12 January 2026

    Present: Ruth Amory (chair), Dilip Shah, Wanda Krol, Pete Innes, Moira Bell
    Apologies: Sam Oyelaran

    ## Decisions
    The plot fee will rise from £36 to £42 a year, carried by 4 votes to 1.
    Bonfires are banned from April to September.
    The proposal for beehives was put off until the spring.

    ## Actions
    - Dilip to get three quotes for the north fence by 2 February.
    - Wanda to write to the holders of untended plots.
    - Dilip to renew the insurance.

    The next meeting is on 9 March at the Scout hut.
conversations:
- - ask: who couldn't make it
    say: >-
      Sam Oyelaran. The minutes say: "Apologies: Sam Oyelaran".
- - ask: What does Dilip have to do?
    say: >-
      He has two jobs: "get three quotes for the north fence by 2 February" and "renew the insurance".
- - ask: By what percent is the fee going up?
    python: |
      import re
      old, new = map(int, re.search(r'from £(\d+) to £(\d+)', minutes).groups())
      answer = (new - old) / old * 100
- - ask: Who voted against the rise?
    say: The minutes don't name anyone. They only say it was "carried by 4 votes to 1".
- - ask: did the bees get approved
    say: >-
      Not yet. They say: "The proposal for beehives was put off until the spring."
- - ask: tl;dr
    say: The society raised the plot fee from £36 to £42, banned bonfires from April to September and put off a decision on beehives. Dilip will see to fence quotes and the insurance, Wanda will write about untended plots, and they meet again on 9 March.
- - ask: How many people attended?
    python: |
      import re
      answer = len(re.search(r'Present: (.+)', minutes)[1].split(','))
- - ask: Save the action points to a text file
    python: |
      actions = [line for line in minutes.splitlines() if line.startswith('- ')]
      with open('actions.txt', 'w') as file:
          file.write('\n'.join(actions))
- - ask: When and where do we meet next?
    say: >-
      On 9 March at the Scout hut. They say: "The next meeting is on 9 March at the Scout hut."
- - ask: how much money does the society have in the bank
    say: The minutes have no treasurer's report or balance, so I can't tell.
- - ask: ok to burn my prunings in June?
    say: >-
      No. They say: "Bonfires are banned from April to September."
