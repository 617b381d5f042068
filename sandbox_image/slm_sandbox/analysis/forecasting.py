"""Forecasts the totals of the next periods."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from .columns import as_numbers, as_table, pick
from .dates import as_dates, label
from .figures import figures
from .timeline import FREQUENCIES, Timeline
from .trend import project

_CYCLES = {"day": 7, "week": 52, "month": 12, "quarter": 4, "year": 1}
# Older periods say little about the present trend.
_MOST_HISTORY = {"day": 182, "week": 208, "month": 60, "quarter": 24, "year": 20}


def forecast(
    table: pd.DataFrame,
    date: Hashable,
    value: Hashable,
    periods: int = 3,
    every: str | None = None,
) -> pd.DataFrame:
    """Sums a value per period, and forecasts the periods after the table's last.

    Args:
        table: The table.
        date: The column of dates, integer years, or text such as "2024-03".
        value: The column to sum.
        periods: How many periods to forecast.
        every: "day", "week", "month", "quarter" or "year". By default, what suits the dates.

    Returns:
        A row for each period, with its `forecast`, the `low` and `high` ends of a 95% prediction
        interval, and the `method`.
    """
    if not isinstance(periods, int | np.integer) or periods < 1:
        raise ValueError(f"periods must be a whole number from 1, not {periods!r}.")
    table = as_table(table)
    days, values = as_dates(pick(table, date)), as_numbers(pick(table, value))
    if not (days.notna() & values.notna()).any():
        raise ValueError(f"No row has both {date!r} and {value!r}.")
    timeline = Timeline(days[values.notna()])
    every = _suitable(timeline) if every is None else _checked(every, timeline)
    totals = _totals(days, values, timeline, every)
    last = totals.index[-1]
    partial = [end for end in (totals.index[0], last) if not timeline.covers(end)]
    history = totals.drop(partial).tail(_MOST_HISTORY[every])
    if history.count() < 3:
        raise ValueError(f"A forecast needs 3 complete {every}s; there are {history.count()}.")

    future = pd.period_range(last + 1, periods=periods)
    steps = future.asi8 - history.last_valid_index().ordinal
    middle, margin, method = project(history.to_numpy(), steps, _CYCLES[every])
    bands = np.array([middle, middle - margin, middle + margin])
    bands[np.abs(bands) < 1e-9 * history.abs().max()] = 0
    if history.min() >= 0:
        bands = bands.clip(min=0)
    if partial:
        method += f", without incomplete {' and '.join(map(label, partial))}"
    result = pd.DataFrame({every: [label(period) for period in future]})
    for name, band in zip(("forecast", "low", "high"), bands, strict=True):
        result[name] = figures(band, decimals=0)
    return result.assign(method=method)


def _suitable(timeline: Timeline) -> str:
    if timeline.grain != "day":
        return timeline.grain
    span = (timeline.days[-1] - timeline.days[0]).days
    return "month" if span >= 150 else "week" if span >= 63 else "day"


def _checked(every: str, timeline: Timeline) -> str:
    for name, code in FREQUENCIES.items():
        if str(every).lower() in (
            name,
            f"{name}s",
            f"{name}ly".replace("yly", "ily"),
            code.lower(),
        ):
            if timeline.is_coarser_than(name):
                raise ValueError(f"The dates are by {timeline.grain}, so every cannot be {name!r}.")
            return name
    raise ValueError(f"every must be one of {list(FREQUENCIES)}, not {every!r}.")


def _totals(days: pd.Series, values: pd.Series, timeline: Timeline, every: str) -> pd.Series:
    """The total of each period from the first to the last, or NaN where it is unknown."""
    frequency = FREQUENCIES[every]
    totals = values.groupby(days.dt.to_period(frequency)).sum(min_count=1)
    span = pd.period_range(timeline.days[0], timeline.days[-1], freq=frequency)
    # Among scattered events, no rows means zero. In a regular record, it is a hole.
    scattered = timeline.grain == "day" and len(totals) < 0.9 * len(span)
    return totals.reindex(span, fill_value=0 if scattered else np.nan)
