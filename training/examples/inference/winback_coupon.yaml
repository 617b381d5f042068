files:
  lapsed_customers.json:
    rows: 1500
    columns:
      cust: serial(1, 'C{:04}')
      offer: pick('none', 'free_shipping', 'ten_off', weights=[1, 1, 1])
      months_away: ints(3, 24)
      past_spend: skewed(180)
      came_back: chance(0.3 - 0.009 * df.months_away + 0.12 * (df.offer == 'ten_off') + 0.03 * (df.offer == 'free_shipping'), 'yes', 'no')
conversations:
- - ask: did the winback campaign do anything or is it just noise
    python: print(compare_groups(df, 'came_back', 'offer'))
    say: >-
      It did something: the groups differ significantly (p < 0.001). With ten_off, 31.0% came back, against 20.9% with free shipping and 18.3% with no offer.
  - ask: Leave out ten_off. Does free shipping alone beat sending nothing?
    python: |
      data = sql("""SELECT * FROM df WHERE offer IN ('free_shipping', 'none')""")
      print(compare_groups(data, 'came_back', 'offer'))
    say: No, not significantly. With free shipping 20.9% came back, against 18.3% with no offer, a gap that could be chance (p = 0.325).
- - ask: Qu'est-ce qui influence le retour d'un client ?
    python: print(regress(df, 'came_back'))
    say: Surtout la durée d'absence et l'offre. Chaque mois d'absence multiplie la cote de retour par 0,95, et l'offre ten_off la multiplie par 1,75 par rapport à la livraison gratuite (p < 0,001 dans les deux cas). Les dépenses passées n'ont pas d'effet net.
- - ask: Total past spend in each offer group
    sql: SELECT offer, SUM(past_spend) AS total_past_spend FROM df GROUP BY offer ORDER BY offer
- - ask: Was the campaign profitable?
    say: I can't tell, as the data has neither the cost of the offers nor what customers spent after coming back. I can compare how many came back under each offer.
- - ask: Identify outliers in past_spend with the z-score method (threshold 3). Report how many there are, and the mean with and without them, rounded to two decimals.
    python: |
      from scipy import stats
      spend = df['past_spend']
      outliers = np.abs(stats.zscore(spend)) > 3
      kept = spend[~outliers]
      answer = {'outliers': outliers.sum(), 'mean_with': round(spend.mean(), 2), 'mean_without': round(kept.mean(), 2)}
- - ask: Spearman's rho between months_away and past_spend, 3 decimals
    python: |
      from scipy import stats
      result = stats.spearmanr(df['months_away'], df['past_spend'])
      answer = round(result.statistic, 3)
- - ask: Rescale past_spend to the range 0 to 1 by min-max normalisation. What is the median of the rescaled values? Round to four decimals.
    python: |
      spend = df['past_spend']
      scaled = (spend - spend.min()) / (spend.max() - spend.min())
      answer = round(scaled.median(), 4)
