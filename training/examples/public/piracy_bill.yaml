files:
  legislators.csv:
    public: openintro/piracy
    then: |
      df['party'] = df['party'].str.strip()
conversations:
- - ask: Are there any independents in the House?
    sql: SELECT COUNT(*) > 0 FROM df WHERE party = 'I' AND chamber = 'house'
- - ask: Is the longest-serving member a Democrat?
    sql: SELECT party = 'D' FROM df ORDER BY years DESC LIMIT 1
- - ask: Did the pro side give more money in total than the con side?
    sql: SELECT SUM(money_pro) > SUM(money_con) FROM df
- - ask: Does each state have exactly two senators listed?
    sql: SELECT bool_and(senators = 2) FROM (SELECT COUNT(*) AS senators FROM df WHERE chamber = 'senate' GROUP BY state)
- - ask: How many Republicans are against or leaning against?
    sql: SELECT COUNT(*) FROM df WHERE party = 'R' AND stance IN ('no', 'leaning no')
- - ask: How many Texans are there?
    slip: SELECT COUNT(*) FROM df WHERE state = 'tx'
    sql: SELECT COUNT(*) FROM df WHERE state = 'TX'
- - ask: average years in office for senators
    sql: SELECT AVG(years) FROM df WHERE chamber = 'senate'
- - ask: For how many members is either money figure missing?
    sql: SELECT COUNT(*) FROM df WHERE money_pro IS NULL OR money_con IS NULL
- - ask: How long has the top recipient of pro money been serving?
    sql: SELECT years FROM df ORDER BY money_pro DESC LIMIT 1
- - ask: Who got the most from the bill's opponents?
    sql: SELECT name FROM df ORDER BY money_con DESC LIMIT 1
- - ask: Setting aside unknown, what's the commonest position?
    sql: SELECT stance FROM df WHERE stance <> 'unknown' GROUP BY stance ORDER BY COUNT(*) DESC LIMIT 1
- - ask: which state has the most yes stances
    sql: SELECT state FROM df WHERE stance = 'yes' GROUP BY state ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Where does the longest-serving senator stand?
    sql: SELECT stance FROM df WHERE chamber = 'senate' ORDER BY years DESC LIMIT 1
- - ask: Who are New York's senators?
    sql: SELECT name FROM df WHERE state = 'NY' AND chamber = 'senate'
- - ask: Top 3 amounts received from supporters, House only
    sql: SELECT money_pro FROM df WHERE chamber = 'house' ORDER BY money_pro DESC LIMIT 3
- - ask: States that have no Republican at all
    sql: SELECT state FROM df GROUP BY state HAVING bool_and(party <> 'R') ORDER BY state
- - ask: everyone with the surname Johnson
    sql: SELECT name FROM df WHERE name LIKE 'Johnson,%'
- - ask: Seats by chamber and party
    sql: SELECT chamber, party, COUNT(*) AS seats FROM df GROUP BY chamber, party ORDER BY chamber, party
- - ask: Who is the youngest senator?
    say: The table has a years column but no ages or birth dates, so I can't tell who is youngest.
