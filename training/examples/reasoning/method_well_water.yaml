files:
  well_samples.csv:
    rows: 320
    columns:
      sample_id: serial(1, 'W{:04}')
      taken: dates('2023-01-09', '2024-12-18')
      aquifer: pick('chalk', 'sandstone', 'gravel')
      land_use: pick('arable', 'pasture', 'urban', weights=[3, 2, 1])
      depth_m: reals(4, 90, 1)
      pH: normal(7.0 + 0.4 * (df.aquifer == 'chalk'), 0.3, 2)
      nitrate_mgL: gaps(skewed(34 - 0.25 * df.depth_m + 10 * (df.land_use == 'arable'), 1), 0.06)
      cond_uS: normal(480 + 90 * (df.aquifer == 'chalk') + 2 * df.nitrate_mgL.fillna(25), 55, 0)
      temp_C: normal(10.5, 1.1)
      qc_flag: pick('ok', 'suspect', weights=[12, 1])
    then: df.loc[[17, 88, 201, 260], 'temp_C'] = -999
conversations:
- - ask: Keep the samples flagged ok, drop missing nitrate, take the natural log of nitrate and compute its Pearson correlation with depth. Round r to 3 decimals.
    python: |
      ok = df[df['qc_flag'] == 'ok'].dropna(subset='nitrate_mgL')
      answer = round(np.log(ok['nitrate_mgL']).corr(ok['depth_m']), 3)
  - ask: Same steps but Spearman, and give the p-value as well.
    python: |
      from scipy import stats
      rho, p = stats.spearmanr(np.log(ok['nitrate_mgL']), ok['depth_m'])
      answer = {'rho': round(rho, 3), 'p_value': p}
- - ask: -999 in temp_C means missing. Replace those with the median of the valid readings, then report the mean and the sample standard deviation, both to 2 dp.
    python: |
      temp = df['temp_C'].replace(-999, np.nan)
      temp = temp.fillna(temp.median())
      answer = {'mean': round(temp.mean(), 2), 'std': round(temp.std(), 2)}
- - ask: Find nitrate outliers with the 1.5 × IQR rule, remove them, and tell me by how much the mean drops (two decimals).
    python: |
      nitrate = df['nitrate_mgL'].dropna()
      q1, q3 = nitrate.quantile([0.25, 0.75])
      kept = nitrate[nitrate.between(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))]
      answer = round(nitrate.mean() - kept.mean(), 2)
  - ask: how many were removed?
    python: answer = len(nitrate) - len(kept)
- - ask: Shapiro-Wilk on the pH of chalk wells deeper than 30 m. Give W to 4 places and say whether it's normal at alpha 0.05.
    python: |
      from scipy import stats
      ph = df.loc[(df['aquifer'] == 'chalk') & (df['depth_m'] > 30), 'pH']
      w, p = stats.shapiro(ph)
      answer = {'W': round(w, 4), 'normal': p >= 0.05}
- - ask: Compare conductivity of sandstone and gravel. First run Levene's test (median-centred); if p < 0.05 use Welch's t-test, otherwise the pooled one. Report the t-test's p to 3 decimals.
    python: |
      from scipy import stats
      sandstone = df.loc[df['aquifer'] == 'sandstone', 'cond_uS']
      gravel = df.loc[df['aquifer'] == 'gravel', 'cond_uS']
      equal_var = stats.levene(sandstone, gravel, center='median').pvalue >= 0.05
      answer = round(stats.ttest_ind(sandstone, gravel, equal_var=equal_var).pvalue, 3)
- - ask: Among samples with a nitrate value, mark those above 50 mg/L. Cross that with land use and run a chi-square test. I need the statistic (2 dp) and the degrees of freedom.
    python: |
      from scipy import stats
      measured = df.dropna(subset='nitrate_mgL')
      test = stats.chi2_contingency(pd.crosstab(measured['nitrate_mgL'] > 50, measured['land_use']))
      answer = {'chi2': round(test.statistic, 2), 'dof': test.dof}
- - ask: convert pH to hydrogen ion concentration, average that for gravel wells, convert back to pH. 3 decimals
    python: |
      hydrogen = 10 ** -df.loc[df['aquifer'] == 'gravel', 'pH']
      answer = round(-np.log10(hydrogen.mean()), 3)
