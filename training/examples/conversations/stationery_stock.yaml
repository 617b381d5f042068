files:
  stocktake.xlsx:
    rows: 96
    columns:
      SKU: pick('PAP', 'PEN', 'INK', 'FIL') + '-' + serial(100).astype(str)
      Supplier: untidy(pick('Norpaper', 'Inkwell Ltd', 'Officio', 'Brightline'))
      Shelf: pick('A1', 'A2', 'B1', 'B2', 'C1')
      On hand: ints(0, 220)
      Reorder at: pick(20, 40, 60)
      Unit cost (£): gaps(skewed(4), 0.07)
      Old code: serial(7000)
      Notes: gaps(pick('damaged box', 'check with supplier', 'discontinued'), 0.8)
    then: |
      df.loc[[8, 41, 63, 80], 'On hand'] = [-4, -12, -1, -30]
conversations:
- - ask: Anything look off in this stocktake?
    python: print(profile(df))
    say: Yes. There are 4 negative stock counts, 6 spelling variants among the suppliers and 10 missing unit costs. No rows are duplicated.
  - ask: set the negative counts to zero
    python: df['On hand'] = df['On hand'].clip(lower=0)
    say: I set the 4 negative counts to zero.
  - ask: and the suppliers
    python: df['Supplier'] = unify_spellings(df['Supplier'])
    say: Each supplier is now spelled one way.
  - ask: For missing costs use that supplier's median
    python: df['Unit cost (£)'] = df['Unit cost (£)'].fillna(df.groupby('Supplier')['Unit cost (£)'].transform('median'))
    say: I filled 10 missing costs with the median for their supplier.
  - ask: what's it all worth now
    sql: SELECT SUM("On hand" * "Unit cost (£)") FROM df
  - ask: save as stocktake_v2
    python: save_workbook('stocktake_v2.xlsx', df)
- - ask: what needs reordering
    sql: SELECT SKU FROM df WHERE "On hand" <= "Reorder at"
  - ask: with supplier and how many we have
    sql: SELECT SKU, Supplier, "On hand" FROM df WHERE "On hand" <= "Reorder at"
  - ask: not the discontinued stuff
    sql: SELECT SKU, Supplier, "On hand" FROM df WHERE "On hand" <= "Reorder at" AND Notes IS DISTINCT FROM 'discontinued'
  - ask: One sheet per supplier, in Excel
    python: >-
      save_workbook('reorder.xlsx', {name: rows for name, rows in answer.groupby(unify_spellings(answer['Supplier']))})
  - ask: when would it arrive?
    say: The stocktake has no delivery or lead times, so I can't tell.
- - ask: drop Old code and Notes
    python: df = df.drop(columns=['Old code', 'Notes'])
    say: I dropped the Old code and Notes columns.
  - ask: The letters at the start of the SKU are the product family. Give them their own column.
    python: df['Family'] = df['SKU'].str.split('-').str[0]
    say: I added a Family column with the letters before the dash.
  - ask: pie of how many lines in each
    python: df['Family'].value_counts().plot.pie(autopct='%1.0f%%', title='Stock lines by family', ylabel='')
  - ask: hmm, bars would be clearer
    python: df['Family'].value_counts().plot.bar(title='Stock lines by family', xlabel='Family', ylabel='Lines')
  - ask: as a PDF
    python: |
      df['Family'].value_counts().plot.bar(title='Stock lines by family', xlabel='Family', ylabel='Lines')
      plt.savefig('lines_by_family.pdf', bbox_inches='tight')
- - ask: Dearest item?
    sql: SELECT SKU FROM df ORDER BY "Unit cost (£)" DESC LIMIT 1
  - ask: where's it kept
    sql: SELECT Shelf FROM df ORDER BY "Unit cost (£)" DESC LIMIT 1
  - ask: what else is on that shelf
    sql: SELECT SKU FROM df WHERE Shelf = (SELECT Shelf FROM df ORDER BY "Unit cost (£)" DESC LIMIT 1) ORDER BY "Unit cost (£)" DESC OFFSET 1
  - ask: list anything we have over 500 of
    sql: SELECT SKU FROM df WHERE "On hand" > 500
    say: Nothing has more than 500 on hand.
  - ask: over 200 then
    sql: SELECT SKU FROM df WHERE "On hand" > 200
