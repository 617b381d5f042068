files:
  signups.csv:
    rows: 340
    columns:
      Full Name: fake('first_name') + ' ' + fake('last_name')
      Email: df['Full Name'].str.lower().str.replace(' ', '.') + '@' + pick('postbox.example', 'webmail.example', 'acme.example', 'uni.example')
      Joined: dates('2025-01-02', '2025-11-28')
      Country: pick('UK', 'United Kingdom', 'Ireland', 'USA', 'United States', 'Canada')
      Heard Via: gaps(pick('Search', 'Friend', 'Podcast', 'Trade fair'), 0.12)
      Age: ints(18, 74)
      Opens: ints(0, 40)
    then: |
      df.loc[[5, 77, 210], 'Age'] = [999, 0, 999]
      df.loc[[0, 1, 130, 131], 'Full Name'] = ['Test User', 'test test', 'Test User', 'TEST ACCOUNT']
      df.loc[[0, 1, 130, 131], 'Email'] = [f'test{i}@acme.example' for i in range(4)]
      df = pd.concat([df, df.iloc[20:300:25].assign(Joined=pd.Timestamp('2025-11-29'), Opens=0)])
conversations:
- - ask: I think IT left some test accounts in. Can you find them?
    sql: SELECT * FROM df WHERE "Full Name" ILIKE 'test%' OR Email ILIKE 'test%'
  - ask: yep delete those
    python: df = df[~df['Email'].str.lower().str.startswith('test')]
    say: I deleted the test accounts, taking the list from 352 rows to 348.
  - ask: How many addresses show up more than once?
    sql: SELECT COUNT(*) FROM (SELECT Email FROM df GROUP BY Email HAVING COUNT(*) > 1)
  - ask: keep only the earliest signup for each
    python: df = df.sort_values('Joined').drop_duplicates('Email')
    say: Each address now appears once, with its earliest signup. That leaves 336 rows.
  - ask: line chart of signups by month
    python: df.groupby(df['Joined'].dt.to_period('M')).size().plot(marker='o', title='Signups by month', xlabel='Month', ylabel='Signups')
  - ask: export the list
    python: df.to_csv('signups_clean.csv', index=False)
- - ask: average age of subscribers?
    sql: |
      -- Assuming the impossible ages are placeholders, and leaving them out
      SELECT AVG(Age) FROM df WHERE Age > 0 AND Age < 999
  - ask: Good catch. Blank out the 0s and 999s for good
    python: df['Age'] = df['Age'].mask(df['Age'].isin([0, 999]))
    say: The ages of 0 and 999 are now blank, and the rows themselves are still there.
  - ask: >-
      add an age group: under 30, 30-49, 50 and over
    python: df['Age Group'] = pd.cut(df['Age'], [0, 30, 50, np.inf], right=False, labels=['Under 30', '30-49', '50 and over'])
    say: I added an Age Group column, which is blank where the age is missing.
  - ask: which of them opens the most emails on average
    sql: SELECT "Age Group" FROM df WHERE "Age Group" IS NOT NULL GROUP BY "Age Group" ORDER BY AVG(Opens) DESC LIMIT 1
  - ask: box plot of that for all three
    python: |
      import seaborn as sns
      sns.boxplot(df, x='Age Group', y='Opens').set(title='Opens by age group', xlabel='Age group', ylabel='Opens')
- - ask: how many are in Britain
    sql: SELECT COUNT(*) FROM df WHERE Country IN ('UK', 'United Kingdom')
  - ask: as a percentage
    sql: SELECT 100 * AVG((Country IN ('UK', 'United Kingdom'))::INT) FROM df
  - ask: Use the long country names throughout
    python: >-
      df['Country'] = df['Country'].replace({'UK': 'United Kingdom', 'USA': 'United States'})
    say: UK is now United Kingdom, and USA is now United States.
  - ask: table of country against how they found us
    python: answer = pd.crosstab(df['Country'], df['Heard Via'])
  - ask: excel pls
    python: save_workbook('country_by_source.xlsx', answer)
- - ask: split it
    say: >-
      What should I split: the full name into first and last name, or the list into separate files?
  - ask: the name
    python: df[['First Name', 'Last Name']] = df['Full Name'].str.split(' ', n=1, expand=True)
    say: I added First Name and Last Name columns, split at the first space.
  - ask: also pull out the bit after the @
    python: df['Domain'] = df['Email'].str.split('@').str[1]
    say: The part after the @ is now in a Domain column.
  - ask: commonest one?
    sql: SELECT Domain FROM df GROUP BY Domain ORDER BY COUNT(*) DESC LIMIT 1
  - ask: Now email everyone on that domain a welcome message
    say: I can't send email. I can save their addresses as a file for your mailing tool, though.
  - ask: do that then, first name and address only
    python: df.loc[df['Domain'] == 'postbox.example', ['First Name', 'Email']].to_csv('welcome_list.csv', index=False)
