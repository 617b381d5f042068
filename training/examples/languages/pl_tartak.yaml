files:
  sprzedaż_drewna.csv:
    rows: 420
    columns:
      Nr faktury: serial(1, 'FV/{}/25')
      Data sprzedaży: dates('2025-01-07', '2025-10-31')
      Kontrahent: pick('Stolarnia Żak', 'Dach-Pol', 'Meble Wójcik', 'Ogród i Płot', 'Budmax Łomża')
      Gatunek: pick('sosna', 'świerk', 'dąb', 'modrzew', 'buk', weights=[7, 5, 2, 1, 2])
      Wyrób: pick('deska', 'kantówka', 'łata', 'więźba')
      Ilość m3: skewed(3.5)
      Cena netto/m3: normal(df.Gatunek.map({'sosna':1200, 'świerk':1250, 'dąb':3900, 'modrzew':2100, 'buk':2400}), 120, 0)
      Suszone: chance(0.45, 'tak', 'nie')
      Zapłacono: chance(0.88, 'tak', 'nie')
conversations:
- - ask: Ile kubików dębu sprzedaliśmy?
    sql: SELECT SUM("Ilość m3") FROM df WHERE Gatunek = 'dąb'
  - ask: a sosny?
    sql: SELECT SUM("Ilość m3") FROM df WHERE Gatunek = 'sosna'
- - ask: Kto zalega nam z największą kwotą?
    sql: SELECT Kontrahent FROM df WHERE Zapłacono = 'nie' GROUP BY Kontrahent ORDER BY SUM("Ilość m3" * "Cena netto/m3") DESC LIMIT 1
- - ask: Przychód netto w poszczególnych miesiącach
    sql: SELECT strftime("Data sprzedaży", '%Y-%m') AS miesiąc, SUM("Ilość m3" * "Cena netto/m3") AS przychód FROM df GROUP BY miesiąc ORDER BY miesiąc
  - ask: zrób z tego wykres liniowy
    python: answer.plot(x='miesiąc', y='przychód', legend=False, title='Przychód netto według miesięcy', xlabel='Miesiąc', ylabel='Przychód netto')
- - ask: srednia cena desek swierkowych
    sql: SELECT AVG("Cena netto/m3") FROM df WHERE Gatunek = 'świerk' AND Wyrób = 'deska'
- - ask: Czy Wójcik ma opłacone wszystkie faktury?
    sql: SELECT bool_and(Zapłacono = 'tak') FROM df WHERE Kontrahent = 'Meble Wójcik'
  - ask: Których nie zapłacił?
    sql: SELECT "Nr faktury" FROM df WHERE Kontrahent = 'Meble Wójcik' AND Zapłacono = 'nie'
  - ask: zapisz do excela
    python: save_workbook('niezaplacone_wojcik.xlsx', answer)
- - ask: Ile drewna zostało na placu?
    say: Plik zawiera tylko sprzedaż, bez dostaw i stanów magazynowych, więc nie mogę tego ustalić.
- - ask: Jaki procent sprzedanej objętości to drewno suszone?
    sql: SELECT 100 * SUM("Ilość m3") FILTER (Suszone = 'tak') / SUM("Ilość m3") FROM df
- - ask: Czy suszone jest istotnie droższe od mokrego? Sprawdź dla sosny.
    python: print(compare_groups(df[df['Gatunek'] == 'sosna'], 'Cena netto/m3', 'Suszone'))
    say: Nie, jest odwrotnie. Sosna suszona kosztuje średnio 1170 zł za m³, a mokra 1213 zł. Różnica jest niewielka, ale istotna statystycznie (p = 0,019).
- - ask: Którzy klienci kupili w marcu zarówno buk, jak i dąb?
    sql: SELECT Kontrahent FROM df WHERE month("Data sprzedaży") = 3 AND Gatunek IN ('buk', 'dąb') GROUP BY Kontrahent HAVING COUNT(DISTINCT Gatunek) = 2
- - ask: Na ile opiewa największa faktura brutto przy 23% VAT?
    sql: SELECT MAX("Ilość m3" * "Cena netto/m3") * (1 + 23 / 100) FROM df
- - ask: ile faktur wystawiono w trzecim kwartale
    sql: SELECT COUNT(*) FROM df WHERE quarter("Data sprzedaży") = 3
- - ask: Podaj dwa najdroższe gatunki
    sql: SELECT Gatunek FROM df GROUP BY Gatunek ORDER BY AVG("Cena netto/m3") DESC LIMIT 2
- - ask: Oznacz fakturę FV/17/25 jako niezapłaconą
    python: df.loc[df['Nr faktury'] == 'FV/17/25', 'Zapłacono'] = 'nie'
    say: Faktura FV/17/25 jest teraz oznaczona jako niezapłacona.
- - ask: Ile metrów sześciennych to 60 desek o wymiarach 4 m × 15 cm × 25 mm?
    python: |
      deska = 4 * (15 / 100) * (25 / 1000)
      answer = 60 * deska
- - ask: Sprzedaliśmy kiedyś więźbę z modrzewia?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Wyrób = 'więźba' AND Gatunek = 'modrzew'
  - ask: dzięki wielkie
    say: Nie ma za co!
