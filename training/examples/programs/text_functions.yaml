conversations:
- - ask: Write a function is_palindrome that ignores case, spaces and punctuation. Try it on "No lemon, no melon!"
    python: |
      def is_palindrome(text):
          letters = [c for c in text.lower() if c.isalnum()]
          return letters == letters[::-1]

      answer = is_palindrome('No lemon, no melon!')
  - ask: and "almost a tomato"?
    python: answer = is_palindrome('almost a tomato')
- - ask: 'need a python function make_slug(title) for blog urls, e.g. "Ten Tips: Baking at Home!" should be ten-tips-baking-at-home'
    python: |
      import re

      def make_slug(title):
          words = re.findall(r'[a-z0-9]+', title.lower())
          return '-'.join(words)

      answer = make_slug('Ten Tips: Baking at Home!')
  - ask: let me choose the separator, and show it with an underscore
    python: |
      import re

      def make_slug(title, separator='-'):
          words = re.findall(r'[a-z0-9]+', title.lower())
          return separator.join(words)

      answer = make_slug('Ten Tips: Baking at Home!', '_')
- - ask: Schreib eine Funktion zaehle_vokale, die die Vokale in einem Text zählt, Umlaute eingeschlossen.
    python: |
      def zaehle_vokale(text):
          count = 0
          for letter in text.lower():
              if letter in 'aeiouäöü':
                  count += 1
          return count

      answer = zaehle_vokale('Frühstücksei')
- - ask: Could you write find_emails(text), which returns every e-mail address in a string, using a regex?
    python: |
      import re

      def find_emails(text):
          return re.findall(r'[\w.+-]+@[\w-]+(?:\.[\w-]+)+', text)

      answer = find_emails('Write to ana@example.com or to help.desk@example.org.')
- - ask: write a function to get someones initials from their full name
    python: |
      def initials(name):
          letters = [word[0].upper() for word in name.split()]
          return ''.join(letters)

      answer = initials('Maria del Bosque')
  - ask: do it for tobias van der linden
    python: answer = initials('tobias van der linden')
- - ask: I want a function parsePrice that turns text like "$1,249.50" into a float, and gives None instead of crashing when it isn't a number.
    python: |
      def parsePrice(text):
          try:
              return float(text.replace('$', '').replace(',', ''))
          except ValueError:
              return None

      answer = parsePrice('$1,249.50')
  - ask: Print what it gives for "call us"
    python: print(parsePrice('call us'))
    say: It gives None, because "call us" is not a number.
- - ask: Implement top_words(text, n), the n most frequent words. Test with "the rain and the wind and the cold" and n = 2.
    python: |
      from collections import Counter

      def top_words(text, n):
          counts = Counter(text.lower().split())
          return dict(counts.most_common(n))

      answer = top_words('the rain and the wind and the cold', 2)
- - ask: 'Escribe una función invertir_palabras que invierta el orden de las palabras de una frase. Ejemplo: "mañana vamos al mercado"'
    python: |
      def invertir_palabras(frase):
          palabras = frase.split()
          return ' '.join(reversed(palabras))

      answer = invertir_palabras('mañana vamos al mercado')
- - ask: 'function is_valid_code: true if the string is two capital letters, a dash and four digits. check KT-2041'
    python: |
      import re

      def is_valid_code(code):
          return re.fullmatch(r'[A-Z]{2}-\d{4}', code) is not None

      answer = is_valid_code('KT-2041')
- - ask: Write caesar(text, shift) that shifts the letters and leaves everything else alone. Encode "Meet at noon" with 3.
    python: |
      def caesar(text, shift):
          result = ''
          for c in text:
              if c.isascii() and c.isalpha():
                  base = ord('A') if c.isupper() else ord('a')
                  c = chr(base + (ord(c) - base + shift) % 26)
              result += c
          return result

      answer = caesar('Meet at noon', 3)
  - ask: now decode "Eulqj fdnh"
    python: answer = caesar('Eulqj fdnh', -3)
