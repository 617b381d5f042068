files:
  自販機.csv:
    columns:
      機番: serial(1, 'V{:02}')
      設置場所: [駅東口, 市民病院, 中央図書館, 総合体育館, 第二工場, 大学正門, 港公園, 市役所ロビー]
      屋内外: [屋外, 屋内, 屋内, 屋内, 屋内, 屋外, 屋外, 屋内]
      設置年: [2016, 2019, 2021, 2014, 2023, 2018, 2025, 2020]
  商品.csv:
    columns:
      商品コード: serial(101)
      商品名: [緑茶, ほうじ茶, 麦茶, 天然水, サイダー, りんごジュース, コーンスープ, おしるこ, スポーツドリンク, ミルクティー]
      温度: [コールド, ホット, コールド, コールド, コールド, コールド, ホット, ホット, コールド, ホット]
      単価: [150, 140, 130, 110, 160, 170, 135, 145, 180, 155]
      原価: [62, 58, 45, 30, 66, 88, 71, 69, 80, 74]
  販売実績.csv:
    rows: 800
    columns:
      日付: dates('2024-04-01', '2025-09-30')
      機番: key('自販機.csv', '機番', 0.9)
      商品コード: key('商品.csv', '商品コード', 0.9)
      本数: ints(1, 36)
conversations:
- - ask: 一番本数が出ている飲み物は？
    sql: SELECT p.商品名 FROM 商品 p JOIN 販売実績 s ON s.商品コード = p.商品コード GROUP BY p.商品名 ORDER BY SUM(s.本数) DESC LIMIT 1
  - ask: あったかいのに限ると？
    sql: SELECT p.商品名 FROM 商品 p JOIN 販売実績 s ON s.商品コード = p.商品コード WHERE p.温度 = 'ホット' GROUP BY p.商品名 ORDER BY SUM(s.本数) DESC LIMIT 1
- - ask: 場所ごとの売上金額を出してください
    sql: SELECT v.設置場所, SUM(s.本数 * p.単価) AS 売上 FROM 販売実績 s JOIN 自販機 v ON v.機番 = s.機番 JOIN 商品 p ON p.商品コード = s.商品コード GROUP BY v.設置場所 ORDER BY 売上 DESC
  - ask: 棒グラフにして
    python: answer.plot.bar(x='設置場所', y='売上', legend=False, title='設置場所別の売上', xlabel='設置場所', ylabel='売上（円）')
- - ask: 一本も売れていない商品を教えて
    sql: SELECT 商品名 FROM 商品 WHERE 商品コード NOT IN (SELECT 商品コード FROM 販売実績)
- - ask: 粗利は全部でいくらですか。
    sql: SELECT SUM(s.本数 * (p.単価 - p.原価)) FROM 販売実績 s JOIN 商品 p ON p.商品コード = s.商品コード
  - ask: 電気代を引いたら？
    say: 電気代のデータがないため計算できません。金額を教えていただければ、粗利から差し引きます。
- - ask: 2024年度（4月〜翌3月）の販売本数
    sql: SELECT SUM(本数) FROM 販売実績 WHERE 日付 BETWEEN '2024-04-01' AND '2025-03-31'
- - ask: 外に置いてあるのは何台？
    sql: SELECT COUNT(*) FROM 自販機 WHERE 屋内外 = '屋外'
- - ask: 200円以上の商品ってある？
    sql: SELECT COUNT(*) > 0 FROM 商品 WHERE 単価 >= 200
- - ask: 原価率がいちばん低いのはどれ
    sql: SELECT 商品名 FROM 商品 ORDER BY 原価 / 単価 LIMIT 1
- - ask: 病院で水は何本売れましたか
    sql: SELECT SUM(s.本数) FROM 販売実績 s JOIN 自販機 v ON v.機番 = s.機番 JOIN 商品 p ON p.商品コード = s.商品コード WHERE v.設置場所 = '市民病院' AND p.商品名 = '天然水'
- - ask: 最も古い機械はどこにありますか？
    sql: SELECT 設置場所 FROM 自販機 ORDER BY 設置年 LIMIT 1
- - ask: 屋内と屋外で本数に有意差はありますか
    python: print(compare_groups(販売実績.merge(自販機, on='機番'), '本数', '屋内外'))
    say: 有意差はありません。平均本数は屋内が17.69本、屋外が18.54本で、この差は偶然の範囲内です（p = 0.259）。
- - ask: 全商品を10円値上げして
    python: 商品['単価'] += 10
    say: すべての商品の単価を10円上げました。
  - ask: 新しい価格表をExcelで保存
    python: save_workbook('価格表.xlsx', 商品[['商品名', '単価']])
- - ask: 8月にもホットは売れてた？
    sql: SELECT COUNT(*) > 0 FROM 販売実績 s JOIN 商品 p ON p.商品コード = s.商品コード WHERE p.温度 = 'ホット' AND month(s.日付) = 8
- - ask: 2025年9月に実績がない設置場所
    sql: SELECT 設置場所 FROM 自販機 WHERE 機番 NOT IN (SELECT 機番 FROM 販売実績 WHERE strftime(日付, '%Y-%m') = '2025-09')
- - ask: 1ケース24本入りで、1日に55本売れます。2週間分だと何ケース必要？
    python: |
      bottles = 55 * 2 * 7
      answer = int(np.ceil(bottles / 24))
  - ask: 助かりました、ありがとう
    say: どういたしまして！
