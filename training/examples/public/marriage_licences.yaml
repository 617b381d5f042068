files:
  licences.csv:
    public: mosaicData/Marriage
    then: |
      df = df[['bookpageID', 'appdate', 'ceremonydate', 'officialTitle', 'person', 'age', 'prevcount', 'prevconc', 'college', 'sign']]
meanings:
  df:
    prevcount: earlier marriages
    prevconc: how the last marriage ended
    college: years of college
conversations:
- - ask: Was anyone under 18?
    sql: SELECT COUNT(*) > 0 FROM df WHERE age < 18
- - ask: Are the brides older than the grooms on average?
    sql: SELECT AVG(age) FILTER (person = 'Bride') > AVG(age) FILTER (person = 'Groom') FROM df
- - ask: Had the oldest person been married before?
    sql: SELECT prevcount > 0 FROM df ORDER BY age DESC LIMIT 1
- - ask: did every wedding take place within two weeks of the application
    sql: SELECT bool_and(date_diff('day', appdate, ceremonydate) <= 14) FROM df
- - ask: How many couples are in here?
    sql: SELECT COUNT(DISTINCT bookpageID) FROM df
- - ask: Longest wait between applying and the ceremony, in days
    sql: SELECT MAX(date_diff('day', appdate, ceremonydate)) FROM df
- - ask: How many brides were widows?
    sql: SELECT COUNT(*) FROM df WHERE person = 'Bride' AND prevconc = 'Death'
- - ask: What share of people were marrying for the first time?
    sql: SELECT AVG((prevcount = 0)::INT) FROM df
- - ask: What's the biggest age gap within a couple?
    sql: SELECT MAX(age) - MIN(age) AS gap FROM df GROUP BY bookpageID ORDER BY gap DESC LIMIT 1
- - ask: most common star sign
    sql: SELECT sign FROM df GROUP BY sign ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What kind of official married the youngest bride?
    sql: SELECT officialTitle FROM df WHERE person = 'Bride' ORDER BY age LIMIT 1
- - ask: Which weekday is the favourite for ceremonies?
    sql: SELECT dayname(ceremonydate) FROM df GROUP BY dayname(ceremonydate) ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Was it a bride or a groom who had the most previous marriages?
    sql: SELECT person FROM df ORDER BY prevcount DESC LIMIT 1
- - ask: ages of the three youngest grooms
    sql: SELECT age FROM df WHERE person = 'Groom' ORDER BY age LIMIT 3
- - ask: Which star signs start with an L or a C?
    sql: SELECT DISTINCT sign FROM df WHERE sign LIKE 'L%' OR sign LIKE 'C%'
- - ask: List the licences where both partners share a sign.
    sql: SELECT bookpageID FROM df GROUP BY bookpageID HAVING COUNT(DISTINCT sign) = 1
- - ask: The 5 highest numbers of college years, with repeats
    sql: SELECT college FROM df ORDER BY college DESC LIMIT 5
- - ask: weddings per type of officiant
    sql: SELECT officialTitle, COUNT(DISTINCT bookpageID) AS weddings FROM df GROUP BY officialTitle ORDER BY weddings DESC
- - ask: How many of these couples are still together?
    say: The records stop at the ceremony, so they don't show which of these marriages lasted.
