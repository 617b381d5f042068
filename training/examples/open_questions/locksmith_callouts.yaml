files:
  callouts.tsv:
    rows: 1100
    columns:
      called_at: dates('2024-01-01', '2025-12-31') + pd.to_timedelta(pick(7, 9, 12, 15, 17, 18, 19, 23, weights=[2, 3, 2, 3, 6, 9, 5, 2]) * 60 + ints(0, 59), 'min')
      job: pick('Lockout', 'Lock change', 'Safe', 'Car key', weights=[7, 5, 1, 3])
      mins_on_site: normal(df.job.map({'Lockout':35, 'Lock change':60, 'Safe':110, 'Car key':90}), 7, 0)
      charged: normal(df.job.map({'Lockout':95, 'Lock change':130, 'Safe':210, 'Car key':85}), 12, 0)
    then: |
      df = df[~df.called_at.between('2024-08-01', '2024-08-25')]
      df.loc[[55, 640], 'charged'] = [0, 1300]
      df.loc[[12, 500, 811], 'job'] = 'lockout'
conversations:
- - ask: when does the phone ring most, time of day i mean
    python: print(sql("""SELECT hour(called_at) AS hour, COUNT(*) AS calls FROM df GROUP BY hour ORDER BY calls DESC LIMIT 5"""))
    say: Early evening. The hour from 18:00 has the most calls, 299, followed by 17:00 with 206 and 19:00 with 162.
- - ask: which jobs arent worth my time
    python: print(sql("""SELECT lower(job) AS job_type, ROUND(60.0 * SUM(charged) / SUM(mins_on_site)) AS per_hour FROM df GROUP BY job_type ORDER BY per_hour"""))
    say: Car keys pay the least, at 62 per hour on site. Safes make 116, and lockouts pay best, at 160.
- - ask: missus typed this up from my notebook, owt wrong with it?
    python: print(profile(df))
    say: A few things. Charges of 1,300 and 254 are well above the typical 103, and the lowest is 0. There are no jobs from 1 to 24 August 2024, and Lockout is also spelled 'lockout'.
- - ask: why did i take so little in aug 24
    python: print(explain_change(df, 'charged', 'called_at', '2024-08'))
    say: Takings fell 82.6% from July, to 1,144, across several kinds of job. Lock changes lost the most, going from 2,505 to nothing, and lockouts fell by 1,112.
- - ask: Was werde ich in den nächsten zwei Monaten ungefähr einnehmen?
    python: print(forecast(df, 'called_at', 'charged', 2, every='month'))
    say: Etwa 5.400 im Januar und 5.430 im Februar 2026. Die Spanne reicht jeweils von rund 3.000 bis 7.800.
- - ask: takings first quarter 2025 against first quarter 2024, % up or down
    sql: SELECT 100.0 * (SUM(charged) FILTER (WHERE year(called_at) = 2025) / SUM(charged) FILTER (WHERE year(called_at) = 2024) - 1) FROM df WHERE quarter(called_at) = 1
  - ask: average charge per callout in 2025
    slip: SELECT AVG(charged) FROM df WHERE year = 2025
    sql: SELECT AVG(charged) FROM df WHERE year(called_at) = 2025
