files:
  cell_tests.tsv:
    rows: 180
    columns:
      cell_id: serial(1, 'C{:03}')
      chemistry: pick('LFP', 'NMC', 'NCA', weights=[1, 1, 1])
      vendor: pick('Voltara', 'Kestrel', weights=[1, 1])
      chamber_temp: pick(15, 25, 35, 45, weights=[1, 1, 1, 1])
      c_rate: pick(0.5, 1, 2, 3)
      ir_mohm: gaps(normal(24 + 3 * (df.vendor == 'Kestrel'), 3), 0.06)
      mass_g: normal(46.5, 0.4, 2)
      cap_mah: normal(df.chemistry.map({'LFP':1800, 'NMC':2900, 'NCA':3200}), 70, 0)
      cycles_to_80: normal(df.chemistry.map({'LFP':2900, 'NMC':1900, 'NCA':1650}) - 14 * df.chamber_temp - 130 * df.c_rate, 150, 0)
    then: |
      df.loc[58, 'mass_g'] = 4.66
      df = pd.concat([df, df.iloc[[11, 94]]], ignore_index=True)
conversations:
- - ask: What shortens the life of these cells?
    python: print(regress(df, 'cycles_to_80', ['chemistry', 'vendor', 'chamber_temp', 'c_rate']))
    say: >-
      Chemistry matters most: NCA cells last about 1,249 cycles fewer than LFP, and NMC about 1,052 fewer. Each extra degree in the chamber costs about 15 cycles and a higher C-rate also shortens life, while the vendor shows no clear effect.
  - ask: is heat as bad for LFP alone?
    python: print(regress(df[df['chemistry'] == 'LFP'], 'cycles_to_80', ['chamber_temp', 'c_rate']))
    say: Yes, about as bad. LFP cells lose 14.2 cycles for each extra degree, against 14.75 for all cells together.
- - ask: Kestrel claim their cells have the same internal resistance as Voltara's. True?
    python: print(compare_groups(df, 'ir_mohm', 'vendor'))
    say: No. Kestrel's cells average 26.79 milliohms against 24.38 for Voltara's, a gap that is very unlikely to be chance.
  - ask: and does either last longer
    python: print(compare_groups(df, 'cycles_to_80', 'vendor'))
    say: Not clearly. Kestrel's cells average 1,573 cycles and Voltara's 1,496, which could easily be chance (p = 0.40).
- - ask: typos, dupes, that kind of thing - any?
    python: print(profile(df))
    say: Yes, a few. Cells C012 and C095 each appear twice, and one mass of 4.66 g looks like a slipped decimal point, as the median is 46.51. Internal resistance is also missing in 19 rows.
- - ask: Do you have to give up lifetime to get capacity?
    python: print(df.groupby('chemistry')[['cap_mah', 'cycles_to_80']].mean().round())
    say: Across these chemistries, yes. NCA holds the most (3,199 mAh) but lasts only 1,022 cycles, while LFP holds the least (1,792 mAh) and lasts 2,304. NMC lies between them on both.
- - ask: Were the three chemistries tested under comparable heat?
    python: print(compare_groups(df, 'chamber_temp', 'chemistry'))
    say: Yes. Average chamber temperatures run from 28.4 degrees for NMC to 30.1 for NCA, and gaps that small could easily be chance (p = 0.66).
