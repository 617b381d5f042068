files:
  walk entries.xlsx:
    rows: 160
    columns:
      First Name: untidy(fake('first_name'), 0.3)
      Last Name: untidy(fake('last_name'), 0.3)
      Age: ints(9, 81)
      Shirt: pick('S', 'M', 'L', 'Small', 'Medium', 'Large')
      Raised: skewed(85, 0)
    then: df.loc[[12, 70, 133], 'Age'] = -1
conversations:
- - ask: Hi! People typed their names in all caps or all lowercase. Could you trim them and give them a normal capital letter?
    python: |
      df['First Name'] = df['First Name'].str.strip().str.title()
      df['Last Name'] = df['Last Name'].str.strip().str.title()
    say: First and last names are now trimmed and start with a capital letter.
  - ask: Lovely. Now combine them into a Full Name column
    python: df['Full Name'] = df['First Name'] + ' ' + df['Last Name']
    say: I added a Full Name column.
  - ask: who are our top 3 fundraisers?
    sql: SELECT "Full Name" FROM df ORDER BY Raised DESC LIMIT 3
  - ask: Can I download everything as a CSV?
    python: df.to_csv('walk_entries_clean.csv', index=False)
- - ask: age -1 means they didn't say. treat as missing
    python: df['Age'] = df['Age'].replace(-1, np.nan)
    say: The ages of -1 are now blank.
  - ask: >-
      add age bands: under 18, 18-59, 60+
    python: df['Age Band'] = pd.cut(df['Age'], [0, 18, 60, np.inf], right=False, labels=['Under 18', '18-59', '60+'])
    say: I added an Age Band column, which is blank where the age is missing.
  - ask: shirt sizes should just be S, M, L
    python: >-
      df['Shirt'] = df['Shirt'].replace({'Small': 'S', 'Medium': 'M', 'Large': 'L'})
    say: Small, Medium and Large are now S, M and L.
  - ask: how many of each do i order for the under 18s
    sql: SELECT Shirt, COUNT(*) AS shirts FROM df WHERE "Age Band" = 'Under 18' GROUP BY Shirt ORDER BY Shirt
