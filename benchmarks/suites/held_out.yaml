# Plain questions, for measuring only: do not read them or tune to them.
# Model-labelled. Each table is PACKAGE/NAME in the Rdatasets collection.
openintro/oscars:
- ask: Has anyone won the award before turning 20?
  code: (df.age < 20).any()
- ask: Are the winning actresses younger on average than the winning actors?
  code: df[df.award == 'Best actress'].age.mean() < df[df.award == 'Best actor'].age.mean()
- ask: Did Tom Hanks win more than once?
  code: (df.name == 'Tom Hanks').sum() > 1
- ask: How many ceremonies does the dataset cover?
  code: df.oscar_no.nunique()
- ask: How old was the winner for Roman Holiday when she got the prize?
  code: df[df.movie == 'Roman Holiday'].age.item()
- ask: How many awards went to someone born before 1900?
  code: (df.birth_y < 1900).sum()
- ask: Who has collected the most Oscars?
  code: df.name.value_counts().idxmax()
- ask: For which film did the oldest male winner get his award?
  code: df.loc[df[df.award == 'Best actor'].age.idxmax(), 'movie']
- ask: What is the name of the winner with the most recent date of birth?
  code: df.loc[pd.to_datetime(df.birth_date).idxmax(), 'name']
- ask: Which 3 birthplaces account for the most wins?
  code: df.birth_pl.value_counts().nlargest(3).index.tolist()
- ask: List the films that earned Daniel Day-Lewis an award.
  code: df[df.name == 'Daniel Day-Lewis'].movie.tolist()
- ask: Give me the names of the best actress winners of the last 4 ceremonies in the data.
  code: df[df.award == 'Best actress'].nlargest(4, 'oscar_yr').name.tolist()
- ask: In which years did Katharine Hepburn win?
  code: df[df.name == 'Katharine Hepburn'].oscar_yr.tolist()
- ask: List the 4 lowest ages at which the best actor award was won (repeats allowed).
  code: df[df.award == 'Best actor'].age.sort_values().head(4).tolist()
- ask: What are the birth years of the winners of the very first ceremony?
  code: df[df.oscar_no == 1].birth_y.tolist()
openintro/fastfood:
- ask: Is there anything on these menus with over 2000 calories?
  code: (df.calories > 2000).any()
- ask: Does Subway offer more items than any other chain?
  code: df.restaurant.value_counts().idxmax() == 'Subway'
- ask: Is the fiber content known for every item?
  code: df.fiber.notna().all()
- ask: How many items are completely free of trans fats?
  code: (df.trans_fat == 0).sum()
- ask: If I pick something at Taco Bell, how many calories should I expect on average?
  code: df[df.restaurant == 'Taco Bell'].calories.mean()
- ask: How many item names mention bacon?
  code: df['item'].str.contains('bacon', case=False).sum()
- ask: What is the name of the saltiest item?
  code: df.loc[df.sodium.idxmax(), 'item']
- ask: Which chain has the lightest food in terms of mean calories?
  code: df.groupby('restaurant').calories.mean().idxmin()
- ask: I'm at Burger King and want as much protein as possible from a single item. What should I order?
  code: df.loc[df[df.restaurant == 'Burger King'].protein.idxmax(), 'item']
- ask: Name the 3 items with the most cholesterol.
  code: df.nlargest(3, 'cholesterol')['item'].tolist()
- ask: Which restaurants have fewer than 50 items listed?
  code: 'df.restaurant.value_counts().loc[lambda s: s < 50].index.tolist()'
- ask: List the restaurants (can be repeated) that serve the 4 most caloric items.
  code: df.nlargest(4, 'calories').restaurant.tolist()
- ask: What are the 5 largest amounts of sugar found in an item?
  code: df.sugar.nlargest(5).tolist()
- ask: List the calories of the 3 items richest in protein.
  code: df.nlargest(3, 'protein').calories.tolist()
- ask: What different trans fat values appear at Arbys?
  code: df[df.restaurant == 'Arbys'].trans_fat.unique().tolist()
openintro/cia_factbook:
- ask: Do people in Japan live longer than people in Spain?
  code: df[df.country == 'Japan'].life_exp_at_birth.item() > df[df.country == 'Spain'].life_exp_at_birth.item()
- ask: Is the largest country also the most populated one?
  code: df.area.idxmax() == df.population.idxmax()
- ask: Is it true that no country has a birth rate above 50?
  code: not (df.birth_rate > 50).any()
- ask: In how many countries is the population shrinking?
  code: (df.population_growth_rate < 0).sum()
