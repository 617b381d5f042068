files:
  pv_tageswerte.csv:
    rows: 731
    columns:
      Tag: pd.date_range('2024-01-01', periods=n)
      Wetter: pick('sonnig', 'bewölkt', 'Regen', weights=[3, 4, 2])
      Erz_kWh: ((24 - 18 * np.cos(df.Tag.dt.dayofyear / 58.1)) * df.Wetter.map({'sonnig':1.3, 'bewölkt':0.8, 'Regen':0.4}) * reals(0.8, 1.2)).round(2)
      Verbr_kWh: normal(13, 2.5, 2)
      Einsp_kWh: (df.Erz_kWh - df.Verbr_kWh * 0.7).clip(lower=0).round(2)
      Netzbezug_kWh: (df.Verbr_kWh - df.Erz_kWh + df.Einsp_kWh).round(2)
      Tmax: normal(14 - 11 * np.cos(df.Tag.dt.dayofyear / 58.1), 3.5)
conversations:
- - ask: Wie viel Strom hat die Anlage 2025 produziert?
    sql: SELECT SUM(Erz_kWh) FROM df WHERE year(Tag) = 2025
  - ask: in MWh
    sql: SELECT SUM(Erz_kWh) / 1000 FROM df WHERE year(Tag) = 2025
  - ask: War das mehr als im Jahr davor?
    sql: SELECT SUM(Erz_kWh) FILTER (year(Tag) = 2025) > SUM(Erz_kWh) FILTER (year(Tag) = 2024) FROM df
- - ask: An welchem Tag kam am meisten vom Dach?
    sql: SELECT Tag FROM df ORDER BY Erz_kWh DESC LIMIT 1
- - ask: An wie vielen Tagen haben wir mehr verbraucht als erzeugt?
    sql: SELECT COUNT(*) FROM df WHERE Verbr_kWh > Erz_kWh
- - ask: Was haben wir an Einspeisevergütung bekommen?
    say: Die eingespeisten Kilowattstunden sind erfasst, der Vergütungssatz aber nicht. Wie viel gibt es pro kWh?
  - ask: 8,2 Cent. Ergebnis bitte in Euro
    sql: SELECT SUM(Einsp_kWh) * 8.2 / 100 FROM df
- - ask: Wie viel Prozent vom Solarstrom nutzen wir selbst?
    sql: SELECT 100 * SUM(Erz_kWh - Einsp_kWh) / SUM(Erz_kWh) FROM df
- - ask: durchschnittlicher tagesertrag bei regen
    sql: SELECT AVG(Erz_kWh) FROM df WHERE Wetter = 'Regen'
- - ask: In welchem Monat mussten wir am meisten zukaufen?
    sql: SELECT strftime(Tag, '%Y-%m') AS Monat FROM df GROUP BY Monat ORDER BY SUM(Netzbezug_kWh) DESC LIMIT 1
- - ask: Kannst du den Ertrag für die nächsten drei Monate schätzen?
    python: print(forecast(df, 'Tag', 'Erz_kWh', 3))
    say: Zu erwarten sind etwa 198 kWh im Januar, 284 kWh im Februar und 511 kWh im März 2026. Die Schätzung ist recht unsicher, für den Januar reicht die Spanne von 38 bis 358 kWh.
- - ask: Erzeugung und Verbrauch monatlich in einem Diagramm
    python: |
      monate = df.groupby(df['Tag'].dt.to_period('M'))[['Erz_kWh', 'Verbr_kWh']].sum()
      monate.columns = ['Erzeugung', 'Verbrauch']
      monate.plot(title='Erzeugung und Verbrauch pro Monat', xlabel='Monat', ylabel='kWh')
- - ask: Wie hoch war der Verbrauch an Heiligabend 2024?
    sql: SELECT Verbr_kWh FROM df WHERE Tag = '2024-12-24'
- - ask: Schien am heißesten Tag die Sonne?
    sql: SELECT Wetter = 'sonnig' FROM df ORDER BY Tmax DESC LIMIT 1
- - ask: Die fünf höchsten Einspeisewerte
    sql: SELECT Einsp_kWh FROM df ORDER BY Einsp_kWh DESC LIMIT 5
- - ask: Wie stark korrelieren Temperatur und Ertrag?
    sql: SELECT CORR(Tmax, Erz_kWh) FROM df
- - ask: Was brauchen wir samstags und sonntags im Mittel?
    sql: SELECT AVG(Verbr_kWh) FROM df WHERE isodow(Tag) IN (6, 7)
- - ask: Wie viele Tage gab es, an denen es nicht über null Grad ging?
    sql: SELECT COUNT(*) FROM df WHERE Tmax <= 0
- - ask: Ein Speicher kostet 5.400 € und spart 37,50 € im Monat. Nach wie vielen Jahren hat er sich bezahlt gemacht?
    python: |
      pro_jahr = 37.5 * 12
      answer = 5400 / pro_jahr
- - ask: Gab es in einem Dezember mal mehr als 20 kWh vom Dach?
    sql: SELECT COUNT(*) > 0 FROM df WHERE month(Tag) = 12 AND Erz_kWh > 20
