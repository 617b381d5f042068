files:
  wards.csv:
    columns:
      ward_cd: [W1, W2, W3, W4]
      ward_name: [Alder, Birch, Cedar, Damson]
      specialty: [Elderly care, Surgical, Stroke, General medicine]
      beds: [30, 24, 14, 28]
  occupancy.csv:
    rows: 48
    columns:
      mth: np.repeat(pd.period_range('2025-01', periods=12, freq='M').astype(str), 4)
      ward_cd: np.tile(['W1', 'W2', 'W3', 'W4'], 12)
      bed_days: (df.ward_cd.map({'W1':30, 'W2':24, 'W3':14, 'W4':28}) * 30 * reals(0.84, 0.98)).round().astype(int)
      rn_hrs_planned: df.ward_cd.map({'W1':2400, 'W2':2100, 'W3':1500, 'W4':2250})
      rn_hrs_worked: (df.rn_hrs_planned * (reals(0.92, 1.0) - 0.17 * ((df.ward_cd == 'W4') & (df.mth >= '2025-10')))).round().astype(int)
  incidents.csv:
    rows: 460
    columns:
      ref: serial(7001, 'INC{}')
      occurred: dates('2025-01-01', '2025-12-31 23:00', 'min')
      ward_cd: pick('W1', 'W2', 'W3', 'W4', weights=[8, 3, 6, 5])
      category: pick('Fall', 'Medication', 'Pressure ulcer', weights=[5, 3, 2])
      harm: pick('No harm', 'Low', 'Moderate', 'Severe', weights=[30, 14, 4, 1])
      closed_on: (df.occurred.dt.normalize() + pd.to_timedelta(skewed(12, 0), 'D')).mask(chance(0.07))
    then: |
      extra = df.sample(26, random_state=1).assign(ward_cd='W4', category='Fall', ref=[f'INC{7461 + i}' for i in range(26)])
      extra['occurred'] = pd.Timestamp('2025-10-01') + pd.to_timedelta(rng.integers(0, 90 * 1440, 26), 'min')
      extra['closed_on'] = extra.occurred.dt.normalize() + pd.Timedelta(days=10)
      df = pd.concat([df, extra]).sort_values('occurred')
      df['closed_on'] = df.closed_on.mask(df.closed_on > '2025-12-31')
meanings:
  occupancy:
    rn_hrs_worked: Hours worked by registered nurses
conversations:
- - ask: Where do patients fall the most?
    sql: SELECT w.ward_name FROM incidents i JOIN wards w ON w.ward_cd = i.ward_cd WHERE i.category = 'Fall' GROUP BY w.ward_name ORDER BY COUNT(*) DESC LIMIT 1
  - ask: That's not fair on the big wards. Allow for how many patients they have
    sql: |
      -- Assuming a fair measure is falls per 1,000 bed days
      SELECT w.ward_name, ROUND(1000 * f.falls / o.bed_days, 1) AS falls_per_1000_bed_days
      FROM wards w
      JOIN (SELECT ward_cd, COUNT(*) AS falls FROM incidents WHERE category = 'Fall' GROUP BY ward_cd) f ON f.ward_cd = w.ward_cd
      JOIN (SELECT ward_cd, SUM(bed_days) AS bed_days FROM occupancy GROUP BY ward_cd) o ON o.ward_cd = w.ward_cd
      ORDER BY 2 DESC
  - ask: Bar chart for the safety huddle
    python: ax = answer.plot.bar(x='ward_name', y='falls_per_1000_bed_days', legend=False, rot=0, title='Falls by ward', xlabel='Ward', ylabel='Falls per 1,000 bed days')
  - ask: Add a line for our target, which is 6.5
    python: |
      ax = answer.plot.bar(x='ward_name', y='falls_per_1000_bed_days', label='Falls rate', rot=0, title='Falls by ward', xlabel='Ward', ylabel='Falls per 1,000 bed days')
      ax.axhline(6.5, color='red', linestyle='--', label='Target')
      ax.legend()
  - ask: How do we compare with other hospitals?
    say: These files only cover your own wards. If you have a national rate per 1,000 bed days, I can compare each ward with it.
- - ask: matron says falls shot up in the last quarter, is she right and where
    python: |
      falls = sql("SELECT i.occurred, w.ward_name, 1 AS falls FROM incidents i JOIN wards w ON w.ward_cd = i.ward_cd WHERE i.category = 'Fall'")
      print(explain_change(falls, 'falls', 'occurred', '2025Q4', by='ward_name'))
    say: Yes. Falls rose from 57 in the third quarter to 91 in the fourth, and nearly all of that was on Damson, which went from 10 to 42.
  - ask: were they short staffed
    python: |
      print(sql("""
          SELECT (o.mth >= '2025-10') AS last_quarter, ROUND(100 * SUM(o.rn_hrs_worked) / SUM(o.rn_hrs_planned), 1) AS hours_filled_pct
          FROM occupancy o JOIN wards w ON w.ward_cd = o.ward_cd WHERE w.ward_name = 'Damson' GROUP BY last_quarter ORDER BY last_quarter"""))
    say: Yes. Damson filled only 80% of its planned nurse hours from October, against 94.3% earlier in the year.
  - ask: so thats the cause
    say: It may be, but these figures only show that both happened at the same time. Frailer patients or better reporting could also raise the count, and the files don't record either.
  - ask: how many nurse hours were they down over those three months
    sql: SELECT SUM(o.rn_hrs_planned - o.rn_hrs_worked) FROM occupancy o JOIN wards w ON w.ward_cd = o.ward_cd WHERE w.ward_name = 'Damson' AND o.mth >= '2025-10'
  - ask: what would it have cost to cover with agency
    say: There are no pay rates in the files. Tell me the agency's hourly rate and I'll work it out.
  - ask: 38 an hour
    sql: SELECT 38 * SUM(o.rn_hrs_planned - o.rn_hrs_worked) FROM occupancy o JOIN wards w ON w.ward_cd = o.ward_cd WHERE w.ward_name = 'Damson' AND o.mth >= '2025-10'
