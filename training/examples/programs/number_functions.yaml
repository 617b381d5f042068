conversations:
- - ask: Write a function called is_prime and tell me whether 8191 is one
    python: |
      def is_prime(n):
          if n < 2:
              return False
          for divisor in range(2, int(n ** 0.5) + 1):
              if n % divisor == 0:
                  return False
          return True

      answer = is_prime(8191)
  - ask: use it to list the primes between 200 and 240
    python: answer = [n for n in range(200, 241) if is_prime(n)]
- - ask: write fib(n) returning the first n fibonacci numbers
    python: |
      def fib(n):
          numbers = []
          a, b = 0, 1
          for _ in range(n):
              numbers.append(a)
              a, b = b, a + b
          return numbers

      answer = fib(10)
  - ask: sum of the first 25?
    python: answer = sum(fib(25))
- - ask: Please write a recursive factorial function and evaluate it for 12.
    python: |
      def factorial(n):
          if n <= 1:
              return 1
          return n * factorial(n - 1)

      answer = factorial(12)
  - ask: Make it raise a ValueError for negative input, and show me that it does.
    python: |
      def factorial(n):
          if n < 0:
              raise ValueError('n must not be negative')
          if n <= 1:
              return 1
          return n * factorial(n - 1)

      try:
          factorial(-4)
      except ValueError as error:
          print('ValueError:', error)
    say: A negative number now raises a ValueError that says "n must not be negative".
- - ask: For my class I need insertion_sort, without using sorted(). Run it on [29, 4, 17, 8, 42, 15]
    python: |
      def insertion_sort(values):
          result = list(values)
          for i in range(1, len(result)):
              j = i
              while j > 0 and result[j - 1] > result[j]:
                  result[j - 1], result[j] = result[j], result[j - 1]
                  j -= 1
          return result

      answer = insertion_sort([29, 4, 17, 8, 42, 15])
- - ask: Écris une fonction pgcd(a, b) avec l'algorithme d'Euclide, et teste-la sur 1386 et 924.
    python: |
      def pgcd(a, b):
          while b:
              a, b = b, a % b
          return a

      answer = pgcd(1386, 924)
- - ask: a function dedupe that drops repeats from a list but keeps the order pls
    python: |
      def dedupe(items):
          result = []
          for item in items:
              if item not in result:
                  result.append(item)
          return result

      answer = dedupe([3, 1, 3, 2, 1])
- - ask: Define binary_search(items, target). It returns the index, or -1. Where is 31 in [2, 9, 14, 23, 31, 47]?
    python: |
      def binary_search(items, target):
          low, high = 0, len(items) - 1
          while low <= high:
              middle = (low + high) // 2
              if items[middle] == target:
                  return middle
              if items[middle] < target:
                  low = middle + 1
              else:
                  high = middle - 1
          return -1

      answer = binary_search([2, 9, 14, 23, 31, 47], 31)
- - ask: 写一个函数 prime_factors，把整数分解成质因数，用 2772 试一下
    python: |
      def prime_factors(n):
          factors = []
          divisor = 2
          while n > 1:
              if n % divisor == 0:
                  factors.append(divisor)
                  n //= divisor
              else:
                  divisor += 1
          return factors

      answer = prime_factors(2772)
- - ask: 'Write collatz_steps(n): how many steps it takes to get down to 1. Start from 39.'
    python: |
      def collatz_steps(n):
          steps = 0
          while n != 1:
              n = n // 2 if n % 2 == 0 else 3 * n + 1
              steps += 1
          return steps

      answer = collatz_steps(39)
  - ask: which start below 500 takes longest
    python: answer = max(range(1, 500), key=collatz_steps)
- - ask: Write a function sort_by_length that sorts words from short to long
    python: |
      def sort_by_length(words):
          return sorted(words, key=len)

      answer = sort_by_length(['banana', 'fig', 'pear'])
  - ask: longest first instead
    python: |
      def sort_by_length(words):
          return sorted(words, key=len, reverse=True)

      answer = sort_by_length(['banana', 'fig', 'pear'])
- - ask: I need safe_average(values), which returns 0 for an empty list rather than failing.
    python: |
      def safe_average(values):
          if not values:
              return 0
          return sum(values) / len(values)

      answer = safe_average([4, 8, 9])
- - ask: Eine Funktion quersumme bitte. Was kommt bei 90417 raus?
    slip: |
      def quersumme(zahl):
          return sum(int(ziffer) for ziffer in zahl)

      answer = quersumme(90417)
    python: |
      def quersumme(zahl):
          return sum(int(ziffer) for ziffer in str(zahl))

      answer = quersumme(90417)
