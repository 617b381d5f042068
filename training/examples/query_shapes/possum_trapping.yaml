files:
  possums.csv:
    public: DAAG/possum
    then: |
      df = df[['rownames', 'site', 'Pop', 'sex', 'age', 'hdlngth', 'skullw', 'totlngth', 'taill', 'footlgth']].rename(columns={'rownames': 'tag'})
conversations:
- - ask: Does each possum have its own tag, with no duplicates?
    sql: SELECT COUNT(DISTINCT tag) = COUNT(tag) FROM df
- - ask: Do the animals at site 3 all belong to one population?
    sql: SELECT COUNT(DISTINCT Pop) = 1 FROM df WHERE site = 3
- - ask: Fehlt bei irgendeinem Tier das Alter?
    sql: SELECT COUNT(*) > 0 FROM df WHERE age IS NULL
- - ask: Is no tail shorter than 30?
    sql: SELECT COUNT(*) = 0 FROM df WHERE taill < 30
- - ask: Is C3 older than C5?
    sql: SELECT (SELECT age FROM df WHERE tag = 'C3') > (SELECT age FROM df WHERE tag = 'C5')
- - ask: Are C5 and C10 the same age?
    sql: SELECT (SELECT age FROM df WHERE tag = 'C5') = (SELECT age FROM df WHERE tag = 'C10')
- - ask: What's the difference in total length between C3 and C10?
    sql: SELECT abs((SELECT totlngth FROM df WHERE tag = 'C3') - (SELECT totlngth FROM df WHERE tag = 'C10'))
- - ask: I caught C10 again this morning but my notes got wet. At which site was she recorded?
    sql: SELECT site FROM df WHERE tag = 'C10'
- - ask: At how many sites were fewer than ten possums caught?
    sql: SELECT COUNT(*) FROM (SELECT site FROM df GROUP BY site HAVING COUNT(*) < 10)
- - ask: At which sites were fewer than ten possums caught?
    sql: SELECT site FROM df GROUP BY site HAVING COUNT(*) < 10
- - ask: Which possum's skull width deviates most from the mean?
    sql: SELECT tag FROM df ORDER BY abs(skullw - (SELECT AVG(skullw) FROM df)) DESC LIMIT 1
- - ask: Which animal has the longest tail relative to its total length?
    sql: SELECT tag FROM df ORDER BY taill / totlngth DESC LIMIT 1
- - ask: What is the largest tail-to-total-length ratio?
    sql: SELECT MAX(taill / totlngth) FROM df
- - ask: 3rd largest head length
    sql: SELECT DISTINCT hdlngth FROM df ORDER BY hdlngth DESC LIMIT 1 OFFSET 2
- - ask: Tag of the first male on the sheet
    sql: SELECT tag FROM df WHERE sex = 'm' LIMIT 1
- - ask: Tags of the bottom two rows
    sql: SELECT tag FROM df OFFSET (SELECT COUNT(*) - 2 FROM df)
- - ask: Tags of the bottom two by head length
    sql: SELECT tag FROM df ORDER BY hdlngth LIMIT 2
- - ask: What are the foot lengths of C10, C3 and C5?
    sql: SELECT footlgth FROM df WHERE tag IN ('C10', 'C3', 'C5') ORDER BY list_position(['C10', 'C3', 'C5'], tag)
- - ask: Mean tail length at each of sites 1, 5 and 7
    sql: SELECT AVG(taill) FROM df WHERE site IN (1, 5, 7) GROUP BY site ORDER BY list_position([1, 5, 7], site)
- - ask: Quais são as três idades mais frequentes?
    sql: SELECT age FROM df WHERE age IS NOT NULL GROUP BY age ORDER BY COUNT(*) DESC LIMIT 3
- - ask: What are the three highest distinct ages?
    sql: SELECT DISTINCT age FROM df ORDER BY age DESC LIMIT 3
- - ask: Where was the possum with the widest skull trapped?
    sql: SELECT site FROM df ORDER BY skullw DESC LIMIT 1
- - ask: Where are skulls widest on average?
    sql: SELECT site FROM df GROUP BY site ORDER BY AVG(skullw) DESC LIMIT 1
- - ask: How many tags start with BB?
    sql: SELECT COUNT(*) FROM df WHERE tag LIKE 'BB%'