- - ask: How many reports are still sitting open?
    sql: SELECT COUNT(*) FROM incidents WHERE closed_on IS NULL
    pandas: answer = incidents['closed_on'].isna().sum()
  - ask: Any nasty ones among them?
    sql: |
      -- Assuming "nasty" means moderate or severe harm
      SELECT ref, occurred, category, harm FROM incidents WHERE closed_on IS NULL AND harm IN ('Moderate', 'Severe') ORDER BY occurred
  - ask: I need to know which ward too
    sql: SELECT i.ref, w.ward_name, i.occurred, i.category, i.harm FROM incidents i JOIN wards w ON w.ward_cd = i.ward_cd WHERE i.closed_on IS NULL AND i.harm IN ('Moderate', 'Severe') ORDER BY i.occurred
  - ask: export
    python: answer.to_csv('open_serious_incidents.csv', index=False)
- - ask: what % of drug errors happen on nights, 8pm to 8am
    sql: SELECT 100 * AVG((hour(occurred) >= 20 OR hour(occurred) < 8)::INT) FROM incidents WHERE category = 'Medication'
  - ask: sorry, nights are 9 til 7 now
    sql: SELECT 100 * AVG((hour(occurred) >= 21 OR hour(occurred) < 7)::INT) FROM incidents WHERE category = 'Medication'
  - ask: are the night ones more likely to hurt someone
    python: |
      errors = incidents[incidents['category'] == 'Medication']
      hour = errors['occurred'].dt.hour
      errors = errors.assign(shift=np.where((hour >= 21) | (hour < 7), 'Night', 'Day'), harmed=errors['harm'] != 'No harm')
      print(compare_groups(errors, 'harmed', 'shift'))
    say: No. 32% of night errors caused some harm, against 34.7% by day, which is no real difference (p = 0.884).
  - ask: which drug is it usually
    say: The reports only say "Medication" and don't name the drug, so I can't tell.
- - ask: I'm new in post. Give me the headlines.
    python: |
      print(pd.crosstab(incidents['category'], incidents['harm'], margins=True))
      print(incidents.groupby(incidents['occurred'].dt.to_period('Q')).size())
      print(f"still open: {incidents['closed_on'].isna().sum()} of {len(incidents)}")
    say: There were 486 reports in 2025, and 250 were falls. Most caused no harm, but 14 were severe, 11 of them falls. Reports jumped to 152 in the last quarter from 119, and 51 are still open.
  - ask: Bed sores on the stroke unit, month by month
    sql: SELECT strftime(i.occurred, '%Y-%m') AS month, COUNT(*) AS ulcers FROM incidents i JOIN wards w ON w.ward_cd = i.ward_cd WHERE i.category = 'Pressure ulcer' AND w.specialty = 'Stroke' GROUP BY month ORDER BY month
  - ask: How full does that unit run?
    sql: |
      -- Assuming occupancy is bed days as a percentage of the beds available all year
      SELECT 100 * SUM(o.bed_days) / (w.beds * 365) FROM occupancy o JOIN wards w ON w.ward_cd = o.ward_cd WHERE w.specialty = 'Stroke' GROUP BY w.beds
- - ask: how long do we normally take to sign one off
    sql: |
      -- Assuming "normally" means the median, in days, of the reports that are closed
      SELECT MEDIAN(date_diff('day', occurred, closed_on)) FROM incidents
  - ask: policy is 20 days, what share of the finished ones made it
    sql: SELECT 100 * AVG((date_diff('day', occurred, closed_on) <= 20)::INT) FROM incidents WHERE closed_on IS NOT NULL
  - ask: is any ward really slower or is it just noise
    python: |
      closed = sql("SELECT w.ward_name, date_diff('day', i.occurred, i.closed_on) AS days FROM incidents i JOIN wards w ON w.ward_cd = i.ward_cd WHERE i.closed_on IS NOT NULL")
      print(compare_groups(closed, 'days', 'ward_name'))
    say: It looks like noise. The wards average between 13.1 days (Damson) and 15.3 (Alder), well within chance (p = 0.303).
- - ask: How many reports should the governance team plan for in January and February?
    python: print(forecast(incidents.assign(reports=1), 'occurred', 'reports', 2, every='month'))
    say: About 49 in January and 50 in February. Either month could be anywhere from roughly 31 to 68.
  - ask: What do the low and high mean?
    say: They mark the range that a month's count should fall in about nineteen times out of twenty, if things go on as they have. Plan for the middle figure, with some room for the high one.
