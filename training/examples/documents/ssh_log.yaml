files:
  auth.log:
    rows: 320
    columns:
      when: dates('2026-06-10', '2026-06-14', 's')
      pid: ints(1200, 9900)
      result: pick('Failed', 'Accepted', weights=[3, 2])
      user: np.where(df.result == 'Failed', pick('root', 'admin', 'deploy', 'marta', weights=[6, 3, 1, 1]), pick('deploy', 'marta', 'jonas', weights=[4, 2, 1]))
      ip: np.where(df.result == 'Failed', pick('203.0.113.99', '198.51.100.4', '192.0.2.31', weights=[6, 3, 1]), pick('192.0.2.31', '192.0.2.32'))
      port: ints(32000, 61000)
    line: '{when:%b %d %H:%M:%S} gate sshd[{pid}]: {result} password for {user} from {ip} port {port} ssh2'
conversations:
- - ask: number of failed logins
    python: answer = auth.count('Failed password')
  - ask: where do most of them come from?
    python: |
      import re
      answer = pd.Series(re.findall(r'Failed password for \S+ from (\S+)', auth)).value_counts().idxmax()
- - ask: Did anyone ever get in as root?
    python: answer = 'Accepted password for root ' in auth
- - ask: Which users logged in successfully?
    python: |
      import re
      answer = sorted(set(re.findall(r'Accepted password for (\S+)', auth)))
- - ask: addresses that have both failed and accepted attempts
    python: |
      import re
      failed = set(re.findall(r'Failed password for \S+ from (\S+)', auth))
      accepted = set(re.findall(r'Accepted password for \S+ from (\S+)', auth))
      answer = sorted(failed & accepted)
- - ask: Chart accepted against failed for each day, stacked
    python: |
      import re
      attempts = pd.DataFrame(re.findall(r'(\w+ \d+) .+: (\w+) password', auth), columns=['day', 'result'])
      pd.crosstab(attempts['day'], attempts['result']).plot.bar(stacked=True, title='Logins per day', xlabel='Day', ylabel='Attempts')
- - ask: what did jonas do once he was logged in
    say: This log records only login attempts, not commands, so I can't tell what he did.
- - ask: when did marta last get in
    python: answer = [line[:15] for line in auth.splitlines() if 'Accepted password for marta ' in line][-1]
- - ask: What share of attempts fail?
    python: |
      lines = auth.splitlines()
      answer = sum('Failed password' in line for line in lines) / len(lines)
- - ask: Which country is 203.0.113.99 in?
    say: The log has no locations, and I can't look up an address online.
- - ask: How many successful logins were there between midnight and 6am?
    python: answer = sum('Accepted' in line and line.split()[2] < '06:00:00' for line in auth.splitlines())
