files:
  athletes.csv:
    public: DAAG/ais
    then: |
      df = df.drop(columns=['ssf', 'hc']).rename(columns={'ht': 'ht_cm', 'wt': 'wt_kg'})
conversations:
- - ask: Is the tallest athlete a basketball player?
    sql: SELECT sport = 'B_Ball' FROM df ORDER BY ht_cm DESC LIMIT 1
- - ask: Do any men play netball?
    sql: SELECT COUNT(*) > 0 FROM df WHERE sport = 'Netball' AND sex = 'm'
- - ask: Is average haemoglobin higher in the men than in the women?
    sql: SELECT AVG(hg) FILTER (sex = 'm') > AVG(hg) FILTER (sex = 'f') FROM df
- - ask: are the gymnasts all under 60 kilos
    sql: SELECT bool_and(wt_kg < 60) FROM df WHERE sport = 'Gym'
- - ask: Is anybody over two metres tall?
    sql: SELECT COUNT(*) > 0 FROM df WHERE ht_cm > 200
- - ask: What's the highest white cell count?
    sql: SELECT MAX(wcc) FROM df
- - ask: average body fat percentage of the female rowers
    sql: SELECT AVG(pcBfat) FROM df WHERE sex = 'f' AND sport = 'Row'
- - ask: How many have ferritin under 30?
    sql: SELECT COUNT(*) FROM df WHERE ferr < 30
- - ask: Body mass index of the shortest person
    sql: SELECT bmi FROM df ORDER BY ht_cm LIMIT 1
- - ask: What does the heaviest athlete weigh in pounds?
    sql: SELECT MAX(wt_kg) * 2.20462 FROM df
- - ask: By how many cm are the men taller than the women on average?
    sql: SELECT AVG(ht_cm) FILTER (sex = 'm') - AVG(ht_cm) FILTER (sex = 'f') FROM df
- - ask: Which sport has the greatest mean lean body mass?
    sql: SELECT sport FROM df GROUP BY sport ORDER BY AVG(lbm) DESC LIMIT 1
- - ask: What does the person with the top red cell count compete in?
    sql: SELECT sport FROM df ORDER BY rcc DESC LIMIT 1
- - ask: sex of the athlete with least body fat
    sql: SELECT sex FROM df ORDER BY pcBfat LIMIT 1
- - ask: Which sports have only women?
    sql: SELECT sport FROM df GROUP BY sport HAVING bool_and(sex = 'f')
- - ask: Top 5 ferritin levels among swimmers
    sql: SELECT ferr FROM df WHERE sport = 'Swim' ORDER BY ferr DESC LIMIT 5
- - ask: Heights of the three heaviest athletes, please.
    sql: SELECT ht_cm FROM df ORDER BY wt_kg DESC LIMIT 3
- - ask: List the two sports with the fewest athletes.
    sql: SELECT sport FROM df GROUP BY sport ORDER BY COUNT(*) LIMIT 2
- - ask: Compare mean height and weight by sex.
    sql: SELECT sex, AVG(ht_cm) AS avg_height_cm, AVG(wt_kg) AS avg_weight_kg FROM df GROUP BY sex ORDER BY sex
- - ask: How old is the youngest swimmer?
    say: The data has blood and body measurements, sex and sport, but no ages.
