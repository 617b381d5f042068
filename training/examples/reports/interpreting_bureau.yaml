files:
  bureau.xlsx/Interpreters:
    rows: 14
    columns:
      Staff No: serial(20)
      Full Name: fake('name')
      Language: pick('Polish', 'Arabic', 'Tamil', 'Somali')
      Hourly Rate: ints(32, 58)
  bureau.xlsx/Assignments:
    rows: 480
    columns:
      Date: dates('2025-01-02', '2025-12-20')
      Interpreter: key('bureau.xlsx/Interpreters', 'Staff No')
      Setting: pick('Court', 'Hospital', 'School')
      Hours: ints(2, 12) / 2
      Cancelled: chance(0.1, 'Y', 'N')
conversations:
- - ask: Could you give me the total fees for each language, leaving out cancelled assignments?
    sql: SELECT i.Language, SUM(a.Hours * i."Hourly Rate") AS fees FROM assignments a JOIN interpreters i ON i."Staff No" = a.Interpreter WHERE a.Cancelled = 'N' GROUP BY i.Language ORDER BY fees DESC
  - ask: Only the court work, please.
    sql: SELECT i.Language, SUM(a.Hours * i."Hourly Rate") AS fees FROM assignments a JOIN interpreters i ON i."Staff No" = a.Interpreter WHERE a.Cancelled = 'N' AND a.Setting = 'Court' GROUP BY i.Language ORDER BY fees DESC
  - ask: Please show this as a pie chart.
    python: answer.set_index('Language')['fees'].plot.pie(title='Court fees by language', ylabel='', autopct='%.0f%%')
  - ask: On reflection, bars would be clearer.
    python: answer.plot.bar(x='Language', y='fees', title='Court fees by language', xlabel='Language', ylabel='Fees', legend=False)
  - ask: In navy, if you would.
    python: answer.plot.bar(x='Language', y='fees', title='Court fees by language', xlabel='Language', ylabel='Fees', legend=False, color='navy')
- - ask: monthly hours, one line per setting
    python: |
      data = sql("""SELECT strftime(a.Date, '%Y-%m') AS month, a.Setting, SUM(a.Hours) AS hours FROM assignments a GROUP BY month, a.Setting""")
      data.pivot(index='month', columns='Setting', values='hours').plot.line(title='Monthly hours by setting', xlabel='Month', ylabel='Hours')
  - ask: drop the cancelled ones
    python: |
      data = sql("""SELECT strftime(a.Date, '%Y-%m') AS month, a.Setting, SUM(a.Hours) AS hours FROM assignments a WHERE a.Cancelled = 'N' GROUP BY month, a.Setting""")
      data.pivot(index='month', columns='Setting', values='hours').plot.line(title='Monthly hours by setting', xlabel='Month', ylabel='Hours')
  - ask: stacked bars rather than lines
    python: |
      data = sql("""SELECT strftime(a.Date, '%Y-%m') AS month, a.Setting, SUM(a.Hours) AS hours FROM assignments a WHERE a.Cancelled = 'N' GROUP BY month, a.Setting""")
      data.pivot(index='month', columns='Setting', values='hours').plot.bar(stacked=True, title='Monthly hours by setting', xlabel='Month', ylabel='Hours')
- - ask: Welche drei Dolmetscher haben am meisten verdient? Mit Betrag, ohne Stornos.
    sql: SELECT i."Full Name", SUM(a.Hours * i."Hourly Rate") AS honorar FROM assignments a JOIN interpreters i ON i."Staff No" = a.Interpreter WHERE a.Cancelled = 'N' GROUP BY i."Full Name" ORDER BY honorar DESC LIMIT 3
  - ask: Ich meinte im vierten Quartal
    sql: SELECT i."Full Name", SUM(a.Hours * i."Hourly Rate") AS honorar FROM assignments a JOIN interpreters i ON i."Staff No" = a.Interpreter WHERE a.Cancelled = 'N' AND quarter(a.Date) = 4 GROUP BY i."Full Name" ORDER BY honorar DESC LIMIT 3
  - ask: Bitte als CSV speichern
    python: answer.to_csv('top_dolmetscher_q4.csv', index=False)
  - ask: Und wer hatte das ganze Jahr keinen einzigen Einsatz?
    sql: SELECT i."Full Name" FROM interpreters i LEFT JOIN assignments a ON a.Interpreter = i."Staff No" WHERE a.Interpreter IS NULL
