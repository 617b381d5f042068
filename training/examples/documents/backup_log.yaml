files:
  backups.log:
    rows: 120
    columns:
      when: dates('2026-01-01', '2026-03-31', 'min')
      host: pick('atlas', 'borea', 'cirrus', weights=[3, 2, 2])
      ok: chance(np.where(df.host == 'cirrus', 0.6, 0.92))
      gb: reals(4, 60, 1)
      mins: ints(3, 55)
      why: pick('disk full', 'network unreachable', 'snapshot locked', weights=[4, 2, 1])
      text: np.where(df.ok, 'completed (' + df.gb.astype(str) + ' GB in ' + df.mins.astype(str) + ' min)', 'FAILED - ' + df.why)
    line: '[{when:%d.%m.%Y %H:%M}] Backup of {host} {text}'
conversations:
- - ask: How many backups failed?
    python: answer = backups.count('FAILED')
  - ask: why
    python: |
      import re
      answer = pd.Series(re.findall(r'FAILED - (.+)', backups), name='reason').value_counts()
- - ask: how much data was backed up in all, in GB
    python: |
      import re
      answer = sum(float(x) for x in re.findall(r'([\d.]+) GB', backups))
- - ask: Which machine has the highest failure rate?
    python: |
      import re
      runs = pd.DataFrame(re.findall(r'Backup of (\w+) (\w+)', backups), columns=['host', 'result'])
      answer = (runs['result'] == 'FAILED').groupby(runs['host']).mean().idxmax()
- - ask: Did the most recent backup of borea work?
    python: |
      last = [line for line in backups.splitlines() if 'Backup of borea ' in line][-1]
      answer = 'completed' in last
- - ask: longest a backup has taken, in minutes
    python: |
      import re
      answer = max(int(x) for x in re.findall(r'in (\d+) min', backups))
- - ask: failures by month
    python: |
      import re
      days = pd.to_datetime(re.findall(r'\[([\d.]+) .*FAILED', backups), format='%d.%m.%Y')
      answer = pd.Series(days.strftime('%Y-%m'), name='month').value_counts().sort_index()
- - ask: Plot the size of atlas's backups over time
    python: |
      import re
      runs = pd.DataFrame(re.findall(r'\[(.+)\] Backup of atlas completed \(([\d.]+) GB', backups), columns=['time', 'gb']).astype({'gb': float})
      runs['time'] = pd.to_datetime(runs['time'], format='%d.%m.%Y %H:%M')
      runs.plot(x='time', y='gb', legend=False, title='Backups of atlas', xlabel='Date', ylabel='Size (GB)')
- - ask: Which folders are included in the backup?
    say: The log names only the machines, not the folders that were copied, so I can't tell.
- - ask: how many entries are there
    python: answer = len(backups.splitlines())
