import numpy as np
import pandas as pd
import pytest
from scipy import stats

from slm_sandbox.analysis import compare_groups

pytestmark = pytest.mark.filterwarnings("error")


def compared(**samples):
    rows = [(name, value) for name, sample in samples.items() for value in sample]
    return compare_groups(pd.DataFrame(rows, columns=["group", "x"]), "x", "group")


def test_two_groups_take_welchs_test():
    a, b = [1, 2, 3, 4], [5, 9, 14, 20, 30]
    result = compared(a=[*a, None], b=b)
    assert result[["group", "n", "mean x"]].to_numpy().tolist() == [["a", 4, 2.5], ["b", 5, 15.6]]
    assert result["test"][0] == "Welch t-test"
    assert result["p_value"][0] == pytest.approx(stats.ttest_ind(a, b, equal_var=False)[1], 0.005)
    assert result["verdict"][0] == "significant difference"


def test_more_groups_take_anova():
    samples = {"a": [1, 2, 6], "b": [2, 3, 5], "c": [1, 4, 7]}
    row = compared(**samples).iloc[0]
    assert (row["test"], row["verdict"]) == ("ANOVA", "no significant difference")
    assert row["p_value"] == pytest.approx(stats.f_oneway(*samples.values())[1], 0.005)


@pytest.mark.parametrize(("yes", "no"), [(1, 0), (True, False), ("Yes", "No"), ("ja", "nein")])
def test_yes_or_no_gives_rates(yes, no):
    result = compared(a=[yes] * 10 + [no] * 30 + [None], b=[yes] * 25 + [no] * 25)
    assert result[f"x = {yes} (%)"].tolist() == [25, 50]
    expected = stats.chi2_contingency([[10, 30], [25, 25]]).pvalue
    assert result["p_value"][0] == pytest.approx(expected, 0.005)


def test_categories_give_shares_and_few_rows_are_flagged():
    result = compared(a="rrgb", b="gggb")
    assert result.iloc[0, 2:6].tolist() == [25, 25, 50, "chi-square"]
    assert "few rows" in result["verdict"][0]


def test_a_tiny_p_value_is_not_zero():
    result = compared(a=np.linspace(0, 1, 5000), b=np.linspace(9, 10, 5000))
    assert result["p_value"][0] > 0 and "e-300" in result.to_string()


@pytest.mark.parametrize(
    "order",
    [
        ["January", "February", "April"],
        ["mon", "tue", "fri"],
        ["Dec 2023", "Jan 2024", "Feb 2024"],
        ["Store 2", "Store 10"],
        [-5, 2, 10],
    ],
)
def test_groups_are_in_their_natural_order(order):
    table = pd.DataFrame({"g": order[::-1] * 2, "x": range(2 * len(order))})
    result = compare_groups(table, "x", "g")
    assert result["g"].tolist() == order and result["mean x"].is_monotonic_decreasing


def test_a_measure_is_cut_into_quartiles():
    result = compare_groups(pd.DataFrame({"age": range(20, 60), "x": range(40)}), "x", "age")
    assert result["age"].tolist() == ["20 to 29", "30 to 39", "40 to 49", "50 to 59"]


def test_what_cannot_be_tested_is_said():
    assert "too few rows" in compared(a=[3], b=[5])["verdict"][0]
    assert "too few rows" in compared(a=[3], b=[5], c=[9])["verdict"][0]
    assert "too little variation" in compared(a=[0.1] * 3, b=[0.1] * 7)["verdict"][0]
    with pytest.raises(ValueError, match="needs two groups"):
        compared(a=[1, 2, 3])


def test_answers_count_in_any_case():
    result = compared(a=["Yes", "Yes", "yes ", "No"], b=["YES", "no", "No", "No"])
    assert result["x = Yes (%)"].tolist() == [75, 25]


def test_a_list_of_one_name_is_that_name():
    table = pd.DataFrame({"g": list("aabb"), "x": [1, 2, 3, 5]})
    pd.testing.assert_frame_equal(
        compare_groups(table, "x", ["g"]), compare_groups(table, "x", "g")
    )
