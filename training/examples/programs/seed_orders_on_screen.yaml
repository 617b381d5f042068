files:
  SeedOrders.xlsx:
    columns:
      Order Date: dates('2025-02-01', '2025-04-30')
      Grower: [Hartley, Nwosu, Hartley, Pike, Nwosu, Amsel, Hartley, Pike]
      Packets: [40, 25, 35, 12, 60, 30, 20, 16]
conversations:
- - ask: Show the growers who ordered over 50 packets altogether, formatted as a Markdown table.
    python: |
      data = sql("""SELECT Grower, SUM(Packets) AS total_packets FROM df GROUP BY Grower HAVING SUM(Packets) > 50 ORDER BY total_packets DESC""")
      print(data.to_markdown(index=False))
    say: Hartley ordered 95 packets and Nwosu 85.
  - ask: same thing as csv text
    python: |
      data = sql("""SELECT Grower, SUM(Packets) AS total_packets FROM df GROUP BY Grower HAVING SUM(Packets) > 50 ORDER BY total_packets DESC""")
      print(data.to_csv(index=False))
    say: Here it is as CSV, with Hartley at 95 packets and Nwosu at 85.
- - ask: number of orders per grower, print as JSON
    python: |
      data = sql("""SELECT Grower, COUNT(*) AS orders FROM df GROUP BY Grower ORDER BY orders DESC, Grower""")
      print(data.to_json(orient='records'))
    say: Hartley placed the most orders, 3, and Amsel the fewest, 1.
