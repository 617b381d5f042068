files:
  assets.csv:
    rows: 230
    columns:
      Tag: serial(1, 'IT-{:04}')
      Type: pick('Laptop', 'Notebook', 'Monitor', 'Screen', 'Phone', 'Tablet', weights=[8, 2, 6, 1, 4, 2])
      Make: untidy(pick('Aster', 'Borealis', 'Corvid', 'Dynamo'), 0.1)
      SerialNo: fake('ean8').map('SN{}'.format)
      User: gaps(fake('user_name'), 0.15)
      Site: pick('HQ', 'Depot', 'Remote')
      Floor: ints(0, 4)
      Bought: dates('2019-02-01', '2025-10-01')
      PriceUSD: skewed(500, 0)
      WarrantyEnd: df.Bought + pd.DateOffset(years=3)
      Vendor: pick('TechDirect', 'ByteHouse')
      PO: ints(30000, 39999)
      RAM_GB: pick(8, 16, 32).where(df.Type.isin(['Laptop', 'Notebook']))
      Disk_GB: pick(256, 512, 1024).where(df.RAM_GB.notna())
      Encrypted: chance(0.85, 'Yes', 'No').where(df.RAM_GB.notna())
      Condition: pick('Good', 'Worn', 'Broken', weights=[8, 3, 1])
      LastAudit: dates('2025-10-02', '2025-11-30')
      CostCtr: pick('CC10', 'CC20', 'CC30')
      Leased: chance(0.2)
      tmp1: ints(0, 1)
      tmp2: ints(0, 9)
    then: |
      df.loc[[200, 205, 211, 219], 'SerialNo'] = df.loc[[190, 191, 192, 193], 'SerialNo'].values
conversations:
- - ask: how many laptops do we own
    sql: |
      -- Assuming notebooks count as laptops, and leased ones are not owned
      SELECT COUNT(*) FROM df WHERE Type IN ('Laptop', 'Notebook') AND NOT Leased
  - ask: count the leased too
    sql: SELECT COUNT(*) FROM df WHERE Type IN ('Laptop', 'Notebook')
  - ask: which of them aren't encrypted? tag and who has it
    sql: SELECT Tag, "User" FROM df WHERE Type IN ('Laptop', 'Notebook') AND Encrypted = 'No'
  - ask: I need that for security, in xlsx
    python: save_workbook('unencrypted_laptops.xlsx', answer)
  - ask: can you switch encryption on remotely
    say: No, I can only work on the files here. Your IT team would have to do that on the laptops.
- - ask: Serial numbers should be unique. Are they?
    sql: SELECT COUNT(SerialNo) = COUNT(DISTINCT SerialNo) FROM df
  - ask: show the clashes with their tags
    sql: SELECT SerialNo, Tag FROM df WHERE SerialNo IN (SELECT SerialNo FROM df GROUP BY SerialNo HAVING COUNT(*) > 1) ORDER BY SerialNo, Tag
  - ask: don't delete anything, just flag them
    python: df['SerialClash'] = df.duplicated('SerialNo', keep=False)
    say: I added SerialClash, which is true on every row that shares its serial number.
  - ask: lose the tmp columns
    python: df = df.drop(columns=['tmp1', 'tmp2'])
    say: I dropped tmp1 and tmp2.
  - ask: give me the updated register
    python: df.to_csv('assets_updated.csv', index=False)
- - ask: Notebook should say Laptop and Screen should say Monitor
    python: >-
      df['Type'] = df['Type'].replace({'Notebook': 'Laptop', 'Screen': 'Monitor'})
    say: I renamed both, which changed 31 rows.
  - ask: >-
      grouped bars: kit by type at each site
    python: pd.crosstab(df['Site'], df['Type']).plot.bar(title='Assets by site and type', xlabel='Site', ylabel='Assets')
  - ask: by value not count
    python: df.pivot_table(index='Site', columns='Type', values='PriceUSD', aggfunc='sum').plot.bar(title='Asset value by site and type', xlabel='Site', ylabel='Purchase price (USD)')
  - ask: move the legend outside
    python: |
      df.pivot_table(index='Site', columns='Type', values='PriceUSD', aggfunc='sum').plot.bar(title='Asset value by site and type', xlabel='Site', ylabel='Purchase price (USD)')
      plt.legend(loc='upper left', bbox_to_anchor=(1, 1))
  - ask: now the numbers behind it
    python: answer = df.pivot_table(index='Site', columns='Type', values='PriceUSD', aggfunc='sum')
  - ask: md file
    python: answer.to_markdown('asset_value.md')
- - ask: warranties expiring in 2026, count
    slip: SELECT COUNT(*) FROM df WHERE WarrantyEnd = 2026
    sql: SELECT COUNT(*) FROM df WHERE year(WarrantyEnd) = 2026
  - ask: by quarter
    sql: SELECT quarter(WarrantyEnd) AS quarter, COUNT(*) AS assets FROM df WHERE year(WarrantyEnd) = 2026 GROUP BY quarter ORDER BY quarter
  - ask: what did those cost us originally
    sql: SELECT SUM(PriceUSD) FROM df WHERE year(WarrantyEnd) = 2026
  - ask: excluding broken
    sql: SELECT SUM(PriceUSD) FROM df WHERE year(WarrantyEnd) = 2026 AND Condition <> 'Broken'
  - ask: ok got it, thx
    say: You're welcome.
