"""Extends a series of totals by its trend and its season."""

from typing import Any, NamedTuple

import numpy as np


class Projection(NamedTuple):
    middle: np.ndarray
    margin: np.ndarray
    method: str


def project(totals: np.ndarray, steps: np.ndarray, cycle: int) -> Projection:
    """Forecasts with 95% prediction intervals.

    Of a straight line and a random walk with drift, it takes the one with the smaller errors.

    Args:
        totals: Three or more totals of consecutive periods. Unknown ones, inside, are NaN.
        steps: How many periods after the last one each forecast lies.
        cycle: How many periods make a season's cycle, or 1 if there is none.
    """
    from scipy import stats

    times = np.flatnonzero(~np.isnan(totals))
    y = totals[times]
    if np.bincount(times % cycle, minlength=cycle).min() < 2:
        cycle = 1
    # A short history cannot tell a lasting shift from noise.
    walks = len(y) >= cycle + 7 and bool(
        _fit(y, times, cycle, walks=True).scale < _fit(y, times, cycle, walks=False).scale
    )
    fit, seasonless = _fit(y, times, cycle, walks), _fit(y, times, 1, walks)
    exact = seasonless.ssr <= 1e-20 * (y @ y)
    with np.errstate(divide="ignore", invalid="ignore"):
        if cycle == 1 or exact or fit.compare_f_test(seasonless)[1] >= 0.05:
            fit, cycle = seasonless, 1

    x = _design(times[-1] + steps, cycle)
    if walks:
        x = (x - _design(times[-1:], cycle))[:, 1:]
    variance = fit.scale * (steps if walks else 1) + ((x @ fit.cov_params()) * x).sum(axis=1)
    return Projection(
        x @ fit.params + (y[-1] if walks else 0),
        stats.t.ppf(0.975, fit.df_resid) * np.sqrt(variance),
        ("latest level + trend" if walks else "linear trend") + (" + season" if cycle > 1 else ""),
    )


def _design(times: np.ndarray, cycle: int) -> np.ndarray:
    seasons = [times % cycle == season for season in range(1, cycle)]
    return np.column_stack([np.ones(len(times)), times, *seasons])


def _fit(y: np.ndarray, times: np.ndarray, cycle: int, walks: bool) -> Any:
    from statsmodels.regression.linear_model import OLS, WLS

    x = _design(times, cycle)
    if not walks:
        return OLS(y, x).fit()
    # A walk strays further over a longer step.
    return WLS(np.diff(y), np.diff(x, axis=0)[:, 1:], weights=1 / np.diff(times)).fit()
