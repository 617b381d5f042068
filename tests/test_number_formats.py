import json
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slm_code_interpreter.formats import (
    format_column,
    format_table,
    numeric_columns,
    result_table,
)

CASES = json.loads(Path(__file__).with_name("number_formats.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["column"])
def test_the_cases_that_the_page_shares(case):
    assert format_column(case["column"], case["cells"]) == case["shown"]


def test_each_column_has_its_own_format():
    rows = [[2023, 1.369136e9, True], [2024, None, False]]
    table = {"columns": ["year", 7, "final"], "rows": rows, "truncated": False}
    assert format_table(table, "") == [["2023", "1,369,136,000", "true"], ["2024", "", "false"]]
    assert numeric_columns(table) == [True, True, False]


def test_uneven_rows_are_fitted_to_the_columns():
    table = {"columns": ["a", "b"], "rows": [[1], [1, 2, 3]], "truncated": False}
    assert format_table(table, "") == [["1", ""], ["1", "2"]]


def test_a_number_by_itself():
    assert format_column("", [1369136000.0]) == ["1,369,136,000"]
    assert format_column("order id", [1369136000]) == ["1369136000"]
    assert format_column("", [math.inf]) == ["Infinity"]


@pytest.mark.parametrize(
    ("value", "rows"),
    [
        (1.5, [[1.5]]),
        (["a, b", 2], [["a, b"], [2]]),
        ({"count": 120, "mean": 3.14159}, [["count", "120"], ["mean", "3.14159"]]),
        (False, [["No"]]),
        *((value, None) for value in (None, "words", [], {}, [[1]], {"a": {"b": 1}})),
    ],
)
def test_a_flat_value_is_laid_out_as_cells(value, rows):
    table = result_table(value, None)
    assert (table and table["rows"]) == rows


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False) | st.integers()))
def test_a_number_reads_back_close_and_never_as_zero(numbers):
    for number, text in zip(numbers, format_column("x", numbers), strict=True):
        read = float(text.replace(",", ""))
        assert read == pytest.approx(number, rel=1e-12, abs=0.0051)
        assert bool(read) == bool(number)
