files:
  library.db/member:
    rows: 120
    columns:
      id: serial()
      full_name: fake('name')
      card_type: pick('adult', 'child', 'senior')
      branch: pick('Central', 'Eastfield', 'Riverside')
  library.db/loan:
    rows: 1100
    columns:
      member_id: key('library.db/member', 'id')
      genre: pick('Crime', 'Romance', 'History', 'Picture book', 'Sci-fi', 'Cookery')
      out_date: dates('2025-01-02', '2025-10-31')
      due_date: df.out_date + pd.Timedelta(days=21)
      back_date: (df.out_date + pd.to_timedelta(ints(3, 30), unit='D')).mask(chance(0.03))
      renewals: ints(0, 2)
conversations:
- - ask: most borrowed genre
    sql: SELECT genre FROM loan GROUP BY genre ORDER BY COUNT(*) DESC LIMIT 1
  - ask: among pensioners
    sql: SELECT l.genre FROM loan l JOIN member m ON m.id = l.member_id WHERE m.card_type = 'senior' GROUP BY l.genre ORDER BY COUNT(*) DESC LIMIT 1
  - ask: I'd like a heatmap of genre against branch, with the counts written in
    python: |
      import seaborn as sns
      data = sql('SELECT l.genre, m.branch FROM loan l JOIN member m ON m.id = l.member_id')
      sns.heatmap(pd.crosstab(data['genre'], data['branch']), annot=True, fmt='d').set(title='Loans by genre and branch', xlabel='Branch', ylabel='Genre')
  - ask: use a green colour scheme and save it as genres.png
    python: |
      import seaborn as sns
      data = sql('SELECT l.genre, m.branch FROM loan l JOIN member m ON m.id = l.member_id')
      sns.heatmap(pd.crosstab(data['genre'], data['branch']), annot=True, fmt='d', cmap='Greens').set(title='Loans by genre and branch', xlabel='Branch', ylabel='Genre')
      plt.savefig('genres.png', bbox_inches='tight')
  - ask: and the most popular author?
    say: The loans record only a genre, with no titles or authors, so I can't tell.
- - ask: How many books came back late?
    sql: SELECT COUNT(*) FROM loan WHERE back_date > due_date
  - ask: out of the returned ones, what fraction is that
    sql: SELECT AVG((back_date > due_date)::INT) FROM loan WHERE back_date IS NOT NULL
  - ask: Add a fine column at 20p a day late
    python: loan['fine'] = (loan['back_date'] - loan['due_date']).dt.days.clip(lower=0) * 0.2
    say: I added a fine column in pounds. It is zero for books returned on time, and blank for those still out.
  - ask: kids don't pay fines
    python: loan.loc[loan['member_id'].isin(member.loc[member['card_type'] == 'child', 'id']), 'fine'] = 0
    say: Loans on children's cards now have a fine of zero.
  - ask: total per branch
    sql: SELECT m.branch, SUM(l.fine) AS fines FROM loan l JOIN member m ON m.id = l.member_id GROUP BY m.branch ORDER BY fines DESC
  - ask: csv
    python: answer.to_csv('fines_by_branch.csv', index=False)
- - run: |
      per_member = loan.groupby('member_id').size().rename('loans').reset_index()
      print(per_member['loans'].describe())
  - ask: explain that output
    say: The 102 members who borrowed anything took about 11 books each, ranging from 2 to 27. The middle half borrowed between 7 and 14.
  - ask: who's the one at the max?
    sql: SELECT m.full_name FROM per_member p JOIN member m ON m.id = p.member_id ORDER BY p.loans DESC LIMIT 1
  - ask: how many members aren't in my table at all
    sql: SELECT COUNT(*) FROM member WHERE id NOT IN (SELECT member_id FROM per_member)
  - ask: histogram of it
    python: per_member['loans'].plot.hist(bins=12, title='Loans per member', xlabel='Loans', ylabel='Members')
- - ask: Hi, are you there?
    say: Yes, I'm here. What would you like to know about the members or their loans?
  - ask: loans each month, one line per branch
    python: |
      data = sql("SELECT strftime(l.out_date, '%Y-%m') AS month, m.branch FROM loan l JOIN member m ON m.id = l.member_id")
      pd.crosstab(data['month'], data['branch']).plot(title='Loans by month and branch', xlabel='Month', ylabel='Loans')
  - ask: start the y axis at zero
    python: |
      data = sql("SELECT strftime(l.out_date, '%Y-%m') AS month, m.branch FROM loan l JOIN member m ON m.id = l.member_id")
      pd.crosstab(data['month'], data['branch']).plot(ylim=(0, None), title='Loans by month and branch', xlabel='Month', ylabel='Loans')
  - ask: Riverside's exact figure for August?
    sql: SELECT COUNT(*) FROM loan l JOIN member m ON m.id = l.member_id WHERE m.branch = 'Riverside' AND month(l.out_date) = 8
  - ask: sorry, I meant September
    sql: SELECT COUNT(*) FROM loan l JOIN member m ON m.id = l.member_id WHERE m.branch = 'Riverside' AND month(l.out_date) = 9
  - ask: who there still has something out from that month
    sql: SELECT DISTINCT m.full_name FROM loan l JOIN member m ON m.id = l.member_id WHERE m.branch = 'Riverside' AND month(l.out_date) = 9 AND l.back_date IS NULL
