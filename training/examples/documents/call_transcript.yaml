files:
  transcript.txt: |
    Planning call for the spring fair

    Nadia: Let's fix the date first. I suggest 16 May.
    Owen: The hall is taken that day. Could we do 23 May?
    Nadia: Fine, 23 May it is. Who can handle the stalls?
    Priti: I will, but I need the list from last year.
    Owen: I'll send it tonight. Do we still want a band?
    Nadia: Only if it costs less than 300.
    Priti: My cousin's trio would play for 250, and they bring their own speakers, so we would not have to hire any.
    Nadia: Book them. We'll talk about parking next time.
conversations:
- - ask: what date did they settle on
    say: >-
      23 May. Nadia says: "Fine, 23 May it is."
  - ask: why not the 16th?
    say: >-
      The hall wasn't free. Owen says: "The hall is taken that day."
- - ask: Who speaks most often?
    python: |
      import re
      speakers = pd.Series(re.findall(r'^(\w+): ', transcript, re.MULTILINE))
      answer = speakers.value_counts().idxmax()
- - ask: words spoken per person
    python: |
      import re
      turns = pd.DataFrame(re.findall(r'^(\w+): (.+)', transcript, re.MULTILINE), columns=['speaker', 'text'])
      answer = turns['text'].str.split().str.len().groupby(turns['speaker']).sum().rename('words')
  - ask: as a pie
    python: answer.plot.pie(title='Words spoken by each person', ylabel='', autopct='%1.0f%%')
- - ask: What are the to-dos?
    say: Priti will handle the stalls and book her cousin's trio, and Owen will send her last year's list tonight. Parking is left for the next call.
- - ask: How long did the call last?
    say: The transcript has no times, so I can't tell how long it lasted.
- - ask: how many questions get asked
    python: answer = transcript.count('?')
- - ask: Do we need to rent speakers?
    say: >-
      No. Priti says of the trio: "they bring their own speakers, so we would not have to hire any."
- - ask: what's the trio called
    say: The transcript doesn't name it. Priti only calls it "My cousin's trio".
