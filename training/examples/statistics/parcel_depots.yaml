files:
  depots.csv:
    columns:
      depot_id: serial(1)
      town: [Leeds, Derby, Exeter, Perth, Luton, Bangor, Hull, Truro]
      operator: [own, own, franchise, franchise, own, franchise, own, franchise]
      automated: [true, false, false, true, true, false, true, false]
  parcels.csv:
    rows: 1500
    columns:
      parcel_ref: serial(1, 'P{:05}')
      depot_id: ints(1, 8)
      sent: dates('2025-01-01', '2025-10-31')
      kg: skewed(2.4)
      miles: ints(5, 320)
      transit_h: normal(16 + 0.06 * df.miles + 5 * df.depot_id.isin([3, 4, 6, 8]), 4)
      damaged: chance(0.05, 1, 0)
      charge: normal(3.5 + 0.9 * df.kg + 0.01 * df.miles, 0.5, 2)
    then: df = df[~((df.depot_id.isin([1])) & (df.sent.dt.month == 8))]
conversations:
- - ask: Are the franchised depots slower than our own?
    python: |
      joined = parcels.merge(depots, on='depot_id')
      print(compare_groups(joined, 'transit_h', 'operator'))
    say: Yes. Parcels from franchises take 30.7 hours on average, against 26.1 from your own depots, a gap far too large to be chance.
  - ask: Maybe they just get the longer routes?
    python: print(regress(joined, 'transit_h', ['operator', 'miles']))
    say: No, distance doesn't explain it. For the same mileage, your own depots are still about 4.9 hours faster.
  - ask: in plain english pls
    say: Send a parcel the same distance from each kind of depot, and the one from a franchise will typically arrive about 5 hours later.
- - ask: does automation mean fewer broken parcels
    slip: print(compare_groups(parcels, 'damaged', 'automated'))
    python: |
      joined = parcels.merge(depots, on='depot_id')
      print(compare_groups(joined, 'damaged', 'automated'))
    say: Not noticeably. Automated depots have a damage rate of 4.7% against 5.2% at the others, which could easily be chance (p = 0.76).
- - ask: Which town is behind the change in our income in August?
    python: |
      joined = sql('SELECT p.sent, p.charge, d.town FROM parcels p JOIN depots d USING (depot_id)')
      print(explain_change(joined, 'charge', 'sent', '2025-08', by='town'))
    say: Mostly Leeds, which went from 114.87 in July to nothing in August. That is 70.5% of the total fall of 163.05, so check whether it was closed or its records are missing.
- - ask: Can you reverse-engineer how we price a parcel?
    python: print(regress(parcels, 'charge', ['kg', 'miles']))
    say: The charge is roughly a base of 3.47, plus 0.91 per kg and 0.01 per mile. That formula explains about 96% of the variation in charges.
- - ask: What will we bill in November and December?
    python: print(forecast(parcels, 'sent', 'charge', 2, every='month'))
    say: Expect about 1,156 in November and 1,153 in December, each likely to fall between roughly 879 and 1,426. With under a year of history, this can't allow for a Christmas rush.
- - ask: are heavy parcels more likely to get damaged
    python: print(regress(parcels, 'damaged', ['kg']))
    say: There is no clear sign of that. The odds of damage rise slightly with weight, but that could be chance (p = 0.13).
- - ask: Join the two tables, then run a one-way ANOVA of transit time by town. F statistic, two decimals.
    python: |
      from scipy import stats
      joined = parcels.merge(depots, on='depot_id')
      answer = round(stats.f_oneway(*[g for _, g in joined.groupby('town')['transit_h']]).statistic, 2)
- - ask: Define speed as miles per transit hour. For parcels from automated depots, what is the 25th percentile of speed?
    sql: SELECT quantile_cont(p.miles / p.transit_h, 0.25) FROM parcels p JOIN depots d USING (depot_id) WHERE d.automated
- - ask: Remove weights outside the Tukey fences (1.5 IQR) and recompute the skewness of kg. 3 decimals.
    python: |
      kg = parcels['kg']
      q1, q3 = kg.quantile([0.25, 0.75])
      iqr = q3 - q1
      answer = round(kg[kg.between(q1 - 1.5 * iqr, q3 + 1.5 * iqr)].skew(), 3)
- - ask: >-
      Train on parcels sent before 1 September 2025 and test on the rest: linear regression of transit_h on miles. MAE to 2 decimals?
    python: |
      from sklearn.linear_model import LinearRegression
      from sklearn.metrics import mean_absolute_error
      train = parcels[parcels['sent'] < '2025-09-01']
      test = parcels[parcels['sent'] >= '2025-09-01']
      model = LinearRegression().fit(train[['miles']], train['transit_h'])
      answer = round(mean_absolute_error(test['transit_h'], model.predict(test[['miles']])), 2)
- - ask: Two-sample KS test on parcel weight, Leeds vs Derby. Do the distributions differ at 5%?
    python: |
      from scipy import stats
      joined = parcels.merge(depots, on='depot_id')
      leeds = joined.loc[joined['town'] == 'Leeds', 'kg']
      derby = joined.loc[joined['town'] == 'Derby', 'kg']
      answer = stats.ks_2samp(leeds, derby).pvalue < 0.05
- - ask: sample covariance of weight and charge
    sql: SELECT covar_samp(kg, charge) FROM parcels
- - ask: Our contract allows a 4% damage rate. One-sided exact binomial p-value that the true rate is higher, to three decimals.
    python: |
      from scipy import stats
      answer = round(stats.binomtest(parcels['damaged'].sum(), len(parcels), 0.04, alternative='greater').pvalue, 3)
- - ask: Which depot's town has the largest coefficient of variation in transit time?
    sql: SELECT d.town FROM parcels p JOIN depots d USING (depot_id) GROUP BY d.town ORDER BY stddev_samp(p.transit_h) / AVG(p.transit_h) DESC LIMIT 1
- - ask: Count parcels per day, with zero for days that have none, then give the peak of the 7-day rolling mean (2 dp).
    python: |
      daily = parcels.resample('D', on='sent').size()
      answer = round(daily.rolling(7).mean().max(), 2)
- - ask: Convert miles to kilometres and regress charge on that alone. What's the slope, to 5 decimals?
    python: |
      from scipy import stats
      km = parcels['miles'] * 1.609344
      answer = round(stats.linregress(km, parcels['charge']).slope, 5)
