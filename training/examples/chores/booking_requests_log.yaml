files:
  booking_server.log:
    rows: 420
    columns:
      when: dates('2026-06-01', '2026-06-03', 's')
      method: pick('GET', 'POST', weights=[3, 1])
      path: pick('/seats', '/basket', '/pay', '/shows')
      status: pick(200, 404, 503, weights=[14, 2, 1])
      ms: skewed(np.where(df.path == '/pay', 600, 150), 0)
    line: '{when:%Y-%m-%dT%H:%M:%S} {method} {path} {status} {ms}ms'
conversations:
- - ask: 3 slowest requests, with their time and path
    python: |
      import re
      calls = pd.DataFrame(re.findall(r'(\S+) \w+ (\S+) \d+ (\d+)ms', booking_server), columns=['time', 'path', 'ms']).astype({'ms': int})
      answer = calls.nlargest(3, 'ms')
  - ask: save those as json
    python: answer.to_json('slowest_requests.json', orient='records', indent=2)
- - ask: Tally the status codes for me, would you?
    python: |
      import re
      answer = pd.Series(re.findall(r' (\d+) \d+ms', booking_server), name='status').value_counts()
- - ask: at what hour of the day are we busiest
    python: |
      import re
      answer = pd.Series(re.findall(r'T(\d\d):', booking_server)).astype(int).value_counts().idxmax()
  - ask: and which page gets the most 503s
    python: |
      import re
      answer = pd.Series(re.findall(r'(\S+) 503 ', booking_server)).value_counts().idxmax()
