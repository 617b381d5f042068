files:
  constants.csv:
    public: gt/constants
    then: |
      df = df.drop(columns='sf_uncert').rename(columns={'sf_value': 'sig_figs'})
conversations:
- - ask: Are any of the constants negative?
    sql: SELECT COUNT(*) > 0 FROM df WHERE value < 0
- - ask: Does every constant have a unit?
    sql: SELECT COUNT(units) = COUNT(*) FROM df
- - ask: Is the largest value measured in kilograms?
    sql: SELECT units = 'kg' FROM df ORDER BY value DESC LIMIT 1
- - ask: are there more entries about protons than about neutrons
    sql: SELECT COUNT(*) FILTER (name ILIKE '%proton%') > COUNT(*) FILTER (name ILIKE '%neutron%') FROM df
- - ask: How many have no uncertainty given?
    sql: SELECT COUNT(*) FROM df WHERE uncert IS NULL
- - ask: How many names end with "ratio"?
    sql: SELECT COUNT(*) FROM df WHERE name ILIKE '%ratio'
- - ask: What's the speed of light in vacuum?
    sql: SELECT value FROM df WHERE name = 'speed of light in vacuum'
- - ask: most significant figures any constant is known to
    sql: SELECT MAX(sig_figs) FROM df
- - ask: Number of different units
    sql: SELECT COUNT(DISTINCT units) FROM df
- - ask: Which constant has the longest name?
    sql: SELECT name FROM df ORDER BY length(name) DESC LIMIT 1
- - ask: Which is closest to zero?
    sql: SELECT name FROM df ORDER BY abs(value) LIMIT 1
- - ask: What unit is the Boltzmann constant in?
    sql: SELECT units FROM df WHERE name = 'Boltzmann constant'
- - ask: Which has the largest relative uncertainty?
    sql: SELECT name FROM df ORDER BY uncert / abs(value) DESC LIMIT 1
- - ask: List everything that starts with Planck.
    sql: SELECT name FROM df WHERE name ILIKE 'Planck%'
- - ask: the three most used units
    sql: SELECT units FROM df WHERE units IS NOT NULL GROUP BY units ORDER BY COUNT(*) DESC LIMIT 3
- - ask: What are the 4 lowest distinct numbers of significant figures?
    sql: SELECT DISTINCT sig_figs FROM df ORDER BY sig_figs LIMIT 4
- - ask: Give the two most negative values.
    sql: SELECT value FROM df ORDER BY value LIMIT 2
- - ask: What type is each column?
    sql: SELECT column_name, column_type FROM (DESCRIBE df)
