files:
  fuel.csv:
    public: modeldata/biomass
    then: |
      df = df.drop(columns='dataset')
      df.columns = ['SAMPLE', 'C_PCT', 'H_PCT', 'O_PCT', 'N_PCT', 'S_PCT', 'HHV_MJ_KG']
conversations:
- - ask: Is there a sample that's over 90% carbon?
    sql: SELECT COUNT(*) > 0 FROM df WHERE C_PCT > 90
- - ask: Does the most carbon-rich sample also have the top heating value?
    sql: SELECT HHV_MJ_KG = (SELECT MAX(HHV_MJ_KG) FROM df) FROM df ORDER BY C_PCT DESC LIMIT 1
- - ask: Does rice straw give more energy than wheat straw, on average?
    sql: SELECT AVG(HHV_MJ_KG) FILTER (SAMPLE = 'Rice Straw') > AVG(HHV_MJ_KG) FILTER (SAMPLE = 'Wheat Straw') FROM df
- - ask: All samples contain some hydrogen, right?
    sql: SELECT bool_and(H_PCT > 0) FROM df
- - ask: How many are sulphur-free?
    sql: SELECT COUNT(*) FROM df WHERE S_PCT = 0
- - ask: average heating value of anything with "shell" in the name
    sql: SELECT AVG(HHV_MJ_KG) FROM df WHERE SAMPLE ILIKE '%shell%'
- - ask: Standard deviation of the oxygen content?
    sql: SELECT STDDEV(O_PCT) FROM df
- - ask: What's the best heating value in kWh per kg?
    sql: SELECT MAX(HHV_MJ_KG) / 3.6 FROM df
- - ask: Correlation between carbon and heating value
    sql: SELECT CORR(C_PCT, HHV_MJ_KG) FROM df
- - ask: In how many samples does oxygen exceed carbon?
    sql: SELECT COUNT(*) FROM df WHERE O_PCT > C_PCT
- - ask: Which material has the most nitrogen?
    sql: SELECT SAMPLE FROM df ORDER BY N_PCT DESC LIMIT 1
- - ask: Which one's the worst fuel?
    sql: |
      -- Assuming "worst" means the lowest heating value
      SELECT SAMPLE FROM df ORDER BY HHV_MJ_KG LIMIT 1
- - ask: sample with the highest hydrogen-to-carbon ratio
    sql: SELECT SAMPLE FROM df ORDER BY H_PCT / C_PCT DESC LIMIT 1
- - ask: Name the four most sulphurous samples.
    sql: SELECT SAMPLE FROM df ORDER BY S_PCT DESC LIMIT 4
- - ask: 3 lowest carbon percentages
    sql: SELECT C_PCT FROM df ORDER BY C_PCT LIMIT 3
- - ask: Which different samples mention olive?
    sql: SELECT DISTINCT SAMPLE FROM df WHERE SAMPLE ILIKE '%olive%'
- - ask: What's the smallest nitrogen figure that isn't zero?
    sql: SELECT MIN(N_PCT) FROM df WHERE N_PCT > 0
- - ask: Which of my columns have PCT in the header?
    sql: SELECT column_name FROM (DESCRIBE df) WHERE column_name ILIKE '%PCT%'
- - ask: What is the cheapest fuel per tonne?
    say: The table has each sample's composition and heating value, but no prices.
