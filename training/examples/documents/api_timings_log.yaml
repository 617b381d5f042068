files:
  gateway.log:
    rows: 500
    columns:
      when: dates('2026-08-17', '2026-08-20', 's')
      route: pick('/orders', '/quotes', '/users', '/reports', weights=[5, 3, 3, 1])
      tenant: pick('acorn', 'birch', 'cedar', weights=[3, 2, 1])
      ms: skewed(np.where(df.route == '/reports', 900, 140), 0).astype(int)
      cache: pick('hit', 'miss', weights=[2, 3])
    line: 'ts={when:%Y-%m-%dT%H:%M:%SZ} route={route} tenant={tenant} took={ms}ms cache={cache}'
conversations:
- - ask: average response time
    python: |
      import re
      answer = pd.Series(re.findall(r'took=(\d+)ms', gateway)).astype(int).mean()
  - ask: p95?
    python: |
      import re
      answer = pd.Series(re.findall(r'took=(\d+)ms', gateway)).astype(int).quantile(0.95)
- - ask: Which endpoint is slowest on average?
    python: |
      import re
      calls = pd.DataFrame(re.findall(r'route=(\S+) .*took=(\d+)ms', gateway), columns=['route', 'ms']).astype({'ms': int})
      answer = calls.groupby('route')['ms'].mean().idxmax()
- - ask: How many calls took more than a second?
    python: |
      import re
      answer = sum(int(ms) > 1000 for ms in re.findall(r'took=(\d+)ms', gateway))
- - ask: cache hit rate in percent
    python: answer = gateway.count('cache=hit') / gateway.count('cache=') * 100
- - ask: Histogram of the latencies please
    python: |
      import re
      times = pd.Series(re.findall(r'took=(\d+)ms', gateway)).astype(int)
      times.plot.hist(bins=30, title='Response times', xlabel='Milliseconds', ylabel='Calls')
- - ask: calls per tenant
    python: |
      import re
      answer = pd.Series(re.findall(r'tenant=(\w+)', gateway), name='tenant').value_counts()
- - ask: Show me the line for the single slowest request.
    python: |
      import re
      answer = max(gateway.splitlines(), key=lambda line: int(re.search(r'took=(\d+)', line)[1]))
- - ask: How many requests returned a 500?
    say: The lines have a route, a tenant, a duration and a cache result, but no status code, so I can't tell.
- - ask: What period does the log cover?
    python: |
      import re
      times = re.findall(r'ts=(\S+)', gateway)
      answer = f'{min(times)} to {max(times)}'
- - ask: how often did birch call /reports
    python: answer = sum('route=/reports ' in line and 'tenant=birch ' in line for line in gateway.splitlines())
