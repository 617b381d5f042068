files:
  मंडी.csv:
    rows: 260
    columns:
      तारीख: dates('2025-01-06', '2025-06-28')
      किसान: pick('रामलाल', 'सुनीता देवी', 'हरपाल सिंह', 'मोहन यादव', 'कमला बाई', 'इरफान अली')
      फसल: pick('गेहूं', 'चना', 'सरसों', 'प्याज', 'मक्का')
      मंडी: pick('इंदौर', 'उज्जैन', 'देवास')
      मात्रा_क्विंटल: reals(2, 60, 1)
      भाव_प्रति_क्विंटल: normal(df['फसल'].map({'गेहूं':2500, 'चना':5600, 'सरसों':5900, 'प्याज':1500, 'मक्का':2100}), 180, 0)
      भुगतान: pick('नकद', 'बैंक', 'बकाया', weights=[4, 5, 1])
conversations:
- - ask: कुल कितना गेहूं बिका?
    sql: SELECT SUM(मात्रा_क्विंटल) FROM df WHERE फसल = 'गेहूं'
  - ask: और टन में?
    sql: SELECT SUM(मात्रा_क्विंटल) / 10 FROM df WHERE फसल = 'गेहूं'
- - ask: सबसे ज़्यादा कमाई किस किसान की हुई?
    sql: SELECT किसान FROM df GROUP BY किसान ORDER BY SUM(मात्रा_क्विंटल * भाव_प्रति_क्विंटल) DESC LIMIT 1
- - ask: chane ka average rate kis mandi me sabse zyada hai
    sql: SELECT मंडी FROM df WHERE फसल = 'चना' GROUP BY मंडी ORDER BY AVG(भाव_प्रति_क्विंटल) DESC LIMIT 1
- - ask: कितने रुपये अभी मिलने बाकी हैं?
    sql: SELECT SUM(मात्रा_क्विंटल * भाव_प्रति_क्विंटल) FROM df WHERE भुगतान = 'बकाया'
- - ask: क्या प्याज कभी 1000 रुपये क्विंटल से नीचे बिका?
    sql: SELECT COUNT(*) > 0 FROM df WHERE फसल = 'प्याज' AND भाव_प्रति_क्विंटल < 1000
- - ask: हर फसल का औसत दाम बताइए
    sql: SELECT फसल, AVG(भाव_प्रति_क्विंटल) AS औसत_भाव FROM df GROUP BY फसल ORDER BY औसत_भाव DESC
  - ask: इसे एक्सेल में सेव कर दो
    python: save_workbook('औसत_भाव.xlsx', answer)
- - ask: march me ujjain me kitne saude hue
    sql: SELECT COUNT(*) FROM df WHERE मंडी = 'उज्जैन' AND month(तारीख) = 3
- - ask: देवास में सरसों किन-किन लोगों ने बेची?
    sql: SELECT DISTINCT किसान FROM df WHERE मंडी = 'देवास' AND फसल = 'सरसों'
- - ask: रामलाल को कितना मुनाफ़ा हुआ?
    say: इस तालिका में खेती की लागत नहीं है, इसलिए मुनाफ़ा नहीं निकाला जा सकता। मैं उनकी कुल बिक्री बता सकता हूँ।
  - ask: ठीक है, वही बता दो
    sql: SELECT SUM(मात्रा_क्विंटल * भाव_प्रति_क्विंटल) FROM df WHERE किसान = 'रामलाल'
- - ask: कितने प्रतिशत सौदों में पैसा कैश मिला?
    sql: SELECT 100 * AVG((भुगतान = 'नकद')::INT) FROM df
- - ask: मक्के का सबसे ऊँचा भाव किस दिन रहा?
    sql: SELECT तारीख FROM df WHERE फसल = 'मक्का' ORDER BY भाव_प्रति_क्विंटल DESC LIMIT 1
- - ask: तीनों मंडियों की आवक का ग्राफ़ बनाओ
    python: df.groupby('मंडी')['मात्रा_क्विंटल'].sum().plot.bar(title='मंडी के अनुसार आवक', xlabel='मंडी', ylabel='क्विंटल')
- - ask: Sunita Devi ne kya Kamla Bai se zyada maal becha?
    sql: SELECT SUM(मात्रा_क्विंटल) FILTER (किसान = 'सुनीता देवी') > SUM(मात्रा_क्विंटल) FILTER (किसान = 'कमला बाई') FROM df
- - ask: सबसे कम मात्रा में बिकी दो फसलें कौन सी हैं?
    sql: SELECT फसल FROM df GROUP BY फसल ORDER BY SUM(मात्रा_क्विंटल) LIMIT 2
- - ask: 80,000 रुपये पर 7% सालाना की दर से 18 महीने का साधारण ब्याज कितना होगा?
    python: |
      years = 18 / 12
      answer = 80000 * 7 / 100 * years
- - ask: नमस्ते, आप क्या-क्या कर सकते हैं?
    say: नमस्ते! मैं आपकी मंडी की तालिका से सवालों के जवाब दे सकता हूँ, ग्राफ़ बना सकता हूँ और नतीजे फ़ाइल में सेव कर सकता हूँ।
- - ask: 50 क्विंटल से बड़े सौदे कितने हैं
    sql: SELECT COUNT(*) FROM df WHERE मात्रा_क्विंटल > 50