- ask: What percentage of Brazil's population uses the internet?
  code: (df.internet_users / df.population * 100)[df.country == 'Brazil'].item()
- ask: For how many countries are we missing the maternal mortality figure?
  code: df.maternal_mortality_rate.isna().sum()
- ask: Where is a newborn expected to live the longest?
  code: df.loc[df.life_exp_at_birth.idxmax(), 'country']
- ask: Among countries with over 100 million inhabitants, which one is growing the fastest?
  code: df.loc[df[df.population > 1e8].population_growth_rate.idxmax(), 'country']
- ask: Which country comes second in number of people online?
  code: df.loc[df.internet_users.nlargest(2).index[1], 'country']
- ask: List the 4 countries with the worst infant mortality.
  code: df.nlargest(4, 'infant_mortality_rate').country.tolist()
- ask: Which countries have a life expectancy under 50 years? If there are none answer with an empty list.
  code: df[df.life_exp_at_birth < 50].country.tolist()
- ask: What are the 3 countries with the most negative net migration rate?
  code: df.nsmallest(3, 'net_migration_rate').country.tolist()
- ask: Provide the populations of the 3 biggest countries by surface.
  code: df.nlargest(3, 'area').population.tolist()
- ask: What are the bottom 4 death rates?
  code: df.death_rate.nsmallest(4).tolist()
- ask: List the birth rates of France, Germany and Italy, in that order.
  code: df.set_index('country').loc[['France', 'Germany', 'Italy'], 'birth_rate'].tolist()
Stat2Data/Hawks:
- ask: Were any hawks captured in December?
  code: (df.Month == 12).any()
- ask: Is the sex missing for more than half of the birds?
  code: df.Sex.isna().mean() > 0.5
- ask: Do all of the SS hawks with a recorded weight come in under 500 grams?
  code: (df[df.Species == 'SS'].Weight.dropna() < 500).all()
- ask: What's the median tail length of the CH species?
  code: df[df.Species == 'CH'].Tail.median()
- ask: In what year did we catch the most birds?
  code: df.Year.value_counts().idxmax()
- ask: How many adult females are there in the records?
  code: ((df.Age == 'A') & (df.Sex == 'F')).sum()
- ask: What is the band number of the heaviest bird?
  code: df.loc[df.Weight.idxmax(), 'BandNumber']
- ask: Which species is the rarest in our captures? Answer with its code.
  code: df.Species.value_counts().idxmin()
- ask: To what species does the hawk with the shortest tail belong?
  code: df.loc[df.Tail.idxmin(), 'Species']
- ask: List the band numbers of the 3 hawks with the longest wings.
  code: df.nlargest(3, 'Wing').BandNumber.tolist()
- ask: Order the species codes from heaviest to lightest average weight.
  code: df.groupby('Species').Weight.mean().nlargest(3).index.tolist()
- ask: What are the capture times of the last 3 rows of the table?
  code: df.CaptureTime.tail(3).tolist()
- ask: List the distinct months (as numbers) in which captures took place.
  code: sorted(df.Month.unique().tolist())
- ask: What are the top 3 culmen measurements among immature hawks?
  code: df[df.Age == 'I'].Culmen.sort_values(ascending=False).head(3).tolist()
- ask: How many birds of each species were caught? List just the counts, from largest to smallest.
  code: df.Species.value_counts().tolist()
openintro/mn_police_use_of_force:
- ask: Did most of the records originate from a 911 call?
  code: (df.is_911_call == 'Yes').mean() > 0.5
- ask: Are there more records of tasers than of chemical irritants?
  code: (df.force_type == 'Taser').sum() > (df.force_type == 'Chemical Irritant').sum()
- ask: Does the data go back as far as 2015?
  code: pd.to_datetime(df.response_datetime).min().year <= 2015
- ask: How many records are dated in 2019?
  code: (pd.to_datetime(df.response_datetime).dt.year == 2019).sum()
- ask: What is the mean age of the women in the dataset?
  code: df[df.sex == 'Female'].age.mean()
- ask: How many rows involve a bite from a police dog?
  code: (df.force_type == 'Police K9 Bite').sum()
- ask: Which kind of force do officers resort to most often?
  code: df.force_type.value_counts().idxmax()
- ask: On which day of the week are the most records logged? Give the full name of the day.
  code: pd.to_datetime(df.response_datetime).dt.day_name().value_counts().idxmax()
- ask: In what neighborhood did the earliest response take place?
  code: df.loc[pd.to_datetime(df.response_datetime).idxmin(), 'neighborhood']
- ask: List the 4 neighborhoods that show up the most.
  code: df.neighborhood.value_counts().nlargest(4).index.tolist()
