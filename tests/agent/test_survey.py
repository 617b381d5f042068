"""The sandbox's side of describing data, in this process."""

import pandas as pd
import pytest

from slm_sandbox.changes import describe_change
from slm_sandbox.survey import survey
from slm_sandbox.survey.columns import items_in
from slm_sandbox.survey.keys import find_keys
from slm_sandbox.survey.matching import Question


def test_keys_are_found_by_values_and_small_numbers_need_a_name_too():
    tables = {
        "team": pd.DataFrame({"id": [1, 2, 3, 4], "code": list("wxyz")}),
        "player": pd.DataFrame({"id": [1, 2, 3], "age": [1, 2, 2], "TeamId": [4, 4, 1]}),
        "game": pd.DataFrame({"winner": list("xyzx"), "city": list("abca")}),
    }
    assert find_keys(tables) == {
        ("player", "TeamId"): ("team", "id"),
        ("game", "winner"): ("team", "code"),
    }


@pytest.mark.parametrize(
    ("cells", "items"),
    [
        (["['a', 'b']", "[]"], ["a", "b"]),
        (["a; b", "b; a", "c"], ["a", "b", "b", "a", "c"]),
        ([["a"], ["b", "c"]], ["a", "b", "c"]),
        (["Leeds, UK", "Lyon, France"], None),
        (["1,5", "5,1"], None),
    ],
)
def test_cells_that_hold_several_values(cells, items):
    found = items_in(pd.Series(cells))
    assert (found if found is None else found.tolist()) == items


@pytest.mark.parametrize(
    ("question", "value"),
    [("sales in sao paulo?", "São Paulo"), ("北京的销售额", "北京"), ("Москве?", "Москва")],
)
def test_a_value_is_found_in_any_script(question, value):
    values = pd.Index(["Oslo", "São Paulo", "北京", "Москва", "上海"])
    assert Question(question).values_among(values) == [value]


def test_a_name_is_found_in_the_lines_of_a_statement():
    lines = ["LIDL FILIALE 2231", "CARD 17 LIDL LEEDS", "RENT MAY", "Much ado about nothing"]
    assert Question("how much at Lidl?").values_among(pd.Index(lines)) == lines[:2]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda t: t.copy(), None),
        (lambda t: t.dropna(), "t: 3 rows to 2."),
        (lambda t: t.fillna(0), "t: changed 1 value of n."),
        (lambda t: t.assign(m=1).drop(columns="k"), "t: added m; removed k."),
        (lambda t: t.rename(columns=str.upper), "t: renamed k to K, n to N."),
        (lambda t: t.rename(columns={"k": "key"}).assign(m=1), "t: renamed k to key; added m."),
        (lambda t: t.astype({"n": "str"}), "t: changed the type of n."),
        (
            lambda t: t.assign(k=pd.to_numeric(t.k, errors="coerce")),
            "t: changed the type of k (3 now missing).",
        ),
        (lambda t: t.sort_values("k"), "t: rows reordered."),
        (len, "t is no longer a table."),
    ],
)
def test_a_change_is_told(change, told):
    table = pd.DataFrame({"k": list("cab"), "n": [1, None, 3]})
    assert describe_change("t", table, change(table)) == told


def test_the_facts_follow_a_table_that_changes_in_place():
    team = pd.DataFrame({"code": list("wxyz"), "n": [1, 2, 3, 4]})
    tables = {"team": team, "game": pd.DataFrame({"winner": list("xyzx")})}

    def facts():
        found = survey(tables, "Is Oslo there?", {}, [], {}, {})["tables"]
        (code, n), (winner,) = (table["columns"] for table in found)
        return code["matches"], n["high"], winner["references"]

    assert facts() == facts() == ([], "4", ("team", "code"))
    team.loc[1, ["code", "n"]] = ["Oslo", 9]
    assert facts() == (["Oslo"], "9", None)


@pytest.mark.parametrize(
    ("labels", "amounts", "totals"),
    [
        (["a", "b", "Subtotal", "c", "d", "Subtotal"], [1, 2, 3, 4, 5, 9], ["Subtotal"]),
        (["a", None, "b", "All", "Grand total"], [1, 2, 3, 6, 40], ["All", "Grand total"]),
        (["Total", "Shell", "Total", "Esso"], [50, 48, 52, 49], []),
        (["Alien", "Total Recall", "Heat", "Up"], [100, 260, 190, 730], []),
    ],
)
def test_rows_of_totals_are_known_by_their_labels_and_their_figures(labels, amounts, totals):
    table = pd.DataFrame({"label": labels, "amount": amounts})
    assert survey({"t": table}, "", {}, [], {}, {})["tables"][0]["columns"][0]["totals"] == totals
