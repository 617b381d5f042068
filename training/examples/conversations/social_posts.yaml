files:
  posts_export.csv:
    rows: 275
    columns:
      post id: serial(1, 'p{:03}')
      published: dates('2025-01-02', '2025-11-30', 'min')
      network: pick('Instagram', 'IG', 'LinkedIn', 'Facebook', 'FB', weights=[6, 1, 5, 4, 1])
      media: pick('photo', 'video', 'carousel', 'text')
      hashtags: several('launch', 'team', 'tips', 'sale', 'event', style='[]')
      boosted: chance(0.2)
      reach: skewed(1500 + df.boosted * 9000, 0)
      likes: (df.reach * reals(0.01, 0.05, 3) * (1 + (df.media == 'video'))).round().astype(int)
      shares: (df.likes * reals(0, 0.2)).round().astype(int)
      link clicks: gaps((df.reach * reals(0, 0.02, 3)).round(), 0.2)
    then: |
      df.loc[[20, 140, 141], 'reach'] = 0
conversations:
- - ask: which post did best?
    sql: |
      -- Assuming "best" means the widest reach
      SELECT "post id" FROM df ORDER BY reach DESC LIMIT 1
  - ask: not counting paid ones
    sql: SELECT "post id" FROM df WHERE NOT boosted ORDER BY reach DESC LIMIT 1
  - ask: tell me everything about it
    sql: SELECT * FROM df WHERE NOT boosted ORDER BY reach DESC LIMIT 1
  - ask: what did the comments say
    say: The export has likes, shares and clicks, but no comments.
- - ask: likes vs reach scatter
    python: df.plot.scatter(x='reach', y='likes', title='Likes against reach', xlabel='Reach', ylabel='Likes')
  - ask: everything's bunched in the corner, log both axes
    python: df[df['reach'] > 0].plot.scatter(x='reach', y='likes', loglog=True, title='Likes against reach', xlabel='Reach (log scale)', ylabel='Likes (log scale)')
  - ask: which tag do we use most
    sql: SELECT tag FROM (SELECT UNNEST(items(hashtags)) AS tag FROM df) GROUP BY tag ORDER BY COUNT(*) DESC LIMIT 1
  - ask: average likes for each of the tags
    sql: SELECT tag, AVG(likes) AS avg_likes FROM (SELECT UNNEST(items(hashtags)) AS tag, likes FROM df) GROUP BY tag ORDER BY avg_likes DESC
  - ask: Store that as tags.json.
    python: answer.to_json('tags.json', orient='records', indent=2)
- - ask: spell out IG and FB
    python: >-
      df['network'] = df['network'].replace({'IG': 'Instagram', 'FB': 'Facebook'})
    say: IG now reads Instagram, and FB reads Facebook.
  - ask: separate date and hour columns from the timestamp
    python: |
      df['date'] = df['published'].dt.normalize()
      df['hour'] = df['published'].dt.hour
    say: I added date and hour columns.
  - ask: how many linkedin posts went out before 9am
    sql: SELECT COUNT(*) FROM df WHERE network = 'LinkedIn' AND hour < 9
  - ask: replace the spaces in column names with underscores
    python: df.columns = df.columns.str.replace(' ', '_')
    say: The two names with spaces are now post_id and link_clicks.
  - ask: clicks per network
    sql: SELECT network, SUM(link_clicks) AS clicks FROM df GROUP BY network ORDER BY clicks DESC
  - ask: save the full table, not that summary
    python: df.to_csv('posts_clean.csv', index=False)
