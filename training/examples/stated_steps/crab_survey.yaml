files:
  crab_survey.csv:
    rows: 190
    columns:
      shore: pick('rocky','mud','sand')
      sex: pick('F','M')
      shell_mm: normal(48,8)
      mass_g: skewed(df.shell_mm*0.6,1)
      claw_mm: gaps(normal(df.shell_mm*0.4,2))
      parasite: chance(0.3,1,0)
conversations:
- - ask: Fisher's exact test of sex against parasite, two-sided. Give p to 4 decimals.
    python: |
      from scipy import stats
      # Fisher's exact test on the 2x2 table.
      result = stats.fisher_exact(pd.crosstab(df['sex'], df['parasite']))
      # Wanted: the p-value, to 4 decimals.
      answer = round(result.pvalue, 4)
- - ask: For females on rocky shores, what is the skewness of mass_g? Use scipy's default and round to 3 places.
    python: |
      from scipy import stats
      # Keep females on rocky shores.
      data = df[(df['sex'] == 'F') & (df['shore'] == 'rocky')]
      # Wanted: scipy's skewness of mass, to 3 decimals.
      answer = round(stats.skew(data['mass_g']), 3)
- - ask: Standard error of mean claw_mm, blanks excluded, 3 dp.
    python: |
      # Exclude blanks.
      claw = df['claw_mm'].dropna()
      # Wanted: the standard error, to 3 decimals.
      answer = round(claw.sem(), 3)
- - ask: Drop crabs with parasites, then apply Shapiro-Wilk to shell_mm. p to 3 decimals.
    python: |
      from scipy import stats
      # Drop crabs with parasites.
      data = df[df['parasite'] == 0]
      # Shapiro-Wilk test.
      result = stats.shapiro(data['shell_mm'])
      # Wanted: the p-value, to 3 decimals.
      answer = round(result.pvalue, 3)
- - ask: Two-sample KS test of mass_g, males vs females. The statistic, to 3 decimals.
    python: |
      from scipy import stats
      # Two-sample Kolmogorov-Smirnov test.
      result = stats.ks_2samp(df.loc[df['sex'] == 'M', 'mass_g'], df.loc[df['sex'] == 'F', 'mass_g'])
      # Wanted: the D statistic, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: Which of mass_g and claw_mm has the stronger absolute Pearson correlation with shell_mm?
    python: |
      # Correlate each with shell size.
      r = df[['mass_g', 'claw_mm']].corrwith(df['shell_mm'])
      # Wanted: the column with the larger |r|.
      answer = r.abs().idxmax()
- - ask: Replace masses above Q3 + 1.5 IQR with the median, then give the mean to two decimals.
    python: |
      from scipy import stats
      # Find the upper fence.
      x = df['mass_g']
      fence = x.quantile(0.75) + 1.5 * stats.iqr(x)
      # Replace values above it with the median.
      replaced = x.mask(x > fence, x.median())
      # Wanted: the mean, to 2 decimals.
      answer = round(replaced.mean(), 2)
- - ask: Saca la raíz cuadrada de mass_g y dime su media con tres decimales.
    python: |
      # Take the square root.
      root = np.sqrt(df['mass_g'])
      # Wanted: the mean, to 3 decimals.
      answer = round(root.mean(), 3)
- - ask: Mean absolute deviation of shell_mm about its mean, 2 dp.
    python: |
      # Take absolute distances from the mean.
      distance = (df['shell_mm'] - df['shell_mm'].mean()).abs()
      # Wanted: their mean, to 2 decimals.
      answer = round(distance.mean(), 2)
- - ask: Relative risk of parasites, mud shores over sand shores. Round to 2 decimals.
    python: |
      # Find the parasite rate by shore.
      risk = df.groupby('shore')['parasite'].mean()
      # Wanted: mud's rate over sand's, to 2 decimals.
      answer = round(risk['mud'] / risk['sand'], 2)
