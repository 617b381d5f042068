files:
  clients.csv:
    rows: 24
    columns:
      ClientID: serial(101)
      Company: fake('company')
      Sector: pick('Retail', 'Charity', 'Education', 'Events')
  jobs.csv:
    rows: 520
    columns:
      JobNo: serial(1, 'J{:04}')
      ClientID: key('clients.csv', 'ClientID')
      Ordered: dates('2024-01-02', '2025-12-22')
      Item: pick('Flyers', 'Posters', 'Booklets', 'Banners', 'Business cards')
      Copies: skewed(400, 0)
      Price: normal(40 + df.Copies * 0.3, 12, 2)
      Status: pick('Delivered', 'Cancelled', 'In press', weights=[12, 1, 1])
conversations:
- - ask: Who's our biggest client by money?
    sql: SELECT c.Company FROM jobs j JOIN clients c ON c.ClientID = j.ClientID GROUP BY c.Company ORDER BY SUM(j.Price) DESC LIMIT 1
  - ask: top five, with the totals
    sql: SELECT c.Company, SUM(j.Price) AS total FROM jobs j JOIN clients c ON c.ClientID = j.ClientID GROUP BY c.Company ORDER BY total DESC LIMIT 5
  - ask: cancelled jobs shouldn't count
    sql: SELECT c.Company, SUM(j.Price) AS total FROM jobs j JOIN clients c ON c.ClientID = j.ClientID WHERE j.Status <> 'Cancelled' GROUP BY c.Company ORDER BY total DESC LIMIT 5
  - ask: horizontal bars please
    python: answer.sort_values('total').plot.barh(x='Company', y='total', legend=False, title='Top five clients', xlabel='Total price', ylabel='Client')
  - ask: put the values on the bars
    python: |
      ax = answer.sort_values('total').plot.barh(x='Company', y='total', legend=False, title='Top five clients', xlabel='Total price', ylabel='Client')
      ax.bar_label(ax.containers[0], fmt='%.0f')
  - ask: How did you work those totals out?
    say: I matched each job to its client by ClientID, left out the cancelled jobs, and added up the prices for each company.
- - ask: chart the number of jobs per sector, stacked by what was printed
    python: |
      data = sql('SELECT c.Sector, j.Item FROM jobs j JOIN clients c ON c.ClientID = j.ClientID')
      pd.crosstab(data['Sector'], data['Item']).plot.bar(stacked=True, title='Jobs by sector and item', xlabel='Sector', ylabel='Jobs')
  - ask: side by side instead
    python: |
      data = sql('SELECT c.Sector, j.Item FROM jobs j JOIN clients c ON c.ClientID = j.ClientID')
      pd.crosstab(data['Sector'], data['Item']).plot.bar(title='Jobs by sector and item', xlabel='Sector', ylabel='Jobs')
  - ask: Add the company name to the jobs table
    python: jobs = jobs.merge(clients[['ClientID', 'Company']], on='ClientID', how='left')
    say: Each job now has its client's name in a Company column.
  - ask: both tables into one Excel file, a tab each
    python: |
      save_workbook('print_shop.xlsx', {'Jobs': jobs, 'Clients': clients})
- - run: |
      big = jobs[jobs['Copies'] >= 1000]
      print(len(big))
  - ask: what are those mostly?
    sql: SELECT Item FROM big GROUP BY Item ORDER BY COUNT(*) DESC LIMIT 1
  - ask: What percent of all jobs is that set?
    python: answer = 100 * len(big) / len(jobs)
  - ask: write them to long_runs.json
    python: big.to_json('long_runs.json', orient='records', date_format='iso', indent=2)
  - ask: plot price against run length for them with a trend line
    python: |
      import seaborn as sns
      sns.regplot(big, x='Copies', y='Price').set(title='Price against copies, long runs', xlabel='Copies', ylabel='Price')
- - ask: how many poster jobs in 2025
    sql: SELECT COUNT(*) FROM jobs WHERE Item = 'Posters' AND year(Ordered) = 2025
  - ask: and the year before?
    sql: SELECT COUNT(*) FROM jobs WHERE Item = 'Posters' AND year(Ordered) = 2024
  - ask: of those, from charities
    sql: SELECT COUNT(*) FROM jobs j JOIN clients c ON c.ClientID = j.ClientID WHERE j.Item = 'Posters' AND year(j.Ordered) = 2024 AND c.Sector = 'Charity'
  - ask: Anyone who's never ordered anything?
    sql: SELECT Company FROM clients WHERE ClientID NOT IN (SELECT ClientID FROM jobs)
  - ask: save that as markdown
    python: answer.to_markdown('clients_without_jobs.md', index=False)
  - ask: what's the profit on them posters
    say: The jobs have prices but no costs, so I can't work out a profit.
