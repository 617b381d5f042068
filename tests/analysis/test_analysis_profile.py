import numpy as np
import pandas as pd
import pytest

from slm_sandbox.analysis import profile


def described(values, name="x"):
    return profile(pd.DataFrame({name: values})).iloc[1]


def test_it_counts_rows_duplicates_and_missing_values():
    result = profile(pd.DataFrame({"a": [1, 1, 4, None], "b": ["x", "x", "y", "x"]}))
    assert result.to_numpy().tolist() == [
        ["(whole table)", "table", 1, 3, "4 rows, 2 columns, 1 duplicate row", "1 duplicate row"],
        ["a", "number", 1, 2, "1 to 4, median 1, mean 2", ""],
        ["b", "text", 0, 2, "x (3), y (1)", ""],
    ]


@pytest.mark.parametrize(
    ("values", "odd"),
    [
        ([*range(10, 40), 500, 9999], "2 outliers: 9999, 500"),
        ([*range(30), -3], "1 negative value: -3"),
        ([1.0, 2.0, np.inf], "1 infinite value"),
        (["Paris"] * 3 + ["paris ", "Rome"], "1 spelling variant: 'paris ' for 'Paris'"),
        (["1", "2", "3", "4", "many"], "numbers stored as text; 1 other value: many"),
        (["a", "b", " "], "1 blank value"),
        ([None, None], "no values"),
        ([3, 3], "one value only"),
        (["2024-01", "2024-02", "2024-04", "2024-05"], "1 gap in the dates: 2024-03"),
        (
            pd.date_range("2024-01-01", periods=60).delete(range(10, 15)),
            "1 gap in the dates: 2024-01-11 to 2024-01-15",
        ),
        (range(-10, 10), ""),
        ([0] * 99 + [1], ""),
        (["2022-23", "2023-24"], ""),
        (pd.bdate_range("2024-01-01", periods=60, tz="Asia/Tokyo"), ""),
        (pd.date_range("2024-01-01", periods=20, freq="ME"), ""),
    ],
)
def test_what_looks_odd(values, odd):
    assert described(values)["odd"] == odd


def test_ids_are_not_measures():
    row = described([*range(100, 120), 105, 90000], "order_id")
    assert (row["summary"], row["odd"]) == ("100 to 90000", "1 repeated id: 105")


def test_weekdays_are_in_calendar_order():
    assert described(["Fri", "Fri", "Mon", "Wed"])["summary"] == "Mon (1), Wed (1), Fri (2)"


def test_any_cells_and_names_are_described():
    row = [[1], {"a": 1}, True, pd.Timedelta(days=1), pd.Period("2024-01")]
    result = profile(pd.DataFrame([row, row], columns=["a", "a", 3, "d", "e"]))
    assert result["type"].tolist() == ["table", "text", "text", "boolean", "duration", "date"]
    assert profile(pd.DataFrame())["summary"][0] == "0 rows, 0 columns, 0 duplicate rows"
