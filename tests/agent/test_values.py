import pytest


@pytest.fixture(scope="module")
def value_of(scripted):
    session = scripted.new_session()

    def run(code):
        with session._between_turns() as cancel:
            _, result = session._workspace.run(code, lambda event: None, cancel, want_value=True)
        return result["value"]

    yield run
    session.delete()


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("answer = 1\nprint(2)\n3", 1),
        ("print(2)\n3", 3),
        ("print('Total:', np.int64(2), 'units')", 2),
        ("other = 5", None),
        ("np.dtype('int64')", "int64"),
        ("sql('SELECT 1 + 1')", 2),
        ("sql('FROM range(2)')", [0, 1]),
        ("np.bool_(True)", True),
        ("np.float32(0.1)", 0.1),
        ("float('nan')", None),
        ("pd.NaT", None),
        ("float('inf')", "inf"),
        ("2 ** 80", 2**80),
        ("import sympy; sympy.solve(sympy.sympify('x**2 - 4'))", [-2, 2]),
        ("pd.Timestamp('2026-01-31')", "2026-01-31"),
        ("np.datetime64('2026-01-31T10:30')", "2026-01-31T10:30:00"),
        ("pd.Series([1, None])", [1.0, None]),
        ("pd.Series({'a': 1})", {"a": 1}),
        ("pd.Series(['a', 'a']).unique()", ["a"]),
        ("{1: (2, np.arange(2))}", {"1": [2, [0, 1]]}),
        ("plt.plot([1])", None),
        (
            "pd.DataFrame({'k': ['a'], 'v': [1]}).groupby('k').sum()",
            {"columns": ["k", "v"], "rows": [["a", 1]], "truncated": False},
        ),
    ],
)
def test_a_result_is_plain_json(value_of, code, value):
    found = value_of(code)
    assert (found, type(found)) == (value, type(value))


def test_huge_results_are_cut(value_of):
    table = value_of("pd.DataFrame({'n': range(5000)})")
    assert (len(table["rows"]), table["truncated"]) == (1000, True)
    assert len(value_of("answer = range(10**12)")) < 100_000
    assert value_of("answer = []; answer.append(answer)") == [[[[[[[[["..."]]]]]]]]]