- ask: Which types of force were recorded fewer than 10 times?
  code: 'df.force_type.value_counts().loc[lambda s: s < 10].index.tolist()'
- ask: What are the 2 least frequent races, ignoring blanks?
  code: df.race.value_counts().nsmallest(2).index.tolist()
- ask: Which 3 precincts have the most records? Answer with their numbers.
  code: df.precinct.value_counts().nlargest(3).index.tolist()
- ask: List all the years covered by the dataset.
  code: sorted(pd.to_datetime(df.response_datetime).dt.year.unique().tolist())
- ask: What are the 3 highest different ages among the subjects?
  code: df.age.drop_duplicates().nlargest(3).tolist()
vcd/Baseball:
- ask: Did anybody hit more than 40 home runs in the 1986 season?
  code: (df.homer86 > 40).any()
- ask: Is there a player with a career longer than two decades?
  code: (df.years > 20).any()
- ask: Does the best paid player also have the most career hits?
  code: df.sal87.idxmax() == df.hits.idxmax()
- ask: How many players were in a different league in 1987 than in 1986?
  code: (df.league86 != df.league87).sum()
- ask: What is the average 1987 salary of those whose position is C?
  code: df[df.posit86 == 'C'].sal87.mean()
- ask: How many errors did all the players commit altogether in 86?
  code: df.error86.sum()
- ask: What is the surname of the player with the most career home runs?
  code: df.loc[df.homeruns.idxmax(), 'name2']
- ask: What's the most popular first name among the players?
  code: df.name1.value_counts().idxmax()
- ask: Which team did the player with the most hits in 1986 play for that season? Answer as it appears in the data.
  code: df.loc[df.hits86.idxmax(), 'team86']
- ask: List the last names of the 3 top earners.
  code: df.nlargest(3, 'sal87').name2.tolist()
- ask: What are the 2 most common fielding positions? Use the codes in the table.
  code: df.posit86.value_counts().nlargest(2).index.tolist()
- ask: Which 3 teams of 1987 pay the highest average salary?
  code: df.groupby('team87').sal87.mean().nlargest(3).index.tolist()
- ask: What are the five best RBI totals of the 1986 season?
  code: df.rbi86.nlargest(5).tolist()
- ask: For the 4 players with the most career at-bats, list how many years they have played.
  code: df.nlargest(4, 'atbat').years.tolist()
- ask: List the 1986 home run counts of all the players whose last name is Davis.
  code: df[df.name2 == 'Davis'].homer86.tolist()
openintro/smoking:
- ask: Do smokers make up more than a third of the respondents?
  code: (df.smoke == 'Yes').mean() > 1 / 3
- ask: On average, do smokers light up more on weekends than on weekdays?
  code: df.amt_weekends.mean() > df.amt_weekdays.mean()
- ask: Was anyone under 18 surveyed?
  code: (df.age < 18).any()
- ask: How many of the people we surveyed have lost their spouse?
  code: (df.marital_status == 'Widowed').sum()
- ask: How many years separate the oldest and the youngest smoker?
  code: df[df.smoke == 'Yes'].age.max() - df[df.smoke == 'Yes'].age.min()
- ask: How many respondents from London hold a degree as their highest qualification?
  code: ((df.region == 'London') & (df.highest_qualification == 'Degree')).sum()
- ask: Which region has the highest proportion of smokers?
  code: (df.smoke == 'Yes').groupby(df.region).mean().idxmax()
- ask: What income bracket do men most commonly fall into?
  code: df[df.gender == 'Male'].gross_income.value_counts().idxmax()
- ask: What is the marital status of our oldest respondent?
  code: df.loc[df.age.idxmax(), 'marital_status']
- ask: List the different types of cigarettes people smoke, leaving out empty values.
  code: df['type'].dropna().unique().tolist()
- ask: What are the top 3 nationalities by number of respondents?
  code: df.nationality.value_counts().nlargest(3).index.tolist()
- ask: Which two marital statuses have the youngest people on average?
  code: df.groupby('marital_status').age.mean().nsmallest(2).index.tolist()
- ask: List the 5 largest amounts smoked on weekdays, including duplicates.
  code: df.amt_weekdays.sort_values(ascending=False).head(5).tolist()
- ask: What are the ages of the 3 oldest people living in Wales?
  code: df[df.region == 'Wales'].age.sort_values(ascending=False).head(3).tolist()
- ask: Give the number of female smokers and the number of male smokers, in that order.
  code: df[df.smoke == 'Yes'].gender.value_counts().loc[['Female', 'Male']].tolist()
