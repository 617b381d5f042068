files:
  tea_orders.csv:
    rows: 450
    columns:
      order_id: serial(10001)
      order_date: dates('2024-01-05', '2025-09-28')
      tea: pick('Green', 'Black', 'Oolong', 'Jasmine', 'White', "Pu'er")
      province: pick('Zhejiang', 'Guangdong', 'Sichuan', 'Beijing', 'Fujian', 'Shandong')
      packaging: pick('gift box', 'tin', 'loose')
      channel: pick('livestream', 'web shop', 'store')
      net_g: pick(100, 250, 500, 1000)
      amount_cny: skewed(df.net_g * (0.5 + 0.5 * (df.packaging == 'gift box')), 1)
      refunded: chance(0.04 + 0.14 * (df.channel == 'livestream'))
conversations:
- - ask: 红茶一共卖了多少钱？
    sql: SELECT SUM(amount_cny) FROM df WHERE tea = 'Black'
  - ask: 把退款的去掉再算
    sql: SELECT SUM(amount_cny) FROM df WHERE tea = 'Black' AND NOT refunded
- - ask: 普洱卖出去多少斤
    sql: SELECT SUM(net_g) / 500 FROM df WHERE tea = 'Pu''er'
- - ask: 广东人最常买哪种茶？
    sql: SELECT tea FROM df WHERE province = 'Guangdong' GROUP BY tea ORDER BY COUNT(*) DESC LIMIT 1
- - ask: 各渠道退款率，按百分比
    sql: SELECT channel, 100 * AVG(refunded::INT) AS 退款率 FROM df GROUP BY channel ORDER BY 退款率 DESC
  - ask: 这个差别显著吗
    python: print(compare_groups(df, 'refunded', 'channel'))
    say: 不显著。直播的退款率为8.70%，网店为6.56%，门店为2.82%，但这样的差别仍可能是偶然的（p = 0.061）。
- - ask: 有没有北京的客户在直播间买过礼盒装白茶？
    sql: SELECT COUNT(*) > 0 FROM df WHERE province = 'Beijing' AND channel = 'livestream' AND packaging = 'gift box' AND tea = 'White'
- - ask: 销售额前三的省份
    sql: SELECT province FROM df GROUP BY province ORDER BY SUM(amount_cny) DESC LIMIT 3
- - ask: 复购率有多高？
    say: 表里没有客户编号或姓名，无法判断哪些订单来自同一个人，所以算不出复购率。
- - ask: 散装茶平均每单多少元
    sql: SELECT AVG(amount_cny) FROM df WHERE packaging = 'loose'
- - ask: 帮我画一下每个月的销售额走势
    python: df.groupby(df['order_date'].dt.to_period('M'))['amount_cny'].sum().plot(title='月度销售额', xlabel='月份', ylabel='销售额（元）')
- - ask: 2025年上半年销售额同比增长了百分之几？
    sql: SELECT 100 * (SUM(amount_cny) FILTER (year(order_date) = 2025) / SUM(amount_cny) FILTER (year(order_date) = 2024) - 1) FROM df WHERE month(order_date) <= 6
- - ask: 金额最大的那单是不是茉莉花茶
    sql: SELECT tea = 'Jasmine' FROM df ORDER BY amount_cny DESC LIMIT 1
  - ask: 订单号是多少？
    sql: SELECT order_id FROM df ORDER BY amount_cny DESC LIMIT 1
- - ask: 请列出四川所有退款的订单。
    sql: SELECT * FROM df WHERE province = 'Sichuan' AND refunded
  - ask: 存成csv
    python: answer.to_csv('四川退款订单.csv', index=False)
- - ask: 把包装那一列翻译成中文
    python: |
      df['packaging'] = df['packaging'].replace({'gift box': '礼盒', 'tin': '罐装', 'loose': '散装'})
    say: 包装一列已改成中文，分别是礼盒、罐装和散装。
- - ask: 门店里乌龙茶有几单
    sql: SELECT COUNT(*) FROM df WHERE channel = 'store' AND tea = 'Oolong'
- - ask: 一盒茶原价368元，先打八五折，再满300减30，最后付多少？
    python: |
      price = 368 * 0.85
      answer = price - 30 if price >= 300 else price
- - ask: 按每克单价算，哪种包装最贵？
    sql: SELECT packaging FROM df GROUP BY packaging ORDER BY SUM(amount_cny) / SUM(net_g) DESC LIMIT 1
