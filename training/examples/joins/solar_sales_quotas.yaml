files:
  deals.csv:
    rows: 260
    columns:
      DealID: serial(9001)
      Owner: pick(1, 2, 3, 4, 5, 7, 8, weights=[3, 2.4, 2, 3.2, 2.2, 2.8, 1.8])
      CloseDate: dates('2025-01-03', '2025-12-19')
      Stage: pick('Won', 'Lost', weights=[3, 2])
      Value: ints(40, 220) * 100
  reps.csv:
    columns:
      RepID: serial()
      RepName: [Priya Nair, Tom Okafor, Lena Vogt, Marco Ruiz, Ada Lindqvist, Joel Baptiste, Mei Tan, Owen Pryce]
      Territory: [North, North, South, West, South, West, West, North]
      CommissionPct: [4, 3.5, 5, 4, 3, 2.5, 4.5, 3]
  quotas.csv:
    rows: 32
    columns:
      RepID: (serial(0) // 4) + 1
      Qtr: (serial(0) % 4) + 1
      Quota: ints(11, 17) * 5000
conversations:
- - ask: Who beat their target for the year?
    sql: SELECT r.RepName FROM reps r JOIN (SELECT Owner, SUM(Value) AS won FROM deals WHERE Stage = 'Won' GROUP BY Owner) d ON d.Owner = r.RepID JOIN (SELECT RepID, SUM(Quota) AS quota FROM quotas GROUP BY RepID) q ON q.RepID = r.RepID WHERE d.won > q.quota
- - ask: What's the whole team's Q3 quota?
    sql: SELECT SUM(Quota) FROM quotas WHERE Qtr = 3
  - ask: did we reach it?
    sql: SELECT SUM(Value) >= (SELECT SUM(Quota) FROM quotas WHERE Qtr = 3) FROM deals WHERE Stage = 'Won' AND quarter(CloseDate) = 3
- - ask: How much business did Lena win?
    sql: SELECT SUM(d.Value) FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE r.RepName = 'Lena Vogt' AND d.Stage = 'Won'
  - ask: and Marco
    sql: SELECT SUM(d.Value) FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE r.RepName = 'Marco Ruiz' AND d.Stage = 'Won'
- - ask: Work out the commission each salesperson earned on won deals
    sql: SELECT r.RepName, SUM(d.Value * r.CommissionPct / 100) AS commission FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE d.Stage = 'Won' GROUP BY r.RepName ORDER BY commission DESC
- - ask: What's Tom's base salary?
    say: The files give each rep's commission rate and quotas, but no salaries.
- - ask: who has the fewest deals
    sql: SELECT r.RepName FROM reps r LEFT JOIN deals d ON d.Owner = r.RepID GROUP BY r.RepName ORDER BY COUNT(d.DealID) LIMIT 1
- - ask: overall win rate as a percentage
    sql: SELECT 100 * AVG((Stage = 'Won')::INT) FROM deals
  - ask: by territory?
    sql: SELECT r.Territory, 100 * AVG((d.Stage = 'Won')::INT) AS win_pct FROM deals d JOIN reps r ON r.RepID = d.Owner GROUP BY r.Territory ORDER BY win_pct DESC
- - ask: Sales against target, quarter by quarter
    sql: SELECT q.Qtr, d.sales, q.target FROM (SELECT Qtr, SUM(Quota) AS target FROM quotas GROUP BY Qtr) q LEFT JOIN (SELECT quarter(CloseDate) AS Qtr, SUM(Value) AS sales FROM deals WHERE Stage = 'Won' GROUP BY Qtr) d ON d.Qtr = q.Qtr ORDER BY q.Qtr
- - ask: Who missed quota in the first quarter?
    sql: SELECT r.RepName FROM reps r JOIN quotas q ON q.RepID = r.RepID LEFT JOIN deals d ON d.Owner = r.RepID AND d.Stage = 'Won' AND quarter(d.CloseDate) = 1 WHERE q.Qtr = 1 GROUP BY r.RepName, q.Quota HAVING COALESCE(SUM(d.Value), 0) < q.Quota
- - ask: Which territory lost the most deals?
    slip: SELECT Territory FROM deals WHERE Stage = 'Lost' GROUP BY Territory ORDER BY COUNT(*) DESC LIMIT 1
    sql: SELECT r.Territory FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE d.Stage = 'Lost' GROUP BY r.Territory ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Who covers the West?
    sql: SELECT RepName FROM reps WHERE Territory = 'West'
- - ask: Mei's annual target
    sql: SELECT SUM(q.Quota) FROM quotas q JOIN reps r ON r.RepID = q.RepID WHERE r.RepName = 'Mei Tan'
- - ask: What percentage of her yearly quota did Priya achieve?
    sql: SELECT 100 * SUM(d.Value) / (SELECT SUM(Quota) FROM quotas WHERE RepID = r.RepID) FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE r.RepName = 'Priya Nair' AND d.Stage = 'Won' GROUP BY r.RepID
- - ask: Whose deal was 9100?
    sql: SELECT r.RepName FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE d.DealID = 9100
- - ask: Has every rep won at least one deal?
    sql: SELECT bool_and(RepID IN (SELECT Owner FROM deals WHERE Stage = 'Won')) FROM reps
- - ask: Which reps have an average deal size above the company's average?
    sql: SELECT r.RepName FROM deals d JOIN reps r ON r.RepID = d.Owner GROUP BY r.RepName HAVING AVG(d.Value) > (SELECT AVG(Value) FROM deals)
- - ask: biggest deal we lost, how much was it
    sql: SELECT MAX(Value) FROM deals WHERE Stage = 'Lost'
- - ask: Give me the top three closers in the second half of the year by value won.
    sql: SELECT r.RepName FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE d.Stage = 'Won' AND month(d.CloseDate) >= 7 GROUP BY r.RepName ORDER BY SUM(d.Value) DESC LIMIT 3
- - ask: how many wins came from either North or South
    sql: SELECT COUNT(*) FROM deals d JOIN reps r ON r.RepID = d.Owner WHERE d.Stage = 'Won' AND r.Territory IN ('North', 'South')
