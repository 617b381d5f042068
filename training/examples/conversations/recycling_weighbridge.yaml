files:
  WEIGHBRIDGE.tsv:
    rows: 340
    columns:
      TKT: serial(5200)
      DT: dates('2025-02-03', '2025-10-31')
      HAULIER: untidy(pick('Greenway', 'Binns & Co', 'City Skips', 'Oakfield'), 0.1)
      MATL: pick('Glass', 'Paper', 'Metal', 'Wood', 'Plastic')
      TARE_KG: ints(7000, 9500)
      GROSS_KG: df.TARE_KG + skewed(np.where(df.MATL == 'Plastic', 1200, 3200), 0)
      REJECTED: chance(np.where(df.MATL == 'Plastic', 0.3, 0.05), 'Y', 'N')
    then: |
      df = pd.concat([df, df.iloc[[8, 77, 140, 141, 260, 301]]]).sort_values('TKT')
conversations:
- - ask: any repeated rows? how many
    python: answer = df.duplicated().sum()
  - ask: get rid
    python: df = df.drop_duplicates()
    say: I removed the 6 repeated rows, which leaves 340.
  - ask: Now add the weight of the load itself, in tonnes
    python: df['NET_T'] = (df['GROSS_KG'] - df['TARE_KG']) / 1000
    say: I added NET_T, the gross weight less the empty vehicle, in tonnes.
  - ask: total per material
    sql: SELECT MATL, SUM(NET_T) AS tonnes FROM df GROUP BY MATL
  - ask: only what we accepted
    sql: SELECT MATL, SUM(NET_T) AS tonnes FROM df WHERE REJECTED = 'N' GROUP BY MATL
  - ask: whole tonnes, heaviest on top
    sql: SELECT MATL, ROUND(SUM(NET_T)) AS tonnes FROM df WHERE REJECTED = 'N' GROUP BY MATL ORDER BY tonnes DESC
  - ask: One workbook with this summary and the cleaned tickets
    python: |
      save_workbook('weighbridge.xlsx', {'Summary': answer, 'Tickets': df})
  - ask: did the duplicates end up in it?
    say: No. I removed them before working out the summary, so neither sheet has them.
- - ask: heaviest lorry over the bridge, load included - ticket number?
    sql: SELECT TKT FROM df ORDER BY GROSS_KG DESC LIMIT 1
  - ask: when was it and what was it carrying
    sql: SELECT DT, MATL FROM df ORDER BY GROSS_KG DESC LIMIT 1
  - ask: who drove
    say: The tickets name the haulage firm but not the driver.
  - ask: the firm then
    sql: SELECT HAULIER FROM df ORDER BY GROSS_KG DESC LIMIT 1
  - ask: histogram of those full weights, with a line at 18 tonnes
    python: |
      (df['GROSS_KG'] / 1000).plot.hist(bins=20, title='Gross weights', xlabel='Tonnes', ylabel='Tickets')
      plt.axvline(18, color='red')
  - ask: perfect, thank you
    say: You're welcome.
