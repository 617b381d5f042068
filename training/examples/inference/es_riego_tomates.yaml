files:
  ensayo_riego.csv:
    rows: 120
    columns:
      parcela: serial(1)
      riego: pick('goteo', 'aspersión', weights=[1, 1])
      abono_kg: reals(1, 8, 1)
      ph: gaps(normal(6.5, 0.4))
      cosecha_kg: normal(40 + 7 * (df.riego == 'goteo') + 2.2 * df.abono_kg, 6)
conversations:
- - ask: ¿Funciona mejor el goteo? Dime cuánto da cada sistema y si la diferencia es de fiar.
    python: print(compare_groups(df, 'cosecha_kg', 'riego'))
    say: >-
      Sí, el goteo funciona mejor: da 58,5 kg de media, frente a 49,4 kg con aspersión. La diferencia es significativa (p < 0,001).
- - ask: ¿Cuánta cosecha gano por cada kilo más de abono?
    python: print(regress(df, 'cosecha_kg', ['abono_kg']))
    say: Cada kilo más de abono se asocia con unos 2,52 kg más de cosecha, un efecto significativo (p < 0,001).
- - ask: Does soil pH have anything to do with the harvest?
    python: |
      from scipy import stats
      data = df.dropna(subset=['ph', 'cosecha_kg'])
      result = stats.pearsonr(data['ph'], data['cosecha_kg'])
      print(f'r = {result.statistic:.2f}, p = {result.pvalue:.3g}')
    say: No, soil pH and the harvest show no significant correlation (r = 0.01, p = 0.95).
- - ask: total harvest by irrigation type
    sql: SELECT riego, SUM(cosecha_kg) AS total_kg FROM df GROUP BY riego ORDER BY total_kg DESC
- - ask: Sustituye los valores que faltan en ph por la media y calcula después la desviación típica poblacional. Redondea a tres decimales.
    python: |
      ph = df['ph'].fillna(df['ph'].mean())
      answer = round(ph.std(ddof=0), 3)
- - ask: Fit a simple linear regression of cosecha_kg on abono_kg with scikit-learn, using all rows. Report the slope and the intercept to two decimals.
    python: |
      from sklearn.linear_model import LinearRegression
      X = df[['abono_kg']]
      y = df['cosecha_kg']
      model = LinearRegression().fit(X, y)
      answer = {'slope': round(model.coef_[0], 2), 'intercept': round(model.intercept_, 2)}
- - ask: Min-max scale cosecha_kg, then give the mean of the scaled variable for the drip (goteo) plots only. 3 decimals.
    python: |
      harvest = df['cosecha_kg']
      scaled = (harvest - harvest.min()) / (harvest.max() - harvest.min())
      answer = round(scaled[df['riego'] == 'goteo'].mean(), 3)
- - ask: Pearson kurtosis (not excess) of the harvest, rounded to two decimals
    python: |
      from scipy import stats
      answer = round(stats.kurtosis(df['cosecha_kg'], fisher=False), 2)
