files:
  register.csv:
    rows: 280
    columns:
      pt_id: serial(40001)
      yob: ints(1940, 1990)
      site: pick('High Street', 'Meadow Lane', weights=[3, 2])
      smoker: gaps(chance(0.17, 'current', 'non-smoker'), 0.05)
      edu_course: chance(0.35, 'completed', 'not done')
      reg_status: pick('active', 'moved', 'deceased', weights=[28, 1, 1])
  reviews.csv:
    rows: 760
    columns:
      pt_id: key('register.csv', 'pt_id', 0.96)
      review_dt: dates('2024-01-02', '2025-12-19')
      hba1c: normal(50 + df.pt_id * 7 % 23 - 5 * (df.pt_id.map(tables['register.csv'].set_index('pt_id').edu_course) == 'completed'), 5, 0)
      sys_bp: normal(136, 14, 0)
      wt_kg: normal(68 + df.pt_id * 11 % 40, 2)
      feet_checked: chance(np.where(df.pt_id.map(tables['register.csv'].set_index('pt_id').site) == 'Meadow Lane', 0.58, 0.9), 1, 0)
    then: |
      df = df.drop_duplicates(['pt_id', 'review_dt']).reset_index(drop=True)
      df.loc[[51, 402, 633], 'hba1c'] = 999
      df.loc[[120, 515], 'wt_kg'] = 0
meanings:
  reviews:
    hba1c: Long-term blood sugar in mmol/mol. Lower is better. 999 means the sample failed.
conversations:
- - ask: Who do I need to call in? Anyone not seen in the 12 months to the end of 2025
    sql: |
      -- Assuming only active patients, including those never seen
      SELECT pt_id FROM register WHERE reg_status = 'active' AND pt_id NOT IN (SELECT pt_id FROM reviews WHERE year(review_dt) = 2025)
  - ask: Put the ones whose sugars were worst last time at the top
    sql: SELECT p.pt_id, p.site, arg_max(r.hba1c, r.review_dt) FILTER (r.hba1c <> 999) AS last_hba1c FROM register p LEFT JOIN reviews r ON r.pt_id = p.pt_id WHERE p.reg_status = 'active' AND p.pt_id NOT IN (SELECT pt_id FROM reviews WHERE year(review_dt) = 2025) GROUP BY p.pt_id, p.site ORDER BY last_hba1c DESC NULLS LAST
  - ask: Each surgery needs its own sheet
    python: >-
      save_workbook('recall_list.xlsx', {site: rows for site, rows in answer.groupby('site')})
  - ask: At 20 mins each how many hours of clinic is that
    python: answer = round(len(answer) * 20 / 60, 1)
  - ask: Should the top one go on insulin?
    say: That's a decision for their clinician. These files have no medicines or history, so all I can say is that this patient had the highest last reading on the list.
- - ask: before i do the audit, does anything look wrong with the readings
    python: print(profile(reviews))
    say: >-
      Two things: 3 blood sugars are 999, your code for a failed sample, and 2 weights are 0. Both would distort averages. There are no duplicates or blanks.
  - ask: blank those out but keep the rest of the row
    python: |
      reviews['hba1c'] = reviews['hba1c'].mask(reviews['hba1c'] == 999)
      reviews['wt_kg'] = reviews['wt_kg'].mask(reviews['wt_kg'] == 0)
    say: The 999 blood sugars and the zero weights are now blank, and every row is kept.
  - ask: average sugar now
    sql: SELECT AVG(hba1c) FROM reviews
  - ask: what % of people are at 58 or under, going by their most recent
    sql: |
      -- Assuming active patients who have a valid reading
      SELECT 100 * AVG((latest <= 58)::INT) FROM (SELECT arg_max(r.hba1c, r.review_dt) AS latest FROM reviews r JOIN register p ON p.pt_id = r.pt_id WHERE p.reg_status = 'active' AND r.hba1c IS NOT NULL GROUP BY r.pt_id)
  - ask: where were we at the end of 2024
    sql: SELECT 100 * AVG((latest <= 58)::INT) FROM (SELECT arg_max(r.hba1c, r.review_dt) AS latest FROM reviews r JOIN register p ON p.pt_id = r.pt_id WHERE p.reg_status = 'active' AND r.hba1c IS NOT NULL AND r.review_dt <= '2024-12-31' GROUP BY r.pt_id)
  - ask: save the corrected readings
    python: reviews.to_csv('reviews_corrected.csv', index=False)
