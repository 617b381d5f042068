files:
  세탁접수.xlsx:
    rows: 380
    columns:
      접수번호: serial(1001)
      접수일: dates('2025-03-03', '2025-08-30')
      고객명: pick(*fake('name', 'ko_KR').unique()[:60])
      품목: pick('와이셔츠', '정장', '코트', '패딩', '이불', '운동화', '한복', weights=[8, 5, 3, 3, 3, 2, 1])
      수량: ints(1, 5)
      요금(원): df['수량'] * df['품목'].map({'와이셔츠':2500, '정장':9000, '코트':13000, '패딩':18000, '이불':15000, '운동화':6000, '한복':25000})
      급행여부: chance(0.2, 'Y', 'N')
      결제수단: pick('카드', '현금', '계좌이체', weights=[7, 2, 1])
      찾아간날: (df['접수일'] + pd.to_timedelta(ints(3, 14) - 2 * (df['급행여부'] == 'Y'), 'D')).mask(chance(0.07))
  안내문.txt: |
    햇살세탁 이용 안내
    영업시간은 오전 8시부터 오후 9시까지이며 일요일은 쉽니다.
    세탁물은 접수일로부터 30일 동안 무료로 보관합니다.
    3만 원 이상 맡기시면 무료로 배달해 드립니다.
conversations:
- - ask: 아직 안 찾아간 거 몇 건이야?
    sql: SELECT COUNT(*) FROM df WHERE 찾아간날 IS NULL
  - ask: 그 손님들 이름 좀
    sql: SELECT DISTINCT 고객명 FROM df WHERE 찾아간날 IS NULL
  - ask: 엑셀로 저장해줘
    python: save_workbook('미수령_고객.xlsx', answer)
- - ask: 5월 매출이 얼마인가요?
    sql: SELECT SUM("요금(원)") FROM df WHERE month(접수일) = 5
  - ask: 만 원 단위로
    sql: SELECT SUM("요금(원)") / 10000 FROM df WHERE month(접수일) = 5
- - ask: 돈을 제일 많이 쓴 손님은 누구예요?
    sql: SELECT 고객명 FROM df GROUP BY 고객명 ORDER BY SUM("요금(원)") DESC LIMIT 1
- - ask: 일요일에도 문 열어요?
    say: 아니요, 일요일은 휴무입니다. 안내문에 "영업시간은 오전 8시부터 오후 9시까지이며 일요일은 쉽니다."라고 되어 있습니다.
- - ask: 안내문 기준으로 무료 배달이 되는 접수는 몇 건인가요
    sql: SELECT COUNT(*) FROM df WHERE "요금(원)" >= 30000
- - ask: 품목별 한 벌당 가격
    sql: SELECT 품목, SUM("요금(원)") / SUM(수량) AS 단가 FROM df GROUP BY 품목 ORDER BY 단가 DESC
- - ask: 맡기고 찾아가기까지 평균 며칠 걸려?
    sql: SELECT AVG(date_diff('day', 접수일, 찾아간날)) FROM df
- - ask: 한복을 급행으로 맡긴 적이 있나요?
    sql: SELECT COUNT(*) > 0 FROM df WHERE 품목 = '한복' AND 급행여부 = 'Y'
- - ask: 이불이랑 운동화 둘 다 맡겨 본 고객
    sql: SELECT 고객명 FROM df WHERE 품목 = '이불' INTERSECT SELECT 고객명 FROM df WHERE 품목 = '운동화'
- - ask: 카드 결제 건수가 몇 퍼센트야
    sql: SELECT 100 * AVG((결제수단 = '카드')::INT) FROM df
- - ask: 세제 값으로 얼마 나갔어?
    say: 이 파일에는 접수 내역과 요금만 있고 지출 내역이 없어서 세제 비용은 알 수 없습니다.
- - ask: 월별 접수 건수 그래프 그려줘
    python: df.groupby(df['접수일'].dt.to_period('M')).size().plot.bar(title='월별 접수 건수', xlabel='월', ylabel='건수')
- - ask: 셔츠는 총 몇 장 들어왔습니까?
    sql: SELECT SUM(수량) FROM df WHERE 품목 = '와이셔츠'
- - ask: 코트가 패딩보다 매출이 높아?
    sql: SELECT SUM("요금(원)") FILTER (품목 = '코트') > SUM("요금(원)") FILTER (품목 = '패딩') FROM df
- - ask: 1005번 접수는 잘못 입력한 거니까 지워 주세요
    python: df = df[df['접수번호'] != 1005]
    say: 1005번 접수를 삭제했습니다.
  - ask: 감사합니다~
    say: 도움이 되어 기쁩니다!
