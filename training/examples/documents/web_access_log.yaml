files:
  access.log:
    rows: 600
    columns:
      when: dates('2026-04-06', '2026-04-12', 's')
      ip: pick('203.0.113.7', '203.0.113.54', '198.51.100.23', '198.51.100.90', '192.0.2.15', '192.0.2.201', weights=[6, 2, 3, 1, 2, 1])
      method: pick('GET', 'POST', weights=[5, 1])
      path: pick('/', '/shop', '/cart', '/login', '/help', '/shop/boots', weights=[6, 4, 2, 2, 1, 3])
      status: pick(200, 302, 404, 500, weights=[30, 3, 4, 2])
      size: ints(180, 48000)
    line: '{ip} - - [{when:%d/%b/%Y:%H:%M:%S} +0000] "{method} {path} HTTP/1.1" {status} {size}'
conversations:
- - ask: how many 404s
    python: answer = access.count('" 404 ')
  - ask: on which pages?
    python: |
      import re
      answer = pd.Series(re.findall(r'(\S+) HTTP/[\d.]+" 404 ', access), name='page').value_counts()
- - ask: Which address hits us the most?
    python: answer = pd.Series([line.split()[0] for line in access.splitlines()]).value_counts().idxmax()
- - ask: Plot requests per day
    python: |
      import re
      days = pd.Series(pd.to_datetime(re.findall(r'\[(\d+/\w+/\d+)', access), format='%d/%b/%Y'))
      days.value_counts().sort_index().plot(title='Requests per day', xlabel='Day', ylabel='Requests')
- - ask: What percent of requests ended in a server error?
    python: |
      import re
      statuses = pd.Series(re.findall(r'" (\d{3}) ', access))
      answer = statuses.str.startswith('5').mean() * 100
- - ask: total megabytes served
    python: answer = sum(int(line.split()[-1]) for line in access.splitlines()) / 1e6
- - ask: What kind of file is this?
    say: It is a web server's access log. Each line has a visitor's address, the time, the request, the status code and the size of the response.
- - ask: which browsers do visitors use
    say: The lines have no user agent, so I can't tell which browsers were used.
- - ask: unique visitors?
    python: |
      # Assuming each address is one visitor
      answer = len({line.split()[0] for line in access.splitlines()})
- - ask: Turn it into a CSV
    python: |
      import re
      rows = re.findall(r'(\S+) - - \[(.+?)\] "(\w+) (\S+) .+?" (\d+) (\d+)', access)
      pd.DataFrame(rows, columns=['ip', 'time', 'method', 'path', 'status', 'bytes']).to_csv('access.csv', index=False)
- - ask: Count the POSTs to /login
    python: answer = access.count('"POST /login ')
- - ask: top 3 pages
    python: |
      import re
      answer = pd.Series(re.findall(r'(\S+) HTTP/', access)).value_counts().head(3).index.tolist()
