files:
  vacancies.xlsx:
    rows: 150
    columns:
      JobRef: serial(300, 'J{}')
      JobTitle: pick('', 'Senior ', 'Junior ') + pick('Data Analyst', 'Accountant', 'Web Developer', 'Buyer', 'Customer Care Manager')
      Employer: fake('last_name') + ' Ltd'
      City: pick('Leeds', 'Bristol', 'Glasgow', 'Cardiff', 'Derby', 'York')
      SalaryMin: gaps(ints(240, 560) * 100)
      SalaryMax: df.SalaryMin + ints(20, 190) * 100
      Skills: several('Excel', 'SQL', 'Python', 'French', 'SAP', 'Sales', most=4)
      Remote: chance(0.3, 'Yes', 'No')
      Applicants: skewed(45, 0)
      DatePosted: dates('2024-06-01', '2025-05-31').sample(frac=1, random_state=rng).values
conversations:
- - ask: Is each ad from a different employer?
    sql: SELECT COUNT(DISTINCT Employer) = COUNT(Employer) FROM df
- - ask: Do all ads state a minimum salary?
    sql: SELECT bool_and(SalaryMin IS NOT NULL) FROM df
- - ask: Do all ads ask for Excel?
    sql: SELECT bool_and(list_contains(items(Skills), 'Excel')) FROM df
- - ask: Do remote jobs draw more applicants on average than the rest?
    sql: SELECT AVG(Applicants) FILTER (Remote = 'Yes') > AVG(Applicants) FILTER (Remote = 'No') FROM df
- - ask: Wird SQL öfter verlangt als Python?
    sql: SELECT COUNT(*) FILTER (list_contains(items(Skills), 'SQL')) > COUNT(*) FILTER (list_contains(items(Skills), 'Python')) FROM df
- - ask: My partner could transfer to Leeds or Cardiff, and we'll go where I have more openings. Which city?
    sql: SELECT City FROM df WHERE City IN ('Leeds', 'Cardiff') GROUP BY City ORDER BY COUNT(*) DESC LIMIT 1
- - ask: I applied for J342 last night. What's the most it could pay me?
    sql: SELECT SalaryMax FROM df WHERE JobRef = 'J342'
- - ask: How many employers posted just the one vacancy?
    sql: SELECT COUNT(*) FROM (SELECT Employer FROM df GROUP BY Employer HAVING COUNT(*) = 1)
- - ask: How many employers posted multiple vacancies?
    sql: SELECT COUNT(*) FROM (SELECT Employer FROM df GROUP BY Employer HAVING COUNT(*) > 1)
- - ask: Reference of the job whose top salary is closest to 65k
    sql: SELECT JobRef FROM df ORDER BY abs(SalaryMax - 65000) LIMIT 1
- - ask: Median width of the salary band
    sql: SELECT MEDIAN(SalaryMax - SalaryMin) FROM df
- - ask: What's the fifth highest number of applicants?
    sql: SELECT DISTINCT Applicants FROM df ORDER BY Applicants DESC LIMIT 1 OFFSET 4
- - ask: Job titles in the top four rows
    sql: SELECT JobTitle FROM df LIMIT 4
- - ask: Job titles of the four oldest ads
    sql: SELECT JobTitle FROM df ORDER BY DatePosted LIMIT 4
- - ask: Give the cities once each, in the order the sheet first mentions them.
    sql: SELECT City FROM (SELECT City, row_number() OVER () AS n FROM df) GROUP BY City ORDER BY MIN(n)
- - ask: Vacancies per city for York, Derby and Bristol, just the numbers
    sql: SELECT COUNT(*) FROM df WHERE City IN ('York', 'Derby', 'Bristol') GROUP BY City ORDER BY list_position(['York', 'Derby', 'Bristol'], City)
- - ask: Hoeveel vacatures zijn er in York, Derby en Bristol samen?
    sql: SELECT COUNT(*) FROM df WHERE City IN ('York', 'Derby', 'Bristol')
- - ask: What's the title of the ad with the most applicants?
    sql: SELECT JobTitle FROM df ORDER BY Applicants DESC LIMIT 1
- - ask: Which title has the most applicants across all its ads?
    sql: SELECT JobTitle FROM df GROUP BY JobTitle ORDER BY SUM(Applicants) DESC LIMIT 1
- - ask: The 3 most requested skills
    sql: SELECT skill FROM (SELECT UNNEST(items(Skills)) AS skill FROM df) GROUP BY skill ORDER BY COUNT(*) DESC LIMIT 3
- - ask: How many ads ask for each of the 3 most requested skills?
    sql: SELECT COUNT(*) FROM (SELECT UNNEST(items(Skills)) AS skill FROM df) GROUP BY skill ORDER BY COUNT(*) DESC LIMIT 3
- - ask: Average number of skills per ad
    sql: SELECT AVG(len(items(Skills))) FROM df
- - ask: What percentage of the ads have a title that begins with Senior?
    sql: SELECT 100 * COUNT(*) FILTER (JobTitle LIKE 'Senior%') / COUNT(*) FROM df
- - ask: Was anything posted on a Sunday?
    sql: SELECT COUNT(*) > 0 FROM df WHERE dayname(DatePosted) = 'Sunday'
