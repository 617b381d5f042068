files:
  leads.json:
    rows: 120
    columns:
      contactEmail: untidy(fake('user_name') + '@post.example', 0.25)
      city: untidy(pick('Bristol', 'Glasgow', 'Cardiff', 'Norwich'))
      budget: pick('5k', '10k', '25k', '40k', 'not sure')
      callBack: pick('Y', 'yes', 'N', 'no')
    then: df = pd.concat([df, df.iloc[3:100:12].assign(contactEmail=df.contactEmail.str.title())])
conversations:
- - ask: emails to lower case, no stray spaces
    python: df['contactEmail'] = df['contactEmail'].str.strip().str.lower()
    say: The email addresses are now trimmed and in lower case.
  - ask: how many rows repeat an email we already have?
    python: answer = df.duplicated('contactEmail').sum()
  - ask: ok keep the first of each
    python: df = df.drop_duplicates('contactEmail')
    say: Each address now appears once, which leaves 120 of 129 rows.
  - ask: standardise the citys
    python: df['city'] = unify_spellings(df['city'])
    say: I corrected 15 values, so each city now has one spelling.
  - ask: where did most leads come from
    sql: SELECT city FROM df GROUP BY city ORDER BY COUNT(*) DESC LIMIT 1
- - ask: Convertis le budget en nombre (5k = 5000)
    python: df['budget'] = pd.to_numeric(df['budget'].str.replace('k', ''), errors='coerce') * 1000
    say: La colonne budget contient maintenant des nombres, et reste vide là où il n'y avait pas de montant.
  - ask: Dans callBack, je ne veux que yes ou no
    python: >-
      df['callBack'] = df['callBack'].replace({'Y': 'yes', 'N': 'no'})
    say: J'ai remplacé Y par yes et N par no.
  - ask: budget total de ceux à rappeler ?
    sql: SELECT SUM(budget) FROM df WHERE callBack = 'yes'
  - ask: Enregistre le tableau en CSV
    python: df.to_csv('leads_nettoyes.csv', index=False)
