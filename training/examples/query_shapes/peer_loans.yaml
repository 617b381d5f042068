files:
  loans.json:
    public: openintro/loan50
    then: |
      df = df[['state', 'emp_length', 'term', 'homeownership', 'annual_income', 'total_credit_limit', 'total_credit_utilized', 'loan_purpose', 'loan_amount', 'grade', 'interest_rate']]
conversations:
- - ask: Is the term identical for all loans?
    sql: SELECT COUNT(DISTINCT term) = 1 FROM df
- - ask: Are the annual incomes all distinct?
    sql: SELECT COUNT(DISTINCT annual_income) = COUNT(annual_income) FROM df
- - ask: Is every borrower within their credit limit?
    sql: SELECT bool_and(total_credit_utilized <= total_credit_limit) FROM df
- - ask: Stimmt es, dass kein A-Kredit mehr als 10 % Zinsen kostet?
    sql: SELECT COUNT(*) = 0 FROM df WHERE grade = 'A' AND interest_rate > 10
- - ask: Are renters fewer than people with a mortgage?
    sql: SELECT COUNT(*) FILTER (homeownership = 'rent') < COUNT(*) FILTER (homeownership = 'mortgage') FROM df
- - ask: I can go for 36 or 60 months and just want whichever has the lower average rate. Which term?
    sql: SELECT term FROM df WHERE term IN (36, 60) GROUP BY term ORDER BY AVG(interest_rate) LIMIT 1
- - ask: Difference in mean interest rate between grades B and D
    sql: SELECT abs(AVG(interest_rate) FILTER (grade = 'B') - AVG(interest_rate) FILTER (grade = 'D')) FROM df
- - ask: Number of states that turn up once only
    sql: SELECT COUNT(*) FROM (SELECT state FROM df GROUP BY state HAVING COUNT(*) = 1)
- - ask: Number of states with 3+ loans
    sql: SELECT COUNT(*) FROM (SELECT state FROM df GROUP BY state HAVING COUNT(*) >= 3)
- - ask: List the purposes that occur exactly once.
    sql: SELECT loan_purpose FROM df GROUP BY loan_purpose HAVING COUNT(*) = 1
- - ask: What interest rate in the data is closest to 15%?
    sql: SELECT interest_rate FROM df ORDER BY abs(interest_rate - 15) LIMIT 1
- - ask: In which state is the borrower with the largest loan compared to income?
    sql: SELECT state FROM df ORDER BY loan_amount / annual_income DESC LIMIT 1
- - ask: Total credit used as a share of the total credit limit
    sql: SELECT SUM(total_credit_utilized) / SUM(total_credit_limit) FROM df
- - ask: Quel est le revenu médian des locataires ?
    sql: SELECT MEDIAN(annual_income) FROM df WHERE homeownership = 'rent'
- - ask: Grades of the first 6 records
    sql: SELECT grade FROM df LIMIT 6
- - ask: First 3 unique loan purposes, in file order
    sql: SELECT loan_purpose FROM (SELECT loan_purpose, row_number() OVER () AS n FROM df) GROUP BY loan_purpose ORDER BY MIN(n) LIMIT 3
- - ask: How big is the loan in the last record?
    sql: SELECT loan_amount FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: How much was lent in TX, CA and IL, state by state?
    sql: SELECT SUM(loan_amount) FROM df WHERE state IN ('TX', 'CA', 'IL') GROUP BY state ORDER BY list_position(['TX', 'CA', 'IL'], state)
- - ask: How much was lent in TX, CA and IL overall?
    sql: SELECT SUM(loan_amount) FROM df WHERE state IN ('TX', 'CA', 'IL')
- - ask: How much did the two highest earners borrow, each?
    sql: SELECT loan_amount FROM df ORDER BY annual_income DESC LIMIT 2
- - ask: How much do the two highest earners make, each?
    sql: SELECT annual_income FROM df ORDER BY annual_income DESC LIMIT 2
- - ask: Frequencies of the three commonest grades
    sql: SELECT COUNT(*) FROM df GROUP BY grade ORDER BY COUNT(*) DESC LIMIT 3
- - ask: Mode of the employment length
    sql: SELECT emp_length FROM df WHERE emp_length IS NOT NULL GROUP BY emp_length ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many loans have "home" or "house" in their purpose?
    sql: SELECT COUNT(*) FROM df WHERE loan_purpose ILIKE '%home%' OR loan_purpose ILIKE '%house%'
