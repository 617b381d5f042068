import pandas as pd
import pytest

from slm_sandbox.analysis import sql

people = pd.DataFrame({"id": [1, 2, 3], "name": ["Ann", "Bo", "Ann"], "home town": list("xyx")})
Orders = pd.DataFrame(
    {"person": [1, 1, 2, 3], "n": [5, 7, 1, 2], "day": pd.date_range("2024-01-30", periods=4)}
)


def rows(query):
    return sql(query).to_numpy().tolist()


def test_every_dataframe_is_a_table_whatever_its_case():
    query = "SELECT name, sum(n) FROM people JOIN orders ON id = person GROUP BY 1 ORDER BY 1"
    assert rows(query) == [["Ann", 14], ["Bo", 1]]


def test_a_local_table_and_the_keys_of_its_index_are_seen():
    monthly = Orders.groupby(Orders["day"].dt.to_period("M"))["n"].sum()  # noqa: F841
    assert sql("SELECT day, n FROM monthly").to_numpy().tolist() == [
        ["2024-01", 12],
        ["2024-02", 3],
    ]


def test_a_sum_of_whole_numbers_is_whole():
    assert sql("SELECT sum(n) FROM Orders").iloc[:, 0].dtype.kind == "i"


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("SELECT `home town` FROM people WHERE id = 2", [["y"]]),
        ("SELECT sum(n) FROM Orders WHERE day LIKE '2024-02%'", [[3]]),
        ("SELECT strftime('%m', day) FROM Orders WHERE n = 1", [["02"]]),
        (
            "SELECT p.name FROM people p JOIN Orders o ON p.id = o.person GROUP BY p.id"
            " ORDER BY sum(n), name",
            [["Bo"], ["Ann"], ["Ann"]],
        ),
    ],
)
def test_sqlites_habits_are_accepted(query, wanted):
    assert rows(query) == wanted


def test_a_bare_column_that_varies_in_its_group_is_an_error():
    with pytest.raises(Exception, match="n has several values in a group"):
        sql("SELECT n FROM Orders GROUP BY person")


def test_an_unknown_column_is_named():
    with pytest.raises(Exception, match='"cost" not found'):
        sql("SELECT cost FROM Orders")


def test_of_two_queries_neither_is_lost_in_silence():
    with pytest.raises(ValueError, match="takes one query"):
        sql("SELECT 1; SELECT 2")


def test_a_change_is_refused_and_not_lost_in_silence():
    with pytest.raises(ValueError, match="only reads"):
        sql("DELETE FROM Orders")


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("[a, b c]", ["a", "b c"]),
        ("['a, b', \"c\"]", ["a, b", "c"]),
        ("a; b, c", ["a", "b, c"]),
        ("a|b", ["a", "b"]),
        ("a,b", ["a", "b"]),
        (["a", "b"], ["a", "b"]),
        ("[]", []),
    ],
)
def test_items_splits_a_cell(cell, items):
    table = pd.DataFrame({"tags": [cell, None]})  # noqa: F841
    assert sql('SELECT unnest(items(tags)) AS item FROM "table"')["item"].tolist() == items


def test_a_pivot_finds_its_own_columns_and_correlation_is_corr():
    t = pd.DataFrame({"k": ["a", "b", "a"], "x": [1, 2, 3], "y": [2, 4, 6]})  # noqa: F841
    pivot = sql("-- Wanted: a table\nPIVOT (SELECT k, x FROM t) ON k USING SUM(x)")
    assert pivot.to_dict("list") == {"a": [4], "b": [2]}
    assert sql("SELECT CORRELATION(x, y) FROM t").iloc[0, 0] == pytest.approx(1)
    with pytest.raises(ValueError, match="only reads"):
        sql("CREATE TABLE u AS PIVOT t ON k")
