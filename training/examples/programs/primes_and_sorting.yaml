conversations:
- - ask: Write a function primes_up_to(limit) that uses a sieve. Show the primes up to 40.
    python: |
      def primes_up_to(limit):
          primes = []
          crossed_out = set()
          for n in range(2, limit + 1):
              if n not in crossed_out:
                  primes.append(n)
                  crossed_out.update(range(n * n, limit + 1, n))
          return primes

      answer = primes_up_to(40)
  - ask: how many are there up to 5000
    python: answer = len(primes_up_to(5000))
- - ask: Schreibe eine Funktion ist_primzahl und prüfe damit 1003.
    python: |
      def ist_primzahl(n):
          if n < 2:
              return False
          for divisor in range(2, int(n ** 0.5) + 1):
              if n % divisor == 0:
                  return False
          return True

      answer = ist_primzahl(1003)
- - ask: can u write a function for the nth fibonacci number, call it nth_fib. whats the 30th
    python: |
      def nth_fib(n):
          a, b = 0, 1
          for _ in range(n):
              a, b = b, a + b
          return a

      answer = nth_fib(30)
- - ask: Implement bubble sort as a function.
    python: |
      def bubble_sort(values):
          result = list(values)
          for end in range(len(result) - 1, 0, -1):
              for i in range(end):
                  if result[i] > result[i + 1]:
                      result[i], result[i + 1] = result[i + 1], result[i]
          return result

      answer = bubble_sort([5, 2, 9, 1])
  - ask: try it on 64, -3, 18, 18, 7
    python: answer = bubble_sort([64, -3, 18, 18, 7])
