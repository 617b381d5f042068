import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from slm_sandbox.analysis import forecast

pytestmark = pytest.mark.filterwarnings("error")


def ahead(dates, values, **options):
    return forecast(pd.DataFrame({"when": dates, "x": values}), "when", "x", **options)


def months(count):
    return pd.period_range("2020-01", periods=count, freq="M")


@pytest.mark.parametrize(
    ("dates", "every", "following"),
    [
        ([2020, 2021, 2022], "year", "2023"),
        ([2020.0, 2021.0, 2022.0], "year", "2023"),
        (["2024-10", "2024-11", "2024-12"], "month", "2025-01"),
        ([202410, 202411, 202412], "month", "2025-01"),
        (["Jan 2024", "Feb 2024", "Mar 2024"], "month", "2024-04"),
        (["Jan-24", "Feb-24", "Mar-24"], "month", "2024-04"),
        (["November", "December", "January"], "month", "February"),
        (["2024Q1", "2024-Q2", "Q3 2024"], "quarter", "2024Q4"),
        (["11/01/2024", "12/01/2024", "13/01/2024"], "day", "2024-01-14"),
        (pd.date_range("2024-01-31", periods=3, freq="ME", tz="Asia/Tokyo"), "month", "2024-04"),
        (pd.date_range("2024-01-01", periods=3, freq="7D").date, "week", "2024-01-22/2024-01-28"),
    ],
)
def test_dates_in_any_form_set_the_period(dates, every, following):
    result = ahead(dates, [10, 20, 30])
    assert result[every][0] == following and result["forecast"].tolist() == [40, 50, 60]


def test_a_line_agrees_with_statsmodels():
    values = [102, 108, 123, 128, 143, 147, 163, 168]
    fit = sm.OLS(values, sm.add_constant(np.arange(8))).fit()
    expected = fit.get_prediction([[1, 8], [1, 9]]).summary_frame()
    result = ahead(months(8), values, periods=2)
    assert result[["forecast", "low", "high"]].to_numpy() == pytest.approx(
        expected[["mean", "obs_ci_lower", "obs_ci_upper"]].to_numpy(), abs=0.05
    )


def test_a_season_needs_two_cycles():
    values = 100 + 2 * np.arange(36) + np.tile([50, 0, -20, *[0] * 9], 3)
    result = ahead(months(24), values[:24])
    assert result["forecast"].tolist() == values[24:27].tolist()
    assert "season" in result["method"][0]
    assert "season" not in ahead(months(23), values[:23])["method"][0]


def test_a_lasting_shift_is_followed():
    result = ahead(range(2000, 2020), [100] * 15 + [200] * 5, periods=1)
    assert result.iloc[0][["forecast", "method"]].tolist() == [205.3, "latest level + trend"]


def test_intervals_hold_about_95_in_100():
    random = np.random.default_rng(0)
    held = 0
    for _ in range(100):
        values = 500 + 3 * np.arange(37) + 40 * np.sin(np.arange(37) * np.pi / 6)
        values += random.normal(0, 10, 37)
        row = ahead(months(36), values[:36], periods=1).iloc[0]
        held += row["low"] <= values[36] <= row["high"]
    assert 88 <= held <= 99


def test_incomplete_ends_are_left_out():
    days = pd.date_range("2024-01-20", "2024-08-10")
    result = ahead(days, 300 / days.days_in_month)
    assert result["month"].tolist() == ["2024-09", "2024-10", "2024-11"]
    assert result["forecast"].tolist() == [300] * 3
    assert result["method"][0] == "linear trend, without incomplete 2024-01 and 2024-08"
    assert ahead(months(40), 1, every="year").iloc[0, :2].tolist() == ["2024", 12]


def test_a_month_that_ends_in_a_weekend_is_complete():
    assert "incomplete" not in ahead(pd.bdate_range("2024-01-01", "2024-06-30"), 1)["method"][0]


def test_a_hole_is_unknown_but_closed_days_are_zero():
    assert ahead([2019, 2020, 2022, 2023], [1, 2, 4, None])["forecast"].tolist() == [5, 6, 7]
    weekdays = pd.bdate_range("2024-01-01", "2024-01-26")
    assert ahead(weekdays, 5, every="daily")["forecast"].tolist() == [0, 0, 5]


def test_only_what_has_been_negative_goes_below_zero():
    assert ahead(months(3), [25, 15, 5])["forecast"].tolist() == [0, 0, 0]
    assert ahead(months(3), [15, 5, -5])["forecast"].tolist() == [-15, -25, -35]


@pytest.mark.parametrize(
    ("dates", "options", "message"),
    [
        (months(2), {}, "needs 3 complete months"),
        (months(6), {"every": "day"}, "dates are by month"),
        (months(6), {"every": "decade"}, "every must be one of"),
        (months(6), {"periods": 0}, "periods must be"),
        ([1, 2, 3], {}, "must hold dates, but has '1'"),
        (["North", "South"], {}, "must hold dates, but has 'North'"),
    ],
)
def test_what_cannot_be_forecast_is_refused(dates, options, message):
    with pytest.raises(ValueError, match=message):
        ahead(dates, 1, **options)
