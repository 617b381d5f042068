files:
  dispatch.xlsx/Clients:
    columns:
      Client No: serial(101)
      Client: [Arden Labs, Brightwell Legal, Cobalt Print, Dunmore Dental, Eastgate Florist]
      Rate Per Km: [2.4, 2.1, 1.8, 2.0, 1.5]
  dispatch.xlsx/Jobs:
    rows: 1600
    columns:
      Job Date: dates('2024-01-01', '2025-12-31')
      Client No: pick(101, 102, 103, 104, 105, weights=[8, 4, 3, 2, 1])
      Rider: pick('Kofi', 'Lena', 'Marek', 'Suki')
      Km: ints(3, 25)
      Late: chance(np.where(df.Rider == 'Marek', 0.27, 0.07), 'Y', 'N')
    then: |
      df.loc[[400, 1012], 'Km'] = [310, 188]
      df = df[~((df['Client No'] == 102) & (df['Job Date'] > '2025-10-03'))]
conversations:
- - ask: Q4 2025 billing came in under Q3. What's behind it?
    python: |
      data = sql("""SELECT j."Job Date", c.Client, j.Km * c."Rate Per Km" AS billed FROM jobs j JOIN clients c ON c."Client No" = j."Client No" """)
      print(explain_change(data, 'billed', 'Job Date', '2025Q4'))
    say: Brightwell Legal went from 1,157 in Q3 to nothing in Q4. Other clients made up some of it, so billing fell by 756, or 12.2%.
  - ask: when did they last use us
    sql: SELECT MAX(j."Job Date") FROM jobs j JOIN clients c ON c."Client No" = j."Client No" WHERE c.Client = 'Brightwell Legal'
- - ask: Which accounts matter most to us?
    python: print(sql("""SELECT c.Client, ROUND(SUM(j.Km * c."Rate Per Km")) AS billed FROM jobs j JOIN clients c ON c."Client No" = j."Client No" GROUP BY c.Client ORDER BY billed DESC"""))
    say: Arden Labs by far, with 26,371 billed. Brightwell Legal is second with 8,478, and Cobalt Print third with 6,136.
  - ask: And which are slow to pay?
    say: The workbook has jobs and rates, but no invoices or payment dates, so I can't tell who pays slowly.
- - ask: any rider i should have a word with?
    python: print(sql("""SELECT Rider, ROUND(100.0 * COUNT(*) FILTER (WHERE Late = 'Y') / COUNT(*), 1) AS late_pct FROM jobs GROUP BY Rider ORDER BY late_pct DESC"""))
    say: Marek, who is late on 31.4% of jobs. The other riders range from 4.4% to 9.5%.
- - ask: Look for freakishly long trips
    python: print(sql("""SELECT "Job Date", Rider, Km FROM jobs ORDER BY Km DESC LIMIT 5"""))
    say: "Two stand out: Kofi's 310 km on 22 June 2024, and Lena's 188 km on 5 April 2025. No other job is over 25 km."
- - ask: What do we bill per job, on average?
    sql: SELECT AVG(j.Km * c."Rate Per Km") FROM jobs j JOIN clients c ON c."Client No" = j."Client No"
- - ask: ¿Cuántos kilómetros haremos el mes que viene?
    python: print(forecast(jobs, 'Job Date', 'Km', 1, every='month'))
    say: Unos 877 km en enero de 2026, con un margen probable de 610 a 1.143.
