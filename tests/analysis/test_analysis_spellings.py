import pandas as pd
import pytest

from slm_sandbox.analysis import unify_spellings


@pytest.mark.parametrize(
    ("common", "rare"),
    [
        ("New York", " new  york"),
        ("New York", "NEW-YORK"),
        ("New York", "NewYork"),
        ("USA", "U.S.A."),
        ("São Paulo", "Sao Paulo"),
        ("Москва", "МОСКВА"),
        ("Store 1", "store-1"),
        ("Chicago", "Chicgo"),
        ("North", "Nroth"),
        ("San Diego", "san dieggo"),
    ],
)
def test_a_variant_takes_the_commonest_spelling(common, rare):
    assert set(unify_spellings(pd.Series([rare] + [common] * 20))) == {common}


@pytest.mark.parametrize(
    "pair",
    [
        ("Austria", "Australia"),
        ("Iceland", "Ireland"),
        ("Gambia", "Zambia"),
        ("Russia", "Prussia"),
        ("Daniel", "Daniela"),
        ("Store 1", "Store 2"),
        ("Store 1", "Store 11"),
        ("Grade A", "Grade B"),
        ("Louis XVII", "Louis XVIII"),
        ("Microeconomics", "Macroeconomics"),
        ("C", "C++"),
        ("C", "C#"),
        ("A", "A-"),
        ("1.5", "15"),
        ("1 2", "12"),
        ("-5", "5"),
        ("<5", ">5"),
        ("-", "?"),
        ("a.b@x.org", "ab@x.org"),
        ("かき", "かぎ"),
        ("कल", "काल"),
        ("北京师范大学", "北京师大学"),
    ],
)
def test_different_values_stay_apart(pair):
    for common, rare in (pair, pair[::-1]):
        values = [rare] + [common] * 100
        assert unify_spellings(pd.Series(values)).tolist() == values


@pytest.mark.parametrize(
    "values",
    [
        ["Carlson"] * 20 + ["Carson"] * 10,
        ["Carlson"] * 10 + ["Carson"] + [f"Person {n}" for n in range(30)],
        ["Carlson"] * 20 + ["Carsson"] * 20 + ["Carson"],
    ],
    ids=["common", "among names", "ambiguous"],
)
def test_a_typo_must_be_evident(values):
    assert unify_spellings(pd.Series(values)).tolist() == values


def test_a_tie_goes_to_the_tidy_spelling():
    assert set(unify_spellings(pd.Series(["ROME", "Rome ", "rome", "Rome"]))) == {"Rome"}


@pytest.mark.parametrize("dtype", ["str", "string", object, "category"])
def test_the_index_name_type_and_gaps_are_kept(dtype):
    column = pd.Series(["a", None, "A", "a"], [5, 5, 2, 1], dtype, "x")
    expected = pd.Series(["a", None, "a", "a"], [5, 5, 2, 1], dtype, "x")
    pd.testing.assert_series_equal(unify_spellings(column), expected)
    assert column[2] == "A"


def test_only_text_changes():
    assert unify_spellings(pd.Series(["a", "a", "A", 1, [2]])).tolist() == ["a", "a", "a", 1, [2]]
    assert unify_spellings(pd.Series([1, 2])).tolist() == [1, 2]
    assert unify_spellings(pd.Series([], dtype=str)).empty
