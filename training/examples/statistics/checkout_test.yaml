files:
  checkout_test.csv:
    rows: 1800
    columns:
      visitor_id: serial(50001)
      variant: pick('control', 'one_page', weights=[1, 1])
      device: pick('mobile', 'desktop', 'tablet', weights=[5, 4, 1])
      source: pick('search', 'email', 'social', 'direct')
      secs_on_site: skewed(140, 0)
      converted: chance(0.10 + 0.09 * (df.variant == 'one_page') * (df.device == 'mobile') + 0.05 * (df.device == 'desktop'), 1, 0)
      basket_eur: skewed(48).where(df.converted == 1)
conversations:
- - ask: Did the one-page checkout work?
    python: print(compare_groups(df, 'converted', 'variant'))
    say: Yes. The one-page checkout converted 17.7% of visitors against 13.6% for the control, a gap unlikely to be chance (p = 0.021).
  - ask: is that true on phones as well
    python: print(compare_groups(df[df['device'] == 'mobile'], 'converted', 'variant'))
    say: Yes. On mobile it converted 19.0% against 12.1% for the control (p = 0.006).
  - ask: And on desktop?
    python: print(compare_groups(df[df['device'] == 'desktop'], 'converted', 'variant'))
    say: Not clearly. On desktop it converted 17.8% against 15.7%, which could well be chance (p = 0.51).
  - ask: so should we switch?
    say: On conversion, yes. It wins overall and on mobile, and shows no sign of doing harm on desktop.
- - ask: I worry that people who buy through the new flow spend less per order. Do they?
    python: print(compare_groups(df, 'basket_eur', 'variant'))
    say: No. Baskets average 56.83 euros with the one-page checkout and 55.74 with the control, which is no real difference (p = 0.84).
- - ask: does it matter where the traffic comes from, for whether they buy
    python: print(compare_groups(df, 'converted', 'source'))
    say: Not clearly. Conversion runs from 12.7% for email to 18.8% for search, but that spread could still be chance (p = 0.068).
- - ask: >-
      Before I trust this experiment: did both arms get a similar mix of devices?
    python: print(compare_groups(df, 'device', 'variant'))
    say: No. Mobile makes up 54.1% of the one-page group but 46.6% of the control, more of a gap than chance usually gives (p = 0.002). Check how visitors were assigned, and compare the variants within each device.
- - ask: Did the new checkout cut the number of refunds?
    say: The data shows who bought and their basket value, but has nothing on refunds, so I can't test that.
- - ask: Did the new checkout raise revenue per visitor, counting non-buyers as zero?
    python: |
      visits = df.assign(revenue=df['basket_eur'].fillna(0))
      print(compare_groups(visits, 'revenue', 'variant'))
    say: Possibly, but it isn't proven. Revenue per visitor is 10.03 euros against 7.58 for the control, which just misses significance (p = 0.054).
- - ask: Run a two-proportion z-test on conversion between the two variants and give the two-sided p-value to 4 decimals.
    python: |
      from statsmodels.stats.proportion import proportions_ztest
      groups = df.groupby('variant')['converted']
      answer = round(proportions_ztest(groups.sum(), groups.count())[1], 4)
- - ask: Relative lift in conversion of one_page over control, in percent, 1 dp
    python: |
      rate = df.groupby('variant')['converted'].mean()
      answer = round((rate['one_page'] / rate['control'] - 1) * 100, 1)
- - ask: What is the lower bound of the 95% Wilson interval for the control group's conversion rate? Give a proportion with three decimals.
    python: |
      from statsmodels.stats.proportion import proportion_confint
      control = df.loc[df['variant'] == 'control', 'converted']
      answer = round(proportion_confint(control.sum(), len(control), method='wilson')[0], 3)
  - ask: upper?
    python: |
      from statsmodels.stats.proportion import proportion_confint
      answer = round(proportion_confint(control.sum(), len(control), method='wilson')[1], 3)
- - ask: Chi-square test of independence, device against converted. Just the statistic please.
    python: |
      from scipy import stats
      answer = stats.chi2_contingency(pd.crosstab(df['device'], df['converted'])).statistic
- - ask: Take the natural logarithm of the time on site. Then apply the Shapiro-Wilk test with alpha = 0.05. Can the transformed values be regarded as normally distributed?
    python: |
      from scipy import stats
      answer = stats.shapiro(np.log(df['secs_on_site'])).pvalue > 0.05
- - ask: mann whitney U p value for basket size, control vs one_page
    python: |
      from scipy import stats
      baskets = df.dropna(subset='basket_eur')
      control = baskets.loc[baskets['variant'] == 'control', 'basket_eur']
      one_page = baskets.loc[baskets['variant'] == 'one_page', 'basket_eur']
      answer = stats.mannwhitneyu(control, one_page).pvalue
- - ask: Traffic was meant to be split 50/50. With an exact binomial test at the 1% level, is there evidence of a sample ratio mismatch?
    python: |
      from scipy import stats
      answer = stats.binomtest((df['variant'] == 'control').sum(), len(df), 0.5).pvalue < 0.01
- - ask: 90th percentile of seconds on site among buyers
    sql: SELECT quantile_cont(secs_on_site, 0.9) FROM df WHERE converted = 1