- - ask: Can resistance tell me in advance which cells will die early?
    python: |
      from scipy import stats
      cells = df.dropna(subset='ir_mohm')
      result = stats.pearsonr(cells['ir_mohm'], cells['cycles_to_80'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No. Internal resistance shows no clear link with how many cycles a cell lasts (r = 0.08, p = 0.31).
- - ask: Welche Zellchemie hält am längsten, und ist der Unterschied belastbar?
    python: print(compare_groups(df, 'cycles_to_80', 'chemistry'))
    say: LFP hält mit durchschnittlich 2.304 Zyklen am längsten, vor NMC mit 1.246 und NCA mit 1.022. Der Unterschied ist belastbar und viel zu groß, um Zufall zu sein.
- - ask: which supplier is more consistent on NMC capacity
    python: |
      from scipy import stats
      nmc = df[df['chemistry'] == 'NMC'].groupby('vendor')['cap_mah']
      print(nmc.std().round(1))
      print(f'Levene p = {stats.levene(*[g for _, g in nmc]).pvalue:.3g}')
    say: Neither is clearly more consistent. Voltara's capacities vary a little less, with a standard deviation of 68.1 mAh against 85.4 for Kestrel, but that could easily be chance (p = 0.65).
- - ask: Drop duplicate rows and any cell lighter than 40 g. Then compute mAh per gram and give its mean per chemistry, 1 decimal.
    python: |
      cells = df.drop_duplicates().query('mass_g >= 40')
      answer = (cells['cap_mah'] / cells['mass_g']).groupby(cells['chemistry']).mean().round(1)
- - ask: B10 life for NCA, i.e. the 10th percentile of cycles
    slip: SELECT quantile_cont(cycles, 0.1) FROM df WHERE chemistry = 'NCA'
    sql: SELECT quantile_cont(cycles_to_80, 0.1) FROM df WHERE chemistry = 'NCA'
- - ask: Using OLS with chemistry, chamber_temp and c_rate, give the 95% prediction interval for the cycle life of an NMC cell at 30 degrees and 1C. Whole numbers.
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('cycles_to_80 ~ chemistry + chamber_temp + c_rate', df).fit()
      cell = {'chemistry': ['NMC'], 'chamber_temp': [30], 'c_rate': [1]}
      low, high = model.get_prediction(cell).conf_int(obs=True)[0]
      answer = [round(low), round(high)]
  - ask: confidence interval for the c_rate coefficient in that model, 1 dp
    python: answer = model.conf_int().loc['c_rate'].round(1).tolist()
- - ask: Run Welch t-tests between the vendors on ir_mohm, cap_mah and cycles_to_80 (omit NaNs), apply a Bonferroni correction, and list the columns that stay significant at 0.05.
    python: |
      from scipy import stats
      a, b = df[df['vendor'] == 'Kestrel'], df[df['vendor'] == 'Voltara']
      columns = ['ir_mohm', 'cap_mah', 'cycles_to_80']
      p = {c: stats.ttest_ind(a[c].dropna(), b[c].dropna(), equal_var=False).pvalue for c in columns}
      answer = [c for c in columns if p[c] < 0.05 / len(columns)]
- - ask: Standardise cap_mah and cycles_to_80, run k-means (k=3, n_init=10, random_state=0), and score the clusters against chemistry with the adjusted Rand index. 3 decimals.
    python: |
      from sklearn.cluster import KMeans
      from sklearn.metrics import adjusted_rand_score
      from sklearn.preprocessing import StandardScaler
      scaled = StandardScaler().fit_transform(df[['cap_mah', 'cycles_to_80']])
      labels = KMeans(3, n_init=10, random_state=0).fit_predict(scaled)
      answer = round(adjusted_rand_score(df['chemistry'], labels), 3)
- - ask: Identify mass outliers with |z| > 3. Give the count, and the mean mass before and after removing them, to two decimals.
    python: |
      from scipy import stats
      mass = df['mass_g']
      is_outlier = abs(stats.zscore(mass)) > 3
      answer = {'outliers': is_outlier.sum(), 'mean_before': round(mass.mean(), 2), 'mean_after': round(mass[~is_outlier].mean(), 2)}
- - ask: >-
      Gradient boosting regressor, random_state=2, defaults otherwise. Features: one-hot chemistry, chamber_temp, c_rate. Target: cycles_to_80. 30% test split with the same seed. MAE, 1 dp?
    python: |
      from sklearn.ensemble import GradientBoostingRegressor
      from sklearn.metrics import mean_absolute_error
      from sklearn.model_selection import train_test_split
      X = pd.get_dummies(df[['chemistry', 'chamber_temp', 'c_rate']])
      X_train, X_test, y_train, y_test = train_test_split(X, df['cycles_to_80'], test_size=0.3, random_state=2)
      model = GradientBoostingRegressor(random_state=2).fit(X_train, y_train)
      answer = round(mean_absolute_error(y_test, model.predict(X_test)), 1)
  - ask: how does always guessing the training mean score
    python: answer = round((y_test - y_train.mean()).abs().mean(), 1)
- - ask: >-
      The LFP datasheet says 1800 mAh. One-sample t-test: t and p, three decimals each.
    python: |
      from scipy import stats
      result = stats.ttest_1samp(df.loc[df['chemistry'] == 'LFP', 'cap_mah'], 1800)
      answer = {'t': round(result.statistic, 3), 'p_value': round(result.pvalue, 3)}
