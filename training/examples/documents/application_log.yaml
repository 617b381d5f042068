files:
  app.log:
    rows: 450
    columns:
      when: dates('2026-02-02', '2026-02-06', 's')
      level: pick('INFO', 'WARN', 'ERROR', weights=[12, 4, 3])
      part: pick('billing', 'search', 'mailer', 'auth', weights=[4, 3, 2, 2])
      text: np.where(df.level == 'ERROR', pick('Connection refused', 'Timed out waiting for database', 'Out of memory', weights=[2, 5, 1]), np.where(df.level == 'WARN', pick('Slow response', 'Retrying request'), pick('Job finished', 'Cache refreshed', 'Health check passed')))
    line: '{when:%Y-%m-%d %H:%M:%S} {level} [{part}] {text}'
conversations:
- - ask: How many errors are in here?
    python: answer = sum(' ERROR ' in line for line in app.splitlines())
  - ask: split by component
    python: |
      import re
      answer = pd.Series(re.findall(r'ERROR \[(\w+)\]', app), name='component').value_counts()
- - ask: most frequent error message
    python: |
      import re
      answer = pd.Series(re.findall(r'ERROR \[\w+\] (.+)', app)).value_counts().idxmax()
- - ask: When did it last run out of memory?
    python: answer = [line[:19] for line in app.splitlines() if 'Out of memory' in line][-1]
- - ask: Give me a breakdown of the log levels.
    python: answer = pd.Series([line.split()[2] for line in app.splitlines()], name='level').value_counts()
- - ask: graph errors by hour of day
    python: |
      hours = pd.Series([int(line[11:13]) for line in app.splitlines() if ' ERROR ' in line])
      hours.value_counts().reindex(range(24), fill_value=0).plot.bar(title='Errors by hour of day', xlabel='Hour', ylabel='Errors')
- - ask: show the last 5 lines
    python: answer = app.splitlines()[-5:]
- - ask: Is there anything marked FATAL?
    python: answer = 'FATAL' in app
- - ask: Write the warnings and errors out to their own file
    python: |
      lines = [line for line in app.splitlines() if line.split()[2] in ('WARN', 'ERROR')]
      with open('problems.log', 'w') as file:
          file.write('\n'.join(lines))
- - ask: which customers were affected by the errors
    say: The lines give a time, a level, a component and a message, but no customer, so I can't tell.
- - ask: Which day had the most warnings?
    python: answer = pd.Series([line[:10] for line in app.splitlines() if ' WARN ' in line]).value_counts().idxmax()
