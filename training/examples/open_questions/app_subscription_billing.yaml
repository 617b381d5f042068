files:
  billing.json:
    rows: 108
    columns:
      month: np.repeat(pd.period_range('2023-01', periods=36, freq='M').astype(str), 3)
      tier: np.tile(['Solo', 'Team', 'Enterprise'], 36)
      accounts: normal(df.tier.map({'Solo':900, 'Team':200, 'Enterprise':30}) + df.index * df.tier.map({'Solo':-2, 'Team':2.5, 'Enterprise':0.1}), 3, 0)
      billed_usd: df.accounts * df.tier.map({'Solo':9, 'Team':49, 'Enterprise':400})
    then: df.loc[(df.tier == 'Enterprise') & (df.month >= '2025-03'), 'billed_usd'] += df.accounts * 150
conversations:
- - ask: Board meeting tomorrow. How are we doing overall?
    python: print(sql("""SELECT left(month, 4) AS year, SUM(billed_usd) AS billed FROM df GROUP BY year ORDER BY year"""))
    say: Billings are growing, and faster than before. They rose from $394,374 in 2023 to $453,682 in 2024 and $572,277 in 2025.
  - ask: And what do I tell them for next quarter?
    python: print(forecast(df, 'month', 'billed_usd', 1, every='quarter'))
    say: Expect about $154,400 in the first quarter of 2026, with a likely range of $139,500 to $169,300.
  - ask: How many months of runway does that give us?
    say: I can't tell, because the file has billings but no costs or cash balance.
- - ask: What drove the bump in March 2025?
    python: print(explain_change(df, 'billed_usd', 'month', '2025-03'))
    say: The Enterprise tier. Billings rose by $2,580 from February, or 6.1%, and Enterprise accounts for $2,300 of that.
- - ask: Is the Solo plan dying?
    python: print(sql("""SELECT left(month, 4) AS year, ROUND(AVG(accounts)) AS avg_accounts FROM df WHERE tier = 'Solo' GROUP BY year ORDER BY year"""))
    say: It is shrinking steadily. Solo averaged 866 accounts in 2023, 795 in 2024 and 723 in 2025.
  - ask: where will it be in 3 months
    python: |
      data = sql("""SELECT month, accounts FROM df WHERE tier = 'Solo'""")
      print(forecast(data, 'month', 'accounts', 3, every='month'))
    say: At about 669 accounts in March 2026, and probably between 662 and 676.
- - ask: Billing growth in %, Dec 2025 vs Dec 2024
    sql: SELECT 100.0 * (SUM(billed_usd) FILTER (WHERE month = '2025-12') / SUM(billed_usd) FILTER (WHERE month = '2024-12') - 1) FROM df
  - ask: cumulative billings through 2025, month by month
    sql: SELECT month, SUM(SUM(billed_usd)) OVER (ORDER BY month) AS running_total FROM df WHERE month LIKE '2025%' GROUP BY month ORDER BY month
