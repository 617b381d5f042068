files:
  podcast_episodes.csv:
    rows: 210
    columns:
      genre: pick('news','comedy','history')
      length.min: ints(10,95)
      plays: skewed(4000,0)
      likes: (df.plays*rng.uniform(0.01,0.08,n)).round()
      rating: gaps(reals(2,5,1))
      guest: chance(0.4)
conversations:
- - ask: Spearman correlation of plays with likes, 3 decimals.
    python: |
      from scipy import stats
      # Spearman's rank correlation.
      result = stats.spearmanr(df['plays'], df['likes'])
      # Wanted: rho, to 3 decimals.
      answer = round(result.statistic, 3)
- - ask: Work out likes per 100 plays for every episode. Which genre has the highest mean?
    python: |
      # Likes per 100 plays.
      rate = df['likes'] / df['plays'] * 100
      # Average by genre.
      means = rate.groupby(df['genre']).mean()
      # Wanted: the genre with the highest mean.
      answer = means.idxmax()
- - ask: Take log10 of plays, then test normality with D'Agostino-Pearson. p-value to four decimals.
    python: |
      from scipy import stats
      # Take log10.
      logged = np.log10(df['plays'])
      # D'Agostino-Pearson test.
      result = stats.normaltest(logged)
      # Wanted: the p-value, to 4 decimals.
      answer = round(result.pvalue, 4)
- - ask: IQR of length.min?
    python: |
      # Find the quartiles.
      q1, q3 = df['length.min'].quantile([0.25, 0.75])
      # Wanted: the interquartile range.
      answer = q3 - q1
- - ask: Cut plays into quartile groups. Mean rating in the top group, 2 dp.
    python: |
      # Cut plays into quartile groups.
      quartile = pd.qcut(df['plays'], 4, labels=False)
      # Wanted: the top group's mean rating, to 2 decimals.
      answer = round(df.loc[quartile == 3, 'rating'].mean(), 2)
- - ask: Find the maximum-likelihood Box-Cox lambda for plays. Round to three decimals.
    python: |
      from scipy import stats
      # Fit the Box-Cox transform.
      transformed, lam = stats.boxcox(df['plays'])
      # Wanted: lambda, to 3 decimals.
      answer = round(lam, 3)
- - ask: Are genres equally common? Chi-square goodness of fit; statistic to 2 decimals and p to 4.
    python: |
      from scipy import stats
      # Test the genre counts against equal shares.
      result = stats.chisquare(df['genre'].value_counts())
      # Wanted: the statistic to 2 decimals and p to 4.
      answer = {'chi2': round(result.statistic, 2), 'p': round(result.pvalue, 4)}
- - ask: Some ratings are missing. Put the mean in their place and tell me the sample sd afterwards, to 3 places.
    python: |
      # Fill gaps with the mean.
      rating = df['rating'].fillna(df['rating'].mean())
      # Wanted: the sample sd, to 3 decimals.
      answer = round(rating.std(), 3)
- - ask: Wat is het gemiddelde van plays voor comedy-afleveringen langer dan 45 minuten? Eén decimaal.
    python: |
      # Keep comedy episodes over 45 minutes.
      data = df[(df['genre'] == 'comedy') & (df['length.min'] > 45)]
      # Wanted: mean plays, to 1 decimal.
      answer = round(data['plays'].mean(), 1)
- - ask: Kendall's tau between rating and plays on complete pairs. Only the p-value, 3 dp.
    python: |
      from scipy import stats
      # Keep complete pairs.
      data = df.dropna(subset=['rating', 'plays'])
      # Kendall's tau.
      result = stats.kendalltau(data['rating'], data['plays'])
      # Wanted: the p-value, to 3 decimals.
      answer = round(result.pvalue, 3)
