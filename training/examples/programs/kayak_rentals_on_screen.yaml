files:
  rentals.csv:
    rows: 90
    columns:
      hired_on: dates('2025-05-01', '2025-08-31')
      boat: pick('Kayak', 'Canoe', 'Paddleboard')
      jetty: pick('North', 'Weir', 'Island', 'Boathouse')
      fee: ints(12, 60)
conversations:
- - ask: Takings per boat type as a markdown table I can paste into our wiki
    python: |
      data = sql("""SELECT boat, SUM(fee) AS takings FROM df GROUP BY boat ORDER BY takings DESC""")
      print(data.to_markdown(index=False))
    say: Paddleboards took the most, 1,479, ahead of kayaks with 1,221.
- - ask: print the number of hires in each month as CSV, here on screen, no file
    python: |
      data = sql("""SELECT strftime(hired_on, '%Y-%m') AS month, COUNT(*) AS hires FROM df GROUP BY month ORDER BY month""")
      print(data.to_csv(index=False))
    say: May was the busiest month, with 29 hires, and June the quietest, with 15.
- - ask: Which jetties took more than 700 in total? Answer in JSON.
    python: |
      data = sql("""SELECT jetty, SUM(fee) AS takings FROM df GROUP BY jetty HAVING SUM(fee) > 700 ORDER BY takings DESC""")
      print(data.to_json(orient='records'))
    say: Weir (1,079), North (889) and Boathouse (752) each took more than 700.
- - ask: Zeig mir die durchschnittliche Gebühr je Steg im Juli als Markdown-Tabelle.
    python: |
      data = sql("""SELECT jetty, ROUND(AVG(fee), 2) AS avg_fee FROM df WHERE month(hired_on) = 7 GROUP BY jetty ORDER BY avg_fee DESC""")
      print(data.to_markdown(index=False))
    say: Im Juli war die durchschnittliche Gebühr am Steg Boathouse mit 41 am höchsten und am Steg Island mit 31 am niedrigsten.
- - ask: Write a script that prints the total fees for each year and quarter in Markdown.
    slip: |
      data = sql("""SELECT year(hired_on) AS year, quarter(hired_on) AS quarter, SUM(fee) AS total_fees FROM df GROUP BY year, quarter ORDER BY year, quarter""")
      print(data.to_md(index=False))
    python: |
      data = sql("""SELECT year(hired_on) AS year, quarter(hired_on) AS quarter, SUM(fee) AS total_fees FROM df GROUP BY year, quarter ORDER BY year, quarter""")
      print(data.to_markdown(index=False))
    say: Fees came to 1,670 in the second quarter of 2025 and 1,708 in the third.
- - ask: what can you do with this?
    say: I can total, rank and chart the hires by boat, jetty or date, test differences, and save the results as files. You could start with "Which jetty takes the most in fees?"
- - ask: Email the monthly figures to my boss
    say: I can't send email. I can save the monthly figures as an Excel or CSV file for you to attach.
