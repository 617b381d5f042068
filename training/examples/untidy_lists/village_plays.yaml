files:
  past productions.tsv: |
    Season	Play	Producer	Leads	Nights	Staged at	Festival result
    Spring 2014	A Fox in the Vestry	Jean Arkle	Tom Reddy, Sue Platt	3	Ashby Hall	–
    Autumn 2014	The Borrowed Aunt	Jean Arkle	Sue Platt, Mina Shah, Rob Gale	4	Ashby Hall	5th
    Spring 2015	Murder at Low Tide	Colin Webb	Rob Gale	3	The Tithe Barn	2nd
    Winter 2015	Jack and the Turnip	Pat Okoro	Ellie Frost, Tom Reddy	6	Ashby Hall	–
    Summer 2016	The Beekeeper's Will	Colin Webb	Mina Shah, Hugh Lacey	2	Rectory garden	11th
    Autumn 2016	Two for the Night Train	Sue Platt	Tom Reddy, Mina Shah	4	The Tithe Barn	1st
    Spring 2017	Lodgers	Jean Arkle	Hugh Lacey, Ellie Frost, Rob Gale, Sue Platt	3	Corn Exchange	3rd
    Winter 2017	The Snow Miller	Pat Okoro	Ellie Frost	7	Ashby Hall	–
    Summer 2018	All at Sixes	Colin Webb	Tom Reddy, Dev Nair	2	Rectory garden	12th
    Spring 2019	Mrs Pym Regrets	Jean Arkle	Sue Platt, Dev Nair	5	Corn Exchange	1st
    Winter 2019	Puss in Waders	Pat Okoro	Tom Reddy, Ellie Frost	6	Ashby Hall	–
    Autumn 2021	The Long Interval	Dev Nair	Mina Shah	3	The Tithe Barn	4th
conversations:
- - ask: How many shows have the Ashby Players put on?
    sql: SELECT COUNT(*) FROM df
  - ask: and how many performances is that
    sql: SELECT SUM(Nights) FROM df
- - ask: how many were in ashby hall
    sql: SELECT COUNT(*) FROM df WHERE "Staged at" = 'Ashby Hall'
- - ask: Who has starred most often for the Ashby Players?
    sql: SELECT name FROM df, unnest(items(Leads)) t(name) GROUP BY name ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Which play had both Mina Shah and Tom Reddy in it?
    sql: SELECT Play FROM df WHERE Leads LIKE '%Mina Shah%' AND Leads LIKE '%Tom Reddy%'
- - ask: who has acted opposite dev nair
    sql: SELECT DISTINCT name FROM df, unnest(items(Leads)) t(name) WHERE Leads LIKE '%Dev Nair%' AND name <> 'Dev Nair'
- - ask: How many main parts were there in Lodgers?
    sql: SELECT len(items(Leads)) FROM df WHERE Play = 'Lodgers'
- - ask: What did Sue Platt produce?
    sql: SELECT Play FROM df WHERE Producer = 'Sue Platt'
- - ask: what did the ashby players do in 2016
    sql: SELECT Play FROM df WHERE Season LIKE '%2016'
- - ask: How many times did Ashby make the festival's top three?
    sql: SELECT COUNT(*) FROM df WHERE TRY_CAST(regexp_extract("Festival result", '\d+') AS INT) <= 3
- - ask: Ellie Frost's latest show
    sql: SELECT last(Play) FROM df WHERE Leads LIKE '%Ellie Frost%'
- - ask: How many plays came before The Beekeeper's Will?
    sql: SELECT row_number() OVER () - 1 FROM df QUALIFY Play = 'The Beekeeper''s Will'
- - ask: how many different people have had a lead
    sql: SELECT COUNT(DISTINCT name) FROM df, unnest(items(Leads)) t(name)
