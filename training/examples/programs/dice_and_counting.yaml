conversations:
- - ask: Simulate rolling three dice and estimate the chance that they total at least 14.
    python: |
      rng = np.random.default_rng(0)
      rolls = rng.integers(1, 7, size=(100_000, 3))
      answer = (rolls.sum(axis=1) >= 14).mean()
  - ask: with four dice?
    python: |
      rng = np.random.default_rng(0)
      rolls = rng.integers(1, 7, size=(100_000, 4))
      answer = (rolls.sum(axis=1) >= 14).mean()
  - ask: plot the totals
    python: |
      rng = np.random.default_rng(0)
      rolls = rng.integers(1, 7, size=(100_000, 4))
      counts = pd.Series(rolls.sum(axis=1)).value_counts().sort_index()
      counts.plot.bar(title='Totals of four dice', xlabel='Total', ylabel='Rolls')
- - ask: monte carlo estimate of pi, 500000 points
    python: |
      rng = np.random.default_rng(0)
      x = rng.random(500_000)
      y = rng.random(500_000)
      answer = 4 * (x ** 2 + y ** 2 <= 1).mean()
- - ask: There are 28 kids in my class. Run a simulation of how likely it is that two share a birthday.
    python: |
      rng = np.random.default_rng(0)
      birthdays = rng.integers(0, 365, size=(100_000, 28))
      shared = [len(set(row)) < 28 for row in birthdays]
      answer = np.mean(shared)
- - ask: Simuliere 20 Münzwürfe. Wie wahrscheinlich ist mindestens 14-mal Kopf?
    python: |
      rng = np.random.default_rng(0)
      heads = rng.binomial(20, 0.5, size=100_000)
      answer = (heads >= 14).mean()
- - ask: We sell 126 tickets for 120 seats, and each person turns up with probability 92%. Simulate the risk of running out of seats.
    python: |
      rng = np.random.default_rng(0)
      arrivals = rng.binomial(126, 0.92, size=100_000)
      answer = (arrivals > 120).mean()
- - ask: simulate how many packs i need on average to collect all 8 stickers, one random sticker per pack
    python: |
      rng = np.random.default_rng(0)
      results = []
      for _ in range(10_000):
          seen = set()
          packs = 0
          while len(seen) < 8:
              seen.add(rng.integers(8))
              packs += 1
          results.append(packs)
      answer = np.mean(results)
- - ask: In how many ways can a committee of 4 be chosen from 17 people?
    python: |
      import math

      answer = math.comb(17, 4)
  - ask: and if the four have different posts?
    python: |
      import math

      answer = math.perm(17, 4)
- - ask: exact probability of exactly 2 aces in a five card hand
    python: |
      import math

      hands = math.comb(4, 2) * math.comb(48, 3)
      answer = hands / math.comb(52, 5)
- - ask: ¿De cuántas formas se pueden sentar 7 personas en una fila?
    python: |
      import math

      answer = math.factorial(7)
- - ask: List all the pairings of Ada, Bram, Chi and Dov
    python: |
      from itertools import combinations

      names = ['Ada', 'Bram', 'Chi', 'Dov']
      answer = [f'{a} and {b}' for a, b in combinations(names, 2)]
- - ask: 3% of our parts are faulty. What's the probability of more than 2 bad ones in a box of 50?
    python: |
      from scipy import stats

      answer = 1 - stats.binom.cdf(2, 50, 0.03)
- - ask: Bags weigh 505 g on average, sd 4 g, normally distributed. Probability that one is under 500 g?
    python: |
      from scipy import stats

      answer = stats.norm.cdf(500, 505, 4)
