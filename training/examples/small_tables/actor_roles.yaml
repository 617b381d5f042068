files:
  filmography.csv: |
    Year,Title,Role,Director,Notes
    1996,Paper Streets,Girl on bus,Alan Voss,Uncredited
    1998,The Glass Orchard,Nina,Rita Calloway,
    2001,Winter Post,Clara Bell,Alan Voss,TV film
    2001,Small Mercies,Joan,Femi Ade,Short film
    2004,Harbour Lights,Dr. Ames,Rita Calloway,Nominated – Golden Reed Award
    2007,Fox & Thimble,Thimble,Sun-ho Baek,Voice
    2010,The Long Acre,Martha Gale,Rita Calloway,Won – Golden Reed Award
    2012,Fox & Thimble 2,Thimble,Sun-ho Baek,Voice; also producer
    2015,Nobody's Aunt,Herself,Greta Lund,Documentary
    2019,Cold Kitchen,Vera,Femi Ade,TV film
    2022,Last Orders at Eight,Mrs. Penn,Greta Lund,Also producer
conversations:
- - ask: What was her screen debut?
    sql: SELECT Title FROM df ORDER BY Year LIMIT 1
- - ask: which film is listed after Harbour Lights
    sql: SELECT Title FROM df QUALIFY LAG(Title) OVER () = 'Harbour Lights'
- - ask: How many of these were made for television?
    sql: SELECT COUNT(*) FROM df WHERE Notes LIKE '%TV film%'
  - ask: and how many weren't?
    sql: SELECT COUNT(*) FROM df WHERE Notes IS NULL OR Notes NOT LIKE '%TV film%'
- - ask: Which part did she play more than once?
    sql: SELECT Role FROM df GROUP BY Role HAVING COUNT(*) > 1
- - ask: who has she worked with most
    sql: SELECT Director FROM df GROUP BY Director ORDER BY COUNT(*) DESC LIMIT 1
- - ask: For which film has she won the Golden Reed Award?
    sql: SELECT Title FROM df WHERE Notes LIKE 'Won%Golden Reed%'
- - ask: What else did the director of Cold Kitchen cast her in?
    sql: SELECT Title FROM df WHERE Director = (SELECT Director FROM df WHERE Title = 'Cold Kitchen') AND Title <> 'Cold Kitchen'
- - ask: which came first, The Long Acre or Winter Post
    sql: SELECT Title FROM df WHERE Title IN ('The Long Acre', 'Winter Post') ORDER BY Year LIMIT 1
- - ask: films where she was also producer
    sql: SELECT Title FROM df WHERE Notes ILIKE '%producer%'
- - ask: What's the longest she went between films, in years?
    sql: SELECT Year - LAG(Year) OVER (ORDER BY Year) AS gap FROM df ORDER BY gap DESC LIMIT 1
- - ask: how many credits after Harbour Lights
    sql: SELECT COUNT(*) FROM df WHERE Year > (SELECT Year FROM df WHERE Title = 'Harbour Lights')
- - ask: What was she in during 2005?
    sql: SELECT Title FROM df WHERE Year = 2005
    say: No film is listed for 2005.
