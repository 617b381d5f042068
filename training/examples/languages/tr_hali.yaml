files:
  carpet_exports.csv:
    rows: 340
    columns:
      ShipmentNo: serial(301)
      ShipDate: dates('2024-01-10', '2025-11-20')
      Atölye: pick('Uşak', 'Kayseri', 'Isparta', 'Niğde', 'Döşemealtı')
      Material: pick('wool', 'silk', 'cotton', weights=[6, 2, 3])
      MainColor: pick('red', 'navy', 'cream', 'green')
      Handmade: chance(0.55)
      AreaM2: reals(1.5, 14, 1)
      Country: pick('Germany', 'Japan', 'USA', 'Sweden', 'Egypt', 'Greece')
      PriceUSD: skewed(df.AreaM2 * (70 + 160 * df.Handmade + 300 * (df.Material == 'silk')), 0)
conversations:
- - ask: Almanya'ya kaç halı gönderdik?
    sql: SELECT COUNT(*) FROM df WHERE Country = 'Germany'
  - ask: peki Mısır'a?
    sql: SELECT COUNT(*) FROM df WHERE Country = 'Egypt'
- - ask: İpek halıların metrekaresi kaç dolara geliyor?
    sql: SELECT SUM(PriceUSD) / SUM(AreaM2) FROM df WHERE Material = 'silk'
- - ask: en cok ciroyu hangi atolye yapti
    sql: SELECT Atölye FROM df GROUP BY Atölye ORDER BY SUM(PriceUSD) DESC LIMIT 1
- - ask: Japonlar en çok hangi rengi alıyor?
    sql: SELECT MainColor FROM df WHERE Country = 'Japan' GROUP BY MainColor ORDER BY COUNT(*) DESC LIMIT 1
- - ask: İsveç'e hiç lacivert yün halı gitti mi?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Country = 'Sweden' AND MainColor = 'navy' AND Material = 'wool'
- - ask: Ülkelere göre 2025 satış tutarı
    sql: SELECT Country, SUM(PriceUSD) AS tutar FROM df WHERE year(ShipDate) = 2025 GROUP BY Country ORDER BY tutar DESC
  - ask: grafiğini çizer misin
    python: answer.plot.bar(x='Country', y='tutar', legend=False, title='Ülkelere göre 2025 satışları', xlabel='Ülke', ylabel='Tutar (USD)')
- - ask: Toplam satış kaç TL ediyor?
    say: Fiyatlar dolar cinsinden ve dosyada kur bilgisi yok. Kuru söylerseniz TL karşılığını hesaplarım.
  - ask: 41,5'ten hesapla
    sql: SELECT SUM(PriceUSD) * 41.5 FROM df
- - ask: Halıların yüzde kaçı el dokuması?
    sql: SELECT 100 * AVG(Handmade::INT) FROM df
- - ask: El dokuması olanlar gerçekten daha mı pahalı, fark anlamlı mı?
    python: print(compare_groups(df, 'PriceUSD', 'Handmade'))
    say: Evet. El dokuması halıların ortalama fiyatı 2.470 dolar, diğerlerininki ise 1.177 dolar. Fark istatistiksel olarak anlamlı, tesadüf olma ihtimali çok düşük.
- - ask: Yunanistan'a giden en pahalı üç halının sevkiyat numaraları
    sql: SELECT ShipmentNo FROM df WHERE Country = 'Greece' ORDER BY PriceUSD DESC LIMIT 3
- - ask: nigde atolyesinden kac metrekare cikti
    slip: SELECT SUM(AreaM2) FROM df WHERE Atölye = 'Nigde'
    sql: SELECT SUM(AreaM2) FROM df WHERE Atölye = 'Niğde'
- - ask: Amerika'ya hiç ipek göndermemiş atölye var mı?
    sql: SELECT COUNT(*) > 0 FROM df WHERE Atölye NOT IN (SELECT Atölye FROM df WHERE Country = 'USA' AND Material = 'silk')
- - ask: Pamukluları ayrı bir Excel dosyasına kaydet
    python: save_workbook('pamuk_halilar.xlsx', df[df['Material'] == 'cotton'])
- - ask: 2 metrekareden küçükleri tablodan sil
    python: df = df[~(df['AreaM2'] < 2)]
    say: 2 metrekareden küçük halıları sildim. Tablo 340 satırdan 329 satıra indi.
- - ask: Kayseri'den son sevkiyat ne zaman çıkmış?
    sql: SELECT MAX(ShipDate) FROM df WHERE Atölye = 'Kayseri'
- - ask: En ucuz halı kırmızı mı?
    sql: SELECT MainColor = 'red' FROM df ORDER BY PriceUSD LIMIT 1
  - ask: sağ ol, eline sağlık
    say: Rica ederim!
