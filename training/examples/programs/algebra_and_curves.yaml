conversations:
- - ask: Solve 2x^2 - 7x - 15 = 0
    python: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.solve(2 * x**2 - 7 * x - 15, x)
  - ask: plot it
    python: |
      x = np.linspace(-4, 7, 400)
      plt.plot(x, 2 * x**2 - 7 * x - 15)
      plt.title('y = 2x² - 7x - 15')
      plt.xlabel('x')
      plt.ylabel('y')
- - ask: What is the derivative of x^2 * ln(3x)?
    python: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.diff(x**2 * sp.log(3 * x), x)
  - ask: and the second one
    python: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.diff(x**2 * sp.log(3 * x), x, 2)
- - ask: integrate t*exp(-2t) from 0 to infinity
    python: |
      import sympy as sp

      t = sp.symbols('t')
      answer = sp.integrate(t * sp.exp(-2 * t), (t, 0, sp.oo))
- - ask: Bestimme eine Stammfunktion von x·cos(x).
    python: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.integrate(x * sp.cos(x), x)
- - ask: Find a and b if 3a + 4b = 27 and 5a - b = 22.
    python: |
      import sympy as sp

      a, b = sp.symbols('a b')
      answer = sp.solve([sp.Eq(3 * a + 4 * b, 27), sp.Eq(5 * a - b, 22)], [a, b])
- - ask: factorise x^3 - 2x^2 - 9x + 18
    slip: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.factor(x^3 - 2 * x^2 - 9 * x + 18)
    python: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.factor(x**3 - 2 * x**2 - 9 * x + 18)
- - ask: limit of (1 - cos(4x)) / x^2 as x goes to 0
    python: |
      import sympy as sp

      x = sp.symbols('x')
      answer = sp.limit((1 - sp.cos(4 * x)) / x**2, x, 0)
- - ask: Determinant of the matrix [[2, 0, 1], [3, 5, -1], [4, 2, 6]], please.
    python: |
      import sympy as sp

      matrix = sp.Matrix([[2, 0, 1], [3, 5, -1], [4, 2, 6]])
      answer = matrix.det()
- - ask: Draw sin(x) from 0 to 4π
    python: |
      x = np.linspace(0, 4 * np.pi, 400)
      plt.plot(x, np.sin(x))
      plt.title('y = sin(x)')
      plt.xlabel('x')
      plt.ylabel('y')
  - ask: add cos as a dashed line, with a legend
    python: |
      x = np.linspace(0, 4 * np.pi, 400)
      plt.plot(x, np.sin(x), label='sin(x)')
      plt.plot(x, np.cos(x), linestyle='--', label='cos(x)')
      plt.title('Sine and cosine')
      plt.xlabel('x')
      plt.ylabel('y')
      plt.legend()
- - ask: Graph the damped wave exp(-0.3t)*cos(5t) for the first 10 seconds. Call it "Spring test".
    python: |
      t = np.linspace(0, 10, 400)
      plt.plot(t, np.exp(-0.3 * t) * np.cos(5 * t))
      plt.title('Spring test')
      plt.xlabel('Time (s)')
      plt.ylabel('Displacement')
- - ask: Zeichne f(x) = x³ − 4x zwischen −3 und 3, in Rot und mit Gitter
    python: |
      x = np.linspace(-3, 3, 400)
      plt.plot(x, x**3 - 4 * x, color='red')
      plt.title('f(x) = x³ − 4x')
      plt.xlabel('x')
      plt.ylabel('f(x)')
      plt.grid(True)
- - ask: show me the bell curve for mean 70 and sd 8
    python: |
      from scipy import stats

      x = np.linspace(40, 100, 400)
      plt.plot(x, stats.norm.pdf(x, 70, 8))
      plt.title('Normal distribution, mean 70, SD 8')
      plt.xlabel('Value')
      plt.ylabel('Density')
- - ask: 画出 y = 1/(1+e^(-x)) 在 -6 到 6 之间的图像
    python: |
      x = np.linspace(-6, 6, 400)
      plt.plot(x, 1 / (1 + np.exp(-x)))
      plt.title('y = 1 / (1 + exp(-x))')
      plt.xlabel('x')
      plt.ylabel('y')
