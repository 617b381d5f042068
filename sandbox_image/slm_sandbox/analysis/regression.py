"""Fits a linear or logistic regression, and ranks its predictors."""

import math
import warnings
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
import pandas as pd

from .columns import Names, as_numbers, as_table, is_measure, listed, pick, positive_of
from .figures import p_value, rounded, shown
from .order import levels_of
from .terms import Term, independent, is_usable, terms_of

_INTERCEPT = "(intercept)"


class _Fit(NamedTuple):
    """Each array has the terms in order, and then the intercept."""

    coefficients: np.ndarray
    p_values: np.ndarray
    unbounded: np.ndarray
    r_squared: float


def regress(table: pd.DataFrame, target: Hashable, predictors: Names = None) -> pd.DataFrame:
    """Fits least squares, or a logistic regression if the target has two values.

    Args:
        table: The table.
        target: The column to explain.
        predictors: A column's name, or a list of names. By default, all other measures and
            categories, but not ids, dates or free text.

    Returns:
        A row for each `term`, most important first, with its `coefficient`, `p_value`, whether it
        is `significant`, and its `importance`: the R squared that is lost without its column.
        `r_squared` and `n` are about the whole fit, and are the same in every row.
    """
    outcome, *columns = _complete_rows(as_table(table), target, predictors)
    event = _event(outcome)
    logistic = event is not None
    y = (outcome.eq(event) if logistic else as_numbers(outcome)).to_numpy(float)
    offered = [term for column in columns for term in terms_of(column)]
    terms = independent(offered)
    if not terms:
        raise ValueError("The predictors never vary, so they explain nothing.")
    if len(y) < len(terms) + 2:
        raise ValueError(f"{len(y)} complete rows are too few. Name fewer predictors.")

    fit = _fit(y, terms, logistic)
    lost = {
        name: fit.r_squared - _fit(y, [t for t in terms if t.column != name], logistic).r_squared
        for name in {term.column for term in terms}
    }
    result = pd.DataFrame({"term": [*(term.label for term in terms), _INTERCEPT]})
    result["coefficient"] = [rounded(number) for number in fit.coefficients]
    if logistic:
        odds = np.exp(np.where(fit.unbounded, np.nan, fit.coefficients)[:-1].clip(max=700))
        result[f"odds ratio of {target} = {shown(event)}"] = [*map(rounded, odds), math.nan]
    result["p_value"] = [p_value(p) for p in np.where(fit.unbounded, np.nan, fit.p_values)]
    result["significant"] = (fit.p_values < 0.05) & ~fit.unbounded
    result["importance"] = [*(max(0.0, lost[term.column]) for term in terms), math.nan]
    result = result.sort_values("importance", ascending=False, kind="stable")
    result["importance"] = result["importance"].round(3)
    result["note"] = pd.Series(np.where(fit.unbounded, "no estimate: outcomes are separated", ""))
    for term in offered:
        if not any(term is kept for kept in terms):
            note = "left out: constant, or follows from other terms"
            row = pd.DataFrame({"term": [term.label], "significant": False, "note": note})
            result = pd.concat([result, row])
    notes = result.pop("note")
    result["pseudo_r_squared" if logistic else "r_squared"] = round(fit.r_squared, 3)
    result["n"] = len(y)
    return (result.assign(note=notes) if notes.ne("").any() else result).reset_index(drop=True)


def _complete_rows(table: pd.DataFrame, target: Hashable, predictors: Names) -> list[pd.Series]:
    """The target and then the predictors, in the rows that have them all."""
    outcome = pick(table, target)
    names = listed(table.columns if predictors is None else predictors)
    columns = [pick(table, name) for name in names if name != target]
    if predictors is None:
        columns = list(filter(is_usable, columns))
    if not columns:
        raise ValueError(f"Name the predictors of {target!r}, from {table.columns.tolist()}.")
    columns = [as_numbers(c) if is_measure(c) else c for c in (outcome, *columns)]
    complete = np.all([column.notna() for column in columns], axis=0)
    return [column[complete] for column in columns]


def _event(outcome: pd.Series) -> Hashable | None:
    """The value whose odds are modelled, or None if the target is a measure."""
    distinct = outcome.nunique()
    if distinct < 2:
        raise ValueError(f"{outcome.name!r} does not vary in the {len(outcome)} complete rows.")
    if distinct > 2:
        return None
    positive = positive_of(outcome)
    return levels_of(outcome)[-1] if positive is None else positive


def _fit(y: np.ndarray, terms: list[Term], logistic: bool) -> _Fit:
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_linear_model import GLM
    from statsmodels.regression.linear_model import OLS

    # On one scale, a column of billions does not drown a column of fractions.
    scales = np.array([*(term.values.std() for term in terms), 1.0])
    x = (
        np.column_stack([*(term.values.to_numpy(float) for term in terms), np.ones(len(y))])
        / scales
    )
    with warnings.catch_warnings(action="ignore"):  # The result has its own note on separation.
        fit = (GLM(y, x, Binomial()) if logistic else OLS(y, x)).fit()
        if logistic:
            # Where a term separates the outcomes, its estimate and its error grow without bound.
            unbounded = fit.bse > np.maximum(25, np.abs(fit.params) * 10)
            r_squared = 1 - fit.deviance / fit.null_deviance
            return _Fit(fit.params / scales, fit.pvalues, unbounded, r_squared)
        noise = np.abs(fit.params) < 1e-11 * y.std()
        coefficients, p_values = np.where(noise, 0, fit.params), np.where(noise, 1, fit.pvalues)
        return _Fit(coefficients / scales, p_values, np.zeros(len(scales), bool), fit.rsquared)
