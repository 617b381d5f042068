"""Turns columns into the numeric terms of a regression."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
import pandas as pd

from .columns import as_numbers, is_category, is_date, is_id, is_measure, positive_of
from .dates import as_dates
from .figures import shown
from .order import levels_of

_MOST_LEVELS_BY_DEFAULT = 20
_MOST_LEVELS = 100


class Term(NamedTuple):
    column: Hashable
    label: str
    values: pd.Series


def is_usable(column: pd.Series) -> bool:
    """Whether a column should be a predictor when the caller names none.

    Args:
        column: Any column.
    """
    # A column that is mostly empty would take most rows out of the fit.
    if is_id(column) or column.nunique() < 2 or column.isna().mean() > 0.5:
        return False
    few_levels = column.nunique() <= min(_MOST_LEVELS_BY_DEFAULT, column.count() / 2)
    return is_measure(column) or bool(is_category(column) and few_levels)


def terms_of(column: pd.Series) -> list[Term]:
    """One term for a measure or a date, and one for each level of a category but the first.

    Args:
        column: A predictor without missing values.
    """
    name = column.name
    if is_date(column):
        days = as_dates(column)
        return [Term(name, f"{name} (per day)", as_numbers(days - days.min()))]
    if is_measure(column):
        return [Term(name, str(name), as_numbers(column))]
    levels = levels_of(column)
    if len(levels) > _MOST_LEVELS:
        raise ValueError(f"{name!r} has {len(levels)} categories, too many for a predictor.")
    if positive_of(column) == levels[0]:
        levels.reverse()
    return [
        Term(name, f"{name} = {shown(level)} (vs {shown(levels[0])})", as_numbers(column == level))
        for level in levels[1:]
    ] or [Term(name, str(name), pd.Series(0.0, column.index))]


def independent(terms: list[Term]) -> list[Term]:
    """The terms that are neither constant nor a combination of earlier ones.

    Args:
        terms: The terms, in order of preference.
    """
    kept = []
    directions: list[np.ndarray] = []
    for term in terms:
        rest = term.values.to_numpy(float) - term.values.mean()
        size = np.linalg.norm(rest)
        for direction in directions:
            rest -= direction * (direction @ rest)
        if term.values.nunique() > 1 and np.linalg.norm(rest) > 1e-7 * size:
            kept.append(term)
            directions.append(rest / np.linalg.norm(rest))
    return kept
