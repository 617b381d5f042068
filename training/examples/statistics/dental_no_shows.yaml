files:
  Appointments.xlsx:
    rows: 400
    columns:
      Appt No: serial(8100)
      Date: dates('2025-01-02', '2025-12-23')
      Dentist: pick('Dr Amin', 'Dr Keane', 'Dr Solberg')
      Treatment: pick('Check-up', 'Filling', 'Hygiene', 'Crown', weights=[5, 3, 3, 1])
      Patient Age: gaps(ints(6, 84), 0.06)
      Days Ahead: skewed(18, 0)
      SMS Sent: chance(0.55, 'Yes', 'No')
      Booked Mins: df.Treatment.map({'Check-up':15, 'Filling':35, 'Hygiene':25, 'Crown':60}) + pick(0, 5, 10)
      Missed: chance(1 / (1 + np.exp(1.6 + 1.1 * (df['SMS Sent'] == 'Yes') - 0.03 * df['Days Ahead'])), 'Yes', 'No')
conversations:
- - ask: Are the text reminders doing anything?
    python: print(compare_groups(df, 'Missed', 'SMS Sent'))
    say: They seem to be. Patients who got a text missed 11.3% of appointments, against 31.5% for those who didn't, a gap that is very unlikely to be chance.
  - ask: Could that just be because the texted ones booked at shorter notice?
    python: print(regress(df, 'Missed', ['SMS Sent', 'Days Ahead']))
    say: No. For bookings made equally far ahead, a text still goes with much lower odds of a no-show (odds ratio 0.27), which is very unlikely to be chance.
- - ask: who doesn't turn up, what's the pattern
    python: print(regress(df, 'Missed', ['Dentist', 'Treatment', 'Patient Age', 'Days Ahead', 'SMS Sent']))
    say: >-
      The strongest sign is not getting a text reminder: with one, the odds of missing are about a quarter as high (odds ratio 0.25). Older patients and those who book further ahead also miss more, while the dentist and the treatment show no clear effect.
- - ask: Dr Keane feels she gets stood up more than her colleagues. Does she?
    python: print(compare_groups(df, 'Missed', 'Dentist'))
    say: Not clearly. Her patients do miss the most, at 23.7% against 19.4% for Dr Solberg and 14.9% for Dr Amin, but those gaps could be chance (p = 0.28).
- - ask: Are Mondays worse for no-shows than the rest of the week
    python: |
      visits = df.assign(monday=df['Date'].dt.dayofweek == 0)
      print(compare_groups(visits, 'Missed', 'monday'))
    say: No. On Mondays 20.0% of appointments are missed, against 20.3% on other days, which is practically the same.
- - ask: Is this export fit to analyse?
    python: print(profile(df))
    say: Yes. The 400 appointments have no duplicates, and the only gap is patient age, which is missing for 23. Two were booked unusually far ahead, at 84 and 119 days, which is worth a quick check.
- - ask: How much chair time should we expect to be booked in January and February?
    python: print(forecast(df, 'Date', 'Booked Mins', 2, every='month'))
    say: Expect about 1,224 booked minutes in January and 1,251 in February. That is only a rough guide, as January could be anywhere from 560 to 1,889. December was left out of the trend because it is incomplete.
- - ask: Are nervous patients more likely to skip?
    say: Nothing in the file records how anxious a patient is, so I can't test that. I could compare missed appointments by treatment instead.
  - ask: go on then
    python: print(compare_groups(df, 'Missed', 'Treatment'))
    say: There is no clear difference between treatments. Fillings are missed most (24.5%) and crowns least (7.1%), but the gaps could be chance (p = 0.16).
- - ask: Chi-square test of SMS Sent against Missed. Report the statistic (2 dp), the p-value (4 dp) and the degrees of freedom.
    python: |
      from scipy import stats
      result = stats.chi2_contingency(pd.crosstab(df['SMS Sent'], df['Missed']))
      answer = {'chi2': round(result.statistic, 2), 'p_value': round(result.pvalue, 4), 'dof': result.dof}
- - ask: >-
      Number needed to text: one over the absolute reduction in the miss rate, rounded up.
    python: |
      import math
      rate = (df['Missed'] == 'Yes').groupby(df['SMS Sent']).mean()
      answer = math.ceil(1 / (rate['No'] - rate['Yes']))
- - ask: |
      Steps:
      - fill missing ages with the median
      - code SMS Sent and Missed as 1/0
      - stratified 75/25 split, random_state=8
      - logistic regression with class_weight='balanced' on age, days ahead and SMS
      What is the recall for missed appointments on the test set? 2 decimals.
    python: |
      from sklearn.linear_model import LogisticRegression
      from sklearn.metrics import recall_score
      from sklearn.model_selection import train_test_split
      X = df[['Patient Age', 'Days Ahead']].fillna({'Patient Age': df['Patient Age'].median()})
      X['SMS Sent'] = (df['SMS Sent'] == 'Yes').astype(int)
      y = (df['Missed'] == 'Yes').astype(int)
      X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=8, stratify=y)
      model = LogisticRegression(class_weight='balanced').fit(X_train, y_train)
      answer = round(recall_score(y_test, model.predict(X_test)), 2)
  - ask: precision?
    python: |
      from sklearn.metrics import precision_score
      answer = round(precision_score(y_test, model.predict(X_test)), 2)
  - ask: confusion matrix too, labelled
    python: answer = pd.crosstab(y_test, model.predict(X_test), rownames=['actual'], colnames=['predicted'])
- - ask: Band the notice into 0-7, 8-30 and 31+ days and give the percentage missed in each band, one decimal.
    python: |
      band = pd.cut(df['Days Ahead'], [0, 7, 30, np.inf], labels=['0-7', '8-30', '31+'], include_lowest=True)
      answer = ((df['Missed'] == 'Yes').groupby(band).mean() * 100).round(1)
- - ask: exact (Clopper-Pearson) 95% interval for the overall no-show proportion, 3 dp
    python: |
      from scipy import stats
      interval = stats.binomtest((df['Missed'] == 'Yes').sum(), len(df)).proportion_ci(0.95)
      answer = [round(interval.low, 3), round(interval.high, 3)]
- - ask: Mann-Whitney U on the days booked ahead, missed vs attended, two-sided. Do they differ at alpha = 0.05?
    python: |
      from scipy import stats
      missed = df.loc[df['Missed'] == 'Yes', 'Days Ahead']
      attended = df.loc[df['Missed'] == 'No', 'Days Ahead']
      answer = stats.mannwhitneyu(missed, attended).pvalue < 0.05
- - ask: Shannon entropy of the treatment mix in bits, three decimals
    python: |
      from scipy import stats
      answer = round(stats.entropy(df['Treatment'].value_counts(), base=2), 3)
- - ask: >-
      Calculate the skewness of Days Ahead and classify it: symmetric if between -0.5 and 0.5, otherwise left- or right-skewed.
    python: |
      skew = df['Days Ahead'].skew()
      answer = {'skewness': skew, 'shape': 'symmetric' if abs(skew) <= 0.5 else 'right-skewed' if skew > 0 else 'left-skewed'}
