files:
  till.log:
    rows: 380
    columns:
      when: dates('2026-05-11 07:00', '2026-05-11 21:00', 's')
      level: pick('INFO', 'WARNING', 'ERROR', weights=[8, 3, 3])
      text: np.where(df.level == 'ERROR', pick('Card reader offline', 'Printer jammed', 'Price not found', weights=[5, 2, 1]), np.where(df.level == 'WARNING', pick('Paper low', 'Drawer left open'), pick('Sale closed', 'Refund issued', weights=[5, 1])))
    line: '{when:%Y-%m-%d %H:%M:%S} [{level}] {text}'
conversations:
- - ask: how many lines of each severity
    python: |
      import re
      answer = pd.Series(re.findall(r'\[(\w+)\]', till), name='level').value_counts()
  - ask: What goes wrong most often?
    python: |
      import re
      answer = pd.Series(re.findall(r'\[ERROR\] (.+)', till)).value_counts().idxmax()
- - ask: Which hour of the day has the most entries?
    python: |
      import re
      answer = pd.Series(re.findall(r' (\d\d):\d\d:\d\d', till)).astype(int).value_counts().idxmax()
- - ask: Wie oft hatte der Drucker Papierstau?
    python: answer = till.count('Printer jammed')
- - ask: Turn this log into a CSV with time, level and message
    python: |
      import re
      data = pd.DataFrame(re.findall(r'(\S+ \S+) \[(\w+)\] (.+)', till), columns=['time', 'level', 'message'])
      data.to_csv('till.csv', index=False)
