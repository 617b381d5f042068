files:
  quakes.csv: {public: datasets/quakes}
conversations:
- - ask: Do stronger quakes get picked up by more stations?
    python: print(regress(df, 'stations', ['mag']))
    say: Yes. Each extra point of magnitude goes with about 46 more stations, and magnitude explains 72.5% of the variation.
- - ask: are the deep ones stronger or weaker
    python: |
      from scipy import stats
      result = stats.spearmanr(df['depth'], df['mag'])
      print(f'rho = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: Deeper quakes tend to be a little weaker, with a rank correlation of -0.27 that is very unlikely to be chance.
  - ask: Is that a lot?
    say: No, it is a weak link. It shows up across many quakes, but depth tells you little about how strong any single one is.
- - ask: Do the depths fall into separate bands or are they spread evenly?
    python: print(pd.cut(df['depth'], range(0, 701, 100)).value_counts(sort=False))
    say: They bunch into two bands. There are 256 quakes at depths up to 100 and 233 between 500 and 600, but only 55 between 300 and 400.
  - ask: histogram pls
    python: df['depth'].plot.hist(bins=30, title='Earthquake depths', xlabel='Depth', ylabel='Earthquakes')
- - ask: Sanity-check the catalogue for me
    python: print(profile(df))
    say: >-
      It looks sound: 1,000 quakes with nothing missing or duplicated. There are 127 outliers in longitude, which may just be a separate western area, and 9 quakes were reported by unusually many stations, up to 132.
- - ask: When will the next big one hit?
    say: I can't tell. The table has no dates, and a list of past earthquakes can't predict when the next will strike.
- - ask: Is there a real difference in depth east and west of longitude 175?
    python: |
      quakes = df.assign(side=np.where(df['long'] > 175, 'east', 'west'))
      print(compare_groups(quakes, 'depth', 'side'))
    say: Yes. Quakes to the east average a depth of 348 against 170 to the west, a gap far too large to be chance.
- - ask: Group the quakes into three zones by location and tell me about each.
    python: |
      from sklearn.cluster import KMeans
      zone = KMeans(3, n_init=10, random_state=0).fit_predict(df[['lat', 'long']])
      print(df.groupby(zone).agg(quakes=('mag', 'size'), lat=('lat', 'mean'), long=('long', 'mean'), depth=('depth', 'mean')).round(1))
    say: The largest zone is in the east (540 quakes around longitude 183) and is the deepest, averaging 370. A southern zone has 255 quakes at an average depth of 301, and a western one has 205 at about 170.
- - ask: k-means with k=4, n_init=10, random_state=42 on standardised lat, long and depth. How many points are in the biggest cluster?
    python: |
      from sklearn.cluster import KMeans
      from sklearn.preprocessing import StandardScaler
      scaled = StandardScaler().fit_transform(df[['lat', 'long', 'depth']])
      labels = KMeans(4, n_init=10, random_state=42).fit_predict(scaled)
      answer = np.bincount(labels).max()
  - ask: silhouette score, 3 decimals
    python: |
      from sklearn.metrics import silhouette_score
      answer = round(silhouette_score(scaled, labels), 3)
- - ask: How many magnitudes are more than 2.5 standard deviations above the mean?
    python: |
      from scipy import stats
      answer = (stats.zscore(df['mag']) > 2.5).sum()
- - ask: Classify each event as shallow (depth below 70), intermediate (70 up to but not including 300) or deep (300 and over). Conduct a Kruskal-Wallis test of magnitude across the classes and state H to two decimals.
    python: |
      from scipy import stats
      band = pd.cut(df['depth'], [0, 70, 300, np.inf], right=False)
      answer = round(stats.kruskal(*[g for _, g in df.groupby(band)['mag']]).statistic, 2)
- - ask: Box-Cox lambda for stations
    python: |
      from scipy import stats
      answer = stats.boxcox(df['stations'])[1]
- - ask: Is the mean magnitude greater than both its median and its mode?
    python: |
      mag = df['mag']
      answer = mag.mean() > max(mag.median(), mag.mode()[0])
- - ask: Fit a quadratic of stations on mag and predict for magnitude 5.5. Nearest integer.
    python: answer = round(np.polyval(np.polyfit(df['mag'], df['stations'], 2), 5.5))
- - ask: >-
      95% confidence interval for the Pearson correlation between mag and stations: upper limit, 3 dp
    python: |
      from scipy import stats
      answer = round(stats.pearsonr(df['mag'], df['stations']).confidence_interval(0.95).high, 3)
- - ask: Pearson kurtosis (normal = 3) of depth, two decimals
    python: |
      from scipy import stats
      answer = round(stats.kurtosis(df['depth'], fisher=False), 2)
