files:
  spielplan.csv: |
    Spieltag;Gegner;Ort;Ergebnis;Tabellenplatz;Ungeschlagen
    1;SV Lindach;Heim;9–4;3. Platz;Krüger, Aydin
    2;TSV Oberried;Auswärts;5–9;6. Platz;Aydin
    3;Post SV Erlbach;Heim;9–1;4. Platz;Krüger, Aydin, Seidl, Novak
    4;DJK Rotheim;Auswärts;8–8;4. Platz;Seidl
    5;TTF Mühlau;Auswärts;2–9;7. Platz;–
    6;SG Weidenfeld;Heim;7–9;10. Platz;Novak
    7;FC Sankt Veit;Heim;9–6;8. Platz;Aydin, Brandl
    8;TV Hasloch;Auswärts;9–7;5. Platz;Krüger
    9;ESV Talkirchen;Heim;8–8;5. Platz;Brandl, Seidl
    10;SC Auental;Auswärts;9–0;3. Platz;Krüger, Aydin, Seidl, Novak, Brandl, Roth
    11;VfL Grünberg;Heim;9–5;2. Platz;Aydin, Roth
conversations:
- - ask: Wie oft hat der TTC Erlbach in der Hinrunde gewonnen?
    sql: SELECT COUNT(*) FROM df WHERE split_part(Ergebnis, '–', 1)::INT > split_part(Ergebnis, '–', 2)::INT
  - ask: und davon zu Hause?
    sql: SELECT COUNT(*) FROM df WHERE split_part(Ergebnis, '–', 1)::INT > split_part(Ergebnis, '–', 2)::INT AND Ort = 'Heim'
- - ask: wie ging das spiel gegen post erlbach aus
    sql: SELECT Ergebnis FROM df WHERE Gegner = 'Post SV Erlbach'
- - ask: Gegen wen spielte Erlbach direkt nach Mühlau?
    sql: SELECT Gegner FROM df QUALIFY LAG(Gegner) OVER () = 'TTF Mühlau'
- - ask: Was war die schlechteste Platzierung des TTC 2023?
    sql: SELECT Tabellenplatz FROM df ORDER BY regexp_extract(Tabellenplatz, '\d+')::INT DESC LIMIT 1
- - ask: gegen wen gab es die höchste niederlage
    sql: SELECT Gegner FROM df ORDER BY split_part(Ergebnis, '–', 1)::INT - split_part(Ergebnis, '–', 2)::INT LIMIT 1
- - ask: Gegen wen außer Rotheim gab es ein Unentschieden?
    sql: SELECT Gegner FROM df WHERE split_part(Ergebnis, '–', 1) = split_part(Ergebnis, '–', 2) AND Gegner <> 'DJK Rotheim'
- - ask: Wie oft blieb Seidl ohne Niederlage?
    sql: SELECT COUNT(*) FROM df WHERE Ungeschlagen LIKE '%Seidl%'
- - ask: Welcher Erlbacher blieb am häufigsten ungeschlagen?
    sql: SELECT name FROM df, unnest(items(Ungeschlagen)) t(name) GROUP BY name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: wo stand der ttc erlbach am ende
    sql: SELECT Tabellenplatz FROM df ORDER BY Spieltag DESC LIMIT 1
- - ask: Wie viele Punkte haben die Gegner zusammen geholt?
    sql: SELECT SUM(split_part(Ergebnis, '–', 2)::INT) FROM df
- - ask: Wer war früher dran, Hasloch oder Weidenfeld?
    sql: SELECT Gegner FROM df WHERE Gegner IN ('TV Hasloch', 'SG Weidenfeld') ORDER BY Spieltag LIMIT 1
- - ask: An wie vielen Spieltagen lag die Mannschaft unter den ersten vier?
    sql: SELECT COUNT(*) FROM df WHERE regexp_extract(Tabellenplatz, '\d+')::INT <= 4
