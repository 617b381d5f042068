files:
  快递员.csv:
    columns:
      工号: serial(1, 'K{:02}')
      姓名: [王磊, 李秀英, 张伟, 刘洋, 陈静, 杨帆, 赵强, 黄丽, 周杰, 吴敏, 徐涛, 孙悦]
      站点: [朝阳站, 海淀站, 丰台站, 朝阳站, 海淀站, 通州站, 朝阳站, 丰台站, 通州站, 海淀站, 朝阳站, 丰台站]
      入职日期: dates('2019-03-01', '2024-12-01')
  运单.csv:
    rows: 900
    columns:
      单号: serial(80001, 'YD{}')
      工号: key('快递员.csv', '工号')
      派送日期: dates('2025-09-01', '2025-11-30')
      物品类型: pick('生鲜', '文件', '服装', '数码', '日用品')
      重量(克): skewed(1200, 0)
      运费: (8 + df['重量(克)'] / 400).round(1)
      状态: pick('已签收', '拒收', '退回', '丢失', weights=[90, 5, 4, 1])
      评分: gaps(ints(2, 5), 0.2)
conversations:
- - ask: 谁送的件最多？
    sql: SELECT k.姓名 FROM 快递员 k JOIN 运单 y ON y.工号 = k.工号 GROUP BY k.姓名 ORDER BY COUNT(*) DESC LIMIT 1
  - ask: 只看十月份呢
    sql: SELECT k.姓名 FROM 快递员 k JOIN 运单 y ON y.工号 = k.工号 WHERE month(y.派送日期) = 10 GROUP BY k.姓名 ORDER BY COUNT(*) DESC LIMIT 1
- - ask: 哪些人一单都没送过
    sql: SELECT 姓名 FROM 快递员 WHERE 工号 NOT IN (SELECT 工号 FROM 运单)
- - ask: 最重的包裹有多少公斤？
    sql: SELECT MAX("重量(克)") / 1000 FROM 运单
- - ask: 各网点的运费收入
    sql: SELECT k.站点, SUM(y.运费) AS 运费收入 FROM 运单 y JOIN 快递员 k ON k.工号 = y.工号 GROUP BY k.站点 ORDER BY 运费收入 DESC
  - ask: 导出成Excel
    python: save_workbook('各站点运费收入.xlsx', answer)
- - ask: 海淀那边有没有丢过件？
    sql: SELECT COUNT(*) > 0 FROM 运单 y JOIN 快递员 k ON k.工号 = y.工号 WHERE k.站点 = '海淀站' AND y.状态 = '丢失'
- - ask: 签收率是百分之多少
    sql: SELECT 100 * AVG((状态 = '已签收')::INT) FROM 运单
- - ask: 双十一当天派了几单？
    sql: SELECT COUNT(*) FROM 运单 WHERE 派送日期 = '2025-11-11'
- - ask: 客户平均打分最高的三位快递员是谁？
    sql: SELECT k.姓名 FROM 快递员 k JOIN 运单 y ON y.工号 = k.工号 GROUP BY k.姓名 ORDER BY AVG(y.评分) DESC LIMIT 3
- - ask: 资格最老的员工在哪个站
    sql: SELECT 站点 FROM 快递员 ORDER BY 入职日期 LIMIT 1
- - ask: 既被拒收过又丢过件的快递员有哪些？
    sql: SELECT 姓名 FROM 快递员 WHERE 工号 IN (SELECT 工号 FROM 运单 WHERE 状态 = '拒收') AND 工号 IN (SELECT 工号 FROM 运单 WHERE 状态 = '丢失')
- - ask: 平均每单送多长时间？
    say: 运单里只有派送日期，没有出发和送达的时间，所以算不出每单的用时。
- - ask: 平均每天送多少单？
    sql: SELECT COUNT(*) / COUNT(DISTINCT 派送日期) FROM 运单
- - ask: 朝阳站一共送了多少件生鲜
    sql: SELECT COUNT(*) FROM 运单 y JOIN 快递员 k ON k.工号 = y.工号 WHERE k.站点 = '朝阳站' AND y.物品类型 = '生鲜'
- - ask: 画个柱状图，看看每类物品的单量
    python: 运单['物品类型'].value_counts().plot.bar(title='各类物品的单量', xlabel='物品类型', ylabel='单量')
- - ask: 没打分的单子有多少
    sql: SELECT COUNT(*) FROM 运单 WHERE 评分 IS NULL
- - ask: 不同物品的评分有显著差异吗？
    python: print(compare_groups(运单, '评分', '物品类型'))
    say: 没有显著差异（p = 0.325）。各类物品的平均评分在3.48到3.75之间，这点差距很可能只是偶然。
  - ask: 好的，辛苦了
    say: 不客气！
- - ask: 首重1公斤12元，续重每公斤5元，不足1公斤按1公斤算。寄4.3公斤要多少钱？
    python: |
      extra = np.ceil(4.3 - 1)
      answer = 12 + extra * 5
