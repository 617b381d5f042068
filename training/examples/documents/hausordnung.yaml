files:
  hausordnung.txt: |
    Hausordnung für das Haus Lindenweg 12

    Die Ruhezeit dauert von 22 bis 7 Uhr. An Sonntagen gilt sie den ganzen Tag.
    Fahrräder gehören in den Keller und dürfen nicht im Treppenhaus stehen.
    Grillen ist auf dem Balkon nur mit einem Elektrogrill erlaubt.
    Die Waschküche kann täglich bis 20 Uhr benutzt werden. Ein Waschgang kostet 1,80 Euro.
    Der Restmüll wird dienstags abgeholt.
    Für einen verlorenen Schlüssel berechnen wir 35 Euro.
    Schäden melden Sie bitte dem Hausmeister, Herrn Yilmaz.
conversations:
- - ask: Darf ich am Sonntag bohren?
    say: >-
      Nein, sonntags ist durchgehend Ruhezeit: "An Sonntagen gilt sie den ganzen Tag."
- - ask: wo soll ich mein rad abstellen
    say: >-
      Im Keller. Dort steht: "Fahrräder gehören in den Keller und dürfen nicht im Treppenhaus stehen."
- - ask: Was kosten mich 3 Wäschen pro Woche im Jahr?
    python: |
      import re
      preis = float(re.search(r'kostet ([\d,]+) Euro', hausordnung)[1].replace(',', '.'))
      answer = preis * 3 * 52
- - ask: Sind Hunde erlaubt?
    say: Zu Hunden oder anderen Haustieren steht nichts in der Hausordnung.
- - ask: I don't read German. What is this?
    say: These are the house rules for Lindenweg 12. They cover quiet hours, bicycles, barbecues, the laundry room, rubbish collection, lost keys and reporting damage.
  - ask: can I use a charcoal bbq on the balcony?
    say: >-
      No, only an electric one. It says: "Grillen ist auf dem Balkon nur mit einem Elektrogrill erlaubt."
- - ask: Die Heizung tropft, an wen wende ich mich?
    say: >-
      An den Hausmeister. Dort steht: "Schäden melden Sie bitte dem Hausmeister, Herrn Yilmaz."
- - ask: Wie viele Wörter hat der Text?
    python: answer = len(hausordnung.split())
- - ask: which day is bin day
    say: >-
      Tuesday, for general waste. It says: "Der Restmüll wird dienstags abgeholt."
- - ask: Wie ist die Telefonnummer vom Hausmeister?
    say: >-
      Eine Telefonnummer steht nicht in der Hausordnung, nur sein Name: Herr Yilmaz.
