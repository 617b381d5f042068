files:
  Petty cash.xlsx:
    rows: 320
    columns:
      Date: dates('2025-01-01', '2025-12-31')
      Paid To: pick('Post Office', 'Corner Shop', 'City Cabs', 'Keys Direct')
      Signed By: pick('Moira', 'Dev', 'Callum')
      Amount: reals(4, 48)
    then: |
      df.loc[141, ['Paid To', 'Amount']] = ['City Cabs', 940]
      df.loc[260, 'Amount'] = -35
      df.loc[[20, 77, 78, 190, 301], 'Signed By'] = None
      df = pd.concat([df, df.loc[[50, 210]]]).sort_values('Date')
conversations:
- - ask: The auditor comes on Friday. Is there anything suspicious in here?
    python: print(profile(df))
    say: Yes. One payment of 940 is far above the typical 25.71, and one amount is negative, at -35. There are also 2 duplicate rows, and 5 entries that nobody signed.
  - ask: Show me the big one
    sql: SELECT * FROM df ORDER BY Amount DESC LIMIT 1
  - ask: Is there a receipt for it?
    say: The book has the date, payee, signer and amount, but nothing on receipts, so I can't tell.
- - ask: why did spending jump in june
    python: print(explain_change(df, 'Amount', 'Date', '2025-06'))
    say: Mostly City Cabs. Spending rose by 1,139 from May, to 1,884, and City Cabs accounts for 984 of that. Entries signed by Dev rose by 891.
- - ask: Where does most of the money go? I want to cut back.
    python: print(sql("""SELECT "Paid To", ROUND(SUM(Amount)) AS spent, ROUND(MAX(Amount)) AS largest FROM df GROUP BY "Paid To" ORDER BY spent DESC"""))
    say: City Cabs gets the most, 3,377, ahead of the Post Office at 2,101. One payment of 940 is a large part of that, so look at it first.
  - ask: Running total of spend by quarter please
    sql: SELECT quarter(Date) AS quarter, SUM(SUM(Amount)) OVER (ORDER BY quarter(Date)) AS running_total FROM df GROUP BY quarter(Date) ORDER BY quarter
- - ask: ¿Hay algo raro en estos datos?
    python: print(profile(df))
    say: Sí. Hay un importe de 940, cuando la mediana es 25,71, y otro negativo, de -35. Además, hay 2 filas duplicadas y 5 pagos sin firma.
