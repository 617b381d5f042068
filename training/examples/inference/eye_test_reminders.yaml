files:
  Recall pilot.xlsx:
    rows: 760
    columns:
      Patient No: serial(300)
      Reminder: pick('Letter', 'Text message', weights=[1, 1])
      Age: ints(19, 86)
      Miles Away: gaps(skewed(4, 1))
      Booked: chance(0.12 + 0.15 * (df.Reminder == 'Text message') + 0.004 * df.Age, 'Yes', 'No')
conversations:
- - ask: Hi! We tried texting some patients instead of writing to them. Did it work? One sentence for my manager please.
    python: print(compare_groups(df, 'Booked', 'Reminder'))
    say: >-
      Yes, texting worked: 50.0% of patients who got a text booked, against 34.5% of those who got a letter, a significant difference (p < 0.001).
- - ask: Which patients are most likely to book?
    python: print(regress(df, 'Booked'))
    say: Patients who got a text message, and older patients. A text multiplies the odds of booking by 2.1 compared with a letter (p < 0.001), and each year of age by 1.011 (p = 0.007). Distance shows no clear effect.
- - ask: do the older ones live further out
    python: |
      from scipy import stats
      data = df.dropna(subset=['Age', 'Miles Away'])
      result = stats.pearsonr(data['Age'], data['Miles Away'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, age and distance show no significant correlation (r = 0.02, p = 0.61).
- - ask: ¿Cuántos pacientes recibieron cada tipo de recordatorio?
    sql: SELECT Reminder, COUNT(*) AS pacientes FROM df GROUP BY Reminder ORDER BY Reminder
- - ask: Before I trust the pilot, were the letter and text groups about the same age?
    python: print(compare_groups(df, 'Age', 'Reminder'))
    say: Yes, their ages do not differ significantly. The letter group averages 53.2 years and the text group 51.7 (p = 0.30).
- - ask: Fill the missing values of Miles Away with the column's median. Then calculate the mean and the sample standard deviation of the filled column. Round both to 2 decimals.
    python: |
      miles = df['Miles Away'].fillna(df['Miles Away'].median())
      answer = {'mean': round(miles.mean(), 2), 'std': round(miles.std(ddof=1), 2)}
- - ask: Encode Booked as 1 for Yes and 0 for No, and report the Pearson correlation between the encoded variable and Age to three decimal places.
    python: |
      from scipy import stats
      booked = df['Booked'].map({'Yes': 1, 'No': 0})
      result = stats.pearsonr(booked, df['Age'])
      answer = round(result.statistic, 3)
- - ask: Drop the rows with no distance. Using the 1.5 x IQR rule, how many of the remaining distances are outliers?
    python: |
      miles = df['Miles Away'].dropna()
      q1 = miles.quantile(0.25)
      q3 = miles.quantile(0.75)
      iqr = q3 - q1
      outliers = (miles < q1 - 1.5 * iqr) | (miles > q3 + 1.5 * iqr)
      answer = outliers.sum()
