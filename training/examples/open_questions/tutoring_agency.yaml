files:
  agency.db/Tutor:
    columns:
      TutorId: serial()
      TutorName: [Amara Obi, Ben Lowther, Chloe Park, Dmitri Vance, Esme Holt]
      Subject: [Maths, English, Maths, Physics, French]
      HourlyRate: [42, 35, 40, 45, 32]
  agency.db/Lesson:
    rows: 2600
    columns:
      LessonDate: dates('2023-01-01', '2025-12-31')
      TutorId: pick(1, 2, 3, 4, 5, weights=[5, 3, 4, 3, 2])
      PupilId: ints(1, 300) + 200 * (df.LessonDate.dt.year - 2023)
      Hours: pick(1, 1.5, 2)
      Stars: normal(df.TutorId.map({1:4.7, 2:3.1, 3:4.3, 4:4.2, 5:4.4}), 0.6, 0).clip(1, 5)
    then: df = df[chance(df.LessonDate.dt.quarter.map({1:0.8, 2:1, 3:0.35, 4:0.7})) & ~((df.TutorId == 1) & df.LessonDate.between('2025-05-01', '2025-05-29'))]
conversations:
- - ask: Who's our weakest tutor?
    python: print(sql("""SELECT t.TutorName, ROUND(AVG(l.Stars), 1) AS avg_stars, COUNT(*) AS lessons FROM Lesson l JOIN Tutor t ON t.TutorId = l.TutorId GROUP BY t.TutorName ORDER BY avg_stars"""))
    say: By ratings, Ben Lowther, who averages 3.1 stars over 361 lessons. The others range from 4.1 to Amara Obi's 4.6.
  - ask: Whose pupils get the best exam grades?
    say: There are no exam results in these tables. The only measure of quality is the star rating of each lesson.
- - ask: Fee income dipped in May 2025 and I can't see why
    python: |
      data = sql("""SELECT l.LessonDate, t.TutorName, l.Hours * t.HourlyRate AS fees FROM Lesson l JOIN Tutor t ON t.TutorId = l.TutorId""")
      print(explain_change(data, 'fees', 'LessonDate', '2025-05'))
    say: Amara Obi brought in no fees in May, after 1,407 in April. The other tutors made up part of that, so the total fell by 582, or 14.3%.
- - ask: Is there a quiet time of year?
    python: print(sql("""SELECT quarter(LessonDate) AS quarter, COUNT(*) AS lessons FROM Lesson GROUP BY quarter ORDER BY quarter"""))
    say: Yes, July to September. That quarter has had 236 lessons in all, against 650 in the busiest, April to June.
  - ask: Project our fees for the coming three months.
    python: |
      data = sql("""SELECT l.LessonDate, l.Hours * t.HourlyRate AS fees FROM Lesson l JOIN Tutor t ON t.TutorId = l.TutorId""")
      print(forecast(data, 'LessonDate', 'fees', 3, every='month'))
    say: Expect about 3,590 in January, 2,870 in February and 3,070 in March, allowing for the season. January could be anywhere from 2,400 to 4,780.
- - ask: what share of pupils come back for a second lesson
    sql: SELECT 100.0 * COUNT(*) FILTER (WHERE lessons > 1) / COUNT(*) FROM (SELECT PupilId, COUNT(*) AS lessons FROM Lesson GROUP BY PupilId)
  - ask: avg hours per pupil
    sql: SELECT SUM(Hours) / COUNT(DISTINCT PupilId) FROM Lesson
