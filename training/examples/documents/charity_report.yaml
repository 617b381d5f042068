files:
  report.md: |
    # Riverkeepers: the year in brief

    Our 212 volunteers cleared 38 km of riverbank, up from 29 km the year before. Otters were seen at Holt Weir for the first time since 1987. The schools programme was paused because we had no coordinator.

    ## Income
    Grants brought in £64,000, donations £27,500 and events £8,300.

    ## Spending
    We spent £51,200 on staff, £22,900 on equipment and £11,400 on rent.

    ## Next year
    We plan to plant 5,000 willows and to restart the schools programme. Our main risk is that the county grant ends in June. Write to hello@riverkeepers.example or volunteer@riverkeepers.example to join us.
conversations:
- - ask: total income?
    python: |
      import re
      income = report.split('## Income')[1].split('##')[0]
      answer = sum(int(x.replace(',', '')) for x in re.findall(r'£(\d[\d,]*)', income))
  - ask: did they end the year with a surplus? how much
    python: |
      import re
      income, spending = report.split('## Spending')
      received = sum(int(x.replace(',', '')) for x in re.findall(r'£(\d[\d,]*)', income))
      spent = sum(int(x.replace(',', '')) for x in re.findall(r'£(\d[\d,]*)', spending))
      print(received - spent)
    say: Yes, they had a surplus of £14,300.
- - ask: Why did the work with schools stop?
    say: >-
      There was nobody to run it. It says: "The schools programme was paused because we had no coordinator."
- - ask: Summarise it in one sentence.
    say: Riverkeepers' 212 volunteers cleared 38 km of riverbank and saw otters return, and the charity now plans to plant 5,000 willows, though its county grant ends in June.
- - ask: bar chart of where the money went
    python: |
      import re
      spending = pd.Series({use: int(x.replace(',', '')) for x, use in re.findall(r'£([\d,]+) on (\w+)', report)})
      spending.plot.bar(title='Spending by purpose', xlabel='Purpose', ylabel='Pounds')
- - ask: pull out the email addresses
    python: |
      import re
      answer = re.findall(r'[\w.]+@[\w.]+\w', report)
- - ask: What are they worried about?
    say: >-
      Losing a grant. It says: "Our main risk is that the county grant ends in June."
- - ask: How many paid staff do they have?
    say: The report doesn't say. It gives only the cost of staff, £51,200.
- - ask: how much more riverbank did they clear than the year before
    python: |
      import re
      now, before = map(int, re.findall(r'(\d+) km', report))
      answer = now - before
- - ask: What are the five commonest words of five letters or more?
    python: |
      import re
      from collections import Counter
      words = re.findall(r'[a-z]{5,}', report.lower())
      answer = [word for word, count in Counter(words).most_common(5)]
