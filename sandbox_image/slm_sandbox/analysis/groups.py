"""Compares groups, and tests whether they differ."""

import math
import warnings
from collections.abc import Hashable
from typing import NamedTuple

import pandas as pd

from .columns import as_numbers, as_table, is_id, is_measure, is_number, pick, positive_of
from .figures import figures, p_value, shown
from .order import levels_of
from .spellings import unify_spellings

_MOST_NUMBERED_GROUPS = 31
_MOST_SHARES = 6
_MOST_ANSWER_SPELLINGS = 12


class _Comparison(NamedTuple):
    columns: dict[str, list[float]]
    test: str
    p: float
    rough: bool = False


def compare_groups(table: pd.DataFrame, value: Hashable, by: Hashable) -> pd.DataFrame:
    """Compares a value between groups, and tests whether the difference could be chance.

    Args:
        table: The table.
        value: The column to compare: numbers, yes/no or categories.
        by: The column that names each row's group. A measure is cut into quartiles.

    Returns:
        A row for each group, with its size `n` and its mean or percentages. `test`, `p_value`
        and `verdict` are about all the groups, and are the same in every row.
    """
    table = as_table(table)
    values, keys = _tidy_answers(pick(table, value)), pick(table, by)
    numeric = is_measure(values) and positive_of(values) is None
    if numeric:
        values = as_numbers(values)
    known = values.notna() & keys.notna()
    values, keys = values[known], _grouped(keys[known])
    levels = levels_of(keys)
    if len(levels) < 2:
        raise ValueError(f"{by!r} needs two groups with values of {value!r}; it has {len(levels)}.")
    groups = keys.astype(object).map({level: n for n, level in enumerate(levels)})
    found = (_means if numeric else _shares)(values, groups)
    result = pd.DataFrame({"n": values.groupby(groups).size().tolist(), **found.columns})
    result = result.assign(test=found.test, p_value=p_value(found.p), verdict=_verdict(found))
    result.insert(0, keys.name, levels, allow_duplicates=True)
    return result


def _tidy_answers(values: pd.Series) -> pd.Series:
    """Makes "Yes" and "yes " one answer, in a column of only yes and no."""
    if not 2 < values.nunique() <= _MOST_ANSWER_SPELLINGS:
        return values
    unified = unify_spellings(values)
    return values if positive_of(unified) is None else unified


def _grouped(keys: pd.Series) -> pd.Series:
    if not is_number(keys) or keys.nunique() <= _MOST_NUMBERED_GROUPS or is_id(keys):
        return keys
    numbers = as_numbers(keys)
    quartiles = pd.qcut(numbers, 4, duplicates="drop").cat.remove_unused_categories()
    ends = numbers.groupby(quartiles).agg(["min", "max"]).to_numpy()
    return quartiles.cat.rename_categories([f"{shown(low)} to {shown(high)}" for low, high in ends])


def _means(values: pd.Series, groups: pd.Series) -> _Comparison:
    from scipy import stats

    samples = [sample for _, sample in values.groupby(groups)]
    with warnings.catch_warnings(action="ignore"):  # The verdict says when there is no test.
        if len(samples) == 2:
            test, outcome = "Welch t-test", stats.ttest_ind(*samples, equal_var=False)
        else:
            test, outcome = "ANOVA", stats.f_oneway(*samples)
    p = outcome.pvalue if values.nunique() > 1 else math.nan
    return _Comparison({f"mean {values.name}": figures(s.mean() for s in samples)}, test, p)


def _shares(values: pd.Series, groups: pd.Series) -> _Comparison:
    from scipy import stats

    levels = levels_of(values)
    if len(levels) > max(len(values) / 2, _MOST_SHARES):
        raise ValueError(f"{values.name!r} holds neither numbers nor categories that repeat.")
    places = values.astype(object).map({level: n for n, level in enumerate(levels)})
    counts = pd.crosstab(groups.to_numpy(), places.to_numpy())
    percents = counts.div(counts.sum(axis=1), axis=0) * 100
    positive = positive_of(values)
    commonest = sorted(counts.sum().nlargest(_MOST_SHARES).index)
    columns = {
        f"{values.name} = {shown(levels[place])} (%)": percents[place].round(2).tolist()
        for place in (commonest if positive is None else [levels.index(positive)])
    }
    outcome = stats.chi2_contingency(counts)
    p = outcome.pvalue if len(levels) > 1 else math.nan
    return _Comparison(columns, "chi-square", p, rough=(outcome.expected_freq < 5).mean() > 0.2)


def _verdict(found: _Comparison) -> str:
    if math.isnan(found.p):
        return "too few rows, or too little variation, to test"
    verdict = "significant difference" if found.p < 0.05 else "no significant difference"
    return f"{verdict} (rough: few rows)" if found.rough else verdict
