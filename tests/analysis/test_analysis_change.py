import itertools

import pandas as pd
import pytest

from slm_sandbox.analysis import explain_change

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def sales():
    """Each row is 10, but the West sells 2 in August 2024."""
    months = pd.date_range("2023-01-01", "2024-12-01", freq="MS")
    rows = itertools.product(months, ["shop", "web"], ["East", "North", "West"])
    table = pd.DataFrame(rows, columns=["date", "channel", "region"]).assign(sales=10)
    table.loc[table.date.eq("2024-08-01") & table.region.eq("West"), "sales"] = 2
    return table.assign(month=table.date.dt.month_name(), order_id=range(len(table)))


def test_the_group_behind_a_drop_comes_first(sales):
    result = explain_change(sales, "sales", "date", "2024-08")
    assert result.columns.tolist()[2:4] == ["2024-07", "2024-08"]
    assert result.head(2).to_numpy().tolist() == [
        ["sales", "(total)", 60, 44, -16, -26.7, 100],
        ["region", "West", 20, 4, -16, -80, 100],
    ]
    assert set(result["column"]) == {"sales", "region", "channel"}


@pytest.mark.parametrize(
    ("period", "totals"),
    [
        ("2024Q3", {"2024Q2": 180, "2024Q3": 164}),
        ("Q4 2024", {"2024Q3": 164, "2024Q4": 180}),
        (2024, {"2023": 720, "2024": 704}),
        ("August", {"2024-07": 60, "2024-08": 44}),
        ("Aug 2024", {"2024-07": 60, "2024-08": 44}),
        (pd.Timestamp("2024-08-01"), {"2024-07": 60, "2024-08": 44}),
    ],
)
def test_periods_in_any_form(sales, period, totals):
    result = explain_change(sales.drop(columns="month"), "sales", "date", period)
    assert result.iloc[0, 2:4].to_dict() == totals and result["group"][1] == "West"


def test_a_named_columns_groups_add_up_to_the_total():
    table = pd.DataFrame(
        {
            "year": [2023] * 10 + [2024] * 10,
            "item": [*"abcdefghij", *"abcdefghi", None],
            "x": [10] * 10 + [50, 0, 11, 12, 13, 14, 15, 16, 10, 30],
        }
    )
    result = explain_change(table, "x", "year", 2024, by="item")
    assert result["group"].tolist()[1:] == ["a", "(missing)", "h", "g", "b", "j", "(5 others)"]
    assert result["change"][1:].sum() == result["change"][0] == 71


def test_no_change_has_no_shares(sales):
    result = explain_change(sales, "sales", "date", "2024-03")
    assert result["change"].tolist() == [0] and result["share of change (%)"].isna().all()


def test_incomplete_and_empty_periods_are_noted(sales):
    table = pd.DataFrame({"day": pd.date_range("2024-07-01", "2024-08-10"), "x": 1})
    assert "2024-08 is incomplete" in explain_change(table, "x", "day", "2024-08")["note"][0]
    result = explain_change(sales[sales.date != "2024-07-01"], "sales", "date", "2024-08")
    assert "2024-07 has no rows" in result["note"][0]


@pytest.mark.parametrize(
    ("period", "message"),
    [("2025-03", "run from 2023-01 to 2024-12"), (2023, "with 2022"), ("soon", "must be like")],
)
def test_a_period_that_cannot_be_compared_is_refused(sales, period, message):
    with pytest.raises(ValueError, match=message):
        explain_change(sales, "sales", "date", period)


def test_an_even_change_blames_no_group():
    table = pd.DataFrame({"store": [f"s{n}" for n in range(20)] * 2, "x": [10] * 20 + [9] * 20})
    result = explain_change(table.assign(year=[2023] * 20 + [2024] * 20), "x", "year", 2024)
    assert result[["change", "note"]].to_numpy().tolist() == [[-20, "no group stands out"]]
