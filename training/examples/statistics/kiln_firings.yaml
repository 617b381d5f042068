files:
  FIRINGS.json:
    rows: 240
    columns:
      firingNo: serial()
      firedOn: dates('2024-01-05', '2025-12-20')
      kiln: pick('gas', 'electric A', 'electric B', weights=[1, 1, 1])
      clay: pick('stoneware', 'porcelain', weights=[3, 2])
      loader: pick('Ines', 'Tom', 'Wen')
      rampCPerH: ints(60, 180)
      peakC: normal(1240, 14, 0)
      dryDays: gaps(ints(2, 12), 0.05)
      pieces: ints(30, 70)
      cracked: pd.Series(rng.binomial(df.pieces, (0.0007 * df.rampCPerH + 0.04 * (df.clay == 'porcelain') - 0.004 * df.dryDays.fillna(7).astype(float)).clip(lower=0.005)))
      energyKwh: normal(38 + 0.2 * df.pieces + 9 * (df.kiln == 'electric B') + 22 * (df.kiln == 'gas'), 4)
conversations:
- - ask: Why are so many pots cracking?
    python: |
      firings = df.assign(cracked_pct=df['cracked'] / df['pieces'] * 100)
      print(regress(firings, 'cracked_pct', ['kiln', 'clay', 'rampCPerH', 'peakC', 'dryDays']))
    say: Cracking goes with fast heating, porcelain and short drying. Stoneware cracks about 3.7 percentage points less than porcelain, and each extra day of drying takes off about 0.4. The kiln and the peak temperature show no clear effect.
  - ask: Tom thinks it's how Wen stacks the shelves
    python: print(compare_groups(firings, 'cracked_pct', 'loader'))
    say: The data doesn't back that up. In Wen's firings 7.6% of pots crack, against 7.0% in Tom's and 6.8% in Ines's, which could easily be chance (p = 0.59).
  - ask: ok so two rules for the studio wall?
    say: Heat the kiln more slowly, and let pots dry for longer before firing. Take extra care over both with porcelain.
- - ask: The two electric kilns are the same model. Do they use the same power?
    python: print(compare_groups(df[df['kiln'].isin(['electric A', 'electric B'])], 'energyKwh', 'kiln'))
    say: No. Electric B uses 56.9 kWh a firing on average, against 47.9 for electric A, a gap far too large to be chance.
- - ask: energy needed next quarter?
    python: print(forecast(df, 'firedOn', 'energyKwh', 1, every='quarter'))
    say: About 2,109 kWh in the first quarter of 2026, though it could be anywhere from 1,091 to 3,127. The last quarter of 2025 was left out of the trend because it is incomplete.
- - ask: What was behind the change in output in Q3 2025?
    python: print(explain_change(df, 'pieces', 'firedOn', '2025Q3', by='kiln'))
    say: Output fell by 101 pieces (5.4%) because less went through the electric kilns. Electric A was down 94 and electric B down 86, while the gas kiln was up 79.
- - ask: Does a fuller kiln cost much more to fire?
    python: print(regress(df, 'energyKwh', ['pieces', 'kiln']))
    say: >-
      No, only a little more: each extra piece adds about 0.21 kWh. The kiln matters far more, with gas using about 22 kWh more a firing than electric A.
- - ask: overview pls
    python: print(profile(df))
    say: There are 240 firings of stoneware and porcelain in 3 kilns, from January 2024 to December 2025. A typical one holds 50 pieces, of which 3 crack, and uses about 57 kWh. Drying days are missing for 17, and nothing else looks odd.
- - ask: Does each of us favour a particular kiln?
    python: print(compare_groups(df, 'kiln', 'loader'))
    say: No. Ines, Tom and Wen use the kilns in much the same proportions, each loading electric A most (36% to 41% of their firings), and the gaps could easily be chance (p = 0.88).
