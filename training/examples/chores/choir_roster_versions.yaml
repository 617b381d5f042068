files:
  roster_old.csv:
    rows: 48
    columns:
      singer_id: serial(1)
      singer: fake('name')
      voice: pick('Soprano', 'Alto', 'Tenor', 'Bass')
      dues: pick(60, 90)
  roster_new.csv:
    rows: 3
    columns:
      singer_id: serial(49)
      singer: fake('name')
      voice: pick('Alto', 'Tenor')
      dues: pick(60, 90)
    then: |
      df = pd.concat([tables['roster_old.csv'].drop([3, 17, 29, 40]), df], ignore_index=True)
      df.loc[[6, 21], 'dues'] = 45
conversations:
- - ask: Who is on the new list but wasn't on the old one?
    sql: SELECT singer FROM roster_new WHERE singer_id NOT IN (SELECT singer_id FROM roster_old)
  - ask: and who's left us
    sql: SELECT singer FROM roster_old WHERE singer_id NOT IN (SELECT singer_id FROM roster_new)
  - ask: did anybody's subs change? show before and after
    sql: SELECT n.singer, o.dues AS old_dues, n.dues AS new_dues FROM roster_new n JOIN roster_old o ON o.singer_id = n.singer_id WHERE n.dues <> o.dues
  - ask: put that in an excel file
    python: save_workbook('changed_dues.xlsx', answer)
- - ask: Append the old roster's rows to the bottom of the new one.
    python: roster_new = pd.concat([roster_new, roster_old], ignore_index=True)
    say: I appended the old roster, taking roster_new from 47 rows to 95.
  - ask: Now one row per singer ID, keeping the first.
    python: roster_new = roster_new.drop_duplicates('singer_id')
    say: Each singer ID now appears once, which leaves 51 rows.
  - ask: How many altos does that make?
    sql: SELECT COUNT(*) FROM roster_new WHERE voice = 'Alto'
  - ask: Save the merged roster as everyone.csv.
    python: roster_new.to_csv('everyone.csv', index=False)
