import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from slm_sandbox.analysis import regress

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def homes():
    random = np.random.default_rng(0)
    table = pd.DataFrame(
        {
            "age": random.uniform(0, 50, 200),
            "area": random.uniform(500, 3000, 200),
            "town": random.choice(["A", "B", "C"], 200),
        }
    )
    price = 0.2 * table.area - table.age + 40 * table.town.eq("B") + random.normal(0, 60, 200)
    return table.assign(price=price)


TERMS = {
    "area": "area",
    "age": "age",
    "town = B (vs A)": "town[T.B]",
    "town = C (vs A)": "town[T.C]",
    "(intercept)": "Intercept",
}


def assert_agrees(result, fit):
    rows = result.set_index("term").loc[list(TERMS)]
    names = list(TERMS.values())
    assert rows["coefficient"].tolist() == pytest.approx(fit.params[names].tolist(), 0.001)
    assert rows["p_value"].tolist() == pytest.approx(fit.pvalues[names].tolist(), 0.01, abs=0)
    assert rows["significant"].tolist() == (fit.pvalues[names] < 0.05).tolist()
    assert result["term"][0] == "area" and result["n"][0] == fit.nobs and len(result) == 5


def test_least_squares_agrees_with_statsmodels(homes):
    homes.loc[3, "age"] = homes.loc[4, "town"] = None
    result, fit = regress(homes, "price"), smf.ols("price ~ age + area + town", homes).fit()
    assert_agrees(result, fit)
    assert result["r_squared"][0] == round(fit.rsquared, 3)
    lost = fit.rsquared - smf.ols("price ~ age + town", homes).fit().rsquared
    assert result["importance"][0] == round(lost, 3)


@pytest.mark.parametrize(("yes", "no"), [(1, 0), (True, False), ("yes", "no"), ("sold", "kept")])
def test_two_values_take_a_logistic_fit(homes, yes, no):
    dear = homes.pop("price") > 330
    result = regress(homes.assign(dear=np.where(dear, yes, no)), "dear")
    fit = smf.logit("dear ~ age + area + town", homes.assign(dear=dear * 1)).fit(disp=0)
    assert_agrees(result, fit)
    assert result["pseudo_r_squared"][0] == round(fit.prsquared, 3)
    odds = result[f"odds ratio of dear = {yes}"][0]
    assert odds == pytest.approx(np.exp(fit.params["area"]), 0.001)


def test_ids_dates_text_and_empty_columns_are_not_predictors(homes):
    more = homes.assign(
        CustomerID=np.arange(200) * 7 % 211,
        row=range(200),
        account=range(40_001, 40_201),
        remark=[f"remark {n}" for n in range(200)],
        listed=pd.date_range("2024-01-01", periods=200),
        sparse=homes.age.head(20) ** 2,
        country="FR",
    )
    pd.testing.assert_frame_equal(regress(more, "price"), regress(homes, "price"))


def test_any_name_and_a_date_can_be_a_predictor():
    table = pd.DataFrame(
        {"日 付": pd.date_range("2024-01-01", periods=5), "y (€)": range(0, 10, 2)}
    )
    result = regress(table, "y (€)", "日 付")
    assert result.iloc[:, :2].to_numpy().tolist() == [["日 付 (per day)", 2], ["(intercept)", 0]]


def test_a_redundant_term_is_left_out_and_named(homes):
    result = regress(homes.assign(months=homes.age * 12), "price").set_index("term")
    assert result["note"]["months"].startswith("left out")
    assert result["coefficient"].dropna().tolist() == regress(homes, "price").coefficient.tolist()


def test_separated_outcomes_are_flagged(homes):
    row = regress(homes.assign(large=homes.area > 1500), "large", ["area", "age"]).iloc[0]
    assert row["term"] == "area" and "separated" in row["note"] and np.isnan(row["p_value"])
    dear = (homes.pop("price") > 330) & homes.town.ne("C")
    result = regress(homes.assign(dear=dear), "dear")
    assert result["term"][result["note"] != ""].tolist() == ["town = C (vs A)"]


def test_what_cannot_be_fitted_is_refused(homes):
    with pytest.raises(ValueError, match="'town' must hold numbers"):
        regress(homes, "town")
    with pytest.raises(ValueError, match="3 complete rows are too few"):
        regress(homes.head(3), "price", ["age", "area"])