- - ask: Is a slow firing safer for porcelain?
    python: |
      # Assuming a slow firing has a ramp below the median for porcelain
      porcelain = df[df['clay'] == 'porcelain']
      porcelain = porcelain.assign(slow=porcelain['rampCPerH'] < porcelain['rampCPerH'].median(), cracked_pct=porcelain['cracked'] / porcelain['pieces'] * 100)
      print(compare_groups(porcelain, 'cracked_pct', 'slow'))
    say: Yes. In the slower half of porcelain firings 7.5% of pieces crack, against 11.1% in the faster half, a gap that is very unlikely to be chance.
- - ask: Pool the pieces by clay and compare the two crack proportions with a z-test. Absolute z, 2 decimals.
    python: |
      from statsmodels.stats.proportion import proportions_ztest
      totals = df.groupby('clay')[['cracked', 'pieces']].sum()
      answer = round(abs(proportions_ztest(totals['cracked'], totals['pieces'])[0]), 2)
- - ask: >-
      p-chart: with the pooled crack rate as the centre line and 3-sigma limits from each firing's own size, how many firings are above the upper limit?
    python: |
      centre = df['cracked'].sum() / df['pieces'].sum()
      upper = centre + 3 * np.sqrt(centre * (1 - centre) / df['pieces'])
      answer = (df['cracked'] / df['pieces'] > upper).sum()
  - ask: their numbers?
    python: answer = df.loc[df['cracked'] / df['pieces'] > upper, 'firingNo']
- - ask: Lasso (alpha 0.3) for cracked on standardised rampCPerH, peakC, dryDays and pieces, complete rows only. Which features keep a non-zero coefficient?
    python: |
      from sklearn.linear_model import Lasso
      from sklearn.preprocessing import StandardScaler
      firings = df.dropna(subset='dryDays')
      X = firings[['rampCPerH', 'peakC', 'dryDays', 'pieces']]
      model = Lasso(alpha=0.3).fit(StandardScaler().fit_transform(X), firings['cracked'])
      answer = X.columns[model.coef_ != 0].tolist()
- - ask: Label a firing bad if over 10% cracked. Fit a decision stump on rampCPerH alone. Where does it split?
    python: |
      from sklearn.tree import DecisionTreeClassifier
      bad = df['cracked'] / df['pieces'] > 0.1
      model = DecisionTreeClassifier(max_depth=1).fit(df[['rampCPerH']], bad)
      answer = model.tree_.threshold[0]
- - ask: Convert the peak temperature to kelvin and give its coefficient of variation in percent (population SD), three decimals.
    python: |
      kelvin = df['peakC'] + 273.15
      answer = round(kelvin.std(ddof=0) / kelvin.mean() * 100, 3)
- - ask: kWh per intact piece for each firing, then the median by kiln
    sql: SELECT kiln, MEDIAN(energyKwh / (pieces - cracked)) AS kwh_per_piece FROM df GROUP BY kiln ORDER BY kiln
- - ask: >-
      Nested F-test: does adding loader improve energyKwh ~ kiln + pieces? p-value, 3 dp.
    python: |
      import statsmodels.formula.api as smf
      small = smf.ols('energyKwh ~ kiln + pieces', df).fit()
      large = smf.ols('energyKwh ~ kiln + pieces + loader', df).fit()
      answer = round(large.compare_f_test(small)[1], 3)
- - ask: Compute the days between successive firings and report their mean and median.
    python: |
      gaps = df['firedOn'].sort_values().diff().dt.days
      answer = {'mean': gaps.mean(), 'median': gaps.median()}
- - ask: Hedges' g for energy use, electric B minus electric A. Round to 2.
    python: |
      a = df.loc[df['kiln'] == 'electric A', 'energyKwh']
      b = df.loc[df['kiln'] == 'electric B', 'energyKwh']
      dof = len(a) + len(b) - 2
      pooled = np.sqrt(((len(a) - 1) * a.var() + (len(b) - 1) * b.var()) / dof)
      answer = round((b.mean() - a.mean()) / pooled * (1 - 3 / (4 * dof - 1)), 2)
