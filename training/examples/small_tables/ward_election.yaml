files:
  election.csv: |
    Party,Candidate,Votes,%,±
    Civic Alliance,Helen Marsh (incumbent),"8,412",36.4%,−4.2
    Farmers' Union,Rob Tennant,"7,198",31.1%,+6.8
    Green List,Asha Verma,"3,305",14.3%,+2.1
    Workers' Party,Denis Kolb,"2,140",9.3%,−5.5
    Independent,Molly Finch,"1,066",4.6%,+0.9
    Coast First,Ian Sayle,612,2.6%,−0.4
    Independent,Gus Arkwright,251,1.1%,+0.2
    Pensioners' Voice,Edna Boyle,143,0.6%,+0.1
conversations:
- - ask: who came second
    sql: SELECT Candidate FROM df ORDER BY Votes DESC LIMIT 1 OFFSET 1
- - ask: What was the winner's lead over the runner-up, in votes?
    sql: SELECT Votes - LEAD(Votes) OVER (ORDER BY Votes DESC) FROM df ORDER BY Votes DESC LIMIT 1
- - ask: How many candidates got under 5 percent?
    sql: SELECT COUNT(*) FROM df WHERE "%" < 5
- - ask: combined vote of the independents
    sql: SELECT SUM(Votes) FROM df WHERE Party = 'Independent'
- - ask: Which party's share fell the most?
    sql: SELECT Party FROM df ORDER BY "±" LIMIT 1
  - ask: and the biggest gain
    sql: SELECT Party FROM df ORDER BY "±" DESC LIMIT 1
- - ask: Did the incumbent hold the seat?
    sql: SELECT Candidate LIKE '%(incumbent)%' FROM df ORDER BY Votes DESC LIMIT 1
- - ask: Who is listed directly under Denis Kolb?
    sql: SELECT Candidate FROM df QUALIFY LAG(Candidate) OVER () = 'Denis Kolb'
- - ask: how many more votes did Asha Verma get than Ian Sayle
    sql: SELECT (SELECT Votes FROM df WHERE Candidate = 'Asha Verma') - (SELECT Votes FROM df WHERE Candidate = 'Ian Sayle')
- - ask: Who stood for the farmers?
    sql: SELECT Candidate FROM df WHERE Party = 'Farmers'' Union'
- - ask: did anyone win more than half the vote
    sql: SELECT MAX("%") > 50 FROM df
- - ask: What percentage of registered voters turned out?
    say: The table has the votes cast but not the number of registered voters, so I can't work out the turnout.
- - ask: Which candidates polled between 1,000 and 3,000?
    sql: SELECT Candidate FROM df WHERE Votes BETWEEN 1000 AND 3000
