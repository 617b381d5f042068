"""Finds the groups behind a change between two periods."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from .columns import Names, as_numbers, as_table, is_category, listed, pick
from .dates import as_dates, as_period, label
from .figures import figures, shown
from .timeline import FREQUENCIES, Timeline

_MOST_COLUMNS = 3
_MOST_LEADERS = 3
_MOST_GROUPS = 6
_SMALLEST_SHARE = 0.1


def explain_change(
    table: pd.DataFrame, value: Hashable, date: Hashable, period: object, by: Names = None
) -> pd.DataFrame:
    """Shows why a period's total differs from that of the period before.

    Args:
        table: The table.
        value: The column to sum.
        date: The column of dates, integer years, or text such as "2024-03".
        period: Such as "2024-08", "2024Q3" or 2024.
        by: The column to break the change down by, or a list of them. By default, the
            categorical columns in which the change is most concentrated.

    Returns:
        A row for the total and one for each leading `group`, with both periods' totals, the
        `change`, and its share of the whole change. Each column's groups explain the same change,
        so shares do not add up across columns.
    """
    table = as_table(table)
    values, days = as_numbers(pick(table, value)), as_dates(pick(table, date))
    if not (days.notna() & values.notna()).any():
        raise ValueError(f"No row has both {date!r} and {value!r}.")
    timeline = Timeline(days[values.notna()])
    now = _checked(as_period(period, days), timeline)
    periods = days.dt.to_period(now.freq).where(values.notna())
    amounts = pd.DataFrame({"before": values[periods == now - 1], "now": values[periods == now]})
    total = _with_change(amounts.sum().to_frame("(total)").T)

    if by is None:
        columns = [pick(table, name) for name in listed(table.columns) if name not in (value, date)]
        parts = _leaders([_split(amounts, column) for column in columns if is_category(column)])
    else:
        parts = [_largest(_split(amounts, pick(table, name))) for name in listed(by)]
    rows = pd.concat([total, *parts])
    result = pd.DataFrame(
        {
            "column": [value, *(part.index.name for part in parts for _ in part.index)],
            "group": rows.index.tolist(),
            label(now - 1): figures(rows["before"]),
            label(now): figures(rows["now"]),
            "change": figures(rows["change"]),
            "change (%)": _percents(rows["change"], rows["before"].abs()),
            "share of change (%)": _percents(rows["change"], total["change"].iloc[0]),
        }
    )
    notes = [
        f"{label(one)} is incomplete" if periods.eq(one).any() else f"{label(one)} has no rows"
        for one in (now - 1, now)
        if not (periods.eq(one).any() and timeline.covers(one))
    ]
    if by is None and not parts and total["change"].any():
        notes.append("no group stands out")
    return result.assign(note=["; ".join(notes)] + [""] * (len(result) - 1)) if notes else result


def _checked(period: pd.Period, timeline: Timeline) -> pd.Period:
    every = {code: name for name, code in FREQUENCIES.items()}.get(period.freqstr[0], "day")
    if every == "day":  # A day stands for its month, if the dates do.
        period = period.asfreq(FREQUENCIES[timeline.grain])
    elif timeline.is_coarser_than(every):
        raise ValueError(f"The dates are by {timeline.grain}, so the period cannot be a {every}.")
    first, last = timeline.days[[0, -1]].to_period(period.freq)
    if not first < period <= last:
        raise ValueError(
            f"Cannot compare {label(period)} with {label(period - 1)}:"
            f" the dates run from {label(first)} to {label(last)}."
        )
    return period


def _with_change(totals: pd.DataFrame) -> pd.DataFrame:
    same = np.isclose(totals["now"], totals["before"], rtol=1e-12, atol=0)
    return totals.assign(change=(totals["now"] - totals["before"]).mask(same, 0))


def _split(amounts: pd.DataFrame, column: pd.Series) -> pd.DataFrame:
    """Each group's totals, from the one that moved furthest the way the whole did."""
    groups = _with_change(amounts.groupby(column[amounts.index], dropna=False).sum())
    names = ["(missing)" if pd.isna(name) else shown(name) for name in groups.index]
    groups.index = pd.Index(names, name=column.name)
    return groups.sort_values("change", ascending=bool(groups["change"].sum() < 0), kind="stable")


def _largest(groups: pd.DataFrame) -> pd.DataFrame:
    """The groups that moved most either way, and the sum of the others."""
    if len(groups) <= _MOST_GROUPS + 1:
        return groups
    large = groups["change"].abs().rank(method="first", ascending=False) <= _MOST_GROUPS
    others = groups[~large].sum().to_frame(f"({len(groups) - _MOST_GROUPS} others)").T
    return pd.concat([groups[large], others]).rename_axis([groups.index.name])


def _leaders(splits: list[pd.DataFrame]) -> list[pd.DataFrame]:
    """The leading groups of the columns in which a small part makes much of the change."""
    ranked = []
    for groups in splits:
        sizes = groups[["before", "now"]].abs()
        moves = (groups["change"] * np.sign(groups["change"].head(1).sum())).clip(lower=0)
        # Groups that never span both periods, such as months' names, only repeat the dates.
        if len(groups) < 2 or not moves.any() or not sizes.all(axis=1).any():
            continue
        shares = moves / moves.sum()
        needed = (shares.cumsum() - shares < 0.8) & (shares >= _SMALLEST_SHARE)
        count = min(needed.sum(), _MOST_LEADERS)
        excess = (shares - sizes["before"] / (sizes["before"].sum() or 1)).cumsum()
        if count:
            ranked.append((excess.head(count).max(), groups.head(count)))
    ranked.sort(key=lambda pair: -pair[0])
    return [groups for _, groups in ranked[:_MOST_COLUMNS]]


def _percents(parts: pd.Series, wholes: pd.Series | float) -> list[float]:
    percents = (100 * parts / wholes).replace([np.inf, -np.inf], np.nan)
    return list(percents.round(1) + 0.0)  # The sum turns -0.0 into 0.0.