- - ask: Fill missing nitrate with the median of its land use. Then fit conductivity on nitrate and pH by OLS and give the adjusted R² to 3 decimals.
    python: |
      import statsmodels.formula.api as smf
      medians = df.groupby('land_use')['nitrate_mgL'].transform('median')
      filled = df.assign(nitrate_mgL=df['nitrate_mgL'].fillna(medians))
      answer = round(smf.ols('cond_uS ~ nitrate_mgL + pH', filled).fit().rsquared_adj, 3)
- - ask: Skewness of nitrate before and after a log10 transform, please. Use the bias-corrected estimator, skip blanks, round to 2.
    python: |
      nitrate = df['nitrate_mgL'].dropna()
      answer = {'before': round(nitrate.skew(), 2), 'after': round(np.log10(nitrate).skew(), 2)}
- - ask: Standardise conductivity within each aquifer (sample SD). Which sample IDs have |z| above 2.5?
    python: |
      groups = df.groupby('aquifer')['cond_uS']
      z = (df['cond_uS'] - groups.transform('mean')) / groups.transform('std')
      answer = df.loc[z.abs() > 2.5, 'sample_id'].tolist()
- - ask: Bin depth into under 20, 20 to under 50, and 50+. Kruskal-Wallis on nitrate across the bins, missing values left out. H to two decimals.
    python: |
      from scipy import stats
      measured = df.dropna(subset='nitrate_mgL')
      bins = pd.cut(measured['depth_m'], [0, 20, 50, np.inf], right=False)
      groups = [values for _, values in measured.groupby(bins)['nitrate_mgL']]
      answer = round(stats.kruskal(*groups).statistic, 2)
- - ask: |-
      For 2024's arable samples, give a 90% t confidence interval for the geometric mean of nitrate: work on logs and transform back. One decimal.
    python: |
      from scipy import stats
      arable = df[(df['taken'].dt.year == 2024) & (df['land_use'] == 'arable')]
      logs = np.log(arable['nitrate_mgL'].dropna())
      low, high = np.exp(stats.t.interval(0.90, len(logs) - 1, logs.mean(), logs.sem()))
      answer = {'low': round(low, 1), 'high': round(high, 1)}
- - ask: Entferne die Temperaturen mit -999 und die verdächtigen Proben. Teste dann zweiseitig, ob die mittlere Temperatur von 10,6 °C abweicht. p-Wert auf drei Stellen.
    python: |
      from scipy import stats
      gueltig = df[(df['temp_C'] != -999) & (df['qc_flag'] != 'suspect')]
      answer = round(stats.ttest_1samp(gueltig['temp_C'], 10.6).pvalue, 3)
- - ask: Take the median nitrate of each calendar month in the record (24 values), and compute Kendall's tau against time order. Is there a trend at the 5% level?
    python: |
      from scipy import stats
      monthly = df.groupby(df['taken'].dt.to_period('M'))['nitrate_mgL'].median()
      answer = stats.kendalltau(range(len(monthly)), monthly).pvalue < 0.05
- - ask: Min-max scale depth to 0–1 over all rows, then give the median scaled value for urban wells, 4 dp.
    python: |
      depth = df['depth_m']
      scaled = (depth - depth.min()) / (depth.max() - depth.min())
      answer = round(scaled[df['land_use'] == 'urban'].median(), 4)
- - ask: Cap nitrate at its 5th and 95th percentiles, then mean by land use, rounded to 1 decimal.
    python: |
      low, high = df['nitrate_mgL'].quantile([0.05, 0.95])
      capped = df['nitrate_mgL'].clip(low, high)
      answer = capped.groupby(df['land_use']).mean().round(1)
- - ask: One-way ANOVA of pH by aquifer on the ok samples only. Report F and eta squared, 3 decimals each.
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('pH ~ aquifer', df[df['qc_flag'] == 'ok']).fit()
      answer = {'F': round(model.fvalue, 3), 'eta_squared': round(model.rsquared, 3)}
- - ask: Use the modified z-score (0.6745 times the distance from the median, over the MAD) on nitrate with a cutoff of 3.5. What percent of the measured samples are outliers? 1 dp
    python: |
      nitrate = df['nitrate_mgL'].dropna()
      distance = (nitrate - nitrate.median()).abs()
      score = 0.6745 * distance / distance.median()
      answer = round((score > 3.5).mean() * 100, 1)
- - ask: Log-transform the arsenic readings and test them against depth with Pearson.
    say: There are no arsenic readings in the table. It has nitrate, pH, conductivity and temperature, and I can run that test on any of them.
