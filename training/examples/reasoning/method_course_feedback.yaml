files:
  feedback.tsv:
    rows: 260
    columns:
      student: serial(1, 'st{:03}')
      mode: untidy(pick('online', 'campus'), 0.12)
      faculty: pick('Arts', 'Science', 'Law', 'Business')
      study_hrs: skewed(9, 1)
      q1: normal(3.4, 1, 0).clip(1, 5)
      q2: normal(df.q1, 0.8, 0).clip(1, 5)
      q3_rev: normal(6 - df.q1, 0.9, 0).clip(1, 5)
      q4: gaps(normal(df.q1, 1, 0).clip(1, 5), 0.06)
      midterm: normal(52 + 0.7 * df.study_hrs.clip(upper=30), 11, 0).clip(0, 100)
      final: normal(14 + 0.8 * df.midterm, 9, 0).clip(0, 100)
      marker_a: pd.cut(df.final, [-1, 49, 69, 100], labels=['fail', 'pass', 'merit']).astype(str)
      marker_b: pd.cut(normal(df.final, 5), [-50, 49, 69, 150], labels=['fail', 'pass', 'merit']).astype(str)
      time_taken: ints(1, 14).astype(str) + 'm ' + ints(0, 59).astype(str) + 's'
conversations:
- - ask: Reverse q3_rev (6 minus the value), keep those who answered all four items, and compute Cronbach's alpha. 3 decimals.
    python: |
      items = df[['q1', 'q2', 'q4']].assign(q3=6 - df['q3_rev']).dropna()
      k = items.shape[1]
      answer = round(k / (k - 1) * (1 - items.var().sum() / items.sum(axis=1).var()), 3)
  - ask: what is it without q4, same students?
    python: |
      three = items.drop(columns='q4')
      answer = round(3 / 2 * (1 - three.var().sum() / three.sum(axis=1).var()), 3)
- - ask: Trim and lower-case mode, then Welch's t-test on the final, online minus campus. Mean difference and p, both rounded to 3.
    python: |
      from scipy import stats
      mode = df['mode'].str.strip().str.lower()
      online, campus = df.loc[mode == 'online', 'final'], df.loc[mode == 'campus', 'final']
      p = stats.ttest_ind(online, campus, equal_var=False).pvalue
      answer = {'difference': round(online.mean() - campus.mean(), 3), 'p_value': round(p, 3)}
- - ask: The overall mark is 40% midterm and 60% final. What share of Law students are at or above the whole cohort's 75th percentile? Percent, 1 dp.
    python: |
      overall = 0.4 * df['midterm'] + 0.6 * df['final']
      law = overall[df['faculty'] == 'Law']
      answer = round((law >= overall.quantile(0.75)).mean() * 100, 1)
- - ask: Cohen's kappa between the two markers with quadratic weights, ordering the grades fail < pass < merit. Science only, 3 decimals.
    python: |
      from sklearn.metrics import cohen_kappa_score
      science = df[df['faculty'] == 'Science']
      answer = round(cohen_kappa_score(science['marker_a'], science['marker_b'], labels=['fail', 'pass', 'merit'], weights='quadratic'), 3)
- - ask: Turn time_taken into seconds, discard anyone under 2 minutes, and give the 10% trimmed mean of the times left, one decimal.
    python: |
      from scipy import stats
      seconds = pd.to_timedelta(df['time_taken']).dt.total_seconds()
      answer = round(stats.trim_mean(seconds[seconds >= 120], 0.1), 1)
- - ask: |-
      Pass means 50 or more. McNemar's exact test of passing the midterm against passing the final: p-value with 4 decimals.
    python: |
      from statsmodels.stats.contingency_tables import mcnemar
      table = pd.crosstab(df['midterm'] >= 50, df['final'] >= 50)
      answer = round(mcnemar(table, exact=True).pvalue, 4)
- - ask: Group q1 into low (1-2), neutral (3) and high (4-5), cross it with faculty, and compute Cramér's V. Round to three places.
    python: |
      from scipy.stats.contingency import association
      level = pd.cut(df['q1'], [0, 2, 3, 5], labels=['low', 'neutral', 'high'])
      answer = round(association(pd.crosstab(level, df['faculty']), method='cramer'), 3)
- - ask: Correlate log(1 + study hours) with the midterm. Call it strong if |r| ≥ 0.5 and p < 0.05, weak if only p < 0.05, and none otherwise. Give r (2 dp) and the label.
    python: |
      from scipy import stats
      r, p = stats.pearsonr(np.log1p(df['study_hrs']), df['midterm'])
      label = 'none' if p >= 0.05 else 'strong' if abs(r) >= 0.5 else 'weak'
      answer = {'r': round(r, 2), 'label': label}
