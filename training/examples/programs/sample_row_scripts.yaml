conversations:
- - ask: Write a script for a table with columns branch, product and revenue that prints total revenue per branch.
    python: |
      df = pd.DataFrame({
          'branch': ['East', 'West', 'East', 'North', 'West'],
          'product': ['Mug', 'Bowl', 'Bowl', 'Mug', 'Jug'],
          'revenue': [120, 340, 210, 95, 180],
      })
      data = sql("""SELECT branch, SUM(revenue) AS total_revenue FROM df GROUP BY branch ORDER BY total_revenue DESC""")
      print(data.to_markdown(index=False))
    say: The script totals revenue per branch. The rows are made up, so upload your file to get real figures.
  - ask: only branches above 300
    python: |
      data = sql("""SELECT branch, SUM(revenue) AS total_revenue FROM df GROUP BY branch HAVING SUM(revenue) > 300 ORDER BY total_revenue DESC""")
      print(data.to_markdown(index=False))
    say: West and East are above 300, though these are still the made-up rows.
- - ask: I'll have a dataframe with order_date and amount. Give me code for monthly totals, output as a Markdown table.
    python: |
      df = pd.DataFrame({
          'order_date': pd.to_datetime(['2025-01-08', '2025-01-22', '2025-02-05', '2025-02-17', '2025-03-11']),
          'amount': [250, 130, 410, 90, 275],
      })
      data = sql("""SELECT strftime(order_date, '%Y-%m') AS month, SUM(amount) AS total_amount FROM df GROUP BY month ORDER BY month""")
      print(data.to_markdown(index=False))
    say: The code prints the total for each month. I made up the sample rows, so replace `df` with your own data.
- - ask: 'columns: EmployeeName, Dept, Salary. need code for avg salary by dept, printed as json'
    python: |
      df = pd.DataFrame({
          'EmployeeName': ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'],
          'Dept': ['Sales', 'IT', 'Sales', 'IT', 'Legal'],
          'Salary': [42000, 55000, 46000, 61000, 52000],
      })
      data = sql("""SELECT Dept, AVG(Salary) AS avg_salary FROM df GROUP BY Dept ORDER BY avg_salary DESC""")
      print(data.to_json(orient='records'))
    say: This prints each department's average salary as JSON. The rows are made up, so upload your file for the real averages.
- - ask: Schreib ein Skript für eine Tabelle mit den Spalten Artikel, Bestand und Mindestbestand, das alle Artikel unter dem Mindestbestand ausgibt.
    python: |
      df = pd.DataFrame({
          'Artikel': ['Schraube', 'Dübel', 'Haken', 'Winkel', 'Mutter'],
          'Bestand': [340, 45, 12, 80, 150],
          'Mindestbestand': [200, 100, 25, 50, 120],
      })
      data = sql("""SELECT * FROM df WHERE Bestand < Mindestbestand""")
      print(data.to_markdown(index=False))
    say: Das Skript listet die Artikel unter dem Mindestbestand auf. Die Zeilen sind erfunden; mit deiner Datei bekommst du die echten Artikel.
- - ask: Suppose a table has customer_id and order_value. Show me a program that finds the customers with at least 2 orders and what they spent.
    python: |
      df = pd.DataFrame({
          'customer_id': ['C1', 'C2', 'C1', 'C3', 'C2', 'C1'],
          'order_value': [35, 80, 55, 120, 45, 60],
      })
      data = sql("""SELECT customer_id, COUNT(*) AS orders, SUM(order_value) AS spent FROM df GROUP BY customer_id HAVING COUNT(*) >= 2 ORDER BY spent DESC""")
      print(data.to_markdown(index=False))
    say: The program keeps customers with at least 2 orders and totals their spending. The rows are made up, to show how it works.
- - ask: No data yet, but the export will have "Video Title", "Views" and "Likes". Write something that prints the top 3 by likes per view as CSV.
    python: |
      df = pd.DataFrame({
          'Video Title': ['Intro', 'Tour', 'Recipe', 'Review', 'Outtakes'],
          'Views': [1200, 800, 2500, 640, 400],
          'Likes': [60, 72, 150, 16, 48],
      })
      data = sql("""SELECT "Video Title", Likes / Views AS likes_per_view FROM df ORDER BY likes_per_view DESC LIMIT 3""")
      print(data.to_csv(index=False))
    say: This prints the top 3 videos by likes per view. The rows are made up, so upload the export when you have it.
- - ask: 'Écris un script qui calcule la note moyenne par matière. Colonnes : eleve, matiere, note.'
    python: |
      df = pd.DataFrame({
          'eleve': ['Léa', 'Hugo', 'Inès', 'Léa', 'Hugo', 'Inès'],
          'matiere': ['Maths', 'Maths', 'Maths', 'Histoire', 'Histoire', 'Histoire'],
          'note': [14, 11, 17, 12, 15, 9],
      })
      data = sql("""SELECT matiere, AVG(note) AS moyenne FROM df GROUP BY matiere ORDER BY moyenne DESC""")
      print(data.to_markdown(index=False))
    say: 'Le script affiche la moyenne de chaque matière. Les lignes sont inventées : envoyez votre fichier pour obtenir les vraies moyennes.'
- - ask: Please write Python that takes records with the fields shipped, carrier and weight_kg, and reports each carrier's total weight per quarter.
    python: |
      df = pd.DataFrame({
          'shipped': pd.to_datetime(['2025-01-14', '2025-02-20', '2025-03-05', '2025-04-09', '2025-05-27']),
          'carrier': ['Swift', 'Arrow', 'Swift', 'Arrow', 'Swift'],
          'weight_kg': [140, 85, 60, 210, 175],
      })
      data = sql("""SELECT year(shipped) AS year, quarter(shipped) AS quarter, carrier, SUM(weight_kg) AS total_kg FROM df GROUP BY year, quarter, carrier ORDER BY year, quarter, carrier""")
      print(data.to_markdown(index=False))
    say: The script totals each carrier's weight per quarter. The records are made up, so replace `df` with your own.
- - ask: example code for each category's percent share of spend, cols are category and spend
    python: |
      df = pd.DataFrame({
          'category': ['Rent', 'Food', 'Travel', 'Food', 'Travel'],
          'spend': [900, 220, 140, 180, 160],
      })
      data = sql("""SELECT category, ROUND(100 * SUM(spend) / (SELECT SUM(spend) FROM df), 1) AS percent FROM df GROUP BY category ORDER BY percent DESC""")
      print(data.to_markdown(index=False))
    say: The code gives each category's share of all spending. The rows are made up, so upload your file for the real shares.
  - ask: as json
    python: |
      data = sql("""SELECT category, ROUND(100 * SUM(spend) / (SELECT SUM(spend) FROM df), 1) AS percent FROM df GROUP BY category ORDER BY percent DESC""")
      print(data.to_json(orient='records'))
    say: Here are the same shares as JSON, still from the made-up rows.
- - ask: Write a script to compute a running balance from a ledger that has entry_date and amount.
    python: |
      df = pd.DataFrame({
          'entry_date': pd.to_datetime(['2025-06-01', '2025-06-04', '2025-06-10', '2025-06-18', '2025-06-25']),
          'amount': [1500, -420, -85, 310, -640],
      })
      data = sql("""SELECT entry_date, amount, SUM(amount) OVER (ORDER BY entry_date) AS balance FROM df ORDER BY entry_date""")
      print(data.to_markdown(index=False))
    say: The script adds up the amounts in date order. The entries are made up, so upload your ledger for the real balance.
