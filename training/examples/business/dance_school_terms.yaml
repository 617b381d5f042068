files:
  Pupil.csv:
    rows: 220
    columns:
      PupilKey: serial(1)
      FirstName: fake('first_name', 'en_AU')
      FamilyKey: ints(1, 165).map('F{:03}'.format)
      BirthYear: ints(2009, 2020)
  Lesson.csv:
    columns:
      LessonKey: [BAL1, BAL2, TAP, JAZ, HIP, CON]
      Style: [Ballet, Ballet, Tap, Jazz, Hip hop, Contemporary]
      Teacher: [Odile, Odile, Fred, Mina, Jax, Mina]
      Places: [30, 24, 26, 26, 32, 24]
      TermFee: [160, 190, 150, 150, 145, 175]
      TeacherCostPerTerm: [1100, 1300, 1350, 1050, 1100, 1200]
  Enrolment.csv:
    then: |
      terms, rows = [f'{y}-T{t}' for y in (2024, 2025) for t in (1, 2, 3, 4)], []
      families = tables['Pupil.csv'].set_index('PupilKey').FamilyKey
      for pupil in families.index:
          first = rng.choice(8, p=[.34, .08, .08, .06, .2, .09, .09, .06])
          for lesson in rng.choice(['BAL1', 'BAL2', 'TAP', 'JAZ', 'HIP', 'CON'], 1 + (rng.random() < .2), replace=False, p=[.2, .14, .14, .16, .24, .12]):
              stay = rng.geometric(.5 if lesson == 'TAP' else .17)
              for term in terms[first:first + stay]:
                  rows.append((term, pupil, lesson, 15 * int((families[families.index < pupil] == families[pupil]).any()), rng.choice(['paid', 'owing', 'withdrew'], p=[.91, .05, .04])))
      df = pd.DataFrame(rows, columns=['Term', 'PupilKey', 'LessonKey', 'SiblingOffPct', 'Account']).sort_values(['Term', 'PupilKey'])
conversations:
- - ask: hiya, hows the studio going overall
    python: |
      print(sql("""
          SELECT e.Term, COUNT(DISTINCT e.PupilKey) AS pupils, ROUND(SUM(l.TermFee * (1 - e.SiblingOffPct / 100))) AS fees
          FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey WHERE e.Account <> 'withdrew' GROUP BY e.Term ORDER BY e.Term"""))
    say: >-
      Well up on last year: you have 111 pupils this term against 76 a year ago, and fees of 18,164 against 12,256. Numbers have slipped for two terms, though, from a peak of 124.
  - ask: is every class paying its way this term
    python: |
      classes = sql("""
          SELECT l.LessonKey, COUNT(*) AS pupils, l.Places, ROUND(SUM(l.TermFee * (1 - e.SiblingOffPct / 100)) - l.TeacherCostPerTerm) AS after_teacher
          FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey WHERE e.Account <> 'withdrew' AND e.Term = (SELECT MAX(Term) FROM enrolment)
          GROUP BY l.LessonKey, l.Places, l.TeacherCostPerTerm ORDER BY after_teacher""")
      print(classes)
    say: All but tap, which has 8 pupils and falls 195 short of its teacher's cost. Hip hop earns the most, 3,975, but is over capacity with 38 pupils for 32 places.
  - ask: how many kids does tap need to break even
    sql: |
      -- Assuming full fees, and only the teacher's cost to cover
      SELECT CEIL(TeacherCostPerTerm / TermFee) FROM lesson WHERE Style = 'Tap'
  - ask: chart kids vs spots for each class
    python: classes.plot.bar(x='LessonKey', y=['pupils', 'Places'], rot=0, title='Pupils and places this term', xlabel='Class', ylabel='Number')
  - ask: make it one bar, % full, pink obviously
    python: (100 * classes['pupils'] / classes['Places']).set_axis(classes['LessonKey']).plot.bar(color='hotpink', rot=0, title='How full each class is this term', xlabel='Class', ylabel='Places filled (%)')
