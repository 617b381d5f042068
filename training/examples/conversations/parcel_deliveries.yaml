files:
  shipments.csv:
    rows: 800
    columns:
      tracking: serial(880001, 'TR{}')
      carrier: pick('SwiftPost', 'Swift Post', 'swiftpost', 'Redvan', 'RedVan', 'Parcelo', weights=[8, 1, 1, 7, 1, 6])
      dest: pick('Lyon, FR', 'Paris, FR', 'Ghent, BE', 'Bonn, DE', 'Kiel, DE', 'Porto, PT')
      shipped: dates('2025-01-06', '2025-12-12')
      delivered: (df.shipped + pd.to_timedelta(ints(1, 6) + (df.carrier == 'Parcelo') * ints(0, 4), unit='D')).mask(chance(0.04))
      wt_g: skewed(1200, 0)
      charge: normal(4 + df.wt_g / 500, 0.6, 2)
    then: |
      i = [40, 222, 301, 555, 610]
      df.loc[i, 'delivered'] = df.loc[i, 'shipped'] - pd.Timedelta(days=20)
conversations:
- - ask: Do any parcels arrive before they were sent? lol
    sql: SELECT COUNT(*) > 0 FROM df WHERE delivered < shipped
  - ask: how many
    sql: SELECT COUNT(*) FROM df WHERE delivered < shipped
  - ask: clear the delivery date on those but keep the rows
    python: df.loc[df['delivered'] < df['shipped'], 'delivered'] = pd.NaT
    say: I cleared those 5 delivery dates and kept the rows.
  - ask: carrier names need standardising as well
    python: df['carrier'] = unify_spellings(df['carrier'])
    say: Each carrier now goes by one name.
  - ask: add days in transit
    python: df['transit_days'] = (df['delivered'] - df['shipped']).dt.days
    say: I added transit_days, which is blank where there is no delivery date.
  - ask: slowest carrier?
    sql: SELECT carrier FROM df GROUP BY carrier ORDER BY AVG(transit_days) DESC LIMIT 1
  - ask: boxplot them
    python: |
      import seaborn as sns
      sns.boxplot(df, x='carrier', y='transit_days').set(title='Transit time by carrier', xlabel='Carrier', ylabel='Days')
- - ask: separate dest into city and country
    python: df[['city', 'country']] = df['dest'].str.split(', ', expand=True)
    say: I split dest into city and country columns.
  - ask: the original can go
    python: df = df.drop(columns='dest')
    say: I dropped the dest column.
  - ask: kilos sent to Germany
    sql: SELECT SUM(wt_g) / 1000 FROM df WHERE country = 'DE'
  - ask: France?
    sql: SELECT SUM(wt_g) / 1000 FROM df WHERE country = 'FR'
  - ask: A separate CSV for each country, please.
    python: |
      for country, rows in df.groupby('country'):
          rows.to_csv(f'shipments_{country}.csv', index=False)
- - ask: distribution of parcel weights
    python: df['wt_g'].plot.hist(bins=20, title='Parcel weights', xlabel='Weight (g)', ylabel='Parcels')
  - ask: in kg, and more bins
    python: (df['wt_g'] / 1000).plot.hist(bins=50, title='Parcel weights', xlabel='Weight (kg)', ylabel='Parcels')
  - ask: label each parcel small (up to 1kg), medium (up to 3kg) or large
    python: df['size'] = pd.cut(df['wt_g'], [0, 1000, 3000, np.inf], labels=['small', 'medium', 'large'])
    say: I added a size column with small, medium and large.
  - ask: avg price for each
    sql: SELECT size, AVG(charge) AS avg_charge FROM df GROUP BY size ORDER BY avg_charge
  - ask: cheers mate
    say: No problem!
- - ask: How many parcels got lost?
    sql: |
      -- Assuming "lost" means there is no delivery date
      SELECT COUNT(*) FROM df WHERE delivered IS NULL
  - ask: ignore December, those may still be on the way
    sql: SELECT COUNT(*) FROM df WHERE delivered IS NULL AND month(shipped) <> 12
  - ask: tracking numbers for the Parcelo ones
    sql: SELECT tracking FROM df WHERE delivered IS NULL AND month(shipped) <> 12 AND carrier = 'Parcelo'
  - ask: plain text file, one per line
    python: answer.to_csv('lost_parcelo.txt', index=False, header=False)
  - ask: what were the contents worth?
    say: The file has the shipping charge but not the value of the contents, so I can't tell.
