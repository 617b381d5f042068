conversations:
- - ask: Write a script that prints the 7 times table up to 6
    python: |
      for i in range(1, 7):
          print(f'7 x {i} = {7 * i}')
    say: The script prints the 7 times table, from 7 up to 42.
  - ask: same for 13
    python: |
      for i in range(1, 7):
          print(f'13 x {i} = {13 * i}')
    say: This is the 13 times table, from 13 up to 78.
- - ask: code that prints a pyramid of stars, 4 rows high
    python: |
      rows = 4
      for i in range(1, rows + 1):
          print(' ' * (rows - i) + '*' * (2 * i - 1))
    say: The pyramid has 4 rows. Change `rows` for another height.
- - ask: Print the numbers 1 to 12, but "Tick" for multiples of 3, "Tock" for multiples of 4 and "TickTock" for both.
    python: |
      for n in range(1, 13):
          if n % 3 == 0 and n % 4 == 0:
              print('TickTock')
          elif n % 3 == 0:
              print('Tick')
          elif n % 4 == 0:
              print('Tock')
          else:
              print(n)
    say: The script prints the sequence, in which only 12 becomes "TickTock".
- - ask: Schreibe ein Skript, das die Quadratzahlen von 11 bis 15 ausgibt.
    python: |
      for n in range(11, 16):
          print(n, n ** 2)
    say: Das Skript gibt jede Zahl mit ihrem Quadrat aus, von 121 bis 225.
- - ask: hello world in python please
    python: print('Hello, world!')
    say: The program prints "Hello, world!".
- - ask: I'd like a program that prints the first five rows of Pascal's triangle.
    python: |
      import math

      for n in range(5):
          row = [math.comb(n, k) for k in range(n + 1)]
          print(*row)
    say: These are the first five rows, ending with 1 4 6 4 1.
- - ask: Write code to print how often each letter occurs in "assessment"
    python: |
      from collections import Counter

      for letter, count in Counter('assessment').most_common():
          print(letter, count)
    say: The commonest letter is s, which occurs 4 times, followed by e with 2.
- - ask: Haz un programa que imprima una cuenta atrás desde 5 y luego "¡Despegue!"
    python: |
      for n in range(5, 0, -1):
          print(n)
      print('¡Despegue!')
    say: El programa cuenta de 5 a 1 y termina con «¡Despegue!».
- - ask: script that divides 60 by each of 5, 0 and 8 and prints a message instead of crashing on the zero
    python: |
      for divisor in [5, 0, 8]:
          try:
              print(f'60 / {divisor} = {60 / divisor}')
          except ZeroDivisionError:
              print('Cannot divide by zero')
    say: It prints 12.0 and 7.5, and for the zero it prints a message and carries on.
- - ask: |
      Run this:
      total = 0
      for k in range(1, 20, 3):
          total += k
      print(total)
    python: |
      total = 0
      for k in range(1, 20, 3):
          total += k
      print(total)
    say: It prints 70.
- - ask: |
      what does this print?
      ```python
      a = [1, 2]
      b = a
      b.append(3)
      print(a)
      ```
    python: |
      a = [1, 2]
      b = a
      b.append(3)
      print(a)
    say: It prints [1, 2, 3]. `b = a` makes no copy, so both names refer to the same list.
  - ask: fix it so a stays as it was
    python: |
      a = [1, 2]
      b = a.copy()
      b.append(3)
      print(a)
    say: With `a.copy()`, `b` is a separate list, and `a` stays [1, 2].
- - ask: execute print(0.1 + 0.7 == 0.8, 0.1 + 0.7)
    python: print(0.1 + 0.7 == 0.8, 0.1 + 0.7)
    say: It prints False, because floating-point rounding makes the sum 0.7999999999999999.
- - ask: |
      Führ das bitte unverändert aus:
      wort = "Lagerregal"
      print(wort[::-1].lower(), len(wort))
    python: |
      wort = "Lagerregal"
      print(wort[::-1].lower(), len(wort))
    say: 'Die Ausgabe ist „lagerregal 10“: das Wort rückwärts und seine Länge.'
- - ask: |
      This gives me a TypeError, can you get it working?
      age = 34
      print("Age: " + age)
    python: |
      age = 34
      print("Age: " + str(age))
    say: 'A number can''t be added to text, so I converted it with `str`. It now prints "Age: 34".'
- - ask: |
      Please run my code as it is.
      import math
      for r in (2, 5):
          print(r, round(math.pi * r ** 2, 1))
    python: |
      import math
      for r in (2, 5):
          print(r, round(math.pi * r ** 2, 1))
    say: It prints an area of 12.6 for radius 2, and 78.5 for radius 5.
- - ask: Write a small BankAccount class with deposit and withdraw. Put in 200, take out 45 and print the balance.
    python: |
      class BankAccount:
          def __init__(self):
              self.balance = 0

          def deposit(self, amount):
              self.balance += amount

          def withdraw(self, amount):
              if amount > self.balance:
                  raise ValueError('Not enough money')
              self.balance -= amount

      account = BankAccount()
      account.deposit(200)
      account.withdraw(45)
      print(account.balance)
    say: The balance is 155. Withdrawing more than the balance raises a ValueError.
