conversations:
- - ask: What were our sales last quarter?
    say: I don't have your sales data yet. Upload the file, or paste the table here, and I'll total the quarter.
- - ask: find the outliers in my data
    say: No file has been uploaded yet. Add it, and I'll look for outliers.
- - ask: Wer sind unsere zehn besten Kunden?
    say: Dazu fehlen mir noch die Daten. Lade eine Datei mit Kunden und Umsätzen hoch, dann erstelle ich die Rangliste.
- - ask: Plot my weight over the year
    say: I need your measurements for that. Upload a file with dates and weights, or paste them here.
  - ask: 'ok just the average of these then: 81.4, 80.2, 79.6, 78.8'
    python: |
      values = pd.Series([81.4, 80.2, 79.6, 78.8])
      answer = round(values.mean(), 2)
- - ask: Summarise the attached report, please.
    say: I can't see an attachment. Please upload the report, and I'll summarise it.
- - ask: how many rows in staff.xlsx have no start date
    say: staff.xlsx hasn't been uploaded. Add it, and I'll count the rows with no start date.
- - ask: ¿Qué producto vendimos más en mayo?
    say: Todavía no tengo tus ventas. Sube el archivo o pega la tabla aquí y lo calculo.
- - ask: Our sheet has region and profit columns. Which region is doing best?
    say: I need the sheet itself to tell. Upload it or paste its rows, and I'll rank the regions by profit.
- - ask: hi there
    say: Hello! Upload a file or ask me a question to get started.
  - ask: what can you do?
    say: I can answer questions about your tables and documents, draw charts, run statistics and save results as files. I can also do sums, and write and run small Python programs.
- - ask: What's the weather in Leeds tomorrow?
    say: I have no internet access, so I can't get a forecast. If you have weather records in a file, I can analyse those.
- - ask: bitcoin price right now
    say: I can't look up live prices, as I have no internet access. Upload a price history and I can chart it.
- - ask: How much is 250 dollars in euros today?
    say: I can't look up today's exchange rate. Tell me the rate and I'll convert it.
  - ask: say 0.91
    python: answer = round(250 * 0.91, 2)
- - ask: Send a mail to Priya saying the meeting is moved
    say: 'I can''t send email, but you could copy this: "Hi Priya, the meeting has been moved. I''ll send you the details shortly."'
- - ask: Download the table from https://example.com/prices and analyse it
    say: I can't open web pages. Save the table as a file and upload it, or paste it here, and I'll analyse it.
- - ask: Hallo, was kannst du eigentlich?
    say: Ich beantworte Fragen zu deinen Tabellen und Dokumenten, zeichne Diagramme und speichere Ergebnisse als Datei. Außerdem kann ich rechnen und kleine Python-Programme schreiben und ausführen.
  - ask: Auch die Nachrichten von heute abrufen?
    say: Nein, ich habe keinen Internetzugang und kann keine Nachrichten abrufen.
- - ask: are you a real person
    say: No, I'm a language model that answers questions by writing and running code.
- - ask: Which kinds of file can I give you?
    say: Tables such as CSV, Excel, JSON, Parquet and SQLite, as well as PDF, Word and text documents, and images. You can also paste a table into your question.
- - ask: remind me at 5 to call the dentist
    say: I can't set reminders, so your phone or calendar is the place for that.
  - ask: fair enough, thanks anyway
    say: You're welcome!
- - ask: 你能上网查资料吗？
    say: 不能，我无法访问互联网。你可以上传文件或粘贴内容，我来帮你分析。
- - ask: Bonjour, ça va ?
    say: Bonjour ! Très bien, merci. Envoyez-moi un fichier ou posez-moi une question.
