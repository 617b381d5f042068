conversations:
- - ask: |
      Total the litres for each tanker and show it as a Markdown table.

      tanker,day,litres
      Bluebell,2025-04-02,820
      Foxglove,2025-04-09,640
      Bluebell,2025-04-23,910
      Teasel,2025-05-06,450
      Foxglove,2025-05-14,700
    python: |
      data = sql("""SELECT tanker, SUM(litres) AS total_litres FROM df GROUP BY tanker ORDER BY total_litres DESC""")
      print(data.to_markdown(index=False))
    say: Bluebell carried the most, with 1,730 litres, ahead of Foxglove with 1,340.
  - ask: by month instead
    python: |
      data = sql("""SELECT strftime(day, '%Y-%m') AS month, SUM(litres) AS total_litres FROM df GROUP BY month ORDER BY month""")
      print(data.to_markdown(index=False))
    say: April had 2,370 litres and May had 1,150.
- - ask: |
      Tutor	Subject	Hours
      Okafor	Maths	6
      Lindqvist	French	3
      Okafor	Physics	5
      Baptiste	Maths	4
      Lindqvist	German	2
      Baptiste	Chemistry	7

      who has more than 8 hours in all?
    sql: SELECT Tutor FROM df GROUP BY Tutor HAVING SUM(Hours) > 8
  - ask: give me them with their totals as JSON
    python: |
      data = sql("""SELECT Tutor, SUM(Hours) AS total_hours FROM df GROUP BY Tutor HAVING SUM(Hours) > 8 ORDER BY Tutor""")
      print(data.to_json(orient='records'))
    say: Baptiste and Okafor each have 11 hours.
- - ask: |
      Here's my CSV. Print revenue per item (qty times price) as CSV text, biggest first.
      ```
      item,qty,unit price
      kite,3,18.5
      yo-yo,10,4
      kite,2,18.5
      puzzle,4,12.25
      ```
    python: |
      data = sql("""SELECT item, SUM(qty * "unit price") AS revenue FROM df GROUP BY item ORDER BY revenue DESC""")
      print(data.to_csv(index=False))
    say: Kites bring in the most, at 92.5, followed by puzzles at 49.
- - ask: |
      | stall | crates |
      |---|---|
      | Orchard | 14 |
      | Dairy | 22 |
      | Orchard | 19 |
      | Flowers | 8 |

      Sum the crates per stall and give it back as a markdown table
    python: |
      data = sql("""SELECT stall, SUM(crates) AS total_crates FROM df GROUP BY stall ORDER BY total_crates DESC""")
      print(data.to_markdown(index=False))
    say: Orchard has the most crates, 33, ahead of Dairy with 22.
  - ask: and all together?
    sql: SELECT SUM(crates) FROM df
- - ask: |
      Summe pro Quartal bitte, als Markdown-Tabelle:
      Datum;Zweck;Betrag
      2025-01-15;Noten;120
      2025-03-02;Miete;300
      2025-04-20;Bus;480
      2025-06-11;Miete;300
      2025-08-30;Noten;95
    python: |
      data = sql("""SELECT year(Datum) AS Jahr, quarter(Datum) AS Quartal, SUM(Betrag) AS Summe FROM df GROUP BY Jahr, Quartal ORDER BY Jahr, Quartal""")
      print(data.to_markdown(index=False))
    say: Im zweiten Quartal ist die Summe mit 780 am höchsten, gegenüber 420 im ersten und 95 im dritten.
- - ask: |
      what did we spend in February
      paid_on,what,cost
      2026-01-28,paint,64.20
      2026-02-03,brushes,18.90
      2026-02-19,ladder,112.00
      2026-03-01,tape,7.50
    sql: SELECT SUM(cost) FROM df WHERE month(paid_on) = 2
- - ask: |
      Which routes average over 10 minutes late? JSON output please.

      | Route | MinsLate |
      |-------|----------|
      | Coast | 16 |
      | Hill | 4 |
      | Coast | 9 |
      | Vale | 21 |
      | Hill | 12 |
    python: |
      data = sql("""SELECT Route, AVG(MinsLate) AS avg_late FROM df GROUP BY Route HAVING AVG(MinsLate) > 10 ORDER BY avg_late DESC""")
      print(data.to_json(orient='records'))
    say: Vale averages 21 minutes late, and Coast 12.5.
- - ask: |
      turn this into json
      sku	colour	stock
      M-14	teal	32
      M-15	rust	0
      M-22	sand	17
    python: |
      data = sql("""SELECT * FROM df""")
      print(data.to_json(orient='records'))
    say: Here are the 3 rows as JSON, with one object for each.
- - ask: |
      cliente,fecha,importe
      Ruiz,2025-09-03,340
      Soler,2025-09-18,150
      Ruiz,2025-10-07,280
      Vidal,2025-10-21,710
      Soler,2025-11-04,200
      Muestra en una tabla Markdown los clientes que suman al menos 500.
    python: |
      data = sql("""SELECT cliente, SUM(importe) AS total FROM df GROUP BY cliente HAVING SUM(importe) >= 500 ORDER BY total DESC""")
      print(data.to_markdown(index=False))
    say: Llegan a 500 Vidal, con 710, y Ruiz, con 620.
- - ask: |
      I copied this from our sheet. Write code that prints a markdown table of the months in which we took more than 100 bookings.

      WeekOf	Bookings
      2025-06-02	48
      2025-06-16	67
      2025-07-07	39
      2025-07-21	44
      2025-08-04	72
      2025-08-18	81
    python: |
      data = sql("""SELECT strftime(WeekOf, '%Y-%m') AS month, SUM(Bookings) AS total_bookings FROM df GROUP BY month HAVING SUM(Bookings) > 100 ORDER BY month""")
      print(data.to_markdown(index=False))
    say: August had 153 bookings and June had 115.
