files:
  recipe.md: |
    # Smoky lentil soup

    Serves 4. Keeps for 3 days in the fridge, and freezes well.

    ## Ingredients
    - 250 g red lentils
    - 400 g chopped tomatoes
    - 150 g carrots
    - 120 g onion
    - 900 ml vegetable stock
    - 30 g butter
    - 2 tsp smoked paprika

    ## Method
    Soften the onion and carrots in the butter for 8 minutes.
    Stir in the paprika and cook for 2 minutes.
    Add everything else and simmer for 25 minutes.
    Blend half of the soup, and add salt only at the end.
conversations:
- - ask: how long does it take to cook altogether
    python: |
      import re
      answer = sum(int(x) for x in re.findall(r'(\d+) minutes', recipe))
- - ask: Is it vegan?
    say: No, because it uses "30 g butter". Everything else is from plants.
- - ask: I'm feeding 10. How many grams of lentils?
    python: |
      import re
      lentils = int(re.search(r'(\d+) g red lentils', recipe)[1])
      serves = int(re.search(r'Serves (\d+)', recipe)[1])
      answer = lentils / serves * 10
  - ask: scale the whole list
    python: |
      import re
      answer = pd.DataFrame(re.findall(r'- (\d+) (\w+) (.+)', recipe), columns=['amount', 'unit', 'ingredient'])
      answer['amount'] = answer['amount'].astype(int) / serves * 10
- - ask: can I freeze it
    say: >-
      Yes. It says: "Keeps for 3 days in the fridge, and freezes well."
- - ask: Calories per bowl?
    say: The recipe gives no calories or other nutrition figures, so I can't tell.
- - ask: When does the salt go in?
    say: >-
      Last of all. It says: "add salt only at the end".
- - ask: number of ingredients
    python: answer = sum(line.startswith('- ') for line in recipe.splitlines())
- - ask: Combien de temps faut-il laisser mijoter ?
    say: >-
      25 minutes. La recette dit : "Add everything else and simmer for 25 minutes."
- - ask: what oven temperature
    say: The recipe doesn't use an oven, so it gives no temperature. The soup is simmered.