- - ask: Of the children we had in term 4 last year, how many came back after the summer?
    sql: |
      -- Assuming 2024-T4 to 2025-T1, without those who withdrew
      SELECT COUNT(DISTINCT PupilKey) FROM enrolment WHERE Term = '2024-T4' AND Account <> 'withdrew' AND PupilKey IN (SELECT PupilKey FROM enrolment WHERE Term = '2025-T1' AND Account <> 'withdrew')
  - ask: As a percentage?
    sql: SELECT 100 * AVG((PupilKey IN (SELECT PupilKey FROM enrolment WHERE Term = '2025-T1' AND Account <> 'withdrew'))::INT) FROM (SELECT DISTINCT PupilKey FROM enrolment WHERE Term = '2024-T4' AND Account <> 'withdrew')
  - ask: Does any style lose them faster than the rest?
    python: |
      taken = enrolment[enrolment['Account'] != 'withdrew'].merge(lesson, on='LessonKey').sort_values('Term')
      taken['returned'] = taken.duplicated(['PupilKey', 'LessonKey'], keep='last')
      print(compare_groups(taken[taken['Term'] < taken['Term'].max()], 'returned', 'Style'))
    say: Yes, tap. Only 49% of its pupils come back for a later term, against 70% to 87% in the other styles, which is well beyond chance.
  - ask: Is that the teacher's fault?
    python: print(lesson[['Style', 'Teacher']].drop_duplicates())
    say: I can't tell. Fred is the only one who teaches tap and takes no other class, so the figures can't separate the teacher from the style. Asking the families who left would tell you more.
  - ask: For each intake, how many started and how many are with us now?
    sql: SELECT first_term, COUNT(*) AS started, count_if(last_term = (SELECT MAX(Term) FROM enrolment)) AS still_here FROM (SELECT MIN(Term) AS first_term, MAX(Term) AS last_term FROM enrolment WHERE Account <> 'withdrew' GROUP BY PupilKey) GROUP BY first_term ORDER BY first_term
  - ask: Add the percent
    python: answer = answer.assign(still_here_pct=(100 * answer['still_here'] / answer['started']).round(1))
- - ask: total fees outstanding
    sql: SELECT SUM(l.TermFee * (1 - e.SiblingOffPct / 100)) FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey WHERE e.Account = 'owing'
  - ask: by household so i only send one email each
    sql: SELECT p.FamilyKey, SUM(l.TermFee * (1 - e.SiblingOffPct / 100)) AS owed FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey JOIN pupil p ON p.PupilKey = e.PupilKey WHERE e.Account = 'owing' GROUP BY p.FamilyKey ORDER BY owed DESC
  - ask: im never getting the 2024 ones. mark them written off
    python: enrolment.loc[(enrolment['Account'] == 'owing') & enrolment['Term'].str.startswith('2024'), 'Account'] = 'written off'
    say: The unpaid 2024 enrolments are now marked "written off".
  - ask: how much did i just wave goodbye to
    sql: SELECT SUM(l.TermFee * (1 - e.SiblingOffPct / 100)) FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey WHERE e.Account = 'written off'
  - ask: redo the household list w the kids names
    sql: SELECT p.FamilyKey, string_agg(DISTINCT p.FirstName, ', ') AS children, SUM(l.TermFee * (1 - e.SiblingOffPct / 100)) AS owed FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey JOIN pupil p ON p.PupilKey = e.PupilKey WHERE e.Account = 'owing' GROUP BY p.FamilyKey ORDER BY owed DESC
  - ask: download
    python: answer.to_csv('fees_owing.csv', index=False)
- - ask: What did the brother and sister discount cost me in 2025?
    sql: |
      -- Assuming pupils who withdrew weren't charged
      SELECT SUM(l.TermFee * e.SiblingOffPct / 100) FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey WHERE e.Term LIKE '2025%' AND e.Account <> 'withdrew'
  - ask: Say I trimmed it to 10%, what would I get back?
    sql: SELECT SUM(l.TermFee * (e.SiblingOffPct - 10) / 100) FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey WHERE e.Term LIKE '2025%' AND e.Account <> 'withdrew' AND e.SiblingOffPct > 10
  - ask: How many families would that annoy?
    sql: SELECT COUNT(DISTINCT p.FamilyKey) FROM enrolment e JOIN pupil p ON p.PupilKey = e.PupilKey WHERE e.Term LIKE '2025%' AND e.Account <> 'withdrew' AND e.SiblingOffPct > 10
  - ask: Did the concert make money?
    say: There's nothing on concerts in these files, only class fees and teacher costs.
- - ask: how many do more than one class at the moment
    sql: |
      -- Assuming "at the moment" is the latest term
      SELECT COUNT(*) FROM (SELECT PupilKey FROM enrolment WHERE Term = (SELECT MAX(Term) FROM enrolment) AND Account <> 'withdrew' GROUP BY PupilKey HAVING COUNT(*) > 1)
  - ask: boys v girls?
    say: The pupil list doesn't record that, and I wouldn't guess it from first names.
  - ask: fair enough. whos been with us every single term? want to give them a medal
    sql: SELECT p.FirstName FROM enrolment e JOIN pupil p ON p.PupilKey = e.PupilKey WHERE e.Account <> 'withdrew' GROUP BY p.PupilKey, p.FirstName HAVING COUNT(DISTINCT e.Term) = (SELECT COUNT(DISTINCT Term) FROM enrolment)
  - ask: roll for minas classes this term
    sql: SELECT l.Style, p.FirstName FROM enrolment e JOIN lesson l ON l.LessonKey = e.LessonKey JOIN pupil p ON p.PupilKey = e.PupilKey WHERE l.Teacher = 'Mina' AND e.Term = (SELECT MAX(Term) FROM enrolment) AND e.Account <> 'withdrew' ORDER BY l.Style, p.FirstName
  - ask: excel, a tab each
    python: >-
      save_workbook('mina_rolls.xlsx', {style: rows[['FirstName']] for style, rows in answer.groupby('Style')})
