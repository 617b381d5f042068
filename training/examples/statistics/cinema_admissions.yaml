files:
  box office.csv:
    rows: 384
    columns:
      Month: np.repeat(pd.date_range('2022-01-01', periods=48, freq='MS'), 8)
      Venue: np.tile(np.repeat(['Regal', 'Odyssey', 'Little Lux', 'Pier'], 2), 48)
      Showing: np.tile(['Matinee', 'Evening'], 192)
      Admissions: normal(1500 + 6 * (df.index // 8) + 900 * (df.Showing == 'Evening') + 320 * np.cos(df.Month.dt.month * np.pi / 6) - 500 * (df.Venue == 'Little Lux'), 110, 0)
      Snacks: normal(df.Admissions * np.where(df.Showing == 'Matinee', 3.4, 2.7), 380, 0)
      Screenings: ints(50, 70)
    then: df.loc[(df.Venue == 'Pier') & (df.Month == '2024-10-01'), ['Admissions', 'Snacks', 'Screenings']] //= 5
conversations:
- - ask: October 2024 was dreadful for ticket numbers. What went wrong?
    python: print(explain_change(df, 'Admissions', 'Month', '2024-10'))
    say: The fall came from the Pier, where admissions dropped from 4,288 in September to 925. That is more than the whole fall of 2,161 (13.4%), so the other venues together went up.
  - ask: did that place put on fewer films that month
    python: print(explain_change(df[df['Venue'] == 'Pier'], 'Screenings', 'Month', '2024-10', by='Showing'))
    say: Yes, far fewer. The Pier had 21 screenings in October against 116 in September, with matinees and evenings cut about equally.
- - ask: how many people will come through the doors in the next 3 months
    python: print(forecast(df, 'Month', 'Admissions', 3))
    say: Expect about 18,719 admissions in January, 17,985 in February and 16,669 in March. These allow for the trend and the season, and January could be anywhere from 17,315 to 20,123.
  - ask: just the Regal
    python: print(forecast(df[df['Venue'] == 'Regal'], 'Month', 'Admissions', 3))
    say: The Regal should see about 4,954 admissions in January, 4,740 in February and 4,346 in March. The likely range for January is 4,562 to 5,346.
- - ask: Do afternoon audiences spend more on popcorn and so on, per head?
    python: |
      shows = df.assign(per_head=df['Snacks'] / df['Admissions'])
      print(compare_groups(shows, 'per_head', 'Showing'))
    say: Yes. Matinee audiences spend 3.40 a head on snacks against 2.70 in the evening, a gap far too large to be chance.
- - ask: I've just inherited this spreadsheet. What am I looking at?
    python: print(profile(df))
    say: It holds monthly admissions, snack sales and screenings for 4 cinemas from 2022 to 2025, split into matinees and evenings. None of the 384 rows has gaps or is repeated, but two show only 10 and 11 screenings, against a median of 61.
- - ask: Is the Odyssey genuinely busier than the Regal?
    python: print(compare_groups(df[df['Venue'].isin(['Odyssey', 'Regal'])], 'Admissions', 'Venue'))
    say: No, they are about level. The Odyssey averages 2,084 admissions a month for each type of showing and the Regal 2,098, which could easily be chance (p = 0.84).
- - ask: Do horror films pull bigger crowds than comedies?
    say: The figures are monthly totals by venue and time of showing, with no films or genres, so I can't compare them.
- - ask: which part of the year is our best
    python: |
      monthly = df.groupby('Month')['Admissions'].sum()
      print(monthly.groupby(monthly.index.month_name()).mean().sort_values().round())
    say: November to January is your best stretch, and December is the peak, with 18,530 admissions on average. May to July is the quietest, with June lowest at 13,315.
- - ask: Where did the extra snack money in 2025 come from, venue-wise?
    python: print(explain_change(df, 'Snacks', 'Month', 2025, by='Venue'))
    say: Mostly from the Pier, which brought in 22,207 of the extra 33,028, or 67.2%. The Odyssey added 7,788 and the Regal 3,162, while Little Lux was flat.
- - ask: Sum admissions by month, apply a multiplicative seasonal decomposition (period 12), and give December's seasonal factor to three decimals.
    python: |
      from statsmodels.tsa.seasonal import seasonal_decompose
      monthly = df.groupby('Month')['Admissions'].sum()
      seasonal = seasonal_decompose(monthly, model='multiplicative', period=12).seasonal
      answer = round(seasonal[seasonal.index.month == 12].iloc[0], 3)
- - ask: Build admissions per screening for every row. Report its mean and its sample standard deviation, each to 2 decimals.
    python: |
      per_screening = df['Admissions'] / df['Screenings']
      answer = {'mean': round(per_screening.mean(), 2), 'std': round(per_screening.std(), 2)}
- - ask: Theil-Sen slope of total monthly admissions against month number, 1 dp
    python: |
      from scipy import stats
      monthly = df.groupby('Month')['Admissions'].sum()
      answer = round(stats.theilslopes(monthly).slope, 1)
  - ask: and the ordinary least squares one?
    python: |
      from scipy import stats
      answer = round(stats.linregress(range(len(monthly)), monthly).slope, 1)
- - ask: Pivot to monthly admissions per venue and correlate the venues. Which venue has the lowest correlation with the Regal?
    python: |
      monthly = df.pivot_table(index='Month', columns='Venue', values='Admissions', aggfunc='sum')
      answer = monthly.corr()['Regal'].idxmin()
- - ask: Index the yearly snack takings so that 2022 = 100. One decimal.
    python: |
      yearly = df.groupby(df['Month'].dt.year)['Snacks'].sum()
      answer = (yearly / yearly[2022] * 100).round(1)
- - ask: For evening rows only, test Admissions for normality with Shapiro-Wilk. Give me W and p to four decimals and whether it's normal at 0.05.
    python: |
      from scipy import stats
      result = stats.shapiro(df.loc[df['Showing'] == 'Evening', 'Admissions'])
      answer = {'W': round(result.statistic, 4), 'p_value': round(result.pvalue, 4), 'normal': result.pvalue > 0.05}
- - ask: Largest peak-to-trough fall in total monthly admissions, as a % of the running peak, 1 decimal
    python: |
      monthly = df.groupby('Month')['Admissions'].sum()
      answer = round((1 - monthly / monthly.cummax()).max() * 100, 1)
- - ask: OLS of Snacks on Admissions, Showing and their interaction. Is the interaction significant at 1%?
    python: |
      import statsmodels.formula.api as smf
      model = smf.ols('Snacks ~ Admissions * Showing', df).fit()
      answer = model.pvalues['Admissions:Showing[T.Matinee]'] < 0.01
- - ask: least-squares slope of snacks on admissions at the Pier
    sql: SELECT regr_slope(Snacks, Admissions) FROM df WHERE Venue = 'Pier'
