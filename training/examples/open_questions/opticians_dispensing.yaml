files:
  practice.xlsx/Branches:
    columns:
      BranchID: serial()
      Town: [Ludlow, Ross, Ledbury, Brecon]
      AnnualRent: [18000, 21000, 34000, 15000]
  practice.xlsx/Dispensing:
    rows: 2400
    columns:
      SaleDate: dates('2024-01-01', '2025-12-31')
      BranchID: pick(1, 2, 3, 4, weights=[5, 4, 2, 4])
      PatientNo: ints(10000, 13000)
      Lens: pick('Single vision', 'Varifocal', 'Sun', weights=[5, 4, 1])
      Gross: normal(df.Lens.map({'Single vision':150, 'Varifocal':340, 'Sun':190}) + 22 * (df.SaleDate.dt.year - 2024), 25, 0)
      Voucher: pick(0, 40, weights=[4, 1])
    then: df = df[~((df.BranchID == 2) & df.SaleDate.between('2025-02-03', '2025-02-28'))]
conversations:
- - ask: Which branch is letting the side down?
    python: print(sql("""SELECT b.Town, SUM(d.Gross) AS sales FROM dispensing d JOIN branches b ON b.BranchID = d.BranchID GROUP BY b.Town ORDER BY sales"""))
    say: Ledbury, with sales of 74,959. The next lowest, Ross, sold 151,132, and Ludlow leads with 185,515.
- - ask: Kindly account for the drop in sales, net of vouchers, in February 2025.
    python: |
      data = sql("""SELECT d.SaleDate, b.Town, d.Lens, d.Gross - d.Voucher AS net_sales FROM dispensing d JOIN branches b ON b.BranchID = d.BranchID""")
      print(explain_change(data, 'net_sales', 'SaleDate', '2025-02'))
    say: Net sales fell 46.1% from January, by 10,898. The largest part was at Ross, which dropped from 6,335 to 483, and Ludlow lost a further 3,359.
- - ask: Was 2025 a good year for us?
    python: print(sql("""SELECT year(SaleDate) AS year, SUM(Gross) AS sales, ROUND(AVG(Gross)) AS avg_sale FROM dispensing GROUP BY year ORDER BY year"""))
    say: It was slightly weaker than 2024. Sales slipped from 290,172 to 282,318, although the average sale rose from 233 to 249.
  - ask: What will January bring?
    python: print(forecast(dispensing, 'SaleDate', 'Gross', 1, every='month'))
    say: About 24,400 in gross sales, with a likely range of 16,800 to 32,100.
- - ask: Repeat patients as a percentage of all patients
    sql: SELECT 100.0 * COUNT(*) FILTER (WHERE sales > 1) / COUNT(*) FROM (SELECT PatientNo, COUNT(*) AS sales FROM dispensing GROUP BY PatientNo)
  - ask: Quanto spende in media ogni paziente, al lordo?
    sql: SELECT SUM(Gross) / COUNT(DISTINCT PatientNo) FROM dispensing
- - ask: What am I looking at in the Dispensing sheet?
    python: print(profile(dispensing))
    say: It lists 2,381 sales of lenses to 1,645 patients at 4 branches, from January 2024 to December 2025. Single vision is the commonest lens (1,203), and a typical sale is 197.
