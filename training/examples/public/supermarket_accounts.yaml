files:
  retailers.csv:
    public: validate/SBS2000
    then: |
      df = df.drop(columns='incl.prob')
conversations:
- - ask: Did any retailer make a loss?
    sql: SELECT COUNT(*) > 0 FROM df WHERE profit < 0
- - ask: Does profit always equal total revenue minus total costs, where all three are given?
    sql: SELECT bool_and(profit = "total.rev" - "total.costs") FROM df
- - ask: Is the biggest employer in size class sc3?
    sql: SELECT size = 'sc3' FROM df ORDER BY staff DESC LIMIT 1
- - ask: is VAT missing more often than turnover
    sql: SELECT COUNT(vat) < COUNT(turnover) FROM df
- - ask: How many reported other revenue?
    sql: SELECT COUNT("other.rev") FROM df
- - ask: Median staff cost per employee
    sql: SELECT MEDIAN("staff.costs" / staff) FROM df
- - ask: What's RET05's profit margin in percent?
    sql: SELECT 100 * profit / "total.rev" FROM df WHERE id = 'RET05'
- - ask: How many shops employ fewer than five people?
    sql: SELECT COUNT(*) FROM df WHERE staff < 5
- - ask: Gap between the best and the second best profit
    sql: SELECT MAX(profit) - MIN(profit) FROM (SELECT profit FROM df ORDER BY profit DESC LIMIT 2)
- - ask: Who pays the most value added tax?
    sql: SELECT id FROM df ORDER BY vat DESC LIMIT 1
- - ask: Which size class has the fewest retailers?
    sql: SELECT size FROM df GROUP BY size ORDER BY COUNT(*) LIMIT 1
- - ask: which one reported negative other revenue
    sql: SELECT id FROM df WHERE "other.rev" < 0
- - ask: Retailers that didn't give a headcount
    sql: SELECT id FROM df WHERE staff IS NULL
- - ask: The three worst profit figures
    sql: SELECT profit FROM df WHERE profit IS NOT NULL ORDER BY profit LIMIT 3
- - ask: Whose costs exceed their revenue?
    sql: SELECT id FROM df WHERE "total.costs" > "total.rev"
- - ask: Which column names contain a dot?
    sql: SELECT column_name FROM (DESCRIBE df) WHERE column_name LIKE '%.%'
- - ask: total employees by size class
    sql: SELECT size, SUM(staff) AS employees FROM df GROUP BY size ORDER BY size
- - ask: Whose turnover grew most since last year?
    say: There is only one turnover figure for each retailer, with no earlier year to compare.
