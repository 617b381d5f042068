files:
  heating.csv: {public: MASS/whiteside}
meanings:
  df:
    Gas: weekly gas use in thousands of cubic feet
    Temp: mean outside temperature in Celsius
    Insul: before or after the walls were insulated
conversations:
- - ask: Did insulating the walls cut our gas use?
    python: print(compare_groups(df, 'Gas', 'Insul'))
    say: Yes. Weekly use fell from 4.75 to 3.48 thousand cubic feet, a drop very unlikely to be chance.
  - ask: Couldn't that just be milder weather?
    python: print(regress(df, 'Gas', ['Insul', 'Temp']))
    say: No. At the same outside temperature, the house used about 1.57 thousand cubic feet more a week before insulation, so the saving holds up.
  - ask: How long until it pays for itself?
    say: I can't work that out, because the data has neither the price of gas nor the cost of the insulation. With those two figures I could estimate it.
- - ask: how closely does consumption follow the cold
    python: |
      from scipy import stats
      result = stats.pearsonr(df['Temp'], df['Gas'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: >-
      Quite closely: the colder the week, the more gas is used (r = -0.68).
- - ask: Was the weather comparable in the two periods?
    python: print(compare_groups(df, 'Temp', 'Insul'))
    say: Broadly, yes. It averaged 5.35 °C before and 4.46 °C after, a difference that could be chance (p = 0.24).
- - ask: Is the house less sensitive to cold snaps now?
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('Gas ~ Temp * Insul', df).fit()
      print(pd.DataFrame({'coefficient': model.params.round(3), 'p_value': model.pvalues.round(4)}))
    say: Yes. Each degree colder now adds about 0.278 thousand cubic feet a week, which is 0.115 less than before insulation (p = 0.0007).
  - ask: say it simply
    say: You still burn more gas when it turns cold, but not as much more as you used to.
- - ask: Hat die Dämmung bei gleicher Außentemperatur wirklich Gas gespart?
    python: print(regress(df, 'Gas', ['Insul', 'Temp']))
    say: Ja. Bei gleicher Außentemperatur lag der Wochenverbrauch vor der Dämmung um rund 1,57 Tausend Kubikfuß höher. Zufall ist dabei so gut wie ausgeschlossen.
- - ask: any dodgy readings?
    python: print(profile(df))
    say: No. The 56 weeks have no missing values, duplicates or outliers. Three temperatures are just below zero, down to -0.8, which is normal for winter.
- - ask: Using only the weeks after insulation, fit Gas = a + b*Temp and predict usage at 3 degrees. Two decimals.
    python: |
      from scipy import stats
      after = df[df['Insul'] == 'After']
      fit = stats.linregress(after['Temp'], after['Gas'])
      answer = round(fit.intercept + fit.slope * 3, 2)
  - ask: standard error of b? 4 decimals
    python: answer = round(fit.stderr, 4)
- - ask: Welch's degrees of freedom for gas, before vs after
    python: |
      from scipy import stats
      before = df.loc[df['Insul'] == 'Before', 'Gas']
      after = df.loc[df['Insul'] == 'After', 'Gas']
      answer = stats.ttest_ind(before, after, equal_var=False).df
- - ask: Construct the 95% Welch confidence interval for the difference in mean gas use (Before minus After). Does it contain zero?
    python: |
      from scipy import stats
      before = df.loc[df['Insul'] == 'Before', 'Gas']
      after = df.loc[df['Insul'] == 'After', 'Gas']
      low, high = stats.ttest_ind(before, after, equal_var=False).confidence_interval(0.95)
      answer = low <= 0 <= high
- - ask: Convert the temperatures to Fahrenheit and give their sample standard deviation, 2 dp
    python: answer = round((df['Temp'] * 9 / 5 + 32).std(), 2)
- - ask: Ratio of sample variances of Gas, Before over After
    python: |
      variance = df.groupby('Insul')['Gas'].var()
      answer = variance['Before'] / variance['After']
- - ask: Durbin-Watson statistic for the residuals of Gas ~ Temp + Insul, in file order, to 2 decimals
    python: |
      import statsmodels.formula.api as smf
      from statsmodels.stats.stattools import durbin_watson
      answer = round(durbin_watson(smf.ols('Gas ~ Temp + Insul', df).fit().resid), 2)
- - ask: Does adding Insul to a model of Gas on Temp lower the AIC?
    python: |
      import statsmodels.formula.api as smf
      answer = smf.ols('Gas ~ Temp + Insul', df).fit().aic < smf.ols('Gas ~ Temp', df).fit().aic
- - ask: Heating degrees = 15.5 minus Temp. Divide gas by heating degrees, average that per period, and give the percentage reduction from Before to After, to 1 decimal.
    python: |
      per_degree = (df['Gas'] / (15.5 - df['Temp'])).groupby(df['Insul']).mean()
      answer = round((1 - per_degree['After'] / per_degree['Before']) * 100, 1)
