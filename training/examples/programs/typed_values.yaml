conversations:
- - ask: median of 48, 61, 39, 75, 52, 58
    python: |
      values = pd.Series([48, 61, 39, 75, 52, 58])
      answer = values.median()
  - ask: standard deviation?
    python: |
      values = pd.Series([48, 61, 39, 75, 52, 58])
      answer = round(values.std(), 2)
- - ask: My lap times were 71.2 69.8 73.5 70.4 and 68.9 seconds. Give me the mean, the fastest and the slowest.
    python: |
      values = pd.Series([71.2, 69.8, 73.5, 70.4, 68.9])
      answer = {'mean': round(values.mean(), 2), 'fastest': values.min(), 'slowest': values.max()}
- - ask: Was ist der Durchschnitt von 2,3; 1,7; 3,0 und 1,3?
    python: |
      values = pd.Series([2.3, 1.7, 3.0, 1.3])
      answer = round(values.mean(), 3)
- - ask: Hours studied were 2, 4, 5, 7, 9 and the marks 51, 60, 58, 74, 83. What's the correlation?
    python: |
      hours = pd.Series([2, 4, 5, 7, 9])
      marks = pd.Series([51, 60, 58, 74, 83])
      answer = round(hours.corr(marks), 3)
- - ask: Seedlings with feed grew 14, 17, 15, 19, 16 cm, and those without 12, 13, 15, 11, 13. Is that a real difference?
    python: |
      df = pd.DataFrame({
          'group': ['feed'] * 5 + ['no feed'] * 5,
          'growth': [14, 17, 15, 19, 16, 12, 13, 15, 11, 13],
      })
      print(compare_groups(df, 'growth', 'group'))
    say: Yes. Seedlings with feed grew 16.2 cm on average, against 12.8 cm without, which is unlikely to be chance (p = 0.015).
- - ask: 'bar chart of votes: pizza 14, curry 9, tacos 11'
    python: |
      data = pd.DataFrame({'dish': ['pizza', 'curry', 'tacos'], 'votes': [14, 9, 11]})
      data.plot.bar(x='dish', y='votes', title='Votes by dish', xlabel='Dish', ylabel='Votes', legend=False)
- - ask: 'Save these to packing.txt, one per line: tent, stove, head torch, map'
    python: |
      lines = ['tent', 'stove', 'head torch', 'map']
      with open('packing.txt', 'w') as file:
          file.write('\n'.join(lines) + '\n')
  - ask: add matches at the end
    python: |
      with open('packing.txt', 'a') as file:
          file.write('matches\n')
- - ask: 'Make a CSV called scores.csv with name and points: Imani 82, Leo 67, Sana 91'
    python: |
      data = pd.DataFrame({'name': ['Imani', 'Leo', 'Sana'], 'points': [82, 67, 91]})
      data.to_csv('scores.csv', index=False)
- - ask: Guarda el texto "Reunión el jueves en la sala azul" en nota.txt
    python: |
      with open('nota.txt', 'w') as file:
          file.write('Reunión el jueves en la sala azul\n')
- - ask: put the numbers 1 to 20 and their cubes in a csv file for me
    python: |
      data = pd.DataFrame({'number': range(1, 21)})
      data['cube'] = data['number'] ** 3
      data.to_csv('cubes.csv', index=False)
