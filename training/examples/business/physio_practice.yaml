files:
  patient.csv:
    rows: 210
    columns:
      patientRef: serial(1, 'PT-{:04}')
      age: ints(18, 84)
      complaint: pick('back', 'knee', 'shoulder', 'neck', weights=[5, 4, 3, 2])
      funder: pick('self', 'Medisure', 'Harbour Health', weights=[5, 3, 2])
      homeExercises: chance(0.55, 'Y', 'N')
      painBefore: ints(5, 9)
      painAfter: gaps((df.painBefore - normal(np.where(df.homeExercises == 'Y', 3.9, 2.3), 1.3, 0)).clip(0, 10), 0.18)
  tariff.csv:
    columns:
      funder: [self, Medisure, Harbour Health]
      feePerSession: [58, 41, 47]
      maxSessions: [null, 6, 8]
  session.csv:
    rows: 960
    columns:
      patientRef: key('patient.csv', 'patientRef', 0.96)
      seenOn: pd.Timestamp('2025-01-01') + pd.to_timedelta(df.patientRef.str[3:].astype(int) * 1.45 // 1 + ints(0, 59), 'D')
      clinician: df.patientRef.str[3:].astype(int).mod(3).map({0:'Anneke', 1:'Dev', 2:'Ruth'})
      attendance: pick('attended', 'DNA', 'late cancel', weights=[22, 2, 1])
    then: df = df.sort_values('seenOn')
conversations:
- - ask: Are people actually getting better?
    python: |
      from scipy import stats
      scored = patient.dropna(subset='painAfter')
      test = stats.ttest_rel(scored['painBefore'], scored['painAfter'])
      print(f"{len(scored)} of {len(patient)} scored, before {scored['painBefore'].mean():.1f}, after {scored['painAfter'].mean():.1f}, p = {test.pvalue:.2g}")
    say: Yes. Average pain fell from 7.0 to 4.0, far more than chance would explain. That covers the 164 of 210 patients who have a final score.
  - ask: Does doing the homework matter?
    python: |
      scored = scored.assign(improvement=scored['painBefore'] - scored['painAfter'])
      print(compare_groups(scored, 'improvement', 'homeExercises'))
    say: It seems to. Patients who did their home exercises improved by 3.7 points, against 2.1 for the others, which is well beyond chance.
  - ask: Could that just be the younger ones being keener?
    python: print(regress(scored, 'improvement', ['homeExercises', 'age']))
    say: No. With age allowed for, home exercises still go with about 1.6 points more improvement, and age itself makes no clear difference (p = 0.637).
  - ask: I'd love a simple poster chart of that for the waiting room
    python: |
      means = scored.groupby('homeExercises')['improvement'].mean().rename({'N': 'No home exercises', 'Y': 'Home exercises'})
      means.plot.bar(rot=0, title='Fall in pain score', xlabel='', ylabel='Points of improvement')
  - ask: Friendlier heading, bigger writing
    python: |
      ax = means.plot.bar(rot=0, fontsize=14, xlabel='')
      ax.set_title('Your exercises make a difference!', fontsize=20)
      ax.set_ylabel('Points of improvement', fontsize=14)
- - ask: what did we earn this year
    sql: |
      -- Assuming only attended sessions are charged, at the funder's fee
      SELECT SUM(t.feePerSession) FROM session s JOIN patient p ON p.patientRef = s.patientRef JOIN tariff t ON t.funder = p.funder WHERE s.attendance = 'attended'
  - ask: we do charge half for the last minute cancellers
    sql: SELECT SUM(t.feePerSession * CASE s.attendance WHEN 'attended' THEN 1 WHEN 'late cancel' THEN 0.5 ELSE 0 END) FROM session s JOIN patient p ON p.patientRef = s.patientRef JOIN tariff t ON t.funder = p.funder
  - ask: per physio
    sql: SELECT s.clinician, SUM(t.feePerSession * CASE s.attendance WHEN 'attended' THEN 1 WHEN 'late cancel' THEN 0.5 ELSE 0 END) AS fees FROM session s JOIN patient p ON p.patientRef = s.patientRef JOIN tariff t ON t.funder = p.funder GROUP BY s.clinician ORDER BY fees DESC
  - ask: they each keep 45%, add a column
    python: answer = answer.assign(their_share=(answer['fees'] * 0.45).round(2))
  - ask: whats left after rent
    say: Rent isn't in these files. Give me the year's figure and I'll take it off.
  - ask: 1150 a month
    python: answer = round((answer['fees'] - answer['their_share']).sum() - 1150 * 12, 2)
- - ask: Has anyone gone over what their insurer allows?
    sql: |
      -- Assuming only attended sessions count towards the limit
      SELECT p.patientRef, p.funder, COUNT(*) - t.maxSessions AS sessions_over FROM session s JOIN patient p ON p.patientRef = s.patientRef JOIN tariff t ON t.funder = p.funder WHERE s.attendance = 'attended' GROUP BY p.patientRef, p.funder, t.maxSessions HAVING sessions_over > 0 ORDER BY sessions_over DESC
  - ask: How much might we not get paid?
    python: |
      over = answer.merge(tariff, on='funder')
      answer = (over['sessions_over'] * over['feePerSession']).sum()
  - ask: Put those patients in a file for reception.
    python: over[['patientRef', 'funder', 'sessions_over']].to_csv('over_limit.csv', index=False)
  - ask: How much less do we get from insured visits than if they'd paid privately?
    sql: SELECT SUM((SELECT feePerSession FROM tariff WHERE funder = 'self') - t.feePerSession) FROM session s JOIN patient p ON p.patientRef = s.patientRef JOIN tariff t ON t.funder = p.funder WHERE s.attendance = 'attended' AND p.funder <> 'self'
- - ask: percent of slots where they just dont show
    sql: SELECT 100 * AVG((attendance = 'DNA')::INT) FROM session
    pandas: answer = 100 * (session['attendance'] == 'DNA').mean()
  - ask: worse when its not their own money?
    python: |
      visits = session.merge(patient, on='patientRef')
      print(compare_groups(visits.assign(missed=visits['attendance'] == 'DNA', insured=visits['funder'] != 'self'), 'missed', 'insured'))
    say: No. Insured patients miss 7.7% of sessions and self-payers 8.2%, which is no real difference (p = 0.843).
  - ask: mornings vs afternoons
    say: Sessions have a date but no time, so I can't split mornings from afternoons. I can do days of the week.
  - ask: k
    sql: SELECT dayname(seenOn) AS weekday, ROUND(100 * AVG((attendance = 'DNA')::INT), 1) AS missed_pct FROM session GROUP BY weekday, isodow(seenOn) ORDER BY isodow(seenOn)
- - ask: How many visits does a bad back usually take?
    slip: SELECT MEDIAN(visits) FROM (SELECT COUNT(*) AS visits FROM session WHERE complaint = 'back' AND attendance = 'attended' GROUP BY patientRef)
    sql: SELECT MEDIAN(visits) FROM (SELECT COUNT(*) AS visits FROM session s JOIN patient p ON p.patientRef = s.patientRef WHERE p.complaint = 'back' AND s.attendance = 'attended' GROUP BY s.patientRef)
  - ask: Knees?
    sql: SELECT MEDIAN(visits) FROM (SELECT COUNT(*) AS visits FROM session s JOIN patient p ON p.patientRef = s.patientRef WHERE p.complaint = 'knee' AND s.attendance = 'attended' GROUP BY s.patientRef)
  - ask: How many came once and never again?
    sql: SELECT COUNT(*) FROM (SELECT patientRef FROM session WHERE attendance = 'attended' GROUP BY patientRef HAVING COUNT(*) = 1)
  - ask: And registered but never got through the door?
    sql: SELECT COUNT(*) FROM patient WHERE patientRef NOT IN (SELECT patientRef FROM session WHERE attendance = 'attended')
- - ask: >-
      Add age brackets to the patient list: under 40, 40-64, 65 and up
    python: patient['ageBand'] = pd.cut(patient['age'], [0, 40, 65, np.inf], right=False, labels=['under 40', '40-64', '65+']).astype(str)
    say: >-
      Each patient now has an ageBand: under 40, 40-64 or 65+.
  - ask: what do the oldest lot come in with most
    sql: SELECT complaint FROM patient WHERE ageBand = '65+' GROUP BY complaint ORDER BY COUNT(*) DESC LIMIT 1
  - ask: Put zero where the final score is blank
    python: patient['painAfter'] = patient['painAfter'].fillna(0)
    say: The blank final scores are now 0. Bear in mind that 0 reads as no pain, so results will look better than they were measured to be.
  - ask: oh. no, don't want that. put them back
    python: |
      original = pd.read_csv('patient.csv').set_index('patientRef')
      patient['painAfter'] = patient['patientRef'].map(original['painAfter'])
    say: The final scores are back as they were in your file, blanks included. The age bands are still there.
  - ask: average final score per bracket
    sql: SELECT ageBand, ROUND(AVG(painAfter), 1) AS pain_after FROM patient GROUP BY ageBand ORDER BY MIN(age)
  - ask: save the list
    python: patient.to_csv('patients_with_age_bands.csv', index=False)
