files:
  claims_export.json:
    rows: 900
    columns:
      Claim Ref: serial(1, 'W{:04}')
      Received: dates('2024-01-01', '2025-12-31')
      Appliance: pick('Kettle', 'Toaster', 'Blender', 'Iron', weights=[3, 3, 2, 2])
      Fault: pick('No power', 'Switch', 'Casing', 'Overheats', weights=[5, 3, 2, 1])
      Payout: reals(18, 70)
    then: |
      extra = df.tail(55).assign(Appliance='Kettle', Fault='Overheats', Received=dates('2025-03-01', '2025-03-31').sample(55, random_state=1).values)
      df = pd.concat([df, extra]).sort_values('Received', ignore_index=True)
      df['Claim Ref'] = [f'W{i + 1:04}' for i in df.index]
      df.loc[[31, 340, 702], 'Payout'] = [np.nan, 1899, np.nan]
conversations:
- - ask: Summarize this for my manager in a couple of lines.
    python: print(profile(df))
    say: There are 955 appliance claims from January 2024 to December 2025, with a typical payout of 44.78. Kettles have the most (309), and the commonest fault is No power (380). One payout of 1,899 needs checking, and 2 are missing.
- - ask: We had a flood of claims in March 2025. What caused it?
    python: |
      data = sql("""SELECT Received, Appliance, Fault, 1 AS claims FROM df""")
      print(explain_change(data, 'claims', 'Received', '2025-03'))
    say: Overheating, and mainly kettles. Claims rose from 36 in February to 90, with Overheats going from 4 to 56 and kettle claims from 14 to 62.
  - ask: What percentage of the kettles we sold came back?
    say: The file lists claims only. I would need the number of kettles sold to give a return rate.
  - ask: Then what percentage of claims are for kettles?
    sql: SELECT 100.0 * COUNT(*) FILTER (WHERE Appliance = 'Kettle') / COUNT(*) FROM df
- - ask: What should engineering fix first?
    python: print(sql("""SELECT Appliance, Fault, COUNT(*) AS claims FROM df GROUP BY Appliance, Fault ORDER BY claims DESC LIMIT 4"""))
    say: The No power fault, which takes all four top places. Start with the Kettle (103 claims), then the Toaster (99) and the Iron (96).
- - ask: How much should finance set aside for payouts next quarter?
    python: print(forecast(df, 'Received', 'Payout', 1, every='quarter'))
    say: About 5,380 for the first quarter of 2026. That is uncertain, with a range of 927 to 9,828.
- - ask: 有没有金额异常大的赔付？
    python: print(sql("""SELECT "Claim Ref", Appliance, Payout FROM df ORDER BY Payout DESC LIMIT 5"""))
    say: 有一笔：W0341（Kettle）赔付了 1899，而其余赔付最高只有 70。
- - ask: Growth in the number of claims, 2025 over 2024 (%)
    sql: SELECT 100.0 * (COUNT(*) FILTER (WHERE year(Received) = 2025) / COUNT(*) FILTER (WHERE year(Received) = 2024) - 1) FROM df
