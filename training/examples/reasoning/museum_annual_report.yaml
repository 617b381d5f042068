files:
  table4.csv: |
    Table 4. Visits and income by site

    Site,Area,Visits 2022,Visits 2023,Change,Income,Adult ticket,Open
    Castle Keep,City,"84,200","91,350",+8.5%,£1.2m,£12.50,Jan–Dec
    Print Works,City,"22,900","20,610",−10.0%,£185k,£7.00,Jan–Dec
    Toy Gallery*,City,"15,400","31,200",+102.6%,£96k,Free,Jan–Dec
    City subtotal,City,"122,500","143,160",+16.9%,£1.481m,,
    Tide Mill,Coast,"9,800","9,800",0.0%,£54k,£5.50,Apr–Oct
    Lifeboat House,Coast,"12,300","13,050",+6.1%,£21k,Free,Mar–Oct
    Fort Amber,Coast,"40,100","36,400",−9.2%,£410k,£9.00,Feb–Nov
    Coast subtotal,Coast,"62,200","59,250",−4.7%,£485k,,
    Slate Mine,Hills,"27,600","29,900",+8.3%,£520k,£15.00,Mar–Nov
    Weaver's Cottage**,Hills,"4,100","2,050",−50.0%,£11k,£5.50,May–Sep
    Hills subtotal,Hills,"31,700","31,950",+0.8%,£531k,,
conversations:
- - ask: How many visits were there in 2023 across all sites?
    sql: SELECT SUM("Visits 2023") FROM df WHERE Site NOT LIKE '%subtotal'
    pandas: answer = df.loc[~df['Site'].str.endswith('subtotal'), 'Visits 2023'].sum()
- - ask: Busiest site in 2022?
    sql: SELECT Site FROM df WHERE Site NOT LIKE '%subtotal' ORDER BY "Visits 2022" DESC LIMIT 1
  - ask: and the next one down
    sql: SELECT Site FROM df WHERE Site NOT LIKE '%subtotal' ORDER BY "Visits 2022" DESC LIMIT 1 OFFSET 1
- - ask: how many sites are there
    sql: SELECT COUNT(*) FROM df WHERE Site NOT LIKE '%subtotal'
- - ask: Which sites lost visitors?
    sql: SELECT Site FROM df WHERE "Visits 2023" < "Visits 2022" AND Site NOT LIKE '%subtotal'
- - ask: Which site earned the second most?
    python: |
      sites = df[~df['Site'].str.endswith('subtotal')].set_index('Site')
      income = sites['Income'].str.strip('£km').astype(float) * sites['Income'].str[-1].map({'k': 1e3, 'm': 1e6})
      answer = income.nlargest(2).index[-1]
  - ask: How much less than the top one, in pounds?
    python: answer = income.max() - income[answer]
- - ask: Where does a ticket cost the same as at the Tide Mill?
    sql: SELECT Site FROM df WHERE "Adult ticket" = (SELECT "Adult ticket" FROM df WHERE Site = 'Tide Mill') AND Site <> 'Tide Mill'
- - ask: dearest ticket price
    sql: SELECT MAX(TRY_CAST(ltrim("Adult ticket", '£') AS DOUBLE)) FROM df
    pandas: answer = pd.to_numeric(df['Adult ticket'].str.lstrip('£'), errors='coerce').max()
- - ask: What would two adults pay to see everything on the coast?
    sql: SELECT 2 * SUM(TRY_CAST(ltrim("Adult ticket", '£') AS DOUBLE)) FROM df WHERE Area = 'Coast'
- - ask: Did any site more than double its visits?
    sql: SELECT COUNT(*) > 0 FROM df WHERE "Visits 2023" > 2 * "Visits 2022" AND Site NOT LIKE '%subtotal'
- - ask: How many more people went to Fort Amber than to the Slate Mine in 2023?
    sql: SELECT (SELECT "Visits 2023" FROM df WHERE Site = 'Fort Amber') - (SELECT "Visits 2023" FROM df WHERE Site = 'Slate Mine')
- - ask: Which area went backwards?
    sql: SELECT Area FROM df WHERE Site LIKE '%subtotal' AND "Visits 2023" < "Visits 2022"
- - ask: For how many months a year is the Lifeboat House open?
    python: |
      first, last = df.loc[df['Site'] == 'Lifeboat House', 'Open'].item().split('–')
      answer = pd.to_datetime(last, format='%b').month - pd.to_datetime(first, format='%b').month + 1
- - ask: Average 2023 attendance per site
    sql: SELECT AVG("Visits 2023") FROM df WHERE Site NOT LIKE '%subtotal'
- - ask: Which lost the most visitors in absolute numbers?
    sql: SELECT Site FROM df WHERE Site NOT LIKE '%subtotal' ORDER BY "Visits 2023" - "Visits 2022" LIMIT 1
  - ask: what about in percent
    sql: SELECT Site FROM df WHERE Site NOT LIKE '%subtotal' ORDER BY Change LIMIT 1
- - ask: Which site follows the Toy Gallery in the table?
    sql: SELECT Site FROM df WHERE Site NOT LIKE '%subtotal' QUALIFY LAG(Site) OVER () = 'Toy Gallery*'
- - ask: Hoeveel locaties zijn gratis?
    sql: SELECT COUNT(*) FROM df WHERE "Adult ticket" = 'Free'
- - ask: Does the City subtotal for 2023 add up?
    sql: SELECT SUM("Visits 2023") FILTER (Site <> 'City subtotal') = SUM("Visits 2023") FILTER (Site = 'City subtotal') FROM df WHERE Area = 'City'
- - ask: the last site listed
    python: answer = df.loc[~df['Site'].str.endswith('subtotal'), 'Site'].iloc[-1]
- - ask: How many had over 30,000 visits in both years?
    sql: SELECT COUNT(*) FROM df WHERE "Visits 2022" > 30000 AND "Visits 2023" > 30000 AND Site NOT LIKE '%subtotal'
- - ask: Income per 2023 visit at the Print Works, to the penny
    sql: SELECT ROUND(trim(Income, '£k')::DOUBLE * 1000 / "Visits 2023", 2) FROM df WHERE Site = 'Print Works'
- - ask: Did Castle Keep alone outdraw the whole coast in 2023?
    sql: SELECT (SELECT "Visits 2023" FROM df WHERE Site = 'Castle Keep') > (SELECT "Visits 2023" FROM df WHERE Site = 'Coast subtotal')
- - ask: how many close for part of the year
    sql: SELECT COUNT(*) FROM df WHERE Open <> 'Jan–Dec'
- - ask: Quel site a reçu le moins de visiteurs en 2023 ?
    sql: SELECT Site FROM df WHERE Site NOT LIKE '%subtotal' ORDER BY "Visits 2023" LIMIT 1
