files:
  greenhouse_harvest.csv:
    rows: 560
    columns:
      picked_on: dates('2025-03-01', '2025-10-31')
      house_no: ints(1, 6)
      crop: pick('cucumber', 'tomato', 'bell pepper', 'eggplant', 'dill', 'radish')
      lighting: pick('LED', 'sodium', 'daylight')
      yield_kg: skewed(df.crop.map({'cucumber':130, 'tomato':110, 'bell pepper':60, 'eggplant':45, 'dill':12, 'radish':30}), 1)
      spoiled_kg: (df.yield_kg * reals(0, 0.12)).round(1)
      water_l: ints(300, 2400)
      humidity: gaps(ints(55, 92), 0.06)
      pest: pick('aphids', 'whitefly', 'spider mite').mask(chance(0.85))
conversations:
- - ask: Сколько тонн огурцов собрали?
    sql: SELECT SUM(yield_kg) / 1000 FROM df WHERE crop = 'cucumber'
  - ask: а помидоров
    sql: SELECT SUM(yield_kg) / 1000 FROM df WHERE crop = 'tomato'
- - ask: Какая теплица дала больше всего баклажанов?
    sql: SELECT house_no FROM df WHERE crop = 'eggplant' GROUP BY house_no ORDER BY SUM(yield_kg) DESC LIMIT 1
- - ask: На каких культурах находили тлю?
    sql: SELECT DISTINCT crop FROM df WHERE pest = 'aphids'
- - ask: Была ли белокрылка в третьей теплице в мае?
    sql: SELECT COUNT(*) > 0 FROM df WHERE pest = 'whitefly' AND house_no = 3 AND month(picked_on) = 5
- - ask: доля испорченного по культурам
    sql: SELECT crop, SUM(spoiled_kg) / SUM(yield_kg) AS доля_порчи FROM df GROUP BY crop ORDER BY доля_порчи DESC
  - ask: Сохрани в csv
    python: answer.to_csv('доля_порчи.csv', index=False)
- - ask: Сколько литров воды уходит на килограмм перца?
    sql: SELECT SUM(water_l) / SUM(yield_kg) FROM df WHERE crop = 'bell pepper'
- - ask: Сколько электричества уходит на килограмм перца?
    say: Расход электричества в таблице не учтён, указан только тип освещения.
- - ask: Зависит ли урожай огурцов от освещения?
    python: print(compare_groups(df[df['crop'] == 'cucumber'], 'yield_kg', 'lighting'))
    say: Явной зависимости нет. Средний урожай при дневном свете составляет 211,5 кг, при светодиодах — 166,6, при натриевых лампах — 165,1, но эта разница может быть случайной (p = 0,40).
- - ask: Когда в первый раз срезали укроп?
    sql: SELECT MIN(picked_on) FROM df WHERE crop = 'dill'
- - ask: Нарисуй сбор по месяцам
    python: df.groupby(df['picked_on'].dt.to_period('M'))['yield_kg'].sum().plot.bar(title='Урожай по месяцам', xlabel='Месяц', ylabel='Урожай, кг')
- - ask: в скольких записях не указана влажность
    sql: SELECT COUNT(*) FROM df WHERE humidity IS NULL
  - ask: заполни их медианой
    python: df['humidity'] = df['humidity'].fillna(df['humidity'].median())
    say: Пропуски во влажности заполнены медианой.
- - ask: Рекордный разовый сбор редиски?
    sql: SELECT MAX(yield_kg) FROM df WHERE crop = 'radish'
- - ask: В каких теплицах в сентябре не было паутинного клеща?
    sql: SELECT house_no FROM df EXCEPT SELECT house_no FROM df WHERE pest = 'spider mite' AND month(picked_on) = 9
- - ask: В августе собрали больше, чем в июле?
    sql: SELECT SUM(yield_kg) FILTER (month(picked_on) = 8) > SUM(yield_kg) FILTER (month(picked_on) = 7) FROM df
- - ask: Покажи сборы, где испортилось больше половины
    sql: SELECT * FROM df WHERE spoiled_kg > yield_kg / 2
    say: Таких сборов нет, больше половины не испортилось ни разу.
- - ask: средняя влажность под светодиодами
    sql: SELECT AVG(humidity) FROM df WHERE lighting = 'LED'
- - ask: Привет! Ты кто?
    say: Привет! Я помогаю разбираться в данных. Могу посчитать что-нибудь по вашей таблице урожая или построить график.
