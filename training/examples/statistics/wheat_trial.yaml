files:
  wheat_plots.xlsx:
    rows: 96
    columns:
      Plot: serial()
      Variety: np.tile(['Arden', 'Brock', 'Corvus'], 32)
      Fertiliser: np.repeat(['Untreated', 'Manure', 'Urea', 'Slow release'], 24)
      Irrigated: np.tile(['Y', 'N'], 48)
      Soil pH: normal(6.6, 0.35, 2)
      Yield (t/ha): normal(6 + df.Fertiliser.map({'Untreated':0, 'Manure':0.6, 'Urea':1.2, 'Slow release':1.3}) + 0.5 * (df.Irrigated == 'Y'), 0.55, 2)
      Protein (%): normal(11.5 + 0.9 * (df.Variety == 'Corvus'), 0.6)
conversations:
- - ask: Did the fertilisers make any difference to the harvest?
    python: print(compare_groups(df, 'Yield (t/ha)', 'Fertiliser'))
    say: Yes. Untreated plots yielded 6.46 t/ha, against 6.89 with manure, 7.42 with urea and 7.74 with slow release. Differences that large are very unlikely to be chance.
  - ask: Slow release costs us more than urea. Is it really better?
    python: print(compare_groups(df[df['Fertiliser'].isin(['Slow release', 'Urea'])], 'Yield (t/ha)', 'Fertiliser'))
    say: Probably a little. It yielded 7.74 t/ha against 7.42 for urea, a gap that only just counts as significant (p = 0.048).
  - ask: so which one do I buy
    say: Buy slow release only if that small extra yield is worth more than its extra cost. The data has no prices and the evidence is borderline, so urea is a sound choice on a tight budget.
- - ask: is watering worth it, yield-wise
    python: print(compare_groups(df, 'Yield (t/ha)', 'Irrigated'))
    say: Yes. Irrigated plots averaged 7.43 t/ha against 6.82 without water, a gap very unlikely to be chance.
- - ask: What determines the protein content?
    python: print(regress(df, 'Protein (%)'))
    say: >-
      Variety is the only clear factor: Corvus has about 0.89 points more protein than Arden, while Brock is level with Arden. Fertiliser, irrigation, yield and soil pH show no clear effect.
- - ask: Do heavier crops come with lower protein here?
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Yield (t/ha)'], df['Protein (%)'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No. Yield and protein are unrelated in these plots, with a correlation of practically zero (p = 0.997).
- - ask: Does one of the three wheats out-yield the rest?
    slip: print(compare_groups(df, 'Yield', 'Wheat'))
    python: print(compare_groups(df, 'Yield (t/ha)', 'Variety'))
    say: No. Arden averages 7.15 t/ha, Corvus 7.12 and Brock 7.11, which is as good as a tie (p = 0.97).
- - ask: Does the soil's acidity affect yield once you allow for feed and water?
    python: print(regress(df, 'Yield (t/ha)', ['Soil pH', 'Fertiliser', 'Irrigated']))
    say: Not detectably. Soil pH shows no clear effect once fertiliser and irrigation are allowed for (p = 0.23), while both of those clearly matter.
- - ask: Fit a two-way ANOVA (type II) for yield with Fertiliser, Irrigated and their interaction. What is the p-value of the interaction term, to three decimals?
    python: |
      import statsmodels.api as sm
      import statsmodels.formula.api as smf
      plots = df.rename(columns={'Yield (t/ha)': 'y'})
      model = smf.ols('y ~ Fertiliser * Irrigated', plots).fit()
      answer = round(sm.stats.anova_lm(model, typ=2).loc['Fertiliser:Irrigated', 'PR(>F)'], 3)
- - ask: eta squared for the effect of fertiliser on yield
    python: |
      y = df['Yield (t/ha)']
      means = y.groupby(df['Fertiliser']).transform('mean')
      answer = ((means - y.mean()) ** 2).sum() / ((y - y.mean()) ** 2).sum()
- - ask: Run Tukey's HSD on yield across the fertilisers. How many pairs differ at the 5% level?
    python: |
      from scipy import stats
      result = stats.tukey_hsd(*[g for _, g in df.groupby('Fertiliser')['Yield (t/ha)']])
      answer = np.triu(result.pvalue < 0.05, 1).sum()
- - ask: Standard error of the mean yield on untreated plots, 3 decimals
    python: answer = round(df.loc[df['Fertiliser'] == 'Untreated', 'Yield (t/ha)'].sem(), 3)
- - ask: Give a 95% t confidence interval for mean protein of Corvus, both ends to 2 dp.
    python: |
      from scipy import stats
      protein = df.loc[df['Variety'] == 'Corvus', 'Protein (%)']
      low, high = stats.t.interval(0.95, len(protein) - 1, protein.mean(), protein.sem())
      answer = [round(low, 2), round(high, 2)]
- - ask: Student's t (equal variances) for yield, irrigated minus not irrigated. t statistic?
    python: |
      from scipy import stats
      wet = df.loc[df['Irrigated'] == 'Y', 'Yield (t/ha)']
      dry = df.loc[df['Irrigated'] == 'N', 'Yield (t/ha)']
      answer = stats.ttest_ind(wet, dry).statistic
- - ask: Bartlett test on yield by variety - do we reject equal variances at 0.05?
    python: |
      from scipy import stats
      answer = stats.bartlett(*[g for _, g in df.groupby('Variety')['Yield (t/ha)']]).pvalue < 0.05
- - ask: Derive protein yield in kg per hectare from the yield and the protein percentage. Which fertiliser has the highest median of it?
    python: |
      protein_kg = df['Yield (t/ha)'] * 1000 * df['Protein (%)'] / 100
      answer = protein_kg.groupby(df['Fertiliser']).median().idxmax()
- - ask: Min-max scale soil pH to the range 0 to 1 and report the median of the scaled values, to four decimals.
    python: |
      ph = df['Soil pH']
      answer = round(((ph - ph.min()) / (ph.max() - ph.min())).median(), 4)
- - ask: Does every fertiliser group pass Shapiro-Wilk for yield (p > 0.05)?
    python: |
      from scipy import stats
      answer = all(stats.shapiro(g).pvalue > 0.05 for _, g in df.groupby('Fertiliser')['Yield (t/ha)'])
