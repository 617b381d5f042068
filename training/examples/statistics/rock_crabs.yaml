files:
  crabs.csv: {public: MASS/crabs}
conversations:
- - ask: Are the orange crabs (O) bigger than the blue ones? Go by carapace length.
    python: print(compare_groups(df, 'CL', 'sp'))
    say: Yes. Orange crabs average 34.2 in carapace length against 30.1 for the blue ones, which is very unlikely to be chance.
  - ask: and males v females
    python: print(compare_groups(df, 'CL', 'sex'))
    say: There is no clear difference. Males average 32.9 and females 31.4, a gap that could be chance (p = 0.14).
- - ask: Which measurement differs most between the sexes?
    python: |
      sizes = df[['FL', 'RW', 'CL', 'CW', 'BD']]
      z = (sizes - sizes.mean()) / sizes.std()
      print((z[df['sex'] == 'M'].mean() - z[df['sex'] == 'F'].mean()).round(2))
    say: >-
      RW differs most: females are larger on it by 0.58 standard deviations. Males are slightly larger on the other four, by 0.21 at most.
- - ask: Do I really need to take all five measurements, or do they all say the same thing?
    python: print(df[['FL', 'RW', 'CL', 'CW', 'BD']].corr().round(2))
    say: They mostly say the same thing, as every pair correlates at 0.89 or more. RW is the most distinct, and CL and CW are almost interchangeable.
  - ask: So which one could I skip?
    say: Skip either CL or CW, since each tells you almost exactly what the other does. Keep RW.
- - ask: for the same shell length, do females have a wider rear?
    python: print(regress(df, 'RW', ['CL', 'sex']))
    say: Yes. At the same shell length, females are about 2.0 wider at the rear than males, which is far too consistent to be chance.
- - ask: Is the sample balanced?
    python: print(pd.crosstab(df['sp'], df['sex']))
    say: >-
      Yes, perfectly: there are 50 males and 50 females of each species.
- - ask: Do older crabs have deeper bodies?
    say: The table doesn't record age, so I can't tell. I could compare body depth with carapace length instead.
  - ask: yes do that
    python: |
      from scipy import stats
      result = stats.pearsonr(df['CL'], df['BD'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Longer crabs have deeper bodies, and the link is almost perfect (r = 0.98).
- - ask: >-
      PCA on the five raw, unscaled measurements: cumulative explained variance ratio of the first two components, 4 decimals.
    python: |
      from sklearn.decomposition import PCA
      pca = PCA(n_components=2).fit(df[['FL', 'RW', 'CL', 'CW', 'BD']])
      answer = round(pca.explained_variance_ratio_.sum(), 4)
- - ask: Create the ratio RW/CL. Test whether its mean differs between the sexes with an independent t-test assuming equal variances, and report the absolute t value rounded to two decimals.
    python: |
      from scipy import stats
      ratio = df['RW'] / df['CL']
      answer = round(abs(stats.ttest_ind(ratio[df['sex'] == 'M'], ratio[df['sex'] == 'F']).statistic), 2)
- - ask: 5-nearest-neighbours for species from FL, RW, CL, CW, BD. Stratified split, test size 0.25, seed 3, scaler fitted on the training part only. Accuracy?
    python: |
      from sklearn.model_selection import train_test_split
      from sklearn.neighbors import KNeighborsClassifier
      from sklearn.preprocessing import StandardScaler
      X, y = df[['FL', 'RW', 'CL', 'CW', 'BD']], df['sp']
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=3, stratify=y)
      scaler = StandardScaler().fit(X_train)
      model = KNeighborsClassifier(5).fit(scaler.transform(X_train), y_train)
      answer = model.score(scaler.transform(X_test), y_test)
- - ask: Partial correlation of FL and BD controlling for CL, 3 dp
    python: |
      import statsmodels.formula.api as smf
      fl = smf.ols('FL ~ CL', df).fit().resid
      bd = smf.ols('BD ~ CL', df).fit().resid
      answer = round(fl.corr(bd), 3)
- - ask: Jarque-Bera p-value for CW
    python: |
      from scipy import stats
      answer = stats.jarque_bera(df['CW']).pvalue
- - ask: What is the allometric exponent, i.e. the slope of ln(BD) on ln(CL)? Three decimals.
    python: |
      from scipy import stats
      answer = round(stats.linregress(np.log(df['CL']), np.log(df['BD'])).slope, 3)
- - ask: Label-encode sp and give its Pearson correlation with FL, rounded to 2 decimals.
    python: |
      from scipy import stats
      from sklearn.preprocessing import LabelEncoder
      species = LabelEncoder().fit_transform(df['sp'])
      answer = round(stats.pearsonr(species, df['FL']).statistic, 2)
- - ask: What percent of the CL values lie within one sample standard deviation of the mean?
    python: answer = ((df['CL'] - df['CL'].mean()).abs() <= df['CL'].std()).mean() * 100
- - ask: Are there any outliers in BD under the 1.5×IQR criterion?
    python: |
      q1, q3 = df['BD'].quantile([0.25, 0.75])
      iqr = q3 - q1
      answer = not df['BD'].between(q1 - 1.5 * iqr, q3 + 1.5 * iqr).all()
