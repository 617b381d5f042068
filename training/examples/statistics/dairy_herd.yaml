files:
  herd.db/cow:
    rows: 60
    columns:
      tag: serial(301)
      breed: pick('Holstein', 'Jersey', 'Ayrshire')
      ration: pick('standard', 'linseed', weights=[1, 1])
      calvings: ints(1, 6)
      weight_kg: normal(df.breed.map({'Holstein':660, 'Jersey':440, 'Ayrshire':560}), 35, 0)
  herd.db/milking:
    rows: 480
    columns:
      tag: np.tile(np.arange(301, 361), 8)
      test_day: np.repeat(pd.date_range('2025-02-01', periods=8, freq='MS').strftime('%Y-%m-%d'), 60)
      litres: normal(df.tag.map(tables['herd.db/cow'].set_index('tag').breed).map({'Holstein':32, 'Jersey':22, 'Ayrshire':26}) - 0.6 * (df.index // 60), 3)
      fat_pct: normal(5.8 - 0.06 * df.litres, 0.3, 2)
      scc_k: skewed(110, 0)
conversations:
- - ask: Is the linseed feed giving us more milk?
    python: |
      cows = sql('SELECT c.tag, c.ration, AVG(m.litres) AS litres FROM cow c JOIN milking m USING (tag) GROUP BY c.tag, c.ration')
      print(compare_groups(cows, 'litres', 'ration'))
    say: No. Cows on linseed average 24.9 litres and those on the standard ration 25.7, a gap that could easily be chance (p = 0.50).
  - ask: why did you average per cow first?
    say: Tests from the same cow are not independent, so counting each one separately would overstate the evidence. One figure per cow makes the comparison fair.
  - ask: allow for breed too
    python: |
      cows = sql('SELECT c.tag, c.ration, c.breed, AVG(m.litres) AS litres FROM cow c JOIN milking m USING (tag) GROUP BY c.tag, c.ration, c.breed')
      print(regress(cows, 'litres', ['ration', 'breed']))
    say: >-
      The ration still makes no difference (p = 0.998). Breed is what counts: Holsteins give about 6.0 litres more than Ayrshires, and Jerseys about 4.1 less.
- - ask: Do Jerseys really give creamier milk?
    python: |
      cows = milking.groupby('tag', as_index=False)['fat_pct'].mean().merge(cow, on='tag')
      print(compare_groups(cows, 'fat_pct', 'breed'))
    say: Yes. Jerseys average 4.65% fat, against 4.36% for Ayrshires and 4.01% for Holsteins, differences far too large to be chance.
- - ask: has yield been slipping through the season
    python: print(milking.groupby('test_day')['litres'].mean().round(1))
    say: Yes. The average fell from 27.7 litres in February to 23.0 in September, with a pause from June to August.
  - ask: What will the herd total be at the next two tests?
    python: print(forecast(milking, 'test_day', 'litres', 2))
    say: Expect about 1,362 litres in October (likely range 1,279 to 1,444) and 1,326 in November (1,238 to 1,415), if the decline goes on.
- - ask: Is there a trade-off between volume and butterfat?
    python: |
      from scipy import stats
      cows = milking.groupby('tag')[['litres', 'fat_pct']].mean()
      result = stats.pearsonr(cows['litres'], cows['fat_pct'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Yes, a strong one. Cows that give more milk have a lower fat percentage (r = -0.94), though part of that may be down to breed.
- - ask: Anything alarming in the milk records?
    python: print(profile(milking))
    say: The only concern is 8 very high cell counts, up to 968 against a median of 116, so those cows are worth a check. Litres and fat have no outliers, and nothing is missing.
- - ask: Was the change in litres from June to July down to one breed?
    python: |
      joined = milking.merge(cow, on='tag')
      print(explain_change(joined, 'litres', 'test_day', '2025-07', by='breed'))
    say: >-
      There was hardly any change to explain: the total went from 1,468.2 to 1,469.0 litres. Ayrshires gained 13.8, while Jerseys lost 7.1 and Holsteins 5.9.
- - ask: Paired t-test of each cow's litres on the first test day against the last. Give t (first minus last) to 2 decimals.
    python: |
      from scipy import stats
      litres = milking.pivot(index='tag', columns='test_day', values='litres')
      answer = round(stats.ttest_rel(litres.iloc[:, 0], litres.iloc[:, -1]).statistic, 2)
- - ask: >-
      Friedman test on cell counts across the test days, with cows as blocks: significant at 5%?
    python: |
      from scipy import stats
      counts = milking.pivot(index='tag', columns='test_day', values='scc_k')
      answer = stats.friedmanchisquare(*counts.to_numpy().T).pvalue < 0.05
- - ask: Compute each cow's mean litres, attach her body weight, and report the Pearson correlation between the two, rounded to three decimals.
    python: |
      cows = milking.groupby('tag', as_index=False)['litres'].mean().merge(cow, on='tag')
      answer = round(cows['litres'].corr(cows['weight_kg']), 3)
  - ask: within Holsteins only?
    python: |
      holsteins = cows[cows['breed'] == 'Holstein']
      answer = round(holsteins['litres'].corr(holsteins['weight_kg']), 3)
- - ask: geometric mean somatic cell count for the Ayrshires
    sql: SELECT geomean(m.scc_k) FROM milking m JOIN cow c USING (tag) WHERE c.breed = 'Ayrshire'
- - ask: Standardise litres within each breed (sample SD). How many records fall below z = -2?
    python: |
      litres = milking.merge(cow, on='tag').groupby('breed')['litres']
      z = litres.transform(lambda s: (s - s.mean()) / s.std())
      answer = (z < -2).sum()
- - ask: Is ration independent of breed? chi-square p-value, 3 dp
    python: |
      from scipy import stats
      answer = round(stats.chi2_contingency(pd.crosstab(cow['ration'], cow['breed'])).pvalue, 3)
- - ask: Fat-corrected milk = litres × (0.4 + 0.15 × fat_pct). What's its population standard deviation, to two decimals?
    python: |
      corrected = milking['litres'] * (0.4 + 0.15 * milking['fat_pct'])
      answer = round(corrected.std(ddof=0), 2)
- - ask: tag of the cow with the most variable yield, by variance
    sql: SELECT tag FROM milking GROUP BY tag ORDER BY var_samp(litres) DESC LIMIT 1
