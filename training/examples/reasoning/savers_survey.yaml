files:
  survey_2020.csv:
    public: openintro/reddit_finance
    then: |
      df = df[['num_incomes', 'pan_inc_chg', 'pan_inc_chg_pct', 'pan_exp_chg', 'age', 'edu', 'rel_status', 'children', 'country', 'fin_indy', 'retire_age', 'industry', 'employer', 'ft_status', 'edu_status', 'housing', 'home_value', 'cash', 'spec_crypto', 'student_loans', 'mortgage', 'auto_loan', '2020_gross_inc', '2020_housing_exp', '2020_transp_exp', '2020_lux_exp', '2020_charity', '2020_taxes']].round(2)
meanings:
  df:
    fin_indy: Is financially independent
    pan_inc_chg: How income changed in the pandemic
    pan_exp_chg: How spending changed in the pandemic
conversations:
- - ask: Are over 10% of the respondents financially independent?
    sql: SELECT AVG((fin_indy = 'Yes')::INT) > 0.1 FROM df
    pandas: answer = (df['fin_indy'] == 'Yes').mean() > 0.1
- - ask: The two most common countries after the US
    sql: SELECT country FROM df WHERE country <> 'United States' GROUP BY country ORDER BY COUNT(*) DESC LIMIT 2
    pandas: answer = df['country'].value_counts().drop('United States').head(2).index.tolist()
- - ask: How many people are in the biggest age bracket?
    sql: SELECT COUNT(*) FROM df GROUP BY age ORDER BY COUNT(*) DESC LIMIT 1
  - ask: which bracket is it
    sql: SELECT age FROM df GROUP BY age ORDER BY COUNT(*) DESC LIMIT 1
- - ask: What industry does the top earner work in?
    sql: SELECT industry FROM df ORDER BY "2020_gross_inc" DESC LIMIT 1
    pandas: answer = df.loc[df['2020_gross_inc'].idxmax(), 'industry']
- - ask: Does anyone owe more on their mortgage than their home is worth?
    sql: SELECT COUNT(*) > 0 FROM df WHERE mortgage > home_value
    pandas: answer = (df['mortgage'] > df['home_value']).any()
- - ask: median monthly housing cost of renters in the US
    sql: SELECT MEDIAN("2020_housing_exp") / 12 FROM df WHERE housing = 'Rent' AND country = 'United States'
    pandas: answer = df.loc[(df['housing'] == 'Rent') & (df['country'] == 'United States'), '2020_housing_exp'].median() / 12
- - ask: How many earned more and spent less during the pandemic?
    sql: SELECT COUNT(*) FROM df WHERE pan_inc_chg = 'Increased' AND pan_exp_chg = 'Decreased'
- - ask: How many have no kids?
    sql: SELECT COUNT(*) FROM df WHERE children LIKE 'Do not have%'
    pandas: answer = df['children'].str.startswith('Do not have').sum()
- - ask: Is owning more common than renting?
    sql: SELECT count_if(housing = 'Own') > count_if(housing = 'Rent') FROM df
    pandas: answer = (df['housing'] == 'Own').sum() > (df['housing'] == 'Rent').sum()
- - ask: How many work full time for themselves, even if they also ticked something else?
    sql: SELECT COUNT(*) FROM df WHERE ft_status LIKE '%Self-Employed%'
- - ask: education levels of the four people with the largest student debt
    sql: SELECT edu FROM df ORDER BY student_loans DESC LIMIT 4
    pandas: answer = df.nlargest(4, 'student_loans')['edu'].tolist()
- - ask: Which retirement age do married people most often aim for?
    sql: SELECT mode(retire_age) FROM df WHERE rel_status = 'Married'
    pandas: answer = df.loc[df['rel_status'] == 'Married', 'retire_age'].mode().iloc[0]
- - ask: How many countries appear only once?
    sql: SELECT COUNT(*) FROM (SELECT country FROM df GROUP BY country HAVING COUNT(*) = 1)
- - ask: Did everybody answer the question on age?
    sql: SELECT COUNT(age) = COUNT(*) FROM df
    pandas: answer = df['age'].notna().all()
- - ask: Largest total of student, car and home loans that one person has. Treat blanks as zero.
    sql: SELECT MAX(COALESCE(student_loans, 0) + COALESCE(auto_loan, 0) + COALESCE(mortgage, 0)) FROM df
    pandas: answer = df[['student_loans', 'auto_loan', 'mortgage']].sum(axis=1).max()
- - ask: Of industries with at least 50 respondents, which has the lowest median income?
    sql: SELECT industry FROM df WHERE industry IS NOT NULL GROUP BY industry HAVING COUNT(*) >= 50 ORDER BY MEDIAN("2020_gross_inc") LIMIT 1
- - ask: Finns det någon från Sverige som äger kryptovaluta?
    sql: SELECT COUNT(*) > 0 FROM df WHERE country = 'Sweden' AND spec_crypto > 0
- - ask: how many gave away at least a tenth of their income
    sql: SELECT COUNT(*) FROM df WHERE "2020_gross_inc" > 0 AND "2020_charity" >= "2020_gross_inc" / 10
- - ask: Is the mean income more than double the median?
    sql: SELECT AVG("2020_gross_inc") > 2 * MEDIAN("2020_gross_inc") FROM df
    pandas: answer = df['2020_gross_inc'].mean() > 2 * df['2020_gross_inc'].median()
- - ask: |-
      Which spending column has the highest median: housing, transport or luxuries?
    python: answer = df[['2020_housing_exp', '2020_transp_exp', '2020_lux_exp']].median().idxmax()
- - ask: Are there any completely identical rows?
    python: answer = df.duplicated().any()
- - ask: the three priciest Canadian homes, in thousands
    sql: SELECT home_value / 1000 AS thousands FROM df WHERE country = 'Canada' ORDER BY home_value DESC LIMIT 3
- - ask: Rarest type of employer?
    sql: SELECT employer FROM df WHERE employer IS NOT NULL GROUP BY employer ORDER BY COUNT(*) LIMIT 1
    pandas: answer = df['employer'].value_counts().idxmin()
- - ask: What share of doctorate holders are parents, in %, among those who said?
    sql: SELECT 100 * AVG((children = 'Have children')::INT) FROM df WHERE edu LIKE 'Doctorate%'
- - ask: 독일 응답자는 몇 명인가요?
    sql: SELECT COUNT(*) FROM df WHERE country = 'Germany'