- - ask: 95% CI for the correlation between midterm and final in Business, through Fisher's z. 3 dp.
    python: |
      from scipy import stats
      business = df[df['faculty'] == 'Business']
      z = np.arctanh(business['midterm'].corr(business['final']))
      margin = stats.norm.ppf(0.975) / np.sqrt(len(business) - 3)
      answer = {'low': round(np.tanh(z - margin), 3), 'high': round(np.tanh(z + margin), 3)}
- - ask: Rescale the final to mean 65 and SD 10 (sample SD), round to whole marks, and count how many get 80 or more.
    python: |
      z = (df['final'] - df['final'].mean()) / df['final'].std()
      rescaled = (65 + 10 * z).round()
      answer = (rescaled >= 80).sum()
- - ask: Fill gaps in q4 with its mode. Satisfaction is the mean of q1, q2 and q4. Which faculty has the largest coefficient of variation of satisfaction?
    python: |
      q4 = df['q4'].fillna(df['q4'].mode().iloc[0])
      satisfaction = ((df['q1'] + df['q2'] + q4) / 3).groupby(df['faculty'])
      answer = (satisfaction.std() / satisfaction.mean()).idxmax()
- - ask: Two-way ANOVA (type II) of the gain from midterm to final by faculty and cleaned-up mode, with interaction. p of the interaction, 3 decimals.
    python: |
      import statsmodels.api as sm
      import statsmodels.formula.api as smf
      marks = df.assign(gain=df['final'] - df['midterm'], mode=df['mode'].str.strip().str.lower())
      table = sm.stats.anova_lm(smf.ols('gain ~ faculty * mode', marks).fit(), typ=2)
      answer = round(table.loc['faculty:mode', 'PR(>F)'], 3)
- - ask: Exclua quem estuda mais de 25 horas, padronize as horas e a nota intercalar (midterm) e ajuste uma regressão da nota final sobre ambas. Quais são os dois coeficientes, com 2 casas?
    python: |
      from sklearn.linear_model import LinearRegression
      alunos = df[df['study_hrs'] <= 25]
      X = alunos[['study_hrs', 'midterm']]
      modelo = LinearRegression().fit((X - X.mean()) / X.std(), alunos['final'])
      answer = pd.Series(modelo.coef_, X.columns).round(2)
- - ask: How well does the midterm alone rank who gets a merit from both markers? ROC AUC, 3 dp, without the Arts students.
    python: |
      from sklearn.metrics import roc_auc_score
      others = df[df['faculty'] != 'Arts']
      merit = (others['marker_a'] == 'merit') & (others['marker_b'] == 'merit')
      answer = round(roc_auc_score(merit, others['midterm']), 3)
- - ask: Regress final on midterm, then give the 90% prediction interval for a student with 70 on the midterm. One decimal.
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('final ~ midterm', df).fit()
      low, high = model.get_prediction({'midterm': [70]}).conf_int(obs=True, alpha=0.1)[0]
      answer = {'low': round(low, 1), 'high': round(high, 1)}
- - ask: entropy in bits of the q2 answers, divided by the maximum possible for five options. 3 decimals
    python: |
      shares = df['q2'].value_counts(normalize=True)
      entropy = -(shares * np.log2(shares)).sum()
      answer = round(entropy / np.log2(5), 3)
- - ask: Take the 20 students with the most study hours and the 20 with the fewest (first rows win ties). Difference in mean final, top minus bottom, and its unpooled standard error. 2 dp.
    python: |
      top = df.nlargest(20, 'study_hrs')['final']
      bottom = df.nsmallest(20, 'study_hrs')['final']
      error = np.sqrt(top.var() / 20 + bottom.var() / 20)
      answer = {'difference': round(top.mean() - bottom.mean(), 2), 'standard_error': round(error, 2)}
- - ask: Apply a square root to study hours, then D'Agostino's K² test. Can normality be rejected at 1%?
    python: |
      from scipy import stats
      answer = stats.normaltest(np.sqrt(df['study_hrs'])).pvalue < 0.01
- - ask: Rank the finals from the highest down, ties getting their average rank, and give the mean rank per faculty to one decimal, best first.
    python: |
      ranks = df['final'].rank(ascending=False, method='average')
      answer = ranks.groupby(df['faculty']).mean().round(1).sort_values()
