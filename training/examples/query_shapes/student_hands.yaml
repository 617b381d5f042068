files:
  survey.tsv:
    public: MASS/survey
    then: |
      df = df[['Sex', 'Wr.Hnd', 'NW.Hnd', 'W.Hnd', 'Pulse', 'Exer', 'Smoke', 'Height', 'Age']]
      df.columns = ['Sex', 'Span.Writing', 'Span.Other', 'Hand', 'Pulse', 'Exercise', 'Smoke', 'Height', 'Age']
      df['Exercise'] = df['Exercise'].fillna('Never')  # The source's "None" is read as missing.
conversations:
- - ask: Did anyone leave their height blank?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Height IS NULL
- - ask: Is the age column complete?
    sql: SELECT bool_and(Age IS NOT NULL) FROM df
- - ask: Is the writing hand always the wider one?
    sql: SELECT bool_and("Span.Writing" > "Span.Other") FROM df
- - ask: Sind alle starken Raucher vom selben Geschlecht?
    sql: SELECT COUNT(DISTINCT Sex) = 1 FROM df WHERE Smoke = 'Heavy'
- - ask: Do frequent exercisers have a lower average pulse than those who never exercise?
    sql: SELECT AVG(Pulse) FILTER (Exercise = 'Freq') < AVG(Pulse) FILTER (Exercise = 'Never') FROM df
- - ask: How much taller are the men than the women, on average?
    sql: SELECT AVG(Height) FILTER (Sex = 'Male') - AVG(Height) FILTER (Sex = 'Female') FROM df
- - ask: Is the number of men equal to the number of women?
    sql: SELECT COUNT(*) FILTER (Sex = 'Male') = COUNT(*) FILTER (Sex = 'Female') FROM df
- - ask: I'm a woman of 175 cm and always feel like the tall one. How many of the women are taller than me?
    sql: SELECT COUNT(*) FROM df WHERE Sex = 'Female' AND Height > 175
- - ask: How many pulse values were recorded only once?
    sql: SELECT COUNT(*) FROM (SELECT Pulse FROM df WHERE Pulse IS NOT NULL GROUP BY Pulse HAVING COUNT(*) = 1)
- - ask: Count the heights that at least five students share.
    sql: SELECT COUNT(*) FROM (SELECT Height FROM df WHERE Height IS NOT NULL GROUP BY Height HAVING COUNT(*) >= 5)
- - ask: How old is the student whose pulse is farthest from 70?
    sql: SELECT Age FROM df ORDER BY abs(Pulse - 70) DESC LIMIT 1
- - ask: Is the median age below the mean age?
    sql: SELECT MEDIAN(Age) < AVG(Age) FROM df
- - ask: Height of the second oldest student
    sql: SELECT Height FROM df ORDER BY Age DESC LIMIT 1 OFFSET 1
- - ask: Mean ratio of writing-hand span to height
    sql: SELECT AVG("Span.Writing" / Height) FROM df
- - ask: What are the first five pulse readings, skipping blanks?
    sql: SELECT Pulse FROM df WHERE Pulse IS NOT NULL LIMIT 5
- - ask: What are the lowest five pulse readings?
    sql: SELECT Pulse FROM df WHERE Pulse IS NOT NULL ORDER BY Pulse LIMIT 5
- - ask: Is the last respondent in the file a woman?
    sql: SELECT Sex = 'Female' FROM df OFFSET (SELECT COUNT(*) - 1 FROM df)
- - ask: How many occasional, regular and heavy smokers are there, respectively?
    sql: SELECT COUNT(*) FROM df WHERE Smoke IN ('Occas', 'Regul', 'Heavy') GROUP BY Smoke ORDER BY list_position(['Occas', 'Regul', 'Heavy'], Smoke)
- - ask: ¿Cuántos fumadores ocasionales, regulares y empedernidos hay en total?
    sql: SELECT COUNT(*) FROM df WHERE Smoke IN ('Occas', 'Regul', 'Heavy')
- - ask: What's the most common pulse?
    sql: SELECT Pulse FROM df WHERE Pulse IS NOT NULL GROUP BY Pulse ORDER BY COUNT(*) DESC LIMIT 1
- - ask: How many students have the most common pulse?
    sql: SELECT COUNT(*) FROM df WHERE Pulse IS NOT NULL GROUP BY Pulse ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Least common answer on smoking
    sql: SELECT Smoke FROM df WHERE Smoke IS NOT NULL GROUP BY Smoke ORDER BY COUNT(*) LIMIT 1
- - ask: What is the smoking habit of the oldest student?
    sql: SELECT Smoke FROM df ORDER BY Age DESC LIMIT 1
- - ask: Which smoking group is oldest on average?
    sql: SELECT Smoke FROM df WHERE Smoke IS NOT NULL GROUP BY Smoke ORDER BY AVG(Age) DESC LIMIT 1
