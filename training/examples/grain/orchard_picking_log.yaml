files:
  picking.tsv:
    rows: 700
    columns:
      picked_on: dates('2025-07-01', '2025-10-31')
      picker: pick('Ilona', 'Marek', 'Tunde', 'Rosa', 'Dev', 'Yuna')
      fruit: pick('apples', 'pears', 'plums', 'cherries')
      kg: skewed(60, 0)
      pay: (df.kg * reals(0.3, 0.6)).round(2)
conversations:
- - ask: Who picked the most?
    sql: SELECT picker FROM df GROUP BY picker ORDER BY SUM(kg) DESC LIMIT 1
- - ask: Who brought in the heaviest single lot?
    sql: SELECT picker FROM df ORDER BY kg DESC LIMIT 1
- - ask: who earned least in september
    sql: SELECT picker FROM df WHERE month(picked_on) = 9 GROUP BY picker ORDER BY SUM(pay) LIMIT 1
- - ask: Best week of the harvest?
    sql: SELECT date_trunc('week', picked_on) AS week FROM df GROUP BY week ORDER BY SUM(kg) DESC LIMIT 1
  - ask: just for plums
    sql: SELECT date_trunc('week', picked_on) AS week FROM df WHERE fruit = 'plums' GROUP BY week ORDER BY SUM(kg) DESC LIMIT 1
- - ask: How many times did Rosa pick pears?
    sql: SELECT COUNT(*) FROM df WHERE picker = 'Rosa' AND fruit = 'pears'
- - ask: What does Marek earn on a day he works, on average?
    sql: SELECT AVG(total) FROM (SELECT SUM(pay) AS total FROM df WHERE picker = 'Marek' GROUP BY picked_on)
- - ask: Кто собрал больше всего груш?
    sql: SELECT picker FROM df WHERE fruit = 'pears' GROUP BY picker ORDER BY SUM(kg) DESC LIMIT 1
- - ask: Кто чаще всех собирал яблоки?
    sql: SELECT picker FROM df WHERE fruit = 'apples' GROUP BY picker ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Wie viel Kilo Kirschen hat Tunde gepflückt?
    sql: SELECT SUM(kg) FROM df WHERE picker = 'Tunde' AND fruit = 'cherries'
- - ask: Wie viel hat Tunde mit Kirschen verdient?
    sql: SELECT SUM(pay) FROM df WHERE picker = 'Tunde' AND fruit = 'cherries'
- - ask: Quel jour a-t-on récolté le plus de pommes ?
    sql: SELECT picked_on FROM df WHERE fruit = 'apples' GROUP BY picked_on ORDER BY SUM(kg) DESC LIMIT 1
- - ask: Qual fruta teve a menor colheita?
    sql: SELECT fruit FROM df GROUP BY fruit ORDER BY SUM(kg) LIMIT 1
- - ask: 収穫量の多い人を上から3人教えて
    sql: SELECT picker FROM df GROUP BY picker ORDER BY SUM(kg) DESC LIMIT 3
- - ask: Who is the top cherry picker?
    slip: SELECT picker FROM df a JOIN (SELECT picker, MAX(kg) AS m FROM df GROUP BY picker) b ON a.kg = b.m WHERE fruit = 'cherries'
    sql: SELECT picker FROM df WHERE fruit = 'cherries' GROUP BY picker ORDER BY SUM(kg) DESC LIMIT 1
- - ask: Haz un gráfico de los kilos de cada fruta
    slip: df.groupby('fruit')['kg'].total().barplot(title='Kilos por fruta')
    python: |
      data = sql("""SELECT fruit, SUM(kg) AS kg FROM df GROUP BY fruit ORDER BY kg DESC""")
      data.plot.bar(x='fruit', y='kg', title='Kilos por fruta', xlabel='Fruta', ylabel='Kilos', legend=False)