- - ask: Is the education course doing any good?
    python: |
      latest = sql('SELECT p.pt_id, p.edu_course, arg_max(r.hba1c, r.review_dt) AS hba1c FROM register p JOIN reviews r ON r.pt_id = p.pt_id WHERE r.hba1c <> 999 GROUP BY p.pt_id, p.edu_course')
      print(compare_groups(latest, 'hba1c', 'edu_course'))
    say: Possibly. People who completed it have a latest HbA1c of 56.8 on average, against 60.6 for the rest, which is unlikely to be chance. Keener patients may be more likely to attend, so it isn't proof.
  - ask: Can you show the spread for the two groups?
    python: |
      ax = latest.plot.box(column='hba1c', by='edu_course')['hba1c']
      ax.set(title='Latest HbA1c by education course', xlabel='Course', ylabel='HbA1c (mmol/mol)')
  - ask: The partners won't follow that. Two plain bars.
    python: latest.groupby('edu_course')['hba1c'].mean().plot.bar(rot=0, title='Average HbA1c by education course', xlabel='Course', ylabel='HbA1c (mmol/mol)')
  - ask: Compare each person before and after they went.
    say: The register says whether someone did the course but not when, so I can't tell which readings came before it.
  - ask: How many current patients could we still invite?
    sql: SELECT COUNT(*) FROM register WHERE reg_status = 'active' AND edu_course = 'not done'
- - ask: Are both surgeries equally good at looking at feet?
    python: print(compare_groups(reviews.merge(register, on='pt_id'), 'feet_checked', 'site'))
    say: No. Feet are checked at about 90% of High Street reviews but only 58% at Meadow Lane, a gap far beyond chance.
  - ask: Is it getting any better there?
    python: |
      checks = reviews.merge(register, on='pt_id').query("site == 'Meadow Lane'")
      print(compare_groups(checks.assign(year=checks['review_dt'].dt.year), 'feet_checked', 'year'))
    say: No. Meadow Lane went from 57.3% in 2024 to 58.5% in 2025, which is no real change (p = 0.934).
  - ask: How many of their patients came in 2025 and never had their socks off?
    sql: SELECT COUNT(*) FROM (SELECT r.pt_id FROM reviews r JOIN register p ON p.pt_id = r.pt_id WHERE p.site = 'Meadow Lane' AND year(r.review_dt) = 2025 GROUP BY r.pt_id HAVING MAX(r.feet_checked) = 0)
  - ask: What about eye screening?
    say: Eye screening isn't recorded. The reviews have blood sugar, blood pressure, weight and foot checks.
- - ask: smokers on our books whose last BP was above 140
    sql: SELECT p.pt_id FROM register p JOIN reviews r ON r.pt_id = p.pt_id WHERE p.smoker = 'current' AND p.reg_status = 'active' GROUP BY p.pt_id HAVING arg_max(r.sys_bp, r.review_dt) > 140
  - ask: just born before 1960
    sql: SELECT p.pt_id FROM register p JOIN reviews r ON r.pt_id = p.pt_id WHERE p.smoker = 'current' AND p.reg_status = 'active' AND p.yob < 1960 GROUP BY p.pt_id HAVING arg_max(r.sys_bp, r.review_dt) > 140
  - ask: whats their BMI
    say: I can't work out BMI, because the reviews have weight but no height.
  - ask: ok. how many of ours have we never asked about smoking
    sql: |
      -- Assuming a blank means they were not asked
      SELECT COUNT(*) FROM register WHERE reg_status = 'active' AND smoker IS NULL
- - ask: I'd like some good news. How many have lost at least 5% of their weight since we first saw them?
    sql: |
      -- Assuming weights of zero are errors
      SELECT COUNT(*) FROM (SELECT pt_id FROM reviews WHERE wt_kg > 0 GROUP BY pt_id HAVING arg_max(wt_kg, review_dt) <= 0.95 * arg_min(wt_kg, review_dt))
  - ask: Did we get through more check-ups this year than last?
    sql: SELECT count_if(year(review_dt) = 2025) > count_if(year(review_dt) = 2024) FROM reviews
  - ask: The numbers?
    sql: SELECT year(review_dt) AS year, COUNT(*) AS reviews FROM reviews GROUP BY year ORDER BY year
